import { BoxGeometry, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bakeLight } from '../../src/visual/light/bake/bake-light.ts';
import { BRIGHTEST, LAMP_SOFTNESS, SLABS, SURFACE_OFFSET } from '../../src/visual/materials/light-volume.ts';

const UP = [0, 1, 0];
const block = (size, centre, albedo = [0, 0, 0]) => ({ size, centre, albedo });
const floor = (albedo) => block([12, 0.2, 12], [0, -0.1, 0], albedo);
const lamp = (position, color = [30, 30, 30], more = {}) => ({ position, color, radius: 0.3, ...more });

function sceneOf(blocks, lamps = [], key = [0, 0, 0]) {
  const corners = blocks.flatMap(({ size, centre }) => [
    ...new BoxGeometry(...size).translate(...centre).toNonIndexed().attributes.position.array,
  ]);
  return {
    corners: new Float32Array(corners),
    albedos: new Float32Array(blocks.flatMap(({ albedo }) => Array(12).fill(albedo).flat())),
    grid: { origin: [-6, 0.3, -6], counts: [25, 14, 25], spacing: 0.5 },
    lamps,
    openAir: [-5, 5, -5],
    key: { direction: UP, color: key },
    skyColor: [0, 0, 0],
  };
}

/** Reads the volume for a surface, as the shader does. */
function read({ grid, texels }, point, normal) {
  const cell = point.map((value, axis) => (value - grid.origin[axis]) / grid.spacing + normal[axis] * SURFACE_OFFSET);
  const [nx, ny] = grid.counts;
  const [lamps, flow, sky, bounce] = SLABS.map((name, slab) => {
    const sum = [0, 0, 0, 0];
    for (let corner = 0; corner < 8; corner++) {
      const at = cell.map((value, axis) => Math.floor(value) + ((corner >> axis) & 1));
      const weight = at.reduce((product, value, axis) => product * (1 - Math.abs(value - cell[axis])), 1);
      for (let c = 0; c < 4; c++)
        sum[c] += weight * texels[(at[0] + nx * (at[1] + ny * (slab + SLABS.length * at[2]))) * 4 + c];
    }
    const brightest = BRIGHTEST[name];
    return sum.map((byte, c) =>
      c === 3 ? byte / 255 : brightest ? (byte / 255) ** 3 * brightest : (byte - 128) / 127,
    );
  });
  const facing = new Vector3(...normal);
  const direction = new Vector3(...flow);
  const share = (1 - Math.min(direction.length(), 1)) / 4 + Math.max(direction.dot(facing), 0);
  return {
    light: lamps.slice(0, 3).map((value) => value * share),
    sky: sky[3] + 2 * new Vector3(...sky).dot(facing),
    skyShares: { coarse: flow[3], fine: sky[3] },
    bounce,
  };
}

/** The slow reference: true rays against true triangles, from where a surface reads the volume. */
function reference({ corners, albedos, lamps }, point, normal) {
  const vertex = (i) => new Vector3().fromArray(corners, i * 3);
  const triangles = Array.from({ length: corners.length / 9 }, (_, i) => [0, 1, 2].map((k) => vertex(i * 3 + k)));
  function cast(from, direction) {
    const hits = triangles.map((each, index) => ({
      index,
      at: new Ray(from, direction).intersectTriangle(...each, false, new Vector3()),
    }));
    return hits.filter(({ at }) => at).sort((a, b) => a.at.distanceTo(from) - b.at.distanceTo(from))[0];
  }
  const direct = (at, facing) =>
    lamps.reduce((sum, { position, color }) => {
      const toLamp = new Vector3(...position).sub(at);
      const hit = cast(at, toLamp.clone().normalize());
      if (hit && hit.at.distanceTo(at) < toLamp.length()) return sum;
      return (
        sum + (color[0] * Math.max(0, toLamp.clone().normalize().dot(facing))) / (toLamp.lengthSq() + LAMP_SOFTNESS)
      );
    }, 0);

  const RAYS = 1500;
  const facing = new Vector3(...normal);
  const from = new Vector3(...point).addScaledVector(facing, SURFACE_OFFSET * 0.5);
  const result = { light: direct(from, facing), sky: 0 };
  for (let i = 0; i < RAYS; i++) {
    const direction = new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i + 1) / RAYS), i * 2.399963);
    const weight = (4 * direction.dot(facing)) / RAYS;
    if (weight <= 0) continue;
    const hit = cast(from, direction);
    if (!hit) {
      result.sky += direction.y > 0 ? weight : 0;
      continue;
    }
    const [a, b, c] = triangles[hit.index];
    const outward = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
    result.light += weight * albedos[hit.index * 3] * direct(hit.at.addScaledVector(outward, 1e-3), outward);
  }
  return result;
}

