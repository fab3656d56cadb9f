import { element } from '../../core/element.ts';
import type { Messages } from './messages.ts';

const siteName = (): HTMLElement => element('p', { class: 'name' }, 'Les Sept Horloges');

/** What covers the canvas until the first frame is drawn. */
export class Curtain {
  readonly root = element('div', { class: 'curtain' });
  private readonly progress = element('progress', { max: '1', value: '0' });

  translate({ loading, tagline }: Messages): void {
    this.progress.setAttribute('aria-label', loading);
    this.root.replaceChildren(
      siteName(),
      element('p', { class: 'tagline' }, tagline),
      this.progress,
      element('p', { role: 'status' }, loading),
    );
  }

  setProgress(share: number): void {
    this.progress.value = share;
  }

  raise(): void {
    this.root.classList.add('raised');
  }
}

/** A curtain that never rises, and says why. */
export const closedCurtain = (reason: string, remedy: HTMLElement | string): HTMLElement =>
  element('div', { class: 'curtain' }, siteName(), element('p', { role: 'alert' }, reason), remedy);
