import type { Street } from '../street/street.ts';

type BuilderOnly =
  'name' | 'toWorld' | 'bakeInput' | 'crowd' | 'pieces' | 'focus' | 'paint' | 'bake' | 'populate' | 'houses' | 'ways';

/** What the stage draws and the traveler walks in: a street, or a Relic's room. */
export interface Place extends Omit<Street, BuilderOnly> {
  crowd?: Street['crowd'];
  houses?: Street['houses'];
  ways?: Street['ways'];
  /** The lens opens wider, and looks over the traveler's shoulder. */
  indoors?: boolean;
}
