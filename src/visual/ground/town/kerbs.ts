import type { Vec2 } from '../../../core/math.ts';
import { PAVEMENT_HEIGHT } from '../../../layout/cross-section.ts';
import { between, gap, heading, type Segment, yawOf } from '../../../layout/polygon.ts';
import { drawTuft } from '../../decor/plants/plants.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { drawKerbStone, KERB_WIDTH } from '../ground.ts';
import type { GroundPlan } from '../ground-plan.ts';

/** Stones overlap by this much, which closes the joints round a corner. */
const LAP = 0.03;

/** One stone along a line that has the road to its left, and perhaps a weed at its foot. */
export function layKerbStone(
  b: MeshBuilder,
  { weeds }: GroundPlan,
  [from, to]: Segment,
  levelOf: (point: Vec2) => number,
): void {
  const [[x, z], length] = [between(from, to, 0.5), gap(from, to)];
  const pitch = Math.atan2(levelOf(from) - levelOf(to), length);
  b.at({ x, y: levelOf([x, z]), z, yaw: yawOf(heading(from, to)), pitch }, () => {
    b.paint('stoneLight', 'granite', 0.9);
    b.at({ x: KERB_WIDTH / 2 - 0.03 }, () => drawKerbStone(b, length + LAP, 1));
    if (!b.random.chance(weeds * length * 0.6)) return;
    const place = b.random.chance(0.5) ? { x: -0.08 } : { x: KERB_WIDTH + 0.05, y: PAVEMENT_HEIGHT };
    b.at(place, () => drawTuft(b, b.random.range(0.14, 0.36), 'leaf'));
  });
}
