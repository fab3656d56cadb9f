import { TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { solidPost } from '../../geometry/declare.ts';
import { warpedLathe } from '../../geometry/loft.ts';
import { defineProp } from '../define-prop.ts';
import { drawRing } from './ironwork.ts';

const SHAFT: Vec2[] = [
  [0.17, 0.1],
  [0.165, 0.3],
  [0.16, 0.45],
  [0.15, 0.62],
];

/** A squared stone to keep wheels off a corner. Their hubs have chipped its edges. */
export const makeBollard = defineProp('makeBollard', {}, (b) => {
  const phase = b.random.range(0, TURN);
  const hew = ([x, y, z]: Vec3, turn: number): Vec3 => {
    const out = 1 + Math.sin(turn * 2) ** 2 * (0.2 + 0.07 * Math.sin(turn * 3 + y * 17 + phase));
    return [x * out, y, z * out];
  };
  b.at({ roll: b.random.jitter(0.06) }, () => {
    warpedLathe(b.paint('stoneLight', 'granite', 1.4).set({ grime: 0.6 }), SHAFT, 12, hew);
    box(b.paint('trim', 'granite', 1.2), [0.42, 0.24, 0.42], [0, 0.02, 0], { omit: ['bottom'], bevelled: 'top' });
    box(b, [0.34, 0.07, 0.34], [0, 0.63, 0]);
    box(b, [0.34, 0.12, 0.34], [0, 0.725, 0], { omit: ['bottom'], bevelled: 'top', bevel: 0.14 });
    box(b.paint('iron', 'rust'), [0.04, 0.05, 0.05], [0, 0.5, 0.17], ON_WALL);
    drawRing(b, [0, 0.44, 0.18], 0.06, 0.012, 10);
  });
  solidPost(b, 0.21, 0.8);
});
