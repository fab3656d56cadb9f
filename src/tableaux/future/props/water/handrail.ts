import { divide, type Vec3 } from '../../../../core/math.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lump, rod, sleeve, tube } from '../../../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../../visual/geometry/outlines.ts';
import type { Shore } from './shore.ts';

const HEIGHT = 0.95;
/** Balusters from one post to the next. */
const BAY = 8;

/** A post that ends in a lantern, under a cap of snow. */
export function drawLanternPost(b: MeshBuilder): void {
  rod(b.paint('glulam', 'oak'), [0, -0.05, 0], [0, HEIGHT + 0.08, 0], [0.06, 0.045], 6);
  for (const [x, z] of circle(0.05, 4)) rod(b, [x, HEIGHT, z], [x * 1.3, HEIGHT + 0.34, z * 1.3], 0.009, 3);
  sleeve(b, [0.04, HEIGHT + 0.32], [0.1, HEIGHT + 0.345], 6);
  sleeve(b.paint('lamp', 'lantern', 4), [0.035, HEIGHT + 0.08], [0.045, HEIGHT + 0.33], 6);
  lump(paintCover(b), [0.095, 0.04, 0.095], [0, HEIGHT + 0.355, 0]);
  emit(b, 'halo', [0, HEIGHT + 0.18, 0], 0.6, 'lantern', 1.5);
  steadyLight(b, [0, HEIGHT + 0.4, 0], 'sodium', 6);
}

/** A rail of bent oak along a stretch of shore, on balusters that cross like reeds. */
export function drawHandrail(b: MeshBuilder, shore: Shore, from: number, to: number, bays: number): void {
  const stations = divide(bays * BAY, from, to).map((round) => shore(round, 0.12));
  const line = (y: number): Vec3[] => stations.filter((_, i) => i % 2 === 0).map(([x, z]) => [x, y, z]);
  tube(b.paint('glulam', 'oak', 1.3), line(HEIGHT - 0.04), 0.04, 4);
  const cover = line(HEIGHT + 0.01);
  tube(
    paintCover(b),
    cover,
    cover.map(() => b.random.range(0.025, 0.048)),
    4,
  );
  for (const [i, [x, z]] of stations.entries()) {
    if (i % BAY === 0) b.at({ x, z }, () => drawLanternPost(b));
    b.paint('shown', 'darkOak', 0.7);
    for (const other of [stations[i - 2], stations[i + 2]])
      if (other) rod(b, [x, -0.05, z], [other[0], HEIGHT - 0.05, other[1]], 0.011, 3);
  }
}
