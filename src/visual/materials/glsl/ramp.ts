/** `smoothstep` that may also run downhill, which GLSL leaves undefined. Constant ends cost it no division. */
export const RAMP_GLSL = /* glsl */ `
float ramp(float from, float to, float value) {
  float share = clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}
`;
