import type { Box3 } from 'three';
import { readStreet } from '../tableaux/file/read-street.ts';
import type { StreetFile } from '../tableaux/street-file.ts';
import { wholeIfKnown, wholeOf } from './draft/definitions.ts';
import { changed, withEntry } from './draft/edits.ts';
import { type Entry, entriesOf, type Place } from './draft/entries.ts';
import { begin, type History, record, redo, undo } from './draft/history.ts';
import { facadeOf, Sizes } from './draft/sizes.ts';

/** The selection is part of a step, so that undoing a change shows what it was made to. */
interface Step {
  draft: StreetFile;
  selection?: Place;
}

/** The draft, its history and the selection. It knows nothing of the page. */
export class Editor {
  onChange: () => void = () => {};
  onRefusal: (error: RangeError) => void = () => {};
  private history: History<Step>;
  /** The history as it last stood for each draft. */
  private readonly histories = new WeakMap<StreetFile, History<Step>>();
  private lastWhole: StreetFile | undefined;
  private readonly sizes = new Sizes();

  constructor(draft: StreetFile) {
    this.history = begin({ draft });
  }

  get draft(): StreetFile {
    return this.history.present.draft;
  }

  /** The whole street. While it is still being generated, the last one stands in for what the draft leaves out. */
  get file(): StreetFile {
    const whole = wholeIfKnown(this.draft);
    this.lastWhole = whole ?? this.lastWhole;
    return whole ?? { ...this.lastWhole, ...this.draft };
  }

  get selection(): Place | undefined {
    return this.history.present.selection;
  }

  get entry(): Entry | undefined {
    const { selection } = this;
    return selection && entriesOf(this.file, selection.list)[selection.index];
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** What marks the selection: a prop's box, or the front of a house, whose box would be lost among its neighbours. */
  get outline(): Box3 | undefined {
    const { entry } = this;
    return entry && (entry.kind ? this.boxOf(entry) : facadeOf(entry));
  }

  boxOf(entry: Entry): Box3 {
    return this.sizes.boxOf(this.file, entry);
  }

  select(place: Place | undefined): void {
    // While a street is being generated, a place can only be one of the street before.
    const selection = wholeIfKnown(this.draft) && place;
    this.moveTo({ ...this.history, present: { draft: this.draft, selection }, gesture: undefined });
  }

  /** Changes the street as a whole. Returns whether the change was taken. */
  edit(draft: StreetFile, gesture?: symbol): boolean {
    return this.attempt(() => {
      readStreet(draft);
      return { draft };
    }, gesture);
  }

  /** Sets the entry at a place, and selects it; `undefined` removes it. Returns whether the change was taken. */
  put(place: Place, entry: Entry | undefined, gesture?: symbol): boolean {
    return this.attempt(() => {
      const draft = withEntry(this.draft, place, entry);
      const whole = wholeOf(draft);
      if (entry) this.sizes.boxOf(whole, entriesOf(whole, place.list)[place.index]);
      return { draft, selection: entry && place };
    }, gesture);
  }

  /** Changes options of the selection. */
  change(changes: Partial<Entry>, gesture?: symbol): void {
    const { selection, entry } = this;
    if (selection && entry) this.put(selection, changed(this.file, entry, changes), gesture);
  }

  undo(): void {
    this.moveTo(undo(this.history));
  }

  redo(): void {
    this.moveTo(redo(this.history));
  }

  /** Forgets all that has followed a draft, as when what followed could not be built. */
  returnTo(draft: StreetFile): void {
    this.moveTo(this.histories.get(draft) ?? begin({ draft }));
  }

  private attempt(prepare: () => Step, gesture?: symbol): boolean {
    let step: Step;
    try {
      step = prepare();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.onRefusal(error);
      return false;
    }
    const idle = JSON.stringify(step.draft) === JSON.stringify(this.draft);
    this.moveTo(idle ? this.history : record(this.history, step, gesture));
    return true;
  }

  private moveTo(history: History<Step>): void {
    this.histories.set(this.draft, this.history);
    this.history = history;
    this.onChange();
  }
}
