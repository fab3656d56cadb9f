import { Box3, Vector3 } from 'three';
import type { Collider } from '../../../core/colliders.ts';
import type { Viewpoint } from './viewpoint.ts';

/** The turn about the eye is cut into so many columns. They need not be of one angle, which spares every arctangent. */
const COLUMNS = 1024;
const QUARTER = COLUMNS / 4;
/** An eye this close to a mass may be within the house's walls, which hide nothing from there. */
const TOO_CLOSE = 0.6;

/** Grows with the angle of a direction in the plan, from 0 to `COLUMNS`. */
function columnOf(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return (x < 0 ? 2 - share : z < 0 ? 4 + share : share) * QUARTER;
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
  sin: number;
  cos: number;
  bounds: Box3;
}

function massOf(collider: Collider): Mass[] {
  // One sees under what hangs.
  if (collider.kind !== 'box' || collider.bottom !== undefined) return [];
  const { x, z, halfX, halfZ, height, angle = 0 } = collider;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const reach = new Vector3(
    Math.abs(cos * halfX) + Math.abs(sin * halfZ),
    0,
    Math.abs(sin * halfX) + Math.abs(cos * halfZ),
  );
  const bounds = new Box3(new Vector3(x, 0, z), new Vector3(x, height, z)).expandByVector(reach);
  return [{ x, z, halfX, halfZ, sin, cos, bounds }];
}

/** What the houses hide, worked out in the plan: for each direction, how steeply one must look to see over them. */
export class Horizon {
  private readonly masses: Mass[];
  private readonly slopes = new Float32Array(COLUMNS);
  /** How far off the house that sets each slope ends. */
  private readonly depths = new Float32Array(COLUMNS);
  private readonly eye = new Vector3();
  /** The columns that `measure` found a box to span, which may run on past `COLUMNS`. */
  private first = 0;
  private last = 0;

  constructor(masses: readonly Collider[]) {
    this.masses = masses.flatMap(massOf);
  }

  clear(): void {
    this.slopes.fill(-Infinity);
  }

  draw({ eye, frustum, perspective }: Viewpoint): void {
    this.clear();
    this.eye.copy(eye);
    if (!perspective || eye.y < 0) return;
    for (let i = 0; i < this.masses.length; i++) {
      const mass = this.masses[i];
      if (
        frustum.intersectsBox(mass.bounds) &&
        mass.bounds.distanceToPoint(eye) > TOO_CLOSE &&
        this.measure(mass.bounds)
      )
        this.raise(mass);
    }
  }

  hides(bounds: Box3): boolean {
    if (!this.measure(bounds)) return false;
    const { eye, slopes, depths } = this;
    const { min, max } = bounds;
    const nearX = Math.max(min.x - eye.x, eye.x - max.x, 0);
    const nearZ = Math.max(min.z - eye.z, eye.z - max.z, 0);
    const near = Math.sqrt(nearX * nearX + nearZ * nearZ);
    const slope = (max.y - eye.y) / (max.y > eye.y ? near : near + max.x - min.x + max.z - min.z);
    for (let at = this.first; at <= this.last; at++)
      if (slope >= slopes[at % COLUMNS] || near < depths[at % COLUMNS]) return false;
    return true;
  }

  /** Finds the columns between the two corners that a box shows at its sides. False if the eye is over or in it. */
  private measure({ min, max }: Box3): boolean {
    const minX = min.x - this.eye.x;
    const maxX = max.x - this.eye.x;
    const minZ = min.z - this.eye.z;
    const maxZ = max.z - this.eye.z;
    if (minX <= 0 && maxX >= 0 && minZ <= 0 && maxZ >= 0) return false;
    const from = columnOf(
      minZ > 0 ? maxX : maxZ < 0 ? minX : minX > 0 ? minX : maxX,
      minX > 0 ? minZ : maxX < 0 ? maxZ : minZ > 0 ? minZ : maxZ,
    );
    const to = columnOf(
      minZ > 0 ? minX : maxZ < 0 ? maxX : minX > 0 ? minX : maxX,
      minX > 0 ? maxZ : maxX < 0 ? minZ : minZ > 0 ? minZ : maxZ,
    );
    this.first = from | 0;
    this.last = (to < from ? to + COLUMNS : to) | 0;
    return true;
  }

  /** A mass covers a column if the rays along both its edges cross it. */
  private raise({ x, z, halfX, halfZ, sin, cos, bounds }: Mass): void {
    const { eye, slopes, depths } = this;
    const rise = bounds.max.y - eye.y;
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
