import type { Object3D } from 'three';
import { SIDES, type Vec2 } from '../../core/math.ts';
import type { Assembly } from '../geometry/anchors.ts';
import { lathe } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { OVAL } from './garments.ts';
import { drawHead } from './head.ts';
import { BODY, drawArm, drawLeg, type Limb } from './limbs.ts';
import type { Outfit } from './outfit.ts';

export interface Body {
  hips: Assembly;
  torso: Object3D;
  head: Object3D;
  /** The right one first. */
  legs: Limb[];
  arms: Limb[];
}

/** In [half width, height], from inside the waist to the neck. The shoulders slope. */
export const TRUNKS = {
  broad: [
    [0.15, 0.04],
    [0.16, 0.14],
    [0.184, 0.34],
    [0.198, 0.43],
    [0.18, 0.48],
    [0.13, 0.52],
    [0.055, 0.555],
  ],
  slender: [
    [0.13, 0.04],
    [0.125, 0.16],
    [0.175, 0.34],
    [0.172, 0.43],
    [0.155, 0.475],
    [0.11, 0.515],
    [0.05, 0.555],
  ],
} satisfies Record<string, Vec2[]>;

/** Draws a jointed, dressed figure, and returns its joints. */
export function drawBody(b: MeshBuilder, outfit: Outfit): Body {
  const body: Partial<Body> = {};
  body.hips = b.part({}, (hips) => {
    if (outfit.hips) outfit.hips(hips);
    else
      hips.at(OVAL, () =>
        lathe(
          hips.paint('worsted', outfit.legs),
          [
            [0.1, -0.1],
            [0.172, -0.02],
            [0.158, 0.12],
          ],
          8,
        ),
      );
    body.legs = SIDES.map((side) => drawLeg(hips, side, outfit));
    body.torso = hips.part({}, (torso) => {
      torso.at(OVAL, () => lathe(torso.paint('worsted', outfit.top), TRUNKS[outfit.slender ? 'slender' : 'broad'], 10));
      outfit.torso?.(torso);
      body.arms = SIDES.map((side) => drawArm(torso, side, outfit));
      body.head = torso.part({ y: 0.528 }, (head) => {
        drawHead(head, outfit);
        outfit.head?.(head);
      });
    });
  });
  body.hips.name = 'person';
  body.hips.position.y = BODY.hip;
  return body as Body;
}
