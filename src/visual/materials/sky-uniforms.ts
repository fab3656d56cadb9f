import { Color, Vector2, Vector3 } from 'three';
import type { Theme } from '../theme.ts';
import { blendColor } from './sun.ts';

/** What `AIR_GLSL` needs to know of a theme. */
export function createSkyUniforms(theme: Theme) {
  const uniforms = {
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    uSkyGround: { value: new Color(theme.sky.ground) },
    uGlow: { value: new Color() },
    uFalloff: { value: theme.sky.falloff },
    uDiscDirection: { value: new Vector3() },
    uHaze: { value: new Vector2(theme.fog.density, theme.fog.height) },
  };
  moveSky(uniforms, theme, 0);
  return uniforms;
}

type SkyUniforms = Record<'uZenith' | 'uHorizon' | 'uGlow', { value: Color }> & { uDiscDirection: { value: Vector3 } };

const end = new Vector3();

/** Sets the sky for a progress along the street, from 0 to 1. */
export function moveSky(uniforms: SkyUniforms, { sky, later }: Theme, progress: number): void {
  blendColor(uniforms.uZenith.value, sky.zenith, later.zenith, progress);
  blendColor(uniforms.uHorizon.value, sky.horizon, later.horizon, progress);
  blendColor(uniforms.uGlow.value, sky.glow, later.glow, progress);
  uniforms.uDiscDirection.value
    .fromArray(sky.discDirection)
    .lerp(end.fromArray(later.discDirection ?? sky.discDirection), progress)
    .normalize();
}
