import type { Object3D } from 'three';
import { garden } from '../../visual/facade/styles/garden.ts';
import { medieval } from '../../visual/facade/styles/medieval.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBed } from './bed.ts';
import { makeBicycle, makeFox, makeSkis } from './belongings.ts';
import { makeBirch } from './birch.ts';
import { makeBorder } from './border.ts';
import { makeChannel } from './channel.ts';
import { makeCourier } from './courier.ts';
import { makeCrescent } from './crescent.ts';
import { RUE_DES_JARDINS } from './data.ts';
import { makeFireside } from './fireside.ts';
import { makeFlyover } from './flyover.ts';
import { makeFrostTree } from './frost-tree.ts';
import { makeGardenBridge } from './garden-bridge.ts';
import { makeGardenTower } from './garden-tower.ts';
import { makeGlasshouse } from './glasshouse.ts';
import { makeGlider } from './glider.ts';
import { makeFireBowl, makePathLight, makeTeaStand } from './hearthside.ts';
import { makeHologram } from './hologram.ts';
import { makeLake } from './lake.ts';
import { makeLeafGate } from './leaf-gate.ts';
import { makeHamlet, makePeak } from './mountains.ts';
import { makePanorama } from './panorama.ts';
import { makeParasol } from './parasol.ts';
import { makePod } from './pod.ts';
import { makePond } from './pond.ts';
import { RECIPE } from './recipe.ts';
import { makeReedLamp } from './reed-lamp.ts';
import { makeRingClock } from './ring-clock.ts';
import { makeAirship, makeSweeper } from './robots.ts';
import { makeRockery } from './rockery.ts';
import { makeSail } from './sail.ts';
import { makeSkyBridge } from './sky-bridge.ts';
import { makeSlatLamp } from './slat-lamp.ts';
import { makeSnowman } from './snowman.ts';
import { SOUND } from './sound.ts';
import { makeTerracedHill } from './terraced-hill.ts';
import { THEME } from './theme.ts';
import { makeThicket } from './thicket.ts';
import { makeSailTower } from './tower.ts';
import { makeTreeTower } from './tree-tower.ts';
import { makeVitrine } from './vitrine.ts';
import { makeWaterfront } from './waterfront.ts';
import { makeSwan } from './waterside.ts';
import { makeWeepingCherry } from './weeping-cherry.ts';
import { makeWindmill } from './windmill.ts';
import { makeDrift, makeLightString, makeSledge, makeWaveBench } from './winter.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_JARDINS,
  centre: 240,
  styles: { garden, medieval },
  props: byKind([
    ...LATER_PROPS,
    makeAirship,
    makeBed,
    makeBicycle,
    makeBirch,
    makeBorder,
    makeChannel,
    makeCourier,
    makeCrescent,
    makeDrift,
    makeFireBowl,
    makeFireside,
    makeFlyover,
    makeFox,
    makeFrostTree,
    makeGardenBridge,
    makeGardenTower,
    makeGlasshouse,
    makeGlider,
    makeHamlet,
    makeHologram,
    makeLake,
    makeLeafGate,
    makeLightString,
    makePanorama,
    makeParasol,
    makePathLight,
    makePeak,
    makePod,
    makePond,
    makeReedLamp,
    makeRingClock,
    makeRockery,
    makeSail,
    makeSailTower,
    makeSkis,
    makeSkyBridge,
    makeSlatLamp,
    makeSledge,
    makeSnowman,
    makeSwan,
    makeSweeper,
    makeTeaStand,
    makeTerracedHill,
    makeThicket,
    makeTreeTower,
    makeVitrine,
    makeWaterfront,
    makeWaveBench,
    makeWeepingCherry,
    makeWindmill,
  ]),
};

/** Tableau VII: the Rue des Jardins, at first light after snow in 2126, from z 220 to 260. */
export const createStreet7 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
