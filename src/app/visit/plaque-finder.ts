import { type Camera, Raycaster, Vector2 } from 'three';
import { type Point, planar } from '../../core/math.ts';
import type { HungPlaque } from '../../street/street.ts';
import type { Place } from '../place.ts';
import { firstHit } from './first-hit.ts';

/** The keyboard offers the plaque that is within this many metres. */
const WITHIN_REACH = 5;

const raycaster = new Raycaster();

/** The ray through a point of the screen, given from -1 to 1. It is good until the next call. */
export function rayThrough(camera: Camera, x: number, y: number): Raycaster {
  raycaster.far = Infinity;
  raycaster.setFromCamera(new Vector2(x, y), camera);
  return raycaster;
}

/** The plaque that shows at a point of the screen, given from -1 to 1. One behind a wall does not count. */
export function plaqueUnder(street: Place, camera: Camera, x: number, y: number): HungPlaque | undefined {
  const [hit] = rayThrough(camera, x, y).intersectObjects(
    street.plaques.map(({ mesh }) => mesh),
    false,
  );
  if (!hit) return undefined;
  // The street's triangles are only tried once a plaque is hit, which is rare.
  raycaster.far = hit.distance;
  return firstHit(raycaster, street.walls) ? undefined : street.plaques.find(({ mesh }) => mesh === hit.object);
}

export function plaqueNear({ plaques }: Place, { x, z }: Point): HungPlaque | undefined {
  let nearest: HungPlaque | undefined;
  let least = WITHIN_REACH;
  for (let i = 0; i < plaques.length; i++) {
    const plaque = plaques[i];
    const distance = planar(plaque.position[0] - x, plaque.position[2] - z);
    if (distance >= least) continue;
    nearest = plaque;
    least = distance;
  }
  return nearest;
}
