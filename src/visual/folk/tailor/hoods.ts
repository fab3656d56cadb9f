import { divide, lerp, QUARTER_TURN, smoothstep, TURN, wrapAngle } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { SKULL } from '../body/form.ts';
import { curve } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Fitting } from './fitting.ts';
import { scalpAt } from './hair.ts';
import { capeAt } from './mantles.ts';

interface Cowl {
  /** Its room over the skull, and how much more it has at the face. */
  room: number;
  flare: number;
  /** How far forward of the eyes its edge comes. */
  peak: number;
  /** How far round the face it goes each way from the top. */
  round: number;
}

/** What wraps the head from the face backward: arches that close at the back of the skull. */
function cutCowl(c: Cutter, { body: { skull, joints } }: Fitting, { room, flare, peak, round }: Cowl): void {
  const [centre, middle] = [skull.z(SKULL.eye + 1), joints.eye.y];
  const ease = room + c.clearance;
  const [wide, tall] = [skull.radius(SKULL.eye + 1, QUARTER_TURN) + ease + 0.006, skull.y(SKULL.crown) - middle + ease];
  const [deep, front] = [skull.radius(SKULL.eye + 1, Math.PI) + ease, joints.eye.z + peak - centre];
  c.sheet(20, [-0.93, -1, -0.85, -0.45, 0, 0.35, 0.62, 0.84, 0.96, 1], (u, back): Stitch => {
    const angle = (1 - 2 * u) * round;
    const [across, up] = [Math.sin(angle), Math.cos(angle)];
    const lining = back === -0.93;
    const girth = back > 0 ? (1 - back ** 2.6) ** (1 / 2.6) : 1 + (flare * back * back - (lining ? 0.008 : 0)) / wide;
    const crease = Math.sin(angle * 7) * 0.025 * smoothstep(-0.6, 0.6, back);
    const square = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.85 * girth * (1 + crease);
    const z = centre - back * (back > 0 ? deep : front - 0.03 * smoothstep(0.8, -0.8, up));
    return [
      square(across) * wide,
      middle + square(up) * tall * (up < 0 ? 1.15 : 1),
      z,
      BONE.head - smoothstep(-0.6, -1, up) * 0.4,
      lining ? 0.4 : 1 + crease * 6,
    ];
  });
}

export function cutCoif(c: Cutter, fit: Fitting): void {
  cutCowl(c, fit, { room: 0.008, flare: -0.012, peak: -0.018, round: 2.25 });
}

export function cutBonnet(c: Cutter, fit: Fitting): void {
  cutCowl(c, fit, { room: 0.016, flare: 0.026, peak: 0.03, round: 2.3 });
  if (c.level > 1) return;
  const { skull } = fit.body;
  const [, y, z] = skull.at(SKULL.chin, 0);
  c.paint('creased', fit.outfit.trim ?? fit.outfit.top, 'silk');
  c.on(BONE.head, {}, () =>
    c.mirrored(() => {
      c.cord(
        [
          [0.085, y + 0.05, z - 0.075],
          [0.05, y - 0.008, z - 0.055],
          [0, y - 0.024, z - 0.035],
        ],
        0.007,
        4,
      );
      c.lump([0.024, y - 0.03, z - 0.022], [0.026, 0.016, 0.008], 6);
    }),
  );
}

/** With a cape over the shoulders, and a tail. */
export function cutHood(c: Cutter, fit: Fitting): void {
  cutCowl(c, fit, { room: 0.018, flare: 0, peak: 0.016, round: 2.85 });
  c.tube(28, [-1, 0, 0.05, 0.11, 0.16, 0.22, 0.27], (turn, down) => {
    const [x, y, z, bone, shade] = capeAt(fit, Math.max(down, 0), turn, 0.008, c.clearance * 3);
    return down < 0 ? [x, y + 0.04 - 0.03 * Math.cos(turn), z, BONE.chest + 0.5, 0.6] : [x, y, z, bone, shade];
  });
  if (c.level > 2 || fit.outfit.piping) return;
  const [, y, z] = fit.body.skull.at(SKULL.band, Math.PI);
  const tail = [0, 0.02, 0.1, 0.22, 0.4].map(
    (drop, i): Stitch => [0, y - drop, z - [0, 0.05, 0.075, 0.1, 0.11][i], BONE.head - smoothstep(0, 0.3, drop)],
  );
  c.cord(tail, [0.045, 0.028, 0.018, 0.014, 0.004], 6);
}

/** It lies on the crown and falls to the shoulders. */
export function cutVeil(c: Cutter, fit: Fitting): void {
  const edge = curve('0 7.1, 0.55 6.8, 0.85 5.5, 1.05 0.4, 1.7 -0.6, 2.4 -3.6, 3.2 -5');
  c.tube(30, [0, 0.05, ...divide(9, 0.12, 1)], (turn, down) => {
    const level = lerp(SKULL.crown, edge(Math.abs(wrapAngle(turn))), down);
    const hanging = smoothstep(SKULL.band, -2, level);
    const fold = Math.sin((turn / TURN) * 63) * hanging;
    const [x, y, z, bone] = scalpAt(fit, level, turn, 0.012 + c.clearance + hanging * 0.03 + fold * 0.008);
    return [x, y, z, bone, 1 + fold * 0.2];
  });
}
