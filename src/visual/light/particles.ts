import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  Float32BufferAttribute,
  Mesh,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
} from 'three';
import { hash } from '../../core/random.ts';
import { EMITTER_KINDS, type Emitter } from '../geometry/anchors.ts';
import { provokeFirstVertex } from '../materials/provoking-vertex.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import type { Theme } from '../theme.ts';
import { PARTICLE_SHADERS } from './particles.glsl.ts';

/** For each emitter. Rain and flakes have one each, which follows the camera. */
const countsIn = ({ rain, snow }: Theme['weather']): Record<Emitter['kind'], number> => ({
  halo: 1,
  flame: 2,
  embers: 9,
  smoke: 12,
  mist: 3,
  steam: 14,
  leaves: 12,
  jets: 600,
  plume: 1,
  splash: 9,
  drips: rain > 0 ? 2 : 0,
  rain: Math.round(rain * 3600),
  flakes: Math.round(snow * 600),
});

const CORNERS = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
const QUAD = [0, 1, 2, 0, 2, 3];

const FALLING = (['rain', 'flakes'] as const).map(
  (kind): Emitter => ({ kind, position: [0, 0, 0], size: 1, color: [1, 1, 1] }),
);

/** The triangles of some emitters' particles, or of the theme's own rain and snow. */
export function particleTriangles({ weather }: Theme, emitters: readonly Emitter[] = FALLING): number {
  const counts = countsIn(weather);
  return emitters.reduce((sum, { kind }) => sum + 2 * counts[kind], 0);
}

export const isParticles = (object: Object3D): boolean =>
  (object as Mesh<BufferGeometry, ShaderMaterial>).material?.vertexShader === PARTICLE_SHADERS.vertexShader;

/** All the halos, flames, smoke, steam and leaves of a street, with its rain and snow if `falling`, in one draw call. */
export function createParticles(
  emitters: readonly Emitter[],
  { shading, theme }: VisualMaterials,
  falling = true,
): Mesh<BufferGeometry, ShaderMaterial> {
  const counts = countsIn(theme.weather);
  const particles = [...emitters, ...(falling ? FALLING : [])].flatMap((emitter) => {
    const count = counts[emitter.kind];
    const own = (salt: number): number =>
      hash(Math.round(emitter.position[0] * 100), Math.round(emitter.position[2] * 100), salt);
    return Array.from({ length: count }, (_, i) => ({ ...emitter, seed: own(i), phase: i / count + own(-1) }));
  });
  // Not instances: a GPU leaves most of its lanes idle on four vertices, and a software renderer draws each apart.
  const perCorner = (size: number, read: (particle: (typeof particles)[number]) => number[]): BufferAttribute => {
    const values = new Float32Array(particles.length * 4 * size);
    for (const [i, particle] of particles.entries()) {
      const own = read(particle);
      for (let corner = 0; corner < 4; corner++) values.set(own, (i * 4 + corner) * size);
    }
    return new BufferAttribute(values, size);
  };

  const geometry = new BufferGeometry().setIndex(particles.flatMap((_, i) => QUAD.map((corner) => i * 4 + corner)));
  geometry.attributes = {
    position: new Float32BufferAttribute(
      particles.flatMap(() => CORNERS),
      3,
    ),
    source: perCorner(4, ({ position, size }) => [...position, size]),
    look: perCorner(4, ({ color, kind }) => [...color, EMITTER_KINDS.indexOf(kind)]),
    chance: perCorner(2, ({ seed, phase }) => [seed, phase]),
  };

  const material = new ShaderMaterial({
    ...PARTICLE_SHADERS,
    uniforms: shading.uniforms,
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
  material.onBeforeCompile = (_, renderer) => provokeFirstVertex(renderer);
  // Its shader places it, so it cannot be merged.
  const settings = { name: 'particles', frustumCulled: false, renderOrder: 2, userData: { noMerge: true } };
  return Object.assign(new Mesh(geometry, material), settings);
}
