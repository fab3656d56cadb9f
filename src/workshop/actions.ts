import type { Position } from '../core/push-out.ts';
import type { Sample } from './catalogue/samples.ts';
import type { Place } from './draft/entries.ts';
import type { Files } from './files.ts';
import type { Part } from './plan/drawing.ts';
import type { TabName } from './ui/layout.ts';

/** What the buttons, the keys and the pointer may ask of the workshop, beyond plain edits. */
export interface Actions {
  readonly files: Files;
  /** Sets the length, and tells what that has taken away. */
  resize(length: number | undefined, gesture?: symbol): void;
  /** Selects, and shows the options. */
  select(place: Place | undefined): void;
  /** The same, and turns the camera to it. */
  goTo(place: Place | undefined): void;
  /** Likewise for a way, a square or one of their points. */
  selectPart(part: Part): void;
  goToPart(part: Part): void;
  /** Shows the plan from above, or else the street itself. */
  showPlan(shown: boolean): void;
  /** The middle of the view, on the ground. */
  lookingAt(): Position;
  add(sample: Sample): void;
  duplicate(): void;
  move(by: Position, gesture?: symbol): void;
  remove(): void;
  showTab(tab: TabName): void;
  switchLanguage(): void;
  walk(): void;
}
