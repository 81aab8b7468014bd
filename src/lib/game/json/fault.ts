const TOKEN = /\s*(?:([{}[\],:])|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|true|false|null)?/y;

/**
 * Where a text stops being JSON, for an engine that does not say: at a stray word, or at a value
 * or a comma that cannot follow what precedes it. Nothing for a subtler fault.
 */
export function faultIn(text: string): number | undefined {
  let [previous, end] = [':', 0];
  TOKEN.lastIndex = 0;
  while (end < text.length) {
    const [written = '', mark = '"'] = TOKEN.exec(text) ?? [];
    const start = end + written.length - written.trimStart().length;
    end += written.length;
    if (start === end) return end < text.length ? end : undefined;
    const wantsValue = '[{,:'.includes(previous);
    const isValue = '[{"'.includes(mark);
    if (wantsValue !== isValue && !['[]', '{}'].includes(previous + mark)) return start;
    previous = mark;
  }
  return undefined;
}
