import { Group, Mesh, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { planar } from '../../src/core/math.ts';
import { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { drawWheel } from '../../src/visual/decor/trades/cart.ts';
import { stagePieces } from '../../src/visual/detail/stage-pieces.ts';
import { box } from '../../src/visual/geometry/boxes.ts';
import { lathe, lump } from '../../src/visual/geometry/curved.ts';
import { prism } from '../../src/visual/geometry/faces.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { wall } from '../../src/visual/geometry/wall.ts';
import { buildBuilding, createVisualMaterials } from '../../src/visual/index.ts';
import { createParticles } from '../../src/visual/light/particles.ts';
import { countTriangles, FLAWLESS, flawsOf, meshesOf } from './geometry-checks.ts';

/** Stages one piece alone. `from` shows all that a camera at a point would take of it, whichever way it faces. */
function stage(make) {
  const mats = createVisualMaterials();
  // Haze would allow more error.
  mats.shading.uniforms.uHaze.value.x = 0;
  const [piece, particles] = [make(mats), createParticles([], mats)];
  const group = new Group().add(piece, particles);
  const { chooser } = finish(
    stagePieces(group, mats, { pieces: new Map([['piece', piece]]), particles, distanceToWay: planar }),
  );
  const standard = countTriangles(group);
  particles.visible = false;
  chooser.culling = false;
  function from(...eye) {
    const camera = new PerspectiveCamera(65, 1.6, 0.1, 500);
    camera.position.set(...eye);
    camera.lookAt(0, 0, 0);
    chooser.settle(camera, 800);
    return group;
  }
  return { from, standard };
}

const drawn = (draw) => (mats) => {
  const b = new MeshBuilder(mats, new Random('levels'));
  draw(b.paint('wood'));
  return b.build();
};

/** How far a ray goes before it meets what is drawn now. A mesh's own `raycast` would meet the standard level. */
function reach(group, origin, direction) {
  const plain = meshesOf(group).map(({ geometry, material }) => new Mesh(geometry, material));
  return new Raycaster(new Vector3(...origin), new Vector3(...direction).normalize()).intersectObjects(plain)[0]
    ?.distance;
}

const turns = (count, from, to) => Array.from({ length: count }, (_, i) => from + ((i + 0.37) / count) * (to - from));
const spreadOf = (values) => Math.max(...values) - Math.min(...values);

describe('the fine level', () => {
  test('the coach’s wheel is round to a pixel from 1 m, and a polygon only from afar', () => {
    const { from } = stage(drawn((b) => drawWheel(b, 0.78)));
    const radii = (group) =>
      turns(90, 0, 2 * Math.PI).map(
        (a) => 2 - reach(group, [2 * Math.sin(a), 0.01, 2 * Math.cos(a)], [-Math.sin(a), 0, -Math.cos(a)]),
      );
    const near = radii(from(0, 1, 0));
    expect(spreadOf(near)).toBeLessThan(0.0016);
    expect(Math.max(...near)).toBeCloseTo(0.78, 3);
    expect(spreadOf(radii(from(0, 20, 0)))).toBeGreaterThan(0.015);
  });

  test('a round arch is round, with no crack between its wall and its underside', () => {
    const opening = { x: 0, y: 0, width: 2, height: 3, rise: 1, reveal: 0.3 };
    const group = stage(drawn((b) => wall(b, { width: 4, top: 4, openings: [opening] }))).from(0, 2, 1);
    for (const angle of turns(60, 0, Math.PI)) {
      const radius = reach(group, [0, 2, -0.1], [Math.cos(angle), Math.sin(angle), 0]);
      expect(Math.abs(radius - 1)).toBeLessThan(0.002);
      const wallAt = (out) => reach(group, [Math.cos(angle) * out, 2 + Math.sin(angle) * out, 1], [0, 0, -1]);
      expect([wallAt(radius + 1e-4), wallAt(radius - 1e-4)]).toEqual([expect.closeTo(1), undefined]);
    }
  });

  test('a flat lump becomes its own ellipsoid, and swells no further', () => {
    const group = stage(drawn((b) => lump(b, [0.3, 0.05, 0.15], [0, 0, 0], 4))).from(0, 0.6, 0.3);
    for (const angle of turns(24, 0, 2 * Math.PI)) {
      const point = [0.3 * 0.8 * Math.cos(angle), 0.05 * 0.6, 0.15 * 0.8 * Math.sin(angle)];
      expect(Math.abs(1 - reach(group, [point[0], 1, point[2]], [0, -1, 0]) - point[1])).toBeLessThan(0.003);
    }
  });

  test('a box loses its edges, and keeps its faces where they were', () => {
    const group = stage(drawn((b) => box(b, [0.4, 0.4, 0.4]))).from(0.5, 0.5, 0.5);
    expect(reach(group, [1, 0, 0], [-1, 0, 0])).toBeCloseTo(0.8, 5);
    expect(reach(group, [1, 1, 0], [-1, -1, 0]) - 0.8 * Math.SQRT2).toSatisfy((lost) => lost > 0.003 && lost < 0.012);
    expect(reach(group, [1, 1, 1.001], [-1, -1, -1])).toBeLessThan(0.82 * Math.sqrt(3));
  });

  test('what is meant to have corners keeps them: a gable, a mansard, a square post, a faceted basin', () => {
    const gable = [
      [-0.3, 0],
      [0.3, 0],
      [0.3, 0.3],
      [0, 0.42],
      [-0.3, 0.3],
    ];
    const mansard = [
      [-4, 0],
      [4, 0],
      [3.5, 2],
      [2, 3.4],
      [0, 3.8],
      [-2, 3.4],
      [-3.5, 2],
    ];
    const profile = [
      [0.3, 0],
      [0.3, 1],
    ];
    for (const draw of [
      (b) => prism(b, gable, 0, 1),
      (b) => prism(b, mansard, 0, 1),
      (b) => lathe(b, profile, 4),
      (b) => lathe(b, profile, 8, { faceted: true }),
    ]) {
      const { from, standard } = stage(drawn(draw));
      expect(countTriangles(from(0, 0.5, 1.5))).toBe(standard);
    }
  });

  test.each(['barrel', 'cart', 'balustrade', 'urn', 'well'])(
    'a %s is finer near, and sound at every distance',
    (kind) => {
      const { from, standard } = stage((mats) => ALL_PROPS[kind](mats, { yaw: 0.4 }));
      const counts = [1.5, 5, 15, 50, 200].map((distance) => {
        const group = from(0, 1.5, distance);
        // A far triangle spans much of a curve, and may lean away from the normals at its corners.
        expect(flawsOf(group)).toMatchObject(distance < 20 ? FLAWLESS : { notFinite: 0, badNormals: 0 });
        return countTriangles(group);
      });
      expect(counts).toEqual(counts.toSorted((a, b) => b - a));
      expect(counts[0]).toBeGreaterThan(1.5 * standard);
      expect(counts[4]).toBeLessThan(standard / 2);
    },
  );
});

test('from afar a house has few triangles, and its outline within a pixel or two', () => {
  const { from, standard } = stage(
    (mats) => buildBuilding(mats, { x: 0, height: 9, stories: 3, roof: 'gable', shop: true, trade: 'baker' }).group,
  );
  const points = turns(30, -5, 5).flatMap((z) => turns(30, 0, 15).map((y) => [50, y, z]));
  const covered = (group) => points.filter((point) => reach(group, point, [-1, 0, 0])).length;
  const near = covered(from(12, 2, 0));
  const far = from(250, 2, 0);
  expect(countTriangles(far)).toBeLessThan(standard * 0.6);
  expect(covered(far) / near).toBeCloseTo(1, 1);
});
