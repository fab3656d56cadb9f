import { RAMP_GLSL } from './ramp.ts';

/** The colour of the clear sky and of the haze. The dome, the fog and reflections all read it, so they always agree. */
export const AIR_GLSL = /* glsl */ `
${RAMP_GLSL}
uniform vec3 uZenith, uHorizon, uSkyGround, uGlow, uDiscDirection;
uniform vec2 uHaze; // density at the ground, height of the layer
uniform sampler2D uStains;
uniform float uTime, uFalloff;

vec3 skyColor(vec3 direction) {
  float toward = max(dot(direction, uDiscDirection), 0.0);
  float squared = toward * toward;
  float up = max(direction.y, 0.0);
  vec3 clear = mix(uZenith, uHorizon * (0.62 + 0.38 * squared), exp(-up * uFalloff));
  clear += uGlow * (0.11 * squared * squared * squared * exp(-up * 1.5) + 0.2 * pow(toward + 1e-4, 36.0));
  return mix(clear, uSkyGround, ramp(0.0, 0.5, -direction.y));
}

/** How much of a point the haze hides: an exponential layer, integrated along the line of sight. */
float hazeAmount(vec3 point) {
  vec3 sight = point - cameraPosition;
  float low = abs(cameraPosition.y) / uHaze.y;
  float climb = max(point.y, 0.0) / uHaze.y - low;
  float thinning = exp(-low) * (abs(climb) < 1e-3 ? 1.0 : (1.0 - exp(-climb)) / climb);
  float depth = length(sight) * uHaze.x * thinning;
  // Steeper than nature: the street stays crisp, and each row of roofs behind it is paler than the last.
  return 1.0 - exp(-0.42 * pow(depth + 1e-4, 2.2));
}

vec3 hazed(vec3 color, vec3 point) {
  vec3 direction = normalize(point - cameraPosition);
  return mix(color, skyColor(normalize(vec3(direction.x, max(direction.y, 0.0) * 0.7 + 1e-3, direction.z))), hazeAmount(point));
}
`;
