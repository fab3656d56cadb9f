import type { Era } from '../eras.ts';
import { ARCADE } from './eras/arcade.ts';
import { COUNTING_HOUSE } from './eras/counting-house.ts';
import { HALL } from './eras/hall.ts';
import { PARLOUR } from './eras/parlour.ts';
import { SALON } from './eras/salon.ts';
import { STUDIOLO } from './eras/studiolo.ts';
import { WINTER_GARDEN } from './eras/winter-garden.ts';
import type { RoomStyle } from './plan.ts';

export const STYLES: Record<Era, RoomStyle> = {
  medieval: HALL,
  renaissance: STUDIOLO,
  grandSiecle: SALON,
  industrial: COUNTING_HOUSE,
  belleEpoque: PARLOUR,
  neon: ARCADE,
  future: WINTER_GARDEN,
};
