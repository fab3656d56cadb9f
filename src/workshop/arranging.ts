import { Vector3 } from 'three';
import type { Collider } from '../core/colliders.ts';
import { centimetres, clamp } from '../core/math.ts';
import type { Position } from '../core/push-out.ts';
import { depthInside } from '../layout/polygon.ts';
import { onItsLine } from '../layout/straight.ts';
import { BUILDING_DEFAULTS } from '../visual/facade/options.ts';
import type { Sample } from './catalogue/samples.ts';
import { siteOf, wholeOf } from './draft/definitions.ts';
import { changed, seedOf } from './draft/edits.ts';
import { type Entry, entriesOf, isHouse, type List, placeAt } from './draft/entries.ts';
import { withOption, withOptions } from './draft/options.ts';
import { nearestHouse, plotNear, spotNear } from './draft/placing.ts';
import type { Editor } from './editor.ts';

/** Just short of half a turn, so that its field reads 180° and not -180°. */
const TO_THE_SOUTH = 3.1409;
/** Wider than this, a prop is meant to span the street. */
const SPANNING = 9;
/** A copy of what is seen from afar stands this much to the side. */
const BACKDROP_SHIFT = 5;
/** What a house of a town leaves to the one that takes its place. */
const OF_THE_LOT = 'id outline courts fronts passage side x y z yaw width depth relic'.split(' ');

/** Where the user is looking, and what stands in the way. */
export interface Site {
  near: Position;
  colliders: readonly Collider[];
}

/** With `replaced`, no plot was free and that house has given up its own. */
export type Addition = { replaced?: Entry } | undefined;

const append = (editor: Editor, list: List, entry: Entry): Addition =>
  editor.put({ list, index: entriesOf(wholeOf(editor.draft), list).length }, entry) ? {} : undefined;

function addProp(editor: Editor, list: List, prop: Entry, { near, colliders }: Site): Addition {
  const size = editor.boxOf(prop).getSize(new Vector3());
  const radius = clamp(Math.max(size.x, size.z) / 2 + 0.2, 0.6, 2);
  const file = wholeOf(editor.draft);
  const spot = spotNear(near, radius, file, colliders);
  return append(editor, list, { ...prop, ...spot, ...(size.x > SPANNING && !file.plan && { x: 0 }) });
}

/** In a town, a new house takes the lot of the selected one, or else of the nearest. */
function rebuildLot(editor: Editor, house: Entry, { x, z }: Position): Addition {
  const file = wholeOf(editor.draft);
  const [nearest] = (siteOf(file)?.houses ?? []).toSorted(
    (a, b) => depthInside(b.outline, x, z) - depthInside(a.outline, x, z),
  );
  const place = isHouse(editor.selection) ? editor.selection : nearest && placeAt(nearest.path);
  if (!place) return undefined;
  const replaced = entriesOf(file, place.list)[place.index];
  const heir = withOptions(house, Object.fromEntries(OF_THE_LOT.map((key) => [key, replaced[key]])));
  return editor.put(place, heir) ? { replaced } : undefined;
}

function addHouse(editor: Editor, house: Entry, near: Position): Addition {
  const file = wholeOf(editor.draft);
  const plot = plotNear(near, file, house.width ?? BUILDING_DEFAULTS.width);
  if (plot) return append(editor, 'buildings', { ...withOption(house, 'x', undefined), ...plot });
  const houses = entriesOf(file, 'buildings');
  const index = editor.selection?.list === 'buildings' ? editor.selection.index : nearestHouse(near, houses);
  const { side, x, z, width, relic } = houses[index];
  const heir = changed(file, { ...house, side, z, width }, { relic });
  return editor.put({ list: 'buildings', index }, withOption(heir, 'x', x)) ? { replaced: houses[index] } : undefined;
}

/** Adds a sample where there is room, facing whoever walks up the street. What is seen from afar keeps its own place. */
export function addSample(editor: Editor, { shelf, entry }: Sample, site: Site): Addition {
  if (shelf === 'buildings') return (editor.draft.plan ? rebuildLot : addHouse)(editor, entry, site.near);
  if (shelf === 'backdrop') return append(editor, shelf, entry);
  return addProp(editor, shelf === 'gates' ? 'landmarks' : shelf, { ...entry, yaw: TO_THE_SOUTH }, site);
}

export function duplicate(editor: Editor, { colliders }: Site): Addition | 'no plot' {
  const { selection, entry, file } = editor;
  if (!selection || !entry) return undefined;
  const twin = { ...withOption(entry, 'relic', undefined), seed: seedOf(file, entry) };
  const { x = entry.kind ? 0 : onItsLine(entry, file).x, z = 0, width = BUILDING_DEFAULTS.width } = entry;
  if (selection.list === 'backdrop') return append(editor, 'backdrop', { ...twin, x: x + BACKDROP_SHIFT });
  if (entry.kind) return addProp(editor, selection.list, twin, { near: { x, z }, colliders });
  const plot = plotNear({ x, z }, file, width, width);
  return plot ? append(editor, 'buildings', { ...withOption(twin, 'x', undefined), ...plot }) : 'no plot';
}

/** A house keeps to its building line: across the street, only its fields move it. In a town, it keeps to its lot. */
export function moveBy(editor: Editor, by: Position, gesture?: symbol): void {
  const { entry } = editor;
  if (!entry || (editor.draft.plan && !entry.kind) || !(by.z || (by.x && entry.kind))) return;
  const { x = 0, z = 0 } = entry;
  editor.change({ ...(entry.kind && { x: centimetres(x + by.x) }), z: centimetres(z + by.z) }, gesture);
}
