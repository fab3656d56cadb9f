import type { Random } from '../../../../core/random.ts';
import { panel, repeat, ring } from '../../../drawing/paths.ts';
import { fade, glow, line, type Mark, paired, placed, tube, wash } from '../marks.ts';
import { outside, PAGE, strewn } from './layout.ts';

const RANGE = 'M0 112V84L40 66L84 92L132 62L176 90L214 74L262 100L290 92L322 112Z';
const BEZEL = 'M34 10H766L790 34V566L766 590H34L10 566V34Z';

/** A striped sun setting on a grid without end. */
export const grid = (random: Random): Mark => [
  wash('ground', PAGE),
  fade('rose', panel(0, 0, 800, 112), 112, 20, 0.5),
  strewn(random, 70, [10, 90], wash('pale', ring(0, 0, 0.9), 0.8)),
  glow('rose', 400, 100, 200, 0.5),
  placed(
    { clip: `${panel(0, 0, 800, 74)}${repeat(5, (i) => panel(0, 76 + i * 7.4, 800, 5.6 - i * 0.7))}` },
    wash('gold', ring(400, 104, 84)),
    fade('red', ring(400, 104, 84), 112, 30),
  ),
  paired(
    800,
    wash('dark', RANGE),
    line('blue', 1.2, `${RANGE}M40 66L52 112L84 92L104 112L132 62L150 112L176 90L196 112L214 74L232 112`, 0.7),
  ),
  wash('ground', panel(0, 112, 800, 488)),
  fade('earth', panel(0, 112, 800, 488), 112, 380, 0.4),
  line(
    'earth',
    1.3,
    repeat(33, (i) => `M${400 + (i - 16) * 26} 112L${400 + (i - 16) * 96} 600`),
    0.55,
  ),
  line(
    'earth',
    1.3,
    repeat(13, (i) => `M0 ${112 + 8 * i + 2.6 * i * i}H800`),
    0.55,
  ),
  tube('rose', 'M0 112H800', 2),
  wash('dark', outside(BEZEL)),
  tube('blue', BEZEL, 2.4),
  paired(800, tube('rose', 'M20 470V560L40 580H130M20 210V130', 1.6)),
];
