import { divide, QUARTER_TURN, smoothstep, spread, TURN } from '../../../core/math.ts';
import type { Placement } from '../../geometry/frame.ts';
import type { Tint } from '../../palette.ts';
import { BONE } from '../body/bones.ts';
import { SKULL } from '../body/form.ts';
import { table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Choice } from '../dress.ts';
import type { Fitting } from './fitting.ts';
import { cutBeard, cutHair } from './hair.ts';
import { cutBonnet, cutCoif, cutHood, cutVeil } from './hoods.ts';

/** Hats are drawn for a round head of this radius, with their band at y = 0, and stretched to the wearer's. */
const HEAD = 0.09;

type Hat = (c: Cutter, fit: Fitting) => void;

const worn =
  (tilt: Placement, cut: Hat): Hat =>
  (c, fit) => {
    const { skull } = fit.body;
    const [wide, deep] = [QUARTER_TURN, 0].map(
      (turn) => (skull.radius(SKULL.band - 0.5, turn) + 0.007 + c.clearance) / HEAD,
    );
    const band = { y: skull.y(SKULL.band - 0.2), z: skull.z(SKULL.band - 0.5) };
    c.on(BONE.head, { ...band, pitch: -0.12, ...tilt, scale: [wide, 1, deep] }, () => cut(c, fit));
  };

/** `curl` lifts the brim at the sides. The brim keeps its width all round, whatever the head's shape. */
function block(c: Cutter, profile: string, curl = 0, sides = 20): void {
  c.turned(sides, table(profile), ([x, y, z], turn) => {
    const brim = Math.max(Math.hypot(x, z) - HEAD, 0);
    return [
      x + Math.sin(turn) * brim * 0.2,
      y + curl * brim * (Math.sin(turn) ** 2 - 0.3),
      z - Math.cos(turn) * brim * 0.12,
    ];
  });
}

function ribbon(c: Cutter, color: Tint, height: number, radius = 0.094): void {
  if (c.level < 3)
    c.paint('plain', color, 'silk').turned(20, [
      [radius + c.clearance, height],
      [radius + c.clearance + 0.002, 0.004],
    ]);
}

/** It curls back from a point of the band. */
function plume(c: Cutter, color: Tint, yaw: number, rise: number): void {
  if (c.level > 2) return;
  const quill = divide(6, 0, 1).map((along): Stitch => {
    const turn = yaw + along * 1.9;
    return [
      Math.sin(turn) * (0.105 + along * 0.06),
      0.03 + Math.sin(along * 2.5) * rise,
      Math.cos(turn) * (0.1 + along * 0.06),
    ];
  });
  c.paint('feathers', color).cord(quill, [0.006, 0.02, 0.03, 0.034, 0.032, 0.024, 0.004], 6);
}

/** Soft cloth, which sags to one side. */
const slouch =
  (by: number) =>
  ([x, y, z]: Stitch, turn: number): Stitch => {
    const fold = Math.sin(turn * 7) * smoothstep(0.09, 0.125, Math.hypot(x, z));
    return [x + y * by, y - x * by * smoothstep(0, 0.04, y) + fold * 0.004, z, undefined, 1 + fold * 0.18];
  };

