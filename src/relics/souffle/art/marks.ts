/** The names of a version's colours. Drawings use no others, so a palette recolours them all. */
export const PIGMENTS = [
  'ground',
  'ink',
  'accent',
  'dark',
  'pale',
  'red',
  'blue',
  'green',
  'gold',
  'earth',
  'rose',
] as const;
export type Pigment = (typeof PIGMENTS)[number];

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** In degrees. */
  turn?: number;
  flip?: boolean;
  /** Path data: nothing is drawn outside it. */
  clip?: string;
}

/** A drawing is plain data, a tree of marks whose outlines are SVG path data. */
export type Mark =
  | Mark[]
  | { is: 'shape'; pigment: Pigment; path: string }
  | { is: 'limb'; pigment: Pigment; path: string; width: number }
  | { is: 'wash'; pigment: Pigment; path: string; alpha: number }
  | { is: 'line'; pigment: Pigment; path: string; width: number; alpha: number }
  | { is: 'fade'; pigment: Pigment; path: string; from: number; to: number; alpha: number }
  | { is: 'glow'; pigment: Pigment; x: number; y: number; radius: number; alpha: number }
  | { is: 'placed'; placement: Placement; marks: Mark }
  | { is: 'swing' | 'spin'; x: number; y: number; degrees: number; marks: Mark };

/** A character or a prop in a square of 100 units, facing right. */
export interface Drawing {
  /** What `walks`, `floats` or `stands` stays upright; what `turns` is seen from above. */
  stance: 'walks' | 'floats' | 'stands' | 'turns';
  marks: Mark;
}

export const drawing = (stance: Drawing['stance'], ...marks: Mark[]): Drawing => ({ stance, marks });

/** Filled, shaded and outlined. */
export const shape = (pigment: Pigment, path: string): Mark => ({ is: 'shape', pigment, path });
/** A thick outlined stroke. */
export const limb = (pigment: Pigment, width: number, path: string): Mark => ({ is: 'limb', pigment, width, path });
/** Only filled. */
export const wash = (pigment: Pigment, path: string, alpha = 1): Mark => ({ is: 'wash', pigment, path, alpha });
export const line = (pigment: Pigment, width: number, path: string, alpha = 1): Mark => ({
  is: 'line',
  pigment,
  width,
  path,
  alpha,
});
/** A wash that is whole at the height `from`, and gone at the height `to`. */
export const fade = (pigment: Pigment, path: string, from: number, to: number, alpha = 1): Mark => ({
  is: 'fade',
  pigment,
  path,
  from,
  to,
  alpha,
});
export const glow = (pigment: Pigment, x: number, y: number, radius: number, alpha = 0.5): Mark => ({
  is: 'glow',
  pigment,
  x,
  y,
  radius,
  alpha,
});

export const placed = (placement: Placement, ...marks: Mark[]): Mark => ({ is: 'placed', placement, marks });
/** Rocks about a point, to and fro in each cycle of the figure. */
export const swing = (x: number, y: number, degrees: number, ...marks: Mark[]): Mark => ({
  is: 'swing',
  x,
  y,
  degrees,
  marks,
});
/** Turns about a point by so much in each cycle. */
export const spin = (x: number, y: number, degrees: number, ...marks: Mark[]): Mark => ({
  is: 'spin',
  x,
  y,
  degrees,
  marks,
});

/** With its reflection in the middle of something `width` wide. */
export const paired = (width: number, ...marks: Mark[]): Mark => [marks, placed({ x: width, flip: true }, marks)];

/** Copies of what is drawn about the origin, set evenly round a point. */
export const around = (x: number, y: number, count: number, ...marks: Mark[]): Mark =>
  Array.from({ length: count }, (_, i) => placed({ x, y, turn: (360 * i) / count }, marks));

/** A line of light. */
export const tube = (pigment: Pigment, path: string, width = 3): Mark => [
  line(pigment, width * 4, path, 0.12),
  line(pigment, width * 2.2, path, 0.25),
  line(pigment, width, path),
  line('pale', width / 3, path, 0.8),
];
