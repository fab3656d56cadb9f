import { firstGuess, QUALITIES, type QualityName } from '../../app/render/quality.ts';
import { Stage } from '../../app/render/stage.ts';
import { createStats, recordFrame } from '../../app/render/stats.ts';
import type { Position } from '../../core/push-out.ts';
import type { Street } from '../../street/street.ts';
import type { Mark } from '../draft/sizes.ts';
import { EditorCamera } from './editor-camera.ts';
import { Outline } from './outline.ts';

/** The air is made for someone in the street. From further than this, it is thinned so that the street still shows. */
const CLEAR_DISTANCE = 12;
/** In metres from the open ground of a town. */
const ASTRAY = 20;
/** A town is built this far about the point that is looked at before it is shown. */
const BUILT_FIRST = 12;
/** The rest follows once the camera has rested, and is drawn so often as it comes. */
const SETTLING_MS = { rest: 200, redraw: 600 };

function middleOfTown({ bounds: { minX, maxX, minZ, maxZ }, town }: Street): Position | undefined {
  const at = town?.layout.nearestOpen((minX + maxX) / 2, (minZ + maxZ) / 2);
  return at && { x: at[0], z: at[1] };
}

/** The walk's own stage, seen by the editor's camera, and drawn only when something has changed. */
export class Viewport {
  readonly stage: Stage;
  readonly camera: EditorCamera;
  readonly outline = new Outline();
  readonly stats = createStats();
  street: Street | undefined;
  afterFrame: () => void = () => {};
  private outlined: Mark | undefined;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private frame: Promise<void> | undefined;

  constructor(context: WebGL2RenderingContext, quality: QualityName = firstGuess(context)) {
    const canvas = context.canvas as HTMLCanvasElement;
    this.stage = new Stage(context);
    this.stage.setQuality(QUALITIES[quality]);
    this.camera = new EditorCamera(this.stage.camera, canvas);
    this.camera.controls.addEventListener('change', () => {
      this.redraw();
      clearTimeout(this.rest);
      this.rest = setTimeout(() => this.settle().catch(console.info), SETTLING_MS.rest);
    });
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
    this.camera.town = street.town?.layout;
    if (!last || this.isAstray(street, last)) this.camera.overview(street, middleOfTown(street));
    street.buildAround(this.camera.target.x, this.camera.target.z, BUILT_FIRST);
    await this.redraw();
    last?.dispose();
  }

  /** Builds and lights a town about the point that is looked at. */
  async settle(): Promise<void> {
    const { street } = this;
    if (!street?.town) return;
    const [x, z] = street.town.layout.nearestOpen(this.camera.target.x, this.camera.target.z);
    street.update(0, { lens: { x, z } });
    const timer = setInterval(() => this.redraw(), SETTLING_MS.redraw);
    await street.settled().finally(() => clearInterval(timer));
    street.skipFade();
    await this.redraw();
  }

  /** Whether the point that was looked at in the last street is nowhere in this one. */
  private isAstray({ bounds, town }: Street, last: Street): boolean {
    const { x, z } = this.camera.target;
    if (!town !== !last.town) return true;
    if (town) return town.layout.distanceOutside(x, z) > ASTRAY;
    return last.bounds.minZ !== bounds.minZ && (z < bounds.minZ || z > bounds.maxZ);
  }

  highlight(box: Mark | undefined): void {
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
    if (!street || stage.context.isContextLost() || stage.renderer.domElement.hidden) return;
    stage.setAir(camera.target.z, 0);
    street.mats.shading.uniforms.uHaze.value.x *= Math.min(1, CLEAR_DISTANCE / camera.distance);
    const triangles = stage.draw();
    recordFrame(this.stats, stage, { tableau: 0, triangles, frameMs: 0 });
    this.outline.draw(this.outlined, stage.camera);
    this.afterFrame();
  }
}
