import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { clamp } from '../../core/math.ts';
import type { HungPlaque } from '../../street/street.ts';
import { PLAQUE_SIZE } from '../../visual/signs/plaque.ts';

const READING_DISTANCE = 1.4;
/** However little of the screen is left, the lens backs off no further. */
const FARTHEST = 3;
/** Room round the plaque, as a share of its size. */
const MARGIN = 1.06;

/** A part of the screen, from -1 to 1, with y up. */
export type Opening = Record<'x' | 'y', [from: number, to: number]>;

/** What a card leaves in view: the screen to its left or, if the card reaches past the middle, the screen above it. */
export function openingBeside(card: DOMRect, bar: DOMRect, screen: DOMRect): Opening {
  const left = (2 * (card.left - screen.left)) / screen.width - 1;
  const heightOf = (y: number): number => 1 - (2 * (y - screen.top)) / screen.height;
  const top = heightOf(bar.bottom);
  return left > -0.2 ? { x: [-1, left], y: [-1, top] } : { x: [-1, 1], y: [heightOf(card.top), top] };
}

/**
 * Where to read a plaque from: before whichever of its two faces looks toward the camera. The lens turns, and backs
 * off, only as far as it must to show the plaque in the `opening`.
 */
export function readingPlace(
  { position, normal }: HungPlaque,
  camera: PerspectiveCamera,
  opening: Opening,
): { from: Vector3; to: Vector3 } {
  const [centre, outward] = [new Vector3(...position), new Vector3(...normal)];
  if (camera.position.clone().sub(centre).dot(outward) < 0) outward.negate();
  const slope = Math.tan(MathUtils.degToRad(camera.fov / 2));
  // As angles from the lens's axis.
  const axes = [
    { span: opening.x.map((x) => Math.atan(x * slope * camera.aspect)), half: (PLAQUE_SIZE.width * MARGIN) / 2 },
    { span: opening.y.map((y) => Math.atan(y * slope)), half: (PLAQUE_SIZE.height * MARGIN) / 2 },
  ];
  const fitting = axes.map(({ span: [from, to], half }) => half / Math.tan((to - from) / 2));
  const distance = clamp(Math.max(...fitting), READING_DISTANCE, FARTHEST);
  const [right, up] = axes.map(({ span: [from, to], half }) => {
    const reach = Math.atan(half / distance);
    return distance * Math.tan(clamp(0, from + reach, to - reach));
  });
  return {
    from: centre.clone().addScaledVector(outward, distance),
    to: centre.sub(new Vector3(outward.z * right, up, -outward.x * right)),
  };
}
