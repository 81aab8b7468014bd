export interface Link {
  readonly target: string;
  /** What the player reads, when it is not the target's name. */
  readonly text?: string;
  /** The link's whole source, and where it starts in its line. */
  readonly source: string;
  readonly index: number;
}

/** The rightmost `->` divides, else the leftmost `<-`, else a bar. A setter follows `][`. */
function divide(inside: string): Pick<Link, 'target' | 'text'> {
  const [link = ''] = inside.split('][', 1);
  const [right, left, bar] = [link.lastIndexOf('->'), link.indexOf('<-'), link.lastIndexOf('|')];
  if (right >= 0) return { text: link.slice(0, right), target: link.slice(right + 2) };
  if (left >= 0) return { target: link.slice(0, left), text: link.slice(left + 2) };
  if (bar >= 0) return { text: link.slice(0, bar), target: link.slice(bar + 1) };
  return { target: link };
}

/** The links of a line. Of several opening brackets the last two count: the others open hooks. */
export function linksIn(line: string): Link[] {
  const links: Link[] = [];
  let index = -1;
  for (const { 0: brackets, index: at } of line.matchAll(/\[{2,}|\]\]/g)) {
    if (brackets !== ']]') index = at + brackets.length - 2;
    else if (index >= 0) {
      const source = line.slice(index, at + 2);
      if (source.length > 4) links.push({ ...divide(source.slice(2, -2)), source, index });
      index = -1;
    }
  }
  return links;
}

/** An address, a variable, a call or a sum: where it leads is not ours to know. */
export const leadsElsewhere = (target: string): boolean =>
  /^(?:[a-z][\w+.-]*:\/\/|(?:mailto|tel|data|javascript):\S|www\.|\.{0,2}\/|[$_]\p{L}|setup\.|State\.|["'`].*[+$]|[\w.]+\(.*\)$|\([\w-]+:)/iu.test(
    target,
  );
