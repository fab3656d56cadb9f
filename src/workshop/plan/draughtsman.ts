import { MapFrame } from '../../app/ui/map/map-frame.ts';
import type { Grip } from '../../app/ui/map/roam.ts';
import type { Vec2 } from '../../core/math.ts';
import { depthInside, gap } from '../../layout/polygon.ts';
import type { StreetFile } from '../../street/street-file.ts';
import type { Actions } from '../actions.ts';
import { siteOf } from '../draft/definitions.ts';
import { placeAt } from '../draft/entries.ts';
import { withDrawing } from '../draft/town-edits.ts';
import { same } from '../draft/version.ts';
import type { Editor } from '../editor.ts';
import { type Drag, dragOfHandle, dragOfPart } from './drags.ts';
import { type Drawing, drawingOf, FEWEST_POINTS, type Part, partAt, widthOf } from './drawing.ts';
import { type Handle, handleNear, handlesOf } from './handles.ts';
import { type Level, levelOf } from './levels.ts';
import { isAt, withLevel, withNewPart, without, withPartMoved, withPointAfter } from './plan-edits.ts';
import { type Problem, problemIn } from './problem.ts';
import { type Snap, snapped } from './snapping.ts';

export const TOOLS = ['select', 'ways', 'squares'] as const;
export type Tool = (typeof TOOLS)[number];

/** In pixels: how near a press must come to a handle, and a point to what it snaps to. */
const reachOf = (finger: boolean): number => (finger ? 22 : 11);

/** Turns presses on the plan into edits of the draft. It knows nothing of the page. */
export class Draughtsman {
  readonly frame = new MapFrame();
  tool: Tool = 'select';
  /** The points of the way or the square that is being drawn. */
  sketch: Vec2[] = [];
  /** Where the next of them would go. */
  next: Snap | undefined;
  /** What the drag in hand would make of the draft. It is no step of the history until it is let go. */
  trial: { draft: StreetFile; part: Part } | undefined;
  /** Why the last edit was refused, or the trial would be. */
  problem: Problem | undefined;
  /** A new way is as wide as the last that was selected. */
  width = widthOf({});
  onChange: () => void = () => {};
  onRefusal: () => void = () => {};
  private readonly editor: Editor;
  private readonly actions: Pick<Actions, 'select' | 'selectPart'>;

  constructor(editor: Editor, actions: Draughtsman['actions']) {
    this.editor = editor;
    this.actions = actions;
  }

  get drawing(): Drawing | undefined {
    return drawingOf(this.trial?.draft ?? this.editor.file);
  }

  get part(): Part | undefined {
    return this.trial?.part ?? this.editor.part;
  }

  get handles(): Handle[] {
    const { drawing, tool } = this;
    return drawing ? handlesOf(drawing, tool === 'select' ? this.part : undefined, this.frame) : [];
  }

  /** That of the selection. */
  get level(): Level | undefined {
    const { drawing, part } = this;
    const site = siteOf(this.editor.file);
    return drawing && part && site && levelOf(drawing, site.layout, part);
  }

  get canFinish(): boolean {
    return this.tool !== 'select' && this.sketch.length >= FEWEST_POINTS[this.tool];
  }

  /** Drops what was being drawn. */
  take(tool: Tool): void {
    const { drawing, part } = this;
    if (drawing && part?.list === 'ways') this.width = widthOf(drawing.ways[part.index]);
    Object.assign(this, { tool, sketch: [], next: undefined, problem: undefined });
    this.onChange();
  }

  /** Makes a drawing the draft's, and selects a part of it. Returns whether it was taken. */
  commit(drawing: Drawing, part: Part | undefined, gesture?: symbol): boolean {
    return this.submit(withDrawing(this.editor.draft, drawing), part, gesture);
  }

  private submit(draft: StreetFile, part: Part | undefined, gesture?: symbol): boolean {
    this.problem = problemIn(draft);
    const taken = !this.problem && this.editor.edit(draft, gesture, part);
    if (this.problem) this.onRefusal();
    this.onChange();
    return taken;
  }

  /** Edits the selection, which stays selected. */
  change(edit: (drawing: Drawing, part: Part) => Drawing, gesture?: symbol): void {
    const { drawing, part } = this;
    if (drawing && part) this.commit(edit(drawing, part), part, gesture);
  }

  move(by: Vec2, gesture?: symbol): void {
    this.change((drawing, part) => withPartMoved(drawing, part, by), gesture);
  }

  setLevel(level: number | undefined, gesture?: symbol): void {
    const holder = this.level?.holder;
    if (holder) this.change((drawing) => withLevel(drawing, holder, level), gesture);
  }

