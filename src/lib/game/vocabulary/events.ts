import type { SceneEventType } from '$lib/game/dialect';
import type { KnownEvent, KnownHook, Role, Scope } from '$lib/game/types';
import { lexicon, wordsIn } from './words';

const FILLER =
  /^(on|when|after|upon|the|an?|is|was|has|been|gets?|to|with|at|in|of|event|evt|player|quand|sur|au|aux|apres|l[aes]?|les|une?|est|d[eu]?|dans|avec|s|se|joueur)$/;
const keyWords = (name: string): string[] => wordsIn(name).filter((word) => !FILLER.test(word));

const CUSTOMER = 'customer|client|guest|patron|diner|convive';
const DISH = 'dish|plat|meal|recipe|recette|food';
const ROOM = 'room|salle|piece|area|zone|chamber|location|lieu';

/** A name means an event if one of its words is the verb, and the others name the subject. */
const EVENTS: Record<KnownEvent, { subject: string; verb: string; alone?: string }> = {
  game_started: {
    subject: 'game|jeu|partie|story',
    verb: 'start.*|beg[iau]n.*|new|launch.*|debut.*|commenc.*|lanc.*|demarr.*|nouve.*',
    alone: 'start|debut|init|boot',
  },
  state_changed: {
    subject:
      'states?|etats?|values?|valeurs?|facts?|faits?|flags?|conditions?|variables?|world|game|any',
    verb: 'chang.*|met|updat.*|modifi.*|rempli.*|true|check.*',
    alone: 'chang.*|always|auto.*|immediat.*|watch|conditions?|toujours',
  },
  customer_seated: {
    subject: `${CUSTOMER}|down|table`,
    verb: 'seat.*|sits?|sat|arriv.*|enter.*|assis.*|assoi.*|assied|install.*|attabl.*|entre.*',
    alone: 'seated|assis',
  },
  customer_served: {
    subject: `${CUSTOMER}|${DISH}`,
    verb: 'serv.*|fed',
    alone: 'serve[ds]?|servi',
  },
  dish_set_aside: {
    subject: `${DISH}|set|put|mis|mise|mettre|take|away`,
    verb: 'aside|cote|pack.*|takeaway|takeout|emport.*|reserv.*|stash.*|stored|kept|saved|boxed|shelved|emball.*|garde',
  },
  character_talked: {
    subject: 'character|npc|pnj|personnage|perso|actor|started',
    verb: 'talk.*|speak.*|spok.*|parl.*|discu.*|chat.*|conversation|dialogue?|interact.*|abord.*',
    alone: 'talk.*|speak|spoke.*|parl.*',
  },
  room_entered: {
    subject: ROOM,
    verb: 'enter.*|entr(y|e|ee|er|ance)|arriv.*|visit.*|reach.*',
    alone: 'enter(ed)?|entree',
  },
  room_cleared: {
    subject: ROOM,
    verb: 'clear.*|clean.*|complete.*|won|finish.*|done|beaten|conquer.*|nettoy.*|vid.*|termin.*|finie?|liber.*|vaincue?',
    alone: 'clear(ed)?',
  },
  dive_ended: {
    subject: 'dive|run|expedition|dungeon|delve|from|plongee|descente|donjon',
    verb: 'end.*|over|finish.*|complete.*|return.*|fin|finie?|termin.*|retour.*',
  },
};

const whole = (pattern: string): RegExp => new RegExp(`^(${pattern})$`);
const PATTERNS = Object.entries(EVENTS).map(([event, { subject, verb, alone }]) => ({
  event: event as KnownEvent,
  subject: whole(subject),
  verb: whole(verb),
  alone: whole(alone ?? '(?!)'),
}));

/** What an event's name means. A word that we cannot account for leaves it unknown. */
export function eventSpelled(name: string): KnownEvent | undefined {
  const words = keyWords(name);
  return PATTERNS.find(({ event, subject, verb, alone }) => {
    if (words.join('') === event.replaceAll('_', '')) return true;
    if (words.length === 1) return alone.test(words[0] ?? '');
    return (
      words.some((word) => verb.test(word)) &&
      words.some((word) => subject.test(word)) &&
      words.every((word) => verb.test(word) || subject.test(word))
    );
  })?.event;
}

/** The role of an event's target. */
export const TARGET_ROLES: Partial<Record<KnownEvent, Role>> = {
  customer_seated: 'customer',
  customer_served: 'customer',
  dish_set_aside: 'recipe',
  character_talked: 'character',
  room_entered: 'room',
  room_cleared: 'room',
};

const hookWord = lexicon({
  kill: 'killed death die died defeat defeated slain mort tue vaincu',
  spawn: 'spawned appear apparition',
  hurt: 'hit damaged blesse touche',
  damage_player: 'damage degats',
  cooked: 'cook cuisine cuit cuisson',
  served: 'serve servi service',
  left_unserved: 'unserved leave_unserved parti_sans_manger non_servi',
  collected: 'collect gather gathered ramasse ramassage recolte',
  taken: 'take pickup picked_up pris prise',
  purchase: 'purchased buy bought achat achete',
  hired: 'hire recruited embauche recrute',
  blocked: 'block locked denied bloque blocage refus',
  triggered: 'trigger activate activated declenche declenchement',
});

export function hookSpelled(name: string): KnownHook | undefined {
  const word = hookWord(keyWords(name).join('_'));
  return word && `on_${word}`;
}

/** What a quest's own hook answers to. */
export function questHookSpelled(name: string): 'running' | 'done' | undefined {
  const words = keyWords(name).join(' ');
  if (/complet|done|finish|success|reward|recompense|termin|reussi|^(end|fin)$/.test(words))
    return 'done';
  return /start|begin|accept|debut|commenc/.test(words) ? 'running' : undefined;
}

export const sceneEventSpelled = lexicon<SceneEventType>({
  text: 'line say speech speak dialogue dialog narration narrate message texte replique dire dit parole ligne',
  choice: 'choices menu ask question options prompt choix',
  label: 'anchor marker mark etiquette ancre repere',
  jump: 'goto go_to jump_to saut sauter aller aller_a',
  effects: 'effect action actions do apply set effet effets',
  sequence: 'montage set_piece timeline',
});

export const scopeSpelled = lexicon<Scope>({
  run: 'dive session temporary temp expedition plongee descente temporaire per_run',
  dimension: 'world monde realm per_dimension',
  meta: 'global permanent persistent forever save profile always account toujours definitif',
});

export const questStateSpelled = lexicon({
  unknown: `none new hidden locked inactive not_started unstarted undiscovered idle inconnu inconnue
    cachee non_commencee pas_commencee`,
  running: 'active started in_progress ongoing open accepted current en_cours commencee lancee',
  done: `complete completed finished success succeeded solved resolved closed termine terminee fini
    finie reussi reussie accomplie achevee`,
});
