// The targets that the townsfolk are mixed from, each as a list of MakeHuman's own.

/** At rest, MakeHuman's faces frown. */
const AT_EASE = { 'mouth-angles-up': 0.45, 'caucasian/mouth-corner-puller': 0.1, 'eyebrows-angle-up': 0.15 };

/** Clothes add their own bulk, and a hand at rest keeps its fingers together. */
const UNDER_CLOTHES = {
  'measure-shoulder-decrease': 0.55,
  'torso-vshape-less': 0.3,
  'l-upperarm-shoulder-muscle-decr': 0.8,
  'l-upperarm-muscle-decr': 0.5,
  'l-hand-fingers-distance-decr': 1,
  'l-foot-scale-depth-decr': 0.3,
};

const person = (sex, age, origin = 'caucasian') => ({
  [`${origin}-${sex}-${age}`]: 1,
  [`universal-${sex}-${age}-averagemuscle-averageweight`]: 1,
  ...AT_EASE,
  ...UNDER_CLOTHES,
});
const weighing = (sex, weight) => ({
  ...person(sex, 'young'),
  [`universal-${sex}-young-averagemuscle-${weight}weight`]: 1,
});
const mixed = (origin, share) => ({ 'caucasian-male-young': 1 - share, [`${origin}-male-young`]: share });

export const BODIES = {
  woman: person('female', 'young'),
  man: person('male', 'young'),
  girl: person('female', 'child'),
  boy: person('male', 'child'),
  oldWoman: person('female', 'old'),
  oldMan: person('male', 'old'),
};

/** Each is kept as its difference from the body that it names. */
export const CHANGES = {
  stoutWoman: ['woman', { ...weighing('female', 'max'), 'head-fat': 0.5, 'stomach-pregnant-incr': 0.12 }],
  stoutMan: ['man', { ...weighing('male', 'max'), 'head-fat': 0.6, 'stomach-pregnant-incr': 0.4 }],
  thin: ['man', weighing('male', 'min')],
  african: ['man', person('male', 'young', 'african')],
};

export const FACES = [
  { 'head-oval': 0.7, 'nose-point-up': 0.5, 'l-eye-size-big': 0.5 },
  { 'head-square': 0.7, 'chin-width-max': 0.5, 'nose-scale-horiz-incr': 0.4, 'mouth-scale-horiz-incr': 0.3 },
  { 'nose-hump-morehump': 0.9, 'nose-scale-vert-incr': 0.4, 'l-cheek-bones-out': 0.6, 'head-skinny': 0.4 },
  { 'head-round': 0.8, 'nose-volume-potato': 0.7, 'l-cheek-volume-inflate': 0.6 },
  { ...mixed('asian', 0.8), 'head-oval': 0.3 },
  { 'head-invertedtriangular': 0.7, 'chin-prominent-more': 0.5, 'mouth-scale-horiz-decr': 0.3 },
  { 'head-rectangular': 0.8, 'nose-scale-depth-incr': 0.5, 'chin-height-max': 0.5, 'l-eye-bag-max': 0.6 },
  { 'mouth-lowerlip-volume-inflate': 0.6, 'mouth-upperlip-volume-inflate': 0.5, 'l-eye-move-out': 0.5 },
  { 'head-diamond': 0.7, 'nose-greek-moregreek': 0.8, 'l-eye-corner2-up': 0.5, 'mouth-dimples-in': 0.6 },
  { 'chin-prominent-less': 0.5, 'nose-curve-concave': 0.7, 'nose-scale-vert-decr': 0.4, 'head-fat': 0.4 },
  { ...mixed('asian', 0.35), 'l-cheek-bones-out': 0.8, 'head-triangular': 0.5, 'nose-width2-max': 0.5 },
  { 'nose-point-down': 0.7, 'nose-curve-convex': 0.6, 'mouth-upperlip-volume-deflate': 0.7, 'l-eye-move-in': 0.4 },
];
