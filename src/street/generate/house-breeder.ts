import { centimetres, clamp, lerp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { FRONT_NAMES } from '../../visual/facade/styles/garden-options.ts';
import type { TradeName } from '../../visual/facade/trades.ts';
import type { HouseEntry, WholeStreet } from '../street-file.ts';
import { Deck, shuffled } from './deck.ts';
import type { Lot, Recipe } from './recipe.ts';

const SCHEME = ['facing', 'wall', 'base', 'baseColor', 'trimColor', 'timberColor', 'roofColor', 'neonColor'] as const;
const TRIMMINGS = ['shutterColor', 'bracing', 'ivy', 'flowers', 'flowerColor', 'secondChimney', 'banner'] as const;
/** A door and a shop need this much of a front besides the door itself. */
const SHOP_FRONT = 3.65;
const LOWEST_STOREY = 2.7;
/** Neighbours whose heights are `within` this would read as one house, so the second is raised `to` this above. */
const STAGGER = { within: 0.6, to: 0.7 };

const styleOf = ({ style, renaissance }: HouseEntry) => style ?? (renaissance ? 'renaissance' : 'medieval');
const borrow = (donor: HouseEntry, keys: readonly (keyof HouseEntry)[]): HouseEntry =>
  Object.fromEntries(keys.map((key) => [key, donor[key]]));

/** The style of most of a street's houses. */
export function usualStyle({ buildings = [] }: WholeStreet): HouseEntry['style'] {
  const styles = buildings.map(styleOf);
  const share = (style: string): number => styles.filter((each) => each === style).length;
  return styles.toSorted((a, b) => share(b) - share(a))[0];
}

/** Makes new houses from those of an era's own street: the frame of one, the colours of a second, the trim of a third. */
export class HouseBreeder {
  /** The frames that are made to carry a plaque. */
  readonly relicFrames: Lot[];
  readonly frames: Deck<Lot>;
  private readonly models: Lot[];
  private readonly schemes: Deck<Lot>;
  private readonly trades: Deck<TradeName>;
  private readonly recipe: Recipe;
  private readonly random: Random;

  constructor(recipe: Recipe, random: Random) {
    this.recipe = recipe;
    this.random = random;
    this.models = recipe.model.buildings as Lot[];
    this.relicFrames = shuffled(
      this.models.filter(({ relic }) => relic),
      random,
    );
    this.frames = new Deck(
      this.models.filter(({ relic }) => !relic),
      random,
    );
    this.schemes = new Deck(this.models, random);
    this.trades = new Deck(Object.keys(recipe.shops) as TradeName[], random);
  }

  /** A house in a style of its own is left as it was drawn. */
  isOneOff(frame: HouseEntry): boolean {
    return this.models.filter((model) => styleOf(model) === styleOf(frame)).length === 1;
  }

  /**
   * A house this wide, which differs in colour and in height from the one `before` it. `low` opens the sky.
   * `lift` draws it toward the lowest of its style, at -1, or the tallest, at 1.
   */
  breed(frame: Lot, width: number, before: Lot | undefined, low: boolean, lift = 0): Lot {
    const { random } = this;
    const house: Lot = { ...frame, style: styleOf(frame), renaissance: undefined, width, ...this.tradeFor(frame) };
    if (this.isOneOff(frame)) return house;
    // A frame is shallow only for what lies behind it in its own street.
    delete house.depth;
    const kin = (model: HouseEntry): boolean => styleOf(model) === styleOf(frame);
    const donor = random.pick(this.models.filter(kin));
    const scheme = this.schemes.deal((model) => kin(model) && model.wall !== before?.wall);
    if (kin(scheme)) Object.assign(house, borrow(scheme, SCHEME));
    Object.assign(house, borrow(donor, TRIMMINGS), frame.shop && donor.awning && { awning: donor.awning });

    const counts = this.models.filter(kin).map(({ stories }) => stories);
    const change = low ? -1 : random.pick([-1, 0, 0, 1]);
    // A house keeps its upper floor, which its balcony or its plaque may need.
    const fewest = Math.max(Math.min(...counts), Math.min(frame.stories, 2));
    const most = Math.max(...counts);
    const lifted = lerp(frame.stories, lift < 0 ? fewest : most, Math.abs(lift));
    house.stories = clamp(Math.round(lifted + change * (low ? 1 : 1 - Math.abs(lift) / 2)), fewest, most);
    if (frame.front && house.stories > 2) house.front = random.pick(FRONT_NAMES);
    const storey = Math.max(LOWEST_STOREY, (frame.height / frame.stories) * 0.85);
    house.height = frame.height + (house.stories - frame.stories) * storey + random.range(0, 0.5);
    if (before && Math.abs(house.height - before.height) < STAGGER.within) house.height = before.height + STAGGER.to;
    house.height = centimetres(house.height);

    if (frame.doorSide !== 'centre' && frame.doorSide) house.doorSide = random.pick(['left', 'right']);
    const spare = width - SHOP_FRONT;
    if (house.shop && (house.doorWidth ?? BUILDING_DEFAULTS.doorWidth) > spare)
      house.doorWidth = centimetres(spare - 0.01);
    return house;
  }

  private tradeFor({ trade: own, name }: HouseEntry): HouseEntry {
    const { shops, boundTrades = [] } = this.recipe;
    if (!own) return {};
    const bound = boundTrades.includes(own);
    const trade = this.trades.deal((each) => boundTrades.includes(each) === bound);
    return { trade, name: name && this.random.pick(shops[trade] as string[]) };
  }
}
