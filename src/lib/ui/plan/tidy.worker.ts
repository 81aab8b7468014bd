import { expose } from 'comlink';
import type { Diff } from '$lib/model/diff';
import { tidy } from '$lib/model/edits/tidy';
import { emptyNotebook, type Notebook } from '$lib/model/notebook';
import { Plan } from '$lib/model/plan';
import type { CardId } from '$lib/model/records';

const tidyCopy = (tables: Pick<Notebook, 'cards' | 'arrows'>, ids: CardId[]): Diff =>
  tidy(Plan.of({ ...emptyNotebook(), ...tables }), ids);

export type TidyWorker = typeof tidyCopy;

expose(tidyCopy);
