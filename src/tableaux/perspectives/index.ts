import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { renaissance } from '../../visual/facade/styles/classical.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeClockTower } from './clock-tower.ts';
import { RUE_DES_PERSPECTIVES } from './data.ts';
import { makeCompassRose, makeFlowerStand, makeWallFountain } from './ornaments.ts';
import { makeEasel, makeScaffold } from './painter.ts';
import { makePergola, makeWisteria } from './wisteria.ts';

export const STREET = {
  file: RUE_DES_PERSPECTIVES,
  centre: 40,
  styles: { renaissance },
  props: {
    huddle: makeHuddle,
    spill: makeSpill,
    clockTower: makeClockTower,
    compassRose: makeCompassRose,
    easel: makeEasel,
    flowerStand: makeFlowerStand,
    wallFountain: makeWallFountain,
    pergola: makePergola,
    scaffold: makeScaffold,
    wisteria: makeWisteria,
  },
};

/** Tableau II: the Rue des Perspectives, at dawn in 1520, from z 20 to 60. */
export const createStreet2 = (scene: Object3D, theme: Theme = THEMES.renaissance, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
