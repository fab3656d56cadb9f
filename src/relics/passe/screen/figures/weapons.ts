import { ring } from '../../../drawing/paths.ts';
import type { Look } from '../../schema.ts';
import type { Part } from './parts.ts';

/** With the hand at the origin, and the point along x. */
export const WEAPONS: Record<Look['weapon'], Part[]> = {
  sword: [
    ['steel', 'M10 -4.5L88 -3.5L102 0L88 3.5L10 4.5Z'],
    ['shade', 'M10 0H102L88 3.5L10 4.5Z'],
    ['brass', `M8 -15L13 -17V17L8 15Z${ring(-12, 0, 4.5)}`],
  ],
  axe: [
    ['wood', 'M-22 -2.5H88V2.5H-22Z'],
    ['steel', 'M70 -4L75 -17L81 -4L82 4Q86 14 98 20Q78 38 54 22Q68 16 69 4Z'],
    ['light', 'M98 20Q78 38 54 22Q78 30 98 20Z'],
  ],
  rapier: [
    ['linen', 'M12 -1.6L116 0L12 1.6Z'],
    ['brass', `M10 -10Q23 0 10 10Z${ring(-11, 0, 3.4)}`],
    ['brass', 'M9 -18Q5 -16 9 -10V10Q-2 19 -11 4', 2.4],
  ],
  hammer: [
    ['wood', 'M-24 -3H80V3H-24Z'],
    ['iron', 'M66 -18L71 -24H89L94 -18V18L89 24H71L66 18Z'],
    ['light', 'M86 -22L92 -17V17L86 22Z'],
    ['dark', 'M67 -12H93M67 12H93', 1.6],
  ],
  cane: [
    ['wood', 'M-12 -2.4L100 -1.6V1.6L-12 2.4Z'],
    ['steel', `M96 -2H106V2H96Z${ring(-14, 0, 5.4)}`],
  ],
  beam: [
    ['trim', 'M14 0H108', 8],
    ['linen', 'M14 0H107', 3.4],
    ['iron', 'M-13 -3.5H9L15 -7V7L9 3.5H-13Z'],
  ],
};

export const SHIELD: Part[] = [
  ['steel', 'M-24 -28Q0 -33 24 -28Q27 16 0 36Q-27 16 -24 -28Z'],
  ['cloth', 'M-20 -24Q0 -28 20 -24Q22 13 0 31Q-22 13 -20 -24Z'],
  ['trim', 'M-16 8L0 -12L16 8M-11 -17v.1M11 -17v.1M0 14v.1', 6.5],
  ['shade', 'M-24 -28Q-12 -31 0 -31V36Q-27 16 -24 -28Z'],
];
