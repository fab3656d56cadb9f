import type { Vec2 } from '../../core/math.ts';
import { edgesOf, type Segment } from '../../layout/polygon.ts';
import { flat } from '../../layout/town/outlines.ts';
import { type PlanEntry, planSchema, type StreetFile } from '../../street/street-file.ts';
import { type FieldOf, type Fields, fieldsOf } from '../form/fields.ts';

/** The ways and the squares of a plan, as its file has them. */
export type Drawing = Required<Pick<PlanEntry, 'ways' | 'squares'>>;
export type Shape = Drawing['ways' | 'squares'][number];

/** A way or a square, and perhaps one of its points. */
export interface Part {
  list: keyof Drawing;
  index: number;
  point?: number;
}

export const PART_LISTS = ['ways', 'squares'] as const;
export const FEWEST_POINTS = { ways: 2, squares: 3 };

/** The options of a way, a square or a lot. */
export const fieldsInPlan = (list: keyof PlanEntry): Fields =>
  ((fieldsOf(planSchema)[list] as FieldOf<'list'>).item as FieldOf<'group'>).fields;

export const WIDTH = fieldsInPlan('ways').width as FieldOf<'number'>;

export const widthOf = ({ width }: { width?: number }): number => width ?? Number(WIDTH.fallback);

/** A straight street has none, nor has a plan that is still to be generated. */
export function drawingOf({ plan }: StreetFile): Drawing | undefined {
  return typeof plan === 'object' ? { ways: plan.ways ?? [], squares: plan.squares ?? [] } : undefined;
}

export const partsOf = (drawing: Drawing): Part[] =>
  PART_LISTS.flatMap((list) => drawing[list].map((_, index) => ({ list, index })));

export const shapeAt = (drawing: Drawing, { list, index }: Part): Shape => drawing[list][index];

export const pointsOf = (shape: Shape): number[][] => ('points' in shape ? shape.points : shape.outline);

export const placesOf = (shape: Shape): Vec2[] => flat(pointsOf(shape));

/** Each begins at the point of its rank. */
export const segmentsOf = (shape: Shape): Segment[] =>
  edgesOf(placesOf(shape)).slice(0, 'points' in shape ? -1 : undefined);

export const pathOfPart = ({ list, index }: Part): string => `plan.${list}.${index}`;

/** The part that a path such as `plan.ways.2.points.3` is about. */
export function partAt(path: string): Part | undefined {
  const [, list, index, point] = /^plan\.(ways|squares)\.(\d+)(?:\.(?:points|outline)\.(\d+))?/.exec(path) ?? [];
  if (!list) return undefined;
  return { list: list as Part['list'], index: Number(index), ...(point && { point: Number(point) }) };
}
