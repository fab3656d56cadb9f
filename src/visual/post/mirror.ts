import {
  HalfFloatType,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  Matrix4,
  type PerspectiveCamera,
  type Scene,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { ReflectedCamera } from '../detail/reflected-camera.ts';
import type { Shading } from '../materials/shading.ts';

const RESOLUTION = 0.5;
/** A lean reflection shows only what is on this layer. Lights and shadows must be on it too. */
export const BROAD_MASSES = 1;
const FLIP = new Matrix4().makeScale(1, -1, 1);

/** Draws the street as seen from under the level of its ground, for wet ground to reflect. From there the ground is culled. */
export class Mirror {
  private readonly camera = new ReflectedCamera();
  private readonly ahead = new Vector3();
  private readonly reflection = new Matrix4();
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, generateMipmaps: true });

  setSize(width: number, height: number): void {
    this.target.setSize(Math.ceil(width * RESOLUTION), Math.ceil(height * RESOLUTION));
  }

  render(
    renderer: WebGLRenderer,
    scene: Scene,
    eye: PerspectiveCamera,
    { uniforms, lean, coarse, frame }: Shading,
  ): void {
    const { camera, ahead, reflection } = this;
    FLIP.setPosition(0, 2 * uniforms.uLevel.value, 0);
    reflection.multiplyMatrices(frame.refresh().matrixWorld, FLIP).multiply(frame.fromWorld);
    camera.layers.set(lean ? BROAD_MASSES : 0);
    eye.getWorldPosition(camera.position).applyMatrix4(reflection);
    camera.up.set(0, 1, 0).transformDirection(eye.matrixWorld).transformDirection(reflection);
    camera.lookAt(eye.getWorldDirection(ahead).transformDirection(reflection).add(camera.position));
    camera.projectionMatrix.copy(eye.projectionMatrix);
    camera.updateMatrixWorld();

    const filter = coarse ? LinearMipmapNearestFilter : LinearMipmapLinearFilter;
    if (this.target.texture.minFilter !== filter) this.target.dispose();
    this.target.texture.minFilter = filter;

    // A texture cannot be read while it is drawn into.
    uniforms.uMirror.value = null;
    uniforms.uMirrorMix.value = 0;
    renderer.setRenderTarget(this.target);
    renderer.clear();
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);

    uniforms.uMirror.value = this.target.texture;
    uniforms.uMirrorMix.value = 1;
    uniforms.uMirrorMatrix.value
      .set(0.5, 0, 0, 0.5, 0, 0.5, 0, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0, 1)
      .multiply(camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse)
      .multiply(frame.matrixWorld);
  }

  dispose(): void {
    this.target.dispose();
  }
}
