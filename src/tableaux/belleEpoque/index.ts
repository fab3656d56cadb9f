import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { LATER_PROPS } from '../../street/later-props.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { haussmann } from '../../visual/facade/styles/haussmann.ts';
import { nouveau } from '../../visual/facade/styles/nouveau.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { BOULEVARD_DES_LUMIERES } from './data.ts';
import { makeCafeTable, makeGlassCanopy } from './props/cafe.ts';
import { makeGateOfLights, makeParkRailing } from './props/gate.ts';
import { makeIronTower } from './props/iron-tower.ts';
import { makeKiosk, makePosterColumn } from './props/kiosks.ts';
import { makeMetro } from './props/metro.ts';
import { makePlaneTree } from './props/plane-tree.ts';
import { makeRotunda } from './props/rotunda.ts';
import { makeTram, makeTramWire } from './props/tram.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: BOULEVARD_DES_LUMIERES,
  centre: 160,
  styles: { haussmann, nouveau },
  props: byKind([
    ...LATER_PROPS,
    makeCafeTable,
    makeGateOfLights,
    makeGlassCanopy,
    makeIronTower,
    makeKiosk,
    makeMetro,
    makeParkRailing,
    makePlaneTree,
    makePosterColumn,
    makeRotunda,
    makeTram,
    makeTramWire,
  ]),
};

/** Tableau V: the Boulevard des Lumières, at sunset in 1900, from z 140 to 180. */
export const createStreet5 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
