import { lerp, smoothstep } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { LIMB, TRUNK } from '../body/form.ts';
import { bump, curve, table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import { type Fitting, onBone } from './fitting.ts';

/** Along a shoe, from the heel at -1 by the ankle at 0 to the ball at 1: its half width and its height. */
const LAST = table<[number, number, number]>(
  '-1 0.004 0.03, -0.9 0.026 0.07, -0.4 0.037 0.098, 0.2 0.04 0.1, 0.5 0.044 0.07, 0.85 0.049 0.048, 1.1 0.046 0.04, 1.35 0.032 0.032, 1.5 0.004 0.018',
);
export const HEEL = 0.06;
export const BLADE = 0.05;
const BREECHES = curve('0 0.016, 2 0.024, 3.6 0.02, 4.5 0.012, 4.8 0.004');

function legAt({ body, size, outfit, hem }: Fitting, turn: number, level: number, ease: number, least = 0): Stitch {
  const crease =
    least &&
    Math.sin(level * 4.4 + Math.sin(turn + outfit.quirk * 6) * 2.2) * (bump(level, 4.2, 1) + bump(level, 7.6, 0.9));
  const room = Math.max(ease * size, least * size - body.leg.radius(level, turn)) + crease * 0.003;
  const [x, y, z] = body.leg.at(level, turn, room);
  const bone = BONE.thigh + smoothstep(3.3, 4.7, level) + 0.5 * smoothstep(7.4, 8.5, level);
  const shaded = lerp(1, 0.5, smoothstep(hem - 0.14, hem, y)) * lerp(0.7, 1, smoothstep(0.05, 0.35, y));
  return [x, y, z, bone, shaded * (1 + crease * 0.18)];
}

function cutShoe(c: Cutter, fit: Fitting): void {
  const { outfit, body, size } = fit;
  const { ankle, ball } = body.joints;
  const length = ball.z - ankle.z;
  const foot = length / 0.14;
  c.paint('creased', outfit.shoes, 'leather');
  c.tube(10, LAST, (turn, [along, half, height]) => {
    const [across, up] = [Math.sin(turn), Math.cos(turn)];
    const y = Math.max(0.4 + up * 0.6, 0) * height * foot;
    const square = Math.sign(across) * Math.abs(across) ** (up < 0 ? 0.4 : 0.9);
    const bone = BONE.foot + smoothstep(0.75, 1.15, along);
    return [
      ankle.x + square * half * foot,
      y,
      ankle.z + along * (along < 0 ? HEEL : length),
      bone,
      y < 0.012 ? 0.3 : 1,
    ];
  });
  if (c.level === 0)
    // The sole stands out all round, and is higher at the heel.
    c.paint('plain', 'soot', 'leather').sheet(LAST.length * 2 - 2, [1, 0], (u, up) => {
      const at = Math.round(u * (LAST.length * 2 - 2)) - (LAST.length - 1);
      const [along, half] = LAST[LAST.length - 1 - Math.abs(at)];
      return [
        ankle.x + Math.sign(at) * (half + 0.004) * foot,
        up * (along < 0.3 ? 0.028 : 0.014) * foot,
        ankle.z + along * (along < 0 ? HEEL : length) * 1.03,
        BONE.foot + smoothstep(0.75, 1.15, along),
      ];
    });
  c.paint('creased', outfit.shoes, 'leather');
  if (outfit.boots)
    c.tube(10, [4.9, 5.3, 5.35, 6.4, 7.4, 8], (turn, level) =>
      legAt(fit, turn, level, level < 5.32 ? 0.026 : 0.014, 0.046),
    );
  if (!outfit.skates) return;
  c.paint('plain', 'steel', 'metal');
  c.sheet(1, [0.01, -BLADE], (u, y) => [
    ankle.x,
    y,
    ankle.z + lerp(-HEEL, length * 1.5, u) * size * (y < 0 ? 1.1 : 0.9),
    BONE.foot,
  ]);
}

/** The left leg, from where a skirt no longer hides it, and its shoe. */
export function cutLeg(c: Cutter, fit: Fitting): void {
  const { outfit, body } = fit;
  const { cut, legs, boots } = outfit;
  const hidden = cut.hem < 0.2 ? 6 : cut.open || cut.hem > 0.65 ? -1 : 2;
  const levels = [-1, 0, 1, 2, 3.3, 3.7, 4, 4.35, 4.7, 5.3, 6, 7, 7.5, 8].filter(
    (level) => level >= hidden && level <= (boots && hidden < 6 ? 5.3 : 8),
  );
  /** The top of a leg is tucked into the hips, and stays with them. */
  function at(turn: number, level: number, ease: number, least = 0): Stitch {
    const point = legAt(fit, turn, Math.max(level, 0), ease, least);
    const { hip } = body.joints;
    if (level < 0) return [lerp(point[0], hip.x * 0.7, 0.35), hip.y + 0.04, lerp(point[2], hip.z, 0.25), BONE.hip, 0.5];
    return level === 0 ? onBone(point, BONE.thigh - 0.2, point[4]) : point;
  }
  if (cut.legwear === 'trousers') {
    c.paint('creased', legs).tube(12, levels, (turn, level) =>
      at(turn, level, 0.008, boots ? 0.05 : lerp(0.078, 0.056, level / LIMB.end)),
    );
  } else if (cut.legwear === 'breeches') {
    c.paint('draped', outfit.top, 'cloth', 0.6).tube(
      12,
      levels.filter((level) => level < 4.8),
      (turn, level) => at(turn, level, BREECHES(level)),
    );
    c.paint('plain', legs).tube(
      10,
      levels.filter((level) => level > 4.2),
      (turn, level) => at(turn, level, 0.002),
    );
  } else if (c.level < 3 || hidden < 6)
    c.paint('creased', legs).tube(10, levels, (turn, level) => at(turn, level, 0.003));
  if (c.level < 3 || hidden < 6) cutShoe(c, fit);
}

/** The seat of the trousers, where it can be seen. */
export function cutSeat(c: Cutter, { outfit, body }: Fitting): void {
  const { cut, legs } = outfit;
  if (cut.petticoat || (cut.hem < 0.8 && !cut.open)) return;
  c.paint('creased', cut.legwear === 'breeches' ? (outfit.trim ?? outfit.top) : legs);
  c.tube(16, [TRUNK.waist, 2, TRUNK.hip, TRUNK.seat, -1], (turn, level) => {
    const [x, y, z] = body.trunk.at(Math.max(level, 0), turn, 0.004);
    return level < 0 ? [x * 0.4, y - 0.05, z * 0.3, BONE.pelvis, 0.4] : [x, y, z, BONE.pelvis, 0.7];
  });
}
