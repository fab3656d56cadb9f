// What Ivo wears, as a colour for each point of his body. Only his skin, hair and eyes come from bitmaps.
import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { PACK } from './gear.mjs';
import { readImage } from './sources.mjs';
import { trianglesOf } from './surface.mjs';

const TEAL = [34, 132, 138];
const DEEP_TEAL = [22, 76, 88];
const GRAPHITE = [50, 56, 66];
const BLACK = [26, 29, 35];
const PALE = [222, 226, 228];
const CYAN = [60, 226, 250];
const HAIR = [54, 39, 29];

const perlin = new ImprovedNoise();
const mix = (from, to, amount) => from.map((value, i) => value + (to[i] - value) * amount);
const shaded = (color, by) => color.map((value) => value * by);
const step = (edge, value, softness = 0.0015) => MathUtils.smoothstep(value, edge - softness, edge + softness);
const band = (value, middle, half, softness) => 1 - step(half, Math.abs(value - middle), softness);

/** Soft ridges across a limb, strongest near a joint. */
function creases({ x, y, z }, along, strength) {
  return (
    1 +
    strength * (0.35 - 2 * Math.abs(perlin.noise(x * 9, along * 26 + z * 10, z * 9))) +
    perlin.noise(x * 500, y * 500, z * 500) * 0.04
  );
}

function paintJacket({ position, normal }, joint) {
  const { y } = position;
  const x = Math.abs(position.x);
  const [shoulder, elbow, wrist] = ['upperarm01.L', 'lowerarm01.L', 'wrist.L'].map(joint);
  const point = position.clone().setX(x);
  const downArm = point.clone().sub(shoulder).dot(wrist.clone().sub(shoulder).normalize());
  const sleeve = step(0.24, x + Math.max(0, y - 1.2) * 0.2, 0.01);

  const yoke = y - 1.385 + x * 0.12;
  let color = mix(TEAL, DEEP_TEAL, step(0, yoke));
  color = mix(color, PALE, band(yoke, 0, 0.003) * 0.75);
  color = mix(color, DEEP_TEAL, (1 - sleeve) * step(0.135 + (y - 1) * 0.07, x) * step(0, -yoke));
  color = mix(
    color,
    GRAPHITE,
    sleeve *
      Math.max(
        band(point.distanceTo(elbow), 0, 0.075) * step(0.2, -normal.z, 0.05),
        band(point.distanceTo(wrist), 0, 0.085),
      ),
  );
  color = mix(color, PALE, sleeve * band(downArm, 0.15, 0.006) * 0.75);
  // The belt, then the pack's straps.
  color = mix(color, BLACK, (1 - sleeve) * band(y, 1.005, 0.02));
  color = mix(color, PALE, band(y, 1.005, 0.014) * band(x, 0.06, 0.016) * step(0, position.z) * 0.6);
  color = mix(color, BLACK, band(x, 0.125 + Math.max(0, 1.36 - y) ** 2 * 1.3, 0.02) * step(1.15, y) * (1 - sleeve));
  const folds = sleeve
    ? creases(position, downArm, 0.08 + 0.2 * band(point.distanceTo(elbow), 0, 0.1, 0.08))
    : creases(position, y * 0.5 + x * 0.6, 0.1);
  return shaded(color, folds);
}

function paintTrousers({ position, normal }) {
  const { y } = position;
  const outer = normal.x * Math.sign(position.x);
  let color = mix(
    GRAPHITE,
    BLACK,
    Math.max(band(y, 0.5, 0.075) * step(0.3, normal.z, 0.03), band(y, 0.96, 0.03), 1 - step(0.13, y)) * 0.8,
  );
  const pocket = band(y, 0.68, 0.075) * step(0.72, outer, 0.02);
  color = mix(color, shaded(GRAPHITE, 1.3 - band(y, 0.72, 0.004) * 0.7), pocket);
  color = mix(
    color,
    TEAL,
    band(y, 0.745, 0.005) * pocket + band(y + position.z * 0.5, 0.27, 0.006) * step(0, -normal.z, 0.1),
  );
  return shaded(
    color,
    creases(
      position,
      y + Math.abs(position.x) * 0.4,
      0.14 + 0.25 * band(y, 0.48, 0.08, 0.08) + 0.2 * band(y, 0.16, 0.06, 0.06),
    ),
  );
}

