import type { Random } from '../../core/random.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { BuildingOptions } from '../../visual/facade/options.ts';
import { planOpenings } from '../../visual/facade/plan-openings.ts';
import type { Styles } from '../../visual/facade/raise-building.ts';
import { seedAt } from '../piece-maker.ts';
import type { TownHouse } from './site.ts';

/** The ground that a door must meet is this far before it. */
const DOORSTEP = 0.3;

/** What `raiseBuilding` is asked for a house of a town: its outline on the slope, and its floor level with its doorstep. */
export function sitedOptions(
  { outline, fronts, entry }: TownHouse,
  { groundAt }: TownLayout,
  styles: Styles,
  street: Random,
): BuildingOptions {
  const { id: _id, relic: _relic, ...own } = entry;
  const options = {
    seed: seedAt(street, entry),
    ...own,
    outline: outline.map(([x, z]) => [x, z, groundAt(x, z)]),
    fronts: [...fronts],
  };
  const { door, level } = planOpenings(options, styles);
  const y = door ? groundAt(door.x + Math.sin(door.yaw) * DOORSTEP, door.z + Math.cos(door.yaw) * DOORSTEP) : level;
  return { y, ...options };
}
