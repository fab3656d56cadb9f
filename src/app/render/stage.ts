import { PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { BESIDES_THE_STREET } from '../../core/budgets.ts';
import { lerp } from '../../core/math.ts';
import { FIELD_OF_VIEW, fieldOfViewFor, NEAR_PLANE } from '../../traveler/orbit-camera.ts';
import { createLightingRig, type LightingRig } from '../../visual/light/lighting-rig.ts';
import { createSky, type Sky } from '../../visual/light/sky.ts';
import { createPostProcessing, type PostProcessing } from '../../visual/post/post-processing.ts';
import { DEFAULT_THEME } from '../../visual/theme.ts';
import type { Place } from '../place.ts';
import { GpuTimer } from './gpu-timer.ts';
import { QUALITIES, type Quality, rendererName } from './quality.ts';

const FAR_PLANE = 500;
/** In metres. Nearer, his coarse level would err by over a pixel. */
const COARSE_TRAVELER_FROM = 2.5;
const MIST_DENSITY = 0.3;
/** In degrees. */
const WIDER_INDOORS = 7;

interface Setting {
  street: Place;
  sky: Sky;
  rig: LightingRig;
}

/** The renderer, and the one street that it draws with that street's sky, lights and finish. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, NEAR_PLANE, FAR_PLANE);
  readonly renderer: WebGLRenderer;
  readonly post: PostProcessing;
  readonly context: WebGL2RenderingContext;
  readonly timer: GpuTimer;
  private quality: Quality = QUALITIES.low;
  /** The size and the pixel ratio that the buffers were made for. */
  private readonly fitted = new Vector3();
  private readonly resizes = new ResizeObserver(() => this.openLens());
  private setting: Setting | undefined;
  /** The ends of the frame before last, and of the last. */
  private fence: WebGLSync | null = null;
  private nextFence: WebGLSync | null = null;

  constructor(context: WebGL2RenderingContext) {
    this.context = context;
    this.timer = new GpuTimer(context);
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    // Mesa's software renderer takes about a minute to compile shaders that filter anisotropically.
    if (/llvmpipe/i.test(rendererName(context))) this.renderer.capabilities.getMaxAnisotropy = () => 1;
    // A frame is many renders; left to reset itself, the count would be that of the last.
    this.renderer.info.autoReset = false;
    this.post = createPostProcessing(this.renderer, this.scene, this.camera, DEFAULT_THEME);
    this.resizes.observe(this.renderer.domElement);
    // The renderer rebuilds all that it had uploaded; a fence of the old context would never be reached.
    context.canvas.addEventListener('webglcontextrestored', () => {
      this.fence = this.nextFence = null;
      this.timer.reset();
    });
  }

  /** Compiles new shaders if need be, which stalls a frame. */
  setQuality(quality: Quality): void {
    this.post.features.smaa = !quality.lean;
    this.setting?.street.mats.shading.setLean(quality.lean, !quality.fine);
    this.easeQuality(quality);
  }

  /** Changes all that needs no new shader, so it can be called during the walk. The rest waits for the next street. */
  easeQuality(quality: Quality): void {
    const { setting, post } = this;
    this.quality = quality;
    post.features.air = quality.air;
    post.features.mirror =
      !setting?.street.indoors && (quality.mirror === 'when wet' || setting?.street.reflective === true);
    if (!setting) return;
    setting.rig.setShadowMapSize(quality.shadowMapSize);
    setting.street.mats.folded.patterns.fineRelief = quality.fine;
    setting.street.detail.leniency = quality.leniency;
  }

  /** Puts a street or a room on stage in place of the last. */
  show(street: Place): void {
    const { scene, quality } = this;
    const { theme, box, mats } = street;
    this.setting?.street.group.removeFromParent();
    if (this.setting?.street !== street) this.setting?.street.unload();
    this.setting?.sky.dispose();
    this.setting?.rig.dispose();
    scene.add(street.group);
    this.post.setTheme(theme, mats.shading);
    this.setting = {
      street,
      sky: createSky(scene, theme),
      rig: createLightingRig(scene, theme, { box }),
    };
    this.openLens();
    this.setQuality(quality);
  }

  /**
   * Follows the canvas's size, and the pixel ratio of whichever screen it is now on. That empties the canvas, so only
   * a frame that is about to be drawn may do it.
   */
  private fit(): void {
    const { renderer, fitted, width, height, ratio } = this;
    if (fitted.x === width && fitted.y === height && fitted.z === ratio) return;
    fitted.set(width, height, ratio);
    renderer.setDrawingBufferSize(width, height, ratio);
    this.post.setSize(width, height);
    this.openLens();
  }

  /** The height of the next frame, in its own pixels. */
  get rows(): number {
    return Math.floor(this.height * this.ratio);
  }

  private get ratio(): number {
    return Math.min(devicePixelRatio, this.quality.pixelRatio);
  }

  private get width(): number {
    return Math.max(this.renderer.domElement.clientWidth, 2);
  }

  private get height(): number {
    return Math.max(this.renderer.domElement.clientHeight, 2);
  }

  private openLens(): void {
    const { camera } = this;
    camera.aspect = this.width / this.height;
    camera.fov = fieldOfViewFor(camera.aspect) + (this.setting?.street.indoors ? WIDER_INDOORS : 0);
    camera.updateProjectionMatrix();
  }

  /** Whether two frames are still being drawn. More queued behind them would only delay the visitor's keys. */
  get busy(): boolean {
    const gl = this.context;
    return this.fence !== null && gl.getSyncParameter(this.fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /** Sets the sun for a traveler at `z`, and the haze for a mist from 0 to 1. */
  setAir(z: number, mist: number): void {
    if (!this.setting) return;
    const { street, sky, rig } = this.setting;
    const { shading } = street.mats;
    const progress = street.progressAt(z);
    sky.update(shading.uniforms.uTime.value);
    sky.userData.updateSun(progress);
    rig.updateSun(progress);
    shading.updateSun(progress);
    shading.uniforms.uHaze.value.x = lerp(street.theme.fog.density, MIST_DENSITY, mist * mist);
  }

  /** Whether the traveler's coarse level would do, from this far. */
  sparesTraveler(distance: number): boolean {
    return this.quality.lean && distance > COARSE_TRAVELER_FROM;
  }

  /** Draws one frame, and returns the triangles of its main pass. The street may have those that the traveler `spared`. */
  draw(spared = 0): number {
    this.fit();
    if (this.setting) {
      const { street, rig } = this.setting;
      const besides = BESIDES_THE_STREET.triangles - spared;
      street.detail.budget = this.quality.triangles - 1 - besides;
      rig.cover(street.boxAround(this.camera));
    }
    this.renderer.info.reset();
    this.timer.begin();
    const triangles = this.post.render();
    this.timer.end();
    this.context.deleteSync(this.fence);
    this.fence = this.nextFence;
    this.nextFence = this.context.fenceSync(this.context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    return triangles;
  }

  /** Gives the context back too: a browser allows a page only so many. The street is its owner's to free. */
  dispose(): void {
    this.resizes.disconnect();
    for (const owned of [this.setting?.sky, this.setting?.rig, this.post, this.renderer]) owned?.dispose();
    if (!this.context.isContextLost()) this.renderer.forceContextLoss();
  }
}
