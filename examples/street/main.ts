import { createLightingRig, createPostProcessing, createSky, createStreet, createTheme } from 'sept-horloges';
import { PerspectiveCamera, Scene, Timer, WebGLRenderer } from 'three';

const renderer = new WebGLRenderer({ canvas: document.querySelector('canvas') as HTMLCanvasElement });
const scene = new Scene();
const camera = new PerspectiveCamera(65, 1, 0.1, 500);
camera.position.set(0, 2.4, -16);
camera.lookAt(0, 3.5, 0);

const theme = createTheme({
  id: 'renaissance',
  sky: { horizon: 0x2c3a42, zenith: 0x070b12 },
  fog: { color: 0x2c3a42, density: 0.018 },
  light: { key: 0xffc98a, keyIntensity: 1.5 },
  bloom: { strength: 0.4, threshold: 0.88 },
});
createSky(scene, theme);
createLightingRig(scene, theme);
const street = createStreet(scene, theme);
const fx = createPostProcessing(renderer, scene, camera, theme, { shading: street.mats.shading });

function resize(): void {
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  fx.setSize(innerWidth, innerHeight);
}
addEventListener('resize', resize);
resize();

const timer = new Timer();
renderer.setAnimationLoop((now) => {
  // The first update starts the bake, in a worker. The lamplight fades in when it is done.
  street.update(timer.update(now).getDelta());
  fx.render();
});
