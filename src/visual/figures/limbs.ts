import type { Object3D } from 'three';
import type { Vec2 } from '../../core/math.ts';
import { beam } from '../geometry/boxes.ts';
import { lathe, rod, tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';
import type { Outfit } from './outfit.ts';

/** A figure is 1.78 m tall before it is scaled. It stands on the origin and faces +z. */
export const BODY = {
  height: 1.78,
  hip: 0.94,
  thigh: 0.44,
  shin: 0.43,
  ankle: 0.08,
  hipWidth: 0.085,
  shoulder: 0.5,
  upperArm: 0.28,
};

export interface Limb {
  upper: Object3D;
  lower: Object3D;
  end: Object3D;
}

function drawLimb(b: MeshBuilder, color: Tint, profile: readonly Vec2[]): void {
  lathe(b.paint('worsted', color), profile, 6);
}

const LEGS = {
  hose: {
    thigh: [
      [0.048, -BODY.thigh - 0.03],
      [0.07, -0.28],
      [0.088, -0.05],
      [0.06, 0.06],
    ],
    shin: [
      [0.036, -BODY.shin],
      [0.06, -0.14],
      [0.053, 0],
      [0.02, 0.045],
    ],
  },
  trousers: {
    thigh: [
      [0.066, -BODY.thigh - 0.03],
      [0.078, -0.28],
      [0.09, -0.05],
      [0.06, 0.06],
    ],
    shin: [
      [0.06, -BODY.shin - 0.015],
      [0.066, -0.14],
      [0.068, 0],
      [0.03, 0.05],
    ],
  },
} satisfies Record<string, Record<string, Vec2[]>>;

function drawShoe(b: MeshBuilder): void {
  b.at({ scale: [0.92, 1, 1] }, () =>
    tube(
      b,
      [
        [0, 0.06, -0.005],
        [0, -0.035, -0.025],
        [0, -0.042, 0.07],
        [0, -0.052, 0.15],
        [0, -0.064, 0.185],
      ],
      [0.044, 0.05, 0.044, 0.034, 0.006],
      5,
    ),
  );
}

export function drawLeg(hips: MeshBuilder, side: number, { legs, shoes, trousers, skates }: Outfit): Limb {
  const limb: Partial<Limb> = {};
  const cut = LEGS[trousers ? 'trousers' : 'hose'];
  limb.upper = hips.part({ x: side * BODY.hipWidth }, (thigh) => {
    drawLimb(thigh, legs, cut.thigh);
    limb.lower = thigh.part({ y: -BODY.thigh }, (shin) => {
      drawLimb(shin, legs, cut.shin);
      limb.end = shin.part({ y: -BODY.shin }, (foot) => {
        drawShoe(foot.paint('leather', skates ? 'white' : shoes));
        if (skates) beam(foot.paint('polished'), [0, -0.115, -0.1], [0, -0.115, 0.22], 0.012, 0.06);
      });
    });
  });
  return limb as Limb;
}

/** A half-closed hand, with its palm toward the body. */
function drawHand(b: MeshBuilder, side: number): void {
  b.at({ scale: [0.5, 1, 1] }, () =>
    tube(
      b,
      [
        [0, 0.06, 0],
        [0, -0.015, 0],
        [-side * 0.03, -0.07, 0],
        [-side * 0.08, -0.095, 0],
      ],
      [0.03, 0.046, 0.04, 0.012],
      4,
    ),
  );
  rod(b, [0, 0.02, 0.02], [-side * 0.022, -0.045, 0.052], [0.016, 0.008], 3);
}

export function drawArm(torso: MeshBuilder, side: number, { top, skin, cuffs, slender, hand }: Outfit): Limb {
  const limb: Partial<Limb> = {};
  limb.upper = torso.part({ x: side * (slender ? 0.165 : 0.188), y: BODY.shoulder - 0.06 }, (arm) => {
    drawLimb(arm, top, [
      [0.046, -BODY.upperArm - 0.025],
      [0.056, -0.14],
      [slender ? 0.066 : 0.062, -0.01],
      [0.036, 0.042],
      [0, 0.05],
    ]);
    limb.lower = arm.part({ y: -BODY.upperArm }, (forearm) => {
      drawLimb(forearm, top, [
        [0.04, -0.215],
        [0.052, -0.03],
        [0.022, 0.04],
      ]);
      drawLimb(forearm, cuffs ?? top, [
        [0.034, -0.24],
        [0.04, -0.21],
      ]);
      limb.end = forearm.part({ y: -0.29 }, (palm) => {
        drawHand(palm.paint('matte', skin), side);
        if (side < 0) hand?.(palm);
      });
    });
  });
  return limb as Limb;
}
