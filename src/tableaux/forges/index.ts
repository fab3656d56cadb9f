import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { industrial } from '../../visual/facade/styles/industrial.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBeamEngine } from './beam-engine.ts';
import { makeCoalHeap, makeCoalWagon } from './coal.ts';
import { RUE_DES_FORGES } from './data.ts';
import { makeFootbridge } from './footbridge.ts';
import { makeBrazier, makeFurnace } from './furnace.ts';
import { makeGasholder, makeHeadframe, makeViaduct } from './horizon.ts';
import { makeLocomotive } from './locomotive.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { makeStation } from './station.ts';
import { makeSteamPipe, makeVent } from './steam.ts';
import { THEME } from './theme.ts';
import { makeBufferStop, makeSignal } from './trackside.ts';
import { WORDS } from './words.ts';
import { makeWorksGate, makeYardWall } from './works-gate.ts';
import { makeCastings, makeHoist } from './yard.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_FORGES,
  centre: 120,
  styles: { industrial },
  props: byKind([
    ...LATER_PROPS,
    makeBeamEngine,
    makeBrazier,
    makeBufferStop,
    makeCastings,
    makeCoalHeap,
    makeCoalWagon,
    makeFootbridge,
    makeFurnace,
    makeGasholder,
    makeHeadframe,
    makeHoist,
    makeHuddle,
    makeLocomotive,
    makeSignal,
    makeSpill,
    makeStation,
    makeSteamPipe,
    makeVent,
    makeViaduct,
    makeWorksGate,
    makeYardWall,
  ]),
};

/** Tableau IV: the Rue des Forges, on a smoky afternoon of 1860, from z 100 to 140. */
export const createStreet4 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
