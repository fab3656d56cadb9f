import type { Object3D } from 'three';
import { fract, SIDES } from '../core/math.ts';
import { Random } from '../core/random.ts';
import { finish } from '../core/steps.ts';
import { box } from '../visual/geometry/boxes.ts';
import { lump, rod } from '../visual/geometry/curved.ts';
import { MeshBuilder } from '../visual/geometry/mesh-builder.ts';
import { createVisualMaterials } from '../visual/materials/visual-materials.ts';
import { batchMovingParts } from '../visual/merge/moving-parts.ts';
import type { Figure } from './figure.ts';
import { WALK_SPEED } from './walker.ts';

const [HIP, SHOULDER, LEG, ARM] = [0.92, 1.45, 0.84, 0.62];
/** At a walk, in metres: two steps, and the ground that passes under a planted foot. */
const [STRIDE, STANCE] = [1.9, 0.85];

/** The least figure that will do, in Ivo's colours. It needs no file, so it can always be shown. */
export function createJointedFigure(): Figure {
  const mats = createVisualMaterials();
  const b = new MeshBuilder(mats, new Random('traveler'));
  const ankles: Object3D[] = [];
  lump(b.paint('matte', 'teal'), [0.2, 0.36, 0.13], [0, 1.19, 0], 10);
  box(b.paint('matte', 'charcoal'), [0.27, 0.36, 0.13], [0, 1.24, -0.16]);
  const head = b.part({ y: 1.55 }, (part) => {
    lump(part.paint('matte', 'skin'), [0.085, 0.11, 0.095], [0, 0.1, 0.01], 8);
    lump(part.paint('matte', 'hair'), [0.095, 0.095, 0.1], [0, 0.135, -0.01], 8);
  });
  const sides = SIDES.map((side) => ({
    side,
    arm: b.part({ x: side * 0.21, y: SHOULDER }, (part) =>
      rod(part.paint('matte', 'teal'), [0, 0, 0], [side * 0.04, -ARM, 0], [0.06, 0.035], 6),
    ),
    leg: b.part({ x: side * 0.09, y: HIP }, (part) => {
      rod(part.paint('matte', 'charcoal'), [0, 0.05, 0], [0, -LEG, 0], [0.095, 0.05], 6);
      ankles.push(
        part.part({ y: -LEG }, (foot) =>
          lump(foot.paint('matte', 'limewash'), [0.055, 0.05, 0.13], [0, LEG - HIP + 0.05, 0.05], 6),
        ),
      );
    }),
  }));
  const group = b.build();
  const parts = finish(batchMovingParts(group));
  let phase = 0;
  return {
    group,
    shading: mats.shading,
    ankles,
    head,
    update(dt, speedFactor) {
      const [effort, stride] = [Math.min(speedFactor, 1), STRIDE * Math.max(Math.sqrt(speedFactor), 0.2)];
      const [stance, planted] = [STANCE * effort, (STANCE * effort) / stride];
      phase += (dt * speedFactor * WALK_SPEED) / stride;
      for (const { side, arm, leg } of sides) {
        const turn = fract(phase + side / 4);
        const swung = Math.max(turn - planted, 0) / (1 - planted);
        const ahead = swung > 0 ? (-Math.cos(swung * Math.PI) * stance) / 2 : stance / 2 - turn * stride;
        const below = LEG - Math.sqrt(Math.sin(swung * Math.PI)) * 0.14 * effort;
        // With no knee, a leg stretches to reach its foot.
        leg.rotation.x = Math.atan2(-ahead, below);
        leg.scale.y = Math.hypot(ahead, below) / LEG;
        arm.rotation.x = -leg.rotation.x;
      }
    },
    dispose() {
      group.removeFromParent();
      parts.dispose();
      mats.dispose();
    },
  };
}
