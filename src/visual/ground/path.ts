import { lerp, SIDES, spread, type Vec2 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { lump } from '../geometry/curved.ts';
import { steadyLight } from '../geometry/declare.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { layDunes, type Path } from './dunes.ts';
import { type GroundPlan, pathAt } from './ground-plan.ts';
import { CELL, layRibbon } from './strips.ts';

/** The clods that a shovel has dropped along a line. */
function strewClods(b: MeshBuilder, line: (v: number) => Vec2, span: number): void {
  b.paint('snow').wetness = 0.06;
  for (const [x, z] of spread(Math.ceil(span * 2), 0, 1).map(line)) {
    const size = 0.015 + b.random.next() ** 3 * 0.06;
    lump(b, [size * 1.2, size, size], [x + b.random.jitter(0.3), size * 0.6, z + b.random.jitter(0.2)], 4);
  }
}

/** A warmed path of solar cells between two lines of light, and the snow that has been cleared from it. */
export function layPath(b: MeshBuilder, plan: GroundPlan, path: Path, span: number): void {
  const { width, shovelled } = path;
  const { accent, weather } = b.mats.theme;
  const rows = Math.ceil(span / CELL);
  const beside =
    (offset: number) =>
    (v: number): Vec2 => [pathAt(path, span, (0.5 - v) * span) + offset, (0.5 - v) * span];
  // Its edges are cooler, and keep some snow.
  const thaw = (u: number, v: number): void => {
    const fromEdge = Math.min(u, 1 - u);
    const missed = shovelled ? noise(u * 0.8, v, 5, rows >> 1, 3) ** 1.5 * 0.7 : 0;
    b.wetness = lerp(0.3, shovelled ? 1.05 - missed : 1.25, Math.min(1, fromEdge * (4 + missed * 12)));
  };
  b.paint('solarPaving', plan.pavementColor);
  layRibbon(b, plan, {
    line: beside(0),
    width: width + 0.3,
    lift: 0.006,
    columns: shovelled ? 8 : 4,
    rows,
    dress: thaw,
  });
  for (const side of SIDES) {
    b.paint('lamp', accent, 2);
    layRibbon(b, plan, { line: beside(side * (width / 2 - 0.4)), width: 0.03, lift: 0.012, columns: 1, rows });
    if (shovelled && weather.snow > 0) strewClods(b, beside(side * (width / 2 - 0.1)), span);
    if (weather.snow > 0) layDunes(b, { plan, path, span }, side);
  }
  for (const z of spread(Math.round(span / 2), -span / 2, span / 2))
    steadyLight(b, [pathAt(path, span, z), 0.45, z], accent, 0.8);
}
