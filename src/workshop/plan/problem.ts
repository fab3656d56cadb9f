import type { Vec2 } from '../../core/math.ts';
import { middleOf } from '../../layout/polygon.ts';
import { flat } from '../../layout/town/outlines.ts';
import { type Mistake, StreetError } from '../../street/file/street-error.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { siteOf } from '../draft/definitions.ts';
import { entriesOf, placeAt } from '../draft/entries.ts';
import { drawingOf, partAt, placesOf, shapeAt } from './drawing.ts';

/** Why a plan cannot be mended, and where. */
export interface Problem extends Mistake {
  at?: Vec2;
  /** The draft that has it. */
  draft: StreetFile;
}

/** The place that a mistake names, or else that of the entry at its path. */
function placeOf({ path, message }: Mistake, draft: StreetFile): Vec2 | undefined {
  const [, x, z] = /x (-?[\d.]*\d), z (-?[\d.]*\d)/.exec(message) ?? [];
  if (x) return [Number(x), Number(z)];
  const [drawing, part, place] = [drawingOf(draft), partAt(path), placeAt(path)];
  const outline = place && entriesOf(draft, place.list)[place.index]?.outline;
  if (outline) return middleOf(flat(outline as number[][]));
  const places = drawing && part && placesOf(shapeAt(drawing, part));
  return places && (places[part.point ?? -1] ?? middleOf(places));
}

export function problemIn(draft: StreetFile): Problem | undefined {
  try {
    siteOf(draft);
    return undefined;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const [mistake] = error instanceof StreetError ? error.mistakes : [{ path: '', message: error.message }];
    return { ...mistake, at: placeOf(mistake, draft), draft };
  }
}
