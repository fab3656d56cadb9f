import { divide, lerp, type Vec3 } from '../../../core/math.ts';
import { drawFoliage } from '../../decor/plants.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lump, rod } from '../../geometry/curved.ts';
import { emit, steadyLight } from '../../geometry/declare.ts';
import { face, plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline } from '../../geometry/outlines.ts';
import { alongEdge, type Edge } from './trimmings.ts';

/** A small tree in leaf, on the origin. */
function drawIndoorTree(b: MeshBuilder, height: number): void {
  const crown: Vec3 = [b.random.jitter(0.15), height, 0];
  rod(b.paint('shown', 'wood'), [0, 0, 0], crown, 0.025, 3);
  for (const drop of [0, 0.55])
    drawFoliage(
      b,
      [crown[0] + b.random.jitter(0.2), height - drop, 0],
      0.3,
      7,
      b.random.pick(['lawn', 'boxwood']),
      0.55,
    );
}

function drawPendant(b: MeshBuilder, [x, y, z]: Vec3, ceiling: number): void {
  rod(b.paint('matte', 'charcoal'), [x, y, z], [x, ceiling, z], 0.006, 3);
  lump(b.paint('neon', 'candle', 1.3), [0.09, 0.09, 0.09], [x, y, z], 6);
  emit(b, 'halo', [x, y, z], 0.6, 'lantern', 1.6);
}

/** Slats over the wall, washed by a line of light under the ceiling. */
function drawLining(b: MeshBuilder, [left, right]: readonly number[], height: number): void {
  const edges = divide(Math.ceil((right - left) / 0.22), left, right);
  for (const [i, to] of edges.slice(1).entries()) {
    const wash = lerp(0.2, 1, Math.sin(i * 0.33) ** 2) * b.random.range(0.8, 1);
    const [from, z] = [edges[i] + 0.05, 0.03];
    face(
      b.paint('lamp', 'lantern', wash),
      [
        [from, 0, z],
        [to, 0, z],
        [to, height, z],
        [from, height, z],
      ],
      [0.02, 0.02, 1.7, 1.7],
    );
  }
}

/** Clear glass along an edge, with trees and lamps between it and the wall. */
export function drawWinterGarden(b: MeshBuilder, edge: Edge, height: number): void {
  drawLining(b, [edge[0][0], edge[edge.length - 1][0]], height);
  alongEdge(b, edge, (width) => {
    b.paint('pane', 'turquoise').grime = 0.08;
    plate(b, archOutline(width, height, 0));
    box(b.paint('enamel', 'charcoal'), [0.03, height, 0.04], [width / 2, height / 2, 0], OPEN_ENDED);
  });
  for (const [i, [x, z]] of edge.slice(1, -1).entries()) {
    if (i % 2) b.at({ x, z: z / 2 }, () => drawIndoorTree(b, height * b.random.range(0.45, 0.72)));
    else {
      drawPendant(b, [x, height * b.random.range(0.55, 0.8), z * 0.6], height);
      steadyLight(b, [x, height * 0.6, z * 0.6], 'opal', 7);
    }
  }
}
