/** One point of a pattern. Colours are linear and near white, so that any tint can multiply them. */
export class Texel {
  red = 1;
  green = 1;
  blue = 1;
  alpha = 1;
  /** From 0, the bottom of a joint, to 1. */
  height = 0.5;
  /** Multiplies the material's roughness. */
  roughness = 1;

  /** A grey, leaning to amber for a positive `warmth` and to blue for a negative one. */
  tone(value: number, warmth = 0): void {
    this.red = value * (1 + warmth);
    this.green = value;
    this.blue = value * (1 - warmth);
  }

  blend(red: number, green: number, blue: number, amount: number): void {
    this.red += (red - this.red) * amount;
    this.green += (green - this.green) * amount;
    this.blue += (blue - this.blue) * amount;
  }
}

/** Colour, relief and roughness of one repeating tile, from one function. */
export interface Pattern {
  /** Side of the tile, in metres. */
  tile: number;
  /** Metres between heights 0 and 1. */
  depth: number;
  paint(texel: Texel, u: number, v: number): void;
}

export interface PaintedPattern {
  /** sRGB colour, and coverage in alpha. */
  color: Uint8Array;
  /** Height, roughness, and the two slopes of the normal. */
  relief: Uint8Array;
}

export const PATTERN_SIZE = 512;

const SRGB_STEPS = 4095;
const TO_SRGB = Uint8Array.from({ length: SRGB_STEPS + 1 }, (_, i) => {
  const linear = i / SRGB_STEPS;
  return Math.round(255 * (linear < 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055));
});
const encode = (linear: number): number =>
  TO_SRGB[linear >= 1 ? SRGB_STEPS : linear > 0 ? (linear * SRGB_STEPS) | 0 : 0];

export function paintPattern(pattern: Pattern, size = PATTERN_SIZE): PaintedPattern {
  const color = new Uint8ClampedArray(size * size * 4);
  const relief = new Uint8ClampedArray(size * size * 4);
  const heights = new Float32Array(size * size);
  const texel = new Texel();
  for (let i = 0; i < heights.length; i++) {
    pattern.paint(texel, ((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size);
    heights[i] = texel.height;
    color[i * 4] = encode(texel.red);
    color[i * 4 + 1] = encode(texel.green);
    color[i * 4 + 2] = encode(texel.blue);
    color[i * 4 + 3] = texel.alpha * 255;
    relief[i * 4] = texel.height * 255;
    relief[i * 4 + 1] = texel.roughness * 255;
  }
  writeNormals(relief, heights, size, (pattern.depth * size) / (2 * pattern.tile));
  return { color: new Uint8Array(color.buffer), relief: new Uint8Array(relief.buffer) };
}

/** Normals come from the unrounded heights: eight bits would terrace every gentle slope. */
function writeNormals(relief: Uint8ClampedArray, heights: Float32Array, size: number, steepness: number): void {
  for (let y = 0; y < size; y++) {
    const row = y * size;
    const below = ((y + size - 1) % size) * size;
    const above = ((y + 1) % size) * size;
    for (let x = 0; x < size; x++) {
      const slopeU = (heights[row + ((x + size - 1) % size)] - heights[row + ((x + 1) % size)]) * steepness;
      const slopeV = (heights[below + x] - heights[above + x]) * steepness;
      const toUnit = 127.5 / Math.sqrt(slopeU * slopeU + slopeV * slopeV + 1);
      relief[(row + x) * 4 + 2] = 127.5 + slopeU * toUnit;
      relief[(row + x) * 4 + 3] = 127.5 + slopeV * toUnit;
    }
  }
}
