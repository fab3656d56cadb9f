import { oval, repeat, ring, scalloped } from '../../../drawing/paths.ts';
import { drawing, limb, line, paired, shape, swing, wash } from '../marks.ts';
import { eye } from './parts.ts';

/** What flies over an Exhibition. */
export const SKY = {
  balloon: drawing(
    'floats',
    swing(
      50,
      50,
      4,
      line('dark', 1.2, 'M30 52L40 82M70 52L60 82M50 60V82'),
      shape('rose', ring(52, 75, 5)),
      shape('dark', 'M45 72h3v-6h8v6h3Z'),
      shape('earth', 'M38 80H62L59 96H41Z'),
      line('gold', 1.3, 'M40 85H60M41 90H59M46 81V95M54 81V95'),
    ),
    shape('green', 'M43 63C2 36 22 0 50 0S98 36 57 63Z'),
    paired(100, wash('pale', 'M45 62C18 34 30 6 48 1C38 14 36 38 48 62Z')),
    line('gold', 4, 'M22 31Q50 43 78 31'),
    line('red', 2.2, 'M23 35q5 10 13 4q7 10 14 2q7 8 14 -2q8 6 13 -4'),
    shape('gold', 'M42 61H58L56 66H44Z'),
  ),
  swallow: drawing(
    'floats',
    swing(58, 52, -20, shape('blue', 'M62 52Q58 80 26 92Q42 72 44 54Z')),
    shape('blue', 'M0 42L34 50Q56 42 72 42Q84 36 90 48Q84 66 56 66Q42 64 34 58L2 70L22 55Z'),
    wash('pale', 'M40 58Q62 54 80 56Q68 68 40 60Z'),
    wash('red', 'M76 50L89 49Q86 57 77 60Z'),
    shape('gold', 'M88 45L100 49L88 52Z'),
    eye(80, 45, 2.6),
    swing(
      58,
      50,
      24,
      shape('blue', 'M66 50Q66 16 20 4Q40 26 44 52Z'),
      line('pale', 1.3, 'M58 44Q54 26 38 15M51 44Q48 32 42 25'),
    ),
  ),
  dragonfly: drawing(
    'turns',
    [1, -1].map((side) =>
      swing(
        62,
        50,
        9 * side,
        shape(
          'pale',
          `M64 50q20 ${-26 * side} 6 ${-48 * side}q-16 ${18 * side} -6 ${48 * side}M58 50q2 ${-30 * side} -18 ${-42 * side}q-4 ${22 * side} 18 ${42 * side}`,
        ),
        line('green', 1.4, `M65 48q6 ${-20 * side} 5 ${-38 * side}M57 50l-14 ${-34 * side}`),
      ),
    ),
    limb('green', 5, 'M56 50H4'),
    line(
      'gold',
      4,
      repeat(5, (i) => `M${10 + i * 9} 50h1`),
    ),
    shape('gold', oval(63, 50, 12, 7)),
    shape('red', `${ring(79, 45, 5.5)}${ring(79, 55, 5.5)}`),
  ),
  stormCloud: drawing(
    'floats',
    swing(
      50,
      50,
      6,
      shape('gold', 'M46 62L36 82H47L42 102L64 74H53L60 62Z'),
      line('blue', 2, 'M24 72l-4 10M74 72l-4 10M84 66l-4 10M32 84l-3 8'),
    ),
    shape('blue', scalloped(50, 44, 36, 19, 9)),
    line('pale', 1.5, 'M16 44q2 -10 10 -7q4 4 -1 6M84 44q-2 -10 -10 -7q-4 4 1 6', 0.7),
    eye(42, 44, 4.5, 'gold'),
    eye(60, 44, 4.5, 'gold'),
    line('dark', 2.6, 'M35 35L48 41M67 35L54 41M44 58Q51 52 58 58'),
  ),
  airship: drawing(
    'floats',
    shape('red', 'M22 40L4 22H-2L4 46L-2 68H4L22 54Z'),
    line('dark', 0.7, 'M28 58L36 76L44 62L52 76L60 62L68 76L76 58'),
    shape('gold', 'M2 46C24 16 84 16 102 46C84 72 24 72 2 46Z'),
    line('earth', 0.8, 'M2 46Q52 22 102 46Q52 66 2 46H102M28 28Q22 46 28 62M52 24V65M76 28Q82 46 76 62'),
    wash('red', 'M88 33Q97 39 101 46Q97 52 88 57Q92 46 88 33Z'),
    shape('pale', ring(52, 45, 9)),
    wash('dark', 'M52 47Q47 42 44 47Q47 52 52 48Q57 52 60 47Q57 42 52 47Z'),
    line('dark', 1, ring(55, 41, 2.2)),
    shape('earth', 'M32 74H74Q70 85 62 85H38Z'),
    wash(
      'pale',
      repeat(4, (i) => ring(42 + i * 7, 79, 1.7)),
    ),
    swing(29, 78, 24, shape('pale', 'M29 78q-5 -9 0 -11q4 2 0 11q5 9 0 11q-4 -2 0 -11Z')),
  ),
};
