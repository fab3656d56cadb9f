import { oval, repeat, ring, scalloped } from '../../../drawing/paths.ts';
import { drawing, limb, line, type Mark, shape, swing, wash } from '../marks.ts';
import { eye } from './parts.ts';

const wake: Mark = swing(50, -200, 0.6, limb('pale', 2.5, `M4 88${repeat(6, () => 'q10 2 15 -6q-2 5 1 6')}`));
const shore: Mark = [
  line('blue', 1, `${oval(50, 72, 47, 24)}${oval(50, 72, 42, 21)}`, 0.4),
  shape('rose', 'M14 72Q12 58 30 56Q50 48 68 55Q88 58 86 72Q90 84 68 86Q54 94 40 87Q16 88 14 72Z'),
];

/** What a mapmaker draws where he has not been. */
export const SEA = {
  caravel: drawing(
    'floats',
    limb('earth', 2, 'M50 70V2M24 60V24M76 68V26M82 64L102 52'),
    swing(50, 4, 10, shape('red', 'M50 0Q38 -4 26 3Q40 3 50 8Z')),
    shape('pale', 'M36 12H64Q76 34 64 56Q52 50 36 56Q46 34 36 12Z'),
    line('red', 4.5, 'M55 21Q59 33 55 45M47 33H65'),
    shape('pale', 'M70 32H85Q92 44 85 56H70Q76 44 70 32ZM30 20L6 52H28Z'),
    shape('earth', 'M8 56H30V66H70V61H90Q86 86 66 88H28Q12 80 8 56Z'),
    line('gold', 2.5, 'M14 69Q50 80 85 68M11 60H28'),
    wash('dark', `${ring(36, 80, 2)}${ring(50, 81, 2)}${ring(64, 80, 2)}`),
    wake,
  ),
  flyingFish: drawing(
    'floats',
    swing(26, 58, 16, shape('red', 'M28 58L4 38Q12 58 4 78Z')),
    shape('blue', 'M22 58Q52 30 82 44Q94 50 96 56L84 60L93 66Q58 86 22 58Z'),
    wash('pale', 'M32 62Q60 68 82 61L88 66Q58 81 32 62Z'),
    eye(78, 51, 4.5, 'gold'),
    line('dark', 1.6, 'M68 44Q62 56 68 68'),
    swing(
      60,
      54,
      22,
      shape('red', 'M62 54Q58 20 26 8Q32 18 24 24Q34 30 28 38Q40 44 42 54Z'),
      line('dark', 1.3, 'M60 52L26 24M58 53L30 38'),
    ),
  ),
  serpent: drawing(
    'floats',
    swing(12, 86, 12, limb('green', 6, 'M12 86Q12 70 4 66'), shape('red', 'M6 68L-6 62L2 58L4 48L12 64Z')),
    shape(
      'red',
      'M22 66l-1 -12l9 4l5 -11l6 11l9 -4l-1 12ZM62 56l-10 -6l8 -6l-10 -8l11 -4l-6 -12l11 2l1 -12l9 8L70 56Z',
    ),
    limb('green', 11, 'M24 84C22 56 48 56 46 84'),
    limb('green', 13, 'M66 83C80 62 56 46 70 28'),
    line('gold', 3, 'M70 82C83 62 62 48 73 34M28 84C28 64 42 64 42 84'),
    shape('green', 'M63 24Q68 12 82 16L100 22L98 28L84 30L95 37Q76 44 65 34Z'),
    wash('pale', 'M86 30l2 4l3 -5l3 4l2 -5Z'),
    eye(79, 22, 3, 'gold'),
    wake,
  ),
  squid: drawing(
    'floats',
    swing(50, 60, 9, limb('red', 5, 'M38 62Q30 84 16 80Q8 74 16 70M54 64Q60 84 54 94')),
    swing(50, 60, -9, limb('red', 5, 'M62 62Q70 84 84 80Q92 74 84 70M46 64Q38 82 42 94')),
    shape('rose', 'M50 0L76 24L50 34L24 24Z'),
    shape('red', 'M50 2Q70 22 68 48Q74 68 50 68T32 48Q30 22 50 2Z'),
    wash('rose', `${ring(48, 20, 2.4)}${ring(56, 30, 3)}${ring(43, 34, 2.2)}`),
    eye(42, 53, 6),
    eye(60, 53, 6),
    line('dark', 2.4, 'M34 43L48 48M68 43L54 48'),
  ),
  whale: drawing(
    'floats',
    swing(66, 36, 7, limb('pale', 2.6, 'M64 36Q62 8 46 12Q40 16 44 22M68 36Q70 4 86 10Q92 14 88 21')),
    swing(
      20,
      70,
      8,
      shape('red', 'M14 42Q-4 38 -4 20Q8 22 14 30Q20 20 32 22Q30 38 14 42Z'),
      shape('blue', 'M32 84Q4 76 10 38H18Q18 58 36 58Z'),
    ),
    shape('red', 'M30 56l0 -12l8 4l3 -12l7 6l5 -11l8 8Z'),
    shape('blue', 'M24 62Q44 36 70 35Q98 36 100 60L72 68L98 74Q92 88 70 88H34Q22 80 24 62Z'),
    wash('red', 'M99 61L73 68L97 73Z'),
    wash('pale', `M98 60l-2 7l-3 -6l-3 7l-3 -5l-3 6l-2 -4ZM96 74l-2 -5l-3 4l-3 -4l-2 3Z`),
    line(
      'pale',
      0.9,
      repeat(12, (i) => `M${34 + (i % 4) * 7 + Math.floor(i / 4) * -2} ${54 + Math.floor(i / 4) * 6}q3 4 6 0`),
      0.6,
    ),
    eye(76, 51, 4.2, 'gold'),
    line('dark', 1.8, 'M69 44L83 48'),
    swing(60, 72, 12, shape('red', 'M62 70Q58 86 40 86Q48 80 44 74Q52 74 54 68Z')),
    wake,
  ),
  island: drawing(
    'stands',
    shore,
    wash('green', oval(50, 70, 27, 12), 0.8),
    limb('earth', 2, 'M72 68Q76 54 72 42'),
    shape('green', 'M72 42Q60 34 56 46Q64 42 72 43Q82 42 88 48Q86 34 72 42Q80 30 68 30Z'),
    shape('pale', 'M28 72V48H38V56H44V36H56V56H62V72Z'),
    shape('red', 'M26 48L33 36L40 48ZM42 36L50 18L58 36Z'),
    wash('dark', 'M47 72V65Q50 60 53 65V72ZM49 42h2v6h-2ZM32 53h2v5h-2Z'),
  ),
  volcano: drawing(
    'stands',
    shore,
    swing(
      50,
      40,
      6,
      shape('pale', scalloped(58, 12, 11, 6, 7)),
      shape('gold', 'M44 34Q40 22 47 18Q48 24 52 14Q60 24 56 34Z'),
    ),
    shape('earth', 'M22 74Q38 58 42 32H58Q62 58 78 74Q50 84 22 74Z'),
    wash('red', 'M43 33H57L59 46L54 42L52 58L47 43L41 48Z'),
    line('dark', 0.9, 'M60 54L66 72M57 60L60 75M64 60L71 72M38 58L32 72'),
  ),
};
