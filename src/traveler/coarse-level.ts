import { BufferAttribute, type Mesh, Vector3 } from 'three';
import { ReflectedCamera } from '../visual/detail/reflected-camera.ts';

/** The coarse level keeps this share of the triangles, unless that would move the skin by more than so many metres. */
const COARSE = { share: 0.3, error: 0.004 };
/** How much a change of normal and of texture count, against a metre. */
const WEIGHTS = [0.004, 0.004, 0.004, 0.02, 0.02];

const point = new Vector3();

/** The places of a mesh's vertices in metres, and what the eye would miss besides. */
function readVertices(mesh: Mesh): { points: Float32Array; looks: Float32Array } {
  const { position, normal, uv } = mesh.geometry.attributes;
  const points = new Float32Array(position.count * 3);
  const looks = new Float32Array(position.count * WEIGHTS.length);
  for (let i = 0; i < position.count; i++) {
    mesh
      .getVertexPosition(i, point)
      .applyMatrix4(mesh.matrixWorld)
      .toArray(points, 3 * i);
    if (normal) point.fromBufferAttribute(normal, i).toArray(looks, WEIGHTS.length * i);
    if (uv) looks.set([uv.getX(i), uv.getY(i)], WEIGHTS.length * i + 3);
  }
  return { points, looks };
}

/**
 * Gives each mesh of a body a coarse level, after the whole one in its index. Shadows and reflections draw it, and so
 * does the picture while `wanted` holds. Returns how many triangles it spares.
 */
export async function addCoarseLevel(meshes: readonly Mesh[], wanted: () => boolean): Promise<number> {
  const { MeshoptSimplifier } = await import('meshoptimizer/simplifier');
  await MeshoptSimplifier.ready;
  let spared = 0;
  for (const mesh of meshes) {
    const { geometry } = mesh;
    // A geometry that two meshes share has had its turn.
    if (!geometry.index || geometry.drawRange.count < Infinity) continue;
    const whole = Uint32Array.from(geometry.index.array);
    const { points, looks } = readVertices(mesh);
    const target = 3 * Math.floor((whole.length / 3) * COARSE.share);
    const [coarse] = MeshoptSimplifier.simplifyWithAttributes(
      whole,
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
    const both = new Uint32Array(whole.length + coarse.length);
    both.set(whole);
    both.set(coarse, whole.length);
    geometry.setIndex(new BufferAttribute(both, 1));
    const show = (isCoarse: boolean): void =>
      geometry.setDrawRange(isCoarse ? whole.length : 0, isCoarse ? coarse.length : whole.length);
    mesh.onBeforeShadow = () => show(true);
    mesh.onBeforeRender = (_renderer, _scene, camera) => show(wanted() || camera instanceof ReflectedCamera);
    mesh.onAfterShadow = mesh.onAfterRender = () => show(false);
    show(false);
    spared += (whole.length - coarse.length) / 3;
  }
  return spared;
}
