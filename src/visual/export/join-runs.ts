import { BufferAttribute, BufferGeometry, Color, Matrix3, Vector2, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { remember } from '../../core/remember.ts';
import { originOf } from '../materials/visual-materials.ts';
import { PATTERNS } from '../textures/catalogue.ts';
import { type Look, readTint } from './looks.ts';
import type { Batch, Run } from './parts.ts';
import type { WindowAtlas } from './window-atlas.ts';

const [point, uv, tint] = [new Vector3(), new Vector2(), new Color()];

/** Fills an attribute with what `read` says of each vertex. */
function gather(
  vertices: readonly number[],
  attribute: BufferAttribute,
  read: (vertex: number) => Iterable<number>,
): BufferAttribute {
  for (const [i, vertex] of vertices.entries()) {
    let k = 0;
    for (const value of read(vertex)) attribute.setComponent(i, k++, value);
  }
  return attribute;
}

/** The kit's UVs are in metres until merged, and its v runs up, where glTF's runs down. */
function readUv({ piece }: Run, vertex: number, look: Look, windows: WindowAtlas): Vector2 {
  const source = piece.geometry.attributes.uv;
  if (source) uv.set(source.getX(vertex), source.getY(vertex));
  else uv.set(0, 0);
  if ('own' in look) return uv;
  if (look.family === 'window') return windows.locate(look.kit, piece.geometry, vertex, uv);
  if (look.pattern && originOf(piece.material)) uv.divideScalar(PATTERNS[look.pattern].tile);
  return uv.setY(1 - uv.y);
}

/** A glTF colour stops at 1. A brighter tint is dimmed whole, which keeps its hue. */
function readColor({ piece }: Run, vertex: number, look: Look): Color {
  const { color } = piece.geometry.attributes;
  if ('own' in look) {
    if (color && look.own.vertexColors) tint.fromBufferAttribute(color, vertex);
    else tint.setScalar(1);
    if (piece.tint) tint.multiply(piece.tint);
  } else readTint(piece, vertex, tint);
  return tint.multiplyScalar(1 / Math.max(1, tint.r, tint.g, tint.b));
}

function copyRun(run: Run, look: Look, windows: WindowAtlas): BufferGeometry {
  const { position, normal } = run.piece.geometry.attributes;
  const ranks = new Map<number, number>();
  const indices = run.corners.map((vertex) => remember(ranks, vertex, () => ranks.size));
  // A mirror turns triangles inside out unless their corners are read backward.
  if (run.matrix.determinant() < 0) indices.reverse();
  const vertices = [...ranks.keys()];
  const floats = (size: number) => new BufferAttribute(new Float32Array(vertices.length * size), size);
  const shorts = new BufferAttribute(new Uint16Array(vertices.length * 3), 3, true);
  const turn = new Matrix3().getNormalMatrix(run.matrix);

  const geometry = new BufferGeometry().setIndex(indices);
  geometry.attributes = {
    position: gather(vertices, floats(3), (i) => point.fromBufferAttribute(position, i).applyMatrix4(run.matrix)),
    uv: gather(vertices, floats(2), (i) => readUv(run, i, look, windows)),
    ...(('own' in look || look.family !== 'window') && {
      color: gather(vertices, shorts, (i) => readColor(run, i, look)),
    }),
  };
  if (normal) {
    const normalAt = (i: number): Vector3 => point.fromBufferAttribute(normal, i).applyNormalMatrix(turn);
    geometry.setAttribute('normal', gather(vertices, floats(3), normalAt));
  } else geometry.computeVertexNormals();
  return geometry;
}

/** Copies a batch's triangles, and only the vertices that they use, into one geometry with glTF's attributes. */
export const joinRuns = ({ runs, look }: Batch, windows: WindowAtlas): BufferGeometry =>
  mergeGeometries(runs.map((run) => copyRun(run, look, windows)));
