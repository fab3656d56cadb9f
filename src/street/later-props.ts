// The kit's props that the first two streets do without, and so do not load.

export { makeMural, makePoster } from '../visual/decor/furniture/adverts.ts';
export { makeParkBench } from '../visual/decor/furniture/park-bench.ts';
export { makeBladeSign } from '../visual/decor/lights/blade-sign.ts';
export { makeCandelabrum, makeGasLamp } from '../visual/decor/lights/gaslight.ts';
export { makeTopiary } from '../visual/decor/plants/clipped-trees.ts';
export { makeFir, makeGrove } from '../visual/decor/plants/grove.ts';
export { makeHedge } from '../visual/decor/plants/hedge.ts';
export { makeCornice, makePilaster } from '../visual/landmarks/monuments/classical.ts';
export { makeStack } from '../visual/landmarks/skyline/mill-stack.ts';
export { makeSkyline } from '../visual/landmarks/skyline/skyline.ts';
