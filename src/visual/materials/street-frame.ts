import { Group, Matrix3, Matrix4 } from 'three';

const rotation = new Matrix4();

/**
 * The coordinates that a street was built in, and in which its light was baked and its weather mapped. It hangs in the
 * street's group and goes wherever that does; until then, its matrices are the identity.
 */
export class StreetFrame extends Group {
  readonly fromWorld = new Matrix4();
  /** For directions: `fromWorld`, without its scale. */
  readonly turnFromWorld = new Matrix3();

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    this.invert();
  }

  override updateWorldMatrix(parents: boolean, children: boolean, force?: boolean): void {
    super.updateWorldMatrix(parents, children, force);
    this.invert();
  }

  /** Catches up with a move since the last frame, for what is worked out before the next. */
  refresh(): this {
    this.updateWorldMatrix(true, false);
    return this;
  }

  private invert(): void {
    this.fromWorld.copy(this.matrixWorld).invert();
    this.turnFromWorld.setFromMatrix4(rotation.extractRotation(this.matrixWorld)).transpose();
  }
}
