import { cached } from '$lib/game/cached';
import type { Game } from '$lib/game/types';
import { Plan } from '$lib/model/plan';
import { Rules, START } from '$lib/verify/play';
import { allowsIn } from '../walk/walk';

/** Which options are open in a scene that is played on its own, as the game begins. */
export const allowsFromStart = cached((game: Game) => allowsIn(new Rules(game, new Plan()), START));
