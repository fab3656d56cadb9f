import { divide, lerp, smoothstep, TURN, wrapAngle } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { TRUNK } from '../body/form.ts';
import { table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Choice } from '../dress.ts';
import { frontAt } from './bodice.ts';
import { type Fitting, withShade } from './fitting.ts';
import { capeAt } from './mantles.ts';

/** A section of [out, up] swept round the base of the neck, which dips in front. */
function encircle(c: Cutter, { body, size }: Fitting, section: string, sides = 16, pleat = 0): void {
  c.tube(sides, table(section), (turn, [out, up]) => {
    const wave = Math.cos((turn * sides) / 2) * pleat * out * Number(c.level === 0);
    const radius = body.trunk.radius(TRUNK.neck + 0.3, turn) + out * size;
    const y = body.trunk.y(TRUNK.neck) + (up + wave - 0.016 * (1 + Math.cos(turn))) * size;
    const z = body.trunk.z(TRUNK.neck + 0.3) + Math.cos(turn) * radius;
    return [Math.sin(turn) * radius, y, z, BONE.chest + smoothstep(0, 0.1, up) * 0.5, 1 + wave * 14];
  });
}

/** Something that hangs down the chest: for each level, its half width. */
function hang(c: Cutter, fit: Fitting, widths: string, lift: number, aside = 0): void {
  c.sheet(2, table(widths), (u, [level, half]): Stitch => {
    const ridge = Math.sin(u * Math.PI);
    return withShade(
      frontAt(fit, level, aside + (2 * u - 1) * half, c.clearance * lift + ridge * half * 0.4),
      0.8 + ridge * 0.3,
    );
  });
}

const STANDING = '0.003 0.028, 0.009 0.026, 0.013 -0.004, 0.024 -0.022';
const accentOf = ({ outfit: { hatColor } }: Fitting) =>
  hatColor === 'linen' || hatColor === 'soot' ? 'wine' : hatColor;

const COLLARS: Record<Choice<'collar'>, (c: Cutter, fit: Fitting) => void> = {
  band(c, fit) {
    const { cut, trim, top } = fit.outfit;
    encircle(c.paint('creased', cut.front === 'zip' ? (trim ?? top) : 'linen'), fit, STANDING);
  },
  ruff: (c, fit) =>
    encircle(c.paint('plain', 'limewash'), fit, '0.002 0.028, 0.05 0.026, 0.054 0.002, 0.004 -0.004', 36, 0.2),
  cravat(c, fit) {
    encircle(c.paint('creased', 'limewash'), fit, STANDING);
    hang(c.paint('lace', 'limewash'), fit, '10.6 0.014, 9.5 0.02, 8 0.036, 7 0.044, 6.2 0.05', 4);
  },
  tie(c, fit) {
    encircle(c.paint('plain', 'limewash'), fit, STANDING);
    if (c.level < 2)
      hang(
        c.paint('plain', accentOf(fit), 'silk'),
        fit,
        '10.5 0.02, 9.3 0.008, 8 0.014, 7 0.018, 6 0.02, 5.3 0.012',
        1.5,
      );
  },
  scarf(c, fit) {
    encircle(
      c.paint('knit', fit.outfit.trim ?? accentOf(fit)),
      fit,
      '0.002 0.03, 0.02 0.028, 0.026 0.008, 0.022 0.002, 0.038 -0.01, 0.036 -0.034',
    );
    hang(c, fit, '10 0.025, 9 0.03, 8 0.032, 7 0.034, 6 0.036, 5.2 0.036', 5, 0.03);
  },
  fur: (c, fit) =>
    encircle(
      c.paint('fur', fit.outfit.trim ?? 'driftwood'),
      fit,
      '0.004 0.03, 0.03 0.042, 0.056 0.02, 0.066 -0.014, 0.058 -0.05',
    ),
  /** Its points hang behind and in front, and it clears the arms. */
  shawl(c, fit) {
    c.paint('checked', fit.outfit.trim ?? 'linen');
    c.sheet(28, divide(6, 0, 1), (u, down) => {
      const turn = lerp(0.04, TURN - 0.04, u);
      const point = Math.abs(Math.abs(wrapAngle(turn)) / Math.PI - 0.48) * 2;
      return capeAt(fit, down * lerp(0.17, 0.42, point ** 1.4), turn, 0.005, c.clearance * 1.5);
    });
  },
};

export function cutCollar(c: Cutter, fit: Fitting): void {
  const { collar, piping } = fit.outfit;
  if (collar && (c.level < 3 || collar === 'shawl')) COLLARS[collar](c, fit);
  if (collar && piping && c.level < 2) encircle(c.paint('plain', piping, 'glow'), fit, '0.05 -0.04, 0.056 -0.05');
}
