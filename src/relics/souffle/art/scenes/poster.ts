import type { Random } from '../../../../core/random.ts';
import { oval, panel, repeat, ring } from '../../../drawing/paths.ts';
import { around, fade, glow, limb, line, type Mark, paired, placed, shape, wash } from '../marks.ts';
import { inset, outside, PAGE, several, strewn } from './layout.ts';

const CLOUD = 'M-70 0Q-50 -4 -44 -10Q-40 -26 -20 -20Q-6 -40 16 -24Q36 -30 42 -12Q56 -6 80 0Q0 8 -70 0Z';
const TOWER = 'M-66 0Q-14 -70 -4 -214L0 -240L4 -214Q14 -70 66 0H40Q0 -70 -40 0ZM-17 -56H17L8 -95H-8Z';
const WINDOW = 'M30 540V150C30 60 90 30 190 30H610C710 30 770 60 770 150V540Q770 574 730 574H70Q30 574 30 540Z';

const roofs = (random: Random, base: number): string =>
  repeat(20, (i) => {
    const top = base - random.range(0, 22);
    return `M${i * 42} 600V${top}l7 -13h6v-8h5v8h17l7 13V600Z`;
  });

const tower: Mark = [
  wash('blue', TOWER, 0.2),
  line('blue', 1, TOWER, 0.4),
  placed(
    { clip: TOWER },
    line(
      'blue',
      0.6,
      repeat(40, (i) => `M-70 ${i * 9 - 290}l140 100m0 -100l-140 100`),
      0.4,
    ),
  ),
  wash('blue', `${panel(-40, -56, 80, 7)}${panel(-24, -100, 48, 5)}${panel(-7, -216, 14, 6)}`, 0.45),
];

const iris: Mark = [
  shape('pale', 'M0 0Q-16 -16 0 -32Q16 -16 0 0Z'),
  paired(0, shape('rose', 'M0 0Q16 -20 26 -4Q28 12 16 14Q16 0 0 0Z')),
  shape('gold', oval(0, 2, 4, 7)),
];

/** A lithograph: the sun behind the iron tower, in a frame of irises. */
export const poster = (random: Random): Mark => [
  wash('ground', PAGE),
  fade('green', PAGE, 0, 330, 0.55),
  fade('rose', PAGE, 600, 280, 0.9),
  around(400, 400, 24, wash('pale', 'M0 0L-42 -700H42Z', 0.16)),
  glow('pale', 400, 400, 260, 0.6),
  wash('gold', ring(400, 400, 120), 0.25),
  line('pale', 2, `${ring(400, 400, 120)}${ring(400, 400, 146)}`, 0.6),
  around(400, 400, 36, wash('pale', ring(0, 133, 5), 0.55)),
  strewn(random, 10, [110, 430], wash('pale', CLOUD, 0.55), line('rose', 1.2, CLOUD, 0.6)),
  placed({ x: 620, y: 560, scale: 1.35 }, tower),
  wash('blue', `${roofs(random, 548)}M150 540V496h6C150 456 200 456 194 496h6V540ZM173 470V448h4V470Z`, 0.25),
  wash('blue', roofs(random, 574), 0.45),
  wash('green', outside(WINDOW)),
  line('dark', 8, WINDOW),
  line('gold', 4.5, WINDOW),
  line('gold', 1.4, inset(6)),
  paired(
    800,
    limb(
      'gold',
      2,
      'M16 590C2 480 34 420 16 330S4 170 22 110C40 60 80 76 70 96C62 108 48 98 54 90M16 590Q120 574 190 588T390 586M60 18Q160 4 250 16T396 14',
    ),
    several(3, (i) => placed({ x: 17, y: 250 + i * 130, scale: 0.62 }, iris)),
    placed({ x: 40, y: 46, turn: -40 }, iris),
  ),
];
