import { BlendFunction, Effect } from 'postprocessing';
import { Color, Uniform } from 'three';
import type { Theme } from '../themes.ts';

const SHADER = /* glsl */ `
uniform vec3 uShadows, uHighlights;
uniform float uSaturation;

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  vec3 color = max(mix(vec3(luminance(inputColor.rgb)), inputColor.rgb, uSaturation), 0.0);
  outputColor = vec4(mix(uShadows, uHighlights, color), 1.0);
}
`;

/** A theme's grade, applied after tone mapping. */
export function createGrade({ grade }: Theme): Effect {
  const uniforms = new Map<string, Uniform>([
    ['uShadows', new Uniform(new Color(grade.shadows))],
    ['uHighlights', new Uniform(new Color(grade.highlights))],
    ['uSaturation', new Uniform(grade.saturation)],
  ]);
  return new Effect('Grade', SHADER, { blendFunction: BlendFunction.SRC, uniforms });
}
