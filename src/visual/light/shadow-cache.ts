import type { DirectionalLight, Object3D, Scene, Texture, WebGLRenderer, WebGLRenderTarget } from 'three';
import { isMesh } from '../geometry/anchors.ts';
import { createShadowMap } from './lighting-rig.ts';

type Shadows = WebGLRenderer['shadowMap'];

/**
 * Keeps the shadows of the meshes marked `userData.still`, so that each frame draws only those of what moves. The key
 * light must keep its direction.
 */
export class ShadowCache {
  private readonly kept = createShadowMap();
  private readonly still: Object3D[] = [];
  private readonly moving: Object3D[] = [];
  /** What the kept shadows were drawn for. The renderer makes new shadows when its context is restored. */
  private drawn: { shadows: Shadows; key: DirectionalLight; size: number } | undefined;

  /** `drawShadows` is the renderer's own pass, which clears the key's map and draws every caster. */
  draw(renderer: WebGLRenderer, scene: Scene, key: DirectionalLight, drawShadows: () => void): void {
    const { drawn, kept, still, moving } = this;
    const { shadowMap: shadows, clear } = renderer;
    const { map, mapSize } = key.shadow;
    still.length = moving.length = 0;
    scene.traverseVisible((object) => {
      if (object.castShadow && isMesh(object)) (object.userData.still ? still : moving).push(object);
    });
    if (!map || still.length === 0) {
      drawShadows();
      return;
    }

    const drawWithout = (casters: readonly Object3D[]): void => {
      for (const caster of casters) caster.castShadow = false;
      shadows.needsUpdate = true;
      drawShadows();
      for (const caster of casters) caster.castShadow = true;
    };
    if (drawn?.shadows !== shadows || drawn.key !== key || drawn.size !== mapSize.x) {
      key.shadow.map = kept;
      drawWithout(moving);
      key.shadow.map = map;
      this.drawn = { shadows, key, size: mapSize.x };
    }
    // The pass has no other way in between its binding the map and its first caster.
    renderer.clear = () => {
      renderer.copyTextureToTexture(kept.depthTexture as Texture, map.depthTexture as Texture);
      renderer.setRenderTarget(map as WebGLRenderTarget);
    };
    drawWithout(still);
    renderer.clear = clear;
  }

  dispose(): void {
    this.kept.dispose();
  }
}
