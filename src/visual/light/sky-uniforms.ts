import { Color, Vector2, Vector3 } from 'three';
import type { Theme } from '../themes.ts';

/** What `AIR_GLSL` needs to know of a theme. */
export function createSkyUniforms({ sky, fog }: Theme) {
  return {
    uZenith: { value: new Color(sky.zenith) },
    uHorizon: { value: new Color(sky.horizon) },
    uSkyGround: { value: new Color(sky.ground) },
    uGlow: { value: new Color(sky.glow) },
    uDiscDirection: { value: new Vector3(...sky.discDirection).normalize() },
    uHaze: { value: new Vector2(fog.density, fog.height) },
  };
}
