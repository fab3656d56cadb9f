import { SLABS, SURFACE_OFFSET } from '../../light/bake/volume.ts';

/** Reads the baked volume. */
export const VOLUME_GLSL = /* glsl */ `
uniform highp sampler3D uVolume;
uniform vec4 uVolumeOrigin;
uniform vec3 uVolumeCounts;
uniform float uBakeMix, uLampIntensity, uBounceGain;

const float SURFACE_OFFSET = ${SURFACE_OFFSET.toFixed(3)};
${SLABS.map((name, index) => `const float SLAB_${name.toUpperCase()} = ${index}.0;`).join('\n')}

vec3 volumeCell(vec3 point) { return (point - uVolumeOrigin.xyz) / uVolumeOrigin.w; }

/** 1 where the bake is known, fading to 0 around the volume. */
float volumeWeight(vec3 cell) {
  vec3 beyond = max(cell - uVolumeCounts + 3.0, vec3(2.0, -4.0, 2.0) - cell);
  return uBakeMix * (1.0 - ramp(0.0, 5.0, max(beyond.x, max(beyond.y, beyond.z))));
}

vec4 readSlab(vec3 cell, float slab) {
  vec3 at = (clamp(cell, vec3(0.0), uVolumeCounts - 1.0) + 0.5) / uVolumeCounts;
  return textureLod(uVolume, vec3(at.xy, (at.z + slab) / ${SLABS.length}.0), 0.0);
}
`;
