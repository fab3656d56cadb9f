import { type Object3D, type Raycaster, Vector3 } from 'three';
import { firstHit } from '../../app/visit/first-hit.ts';
import type { Street } from '../../street/street.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import { isParticles } from '../../visual/light/particles.ts';
import { entriesOf, LISTS, type Place } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';

/** A point lower than this is on the ground, which belongs only to what lies flat on it. */
const KERB = 0.14;
const FLAT = 0.35;
const SLACK = 0.06;
/** Nothing reaches further along the street from its origin, unless it says so by its length or its width. */
const REACH = 16;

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

/** A street is merged into a few meshes, so what was hit is told by the smallest box that holds the point. */
export function pick(raycaster: Raycaster, street: Street | undefined, editor: Editor): Hit | undefined {
  const solids: Object3D[] = [];
  street?.group.traverseVisible((object) => {
    if (isMesh(object) && !isParticles(object)) solids.push(object);
  });
  const point = nearest(raycaster, [firstHit(raycaster, solids)?.point, ...hitsOnFigures(raycaster, street, editor)]);
  if (!point) return undefined;

  let best: { place: Place; volume: number } | undefined;
  for (const list of LISTS.filter((each) => each !== 'backdrop')) {
    for (const [index, entry] of entriesOf(editor.file, list).entries()) {
      if (Math.abs((entry.z ?? 0) - point.z) > REACH + Number(entry.length ?? entry.width ?? 0) / 2) continue;
      const box = editor.boxOf(entry).expandByScalar(SLACK);
      if (!box.containsPoint(point) || (point.y < KERB && box.max.y > FLAT)) continue;
      const { x, y, z } = box.getSize(new Vector3());
      if (!best || x * y * z < best.volume) best = { place: { list, index }, volume: x * y * z };
    }
  }
  return best && { place: best.place, point };
}
