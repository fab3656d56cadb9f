import { BRIGHTEST, SLABS, SURFACE_OFFSET } from '../light-volume.ts';

/** Reads the baked volume. */
export const VOLUME_GLSL = /* glsl */ `
uniform highp sampler3D uVolume;
uniform vec4 uVolumeOrigin;
uniform vec3 uVolumeCounts, uVolumeFocus;
uniform float uBakeMix, uLampIntensity, uBounceGain;

const float SURFACE_OFFSET = ${SURFACE_OFFSET.toFixed(3)};
${SLABS.map((name, index) => `const float SLAB_${name.toUpperCase()} = ${index}.0;`).join('\n')}

vec3 volumeCell(vec3 point, float level) { return (point - vec3(0.0, level, 0.0) - uVolumeOrigin.xyz) / uVolumeOrigin.w; }

/** 1 where the bake is known, fading to 0 around the volume and, in a town, far from its focus. */
float volumeWeight(vec3 cell) {
  vec3 beyond = max(cell - uVolumeCounts + 3.0, vec3(2.0, -4.0, 2.0) - cell);
  vec2 aside = (cell.xz - uVolumeFocus.xy) * uVolumeFocus.z;
  float far = (dot(aside, aside) - 0.6) * 12.5;
  return uBakeMix * (1.0 - ramp(0.0, 5.0, max(max(beyond.x, far), max(beyond.y, beyond.z))));
}

vec4 readSlab(vec3 cell, float slab) {
  vec3 at = (clamp(cell, vec3(0.0), uVolumeCounts - 1.0) + 0.5) / uVolumeCounts;
  return textureLod(uVolume, vec3(at.x, (at.y + slab) / ${SLABS.length}.0, at.z), 0.0);
}

vec4 asLight(vec4 texel, float brightest) { return vec4(texel.rgb * texel.rgb * texel.rgb * brightest, texel.a); }
vec4 asDirection(vec4 texel) { return vec4(texel.xyz * (255.0 / 127.0) - 128.0 / 127.0, texel.w); }

vec4 readLamps(vec3 cell) { return asLight(readSlab(cell, SLAB_LAMPS), ${BRIGHTEST.lamps}.0); }
vec3 readBounce(vec3 cell) { return asLight(readSlab(cell, SLAB_BOUNCE), ${BRIGHTEST.bounce}.0).rgb; }
vec4 readFlow(vec3 cell) { return asDirection(readSlab(cell, SLAB_FLOW)); }
vec4 readSky(vec3 cell) { return asDirection(readSlab(cell, SLAB_SKY)); }
`;
