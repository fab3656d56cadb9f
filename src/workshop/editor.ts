import type { Box3 } from 'three';
import { remember } from '../core/remember.ts';
import { onItsLine } from '../layout/straight.ts';
import { readStreet } from '../street/file/read-street.ts';
import type { StreetFile } from '../street/street-file.ts';
import { siteOf, wholeIfKnown, wholeOf } from './draft/definitions.ts';
import { changed, isHandMade, type Origin, regenerated, withEntry } from './draft/edits.ts';
import { type Entry, entriesOf, type Place, pathOf } from './draft/entries.ts';
import { begin, type History, record, redo, undo } from './draft/history.ts';
import { type Losses, lossesBetween, withLength } from './draft/length.ts';
import { rewritten } from './draft/rewrite-text.ts';
import { facadeOf, frontInTown, type Mark, Sizes } from './draft/sizes.ts';
import { type Step, successionOf } from './draft/steps.ts';
import { alike, type Succession, type Version, versionOf } from './draft/version.ts';
import type { Part } from './plan/drawing.ts';

/** A version of `street` that keeps the comments and the layout of an earlier one. */
const revision = (from: Version, street: StreetFile, stock = false): Version =>
  versionOf(street, { stock, text: from.text && rewritten(from.text, from.street, street) });

/** The draft, its history and the selection. It knows nothing of the page. */
export class Editor {
  /** The last chance for an edit to the present draft and selection, such as a value that is still being typed. */
  beforeLeaving: () => void = () => {};
  /** Another version has taken the draft's place. */
  onSuccession: (succession: Succession) => void = () => {};
  onChange: () => void = () => {};
  onRefusal: (error: RangeError) => void = () => {};
  private history: History<Step>;
  private lastWhole: StreetFile | undefined;
  private readonly standIns = new WeakMap<StreetFile, StreetFile>();
  private readonly sizes = new Sizes();

  constructor(version: Version) {
    this.history = begin({ version, made: 'opened' });
  }

  get version(): Version {
    return this.history.present.version;
  }

  get draft(): StreetFile {
    return this.version.street;
  }

  /** The whole street. While it is still being generated, the last one stands in for what the draft leaves out. */
  get file(): StreetFile {
    const { draft } = this;
    const whole = wholeIfKnown(draft);
    this.lastWhole = whole ?? this.lastWhole;
    // What stood about other ways would stand in these.
    const notLent = {
      plan: undefined,
      ...(draft.plan && { buildings: undefined, landmarks: undefined, gates: undefined }),
    };
    return whole ?? remember(this.standIns, draft, () => ({ ...this.lastWhole, ...notLent, ...draft }));
  }

  get selection(): Place | undefined {
    return this.history.present.selection;
  }

  get part(): Part | undefined {
    return this.history.present.part;
  }

  get entry(): Entry | undefined {
    const { selection } = this;
    return selection && entriesOf(this.file, selection.list)[selection.index];
  }

  /** What Undo would bring back. */
  get previous(): Version | undefined {
    return this.history.past.at(-1)?.version;
  }

  /** Whether the draft was made from the one before, and did not come in its place. */
  get isRevision(): boolean {
    return this.history.present.made !== 'opened';
  }

  /** The version that was opened or generated, and that the draft has been made from by hand. */
  get lineage(): Version | undefined {
    const { past, present } = this.history;
    return [...past, present].findLast(({ made }) => made !== 'by hand')?.version;
  }

