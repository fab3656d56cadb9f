import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { industrial } from '../../visual/facade/styles/industrial.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBeamEngine } from './beam-engine.ts';
import { makeCoalHeap, makeCoalWagon } from './coal.ts';
import { RUE_DES_FORGES } from './data.ts';
import { makeFootbridge } from './footbridge.ts';
import { makeBrazier, makeFurnace } from './furnace.ts';
import { makeGasholder, makeHeadframe, makeViaduct } from './horizon.ts';
import { makeLocomotive } from './locomotive.ts';
import { makeStation } from './station.ts';
import { makeSteamPipe, makeVent } from './steam.ts';
import { makeBufferStop, makeSignal } from './trackside.ts';
import { makeWorksGate, makeYardWall } from './works-gate.ts';
import { makeCastings, makeHoist } from './yard.ts';

export const STREET = {
  file: RUE_DES_FORGES,
  centre: 120,
  styles: { industrial },
  props: {
    ...LATER_PROPS,
    huddle: makeHuddle,
    spill: makeSpill,
    beamEngine: makeBeamEngine,
    brazier: makeBrazier,
    bufferStop: makeBufferStop,
    castings: makeCastings,
    coalHeap: makeCoalHeap,
    coalWagon: makeCoalWagon,
    footbridge: makeFootbridge,
    furnace: makeFurnace,
    gasholder: makeGasholder,
    headframe: makeHeadframe,
    hoist: makeHoist,
    viaduct: makeViaduct,
    locomotive: makeLocomotive,
    signal: makeSignal,
    station: makeStation,
    steamPipe: makeSteamPipe,
    vent: makeVent,
    worksGate: makeWorksGate,
    yardWall: makeYardWall,
  },
};

/** Tableau IV: the Rue des Forges, on a smoky afternoon of 1860, from z 100 to 140. */
export const createStreet4 = (scene: Object3D, theme: Theme = THEMES.industrial, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
