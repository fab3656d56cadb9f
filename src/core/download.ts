const PATIENCE_MS = 60_000;

/**
 * Fetches a file. It stops as soon as `limit` bytes are passed, whatever length the server announced, so a result
 * longer than `limit` is only the file's beginning.
 */
export async function download(url: string | URL, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // Many servers answer an unknown path with their home page.
  if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error('text/html');
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
