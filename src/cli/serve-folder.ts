import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Whether a `Range` is one run of bytes, in order. `sirv` misreads any other, or throws. */
function isPlainRange(range = ''): boolean {
  const [, first, last] = range.match(/^bytes=(\d{1,15})-([1-9]\d{0,14})?$/) ?? [];
  return Number(first) <= Number(last ?? Infinity);
}

/** Serves the files of a folder. Whatever goes wrong with a request ends that request alone. */
export function serveFolder(folder: string): RequestListener {
  const files = sirv(folder, { etag: true, maxAge: 0 });
  return (request, response) => {
    // HTTP lets a server answer any range with the whole file.
    if (!isPlainRange(request.headers.range)) request.headers.range = undefined;
    // A pipe leaves its source open when the reader goes, and its errors unheard.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}
