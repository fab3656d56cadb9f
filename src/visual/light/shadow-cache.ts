import {
  type DirectionalLight,
  type Light,
  type Object3D,
  PCFShadowMap,
  type Scene,
  type Texture,
  UnsignedShortType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { createShadowMap } from './lighting-rig.ts';
import { editions, stillCasters } from './still-casters.ts';

// Only this file replaces the renderer's methods. `shadow-cache.test.ts` fails if three.js stops calling them as it does.

/** Runs `during` with one property of an object replaced, and puts it back whatever happens. */
function withReplaced<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  value: Owner[Key],
  during: () => void,
): void {
  const own = owner[key];
  owner[key] = value;
  try {
    during();
  } finally {
    owner[key] = own;
  }
}

/** Runs `draw`, with `instead` in place of each shadow pass that it starts. The renderer offers no event for this. */
export function withShadowPass(
  { shadowMap }: WebGLRenderer,
  instead: (drawShadows: () => void) => void,
  draw: () => void,
): void {
  const { render } = shadowMap;
  withReplaced(shadowMap, 'render', (...parameters) => instead(() => render.apply(shadowMap, parameters)), draw);
}

/** Changes when any of the objects moves, is rebuilt, or gives way to another. */
function signatureOf(objects: readonly Object3D[]): number {
  let signature = 0;
  for (const object of objects) {
    signature += editions.get(object) ?? 0;
    for (let i = 0; i < 16; i++) signature += object.matrixWorld.elements[i] * Math.sin(object.id * 16 + i);
  }
  return signature;
}

/** Keeps the shadows of the `stillCasters`, so that each frame draws only those of what moves. */
export class ShadowCache {
  private readonly kept = createShadowMap();
  /** What the kept shadows were drawn for. The renderer makes a new pass when its context is restored. */
  private drawn: { pass: WebGLRenderer['shadowMap']; signature: number; size: number } | undefined;

  /** `drawShadows` is the renderer's own pass, which clears each light's map and draws every caster. */
  draw(renderer: WebGLRenderer, scene: Scene, drawShadows: () => void): void {
    const { drawn, kept } = this;
    const pass = renderer.shadowMap;
    const [lights, still, moving]: Object3D[][] = [[], [], []];
    scene.traverseVisible((object) => {
      if (object.castShadow)
        ((object as Light).isLight ? lights : stillCasters.has(object) ? still : moving).push(object);
    });
    const key = lights[0] as DirectionalLight;
    const map = lights.length === 1 && key.isDirectionalLight && (key.shadow.map as WebGLRenderTarget | null);
    // Depths can be copied only between maps of one kind, which is the rig's.
    if (!map || map.depthTexture?.type !== UnsignedShortType || pass.type !== PCFShadowMap || still.length === 0) {
      drawShadows();
      return;
    }

    const drawWithout = (casters: readonly Object3D[]): void => {
      for (const caster of casters) caster.castShadow = false;
      pass.needsUpdate = true;
      drawShadows();
      for (const caster of casters) caster.castShadow = true;
    };
    const [signature, size] = [signatureOf([key, key.target, ...still]), key.shadow.mapSize.x];
    if (drawn?.pass !== pass || drawn.signature !== signature || drawn.size !== size) {
      withReplaced(key.shadow, 'map', kept, () => drawWithout(moving));
      this.drawn = { pass, signature, size };
    }
    const restore = (): void => {
      renderer.copyTextureToTexture(kept.depthTexture as Texture, map.depthTexture as Texture);
      renderer.setRenderTarget(map);
    };
    // The pass has no other way in between its binding the map and its first caster.
    withReplaced(renderer, 'clear', restore, () => drawWithout(still));
  }

  dispose(): void {
    this.kept.dispose();
  }
}
