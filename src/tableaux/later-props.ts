import { makeMural, makePoster } from '../visual/decor/adverts.ts';
import { makeBladeSign } from '../visual/decor/blade-sign.ts';
import { makeCornice, makePilaster } from '../visual/decor/classical.ts';
import { makeTopiary } from '../visual/decor/clipped-trees.ts';
import { makeCandelabrum, makeGasLamp } from '../visual/decor/gaslight.ts';
import { makeFir, makeGrove } from '../visual/decor/grove.ts';
import { makeHedge } from '../visual/decor/hedge.ts';
import { makeStack } from '../visual/decor/mill-stack.ts';
import { makeParkBench } from '../visual/decor/park-bench.ts';
import { makeSkyline } from '../visual/decor/skyline.ts';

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
