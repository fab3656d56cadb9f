import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { renaissance } from '../../visual/facade/styles/classical.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeClockTower } from './clock-tower.ts';
import { RUE_DES_PERSPECTIVES } from './data.ts';
import { makeCompassRose, makeFlowerStand, makeWallFountain } from './ornaments.ts';
import { makeEasel, makeScaffold } from './painter.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { makePergola, makeWisteria } from './wisteria.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_PERSPECTIVES,
  centre: 40,
  styles: { renaissance },
  props: byKind([
    makeClockTower,
    makeCompassRose,
    makeEasel,
    makeFlowerStand,
    makeHuddle,
    makePergola,
    makeScaffold,
    makeSpill,
    makeWallFountain,
    makeWisteria,
  ]),
};

/** Tableau II: the Rue des Perspectives, at dawn in 1520, from z 20 to 60. */
export const createStreet2 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
