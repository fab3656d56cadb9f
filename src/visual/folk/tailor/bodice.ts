import { divide, lerp, spread, TURN } from '../../../core/math.ts';
import { TRUNK } from '../body/form.ts';
import { curve, table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Cut } from './cuts.ts';
import { type Fitting, withShade } from './fitting.ts';
import { mainCloth } from './outfit.ts';

const LEVELS = [11.3, 10.5, 10, 9.5, 9, 8, 7, 6, 5.4, 4.8, 4.2, 3.7, 3.3, 2.85];

/** The point of the bodice's front that is `x` from its middle. */
export function frontAt(fit: Fitting, level: number, x: number, lift: number): Stitch {
  const guess = (x * fit.size) / fit.body.trunk.radius(level, 0);
  return fit.bodice(level, Math.atan(guess), lift);
}

/** A piece laid on the front between two edges, each given for every level, from the top. */
function lay(c: Cutter, fit: Fitting, edges: string, lift: number, columns = 2): void {
  const rows = table<[number, number, number]>(edges);
  c.sheet(columns, rows, (u, [level, from, to]) => frontAt(fit, level, lerp(from, to, u), c.clearance * lift));
}

function cutButtons(c: Cutter, fit: Fitting, count: number, top: number, size: number): void {
  if (c.level > 0) return;
  const { trim } = fit.outfit;
  c.paint('plain', trim ? 'gold' : 'wood', trim ? 'metal' : 'leather');
  for (const level of spread(count, top, TRUNK.waist)) {
    const [x, y, z, bone] = fit.bodice(level, 0, c.clearance * 2.4);
    c.tube(5, [0, 1], (turn, out) => [
      x + Math.sin(turn) * size * out,
      y - Math.cos(turn) * size * out,
      z + size * 0.7 * (1 - out),
      bone,
    ]);
  }
}

const FRONTS: Record<NonNullable<Cut['front']>, (c: Cutter, fit: Fitting) => void> = {
  buttons(c, fit) {
    const { trim } = fit.outfit;
    if (trim) c.paint('creased', trim, 'silk');
    else mainCloth(c, fit.outfit, 'plain', 0.7);
    lay(
      c,
      fit,
      [9.2, 8, 7, 6, 5.4, 4.8, 4, 3.5, 3]
        .filter((level) => level < fit.neckline(0))
        .map((level) => `${level} -0.016 0.016`)
        .join(),
      1.2,
    );
    cutButtons(c, fit, 8, 8, 0.008);
  },
  zip(c, fit) {
    c.paint('plain', fit.outfit.piping ?? fit.outfit.trim ?? 'steel', fit.outfit.piping ? 'glow' : 'leather', 0.6);
    lay(c, fit, [10, 9, 8, 7, 6, 5.4, 4.8, 4, 3.5, 2.85].map((level) => `${level} -0.005 0.005`).join(), 1.2, 1);
  },
  lacing(c, fit) {
    c.paint('creased', 'linen', 'cloth', 0.8);
    lay(
      c,
      fit,
      '6.7 -0.026 0.026, 6 -0.024 0.024, 5.4 -0.02 0.02, 4.8 -0.017 0.017, 4 -0.012 0.012, 3.2 -0.006 0.006',
      1.2,
    );
    const lace = divide(9, 6.5, 3.4).map((level, i) =>
      frontAt(fit, level, (i % 2 ? 1 : -1) * level * 0.0045, c.clearance * 2),
    );
    if (c.level === 0) c.paint('plain', 'wood').cord(lace, 0.0022, 3);
  },
  stomacher(c, fit) {
    c.paint('brocade', fit.outfit.trim ?? 'cream', 'silk');
    lay(
      c,
      fit,
      '6.7 -0.07 0.07, 6 -0.07 0.07, 5.4 -0.065 0.065, 4.8 -0.055 0.055, 4 -0.04 0.04, 3 -0.02 0.02, 2.2 0 0',
      1.6,
      4,
    );
  },
  lapels(c, fit) {
    const { trim } = fit.outfit;
    c.paint('creased', 'limewash');
    lay(
      c,
      fit,
      '10.4 -0.06 0.06, 9.5 -0.06 0.06, 9 -0.06 0.06, 8 -0.056 0.056, 7 -0.05 0.05, 6 -0.036 0.036, 5.2 -0.02 0.02, 4.3 0 0',
      1,
      4,
    );
    c.mirrored(() => {
      if (trim)
        lay(c.paint('creased', trim), fit, '7.6 0.04 0.06, 7 0.025 0.055, 6 0 0.04, 5.2 0 0.025, 4.3 0 0.005', 1.9);
      lay(
        mainCloth(c, fit.outfit, 'plain', 0.72),
        fit,
        '10.5 0.07 0.13, 9.5 0.056 0.1, 8.6 0.052 0.1, 8 0.05 0.08, 7.6 0.048 0.108, 7 0.044 0.095, 6 0.03 0.066, 5.2 0.014 0.036, 4.1 -0.004 0',
        2.8,
        1,
      );
    });
    cutButtons(c, fit, 2, 4.2, 0.01);
  },
};

