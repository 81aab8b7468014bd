import type { Scene } from '$lib/game/scene';
import { linesOfEvent } from '$lib/words/card/lines';
import { documentWords } from '$lib/words/document';
import { quoted } from '$lib/words/language';
import type { Telling } from '$lib/words/titles';
import { labelled } from '../details';
import { bold, escapeLine, italic } from './text';

/** A scene as a quotation: speakers in bold, narration in italics, each answer under its choice. */
export function sceneBlock({ game, language }: Telling, scene: Scene): string {
  const words = documentWords[language];
  const answers = new Map<string | undefined, string>();
  const passed = new Set<string>();
  const paragraphs: string[] = [];
  // A label is announced only if something is said after it.
  let cue: string | undefined;
  for (const event of scene.events) {
    if (event.type === 'label') {
      const answer = answers.get(event.name);
      cue = answer === undefined ? words.resumes : words.chosen(quoted(answer, language));
      passed.add(event.name);
    } else if (event.type === 'jump' && passed.has(event.to))
      paragraphs.push(italic(words.goesBack));
    const lines = linesOfEvent(game, event);
    if (lines.every(({ text }) => text.trim() === '')) continue;
    if (cue !== undefined) paragraphs.push(bold(`${cue}…`));
    cue = undefined;
    for (const [index, { speaker, text }] of lines.entries()) {
      const said = text.replace(/\s*\n\s*/g, ' ');
      if (event.type === 'choice') {
        answers.set(event.options[index]?.jump, said);
        paragraphs.push(`▸ ${escapeLine(said)}`);
      } else {
        paragraphs.push(
          speaker ? labelled(bold(speaker), escapeLine(said), language) : italic(said),
        );
      }
    }
  }
  return paragraphs.map((paragraph) => `> ${paragraph}`).join('\n>\n');
}
