import { linearOf } from '../../palette.ts';
import { PATTERN_SIZE } from '../../textures/pattern.ts';
import type { ShaderPatch } from '../shader-patch.ts';
import type { Family } from '../surfaces.ts';
import { SNOW_COVER, WEATHER_DECLARATIONS } from './weather.ts';

const VARYINGS = /* glsl */ `
flat varying vec4 vFinish; // layer (-1 for the sign atlas), roughness, metalness, glow (negative if switched)
varying vec4 vTrait; // sway or pulse, grime, wetness, weathering or translucency
varying vec2 vTile;
`;

const VERTEX_DECLARATIONS = /* glsl */ `
attribute vec4 finish, trait;
uniform float uTime, uWind;
uniform vec3 uDiscDirection;
${VARYINGS}
`;

const PASS_ON = 'vFinish = finish; vTrait = trait; vTile = uv;';

/** A shadow is looked up a little way along the normal, which must then be on the lit side. */
const FACE_THE_SUN = 'if (trait.w > 0.0 && dot(objectNormal, uDiscDirection) < 0.0) objectNormal *= -1.0;';

const WIND = /* glsl */ `
float along = position.x * 0.9 + position.z * 1.3;
float gust = 0.65 + 0.35 * sin(uTime * 0.43 + position.z * 0.17);
vec2 wave = sin(vec2(1.7, 2.3) * uTime + along + position.y * vec2(1.1, 1.9)) + 0.35 * sin(4.1 * uTime + along * 3.1);
transformed += vec3(wave.x * 0.6, wave.y * 0.2, wave.y) * trait.x * gust * uWind;
`;

const FRAGMENT_DECLARATIONS = /* glsl */ `
uniform mediump sampler2DArray uColors, uReliefs;
uniform sampler2D uSigns;
${VARYINGS}

vec4 readColor(vec2 tile) {
  if (vFinish.x < 0.0) return texture(uSigns, tile);
  return texture(uColors, vec3(tile, vFinish.x));
}

/** Mipmaps average coverage away: far leaves would vanish unless the cut followed. */
bool cutAway(float coverage) {
  float texels = max(length(dFdx(vTile)), length(dFdy(vTile))) * ${PATTERN_SIZE}.0;
  return coverage < 0.5 - 0.05 * clamp(log2(texels + 1e-4), 0.0, 4.0);
}
`;

const SURFACE_DECLARATIONS = /* glsl */ `
uniform float uWetness, uMoss, uSoot, uMirrorMix;
uniform sampler2D uMirror;
uniform mat4 uMirrorMatrix;
const vec3 MOSS = vec3(${linearOf('moss')});
const vec3 EARTH = vec3(${linearOf('mud')});
const vec3 SOOT = vec3(${linearOf('coal')});
const vec3 RUST = vec3(${linearOf('rust')});

/** The directions in which u and v grow, from how they and the position change across the pixel. */
mat3 tileFrame(vec3 normal) {
  vec3 acrossY = cross(dFdy(-vViewPosition), normal);
  vec3 acrossX = cross(normal, dFdx(-vViewPosition));
  vec3 u = acrossY * dFdx(vTile.x) + acrossX * dFdy(vTile.x);
  vec3 v = acrossY * dFdx(vTile.y) + acrossX * dFdy(vTile.y);
  return mat3(u * inversesqrt(max(dot(u, u), 1e-30)), v * inversesqrt(max(dot(v, v), 1e-30)), normal);
}

/** Rough wet ground smears a reflection toward the eye, never sideways. */
vec3 readMirror(vec2 slope, float roughness) {
  vec4 projected = uMirrorMatrix * vec4(vWorld.x, 0.0, vWorld.z, 1.0);
  vec2 at = projected.xy / projected.w + slope * vec2(0.05, 0.16);
  vec2 smear = vec2(0.0, 0.003 + roughness * roughness * 0.3);
  float blur = max(roughness * 6.5 - 0.45, 0.0);
  vec3 sum = vec3(0.0);
  for (float tap = -1.0; tap <= 1.0; tap += 0.5) sum += textureLod(uMirror, at + smear * tap, blur).rgb;
  return sum / 5.0;
}
`;

