import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { renaissance } from '../../visual/facade/styles/classical.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DES_PERSPECTIVES } from './data.ts';
import { makeClockTower } from './props/clock-tower.ts';
import { makeCompassRose, makeFlowerStand, makeWallFountain } from './props/ornaments.ts';
import { makeEasel, makeScaffold } from './props/painter.ts';
import { makePergola, makeWisteria } from './props/wisteria.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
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
