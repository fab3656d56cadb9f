import { divide, lerp, QUARTER_TURN, type Vec2 } from '../../../core/math.ts';
import { stitch } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import type { Edge } from './trimmings.ts';

const THICKNESS = 0.06;
const ROOT = 0.42;

/** A fin in the plane x = 0, by the [z, y] of its free edge and of its back. Its light fades from the root. */
function drawFin(b: MeshBuilder, free: Vec2[], back: Vec2[], lightAt: (y: number, z: number) => number): void {
  const strip = (left: [number, Vec2[]], right: [number, Vec2[]], facing: number, dim: number): void => {
    const first = b.vertexCount;
    for (const i of free.keys())
      for (const [x, line] of [left, right]) {
        const [z, y] = line[i];
        b.shade = lightAt(y, z) * dim * (line === back ? 0.3 : 1);
        b.put(x, y, z, facing, facing ? 0 : -0.6, facing ? 0 : 0.8, line === back ? 0.3 : x, z + y);
      }
    stitch(b, first, 1, free.length - 1);
  };
  const half = THICKNESS / 2;
  strip([-half, back], [-half, free], -1, 1);
  strip([-half, free], [half, free], 0, 0.3);
  strip([half, free], [half, back], 1, 1);
}

/**
 * Ribs that curve out from the wall to each point of an edge at y = 0, from `drop` metres below it. Each may go on
 * down as a post. Lamps hidden at their roots wash them.
 */
export function drawCove(b: MeshBuilder, { timberColor }: House, edge: Edge, drop: number, post: number): void {
  const turns = divide(post > 0 ? 5 : 3, 0, QUARTER_TURN);
  for (const [x, reach] of edge) {
    const root = post > 0 ? Math.min(ROOT, reach) : 0.08;
    const free = turns.map((turn): Vec2 => [lerp(reach, root, Math.cos(turn)), lerp(-drop, -0.06, Math.sin(turn))]);
    const back = turns.map(
      (turn, i): Vec2 =>
        i === turns.length - 1
          ? [reach, 0]
          : [
              ...(post > 0
                ? ([Math.max(free[i][0] - 0.16, 0), lerp(-drop, 0, Math.min(Math.sin(turn) * 1.15, 1))] as const)
                : ([free[i][0] * 0.8, 0] as const)),
            ],
    );
    if (post > 0) {
      free.unshift([root - 0.06, -drop - post]);
      back.unshift([root - 0.2, -drop - post]);
    }
    const tone = b.random.range(0.8, 1.15);
    b.paint('litTimber', timberColor);
    b.at({ x }, () =>
      drawFin(
        b,
        free,
        back,
        (y, z) => tone * (y < -drop - 0.1 ? 0.08 : lerp(2.6, 0.12, Math.min(z / reach, 1) ** 0.55)),
      ),
    );
  }
}
