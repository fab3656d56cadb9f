import type { Position } from '../core/push-out.ts';
import type { StreetFile } from '../tableaux/street-file.ts';
import type { Sample } from './catalogue/samples.ts';
import type { Place } from './draft/entries.ts';
import type { Files } from './files.ts';
import type { TabName } from './ui/layout.ts';

/** What the buttons, the keys and the pointer may ask of the workshop, beyond plain edits. */
export interface Actions {
  readonly files: Files;
  generate(change: Partial<Pick<StreetFile, 'era' | 'seed'>>): void;
  /** Selects, and shows the options. */
  select(place: Place | undefined): void;
  /** The same, and turns the camera to it. */
  goTo(place: Place | undefined): void;
  add(sample: Sample): void;
  duplicate(): void;
  move(by: Position, gesture?: symbol): void;
  remove(): void;
  showTab(tab: TabName): void;
  switchLanguage(): void;
  walk(): void;
}
