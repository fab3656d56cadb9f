import { clamp, fract, lerp, smoothstep, TURN } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { Random } from '../../../core/random.ts';
import { PATTERN_SIZE, type Pattern } from '../pattern.ts';

const [CRACKS, STROKES] = [24, 106];

const texelAt = (u: number, v: number): number =>
  Math.floor(fract(v) * PATTERN_SIZE) * PATTERN_SIZE + Math.floor(fract(u) * PATTERN_SIZE);

/** How white each texel has been cut: by blades, which curve, and by cracks, which stagger. */
function scratch(): Float32Array {
  const cuts = new Float32Array(PATTERN_SIZE ** 2);
  const random = new Random('ice');
  for (let line = 0; line < CRACKS + STROKES; line++) {
    const [steps, bend, depth] = [random.range(300, 1300), random.jitter(0.005), random.range(0.25, 0.72) ** 2];
    let [u, v, heading] = [random.next(), random.next(), random.range(0, TURN)];
    for (let step = 0; step < steps; step++) {
      heading += line < CRACKS ? random.jitter(1) ** 9 * 0.5 : (bend * (step + 400)) / steps;
      u += (Math.cos(heading) * 0.3) / PATTERN_SIZE;
      v += (Math.sin(heading) * 0.3) / PATTERN_SIZE;
      cuts[texelAt(u, v)] += Math.sin((step / steps) * Math.PI) * depth * 0.5;
    }
  }
  return cuts;
}

let scratched: Float32Array | undefined;

/** Black ice that has been skated on, with bubbles in it and powder blown across it. */
export const ice: Pattern = {
  tile: 7,
  depth: 0.02,
  paint(texel, u, v) {
    scratched ??= scratch();
    const grain = noise(u, v, 250, 250, 3);
    const cloud = fractalNoise(u, v, 5, 5, 12);
    const powder = smoothstep(0.58, 0.82, fractalNoise(u, v - u, 5, 8, 7) + (grain - 0.5) * 0.36);
    const white = clamp(scratched[texelAt(u, v)] + powder * 0.55 + smoothstep(1.5, 1.65, grain + cloud) * 0.4);
    // Too high for a puddle to cover it.
    texel.height = 0.9 + noise(u, v, 12, 12, 5) * 0.1;
    texel.tone(lerp(0.05, 0.38, cloud * cloud), -0.72);
    texel.blend(0.72, 0.8, 0.9, white);
    texel.roughness = lerp(0.04 + cloud * 0.07, 0.8, white);
  },
};
