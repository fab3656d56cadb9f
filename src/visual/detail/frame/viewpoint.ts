import { type Camera, Frustum, Matrix4, type Object3D, Vector3 } from 'three';
import { rankOf } from '../levels/scale.ts';
import type { Boxes } from './boxes.ts';

/** However thick the haze, it hides no error more than this many times the usual. */
const MOST_HIDDEN = 16;
const NEAR_PLANE = 5;

const [frustum, toClip, toScenery, row] = [new Frustum(), new Matrix4(), new Matrix4(), new Vector3()];

/** A camera, in the frame of the scenery that it looks at. */
export class Viewpoint {
  readonly eye = new Vector3();
  readonly worldEye = new Vector3();
  perspective = true;
  /** How far from the eye the near plane lies. */
  near = 0;
  /** The allowed error: in metres for each metre of distance or, with no perspective, in metres. */
  tolerance = 0;
  /** Its density at the ground, the height of its layer, and the level of that ground. */
  readonly haze = { density: 0, height: 1, level: 0 };
  /** Those of the frustum, each as a normal and an offset. */
  private readonly planes = new Float64Array(24);

  /** `rows` is how many allowed errors high the picture is. Returns false for a camera that is nowhere. */
  aim(camera: Camera, scenery: Object3D, rows: number): boolean {
    const { projectionMatrix, matrixWorld, matrixWorldInverse, coordinateSystem, reversedDepth } = camera;
    toClip.multiplyMatrices(projectionMatrix, matrixWorldInverse).multiply(scenery.matrixWorld);
    frustum.setFromProjectionMatrix(toClip, coordinateSystem, reversedDepth);
    for (let i = 0; i < 6; i++) {
      const { normal, constant } = frustum.planes[i];
      this.planes[4 * i] = normal.x;
      this.planes[4 * i + 1] = normal.y;
      this.planes[4 * i + 2] = normal.z;
      this.planes[4 * i + 3] = constant;
    }
    this.worldEye.setFromMatrixPosition(matrixWorld);
    this.eye.copy(this.worldEye).applyMatrix4(toScenery.copy(scenery.matrixWorld).invert());
    this.near = -frustum.planes[NEAR_PLANE].distanceToPoint(this.eye);
    this.perspective = projectionMatrix.elements[15] === 0;
    const clip = toClip.elements;
    const zoom = this.perspective
      ? Math.abs(projectionMatrix.elements[5])
      : row.set(clip[1], clip[5], clip[9]).length();
    this.tolerance = 2 / (zoom * rows);
    return Number.isFinite(this.eye.lengthSq() + this.tolerance) && this.tolerance > 0;
  }

  /** Whether any of a box may be in view. */
  contains({ values }: Boxes, i: number): boolean {
    const { planes } = this;
    for (let at = 0; at < planes.length; at += 4) {
      const x = planes[at] * values[planes[at] > 0 ? 6 * i + 3 : 6 * i];
      const y = planes[at + 1] * values[planes[at + 1] > 0 ? 6 * i + 4 : 6 * i + 1];
      const z = planes[at + 2] * values[planes[at + 2] > 0 ? 6 * i + 5 : 6 * i + 2];
      if (x + y + z + planes[at + 3] < 0) return false;
    }
    return true;
  }

  /** The level that what lies in a box may take, with its fraction. Haze takes away contrast, and an error with it. */
  rankAt(boxes: Boxes, i: number): number {
    if (!this.perspective) return Math.max(rankOf(this.tolerance), 0);
    const distance = boxes.distanceTo(i, this.eye);
    const { density, height, level } = this.haze;
    // As the shaders have it, for the top of the box, where the haze is thinnest.
    const top = Math.max(boxes.values[6 * i + 4] - level, Math.abs(this.eye.y - level), 1) / height;
    const depth = (distance * density * (1 - Math.exp(-top))) / top;
    const hidden = Math.min(Math.exp((depth * depth * (0.32 + 0.1 * depth)) / 2), MOST_HIDDEN);
    return Math.max(rankOf(distance * this.tolerance * hidden), 0);
  }
}
