import type { WalkParameters } from '../app/boot/parameters.ts';
import type { Position } from '../core/push-out.ts';
import { layoutOf } from '../street/extent.ts';
import type { Actions } from './actions.ts';
import { type Addition, addSample, duplicate, moveBy, type Site } from './arranging.ts';
import type { Sample } from './catalogue/samples.ts';
import { Studio } from './catalogue/studio.ts';
import { wholeOf } from './draft/definitions.ts';
import { DRAFT_KEY, type DraftStore } from './draft/draft-store.ts';
import type { Place } from './draft/entries.ts';
import type { Editor } from './editor.ts';
import { Files } from './files.ts';
import { Refusal } from './form/control.ts';
import { finishTyping, finishTypingInTime } from './form/typing.ts';
import { Keeper } from './keeper.ts';
import type { Part } from './plan/drawing.ts';
import { PlanView } from './plan/plan-view.ts';
import { stroll } from './stroll.ts';
import { titleOf } from './subject.ts';
import { acceptDrops } from './ui/drop.ts';
import { type Layout, layOutWorkshop, type TabName } from './ui/layout.ts';
import { Notices } from './ui/notices.ts';
import { Builder } from './view/builder.ts';
import { handleHistoryKeys, handleViewKeys } from './view/keys.ts';
import { handlePointer } from './view/pointer.ts';
import { TownCheck } from './view/town-check.ts';
import { Viewport } from './view/viewport.ts';
import { type Words, wordsIn } from './words/words.ts';

/** In metres about its middle: all of a usual town, and as much of a larger one as memory allows. */
const EXPORTED_REACH = 180;

/** Ties the draft, the view and the interface together. */
export class Workshop implements Actions {
  readonly editor: Editor;
  readonly store: DraftStore;
  readonly files: Files;
  readonly viewport: Viewport;
  readonly builder: Builder;
  readonly plan: PlanView;
  readonly notices = new Notices(() => this.words);
  readonly studio = new Studio((error) => this.notices.refuse((words) => words.failed, error));
  readonly check = new TownCheck({
    progressed: () => this.layout?.updateStatus(),
    failed: (reason) => this.notices.refuse((words) => words.failed, reason),
  });
  onLanguage: (words: Words) => void = () => {};
  private words: Words;
  private tab: TabName = 'street';
  private layout: Layout | undefined;
  private readonly root: HTMLElement;
  private readonly parameters: WalkParameters;

  constructor(root: HTMLElement, context: WebGL2RenderingContext, words: Words, parameters: WalkParameters) {
    this.root = root;
    this.words = words;
    this.parameters = parameters;
    const { notices } = this;
    const keeper = new Keeper(() => localStorage, notices);
    const { editor, store } = keeper;
    const viewport = new Viewport(context, parameters.quality);
    const builder = new Builder(viewport, {
      defined: () => this.update(),
      shown: (draft) => {
        keeper.built(draft);
        this.update();
      },
      failed: (draft, error) => keeper.failed(draft, error),
      progressed: () => this.layout?.updateStatus(),
    });
    this.editor = editor;
    this.store = store;
    this.viewport = viewport;
    this.builder = builder;
    this.plan = new PlanView(editor, this, () => this.words);
    // Its place is marked on the plan, and the form takes back what was typed.
    this.plan.draughtsman.onRefusal = () => this.showPlan(true);
    this.plan.afterFrame = () => this.layout?.updateStatus();
    this.files = new Files(keeper, notices, async () => {
      await builder.want(editor.draft);
      const { street } = viewport;
      if (!street) return undefined;
      const { minX, maxX, minZ, maxZ } = street.bounds;
      street.buildAround((minX + maxX) / 2, (minZ + maxZ) / 2, EXPORTED_REACH);
      street.focus();
      return street.group;
    });

    editor.beforeLeaving = finishTyping;
    editor.onChange = () => this.build();
    editor.onRefusal = (error) => {
      notices.refuseEdit(error);
      this.update();
    };
    root.addEventListener(Refusal.TYPE, (event) => {
      notices.show({ text: (event as Refusal).reason, role: 'alert' });
      this.update();
    });
    finishTypingInTime(root);
    store.onSync = () => this.update();
    addEventListener('storage', ({ key }) => key === DRAFT_KEY && store.sync());
    addEventListener('beforeunload', (event) => store.inArrears && event.preventDefault());
    viewport.afterFrame = () => this.layout?.updateStatus();
    handlePointer(viewport, editor, this);
    handleViewKeys(viewport, editor, this);
    handleHistoryKeys(root, editor);
    acceptDrops(root, (file) => this.files.openFile(file));
    this.layOut();
  }

