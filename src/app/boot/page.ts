import { Trail, urlOf } from '../travel/trail.ts';
import type { Page } from './host.ts';
import type { Refusal } from './parameters.ts';

/** The site's own page. */
export const sitePage = (refusals: Refusal[]): Page => ({
  refusals,
  keepTrail: (visitor, signal) => new Trail(visitor, signal),
  setLanguage(language) {
    document.documentElement.lang = language;
  },
  reload(tableau) {
    if (tableau) history.replaceState(null, '', urlOf(tableau));
    location.reload();
  },
  workshopUrl(tableau) {
    const street = new URLSearchParams(location.search).get('street') ?? '';
    return `workshop.html?${new URLSearchParams(tableau ? { tableau: `${tableau}` } : { street })}`;
  },
});
