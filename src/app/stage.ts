import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Street } from '../tableaux/street.ts';
import { FIELD_OF_VIEW, NEAR_PLANE } from '../traveler/orbit-camera.ts';
import { createLightingRig, type LightingRig } from '../visual/light/lighting-rig.ts';
import { createSky, type Sky } from '../visual/light/sky.ts';
import { createPostProcessing, type PostProcessing } from '../visual/post/post-processing.ts';
import type { Quality } from './quality.ts';

const FAR_PLANE = 500;

interface Setting {
  street: Street;
  sky: Sky;
  rig: LightingRig;
  post: PostProcessing;
}

/** The renderer, and the one street that it draws with that street's sky, lights and finish. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, NEAR_PLANE, FAR_PLANE);
  readonly renderer: WebGLRenderer;
  private readonly quality: Quality;
  private setting: Setting | undefined;

  constructor(context: WebGL2RenderingContext, quality: Quality) {
    this.quality = quality;
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    // A frame is many renders; left to reset itself, the count would be that of the last.
    this.renderer.info.autoReset = false;
    this.resize();
  }

  /** Puts a street on stage in place of the last, and compiles what it needs. */
  async show(street: Street): Promise<void> {
    const { scene, camera, renderer, quality } = this;
    if (this.setting) {
      const { street: last, sky, rig, post } = this.setting;
      last.group.removeFromParent();
      for (const owned of [sky, rig, post]) owned.dispose();
    }
    const { theme, box, mats } = street;
    scene.add(street.group);
    const post = createPostProcessing(renderer, scene, camera, theme, {
      air: quality.air,
      mirror: quality.mirror,
      shading: mats.shading,
    });
    this.setting = {
      street,
      post,
      sky: createSky(scene, theme),
      rig: createLightingRig(scene, theme, { box, shadowMapSize: quality.shadowMapSize }),
    };
    await post.ready;
  }

  resize(): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, this.quality.pixelRatio));
    this.renderer.setSize(width, height, false);
    this.setting?.post.setSize(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Draws one frame, and returns the triangles of its main pass. */
  draw(): number {
    if (!this.setting) return 0;
    const { street, sky, post } = this.setting;
    this.renderer.info.reset();
    sky.update(street.mats.shading.uniforms.uTime.value);
    return post.render();
  }
}
