import { questOfStory } from '$lib/model/ids';
import { readingOrder, type ReadingStep } from '$lib/model/readingOrder';
import type { CardId, StoryId } from '$lib/model/records';
import { toCreate } from '$lib/model/toCreate';
import { sceneById, sceneIdsOfCard } from '$lib/player/scenes';
import { verify } from '$lib/verify/verify';
import { tellCard } from '$lib/words/card/tellCard';
import { documentWords } from '$lib/words/document';
import { tellFinding } from '$lib/words/findings';
import { listed, quoted } from '$lib/words/language';
import { cardTitle, storyTitle, type Telling } from '$lib/words/titles';
import { detailsOf, labelled, type Detail } from '../details';
import type { Part } from '../part';
import { sceneBlock } from './scene';
import { bold, escapeLine, italic, paragraphs } from './text';

type Warnings = ReadonlyMap<CardId, readonly string[]>;

/** Tells one story. Its cards are numbered, so that a fork or a loop can say where it leads. */
class Script {
  readonly #words;
  readonly #steps: ReadingStep[];
  readonly #numbers: Map<CardId, number>;
  readonly #loose: CardId[];
  readonly #told;

  constructor(
    private readonly telling: Telling,
    private readonly story: StoryId | undefined,
    private readonly ids: readonly CardId[],
  ) {
    const { plan, language } = telling;
    const isLoose = (id: CardId): boolean =>
      !plan.cards.get(id)?.place && plan.arrowsFrom(id).length + plan.arrowsTo(id).length === 0;
    const orderOf = (id: CardId): number => plan.cards.get(id)?.order ?? 0;
    this.#words = documentWords[language];
    this.#steps = readingOrder(
      plan,
      ids.filter((id) => !isLoose(id)),
    );
    this.#numbers = new Map(this.#steps.map(({ id }, index) => [id, index + 1]));
    this.#loose = ids.filter(isLoose).sort((a, b) => orderOf(a) - orderOf(b));
    this.#told = new Map(ids.map((id) => [id, tellCard(telling, id)]));
  }

  blocks(warnings: Warnings): string[] {
    const { sections } = this.#words;
    const section = (title: string, blocks: string[]): string[] =>
      blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
    const warned = [...this.#numbers.keys(), ...this.#loose].flatMap((id) =>
      (warnings.get(id) ?? []).map((text) => ({ label: this.#name(id), text })),
    );
    return [
      ...this.#opening(),
      ...this.#chapters(),
      ...section(sections.loose, this.#looseIdeas()),
      ...section(sections.toCreate, [this.#list(this.#toCreate())]),
      ...section(sections.warnings, [this.#list(warned)]),
    ];
  }

  #list(details: readonly Detail[]): string {
    return details
      .map(
        ({ label, text }) => `- ${labelled(bold(label), escapeLine(text), this.telling.language)}`,
      )
      .join('\n');
  }

  /** "3. Title", or with its story for a card that is told elsewhere. */
  #name(id: CardId): string {
    const [number, title] = [this.#numbers.get(id), cardTitle(this.telling, id)];
    if (number !== undefined) return `${number}. ${title}`;
    const home = this.telling.plan.cards.get(id)?.story;
    return this.#told.has(id) ? title : `${title} (${storyTitle(this.telling, home)})`;
  }

  #opening(): string[] {
    const { telling, story } = this;
    const { labels, noStory } = this.#words;
    const all = (label: string, field: 'who' | 'where' | 'gains'): Detail[] => {
      const names = new Set(
        [...this.#steps, ...this.#loose.map((id) => ({ id }))].flatMap(
          ({ id }) => this.#told.get(id)?.[field] ?? [],
        ),
      );
      return names.size > 0
        ? [{ label, text: [...names].join(field === 'where' ? ' · ' : ', ') }]
        : [];
    };
    const premise =
      telling.plan.stories.get(story ?? '')?.premise ||
      telling.game.quests.get(questOfStory(story) ?? '')?.description;
    return [
      `# ${escapeLine(story === undefined ? noStory : storyTitle(telling, story))}`,
      paragraphs(premise ?? ''),
      this.#list([
        ...all(labels.cast, 'who'),
        ...all(labels.places, 'where'),
        ...all(labels.rewards, 'gains'),
      ]),
    ];
  }

  #chapters(): string[] {
    let current: string | undefined;
    return this.#steps.flatMap((step) => {
      const { chapter = current, inGame, repeats } = this.#told.get(step.id) ?? {};
      const heading = chapter === current ? '' : `## ${escapeLine(chapter ?? '')}`;
      current = chapter;
      const standing = inGame
        ? [this.#words.inGame, ...(repeats ? [this.#words.repeats] : [])]
        : [];
      return [
        heading,
        this.#fork(step),
        `### ${this.#numbers.get(step.id)}. ${escapeLine(cardTitle(this.telling, step.id))}`,
        italic(standing.join(', ')),
        ...this.#card(step.id, this.#routes(step)),
      ];
    });
  }

  /** "Or else…", with the label of the arrow that leads into the branch. */
  #fork({ branch, label }: ReadingStep): string {
    const opener = branch && this.#words.branches[branch.of][Math.min(branch.index, 1)];
    return [opener && bold(opener), label && italic(label)].filter(Boolean).join(' ');
  }

  /** Where a card comes from and leads to, whenever that is not simply the one above and below. */
  #routes({ id, exits }: ReadingStep): { before: Detail[]; after: Detail[] } {
    const { plan, language } = this.telling;
    const { labels } = this.#words;
    const previous = this.#steps[(this.#numbers.get(id) ?? 0) - 2]?.id;
    const parents = plan
      .arrowsTo(id)
      .filter(({ loop }) => !loop)
      .map(({ from }) => from);
    const names = parents
      .sort((a, b) => (this.#numbers.get(a) ?? 0) - (this.#numbers.get(b) ?? 0))
      .map((parent) => this.#name(parent));
    const joined = plan.cards.get(id)?.after === 'all' ? 'conjunction' : 'disjunction';
    const isObvious = parents.every((parent) => parent === previous);
    return {
      before: isObvious ? [] : [{ label: labels.after, text: listed(names, language, joined) }],
      after: exits.map(({ to, loop, label }) => ({
        label: loop ? labels.loop : labels.next,
        text: this.#name(to) + (label ? ` (${quoted(label, language)})` : ''),
      })),
    };
  }

  #card(id: CardId, routes?: { before: Detail[]; after: Detail[] }): string[] {
    const { telling } = this;
    const { game, plan } = telling;
    const told = this.#told.get(id) ?? tellCard(telling, id);
    const scenes = [...sceneIdsOfCard(game, plan, id), ...told.talks.map(({ scene }) => scene)];
    const details = [...(routes?.before ?? []), ...detailsOf(telling, id, told)];
    const played = scenes.flatMap((scene) => sceneById(game, plan, scene) ?? []);
    const isTalk = (index: number): boolean => index >= played.length - told.talks.length;
    return [
      paragraphs(plan.cards.get(id)?.text ?? ''),
      this.#list(played.length > 0 ? details : [...details, ...(routes?.after ?? [])]),
      ...played.flatMap((scene, index) => [
        isTalk(index) ? italic(scene.name) : '',
        sceneBlock(telling, scene),
      ]),
      played.length > 0 ? this.#list(routes?.after ?? []) : '',
    ];
  }

  /** Those that are one line make a list; one that says more gets a heading. */
  #looseIdeas(): string[] {
    const ideas = this.#loose.map((id) => ({
      title: escapeLine(cardTitle(this.telling, id)),
      blocks: this.#card(id).filter(Boolean),
    }));
    const bare = ideas.filter(({ blocks }) => blocks.length === 0);
    return [
      bare.map(({ title }) => `- ${title}`).join('\n'),
      ...ideas.flatMap(({ title, blocks }) =>
        blocks.length > 0 ? [`### ${title}`, ...blocks] : [],
      ),
    ];
  }

  #toCreate(): Detail[] {
    return toCreate(this.telling.game, this.telling.plan, this.ids).map((thing) => ({
      label: this.#words.toCreate[thing.kind === 'name' ? thing.field : thing.kind],
      text: thing.name,
    }));
  }
}

/** With no game at hand, every moment would be missing: only his own rules can be judged. */
function warningsOn(telling: Telling): Warnings {
  const { game, plan } = telling;
  const warnings = new Map<CardId, string[]>();
  for (const finding of verify(game, plan).findings) {
    const { card, level, kind } = finding;
    const needsGame = kind === 'missing_record' && game.records.size === 0;
    if (card === undefined || level !== 'warning' || needsGame) continue;
    warnings.set(card, [...(warnings.get(card) ?? []), tellFinding(telling, finding)]);
  }
  return warnings;
}

/** Each story as a script to read: premise, chapters, forks, scenes, things to create, warnings. */
export function writeMarkdown(telling: Telling, part: Part): string {
  const warnings = warningsOn(telling);
  const blocks = [...part].flatMap(([story, ids]) =>
    new Script(telling, story, ids).blocks(warnings),
  );
  const signature = italic(documentWords[telling.language].signature);
  return `${[...blocks.filter(Boolean), '---', signature].join('\n\n')}\n`;
}
