import { element } from './element.ts';

/** The browser needs the address for a moment after the click. */
const KEEP_URL_MS = 60_000;

export function saveFile(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
