import { BlendFunction, Effect, EffectAttribute } from 'postprocessing';

const SHADER = /* glsl */ `
vec3 near(vec2 uv, vec2 pixels) { return textureLod(inputBuffer, uv + pixels * texelSize, 0.0).rgb; }

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  // Each corner of the pixel is the mean of four, and the root of green is close enough to what the eye sees.
  vec4 corners = sqrt(vec4(near(uv, vec2(-0.5)).g, near(uv, vec2(0.5, -0.5)).g, near(uv, vec2(-0.5, 0.5)).g, near(uv, vec2(0.5)).g));
  vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
  float contrast = length(along);
  outputColor = inputColor;
  if (contrast < 0.06) return;
  along *= 0.8 / contrast;
  outputColor.rgb = inputColor.rgb * 0.2 + (near(uv, along) + near(uv, -along)) * 0.4;
}
`;

/** Softens stair-steps in six taps. The library's FXAA searches along each edge, and costs as much as its SMAA. */
export const createEdgeBlur = (): Effect =>
  new Effect('EdgeBlur', SHADER, { attributes: EffectAttribute.CONVOLUTION, blendFunction: BlendFunction.SRC });
