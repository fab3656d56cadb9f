import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { LATER_PROPS } from '../../street/later-props.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { garden } from '../../visual/facade/styles/garden.ts';
import { medieval } from '../../visual/facade/styles/medieval.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DES_JARDINS } from './data.ts';
import { makeCourier } from './props/machines/courier.ts';
import { makeGlider } from './props/machines/glider.ts';
import { makeHologram } from './props/machines/hologram.ts';
import { makePod } from './props/machines/pod.ts';
import { makeAirship, makeSweeper } from './props/machines/robots.ts';
import { makeBed } from './props/plants/bed.ts';
import { makeBirch } from './props/plants/birch.ts';
import { makeBorder } from './props/plants/border.ts';
import { makeFrostTree } from './props/plants/frost-tree.ts';
import { makeRockery } from './props/plants/rockery.ts';
import { makeThicket } from './props/plants/thicket.ts';
import { makeWeepingCherry } from './props/plants/weeping-cherry.ts';
import { makeCrescent } from './props/skyline/crescent.ts';
import { makeFlyover } from './props/skyline/flyover.ts';
import { makeGardenTower } from './props/skyline/garden-tower.ts';
import { makeHamlet, makePeak } from './props/skyline/mountains.ts';
import { makePanorama } from './props/skyline/panorama.ts';
import { makeTerracedHill } from './props/skyline/terraced-hill.ts';
import { makeSailTower } from './props/skyline/tower.ts';
import { makeTreeTower } from './props/skyline/tree-tower.ts';
import { makeWindmill } from './props/skyline/windmill.ts';
import { makeGlasshouse } from './props/structures/glasshouse.ts';
import { makeLeafGate } from './props/structures/leaf-gate.ts';
import { makeParasol } from './props/structures/parasol.ts';
import { makeRingClock } from './props/structures/ring-clock.ts';
import { makeSail } from './props/structures/sail.ts';
import { makeSkyBridge } from './props/structures/sky-bridge.ts';
import { makeVitrine } from './props/structures/vitrine.ts';
import { makeChannel } from './props/water/channel.ts';
import { makeGardenBridge } from './props/water/garden-bridge.ts';
import { makeLake } from './props/water/lake.ts';
import { makePond } from './props/water/pond.ts';
import { makeWaterfront } from './props/water/waterfront.ts';
import { makeSwan } from './props/water/waterside.ts';
import { makeBicycle, makeFox, makeSkis } from './props/winter/belongings.ts';
import { makeFireside } from './props/winter/fireside.ts';
import { makeFireBowl, makePathLight, makeTeaStand } from './props/winter/hearthside.ts';
import { makeReedLamp } from './props/winter/reed-lamp.ts';
import { makeSlatLamp } from './props/winter/slat-lamp.ts';
import { makeSnowman } from './props/winter/snowman.ts';
import { makeDrift, makeLightString, makeSledge, makeWaveBench } from './props/winter/winter.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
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
