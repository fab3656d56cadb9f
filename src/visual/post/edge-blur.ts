import { BlendFunction, Effect, EffectAttribute } from 'postprocessing';

const SHADER = /* glsl */ `
vec3 near(vec2 uv, vec2 pixels) { return textureLod(inputBuffer, uv + pixels * texelSize, 0.0).rgb; }

/** Weighed down by its brightness: a lamp would otherwise outshine all that it is blended with. */
vec4 weighed(vec3 color, float weight) { return vec4(color, 1.0) * (weight / (1.0 + color.r + color.g)); }

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  // Each corner of the pixel is the mean of four, and its green, compressed, is close enough to what the eye sees.
  vec4 corners = vec4(near(uv, vec2(-0.5)).g, near(uv, vec2(0.5, -0.5)).g, near(uv, vec2(-0.5, 0.5)).g, near(uv, vec2(0.5)).g);
  corners = max(corners, 0.0);
  corners = sqrt(corners / (corners + 0.6));
  vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
  float contrast = length(along);
  outputColor = inputColor;
  if (contrast < 0.06) return;
  along *= 0.8 / contrast;
  vec4 sum = weighed(inputColor.rgb, 1.0) + weighed(near(uv, along), 2.0) + weighed(near(uv, -along), 2.0);
  outputColor.rgb = sum.rgb / sum.a;
}
`;

/** Softens stair-steps in six taps, before tone mapping and in its pass. The library's FXAA costs as much as its SMAA. */
export const createEdgeBlur = (): Effect =>
  new Effect('EdgeBlur', SHADER, { attributes: EffectAttribute.CONVOLUTION, blendFunction: BlendFunction.SRC });
