// What a run of triangles was drawn as. That is all that `visual/detail` needs to draw it finer or coarser.

/**
 * For each edge of an outline, the angle at which the arc that it stands for leaves it, outward. Only an outline too
 * short to show its own curves needs to say.
 */
export type Bows = readonly number[];

/** Vertices written row by row. Seen from outside, a row runs to the right and the next lies above it. */
export interface Grid {
  kind: 'grid';
  /** In cells: there is one more line of vertices each way. */
  columns: number;
  rows: number;
  /** Each row of cells has two lines of vertices of its own, so that it can meet the next in a crease. */
  split?: boolean;
  /** Its corners stand for a circle, however few they are: around, or both ways. */
  round?: 'around' | 'all over';
  /** Its rows follow an outline, as the sides of a prism do, and must go on meeting what shares that outline. */
  outline?: boolean;
  bows?: Bows;
  /** It meets the shape drawn before it, and changes level with it. */
  tied?: boolean;
}

/** A flat outline, whose vertices are its corners in order. */
export interface Plate {
  kind: 'plate';
  corners: number;
  bows?: Bows;
  tied?: boolean;
}

/** Four vertices for each face that it has. `faces` has a bit for each of `BOX_SIDES`. */
export interface Box {
  kind: 'box';
  faces: number;
}

/** Faces that are drawn together or not at all, such as the cells of a wall. */
export interface Whole {
  kind: 'whole';
}

export const WHOLE: Whole = { kind: 'whole' };

export type Form = Grid | Plate | Box | Whole;

export interface Shape {
  form: Form;
  /** Its first vertex. */
  first: number;
  /** Its run of the index. */
  start: number;
  end: number;
  mirrored: boolean;
}
