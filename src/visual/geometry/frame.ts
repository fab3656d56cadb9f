import { Matrix3, Matrix4 } from 'three';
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

/** As three.js's Euler order `YXZ`, but with no sine taken of an angle that is not there, which is most of them. */
function matrixOf({ x = 0, y = 0, z = 0, yaw = 0, pitch = 0, roll = 0, scale = 1 }: Placement): Matrix4 {
  const cosYaw = yaw ? Math.cos(yaw) : 1;
  const sinYaw = yaw ? Math.sin(yaw) : 0;
  const cosPitch = pitch ? Math.cos(pitch) : 1;
  const sinPitch = pitch ? Math.sin(pitch) : 0;
  const cosRoll = roll ? Math.cos(roll) : 1;
  const sinRoll = roll ? Math.sin(roll) : 0;
  const width = typeof scale === 'number' ? scale : scale[0];
  const height = typeof scale === 'number' ? scale : scale[1];
  const depth = typeof scale === 'number' ? scale : scale[2];
  const m = local.elements;
  m[0] = (cosYaw * cosRoll + sinYaw * sinRoll * sinPitch) * width;
  m[1] = cosPitch * sinRoll * width;
  m[2] = (cosYaw * sinRoll * sinPitch - sinYaw * cosRoll) * width;
  m[4] = (sinYaw * cosRoll * sinPitch - cosYaw * sinRoll) * height;
  m[5] = cosPitch * cosRoll * height;
  m[6] = (sinYaw * sinRoll + cosYaw * cosRoll * sinPitch) * height;
  m[8] = cosPitch * sinYaw * depth;
  m[9] = -sinPitch * depth;
  m[10] = cosPitch * cosYaw * depth;
  m[12] = x;
  m[13] = y;
  m[14] = z;
  return local;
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
    this.mirrored = this.matrix.determinantAffine() < 0;
    this.settled = true;
  }
}
