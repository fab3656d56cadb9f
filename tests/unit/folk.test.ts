import { readdirSync, statSync } from 'node:fs';
import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { SEAT_SETBACK } from '../../src/visual/folk/actor.ts';
import { SPECIES } from '../../src/visual/folk/beasts/species.ts';
import { BONE, LIMBS } from '../../src/visual/folk/body/bones.ts';
import { Cutter } from '../../src/visual/folk/drawing/cutter.ts';
import { dressEntries } from '../../src/visual/folk/dress.ts';
import { cutLeg } from '../../src/visual/folk/tailor/legwear.ts';
import { cutSkirt } from '../../src/visual/folk/tailor/skirt.ts';
import { animal, OUTFITS, personIn, pointsOf, STEP, walk } from './folk-subjects.ts';

const choices = (key) => dressEntries[key].wrapped.options;
const isSound = (shape) => Object.values(shape).every((values) => values.length > 0 && values.every(Number.isFinite));
const cutAlone = (cut) => {
  const cutter = new Cutter(0, LIMBS);
  cut(cutter);
  return cutter.shape;
};

test('the data is at most 1.2 MB', () => {
  const folder = 'src/visual/folk/data';
  expect(readdirSync(folder).reduce((sum, file) => sum + statSync(`${folder}/${file}`).size, 0)).toBeLessThan(1.2e6);
});

test('each outfit has some 6 000 triangles near, and a few hundred far', () => {
  const counts = OUTFITS.map(([, dress]) => [0, 1, 2, 3].map((level) => personIn(dress).cut(level).index.length / 3));
  const at = (level) => counts.map((levels) => levels[level]);
  expect(at(0).reduce((a, b) => a + b) / counts.length).toSatisfy((mean) => mean > 5000 && mean < 7000);
  expect(Math.max(...at(0))).toBeLessThan(8500);
  expect(Math.max(...at(3))).toBeLessThan(500);
  for (const levels of counts) expect(levels).toEqual(levels.toSorted((a, b) => b - a));
});

test.each(['skirt', 'hat', 'hairdo', 'sleeves', 'collar', 'holds', 'fabric'])(
  'each %s can be cut for each body',
  (key) => {
    const bodies = choices('body');
    for (const [i, choice] of choices(key).entries())
      for (const level of [0, 1, 2, 3]) {
        const dress = { top: 'woad', beard: 'hair', cape: 'blood', apron: 'linen', [key]: choice };
        const person = personIn({ ...dress, body: bodies[(i + level) % bodies.length], build: (level % 2) * 2 - 1 });
        expect(isSound(person.cut(level)), `${choice} ${level}`).toBe(true);
      }
  },
);

test('the twelve faces differ from each other by millimetres', () => {
  const heads = Array.from({ length: 12 }, (_, i) => personIn({ top: 'woad', face: i + 1, build: 0 }).fit.body.head);
  for (const [i, head] of heads.entries())
    for (const other of heads.slice(0, i))
      expect(Math.max(...head.map((value, k) => Math.abs(value - other[k])))).toBeGreaterThan(0.003);
});

test('people blink, briefly, and not together', () => {
  const closings = ['one', 'another'].map((seed) => {
    const person = personIn({ top: 'woad' }, {}, seed);
    const bones = new Float32Array(person.boneCount * 16);
    return Array.from({ length: 1200 }, (_, step) => step).filter(() => {
      walk(person, 0);
      person.pose(bones, 0);
      return Math.abs(bones[BONE.lids * 16 + 6] - bones[BONE.head * 16 + 6]) > 0.1;
    });
  });
  for (const { length } of closings) expect(length).toSatisfy((steps) => steps > 15 && steps < 100);
  expect(closings[0]).not.toEqual(closings[1]);
});

describe('what touches the ground does not slide, through a start, a turn and a stop', () => {
  const WALKERS = [
    ['a man', () => personIn({ top: 'woad', skirt: 'jacket' }), 1.2],
    ['a girl', () => personIn({ top: 'woad', body: 'girl' }), 0.9],
    ['a horse', () => animal('horse'), 1.1],
    ['a dog', () => animal('dog'), 0.7],
  ];
  test.each(WALKERS)('%s', (_, make, pace) => {
    const subject = make();
    const shape = subject.cut(1);
    let [before, slid, touches] = [pointsOf(subject, shape), 0, 0];
    for (let step = 0; step < 420; step++) {
      walk(subject, pace * Math.max(Math.min(step / 40, (330 - step) / 40, 1), 0), step > 150 && step < 240 ? 1 : 0);
      const now = pointsOf(subject, shape);
      // Of all that is on the ground, the point that bears the weight stands still.
      const slips = now.flatMap((point, i) =>
        point.y < 0.012 && before[i].y < 0.012 ? Math.hypot(point.x - before[i].x, point.z - before[i].z) : [],
      );
      if (slips.length > 0) [slid, touches] = [slid + Math.min(...slips), touches + 1];
      before = now;
    }
    expect(touches).toBeGreaterThan(400);
    expect(slid / (pace * 290 * STEP)).toBeLessThan(0.02);
  });
});