const ratio = (scene, volume, point, normal) =>
  read(volume, point, normal).light[0] / reference(scene, point, normal).light;

describe('the bake, against brute force', () => {
  const wall = (albedo) => block([0.3, 5, 12], [1, 2.5, 0], albedo);

  test('direct light is within 12 %, on a floor and on a wall', () => {
    const scene = sceneOf([floor(), wall()], [lamp([-2, 3, 0])]);
    const volume = bakeLight(scene);
    const samples = [
      [[-2, 0, 0], UP],
      [[-4.2, 0, 1.3], UP],
      [[-0.6, 0, -3], UP],
      [
        [0.85, 2.2, 0.4],
        [-1, 0, 0],
      ],
      [
        [0.85, 1, 3.1],
        [-1, 0, 0],
      ],
    ];
    for (const [point, normal] of samples) expect(Math.abs(ratio(scene, volume, point, normal) - 1)).toBeLessThan(0.12);
  });

  test('a face that only a bounce reaches is within 35 %', () => {
    const scene = sceneOf([floor([0.6, 0.6, 0.6]), block([1.5, 0.3, 1.5], [2, 2, 0])], [lamp([-1, 4, 0])]);
    expect(Math.abs(ratio(scene, bakeLight(scene), [2, 1.85, 0], [0, -1, 0]) - 1)).toBeLessThan(0.35);
  });

  test('sky visibility is within 0.15, in the open, in an alley and under a roof', () => {
    const scene = sceneOf([floor(), wall(), block([0.3, 5, 12], [4, 2.5, 0]), block([3, 0.3, 6], [-0.6, 2.6, 0])]);
    const volume = bakeLight(scene);
    const samples = [
      [[-5, 0, 0], UP],
      [[2.5, 0, 0], UP],
      [[-0.3, 0, 0], UP],
      [
        [4.15, 2, 0],
        [1, 0, 0],
      ],
    ];
    for (const [point, normal] of samples) {
      const { sky, skyShares } = read(volume, point, normal);
      expect(Math.abs(sky - reference(scene, point, normal).sky)).toBeLessThan(0.15);
      expect(skyShares.coarse).toBe(skyShares.fine);
    }
  });
});

describe('the bake', () => {
  test.each([0, 0.1, 0.2, 0.3, 0.4])('leaks under a fiftieth through a 30 cm wall, %d m off the lattice', (offset) => {
    const volume = bakeLight(
      sceneOf([floor([0.5, 0.5, 0.5]), block([0.3, 6, 14], [offset, 2.9, 0], [0.5, 0.5, 0.5])], [lamp([-1.5, 2, 0])]),
    );
    const lit = read(volume, [offset - 0.15, 2, 0], [-1, 0, 0]).light[0];
    expect(lit).toBeGreaterThan(5);
    expect(read(volume, [offset + 0.15, 2, 0], [1, 0, 0]).light[0]).toBeLessThan(lit * 0.02);
    expect(read(volume, [offset + 0.5, 0, 0], UP).light[0]).toBeLessThan(lit * 0.02);
  });

  test('has no blotches: along a wall, an even sky stays even', () => {
    const volume = bakeLight(sceneOf([floor(), block([2, 4, 14], [2, 2, 0])]));
    const skies = Array.from({ length: 21 }, (_, i) => read(volume, [0, 0, i * 0.1 - 1], UP).sky);
    expect(Math.max(...skies) - Math.min(...skies)).toBeLessThan(0.03);
  });

  test('each lamp keeps its colour, and a window shines forward only', () => {
    const volume = bakeLight(
      sceneOf([floor()], [lamp([-4, 2, 0], [9, 0, 0]), lamp([2, 2, 0], [0, 0, 30], { normal: [1, 0, 0] })]),
    );
    const [left, right] = [read(volume, [-4, 0, 0], UP).light, read(volume, [4, 0, 0], UP).light];
    expect([left[0] > 1, left[2]]).toEqual([true, 0]);
    expect(right[2]).toBeGreaterThan(1 + right[0] * 20);
  });

  test('sunlit ground tints the air above it, the same every time', () => {
    const scene = sceneOf([floor([0.8, 0.2, 0.2])], [], [3, 3, 3]);
    const volume = bakeLight(scene);
    const [red, green] = read(volume, [0, 1, 0], UP).bounce;
    expect(red).toBeGreaterThan(0.7);
    expect(red / green).toBeCloseTo(4, 0);
    expect(Buffer.from(bakeLight(scene).texels.buffer).equals(Buffer.from(volume.texels.buffer))).toBe(true);
  });
});
