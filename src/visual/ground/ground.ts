import type { Group } from 'three';
import { lerp, SIDES, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { GUTTER, groundHeight, PAVEMENT_HEIGHT, pavementHeight } from '../../layout/cross-section.ts';
import { drawTuft } from '../decor/plants/plants.ts';
import { box } from '../geometry/boxes.ts';
import { face } from '../geometry/faces.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import type { GroundPlan } from './ground-plan.ts';
import { footingOf, layInlay, layRails, layTracks, paintMarkings, strew } from './overlays.ts';
import { layPath } from './path.ts';
import { CELL, layStrip, wear } from './strips.ts';

export const KERB_WIDTH = 0.24;
/** The pavement runs on under the houses and down the alleys: this far from the axis, and from the kerb. */
const PAVEMENT_REACH = { axis: 26, kerb: 18 };
const HORIZON = 300;
/** The far ground reaches further along a street that is longer than this. */
const SHORT_SPAN = 54;

/** Level ground between two values of x, with its pits left open. */
function layLevel(b: MeshBuilder, pits: GroundPlan['pits'], [left, right]: Vec2, span: number, y: number): void {
  const own = pits.filter(({ x }) => x > left && x < right);
  const xs = [left, right, ...own.flatMap(({ x, width }) => [x - width / 2, x + width / 2])].sort((a, b) => a - b);
  const zs = [-span / 2, span / 2, ...own.flatMap(({ z, length }) => [z - length / 2, z + length / 2])].sort(
    (a, b) => a - b,
  );
  for (let i = 1; i < xs.length; i++) {
    for (let j = 1; j < zs.length; j++) {
      const [x, z] = [(xs[i - 1] + xs[i]) / 2, (zs[j - 1] + zs[j]) / 2];
      if (own.some((pit) => Math.abs(pit.x - x) < pit.width / 2 && Math.abs(pit.z - z) < pit.length / 2)) continue;
      face(b, [
        [xs[i - 1], y, zs[j]],
        [xs[i], y, zs[j]],
        [xs[i], y, zs[j - 1]],
        [xs[i - 1], y, zs[j - 1]],
      ]);
    }
  }
}

/** A stone along z, with the pavement on one `side` of it. */
export function drawKerbStone(b: MeshBuilder, long: number, side: number): void {
  const top = PAVEMENT_HEIGHT + b.random.range(0.006, 0.022);
  box(b, [KERB_WIDTH + 0.04, 0.2, long], [0, top - 0.1, 0], {
    omit: ['bottom', side < 0 ? 'left' : 'right'],
    bevelled: 'top',
    bevel: 0.025,
  });
}

function layKerb(b: MeshBuilder, plan: GroundPlan, side: number, span: number): void {
  b.paint('stoneLight', 'granite', 0.9);
  for (let z = -span / 2; z < span / 2; ) {
    const long = b.random.range(0.6, 1.15);
    const place = {
      x: side * (plan.halfWidth + KERB_WIDTH / 2 - 0.03 + b.random.jitter(0.015)),
      z: z + long / 2,
      yaw: b.random.jitter(0.02),
    };
    b.at(place, () => drawKerbStone(b, long, side));
    z += long;
  }
  for (let tuft = 0; tuft < plan.weeds * span; tuft++) {
    const x = side * (plan.halfWidth + b.random.pick([-0.08, KERB_WIDTH + 0.05]));
    b.at({ x, y: groundHeight(plan, x), z: b.random.jitter(span / 2) }, () =>
      drawTuft(b, b.random.range(0.14, 0.36), 'leaf'),
    );
  }
}

/** A cambered road between kerbs and pavements, `span` long and centred on the origin. */
export function makeGround(
  mats: VisualMaterials,
  plan: GroundPlan,
  span: number,
  random: Random,
  farGround = true,
): Group {
  const b = new MeshBuilder(mats, random);
  const astride = plan.pits.findIndex(({ x, width }) => Math.abs(x) - width / 2 < plan.halfWidth + KERB_WIDTH);
  if (astride >= 0)
    throw new RangeError(
      `street: "ground.pits.${astride}" must lie in the pavement, clear of the kerb at ${plan.halfWidth}.`,
    );
  const reach = Math.max(PAVEMENT_REACH.axis, plan.halfWidth + PAVEMENT_REACH.kerb);
  const inner = plan.gutter ? GUTTER.halfWidth : 0;
  for (const side of SIDES) {
    const between = (near: number, far: number): Vec2 => (side < 0 ? [-far, -near] : [near, far]);
    layStrip(
      b.paint(plan.road, plan.roadColor),
      plan,
      between(inner, plan.halfWidth),
      span,
      Math.ceil(plan.halfWidth / CELL),
      (x, z) => b.set(wear(plan, x, z)),
    );
    b.paint(plan.pavement, plan.pavementColor).set({ wetness: 0.08, grime: plan.earth * 0.34 });
    layLevel(b, plan.pits, between(plan.halfWidth, reach), span, pavementHeight(plan));
    b.paint(plan.road, plan.roadColor, 0.7);
    if (plan.gutter)
      layStrip(b, plan, between(0, inner), span, 1, (x) => b.set({ wetness: lerp(1.7, 0.2, Math.abs(x) / inner) }));
    if (plan.kerbs) layKerb(b, plan, side, span);
  }
  // Plain ground on to the horizon, a little lower, so that no gap between houses shows the void.
  const street = { x: 0, z: 0, width: 2 * reach - 1, length: span - 1 };
  b.paint(plan.road, plan.roadColor, 0.6).set({ wetness: 0.02, grime: plan.earth });
  if (farGround) layLevel(b, [street], [-HORIZON, HORIZON], 2 * HORIZON + Math.max(0, span - SHORT_SPAN), -0.09);
  if (plan.inlay) layInlay(b, plan, plan.inlay, span);
  for (let track = 0; track < plan.tracks; track++) layTracks(b, plan, span);
  if (plan.path) layPath(b, plan, plan.path, span);
  if (plan.markings) paintMarkings(b, plan, plan.markings, span);
  for (const track of plan.rails) layRails(b, plan, track, span);
  strew(b, plan, footingOf(plan));
  return b.build();
}
