// The coarse level of a primitive: fewer triangles, over the same vertices.
import { MeshoptSimplifier } from 'meshoptimizer';

/** It keeps this share of the triangles, unless that would move the skin by more than so many metres. */
const COARSE = { share: 0.3, error: 0.004 };
/** How much a change of normal and of texture count, against a metre. */
const WEIGHTS = [0.004, 0.004, 0.004, 0.02, 0.02];

await MeshoptSimplifier.ready;

export function coarseIndices(vertices, indices) {
  const points = new Float32Array(vertices.flatMap(({ position }) => [...position]));
  const looks = new Float32Array(vertices.flatMap(({ normal, uv = [0, 0] }) => [...normal, ...uv]));
  const target = 3 * Math.floor((indices.length / 3) * COARSE.share);
  const [coarse] = MeshoptSimplifier.simplifyWithAttributes(
    new Uint32Array(indices),
    points,
    3,
    looks,
    WEIGHTS.length,
    WEIGHTS,
    null,
    target,
    COARSE.error,
    ['ErrorAbsolute'],
  );
  return Uint16Array.from(coarse);
}
