import { BlendFunction, BloomEffect } from 'postprocessing';
import type { WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Theme } from '../theme.ts';

/** A theme's bloom, from half resolution. */
export class Bloom extends BloomEffect {
  /** Leaves out the finest level, which costs three times as much as all the others. */
  coarse = false;
  private skipped = 0;

  constructor() {
    super({ blendFunction: BlendFunction.ADD, mipmapBlur: true, levels: 5, luminanceSmoothing: 0.4 });
    // The effect's own `resolutionScale` does nothing for a mipmap blur.
    this.luminancePass.resolution.scale = 0.5;
  }

  setTheme({ bloom }: Theme): void {
    this.intensity = bloom.strength;
    this.mipmapBlurPass.radius = bloom.radius;
    this.luminanceMaterial.threshold = bloom.threshold;
  }

  override update(renderer: WebGLRenderer, frame: WebGLRenderTarget, deltaTime?: number): void {
    const skipped = this.coarse ? 1 : 0;
    this.mipmapBlurPass.levels += this.skipped - skipped;
    this.mipmapBlurPass.setSize(frame.width / 2 ** skipped, frame.height / 2 ** skipped);
    this.skipped = skipped;
    super.update(renderer, frame, deltaTime);
  }
}
