export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** A CSS colour: a plain name or hex, nothing else. */
  readonly color?: string;
}

/** A stretch of a line in one style. */
export interface Run extends Style {
  readonly text: string;
  /** A Godot tag that we do not draw. It stays on screen as text but, as in Godot, takes no time. */
  readonly tag?: boolean;
}

const TAG = /\[(\/?)([a-z_]+)([= ][^[\]]{0,200})?\]/g;
const COLOR = /^=["']?(?:#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|([a-z_]+))["']?$/i;
const ESCAPES = new Map([
  ['[lb]', '['],
  ['[rb]', ']'],
]);
const UNDRAWN_TAGS = new Set([
  ...['u', 's', 'code', 'p', 'center', 'left', 'right', 'fill', 'indent', 'url', 'hint', 'font'],
  ...['font_size', 'bgcolor', 'fgcolor', 'outline_size', 'outline_color'],
  ...['wave', 'shake', 'tornado', 'fade', 'rainbow', 'pulse'],
]);

function styleOf(name: string, argument: string | undefined): Style | undefined {
  if (argument === undefined) {
    return name === 'b' ? { bold: true } : name === 'i' ? { italic: true } : undefined;
  }
  const [, hex, word] = (name === 'color' && COLOR.exec(argument)) || [];
  const color = hex ? `#${hex}` : word?.replaceAll('_', '');
  return color ? { color } : undefined;
}

/** As in Godot, a tag left open lasts to the end, and one that closes nothing is text. */
export function readMarkup(text: string): Run[] {
  const runs: Run[] = [];
  const open: { name: string; style: Style }[] = [];
  let pending = '';
  const flush = (tag?: boolean): void => {
    if (pending) runs.push({ ...open.at(-1)?.style, text: pending, ...(tag && { tag }) });
    pending = '';
  };

  let read = 0;
  for (const match of text.matchAll(TAG)) {
    const [written, closing, name = '', argument] = match;
    pending += text.slice(read, match.index);
    read = match.index + written.length;
    const style = closing ? undefined : styleOf(name, argument);
    if (style) {
      flush();
      open.push({ name, style: { ...open.at(-1)?.style, ...style } });
    } else if (closing && open.at(-1)?.name === name) {
      flush();
      open.pop();
    } else if (UNDRAWN_TAGS.has(name)) {
      flush();
      pending = written;
      flush(true);
    } else {
      pending += ESCAPES.get(written) ?? written;
    }
  }
  pending += text.slice(read);
  flush();
  return runs;
}

/** The text as the player screen shows it, without `[b]`, `[i]` and `[color]`. */
export const plainText = (text: string): string =>
  readMarkup(text)
    .map((run) => run.text)
    .join('');
