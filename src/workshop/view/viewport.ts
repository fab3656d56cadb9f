import type { Box3 } from 'three';
import { firstGuess, QUALITIES, type QualityName } from '../../app/render/quality.ts';
import { Stage } from '../../app/render/stage.ts';
import { createStats, recordFrame } from '../../app/render/stats.ts';
import type { Street } from '../../street/street.ts';
import { EditorCamera } from './editor-camera.ts';
import { Outline } from './outline.ts';

/** The air is made for someone in the street. From further than this, it is thinned so that the street still shows. */
const CLEAR_DISTANCE = 12;

/** The walk's own stage, seen by the editor's camera, and drawn only when something has changed. */
export class Viewport {
  readonly stage: Stage;
  readonly camera: EditorCamera;
  readonly outline = new Outline();
  readonly stats = createStats();
  street: Street | undefined;
  afterFrame: () => void = () => {};
  private outlined: Box3 | undefined;
  private frame: Promise<void> | undefined;

  constructor(context: WebGL2RenderingContext, quality: QualityName = firstGuess(context)) {
    const canvas = context.canvas as HTMLCanvasElement;
    this.stage = new Stage(context);
    this.stage.setQuality(QUALITIES[quality]);
    this.camera = new EditorCamera(this.stage.camera, canvas);
    this.camera.controls.addEventListener('change', () => this.redraw());
    canvas.addEventListener('webglcontextrestored', () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(canvas);
    this.followPixelRatio();
  }

  /** A window that moves to another screen keeps its size, so nothing else would ask for a frame. */
  private followPixelRatio(): void {
    const changed = (): void => {
      this.followPixelRatio();
      this.redraw();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }

  /** Disposes of the last street only once this one is drawn, so that their shaders are not compiled again. */
  async show(street: Street): Promise<void> {
    await this.stage.post.ready;
    const last = this.street;
    this.street = street;
    // After a reset of the GPU, the signs' canvas comes back later than the view's own.
    (street.mats.atlas.texture.image as HTMLCanvasElement).addEventListener('contextrestored', () => this.redraw());
    // Rain and snow would hang in the still air.
    street.mats.shading.uniforms.uFalling.value = 0;
    this.stage.show(street);
    const { z } = this.camera.target;
    const moved = last?.bounds.minZ !== street.bounds.minZ && (z < street.bounds.minZ || z > street.bounds.maxZ);
    if (!last || moved) this.camera.overview(street);
    await this.redraw();
    last?.dispose();
  }

  highlight(box: Box3 | undefined): void {
    this.outlined = box;
    this.outline.draw(box, this.stage.camera);
  }

  /** Asks for a frame, and resolves once it is drawn. Many requests share one. */
  redraw(): Promise<void> {
    this.frame ??= (async () => {
      do await new Promise(requestAnimationFrame);
      while (this.stage.busy);
      this.frame = undefined;
      this.draw();
    })();
    return this.frame;
  }

  private draw(): void {
    const { stage, camera, street } = this;
    if (!street || stage.context.isContextLost()) return;
    stage.setAir(camera.target.z, 0);
    street.mats.shading.uniforms.uHaze.value.x *= Math.min(1, CLEAR_DISTANCE / camera.distance);
    const triangles = stage.draw();
    recordFrame(this.stats, stage, { tableau: 0, triangles, frameMs: 0 });
    this.outline.draw(this.outlined, stage.camera);
    this.afterFrame();
  }
}
