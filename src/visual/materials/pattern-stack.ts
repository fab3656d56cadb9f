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
  /** Room for patterns that come later, as they do in a town. */
  spareLayers = 0;
  /** Whether the GPU has all the layers so far, and so needs only those that are added. */
  private uploaded = false;
  private readonly stacked = { layers: 0, fineRelief: true };

  layerOf(name: PatternName): number {
    if (!this.names.includes(name)) this.names.push(name);
    return this.names.indexOf(name);
  }

  /** Adds the layers that are new since they were last drawn. The arrays are rebuilt if they lack room, or change size. */
  refresh(): void {
    const { stacked, names, fineRelief, uniforms } = this;
    if (stacked.layers === names.length && stacked.fineRelief === fineRelief) return;
    const isRoomy = stacked.fineRelief === fineRelief && names.length <= (uniforms.uColors.value?.image.depth ?? 0);
    if (!isRoomy) {
      this.dispose();
      uniforms.uColors.value = this.emptyStack('color');
      uniforms.uReliefs.value = this.emptyStack('relief');
    }
    for (let layer = isRoomy ? stacked.layers : 0; layer < names.length; layer++) {
      this.write(uniforms.uColors.value as DataArrayTexture, 'color', layer, isRoomy && this.uploaded);
      this.write(uniforms.uReliefs.value as DataArrayTexture, 'relief', layer, isRoomy && this.uploaded);
    }
    Object.assign(stacked, { layers: names.length, fineRelief });
  }

  private emptyStack(channels: keyof PaintedPattern): DataArrayTexture {
    const fine = this.fineRelief;
    const size = channels === 'relief' && !fine ? PATTERN_SIZE / 2 : PATTERN_SIZE;
    const layers = this.names.length + this.spareLayers;
    const stack = new DataArrayTexture(new Uint8Array(size * size * 4 * layers), size, size, layers);
    stack.onUpdate = () => {
      this.uploaded = true;
    };
    return tiling(stack, fine ? COLOR_SPACES[channels] : NoColorSpace);
  }

  private write(stack: DataArrayTexture, channels: keyof PaintedPattern, layer: number, alone: boolean): void {
    const whole = texelsOf(this.names[layer])[channels];
    const texels = this.fineRelief ? whole : COARSEN[channels](whole);
    (stack.image.data as Uint8Array).set(texels, layer * texels.length);
    if (alone) stack.addLayerUpdate(layer);
    stack.needsUpdate = true;
  }

  dispose(): void {
    this.uploaded = false;
    for (const { value: stack } of Object.values(this.uniforms)) {
      stack?.clearLayerUpdates();
      stack?.dispose();
    }
  }
}
