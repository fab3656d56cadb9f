import {
  AdditiveBlending,
  BackSide,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  type Object3D,
  Points,
  ShaderMaterial,
  SphereGeometry,
} from 'three';
import { TURN } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { isUsable } from '../../core/usable.ts';
import { createSkyUniforms, moveSky } from '../materials/sky-uniforms.ts';
import { blendAmount, followSun } from '../materials/sun.ts';
import { createStainTexture } from '../textures/data-textures.ts';
import type { Theme } from '../theme.ts';
import { DOME_SHADERS, STAR_SHADERS } from './sky.glsl.ts';

const RADIUS = 95;

/** What `createSky` returns. */
export interface Sky extends Group {
  /** `updateSun` moves the colours, the disc and the stars: 0 at the start of the street, 1 at its end. */
  userData: { keep?: boolean; updateSun(progress: number): void };
  /** Moves the clouds to where they are `time` seconds in. */
  update(time: number): void;
  dispose(): void;
}

function scatterStars(count: number): BufferGeometry {
  const random = new Random('stars');
  const positions = Array.from({ length: count }, () => {
    const [y, heading] = [random.range(0.05, 1), random.range(0, TURN)];
    const ring = Math.sqrt(1 - y * y);
    return [Math.cos(heading) * ring * RADIUS, y * RADIUS, Math.sin(heading) * ring * RADIUS];
  });
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions.flat(), 3)).setAttribute(
    'magnitude',
    new Float32BufferAttribute(
      positions.map(() => random.next() ** 4),
      1,
    ),
  );
}

/** Adds the theme's sky to a scene: its gradient, clouds, moon or sun, and stars, in two draw calls. */
export function createSky(scene: Object3D, theme: Theme): Sky {
  const { clouds, disc, discRadius, discFace, starCount, starOpacity } = theme.sky;
  const uniforms = {
    ...createSkyUniforms(theme),
    uStains: { value: createStainTexture() },
    uTime: { value: 0 },
    uClouds: { value: clouds },
    uCloudLight: { value: theme.sky.cloudLight },
    uDisc: { value: new Color(disc) },
    uDiscRadius: { value: Math.max(discRadius, 1e-4) },
    uDiscFace: { value: discFace },
    uStarOpacity: { value: starOpacity },
  };
  const dome = new Mesh(
    new SphereGeometry(RADIUS, 12, 6),
    new ShaderMaterial({ ...DOME_SHADERS, uniforms, side: BackSide, depthWrite: false }),
  );
  const stars = new Points(
    scatterStars(starCount),
    new ShaderMaterial({ ...STAR_SHADERS, uniforms, transparent: true, blending: AdditiveBlending, depthWrite: false }),
  );
  // After everything opaque, so that only the sky that shows is shaded.
  dome.renderOrder = 1;
  dome.layers.enableAll();
  dome.frustumCulled = stars.frustumCulled = false;

  const sky = Object.assign(new Group().add(dome, stars), {
    name: 'sky',
    update(time: number): void {
      if (isUsable('sky.update: time', time)) uniforms.uTime.value = time + theme.sky.cloudDrift;
    },
    dispose(): void {
      sky.removeFromParent();
      for (const owned of [dome.geometry, dome.material, stars.geometry, stars.material, uniforms.uStains.value])
        owned.dispose();
    },
  });
  sky.userData.keep = true;
  sky.userData.updateSun = followSun((share) => {
    moveSky(uniforms, theme, share);
    uniforms.uStarOpacity.value = blendAmount(starOpacity, theme.later.starOpacity, share);
  });
  scene.add(sky);
  return sky as Sky;
}
