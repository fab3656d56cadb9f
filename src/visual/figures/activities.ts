import { clamp, fract, lerp, smoothstep } from '../../core/math.ts';
import type { Body } from './body.ts';
import { BODY, type Limb } from './limbs.ts';

/** Moves an arm from where the gait left it, by `share`. Angles are forward from hanging. */
function raise(arm: Limb, shoulder: number, elbow: number, share: number): void {
  arm.upper.rotation.x = lerp(arm.upper.rotation.x, -shoulder, share);
  arm.lower.rotation.x = lerp(arm.lower.rotation.x, -elbow, share);
}

/** What someone does with their arms and head. `share` falls to 0 while they walk or make way. */
export const ACTIVITIES = {
  stroll({ arms, head }, time, share) {
    // One hand rests at the belt.
    raise(arms[1], -0.25, 1.35, lerp(0.6, 1, share));
    arms[1].upper.rotation.y = -0.9;
    arms[1].upper.rotation.z = 0.38;
    head.rotation.y = Math.sin(time * 0.45) * 0.4;
  },
  talk({ arms, head }, time, share) {
    const speaking = smoothstep(-0.3, 0.3, Math.sin(time * 0.55));
    // A listener's hands meet at the waist; a speaker's open.
    raise(arms[0], lerp(0.2, 0.35, speaking), 1.25 + (0.25 + Math.sin(time * 3.1) * 0.25) * speaking, share);
    raise(arms[1], 0.15, 1.15 + Math.sin(time * 2.3) * 0.2 * speaking, share);
    arms[0].upper.rotation.y = lerp(0.65, -0.35, speaking) * share;
    arms[1].upper.rotation.y = lerp(-0.65, -0.3, speaking) * share;
    head.rotation.z = (1 - speaking) * 0.1 * share;
    head.rotation.x = Math.sin(time * 2.6) * 0.05;
  },
  work({ arms, torso, head }, time, share) {
    for (let side = 0; side < 2; side++) raise(arms[side], 0.55 + Math.sin(time * 1.7 + side * 2) * 0.18, 0.85, share);
    torso.rotation.x += 0.26 * share;
    head.rotation.x = 0.25 * share;
  },
  /** Holds both palms out to a fire. */
  warm({ arms, torso, head }, time, share) {
    for (let side = 0; side < 2; side++) raise(arms[side], 0.85 + Math.sin(time * 0.9 + side) * 0.06, 0.75, share);
    torso.rotation.x += 0.2 * share;
    head.rotation.y = Math.sin(time * 0.35) * 0.4;
  },
  hammer({ arms, torso, head }, time, share) {
    const beat = fract(time * 0.8);
    const lifted = smoothstep(0.1, 0.8, beat) * smoothstep(1, 0.88, beat);
    raise(arms[0], lerp(0.5, 1.5, lifted), lerp(0.35, 1.5, lifted), share);
    raise(arms[1], 0.5, 0.75, share);
    torso.rotation.x += lerp(0.28, 0.12, lifted) * share;
    torso.rotation.y *= 1 - share;
    head.rotation.x = 0.3 * share;
  },
  /** Glides on one bent leg, while the other pushes out behind. It replaces the gait, and follows time: a blade slides. */
  skate({ hips, torso, head, legs, arms }, time, share) {
    const moving = 1 - share;
    const stroke = clamp(Math.sin(time * 2) * 1.6, -1, 1) * moving;
    hips.position.y = BODY.hip + 0.1 - 0.06 * moving;
    hips.rotation.z = stroke * 0.1;
    torso.rotation.set(0.5 * moving, stroke * 0.3, 0);
    head.rotation.x = -0.4 * moving;
    for (let side = 0; side < 2; side++) {
      const outward = side ? 1 : -1;
      const push = Math.max(stroke * outward, 0);
      const { upper, lower, end } = legs[side];
      upper.rotation.set(lerp(-0.5 * moving, 0.6, push), 0, outward * (0.04 + push * 0.35));
      lower.rotation.x = lerp(0.75 * moving, 0.3, push);
      end.rotation.x = -0.25 * moving * (1 - push);
      arms[side].upper.rotation.set(-stroke * outward * 0.5 - 0.1, 0, outward * (0.12 + 0.2 * moving + push * 0.25));
      arms[side].lower.rotation.x = -1 + push * 0.7;
    }
  },
  /** The right forearm stays level, walking or not, so that a staff is upright. */
  guard({ arms, head }, time) {
    raise(arms[0], 0.05, 1.52, 1);
    head.rotation.y = Math.sin(time * 0.3) * 0.6;
  },
} satisfies Record<string, (body: Body, time: number, share: number) => void>;
