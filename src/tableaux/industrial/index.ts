import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { LATER_PROPS } from '../../street/later-props.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { industrial } from '../../visual/facade/styles/industrial.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DES_FORGES } from './data.ts';
import { makeBeamEngine } from './props/beam-engine.ts';
import { makeCoalHeap, makeCoalWagon } from './props/coal.ts';
import { makeFootbridge } from './props/footbridge.ts';
import { makeBrazier, makeFurnace } from './props/furnace.ts';
import { makeGasholder, makeHeadframe, makeViaduct } from './props/horizon.ts';
import { makeLocomotive } from './props/locomotive.ts';
import { makeStation } from './props/station.ts';
import { makeSteamPipe, makeVent } from './props/steam.ts';
import { makeBufferStop, makeSignal } from './props/trackside.ts';
import { makeWorksGate, makeYardWall } from './props/works-gate.ts';
import { makeCastings, makeHoist } from './props/yard.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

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
