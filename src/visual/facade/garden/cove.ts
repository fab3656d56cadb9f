import { divide, lerp, QUARTER_TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { sheet, stitch } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import type { Edge } from './trimmings.ts';

const RIB = { thickness: 0.04, depth: 0.16, root: 0.42, bend: 1.1 };

/** What is left of the light of a lamp at the wall, a share of the way out. */
const washAt = (out: number): number => lerp(2.1, 0.08, Math.min(out, 1) ** 0.55);

/** Three faces of a rib in the plane x = 0, by the [z, y] of its free edge and of its back. */
function drawRib(b: MeshBuilder, free: Vec2[], back: Vec2[], lights: number[]): void {
  const grain = b.random.range(0, 9);
  const strip = (sides: [x: number, line: Vec2[]][], normal: Vec3, dim: number): void => {
    const first = b.vertexCount;
    for (const [i, light] of lights.entries())
      for (const [x, line] of sides) {
        const [z, y] = line[i];
        b.shade = light * dim * (line === back ? 0.3 : 1);
        b.vertex([x, y, z], normal, grain + (line === back ? 0.6 : 0), z + y);
      }
    stitch(b, first, 1, lights.length - 1);
  };
  const half = RIB.thickness / 2;
  strip(
    [
      [-half, back],
      [-half, free],
    ],
    [-1, 0, 0],
    1,
  );
  strip(
    [
      [-half, free],
      [half, free],
    ],
    [0, -0.5, 0.85],
    0.3,
  );
  strip(
    [
      [half, free],
      [half, back],
    ],
    [1, 0, 0],
    1,
  );
}

/** Posts `height` tall, which bend out at their heads to each point of an edge. Hidden lamps wash the bends. */
export function drawRibs(b: MeshBuilder, { timberColor }: House, edge: Edge, height: number): void {
  const spring = Math.max(height - RIB.bend, height * 0.4);
  const turns = divide(5, 0, QUARTER_TURN);
  for (const [x, reach] of edge) {
    const root = Math.min(RIB.root, reach * 0.6);
    const bend = (inset: number, rise: number): Vec2[] => [
      [root - 0.06 - inset, 0],
      ...turns.map((turn): Vec2 => [lerp(reach, root - inset, Math.cos(turn)), lerp(spring, rise, Math.sin(turn))]),
    ];
    const [free, tone] = [bend(0, height - 0.08), b.random.range(0.75, 1.15)];
    const lights = free.map(([z], i) => tone * (i ? washAt(z / reach) : 0.2));
    b.paint('litTimber', timberColor);
    b.at({ x }, () => drawRib(b, free, bend(RIB.depth, height + 0.04), lights));
  }
}

/** Boards that curve from the wall, `drop` metres below an edge, out to that edge at y = 0. */
export function drawSoffit(b: MeshBuilder, { timberColor }: House, edge: Edge, drop: number): void {
  const last = edge.length - 1;
  const at = (u: number, v: number): Vec3 => {
    const [x, reach] = edge[Math.round(u * last)];
    const deep = drop * Math.sin(u * Math.PI) ** 0.3;
    return [x, -deep * (1 - v) ** 2.5, v * reach];
  };
  b.paint('litBoards', timberColor);
  sheet(b, last, 3, at, { dress: (_, v) => b.set({ shade: washAt(v) }) });
}
