import { lerp, smoothstep, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { groundHeight } from '../../layout/cross-section.ts';
import { sheet } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type GroundPlan, pathAt } from './ground-plan.ts';
import { cover } from './strips.ts';

export type Path = NonNullable<GroundPlan['path']>;

/** Ground `span` long, with the path that its snow was cleared from. */
interface Snowfield {
  plan: GroundPlan;
  path: Path;
  span: number;
}

/** The distances from the path's edge at which the snow has vertices: closer where the shovel has been. */
const COLUMNS = [-0.1, 0.12, 0.3, 0.55, 0.95, 1.5, 2.1, 2.8, 3.6, 4.6];
const LAST_COLUMN = COLUMNS.length - 1;
const ROW = 0.42;
/** The noise repeats after so many metres. */
const PERIOD = 64;

/** A broken bank beside the path, then dunes that the wind has combed. */
function depthAt(x: number, z: number, fromPath: number): number {
  const u = x / PERIOD;
  const v = z / PERIOD;
  const bank = Math.exp(-(((fromPath - 0.35) / 0.3) ** 2)) * (0.04 + noise(u, v, 170, 130, 1) ** 2 * 0.24);
  const dunes = noise(u, v + u * 0.5, 36, 64, 2) ** 1.5 * 0.42 * smoothstep(0.3, 1.2, fromPath);
  return (bank + dunes + 0.04) * smoothstep(-0.1, 0.14, fromPath) * smoothstep(4.6, 3.6, fromPath);
}

/** The x of the path's ragged edge. */
const edgeAt = ({ path, span }: Snowfield, side: number, z: number): number =>
  pathAt(path, span, z) + side * (path.width / 2 + noise(side / 4, z / PERIOD, 4, 110) * 0.2);

function surfaceAt({ plan, span }: Snowfield, x: number, z: number, fromPath: number): number {
  const ends = smoothstep(span / 2 - 2, span / 2 - 5, Math.abs(z));
  return groundHeight(plan, x) + depthAt(x, z, fromPath) * ends * (1 - cover(plan.puddles, x, z)) - 0.02;
}

/** The height of the snow as it is drawn, straight from one column to the next. Where none lies, the ground's. */
export function duneHeight(field: Snowfield, x: number, z: number): number {
  const side = x < pathAt(field.path, field.span, z) ? -1 : 1;
  const edge = edgeAt(field, side, z);
  const fromPath = (x - edge) * side;
  if (fromPath <= COLUMNS[0] || fromPath >= COLUMNS[LAST_COLUMN]) return groundHeight(field.plan, x);
  let column = 1;
  while (COLUMNS[column] < fromPath) column++;
  const inner = COLUMNS[column - 1];
  const outer = COLUMNS[column];
  return lerp(
    surfaceAt(field, edge + side * inner, z, inner),
    surfaceAt(field, edge + side * outer, z, outer),
    (fromPath - inner) / (outer - inner),
  );
}

/** The snow on one side of a path. */
export function layDunes(b: MeshBuilder, field: Snowfield, side: number): void {
  const at = (u: number, v: number): Vec3 => {
    const z = (0.5 - v) * field.span;
    const fromPath = COLUMNS[Math.round((side > 0 ? u : 1 - u) * LAST_COLUMN)];
    const x = edgeAt(field, side, z) + side * fromPath;
    return [x, surfaceAt(field, x, z, fromPath), z];
  };
  const thawed = ([x, , z]: Vec3): boolean => cover(field.plan.puddles, x, z) > 0.95;
  // Barely wet, which makes it ground: it takes footprints.
  b.paint('snow').wetness = 0.06;
  sheet(b, LAST_COLUMN, Math.ceil(field.span / ROW), at, { omit: (u, v) => thawed(at(u, v)) });
}
