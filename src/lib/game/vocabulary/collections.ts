import type { Role } from '$lib/game/types';
import { lexicon, wordsIn } from './words';

const SINGULARS: Record<Exclude<Role, 'other'>, string> = {
  fact: 'flag fait drapeau switch interrupteur',
  variable: 'author_variable tunable',
  quest: 'mission quete questline storyline errand',
  trigger: 'declencheur',
  scene: 'cutscene cinematic cinematique saynete',
  character: 'npc personnage pnj perso actor acteur cast speaker people',
  customer: 'client guest patron diner convive',
  enemy: 'enemies monster ennemi monstre foe mob bestiary bestiaire creature boss bosses',
  employee: 'employe staff worker personnel crew',
  room: 'salle chamber',
  dimension: 'world monde realm',
  biome: '',
  element: 'room_element element_de_salle',
  weapon: 'arme',
  recipe: 'recette dish dishes plat meal',
  item: 'key_item quest_item objet objet_cle objets_cles objet_de_quete objets_de_quete',
  ingredient: '',
  upgrade: 'amelioration',
};

const withPlurals = (role: string, words: string): string =>
  `${role} ${words}`.trim().replace(/\S+/g, '$& $&s');

/** The role that one word names: `client`, `rooms`. */
export const roleWord = lexicon(
  Object.fromEntries(
    Object.entries(SINGULARS).map(([role, words]) => [role, withPlurals(role, words)]),
  ) as typeof SINGULARS,
);

/** Words that qualify a collection's name without changing what it holds. */
const FILLER =
  /^(story|game|jeu|histoire|narrative|dungeon|donjon|profile?s?|nodes?|noeuds?|defs?|definitions?|list|liste|data|table|catalog(ue)?|tree|arbre|de|du|des|d|all)$/;

/** The role that a collection's name suggests. `enemy_visuals` suggests none. */
export const roleNamed = (name: string): Role | undefined =>
  roleWord(name) ??
  roleWord(
    wordsIn(name)
      .filter((word) => !FILLER.test(word))
      .join('_'),
  );
