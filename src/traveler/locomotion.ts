import { type AnimationAction, type AnimationClip, AnimationMixer, type Object3D, Vector3 } from 'three';
import { clamp, fract, lerp } from '../core/math.ts';
import type { Clips } from './humanoid.ts';
import { SPRINT_SPEED, WALK_SPEED } from './walker.ts';

const FADE_SECONDS = 0.24;
const STANDING_BELOW = 0.2;
const SAMPLES = 80;
/** An ankle within this of its lowest is bearing weight. */
const PLANTED_WITHIN = 0.03;

interface Cycle {
  action: AnimationAction;
  /** Metres covered in one loop of the clip. */
  stride: number;
  /** The phase at which the left foot is under the body. */
  midStance: number;
  /** The speed at which it plays at its own pace. */
  speed: number;
}

/** A clip that travels would carry the figure away from its group: takes the drift out of every position track. */
function inPlace(clip: AnimationClip): AnimationClip {
  const copy = clip.clone();
  for (const { name, times, values } of copy.tracks) {
    if (!name.endsWith('.position') || values.length !== times.length * 3 || times.length < 2) continue;
    const drift = [0, 1, 2].map((axis) => values[values.length - 3 + axis] - values[axis]);
    for (let i = 0; i < values.length; i++)
      values[i] -= (drift[i % 3] * (times[Math.floor(i / 3)] - times[0])) / (times[times.length - 1] - times[0]);
  }
  return copy;
}

/** Watches an ankle through a clip: while it bears weight, it moves back by exactly what the body should advance. */
function measure(mixer: AnimationMixer, clip: AnimationClip, ankle: Object3D | undefined, usualSpeed: number): Cycle {
  const action = mixer.clipAction(inPlace(clip)).play();
  const track = Array.from({ length: ankle ? SAMPLES : 0 }, (_, i) => {
    action.time = (i / SAMPLES) * clip.duration;
    mixer.update(0);
    return ankle?.getWorldPosition(new Vector3()) as Vector3;
  });
  action.stop();
  const backward = track
    .map(({ y, z }, i) => ({ y, z, phase: i / SAMPLES, stride: (z - track[(i + 1) % SAMPLES].z) * SAMPLES }))
    .filter(({ stride }) => stride > 0.2);
  const lowest = Math.min(...backward.map(({ y }) => y));
  const planted = backward.filter(({ y }) => y < lowest + PLANTED_WITHIN);
  const stride =
    planted.map((sample) => sample.stride).sort((a, b) => a - b)[planted.length >> 1] ?? usualSpeed * clip.duration;
  const midStance = backward.toSorted((a, b) => Math.abs(a.z) - Math.abs(b.z))[0]?.phase ?? 0;
  return { action, stride, midStance, speed: stride / clip.duration };
}

/** Blends idle, walk and sprint by speed, and turns the legs by the distance covered, so that no foot slides. */
export class Locomotion {
  private readonly mixer: AnimationMixer;
  private readonly idle: AnimationAction | undefined;
  private readonly cycles: Cycle[];
  private phase = 0;
  private moving = 0;
  private sprinting = 0;

  /** The model must already have its final size, and face +z. */
  constructor(model: Object3D, { idle, walk, sprint }: Clips, leftAnkle?: Object3D) {
    this.mixer = new AnimationMixer(model);
    const gaits = [
      [walk, WALK_SPEED],
      [sprint, SPRINT_SPEED],
    ] as const;
    this.cycles = gaits.flatMap(([clip, speed]) => (clip ? [measure(this.mixer, clip, leftAnkle, speed)] : []));
    for (const { action } of this.cycles) action.play().timeScale = 0;
    this.idle = idle && this.mixer.clipAction(idle).play();
    this.advance(0, 0);
  }

  advance(dt: number, speed: number): void {
    const { cycles } = this;
    if (cycles.length > 0) {
      const slow = cycles[0];
      const fast = cycles[cycles.length - 1];
      const most = dt / FADE_SECONDS;
      const wanted = fast.speed > slow.speed ? clamp((speed - slow.speed) / (fast.speed - slow.speed)) : 0;
      this.moving += clamp(Number(speed > STANDING_BELOW) - this.moving, -most, most);
      this.sprinting += clamp(wanted - this.sprinting, -most, most);
      this.phase = fract(this.phase + (speed * dt) / lerp(slow.stride, fast.stride, this.sprinting));
      // With no idle clip he stands in mid-step, which is better than a rest pose with its arms out.
      const share = this.idle ? this.moving : 1;
      fast.action.weight = share * this.sprinting;
      slow.action.weight = share * (1 - this.sprinting);
      slow.action.time = fract(this.phase + slow.midStance) * slow.action.getClip().duration;
      fast.action.time = fract(this.phase + fast.midStance) * fast.action.getClip().duration;
    }
    if (this.idle) this.idle.weight = 1 - this.moving;
    this.mixer.update(dt);
  }
}
