import type { Page } from './host.ts';
import type { Refusal } from './parameters.ts';

const parameter = (name: string): string | null => new URLSearchParams(location.search).get(name);

function follow(tableau: number): void {
  if ((parameter('tableau') ?? '1') === `${tableau}`) return;
  const url = new URL(location.href);
  url.searchParams.set('tableau', `${tableau}`);
  history.replaceState(history.state, '', url);
}

/** The site's own page. */
export const sitePage = (refusals: Refusal[]): Page => ({
  refusals,
  follow,
  setLanguage(language) {
    document.documentElement.lang = language;
  },
  reload(tableau) {
    if (tableau) follow(tableau);
    location.reload();
  },
  workshopUrl(tableau) {
    const query = new URLSearchParams(tableau ? { tableau: `${tableau}` } : { street: parameter('street') ?? '' });
    return `workshop.html?${query}`;
  },
});
