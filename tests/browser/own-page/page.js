// Someone else's page: the built library as it is, and renderers of its own.
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import * as kit from '/.cache/own-page/index.js';

const [WIDTH, HEIGHT] = [160, 100];
const FILE = {
  era: 'medieval',
  length: 20,
  buildings: [{ side: 'west', z: 0 }],
  props: [{ kind: 'torch', x: -4.5, z: -1 }],
  people: [],
  landmarks: [],
  backdrop: [],
};

/** A baked street under its sky, in a renderer with these parameters. */
async function stage(parameters, changes) {
  const renderer = new three.WebGLRenderer(parameters);
  renderer.setSize(WIDTH, HEIGHT);
  renderer.shadowMap.enabled = true;
  const [scene, definition] = [new three.Scene(), kit.loadStreet({ ...FILE, ...changes })];
  const theme = kit.themeOf(definition.file);
  const camera = new three.PerspectiveCamera(65, WIDTH / HEIGHT, 0.1, 500);
  camera.position.set(-1.5, 1.6, -3);
  camera.lookAt(-8, 2.5, 1);
  const street = kit.composeStreet(scene, theme, definition);
  kit.createSky(scene, theme);
  kit.createLightingRig(scene, theme, { box: street.box });
  await Promise.all([street.paint(), street.bake()]);
  street.skipFade();
  street.update(0.5);

  const gl = renderer.getContext();
  function pixels(draw = () => renderer.render(scene, camera)) {
    draw();
    const bytes = new Uint8Array(WIDTH * HEIGHT * 4);
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes];
  }
  const finish = () =>
    kit.createPostProcessing(renderer, scene, camera, theme, { shading: street.mats.shading, smaa: false });
  return { renderer, gl, scene, camera, street, pixels, finish };
}

window.bench = { three, kit, GLTFLoader, stage };
