import { type Camera, Raycaster, Vector2, Vector3 } from 'three';
import { type Point, planar } from '../core/math.ts';
import type { HungPlaque } from '../tableaux/street.ts';
import type { Place } from './place.ts';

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
  return raycaster.intersectObjects(street.walls, false).length
    ? undefined
    : street.plaques.find(({ mesh }) => mesh === hit.object);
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

const READING_DISTANCE = 1.4;

/** Where to read a plaque from: before whichever of its two faces looks toward `eye`. */
export function readingPlace({ position, normal }: HungPlaque, eye: Vector3): { from: Vector3; to: Vector3 } {
  const [to, outward] = [new Vector3(...position), new Vector3(...normal)];
  const side = eye.clone().sub(to).dot(outward) < 0 ? -1 : 1;
  return { from: to.clone().addScaledVector(outward, side * READING_DISTANCE), to };
}
