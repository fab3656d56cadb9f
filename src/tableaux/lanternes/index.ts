import type { Object3D } from 'three';
import { gothic, medieval } from '../../visual/facade/styles/medieval.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBelfry } from './belfry.ts';
import { makeCitadel } from './citadel.ts';
import { RUE_DES_LANTERNES } from './data.ts';
import { makeForge } from './forge.ts';

export const STREET = {
  file: RUE_DES_LANTERNES,
  styles: { medieval, gothic },
  props: { belfry: makeBelfry, citadel: makeCitadel, forge: makeForge },
};

/** Tableau I: the Rue des Lanternes, on a night of 1350, from z -20 to 20. */
export const createStreet = (scene: Object3D, theme: Theme = THEMES.medieval, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
