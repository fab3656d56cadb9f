import type { Object3D } from 'three';
import type { Language } from '../core/language.ts';
import type { Ambience } from '../street/ambience.ts';
import { composeStreet, type StreetDefinition } from '../street/compose-street.ts';
import type { Recipe } from '../street/generate/recipe.ts';
import type { PropKinds } from '../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../street/street.ts';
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
  props: PropKinds;
  words: EraWords;
}

/** Makes an era's `createStreet`, which builds its own street and adds it to a scene. */
export const creatorOf =
  (era: Manifest) =>
  (scene: Object3D, theme: Theme = era.theme, options?: StreetOptions): Street =>
    composeStreet(scene, theme, era, options);
