import { EMPTY_GAME } from '$lib/game/emptyGame';

class GameState {
  /** The last good master, understood. */
  current = $state.raw(EMPTY_GAME);
  /** A master has been read, and its quests proposed. */
  loaded = $state(false);
}

export const game = new GameState();
