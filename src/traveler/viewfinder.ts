import { Object3D, Vector3 } from 'three';
import { CLUTTER_CELL, type Clutter, FILLING } from '../core/clutter.ts';
import { type Collider, isFarFrom, Probe } from '../core/colliders.ts';
import { spread } from '../core/math.ts';

/** What is nearer than this looms in the picture. */
const LOOMING = 1.4;
/** Rays through the picture, as slopes from the lens's axis. */
const FAN = spread(7, -0.95, 0.95).flatMap((x) => spread(5, -0.6, 0.6).map((y) => ({ x, y })));
/** The traveler's head and shoulders, from the pivot. */
const BUST = [
  { x: 0, y: 0.1 },
  { x: -0.14, y: -0.2 },
  { x: 0.14, y: -0.2 },
];
/** A cell that he stands against does not hide him. */
const ELBOW_ROOM = 0.4;
const STRIDE = CLUTTER_CELL * 0.75;

/** Judges a picture without drawing it, by a few rays through the clutter and the passers-by. */
export class Viewfinder {
  clutter: Clutter | undefined;
  /** They move, so the list is read afresh for each picture. */
  people: readonly Collider[] = [];
  private readonly nearby: Collider[] = [];
  private readonly eye = new Vector3();
  private readonly forward = new Vector3();
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly ray = new Vector3();
  private readonly probe = new Probe();

  aim(eye: Vector3, forward: Vector3, reach: number): void {
    const { people, nearby } = this;
    this.eye.copy(eye);
    this.forward.copy(forward);
    this.right.crossVectors(forward, Object3D.DEFAULT_UP).normalize();
    this.up.crossVectors(this.right, forward);
    nearby.length = 0;
    for (let i = 0; i < people.length; i++) if (!isFarFrom(people[i], eye, reach)) nearby.push(people[i]);
  }

  /** The share of the picture that is taken up by what looms. The nearer it is, the more it counts. */
  blocked(): number {
    const { ray, right, up } = this;
    let blocked = 0;
    for (let i = 0; i < FAN.length; i++) {
      ray.copy(this.forward).addScaledVector(right, FAN[i].x).addScaledVector(up, FAN[i].y).setLength(LOOMING);
      blocked += Math.sqrt(this.cut(FILLING.thin));
    }
    return blocked / FAN.length;
  }

  /** The share of the traveler's bust that is hidden. */
  hidden(pivot: Vector3): number {
    const { ray } = this;
    let hidden = 0;
    for (let i = 0; i < BUST.length; i++) {
      ray.copy(pivot).addScaledVector(this.right, BUST[i].x).sub(this.eye);
      ray.y += BUST[i].y;
      ray.setLength(Math.max(ray.length() - ELBOW_ROOM, 0));
      if (this.cut(FILLING.broad) > 0) hidden++;
    }
    return hidden / BUST.length;
  }

  /** The share of `ray` that lies beyond the first thing that it meets from the eye. */
  private cut(filling: number): number {
    const { eye, ray, probe, nearby, clutter } = this;
    const steps = Math.ceil(ray.length() / STRIDE);
    for (let step = 0; step < steps; step++) {
      probe.x = eye.x + (ray.x * step) / steps;
      probe.y = eye.y + (ray.y * step) / steps;
      probe.z = eye.z + (ray.z * step) / steps;
      let met = clutter !== undefined && clutter.at(probe) >= filling;
      for (let i = 0; i < nearby.length && !met; i++) met = probe.measureVolume(nearby[i]).distance < 0;
      if (met) return 1 - step / steps;
    }
    return 0;
  }
}
