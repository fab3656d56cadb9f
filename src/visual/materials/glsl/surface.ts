import { PATTERN_SIZE } from '../../textures/pattern.ts';
import { UNPACKED } from '../packing.ts';
import type { ShaderPatch } from '../shader-patch.ts';
import type { Family } from '../surfaces.ts';
import { SNOW_COVER, WEATHER_DECLARATIONS } from './weather.ts';
import { GROUND_WEATHERING, WALL_WEATHERING, WEATHERING_DECLARATIONS } from './weathering.ts';

const VARYINGS = /* glsl */ `
flat varying vec4 vFinish; // layer (-1 for the sign atlas), roughness, metalness, glow (negative if switched)
varying vec4 vTrait; // sway or pulse, grime, wetness, weathering or translucency
varying vec2 vTile;
`;

const VERTEX_DECLARATIONS = /* glsl */ `
attribute vec4 finish, trait;
uniform float uWind;
${VARYINGS}
`;

const PASS_ON = `vFinish = ${UNPACKED.finish}; vTrait = ${UNPACKED.trait}; vTile = uv;`;

/** A shadow is looked up a little way along the normal, which must then be on the lit side. */
const FACE_THE_SUN = 'if (trait.w > 0.0 && dot(objectNormal, uDiscDirection) < 0.0) objectNormal *= -1.0;';

const WIND = /* glsl */ `
float along = position.x * 0.9 + position.z * 1.3;
float gust = 0.65 + 0.35 * sin(uTime * 0.43 + position.z * 0.17);
vec2 wave = sin(vec2(1.7, 2.3) * uTime + along + position.y * vec2(1.1, 1.9)) + 0.35 * sin(4.1 * uTime + along * 3.1);
transformed += vec3(wave.x * 0.6, wave.y * 0.2, wave.y) * vTrait.x * gust * uWind;
`;

const FRAGMENT_DECLARATIONS = /* glsl */ `
uniform mediump sampler2DArray uColors, uReliefs;
uniform sampler2D uSigns;
${VARYINGS}

/** The finish is flat, so a whole triangle takes one way, and a read still finds its level. */
vec4 readColor(vec2 tile) {
  if (vFinish.x < 0.0) return texture(uSigns, tile);
  return texture(uColors, vec3(tile, vFinish.x));
}

/** Mipmaps average coverage away: far leaves would vanish unless the cut followed. */
float coverageNeeded(float level) { return 0.5 - 0.05 * clamp(level, 0.0, 4.0); }

float mipLevel() { return log2(max(length(dFdx(vTile)), length(dFdy(vTile))) * ${PATTERN_SIZE}.0 + 1e-4); }
`;

const SURFACE_DECLARATIONS = /* glsl */ `
#ifdef LEAN
  const float RELIEF_REACH = 16.0;
#else
  const float RELIEF_REACH = 28.0;
#endif

/** The directions in which u and v grow, from how they and the position change across the pixel. */
mat3 tileFrame(vec3 normal) {
  vec3 acrossY = cross(dFdy(-vViewPosition), normal);
  vec3 acrossX = cross(normal, dFdx(-vViewPosition));
  vec3 u = acrossY * dFdx(vTile.x) + acrossX * dFdy(vTile.x);
  vec3 v = acrossY * dFdx(vTile.y) + acrossX * dFdy(vTile.y);
  return mat3(u * inversesqrt(max(dot(u, u), 1e-30)), v * inversesqrt(max(dot(v, v), 1e-30)), normal);
}

`;