const READ_PATTERN = /* glsl */ `
mat3 frame = tileFrame(normal);
vec2 tile = vTile;
#ifdef WATER
  tile += uTime * vec2(0.021, 0.034 + vTrait.x);
#endif
#ifdef SOLID
  if (vTrait.z > 0.0) {
    // Parallax: near cobbles hide the joints behind them.
    vec3 eye = normalize(vViewPosition) * frame;
    vec2 shift = eye.xy / (eye.z + 0.45) * 0.013 * ramp(14.0, 6.0, length(vViewPosition));
    for (int i = 0; i < 3; i++) tile = mix(tile, vTile + shift * (textureLod(uReliefs, vec3(tile, vFinish.x), 1.0).r - 0.7), 0.65);
  }
#endif
vec4 color = readColor(tile);
#ifdef SHEET
  if (cutAway(color.a)) discard;
#endif
vec4 relief = vFinish.x < 0.0 ? vec4(0.7, 1.0, 0.5, 0.5) : texture(uReliefs, vec3(tile, vFinish.x));
vec2 slope = relief.ba * 2.0 - 1.0;
#ifdef WATER
  slope += texture(uReliefs, vec3(vTile * 1.7 - uTime * vec2(0.05, 0.02), vFinish.x)).ba * 2.0 - 1.0;
#endif
#ifdef WATER
  // What runs breaks into drops.
  if (vTrait.x != 0.0) diffuseColor.a *= 0.15 + 0.7 * ramp(0.4, 0.62, texture(uStains, tile * vec2(4.0, 0.9)).a);
#endif
diffuseColor.rgb *= color.rgb;
roughnessFactor = vFinish.y * relief.g;
metalnessFactor = vFinish.z;
float glow = max(vFinish.w, -vFinish.w * uLampIntensity);
totalEmissiveRadiance = diffuseColor.rgb * glow;
diffuseColor.rgb /= 1.0 + glow * glow;
cavity = mix(0.55, 1.0, ramp(0.0, 0.4, relief.r));
`;

