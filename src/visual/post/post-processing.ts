import {
  type BloomEffect,
  EffectComposer,
  EffectPass,
  RenderPass,
  SMAAEffect,
  SMAAPreset,
  ToneMappingEffect,
  ToneMappingMode,
} from 'postprocessing';
import {
  type DirectionalLight,
  HalfFloatType,
  NoToneMapping,
  type PerspectiveCamera,
  type Scene,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { isUsable } from '../../core/usable.ts';
import { ShadowCache, withShadowPass } from '../light/shadow-cache.ts';
import { Shading } from '../materials/shading.ts';
import type { Theme } from '../theme.ts';
import { AirPass } from './air.ts';
import { Bloom } from './bloom.ts';
import { createEdgeBlur } from './edge-blur.ts';
import { Grade } from './grade.ts';
import { Mirror } from './mirror.ts';

/** The options of `createPostProcessing`. */
export interface PostProcessingOptions {
  /** Contact shade, lamp glow and shafts. Default: true. */
  air?: boolean;
  /** Reflections in wet ground, which draw the scene a second time. Default: true. */
  mirror?: boolean;
  /** SMAA, in three passes. Otherwise a blur along edges, which is softer and needs no pass of its own. Default: true. */
  smaa?: boolean;
  /** The street's `mats.shading`. The lamp glow and the reflections need it. */
  shading?: Shading;
}

/** What `createPostProcessing` returns. */
export interface PostProcessing {
  composer: EffectComposer;
  bloom: BloomEffect;
  /** The options of these names. They may be changed between frames. */
  features: { air: boolean; mirror: boolean; smaa: boolean };
  /** Resolves once the antialiasing has its lookup tables. */
  ready: Promise<void>;
  /** Draws one frame, and returns the triangles of its main pass. */
  render(): number;
  /** Goes on to another street, with no new buffers or shaders. */
  setTheme(theme: Theme, shading?: Shading): void;
  /** In CSS pixels. */
  setSize(width: number, height: number): void;
  dispose(): void;
}

/** Counts what it draws after the shadow map. */
class CountingRenderPass extends RenderPass {
  triangles = 0;

  /** The renderer's count when the shadows were done. */
  start = 0;

  override render(...parameters: Parameters<RenderPass['render']>): void {
    super.render(...parameters);
    this.triangles = parameters[0].info.render.triangles - this.start;
  }
}

function findKeyLight(scene: Scene): DirectionalLight | undefined {
  let key: DirectionalLight | undefined;
  scene.traverseVisible((object) => {
    if ('isDirectionalLight' in object && object.castShadow) key = object as DirectionalLight;
  });
  return key;
}

/**
 * The finish: half-float buffers, the air, half-resolution bloom, ACES once at the end, the theme's grade, SMAA and
 * dithering. It turns the renderer's shadows on and sets its exposure. Call `render` in place of the renderer's.
 */
export function createPostProcessing(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: PerspectiveCamera,
  theme: Theme,
  options: PostProcessingOptions = {},
): PostProcessing {
  renderer.toneMapping = NoToneMapping;
  renderer.shadowMap.enabled = true;

  // The air's own uniforms, which follow whichever street is on stage.
  const followed = new Shading(theme);
  const features = { air: options.air !== false, mirror: options.mirror !== false, smaa: options.smaa !== false };
  const mirror = new Mirror();
  const air = new AirPass(followed);
  const grade = new Grade();
  const bloom = new Bloom();
  const toneMapping = new ToneMappingEffect({ mode: ToneMappingMode.ACES_FILMIC });
  const smaa = new SMAAEffect({ preset: SMAAPreset.MEDIUM });
  const main = new CountingRenderPass(scene, camera);
  const finish = [air.effect, bloom, toneMapping, grade];
  const graded = new EffectPass(camera, ...finish);
  const sharp = new EffectPass(camera, smaa);
  const soft = new EffectPass(camera, createEdgeBlur(), ...finish);
  sharp.dithering = soft.dithering = true;

  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType });
  for (const pass of [main, air, graded, sharp, soft]) composer.addPass(pass);
  sharp.renderToScreen = true;

  function setSize(width: number, height: number): void {
    if (!isUsable('setSize: width', width) || !isUsable('setSize: height', height)) return;
    // A hidden element measures nothing, and no buffer can be that small.
    if (width < 1 || height < 1) return;
    composer.setSize(width, height, false);
    mirror.setSize(composer.inputBuffer.width, composer.inputBuffer.height);
  }
  setSize(...renderer.getSize(new Vector2()).toArray());

  let compiled = false;
  let [current, shading] = [theme, options.shading];
  function setTheme(next: Theme, nextShading?: Shading): void {
    [current, shading] = [next, nextShading];
    compiled = false;
    renderer.toneMappingExposure = next.light.exposure;
    bloom.setTheme(next);
    grade.setTheme(next);
  }
  setTheme(theme, shading);

  /** Every shader, those out of view or switched off too. A buffer must be bound: the canvas would want others. */
  function compile(): void {
    renderer.setRenderTarget(composer.inputBuffer);
    air.compile(renderer);
    // One by one, since the renderer would compile for hidden meshes too.
    scene.traverseVisible((object) => 'material' in object && renderer.compile(object, camera, scene));
    compiled = true;
  }

  let key: DirectionalLight | undefined;
  const shadowCache = new ShadowCache();

  function castShadows(drawShadows: () => void): void {
    if (renderer.shadowMap.needsUpdate) shadowCache.draw(renderer, scene, drawShadows);
    main.start = renderer.info.render.triangles;
  }

  function drawPasses(): void {
    // Lean shaders read the mirror only in the rain.
    const mirrored = shading?.lean ? current.weather.rain : current.weather.wetness;
    if (shading && features.mirror && mirrored > 0) mirror.render(renderer, scene, camera, shading);
    composer.render(0);
  }

  return {
    setTheme,
    composer,
    bloom,
    features,
    setSize,
    ready: new Promise((resolve) => smaa.addEventListener('load' as 'change', () => resolve())),
    render() {
      if (!compiled) compile();
      // Once a frame, however many times the scene is drawn.
      renderer.shadowMap.autoUpdate = false;
      renderer.shadowMap.needsUpdate = true;
      if (shading) followed.follow(shading);
      if (shading) shading.uniforms.uMirrorMix.value = 0;
      if (!key?.parent?.parent) key = findKeyLight(scene);
      air.aim(camera, current, key, features.air);
      bloom.coarse = followed.coarse;
      graded.enabled = sharp.enabled = features.smaa;
      soft.enabled = !features.smaa;
      withShadowPass(renderer, castShadows, drawPasses);
      return main.triangles;
    },
    dispose() {
      composer.dispose();
      mirror.dispose();
      shadowCache.dispose();
      followed.dispose();
    },
  };
}
