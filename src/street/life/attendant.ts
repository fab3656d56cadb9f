import { Matrix4, type Object3D, Vector3 } from 'three';
import { type Point, planar } from '../../core/math.ts';
import type { Actor } from '../../visual/folk/actor.ts';
import type { Mark } from '../../visual/folk/role.ts';

/** Carried figures notice the visitor from this far. */
const NOTICED = 3.4;

const place = new Vector3();

/** A figure that goes with a prop: a guest on a chair, a driver, a horse in its traces. */
export class Attendant {
  readonly actor: Actor;
  /** From its mark's frame to the street's, if the prop carries it. */
  readonly mount: Matrix4 | undefined;
  private readonly mark: Mark;
  private readonly matrix = new Matrix4();
  private readonly root: Object3D;
  private readonly centre: number;
  private time: number;

  /** `root` is the street's group, whose origin is `centre` along z. */
  constructor(mark: Mark, root: Object3D, centre: number, time: number) {
    [this.mark, this.root, this.centre, this.time] = [mark, root, centre, time];
    this.mount = mark.role.bond === 'walking' ? undefined : this.matrix;
    this.actor = mark.actor();
    this.follow(0);
  }

  /** Where it is, in the street. */
  locate(out: Vector3): Vector3 {
    return out.setFromMatrixPosition(this.matrix);
  }

  follow(dt: number, visitor?: Point): void {
    const { actor, matrix, mark } = this;
    matrix.identity();
    // Not by `matrixWorld`, which is brought up to date only when a frame is drawn.
    for (let each: Object3D | null = mark; each && each !== this.root; each = each.parent) {
      each.updateMatrix();
      matrix.premultiply(each.matrix);
    }
    matrix.elements[14] += this.centre;
    const { x, z } = this.locate(place);
    this.time += dt;
    const sway = Math.sin(this.time * 0.6);
    actor.speaking = actor.activity === 'talk' && sway > 0.1;
    actor.gaze = visitor && planar(visitor.x - x, visitor.z - z) < NOTICED && sway < 0.5 ? visitor : undefined;
    if ('species' in mark.role.looks && mark.role.bond === 'free' && !actor.seat)
      actor.activity = Math.sin(this.time * 1.3) > 0.4 ? 'work' : 'stroll';
    if (this.mount) return;
    actor.velocity.x = dt && (x - actor.x) / dt;
    actor.velocity.z = dt && (z - actor.z) / dt;
    actor.speed = planar(actor.velocity.x, actor.velocity.z);
    actor.heading = Math.atan2(matrix.elements[8], matrix.elements[10]);
    actor.x = x;
    actor.z = z;
  }
}
