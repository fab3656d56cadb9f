import type { Material, Texture } from 'three';
import * as v from 'valibot';
import { angle, coordinate, count, fields, flag, keyOf, measure, oneOf, seed, text } from '../../core/options.ts';
import { USUAL_SITING } from '../../layout/straight.ts';
import { tint } from '../palette.ts';
import { PANES } from '../rooms/panes.ts';
import type { Plaque } from '../signs/plaque.ts';
import type { Footprint } from './footprint/footprint.ts';
import type { WallLine } from './footprint/walls.ts';
import { partOf, type StyleOption } from './style-option.ts';
import { CLASSICAL_OPTIONS } from './styles/classical-options.ts';
import { GARDEN_OPTIONS } from './styles/garden-options.ts';
import { MEDIEVAL_OPTIONS } from './styles/medieval-options.ts';
import { MODERN_OPTIONS } from './styles/modern-options.ts';
import { TRADES } from './trades.ts';

const plaque = v.custom<Plaque>(
  (value) => (value as { texture?: Texture } | null)?.texture?.isTexture === true,
  'null, or the { texture, draw } that makePlaque returns',
);

const covering = v.union(
  [oneOf(['slate', 'terracotta']), v.custom<Material>((value) => (value as Material | null)?.isMaterial === true)],
  'null, slate, terracotta, or a material such as mats.terracotta()',
);

const dye = v.nullable(tint);

const MOST_CORNERS = 64;

function listOf<Item extends v.GenericSchema>(item: Item, least: number, most: number, items: string) {
  const allowed = `a list of ${least} to ${most} ${items}`;
  return v.pipe(v.array(item, allowed), v.minLength(least, allowed), v.maxLength(most, allowed));
}

const corner = listOf(coordinate, 2, 3, 'numbers: [x, z] or [x, z, level]');
const outline = listOf(corner, 3, MOST_CORNERS, 'corners');

export const STYLE_NAMES = [
  'medieval',
  'gothic',
  'renaissance',
  'classical',
  'industrial',
  'haussmann',
  'nouveau',
  'modern',
  'refaced',
  'garden',
] as const;

/** The options that only some styles read, each declared beside the first of them. */
export const STYLE_OPTIONS = {
  ...MEDIEVAL_OPTIONS,
  ...CLASSICAL_OPTIONS,
  ...MODERN_OPTIONS,
  ...GARDEN_OPTIONS,
} satisfies Record<string, StyleOption<v.GenericSchema, (typeof STYLE_NAMES)[number]>>;

/** What a street file may say of a house. */
export const buildingEntries = {
  side: oneOf(['west', 'east']),
  z: coordinate,
  /** Where the front stands. Default: on the building line of its side, which is 8 m from the axis in the usual street. */
  x: coordinate,
  /** The level of the ground floor. Default: 0, or with an `outline` that of the ground at the door. */
  y: coordinate,
  /** The way that the front faces; 0 faces +z. It takes the place of `side`. */
  yaw: angle,
  /** The corners on the ground. It takes the place of `side`, `x`, `z`, `yaw`, `width` and `depth`. */
  outline,
  /** Holes in the `outline`. */
  courts: listOf(outline, 0, 8, 'outlines'),
  /** The edges of the `outline` that face a way. The first has the door. */
  fronts: listOf(count(0, MOST_CORNERS - 1), 0, MOST_CORNERS, 'numbers of edges'),
  /** A way runs under the house, from its first front to the opposite edge. */
  passage: flag,
  width: measure(3, 40),
  depth: measure(3, 40),
  /** To the eaves, base included. */
  height: measure(3, 60),
  wall: tint,
  stories: count(1, 16),
  timber: flag,
  timberColor: tint,
  roofRise: measure(0.5, 15),
  dormer: flag,
  shop: flag,
  doorWidth: measure(0.7, 6),
  doorHeight: measure(1.8, 6),
  doorSteps: count(0, 4),
  banner: dye,
  lantern: flag,
  chimney: flag,
  balcony: flag,
  awning: dye,
  ivy: flag,
  flowers: flag,
  flowerColor: tint,
  quoins: flag,
  secondChimney: flag,

  /** Short for `style: 'renaissance'`. */
  renaissance: flag,
  rusticatedBase: flag,
  archedWindows: flag,
  pediments: flag,
  cornice: flag,
  /** The arches of a gallery on the first floor. */
  loggia: count(0, 20),
  medallions: count(0, 40),
  doorPediment: flag,
  tallChimneys: flag,
  roofMat: v.nullable(covering),

  style: oneOf(STYLE_NAMES),
  /** What the upper walls are built of. */
  facing: oneOf(['ashlar', 'plaster', 'brick', 'concrete', 'mosaic']),
  trimColor: tint,
  panes: oneOf(PANES),
  /** Panels in place of nailed boards. */
  panelledDoor: flag,
  /** Without one, a house varies with its side and its `z`. */
  seed,
  roofColor: tint,
  /** What the ground floor is built of. */
  base: oneOf(['stone', 'fieldstone', 'plaster']),
  baseColor: tint,
  shutterColor: tint,
  /** How far each storey oversails the one below. */
  jetty: measure(0, 0.9),
  oriel: flag,
  /** As seen from the street. */
  doorSide: oneOf(['left', 'centre', 'right']),
  /** Which side walls have windows, as seen from the street. */
  flank: oneOf(['none', 'left', 'right', 'both']),
  trade: v.nullable(keyOf(TRADES)),
  /** Painted on the sign of a house that has a trade. */
  name: text,
  ...partOf(STYLE_OPTIONS, 'schema'),
};

const complete = fields({ ...buildingEntries, sign: v.nullable(plaque) });
export const buildingSchema = v.partial(complete);

/** The options of `buildBuilding`. See `docs/kit.md`. */
export type BuildingOptions = v.InferInput<typeof buildingSchema>;
/** Without one of these, a wall is of the style's own stuff. */
type Masonry = 'facing' | 'base';
type Siting = 'y' | 'yaw' | 'outline' | 'courts' | 'fronts';
type Complete = v.InferOutput<typeof complete>;
/** Every option, settled. */
export type House = Omit<Complete, Masonry | Siting> &
  Partial<Pick<Complete, Masonry | Siting>> & {
    footprint?: Footprint;
    /** The wall at whose left end there is one. */
    turret?: WallLine;
  };

export const BUILDING_DEFAULTS: Omit<House, 'x' | 'seed'> = {
  ...USUAL_SITING,
  passage: false,
  height: 6,
  wall: 'plaster',
  stories: 2,
  timber: true,
  timberColor: 'oak',
  roofRise: 2,
  dormer: false,
  shop: false,
  doorWidth: 1.25,
  doorHeight: 2.3,
  doorSteps: 1,
  sign: null,
  banner: null,
  lantern: true,
  chimney: true,
  balcony: false,
  awning: null,
  ivy: false,
  flowers: false,
  flowerColor: 'madder',
  quoins: false,
  secondChimney: false,
  renaissance: false,
  rusticatedBase: false,
  archedWindows: false,
  pediments: false,
  cornice: false,
  loggia: 0,
  medallions: 0,
  doorPediment: false,
  tallChimneys: false,
  roofMat: null,
  style: 'medieval',
  trimColor: 'stoneLight',
  panes: 'diamond',
  panelledDoor: false,
  roofColor: 'slate',
  baseColor: 'stone',
  shutterColor: 'woodLight',
  jetty: 0,
  oriel: false,
  doorSide: 'left',
  flank: 'none',
  trade: null,
  name: '',
  ...partOf(STYLE_OPTIONS, 'fallback'),
};
