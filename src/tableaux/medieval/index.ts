import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { gothic, medieval } from '../../visual/facade/styles/medieval.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DES_LANTERNES } from './data.ts';
import { makeBelfry } from './props/belfry.ts';
import { makeCitadel } from './props/citadel.ts';
import { makeForge } from './props/forge.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_LANTERNES,
  styles: { medieval, gothic },
  props: byKind([makeBelfry, makeCitadel, makeForge]),
};

/** Tableau I: the Rue des Lanternes, on a night of 1350, from z -20 to 20. */
export const createStreet = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
