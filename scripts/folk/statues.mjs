// Poses three of the townsfolk, and keeps them as statues. A prop cannot wait for bodies to load, as a crowd can.
import { writeFileSync } from 'node:fs';
import { MeshoptSimplifier } from 'meshoptimizer';
import { BufferGeometry, Float32BufferAttribute, Triangle } from 'three';
import { importSource } from '../import-source.mjs';

const TRIANGLES = 1200;
/** Each has its wrists, left then right, and the turn of its head. */
const SITTERS = {
  orator: {
    dress: { body: 'man', skirt: 'robe', sleeves: 'rolled', hairdo: 'short', cape: 'white', face: 9 },
    wrists: [
      [0.24, 1.06, 0.1],
      [-0.46, 1.56, 0.3],
    ],
    turn: -0.5,
  },
  spring: {
    dress: { body: 'woman', skirt: 'robe', sleeves: 'rolled', hairdo: 'bun', face: 1 },
    wrists: [
      [0.39, 1.62, 0.02],
      [0.04, 1.42, 0.2],
    ],
    turn: -0.4,
  },
  hunter: {
    dress: { body: 'woman', skirt: 'tunic', sleeves: 'rolled', hairdo: 'bun', boots: true, face: 9 },
    wrists: [
      [0.25, 1.08, -0.02],
      [-0.37, 1.33, 0.17],
    ],
    turn: 0.6,
  },
};

await MeshoptSimplifier.ready;
const { Actor, dressSchema, figureOf, POSTURES, parse, posed, Vector3 } = await importSource('scripts/folk/sitter.js');

function carve({ dress, wrists, turn }) {
  POSTURES.guard = (pose) => {
    for (const [side, wrist] of wrists.entries()) {
      pose.anchor(side, new Vector3(...wrist).divideScalar(scale));
      pose.hands[side].elbow = 0.8;
    }
    pose.turn = turn;
  };
  const looks = { dress: parse(dressSchema, { top: 'white', build: -0.1, ...dress }), height: 1.78 };
  const figure = figureOf({ looks, actor: Object.assign(new Actor(), { activity: 'guard' }), seed: 'statue' }, () => 0);
  const scale = figure.locate().getMaxScaleOnAxis();
  const [shape, bones] = [figure.cut(0), new Float32Array(figure.boneCount * 16)];
  figure.pose(bones, 0);
  const points = Float32Array.from(posed(shape, 'position', bones), (length) => Math.round(length * 1000));
  const welded = MeshoptSimplifier.generatePositionRemap(points, 3);
  // A face counts for more than its size: it is seen as if it were larger.
  const seen = points.map((length, i) =>
    points[i - (i % 3) + 1] > 1520 ? (length - [0, 1520, 0][i % 3]) * 2.5 + [0, 1520, 0][i % 3] : length,
  );
  const [corners] = MeshoptSimplifier.simplifyWithAttributes(
    Uint32Array.from(shape.index, (corner) => welded[corner]),
    seen,
    3,
    Float32Array.from(posed(shape, 'normal', bones)),
    3,
    [0.02, 0.005, 0.02],
    null,
    TRIANGLES * 3,
    0.03,
    ['Prune'],
  );
  const { millimetres, index } = crease({ millimetres: [...points], index: [...corners] });
  const kept = [...new Set(index)];
  return {
    millimetres: kept.flatMap((vertex) => millimetres.slice(vertex * 3, vertex * 3 + 3)),
    index: index.map((corner) => kept.indexOf(corner)),
  };
}

/** A face in a sharp fold would be lit from behind by the normals that it shares, so it gets corners of its own. */
function crease({ millimetres, index }) {
  const geometry = new BufferGeometry()
    .setIndex(index)
    .setAttribute('position', new Float32BufferAttribute(millimetres, 3));
  geometry.computeVertexNormals();
  const { position, normal } = geometry.attributes;
  for (let at = 0; at < index.length; at += 3) {
    const corners = index.slice(at, at + 3);
    const facing = new Triangle().setFromAttributeAndIndices(position, ...corners).getNormal(new Vector3());
    const shared = corners.reduce(
      (sum, corner) => sum.add(new Vector3().fromBufferAttribute(normal, corner)),
      new Vector3(),
    );
    if (facing.lengthSq() === 0 || facing.dot(shared) > 0.05) continue;
    for (const [i, corner] of corners.entries())
      index[at + i] = millimetres.push(...millimetres.slice(corner * 3, corner * 3 + 3)) / 3 - 1;
    return crease({ millimetres, index });
  }
  return { millimetres, index };
}

const statues = Object.fromEntries(Object.entries(SITTERS).map(([name, sitter]) => [name, carve(sitter)]));
writeFileSync('src/visual/landmarks/monuments/statues.json', `${JSON.stringify(statues)}\n`);
