import { linearOf } from '../../palette.ts';

// What time and weather do to an opaque surface. Walls and ground have a shader each, so neither pays for the other.

/** Ground of this wetness is no puddle but a pond, which the wind ripples. */
export const OPEN_WATER = 4;

export const WEATHERING_DECLARATIONS = /* glsl */ `
uniform float uWetness, uMoss, uSoot, uMirrorMix;
uniform sampler2D uMirror;
uniform mat4 uMirrorMatrix;
const vec3 MOSS = vec3(${linearOf('moss')});
const vec3 EARTH = vec3(${linearOf('mud')});
const vec3 SOOT = vec3(${linearOf('coal')});
const vec3 DEPTHS = vec3(${linearOf('turquoise', 1.8)});
const vec3 RUST = vec3(${linearOf('rust')});

/** The noise frays the edge of a shelter. */
float rainedOnHere(vec4 noise) {
  #ifdef RAINING
    return 0.35 + 0.65 * openToSky(vStreet + (noise.gbr - 0.5) * vec3(0.8, 0.0, 0.8), vLevel);
  #else
    return 1.0;
  #endif
}

/** Rough wet ground smears a reflection toward the eye, never sideways. */
vec3 readMirror(vec2 slope, float roughness) {
  vec4 projected = uMirrorMatrix * vec4(vStreet.x, uLevel, vStreet.z, 1.0);
  vec2 at = projected.xy / projected.w + slope * vec2(0.05, 0.16);
  vec2 smear = vec2(0.0, 0.003 + roughness * roughness * 0.3);
  float blur = max(roughness * 6.5 - 0.45, 0.0);
  #ifdef COARSE
    // Four pixels that ask for the same level are read together, and otherwise one by one.
    blur = round(blur * 4.0) / 4.0;
    blur -= dFdx(blur) * (mod(gl_FragCoord.x, 2.0) - 1.0);
    blur -= dFdy(blur) * (mod(gl_FragCoord.y, 2.0) - 1.0);
    // Each tap reads one level. Staggered, they blend two.
    const vec4 STAGGER = vec4(0.375, -0.125, -0.375, 0.125);
  #else
    const vec4 STAGGER = vec4(0.0);
  #endif
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; i++) sum += textureLod(uMirror, at + smear * (float(i) * 0.6 - 0.9), blur + STAGGER[i]).rgb;
  return sum / 4.0;
}
`;

/** Stains far larger than the tile hide its repeats. */
const STAINS = /* glsl */ `
float weathering = vTrait.w;
vec4 broad = texture(uStains, plane * 0.037);
diffuseColor.rgb *= 1.0 + weathering * ((broad.r - 0.5) * vec3(0.95, 0.8, 0.6) + (fine.g - 0.5) * 0.5);
`;

/** Both gather in the joints, and wherever there is `shelter` or `smoke`. */
const MOSS_AND_SOOT = /* glsl */ `
#ifdef SOOTY
  float soot = ramp(0.4, 0.78, broad.a * 0.52 + fine.g * 0.26 + smoke + vTrait.y * 0.2 + (0.5 - relief.r) * 0.14);
  // Far off, its patches would look like holes.
  soot = mix(soot, 0.45, ramp(25.0, 55.0, metres(vViewPosition)));
  diffuseColor.rgb = mix(diffuseColor.rgb, SOOT, soot * uSoot * min(weathering * 2.05, 0.82));
#endif
float moss = 0.0;
#ifdef MOSSY
  moss = ramp(0.62, 0.85, broad.b * 0.55 + fine.b * 0.35 + shelter + vTrait.y * 0.1 + (0.35 - relief.r) * 0.55) * weathering * uMoss * uMoss;
  diffuseColor.rgb = mix(diffuseColor.rgb, MOSS * (0.2 + fine.a * 0.55), moss);
#endif
`;

export const WALL_WEATHERING = /* glsl */ `
float upward = toStreet(normal).y;
float upright = ramp(0.8, 0.5, abs(upward));
#ifdef MOVES
  // Its stains go with it.
  vec2 plane = vTile * 2.0;
#else
  vec2 plane = abs(upward) > 0.65 ? vStreet.xz : vec2(vStreet.x + vStreet.z, vStreet.y);
#endif
#ifdef LEAN
  vec4 fine = texture(uStains, plane * vec2(0.27, 0.07));
  float runs = fine.a;
#else
  vec4 fine = texture(uStains, plane * 0.23);
  float runs = texture(uStains, plane * vec2(0.31, 0.012)).a;
#endif
${STAINS}
float streaks = ramp(0.3, 0.8, runs + vTrait.y * 0.3) * (0.2 + vTrait.y * 0.75) * upright;
float damp = ramp(0.55, 0.0, vStreet.y - vLevel - 0.25 - fine.r * 0.8 - broad.g * 0.5) * upright * min(0.3 + uMoss, 1.0);
diffuseColor.rgb *= 1.0 - weathering * min(streaks * vec3(0.7, 0.72, 0.76) + damp * vec3(0.46, 0.45, 0.52), 0.85);
#ifdef SOOTY
  float rust = ramp(0.56, 0.76, runs * 0.5 + fine.a * 0.3 + fine.r * 0.3) * step(0.08, vFinish.z) * uSoot * min(weathering * 1.75, 0.7);
  diffuseColor.rgb = mix(diffuseColor.rgb, RUST * 0.6, rust);
  roughnessFactor = mix(roughnessFactor, 1.0, rust);
  float smoke = mix(0.5, runs, upright) * 0.2 + min(vStreet.y - vLevel, 12.0) * 0.007;
#endif
float shelter = damp * 0.3 + max(upward, 0.0) * 0.16;
${MOSS_AND_SOOT}
#ifdef WET
  float wet = uWetness * max(upward, 0.0) * weathering * (1.0 - moss) * 0.75;
  if (wet > 0.001) wet *= rainedOnHere(fine);
  diffuseColor.rgb *= 1.0 - wet * 0.3;
  roughnessFactor *= 1.0 - wet * 0.62;
#endif

// A bar of light rolls up a screen, or along a row of bulbs, once in two seconds. Only what burns flickers.
float bar = abs(fract(vStreet.y * 1.43 + (vStreet.x + vStreet.z) * 0.64 - uTime * 0.5) * 4.0 - 2.0) - 1.0;
totalEmissiveRadiance *= 1.0 + vTrait.x * bar + step(1.0, vFinish.w) * vFlicker * 0.12;
`;

