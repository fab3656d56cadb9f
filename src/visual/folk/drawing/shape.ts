import { Vector3 } from 'three';

/** From the nearest to the furthest. */
export const LEVELS = 4;

/** How many numbers a vertex has of each attribute. */
export const LAYOUT = { position: 3, normal: 3, color: 3, uv: 2, finish: 3, bone: 1 } as const;
export type Attribute = keyof typeof LAYOUT;

/**
 * One level of a figure, as its bones are bound. Bones that bend into each other have numbers that follow each other,
 * so a vertex's `bone` is one number: 4.25 is a quarter of the way from bone 4 to bone 5. Its `finish` is roughness,
 * metalness and glow.
 */
export type Shape = Record<Attribute, number[]> & { index: number[] };

export const emptyShape = (): Shape => ({
  position: [],
  normal: [],
  color: [],
  uv: [],
  finish: [],
  bone: [],
  index: [],
});

const [source, sum] = [new Vector3(), new Vector3()];

/** A shape's places or normals in a pose, as the vertex shader has them. `bones` holds a matrix for each. */
export function posed(shape: Shape, attribute: 'position' | 'normal', bones: Float32Array): number[] {
  const moves = Number(attribute === 'position');
  return shape.bone.flatMap((bone, vertex) => {
    const { x, y, z } = source.fromArray(shape[attribute], vertex * 3);
    const [first, share] = [Math.floor(bone) * 16, bone % 1];
    const row = (at: number): number => bones[at] * x + bones[at + 4] * y + bones[at + 8] * z + bones[at + 12] * moves;
    const blend = (at: number): number => row(at) + (share && (row(at + 16) - row(at)) * share);
    sum.set(blend(first), blend(first + 1), blend(first + 2));
    return (moves ? sum : sum.normalize()).toArray();
  });
}