const WEATHERING = /* glsl */ `
#ifdef SOLID
  float upward = toWorld(normal).y;
  float level = ramp(0.5, 0.8, abs(upward));
  vec2 plane = abs(upward) > 0.65 ? vWorld.xz : vec2(vWorld.x + vWorld.z, vWorld.y);
  #ifdef MOVES
    // Its stains go with it.
    plane = vTile * 2.0;
  #endif
  vec4 broad = texture(uStains, plane * 0.037);
  vec4 fine = texture(uStains, plane * 0.23);
  float runs = texture(uStains, plane * vec2(0.31, 0.012)).a;
  float weathering = vTrait.w;

  // Stains far larger than the tile hide its repeats.
  diffuseColor.rgb *= 1.0 + weathering * ((broad.r - 0.5) * vec3(0.95, 0.8, 0.6) + (fine.g - 0.5) * 0.5);
  float streaks = ramp(0.3, 0.8, runs + vTrait.y * 0.3) * (0.2 + vTrait.y * 0.75) * (1.0 - level);
  float damp = ramp(0.55, 0.0, vWorld.y - 0.25 - fine.r * 0.8 - broad.g * 0.5) * (1.0 - level) * min(0.3 + uMoss, 1.0);
  diffuseColor.rgb *= 1.0 - weathering * min(streaks * vec3(0.7, 0.72, 0.76) + damp * vec3(0.46, 0.45, 0.52), 0.85);

  // Iron rusts where water runs. Soot gathers in the same runs, in the joints, and toward the chimneys.
  float exposed = uSoot * min(weathering * 2.5, 1.0);
  float rust = ramp(0.52, 0.72, runs * 0.5 + fine.a * 0.3 + fine.r * 0.3) * step(0.08, vFinish.z) * exposed;
  float soot = ramp(0.4, 0.78, broad.a * 0.52 + mix(runs, fine.b, level) * 0.2 + fine.g * 0.26 + vTrait.y * 0.2 + (0.5 - relief.r) * 0.14 + min(vWorld.y, 12.0) * 0.007) * exposed;
  diffuseColor.rgb = mix(mix(diffuseColor.rgb, RUST * 0.6, rust * 0.7), SOOT, soot * 0.82);
  roughnessFactor = mix(roughnessFactor, 1.0, max(rust, soot) * (1.0 - level) * 0.8);

  float shelter = damp * 0.3 + max(upward, 0.0) * 0.16 + vTrait.y * 0.1;
  float moss = ramp(0.62, 0.85, broad.b * 0.55 + fine.b * 0.35 + shelter + (0.35 - relief.r) * 0.55) * weathering * uMoss * uMoss * 1.25;
  diffuseColor.rgb = mix(diffuseColor.rgb, MOSS * (0.2 + fine.a * 0.55), moss * 0.8);

  // On the ground, grime is trodden earth: it fills the joints first, then buries the stones.
  float ground = min(vTrait.z * 50.0, 1.0);
  float earthLevel = vTrait.y + (broad.b - 0.5) * 0.9 + (fine.g - 0.5) * 0.7 + (fine.a - 0.5) * 0.25;
  float earth = ramp(-0.14, 0.08, earthLevel - relief.r) * ground * min(vTrait.y * 4.0, 1.0);
  vec4 grit = texture(uStains, plane * 1.3);
  diffuseColor.rgb = mix(diffuseColor.rgb, mix(EARTH, SOOT * 1.6, uSoot * 0.8) * (0.35 + grit.a * 0.9 + fine.b * 0.5), earth);
  slope = mix(slope, (grit.ab - 0.5) * 0.55 + (fine.ab - 0.5) * 0.4, earth);
  relief.r = mix(relief.r, earthLevel * 0.6 + grit.b * 0.1, earth);
  roughnessFactor = mix(roughnessFactor, 1.3, earth);

  // Rain darkens and polishes what faces up, and stands in the low places of the ground.
  float waterLevel = min((vTrait.z * 1.05 + (broad.g - 0.5) * 1.1 + (fine.r - 0.5) * 0.5 - 0.22) * uWetness, 0.58 + fine.b * 0.26);
  float rainedOn = 1.0;
  #ifdef RAINING
    rainedOn = 0.35 + 0.65 * openToSky(vWorld + (fine.gbr - 0.5) * vec3(0.8, 0.0, 0.8));
  #endif
  float puddle = ramp(-0.01, 0.03, waterLevel * rainedOn - relief.r) * ground;
  float wet = uWetness * rainedOn * max(upward, 0.0) * weathering * (1.0 - moss) * mix(0.75, 0.75 + ramp(-0.3, 0.4, waterLevel) * 0.9, ground);
  diffuseColor.rgb *= (1.0 - wet * 0.3) * (1.0 - puddle * 0.72);
  roughnessFactor = mix(min(roughnessFactor * (1.0 - min(wet, 0.9) * 0.62), 1.0), 0.09, puddle);
  slope = mix(slope, (texture(uStains, plane * 0.3 + uTime * 0.012).ba - 0.5) * 0.018, puddle);
  #ifdef RAINING
  if (ground > 0.0) {
    // Falling rain leaves a film on all of the ground, not only in its puddles.
    float film = uRain * ramp(0.4, 1.0, rainedOn);
    roughnessFactor *= 1.0 - film * (0.5 - 0.62 * ramp(0.45, 0.6, broad.b * 0.6 + fine.g * 0.4)) * (1.0 - puddle);
    vec2 rings = rainRings(plane) * film * ramp(14.0, 4.0, length(vViewPosition));
    slope += rings * (0.04 + puddle * 0.1);
    // Each crest catches the sky, even where there is nothing bright to bend.
    totalEmissiveRadiance += uHorizon * dot(rings, rings) * (0.08 + puddle * 0.5);
  }
  #endif
  cavity = mix(cavity, 1.0, puddle);
  if (ground * uMirrorMix > 0.0) mirrored = vec4(readMirror(slope, roughnessFactor) * (1.1 + puddle * 1.3 + uRain * 1.2), ramp(0.8, 0.45, roughnessFactor));

  // A bar of light rolls up a screen, or along a row of bulbs, once in two seconds.
  totalEmissiveRadiance *= 1.0 + vTrait.x * sin(vWorld.y * 9.0 + (vWorld.x + vWorld.z) * 4.0 - uTime * PI);
  // Only what burns flickers.
  totalEmissiveRadiance *= 1.0 + step(1.0, vFinish.w) * (textureLod(uStains, vWorld.xz * 0.02 + uTime * 0.16, 0.0).b - 0.5) * 0.6;
#elif defined(SHEET)
  diffuseColor.rgb *= 0.45 + 0.85 * texture(uStains, vWorld.xz * 0.13 + vWorld.y * 0.11).g;
#elif defined(GLASS)
  // Clear face on, a mirror at a glance, and never quite clean.
  float glance = pow(1.0 - min(abs(dot(normal, normalize(vViewPosition))), 1.0), 3.0);
  diffuseColor.a = mix(max(0.04 + vTrait.y + 0.12 * texture(uStains, vTile * 0.04).r, 0.0), 0.85, glance * glance * 0.7);
  metalnessFactor = 0.85 - max(vTrait.y, 0.0);
  slope *= 0.1;
#endif
normal = normalize(frame * vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.04))));
#if defined(SHEET) && NUM_DIR_LIGHTS > 0
  normal += directionalLights[0].direction * max(-dot(normal, directionalLights[0].direction), 0.0) * 1.5 * vTrait.w;
  normal = normalize(normal);
  // Light that has crossed a leaf is deeper in colour than light thrown back by it.
  totalEmissiveRadiance += diffuseColor.rgb * uGlow * 0.16 * vTrait.w;
#endif
`;

/** Paints every opaque, cut-out or liquid surface of the kit from the pattern arrays. */
export const surfacePatch = (family: Exclude<Family, 'window'>): ShaderPatch => ({
  name: family,
  vertex: {
    common: VERTEX_DECLARATIONS,
    begin_vertex: PASS_ON,
    ...(family === 'sheet' && { beginnormal_vertex: FACE_THE_SUN, begin_vertex: PASS_ON + WIND }),
  },
  fragment: {
    clipping_planes_pars_fragment: `#define ${family.toUpperCase()}\n${FRAGMENT_DECLARATIONS}${SURFACE_DECLARATIONS}${WEATHER_DECLARATIONS}`,
    normal_fragment_maps: READ_PATTERN + WEATHERING + SNOW_COVER,
  },
});

/** Gives the shadow of a sheet the same wind and the same holes. */
export const SHEET_SHADOW_PATCH: ShaderPatch = {
  name: 'sheet shadow',
  vertex: { common: VERTEX_DECLARATIONS, begin_vertex: PASS_ON + WIND },
  fragment: { common: FRAGMENT_DECLARATIONS, alphatest_fragment: 'if (cutAway(readColor(vTile).a)) discard;' },
};
