import { element } from '../../core/element.ts';
import type { Messages } from './messages.ts';

const WALKING_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];

/** The letters that the visitor's own keyboard has under the four walking keys, where the browser tells. */
export async function walkingLetters(): Promise<string | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  const letters = WALKING_KEYS.map((code) => layout?.get(code));
  return letters.every(Boolean) ? letters.join('').toUpperCase() : undefined;
}

export const control = (key: string, action: string): HTMLElement =>
  element('span', {}, element('kbd', {}, key), ` ${action}`);

/** The first controls that a visitor needs, for a finger or for a keyboard with these walking letters. */
export const hints = (messages: Messages, letters: string): HTMLElement[] =>
  matchMedia('(pointer: coarse)').matches
    ? [
        control(messages.stick, messages.walk),
        control(messages.drag, messages.look),
        control(messages.pinch, messages.zoom),
      ]
    : [
        control(letters, messages.walk),
        control(messages.shift, messages.sprint),
        control(messages.drag, messages.look),
        control(messages.wheel, messages.zoom),
      ];
