import type { Group } from 'three';
import { houseSchema, type StreetFile } from '../street/street-file.ts';
import { ALL_PROPS } from '../tableaux/every-era.ts';
import { buildBuilding } from '../visual/facade/build-building.ts';
import { settle } from '../visual/facade/settle.ts';
import { ALL_STYLES } from '../visual/facade/styles/all-styles.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import { makePlaque } from '../visual/signs/plaque.ts';
import { seedOf } from './draft/edits.ts';
import { type Entry, entriesOf, placeAt } from './draft/entries.ts';
import { type Fields, fieldsOf } from './form/fields.ts';
import { drawingOf, type Part, partAt, shapeAt } from './plan/drawing.ts';
import type { Words } from './words/words.ts';

export const titleOf = ({ kind, name, relic, trade }: Entry, words: Words): string =>
  kind ? words.kind(kind) : name || relic?.title || (trade ? words.choice(trade) : words.house);

export function titleOfPart(file: StreetFile, part: Part, words: Words): string {
  const drawing = drawingOf(file);
  return (drawing && shapeAt(drawing, part)?.name) || words.nthPart[part.list](part.index + 1);
}

/** Names the subject of a fault. */
export function titleAt(file: StreetFile, path: string, words: Words): string | undefined {
  const [part, rank] = path.split('.');
  if (part === 'people' && rank) return words.person(Number(rank) + 1);
  const [place, inPlan] = [placeAt(path), partAt(path)];
  if (inPlan) return titleOfPart(file, inPlan, words);
  const entry = place && entriesOf(file, place.list)[place.index];
  const parts: Record<string, string> = { ...words.parts, ...words.lists };
  return entry ? titleOf(entry, words) : parts[part];
}

/** The options of a kind of prop or, with no kind, of a house. */
export function fieldsFor(kind: string | undefined): Fields {
  return fieldsOf(kind ? ALL_PROPS[kind].schema : houseSchema);
}

/** What a house's style and seed choose for the options that it leaves out. A prop's defaults are in its fields. */
export function defaultsOf(file: StreetFile, entry: Entry): Record<string, unknown> {
  const { kind, id: _id, relic: _relic, ...options } = entry;
  return kind ? {} : { ...settle({ ...options, seed: seedOf(file, entry) }, ALL_STYLES), seed: undefined };
}

/** Builds one entry on its own. */
export function buildEntry(mats: VisualMaterials, { kind, id: _id, relic, ...options }: Entry, year?: number): Group {
  if (kind) return ALL_PROPS[kind](mats, options as never);
  const sign = relic && makePlaque({ title: relic.title, emblem: relic.emblem, scores: relic.scores, year });
  return buildBuilding(mats, { ...options, sign }).group;
}