  get canUndo(): boolean {
    return this.previous !== undefined;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** What marks the selection: a prop's box, or the front of a house, whose box would be lost among its neighbours. */
  get outline(): Mark | undefined {
    const { entry, selection, file } = this;
    if (!entry || !selection || entry.kind) return entry && this.boxOf(entry);
    const site = siteOf(file);
    const house = site?.houses.find(({ path }) => path === pathOf(selection));
    return site && house ? frontInTown(site, house) : facadeOf(onItsLine(entry, file));
  }

  boxOf(entry: Entry): Box3 {
    return this.sizes.boxOf(this.file, entry);
  }

  select(place: Place | undefined): void {
    // While a street is being generated, a place that the draft does not list is one of the street before.
    const { draft } = this;
    this.hold(place && entriesOf(wholeIfKnown(draft) ?? draft, place.list)[place.index] && place, undefined);
  }

  selectPart(part: Part): void {
    this.hold(undefined, part);
  }

  private hold(selection: Place | undefined, part: Part | undefined): void {
    this.beforeLeaving();
    this.moveTo({ ...this.history, present: { ...this.history.present, selection, part }, gesture: undefined });
  }

  /** Changes the street as a whole, and selects `part`. Returns whether the change was taken. */
  edit(draft: StreetFile, gesture?: symbol, part?: Part): boolean {
    return this.revise(() => {
      readStreet(draft);
      return { version: revision(this.version, draft), part };
    }, gesture);
  }

  /** Sets the entry at a place, and selects it; `undefined` removes it. Returns whether the change was taken. */
  put(place: Place, entry: Entry | undefined, gesture?: symbol): boolean {
    return this.revise(() => {
      const draft = withEntry(this.draft, place, entry);
      // A town takes too long to make whole at each move of a slider, and lists its entries in full.
      const whole = draft.plan ? readStreet(draft) : wholeOf(draft);
      siteOf(draft);
      if (entry) this.sizes.boxOf(whole, entriesOf(whole, place.list)[place.index]);
      return { version: revision(this.version, draft), selection: entry && place };
    }, gesture);
  }

  /** Changes options of the selection. */
  change(changes: Partial<Entry>, gesture?: symbol): void {
    const { selection, entry } = this;
    if (selection && entry) this.put(selection, changed(this.file, entry, changes), gesture);
  }

  /** Lengths that follow one another all start from the same street, so that a longer one gives back what was cut. */
  resize(length: number | undefined, gesture?: symbol): Losses {
    const { unresized = this.version } = this.history.present;
    const taken = this.revise(() => {
      readStreet({ era: unresized.street.era, plan: unresized.street.plan, length });
      return { version: revision(unresized, withLength(unresized.street, length, this.sizes)), unresized };
    }, gesture);
    return taken ? lossesBetween(unresized.street, this.draft) : [];
  }

  /** Starts a new street. A file that only says what to generate keeps its text, unless the street is begun `afresh`. */
  generate(change: Origin, { afresh = false } = {}): void {
    this.beforeLeaving();
    const { version: from, made } = this.history.present;
    this.attempt(() => {
      const street = regenerated(from.street, change);
      readStreet(street);
      const text = afresh || isHandMade(from.street) ? undefined : from.text;
      const drawn = typeof street.plan === 'object' && !change.plan ? street.plan : undefined;
      const own = text ?? street.name ?? street.length ?? street.width ?? street.theme ?? drawn;
      const stock = from.stock || own === undefined;
      const version = revision({ ...from, text }, street, stock);
      return { version, made: 'generated', revises: made === 'generated' ? from : undefined };
    });
  }

  /** Puts another street in the draft's place, as one more step. */
  open(version: Version): void {
    this.beforeLeaving();
    this.attempt(() => ({ version, made: 'opened' }));
  }

  undo(): void {
    this.beforeLeaving();
    this.moveTo(undo(this.history));
  }

  redo(): void {
    this.beforeLeaving();
    this.moveTo(redo(this.history));
  }

  /** Takes back the last step for good, as if it had been refused at once. */
  retract(): void {
    const history = { ...undo(this.history), future: [] };
    this.moveTo(history, { present: history.present.version, obsolete: [this.version] });
  }

  /** Begins another history. */
  restart(version: Version): void {
    this.moveTo(begin({ version, made: 'opened' }));
  }

  private revise(prepare: () => Omit<Step, 'made'>, gesture?: symbol): boolean {
    const { version, revises } = this.history.present;
    const goesOn = gesture !== undefined && gesture === this.history.gesture;
    return this.attempt(() => ({ ...prepare(), made: 'by hand', revises: goesOn ? revises : version }), gesture);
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
    this.moveTo(alike(step.version, this.version) ? this.history : record(this.history, step, gesture));
    return true;
  }

  /** Every change passes through here, so none can leave a draft behind unaccounted for. */
  private moveTo(history: History<Step>, succession: Succession = successionOf(this.history, history)): void {
    const left = this.version;
    this.history = history;
    if (this.version !== left) this.onSuccession(succession);
    this.onChange();
  }
}