function cutBelt(c: Cutter, fit: Fitting): void {
  const { cut, trim, top, apron } = fit.outfit;
  if (cut.belt === 'ribbing') {
    c.paint('knit', trim ?? top, 'cloth', 0.7);
    c.tube(24, [0.05, 0], (turn, up) => fit.skirt(fit.hem + up, turn, c.clearance));
    return;
  }
  if (!cut.belt || apron) return;
  const [half, strap] = [cut.belt === 'sash' ? 0.3 : 0.17, cut.belt === 'strap'];
  c.paint('creased', strap ? 'wood' : (trim ?? 'soot'), strap ? 'leather' : 'silk');
  c.tube(20, [half, -half], (turn, up) => fit.bodice(TRUNK.waist + 0.05 + up, turn, c.clearance * 2.4));
  if (!strap || c.level > 1) return;
  // Its tongue hangs in front, and a purse at the side.
  c.sheet(1, fit.rowsDownTo(fit.waist - 0.26 * fit.size), (u, y) => fit.skirt(y, 0.12 + u * 0.12, 0.018, 0));
  const [x, y, z, bone = 0] = fit.skirt(fit.waist - 0.11 * fit.size, -0.85, 0.018, 0);
  c.paint('creased', 'hide', 'leather');
  c.on(bone, { x, y, z, yaw: -0.85, scale: [fit.size, fit.size, fit.size * 0.5] }, () =>
    c.turned(8, table('0.004 0.11, 0.006 0.05, 0.032 0.045, 0.02 0.025, 0.048 -0.02, 0.04 -0.055, 0 -0.066')),
  );
  lay(c.paint('plain', 'bronze', 'metal'), fit, '3.3 -0.018 0.018, 2.8 -0.018 0.018', 3.6, 1);
}

/** The main garment above the waist. */
export function cutBodice(c: Cutter, fit: Fitting): void {
  const { outfit } = fit;
  const { cut } = outfit;
  // Rows crowd together under a low neckline, and each keeps its level where there is room.
  const squeeze = curve('5.4 0, 11.3 1');
  const levelAt = (turn: number, level: number): number => level - (LEVELS[0] - fit.neckline(turn)) * squeeze(level);
  mainCloth(c, outfit).tube(24, LEVELS, (turn, level) => fit.bodice(levelAt(turn, level), turn));
  if (c.level > 2) return;
  cutBelt(c, fit);
  if (c.level > 1) return;
  if (cut.front) FRONTS[cut.front](c, fit);
  if (outfit.collar && !cut.lowNeck) return;
  // The shift shows at the neck.
  c.paint(cut.petticoat ? 'lace' : 'creased', outfit.piping ?? 'linen', outfit.piping ? 'glow' : 'cloth');
  c.tube(24, [0.25, 0.02, -0.4], (turn, up) =>
    withShade(
      fit.bodice(
        fit.neckline(turn % TURN) + up * (1 - 0.6 * squeeze(fit.neckline(turn))),
        turn,
        up > 0.1 ? -0.004 : c.clearance * 1.8,
      ),
      0.9,
    ),
  );
}
