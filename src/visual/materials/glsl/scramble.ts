/** Four dice from a seed. It takes no sine, which each GPU works out in its own way for large numbers. */
export const SCRAMBLE_GLSL = /* glsl */ `
vec4 scramble(vec2 seed) {
  vec4 p = fract(seed.xyxy * vec4(0.1031, 0.103, 0.0973, 0.1099));
  p += dot(p, p.wzxy + 33.33);
  return fract((p.xxyz + p.yzzw) * p.zywx);
}
`;
