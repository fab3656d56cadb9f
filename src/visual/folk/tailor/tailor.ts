import { LIMBS } from '../body/bones.ts';
import { cutHand, cutHead } from '../body/skin.ts';
import { Cutter } from '../drawing/cutter.ts';
import type { Shape } from '../drawing/shape.ts';
import { cutBelonging } from './belongings.ts';
import { cutBodice } from './bodice.ts';
import { cutCollar } from './collars.ts';
import type { Fitting } from './fitting.ts';
import { dressHead } from './hats.ts';
import { cutLeg, cutSeat } from './legwear.ts';
import { cutCape } from './mantles.ts';
import { cutApron, cutSkirt } from './skirt.ts';
import { cuffHeight, cutSleeve } from './sleeves.ts';

/** A whole person, dressed, at one level. No skin is made where cloth would hide it. */
export function cutPerson(fit: Fitting, level: number): Shape {
  const { body, outfit } = fit;
  const { skin, holds } = outfit;
  const c = new Cutter(level, LIMBS);
  const neck = body.joints.neck.z;
  cutHead(c, body, outfit, ([x, y, z]) => y > body.trunk.y(fit.neckline(Math.atan2(x, z - neck)) - 1.6));
  cutHand(c, body.hand, skin, cuffHeight(fit));
  c.mirrored(() => {
    cutHand(c, holds ? body.fist : body.hand, skin, cuffHeight(fit));
    if (holds) cutBelonging(c, fit, holds);
  }, false);
  c.mirrored(() => {
    cutSleeve(c, fit);
    cutLeg(c, fit);
  });
  for (const cut of [cutBodice, cutSkirt, cutSeat, cutApron, cutCollar, cutCape, dressHead]) cut(c, fit);
  return c.shape;
}
