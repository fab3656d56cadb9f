import { BufferAttribute, BufferGeometry } from 'three';
import { remember } from '../../core/remember.ts';
import type { Piece } from './concatenate.ts';

/** Joins runs of one geometry into a piece that has only the vertices which they use. */
export function compact<Run extends Piece>(runs: readonly Run[]): Run {
  const [first] = runs;
  const { index, attributes } = first.geometry;
  const { count: vertices } = attributes.position;
  const isWhole = runs.length === 1 && first.count === (index?.count ?? vertices) && first.count >= vertices;
  if (isWhole) return first;

  const ranks = new Map<number, number>();
  const corners: number[] = [];
  for (const { start, count } of runs) {
    for (let i = start; i < start + count; i++)
      corners.push(remember(ranks, index ? index.getX(i) : i, () => ranks.size));
  }
  const geometry = new BufferGeometry().setIndex(corners);
  for (const [name, source] of Object.entries(attributes)) {
    const { itemSize } = source;
    const read = [source.getX, source.getY, source.getZ, source.getW];
    const values = new Float32Array(ranks.size * itemSize);
    for (const [vertex, rank] of ranks)
      for (let k = 0; k < itemSize; k++) values[rank * itemSize + k] = read[k].call(source, vertex);
    geometry.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  return { ...first, geometry, start: 0, count: corners.length };
}
