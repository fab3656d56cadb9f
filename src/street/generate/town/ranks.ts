import type { Patch } from '../../../layout/town/patches.ts';
import type { Rank, TownRecipe } from '../draft/town-recipe.ts';

/** How much life there is in a place. */
export type Standing = Rank | 'square';

/** A way is ranked by its width, against those of its era. */
export function standingOf({ square, run }: Patch, { ways }: TownRecipe): Standing {
  if (square) return 'square';
  const width = run?.way.width ?? ways.street.width[0];
  if (run?.way.passage || width < ways.street.width[0]) return 'lane';
  return width >= ways.main.width[0] ? 'main' : 'street';
}
