// Ivo's backpack and his lights, modelled to fit the jacket, and skinned like the cloth nearest to them.
import {
  BufferGeometry,
  CatmullRomCurve3,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  TubeGeometry,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

export const PACK = { width: 0.29, height: 0.42, depth: 0.13, y: 1.245 };
const CHEST = { spine02: 0.5, spine01: 0.5 };

function partOf(geometries, weightsAt) {
  const part = { vertices: [], indices: [] };
  for (const source of geometries) {
    const { attributes, index } = mergeVertices(source.deleteAttribute('normal').deleteAttribute('uv'));
    part.indices.push(...[...index.array].map((corner) => corner + part.vertices.length));
    for (let i = 0; i < attributes.position.count; i++) {
      const position = new Vector3().fromBufferAttribute(attributes.position, i);
      // The pack is painted as seen from behind.
      const uv = [0.5 + position.x / (PACK.width * 1.1), 0.5 - (position.y - PACK.y) / (PACK.height * 1.1)].map(
        (value) => Math.min(1, Math.max(0, value)),
      );
      part.vertices.push({ position, uv, weights: weightsAt(position, source) });
    }
  }
  return part;
}

const wire = (points, radius, closed = false) =>
  new TubeGeometry(
    new CatmullRomCurve3(points, closed, 'catmullrom', closed ? 0.5 : 0),
    closed ? points.length : points.length - 1,
    radius,
    4,
    closed,
  );

export function makeGear({ parts: { suit }, joint }) {
  const cloth = new Mesh(
    new BufferGeometry().setFromPoints(suit.vertices.map(({ position }) => position)).setIndex(suit.indices),
    new MeshBasicMaterial({ side: DoubleSide }),
  );
  /** Where the cloth is, coming in along `outward` toward a point inside it. */
  function onCloth(inside, outward, from, lift = 0.002) {
    const [hit] = new Raycaster(
      inside.clone().addScaledVector(outward, from),
      outward.clone().negate(),
      0,
      from,
    ).intersectObject(cloth);
    return hit?.point.addScaledVector(outward, lift);
  }
  function around(centre, axis, from, start, end, count) {
    const first = new Vector3(0, 0, 1).projectOnPlane(axis).normalize();
    return Array.from({ length: count }, (_, i) =>
      onCloth(centre, first.clone().applyAxisAngle(axis, start + ((end - start) * i) / count), from),
    ).filter(Boolean);
  }

  const back = onCloth(new Vector3(0, PACK.y + 0.08, 0), new Vector3(0, 0, -1), 0.4, 0).z;
  /** The shell tapers toward the top and bulges in the middle. */
  const shape = (x, y, z) =>
    new Vector3(
      x * (1 - (y / PACK.height) * 0.16),
      PACK.y + y,
      back + 0.022 + (z - PACK.depth / 2) * (1 - 1.3 * (y / PACK.height) ** 2 - 0.9 * (x / PACK.width) ** 2),
    );
  const shell = new RoundedBoxGeometry(PACK.width, PACK.height, PACK.depth, 3, 0.055);
  const { position } = shell.attributes;
  for (let i = 0; i < position.count; i++)
    position.setXYZ(i, ...shape(position.getX(i), position.getY(i), position.getZ(i)));
  const pack = partOf([shell], () => CHEST);

  const shellMesh = new Mesh(shell);
  const onPack = ([x, y]) =>
    new Raycaster(new Vector3(x, PACK.y + y, -1), new Vector3(0, 0, 1))
      .intersectObject(shellMesh)[0]
      .point.add(new Vector3(0, 0, -0.004));
  const dial = Array.from({ length: 14 }, (_, i) => [
    Math.sin((i * Math.PI) / 7) * 0.047,
    0.075 + Math.cos((i * Math.PI) / 7) * 0.047,
  ]);
  const packLights = [
    wire(dial.map(onPack), 0.0042, true),
    wire(
      [
        [0.018, 0.1],
        [0, 0.075],
        [-0.026, 0.09],
      ].map(onPack),
      0.003,
    ),
    ...[-1, 1].map((side) =>
      wire(
        [
          [0.098, 0.03],
          [0.104, -0.08],
          [0.065, -0.135],
          [0.02, -0.135],
        ].map(([x, y]) => onPack([side * x, y])),
        0.0055,
      ),
    ),
  ];
  const cuffs = ['L', 'R'].map((side) => {
    const [elbow, wrist] = [joint(`lowerarm01.${side}`), joint(`wrist.${side}`)];
    return wire(
      around(elbow.clone().lerp(wrist, 0.8), wrist.clone().sub(elbow).normalize(), 0.09, 0, Math.PI * 2, 10),
      0.005,
      true,
    );
  });
  const collar = wire(
    around(
      joint('neck01').add(new Vector3(0, -0.002, 0.01)),
      new Vector3(0, 1, 0.42).normalize(),
      0.125,
      1.15,
      5.4,
      13,
    ),
    0.005,
  );
  const badge = wire(
    [0.085, 0.135].map((x) => onCloth(new Vector3(x, 1.385, 0), new Vector3(0, 0, 1), 0.4)),
    0.008,
  );

  const nearest = (point) =>
    suit.vertices.reduce((best, each) =>
      each.position.distanceToSquared(point) < best.position.distanceToSquared(point) ? each : best,
    );
  const lights = partOf([...packLights, ...cuffs, collar, badge], (point, source) =>
    packLights.includes(source) ? CHEST : nearest(point).weights,
  );
  return { pack, lights };
}
