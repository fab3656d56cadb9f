import type { Box3 } from 'three';
import type { Collider } from '../../core/colliders.ts';
import type { Position } from '../../core/push-out.ts';
import { remember } from '../../core/remember.ts';
import type { Pose } from '../../layout/layout.ts';
import type { Surveyor } from '../check/survey.ts';
import type { PropEntry } from '../street-file.ts';

/** What has no collider and is lower than this is trodden on: a hen, a grating, a drift. */
const UNDERFOOT = 0.8;

/** What a prop takes up about its own origin. */
interface Shape {
  triangles: number;
  colliders: Collider[];
  /** For one with no collider: the ground that it covers. */
  cover: Collider[];
  /** A box round all that is drawn of it. */
  bulk: Collider[];
}

export const post = ({ x, z }: Position, radius: number, height = 2, bottom = 0): Collider => ({
  kind: 'circle',
  x,
  z,
  radius,
  height,
  bottom,
});

const bulkOf = ({ min, max }: Box3): Collider => ({
  kind: 'box',
  x: (min.x + max.x) / 2,
  z: (min.z + max.z) / 2,
  halfX: (max.x - min.x) / 2,
  halfZ: (max.z - min.z) / 2,
  height: max.y,
});

function coverOf(colliders: readonly Collider[], { max }: Box3): Collider[] {
  if (colliders.length > 0) return [];
  return max.y < UNDERFOOT ? [post({ x: 0, z: 0 }, Math.min(max.x, max.z), UNDERFOOT)] : [];
}

export function movedTo(collider: Collider, { x = 0, z = 0, yaw = 0 }: Partial<Pose>): Collider {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const place = { x: x + collider.x * cos + collider.z * sin, z: z - collider.x * sin + collider.z * cos };
  return { ...collider, ...place, ...(collider.kind === 'box' && { angle: (collider.angle ?? 0) + yaw }) };
}

/** A prop is tried in many places, and built only once. */
export class PropShapes {
  private readonly shapes = new Map<string, Shape>();
  private readonly surveyor: Surveyor;

  constructor(surveyor: Surveyor) {
    this.surveyor = surveyor;
  }

  trianglesOf(prop: PropEntry): number {
    return this.shapeOf(prop).triangles;
  }

  /** In the street's frame. */
  placed(prop: PropEntry, list: 'colliders' | 'cover' | 'bulk'): Collider[] {
    return this.shapeOf(prop)[list].map((collider) => movedTo(collider, prop));
  }

  private shapeOf(prop: PropEntry): Shape {
    const atOrigin = { ...prop, x: 0, z: 0, yaw: 0 };
    return remember(this.shapes, JSON.stringify(atOrigin), () => {
      const { triangles, colliders, box } = this.surveyor.prop(atOrigin);
      return { triangles, colliders, cover: coverOf(colliders, box), bulk: box.isEmpty() ? [] : [bulkOf(box)] };
    });
  }
}
