import { DataArrayTexture } from 'three';
import { type PatternName, texelsOf } from '../textures/catalogue.ts';
import { COLOR_SPACES, tiling } from '../textures/data-textures.ts';
import { PATTERN_SIZE, type PaintedPattern } from '../textures/pattern.ts';

/** The patterns that a kit's merged meshes use, as the layers of two texture arrays. */
export class PatternStack {
  readonly names: PatternName[] = [];
  readonly uniforms = {
    uColors: { value: null as DataArrayTexture | null },
    uReliefs: { value: null as DataArrayTexture | null },
  };
  private stacked = 0;

  layerOf(name: PatternName): number {
    if (!this.names.includes(name)) this.names.push(name);
    return this.names.indexOf(name);
  }

  /** Rebuilds the arrays if a merge has added layers since they were last drawn. */
  refresh(): void {
    if (this.stacked === this.names.length) return;
    this.dispose();
    this.uniforms.uColors.value = this.stack('color');
    this.uniforms.uReliefs.value = this.stack('relief');
    this.stacked = this.names.length;
  }

  private stack(channels: keyof PaintedPattern): DataArrayTexture {
    const layerBytes = PATTERN_SIZE * PATTERN_SIZE * 4;
    const texels = new Uint8Array(layerBytes * this.names.length);
    for (const [layer, name] of this.names.entries()) texels.set(texelsOf(name)[channels], layer * layerBytes);
    return tiling(new DataArrayTexture(texels, PATTERN_SIZE, PATTERN_SIZE, this.names.length), COLOR_SPACES[channels]);
  }

  dispose(): void {
    this.uniforms.uColors.value?.dispose();
    this.uniforms.uReliefs.value?.dispose();
  }
}
