import {
  BufferAttribute,
  BufferGeometry,
  DirectionalLight,
  Mesh,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { expect, test } from 'vitest';
import { createShadowMap } from '../../src/visual/light/lighting-rig.ts';
import { ShadowCache, withShadowPass } from '../../src/visual/light/shadow-cache.ts';
import { stillCasters } from '../../src/visual/light/still-casters.ts';

// The cache steps into the renderer's shadow pass where three.js offers no hook. This runs the real renderer and reads
// what reaches WebGL, so it fails if a release of three.js draws its shadows in another way.

/** A context that draws nothing, and logs each clear, copy and draw with the framebuffers that it touches. */
function recordingContext(log) {
  const bound = {};
  const answers = {
    DEPTH_BUFFER_BIT: 0x100,
    getContextAttributes: () => ({}),
    getExtension: () => null,
    getSupportedExtensions: () => [],
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getParameter: (name) => ({ VERSION: 'WebGL 2.0', VIEWPORT: [0, 0, 1, 1], SCISSOR_BOX: [0, 0, 1, 1] })[name] ?? 4096,
    getProgramParameter: () => 0,
    bindFramebuffer(target, framebuffer) {
      if (target !== 'DRAW_FRAMEBUFFER') bound.from = framebuffer;
      if (target !== 'READ_FRAMEBUFFER') bound.to = framebuffer;
    },
    clear: () => log.push({ step: 'clear', ...bound }),
    blitFramebuffer: () => log.push({ step: 'copy', ...bound }),
    drawArrays: (_mode, _first, corners) => log.push({ step: corners === 3 ? 'walker' : 'house', ...bound }),
  };
  return new Proxy(answers, { get: (own, name) => own[name] ?? (/^[A-Z]/.test(name) ? name : () => ({})) });
}

function caster(corners, still) {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(corners * 3), 3));
  const mesh = Object.assign(new Mesh(geometry), { castShadow: true, frustumCulled: false });
  if (still) stillCasters.add(mesh);
  return mesh;
}

test('still shadows are drawn once, then copied under those that move, until something still moves', () => {
  const log = [];
  const canvas = Object.assign(new EventTarget(), { width: 1, height: 1 });
  const renderer = new WebGLRenderer({ canvas, context: recordingContext(log) });
  renderer.debug.checkShaderErrors = false;
  renderer.shadowMap.enabled = true;
  const [sun, house, cache] = [new DirectionalLight(), caster(6, true), new ShadowCache()];
  sun.castShadow = true;
  sun.shadow.map = createShadowMap();
  const scene = new Scene().add(sun, house, caster(3, false));
  const { clear, shadowMap } = renderer;
  const { render } = shadowMap;

  function frame() {
    log.length = 0;
    withShadowPass(
      renderer,
      (drawShadows) => cache.draw(renderer, scene, drawShadows),
      () => renderer.render(scene, new PerspectiveCamera()),
    );
    return log.filter(({ to }) => to);
  }
  const steps = (entries) => entries.map(({ step }) => step);

  const first = frame();
  expect(steps(first)).toEqual(['clear', 'house', 'copy', 'walker']);
  const [, kept, copy, moving] = first;
  expect(copy.from).toBe(kept.to);
  expect(moving.to).toBe(copy.to);
  expect(moving.to).not.toBe(kept.to);
  expect(steps(frame())).toEqual(['copy', 'walker']);
  house.position.x = 1;
  expect(steps(frame())).toEqual(steps(first));
  expect([renderer.clear, shadowMap.render, house.castShadow]).toEqual([clear, render, true]);
});
