/** A request's body, or `undefined` as soon as it is known to pass the limit. */
export async function readBody(request: Request, limitBytes: number): Promise<Buffer | undefined> {
  const reader = request.body?.getReader();
  if (!reader) return Buffer.alloc(0);
  const chunks: Uint8Array[] = [];
  const announced = Number(request.headers.get('Content-Length'));
  for (let size = 0; Math.max(size, announced) <= limitBytes;) {
    const { done, value } = await reader.read();
    if (done) return Buffer.concat(chunks);
    chunks.push(value);
    size += value.length;
  }
  reader.releaseLock();
  return undefined;
}

/** Reads and drops what is left: a browser looks at a refusal only once it has sent everything. */
export function discardBody({ body }: Request): void {
  if (body && !body.locked) body.pipeTo(new WritableStream()).catch(() => undefined);
}
