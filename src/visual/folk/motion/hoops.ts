import { type Matrix4, Vector3 } from 'three';
import type { Point } from '../../../core/math.ts';
import { lerp, QUARTER_TURN } from '../../../core/math.ts';
import { HOOPS } from '../body/bones.ts';
import type { Fitting } from '../tailor/fitting.ts';
import { type Limb, orient, pin } from './joints.ts';

/** For each hoop: how far along the leg it lies, from the hip at 0 by the knee at 1, and how much of a swing it takes. */
const ALONG = [2, 1.5, 1, 0.5];
const SWING = [1, 0.75, 0.45, 0.18];
/** The level of the leg's form that is widest near each. */
const WIDEST = [7, 5.5, 3.6, 1.2];
/** On a seat, the hoop at the thighs stands on edge and that at the knees turns the corner. */
const SEATED_PITCH = [0, 0, -0.52, -1];
const SEATED_SLACK = [1, 1, 1.25, 1.2];
/** A leg that bends needs this much more room. */
const BENDING = 0.022;
const SPRING = { stiffness: 42, damping: 5, lag: 0.035 };

const [point, centre, stretch] = [new Vector3(), new Vector3(), new Vector3()];

/** Moves the hoops that carry a skirt. Each hangs from the hips, swings, and is pushed out by any leg that reaches it. */
export class Hoops {
  private readonly bound: { centre: Vector3; halfWidth: number; halfDepth: number; leg: number }[];
  private readonly swing = { x: 0, z: 0, speedX: 0, speedZ: 0 };

  constructor(fit: Fitting) {
    const { legwear, folds } = fit.outfit.cut;
    this.bound = fit.hoops.map((y, i) => {
      const [front, side, back] = [0, 1, 2].map((quarter) => fit.skirt(y, quarter * QUARTER_TURN, 0, 0));
      const girth = Math.max(fit.body.leg.radius(WIDEST[i], 0), fit.body.leg.radius(WIDEST[i], QUARTER_TURN));
      return {
        centre: new Vector3(0, y, (front[2] + back[2]) / 2),
        halfWidth: side[0],
        halfDepth: (front[2] - back[2]) / 2,
        leg: (legwear === 'hose' ? girth : Math.max(girth, 0.075) + 0.012) + 0.022 + folds[1] * 0.4,
      };
    });
  }

  /** Cloth trails behind a velocity, given in the figure's frame, and swings past when that changes. */
  advance(dt: number, x: number, z: number): void {
    const { swing } = this;
    const step = Math.min(dt, 0.05);
    swing.speedX += ((-x * SPRING.lag - swing.x) * SPRING.stiffness - swing.speedX * SPRING.damping) * step;
    swing.speedZ += ((-z * SPRING.lag - swing.z) * SPRING.stiffness - swing.speedZ * SPRING.damping) * step;
    swing.x += swing.speedX * step;
    swing.z += swing.speedZ * step;
  }

  /** `shift` is how far the hips are from where they are bound. */
  pose(
    bones: readonly Matrix4[],
    legs: readonly Limb[],
    shift: Point,
    twist: number,
    seated: number,
    moving: number,
  ): void {
    let pushed = -Infinity;
    for (let i = HOOPS - 1; i >= 0; i--) {
      const { centre: bound, halfWidth, halfDepth, leg: still } = this.bound[i];
      const leg = still + Math.max(seated, moving) * BENDING;
      // On a seat, nothing is left of the fullness that lay behind.
      const deep = lerp(halfDepth, Math.min(halfDepth, leg + (i < 2 ? 0.07 : 0.01)), seated);
      const wide = lerp(halfWidth, Math.min(halfWidth, 0.3), seated);
      const a = this.along(legs[0], i, centre);
      const b = this.along(legs[1], i, point);
      const x = shift.x + this.swing.x * SWING[i];
      const z = lerp(bound.z + shift.z + this.swing.z * SWING[i], (a.z + b.z) / 2, seated);
      const y = lerp(bound.y + shift.y * (1 - SWING[i] * 0.8), (a.y + b.y) / 2, seated);
      const left = Math.max(x + wide, a.x + still * 1.25 + seated * 0.025);
      const right = Math.min(x - wide, b.x - still * 1.25 - seated * 0.025);
      // A leg is off the middle, where an ellipse has less depth.
      const slack = lerp(1 + (0.12 + 0.012 / (wide * wide)) * lerp(0.6, 1, moving), SEATED_SLACK[i], seated);
      const heel = i === 1 ? lerp(Math.min(legs[0].end.z, legs[1].end.z) + 0.05, z, seated) : z;
      const front = Math.max(z + deep, z + (Math.max(a.z, b.z) + leg - z) * slack, pushed - seated);
      const back = Math.min(z - deep, z + (Math.min(a.z, b.z, heel) - leg - z) * slack - (i === 2 ? seated * 0.05 : 0));
      // What a knee has pushed out hangs straight down from it.
      pushed = front - 0.02;
      orient(bones[i], SEATED_PITCH[i] * QUARTER_TURN * seated, twist * SWING[i], 0);
      bones[i].scale(stretch.set((left - right) / 2 / halfWidth, 1, (front - back) / 2 / halfDepth));
      pin(bones[i], bound, centre.set((left + right) / 2, y, (front + back) / 2));
    }
  }

  private along({ root, middle, end }: Limb, hoop: number, out: Vector3): Vector3 {
    return ALONG[hoop] > 1 ? out.lerpVectors(middle, end, ALONG[hoop] - 1) : out.lerpVectors(root, middle, ALONG[hoop]);
  }
}
