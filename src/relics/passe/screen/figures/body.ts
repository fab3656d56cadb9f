import { clamp, lerp, type Vec2 } from '../../../../core/math.ts';
import type { Look } from '../../schema.ts';
import { type Brush, fill, glow, INK, inked, placed, stroke } from '../paint.ts';
import { EXTRAS, HEADS } from './heads.ts';
import { drawParts, type Paint, paintOf } from './parts.ts';
import type { Pose } from './poses.ts';
import { COATS } from './wardrobe.ts';
import { SHIELD, WEAPONS } from './weapons.ts';

const LEG = 54;
const ARM = 36;
const SHOULDER = 60;
const NECK = 90;

/** The joint between two bones of one length. `bend` picks its side. */
function jointOf([x0, y0]: Vec2, [x1, y1]: Vec2, bone: number, bend: number): Vec2 {
  const span = Math.hypot(x1 - x0, y1 - y0) || 1;
  const out = (bend * Math.sqrt(Math.max(0, bone ** 2 - (span / 2) ** 2))) / span;
  return [(x0 + x1) / 2 + (y1 - y0) * out, (y0 + y1) / 2 - (x1 - x0) * out];
}

/** A bone with its flesh: round at both ends, and swelling a little between them. */
function flesh([x0, y0]: Vec2, [x1, y1]: Vec2, from: number, to: number): string {
  const span = Math.hypot(x1 - x0, y1 - y0) || 1;
  const at = (along: number, out: number): string =>
    `${lerp(x0, x1, along) + ((y1 - y0) / span) * out} ${lerp(y0, y1, along) - ((x1 - x0) / span) * out}`;
  const belly = from * 1.15;
  return `M${at(0, from)}Q${at(0.4, belly)} ${at(1, to)}A${to} ${to} 0 0 1 ${at(1, -to)}Q${at(0.4, -belly)} ${at(0, -from)}A${from} ${from} 0 0 1 ${at(0, from)}Z`;
}

function drawLimb(brush: Brush, points: Vec2[], widths: number[], colours: string[], isFar: boolean): void {
  const bone = (i: number, share = 1): string =>
    flesh(points[i], points[i + 1], widths[i] * share, widths[i + 1] * share);
  stroke(brush, INK, 3.4, bone(0) + bone(1));
  for (const i of [0, 1]) fill(brush, colours[i], bone(i));
  fill(brush, isFar ? '#10082850' : '#10082826', bone(0) + bone(1));
  placed(brush, { x: 1.5, y: -2 }, () => fill(brush, isFar ? '#ffffff12' : '#ffffff2c', bone(0, 0.5) + bone(1, 0.5)));
}

/** Cloth that hangs from the origin, and waves at its end. */
function streamer(length: number, width: number, drop: number, time: number): string {
  const wave = (phase: number): number => 5 * Math.sin(time * 3 + phase);
  const [x, y] = [-length + wave(0), drop + wave(1)];
  return `M4 -3Q${x * 0.5} ${y * 0.2 + wave(2)} ${x} ${y}q${width * 0.3} ${width * 0.35 + wave(3)} ${width} ${width * 0.2 + 7}Q${x * 0.2} ${y * 0.6} 4 6Z`;
}

/** Draws a fighter who faces right, with the feet at the origin. */
export function drawBody(brush: Brush, look: Look, pose: Pose, time: number): void {
  const coat = COATS[look.coat];
  const has = (extra: Look['extras'][number]): boolean => look.extras.includes(extra);
  const colours = (paints: Paint[]): string[] => paints.map((paint) => paintOf(look, paint));
  const breath = Math.sin(time * 2.4);
  const hip = pose.hip + 1.8 * breath;
  const spine = (height: number): Vec2 => [Math.sin(pose.lean) * height, -Math.cos(pose.lean) * height];
  const [shoulderX, shoulderY] = spine(SHOULDER);

  function drawLeg(x: number, isFar: boolean): void {
    // Lying down, the legs go straight.
    const ankle: Vec2 = [x, lerp(hip - 9, 2 * LEG - 6, clamp(-pose.tilt / 1.5))];
    const root: Vec2 = [isFar ? -4 : 4, 0];
    drawLimb(
      brush,
      [root, jointOf(root, ankle, LEG - 2, 1), ankle],
      [14, 9, 5.5],
      colours(['legs', coat.boots]),
      isFar,
    );
    placed(brush, { x, y: ankle[1] }, () =>
      drawParts(brush, look, [
        [coat.boots, 'M-6 -5H6Q9 2 21 4Q26 6 24 9H-8Z'],
        ['dark', 'M-8 9H24', 2],
      ]),
    );
  }

  function drawArm(x: number, y: number, isFar: boolean, drawHeld: () => void): void {
    const root: Vec2 = [shoulderX + (isFar ? -8 : 4), shoulderY];
    const hand: Vec2 = [root[0] + x, root[1] + y + 1.5 * breath];
    drawLimb(brush, [root, jointOf(root, hand, ARM, -1), hand], [10, 7, 5], colours(coat.sleeves), isFar);
    placed(brush, { x: hand[0], y: hand[1] }, drawHeld);
  }
  const drawHand = (): void => drawParts(brush, look, [[coat.gloves, 'M-6 -5Q0 -9 6 -5Q9 0 6 5Q0 9 -6 5Z']]);

  placed(brush, { y: -hip, turn: pose.tilt }, () => {
    placed(brush, { x: shoulderX - 8, y: shoulderY - 9 }, () => {
      if (has('scarf')) inked(brush, look.trim, streamer(74, 8, 12, time));
      if (!has('cape')) return;
      inked(brush, look.coat === 'doublet' ? look.cloth : look.trim, streamer(74, 62, 104, time));
      fill(brush, '#10082858', streamer(74, 62, 104, time));
    });
    drawArm(pose.offX, pose.offY, true, drawHand);
    drawLeg(pose.back, true);
    drawLeg(pose.front, false);
    placed(brush, { turn: pose.lean }, () => drawParts(brush, look, coat.parts));
    const [headX, headY] = spine(NECK);
    placed(brush, { x: headX + 2, y: headY, turn: pose.lean * 0.5 }, () => {
      if (has('braid'))
        placed(brush, { x: -12, y: 2 }, () => inked(brush, paintOf(look, 'hair'), streamer(34, 6, 30, time)));
      drawParts(brush, look, [
        ...HEADS.bare,
        ...look.extras.flatMap((extra) => EXTRAS[extra] ?? []),
        ...HEADS[look.head],
      ]);
    });
    if (has('shield'))
      placed(brush, { x: shoulderX - 26, y: shoulderY + 30, turn: 0.14 }, () => drawParts(brush, look, SHIELD));
    drawArm(pose.handX, pose.handY, false, () =>
      placed(brush, { turn: pose.weapon + 0.04 * breath }, () => {
        if (look.weapon === 'beam') glow(brush, 62, 0, 74, `${look.trim}c0`, 0.3);
        drawParts(brush, look, WEAPONS[look.weapon]);
        drawHand();
      }),
    );
  });
}
