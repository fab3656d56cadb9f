import type { ShaderPatch } from '../shader-patch.ts';
import { AIR_GLSL } from './air.ts';
import { VOLUME_GLSL } from './volume.ts';

const DECLARATIONS = /* glsl */ `
varying vec3 vWorld;
${AIR_GLSL}
${VOLUME_GLSL}

// A patch that paints the surface may set these two.
float cavity = 1.0; // how open the point is to indirect light
vec4 mirrored = vec4(0.0); // the street's reflection here, and how much it counts

vec3 toWorld(vec3 direction) { return (vec4(direction, 0.0) * viewMatrix).xyz; }
`;

const BAKED_LIGHT = /* glsl */ `
{
  vec3 worldNormal = toWorld(normal);
  vec3 cell = volumeCell(vWorld) + toWorld(nonPerturbedNormal) * SURFACE_OFFSET;
  float known = volumeWeight(cell);
  vec4 lamps = readSlab(cell, SLAB_LAMPS);
  vec3 flow = readSlab(cell, SLAB_FLOW).xyz;
  vec4 sky = readSlab(cell, SLAB_SKY);

  // The share that flames give breathes a little, out of step from place to place.
  float breath = textureLod(uStains, vWorld.xz * 0.012 + vec2(uTime * 0.11, uTime * 0.07), 0.0).b - 0.5;
  vec3 lampLight = lamps.rgb * known * uLampIntensity * (1.0 + lamps.a * breath * 0.5);
  flow /= max(luminance(lamps.rgb), 1e-4);
  float focus = min(length(flow), 1.0);
  vec3 scattered = lampLight * 0.25 * (1.0 - focus);
  float facing = max(dot(worldNormal, flow), 0.0);

  vec3 ambient = irradiance;
  #if NUM_HEMI_LIGHTS > 0
    ambient = hemisphereLights[0].skyColor * max(sky.w + 2.0 * dot(sky.xyz, worldNormal), 0.0) + irradiance * 0.22;
  #endif
  ambient += readSlab(cell, SLAB_BOUNCE).rgb * uBounceGain;
  irradiance = (mix(irradiance * 0.6, ambient, known) + scattered + lampLight * facing) * cavity;

  // A low sun on a rail or a cornice would otherwise bloom into a tube of light.
  reflectedLight.directSpecular /= 1.0 + luminance(reflectedLight.directSpecular) * 0.45;

  // One highlight stands for all the lamps; it widens as they surround the point.
  PhysicalMaterial blurred = material;
  blurred.roughness = max(material.roughness, 0.62 - 0.36 * focus);
  vec3 toLamps = normalize((viewMatrix * vec4(flow + vec3(0.0, 1e-4, 0.0), 0.0)).xyz);
  reflectedLight.directSpecular += lampLight * facing * BRDF_GGX(toLamps, geometryViewDir, normal, blurred) * cavity * (1.0 - mirrored.a * 0.5);

  // The sky where the bake saw it, lit walls elsewhere.
  vec3 bounced = toWorld(normalize(mix(reflect(-geometryViewDir, normal), normal, material.roughness * material.roughness)));
  float open = mix(ramp(-0.2, 0.3, bounced.y), ramp(0.1, 0.55, sky.w + 2.5 * dot(sky.xyz, bounced)), known);
  vec3 surroundings = mix(irradiance * 0.1, skyColor(bounced) * 1.5, open) + lampLight * 0.04;
  radiance += mix(surroundings, mirrored.rgb, mirrored.a) * cavity;
  iblIrradiance += irradiance * material.metalness * 0.5;
}
`;

/** Adds the baked light, the sky's reflection and the haze to a standard material. */
export const LIGHTING_PATCH: ShaderPatch = {
  name: 'lighting',
  vertex: {
    common: 'varying vec3 vWorld;',
    project_vertex: 'vWorld = cameraPosition + (vec4(mvPosition.xyz, 0.0) * viewMatrix).xyz;',
  },
  fragment: {
    common: DECLARATIONS,
    // Whoever stands against the lens dissolves, rather than showing his inside.
    clipping_planes_fragment: /* glsl */ `
      #ifdef MOVES
        if (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) > ramp(0.35, 0.85, length(vViewPosition))) discard;
      #endif`,
    lights_fragment_maps: BAKED_LIGHT,
    // Haze is light, so it comes before tone mapping. A scene with no fog gets none.
    opaque_fragment: /* glsl */ `
      gl_FragColor.rgb = min(gl_FragColor.rgb, vec3(24.0));
      #ifdef USE_FOG
        gl_FragColor.rgb = hazed(gl_FragColor.rgb, vWorld);
      #endif`,
    '-fog_fragment': '',
  },
};
