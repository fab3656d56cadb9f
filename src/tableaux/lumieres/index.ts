import type { Object3D } from 'three';
import { haussmann } from '../../visual/facade/styles/haussmann.ts';
import { nouveau } from '../../visual/facade/styles/nouveau.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeCafeTable, makeGlassCanopy } from './cafe.ts';
import { BOULEVARD_DES_LUMIERES } from './data.ts';
import { makeGateOfLights, makeParkRailing } from './gate.ts';
import { makeIronTower } from './iron-tower.ts';
import { makeKiosk, makePosterColumn } from './kiosks.ts';
import { makeMetro } from './metro.ts';
import { makePlaneTree } from './plane-tree.ts';
import { RECIPE } from './recipe.ts';
import { makeRotunda } from './rotunda.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { makeTram, makeTramWire } from './tram.ts';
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
