import { lerp, SIDES, smoothstep, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { lump, sheet } from '../geometry/curved.ts';
import { steadyLight } from '../geometry/declare.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type GroundPlan, groundHeight, pathAt } from './ground-plan.ts';
import { CELL, cover, layRibbon } from './strips.ts';

type Path = NonNullable<GroundPlan['path']>;

/** The distances from the path's edge at which the snow has vertices: closer where the shovel has been. */
const SNOW_COLUMNS = [-0.1, 0.12, 0.3, 0.55, 0.95, 1.5, 2.1, 2.8, 3.6, 4.6];
const SNOW_ROW = 0.42;
/** The noise repeats after so many metres. */
const PERIOD = 64;

/** The depth of the snow: a broken bank beside the path, then dunes that the wind has combed. */
function snowDepth(x: number, z: number, fromPath: number): number {
  const [u, v] = [x / PERIOD, z / PERIOD];
  const bank = Math.exp(-(((fromPath - 0.35) / 0.3) ** 2)) * (0.04 + noise(u, v, 170, 130, 1) ** 2 * 0.24);
  const dunes = noise(u, v + u * 0.5, 36, 64, 2) ** 1.5 * 0.42 * smoothstep(0.3, 1.2, fromPath);
  return (bank + dunes + 0.04) * smoothstep(-0.1, 0.14, fromPath) * smoothstep(4.6, 3.6, fromPath);
}

function laySnow(b: MeshBuilder, plan: GroundPlan, path: Path, span: number, side: number): void {
  const last = SNOW_COLUMNS.length - 1;
  const at = (u: number, v: number): Vec3 => {
    const z = (0.5 - v) * span;
    const fromPath = SNOW_COLUMNS[Math.round((side > 0 ? u : 1 - u) * last)];
    const x = pathAt(path, span, z) + side * (path.width / 2 + fromPath + noise(side / 4, z / PERIOD, 4, 110) * 0.2);
    const ends = smoothstep(span / 2 - 2, span / 2 - 5, Math.abs(z));
    return [x, groundHeight(plan, x) + snowDepth(x, z, fromPath) * ends * (1 - cover(plan.puddles, x, z)) - 0.02, z];
  };
  const thawed = ([x, , z]: Vec3): boolean => cover(plan.puddles, x, z) > 0.95;
  // Barely wet, which makes it ground: it takes footprints.
  b.paint('snow').wetness = 0.06;
  sheet(b, last, Math.ceil(span / SNOW_ROW), at, { omit: (u, v) => thawed(at(u, v)) });
}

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
    if (weather.snow > 0) laySnow(b, plan, path, span, side);
  }
  for (const z of spread(Math.round(span / 2), -span / 2, span / 2))
    steadyLight(b, [pathAt(path, span, z), 0.45, z], accent, 0.8);
}
