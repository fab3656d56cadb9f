import { EMITTER_KINDS } from '../geometry/anchors.ts';
import { AIR_GLSL } from '../materials/glsl/air.ts';
import { TERRAIN_GLSL } from '../materials/glsl/terrain.ts';
import { VOLUME_GLSL } from '../materials/glsl/volume.ts';
import { SHELTER_GLSL } from '../materials/glsl/weather.ts';

const SHARED = /* glsl */ `
${AIR_GLSL}
${EMITTER_KINDS.map((kind, index) => `const float ${kind.toUpperCase()} = ${index}.0;`).join('\n')}
varying vec2 vCorner;
flat varying vec4 vColor; // colour, strength
flat varying vec3 vState; // kind, seed, age
`;

/** Every particle is a function of the time and of its seed: nothing is simulated, and nothing is uploaded. */
export const PARTICLE_SHADERS = {
  vertexShader: /* glsl */ `
    #include <common>
    #include <logdepthbuf_pars_vertex>
    ${SHARED}
    attribute vec4 source; // position, size
    attribute vec4 look; // colour, kind
    attribute vec2 chance; // seed, place in the cycle
    uniform mat4 uToWorld;
    uniform float uWind, uFalling;
    ${VOLUME_GLSL}
    ${SHELTER_GLSL}
    ${TERRAIN_GLSL}
    const vec3 FALL = vec3(16.0, 7.0, 16.0); // the box of air about the camera where it rains or snows

    /** Unlike normalize, it is defined for no length, as when the camera is at a particle. */
    vec3 unit(vec3 vector) { return vector * inversesqrt(max(dot(vector, vector), 1e-12)); }

    /** What a drop or a flake catches of the sky and of the lamps. */
    vec3 airborneLight(vec3 point) {
      vec3 cell = volumeCell(point, levelAt(point.xz));
      return uHorizon + uZenith + min(readLamps(cell).rgb * volumeWeight(cell) * uLampIntensity * 0.16, vec3(2.0));
    }

    void main() {
      float kind = look.w;
      float seed = chance.x;
      vec3 eye = streetEye();
      vec3 centre = pointInStreet((modelMatrix * vec4(source.xyz, 1.0)).xyz);
      vec3 right = toStreet(vec3(1.0, 0.0, 0.0));
      vec3 up = toStreet(vec3(0.0, 1.0, 0.0));
      vec2 size = vec2(source.w);
      vec2 wander = sin(seed * vec2(91.0, 57.0) + uTime * vec2(0.7, 0.9));
      vec3 color = look.rgb;
      float strength = 1.0;
      float age = 0.0;

      if (kind == HALO) {
        // Brought toward the eye, so that the wall behind the lamp does not cut it.
        float away = distance(eye, centre);
        float pull = min(source.w, away * 0.5);
        centre += unit(eye - centre) * pull;
        size *= 1.0 - pull / max(away, 1e-3);
        strength = (0.9 + 0.1 * sin(uTime * 5.3 + seed * 40.0) * wander.x) * ramp(0.5, 3.0, away) * uLampIntensity;
      } else if (kind == FLAME) {
        up = vec3(0.0, 1.0, 0.0);
        size *= vec2(0.36, 0.6);
        centre += up * size.y * 0.8 + vec3(wander.x, 0.0, wander.y) * size.x * 0.12;
      } else if (kind == EMBERS) {
        age = fract(uTime * (0.3 + seed * 0.3) + chance.y);
        centre += vec3(wander.x * 0.3 + uWind * 0.15, 1.5, wander.y * 0.3) * age * source.w;
        size = vec2(max(0.012, distance(eye, centre) * 0.0013));
        strength = (1.0 - age) * 0.012 / size.x;
      } else if (kind == LEAVES) {
        age = fract(uTime * (0.5 + seed * 0.3) / source.w + chance.y);
        vec2 start = fract(seed * vec2(37.0, 91.0)) - 0.5;
        centre += vec3(start.x * 3.6 + wander.x * 0.35 - uWind * age * 1.4, -age * source.w, start.y * 3.6 + wander.y * 0.35);
        float spin = uTime * 1.9 + seed * 50.0;
        vec3 turned = right * cos(spin) + up * sin(spin);
        up = up * cos(spin) - right * sin(spin);
        right = turned;
        size = vec2(0.075, 0.06 * abs(sin(spin * 1.3)));
        strength = ramp(0.0, 0.05, age) * ramp(1.0, 0.97, age) * ramp(0.6, 1.6, distance(eye, centre));
        color *= uGlow * (0.3 + seed * 0.6);
      } else if (kind == RAIN || kind == FLAKES) {
        bool rain = kind == RAIN;
        vec3 velocity = rain ? vec3(-uWind * 0.9, -7.5, 0.0) : vec3(-uWind * 0.3, -0.5 - seed * 0.3, 0.0);
        vec3 corner = vec3(eye.x, max(abs(eye.y - uLevel) - 3.5, 0.0) + uLevel, eye.z) - FALL * vec3(0.5, 0.0, 0.5);
        vec3 start = vec3(seed, fract(seed * 173.0 + chance.y * 57.0), chance.y) * FALL;
        centre = corner + mod(start + velocity * uTime - corner, FALL) + (rain ? vec3(0.0) : vec3(wander.x, 0.0, wander.y) * 0.25);
        float away = distance(eye, centre);
        if (rain) up = -normalize(velocity);
        // Never thinner than a pixel, or it would twinkle; fainter instead.
        float thin = rain ? 0.003 : 0.014;
        size = vec2(max(thin, away * 0.0013));
        strength = thin / size.x * (rain ? 0.55 : 1.0) * ramp(0.6, 1.8, away) * ramp(FALL.x * 0.5, FALL.x * 0.4, distance(eye.xz, centre.xz))
          * ramp(FALL.y, FALL.y - 1.0, centre.y - corner.y) * openToSky(centre, levelAt(centre.xz));
        size.y = rain ? 0.17 : size.x;
        color *= airborneLight(centre) * 1.3;
      } else if (kind == DRIPS) {
        age = fract(uTime * (0.7 + seed * 0.4) + chance.y);
        centre.y = mix(centre.y, levelAt(centre.xz), age * age);
        up = vec3(0.0, 1.0, 0.0);
        size = vec2(max(0.008, distance(eye, centre) * 0.0013), 0.02 + age * 0.1);
        strength = 0.008 / size.x * openToSky(centre, levelAt(centre.xz));
        color *= airborneLight(centre) * 1.5;
      } else if (kind == PLUME) {
        up = vec3(0.0, 1.0, 0.0);
        right = unit(cross(up, eye - centre));
        size *= vec2(0.2, 0.55);
        centre += up * size.y;
        color *= uHorizon * 0.6 + uZenith * 0.9 + uGlow * 0.6;
      } else if (kind == JETS) {
        // Water leaves whole, and breaks into drops that catch the sun. Jets arch in from their ring.
        age = fract(uTime * 0.55 + chance.y);
        vec3 dice = fract(seed * vec3(173.0, 311.0, 739.0)) - 0.5;
        float turn = floor(seed * 12.0) * 0.5236;
        vec3 inward = -vec3(sin(turn), 0.0, cos(turn));
        const float RISE = 3.4;
        centre += (inward * (age * 0.6 - 1.0) + vec3(0.0, RISE * age * (1.0 - age), 0.0) + dice * age * (0.05 + age * 0.22)) * source.w;
        up = normalize(inward * 0.6 + vec3(1e-3, RISE * (1.0 - 2.0 * age), 0.0));
        right = unit(cross(up, eye - centre));
        size = vec2(max((0.011 - age * 0.004) * source.w, distance(eye, centre) * 0.0013), (0.016 + abs(0.62 - age) * 0.13) * source.w);
        strength = 0.5;
        color *= uHorizon * 0.5 + uZenith + uGlow * (0.2 + 9.0 * pow(max(dice.x + 0.5, 0.0), 6.0) * age);
      } else if (kind == SPLASH) {
        age = fract(uTime * 2.1 + chance.y);
        vec3 dice = fract(seed * vec3(173.0, 311.0, 739.0)) - 0.5;
        centre += vec3(dice.x * 1.3, (2.6 + dice.y * 2.4) * (1.0 - age), dice.z * 1.3) * age * source.w;
        size = vec2(max(0.014, distance(eye, centre) * 0.0013));
        color *= uHorizon + uZenith + uGlow;
      } else if (kind == STEAM) {
        // It leaves fast and narrow, then slows and swells.
        age = fract(uTime * 0.3 + chance.y);
        centre += vec3((wander.x * 0.9 - uWind * 2.0) * age * age, 6.5 * age * (1.0 - 0.4 * age), wander.y * 0.9 * age * age) * source.w;
        size *= 0.25 + age * 2.4;
        strength = ramp(0.0, 0.04, age) * (1.0 - age) * (1.0 - age) * 2.0 * ramp(0.8, 3.0, distance(eye, centre));
        color *= uHorizon * 0.5 + uZenith * 0.6 + uGlow * (0.1 + seed * 0.35);
      } else {
        bool rises = kind == SMOKE;
        age = fract(uTime * (rises ? 0.085 : 0.02) + chance.y);
        vec3 drift = vec3(wander.x * 0.5 - uWind * 4.5 * age, 9.0 - 2.5 * age, wander.y * 0.5 - uWind * 1.5 * age);
        centre += (rises ? drift : vec3(wander.x * 0.1 + 0.5 - seed, 0.05, wander.y * 0.1)) * age * source.w;
        size *= rises ? vec2(0.55 + age * 3.0) : vec2(1.0, 0.3);
        strength = ramp(0.0, rises ? 0.05 : 0.4, age) * (1.0 - age) * (1.0 - age) * ramp(1.0, 6.0, distance(eye, centre));
        color *= skyColor(unit(centre - eye)) * 0.9 + uGlow.g * 0.22;
      }

      // Against the lens, a drop would be a white smear.
      if (kind == DRIPS || kind == JETS || kind == SPLASH) strength *= ramp(0.8, 2.4, distance(eye, centre));
      if (kind == RAIN || kind == FLAKES || kind == DRIPS || kind == LEAVES) strength *= uFalling;

      vCorner = position.xy;
      vColor = vec4(color, strength * (1.0 - hazeAmount(distance(eye, centre) * thinning(centre.y)) * 0.8));
      vState = vec3(kind, seed, age);
      gl_Position = projectionMatrix * viewMatrix * uToWorld * vec4(centre + right * position.x * size.x + up * position.y * size.y, 1.0);
      #include <logdepthbuf_vertex>
    }`,
  fragmentShader: /* glsl */ `
    #include <logdepthbuf_pars_fragment>
    ${SHARED}

    /** A column of water, and the bell of drops that falls round it. Each pixel finds when its water left the mouth. */
    float plume(vec2 corner, float seed) {
      float height = (corner.y * 0.5 + 0.5) / (0.93 + 0.04 * sin(uTime * 3.1 + seed * 40.0));
      float fall = sqrt(max(1.0 - height, 0.0));
      vec2 age = 0.5 + vec2(-0.5, 0.5) * fall;
      vec2 aim = corner.x / (age * vec2(0.42, 1.0) * age + vec2(0.05, 0.0));
      vec4 rising = textureLod(uStains, vec2(aim.x * 0.05 + seed, age.x * 0.9 - uTime * 0.7), 0.0);
      vec4 falling = textureLod(uStains, vec2(aim.y * 0.7 + seed, age.y * 3.0 - uTime * 2.2), 0.0);
      float column = ramp(1.0, 0.1, abs(aim.x) + (rising.a - 0.5) * age.x * 3.0);
      float bell = ramp(1.0, 0.3, abs(aim.y)) * (0.3 * height * height + 0.06 + 0.6 * ramp(0.4 + fall * 0.3, 1.0, falling.a));
      float foam = ramp(1.0, 0.2, length(vec2(corner.x, height * 9.0 - 0.5)) + falling.a - 0.4);
      return min(column * 0.8 + bell + foam * 0.7, 1.0) * ramp(1.02, 0.9, height + (rising.b - 0.5) * 0.1) * ramp(0.0, 0.05, height);
    }

    void main() {
      #include <logdepthbuf_fragment>
      float radius = length(vCorner);
      float seed = vState.y;
      // Premultiplied: with no alpha a particle adds light, with some it veils.
      vec4 color = vec4(0.0);
      if (vState.x == HALO) {
        color.rgb = vColor.rgb * 0.42 * ramp(1.0, 0.3, radius) / (1.0 + radius * radius * 34.0);
      } else if (vState.x == FLAME) {
        float up = vCorner.y * 0.5 + 0.5;
        vec4 licks = textureLod(uStains, vec2(vCorner.x * 0.07 + seed, up * 0.16 - uTime * 0.42), 0.0) - 0.5;
        float width = sqrt(max(up, 0.0)) * (1.0 - up) * 2.1;
        float heat = ramp(0.0, 0.9, width - abs(vCorner.x + licks.g * up * 1.3) + licks.b * up * 0.9 - 0.06) * ramp(1.0, 0.8, up);
        // It veils what is behind it, or flames that overlap would add up to white.
        color = vec4(vColor.rgb * heat * 2.4 + vec3(1.0, 0.5, 0.08) * heat * heat * heat * 2.6, min(heat * 1.6, 0.85)) * ramp(1.0, 0.7, abs(vCorner.x));
      } else if (vState.x == PLUME) {
        color = vec4(vColor.rgb * 0.75, 0.5) * plume(vCorner, seed);
      } else if (vState.x == EMBERS) {
        color.rgb = vColor.rgb * 9.0 * ramp(1.0, 0.2, radius);
      } else if (vState.x == DRIPS || vState.x == JETS || vState.x == SPLASH || vState.x == RAIN || vState.x == FLAKES) {
        color = vec4(vColor.rgb, vState.x == FLAKES ? 0.9 : 0.3) * ramp(1.0, 0.2, radius);
      } else if (vState.x == LEAVES) {
        color = vec4(vColor.rgb, 1.0) * ramp(0.05, -0.05, abs(vCorner.y) - (1.0 - vCorner.x * vCorner.x) * (0.7 - vCorner.x * 0.3 + 0.2 * sin(vCorner.x * 9.0)));
      } else {
        float billow = textureLod(uStains, vCorner * 0.13 + seed * 7.0 - vec2(0.0, vState.z * 0.12), 0.0).g;
        color = vec4(vColor.rgb, 1.0) * ramp(1.0, 0.1, radius) * ramp(0.15, 0.85, billow) * 0.55;
      }
      gl_FragColor = color * vColor.a;
      #include <tonemapping_fragment>
      #include <colorspace_fragment>
    }`,
};
