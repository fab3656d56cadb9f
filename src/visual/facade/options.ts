import type { Material, Texture } from 'three';
import * as v from 'valibot';
import { coordinate, count, fields, flag, keyOf, measure, oneOf, seed, text } from '../../core/options.ts';
import { USUAL_SITING } from '../../layout/straight.ts';
import { tint } from '../palette.ts';
import { PANES } from '../rooms/panes.ts';
import type { Plaque } from '../signs/plaque.ts';
import { BRACINGS } from './elements/framing.ts';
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

export const FRONT_NAMES = ['terraces', 'nave', 'rotunda', 'cabins', 'hulls', 'shells', 'steps'] as const;

/** What a street file may say of a house. */
export const buildingEntries = {
  side: oneOf(['west', 'east']),
  z: coordinate,
  /** Where the front stands. Default: 8 m from the axis, on its side. */
  x: coordinate,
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
  /** The bays of a style that has an order. */
  pilasterBays: count(1, 20),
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
  /** What a house of the garden style is like above its shop. */
  front: oneOf(FRONT_NAMES),
  /** Gives a house of the garden style a bow window, and closer ribs or a palm house. */
  lavish: flag,
  trimColor: tint,
  /** Of a name in neon. */
  neonColor: tint,
  panes: oneOf(PANES),
  /** Panels in place of nailed boards. */
  panelledDoor: flag,
  /** Along the edge of a mansard. */
  balustrade: flag,
  /** Without one, a house varies with its side and its `z`. */
  seed,
  /** Which edge of the roof faces the street. Only the industrial style has saw teeth. */
  roof: oneOf(['eaves', 'gable', 'sawtooth']),
  roofColor: tint,
  /** What the ground floor is built of. */
  base: oneOf(['stone', 'fieldstone', 'plaster']),
  baseColor: tint,
  shutterColor: tint,
  /** How far each storey oversails the one below. */
  jetty: measure(0, 0.9),
  bracing: keyOf(BRACINGS),
  oriel: flag,
  /** As seen from the street. */
  doorSide: oneOf(['left', 'centre', 'right']),
  /** Which side walls have windows, as seen from the street. */
  flank: oneOf(['none', 'left', 'right', 'both']),
  trade: v.nullable(keyOf(TRADES)),
  /** Painted on the sign of a house that has a trade. */
  name: text,
};

const complete = fields({ ...buildingEntries, sign: v.nullable(plaque) });
export const buildingSchema = v.partial(complete);

/** The options of `buildBuilding`. See `docs/kit.md`. */
export type BuildingOptions = v.InferInput<typeof buildingSchema>;
/** Without one of these, a wall is of the style's own stuff. */
type Masonry = 'facing' | 'base';
type Complete = v.InferOutput<typeof complete>;
/** Every option, settled. */
export type House = Omit<Complete, Masonry> & Partial<Pick<Complete, Masonry>>;

export const BUILDING_DEFAULTS: Omit<House, 'x' | 'seed'> = {
  ...USUAL_SITING,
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
  pilasterBays: 3,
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
  front: 'terraces',
  lavish: false,
  trimColor: 'stoneLight',
  neonColor: 'neonPink',
  panes: 'diamond',
  panelledDoor: false,
  balustrade: false,
  roof: 'eaves',
  roofColor: 'slate',
  baseColor: 'stone',
  shutterColor: 'woodLight',
  jetty: 0,
  bracing: 'cross',
  oriel: false,
  doorSide: 'left',
  flank: 'none',
  trade: null,
  name: '',
};
