import { centimetres, clamp } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { areaOf, type Polygon } from '../../../layout/polygon.ts';
import type { HouseEntry, LotEntry } from '../../street-file.ts';
import { HouseBreeder, usualStyle } from '../house-breeder.ts';
import { withDefaults } from '../outline.ts';
import type { Lot, Recipe } from '../recipe.ts';
import { restrained } from '../restraints.ts';
import type { Standing } from './ranks.ts';

/** The chance of a shop, and what a corner adds to it. */
const SHOPS: Record<Standing | 'corner', number> = { square: 0.85, main: 0.75, street: 0.35, lane: 0.06, corner: 0.25 };
const NARROWEST_SHOP = 4.9;
/** The chance of a house in a style of its own, where it would be seen. */
const ONE_OFF = 0.08;
/** The chance that a shop's lot may have a cinema, a store or a works. */
const BOUND_TRADES = 0.45;
/** In square metres. */
const SHED = 15;
const STOREY = 3.2;
/** A ground floor is taller than the others by this much. */
const GROUND_FLOOR = 0.9;

/** What a house is built for. */
export interface Parcel {
  standing: Standing;
  /** The length of its best front. */
  front: number;
  /** From its fronts to those opposite, at the least. */
  room: number;
  corner: boolean;
  slopes: boolean;
  /** The end of its front that must have the door, since something stands before the other. */
  doorSide?: 'left' | 'right';
  /** It stands over a way. */
  passage: boolean;
  /** The house of the era's own street that it must take after. */
  frame?: Lot;
}

/** Without what placed it in a straight street. */
export const unsited = ({ side: _s, x: _x, z: _z, width: _w, depth: _d, flank: _f, ...house }: HouseEntry) => house;

const bulkOf = ({ width, height }: Lot): number => width * height;

/** The era's own houses that need no ground beside them, without their Relics. */
export const framesOf = ({ model, margin }: Recipe): Lot[] =>
  (model.buildings as Lot[]).filter((frame) => !margin?.(frame)).map((frame) => ({ ...frame, relic: undefined }));

/** One of the three largest, or one in a style of its own. */
export function grandFrame(recipe: Recipe, random: Random): Lot {
  const frames = framesOf(recipe).sort((a, b) => bulkOf(b) - bulkOf(a));
  const breeder = new HouseBreeder(recipe, random);
  return random.pick(frames.filter((frame, rank) => rank < 3 || breeder.isOneOff(frame)));
}

/** A house for a parcel, unlike the last of those `before` it, and with none of their trades. */
export function breedFor(parcel: Parcel, before: readonly Lot[], recipe: Recipe, frames: Lot[], random: Random): Lot {
  const { standing, front, corner, passage, doorSide } = parcel;
  const breeder = new HouseBreeder(recipe, random);
  const isBusy = standing === 'square' || standing === 'main';
  const trades = front >= NARROWEST_SHOP && !passage && random.chance(SHOPS[standing] + (corner ? SHOPS.corner : 0));
  const oneOff = isBusy && random.chance(ONE_OFF);
  const works = trades && random.chance(BOUND_TRADES);
  const median = frames.map(({ height }) => height).sort((a, b) => a - b)[frames.length >> 1];
  const wishes: ((frame: Lot) => boolean)[] = [
    (frame) => breeder.isOneOff(frame) === oneOff,
    ({ stories }) => stories > 1 || !(passage || isBusy),
    // A cinema or a works is no dwelling, and needs its whole front.
    ({ trade, width }) => !(trade && recipe.boundTrades?.includes(trade)) || (works && front > width * 0.85),
    ({ shop }) => shop === true || !trades,
    ({ height }) => standing !== 'lane' || height <= median,
  ];
  const suitable = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), frames);
  const frame = parcel.frame ?? random.pick(suitable);
  const breed = (): Lot =>
    breeder.breed(frame, Math.max(front, NARROWEST_SHOP), before.at(-1), standing === 'lane' && !passage);
  const isRival = ({ trade }: Lot): boolean => trades && before.some((other) => trade && other.trade === trade);
  let house = breed();
  for (let left = before.length; left > 0 && isRival(house); left--) house = breed();
  const dwelling = { shop: undefined, trade: undefined, name: undefined, awning: undefined };
  // Left to itself, a door goes to the end of a sloping front that is nearest the floor.
  const door = (doorSide || (parcel.slopes && house.doorSide !== 'centre')) && { doorSide };
  return restrained({ ...house, ...door, ...(!parcel.frame && !trades && dwelling) }, parcel.room);
}

/** A lot of the author's, with the era's usual style, and a height to suit its size, where it names none. */
export function withUsualHouse(lot: LotEntry, recipe: Recipe, random: Random): LotEntry {
  const { model } = recipe;
  const usual = framesOf(recipe).filter(
    ({ style = usualStyle(model), stories }) => style === usualStyle(model) && stories > 1,
  );
  const isShed = Math.abs(areaOf(lot.outline as unknown as Polygon)) < SHED;
  const stories =
    lot.stories ??
    (lot.height
      ? clamp(Math.round((lot.height - GROUND_FLOOR) / STOREY), 1, 16)
      : isShed
        ? 1
        : random.pick(usual).stories);
  const height = lot.height ?? centimetres(stories * STOREY + GROUND_FLOOR + random.jitter(0.3));
  return withDefaults({ ...lot, stories, height }, model) as LotEntry;
}
