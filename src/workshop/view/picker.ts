import { type Box3, type Object3D, type Raycaster, Vector3 } from 'three';
import { firstHit } from '../../app/visit/first-hit.ts';
import { depthInside } from '../../layout/polygon.ts';
import type { Street } from '../../street/street.ts';
import type { TownSite } from '../../street/town/site.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import { isParticles } from '../../visual/light/particles.ts';
import { siteOf } from '../draft/definitions.ts';
import { type Entry, entriesOf, isHouse, LISTS, type Place, placeAt } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';

/** A point lower than this is on the ground, which belongs only to what lies flat on it. */
const KERB = 0.14;
const FLAT = 0.35;
const SLACK = 0.06;
/** Nothing reaches further along the street from its origin, unless it says so by its length or its width. */
const REACH = 16;
/** A jetty or a sign stands this far out from its lot. */
const OVERHANG = 1.2;

interface Hit {
  place: Place;
  point: Vector3;
}

const nearest = ({ ray }: Raycaster, points: (Vector3 | null | undefined)[]): Vector3 | undefined =>
  points.filter((point) => !!point).sort((a, b) => a.distanceTo(ray.origin) - b.distanceTo(ray.origin))[0];

/** A ray passes through people and animals, so a prop that is nothing else is met at its box. */
function hitsOnFigures({ ray }: Raycaster, street: Street | undefined, editor: Editor): (Vector3 | null)[] {
  const bodiless = new Set(street?.pieces.filter(({ bounds }) => bounds.isEmpty()).map(({ id }) => id));
  return entriesOf(editor.file, 'props')
    .filter((_, i) => bodiless.has(`props.${i}`))
    .map((entry) => ray.intersectBox(editor.boxOf(entry), new Vector3()));
}

interface Candidate {
  place: Place;
  box: Box3;
}

/** The smallest that holds a point, which is so high above the ground. */
function smallestAt(point: Vector3, height: number, candidates: Candidate[]): Place | undefined {
  const volumeOf = ({ box }: Candidate): number =>
    box
      .getSize(new Vector3())
      .toArray()
      .reduce((a, b) => a * b);
  return candidates
    .map(({ place, box }) => ({ place, box: box.clone().expandByScalar(SLACK) }))
    .filter(({ box }) => box.containsPoint(point) && (height >= KERB || box.max.y - (point.y - height) <= FLAT))
    .sort((a, b) => volumeOf(a) - volumeOf(b))[0]?.place;
}

function placeInStreet(point: Vector3, editor: Editor): Place | undefined {
  const isNear = (entry: Entry): boolean =>
    Math.abs((entry.z ?? 0) - point.z) <= REACH + Number(entry.length ?? entry.width ?? 0) / 2;
  const candidates = LISTS.filter((list) => list !== 'backdrop').flatMap((list) =>
    entriesOf(editor.file, list).flatMap((entry, index) =>
      isNear(entry) ? { place: { list, index }, box: editor.boxOf(entry) } : [],
    ),
  );
  return smallestAt(point, point.y, candidates);
}

/** A house that stands at an angle is told by its lot, since its box would take in its neighbours. */
function placeInTown(point: Vector3, { pieces }: Street, { layout, houses }: TownSite): Place | undefined {
  const { x, y, z } = point;
  const height = y - layout.groundAt(x, z);
  const [house] = houses
    .map(({ path, outline }) => ({ place: placeAt(path), depth: depthInside(outline, x, z) }))
    .filter(({ depth }) => depth > -OVERHANG && height >= KERB)
    .sort((a, b) => b.depth - a.depth);
  if (house?.depth > -SLACK) return house.place;
  const props = pieces.flatMap(({ id, bounds: box }) => {
    const place = placeAt(id);
    return place && !isHouse(place) && place.list !== 'backdrop' ? { place, box } : [];
  });
  return smallestAt(point, height, props) ?? house?.place;
}

/** A street is merged into a few meshes, so what was hit is told by the smallest box that holds the point. */
export function pick(raycaster: Raycaster, street: Street | undefined, editor: Editor): Hit | undefined {
  const solids: Object3D[] = [];
  street?.group.traverseVisible((object) => {
    if (isMesh(object) && !isParticles(object)) solids.push(object);
  });
  const point = nearest(raycaster, [firstHit(raycaster, solids)?.point, ...hitsOnFigures(raycaster, street, editor)]);
  if (!point || !street) return undefined;
  const site = siteOf(editor.file);
  const place = site ? placeInTown(point, street, site) : placeInStreet(point, editor);
  return place && { place, point };
}