test('two who set off together fall out of step', () => {
  const pair = ['one', 'another'].map((seed) => personIn({ top: 'woad' }, {}, seed));
  for (let step = 0; step < 120; step++) for (const person of pair) walk(person, 1.1);
  expect(Math.abs(pair[0].stepper.period - pair[1].stepper.period)).toBeGreaterThan(0.01);
});

describe('no leg passes through a skirt', () => {
  /** How many edges of the legs cross a triangle of the skirt. */
  function piercings(person, skirt, legs) {
    const [cloth, limbs] = [pointsOf(person, skirt), pointsOf(person, legs)];
    const triangles = Array.from({ length: skirt.index.length / 3 }, (_, i) =>
      skirt.index.slice(i * 3, i * 3 + 3).map((corner) => cloth[corner]),
    );
    const [ray, hit] = [new Ray(), new Vector3()];
    let count = 0;
    for (let i = 0; i < legs.index.length; i += 6) {
      const [from, to] = [limbs[legs.index[i]], limbs[legs.index[i + 1]]];
      // A foot shows under a long hem.
      if (Math.min(from.y, to.y) < 0.14) continue;
      ray.set(from, to.clone().sub(from).normalize());
      count += triangles.some(
        (corners) => ray.intersectTriangle(...corners, false, hit) && hit.distanceTo(from) < to.distanceTo(from),
      );
    }
    return count;
  }
  function dressed(skirt, i, state) {
    const person = personIn({ top: 'woad', skirt, build: (i % 3) - 1 }, state);
    return [person, cutAlone((c) => cutSkirt(c, person.fit)), cutAlone((c) => c.mirrored(() => cutLeg(c, person.fit)))];
  }

  test.each(choices('skirt').map((skirt, i) => [skirt, i]))('%s, in a walk and on a seat', (skirt, i) => {
    const walking = dressed(skirt, i, {});
    const crossed = [piercings(...walking)];
    for (let step = 0; step < 200; step++) {
      walk(walking[0], 1.2);
      if (step > 120 && step % 8 === 0) crossed.push(piercings(...walking));
    }
    const seated = piercings(...dressed(skirt, i, { seat: 0.46, z: SEAT_SETBACK }));
    expect({ walking: Math.max(...crossed), seated }).toEqual({ walking: 0, seated: 0 });
  });
});

test('the smith’s hammer lands on the work, wherever that is within reach, and is lifted high between blows', () => {
  for (const work of [
    { x: 0, y: 0.8, z: 0.7 },
    { x: -0.25, y: 0.9, z: 0.62 },
  ]) {
    const smith = personIn({ top: 'burlap', holds: 'hammer' }, { activity: 'hammer', work });
    const shape = smith.cut(0);
    const gaps = Array.from({ length: 75 }, () => {
      walk(smith, 0);
      const iron = pointsOf(smith, shape).filter((_, i) => shape.finish[i * 3 + 1] > 0.5 && shape.bone[i] > BONE.hand);
      return Math.min(...iron.map((point) => point.distanceTo(work)));
    });
    expect(Math.min(...gaps)).toBeLessThan(0.04);
    expect(Math.max(...gaps)).toBeGreaterThan(0.6);
  }
});

test('a skater’s lowest blade stays within a few centimetres of the ground', () => {
  const skater = personIn({ top: 'teal', skirt: 'jacket' }, { activity: 'skate' });
  const shape = skater.cut(1);
  const lowest = Array.from({ length: 60 }, () => {
    for (let step = 0; step < 6; step++) walk(skater, 1.6);
    return Math.min(...pointsOf(skater, shape).map(({ y }) => y));
  });
  expect(Math.min(...lowest)).toBeGreaterThan(-0.03);
  expect(Math.max(...lowest)).toBeLessThan(0.08);
});

test.each(Object.keys(SPECIES))('a %s is sound at each level, and stands on the ground', (species) => {
  const subject = animal(species);
  for (const level of [0, 1, 2, 3]) expect(isSound(subject.cut(level))).toBe(true);
  expect(Math.abs(Math.min(...pointsOf(subject, subject.cut(0)).map(({ y }) => y)))).toBeLessThan(0.015);
});
