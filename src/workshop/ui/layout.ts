import { element } from '../../core/element.ts';
import { rewrite } from '../../core/rewrite.ts';
import type { Mistake } from '../../street/file/street-error.ts';
import type { Actions } from '../actions.ts';
import type { Studio } from '../catalogue/studio.ts';
import { placeAt } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';
import { partAt } from '../plan/drawing.ts';
import type { PlanView } from '../plan/plan-view.ts';
import { titleAt, titleOf } from '../subject.ts';
import type { Builder } from '../view/builder.ts';
import type { TownCheck } from '../view/town-check.ts';
import type { Viewport } from '../view/viewport.ts';
import { retell } from '../words/retell.ts';
import type { Words } from '../words/words.ts';
import { Budgets } from './budgets.ts';
import { textButton } from './buttons.ts';
import { createCataloguePanel } from './catalogue-panel.ts';
import { createEditPanel } from './edit-panel.ts';
import type { Notices } from './notices.ts';
import { createPlanTools } from './plan-tools.ts';
import { createStreetPanel } from './street-panel.ts';
import { createTabs } from './tabs.ts';
import { createToolbar } from './toolbar.ts';

export interface Panel {
  element: HTMLElement;
  /** Shows the editor's present state. */
  update(): void;
}

export type TabName = keyof Words['tabs'];

export interface Parts {
  editor: Editor;
  actions: Actions;
  viewport: Viewport;
  builder: Builder;
  check: TownCheck;
  plan: PlanView;
  studio: Studio;
  notices: Notices;
}

export interface Layout {
  update(tab: TabName): void;
  /** Shows what follows from a frame or from a build, and leaves the forms alone. */
  updateStatus(): void;
}

/** Fills `root` with the whole interface in one language. It holds no state, so another can replace it. */
export function layOutWorkshop(root: HTMLElement, parts: Parts, words: Words): Layout {
  const { editor, actions, viewport, builder, check, plan, notices } = parts;
  const toolbar = createToolbar(editor, actions, words);
  const panels = {
    street: createStreetPanel(editor, actions, words),
    edit: createEditPanel(parts, words),
    catalogue: createCataloguePanel(parts, words),
  };
  const tabs = createTabs(panels, words.tabs, (tab) => actions.showTab(tab));
  const buttonFor = (fault: Mistake): HTMLElement => {
    const text = retell(fault, words, (path) => titleAt(editor.file, path, words));
    const part = partAt(fault.path);
    return textButton(text, () => (part ? actions.goToPart(part) : actions.goTo(placeAt(fault.path))));
  };
  const budgets = new Budgets(words, buttonFor, () => check.start());
  const tools = createPlanTools(plan, editor, words);

  const canvas = viewport.stage.renderer.domElement;
  canvas.ariaLabel = `${words.view}. ${words.viewKeys}`;
  plan.canvas.ariaLabel = `${words.planView}. ${words.planKeys}`;
  const [overline, title, hint] = ['overline', 'name', 'tip'].map((name) => element('p', { class: name }));
  const work = element('p', { class: 'work' });
  const look = (view: 'overview' | 'streetLevel'): HTMLElement =>
    textButton(words[view], () => viewport.street && viewport.camera[view](viewport.street));
  const looks = [look('overview'), look('streetLevel')];
  const switcher = textButton(words.showPlan, () => actions.showPlan(!plan.isShown), 'plan');
  const caption = element('div', { class: 'caption', role: 'status' }, overline, title);
  const view = element(
    'section',
    { class: 'view', 'aria-label': words.view, 'data-drop': words.dropHere },
    canvas,
    plan.canvas,
    element(
      'div',
      { class: 'overlay' },
      caption,
      tools.element,
      element('div', { class: 'cameras' }, ...looks, tools.zooms, switcher),
      notices.element,
      tools.problem,
      element('div', { class: 'foot' }, hint, work),
    ),
  );
  canvas.after(viewport.outline.element);
  const side = element('section', { class: 'side', 'aria-label': words.panel }, ...tabs.elements);
  root.replaceChildren(toolbar.element, element('main', {}, view, budgets.element, side));

  function updateStatus(): void {
    const { entry, draft } = editor;
    const touch = matchMedia('(pointer: coarse)').matches;
    const movable = entry && (entry.kind || !draft.plan);
    const advice = words[movable ? (touch ? 'touchMovingHint' : 'movingHint') : touch ? 'touchHint' : 'viewHint'];
    rewrite(hint, plan.isShown ? tools.hint(touch) : advice);
    tools.update();
    work.textContent = words.work[check.isRunning ? 'checking' : builder.state];
    view.dataset.state = builder.state;
    budgets.show(draft.plan ? check.report : builder.report, viewport.stats, draft.plan !== undefined);
  }

  return {
    updateStatus,
    update(tab) {
      const { file, entry } = editor;
      for (const each of [canvas, caption, ...looks]) each.hidden = plan.isShown;
      for (const each of [tools.element, tools.zooms]) each.hidden = !plan.isShown;
      switcher.hidden = !editor.draft.plan;
      switcher.ariaPressed = `${plan.isShown}`;
      rewrite(overline, entry ? (file.name ?? words.title) : `${file.year ?? ''}`);
      rewrite(title, entry ? titleOf(entry, words) : (file.name ?? words.title));
      toolbar.update();
      tabs.show(tab);
      panels[tab].update();
      updateStatus();
    },
  };
}
