import { drawScale, writeNames } from '../../app/ui/map/lettering.ts';
import { roamByPointer } from '../../app/ui/map/roam.ts';
import { element } from '../../core/element.ts';
import type { Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { boundsOf, middleOf } from '../../layout/polygon.ts';
import type { Actions } from '../actions.ts';
import { siteOf } from '../draft/definitions.ts';
import { pathOf } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';
import { followKeys } from '../view/keys.ts';
import type { Words } from '../words/words.ts';
import { Draughtsman } from './draughtsman.ts';
import { drawingOf, placesOf, shapeAt } from './drawing.ts';
import { MarkPainter } from './paint-marks.ts';
import { pressOnPlan } from './plan-keys.ts';
import { type Preview, previewOf } from './preview.ts';
import { problemIn } from './problem.ts';

/** A plan that takes longer than this to lay out follows a drag only once the hand has rested. */
const LIVE_MS = 100;
const REST_MS = 200;
/** In metres: what is left round a plan, to draw on. */
const MARGIN = 14;
const CURSORS = { point: 'move', add: 'copy', width: 'col-resize', level: 'ns-resize' };

/** The plan from above. It is drawn from the layout alone, so nothing has to be built. */
export class PlanView {
  readonly canvas = element('canvas', { class: 'plan', tabindex: '0', role: 'application', hidden: '' });
  readonly draughtsman: Draughtsman;
  /** The tool, the sketch or the problem may have changed. */
  afterFrame: () => void = () => {};
  private readonly editor: Editor;
  private readonly words: () => Words;
  /** The last that could be laid out. */
  private preview: Preview | undefined;
  private last: Pick<Editor, 'draft' | 'lineage'> | undefined;
  private isSlow = false;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private isAsked = false;
  private isFitted = false;
  private byKeys = false;

  constructor(editor: Editor, actions: Actions, words: () => Words) {
    const { canvas } = this;
    const draughtsman = new Draughtsman(editor, actions);
    this.editor = editor;
    this.words = words;
    this.draughtsman = draughtsman;
    draughtsman.onChange = () => this.redraw();
    roamByPointer(canvas, draughtsman.frame, {
      roamed: () => this.redraw(),
      grip: (at, finger) => draughtsman.grip(at, finger),
      click: (at, finger) => draughtsman.click(at, finger),
      hover: (at) => {
        const handle = draughtsman.hover(at);
        canvas.style.cursor = handle ? CURSORS[handle.kind] : draughtsman.tool === 'select' ? '' : 'crosshair';
      },
    });
    followKeys(canvas, (event, gesture) => {
      const isOurs = pressOnPlan(event, gesture, draughtsman, actions);
      if (event.key.startsWith('Arrow') || event.key === ' ') this.byKeys = true;
      if (this.byKeys) draughtsman.hover(draughtsman.frame.middle);
      this.redraw();
      return isOurs;
    });
    canvas.addEventListener('pointerdown', () => {
      this.byKeys = false;
    });
    canvas.addEventListener('contextrestored', () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  get isShown(): boolean {
    return !this.canvas.hidden;
  }

  show(shown: boolean): void {
    this.canvas.hidden = !shown;
    if (!shown) this.draughtsman.take('select');
  }

  /** The middle of the view, once it has shown something. */
  get lookingAt(): Position | undefined {
    const [x, z] = this.draughtsman.frame.centre;
    return this.isFitted ? { x, z } : undefined;
  }

  /** Call it when the draft or the selection has changed. */
  follow(): void {
    const { draughtsman, editor, last } = this;
    const { draft, lineage } = editor;
    if (draft === last?.draft) return;
    this.last = { draft, lineage };
    draughtsman.forget();
    if (!draft.plan) this.canvas.hidden = true;
    const isResized =
      typeof draft.plan === 'string' && draft.plan === last?.draft.plan && draft.length !== last.draft.length;
    if (lineage === last?.lineage && !isResized) return;
    // Another plan may be anywhere, and of any size.
    this.preview = undefined;
    this.isFitted = false;
    draughtsman.take('select');
  }

  /** Shows the whole plan, as soon as there is one. */
  fit(): void {
    this.isFitted = false;
    this.redraw();
  }

  /** The corners of the selection, be it a part or a house. */
  private get selected(): readonly Vec2[] | undefined {
    const { drawing, part } = this.draughtsman;
    const { file, selection } = this.editor;
    if (drawing && part) return placesOf(shapeAt(drawing, part)).filter((_, rank) => rank === (part.point ?? rank));
    return selection && siteOf(file)?.houses.find(({ path }) => path === pathOf(selection))?.outline;
  }

  /** Slides to the selection, unless it is all in view. */
  reveal(): void {
    const { frame } = this.draughtsman;
    const { selected } = this;
    if (selected?.some((place) => !frame.shows(frame.toScreen(place)))) frame.centre = middleOf(selected);
    this.redraw();
  }

  /** Asks for a frame. Many requests share one. */
  redraw(): void {
    if (this.isAsked || !this.isShown) return;
    this.isAsked = true;
    requestAnimationFrame(() => {
      this.isAsked = false;
      clearTimeout(this.rest);
      if (this.isSlow && this.draughtsman.trial) this.rest = setTimeout(() => this.paint(true), REST_MS);
      this.paint(!this.isSlow || !this.draughtsman.trial);
    });
  }

  private layOut(): void {
    const { draughtsman, editor } = this;
    const file = draughtsman.trial?.draft ?? editor.file;
    if (file === this.preview?.file) return;
    const start = performance.now();
    const problem = problemIn(file);
    if (draughtsman.trial) draughtsman.problem = problem;
    if (problem) return;
    this.preview = previewOf(file);
    this.isSlow = performance.now() - start > LIVE_MS;
  }

  private paint(afresh: boolean): void {
    const { canvas, draughtsman, editor } = this;
    const { frame, drawing } = draughtsman;
    if (!this.isShown || canvas.clientHeight === 0) return;
    if (afresh) this.layOut();
    frame.measure(canvas);
    const brush = frame.brushOn(canvas);
    const { preview, selected } = this;
    this.afterFrame();
    if (!drawing || !preview) return;
    if (!this.isFitted) frame.fit(boundsOf(preview.layout.buildingLines.flat(), MARGIN));
    this.isFitted = true;
    const marks = new MarkPainter(brush, frame, this.words());
    preview.picture.paint(brush, frame);
    marks.skeleton(drawing, drawingOf(preview.file));
    for (const gate of preview.gates) marks.gate(gate);
    marks.levels(preview.layout.graph, writeNames(brush, frame, drawing));
    if (editor.selection && selected) marks.line(selected, true, 'white');
    marks.work(drawing, draughtsman);
    if (this.byKeys) marks.crosshair();
    drawScale(brush, frame);
  }
}