const READ_PATTERN = /* glsl */ `
// Cloth, leaves and glass are too thin for their relief to show.
#if defined(SHEET) || defined(GLASS)
  mat3 frame = mat3(vec3(0.0), vec3(0.0), normal);
#else
  mat3 frame = tileFrame(normal);
#endif
vec2 tile = vTile;
#ifdef WATER
  tile += uTime * vec2(0.021, 0.034 + vTrait.x);
#endif
#if defined(GROUND) && !defined(LEAN)
  if (metres(vViewPosition) < 14.0) {
    // Parallax: near cobbles hide the joints behind them.
    vec3 eye = normalize(vViewPosition) * frame;
    vec2 shift = eye.xy / max(eye.z + 0.45, 0.1) * 0.013 * ramp(14.0, 6.0, metres(vViewPosition));
    for (int i = 0; i < 2; i++) tile = mix(tile, vTile + shift * (textureLod(uReliefs, vec3(tile, vFinish.x), 1.0).r - 0.7), 0.75);
  }
#endif
vec4 color = readColor(tile);
#ifdef SHEET
  // A card of leaves seen edge on is a smear, so it thins away.
  float edgeOn = vTrait.w * ramp(0.3, 0.1, abs(dot(normal, normalize(vViewPosition))));
  bool inHole = color.a < coverageNeeded(mipLevel()) + edgeOn * 0.8;
#endif
vec4 relief = vec4(0.7, 1.0, 0.5, 0.5);
#if !defined(SHEET) && !defined(GLASS)
  #if defined(COARSE) && defined(SOLID)
    // Far off, or seen from under the ground, a wall's colours show its joints well enough. A roof glints from afar.
    float nearness = max(ramp(RELIEF_REACH, RELIEF_REACH * 0.7, vViewPosition.z), step(0.2, toStreet(normal).y));
    bool fromAbove = streetEye().y >= uLevel;
  #else
    const float nearness = 1.0;
    const bool fromAbove = true;
  #endif
  if (vFinish.x >= 0.0 && fromAbove) relief = mix(relief, texture(uReliefs, vec3(tile, vFinish.x)), nearness);
#endif
vec2 slope = relief.ba * 2.0 - 1.0;
#ifdef WATER
  slope += texture(uReliefs, vec3(vTile * 1.7 - uTime * vec2(0.05, 0.02), vFinish.x)).ba * 2.0 - 1.0;
#endif
#ifdef WATER
  // What runs breaks into drops.
  float foam = abs(sign(vTrait.x)) * ramp(0.42, 0.75, texture(uStains, tile * vec2(1.6, 0.03)).a * 0.56 + texture(uStains, tile * vec2(3.0, 1.6)).a * 0.44);
  if (vTrait.x != 0.0) diffuseColor.a *= vTrait.x < 0.0 ? 0.25 + 0.5 * foam : 0.02 + 0.85 * foam * foam;
#endif
diffuseColor.rgb *= color.rgb;
roughnessFactor = vFinish.y * relief.g;
metalnessFactor = vFinish.z;
float glow = max(vFinish.w, -vFinish.w * uLampIntensity);
totalEmissiveRadiance = diffuseColor.rgb * glow;
diffuseColor.rgb /= 1.0 + glow * glow;
cavity = mix(0.55, 1.0, ramp(0.0, 0.4, relief.r));
`;

/** What each family does to its pattern. */
const FINISHES = {
  solid: WALL_WEATHERING,
  ground: GROUND_WEATHERING,
  water: 'totalEmissiveRadiance += (uHorizon.g + uGlow.g) * vec3(1.0, 0.94, 0.86) * foam * 0.4;',
  sheet: 'diffuseColor.rgb *= 0.45 + 0.85 * texture(uStains, vStreet.xz * 0.13 + vStreet.y * 0.11).g;',
  glass: /* glsl */ `
    // Clear face on, a mirror at a glance, and never quite clean.
    float glance = pow(1.0 - min(abs(dot(normal, normalize(vViewPosition))), 1.0), 3.0);
    diffuseColor.a = mix(max(0.04 + vTrait.y + 0.12 * texture(uStains, vTile * 0.04).r, 0.0), 0.85, glance * glance * 0.7);
    metalnessFactor = 0.85 - max(vTrait.y, 0.0);
    `,
};

const BEND_NORMAL = /* glsl */ `
normal = normalize(frame * vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.04))));
#if defined(SHEET) && NUM_DIR_LIGHTS > 0
  normal += directionalLights[0].direction * max(-dot(normal, directionalLights[0].direction), 0.0) * 1.5 * vTrait.w;
  normal = normalize(normal);
  // Light that has crossed a leaf is deeper in colour than light thrown back by it.
  totalEmissiveRadiance += diffuseColor.rgb * uGlow * 0.16 * vTrait.w;
  lustre -= vTrait.w;
#endif
`;

/** Paints every opaque, cut-out or liquid surface of the kit from the pattern arrays. */
export const surfacePatch = (family: Exclude<Family, 'window'>): ShaderPatch => ({
  name: family,
  vertex: {
    common: VERTEX_DECLARATIONS,
    '-color_vertex': `vColor = ${UNPACKED.color};`,
    begin_vertex: PASS_ON,
    ...(family === 'sheet' && { beginnormal_vertex: FACE_THE_SUN, begin_vertex: PASS_ON + WIND }),
  },
  fragment: {
    clipping_planes_pars_fragment: `#define ${family.toUpperCase()}\n${FRAGMENT_DECLARATIONS}${SURFACE_DECLARATIONS}${WEATHER_DECLARATIONS}${WEATHERING_DECLARATIONS}`,
    normal_fragment_maps: READ_PATTERN + FINISHES[family] + BEND_NORMAL + SNOW_COVER,
    // After the last derivative, which a discarded neighbour would leave undefined.
    ...(family === 'sheet' && { lights_physical_fragment: 'if (inHole) discard;' }),
  },
});

/** A shadow has no use for anisotropic filtering. */
const CUT_SHADOW = /* glsl */ `
float level = mipLevel();
float coverage = vFinish.x < 0.0 ? textureLod(uSigns, vTile, 1.0).a : textureLod(uColors, vec3(vTile, vFinish.x), floor(level - 0.5)).a;
if (coverage < coverageNeeded(level)) discard;
`;

/** Gives the shadow of a sheet the same wind and the same holes. */
export const SHEET_SHADOW_PATCH: ShaderPatch = {
  name: 'sheet shadow',
  vertex: { common: `uniform float uTime;${VERTEX_DECLARATIONS}`, begin_vertex: PASS_ON + WIND },
  fragment: { common: FRAGMENT_DECLARATIONS, alphatest_fragment: CUT_SHADOW },
};
