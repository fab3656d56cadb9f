import { makeMural, makePoster } from '../visual/decor/furniture/adverts.ts';
import { makeParkBench } from '../visual/decor/furniture/park-bench.ts';
import { makeBladeSign } from '../visual/decor/lights/blade-sign.ts';
import { makeCandelabrum, makeGasLamp } from '../visual/decor/lights/gaslight.ts';
import { makeTopiary } from '../visual/decor/plants/clipped-trees.ts';
import { makeFir, makeGrove } from '../visual/decor/plants/grove.ts';
import { makeHedge } from '../visual/decor/plants/hedge.ts';
import { makeCornice, makePilaster } from '../visual/landmarks/monuments/classical.ts';
import { makeStack } from '../visual/landmarks/skyline/mill-stack.ts';
import { makeSkyline } from '../visual/landmarks/skyline/skyline.ts';

/** The kit's props that the first two streets do without, and so do not load. */
export const LATER_PROPS = [
  makeBladeSign,
  makeCandelabrum,
  makeCornice,
  makeFir,
  makeGasLamp,
  makeGrove,
  makeHedge,
  makeMural,
  makeParkBench,
  makePilaster,
  makePoster,
  makeSkyline,
  makeStack,
  makeTopiary,
];
