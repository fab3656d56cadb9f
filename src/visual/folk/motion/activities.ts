import { Vector3 } from 'three';
import { clamp, fract, lerp, QUARTER_TURN, smoothstep } from '../../../core/math.ts';
import type { Activity } from '../actor.ts';
import type { Choice } from '../dress.ts';
import { type Carriage, HAMMER_FACE, LONG_HANDLE } from '../tailor/belongings.ts';
import { LEFT, type Pose, RIGHT } from './pose.ts';

/** What an activity knows of whoever does it. */
export interface Doer {
  time: number;
  /** From 0 to 1. */
  speaking: number;
  holds: Choice<'holds'> | undefined;
  /** In the figure's frame. */
  work: Vector3;
  /** From the right wrist to the handle in its fist, as bound. */
  grip: Vector3;
}

/** Blows a second. The street's sound keeps its own time. */
const HAMMERING = 0.85;
const [wrist, offset] = [new Vector3(), new Vector3()];

/** Uneven, and between -1 and 1. */
export const drift = (time: number): number => Math.sin(time) * 0.6 + Math.sin(time * 1.73 + 1) * 0.4;

/** What hands do when they have nothing to do. */
export const HABITS = {
  hanging() {},
  akimbo(pose) {
    pose.reach(LEFT, 0.215, 0.01, -0.13, -0.5, 1);
  },
  clasped(pose) {
    pose.reach(LEFT, 0.085, -0.075, 0.035, 0, 0.55);
    pose.reach(RIGHT, 0.08, -0.06, 0.06, 0, 0.55);
  },
} satisfies Record<string, (pose: Pose) => void>;

/** How the right hand bears each kind of load, and the left if it must help. */
export const CARRYING: Record<Carriage, (pose: Pose) => void> = {
  hung: (pose) => pose.level(RIGHT, 0),
  leant: (pose) => pose.level(RIGHT, -0.1),
  upright(pose) {
    pose.reach(RIGHT, 0.22, 0.05, 0.08);
    pose.level(RIGHT, -QUARTER_TURN - 0.03);
  },
  raised(pose) {
    pose.reach(RIGHT, 0.15, 0.07, 0.06);
    pose.level(RIGHT, -QUARTER_TURN);
  },
  shouldered(pose) {
    pose.reach(RIGHT, 0.19, 0.24, 0.07, -0.3, 0);
    pose.bend(0.14, 0, -0.08);
  },
  hugged(pose) {
    for (let side = 0; side < 2; side++) pose.reach(side, 0.225, 0, 0.07, 0.3, 0.35);
    pose.bend(-0.05);
  },
};

/** Both hands on a long handle, whose end works the ground. */
function sweep(pose: Pose, { time }: Doer): void {
  const stroke = Math.sin(time * 2.1);
  const [height, slant] = [0.86 * pose.size, 0.62 + stroke * 0.06];
  const ahead = 0.3 + stroke * 0.12;
  const pitch =
    -QUARTER_TURN -
    Math.max(Math.acos(Math.min(height / (LONG_HANDLE * Math.min(pose.size * 1.08, 1)), 1)), slant - 0.1);
  pose.anchor(RIGHT, wrist.set(-0.07, height + 0.04, ahead));
  pose.anchor(LEFT, wrist.set(-0.01, height + 0.24, ahead - 0.1));
  pose.level(RIGHT, pitch);
  pose.level(LEFT, pitch);
  pose.hands[LEFT].elbow = pose.share;
  pose.bend(0.3 + stroke * 0.07, stroke * 0.24, 0.2);
}

