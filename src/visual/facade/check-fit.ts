import { centimetres } from '../../core/math.ts';
import { besideDoor, DOOR_MARGIN, lackingForShop } from './cells.ts';
import type { House } from './options.ts';
import { STEP_RISE } from './plan.ts';

export const LOWEST_STOREY = 1.9;

export const doorTop = (house: House): number => house.doorSteps * STEP_RISE + house.doorHeight;

/** What the door and its lintel leave of the height. */
export const spareHeight = (house: House): number => house.height - doorTop(house) - 0.45;

export const mostStories = (house: House): number => 1 + Math.floor(spareHeight(house) / LOWEST_STOREY);

export function checkFit(house: House, bayCount?: number): void {
  const refuse = (option: keyof House, allowed: string): never => {
    throw new RangeError(`buildBuilding: "${option}" must be ${allowed}; got ${house[option]}.`);
  };
  if (besideDoor(house) < 0)
    refuse('doorWidth', `at most ${centimetres(house.width - 2 * DOOR_MARGIN)} in a house ${house.width} wide`);
  const spare = spareHeight(house);
  if (spare < 0)
    refuse('doorHeight', `at most ${centimetres(house.doorHeight + spare)} in a house ${house.height} high`);
  if (house.stories > mostStories(house))
    refuse('stories', `at most ${mostStories(house)} in a house ${house.height} high, with this door`);
  const lacking = lackingForShop(house);
  if (house.shop && lacking > 0)
    refuse('width', `at least ${centimetres(house.width + lacking)} to hold a shop beside this door`);
  if (house.loggia && house.stories < 2) refuse('loggia', '0 in a house of one storey');
  if (house.loggia > house.width) refuse('loggia', `at most ${Math.floor(house.width)} in a house ${house.width} wide`);
  if (bayCount && bayCount > house.width)
    refuse('pilasterBays', `at most ${Math.floor(house.width)} in a house ${house.width} wide`);
  for (const option of ['balcony', 'oriel'] as const)
    if (house[option] && house.stories < 2) refuse(option, 'false in a house of one storey');
}
