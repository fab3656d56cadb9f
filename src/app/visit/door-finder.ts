import { Box3, type Raycaster, Vector3 } from 'three';
import { type Point, planar } from '../../core/math.ts';
import type { HungPlaque } from '../../street/street.ts';
import type { Place } from '../place.ts';
import { firstHit } from './first-hit.ts';

/** E works this far from where one stands before a door. */
const WITHIN_REACH = 1.5;
/** A door, about the spot before it. Fronts face the street's axis. */
const DOORWAY = { behind: 0.9, size: new Vector3(0.1, 2.3, 1.3) };

const isWithinReach = (x: number, z: number, traveler: Point): boolean =>
  planar(x - traveler.x, z - traveler.z) < WITHIN_REACH;

export function doorNear({ plaques }: Place, traveler: Point): HungPlaque | undefined {
  for (let i = 0; i < plaques.length; i++)
    if (isWithinReach(plaques[i].door[0], plaques[i].door[2], traveler)) return plaques[i];
  return undefined;
}

/** The Relic whose door a ray meets. One behind a wall does not count. */
export function doorUnder({ plaques, walls }: Place, raycaster: Raycaster): HungPlaque | undefined {
  return plaques.find(({ door: [x, y, z] }) => {
    const centre = new Vector3(x + Math.sign(x) * DOORWAY.behind, y + DOORWAY.size.y / 2, z);
    const hit = raycaster.ray.intersectBox(new Box3().setFromCenterAndSize(centre, DOORWAY.size), centre);
    if (!hit) return false;
    // Short of the door, whose own frame and steps do not hide it.
    raycaster.far = hit.distanceTo(raycaster.ray.origin) - DOORWAY.behind;
    return !firstHit(raycaster, walls);
  });
}
