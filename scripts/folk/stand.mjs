// Shapes MakeHuman's mesh, and stands it as the crowd's bones are bound: limbs straight down, palms to the thighs.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { closeHands, jointIn, morph, parentOf, partOf, readBase } from '../ivo/makehuman.mjs';
import { frameOf } from '../ivo/rig.mjs';

const METRES = 0.1;
const [DOWN, AHEAD] = [new Vector3(0, -1, 0), new Vector3(0, 0, 1)];
/** How far each knuckle of a finger bends. */
const HANDS = {
  open: (finger, knuckle) => 0.08 + finger * 0.06 + (knuckle === 2 ? 0.2 : 0),
  closed: (_, knuckle) => [0.95, 1.15, 0.7][knuckle - 1],
};

const base = readBase();
/** The body, with no place yet. A vertex's `corner` is its number in the base mesh. */
export const SURFACE = partOf(base, [], (_, material) => material === 0);

const lineOf = (bone) => (bone ? [bone, ...lineOf(parentOf(base.bones, bone))] : []);
const lines = new Map(base.bones.map(({ name }) => name.split('____')[0]).map((bone) => [bone, lineOf(bone)]));
/** How much of a vertex a bone moves, with those that hang from it. */
export const shareOf = ({ weights }, root) =>
  Object.entries(weights).reduce((sum, [bone, weight]) => sum + (lines.get(bone)?.includes(root) ? weight : 0), 0);

/** How far a target moves each vertex, against the one that it moves most. */
export function reachOf(target) {
  const rest = morph(base, {});
  const moves = morph(base, { [target]: 1 }).map((point, i) => point.distanceTo(rest[i]));
  const most = Math.max(...moves);
  return moves.map((move) => move / most);
}

/** For each bone of a limb, the matrix that hangs it straight under the one before. */
function straighten(names, joint, acrossOf) {
  const points = names.map(joint);
  const at = points[0].clone();
  return names.slice(0, -1).map((name, i) => {
    const along = points[i + 1].clone().sub(points[i]);
    const turn = name.startsWith('foot')
      ? new Quaternion().setFromAxisAngle(DOWN, Math.atan2(along.x, along.z))
      : frameOf(DOWN, AHEAD).multiply(frameOf(along, acrossOf(i)).invert());
    const matrix = new Matrix4().makeRotationFromQuaternion(turn).setPosition(at);
    at.y -= along.length();
    return { name, matrix: matrix.multiply(new Matrix4().makeTranslation(points[i].clone().negate())) };
  });
}

/** A body in metres, on y = 0: the place of each vertex of the base mesh, and of each joint. */
export function stand(targets, hands = 'open') {
  const body = morph(base, targets);
  for (const point of body) point.multiplyScalar(METRES);
  const vertices = [...new Map(SURFACE.vertices.map((each) => [each.corner, each])).values()];
  const before = (name) => jointIn(base, body, name);
  closeHands({ vertices: vertices.map((each) => ({ ...each, position: body[each.corner] })) }, before, HANDS[hands]);

  const limbs = ['L', 'R'].flatMap((side) => {
    const sided = (...names) => names.map((name) => `${name}.${side}`);
    const palm = before(`finger2-1.${side}`).sub(before(`finger5-1.${side}`));
    return [
      straighten(sided('upperarm01', 'lowerarm01', 'wrist', 'finger3-1'), before, (i) => (i ? palm : AHEAD)),
      straighten(sided('upperleg01', 'lowerleg01', 'foot', 'toe2-1'), before, () => AHEAD),
    ];
  });
  function moved(point, vertex) {
    const sum = point.clone();
    for (const limb of limbs) {
      const shares = [...limb.map(({ name }) => shareOf(vertex, name)), 0];
      for (const [i, { matrix }] of limb.entries())
        if (shares[i]) sum.addScaledVector(point.clone().applyMatrix4(matrix).sub(point), shares[i] - shares[i + 1]);
    }
    return sum;
  }
  const places = [];
  for (const vertex of vertices) places[vertex.corner] = moved(body[vertex.corner], vertex);
  const floor = places.reduce((low, { y }) => Math.min(low, y), Infinity);
  const origin = new Vector3(0, floor, before('upperleg01.L').z);
  for (const { corner } of vertices) places[corner].sub(origin);
  return { places, joint: (name) => moved(before(name), { weights: { [name]: 1 } }).sub(origin) };
}
