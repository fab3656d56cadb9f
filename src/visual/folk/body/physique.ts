import { Vector3 } from 'three';
import { smoothstep } from '../../../core/math.ts';
import { colorOf, type Tint } from '../../palette.ts';
import data from '../data/bodies.json' with { type: 'json' };
import { type Choice, isChild, isFemale } from '../dress.ts';
import { Form, SKULL } from './form.ts';

type Part = keyof typeof data.bodies.man;
type Joint =
  ('hip' | 'knee' | 'ankle' | 'ball' | 'waist' | 'shoulder') | ('elbow' | 'wrist' | 'knuckle' | 'neck' | 'jaw' | 'eye');

/** One body, standing with its limbs straight down. Of all that comes in pairs, it has the left. */
export interface Physique extends Record<'trunk' | 'arm' | 'leg' | 'skull', Form> {
  joints: Record<Joint, Vector3>;
  /** The places of the vertices of the skin. */
  head: number[];
  hand: number[];
  fist: number[];
  stature: number;
}

export const SKIN = data.skin;

/** Mixes a body from its targets. */
export function physiqueOf(body: Choice<'body'>, build: number, face: number, skin: Tint): Physique {
  const { changes, faces, unit } = data;
  const grown = isChild(body) ? 0.55 : 1;
  const mix: [Record<Part, number[]>, number][] = [
    [data.bodies[body], 1],
    [build < 0 ? changes.thin : changes[isFemale(body) ? 'stoutWoman' : 'stoutMan'], Math.abs(build) * grown],
    [faces[face - 1], grown * (isFemale(body) ? 0.75 : 1)],
    [changes.african, smoothstep(0.25, 0.1, colorOf(skin).g) * 0.8 * grown],
  ];
  const read = (part: Part): number[] =>
    data.bodies[body][part].map(
      (_, i) => mix.reduce((sum, [target, share]) => sum + target[part][i] * share, 0) * unit,
    );
  const [trunk, arm, leg, skull] = (['trunk', 'arm', 'leg', 'skull'] as const).map(
    (part) => new Form(read(part), data.spokes),
  );
  const [places, hand] = [read('joints'), read('hand')];
  return {
    joints: Object.fromEntries(
      data.joints.map((name, i) => [name, new Vector3().fromArray(places, i * 3)]),
    ) as Physique['joints'],
    head: read('head'),
    hand,
    fist: hand.map((value, i) => value + data.grip[i] * unit * Math.sqrt(grown)),
    trunk,
    arm,
    leg,
    skull,
    stature: skull.y(SKULL.crown),
  };
}

/** Where a handle lies in the left fist. */
export const gripOf = ({ joints: { knuckle } }: Physique): Vector3 => new Vector3(-0.024, -0.004, 0.004).add(knuckle);
