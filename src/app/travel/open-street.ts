import { download } from '../../core/download.ts';
import { inSlices } from '../../core/slices.ts';
import type { StreetDefinition } from '../../street/compose-street.ts';
import { LIMITS } from '../../street/file/limits.ts';
import { loadInSteps } from '../../street/file/load-street.ts';
import type { StreetSource } from '../../street/file/read-street.ts';
import type { Messages } from '../ui/messages.ts';
import { WordedError } from '../ui/worded-error.ts';

/** A `data:` URL holds the whole file. */
const LONGEST_NAME = 80;

async function fetchStreet(url: URL, messages: Messages): Promise<Uint8Array> {
  const name = url.href.length > LONGEST_NAME ? `${url.href.slice(0, LONGEST_NAME)}…` : url.href;
  const bytes = await download(url, LIMITS.bytes).catch((cause: Error) => {
    throw new WordedError(({ noStreet }) => noStreet(name, cause.message), messages, { cause });
  });
  if (bytes.length > LIMITS.bytes) throw new WordedError(({ hugeStreet }) => hugeStreet(name, LIMITS.bytes), messages);
  return bytes;
}

/** Reads a street file, or fetches it first. This module brings every era's props: import it on demand. */
export const openStreet = async (
  source: StreetSource,
  messages: Messages,
  signal: AbortSignal,
): Promise<StreetDefinition> =>
  inSlices(loadInSteps(source instanceof URL ? await fetchStreet(source, messages) : source), signal);
