import type { Era } from '../../visual/eras.ts';
import { RECIPE as industrial } from '../forges/recipe.ts';
import { RECIPE as future } from '../jardins/recipe.ts';
import { RECIPE as medieval } from '../lanternes/recipe.ts';
import { RECIPE as belleEpoque } from '../lumieres/recipe.ts';
import { RECIPE as neon } from '../neons/recipe.ts';
import { RECIPE as renaissance } from '../perspectives/recipe.ts';
import { RECIPE as grandSiecle } from '../roi-soleil/recipe.ts';
import type { Recipe } from './recipe.ts';

export const RECIPES: Record<Era, Recipe> = {
  medieval,
  renaissance,
  grandSiecle,
  industrial,
  belleEpoque,
  neon,
  future,
};
