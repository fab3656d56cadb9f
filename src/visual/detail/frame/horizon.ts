import { Box3, Vector3 } from 'three';
import type { Collider } from '../../../core/colliders.ts';
import { Boxes } from './boxes.ts';
import type { Viewpoint } from './viewpoint.ts';

/** The turn about the eye is cut into so many columns. They need not be of one angle, which spares every arctangent. */
const COLUMNS = 1024;
const QUARTER = COLUMNS / 4;
/** From this close to a mass, the eye or a corner of its near plane may be within the walls, which then hide nothing. */
const TOO_CLOSE = { metres: 0.6, nearPlanes: 2.5 };

/** The column of a direction in the plan. */
function columnOf(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return ((x < 0 ? 2 - share : z < 0 ? 4 + share : share) * QUARTER) | 0;
}

/** The unit direction in which each column starts, as x then z. */
const EDGES = new Float64Array(2 * COLUMNS).map((_, i) => {
  const turn = (i >> 1) / QUARTER;
  const [x, z] = [turn < 2 ? 1 - turn : turn - 3, turn < 1 ? turn : turn < 3 ? 2 - turn : turn - 4];
  return (i & 1 ? z : x) / Math.hypot(x, z);
});

interface Mass {
  x: number;
  z: number;
  halfX: number;
  halfZ: number;
  level: number;
  height: number;
  sin: number;
  cos: number;
}

function massOf(collider: Collider): Mass[] {
  // One sees under what hangs.
  if (collider.kind !== 'box' || collider.bottom !== undefined) return [];
  const { x, z, halfX, halfZ, height, level = 0, angle = 0 } = collider;
  return [{ x, z, halfX, halfZ, level, height, sin: Math.sin(angle), cos: Math.cos(angle) }];
}

function boundsOf({ x, z, halfX, halfZ, level, height, sin, cos }: Mass): Box3 {
  const reach = new Vector3(
    Math.abs(cos * halfX) + Math.abs(sin * halfZ),
    0,
    Math.abs(sin * halfX) + Math.abs(cos * halfZ),
  );
  return new Box3(new Vector3(x, level, z), new Vector3(x, height, z)).expandByVector(reach);
}

/** What the houses hide, worked out in the plan: for each direction, how steeply one must look to see over them. */
export class Horizon {
  private readonly masses: Mass[];
  private readonly bounds: Boxes;
  private readonly lowest: number;
  /** From under the ground, or with no perspective, nothing is known to be hidden. */
  private blank = true;
  private readonly slopes = new Float32Array(COLUMNS);
  /** How far off the house that sets each slope ends. */
  private readonly depths = new Float32Array(COLUMNS);
  private readonly eye = new Vector3();
  /** The columns that `measure` found a box to span, which may run on past `COLUMNS`. */
  private first = 0;
  private last = 0;

  constructor(masses: readonly Collider[]) {
    this.masses = masses.flatMap(massOf);
    this.lowest = this.masses.reduce((least, { level }) => Math.min(least, level), 0);
    this.bounds = new Boxes(this.masses.map(boundsOf));
  }

  /** With no viewpoint, nothing is hidden. */
  draw(view?: Viewpoint): void {
    const { masses, bounds, eye } = this;
    this.blank = !view?.perspective || view.eye.y < this.lowest;
    if (!view || this.blank) return;
    this.slopes.fill(-Infinity);
    eye.copy(view.eye);
    const closest = TOO_CLOSE.metres + TOO_CLOSE.nearPlanes * view.near;
    for (let i = 0; i < masses.length; i++)
      if (view.contains(bounds, i) && bounds.distanceTo(i, eye) > closest && this.measure(bounds, i))
        this.raise(masses[i]);
  }

  hides(boxes: Boxes, i: number): boolean {
    if (this.blank || !this.measure(boxes, i)) return false;
    const { eye, slopes, depths } = this;
    const { values } = boxes;
    const nearX = Math.max(values[6 * i] - eye.x, eye.x - values[6 * i + 3], 0);
    const nearZ = Math.max(values[6 * i + 2] - eye.z, eye.z - values[6 * i + 5], 0);
    const near = Math.sqrt(nearX * nearX + nearZ * nearZ);
    const far = near + values[6 * i + 3] - values[6 * i] + values[6 * i + 5] - values[6 * i + 2];
    const rise = values[6 * i + 4] - eye.y;
    const slope = rise / (rise > 0 ? near : far);
    for (let at = this.first; at <= this.last; at++)
      if (slope >= slopes[at % COLUMNS] || near < depths[at % COLUMNS]) return false;
    return true;
  }

  /** Finds the columns between the two corners that a box shows at its sides. False if the eye is over or in it. */
  private measure({ values }: Boxes, i: number): boolean {
    const minX = values[6 * i] - this.eye.x;
    const maxX = values[6 * i + 3] - this.eye.x;
    const minZ = values[6 * i + 2] - this.eye.z;
    const maxZ = values[6 * i + 5] - this.eye.z;
    if (minX <= 0 && maxX >= 0 && minZ <= 0 && maxZ >= 0) return false;
    // Seen square on, a box shows both ends of its near side.
    const nearX = minX > 0 ? minX : maxX;
    const nearZ = minZ > 0 ? minZ : maxZ;
    const from = columnOf(minZ > 0 ? maxX : maxZ < 0 ? minX : nearX, minX > 0 ? minZ : maxX < 0 ? maxZ : nearZ);
    const to = columnOf(minZ > 0 ? minX : maxZ < 0 ? maxX : nearX, minX > 0 ? maxZ : maxX < 0 ? minZ : nearZ);
    this.first = from;
    this.last = to < from ? to + COLUMNS : to;
    return true;
  }

  /** A mass covers a column if the rays along both its edges cross it. */
  private raise({ x, z, halfX, halfZ, height, sin, cos }: Mass): void {
    const { eye, slopes, depths } = this;
    const rise = height - eye.y;
    const eyeX = (eye.x - x) * cos - (eye.z - z) * sin;
    const eyeZ = (eye.x - x) * sin + (eye.z - z) * cos;
    let slopeBefore = -Infinity;
    let exitBefore = 0;
    for (let edge = this.first; edge <= this.last + 1; edge++) {
      const at = 2 * (edge % COLUMNS);
      const alongX = EDGES[at] * cos - EDGES[at + 1] * sin;
      const alongZ = EDGES[at] * sin + EDGES[at + 1] * cos;
      const spanX = halfX / Math.abs(alongX);
      const spanZ = halfZ / Math.abs(alongZ);
      const entry = Math.max(-eyeX / alongX - spanX, -eyeZ / alongZ - spanZ);
      const exit = Math.min(-eyeX / alongX + spanX, -eyeZ / alongZ + spanZ);
      const slope = entry > 0 && entry < exit ? rise / entry : -Infinity;
      const column = (edge + COLUMNS - 1) % COLUMNS;
      if (Math.min(slope, slopeBefore) > slopes[column]) {
        slopes[column] = Math.min(slope, slopeBefore);
        depths[column] = Math.max(exit, exitBefore);
      }
      slopeBefore = slope;
      exitBefore = exit;
    }
  }
}
