import { mountWalk } from '../app/mount-walk.ts';
import type { WalkParameters } from '../app/parameters.ts';
import { element } from '../core/element.ts';
import type { StreetFile } from '../tableaux/street-file.ts';
import { textButton } from './ui/buttons.ts';
import type { Words } from './words/words.ts';

/** Lays the walk over the workshop, which waits unchanged beneath. Its button, Escape or the browser's Back ends it. */
export function stroll(
  workshop: HTMLElement,
  street: StreetFile,
  words: Words,
  { quality, manual }: WalkParameters,
): void {
  const opener = document.activeElement as HTMLElement | null;
  const leave = textButton(words.leaveWalk, () => history.back());
  const cover = element('main', { class: 'stroll' }, element('h1', {}, words.walk), leave);
  workshop.inert = true;
  workshop.after(cover);
  const walk = mountWalk(cover, { street, lang: words.language, quality, manual });
  cover.querySelector<HTMLElement>('[role="application"]')?.focus();

  // In the capture phase, while the card or the settings that this same press closes are still open.
  cover.addEventListener(
    'keydown',
    ({ key, repeat }) => key === 'Escape' && !repeat && !cover.querySelector('dialog[open]') && history.back(),
    true,
  );
  history.pushState(null, '');
  addEventListener(
    'popstate',
    () => {
      walk.dispose();
      cover.remove();
      workshop.inert = false;
      opener?.focus();
    },
    { once: true },
  );
}
