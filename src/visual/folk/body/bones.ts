/**
 * A person's bones. Those that bend into each other follow each other, so a chain that branches off starts with a copy
 * of the bone that it leaves. The four hoops carry whatever hangs from the waist: at the ankles, the calves, the knees
 * and the thighs. The lap carries it at the hips, and lifts it over the thighs of someone who sits.
 */
export const BONE = {
  hoops: 0,
  lap: 4,
  pelvis: 5,
  waist: 6,
  chest: 7,
  head: 8,
  jaw: 9,
  brow: 10,
  lids: 11,
  collar: 12,
  arm: 13,
  forearm: 14,
  hand: 15,
  hip: 16,
  thigh: 17,
  shin: 18,
  foot: 19,
  toes: 20,
} as const;

export const HOOPS = BONE.lap;
export const LIMBS = { first: BONE.collar, count: 9 };
export const BONES = LIMBS.first + 2 * LIMBS.count;
