import { element } from '../../core/element.ts';
import { rewrite } from '../../core/rewrite.ts';
import type { Actions } from '../actions.ts';
import type { Studio } from '../catalogue/studio.ts';
import { placeAt } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';
import { titleAt, titleOf } from '../subject.ts';
import type { Builder } from '../view/builder.ts';
import type { Viewport } from '../view/viewport.ts';
import { retell } from '../words/retell.ts';
import type { Words } from '../words/words.ts';
import { Budgets } from './budgets.ts';
import { textButton } from './buttons.ts';
import { createCataloguePanel } from './catalogue-panel.ts';
import { createEditPanel } from './edit-panel.ts';
import type { Notices } from './notices.ts';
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
  const { editor, actions, viewport, builder, notices } = parts;
  const toolbar = createToolbar(editor, actions, words);
  const panels = {
    street: createStreetPanel(editor, actions, words),
    edit: createEditPanel(editor, actions, words),
    catalogue: createCataloguePanel(parts, words),
  };
  const tabs = createTabs(panels, words.tabs, (tab) => actions.showTab(tab));
  const budgets = new Budgets(words, (fault) => {
    const text = retell(fault, words, (path) => titleAt(editor.file, path, words));
    return textButton(text, () => actions.goTo(placeAt(fault.path)));
  });

  const canvas = viewport.stage.renderer.domElement;
  canvas.ariaLabel = `${words.view}. ${words.viewKeys}`;
  const [overline, title, hint] = ['overline', 'name', 'tip'].map((name) => element('p', { class: name }));
  const work = element('p', { class: 'work' });
  const look = (view: 'overview' | 'streetLevel'): HTMLElement =>
    textButton(words[view], () => viewport.street && viewport.camera[view](viewport.street));
  const view = element(
    'section',
    { class: 'view', 'aria-label': words.view, 'data-drop': words.dropHere },
    canvas,
    element(
      'div',
      { class: 'overlay' },
      element('div', { class: 'caption', role: 'status' }, overline, title),
      element('div', { class: 'cameras' }, look('overview'), look('streetLevel')),
      notices.element,
      element('div', { class: 'foot' }, hint, work),
    ),
  );
  canvas.after(viewport.outline.element);
  const side = element('section', { class: 'side', 'aria-label': words.panel }, ...tabs.elements);
  root.replaceChildren(toolbar.element, element('main', {}, view, budgets.element, side));

  function updateStatus(): void {
    work.textContent = words.work[builder.state];
    view.dataset.state = builder.state;
    if (builder.report) budgets.show(builder.report, viewport.stats);
  }

  return {
    updateStatus,
    update(tab) {
      const { file, entry } = editor;
      const touch = matchMedia('(pointer: coarse)').matches;
      rewrite(overline, entry ? (file.name ?? words.title) : `${file.year ?? ''}`);
      rewrite(title, entry ? titleOf(entry, words) : (file.name ?? words.title));
      rewrite(hint, words[entry ? (touch ? 'touchMovingHint' : 'movingHint') : touch ? 'touchHint' : 'viewHint']);
      toolbar.update();
      tabs.show(tab);
      panels[tab].update();
      updateStatus();
    },
  };
}
