import type { Object3D } from 'three';
import { garden } from '../../visual/facade/styles/garden.ts';
import { medieval } from '../../visual/facade/styles/medieval.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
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
import { makeReedLamp } from './reed-lamp.ts';
import { makeRingClock } from './ring-clock.ts';
import { makeAirship, makeSweeper } from './robots.ts';
import { makeRockery } from './rockery.ts';
import { makeSail } from './sail.ts';
import { makeSkyBridge } from './sky-bridge.ts';
import { makeSlatLamp } from './slat-lamp.ts';
import { makeSnowman } from './snowman.ts';
import { makeTerracedHill } from './terraced-hill.ts';
import { makeThicket } from './thicket.ts';
import { makeSailTower } from './tower.ts';
import { makeTreeTower } from './tree-tower.ts';
import { makeVitrine } from './vitrine.ts';
import { makeWaterfront } from './waterfront.ts';
import { makeSwan } from './waterside.ts';
import { makeWeepingCherry } from './weeping-cherry.ts';
import { makeWindmill } from './windmill.ts';
import { makeDrift, makeLightString, makeSledge, makeWaveBench } from './winter.ts';

export const STREET = {
  file: RUE_DES_JARDINS,
  centre: 240,
  styles: { garden, medieval },
  props: {
    ...LATER_PROPS,
    bed: makeBed,
    bicycle: makeBicycle,
    fireBowl: makeFireBowl,
    flyover: makeFlyover,
    fox: makeFox,
    frostTree: makeFrostTree,
    weepingCherry: makeWeepingCherry,
    hamlet: makeHamlet,
    pathLight: makePathLight,
    peak: makePeak,
    waterfront: makeWaterfront,
    gardenBridge: makeGardenBridge,
    skis: makeSkis,
    teaStand: makeTeaStand,
    birch: makeBirch,
    channel: makeChannel,
    courier: makeCourier,
    crescent: makeCrescent,
    glasshouse: makeGlasshouse,
    leafGate: makeLeafGate,
    lightString: makeLightString,
    windmill: makeWindmill,
    drift: makeDrift,
    waveBench: makeWaveBench,
    airship: makeAirship,
    sweeper: makeSweeper,
    parasol: makeParasol,
    treeTower: makeTreeTower,
    rockery: makeRockery,
    gardenTower: makeGardenTower,
    fireside: makeFireside,
    lake: makeLake,
    panorama: makePanorama,
    pod: makePod,
    glider: makeGlider,
    hologram: makeHologram,
    pond: makePond,
    sailTower: makeSailTower,
    swan: makeSwan,
    slatLamp: makeSlatLamp,
    sledge: makeSledge,
    reedLamp: makeReedLamp,
    ringClock: makeRingClock,
    skyBridge: makeSkyBridge,
    border: makeBorder,
    sail: makeSail,
    snowman: makeSnowman,
    terracedHill: makeTerracedHill,
    thicket: makeThicket,
    vitrine: makeVitrine,
  },
};

/** Tableau VII: the Rue des Jardins, at first light after snow in 2126, from z 220 to 260. */
export const createStreet7 = (scene: Object3D, theme: Theme = THEMES.future, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
