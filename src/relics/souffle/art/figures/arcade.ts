import { oval, radial, repeat, ring } from '../../../drawing/paths.ts';
import { around, drawing, type Mark, type Pigment, spin, swing, tube, wash } from '../marks.ts';

const hull = (pigment: Pigment, path: string, width = 3.5): Mark => [
  wash('dark', path),
  wash(pigment, path, 0.22),
  tube(pigment, path, width),
];

/** Ships drawn with a beam of light. */
export const ARCADE = {
  rocket: drawing(
    'turns',
    swing(26, 50, 9, tube('gold', 'M22 43L-2 50L22 57', 4)),
    hull('blue', 'M52 38L22 12H10L26 42ZM52 62L22 88H10L26 58Z'),
    hull('blue', 'M98 50Q70 32 24 38V62Q70 68 98 50Z', 4),
    wash('pale', 'M80 50L62 44L56 50L62 56Z'),
  ),
  dart: drawing('turns', hull('red', 'M94 50L12 16L32 50L12 84Z', 5.5), tube('gold', 'M50 50H64', 6)),
  saucer: drawing(
    'floats',
    hull('green', 'M30 46C30 14 70 14 70 46Z'),
    wash('green', `${oval(43, 36, 3.5, 5)}${oval(57, 36, 3.5, 5)}`),
    hull('rose', 'M4 60L28 45H72L96 60L72 75H28Z', 4),
    swing(
      50,
      -100,
      2,
      wash(
        'gold',
        repeat(4, (i) => ring(29 + i * 14, 60, 3.6)),
      ),
    ),
  ),
  mine: drawing(
    'floats',
    spin(50, 50, 45, around(50, 50, 8, tube('gold', 'M0 -30V-46M-4 -46H4')), hull('gold', radial(50, 50, 8, 30), 4)),
    tube('red', ring(50, 50, 10), 6),
  ),
  mothership: drawing(
    'floats',
    swing(22, 58, 8, hull('rose', 'M24 56L8 66L12 88L22 96L19 74L32 66Z', 1.6)),
    swing(78, 58, -8, hull('rose', 'M76 56L92 66L88 88L78 96L81 74L68 66Z', 1.6)),
    tube('green', 'M38 26L28 8H20M62 26L72 8H80', 1.5),
    hull('rose', 'M36 24H64L78 38L100 46L82 62H68L60 76H40L32 62H18L0 46L22 38Z', 2),
    tube('earth', 'M22 38L32 62M78 38L68 62M36 24L50 36L64 24', 1.2),
    hull('gold', 'M31 41L46 48L36 53ZM69 41L54 48L64 53Z', 1.5),
    tube('red', 'M39 63l4 6l3.5 -6l3.5 6l3.5 -6l3.5 6l4 -6', 1.4),
  ),
  asteroid: drawing(
    'turns',
    hull('earth', 'M34 10L62 14L70 26L90 36L88 64L66 90L44 84L26 88L10 60L18 44L12 28Z', 5),
    wash('earth', 'M34 10L62 14L70 26L42 38ZM42 38L58 62L44 84L26 88L10 60L18 44Z', 0.5),
    wash('pale', 'M34 10L42 38L18 44L12 28Z', 0.3),
    tube('earth', 'M34 10L42 38L70 26M42 38L18 44M42 38L58 62L88 64M58 62L44 84', 1.4),
  ),
};
