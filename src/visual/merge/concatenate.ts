import { BufferAttribute, BufferGeometry, type InterleavedBufferAttribute, Matrix4, type TypedArray } from 'three';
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

/** Writes the first `size` components of each item, from `start`, and `stride` numbers apart. */
export function copyAttribute(source: Attribute, target: TypedArray, start: number, size: number, stride = size): void {
  const { array, count, itemSize } = source;
  const step = 'data' in source ? source.data.stride : itemSize;
  const offset = 'data' in source ? source.offset : 0;
  const read = [source.getX, source.getY, source.getZ, source.getW];
  for (let k = 0; k < Math.min(size, itemSize); k++) {
    for (let i = 0; i < count; i++)
      target[start + i * stride + k] =
        array instanceof Float32Array ? array[offset + i * step + k] : read[k].call(source, i);
  }
}

function copyIndices(
  { geometry, matrix, start, count }: Piece,
  merged: BufferGeometry,
  at: number,
  shift: number,
): void {
  const target = (merged.index as BufferAttribute).array;
  const source = geometry.index?.array;
  // A mirror turns triangles inside out unless their corners are read backward.
  const first = matrix.determinantAffine() < 0 ? 2 : 0;
  for (let from = start, to = at; from < start + count; from += 3, to += 3) {
    target[to + first] = shift + (source ? source[from] : from);
    target[to + 1] = shift + (source ? source[from + 1] : from + 1);
    target[to + 2 - first] = shift + (source ? source[from + 2] : from + 2);
  }
}

const normalMatrix = new Matrix4();

/** Several times faster than an attribute's own `applyMatrix4`, which goes through a vector for each point. */
function multiply(points: TypedArray, { elements: m }: Matrix4, toUnit: boolean): void {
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

/** Joins the pieces' triangles into one geometry, in order. `write` gives it a piece's vertices, from the vertex `at`. */
export function* joinPieces<Joined extends Piece>(
  pieces: readonly Joined[],
  attributesFor: (vertices: number) => Record<string, BufferAttribute>,
  write: (piece: Joined, merged: BufferGeometry, at: number) => void,
): Steps<BufferGeometry> {
  const vertices = pieces.reduce((sum, piece) => sum + vertexCount(piece), 0);
  const indices = new (vertices > 0xffff ? Uint32Array : Uint16Array)(
    pieces.reduce((sum, piece) => sum + piece.count, 0),
  );
  const merged = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  merged.attributes = attributesFor(vertices);
  let [at, written] = [0, 0];
  for (const piece of pieces) {
    copyIndices(piece, merged, written, at);
    write(piece, merged, at);
    at += vertexCount(piece);
    written += piece.count;
    yield;
  }
  return merged;
}

/** Joins pieces into one indexed geometry with the given attributes. */
export function concatenate(pieces: readonly Piece[], layout: Record<string, number>): Steps<BufferGeometry> {
  const sizes = Object.entries(layout);
  const floatsFor = (vertices: number) =>
    Object.fromEntries(
      sizes.map(([name, size]) => [name, new BufferAttribute(new Float32Array(vertices * size), size)]),
    );
  return joinPieces(pieces, floatsFor, (piece, merged, at) => {
    for (const [name, size] of sizes)
      copyAttribute(piece.geometry.attributes[name], merged.attributes[name].array, at * size, size);
    transform(merged, piece, at);
  });
}
