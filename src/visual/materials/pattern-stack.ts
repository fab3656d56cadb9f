import { Color, DataArrayTexture, NoColorSpace } from 'three';
import { type PatternName, texelsOf } from '../textures/catalogue.ts';
import { COLOR_SPACES, tiling } from '../textures/data-textures.ts';
import { PATTERN_SIZE, type PaintedPattern } from '../textures/pattern.ts';

/** The mean of each four texels. All four channels are averaged at once, each in its own byte of a word. */
function halve(texels: Uint8Array): Uint8Array {
  const mean = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
  const whole = new Uint32Array(texels.buffer, texels.byteOffset, PATTERN_SIZE ** 2);
  const half = new Uint32Array(whole.length / 4);
  for (let row = 0, out = 0; row < whole.length; row += 2 * PATTERN_SIZE) {
    for (let at = row; at < row + PATTERN_SIZE; at += 2)
      half[out++] = mean(mean(whole[at], whole[at + 1]), mean(whole[at + PATTERN_SIZE], whole[at + PATTERN_SIZE + 1]));
  }
  return new Uint8Array(half.buffer);
}

const TO_LINEAR = Uint8Array.from({ length: 256 }, (_, byte) => new Color(byte).b * 255 + 0.5);

/** Colours that need no decoding, which is half of what they cost a software renderer. Patterns are pale, and bear it. */
function linearise(texels: Uint8Array): Uint8Array {
  const linear = texels.slice();
  for (let at = 0; at < linear.length; at++) if (at % 4 < 3) linear[at] = TO_LINEAR[linear[at]];
  return linear;
}

const COARSEN = { color: linearise, relief: halve };

/** The patterns that a kit's merged meshes use, as the layers of two texture arrays. */
export class PatternStack {
  readonly names: PatternName[] = [];
  readonly uniforms = {
    uColors: { value: null as DataArrayTexture | null },
    uReliefs: { value: null as DataArrayTexture | null },
  };
  /** False keeps the reliefs at half size, which saves three eighths of the memory, and the colours linear. */
  fineRelief = true;
  private readonly stacked = { layers: 0, fineRelief: true };

  layerOf(name: PatternName): number {
    if (!this.names.includes(name)) this.names.push(name);
    return this.names.indexOf(name);
  }

  /** Rebuilds the arrays if their layers or their size have changed since they were last drawn. */
  refresh(): void {
    const { stacked, names, fineRelief } = this;
    if (stacked.layers === names.length && stacked.fineRelief === fineRelief) return;
    this.dispose();
    this.uniforms.uColors.value = this.stack('color');
    this.uniforms.uReliefs.value = this.stack('relief');
    Object.assign(stacked, { layers: names.length, fineRelief });
  }

  private stack(channels: keyof PaintedPattern): DataArrayTexture {
    const fine = this.fineRelief;
    const size = channels === 'relief' && !fine ? PATTERN_SIZE / 2 : PATTERN_SIZE;
    const layerBytes = size * size * 4;
    const texels = new Uint8Array(layerBytes * this.names.length);
    for (const [layer, name] of this.names.entries()) {
      const whole = texelsOf(name)[channels];
      texels.set(fine ? whole : COARSEN[channels](whole), layer * layerBytes);
    }
    return tiling(
      new DataArrayTexture(texels, size, size, this.names.length),
      fine ? COLOR_SPACES[channels] : NoColorSpace,
    );
  }

  dispose(): void {
    this.uniforms.uColors.value?.dispose();
    this.uniforms.uReliefs.value?.dispose();
  }
}
