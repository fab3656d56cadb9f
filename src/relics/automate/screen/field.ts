import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import type { Turning } from '../rules/template.ts';
import { KEY } from '../schema.ts';
import type { Box } from './layout.ts';
import type { Show } from './show.ts';

/** The middle of the screen: reels, or a dial. */
export interface Field {
  /** What never moves. */
  paint(brush: Brush): void;
  draw(brush: Brush): void;
  /** Where a band is pressed. */
  target(band: number): { box: Box; round: boolean };
  label(band: number): string;
  isChosen(band: number): boolean;
  /** The choice that a press on this band leads to. */
  pressed(band: number): Turning;
  /** What the small panel beside the main key says. */
  note(): string;
}

/** Runs a little past the stop and falls back, as a wheel does against its pawl. */
const settle = (share: number): number => 1 + 1.45 * (share - 1) ** 3 + 0.45 * (share - 1) ** 2;
const FEWEST_PLACES = 8;

/** Where a band is between its stops, and how clearly its symbols show. With reduced motion it fades and does not turn. */
export function motionOf(show: Show, band: number): { place: number; clarity: number } {
  const { event, state, maths } = show.machine;
  const from = state.stops[band];
  if (event?.type !== 'reveal') return { place: from, clarity: 1 };
  const [to, share] = [event.stops[band], show.turned(band)];
  if (show.calm) return { place: share < 0.5 ? from : to, clarity: Math.abs(2 * share - 1) };
  const { length } = maths.version.bands[band];
  const distance = from - to + length * Math.ceil((FEWEST_PLACES - from + to) / length);
  return {
    place: to + distance * (1 - settle(share)),
    clarity: 1 - 0.55 * Math.min(share * 12, 1, (1 - share) ** 2 * 3),
  };
}

/** How strongly a symbol shows: faintly beside those that score, and so do keys during free spins, which they do not renew. */
export function presenceOf(show: Show, mark: string, lit: boolean): number {
  if (lit) return 1;
  return show.lit.length > 0 || (mark === KEY && show.machine.state.freeSpins !== null) ? 0.35 : 1;
}

/** The swell of a symbol that scores. */
export const swellOf = (show: Show): number => (show.calm ? 1 : 1 + 0.14 * Math.sin(show.progress * Math.PI) ** 0.5);
