import { linearOf } from '../../palette.ts';
import { PRINT_REACH } from '../../weather/footprints.ts';
import { WEATHER_CELL } from '../../weather/shelter.ts';
import { SCRAMBLE_GLSL } from './scramble.ts';

/** What both surfaces and falling particles know of the weather. */
export const SHELTER_GLSL = /* glsl */ `
uniform float uRain, uSnow;
uniform sampler2D uShelter;
uniform vec2 uWeatherOrigin;
const float WEATHER_CELL = ${WEATHER_CELL};

/** 1 where nothing is overhead, as everywhere beyond the map. */
float openToSky(vec3 point, float level) {
  vec2 at = (point.xz - uWeatherOrigin) / (WEATHER_CELL * vec2(textureSize(uShelter, 0)));
  if (any(greaterThan(abs(at - 0.5), vec2(0.5)))) return 1.0;
  return ramp(0.4, 0.12, textureLod(uShelter, at, 0.0).r + level - point.y);
}
`;

export const WEATHER_DECLARATIONS = /* glsl */ `
${SHELTER_GLSL}
${SCRAMBLE_GLSL}
uniform sampler2D uFootprints;
const vec3 SNOW = vec3(${linearOf('snow')});

/** The slope of water under rain: in each cell of two grids, a ring widens and dies. */
vec2 rainRings(vec2 plane) {
  vec2 slope = vec2(0.0);
  for (int grid = 0; grid < 2; grid++) {
    vec2 at = plane * (2.3 + float(grid) * 0.9) + float(grid) * 0.37;
    // Whole turns are taken out first: not every GPU can take the sine of a large number.
    vec3 turn = fract((dot(floor(at), vec2(12.99, 78.23)) + vec3(0.0, 1.0, 2.0)) * RECIPROCAL_PI2) * PI2;
    vec3 dice = fract(437.58 * sin(turn));
    vec2 away = fract(at) - 0.35 - dice.xy * 0.3;
    float age = fract(uTime * 0.9 + dice.z);
    float front = length(away) - age * 0.3;
    slope += away / (length(away) + 1e-3) * sin(front * 75.0) * ramp(0.07, 0.0, abs(front)) * (1.0 - age);
  }
  return slope;
}

/** The slope of the ripples that the wind has combed into the snow, and their height. */
vec3 driftAt(vec2 plane) {
  vec2 at = mat2(0.06, 0.05, -0.03, 0.13) * plane;
  float height = textureLod(uStains, at, 0.0).b;
  return vec3((height - vec2(textureLod(uStains, at + vec2(0.006, 0.005), 0.0).b, textureLod(uStains, at + vec2(-0.002, 0.008), 0.0).b)), height);
}

/** How far a sole has pressed the snow at a point, from 0 to 1. The point is in the frame of the print. */
float sole(vec2 at) {
  float ball = length((at - vec2(0.0, 0.05)) / vec2(0.066, 0.115));
  float heel = length((at + vec2(0.0, 0.1)) / vec2(0.055, 0.062));
  return ramp(1.3, 0.7, min(ball, heel));
}

/** The slope of the nearest footprint along x and z, and its depth. */
vec3 footprintAt(vec2 plane) {
  vec2 cell = floor((plane - uWeatherOrigin) / WEATHER_CELL);
  vec4 print = texelFetch(uFootprints, clamp(ivec2(cell), ivec2(0), textureSize(uFootprints, 0) - 1), 0);
  if (print.a == 0.0) return vec3(0.0);
  vec2 at = plane - uWeatherOrigin - (cell + 0.5) * WEATHER_CELL - (print.xy * 2.0 - 1.0) * ${PRINT_REACH};
  vec2 ahead = vec2(sin(print.z * PI2), cos(print.z * PI2));
  mat2 toSole = mat2(ahead.y, ahead.x, -ahead.x, ahead.y);
  float depth = sole(toSole * at);
  return vec3(vec2(sole(toSole * (at + vec2(0.01, 0.0))), sole(toSole * (at + vec2(0.0, 0.01)))) - depth, depth);
}
`;

