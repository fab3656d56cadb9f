import { Vector3 } from 'three';
import * as v from 'valibot';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { Actor } from '../../src/visual/folk/actor.ts';
import { posed } from '../../src/visual/folk/drawing/shape.ts';
import { dressSchema, usualHeight } from '../../src/visual/folk/dress.ts';
import { figureOf } from '../../src/visual/folk/troupe.ts';

export const STEP = 1 / 60;

/** Every outfit of the seven crowds, with a name. */
export const OUTFITS = (await Promise.all(TABLEAUX.map(({ era }) => loadEra(era)))).flatMap(({ file }) =>
  file.crowd.wardrobe.map((dress, i) => [`${file.year} ${i}`, dress]),
);

const figure = (looks, state, seed) => figureOf({ looks, actor: Object.assign(new Actor(), state), seed }, () => 0);

export const personIn = (dress, state = {}, seed = 'someone') =>
  figure({ dress: v.parse(dressSchema, dress), height: usualHeight(dress) }, state, seed);
export const animal = (species) => figure({ species, coat: 'hide', scale: 1 }, {}, species);

/** One step of its actor, forward at a speed and turning by so many radians a second. */
export function walk(subject, speed, turning = 0) {
  const { actor } = subject;
  actor.heading += turning * STEP;
  actor.speed = speed;
  Object.assign(actor.velocity, { x: Math.sin(actor.heading) * speed, z: Math.cos(actor.heading) * speed });
  actor.x += actor.velocity.x * STEP;
  actor.z += actor.velocity.z * STEP;
  subject.advance(STEP);
}

/** Where each vertex of a shape now is, as it would be drawn. */
export function pointsOf(subject, shape) {
  const bones = new Float32Array(subject.boneCount * 16);
  subject.pose(bones, 0);
  const places = posed(shape, 'position', bones);
  return shape.bone.map((_, i) => new Vector3().fromArray(places, i * 3));
}
