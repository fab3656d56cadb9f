import { Box3, Matrix4, type Raycaster, Vector3 } from 'three';
import { type Point, planar } from '../../core/math.ts';
import type { HungPlaque } from '../../street/street.ts';
import type { Place } from '../place.ts';
import { firstHit } from './first-hit.ts';

/** E works this far from where one stands before a door. */
const WITHIN_REACH = 1.5;
/** A door, about the spot before it. */
const DOORWAY = { behind: 0.9, box: new Box3(new Vector3(-0.65, 0, -0.95), new Vector3(0.65, 2.3, -0.85)) };

const isWithinReach = (x: number, z: number, traveler: Point): boolean =>
  planar(x - traveler.x, z - traveler.z) < WITHIN_REACH;

export function doorNear({ plaques }: Place, traveler: Point): HungPlaque | undefined {
  for (let i = 0; i < plaques.length; i++)
    if (isWithinReach(plaques[i].door[0], plaques[i].door[2], traveler)) return plaques[i];
  return undefined;
}

/** The Relic whose door a ray meets. One behind a wall does not count. */
export function doorUnder({ plaques, walls }: Place, raycaster: Raycaster): HungPlaque | undefined {
  return plaques.find(({ door, outward: [x, , z] }) => {
    const toDoor = new Matrix4()
      .makeRotationY(Math.atan2(x, z))
      .setPosition(...door)
      .invert();
    const ray = raycaster.ray.clone().applyMatrix4(toDoor);
    const hit = ray.intersectBox(DOORWAY.box, new Vector3());
    if (!hit) return false;
    // Short of the door, whose own frame and steps do not hide it.
    raycaster.far = hit.distanceTo(ray.origin) - DOORWAY.behind;
    return !firstHit(raycaster, walls);
  });
}
