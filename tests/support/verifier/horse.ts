import { readGame } from '$lib/game/read';
import type { Game } from '$lib/game/types';
import { addArrow, deleteArrow } from '$lib/model/edits/arrows';
import { deleteCards } from '$lib/model/edits/cards';
import { arrowId } from '$lib/model/ids';
import { openEditor } from '$lib/model/sketches';
import { demoGame, demoMaster } from '../games';

export const trigger = (id: string) => `game:triggers.${id}`;

/** The demo's quest, adopted and then edited. Cards are named by their trigger. */
export function horse(game: Game = demoGame()) {
  const editor = openEditor(game);
  const { plan } = editor;
  const ends = (arrow: string) => arrow.split('>').map(trigger) as [string, string];
  const edited = {
    editor,
    game,
    plan,
    cut(...arrows: string[]) {
      for (const arrow of arrows) editor.commit('', deleteArrow(plan, arrowId(...ends(arrow))));
      return edited;
    },
    draw(...arrows: string[]) {
      for (const [from, to] of arrows.map(ends)) editor.commit('', addArrow(plan, { from, to }));
      return edited;
    },
    remove(id: string) {
      editor.commit('', deleteCards(plan, [trigger(id)]));
      return edited;
    },
  };
  return edited;
}

/** Bob is served before he has come in. */
export const servedFirst = () =>
  horse()
    .cut('tuna_first_sight>bob_arrives', 'bob_arrives>bob_served')
    .draw('tuna_first_sight>bob_served', 'bob_served>bob_arrives');

/** The quest as it is proposed, but in the notebook. */
export const adopted = () => horse().cut('break_start>break_end').draw('break_start>break_end');

export function masterRenaming(from: string, to: string) {
  const master = demoMaster();
  const { [from]: renamed, ...others } = master.triggers;
  return { ...master, triggers: { ...others, [to]: renamed } };
}

export function afterRenaming(from: string, to: string) {
  const game = readGame(masterRenaming(from, to));
  return { game, plan: openEditor(game, adopted().editor.notebook).plan };
}
