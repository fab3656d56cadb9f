import type { AnimationClip, Object3D } from 'three';

// How the parts of a humanoid and its clips are usually named, best guess first.

const CLIP_NAMES = {
  idle: [/^idle( loop| no ?loop)?$/, /^stand(ing)?$/, /\bidle\b/],
  walk: [/^walk( f(or)?w(ar)?d)?( ?loop)?$/, /\bwalk\b/],
  sprint: [/^sprint( f(or)?w(ar)?d)?( ?loop)?$/, /^run( f(or)?w(ar)?d)?( ?loop)?$/, /^jog\b/, /\b(sprint|run|jog)\b/],
};
/** The words above, even where nothing sets them apart, as in `walkcycle`. Not in `Walker`, `Grunt` or `Rune`. */
const GAITS = /(idle|walk|sprint|jog|run(?![egkt]))(?:n?ing|ging)?(?![gn]?er)/g;
/** Clips that carry one of those words and are something else. */
const OTHER_MOVES = /\b(crouch|swim|jump(?!er)|straf|death|drunk|(back(wards?)?|left|right|sit(ting)?)\b)/;
const FOOT_NAMES = {
  left: /(left(foot|ankle)|(foot|ankle)l(eft)?|l(foot|ankle))\d*$/,
  right: /(right(foot|ankle)|(foot|ankle)r(ight)?|r(foot|ankle))\d*$/,
};
const HAND_NAME = /(hand|wrist|palm\d*)(l|r|left|right)?\d*$/;
const GEAR_NAME = /weapon|spear|lance|pike|halberd|staff|sword|axe|hammer|arrow|banner/;

export type Clips = Partial<Record<keyof typeof CLIP_NAMES, AnimationClip>>;

/** `mixamorig:Left_Foot` becomes `mixamorigleftfoot`. */
const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** `WalkingUpright_02` becomes `walk upright`. */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(GAITS, ' $1 ')
    .replace(/[^a-z]+/g, ' ')
    .trim();

/** Exporters put a clip's name among others, as in `Armature|Walk|Base Layer`. What follows it may qualify it. */
function isNamed({ name }: AnimationClip, pattern: RegExp): boolean {
  const parts = name.split('|').map(wordsOf);
  const at = parts.findLastIndex((part) => pattern.test(part));
  return at >= 0 && !parts.slice(at).some((part) => OTHER_MOVES.test(part));
}

export function findClips(all: readonly AnimationClip[]): Clips {
  const find = (patterns: RegExp[]) =>
    patterns.map((pattern) => all.find((clip) => clip.duration > 0 && isNamed(clip, pattern))).find(Boolean);
  return { idle: find(CLIP_NAMES.idle), walk: find(CLIP_NAMES.walk), sprint: find(CLIP_NAMES.sprint) };
}

/** An object, then all that it hangs from. */
export const lineOf = (object: Object3D | null): Object3D[] => (object ? [object, ...lineOf(object.parent)] : []);

/** Whether an object is a hand, or is in one. */
export const isInHand = (object: Object3D): boolean => lineOf(object).some(({ name }) => HAND_NAME.test(plain(name)));

function findJoint(root: Object3D, pattern: RegExp): Object3D | undefined {
  const found: Object3D[] = [];
  root.traverse((object) => {
    if (pattern.test(plain(object.name)) && !/\bik|ik_/i.test(object.name)) found.push(object);
  });
  // A spear has a head too.
  const own = found.filter((object) => !isInHand(object));
  const likeliest = own.toSorted(
    (a, b) => Number(GEAR_NAME.test(plain(a.name))) - Number(GEAR_NAME.test(plain(b.name))),
  );
  return likeliest.find((object) => 'isBone' in object) ?? likeliest[0];
}

export const findHead = (root: Object3D): Object3D | undefined => findJoint(root, /head\d*$/);

/** The left ankle and the right, or none. */
export function findAnkles(root: Object3D): Object3D[] {
  const [left, right] = [findJoint(root, FOOT_NAMES.left), findJoint(root, FOOT_NAMES.right)];
  return left && right ? [left, right] : [];
}
