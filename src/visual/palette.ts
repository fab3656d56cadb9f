import { Color } from 'three';
import * as v from 'valibot';
import type { Vec3 } from '../core/math.ts';

/** Every colour that a street may name, in sRGB. */
export const PALETTE = {
  night: 0x0d1219,
  mist: 0x1e2a33,
  stone: 0x6e655b,
  stoneLight: 0xa39a8c,
  plaster: 0xc9b995,
  wood: 0x3b2a1e,
  woodLight: 0x6a533c,
  slate: 0x2f3d48,
  lantern: 0xffb454,
  ember: 0xd9642e,
  moss: 0x5a6b4a,
  copper: 0xb8893e,
  blood: 0x7d2530,
  terracotta: 0xa8603f,
  cypress: 0x2f4a3a,
  dawn: 0xb86f55,
  dawnLight: 0xe0aa76,

  // Masonry and washes
  sandstone: 0x9a8769,
  granite: 0x827f7a,
  limewash: 0xe0d8c4,
  ochre: 0xdca568,
  roseWash: 0xc8927a,
  sageWash: 0xa9b08f,
  blueWash: 0x9fb0b8,
  slateLight: 0x56646f,
  oldTile: 0x7d4f3a,
  mud: 0x54442f,

  limestone: 0xdecab0,
  travertine: 0xc9b594,
  marble: 0xe2ded4,
  serena: 0xa09a90,
  sienna: 0xbd744c,
  brick: 0xb0664a,
  cotto: 0xa87e62,
  gravel: 0xc4ae88,
  pinkSandstone: 0xd4b09a,

  redBrick: 0x8e5644,
  sootBrick: 0x6c4a3e,
  stockBrick: 0xa88a62,
  parisStone: 0xdcc8a4,
  zinc: 0x7c8894,
  verdigris: 0x5c9a88,
  concrete: 0x9a9892,
  asphalt: 0x4a4c52,
  snow: 0xeef2fa,
  larch: 0xc8935a,
  birch: 0xe6dcc8,

  // Timber and metal
  oak: 0x6b4c31,
  darkOak: 0x58402c,
  driftwood: 0x7a6e5f,
  pine: 0x9c7a50,
  oxblood: 0x76382a,
  iron: 0x45454a,
  steel: 0x8b8f96,
  bronze: 0x8a6a3a,
  gold: 0xe2b855,
  ormolu: 0xd49838,

  rust: 0x7a4428,
  coal: 0x26262a,

  // Paints and enamels
  engineGreen: 0x27553e,
  parisGreen: 0x3c6450,
  redLead: 0x7c382a,
  navy: 0x22324e,
  wine: 0x5c1e2a,
  cream: 0xeadcb4,
  vermilion: 0xd0482a,
  mustard: 0xc89a30,
  turquoise: 0x2c9aa4,
  fuchsia: 0xd03c8c,

  // Cloth and dyes
  linen: 0xd9cfb8,
  burlap: 0xa58c62,
  madder: 0xa83a30,
  woad: 0x405c80,
  weld: 0xcfa63c,
  forest: 0x3c6045,
  plum: 0x66395c,
  hide: 0x6e482c,
  soot: 0x1c1a19,

  lapis: 0x304a84,
  rose: 0xcf8a8a,

  // What lives and grows
  leaf: 0x4f7038,
  boxwood: 0x628434,
  lawn: 0x6c8a3c,
  orange: 0xf08a1c,
  autumn: 0xd89a2c,
  bark: 0xa8a088,
  dove: 0x8c94a2,
  herb: 0x86965a,
  blossom: 0xf6d2d2,
  cherry: 0xf8b4c4,
  lavender: 0x8672b0,
  straw: 0xd2a45a,
  crust: 0xb87a38,
  cabbage: 0x86a85c,
  apple: 0xb83a26,
  pumpkin: 0xd07c2c,
  ginger: 0xb5702f,
  russet: 0x8c4a26,
  skin: 0xd2a07e,
  hair: 0x33241a,
  water: 0x35545e,
  glacier: 0x7094ac,

  // Lights
  candle: 0xffc27a,
  opal: 0xffe2b4,
  hearth: 0xff9040,
  sodium: 0xff9c38,
  fluorescent: 0xd4ecff,
  neonPink: 0xff2c8c,
  neonRed: 0xff3020,
  neonAmber: 0xffa018,
  neonGreen: 0x28f078,
  neonBlue: 0x18a8ff,
  neonViolet: 0x9848ff,
  moon: 0xcfdbe6,
  moonlight: 0x6d8fb3,
  white: 0xffffff,

  // The traveler
  teal: 0x1c7078,
  charcoal: 0x262b33,
  cyan: 0x14d2ff,
} as const;

export const NEON_COLORS = ['neonPink', 'neonBlue', 'neonGreen', 'neonAmber', 'neonViolet', 'neonRed'] as const;

/** A key of `PALETTE`. */
export type ColorName = keyof typeof PALETTE;
/** A name from the palette, or an sRGB number such as `0xc9b995`. */
export type Tint = ColorName | number;

export const hexOf = (tint: Tint): number => (typeof tint === 'number' ? tint : PALETTE[tint]);
export const cssOf = (tint: Tint): string => `#${hexOf(tint).toString(16).padStart(6, '0')}`;

const colors = new Map<Tint, Color>(Object.entries(PALETTE).map(([name, hex]) => [name as ColorName, new Color(hex)]));

export const colorOf = (color: Tint): Readonly<Color> => colors.get(color) ?? new Color(hexOf(color));

export const linearOf = (color: Tint, intensity = 1): Vec3 => {
  const { r, g, b } = colorOf(color);
  return [r * intensity, g * intensity, b * intensity];
};

function isTint(value: unknown): boolean {
  if (typeof value === 'string') return Object.hasOwn(PALETTE, value);
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0xffffff;
}

export const tint = v.custom<Tint>(
  isTint,
  `a number from 0x000000 to 0xffffff, or one of ${Object.keys(PALETTE).join(', ')}`,
);