/** Runs last, on the finished normal. Nothing settles on what moves or shines, and little on what is wet. */
export const SNOW_COVER = /* glsl */ `
#if defined(SNOWING) && !defined(WATER) && !defined(GLASS) && !defined(MOVES)
vec3 flatNormal = toStreet(frame[2]);
// On a steep face it is sheared by the height, or its grain would run down in streaks.
vec2 field = vStreet.xz + vStreet.y * vec2(0.9, -1.3) * step(flatNormal.y, 0.6);
// These reads choose their level from the next pixels, which may not take the branch.
vec4 grain = texture(uStains, field * 3.1);
#if defined(GROUND) && !defined(LEAN)
  vec2 crust = field * vec2(0.16, 0.22);
  float dimple = texture(uStains, crust).a - texture(uStains, crust + vec2(0.0, 0.004)).a;
#endif
if (glow < 0.1 && flatNormal.y > 0.05) {
  vec4 crumb = textureLod(uStains, field * 0.7, 0.0);
  #ifdef GROUND
    const int SHELTER_TAPS = 3;
    // At its true brightness, open snow would bleach the colour of every light that falls on it.
    const vec3 DIMMED = vec3(0.7, 0.77, 0.86);
    vec3 print = footprintAt(vStreet.xz) * ramp(30.0, 15.0, metres(vViewPosition));
    // Far off, its crumbs and ripples would be seen to repeat.
    float blurred = ramp(12.0, 24.0, metres(vViewPosition));
    crumb = mix(crumb, vec4(0.5), blurred);
    vec3 drift = mix(driftAt(vStreet.xz), vec3(0.0, 0.0, 0.5), blurred * 0.7);
  #else
    const int SHELTER_TAPS = 1;
    const vec3 DIMMED = vec3(1.0);
    vec3 print = vec3(0.0);
    vec3 drift = vec3(0.0, 0.0, 0.5);
  #endif
  float open = 0.0;
  for (int i = 0; i < SHELTER_TAPS; i++) open += openToSky(vStreet + vec3(crumb[i] - 0.5, 0.0, crumb[i + 1] - 0.5) * 0.9 + vec3(grain[i] - 0.5, 0.0, grain[i + 1] - 0.5) * 0.6, vLevel) / float(SHELTER_TAPS);
  float lying = min(flatNormal.y + (relief.r - 0.5) * 0.35, open) - ramp(0.3, 1.0, vTrait.z) * 1.2;
  #ifdef GROUND
    // Where the ground thaws, the snow lasts longest in its joints.
    lying += ramp(0.6, 0.2, relief.r) * ramp(0.3, 0.45, vTrait.z) * ramp(1.3, 1.1, vTrait.z) * ramp(0.35, 0.65, drift.z) * open * 0.7;
  #endif
  #ifdef SHEET
    // Leaves and needles hold it only in clumps.
    lying -= ramp(0.56, 0.44, crumb.g);
  #endif
  float cover = ramp(-0.16, 0.22, lying + (crumb.b - 0.5) * 0.3 + (grain.a - 0.5) * 0.5 - 1.3 + uSnow * 0.9);
  vec2 tilt = drift.xy + (crumb.gr - 0.5) * 0.16 + (grain.ab - 0.5) * 0.26 + print.xy * 4.0;
  #if defined(GROUND) && !defined(LEAN)
    // The crust is dimpled, which the low sun shows.
    tilt.y += dimple * (0.3 + crumb.r * 1.3) * (1.0 - blurred);
  #endif
  // Light sinks into a hollow, and comes back blue; so it does on a slope that turns its back on the sun.
  float hollow = ramp(0.6, 0.34, crumb.a * 0.55 + grain.b * 0.45) * 0.14 + ramp(0.6, 0.3, drift.z) * 0.1 + ramp(0.2, -0.5, dot(flatNormal.xz + tilt, uDiscDirection.xz)) * 0.4;
  diffuseColor.rgb = mix(diffuseColor.rgb, SNOW * DIMMED * (1.0 - min(print.z * 0.8 + hollow, 1.0) * vec3(0.6, 0.5, 0.34)), cover);
  #ifndef LEAN
    float crystal = scramble(floor(vStreet.xz * 75.0)).x;
    totalEmissiveRadiance += uHorizon * 4.0 * step(0.994, crystal) * cover * ramp(13.0, 5.0, metres(vViewPosition));
  #endif
  normal = normalize(mix(normal, toView(flatNormal + vec3(tilt.x, 0.0, tilt.y)), cover));
  roughnessFactor = mix(roughnessFactor, 0.62, cover);
  metalnessFactor *= 1.0 - cover;
  mirrored.a *= 1.0 - cover;
  cavity = mix(cavity, 1.0, cover);
}
#endif
`;
