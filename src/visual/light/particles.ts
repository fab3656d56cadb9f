import {
  CustomBlending,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
} from 'three';
import { hash } from '../../core/random.ts';
import { EMITTER_KINDS, type Emitter } from '../geometry/anchors.ts';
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
  drips: rain > 0 ? 2 : 0,
  rain: Math.round(rain * 3600),
  flakes: Math.round(snow * 600),
});

const FALLING = (['rain', 'flakes'] as const).map(
  (kind): Emitter => ({ kind, position: [0, 0, 0], size: 1, color: [1, 1, 1] }),
);

/** The triangles of some emitters' particles, or of the theme's own rain and snow. */
export function particleTriangles({ weather }: Theme, emitters: readonly Emitter[] = FALLING): number {
  const counts = countsIn(weather);
  return emitters.reduce((sum, { kind }) => sum + 2 * counts[kind], 0);
}

/** All the halos, flames, smoke, steam, leaves, rain and snow of a street, in one draw call. */
export function createParticles(
  emitters: readonly Emitter[],
  { shading, theme }: VisualMaterials,
): Mesh<InstancedBufferGeometry, ShaderMaterial> {
  const counts = countsIn(theme.weather);
  const particles = [...emitters, ...FALLING].flatMap((emitter) => {
    const count = counts[emitter.kind];
    const own = (salt: number): number =>
      hash(Math.round(emitter.position[0] * 100), Math.round(emitter.position[2] * 100), salt);
    return Array.from({ length: count }, (_, i) => ({ ...emitter, seed: own(i), phase: i / count + own(-1) }));
  });
  const perParticle = (
    size: number,
    read: (particle: (typeof particles)[number]) => number[],
  ): InstancedBufferAttribute => new InstancedBufferAttribute(new Float32Array(particles.flatMap(read)), size);

  const geometry = new InstancedBufferGeometry()
    .setIndex([0, 1, 2, 0, 2, 3])
    .setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3))
    .setAttribute(
      'source',
      perParticle(4, ({ position, size }) => [...position, size]),
    )
    .setAttribute(
      'look',
      perParticle(4, ({ color, kind }) => [...color, EMITTER_KINDS.indexOf(kind)]),
    )
    .setAttribute(
      'chance',
      perParticle(2, ({ seed, phase }) => [seed, phase]),
    );
  geometry.instanceCount = particles.length;

  const material = new ShaderMaterial({
    ...PARTICLE_SHADERS,
    uniforms: shading.uniforms,
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
  return Object.assign(new Mesh(geometry, material), { name: 'particles', frustumCulled: false, renderOrder: 2 });
}
