import type { ShaderPatch } from '../shader-patch.ts';
import { LIGHTING_PATCH, REFLECT } from './lighting.ts';

const VARYINGS = /* glsl */ `
varying vec3 vCell;
varying vec4 vSoft; // the light that varies slowly, and how far the open sky lies before the surface
varying vec3 vHazeColor;
`;

/** Whatever changes little across a triangle is worked out at its corners. */
const AT_VERTEX = /* glsl */ `
vec3 normal = normalize(transformedNormal);
#ifdef DOUBLE_SIDED
  normal *= sign(dot(normal, vViewPosition));
#endif
vec3 streetNormal = toStreet(normal);
vCell = volumeCell(vStreet, vLevel) + streetNormal * SURFACE_OFFSET;
float known = volumeWeight(vCell);
vec4 sky = readSky(vCell);
vSoft = vec4(readBounce(vCell) * uBounceGain * known, dot(sky.xz, streetNormal.xz) / (sky.w + 0.02));
#if NUM_HEMI_LIGHTS > 0
  vSoft.rgb += getHemisphereLightIrradiance(hemisphereLights[0], normal) * mix(0.6, 0.22, known);
#endif
#if NUM_POINT_LIGHTS == 1
  IncidentLight drone;
  getPointLightInfo(pointLights[0], mvPosition.xyz, drone);
  vSoft.rgb += drone.color * max(dot(normal, drone.direction), 0.0);
#endif
vHazeColor = hazeColor(vStreet - streetEye());
`;

const KEY_AND_FILL = /* glsl */ `
vec3 geometryViewDir = normalize(vViewPosition), geometryNormal = normal;
vec3 irradiance = vSoft.rgb, iblIrradiance = vec3(0.0), radiance = vec3(0.0);
#if NUM_DIR_LIGHTS > 0
  IncidentLight directLight = IncidentLight(directionalLights[0].color, directionalLights[0].direction, true);
  #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
    DirectionalLightShadow shadow = directionalLightShadows[0];
    if (receiveShadow) directLight.color *= getShadow(directionalShadowMap[0], shadow.shadowMapSize, 1.0, shadow.shadowBias, shadow.shadowRadius, vec4(vDirectionalShadowCoord[0].xyz, 1.0));
  #endif
  gatherLight(directLight, normal);
#endif
#if NUM_DIR_LIGHTS > 1
  gatherLight(IncidentLight(directionalLights[1].color, directionalLights[1].direction, true), normal);
#endif
// A lantern with a real light is too bright to leave to the vertices.
#if NUM_POINT_LIGHTS > 1
  for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
    IncidentLight lamp;
    getPointLightInfo(pointLights[i], -vViewPosition, lamp);
    gatherLight(lamp, normal);
  }
#endif
`;

/** Two slabs of the four. Between houses, the open sky lies mostly overhead. */
const READ_VOLUME = /* glsl */ `
vec3 streetNormal = toStreet(normal);
float known = volumeWeight(vCell);
vec4 lamps = vec4(0.0), flow = vec4(0.0);
if (known > 0.0) {
  lamps = readLamps(vCell);
  flow = readFlow(vCell);
}
vec4 sky = vec4(streetNormal.x * vSoft.a, 0.75, streetNormal.z * vSoft.a, 1.0) * flow.w;
#if NUM_HEMI_LIGHTS > 0
  irradiance += hemisphereLights[0].skyColor * (max(1.0 + 1.5 * streetNormal.y + 2.0 * vSoft.a, 0.0) * flow.w * known);
#endif
`;

/** `LIGHTING_PATCH` for the lights of a street on stage: a key, a fill, the sky and the drone. */
export const COARSE_LIGHTING_PATCH: ShaderPatch = {
  name: 'coarse lighting',
  vertex: {
    ...LIGHTING_PATCH.vertex,
    common: `${LIGHTING_PATCH.vertex.common}${VARYINGS}\n#include <lights_pars_begin>`,
    worldpos_vertex: AT_VERTEX,
  },
  fragment: {
    ...LIGHTING_PATCH.fragment,
    common: LIGHTING_PATCH.fragment.common + VARYINGS,
    '-lights_fragment_begin': KEY_AND_FILL,
    '-lights_fragment_end': READ_VOLUME + REFLECT,
  },
};
