import * as v from 'valibot';
import { SIDES, spread } from '../../../core/math.ts';
import { count } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { box, STANDING } from '../../geometry/boxes.ts';
import { sleeve } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { drawTower } from './ramparts.ts';

const [THICKNESS, HEIGHT] = [1.5, 8];
/** It is set on the ground at its middle, and its ends may hang over a slope. */
const FOUNDATION = 9;
const TOWER = { radius: 2.4, height: [11.5, 15] } as const;
const MERLON = { width: 1.2, every: 2.1 };

/** A plain length of a town's wall along x, to be seen over the roofs. It has a tower at -x, or one at each end. */
export const makeTownWall = defineProp(
  'townWall',
  { length: length(24, 4, 100), towers: v.optional(count(1, 2), 1) },
  (b, { length: span, towers }) => {
    b.paint('stone', 'granite');
    box(b, [span, HEIGHT + FOUNDATION, THICKNESS], [0, (HEIGHT - FOUNDATION) / 2, 0], STANDING);
    box(b, [span, 1, 0.6], [0, HEIGHT + 0.2, THICKNESS / 2], { upright: true });
    for (const x of spread(Math.round(span / MERLON.every), -span / 2, span / 2))
      box(b, [MERLON.width, 0.8, 0.6], [x, HEIGHT + 1.1, THICKNESS / 2], STANDING);
    solidBox(b, [span, HEIGHT, THICKNESS]);
    for (const side of SIDES.slice(0, towers))
      b.at({ x: (side * span) / 2 }, () => {
        const { radius } = TOWER;
        drawTower(b, { radius, height: b.random.range(...TOWER.height), color: 'granite', corbelled: false });
        sleeve(b.paint('stone', 'granite'), [radius * 1.3, -FOUNDATION], [radius * 1.14, -0.3], 12);
      });
  },
);
