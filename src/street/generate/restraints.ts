import { centimetres, clamp } from '../../core/math.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import type { HouseEntry } from '../street-file.ts';

/** The least width of street in which two facing houses can both have each of these. */
const NEEDS = { awning: 4.5, balcony: 5, banner: 5, oriel: 7 };
/** In a narrower lane, what hangs from a front at eye level hides the way ahead. */
export const SIGNS_NEED = 4.4;
/** The styles whose shops stand out of the front, and have a large hanging sign; and the least width for two such shops. */
const SHOPS = { need: 3, styles: ['medieval', 'gothic', 'renaissance', 'classical', 'garden'] };
/** And for the fronts of 2126: for any, and for the canopy of the one that recedes. */
const GARDENS = { any: 6, canopy: 3.4 };
/** The one house of 2126 that has nothing over the street. */
const PAVILION = { front: 'rotunda', stories: 1, height: 4.6 } as const;
/** Facing jetties take up to this share of what a street has beyond the room for its eaves. Their style deals none above `usual`. */
const JETTIES = { eaves: 2, share: 0.4, usual: 0.48 };

/** In place of the overhangs that a style would deal, where they would meet across a street this wide. */
export function overhangsWithin(house: HouseEntry, width: number): HouseEntry {
  const { style, stories = BUILDING_DEFAULTS.stories, jetty = JETTIES.usual } = house;
  if (style === 'garden') return width < GARDENS.any ? { front: stories > 1 ? 'steps' : PAVILION.front } : {};
  const widest = centimetres(clamp(((width - JETTIES.eaves) * JETTIES.share) / 2 / Math.max(stories - 1, 1)));
  return style === 'medieval' && stories > 1 && jetty > widest ? { jetty: widest } : {};
}

/** A generated house, without what would meet the one across a street this wide. */
export function restrained<House extends HouseEntry>(house: House, width: number): House {
  const { style = BUILDING_DEFAULTS.style, side } = house;
  const lacked = Object.entries(NEEDS).filter(([, least]) => width < least);
  const juts = SHOPS.styles.includes(style);
  return {
    ...house,
    ...overhangsWithin(house, width),
    ...Object.fromEntries(lacked.map(([option]) => [option, undefined])),
    ...(juts && width < SIGNS_NEED && { trade: undefined, name: undefined }),
    ...(juts && width < SHOPS.need && { shop: undefined }),
    ...(style === 'garden' && width < GARDENS.canopy && side === 'west' && PAVILION),
  };
}
