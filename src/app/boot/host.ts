import type { Language } from '../../core/language.ts';
import type { Trail, Trailblazer } from '../travel/trail.ts';
import type { Refusal } from './parameters.ts';

/** What the walk does only on the site's own page, where the URL, the language and every key are its own. */
export interface Page {
  /** The URL's bad parameters, to tell the visitor of. */
  refusals: Refusal[];
  setLanguage(language: Language): void;
  /** Makes the URL, and the browser's Back, follow the visitor. */
  keepTrail(visitor: Trailblazer, signal: AbortSignal): Trail;
  reload(tableau?: number): void;
  /** The workshop, opened on one of the seven streets, or else on the page's street file. */
  workshopUrl(tableau?: number): string;
}

/** Where a walk lives, and for how long. */
export interface Host {
  element: HTMLElement;
  /** Ends every listener, timer and loop. */
  signal: AbortSignal;
  /** Without it the walk is a guest, and keeps to its element. */
  page?: Page;
}
