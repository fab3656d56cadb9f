import type { Point } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';

export const ACTIVITIES = ['stroll', 'talk', 'work', 'warm', 'hammer', 'skate', 'guard', 'look', 'drive'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** How far before the middle of a seat the feet are, where its sitter counts as being. */
export const SEAT_SETBACK = 0.46;

/** What a simulation tells the figure of a person or an animal. Places are in the street's coordinates. */
export class Actor extends Position {
  heading = 0;
  readonly velocity = new Position();
  speed = 0;
  /** To an animal, `work` is feeding. */
  activity: Activity = 'stroll';
  /** The height of the seat behind them, or 0 on their feet. An animal sits on the ground at any other value. */
  seat = 0;
  speaking = false;
  /** What the head turns to. */
  gaze: Point | undefined;
  /** What the tool in hand must meet. */
  work: Point | undefined;
  /** Above the ground, for a bird. */
  altitude = 0;
  indoors = false;
}
