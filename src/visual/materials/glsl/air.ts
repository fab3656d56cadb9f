import { FRAME_GLSL } from './frame.ts';
import { RAMP_GLSL } from './ramp.ts';

/** The colour of the clear sky and of the haze. The dome, the fog and reflections all read it, so they always agree. */
export const AIR_GLSL = /* glsl */ `
${RAMP_GLSL}
${FRAME_GLSL}
uniform vec3 uZenith, uHorizon, uSkyGround, uGlow, uDiscDirection;

uniform sampler2D uStains;
uniform float uTime, uFalloff;

vec3 skyColor(vec3 direction) {
  float toward = max(dot(direction, uDiscDirection), 0.0);
  float up = max(direction.y, 0.0);
  // Its powers, by products: every pixel of the street comes through here twice.
  float second = toward * toward;
  float sixth = second * second * second;
  float eighteenth = sixth * sixth * sixth;
  vec3 clear = mix(uZenith, uHorizon * (0.62 + 0.38 * second), exp(-up * uFalloff));
  clear += uGlow * (0.11 * sixth / (1.0 + up * (1.5 + up * 1.8)) + 0.2 * eighteenth * eighteenth);
  return mix(clear, uSkyGround, ramp(0.0, 0.5, -direction.y));
}

uniform vec2 uHaze; // density at the ground, height of the layer
uniform float uLevel;

/** The mean density of an exponential layer of haze, between the eye and a height, against the ground's. */
float thinning(float height) {
  float low = abs(streetEye().y - uLevel) / uHaze.y;
  float climb = max(height - uLevel, 0.0) / uHaze.y - low;
  return exp(-low) * (abs(climb) < 1e-3 ? 1.0 : (1.0 - exp(-climb)) / climb);
}

/** How much the haze hides, at the end of so many metres of the ground's air. */
float hazeAmount(float reach) {
  float depth = reach * uHaze.x;
  // Steeper than nature: the street stays crisp, and each row of roofs behind it is paler than the last.
  return 1.0 - exp(-depth * depth * (0.32 + 0.1 * depth));
}
`;
