import type { Object3D } from 'three';
import { haussmann } from '../../visual/facade/styles/haussmann.ts';
import { nouveau } from '../../visual/facade/styles/nouveau.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeCafeTable, makeGlassCanopy } from './cafe.ts';
import { BOULEVARD_DES_LUMIERES } from './data.ts';
import { makeGateOfLights, makeParkRailing } from './gate.ts';
import { makeIronTower } from './iron-tower.ts';
import { makeKiosk, makePosterColumn } from './kiosks.ts';
import { makeMetro } from './metro.ts';
import { makePlaneTree } from './plane-tree.ts';
import { makeRotunda } from './rotunda.ts';
import { makeTram, makeTramWire } from './tram.ts';

export const STREET = {
  file: BOULEVARD_DES_LUMIERES,
  centre: 160,
  styles: { haussmann, nouveau },
  props: {
    ...LATER_PROPS,
    cafeTable: makeCafeTable,
    gateOfLights: makeGateOfLights,
    glassCanopy: makeGlassCanopy,
    ironTower: makeIronTower,
    kiosk: makeKiosk,
    metro: makeMetro,
    parkRailing: makeParkRailing,
    planeTree: makePlaneTree,
    posterColumn: makePosterColumn,
    rotunda: makeRotunda,
    tram: makeTram,
    tramWire: makeTramWire,
  },
};

/** Tableau V: the Boulevard des Lumières, at sunset in 1900, from z 140 to 180. */
export const createStreet5 = (scene: Object3D, theme: Theme = THEMES.belleEpoque, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
