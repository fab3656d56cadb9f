import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { modern } from '../../visual/facade/styles/modern.ts';
import { refaced } from '../../visual/facade/styles/refaced.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBins } from './bins.ts';
import { makeBus } from './bus.ts';
import { makeCables } from './cables.ts';
import { makeCar } from './cars.ts';
import { makeMarquee, makePosterCase } from './cinema.ts';
import { makeClockHoarding } from './clock-hoarding.ts';
import { RUE_DES_NEONS } from './data.ts';
import { makeFireEscape } from './fire-escape.ts';
import { makeHighRise } from './high-rise.ts';
import { makeMoped } from './moped.ts';
import { makeNeonGate, makePanelWall } from './neon-gate.ts';
import { makeOverground } from './overground.ts';
import { makePhoneBox } from './phone-box.ts';
import { makePollard } from './pollard.ts';
import { RECIPE } from './recipe.ts';
import { makeRoadworks } from './roadworks.ts';
import { makeArcadeCabinet, makeTelevisionWall } from './screens.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { makeManhole, makeParkingMeter, makeStreetLight, makeTrafficLight } from './traffic.ts';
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
