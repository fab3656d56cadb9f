/**
 * A person's bones. Those that bend into each other follow each other, so a chain that branches off starts with a copy
 * of the bone that it leaves. The four hoops carry whatever hangs from the waist: at the ankles, the calves, the knees
 * and the thighs.
 */
export const BONE = {
  hoops: 0,
  pelvis: 4,
  waist: 5,
  chest: 6,
  head: 7,
  jaw: 8,
  brow: 9,
  lids: 10,
  collar: 11,
  arm: 12,
  forearm: 13,
  hand: 14,
  hip: 15,
  thigh: 16,
  shin: 17,
  foot: 18,
  toes: 19,
} as const;

export const HOOPS = BONE.pelvis;
export const LIMBS = { first: BONE.collar, count: 9 };
export const BONES = LIMBS.first + 2 * LIMBS.count;
