import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { LATER_PROPS } from '../../street/later-props.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { modern } from '../../visual/facade/styles/modern.ts';
import { refaced } from '../../visual/facade/styles/refaced.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DES_NEONS } from './data.ts';
import { makeBins } from './props/bins.ts';
import { makeCables } from './props/cables.ts';
import { makeMarquee, makePosterCase } from './props/cinema.ts';
import { makeClockHoarding } from './props/clock-hoarding.ts';
import { makeFireEscape } from './props/fire-escape.ts';
import { makeHighRise } from './props/high-rise.ts';
import { makeNeonGate, makePanelWall } from './props/neon-gate.ts';
import { makeOverground } from './props/overground.ts';
import { makePhoneBox } from './props/phone-box.ts';
import { makePollard } from './props/pollard.ts';
import { makeRoadworks } from './props/roadworks.ts';
import { makeArcadeCabinet, makeTelevisionWall } from './props/screens.ts';
import { makeManhole, makeParkingMeter, makeStreetLight, makeTrafficLight } from './props/traffic.ts';
import { makeBus } from './props/vehicles/bus.ts';
import { makeCar } from './props/vehicles/cars.ts';
import { makeMoped } from './props/vehicles/moped.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_NEONS,
  centre: 200,
  styles: { modern, refaced },
  props: byKind([
    ...LATER_PROPS,
    makeArcadeCabinet,
    makeBins,
    makeBus,
    makeCables,
    makeCar,
    makeClockHoarding,
    makeFireEscape,
    makeHighRise,
    makeHuddle,
    makeManhole,
    makeMarquee,
    makeMoped,
    makeNeonGate,
    makeOverground,
    makePanelWall,
    makeParkingMeter,
    makePhoneBox,
    makePollard,
    makePosterCase,
    makeRoadworks,
    makeSpill,
    makeStreetLight,
    makeTelevisionWall,
    makeTrafficLight,
  ]),
};

/** Tableau VI: the Rue des Néons, in the rain at the blue hour in 1984, from z 180 to 220. */
export const createStreet6 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