  addPointAfter(part: Required<Part>): void {
    const { drawing } = this;
    if (drawing) this.commit(withPointAfter(drawing, part), { ...part, point: part.point + 1 });
  }

  /** What is left of the part stays selected. */
  remove(part: Part): void {
    const { drawing } = this;
    if (!drawing) return;
    const [left, { list, index }] = [without(drawing, part), part];
    this.commit(left, left[list].length < drawing[list].length ? undefined : { list, index });
  }

  takeBackPoint(): void {
    this.sketchOn(this.sketch.slice(0, -1));
  }

  /** A sketch that is refused stays, to be mended. */
  finish(): void {
    const { drawing, tool, sketch, width } = this;
    if (!drawing || tool === 'select') return;
    const part = { list: tool, index: drawing[tool].length };
    const { canFinish } = this;
    if (canFinish && !this.commit(withNewPart(drawing, tool, sketch, width), part)) return;
    this.take('select');
    if (canFinish) this.actions.selectPart(part);
  }

  private sketchOn(sketch: Vec2[]): void {
    Object.assign(this, { sketch, problem: undefined });
    this.onChange();
  }

  private snap(at: Vec2, finger: boolean): Snap | undefined {
    const { drawing, frame } = this;
    return drawing && snapped(drawing, frame.toGround(at), reachOf(finger) / frame.scale);
  }

  /** Returns the handle there. */
  hover(at: Vec2): Handle | undefined {
    if (this.tool === 'select') return handleNear(this.handles, at, reachOf(false));
    this.next = this.snap(at, false);
    this.onChange();
    return undefined;
  }

  click(at: Vec2, finger: boolean): void {
    if (this.tool === 'select') this.selectAt(at, finger);
    else this.drawTo(at, finger);
  }

  private drawTo(at: Vec2, finger: boolean): void {
    const { sketch, frame, tool } = this;
    const place = this.snap(at, finger)?.at;
    if (!place) return;
    // The second half of a double click falls on the last point.
    const ends = [...sketch.slice(-1), ...sketch.slice(0, tool === 'squares' ? 1 : 0)];
    const isOnAnEnd = ends.some((end) => isAt(end, place) || gap(frame.toScreen(end), at) < reachOf(finger));
    if (!isOnAnEnd) this.sketchOn([...sketch, place]);
    else if (this.canFinish) this.finish();
  }

  /** The path of the way, the square or the house at a point of the frame. */
  private pathAt(at: Vec2): string {
    const place = this.frame.toGround(at);
    const site = siteOf(this.editor.file);
    const found =
      site?.layout.open.patchAt(...place) ?? site?.houses.find(({ outline }) => depthInside(outline, ...place) > 0);
    return found?.path ?? '';
  }

  private selectAt(at: Vec2, finger: boolean): void {
    const handle = handleNear(this.handles, at, reachOf(finger));
    const path = this.pathAt(at);
    const part = handle?.part ?? partAt(path);
    this.problem = undefined;
    if (handle?.kind === 'add') this.addPointAfter(handle.part);
    else if (part) this.actions.selectPart(part);
    else this.actions.select(placeAt(path));
  }

  /** Any handle can be dragged, and so can the way or the square that is selected. */
  private dragFrom(at: Vec2, finger: boolean): Drag | undefined {
    const { drawing, part, frame } = this;
    if (!drawing || this.tool !== 'select') return undefined;
    const handle = handleNear(this.handles, at, reachOf(finger));
    if (handle) return dragOfHandle(drawing, handle, frame, reachOf(finger), this.level);
    const under = partAt(this.pathAt(at));
    return under && same(under, part) ? dragOfPart(drawing, under, frame) : undefined;
  }

  grip(at: Vec2, finger: boolean): Grip | undefined {
    const { draft } = this.editor;
    const drag = this.dragFrom(at, finger);
    if (!drag) return undefined;
    return {
      move: ([x, y]) => {
        // Undo may have come in the middle of it.
        if (this.editor.draft !== draft) return;
        this.trial = { draft: withDrawing(draft, drag.after([x - at[0], y - at[1]])), part: drag.part };
        this.onChange();
      },
      release: (kept) => {
        const { trial } = this;
        this.trial = this.problem = undefined;
        if (kept && trial && this.submit(trial.draft, trial.part)) this.actions.selectPart(trial.part);
        this.onChange();
      },
    };
  }

  /** Call it when another version has taken the draft's place. */
  forget(): void {
    this.trial = this.problem = undefined;
  }
}
