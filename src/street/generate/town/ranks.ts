import { edgesOf } from '../../../layout/polygon.ts';
import type { Footprint } from '../../../layout/town/forecourts.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import type { Rank, TownRecipe } from '../draft/town-recipe.ts';
import { facingOut, inFrame } from './poses.ts';

/** How much life there is in a place. */
export type Standing = Rank | 'square';

/** A way is ranked by its width, against those of its era. */
export function standingOf({ square, run }: Patch, { ways }: TownRecipe): Standing {
  if (square) return 'square';
  const width = run?.way.width ?? ways.street.width[0];
  if (run?.way.passage || width < ways.street.width[0]) return 'lane';
  return width >= ways.main.width[0] ? 'main' : 'street';
}

/** The width of the narrowest way that a house fronts on. */
export function roomBefore({ outline, fronts }: Footprint, { open }: TownLayout): number {
  const edges = edgesOf(outline);
  const ways = fronts.map((front) => open.patchAt(...inFrame(facingOut(edges[front]), 0, 0.3), 1)?.run?.way);
  return Math.min(...ways.map((way) => way?.width ?? Infinity));
}
