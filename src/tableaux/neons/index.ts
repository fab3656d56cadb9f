import type { Object3D } from 'three';
import { makeHuddle } from '../../visual/decor/huddle.ts';
import { makeSpill } from '../../visual/decor/spill.ts';
import { modern } from '../../visual/facade/styles/modern.ts';
import { refaced } from '../../visual/facade/styles/refaced.ts';
import type { Theme } from '../../visual/theme.ts';
import { THEMES } from '../../visual/themes.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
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
import { makeRoadworks } from './roadworks.ts';
import { makeArcadeCabinet, makeTelevisionWall } from './screens.ts';
import { makeManhole, makeParkingMeter, makeStreetLight, makeTrafficLight } from './traffic.ts';

export const STREET = {
  file: RUE_DES_NEONS,
  centre: 200,
  styles: { modern, refaced },
  props: {
    ...LATER_PROPS,
    arcadeCabinet: makeArcadeCabinet,
    bins: makeBins,
    bus: makeBus,
    highRise: makeHighRise,
    huddle: makeHuddle,
    spill: makeSpill,
    pollard: makePollard,
    cables: makeCables,
    car: makeCar,
    clockHoarding: makeClockHoarding,
    manhole: makeManhole,
    fireEscape: makeFireEscape,
    marquee: makeMarquee,
    overground: makeOverground,
    moped: makeMoped,
    parkingMeter: makeParkingMeter,
    posterCase: makePosterCase,
    roadworks: makeRoadworks,
    neonGate: makeNeonGate,
    panelWall: makePanelWall,
    phoneBox: makePhoneBox,
    streetLight: makeStreetLight,
    televisionWall: makeTelevisionWall,
    trafficLight: makeTrafficLight,
  },
};

/** Tableau VI: the Rue des Néons, in the rain at the blue hour in 1984, from z 180 to 220. */
export const createStreet6 = (scene: Object3D, theme: Theme = THEMES.neon, options?: StreetOptions): Street =>
  composeStreet(scene, theme, STREET, options);
