import { element } from '../../core/element.ts';
import { PLAN_LIMITS } from '../../layout/town/plan.ts';
import type { Actions } from '../actions.ts';
import type { Field } from '../form/fields.ts';
import { createRow, type Row } from '../form/form.ts';
import type { Draughtsman } from '../plan/draughtsman.ts';
import { fieldsInPlan, PART_LISTS, type Part, pointsOf, segmentsOf, shapeAt } from '../plan/drawing.ts';
import { placeOfPoint, withPartOptions, withPointMoved } from '../plan/plan-edits.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

/** These are edited point by point. */
const APART = ['points', 'outline', 'level'];
const AXES = ['x', 'z'] as const;
const COORDINATE: Field = { type: 'number', min: -PLAN_LIMITS.across, max: PLAN_LIMITS.across, whole: false };

/** The options of the way or the square that is selected, and of one of its points. */
export function createPartForm(draughtsman: Draughtsman, actions: Actions, words: Words): Panel {
  const options = PART_LISTS.flatMap((list) =>
    Object.entries(fieldsInPlan(list))
      .filter(([key]) => !APART.includes(key))
      .map(([key, field]) => {
        const set = (value: unknown, gesture?: symbol): void =>
          draughtsman.change((drawing, part) => withPartOptions(drawing, part, { [key]: value || undefined }), gesture);
        return { list, key, row: createRow(key, field, words, set, words.partOptions[key]) };
      }),
  );
  const level = createRow('level', fieldsInPlan('squares').level, words, (value, gesture) =>
    draughtsman.setLevel(value as number | undefined, gesture),
  );
  const axes: Row[] = AXES.map((axis, rank) => {
    const set = (value: unknown): void =>
      draughtsman.change((drawing, { point = 0, ...part }) => {
        const [x, z] = placeOfPoint(drawing, { ...part, point }).map((own, i) =>
          i === rank ? Number(value ?? own) : own,
        );
        return withPointMoved(drawing, { ...part, point }, [x, z]);
      });
    return createRow(axis, COORDINATE, words, set, words.compass[axis]);
  });

  /** With the selection, less its point. */
  const using = (act: (whole: Part, point: number) => void) => (): void => {
    const { list, index, point = 0 } = draughtsman.part as Part;
    act({ list, index }, point);
  };
  const points = element('select', { 'aria-label': words.point });
  points.addEventListener(
    'change',
    using((whole) => actions.goToPart({ ...whole, ...(points.value && { point: Number(points.value) }) })),
  );
  const add = textButton(
    words.addPoint,
    using((whole, point) => draughtsman.addPointAfter({ ...whole, point })),
  );
  const removePoint = textButton(words.removePoint, () => {
    points.focus();
    draughtsman.remove(draughtsman.part as Part);
  });
  const aboutPoint = element(
    'div',
    {},
    ...axes.map((row) => row.element),
    element('div', { class: 'inline' }, add, removePoint),
  );
  const root = element(
    'div',
    { class: 'part' },
    element('div', { class: 'section' }, ...options.map(({ row }) => row.element)),
    element('div', { class: 'section' }, points, level.element, aboutPoint),
  );

  return {
    element: root,
    update() {
      const { drawing, part, level: own } = draughtsman;
      root.hidden = !drawing || !part;
      if (!drawing || !part) return;
      const shape = shapeAt(drawing, part);
      for (const { list, key, row } of options) {
        row.offer(() => list === part.list);
        if (list === part.list) row.show(shape[key as keyof typeof shape]);
      }
      const titles = pointsOf(shape).map((_, rank) => words.nthPoint(rank + 1));
      if (points.length !== titles.length + 1)
        points.replaceChildren(
          new Option(words.choosePoint, ''),
          ...titles.map((title, rank) => new Option(title, `${rank}`)),
        );
      points.value = `${part.point ?? ''}`;
      level.offer(() => own !== undefined);
      level.show(own?.given, own?.settled);
      aboutPoint.hidden = part.point === undefined;
      if (part.point === undefined) return;
      for (const [rank, row] of axes.entries()) row.show(pointsOf(shape)[part.point][rank]);
      add.disabled = part.point >= segmentsOf(shape).length;
    },
  };
}
