import { Box3, type Object3D, Vector3 } from 'three';
import { clamp, smoothstep } from '../../core/math.ts';
import { collectAnchors, type Spot } from '../../visual/geometry/anchors.ts';

const SWING = { angle: 1.5, seconds: 0.9 };

/** The door of a house, which swings inward about one side. */
export class Door {
  /** Where one stands before it. */
  readonly step: Spot;
  open = false;
  private readonly leaves: Object3D;
  private readonly half: number;
  private share = 0;

  static of(house: Object3D): Door[] {
    const [leaves, [step]] = [house.getObjectByName('door'), collectAnchors(house).doors];
    return leaves && step ? [new Door(leaves, step)] : [];
  }

  private constructor(leaves: Object3D, step: Spot) {
    const { x, z } = new Box3().setFromObject(leaves).getSize(new Vector3());
    this.leaves = leaves;
    this.step = step;
    this.half = Math.hypot(x, z) / 2;
  }

  advance(dt: number): void {
    if (this.share === Number(this.open)) return;
    this.share = clamp(this.share + (this.open ? dt : -dt) / SWING.seconds);
    const angle = smoothstep(0, 1, this.share) * SWING.angle;
    this.leaves.rotation.y = angle;
    this.leaves.position.set((Math.cos(angle) - 1) * this.half, 0, -Math.sin(angle) * this.half);
  }
}