function paintShoe({ position: { y, z }, normal }, ankle) {
  const laces =
    step(0.75, normal.y + normal.z * 0.3, 0.04) * band(z - ankle.z, 0.075, 0.045) * step(0, Math.sin(z * 380), 0.4);
  let color = mix(PALE, shaded(PALE, 0.6), Math.max(laces, step(0.035, ankle.z - z + (0.09 - y) * 0.35) * 0.7));
  color = mix(color, BLACK, step(0.115, y));
  return mix(color, CYAN, 1 - step(0.024, y));
}

function paintPack({ uv: [u, v] }) {
  const [x, y] = [Math.abs(u - 0.5) * PACK.width * 1.1, (0.5 - v) * PACK.height * 1.1];
  const lid = y - 0.005 - x * 0.25;
  let color = mix(shaded(GRAPHITE, 1.25), shaded(GRAPHITE, 1.75), step(0, lid));
  color = mix(color, DEEP_TEAL, step(0.118, x));
  color = mix(
    color,
    BLACK,
    Math.max(band(lid, 0, 0.004), band(Math.hypot(x, y - 0.075), 0, 0.058), band(x, 0.118, 0.002)),
  );
  color = mix(color, BLACK, band(y, -0.07, 0.042) * band(x, 0, 0.07) * step(0, Math.sin(y * 230), 0.2) * 0.85);
  return shaded(color, 1 + perlin.noise(u * 200, v * 200, 0) * 0.08);
}

/** Brows, and a scalp that darkens toward the hair, which hides the hard edge of its cut-out. */
function paintSkin(bitmap, { position, uv }, eye, hairs) {
  const color = mix(bitmap(...uv).slice(0, 3), [196, 146, 116], 0.3);
  if (position.y < eye.y - 0.1) return color;
  const along = (Math.abs(position.x) - 0.011) / 0.046;
  const arch = eye.y + 0.0165 + 0.005 * Math.sin(along * 2.7);
  const brow =
    band(along, 0.5, 0.5, 0.12) *
    band(position.y, arch, 0.0042 - along * 0.0022, 0.002) *
    step(eye.z - 0.02, position.z);
  const toHair = Math.sqrt(hairs.reduce((least, hair) => Math.min(least, hair.distanceToSquared(position)), 1));
  return mix(color, HAIR, Math.max(brow * 0.85, 0.92 * (1 - MathUtils.smoothstep(toHair, 0.003, 0.017))));
}

export const readHair = (size) => readImage('proxies/hair/short02/textures/short02_diffuse.png', size);

/** Strands keep the bitmap's light and shade, in one even brown. */
export function tintHair([red, green, blue, alpha]) {
  return [...shaded(HAIR, alpha > 8 ? (red + green + blue) / 175 : 1), alpha];
}

export async function makePainters({ parts, joint }) {
  const skin = await readImage('skins/young_caucasian_male/textures/young_lightskinned_male_diffuse.png', 768);
  const eye = await readImage('proxies/eyes/Low-Poly/textures/brownlight_eye.png', 256);
  // The suit's own bitmap only tells its pieces apart: a striped shirt, blue jeans, a grey jacket.
  const pieces = await readImage('proxies/clothes/male_casualsuit05/textures/male_casualsuit05_diffuse.png', 128);
  const hair = await readHair(256);
  // The middle of each edge too: the vertices alone are far enough apart to leave blotches.
  const hairs = trianglesOf(parts.hair)
    .flatMap((corners) =>
      corners.flatMap((a, i) => [
        [a, a],
        [a, corners[(i + 1) % 3]],
      ]),
    )
    .filter(([a, b]) => hair(...mix(a.uv, b.uv, 0.5))[3] > 128)
    .map(([a, b]) => a.position.clone().lerp(b.position, 0.5));
  const garments = new Map();
  for (const island of new Set(parts.suit.vertices.map((vertex) => vertex.island))) {
    const [red, green, blue] = [0, 1, 2].map((channel) =>
      island.reduce((sum, { uv }) => sum + pieces(...uv)[channel], 0),
    );
    garments.set(island, blue > red * 1.3 ? paintTrousers : red > green * 1.2 ? () => BLACK : paintJacket);
  }
  const joints = new Map(
    ['upperarm01.L', 'lowerarm01.L', 'wrist.L', 'foot.L', 'eye.L'].map((name) => [name, joint(name)]),
  );
  const at = (name) => joints.get(name);
  return {
    suit: (texel) =>
      shaded(garments.get(texel.island)(texel, at), (0.45 + 0.55 * texel.open) * (texel.onSeam ? 0.72 : 1)),
    shoes: (texel) => paintShoe(texel, at('foot.L')),
    pack: paintPack,
    skin: (texel) => paintSkin(skin, texel, at('eye.L'), hairs),
    eyes: ({ uv }) => eye(...uv).slice(0, 3),
  };
}
