import type { Random } from '../../core/random.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { BuildingOptions } from '../../visual/facade/options.ts';
import { planOpenings } from '../../visual/facade/plan-openings.ts';
import type { Styles } from '../../visual/facade/raise-building.ts';
import { seedAt } from '../piece-maker.ts';
import type { TownHouse } from './site.ts';

/** The ground that a door must meet is this far before it. */
const DOORSTEP = 0.3;

/** A house of a town with its outline on the slope. That settles where its door and its windows are. */
export function slopedOptions(
  { outline, fronts, entry }: TownHouse,
  { groundAt }: TownLayout,
  street: Random,
): BuildingOptions {
  const { id: _id, relic: _relic, ...own } = entry;
  return {
    seed: seedAt(street, entry),
    ...own,
    outline: outline.map(([x, z]) => [x, z, groundAt(x, z)]),
    fronts: [...fronts],
  };
}

/** What `raiseBuilding` is asked for a house of a town: the same, with its floor level with its doorstep. */
export function sitedOptions(house: TownHouse, layout: TownLayout, styles: Styles, street: Random): BuildingOptions {
  const options = slopedOptions(house, layout, street);
  const { door, level } = planOpenings(options, styles);
  const { groundAt } = layout;
  const y = door ? groundAt(door.x + Math.sin(door.yaw) * DOORSTEP, door.z + Math.cos(door.yaw) * DOORSTEP) : level;
  return { y, ...options };
}
