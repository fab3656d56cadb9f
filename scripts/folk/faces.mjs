// Paints half faces from MakeHuman's skins, as shades of each skin's own colour, so that any complexion can tint them.
import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { rasterise } from '../ivo/atlas.mjs';
import { readImage } from '../ivo/sources.mjs';
import { surfaceOn } from './skin.mjs';

const skin = (age, origin, sex, file) =>
  `skins/${age}_${origin}_${sex}/textures/${age}_lightskinned_${sex}_${file}.png`;
/** Each has the half height of its brows in metres, and how dark they are. */
const FACES = {
  woman: { file: skin('young', 'caucasian', 'female', 'diffuse'), brow: 0.0026, dark: 0.8 },
  man: { file: skin('young', 'caucasian', 'male', 'diffuse'), brow: 0.0042, dark: 0.88 },
  matron: { file: skin('middleage', 'caucasian', 'female', 'diffuse'), brow: 0.0028, dark: 0.75 },
  weathered: { file: skin('middleage', 'caucasian', 'male', 'diffuse'), brow: 0.0048, dark: 0.85 },
  oldWoman: { file: skin('old', 'caucasian', 'female', 'diffuse'), brow: 0.0026, dark: 0.5 },
  oldMan: { file: skin('old', 'caucasian', 'male', 'diffuse'), brow: 0.005, dark: 0.55 },
  girl: { file: skin('young', 'asian', 'female', 'diffuse3'), brow: 0.0028, dark: 0.7 },
  smooth: { file: skin('young', 'asian', 'male', 'diffuse3'), brow: 0.0038, dark: 0.82 },
};
const SIZE = 512;
/** Stronger than the bitmap, whose detail a street's light and a small picture would wash out. */
const CONTRAST = 1.15;

const perlin = new ImprovedNoise();
const { smoothstep } = MathUtils;
const linear = (byte) => (byte / 255) ** 2.2;

function browAt({ x, y, z }, eye, half) {
  const along = (x - 0.01) / 0.047;
  const arch = eye.y + 0.0155 + 0.0055 * Math.sin(along * 2.6);
  const hairs = perlin.noise(x * 900 - y * 1500, y * 350, 0) * 0.0022;
  const across = Math.abs(y - arch) + hairs - half * (1.1 - along * 0.65);
  const ends = smoothstep(along, -0.06, 0.14) * (1 - smoothstep(along, 0.85, 1.08));
  return z > eye.z - 0.02 ? ends * (1 - smoothstep(across, -0.0012, 0.0016)) : 0;
}

/** For each face, a function from (u, v) in its tile to three shades about 1. */
export async function paintFaces(body) {
  const eye = body.joint('eye.L');
  const outer = surfaceOn(body).head.filter((corners) => !corners.some(({ inside }) => inside));
  const outward = outer.sort(([a], [b]) => a.depth - b.depth);
  const covered = rasterise(outward, SIZE, ({ fold }) => fold.map((value) => value * SIZE));
  const painters = {};
  for (const [name, { file, brow, dark }] of Object.entries(FACES)) {
    const bitmap = await readImage(file, 2048);
    const texels = new Map();
    for (const [texel, { corners, weights }] of covered) {
      const mean = (read) => corners.reduce((sum, corner, i) => sum + read(corner) * weights[i], 0);
      const [x, y, z] = ['x', 'y', 'z'].map((axis) => mean(({ position }) => position[axis]));
      const color = bitmap(...[0, 1].map((axis) => mean(({ uv }) => uv[axis]))).map(linear);
      texels.set(texel, { point: { x, y, z }, color, open: mean(({ open }) => open) });
    }
    const cheeks = [...texels.values()].filter(({ point: { y, z } }) => Math.abs(y - eye.y) < 0.05 && z > eye.z - 0.03);
    const usual = [0, 1, 2].map((k) => cheeks.reduce((sum, { color }) => sum + color[k], 0) / cheeks.length);
    painters[name] = (u, v) => {
      const [column, row] = [u, v].map((value) => MathUtils.clamp(Math.floor(value * SIZE), 0, SIZE - 1));
      const texel = texels.get(row * SIZE + column) ?? texels.get(row * SIZE + column + 1);
      if (!texel) return [1, 1, 1];
      const { point, color, open } = texel;
      // The bitmaps have a shaved scalp, which would show under fair hair.
      const scalp = Math.max(smoothstep(point.y, eye.y + 0.04, eye.y + 0.06), smoothstep(eye.z - point.z, 0.09, 0.11));
      const lash = 1 - smoothstep(Math.hypot(point.x - eye.x, point.y - eye.y, point.z - eye.z), 0.0155, 0.0172);
      const shade = (1 - browAt(point, eye, brow) * dark) * (1 - lash * 0.5);
      return usual.map((mean, k) => (color[k] / mean) ** (CONTRAST - scalp * 0.9) * shade * open ** (0.4 + k * 0.07));
    };
  }
  return painters;
}