export const GROUND_WEATHERING = /* glsl */ `
vec2 plane = vStreet.xz;
vec4 fine = texture(uStains, plane * 0.23);
${STAINS}
// Beyond the street no shadow breaks the sun's glare on it.
lustre = ramp(0.02, 0.05, vTrait.z);
float shelter = 0.16;
float smoke = fine.b * 0.2;
${MOSS_AND_SOOT}

// Here grime is trodden earth: it fills the joints first, then buries the stones.
float ground = min(vTrait.z * 50.0, 1.0);
float earthLevel = vTrait.y + (broad.b - 0.5) * 0.9 + (fine.g - 0.5) * 0.7 + (fine.a - 0.5) * 0.25;
float earth = ramp(-0.14, 0.08, earthLevel - relief.r) * ground * min(vTrait.y * 4.0, 1.0);
#ifdef LEAN
  vec4 grit = fine.barg;
#else
  vec4 grit = texture(uStains, plane * 1.3);
#endif
diffuseColor.rgb = mix(diffuseColor.rgb, mix(EARTH, SOOT * 1.6, uSoot * 0.8) * (0.35 + grit.a * 0.9 + fine.b * 0.5), earth);
slope = mix(slope, (grit.ab - 0.5) * 0.55 + (fine.ab - 0.5) * 0.4, earth);
relief.r = mix(relief.r, earthLevel * 0.6 + grit.b * 0.1, earth);
roughnessFactor = mix(roughnessFactor, 1.3, earth);

#ifdef WET
  // Rain darkens and polishes the ground, and stands in its low places.
  float rainedOn = rainedOnHere(fine);
  float deep = step(${OPEN_WATER.toFixed(1)} / 2.0, vTrait.z + fine.a - 0.5);
  float waterLevel = min((vTrait.z * 1.05 + (broad.g - 0.5) * 1.1 + (fine.r - 0.5) * 0.5 - 0.22 - uSnow * 0.5) * uWetness, 0.58 + fine.b * 0.26) + deep;
  float puddle = ramp(-0.01, 0.03, waterLevel * rainedOn - relief.r) * ground;
  float wet = uWetness * rainedOn * weathering * (1.0 - moss) * (0.75 + ramp(-0.3, 0.4, waterLevel) * 0.9 * ground);
  diffuseColor.rgb *= (1.0 - wet * 0.3) * (1.0 - puddle * 0.72);
  roughnessFactor = mix(min(roughnessFactor * (1.0 - min(wet, 0.9) * 0.62), 1.0), 0.09, puddle);
  vec2 swell = abs(fract(fine.ba * 3.0 + uTime * 0.12) - 0.5) - 0.25;
  if (deep > 0.0) {
    totalEmissiveRadiance *= DEPTHS;
    // Its mirror shows the lamps themselves.
    lustre = 0.2;
    swell += sin(plane.y * vec2(7.0, 15.0) + plane.x * vec2(3.0, -2.0) + fine.gr * 22.0 + uTime * 1.3) * vec2(0.9, 1.1) * broad.b;
  }
  slope = mix(slope, swell * 0.014, puddle);
  cavity = mix(cavity, 1.0, puddle);
  #ifdef RAINING
    // Falling rain leaves a film on all of the ground, not only in its puddles.
    float film = uRain * ramp(0.4, 1.0, rainedOn) * ground;
    roughnessFactor *= 1.0 - film * (0.5 - 0.62 * ramp(0.45, 0.6, broad.b * 0.6 + fine.g * 0.4)) * (1.0 - puddle);
    vec2 rings = rainRings(plane) * film * ramp(14.0, 4.0, metres(vViewPosition));
    slope += rings * (0.04 + puddle * 0.1);
    // Each crest catches the sky, even where there is nothing bright to bend.
    totalEmissiveRadiance += uHorizon * dot(rings, rings) * (0.08 + puddle * 0.5);
  #endif
  #if !defined(LEAN) || defined(RAINING)
    // The mirror is a plane, at the visitor's level. Above and below it, wet stone has only its highlights.
    float inPlane = uMirrorMix * ramp(0.6, 0.25, abs(vLevel - uLevel));
    if (uMirrorMix > 0.0) mirrored = vec4(readMirror(slope, roughnessFactor) * (1.1 + puddle * 1.3 + uRain * 1.2), ramp(0.8, 0.45, roughnessFactor) * sign(ground) * inPlane);
  #endif
  if (deep > mirrored.a + 0.5) {
    // With no mirror, open water shows the sky and the baked light a few metres along its rippled reflection.
    vec3 ray = reflect(normalize(vStreet - streetEye()), normalize(vec3(slope.x, 0.3, slope.y)));
    vec3 cell = volumeCell(vStreet + ray * 6.0, vLevel);
    mirrored = vec4(skyColor(ray) * 0.9 + uHorizon * 0.1 + readLamps(cell).rgb * volumeWeight(cell) * uLampIntensity * 0.06, 1.0);
  }
#endif
`;
