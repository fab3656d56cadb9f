import type { TownLayout } from '../../layout/town/town-layout.ts';
import { type Drawing, type Part, partAt } from './drawing.ts';
import { givenLevelAt, isAt, placeOfPoint } from './plan-edits.ts';

/** The level of a square or of a way's point. */
export interface Level {
  /** Where to set it: a square that has a level rules the points in it. */
  holder: Part;
  /** As the file gives it. */
  given?: number;
  /** As the plan has settled it. */
  settled: number;
}

/** A whole way has none. */
export function levelOf(drawing: Drawing, { graph }: TownLayout, part: Part): Level | undefined {
  const { list, index, point } = part;
  if (list === 'squares')
    return { holder: part, given: drawing.squares[index].level, settled: graph.places[index]?.level ?? 0 };
  if (point === undefined) return undefined;
  const place = placeOfPoint(drawing, { ...part, point });
  const node = graph.nodes.find(({ at }) => isAt(at, place));
  const ruler = node?.place?.square.level === undefined ? undefined : partAt(node.place.path);
  const given = ruler ? drawing.squares[ruler.index]?.level : givenLevelAt(drawing, place);
  return { holder: ruler ?? part, given, settled: node?.level ?? 0 };
}
