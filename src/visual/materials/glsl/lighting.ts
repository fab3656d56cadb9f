import type { ShaderPatch } from '../shader-patch.ts';
import { AIR_GLSL } from './air.ts';
import { DIRECT_GLSL } from './direct.ts';
import { TERRAIN_GLSL } from './terrain.ts';
import { VOLUME_GLSL } from './volume.ts';

/** For both stages. */
const SHARED = /* glsl */ `
${AIR_GLSL}
${VOLUME_GLSL}
varying vec3 vStreet;
varying float vLevel; // of the land under it
varying float vThinning;
varying float vFlicker; // from -1 to 1, out of step from place to place

vec3 hazeColor(vec3 sight) { return skyColor(normalize(vec3(sight.x, max(sight.y, 0.0) * 0.7 + 1e-3, sight.z))); }
`;

const PASS_ON = /* glsl */ `
vStreet = pointInStreet(cameraPosition + mvPosition.xyz * mat3(viewMatrix));
vLevel = levelAt(vStreet.xz);
vThinning = thinning(vStreet.y);
vFlicker = sin(uTime * 7.1 + vStreet.x * 0.5 + vStreet.z * 0.3) * sin(uTime * 2.3 + vStreet.z * 0.4);
`;

const DECLARATIONS = /* glsl */ `
${SHARED}
// A patch that paints the surface may set these three.
float lustre = 1.0;        // how much of a highlight it takes
float cavity = 1.0;        // how open the point is to indirect light
vec4 mirrored = vec4(0.0); // the street's reflection here, and how much it counts
`;

const READ_VOLUME = /* glsl */ `
vec3 streetNormal = toStreet(normal);
vec3 cell = volumeCell(vStreet, vLevel) + toStreet(nonPerturbedNormal) * SURFACE_OFFSET;
float known = volumeWeight(cell);
vec4 lamps = vec4(0.0), flow = vec4(0.0), sky = vec4(0.0);
vec3 bounce = vec3(0.0);
if (known > 0.0) {
  lamps = readLamps(cell);
  flow = readFlow(cell);
  sky = readSky(cell);
  bounce = readBounce(cell);
}

vec3 ambient = irradiance;
#if NUM_HEMI_LIGHTS > 0
  ambient = hemisphereLights[0].skyColor * max(sky.w + 2.0 * dot(sky.xyz, streetNormal), 0.0) + irradiance * 0.22;
#endif
irradiance = mix(irradiance * 0.6, ambient + bounce * uBounceGain, known);
`;

export const REFLECT = /* glsl */ `
// The share that flames give breathes a little.
vec3 lampLight = lamps.rgb * (known * uLampIntensity * (1.0 + lamps.a * vFlicker * 0.1));
float focus = length(flow.xyz) + 1e-4;
float facing = max(dot(streetNormal, flow.xyz), 0.0);
irradiance = (irradiance + lampLight * (facing + 0.25 * max(1.0 - focus, 0.0))) * cavity;

vec3 towardEye = toStreet(geometryViewDir);
vec3 faceOn = material.specularColorBlended;
vec3 shine = brightest.color * highlight(brightest.direction, geometryViewDir, normal, faceOn, material.roughness);
// A low sun would otherwise bloom a rail into a tube of light, and burn the joints out of wet paving.
shine /= 1.0 + shine.g * 1.2;
// One highlight stands for all the lamps; it widens as they surround the point.
float lampRoughness = max(material.roughness, max(0.62 - 0.36 * focus, 0.26));
shine += lampLight * highlight(flow.xyz / focus, towardEye, streetNormal, faceOn, lampRoughness) * (facing * cavity * (1.0 - mirrored.a * 0.5));

// The sky where the bake saw it, lit walls elsewhere.
float alpha = material.roughness * material.roughness;
vec3 bounced = normalize(mix(reflect(-towardEye, streetNormal), streetNormal, alpha));
float openness = mix(ramp(-0.2, 0.3, bounced.y), ramp(0.1, 0.55, sky.w + 2.5 * dot(sky.xyz, bounced)), known);
#ifdef LEAN
  vec3 skyThere = mix(uHorizon * 0.8, uZenith, saturate(bounced.y * 1.6));
#else
  vec3 skyThere = skyColor(bounced);
#endif
vec3 surroundings = mix(irradiance * 0.1, skyThere * 1.5, openness) + lampLight * 0.04;
radiance += mix(surroundings, mirrored.rgb, mirrored.a) * cavity;

float smoothness = 1.0 - material.roughness;
vec3 fresnel = mix(faceOn * (1.0 - alpha * 0.5), vec3(1.0), grazing(saturate(dot(normal, geometryViewDir))) * smoothness * smoothness);
#ifdef MOVES
  // Hair and the nap of cloth catch the light from behind, which draws a figure's outline. Doors and signs are smoother.
  float rim = 1.0 - saturate(dot(nonPerturbedNormal, geometryViewDir));
  irradiance += (irradiance * 0.35 + uGlow * (5.0 * saturate(-dot(towardEye, uDiscDirection)) * saturate(streetNormal.y + 0.6))) * (rim * rim * rim * 2.0 * ramp(0.76, 0.82, material.roughness));
#endif
vec3 diffused = material.diffuseContribution * (RECIPROCAL_PI * 0.96);
reflectedLight = ReflectedLight(diffused * directIrradiance, shine * lustre, diffused * (iblIrradiance + irradiance * (1.0 + material.metalness * 0.5)), radiance * fresnel);
`;

/** Haze is light, so it comes before tone mapping. A scene with no fog gets none. */
const HAZE = /* glsl */ `
gl_FragColor.rgb = min(gl_FragColor.rgb, vec3(24.0));
#ifdef USE_FOG
  // The far ground has triangles too large for it, and must meet the sky with no seam.
  #if defined(COARSE) && !defined(GROUND)
    vec3 behind = vHazeColor;
  #else
    vec3 behind = hazeColor(-towardEye);
  #endif
  gl_FragColor.rgb = mix(gl_FragColor.rgb, behind, hazeAmount(metres(vViewPosition) * vThinning));
#endif
`;

/** Adds the baked light, the sky's reflection and the haze to a standard material. */
export const LIGHTING_PATCH: ShaderPatch = {
  name: 'lighting',
  vertex: { common: SHARED + TERRAIN_GLSL, project_vertex: PASS_ON },
  fragment: {
    common: DECLARATIONS,
    shadowmap_pars_fragment: DIRECT_GLSL,
    '-lights_fragment_end': READ_VOLUME + REFLECT,
    opaque_fragment: HAZE,
    '-fog_fragment': '',
  },
};