  /** Brings the street on stage, and the interface, up to the draft. */
  build(): void {
    const { editor, plan } = this;
    plan.follow();
    this.check.follow(editor.draft);
    this.builder.want(editor.draft, !plan.isShown);
    this.viewport.highlight(editor.outline);
    this.update();
  }

  private update(): void {
    this.plan.redraw();
    this.layout?.update(this.tab);
  }

  private layOut(): void {
    document.documentElement.lang = this.words.language;
    document.title = `${this.words.title} · Les Sept Horloges`;
    this.layout = layOutWorkshop(this.root, { ...this, actions: this }, this.words);
    this.update();
  }

  switchLanguage(): void {
    this.words = wordsIn(this.words.language === 'fr' ? 'en' : 'fr');
    this.onLanguage(this.words);
    this.layOut();
    this.notices.translate();
    document.getElementById('language')?.focus();
  }

  showTab(tab: TabName): void {
    this.tab = tab;
    this.update();
  }

  showPlan(shown: boolean): void {
    const { plan, viewport, editor } = this;
    plan.show(shown);
    // The street is shown where the plan was being worked on.
    if (!shown && viewport.street && plan.lookingAt) viewport.camera.overview(viewport.street, plan.lookingAt);
    if (!shown && editor.part) editor.select(undefined);
    this.build();
  }

  resize(length: number | undefined, gesture?: symbol): void {
    const losses = this.editor.resize(length, gesture);
    if (losses.length === 0) return;
    const list = (words: Words): string =>
      new Intl.ListFormat(words.language).format(losses.map(([name, count]) => words.howMany[name](count)));
    this.notices.show({ text: (words) => words.takenAway(list(words)) });
  }

  select(place: Place | undefined): void {
    if (place) this.tab = 'edit';
    this.editor.select(place);
  }

  goTo(place: Place | undefined): void {
    this.select(place);
    const box = this.editor.outline;
    if (box) this.viewport.camera.frame(box, layoutOf(this.editor.file).bounds);
    this.viewport.highlight(box);
    this.plan.reveal();
  }

  selectPart(part: Part): void {
    this.tab = 'edit';
    this.editor.selectPart(part);
  }

  goToPart(part: Part): void {
    this.showPlan(true);
    this.selectPart(part);
    this.plan.reveal();
  }

  lookingAt(): Position {
    return (this.plan.isShown && this.plan.lookingAt) || this.viewport.camera.target;
  }

  private get site(): Site {
    return { near: this.lookingAt(), colliders: this.viewport.street?.colliders ?? [] };
  }

  /** Shows what has just been added, ready to be moved by the keys. */
  private welcome(addition: Addition): void {
    const { editor, viewport } = this;
    if (!addition) return;
    if (this.plan.isShown) this.showPlan(false);
    this.goTo(editor.selection);
    viewport.stage.renderer.domElement.focus();
    const { replaced } = addition;
    if (replaced) this.notices.show({ text: (words) => words.replaced(titleOf(replaced, words)) });
  }

  add(sample: Sample): void {
    this.welcome(addSample(this.editor, sample, this.site));
  }

  duplicate(): void {
    const addition = duplicate(this.editor, this.site);
    if (addition === 'no plot') this.notices.show({ text: (words) => words.noPlot, role: 'alert' });
    else this.welcome(addition);
  }

  move(by: Position, gesture?: symbol): void {
    moveBy(this.editor, by, gesture);
  }

  remove(): void {
    const { selection, part } = this.editor;
    if (selection) this.editor.put(selection, undefined);
    else if (part) this.plan.draughtsman.remove({ list: part.list, index: part.index });
  }

  walk(): void {
    stroll(this.root, wholeOf(this.editor.draft), this.words, this.parameters);
  }
}
