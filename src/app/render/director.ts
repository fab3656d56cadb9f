import { type Camera, Matrix4, Quaternion, Vector3 } from 'three';
import { clamp, smoothstep } from '../../core/math.ts';
import type { OrbitCamera } from '../../traveler/orbit-camera.ts';

const GLIDE_SECONDS = 0.7;

/** Aims the lens: from the orbit, from a fixed place, or gliding between the two. */
export class Director {
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly target = new Vector3();
  private fixed = false;
  private glided = 0;

  /** Whether any of the fixed place still shows in the shot. */
  get away(): boolean {
    return this.glided > 0;
  }

  glideTo(from: Vector3, to: Vector3): void {
    this.position.copy(from);
    this.rotation.setFromRotationMatrix(new Matrix4().lookAt(from, to, new Vector3(0, 1, 0)));
    this.fixed = true;
  }

  glideBack(): void {
    this.fixed = false;
  }

  /** Ends the glide at once. */
  cut(): void {
    this.glided = Number(this.fixed);
  }

  advance(dt: number): void {
    this.glided = clamp(this.glided + ((this.fixed ? 1 : -1) * dt) / GLIDE_SECONDS);
  }

  aim(camera: Camera, orbit: OrbitCamera): void {
    const eased = smoothstep(0, 1, this.glided);
    camera.position.copy(orbit.position);
    camera.lookAt(this.target.copy(orbit.direction).add(camera.position));
    camera.position.lerp(this.position, eased);
    camera.quaternion.slerp(this.rotation, eased);
    camera.updateMatrixWorld();
  }
}
