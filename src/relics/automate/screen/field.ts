import { lerp, smoothstep } from '../../../core/math.ts';
import type { Brush } from '../../drawing/brush.ts';
import type { Box } from '../../drawing/glass.ts';
import type { Turning } from '../rules/template.ts';
import { KEY } from '../schema.ts';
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
  note(): [name: string, value: string];
}

/** Runs a little past the stop and falls back, as a wheel does against its pawl. */
const settle = (share: number): number => 1 + 1.45 * (share - 1) ** 3 + 0.45 * (share - 1) ** 2;
const FEWEST_PLACES = 8;
const FAINT = 0.35;

/** Where a band is between its stops, and how clearly it shows. With reduced motion it fades, and does not turn. */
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

/** How far the rest of the field has dimmed around what scores. It eases in and out, so as not to flash. */
export function emphasisOf({ lit, progress }: Show): number {
  return lit.length > 0 ? smoothstep(0, 0.15, progress) * smoothstep(1, 0.85, progress) : 0;
}

/** Keys are faint during free spins, which they do not renew. */
export function presenceOf(show: Show, mark: string, lit: boolean): number {
  if (lit) return 1;
  return mark === KEY && show.machine.state.freeSpins !== null ? FAINT : lerp(1, FAINT, emphasisOf(show));
}

export const swellOf = (show: Show): number => (show.calm ? 1 : 1 + 0.12 * emphasisOf(show));
