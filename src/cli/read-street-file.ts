import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '../street/file/limits.ts';
import { UsageError } from './usage-error.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a street file',
  EACCES: 'permission is denied',
};

/** Reads at most one byte more than a street file may have, which is enough to have it refused. */
export const readStreetFile = (file: string): Promise<Uint8Array> =>
  buffer(createReadStream(file, { end: LIMITS.bytes })).catch(({ code, message }) => {
    throw new UsageError(`cannot read "${file}": ${CAUSES[code] ?? message}.`);
  });
