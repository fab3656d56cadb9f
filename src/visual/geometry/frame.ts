import { Euler, Matrix3, Matrix4, Vector3 } from 'three';
import type { Vec3 } from '../../core/math.ts';

/** A local frame. It scales, then rolls about z, pitches about x, turns about y, and moves. */
export interface Placement {
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  pitch?: number;
  roll?: number;
  scale?: number | Vec3;
}

const local = new Matrix4();
const euler = new Euler();
const stretch = new Vector3();

function matrixOf({ x = 0, y = 0, z = 0, yaw = 0, pitch = 0, roll = 0, scale }: Placement): Matrix4 {
  if (yaw || pitch || roll) local.makeRotationFromEuler(euler.set(pitch, yaw, roll, 'YXZ'));
  else local.identity();
  if (scale !== undefined) local.scale(typeof scale === 'number' ? stretch.setScalar(scale) : stretch.fromArray(scale));
  return local.setPosition(x, y, z);
}

/** One level of a builder's nested frames. It serves again for every frame at its depth. */
export class Frame {
  readonly matrix = new Matrix4();
  readonly normalMatrix = new Matrix3();
  mirrored = false;
  /** Whether the two above are up to date. They wait for a vertex: many frames hold nothing but other frames. */
  settled = true;
  private inner: Frame | undefined;

  /** The frame placed within this one, good until the next call. */
  enter(placement: Placement | Matrix4): Frame {
    this.inner ??= new Frame();
    this.inner.matrix.multiplyMatrices(this.matrix, placement instanceof Matrix4 ? placement : matrixOf(placement));
    this.inner.settled = false;
    return this.inner;
  }

  settle(): void {
    this.normalMatrix.getNormalMatrix(this.matrix);
    this.mirrored = this.matrix.determinant() < 0;
    this.settled = true;
  }
}
