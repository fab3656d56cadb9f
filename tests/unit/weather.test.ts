import { DataUtils, Group, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { composeStreet, themeOf } from '../../src/street/compose-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { createStreet7 } from '../../src/tableaux/future/index.ts';
import { ERA as LANTERNES } from '../../src/tableaux/medieval/index.ts';
import { createTheme } from '../../src/visual/index.ts';
import { Footprints, PRINT_REACH, STRIDE } from '../../src/visual/weather/footprints.ts';
import { mapShelter, WEATHER_CELL } from '../../src/visual/weather/shelter.ts';

const area = { minX: -4, maxX: 4, minZ: 10, maxZ: 20 };
const slab = (left, right, y) => [left, y, 12, right, y, 12, right, y, 16, left, y, 12, right, y, 16, left, y, 16];

/** The prints that a map holds, read back as the shader reads them. */
function printsIn({ image: { data, width } }, { minX, minZ }) {
  const prints = [];
  for (let cell = 0; cell < data.length / 4; cell++) {
    if (data[cell * 4 + 3] === 0) continue;
    const [x, z] = [cell % width, Math.floor(cell / width)].map(
      (at, axis) => (at + 0.5) * WEATHER_CELL + [minX, minZ][axis] + (data[cell * 4 + axis] / 127.5 - 1) * PRINT_REACH,
    );
    if (!prints.some((print) => Math.hypot(print.x - x, print.z - z) < 0.01)) prints.push({ x, z });
  }
  return prints;
}

describe('shelter', () => {
  const heightAt = ({ heights, columns }, x, z) =>
    heights[Math.floor((z - area.minZ) / WEATHER_CELL) * columns + Math.floor((x - area.minX) / WEATHER_CELL)];

  test('the highest roof counts, up to its edge; a wire does not', () => {
    const shelter = mapShelter({
      area,
      corners: new Float32Array([...slab(-3, 0, 5), ...slab(-1, 1, 2), ...slab(2.5, 2.65, 6)]),
    });
    expect([-3.2, -2.7, -0.5, 0.5, 1.2, 2.57].map((x) => heightAt(shelter, x, 14))).toEqual([0, 5, 5, 2, 0, 0]);
  });

  test('glass keeps the snow off the house of 1350', async () => {
    const street = createStreet7(new Group());
    await street.bake();
    const { uShelter, uWeatherOrigin } = street.mats.shading.uniforms;
    const { data, width } = uShelter.value.image;
    const overhead = (x, z) => {
      const [column, row] = [x - uWeatherOrigin.value.x, z - uWeatherOrigin.value.y].map((at) =>
        Math.floor(at / WEATHER_CELL),
      );
      return DataUtils.fromHalfFloat(data[row * width + column]);
    };
    expect(overhead(-7, 223.8)).toBeGreaterThan(10);
    const { x, z } = street.spawn;
    expect(overhead(x, z)).toBeLessThan(street.heightAt(x, z) + 0.1);
  });
});

describe('footprints', () => {
  test('a walk leaves left and right prints a stride apart; standing or jumping leaves none', () => {
    const footprints = new Footprints(area);
    const walker = { x: 0, z: 11 };
    for (; walker.z < 14; walker.z += 0.01) footprints.follow(walker);
    for (let frame = 0; frame < 50; frame++) footprints.follow(walker);
    footprints.follow(Object.assign(walker, { z: 19 }));
    expect(printsIn(footprints.texture, area)).toEqual(
      [1, 2, 3, 4].map((step) => ({
        x: expect.closeTo(step % 2 ? STRIDE.aside : -STRIDE.aside),
        z: expect.closeTo(11 + step * STRIDE.along, 1),
      })),
    );
  });

  test('someone who stands still has walked there', () => {
    const footprints = new Footprints(area);
    footprints.tread([[0, 14]]);
    const along = printsIn(footprints.texture, area).map(({ z }) => z);
    expect(Math.max(...along)).toBeGreaterThan(14 - STRIDE.along);
    expect(Math.min(...along)).toBeLessThan(12);
  });

  test('a walk off the map marks nothing on it', () => {
    const footprints = new Footprints(area);
    footprints.tread([
      [5, 0],
      [5, 30],
    ]);
    expect(printsIn(footprints.texture, area)).toEqual([]);
  });
});

test('any theme can turn on rain or snow', () => {
  const under = (weather) => composeStreet(new Group(), createTheme({ weather }), LANTERNES);
  const particles = (street) => street.group.getObjectByName('particles').geometry.index.count / 6;
  const [dry, rainy, snowy] = [{}, { rain: 1 }, { snow: 1 }].map(under);
  expect(particles(rainy)).toBeGreaterThan(particles(dry) + 1000);
  expect(particles(snowy)).toBeGreaterThan(particles(dry) + 100);

  const prints = () => snowy.mats.shading.uniforms.uFootprints.value.image.data.join();
  const [before, visitor] = [prints(), { ...snowy.spawn }];
  for (let step = 0; step < 4; step++) snowy.update(0, { visitor: Object.assign(visitor, { x: visitor.x + 0.8 }) });
  expect(prints() === before).toBe(false);
});

test('a walker sinks into the dunes to the ankle, and no farther', () => {
  const file = {
    era: 'future',
    buildings: [],
    props: [],
    people: [],
    ground: { path: { x: 0, width: 3, winding: 0.5 } },
  };
  const definition = { ...loadStreet(file), centre: 100 };
  const street = composeStreet(new Group(), themeOf(definition.file), definition);
  street.group.updateMatrixWorld(true);
  const random = new Random('dunes');
  const ray = new Raycaster();
  const steps = Array.from({ length: 60 }, () => {
    const [x, z] = [random.jitter(5), 100 + random.jitter(12)];
    ray.set(new Vector3(x, 1, z), new Vector3(0, -1, 0));
    const [{ point }] = ray.intersectObjects(street.group.children.filter(({ isMesh }) => isMesh));
    return { snow: point.y, sunk: point.y - street.heightAt(x, z) };
  });
  expect(Math.max(...steps.map(({ snow }) => snow))).toBeGreaterThan(0.3);
  expect(Math.max(...steps.map(({ sunk }) => sunk))).toBeLessThan(0.15);
  expect(Math.min(...steps.map(({ sunk }) => sunk))).toBeGreaterThan(-0.02);
});
