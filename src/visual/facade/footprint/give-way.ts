import { clamp, lerp } from '../../../core/math.ts';
import { besideDoor, lackingForShop } from '../cells.ts';
import { mostStories, spareHeight } from '../check-fit.ts';
import type { House } from '../options.ts';
import { ORIEL_WIDTH, overhangOf } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import { type Footprint, levelsOf } from './footprint.ts';
import { archRise, PASSAGE_HEADROOM } from './passage.ts';
import { canOversail } from './walls.ts';

// Lots are cut by a generator, which cannot know what each will hold. What does not fit is trimmed or left out.

const NARROWEST = { bay: 1.7, arch: 1.2, shopDoor: 0.9, balcony: 3, medallion: 0.7 };
/** A front that climbs by less than this is level, and its door may be anywhere. */
export const LEVEL_ENOUGH = 0.15;

/** A bay looks better stretched than squeezed. */
export const wholeBays = (bays: number): number => Math.max(1, Math.floor(bays + 0.3));

/** What a front of this house's width can carry of its options. */
export function fitFront(house: House): House {
  const { width } = house;
  const upper = house.stories > 1;
  return {
    ...house,
    pilasterBays: clamp(Math.floor(width / NARROWEST.bay), 1, house.pilasterBays),
    loggia: upper ? clamp(Math.floor((width - 0.9) / NARROWEST.arch), 0, house.loggia) : 0,
    medallions: Math.min(house.medallions, Math.floor(width / NARROWEST.medallion)),
    balcony: house.balcony && upper && width >= NARROWEST.balcony,
    oriel: house.oriel && upper && width >= ORIEL_WIDTH + 0.8,
  };
}

function fitDoor(house: House): House {
  const doorWidth = house.doorWidth + Math.min(besideDoor(house), 0);
  const fitted = { ...house, doorWidth, doorHeight: house.doorHeight + Math.min(spareHeight(house), 0) };
  const lacking = lackingForShop(fitted);
  if (!house.shop || lacking <= 0) return fitted;
  return doorWidth - lacking >= NARROWEST.shopDoor
    ? { ...fitted, doorWidth: doorWidth - lacking }
    : { ...fitted, shop: false };
}

/** The arch of a passage counts as its door. The house grows if it is too low for one. */
function fitPassage(house: House, footprint: Footprint, style: FacadeStyle): House {
  const y = house.y ?? lerp(...footprint.outline[0].levels, 0.5);
  const doorHeight = Math.max(...levelsOf(footprint), y) - y + PASSAGE_HEADROOM + archRise(house, style);
  const open = { ...house, y, doorHeight, doorSteps: 0, shop: false, doorPediment: false, quoins: false };
  return { ...open, height: house.height - Math.min(spareHeight(open), 0) };
}

function fitJetty(house: House, { outline }: Footprint): number {
  const fits = (jetty: number): boolean => canOversail(outline, overhangOf(house.stories - 1, jetty));
  return [1, 0.6, 0.3].map((share) => house.jetty * share).find(fits) ?? 0;
}

/** The end of the front at which a door is nearest the floor. */
export function uphillSide({ outline: [{ levels }] }: Footprint): Partial<House> {
  const climb = levels[1] - levels[0];
  return Math.abs(climb) < LEVEL_ENOUGH ? {} : { doorSide: climb > 0 ? 'right' : 'left' };
}

/** The house that these options give on a footprint. */
export function giveWay(wanted: House, footprint: Footprint, style: FacadeStyle): House {
  const entered = wanted.passage ? fitPassage(wanted, footprint, style) : fitDoor(wanted);
  const house = fitFront({ ...entered, stories: clamp(mostStories(entered), 1, entered.stories) });
  house.jetty = fitJetty(house, footprint);
  return Object.assign(house, style.suit?.(house, footprint));
}
