import { questCells } from '$lib/game/cells';
import { toCellValue } from '$lib/game/rules';
import type { Moment, Quest } from '$lib/game/types';
import type { Draft } from './draft';
import type { Precedence } from './precedence';
import { allHold, type World } from './world';

export type Chapter = Moment['chapter'];

/** Where the journal stands once each of a quest's moments has played. They come parents first. */
export function chaptersOf(
  quest: Pick<Quest, 'id' | 'steps'>,
  members: readonly Draft[],
  precedence: Precedence,
  world: World,
): Map<Draft, Chapter> {
  const { state, step } = questCells(world.game, quest.id);
  const [unknown, running, done] = (['unknown', 'running', 'done'] as const).map((it) =>
    toCellValue(world.game.questDialect.states[it]),
  );
  const steps = quest.steps.map((_, index) => index);
  const [DONE, AFTER] = [steps.length + 1, steps.length + 2];
  const reached = new Map<Draft, number>();

  function progressAt(draft: Draft): number | undefined {
    const earliest = (group: readonly Draft[]): number =>
      Math.min(...group.map((it) => reached.get(it) ?? -1));
    const inherited = Math.max(-1, ...precedence.groupsOf(draft).map(earliest));
    const allows = (value = unknown): boolean => allHold(draft.reads.get(state) ?? [], value ?? 0);
    const ends = draft.writes.has(state) && world.leaves(draft, state).every((it) => it === done);
    if (ends) return DONE;
    if (inherited >= DONE || (allows(done) && !allows(running) && !allows(unknown))) {
      return inherited === DONE && draft.moment.meaning === 'state_changed' ? DONE : AFTER;
    }
    const needed = steps.find((index) => allHold(draft.reads.get(step) ?? [], index)) ?? 0;
    const before = Math.max(inherited, needed);
    const after = Math.min(
      ...world.after(draft, step, [before]).map(Number).filter(Number.isFinite),
      steps.length,
    );
    const anchored =
      inherited >= 0 ||
      [state, step].some((path) => draft.reads.has(path) || draft.writes.has(path));
    return anchored
      ? Math.max(0, Math.min(draft.writes.has(step) ? after : before, steps.length - 1))
      : undefined;
  }

  const ahead = new Map<Draft, number>();
  for (const draft of members) {
    const progress = progressAt(draft);
    if (progress !== undefined) reached.set(draft, progress);
  }
  // An errand with no tie to the journal belongs where what it leads to begins.
  for (const draft of members.toReversed()) {
    const beside = precedence.childrenOf(draft).flatMap((child) => {
      const others = precedence.parentsOf(child).flatMap((it) => reached.get(it) ?? []);
      return others.length > 0 ? Math.max(...others) : (ahead.get(child) ?? []);
    });
    ahead.set(
      draft,
      reached.get(draft) ??
        (beside.length > 0 ? Math.min(...beside.map((it) => (it === DONE ? AFTER : it))) : 0),
    );
  }
  const named = (progress: number): Chapter =>
    progress >= DONE ? (progress === DONE ? 'done' : 'after') : steps[progress];
  return new Map(members.map((draft) => [draft, named(ahead.get(draft) ?? 0)]));
}
