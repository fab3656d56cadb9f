import { divide, lerp, smoothstep, wrapAngle } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { SKULL } from '../body/form.ts';
import { bump, curve } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Choice } from '../dress.ts';
import { type Fitting, onBone } from './fitting.ts';

interface Hairdo {
  /** By the angle from the front, the level of the skull where it ends. Under the chin, a level is 3 cm. */
  edge: string;
  /** Its thickness on top, and where it ends. */
  body: [number, number];
  curls?: number;
  /** The level of a knot at the back. */
  knot?: number;
}

/** Hair scatters light, and would look like pitch in its own colour. */
const SHEEN = 1.7;
const DRAWN_BACK = '0 7.6, 0.3 7, 0.7 6, 1.05 4.7, 1.35 3.9, 1.7 3.8, 2.1 3.1, 3.2 2.6';
const HAIRDOS: Record<Choice<'hairdo'>, Hairdo> = {
  short: { edge: '0 7.1, 0.7 7.2, 1.05 6, 1.25 4, 1.42 4, 1.5 5.3, 1.85 5.2, 2.15 3.2, 3.2 2.2', body: [0.015, 0.003] },
  bald: { edge: '1.2 5.6, 1.3 4.2, 1.5 5.3, 1.85 5.2, 2.15 3.2, 3.2 2.4', body: [0.002, 0.006] },
  bob: { edge: '0 6.3, 0.7 6.2, 0.95 5.4, 1.15 2.6, 2 1.8, 3.2 1.4', body: [0.013, 0.02] },
  long: { edge: '0 7.6, 0.5 6.9, 0.9 5.2, 1.15 0.5, 1.6 -0.6, 2.3 -3, 3.2 -4.5', body: [0.01, 0.018] },
  bun: { edge: DRAWN_BACK, body: [0.016, 0.024], knot: 5.6 },
  swept: { edge: DRAWN_BACK, body: [0.032, 0.03], knot: 9.4 },
  wig: { edge: '0 7.4, 0.55 7, 0.9 5.4, 1.1 -1, 1.5 -1.4, 2.2 -3, 3.2 -4', body: [0.024, 0.04], curls: 0.008 },
  curls: { edge: '0 6.7, 0.7 6.5, 1 5, 1.2 1.6, 2 0, 3.2 -0.8', body: [0.032, 0.04], curls: 0.008 },
};

/** A point over the skull. Behind the face, it falls straight from the widest of the head. */
export function scalpAt({ body }: Fitting, level: number, turn: number, ease: number): Stitch {
  const { skull } = body;
  if (level >= SKULL.crown) return [0, skull.y(SKULL.crown) + ease, skull.z(SKULL.crown), BONE.head];
  if (level >= SKULL.eye + 0.5) return onBone(skull.at(level, turn, ease), BONE.head);
  const [x, top, z] = skull.at(SKULL.eye + 0.5, turn, ease);
  const y = level > 0 ? skull.y(level) : skull.y(0) + level * 0.03;
  const behind = smoothstep(1.2, -3, level) * smoothstep(1.2, 2.6, Math.abs(wrapAngle(turn)));
  return [x, Math.min(y, top), z - behind * 0.045, BONE.head - smoothstep(2.5, -2.5, level) * 0.85];
}

export function cutHair(c: Cutter, fit: Fitting, hairdo: Choice<'hairdo'>, under?: 'hat' | 'cowl'): void {
  const { hair, quirk } = fit.outfit;
  const covered = under === 'hat';
  const { edge, body: thick, curls = 0, knot } = HAIRDOS[hairdo];
  const [edgeAt, bald] = [curve(edge), hairdo === 'bald'];
  const close = hairdo === 'short' || bald || knot;
  const [top, rows] = [
    bald ? 7 : covered ? 8.2 : SKULL.crown,
    bald || covered ? divide(6, 0, 1) : [0, 0.06, ...divide(8, 0.16, 1)],
  ];
  function at(turn: number, down: number): Stitch {
    const round = Math.abs(wrapAngle(turn));
    const level = lerp(top, edgeAt(round), down);
    const lock =
      Math.sin(turn * 9 + quirk * 9 + down * 2) * down * 0.004 + Math.sin(level * 2.6 + turn * 7) * curls * down;
    const full =
      lerp(thick[0], thick[1], smoothstep(0.5, 1, down)) *
      lerp(smoothstep(1.05, 0.7, down), 1, close ? 0.3 : smoothstep(0.5, 1.3, round));
    const pressed = under === 'cowl' ? 0.15 : covered ? smoothstep(SKULL.band + 0.3, SKULL.eye - 0.5, level) : 1;
    const ease = 0.002 + (full + lock) * pressed + c.clearance * 0.6;
    const [x, y, z, bone] =
      close && level < SKULL.crown
        ? onBone(fit.body.skull.at(level, turn, ease), BONE.head)
        : scalpAt(fit, level, turn, ease);
    return [x, y, z, bone, 1 + lock * 40];
  }
  c.paint(curls ? 'curls' : 'hair', hair, 'hair', SHEEN);
  if (bald) c.sheet(18, rows, (u, down) => at(lerp(1.2, 5.08, u), down));
  else if (under === 'cowl') c.sheet(12, rows, (u, down) => at((2 * u - 1) * 1.5, down));
  else c.tube(28, rows, at);
  if (!knot || c.level > 2 || under === 'cowl' || (covered && knot > SKULL.band)) return;
  const [, y, z] = fit.body.skull.at(knot, Math.PI, thick[0] + 0.016);
  c.paint('fur', hair, 'hair', SHEEN).on(BONE.head, {}, () => c.lump([0, y, z], [0.043, 0.036, 0.036], 10));
}

/** By the angle from the front, the level of the skull that a beard reaches. */
const BEARD_LINE = curve('0 2.25, 0.2 2.3, 0.38 3, 0.9 3.3, 1.35 4.9');

/** From the jaw it thins out both ways: up the cheeks, and down to its point. */
export function cutBeard(c: Cutter, { outfit, body: { skull } }: Fitting): void {
  if (!outfit.beard || c.level > 2) return;
  const length = 0.006 + outfit.quirk * 0.03;
  function at(turn: number, up: number): Stitch {
    const chin = bump(turn, 0, 0.8);
    const level = lerp(lerp(2.1, 1.3, chin), BEARD_LINE(Math.abs(turn)), Math.max(up, 0));
    const [x, y, z] = skull.at(level, turn, lerp(0.007, 0.0005, Math.max(up, 0)));
    const under = Math.max(-up, 0);
    return [
      x * (1 - under ** 2 * 0.25),
      y - under * lerp(0.022, length + 0.018, chin) * (1 + Math.sin(turn * 17) * 0.25),
      z - under ** 2 * 0.016,
      BONE.head + chin * 0.9,
      0.8 + Math.sin(turn * 17 + up * 2) * 0.22 - under * 0.2,
    ];
  }
  c.paint('curls', outfit.beard, 'cloth', SHEEN);
  c.sheet(18, [0, 0.35, 0.7, 1], (u, up) => at((1 - 2 * u) * 1.36, up));
  c.sheet(18, [0, -0.5, -1], (u, up) => at((2 * u - 1) * 1.36, up));
  c.sheet(8, [0, 0.5, 1], (u, down) => {
    const side = 2 * u - 1;
    return onBone(
      skull.at(3.45 - down * 0.7 - side * side * 0.55, side * 0.44, 0.001 + Math.sin(down * 2.2) * 0.004),
      BONE.head,
    );
  });
}