const HATS: Record<Exclude<Choice<'hat'>, 'mane'>, Hat> = {
  coif: cutCoif,
  hood: cutHood,
  veil: cutVeil,
  bonnet: cutBonnet,
  straw: worn({}, (c, { outfit }) =>
    block(
      c.paint('wicker', outfit.hatColor),
      '0 0.092, 0.05 0.086, 0.08 0.06, 0.094 0.006, 0.14 -0.008, 0.2 -0.034',
      0.1,
    ),
  ),
  chaperon: worn({ roll: 0.08 }, (c) => {
    c.turned(22, table('0 0.095, 0.07 0.085, 0.09 0.056, 0.116 0.056, 0.134 0.03, 0.122 0, 0.09 -0.006'), slouch(0.05));
    c.sheet(8, table('0.02 0.1, 0.1 0.1, 0.148 0.06, 0.16 -0.02, 0.15 -0.1'), (u, [x, y]) => {
      const fold = Math.sin(u * 19);
      return [x + fold * 0.008, y, (0.5 - u) * (0.05 + x * 0.6) - 0.01, undefined, 1 + fold * 0.25];
    });
  }),
  beret: worn({ roll: -0.12 }, (c, { outfit }) => {
    c.turned(22, table('0 0.082, 0.08 0.074, 0.135 0.052, 0.142 0.036, 0.096 0.018, 0.093 -0.004'), slouch(0.16));
    if (outfit.trim) plume(c, 'limewash', -2.2, 0.05);
  }),
  plumed: worn({ roll: 0.06 }, (c, { outfit }) => {
    block(c, '0 0.1, 0.07 0.096, 0.088 0.075, 0.098 0.006, 0.15 0, 0.2 0.012, 0.202 0.006', 0.55);
    ribbon(c, outfit.trim ?? 'gold', 0.024, 0.097);
    plume(c, 'limewash', 0.7, 0.07);
    plume(c, outfit.trim ?? 'vermilion', 2.2, 0.06);
  }),
  fontange: worn({ pitch: -0.3 }, (c, { outfit }) => {
    c.turned(14, table('0 0.082, 0.06 0.07, 0.09 0.035, 0.098 0.01'));
    c.paint('lace', outfit.hatColor);
    for (const [height, z] of table('0.2 0.035, 0.135 0.058'))
      c.sheet(12, [0, 0.5, 1], (u, up) => {
        const [angle, pleat] = [0.5 - u, Math.cos(u * 6 * TURN)];
        return [
          Math.sin(angle) * (0.1 + up * 0.07),
          0.03 + Math.cos(angle * 1.3) * up * height,
          z + up * 0.06 + pleat * 0.006,
          undefined,
          1 + pleat * 0.15,
        ];
      });
  }),
  kettle: worn({}, (c) =>
    block(
      c.paint('plain', 'steel', 'metal'),
      '0 0.115, 0.04 0.104, 0.076 0.07, 0.095 0.02, 0.098 0, 0.155 -0.03, 0.156 -0.036',
    ),
  ),
  topHat: worn({}, (c, { outfit }) => {
    block(
      c.paint('plain', outfit.hatColor, 'silk'),
      '0 0.158, 0.092 0.158, 0.097 0.154, 0.089 0.08, 0.093 0.008, 0.1 0, 0.135 0.004, 0.136 -0.002',
      0.6,
    );
    ribbon(c, 'charcoal', 0.034, 0.092);
  }),
  bowler: worn({}, (c) => {
    block(c, '0 0.108, 0.045 0.1, 0.076 0.076, 0.091 0.04, 0.094 0.006, 0.102 0, 0.128 0.004, 0.129 -0.002', 0.7);
    ribbon(c, 'charcoal', 0.026, 0.092);
  }),
  boater: worn({ roll: 0.07 }, (c, { outfit }) => {
    block(
      c.paint('wicker', outfit.hatColor),
      '0 0.074, 0.088 0.074, 0.093 0.07, 0.094 0.006, 0.1 0.002, 0.15 0.002, 0.15 -0.004',
    );
    ribbon(c, 'navy', 0.036);
  }),
  cap: worn({}, (c) => {
    c.turned(18, table('0 0.076, 0.07 0.07, 0.106 0.048, 0.108 0.032, 0.094 0.012, 0.093 -0.008'), ([x, y, z]) => [
      x,
      y - z * y * 2.6,
      z + y * 0.16,
    ]);
    c.sheet(8, [0, 1], (u, out) => {
      const turn = (2 * u - 1) * 1.1;
      return [
        Math.sin(turn) * 0.092,
        -out * 0.014,
        Math.cos(turn) * 0.09 + out * 0.05 * Math.cos(turn * 1.35),
        undefined,
        0.6,
      ];
    });
  }),
  picture: worn({ pitch: 0.05, roll: 0.14 }, (c, { outfit }) => {
    c.at({ y: 0.025 }, () => {
      block(c, '0 0.075, 0.085 0.07, 0.1 0.05, 0.104 0.006, 0.16 0, 0.215 -0.008, 0.216 -0.014', 0.22, 24);
      plume(c, 'limewash', 2.4, 0.09);
      ribbon(c, outfit.trim ?? 'rose', 0.04, 0.104);
      for (const [i, turn] of (c.level < 2 ? spread(7, -1.5, 0.6) : []).entries())
        c.paint('feathers', i % 3 ? (outfit.trim ?? 'rose') : 'cream').lump(
          [Math.sin(turn) * 0.125, 0.016 + (i % 2) * 0.024, Math.cos(turn) * 0.12],
          [0.024, 0.018, 0.02],
          5,
        );
    });
  }),
  crest: worn({}, (c, { outfit }) => {
    c.paint('hair', outfit.hatColor, 'hair');
    c.mirrored(() =>
      c.sheet(12, [0, 1], (u, out) => {
        const [angle, radius] = [-2 + u * 2.9, 0.08 + out * 0.1];
        return [0.022 * (1 - out), Math.cos(angle) * radius - 0.02, Math.sin(angle) * radius];
      }),
    );
  }),
  beanie: worn({ pitch: -0.28 }, (c, { outfit }) => {
    c.paint('knit', outfit.hatColor).turned(
      18,
      table('0 0.1, 0.05 0.09, 0.082 0.06, 0.094 0.026, 0.102 0.024, 0.102 -0.018, 0.09 -0.022'),
    );
    if (c.level < 3) c.paint('fur', outfit.hatColor).lump([0, 0.116, 0], [0.03, 0.026, 0.026], 7);
  }),
};

/** Hats under which no hair shows, and those that leave the crown bare. */
const CLOSE: readonly Choice<'hat'>[] = ['coif', 'hood', 'veil', 'bonnet'];
const PERCHED: readonly Choice<'hat'>[] = ['mane', 'crest', 'fontange', 'picture'];

/** Hair, beard and hat. */
export function dressHead(c: Cutter, fit: Fitting): void {
  const { hat, hatColor } = fit.outfit;
  cutBeard(c, fit);
  if (!hat || !CLOSE.includes(hat))
    cutHair(c, fit, fit.outfit.hairdo, hat && !PERCHED.includes(hat) ? 'hat' : undefined);
  else if (c.level < 2) cutHair(c, fit, 'bun', 'cowl');
  if (hat && hat !== 'mane') HATS[hat](c.paint('creased', hatColor), fit);
}
