import { ZOOM_STEP } from '../../app/ui/map/roam.ts';
import { element } from '../../core/element.ts';
import { rewrite } from '../../core/rewrite.ts';
import { isFurnished, unfurnished } from '../draft/town-edits.ts';
import type { Editor } from '../editor.ts';
import { TOOLS } from '../plan/draughtsman.ts';
import type { PlanView } from '../plan/plan-view.ts';
import { titleAt } from '../subject.ts';
import { retell } from '../words/retell.ts';
import type { Words } from '../words/words.ts';
import { iconButton, textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

interface PlanTools extends Panel {
  /** The buttons that move the view, and what is wrong with the plan. */
  zooms: HTMLElement;
  problem: HTMLElement;
  /** What can be done just now. */
  hint(touch: boolean): string;
}

/** What lies over the view from above. Its `element` holds the tools. */
export function createPlanTools(plan: PlanView, editor: Editor, words: Words): PlanTools {
  const { draughtsman, canvas } = plan;
  /** The keys go on with what a button has begun. */
  const onPlan = (act: () => void) => (): void => {
    act();
    canvas.focus();
  };
  const tools = TOOLS.map((tool, rank) => {
    const button = textButton(
      words.tools[tool],
      onPlan(() => draughtsman.take(tool)),
      tool,
    );
    return Object.assign(button, { title: `${words.tools[tool]} (${rank + 1})`, ariaKeyShortcuts: `${rank + 1}` });
  });
  const finish = Object.assign(
    textButton(
      words.finish,
      onPlan(() => draughtsman.finish()),
      'done',
    ),
    { className: 'foremost' },
  );
  const back = iconButton(
    'undo',
    words.takeBackPoint,
    onPlan(() => draughtsman.takeBackPoint()),
  );
  const zoom = (factor: number) => (): void => {
    draughtsman.frame.zoom(factor);
    plan.redraw();
  };
  const message = element('p', { role: 'alert' });
  const refill = textButton(
    words.refill,
    onPlan(() => editor.edit(unfurnished(editor.draft), undefined, editor.part)),
  );
  const problem = element('div', { class: 'problem', hidden: '' }, message, refill);

  return {
    element: element(
      'div',
      { class: 'plan-tools', role: 'group', 'aria-label': words.planTools },
      ...tools,
      back,
      finish,
    ),
    zooms: element(
      'div',
      { class: 'zooms' },
      iconButton('minus', words.zoomOut, zoom(1 / ZOOM_STEP)),
      iconButton('plus', words.zoomIn, zoom(ZOOM_STEP)),
      iconButton('fit', words.wholePlan, () => plan.fit()),
    ),
    problem,
    hint: (touch) =>
      words[touch ? 'planTouchHints' : 'planHints'][
        draughtsman.tool === 'select' && editor.part ? 'selected' : draughtsman.tool
      ],
    update() {
      const { tool, sketch, canFinish, problem: wrong } = draughtsman;
      for (const [rank, button] of tools.entries()) button.ariaPressed = `${TOOLS[rank] === tool}`;
      back.hidden = sketch.length === 0;
      finish.hidden = !canFinish;
      problem.hidden = !wrong;
      refill.hidden = !wrong?.path.startsWith('plan.lots') || !isFurnished(editor.draft);
      rewrite(message, wrong ? retell(wrong, words, (path) => titleAt(wrong.draft, path, words)) : '');
    },
  };
}
