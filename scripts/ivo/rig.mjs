// Moves the clips' skeleton into the man's body, so that its rotations play unchanged.
import { Bone, Matrix4, Quaternion, Vector3 } from 'three';

const SPINE = {
  hips: 'spine05',
  spine: 'spine04',
  chest: 'spine02',
  upperChest: 'spine01',
  neck: 'neck01',
  head: 'head',
};
const LIMBS = {
  Shoulder: 'clavicle',
  UpperArm: 'upperarm01',
  LowerArm: 'lowerarm01',
  Hand: 'wrist',
  UpperLeg: 'upperleg01',
  LowerLeg: 'lowerleg01',
  Foot: 'foot',
};
const FINGERS = { IndexProximal: 'finger2-1', MiddleProximal: 'finger3-1', LittleProximal: 'finger5-1' };
/** The limbs that hang differently in the two rest poses, and the joint that each points to. */
const POINTS_TO = {
  UpperArm: 'LowerArm',
  LowerArm: 'Hand',
  Hand: 'MiddleProximal',
  UpperLeg: 'LowerLeg',
  LowerLeg: 'Foot',
};
/** The clips look at the ground; Ivo looks ahead. */
const GAZE_LIFT = { neck: 0.12, head: 0.2 };

const sided = (table) =>
  Object.entries(table).flatMap(([name, own]) => [
    [`left${name}`, `${own}.L`],
    [`right${name}`, `${own}.R`],
  ]);
/** The clips' names for the bones that are kept, parents first, with MakeHuman's. */
const BONES = new Map([...Object.entries(SPINE), ...sided(LIMBS)]);
const JOINTS = new Map([...BONES, ...sided(FINGERS)]);

/** The rotation of a frame whose x runs along a limb, and whose y is nearest to `across`. */
export function frameOf(along, across) {
  const x = along.clone().normalize();
  const z = x.clone().cross(across).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
}

function alignment(name, source, joint) {
  const [, side, limb] = name.match(/^(left|right)(.*)/) ?? [];
  if (!POINTS_TO[limb]) return new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), GAZE_LIFT[name] ?? 0);
  const [from, to] = [
    (each) => source.getObjectByName(each).getWorldPosition(new Vector3()),
    (each) => joint(JOINTS.get(each)),
  ].map((at) => {
    const across = limb === 'Hand' ? at(`${side}IndexProximal`).sub(at(`${side}LittleProximal`)) : new Vector3(0, 0, 1);
    return frameOf(at(side + POINTS_TO[limb]).sub(at(name)), across);
  });
  return to.multiply(from.invert());
}

/** The bones in their bind pose, hips first, and a function that folds MakeHuman's weights onto them. */
export function buildRig(source, { joint, parentOf }) {
  const bones = [];
  for (const [name, own] of BONES) {
    const model = source.getObjectByName(name);
    const bone = Object.assign(new Bone(), { name });
    bone.position.copy(joint(own));
    bone.quaternion.multiplyQuaternions(alignment(name, source, joint), model.getWorldQuaternion(new Quaternion()));
    bones.find((each) => each.name === model.parent.name)?.attach(bone);
    bones.push(bone);
  }
  bones[0].updateMatrixWorld(true);

  const owners = [...BONES.values()];
  const boneOf = (name) =>
    name === undefined ? 0 : owners.includes(name) ? owners.indexOf(name) : boneOf(parentOf(name));
  function fold(weights) {
    const folded = new Map();
    for (const [name, weight] of Object.entries(weights))
      if (weight > 0) folded.set(boneOf(name), (folded.get(boneOf(name)) ?? 0) + weight);
    return [...folded].sort((a, b) => b[1] - a[1]).slice(0, 4);
  }
  return { bones, fold };
}