export const POSTURES: Record<Activity, (pose: Pose, doer: Doer) => void> = {
  stroll() {},
  guard: (pose) => pose.bend(-0.03),
  talk(pose, { time, speaking, holds }) {
    const { share } = pose;
    const stress = Math.max(Math.sin(time * 4.3) * drift(time * 0.9), 0);
    // A listener nods now and then, with the head on one side.
    pose.bend(
      0.02 + stress * 0.07 * speaking,
      drift(time * 0.7) * lerp(0.06, 0.2, speaking),
      lerp(Math.max(drift(time * 0.8), 0) ** 3 * Math.sin(time * 7) * 0.13, stress * 0.09, speaking),
    );
    pose.cock += drift(time * 0.35) * 0.11 * share;
    pose.jaw = Math.max(Math.sin(time * 13) * 0.5 + drift(time * 5.1) * 0.6, 0) * speaking * share;
    pose.share = share * speaking;
    pose.reach(
      LEFT,
      0.2 + drift(time * 1.3) * 0.08,
      0.09 + drift(time * 1.9) * 0.06 - stress * 0.05,
      0.13,
      0.9 + drift(time) * 0.5,
    );
    pose.share *= holds ? 0 : smoothstep(-0.3, 0.3, drift(time * 0.45));
    pose.reach(RIGHT, 0.19 + drift(time * 1.1 + 2) * 0.07, 0.06 - stress * 0.05, 0.12, 1.1);
  },
  look(pose, { time }) {
    pose.bend(0.13 + drift(time * 0.5) * 0.06);
    pose.turn += drift(time * 0.8) * 0.3 * pose.share;
    pose.share *= smoothstep(0.3, 0.6, drift(time * 0.4));
    pose.reach(LEFT, 0.1, 0.1, 0.24, -1);
  },
  work(pose, doer) {
    const { time, holds } = doer;
    if (holds === 'shovel' || holds === 'broom') return sweep(pose, doer);
    for (let side = 0; side < (holds ? 1 : 2); side++)
      pose.reach(
        side,
        0.12 + drift(time * 1.1 + side * 4) * 0.07,
        0.04 + Math.max(drift(time * 1.6 + side * 2), 0) * 0.09,
        0.2 + drift(time * 0.9 + side) * 0.05,
        -1,
        0.4,
      );
    pose.bend(0.2, drift(time * 0.6) * 0.16, 0.25);
  },
  warm(pose, { time, holds }) {
    for (let side = 0; side < (holds ? 1 : 2); side++)
      pose.reach(side, 0.1 + Math.sin(time * 0.9) * 0.025, 0.12, 0.2 + Math.sin(time * 0.9 + side) * 0.02, -1.2);
    pose.bend(0.14);
  },
  drive(pose, { time }) {
    for (let side = 0; side < 2; side++)
      pose.reach(side, 0.13, 0.06 + drift(time * 0.8) * (side - 0.5) * 0.03, 0.2, -0.4, 0.3);
    pose.bend(0.08);
  },
  /** The face of the hammer comes down on the work, and the wrist goes where that needs it. */
  hammer(pose, { time, work, grip }) {
    const beat = fract(time * HAMMERING);
    const lifted = smoothstep(0.12, 0.78, beat) * (1 - clamp((beat - 0.86) / 0.14) ** 2);
    const pitch = -lifted * 1.55;
    offset.set(grip.x, grip.y + HAMMER_FACE.y, grip.z + HAMMER_FACE.z);
    wrist.copy(work).sub(offset);
    pose.anchor(RIGHT, wrist.lerp(offset.set(-0.27, 1.3, 0.47).multiplyScalar(pose.size), lifted));
    pose.level(RIGHT, pitch);
    HABITS.akimbo(pose);
    pose.bend(lerp(0.42, 0.24, lifted), lerp(0.12, -0.2, lifted), 0.2);
    pose.crouch += 0.04 * pose.share;
  },
  skate(pose, { time }) {
    const stroke = Math.sin(time * 2);
    for (let side = 0; side < 2; side++) {
      const swing = side ? -stroke : stroke;
      pose.reach(side, 0.3 - swing * 0.08, -0.12 + swing * 0.06, swing * 0.2 - 0.05, 0, 0.4);
    }
    pose.bend(0.42, stroke * 0.2, -0.3);
    pose.crouch += 0.07 * pose.share;
  },
};
