import type { Collider } from '../../../core/colliders.ts';
import { solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Plan, topOf } from '../plan.ts';
import { cornersOf, type Footprint, levelsOf } from './footprint.ts';
import { depthBehind, frameOf, pointBehind, type Stretch } from './walls.ts';
import { type Wing, wingsOf } from './wings.ts';

/** However a house has settled, its walls stay outside a box this much smaller. */
const CORE_MARGIN = 0.25;
/** A wall's collider is no thicker than this on either side, or it would show through the next at a sharp corner. */
const SKIN = 0.11;
/** Under a jetty. */
const JOISTS = 0.2;
/** Of a wing's depth: how far back its core may reach. */
const CORE_DEPTHS = [0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 1];

type Box = Extract<Collider, { kind: 'box' }>;

/** Between which values of x along a side the core may lie, at a depth behind it. */
function roomAt(wing: Wing, base: Stretch, depth: number): [number, number] {
  const middle = pointBehind(base, 0, depth);
  let [left, right] = [-Infinity, Infinity];
  for (const side of wing) {
    const room = depthBehind(side, middle) - CORE_MARGIN;
    const closing = side.nx * base.nz - side.nz * base.nx;
    if (closing > 1e-9) right = Math.min(right, room / closing);
    else if (closing < -1e-9) left = Math.max(left, room / closing);
    else if (room < -1e-6) return [0, 0];
  }
  return [left, right];
}

/** A large box that lies within a wing, along its longest side. */
function coreOf(wing: Wing, height: number): Box[] {
  const base = wing.reduce((longest, side) => (side.width > longest.width ? side : longest));
  const deepest = Math.max(...cornersOf(wing).map((corner) => depthBehind(base, corner))) - 2 * CORE_MARGIN;
  const near = roomAt(wing, base, CORE_MARGIN);
  const boxes = CORE_DEPTHS.map((share): Box => {
    const halfZ = (deepest * share) / 2;
    const far = roomAt(wing, base, CORE_MARGIN + 2 * halfZ);
    const [left, right] = [Math.max(near[0], far[0]), Math.min(near[1], far[1])];
    const [x, z] = pointBehind(base, (left + right) / 2, CORE_MARGIN + halfZ);
    return { kind: 'box', x, z, halfX: (right - left) / 2, halfZ, height, angle: frameOf(base).yaw };
  });
  return boxes
    .filter(({ halfX, halfZ }) => halfX > 0.2 && halfZ > 0.2)
    .sort((a, b) => b.halfX * b.halfZ - a.halfX * a.halfZ)
    .slice(0, 1);
}

const coresOf = (footprint: Footprint, height: number): Box[] =>
  wingsOf(footprint).flatMap((wing) => coreOf(wing, height - CORE_MARGIN));

/** Declares what the house is sure to hide behind it. One sees through a passage. */
export function declareMass(b: MeshBuilder, plan: Plan): void {
  const { width, depth, height, footprint, passage } = plan.house;
  const front = Math.min(...plan.storeys.map(({ overhang }) => overhang));
  if (footprint) {
    if (!passage) b.declare({ masses: coresOf(front < 0 ? topOf(plan) : footprint, height) });
    return;
  }
  const [halfX, halfZ] = [width / 2 - CORE_MARGIN, (depth + front) / 2 - CORE_MARGIN];
  if (halfZ > 0)
    b.declare({ masses: [{ kind: 'box', x: 0, z: (front - depth) / 2, halfX, halfZ, height: height - CORE_MARGIN }] });
}

/** Seals each wall of a footprint from the ground to the eaves, and hangs its jetties. A passage stays open. */
export function declareWalls(b: MeshBuilder, { house, faces, level, door }: Plan, footprint: Footprint): void {
  const foot = Math.min(...levelsOf(footprint), level) - level;
  const lintel = door.y + door.height - door.rise;
  for (const wall of [footprint.outline, ...footprint.courts].flat()) {
    const bottom = house.passage && footprint.outline.indexOf(wall) % 2 === 0 ? lintel : foot;
    const tall = house.height - bottom;
    b.at(frameOf(wall), () => solidBox(b, [wall.width, tall, 2 * SKIN], [0, bottom + tall / 2, 0]));
  }
  for (const { storey, frame, width, onWay, corners } of faces) {
    const { overhang, height } = storey;
    if (!onWay || overhang <= 0) continue;
    // Behind a sharp corner there is less of the jetty than along its front.
    const [left, right] = corners.map(({ mitre }) => (mitre > 1 ? (overhang * (mitre - 1 / mitre)) / 2 : 0));
    b.at(frame, () =>
      solidBox(
        b,
        [width - left - right, height + JOISTS, overhang + SKIN],
        [(left - right) / 2, (height - JOISTS) / 2, (SKIN - overhang) / 2],
      ),
    );
  }
  const cores = coresOf(footprint, house.height);
  b.declare({ colliders: house.passage ? cores.map((core) => ({ ...core, bottom: lintel })) : cores });
}
