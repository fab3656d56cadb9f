import { clamp, fract, lerp, planar, smoothstep, TURN } from '../../core/math.ts';
import type { Body } from './body.ts';
import { BODY, type Limb } from './limbs.ts';

const SPRINT = 6.4;

/** Bends a leg so that its ankle is `ahead` of the hip and `below` it. */
function reach(leg: Limb, ahead: number, below: number): void {
  const { thigh, shin } = BODY;
  const span = Math.min(planar(ahead, below), thigh + shin - 1e-4);
  const opening = Math.acos((thigh * thigh + span * span - shin * shin) / (2 * thigh * span));
  leg.upper.rotation.x = -Math.atan2(ahead, below) - opening;
  leg.lower.rotation.x = Math.PI - Math.acos((thigh * thigh + shin * shin - span * span) / (2 * thigh * shin));
  leg.end.rotation.x = -leg.upper.rotation.x - leg.lower.rotation.x;
}

/** Walks a jointed body by the distance that it covers, so that a planted foot stays where it is. */
export class Gait {
  private readonly body: Body;
  private phase = 0;
  private time = 0;
  /** The leg that carries the weight at rest: -1 for the right, 1 for the left. */
  private readonly favoured: number;

  constructor(body: Body, time = 0) {
    this.body = body;
    this.time = time;
    this.favoured = fract(time) < 0.5 ? -1 : 1;
  }

  /** `speed` is in the figure's own metres, before any scale. */
  advance(dt: number, speed: number): void {
    const { hips, torso, legs, arms } = this.body;
    const moving = smoothstep(0, 0.5, speed);
    const ease = (1 - moving) * this.favoured;
    const running = clamp((speed - 1.6) / (SPRINT - 1.6));
    const cycle = 0.75 + 0.46 * speed;
    const planted = Math.min(0.6, 0.9 / cycle);
    const sweep = cycle * planted * moving;
    this.phase = fract(this.phase + (speed * dt) / cycle);
    this.time += dt;

    const lowest = Math.sqrt((BODY.thigh + BODY.shin) ** 2 - (sweep * 0.46) ** 2) + BODY.ankle - 0.012;
    const bounce = 0.5 + 0.5 * Math.cos((this.phase - planted / 2) * 2 * TURN);
    hips.position.y = lerp(lowest, BODY.hip, bounce * (1 - Math.sqrt(running)) * 0.85);
    torso.rotation.set(
      running * 0.25 + Math.sin(this.time * 1.6) * 0.012,
      Math.cos(this.phase * TURN) * 0.1 * moving + ease * (0.16 + Math.sin(this.time * 0.4) * 0.1),
      ease * 0.06,
    );
    for (let side = 0; side < 2; side++) {
      const own = fract(this.phase + side / 2);
      const swing = clamp((own - planted) / (1 - planted));
      const ahead = own < planted ? 0.5 - own / planted : smoothstep(0, 1, swing) - 0.5;
      const lift = Math.sin(swing * Math.PI) * lerp(0.08, 0.36, running) * moving;
      const outward = side ? 1 : -1;
      const slack = Math.max(0, -outward * ease);
      reach(legs[side], ahead * sweep + slack * 0.17, hips.position.y - BODY.ankle - lift);
      legs[side].upper.rotation.y = outward * slack * 0.35;
      legs[side].upper.rotation.z = outward * slack * 0.1;
      arms[side].upper.rotation.set(
        Math.cos(own * TURN) * lerp(0.3, 0.85, running) * moving,
        0,
        outward * 0.1 - ease * 0.05,
      );
      arms[side].lower.rotation.x = -0.3 - moving * 0.15 - Math.sqrt(running) * 1.2;
    }
  }
}
