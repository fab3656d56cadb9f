import { BlendFunction, Effect } from 'postprocessing';
import { Color, Uniform } from 'three';
import type { Theme } from '../theme.ts';

const SHADER = /* glsl */ `
uniform vec3 uShadows, uHighlights;
uniform float uSaturation;

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  vec3 color = max(mix(vec3(luminance(inputColor.rgb)), inputColor.rgb, uSaturation), 0.0);
  outputColor = vec4(mix(uShadows, uHighlights, color), 1.0);
}
`;

/** A theme's grade, applied after tone mapping. */
export class Grade extends Effect {
  private readonly values;

  constructor() {
    const values = {
      uShadows: new Uniform(new Color()),
      uHighlights: new Uniform(new Color()),
      uSaturation: new Uniform(1),
    };
    super('Grade', SHADER, {
      blendFunction: BlendFunction.SRC,
      uniforms: new Map<string, Uniform>(Object.entries(values)),
    });
    this.values = values;
  }

  setTheme({ grade }: Theme): void {
    this.values.uShadows.value.set(grade.shadows);
    this.values.uHighlights.value.set(grade.highlights);
    this.values.uSaturation.value = grade.saturation;
  }
}
