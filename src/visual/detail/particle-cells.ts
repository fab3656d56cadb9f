import { Box3, type BufferAttribute, type BufferGeometry, Vector3 } from 'three';
import { hash } from '../../core/random.ts';
import { remember } from '../../core/remember.ts';
import { EMITTER_KINDS, type Emitter } from '../geometry/anchors.ts';
import type { Cell } from './frame/cells.ts';
import { GONE, levelFor } from './levels/scale.ts';
import { TriangleList } from './levels/triangles.ts';

/** Emitters are gathered in squares this wide. */
const SQUARE = 6;
const LONGEST_DRIP = 4;
/** No particle strays further than so many of its emitter's sizes, more in a wind, and so many metres. */
const REACH: Record<Emitter['kind'], [sizes: number, windy: number, metres: number]> = {
  halo: [2, 0, 0],
  flame: [1.5, 0, 0],
  embers: [1.6, 0.2, 0.3],
  smoke: [12, 4.5, 0],
  mist: [2.5, 0, 0],
  steam: [8, 2, 0],
  leaves: [1, 1.4, 2.5],
  drips: [0, 0, 0.3],
  jets: [1.5, 0, 0.3],
  plume: [1.2, 0, 0],
  splash: [1.4, 0, 0.3],
  // These follow the camera.
  rain: [0, 0, 1e4],
  flakes: [0, 0, 1e4],
};
/** The width of a particle, where that is not its emitter's size. The smallest are drawn a pixel wide, and fainter. */
const WIDTH: Partial<Record<Emitter['kind'], number>> = {
  embers: 0.08,
  leaves: 0.15,
  drips: 0.06,
  jets: 0.25,
  splash: 0.06,
};

const [list, point, reach] = [new TriangleList(), new Vector3(), new Box3()];

/** Cuts the geometry of `createParticles` into cells. `toScenery` moves its emitters into the frame of the other cells. */
export function cutParticles(geometry: BufferGeometry, number: number, toScenery: Vector3, wind: number): Cell[] {
  const { index, attributes } = geometry;
  const { source, look, position } = attributes;
  const corners = (index as BufferAttribute).array;
  const squares = new Map<string, number[]>();
  const kindAt = (start: number): Emitter['kind'] => EMITTER_KINDS[look.getW(corners[start])];
  for (let start = 0; start < corners.length; start += 6) {
    const { x, z } = point.fromBufferAttribute(source, corners[start]).divideScalar(SQUARE).floor();
    remember(squares, `${REACH[kindAt(start)][2] > SQUARE} ${x} ${z}`, () => []).push(start);
  }
  return [...squares.values()].map((starts) => {
    const bounds = new Box3();
    for (const start of starts) {
      const [kind, size] = [kindAt(start), source.getW(corners[start])];
      const [sizes, windy, metres] = REACH[kind];
      point.fromBufferAttribute(source, corners[start]).add(toScenery);
      reach.set(point, point).expandByScalar(size * sizes + Math.max(size, 1) * windy * wind + metres);
      if (kind === 'drips') reach.min.y = Math.min(-1, point.y - LONGEST_DRIP);
      bounds.union(reach);
      const gone = metres > SQUARE ? GONE : levelFor((WIDTH[kind] ?? size) / Math.sqrt(hash(start)));
      list.between(0, gone).addRun(corners, start, start + 6);
    }
    return { mesh: number, standard: list.take(position.array), bounds };
  });
}
