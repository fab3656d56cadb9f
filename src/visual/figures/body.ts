import type { Object3D } from 'three';
import { SIDES, type Vec2 } from '../../core/math.ts';
import { lathe, lump, tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';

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

/** Draws a garment in the frame of the joint that wears it. */
export type Garment = (b: MeshBuilder) => void;

export interface Outfit {
  skin: Tint;
  hair: Tint;
  top: Tint;
  legs: Tint;
  shoes: Tint;
  hips?: Garment;
  torso?: Garment;
  head?: Garment;
  /** What the right hand holds. */
  hand?: Garment;
}

export interface Limb {
  upper: Object3D;
  lower: Object3D;
  end: Object3D;
}

export interface Body {
  hips: Object3D;
  torso: Object3D;
  head: Object3D;
  /** The right one first. */
  legs: Limb[];
  arms: Limb[];
}

/** A body is wider than it is deep. */
export const OVAL = { scale: [1, 1, 0.7] } as const;

function drawHead(b: MeshBuilder, { skin, hair, head }: Outfit): void {
  b.paint('matte', skin);
  const skull: Vec2[] = [
    [0.046, -0.03],
    [0.044, 0.05],
    [0.068, 0.085],
    [0.079, 0.16],
    [0.066, 0.235],
    [0, 0.262],
  ];
  b.at({ z: 0.012, scale: [1, 1, 1.18] }, () => lathe(b, skull, 8));
  tube(
    b,
    [
      [0, 0.175, 0.09],
      [0, 0.125, 0.106],
      [0, 0.117, 0.09],
    ],
    [0.006, 0.016, 0.008],
    3,
  );
  b.paint('matte', hair);
  for (const side of SIDES)
    tube(
      b,
      [
        [side * 0.016, 0.168, 0.098],
        [side * 0.048, 0.17, 0.086],
      ],
      0.008,
      3,
    );
  tube(
    b.paint('matte', 'oxblood'),
    [
      [-0.02, 0.096, 0.088],
      [0.02, 0.096, 0.088],
    ],
    0.005,
    3,
  );
  b.at({ y: 0.165, pitch: -0.6, scale: [1, 1, 1.15] }, () =>
    lathe(
      b.paint('matte', hair),
      [
        [0.078, -0.025],
        [0.088, 0.03],
        [0.06, 0.09],
        [0, 0.108],
      ],
      8,
    ),
  );
  head?.(b);
}

function drawLeg(hips: MeshBuilder, side: number, { legs, shoes }: Outfit): Limb {
  const limb: Partial<Limb> = {};
  limb.upper = hips.part({ x: side * BODY.hipWidth }, (thigh) => {
    lathe(
      thigh.paint('sacking', legs),
      [
        [0.045, -BODY.thigh - 0.03],
        [0.066, -0.3],
        [0.088, -0.05],
        [0.06, 0.06],
      ],
      6,
    );
    limb.lower = thigh.part({ y: -BODY.thigh }, (shin) => {
      lathe(
        shin.paint('sacking', legs),
        [
          [0.036, -BODY.shin],
          [0.058, -0.13],
          [0.052, 0],
          [0.02, 0.045],
        ],
        6,
      );
      limb.end = shin.part({ y: -BODY.shin }, (foot) => {
        tube(
          foot.paint('leather', shoes),
          [
            [0, 0.07, -0.005],
            [0, -0.03, -0.02],
            [0, -0.045, 0.08],
            [0, -0.066, 0.2],
          ],
          [0.046, 0.052, 0.042, 0.008],
          5,
        );
      });
    });
  });
  return limb as Limb;
}

function drawArm(torso: MeshBuilder, side: number, { top, skin, hand }: Outfit): Limb {
  const limb: Partial<Limb> = {};
  limb.upper = torso.part({ x: side * 0.185, y: BODY.shoulder - 0.045 }, (arm) => {
    lathe(
      arm.paint('sacking', top),
      [
        [0.04, -BODY.upperArm - 0.025],
        [0.056, -0.1],
        [0.056, 0],
        [0, 0.05],
      ],
      6,
    );
    limb.lower = arm.part({ y: -BODY.upperArm }, (forearm) => {
      lathe(
        forearm.paint('sacking', top),
        [
          [0.035, -0.24],
          [0.047, -0.03],
          [0.02, 0.035],
        ],
        6,
      );
      limb.end = forearm.part({ y: -0.29 }, (palm) => {
        lump(palm.paint('matte', skin), [0.026, 0.075, 0.04], [0, 0, 0], 5);
        if (side < 0) hand?.(palm);
      });
    });
  });
  return limb as Limb;
}

/** Draws a jointed, dressed figure, and returns its joints. */
export function drawBody(b: MeshBuilder, outfit: Outfit): Body {
  const body: Partial<Body> = {};
  body.hips = b.part({}, (hips) => {
    hips.at(OVAL, () =>
      lathe(
        hips.paint('sacking', outfit.legs),
        [
          [0.1, -0.1],
          [0.172, -0.02],
          [0.15, 0.1],
        ],
        8,
      ),
    );
    outfit.hips?.(hips);
    body.legs = SIDES.map((side) => drawLeg(hips, side, outfit));
    body.torso = hips.part({}, (torso) => {
      const trunk: Vec2[] = [
        [0.176, 0.02],
        [0.152, 0.15],
        [0.185, 0.36],
        [0.185, 0.46],
        [0.055, 0.55],
      ];
      torso.at(OVAL, () => lathe(torso.paint('sacking', outfit.top), trunk, 8));
      outfit.torso?.(torso);
      body.arms = SIDES.map((side) => drawArm(torso, side, outfit));
      body.head = torso.part({ y: 0.528 }, (head) => drawHead(head, outfit));
    });
  });
  body.hips.position.y = BODY.hip;
  return body as Body;
}
