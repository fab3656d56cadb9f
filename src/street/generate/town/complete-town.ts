import type { Steps } from '../../../core/steps.ts';
import type { Polygon } from '../../../layout/polygon.ts';
import { Surveyor } from '../../check/survey.ts';
import { themeOf } from '../../compose-street.ts';
import type { LineFinder } from '../../file/street-error.ts';
import type { WholeStreet } from '../../street-file.ts';
import type { TownHouse } from '../../town/site.ts';
import { buildLots } from './build-lots.ts';
import { outlineTown, type PlannedFile } from './town-outline.ts';
import { townViews } from './town-views.ts';

function* fillTown(file: PlannedFile, surveyor: Surveyor, lineOf?: LineFinder): Steps<WholeStreet> {
  const town = yield* outlineTown(file, surveyor, lineOf);
  const { street, random, recipe } = town;
  const given = street.plan.lots;
  const { lots } = file.fill || !given ? yield* buildLots(town, random.fork('lots')) : { lots: [] };
  const houses: TownHouse[] = [
    ...town.houses,
    ...lots.map((entry, i) => ({
      path: `plan.lots.${(given?.length ?? 0) + i}`,
      id: entry.id as string,
      outline: entry.outline as unknown as Polygon,
      fronts: entry.fronts as number[],
      entry,
    })),
  ];
  return {
    ...street,
    plan: { ...street.plan, lots: [...(given ?? []), ...lots] },
    props: file.props ?? town.centrepieces,
    crowd: file.crowd ?? recipe.model.crowd,
    views: { ...townViews(town, houses), ...file.views },
  };
}

/** Generates, from its era and its seed, all that a file with a plan leaves out. A list that it gives is kept. */
export function* completeTown(file: PlannedFile, lineOf?: LineFinder): Steps<WholeStreet> {
  const surveyor = new Surveyor(themeOf(file), { seed: file.seed });
  try {
    // Through JSON, which drops the keys that hold nothing, and shares no object with the era's own street.
    return JSON.parse(JSON.stringify(yield* fillTown(file, surveyor, lineOf)));
  } finally {
    surveyor.dispose();
  }
}
