/** `smoothstep` that may also run downhill, which GLSL leaves undefined. */
export const RAMP_GLSL = /* glsl */ `
float ramp(float from, float to, float value) { return smoothstep(0.0, 1.0, (value - from) / (to - from)); }
`;
