import { type AnimationClip, type Object3D, Vector3 } from 'three';

// How the parts of a humanoid and its clips are usually named, best guess first.

const CLIP_NAMES = {
  idle: [/^idle(loop|noloop)?\d*$/, /^stand(ing)?$/, /idle/],
  walk: [/^walk(ing)?(f(or)?w(ar)?d)?(loop)?\d*$/, /walk/],
  sprint: [/^sprint(ing)?(f(or)?w(ar)?d)?(loop)?\d*$/, /^run(ning)?(f(or)?w(ar)?d)?(loop)?\d*$/, /^jog/, /sprint|run/],
};
/** Clips that carry one of the words above and are something else. */
const OTHER_MOVES = /crouch|swim|jump|back|left|right|strafe|sit|death|drunk/;
const FOOT_NAMES = {
  left: /(left(foot|ankle)|(foot|ankle)l(eft)?|l(foot|ankle))\d*$/,
  right: /(right(foot|ankle)|(foot|ankle)r(ight)?|r(foot|ankle))\d*$/,
};

export type Clips = Partial<Record<keyof typeof CLIP_NAMES, AnimationClip>>;

/** `Armature|Walk_Loop` becomes `walkloop`. */
const plain = (name: string): string => (name.split('|').at(-1) ?? '').toLowerCase().replace(/[^a-z0-9]/g, '');

export function findClips(all: readonly AnimationClip[]): Clips {
  const usable = all.filter(({ name, duration }) => duration > 0 && !OTHER_MOVES.test(plain(name)));
  const find = (patterns: RegExp[]) =>
    patterns.map((pattern) => usable.find(({ name }) => pattern.test(plain(name)))).find(Boolean);
  return { idle: find(CLIP_NAMES.idle), walk: find(CLIP_NAMES.walk), sprint: find(CLIP_NAMES.sprint) };
}

function findJoint(root: Object3D, pattern: RegExp): Object3D | undefined {
  const found: Object3D[] = [];
  root.traverse((object) => {
    if (pattern.test(plain(object.name)) && !/\bik|ik_/i.test(object.name)) found.push(object);
  });
  return found.find((object) => 'isBone' in object) ?? found[0];
}

export const findHead = (root: Object3D): Object3D | undefined => findJoint(root, /head\d*$/);

/** The left ankle and the right, or none. */
export function findAnkles(root: Object3D): Object3D[] {
  const [left, right] = [findJoint(root, FOOT_NAMES.left), findJoint(root, FOOT_NAMES.right)];
  return left && right ? [left, right] : [];
}

/** A figure that faces +z has its left foot toward +x. */
export const facesBackward = ([left, right]: Object3D[]): boolean =>
  left !== undefined && left.getWorldPosition(new Vector3()).x < right.getWorldPosition(new Vector3()).x;
