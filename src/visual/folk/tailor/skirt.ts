import { divide, lerp, smoothstep, TURN } from '../../../core/math.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import { type Fitting, withShade } from './fitting.ts';
import { mainCloth } from './outfit.ts';

/** Cloth is this thick at a hem. */
const THICKNESS = 0.007;
/** A level with too few columns for the folds would show them at random. */
const FOLDED = [1, 0.7, 0, 0];

/** The skirt of the main garment, with what borders it and what shows under it. */
export function cutSkirt(c: Cutter, fit: Fitting): void {
  const { outfit, waist, hem, size } = fit;
  const { cut, trim, piping } = outfit;
  const { open = 0, flounces = 0 } = cut;
  const columns = Math.max(cut.folds[0] * 4, 28);
  const folded = FOLDED[c.level];
  const gapAt = (y: number): number => open * Math.max((waist - y) / (waist - hem), 0) ** 0.7;
  /** Right round, or from one edge of the opening to the other. */
  const round = <Row>(
    rows: readonly Row[],
    height: (row: Row) => number,
    at: (turn: number, row: Row) => Stitch,
  ): void => c.sheet(columns, rows, (u, row) => at(lerp(gapAt(height(row)), TURN - gapAt(height(row)), u), row), !open);
  const band = (top: number, bottom: number, lift: number): void =>
    round([top, bottom], Number, (turn, y) => fit.skirt(y, turn, lift, folded));

  mainCloth(c, outfit, cut.folds[1] > 0.01 ? 'draped' : 'creased');
  const rows = fit.rowsDownTo(hem).map((y) => ({ y, lift: 0 }));
  if (c.level === 0) rows.push({ y: hem - 0.001, lift: -THICKNESS });
  round(
    rows,
    ({ y }) => y,
    (turn, { y, lift }) => withShade(fit.skirt(y, turn, lift, folded), lift ? 0.5 : 1),
  );

  if (cut.petticoat) {
    c.paint(trim ? 'brocade' : 'draped', outfit.apron ?? trim ?? 'linen', 'silk');
    c.sheet(10, fit.rowsDownTo(hem), (u, y) => {
      const point = fit.skirt(y, (2 * u - 1) * (gapAt(y) + 0.2), -c.clearance * 4, folded);
      return withShade(point, 0.55 + 0.45 * Math.sin(u * Math.PI));
    });
  }
  if (c.level > 2) return;
  for (const top of divide(flounces, lerp(waist, hem, 0.3), hem).slice(0, -1)) {
    const depth = ((waist - hem) * 0.7) / flounces;
    mainCloth(c, outfit, 'draped').tube(columns, [0, 0.8, 1], (turn, down) => {
      const frill = Math.sin(turn * cut.folds[0] + top * 9) * down * folded;
      const point = fit.skirt(top - down * depth * 0.9, turn, c.clearance + down * 0.03 + frill * 0.012, folded);
      return withShade(point, (down === 1 ? 0.45 : 0.75 + down * 0.45) + frill * 0.15);
    });
  }
  if (trim && !flounces && cut.belt !== 'ribbing') {
    c.paint('creased', trim, 'silk');
    band(hem + (hem < 0.2 ? 0.09 : 0.035) * size, hem, c.clearance);
    if (open && c.level < 2)
      c.mirrored(() =>
        c.sheet(1, fit.rowsDownTo(hem), (u, y) => fit.skirt(y, gapAt(y) + u * 0.13, c.clearance * 1.5, folded)),
      );
  }
  if (piping) {
    c.paint('plain', piping, 'glow');
    band(hem + 0.03, hem + 0.018, c.clearance * 1.5);
  }
}

/** It follows the skirt's folds at a distance, and narrows to its strings. */
export function cutApron(c: Cutter, fit: Fitting): void {
  const { apron, cut } = fit.outfit;
  if (!apron || cut.petticoat) return;
  const { waist, body } = fit;
  const bottom = body.joints.hip.y * (cut.hem < 0.2 ? 0.26 : 0.42);
  const leather = apron === 'hide';
  c.paint(leather ? 'creased' : 'draped', apron, leather ? 'leather' : 'cloth');
  c.sheet(14, fit.rowsDownTo(bottom), (u, y) => {
    const down = smoothstep(waist, bottom, y);
    const pleat = Math.sin(u * 22) * down * (leather ? 0.2 : 1);
    const point = fit.skirt(
      y,
      (2 * u - 1) * 0.85,
      c.clearance * 2 + cut.folds[1] * down * 0.6 + pleat * 0.006,
      FOLDED[c.level] * 0.4,
    );
    return withShade(point, 1 + pleat * 0.12);
  });
  if (c.level > 2) return;
  c.tube(20, [3.15, 2.9], (turn, level) => fit.bodice(level, turn, c.clearance * 2.5));
  // A man's has a bib.
  if (cut.hem > 0.2)
    c.sheet(6, [6.2, 5.5, 5, 4, 3.5, 3], (u, level) =>
      fit.bodice(level, (2 * u - 1) * (1.2 - level * 0.11), c.clearance * 3.5),
    );
}
