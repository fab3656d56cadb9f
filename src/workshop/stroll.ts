import type { WalkParameters } from '../app/boot/parameters.ts';
import { mountWalk } from '../app/mount-walk.ts';
import { element } from '../core/element.ts';
import { spend } from '../core/gesture.ts';
import type { StreetFile } from '../street/street-file.ts';
import { doorButton } from './ui/buttons.ts';
import type { Words } from './words/words.ts';

/** Lays the walk over the workshop, which waits unchanged beneath. Its button, Escape or the browser's Back ends it. */
export function stroll(
  workshop: HTMLElement,
  street: StreetFile,
  words: Words,
  { quality, manual }: WalkParameters,
): void {
  if (workshop.inert) return;
  let leaving = false;
  /** Back takes its time, and a second one would leave the workshop too. */
  function leave(): void {
    if (!leaving) history.back();
    leaving = true;
  }

  const opener = document.activeElement as HTMLElement | null;
  const bar = element('div', { class: 'bar' }, element('h1', {}, words.walk), doorButton(words.leaveWalk, leave));
  const host = element('div');
  const cover = element('main', { class: 'stroll' }, bar, host);
  workshop.inert = true;
  workshop.after(cover);
  const walk = mountWalk(host, { street, lang: words.language, quality, manual });
  host.querySelector<HTMLElement>('[role="application"]')?.focus();

  // In the capture phase, while the card or the settings that this same press closes are still open.
  cover.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || event.repeat || host.querySelector('dialog[open]')) return;
      spend(event);
      leave();
    },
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
