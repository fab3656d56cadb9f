import { EMBLEMS } from '../../../../visual/signs/emblems.ts';
import { oval, radial, ring } from '../../../drawing/paths.ts';
import { around, drawing, glow, line, shape, tube, wash } from '../marks.ts';

/** What lies on the floor to be picked up. */
export const TOKENS = {
  coin: drawing(
    'floats',
    line('dark', 12, ring(50, 50, 38)),
    shape('gold', ring(50, 50, 40)),
    line('earth', 8, 'M50 28V72M28 50H72'),
    line('pale', 6, 'M22 38Q28 24 40 20'),
  ),
  pearl: drawing(
    'floats',
    line('dark', 9, 'M8 56Q50 120 92 56Z'),
    shape('gold', 'M8 56Q50 120 92 56Z'),
    line('dark', 9, ring(50, 44, 28)),
    shape('pale', ring(50, 44, 28)),
  ),
  lily: drawing('floats', glow('gold', 50, 50, 62), wash('gold', EMBLEMS.lily.fill)),
  nut: drawing(
    'floats',
    glow('gold', 50, 50, 62),
    shape('gold', radial(50, 50, 6, 42)),
    wash('dark', ring(50, 50, 16)),
    line('pale', 5, 'M22 34L48 18'),
  ),
  blossom: drawing(
    'floats',
    around(50, 50, 5, line('dark', 9, oval(0, -24, 17, 21))),
    around(50, 50, 5, shape('pale', oval(0, -24, 17, 21))),
    shape('gold', ring(50, 50, 16)),
  ),
  chip: drawing('floats', tube('green', 'M50 12L80 50L50 88L20 50Z', 8), wash('green', 'M50 34L62 50L50 66L38 50Z')),
  sprout: drawing(
    'floats',
    glow('green', 50, 50, 62),
    line('dark', 8, 'M50 92V52'),
    shape('green', 'M50 60Q4 66 6 22Q48 16 50 60ZM50 54Q48 6 94 10Q98 54 50 54Z'),
  ),
  flask: drawing(
    'floats',
    glow('green', 50, 56, 62, 0.7),
    shape('pale', 'M40 16H60V36C92 50 84 94 50 94S8 50 40 36Z'),
    wash('green', 'M23 56Q36 50 50 56T77 56C82 78 68 91 50 91S18 78 23 56Z'),
    shape('earth', 'M37 6H63L60 19H40Z'),
    line('pale', 7, 'M50 63V83M40 73H60'),
  ),
};
