import { divide, lerp, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { card } from '../../../visual/geometry/faces.ts';
import { loft } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { STROKES, VOLUTES } from '../../../visual/textures/patterns/embroidery-design.ts';

const BOX_HEIGHT = 0.1;

/** One panel of the design, in the plane z = 0. Its cut-out, stacked, has the thickness of box; sprigs fray it. */
export function drawCutOutPanel(b: MeshBuilder, width: number, height: number, sprigs: number): void {
  for (const up of divide(3, 0, 1))
    b.at({ z: up * BOX_HEIGHT * 0.7 }, () => card(b.paint('embroidery', 'boxwood', lerp(0.2, 1, up)), width, height));
  for (const [i, along] of spread(sprigs, 0, 1).entries()) {
    const [u, v] = STROKES[i % STROKES.length](along);
    const tilt = { yaw: b.random.jitter(0.7), pitch: b.random.jitter(0.7), roll: i };
    b.paint('leaves', 'boxwood', b.random.range(1, 1.7));
    b.at({ x: (u - 0.5) * width, y: (v - 0.5) * height, z: BOX_HEIGHT, ...tilt }, () => card(b, 0.11, 0.11));
  }
}

/** The panel's volutes as hedges, clipped square and pointed at both ends, over the cut-out of its leaves. */
export function drawClippedPanel(b: MeshBuilder, width: number, height: number): void {
  for (const up of divide(1, 0.2, 0.5))
    b.at({ z: up * BOX_HEIGHT }, () => card(b.paint('embroidery', 'boxwood', up * 2), width, height));
  for (const { stroke, steps, girth } of VOLUTES) {
    const middle = divide(steps, 0, 1).map((along): Vec2 => {
      const [u, v] = stroke(along * 0.94);
      return [(u - 0.5) * width, (v - 0.5) * height];
    });
    const edge = (side: number, z: number): Vec3[] =>
      middle.map(([x, y], i) => {
        const [before, after] = [middle[i - 1] ?? middle[i], middle[i + 1] ?? middle[i]];
        const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
        const half =
          side * Math.min(width, height) * 0.048 * girth * Math.sqrt(Math.abs(Math.sin((i / steps) * Math.PI)));
        return [x + Math.sin(heading) * half, y - Math.cos(heading) * half, z];
      });
    const top = BOX_HEIGHT * 1.5;
    loft(b.paint('hedge', 'boxwood', 0.7), [edge(1, 0), edge(1, top)]);
    loft(b, [edge(-1, top), edge(-1, 0)]);
    loft(b.paint('hedge', 'boxwood', 1.1), [edge(1, top), edge(-1, top)]);
  }
}
