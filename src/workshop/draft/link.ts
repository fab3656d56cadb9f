import { LIMITS } from '../../street/file/limits.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { withFormat } from './write-street.ts';

const PREFIX = '#street=';

/** Stops as soon as there is too much, since a short link can unpack to gigabytes. */
export async function readWithinLimit(stream: ReadableStream<BufferSource>): Promise<Uint8Array> {
  let size = 0;
  const counter = new TransformStream<BufferSource, BufferSource>({
    transform(chunk, next) {
      size += chunk.byteLength;
      if (size > LIMITS.bytes) throw new RangeError(`The street is larger than the limit of ${LIMITS.bytes} bytes.`);
      next.enqueue(chunk);
    },
  });
  const chunks: BufferSource[] = [];
  await stream.pipeThrough(counter).pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export const holdsStreet = (hash: string): boolean => hash.startsWith(PREFIX);

/** The hash of a link that holds the whole street: its JSON, deflated, in base64url. */
export async function packStreet(street: StreetFile): Promise<string> {
  const json = new Blob([JSON.stringify(withFormat(street))]);
  const bytes = await readWithinLimit(json.stream().pipeThrough(new CompressionStream('deflate')));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The bytes of the street file in a link's hash. */
export async function unpackStreet(hash: string): Promise<Uint8Array> {
  try {
    const binary = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    return await readWithinLimit(packed.stream().pipeThrough(new DecompressionStream('deflate')));
  } catch (error) {
    throw error instanceof RangeError ? error : new RangeError('The link is damaged or cut short.', { cause: error });
  }
}
