import { checkStreet } from '../../street/check/check-street.ts';
import type { StreetFile } from '../../street/street-file.ts';

// What it throws reaches the page as the worker's error.
addEventListener('message', ({ data }: MessageEvent<StreetFile>) => postMessage(checkStreet(data)));
