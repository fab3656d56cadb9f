import { Random, type Seed } from '../../../core/random.ts';
import type { Ground } from '../../../layout/layout.ts';
import type { BuildingOptions } from '../../../visual/facade/options.ts';
import { seedAt } from '../../piece-maker.ts';
import type { TownHouse } from '../../town/site.ts';

/** What the composer will build a house from. */
export function optionsOfHouse(
  { entry, outline, fronts }: TownHouse,
  { groundAt }: Ground,
  seed: Seed = 0,
): BuildingOptions {
  const { id: _, relic: __, ...options } = entry;
  const placed = { ...options, outline: outline.map(([x, z]) => [x, z, groundAt(x, z)]), fronts: [...fronts] };
  return { seed: seedAt(new Random(seed), placed), ...placed };
}
