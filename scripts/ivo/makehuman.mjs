// Shapes MakeHuman's base mesh into an adult man, and fits his clothes, hair and eyes to it.
// A part is { vertices: [{ position, uv, weights }], indices }; vertices along a UV seam share their position.
import { Vector3 } from 'three';
import { readData, readJson } from './sources.mjs';

const HEIGHT = 1.78;
const TARGETS = {
  'caucasian-male-young': 0.8,
  'asian-male-young': 0.08,
  'african-male-young': 0.12,
  'universal-male-young-averagemuscle-averageweight': 0.7,
  'universal-male-young-maxmuscle-averageweight': 0.3,
  'proportions/male-young-averagemuscle-averageweight-idealproportions': 0.8,
};
const PROXIES = {
  suit: 'clothes/male_casualsuit05',
  shoes: 'clothes/shoes05',
  hair: 'hair/short02',
  eyes: 'eyes/Low-Poly',
};

const NAMES = Object.keys(readJson('src/json/targets/target-list.json').targets).sort();
const OFFSETS = readData('public/data/targets/targets.bin');

export const readBase = () => readJson('public/data/models/human_full_size.json');

/** The base mesh's vertices, moved by some targets. A target is named by the end of its path. */
export function morph(base, targets) {
  const coordinates = [...base.vertices];
  for (const [name, weight] of Object.entries(targets)) {
    const start = NAMES.findIndex((path) => path.endsWith(`/${name}.target`)) * coordinates.length;
    if (start < 0) throw new Error(`MakeHuman has no target "${name}".`);
    for (let i = 0; i < coordinates.length; i++)
      coordinates[i] += (weight * OFFSETS.readInt16LE((start + i) * 2)) / 1000;
  }
  return Array.from({ length: coordinates.length / 3 }, (_, i) => new Vector3().fromArray(coordinates, i * 3));
}

/** Where a joint of MakeHuman's skeleton lies in a body. */
export function jointIn(base, body, name) {
  const around = base.metadata.joint_pos_idxs[`${name}____head`];
  return around.reduce((sum, vertex) => sum.add(body[vertex]), new Vector3()).divideScalar(around.length);
}

/** Reads the faces of the old three.js JSON format: a bit field, the corners, a material, the UVs. */
export function partOf(model, positions, keeps = () => true) {
  const [vertices, indices, known] = [[], [], new Map()];
  function vertexOf(corner, uv) {
    const key = `${corner} ${uv}`;
    if (!known.has(key)) {
      const weights = {};
      for (let i = corner * model.influencesPerVertex; i < (corner + 1) * model.influencesPerVertex; i++) {
        const bone = model.bones[model.skinIndices[i]].name.replace('____head', '');
        weights[bone] = (weights[bone] ?? 0) + model.skinWeights[i];
      }
      known.set(
        key,
        vertices.push({
          corner,
          position: positions[corner],
          uv: [model.uvs[0][uv * 2], 1 - model.uvs[0][uv * 2 + 1]],
          weights,
        }) - 1,
      );
    }
    return known.get(key);
  }
  for (let at = 0; at < model.faces.length; ) {
    const sides = model.faces[at] & 1 ? 4 : 3;
    const corners = model.faces.slice(at + 1, at + 1 + sides);
    if (keeps(corners, model.faces[at + 1 + sides])) {
      const [a, b, c, d] = corners.map((corner, i) => vertexOf(corner, model.faces[at + 2 + sides + i]));
      indices.push(a, b, c, ...(sides === 4 ? [a, c, d] : []));
    }
    at += 2 + 2 * sides;
  }
  return { vertices, indices };
}

/** Closes each finger, joint by joint from its tip: the rig has no finger bones. */
export function closeHands(skin, joint, bend = (finger) => 0.2 + finger * 0.07) {
  for (const side of ['L', 'R']) {
    const axis = joint(`finger2-1.${side}`)
      .sub(joint(`finger5-1.${side}`))
      .normalize();
    for (const finger of [2, 3, 4, 5]) {
      for (const knuckle of [3, 2, 1]) {
        const pivot = joint(`finger${finger}-${knuckle}.${side}`);
        const beyond = [1, 2, 3].filter((each) => each >= knuckle).map((each) => `finger${finger}-${each}.${side}`);
        for (const { position, weights } of new Map(
          skin.vertices.map((vertex) => [vertex.position, vertex]),
        ).values()) {
          const share = beyond.reduce((sum, bone) => sum + (weights[bone] ?? 0), 0);
          position
            .sub(pivot)
            .applyAxisAngle(axis, share * bend(finger, knuckle) * (side === 'L' ? -1 : 1))
            .add(pivot);
        }
      }
    }
  }
}

/** Ivo's parts in metres, standing on y = 0, and where each joint of MakeHuman's skeleton lies. */
export function shapeMan() {
  const base = readBase();
  const body = morph(base, TARGETS);
  const hidden = new Set();
  const parts = {};
  for (const [name, path] of Object.entries(PROXIES)) {
    const proxy = readJson(`public/data/proxies/${path}/${path.split('/')[1]}.json`);
    const fitted = proxy.ref_vIdxs.map((corners, i) =>
      corners.reduce(
        (sum, corner, k) => sum.addScaledVector(body[corner], proxy.weights[i][k]),
        new Vector3(...proxy.offsets[i]),
      ),
    );
    for (const [vertex, hides] of (proxy.metadata.deleteVerts ?? []).entries()) if (hides) hidden.add(vertex);
    parts[name] = partOf(proxy, fitted);
  }
  parts.skin = partOf(
    base,
    body,
    (corners, material) => material === 0 && !corners.some((corner) => hidden.has(corner)),
  );

  const worn = Object.values(parts).flatMap(({ vertices }) => vertices.map(({ position }) => position));
  const [low, high] = [Math.min, Math.max].map((extreme) => worn.reduce((y, position) => extreme(y, position.y), 0));
  for (const position of new Set([...body, ...worn]))
    position.setY(position.y - low).multiplyScalar(HEIGHT / (high - low));

  const joint = (name) => jointIn(base, body, name);
  closeHands(parts.skin, joint);
  return { parts, joint, parentOf: (name) => parentOf(base.bones, name) };
}

export function parentOf(bones, name) {
  const head = bones.find((bone) => bone.name === `${name}____head`);
  return bones[head.parent]?.name;
}
