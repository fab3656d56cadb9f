import { clamp, lerp, type Vec2 } from '../../../../core/math.ts';
import { at, type Brush, fill } from '../../../drawing/brush.ts';
import type { Look } from '../../schema.ts';
import { glow, inked } from '../paint.ts';
import { EXTRAS, HEADS } from './heads.ts';
import { drawParts, type Paint, paintOf } from './parts.ts';
import type { Pose } from './poses.ts';
import { cape, drawLimb, jointOf, ribbon } from './shapes.ts';
import { COATS } from './wardrobe.ts';
import { SHIELD, WEAPONS } from './weapons.ts';

const LEG = 54;
const ARM = 36;
const SHOULDER = 60;
const NECK = 90;

/** Draws a fighter who faces right, with the feet at the origin. */
export function drawBody(brush: Brush, look: Look, pose: Pose, time: number): void {
  const coat = COATS[look.coat];
  const has = (extra: Look['extras'][number]): boolean => look.extras.includes(extra);
  const colors = (paints: Paint[]): string[] => paints.map((paint) => paintOf(look, paint));
  const breath = Math.sin(time * 2.4);
  const hip = pose.hip + 1.8 * breath;
  const spine = (height: number): Vec2 => [Math.sin(pose.lean) * height, -Math.cos(pose.lean) * height];
  const [shoulderX, shoulderY] = spine(SHOULDER);

  function drawLeg(x: number, isFar: boolean): void {
    // Lying down, the legs go straight.
    const ankle: Vec2 = [x, lerp(hip - 9, 2 * LEG - 6, clamp(-pose.tilt / 1.5))];
    const root: Vec2 = [isFar ? -4 : 4, 0];
    drawLimb(brush, [root, jointOf(root, ankle, LEG - 2, 1), ankle], [14, 9, 5.5], colors(['legs', coat.boots]), isFar);
    at(brush, { x, y: ankle[1] }, () =>
      drawParts(brush, look, [
        [coat.boots, 'M-6 -5H6Q9 2 21 4Q26 6 24 9H-8Z'],
        ['dark', 'M-8 9H24', 2],
      ]),
    );
  }

  function drawArm(x: number, y: number, isFar: boolean, drawHeld: () => void): void {
    const root: Vec2 = [shoulderX + (isFar ? -8 : 4), shoulderY];
    const hand: Vec2 = [root[0] + x, root[1] + y + 1.5 * breath];
    drawLimb(brush, [root, jointOf(root, hand, ARM, -1), hand], [10, 7, 5], colors(coat.sleeves), isFar);
    at(brush, { x: hand[0], y: hand[1] }, drawHeld);
  }
  const drawHand = (): void => drawParts(brush, look, [[coat.gloves, 'M-6 -5Q0 -9 6 -5Q9 0 6 5Q0 9 -6 5Z']]);

  at(brush, { y: -hip, turn: pose.tilt }, () => {
    at(brush, { x: shoulderX - 8, y: shoulderY - 9 }, () => {
      if (has('scarf')) inked(brush, look.trim, ribbon(88, 6, 5, time));
      if (!has('cape')) return;
      inked(brush, look.coat === 'doublet' ? look.cloth : look.trim, cape(time));
      fill(brush, '#10082858', cape(time));
    });
    drawArm(pose.offX, pose.offY, true, drawHand);
    drawLeg(pose.back, true);
    drawLeg(pose.front, false);
    at(brush, { turn: pose.lean }, () => drawParts(brush, look, coat.parts));
    const [headX, headY] = spine(NECK);
    at(brush, { x: headX + 2, y: headY, turn: pose.lean * 0.5 }, () => {
      if (has('braid')) at(brush, { x: -12, y: 2 }, () => inked(brush, paintOf(look, 'hair'), ribbon(42, 22, 6, time)));
      drawParts(brush, look, [
        ...HEADS.bare,
        ...look.extras.flatMap((extra) => EXTRAS[extra] ?? []),
        ...HEADS[look.head],
      ]);
    });
    if (has('shield'))
      at(brush, { x: shoulderX - 26, y: shoulderY + 30, turn: 0.14 }, () => drawParts(brush, look, SHIELD));
    drawArm(pose.handX, pose.handY, false, () =>
      at(brush, { turn: pose.weapon + 0.04 * breath }, () => {
        if (look.weapon === 'beam') glow(brush, 62, 0, 74, `${look.trim}c0`, 0.3);
        drawParts(brush, look, WEAPONS[look.weapon]);
        drawHand();
      }),
    );
  });
}
