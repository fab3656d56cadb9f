import type { Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { gap, middleOf } from '../../layout/polygon.ts';
import { sideOf } from '../../layout/straight.ts';
import { flat } from '../../layout/town/outlines.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { type Entry, entriesOf, LISTS, type List, type Place, pathOf, samePlace } from '../draft/entries.ts';
import { drawingOf, PART_LISTS, pathOfPart } from '../plan/drawing.ts';
import { titleOf, titleOfPart } from '../subject.ts';
import type { Words } from '../words/words.ts';

/** Of each of a town's lists, so many are offered: the nearest. */
const MOST_IN_TOWN = 60;

type Group = [label: string, choices: { text: string; path: string }[]];

const placeOf = ({ outline, x = 0, z = 0 }: Entry): Vec2 => (outline ? middleOf(flat(outline as number[][])) : [x, z]);

/** What can be selected in a street, by list. */
export function choicesIn(file: StreetFile, near: Position, selection: Place | undefined, words: Words): Group[] {
  const byText = (a: { text: string }, b: { text: string }): number =>
    a.text.localeCompare(b.text, words.language, { numeric: true });

  function whereIs(entry: Entry, list: List): string {
    const [x, z] = placeOf(entry).map(Math.round);
    if (file.plan) return `x ${x}, z ${z}`;
    return [...(list === 'buildings' ? [words.choice(sideOf(entry))] : []), `${words.number(entry.z ?? 0)} m`].join(
      ', ',
    );
  }

  const parts = PART_LISTS.map((list): Group => {
    const shapes = drawingOf(file)?.[list] ?? [];
    const choices = shapes.map((_, index) => ({
      text: titleOfPart(file, { list, index }, words),
      path: pathOfPart({ list, index }),
    }));
    return [words.partLists[list], choices.sort(byText)];
  });
  const entries = LISTS.map((list): Group => {
    const all = entriesOf(file, list).map((entry, index) => ({
      entry,
      index,
      away: samePlace(selection, { list, index }) ? 0 : gap(placeOf(entry), [near.x, near.z]),
    }));
    const offered = file.plan ? all.sort((a, b) => a.away - b.away).slice(0, MOST_IN_TOWN) : all;
    const choices = offered.map(({ entry, index }) => ({
      text: `${titleOf(entry, words)} (${whereIs(entry, list)})`,
      path: pathOf({ list, index }),
    }));
    return [words.lists[list], list === 'buildings' ? choices : choices.sort(byText)];
  });
  return [...parts, ...entries].filter(([, choices]) => choices.length > 0);
}
