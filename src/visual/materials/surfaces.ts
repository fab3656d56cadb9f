import type { Tint } from '../palette.ts';
import type { PatternName } from '../textures/catalogue.ts';

/** What a surface folds into when merged: one material, and so one draw call, for each. */
export type Family = 'solid' | 'ground' | 'sheet' | 'water' | 'glass' | 'window';

export interface Surface {
  /** Null for what is drawn in the sign atlas. */
  pattern: PatternName | null;
  color: Tint;
  roughness: number;
  metalness?: number;
  /** Emissive intensity, in the surface's own colour. */
  glow?: number;
  /** Its glow is steady, and rises and falls with the street's lamps. */
  switched?: boolean;
  opacity?: number;
  /** How much it takes damp, streaks and moss. */
  weathering?: number;
  /** A sheet that is bright on its shaded side too, as leaves are. */
  translucent?: boolean;
  /** `sheet` is two-sided and may be cut out. Null never folds. Default: `solid`. */
  family?: Family | null;
  /** Light passes through its holes, so the bake ignores it. */
  cutOut?: boolean;
}

const foliage = { roughness: 1, family: 'sheet', cutOut: true } as const;

const openIron = { roughness: 0.5, metalness: 0.3, family: 'sheet', cutOut: true } as const;

const TABLE = {
  road: { pattern: 'cobbles', color: 'stone', roughness: 0.94, metalness: 0.02, weathering: 0.7 },
  flagstones: { pattern: 'flagstones', color: 'stoneLight', roughness: 0.92, metalness: 0.02, weathering: 0.7 },
  stone: { pattern: 'rubble', color: 'stone', roughness: 0.92, metalness: 0.02, weathering: 1 },
  fieldstone: { pattern: 'fieldstone', color: 'stone', roughness: 0.94, metalness: 0.02, weathering: 1 },
  stoneLight: { pattern: 'dressedStone', color: 'stoneLight', roughness: 0.88, metalness: 0.01, weathering: 0.9 },
  plaster: { pattern: 'plaster', color: 'plaster', roughness: 0.86, metalness: 0.01, weathering: 0.75 },
  slate: { pattern: 'slates', color: 'slate', roughness: 0.82, metalness: 0.05, weathering: 1 },
  paving: { pattern: 'paving', color: 'stoneLight', roughness: 0.93, metalness: 0.01, weathering: 0.7 },
  gravel: { pattern: 'gravel', color: 'gravel', roughness: 1, weathering: 0.6 },
  ashlar: { pattern: 'ashlar', color: 'limestone', roughness: 0.9, metalness: 0.02, weathering: 0.75 },
  rusticated: { pattern: 'rustication', color: 'travertine', roughness: 0.94, metalness: 0.02, weathering: 0.8 },
  brick: { pattern: 'brick', color: 'brick', roughness: 0.9, metalness: 0.01, weathering: 0.7 },
  trim: { pattern: 'mottle', color: 'limestone', roughness: 0.88, metalness: 0.01, weathering: 0.7 },
  terracotta: { pattern: 'romanTiles', color: 'terracotta', roughness: 0.86, metalness: 0.01, weathering: 0.9 },
  millBrick: { pattern: 'englishBond', color: 'redBrick', roughness: 0.9, metalness: 0.01, weathering: 1 },
  setts: { pattern: 'setts', color: 'granite', roughness: 0.8, metalness: 0.02, weathering: 0.8 },
  fanSetts: { pattern: 'fanSetts', color: 'granite', roughness: 0.78, metalness: 0.02, weathering: 0.7 },
  carving: { pattern: 'garlands', color: 'parisStone', roughness: 0.88, weathering: 0.5 },
  zinc: { pattern: 'standingSeams', color: 'zinc', roughness: 0.55, metalness: 0.35, weathering: 0.5 },
  plating: { pattern: 'rivetedPlates', color: 'iron', roughness: 0.55, metalness: 0.3, weathering: 0.7 },
  enamel: { pattern: 'mottle', color: 'engineGreen', roughness: 0.42, metalness: 0.1, weathering: 0.35 },
  polished: { pattern: 'mottle', color: 'steel', roughness: 0.28, metalness: 0.9 },
  coal: { pattern: 'lumps', color: 'coal', roughness: 0.8 },
  bark: { pattern: 'flakingBark', color: 'bark', roughness: 0.9, weathering: 0.5 },
  asphalt: { pattern: 'asphalt', color: 'asphalt', roughness: 0.8, weathering: 0.9 },
  concrete: { pattern: 'boardMarked', color: 'concrete', roughness: 0.88, weathering: 1 },
  mosaic: { pattern: 'mosaic', color: 'turquoise', roughness: 0.35, weathering: 0.7 },
  slats: { pattern: 'slats', color: 'steel', roughness: 0.5, metalness: 0.2, weathering: 0.7 },
  composite: { pattern: 'panels', color: 'birch', roughness: 0.5, weathering: 0.2 },
  gloss: { pattern: 'panels', color: 'vermilion', roughness: 0.16, metalness: 0.35, weathering: 0.3 },
  glulam: { pattern: 'laminations', color: 'larch', roughness: 0.6, weathering: 0.2 },
  // Washed by lamps that are hidden too close to it for the bake.
  litTimber: { pattern: 'laminations', color: 'larch', roughness: 0.6, glow: 0.55 },
  litBoards: { pattern: 'planks', color: 'larch', roughness: 0.6, glow: 0.55 },
  // Its glow stands for the light that the snow throws back.
  ceramic: { pattern: 'panels', color: 'snow', roughness: 0.3, glow: 0.09, weathering: 0.15 },
  pearl: { pattern: 'panels', color: 'snow', roughness: 0.2, metalness: 0.45, weathering: 0.2 },
  hologram: { pattern: null, color: 'white', roughness: 1, glow: 2.4, family: 'sheet', cutOut: true },
  farFloors: { pattern: 'floors', color: 'white', roughness: 0.5, glow: 2 },
  gardenFloors: { pattern: 'gardenFloors', color: 'white', roughness: 0.8, glow: 2 },
  alps: { ...foliage, pattern: 'alps', color: 'white', glow: 1 },
  farTown: { ...foliage, pattern: 'farTown', color: 'white', glow: 1 },
  firWood: { ...foliage, pattern: 'firWood', color: 'white', glow: 1 },
  solarCloth: { pattern: 'solarCells', color: 'opal', roughness: 0.4, metalness: 0.3, family: 'sheet' },
  litSail: { pattern: 'solarCells', color: 'candle', roughness: 0.6, glow: 1.2, family: 'sheet' },
  solarPaving: { pattern: 'solarCells', color: 'stoneLight', roughness: 0.6, weathering: 0.5 },
  birchBark: { pattern: 'birchBark', color: 'white', roughness: 0.8 },
  snow: { pattern: 'mottle', color: 'snow', roughness: 0.8 },
  ice: { pattern: 'ice', color: 'white', roughness: 0.8, metalness: 0.62, glow: 0.07, weathering: 0.1 },
  hedge: { pattern: 'clipped', color: 'boxwood', roughness: 0.85, weathering: 0.4 },
  turf: { pattern: 'gravel', color: 'leaf', roughness: 1, weathering: 0.8 },
  lacquer: { pattern: 'mottle', color: 'blood', roughness: 0.3 },
  wood: { pattern: 'wood', color: 'wood', roughness: 0.74, metalness: 0.02, weathering: 0.45 },
  planks: { pattern: 'planks', color: 'woodLight', roughness: 0.74, metalness: 0.02, weathering: 0.45 },
  door: { pattern: 'door', color: 'woodLight', roughness: 0.74, metalness: 0.02, weathering: 0.45 },
  iron: { pattern: 'metal', color: 'iron', roughness: 0.45, metalness: 0.75 },
  copper: { pattern: 'metal', color: 'copper', roughness: 0.34, metalness: 0.86 },
  // Gold leaf, with a little light of its own: a mirror in shade would look black.
  gilding: { pattern: 'metal', color: 'gold', roughness: 0.38, metalness: 0.7, glow: 0.2 },
  leather: { pattern: 'leather', color: 'hide', roughness: 0.66 },
  sacking: { pattern: 'cloth', color: 'burlap', roughness: 0.95, weathering: 0.3 },
  worsted: { pattern: 'worsted', color: 'burlap', roughness: 0.85, weathering: 0.3 },
  hay: { pattern: 'hay', color: 'straw', roughness: 0.9 },
  matte: { pattern: 'mottle', color: 'white', roughness: 0.85 },
  paintwork: { pattern: 'brushed', color: 'limewash', roughness: 0.55, weathering: 0.12 },
  glazed: { pattern: 'mottle', color: 'terracotta', roughness: 0.38 },
  // What stands in a lit shop window, closer to its lamps than the bake can tell.
  shown: { pattern: 'mottle', color: 'white', roughness: 0.5, glow: 0.3 },
  // Its glow stands for the daylight that comes back from under it.
  stillWater: { pattern: 'mottle', color: 'blueWash', roughness: 0.28, metalness: 0.9, glow: 0.06 },
  litMosaic: { pattern: 'mosaic', color: 'teal', roughness: 0.35, glow: 0.42 },
  glow: { pattern: 'mottle', color: 'ember', roughness: 0.8, glow: 3 },
  lantern: { pattern: 'hornPane', color: 'lantern', roughness: 0.25, metalness: 0.1, glow: 3 },
  gasPane: { pattern: 'hornPane', color: 'candle', roughness: 0.25, glow: 3, switched: true },
  lamp: { pattern: 'mottle', color: 'candle', roughness: 0.3, glow: 3, switched: true },
  neon: { pattern: 'mottle', color: 'neonPink', roughness: 0.3, glow: 7, switched: true },
  screen: { pattern: null, color: 'white', roughness: 0.25, glow: 1.3, switched: true },
  signs: { pattern: null, color: 'white', roughness: 0.7, glow: 0.05 },
  dial: { pattern: null, color: 'white', roughness: 0.6, glow: 0.55 },
  cloth: { pattern: 'cloth', color: 'blood', roughness: 0.88, family: 'sheet' },
  stripedCloth: { pattern: 'stripedCloth', color: 'linen', roughness: 0.88, family: 'sheet' },
  milkGlass: { pattern: 'mottle', color: 'opal', roughness: 0.25, glow: 0.25, family: 'sheet' },
  bannerCloth: { pattern: null, color: 'white', roughness: 0.88, glow: 0.04, family: 'sheet' },
  mural: { pattern: null, color: 'white', roughness: 0.9, family: 'sheet', cutOut: true },
  planeLeaves: { ...foliage, pattern: 'planeLeaves', color: 'autumn', translucent: true },
  fallenLeaves: { ...foliage, pattern: 'fallenLeaves', color: 'autumn' },
  boughs: { ...foliage, pattern: 'bough', color: 'forest' },
  boxLeaves: { ...foliage, pattern: 'boxLeaves', color: 'boxwood', translucent: true },
  tulips: { ...foliage, pattern: 'tulips', color: 'vermilion', translucent: true },
  twigs: { ...foliage, pattern: 'twigs', color: 'snow', translucent: true },
  rime: { ...foliage, pattern: 'rime', color: 'snow', glow: 0.12, translucent: true },
  strands: { ...foliage, pattern: 'strands', color: 'snow', glow: 0.24, translucent: true },
  ivy: { ...foliage, pattern: 'ivy', color: 'leaf', translucent: true },
  leaves: { ...foliage, pattern: 'leaves', color: 'leaf', translucent: true },
  blooms: { ...foliage, pattern: 'blooms', color: 'madder', translucent: true },
  blossom: { ...foliage, pattern: 'blossom', color: 'blossom', translucent: true },
  petal: { ...foliage, pattern: 'mottle', color: 'madder', translucent: true },
  embroidery: { ...foliage, pattern: 'embroidery', color: 'boxwood' },
  grass: { ...foliage, pattern: 'blades', color: 'moss', translucent: true },
  litter: { ...foliage, pattern: 'strewnStraw', color: 'straw', roughness: 1 },
  balusters: { pattern: 'balusters', color: 'limestone', roughness: 0.88, family: 'sheet', cutOut: true },
  scrollwork: { pattern: 'scrollwork', color: 'soot', roughness: 0.45, metalness: 0.6, family: 'sheet', cutOut: true },
  giltScrolls: { ...openIron, pattern: 'scrollwork', color: 'ormolu', glow: 0.1 },
  acanthus: { ...openIron, pattern: 'embroidery', color: 'ormolu', glow: 0.05 },
  lattice: { ...openIron, pattern: 'lattice', color: 'iron' },
  railing: { ...openIron, pattern: 'castRailing', color: 'soot' },
  whiplash: { ...openIron, pattern: 'whiplash', color: 'parisGreen' },
  glazingBars: { ...openIron, pattern: 'glazingBars', color: 'iron' },
  pane: { pattern: 'mottle', color: 'blueWash', roughness: 0.1, opacity: 0.2, family: 'glass', cutOut: true },
  water: { pattern: 'ripples', color: 'water', roughness: 0.2, metalness: 0.35, opacity: 0.86, family: 'water' },
  glass: { pattern: 'mottle', color: 'mist', roughness: 0.16, metalness: 0.55, opacity: 0.72, family: null },
  window: { pattern: 'leadedGlass', color: 'candle', roughness: 0.5, glow: 1.7, family: 'window' },
} satisfies Record<string, Surface>;

export type SurfaceName = keyof typeof TABLE;
export const SURFACES: Record<SurfaceName, Surface> = TABLE;
