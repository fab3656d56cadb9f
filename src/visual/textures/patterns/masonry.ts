import { fract, lerp, smoothstep } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import { layBond } from '../bond.ts';
import type { Pattern } from '../pattern.ts';

/** A thin wandering line where a noise crosses its middle, broken by a second noise. */
function crack(u: number, v: number, cells: number, seed: number): number {
  const present = smoothstep(0.58, 0.72, noise(u, v, cells, cells, seed + 5));
  return present && present * smoothstep(0.007, 0.001, Math.abs(fractalNoise(u, v, cells, cells, seed) - 0.5));
}

interface Coursing {
  tile: number;
  bond: ReturnType<typeof layBond>;
  /** Half the width of a joint, as a fraction of the tile. */
  joint: number;
  mortar: number;
  /** How far the faces are from flat. */
  ruggedness: number;
  /** How much one block's tone differs from the next. */
  variety?: number;
}

function coursed({ tile, bond, joint, mortar, ruggedness, variety = 0.45 }: Coursing): Pattern {
  return {
    tile,
    depth: 0.035,
    paint(texel, u, v) {
      const block = bond(
        u + (noise(u, v, 14, 14, 5) - 0.5) * 0.012 * ruggedness,
        v + (noise(u, v, 9, 12, 6) - 0.5) * 0.016 * ruggedness,
      );
      const own = hash(block.id, 1);
      const face = fractalNoise(u + own, v + own * 7, 12, 16, 7);
      const grit = noise(u, v, 200, 200, 8);
      const inside =
        block.edge - joint - Math.max(0, fractalNoise(u, v, 22, 22, 9) - 0.5) * 0.018 * Math.min(ruggedness + 0.15, 1);
      const arris = smoothstep(-0.001, 0.004, inside);
      const tilt = (block.u * (hash(block.id, 2) - 0.5) + block.v * (hash(block.id, 3) - 0.5)) * 2;
      texel.height = 0.1 + arris * (0.4 + ((own - 0.5) * 0.22 + tilt + (face - 0.4) * 0.6) * ruggedness) + grit * 0.045;
      texel.tone(
        lerp(1 - variety, 1, hash(block.id, 4)) * (0.58 + face * 0.55 + grit * 0.14),
        (hash(block.id, 5) - 0.48) * variety * 0.45,
      );
      const bed = mortar * (0.7 + grit * 0.5);
      texel.blend(bed, bed * 0.95, bed * 0.84, smoothstep(joint * 0.7, -0.001, inside));
      texel.roughness = lerp(1, 0.72 + face * 0.35, arris);
    },
  };
}

export const rubble = coursed({
  tile: 2.6,
  bond: layBond({ courses: 10, perCourse: 6, disorder: 1, cornerRadius: 0.012, seed: 2 }),
  joint: 0.0026,
  mortar: 0.36,
  ruggedness: 1,
});

/** Small stones in thick lime mortar. */
export const fieldstone = coursed({
  tile: 2.4,
  bond: layBond({ courses: 17, perCourse: 9, disorder: 1.3, cornerRadius: 0.017, seed: 4 }),
  joint: 0.0035,
  mortar: 0.62,
  ruggedness: 1.7,
});

export const flagstones = coursed({
  tile: 3,
  bond: layBond({ courses: 6, perCourse: 5, disorder: 0.9, cornerRadius: 0.014, seed: 3 }),
  joint: 0.003,
  mortar: 0.14,
  ruggedness: 1.5,
});

export const ashlar = coursed({
  tile: 2.7,
  bond: layBond({ courses: 8, perCourse: 4, disorder: 0.12, cornerRadius: 0.001, seed: 5 }),
  joint: 0.0005,
  mortar: 0.5,
  ruggedness: 0.12,
  variety: 0.24,
});

export const paving = coursed({
  tile: 2.1,
  bond: layBond({ courses: 8, perCourse: 4, disorder: 0.1, cornerRadius: 0.004, seed: 6 }),
  joint: 0.0014,
  mortar: 0.24,
  ruggedness: 0.4,
  variety: 0.46,
});

export const brick = coursed({
  tile: 1.9,
  bond: layBond({ courses: 24, perCourse: 8, disorder: 0.03, cornerRadius: 0.002, seed: 7 }),
  joint: 0.002,
  mortar: 1.15,
  ruggedness: 0.2,
});

const [stretchers, headers] = [8, 16].map((perCourse) =>
  layBond({ courses: 24, perCourse, disorder: 0, cornerRadius: 0.002, seed: perCourse + 2 }),
);

