import { bilingual, countEn, countFr } from '../language';
import { agreeing, de } from '../sentences/grammar';

const fr = {
  others: (count: number) => countFr(count, 'autre'),
  neverSet: (fact: string, waiting: string, count: number) =>
    `Rien ne change jamais ${fact}, ni dans le jeu ni sur le plan\u00A0: ${waiting} ${count > 1 ? 'l’attendent' : 'l’attend'} en vain.`,
  elsewhere: (who: string, rooms: string, quests: string, count: number) =>
    `${agreeing(who, 'apparaît', 'apparaissent')} aussi dans ${rooms}, où rien ne tient compte ${count > 1 ? 'des quêtes' : 'de la quête'} ${quests}\u00A0: le joueur peut y faire cette rencontre à tout moment de l’histoire.`,
  miscount: (said: string, real: string, recipe: string, places: string) =>
    `Les textes annoncent ${said}, mais la recette ${recipe} demande ${real}. À relire\u00A0: ${places}.`,
  variant: (name: string, spellings: string, places: string) =>
    `Le jeu écrit ${name}, mais on lit ${spellings} dans ${places}.`,
  slip: {
    capitals: (name: string) =>
      `Le nom ${name} a des majuscules qui ressemblent à une faute de frappe.`,
    raw_id: (name: string) => `Le nom ${name} ressemble à un identifiant resté tel quel.`,
  },
  textsSay: (spelling: string) => `Les textes écrivent ${spelling}.`,
  shadowed: (who: string, rank: number, scene: string, by: string, count: number) =>
    `Le dialogue\u00A0${rank} ${de(who)}${scene && `, ${scene},`} ne sera jamais entendu\u00A0: ${count > 1 ? `l’un des dialogues\u00A0${by}` : `le dialogue\u00A0${by}`} répond toujours avant lui.`,
  broken: {
    missing: (record: string, scene: string) =>
      `${record} doit jouer la scène ${scene}, qui n’existe pas dans le jeu.`,
    no_label: (scene: string, label: string) =>
      `La scène ${scene} saute vers l’étiquette ${label}, qui n’existe pas.`,
    circle: (scene: string, label: string) =>
      `La scène ${scene} tourne en rond à l’étiquette ${label}\u00A0: ses sauts y reviennent sans rien afficher.`,
  },
};

export const noteWords = bilingual(fr, {
  others: (count) => countEn(count, 'other'),
  neverSet: (fact, waiting, count) =>
    `Nothing ever changes ${fact}, in the game or on the plan: ${waiting} ${count > 1 ? 'wait' : 'waits'} for it in vain.`,
  elsewhere: (who, rooms, quests, count) =>
    `${who} also appears in ${rooms}, where nothing depends on the ${count > 1 ? 'quests' : 'quest'} ${quests}: the player can meet them there at any point of the story.`,
  miscount: (said, real, recipe, places) =>
    `The texts say ${said}, but the recipe ${recipe} takes ${real}. Worth rereading: ${places}.`,
  variant: (name, spellings, places) =>
    `The game spells it ${name}, but it is written ${spellings} in ${places}.`,
  slip: {
    capitals: (name) => `The name ${name} has capitals that look like a slip.`,
    raw_id: (name) => `The name ${name} looks like an id that was left as it is.`,
  },
  textsSay: (spelling) => `The texts spell it ${spelling}.`,
  shadowed: (who, rank, scene, by, count) =>
    `${who}’s dialogue\u00A0${rank}${scene && `, ${scene},`} will never be heard: ${count > 1 ? `one of dialogues\u00A0${by}` : `dialogue\u00A0${by}`} always answers first.`,
  broken: {
    missing: (record, scene) =>
      `${record} should play the scene ${scene}, which is not in the game.`,
    no_label: (scene, label) =>
      `The scene ${scene} jumps to the label ${label}, which does not exist.`,
    circle: (scene, label) =>
      `The scene ${scene} goes round in a circle at the label ${label}: its jumps come back there with nothing shown.`,
  },
});
