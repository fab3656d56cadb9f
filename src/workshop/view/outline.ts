import { type PerspectiveCamera, Vector3 } from 'three';
import { QUARTER_TURN } from '../../core/math.ts';
import { svgElement } from '../../core/svg-element.ts';
import type { Mark } from '../draft/sizes.ts';

/** A corner's three bits choose its x, y and z. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
const EDGES = CORNERS.flatMap((from) => [1, 2, 4].filter((bit) => !(from & bit)).map((bit) => [from, from | bit]));
const FACES = { floor: [0, 1, 5, 4], front: [0, 2, 6, 4] };

/** What is left of a polygon in view space once the part behind the lens is cut off. */
function inFront(polygon: Vector3[], near: number): Vector3[] {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [fromSeen, toSeen] = [from.z <= -near, to.z <= -near];
    const crossing = fromSeen === toSeen ? [] : [from.clone().lerp(to, (-near - from.z) / (to.z - from.z))];
    return fromSeen ? [from, ...crossing] : crossing;
  });
}

/** The selection's box. It lies over the canvas, so it follows a drag with no new frame and counts in no budget. */
export class Outline {
  private readonly face = svgElement('path', { class: 'face' });
  private readonly shade = svgElement('path', { class: 'shade' });
  private readonly edges = svgElement('path', { class: 'edges' });
  readonly element = svgElement(
    'svg',
    { class: 'outline', viewBox: '-1 -1 2 2', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    this.face,
    this.shade,
    this.edges,
  );

  draw(box: Mark | undefined, camera: PerspectiveCamera): void {
    this.element.style.display = box ? '' : 'none';
    if (!box) return;
    camera.updateMatrixWorld();
    const { min, max, facing = QUARTER_TURN } = box;
    const centre = box.getCenter(new Vector3());
    const corners = CORNERS.map((bits) =>
      new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z)
        .sub(centre)
        .applyAxisAngle(camera.up, facing - QUARTER_TURN)
        .add(centre)
        .applyMatrix4(camera.matrixWorldInverse),
    );
    const trace = (indices: number[]): string =>
      inFront(
        indices.map((index) => corners[index]),
        camera.near,
      )
        .map((point) => point.clone().applyMatrix4(camera.projectionMatrix))
        .map(({ x, y }, i) => `${i ? 'L' : 'M'}${x.toFixed(4)} ${(-y).toFixed(4)}`)
        .join('');
    this.face.setAttribute('d', trace(min.x === max.x ? FACES.front : FACES.floor));
    for (const path of [this.shade, this.edges]) path.setAttribute('d', EDGES.map(trace).join(''));
  }
}