/** Courses of stretchers and of headers in turn, with some bricks burnt black and soot in the joints. */
export const englishBond: Pattern = {
  tile: 1.8,
  depth: 0.02,
  paint(texel, u, v) {
    const { id, edge } = (Math.floor(v * 24) % 2 ? headers : stretchers)(u, v);
    const skin = fractalNoise(u + hash(id, 1), v, 30, 30, 29);
    const soot = smoothstep(0.35, 0.75, fractalNoise(u, v, 3, 4, 30));
    const face = smoothstep(0.0018, 0.0042, edge - (skin - 0.5) * 0.004);
    const burnt = hash(id, 2) < 0.13 ? 0.45 : 1;
    texel.height = 0.15 + face * (0.45 + hash(id, 3) * 0.2 + skin * 0.2);
    texel.tone(lerp(0.6, 1, hash(id, 4)) * burnt * (0.66 + skin * 0.6) * (1 - soot * 0.25), (hash(id, 5) - 0.55) * 0.3);
    // The tint is the brick's, so grey mortar must lean the other way.
    const mortar = lerp(0.85, 0.25, soot);
    texel.blend(mortar * 0.6, mortar, mortar, 1 - face);
    texel.roughness = lerp(1, 0.7 + skin * 0.3, face);
  },
};

/** Carved swags and rosettes, in bands 40 cm high. */
export const garlands: Pattern = {
  tile: 1.6,
  depth: 0.06,
  paint(texel, u, v) {
    const [x, y] = [(fract(u * 2) - 0.5) * 2, fract(v * 4) - 0.5];
    const fruit = noise(u, v, 56, 56, 31);
    const swag = smoothstep(0.2 - x * x * 0.14, 0.02, Math.abs(y + 0.2 - x * x * 0.46));
    const [radius, turn] = [Math.hypot(x, y - 0.22), Math.atan2(y - 0.22, x)];
    const rosette = smoothstep(0.17 + 0.03 * Math.cos(turn * 8), 0.06, radius);
    const raised = Math.max(swag * (0.5 + fruit * 0.5), rosette * 0.7, smoothstep(0.43, 0.47, Math.abs(y)) * 0.6);
    texel.height = 0.15 + raised * 0.8;
    texel.tone(lerp(0.42, 0.95, smoothstep(0, 0.6, raised)));
  },
};

const bossBond = layBond({ courses: 6, perCourse: 3, disorder: 0.1, cornerRadius: 0.002, seed: 8 });

/** Flat bosses between deep beds, whose shadows make the long horizontals of a palazzo. */
export const rustication: Pattern = {
  tile: 2.7,
  depth: 0.07,
  paint(texel, u, v) {
    const block = bossBond(u, v);
    const tooling = fractalNoise(u + hash(block.id, 1), v, 20, 20, 23);
    const bed = smoothstep(0.003, 0.012, 1 / 12 - Math.abs(block.v));
    const face = Math.min(bed, 0.45 + 0.55 * smoothstep(0.001, 0.006, block.edge));
    texel.height = face * (0.66 + tooling * 0.3);
    texel.tone(
      lerp(0.72, 1, hash(block.id, 2)) * (0.62 + tooling * 0.55) * lerp(0.3, 1, face),
      (hash(block.id, 3) - 0.5) * 0.12,
    );
  },
};

/** The face of one dressed stone: pores, bedding and a few cracks, but no joint. */
export const dressedStone: Pattern = {
  tile: 1.6,
  depth: 0.014,
  paint(texel, u, v) {
    const cloud = fractalNoise(u, v, 5, 7, 11);
    const grit = fractalNoise(u, v, 32, 32, 12);
    const pore = smoothstep(0.8, 0.93, noise(u, v, 90, 110, 13)) * smoothstep(0.45, 0.7, cloud);
    const split = crack(u, v, 3, 14);
    texel.height = 0.15 + cloud * 0.55 + grit * 0.3 - pore * 0.2 - split * 0.03;
    texel.tone(
      (0.36 + cloud * 0.5 + grit * 0.3) * (1 - pore * 0.4 - split * 0.12),
      (noise(u, v, 4, 4, 15) - 0.5) * 0.12,
    );
    texel.roughness = 0.8 + grit * 0.25;
  },
};

export const plaster: Pattern = {
  tile: 2.8,
  depth: 0.018,
  paint(texel, u, v) {
    const coat = fractalNoise(u, v, 4, 4, 16);
    const trowel = fractalNoise(u + coat * 0.1, v, 14, 10, 17);
    const sand = noise(u, v, 230, 230, 18);
    const fallen = smoothstep(0.715, 0.725, fractalNoise(u, v, 5, 5, 19));
    const split = crack(u, v, 4, 20);
    const wash = 0.6 + smoothstep(0.35, 0.6, coat) * 0.14 + trowel * 0.16 + noise(u, v, 44, 3, 21) * 0.05 + sand * 0.06;
    texel.height = 0.35 + trowel * 0.45 + sand * 0.05 - fallen * 0.3 - split * 0.15;
    texel.tone(wash * (1 - split * 0.5), (0.5 - coat) * 0.14);
    texel.blend(0.36 + sand * 0.2, 0.3 + sand * 0.16, 0.23 + sand * 0.12, fallen * 0.3);
    texel.roughness = 0.85 + trowel * 0.15;
  },
};
