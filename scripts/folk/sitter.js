// What `statues.mjs` needs of the source.
export { Vector3 } from 'three';
export { parse } from 'valibot';
export { Actor } from '../../src/visual/folk/actor.ts';
export { posed } from '../../src/visual/folk/drawing/shape.ts';
export { dressSchema } from '../../src/visual/folk/dress.ts';
export { POSTURES } from '../../src/visual/folk/motion/activities.ts';
export { figureOf } from '../../src/visual/folk/troupe.ts';
