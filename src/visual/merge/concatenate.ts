import { BufferAttribute, BufferGeometry, type InterleavedBufferAttribute, Matrix4 } from 'three';
import type { Steps } from '../../core/steps.ts';

/** A run of triangles, and where it goes. */
export interface Piece {
  geometry: BufferGeometry;
  matrix: Matrix4;
  /** In indices, or in vertices where there is no index. */
  start: number;
  count: number;
}

type Attribute = BufferAttribute | InterleavedBufferAttribute;

export const vertexCount = (piece: Piece): number => piece.geometry.attributes.position.count;

function copyAttribute(source: Attribute, target: Float32Array, at: number, size: number): void {
  const shared = Math.min(size, source.itemSize);
  if (source.array instanceof Float32Array) {
    const [stride, offset] = 'data' in source ? [source.data.stride, source.offset] : [source.itemSize, 0];
    const floats = source.array;
    const end = source.count * stride + offset;
    for (let k = 0; k < shared; k++) {
      for (let from = offset + k, to = at * size + k; from < end; from += stride, to += size) target[to] = floats[from];
    }
    return;
  }
  const read = [source.getX, source.getY, source.getZ, source.getW];
  for (let i = 0; i < source.count; i++) {
    for (let k = 0; k < shared; k++) target[(at + i) * size + k] = read[k].call(source, i);
  }
}

const normalMatrix = new Matrix4();

/** Several times faster than an attribute's own `applyMatrix4`, which goes through a vector for each point. */
function multiply(points: BufferAttribute['array'], { elements: m }: Matrix4, toUnit: boolean): void {
  for (let i = 0; i < points.length; i += 3) {
    const x = m[0] * points[i] + m[4] * points[i + 1] + m[8] * points[i + 2] + m[12];
    const y = m[1] * points[i] + m[5] * points[i + 1] + m[9] * points[i + 2] + m[13];
    const z = m[2] * points[i] + m[6] * points[i + 1] + m[10] * points[i + 2] + m[14];
    const length = (toUnit && Math.sqrt(x * x + y * y + z * z)) || 1;
    points[i] = x / length;
    points[i + 1] = y / length;
    points[i + 2] = z / length;
  }
}

/** Moves a piece's points, normals and tangents, which already lie in `merged` from vertex `at`. */
function transform(merged: BufferGeometry, piece: Piece, at: number): void {
  const view = (name: string): BufferAttribute | undefined => {
    const whole = merged.getAttribute(name);
    const size = whole?.itemSize;
    return whole && new BufferAttribute(whole.array.subarray(at * size, (at + vertexCount(piece)) * size), size);
  };
  const [position, normal] = [view('position'), view('normal')];
  if (position) multiply(position.array, piece.matrix, false);
  if (normal) multiply(normal.array, normalMatrix.copy(piece.matrix).setPosition(0, 0, 0).invert().transpose(), true);
  const tangent = view('tangent')?.transformDirection(piece.matrix);
  if (tangent && piece.matrix.determinant() < 0)
    for (let i = 0; i < tangent.count; i++) tangent.setW(i, -tangent.getW(i));
}

/** Joins pieces into one indexed geometry with the given attributes. A missing colour is white, anything else zero. */
export function* concatenate(pieces: readonly Piece[], layout: Record<string, number>): Steps<BufferGeometry> {
  const vertices = pieces.reduce((sum, piece) => sum + vertexCount(piece), 0);
  const indices = new (vertices > 0xffff ? Uint32Array : Uint16Array)(
    pieces.reduce((sum, piece) => sum + piece.count, 0),
  );
  const merged = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, size] of Object.entries(layout)) {
    merged.setAttribute(name, new BufferAttribute(new Float32Array(vertices * size), size));
  }

  merged.attributes.color?.array.fill(1);
  let [at, written] = [0, 0];
  for (const piece of pieces) {
    const { attributes, index } = piece.geometry;
    for (const [name, size] of Object.entries(layout)) {
      if (attributes[name]) copyAttribute(attributes[name], merged.attributes[name].array as Float32Array, at, size);
    }
    transform(merged, piece, at);
    // A mirror turns triangles inside out unless their corners are read backward.
    const mirrored = piece.matrix.determinant() < 0;
    for (let i = 0; i < piece.count; i++) {
      const corner = piece.start + (mirrored ? i + 2 - 2 * (i % 3) : i);
      indices[written++] = at + (index ? index.array[corner] : corner);
    }
    at += vertexCount(piece);
    yield;
  }
  return merged;
}
