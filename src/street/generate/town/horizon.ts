import { centimetres, spread, TURN, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { hullOf } from '../../../layout/convex.ts';
import { middleOf, moved, type Polygon, reachAlong } from '../../../layout/polygon.ts';
import type { PropEntry } from '../../street-file.ts';
import { poseAt, written } from './poses.ts';
import type { Ring } from './town-dress.ts';

/** From a building line to the back of its houses, or to a town's wall. */
const HOUSES = 16;
/** Neighbours overlap, so that no sky shows between them. */
const OVERLAP = 1.3;
/** How much a seed changes a height, and adds to a distance. */
const VARIETY = { height: 0.25, distance: 0.2 };

/** What is seen over the roofs and through the gates, all round a town's outermost building line. */
export function horizonAround(line: Polygon, rings: readonly Ring[], random: Random): PropEntry[] {
  const hull = hullOf(line);
  const middle = middleOf(hull);
  return rings.flatMap(({ distance, props, count }) => {
    const start = random.range(0, TURN);
    return spread(count, start, start + TURN).map((bearing) => {
      const outward: Vec2 = [Math.sin(bearing), Math.cos(bearing)];
      const edge = Math.max(...hull.map((corner) => reachAlong(middle, outward, ...corner)));
      const reach = edge + HOUSES + distance * (1 + random.range(0, VARIETY.distance));
      const { length, height, ...prop } = random.pick(props);
      const side = 2 * reach * Math.tan(Math.PI / Math.max(count, 3)) * OVERLAP;
      return {
        ...prop,
        ...written(poseAt(moved(middle, outward, reach), [-outward[0], -outward[1]])),
        ...(typeof length === 'number' && { length: Math.round(Math.min(side, length)) }),
        ...(typeof height === 'number' && { height: centimetres(height * (1 + random.jitter(VARIETY.height))) }),
      };
    });
  });
}
