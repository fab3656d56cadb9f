import type { Language } from '../core/language.ts';
import type { Ambience } from '../street/ambience.ts';
import type { StreetDefinition } from '../street/compose-street.ts';
import type { Recipe } from '../street/generate/recipe.ts';
import type { Theme } from '../visual/theme.ts';

export interface EraWords {
  title: Record<Language, string>;
  /** The names of its props, and of any option or choice that only they have. English is spelled out from the name. */
  french: Record<string, string>;
}

/** All that an era is, which its `index.ts` exports as `ERA`. It is also the definition of the era's own street. */
export interface Manifest extends StreetDefinition {
  theme: Theme;
  recipe: Recipe;
  sound: Ambience;
  words: EraWords;
}
