import { extentOf } from '../../../core/collider-index.ts';
import { type Bounds, type Collider, collide, withAllKeys } from '../../../core/colliders.ts';
import type { Vec2 } from '../../../core/math.ts';
import { Buckets } from '../../../layout/buckets.ts';
import type { Pose } from '../../../layout/layout.ts';
import { between, gap, heading, type Segment, yawOf } from '../../../layout/polygon.ts';
import type { OpenGround } from '../../../layout/town/open-ground.ts';
import { movedTo } from '../prop-shapes.ts';
import type { Scene } from '../recipe.ts';
import { groundOf } from './land.ts';
import { type Stencil, sceneAt } from './stencils.ts';

/** Between a scene and other things, and between it and the line of a wall, which has a plinth. */
export const APART = { scenes: 0.3, walls: 0.16 };
/** The ground under one thing may rise by this much: less than a kerb or a step. */
const UNEVEN = 0.1;
/** Each collider is filed this far about itself, so that one look-up serves for anything smaller. */
const FILED_WITHIN = 1.5;
/** A place is written to the centimetre. */
const ROUNDING = 0.015;
const SKY = 100;

/** A box about a line on the ground. */
export function bandOver([from, to]: Segment, halfX: number, height = SKY, bottom = 0): Collider {
  const [x, z] = between(from, to, 0.5);
  return { kind: 'box', x, z, halfX, halfZ: gap(from, to) / 2, angle: yawOf(heading(from, to)), height, bottom };
}

/** Colliders by their place. Unlike a `ColliderIndex`, it costs no more for being added to between questions. */
export class Layer {
  private readonly around = new Buckets<Bounds & { collider: Collider }>();

  add(colliders: readonly Collider[]): void {
    for (const collider of colliders) {
      const [{ x, z }, [halfX, halfZ]] = [collider, extentOf(collider)];
      const [minX, maxX, minZ, maxZ] = [x - halfX, x + halfX, z - halfZ, z + halfZ];
      this.around.add(
        { minX, maxX, minZ, maxZ, collider: withAllKeys(collider) },
        { minX: minX - FILED_WITHIN, maxX: maxX + FILED_WITHIN, minZ: minZ - FILED_WITHIN, maxZ: maxZ + FILED_WITHIN },
      );
    }
  }

  meets(collider: Collider, margin = 0): boolean {
    const [{ x, z }, [halfX, halfZ]] = [collider, extentOf(collider)];
    const [minX, maxX, minZ, maxZ] = [x - halfX - margin, x + halfX + margin, z - halfZ - margin, z + halfZ + margin];
    const isSmall = Math.max(halfX, halfZ) + margin <= FILED_WITHIN;
    for (const other of isSmall ? this.around.at(x, z) : this.around.within({ minX, maxX, minZ, maxZ }))
      if (other.minX < maxX && other.maxX > minX && other.minZ < maxZ && other.maxZ > minZ)
        if (collide(collider, other.collider, margin)) return true;
    return false;
  }
}

/** A town's open ground as it is being furnished. Heights are over the ground, wherever that lies. */
export class TownFloor {
  readonly scenes: Scene[] = [];
  readonly walls = new Layer();
  /** The air that jetties, awnings and signs take before the fronts. */
  readonly overhangs = new Layer();
  readonly solids = new Layer();
  /** What must stay free: the middle of each way, steps, and the ground before doors and shops. */
  readonly clear = new Layer();
  private readonly open: OpenGround;

  constructor(open: OpenGround) {
    this.open = open;
  }

  /** Adds a scene if it touches nothing, and all of it stands on even, open ground. */
  tryScene(stencil: Stencil, frame: Pose): boolean {
    const { scene, parts, crowns } = stencil;
    const placed: Collider[] = [];
    for (const { collider, blocks } of parts) {
      const here = movedTo(collider, frame);
      if (blocks && this.clear.meets(here, ROUNDING)) return false;
      if (this.solids.meets(here, scene.attached ? 0 : APART.scenes)) return false;
      if (!scene.attached && (this.walls.meets(here, APART.walls) || this.overhangs.meets(here))) return false;
      placed.push(here);
    }
    if (!scene.attached && crowns.some((crown) => this.walls.meets(movedTo(crown, frame)))) return false;
    if (parts.some(({ stands }, i) => stands && !this.isEven(placed[i]))) return false;
    this.solids.add(placed);
    this.scenes.push(sceneAt(scene, frame));
    return true;
  }

  private isEven(collider: Collider): boolean {
    const { open } = this;
    if (!open.patchAt(collider.x, collider.z)) return false;
    const corners: readonly Vec2[] = groundOf(collider, 4);
    const heights = corners.map((corner) => open.heightAt(...corner) ?? 0);
    return Math.max(...heights) - Math.min(...heights) < UNEVEN;
  }
}
