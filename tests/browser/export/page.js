// Builds things with the kit, exports them, and shows the files in a scene that knows nothing of the kit.
import { loadEra } from '../../../src/tableaux/load-era.ts';
import '@fontsource/alegreya-sc/latin-700.css';
import '@fontsource/bevan/latin-400.css';
import '@fontsource/federo/latin-400.css';
import '@fontsource/quicksand/latin-600.css';
import '@fontsource/righteous/latin-400.css';
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { composeStreet, themeOf } from '../../../src/street/compose-street.ts';
import { loadStreet } from '../../../src/street/file/load-street.ts';
import { TABLEAUX } from '../../../src/tableaux/tableaux.ts';
import { exportGlb } from '../../../src/visual/export/export-glb.ts';
import * as kit from '../../../src/visual/index.ts';

const renderer = new three.WebGLRenderer();
renderer.toneMapping = three.ACESFilmicToneMapping;

/** One of the seven by its number, or the street of a file. */
async function street(source) {
  const definition = typeof source === 'number' ? await loadEra(TABLEAUX[source - 1].era) : loadStreet(source);
  return composeStreet(new three.Scene(), themeOf(definition.file), definition);
}

const toBase64 = (bytes) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(',')[1]) });
    reader.readAsDataURL(new Blob([bytes]));
  });

const reload = async (bytes) => (await new GLTFLoader().parseAsync(bytes.buffer, '')).scene;

/** A PNG, in base 64, of an object under a sun and a sky whose strength is `daylight`. */
function draw(object, { from, to, daylight = 1, size = [320, 200], fov = 55 }) {
  const sun = new three.DirectionalLight(0xffffff, 2.2 * daylight);
  sun.position.set(3, 5, 4);
  const scene = new three.Scene().add(object, sun, new three.HemisphereLight(0xffffff, 0x887766, 1.6 * daylight));
  scene.background = new three.Color(0x8fa8c8).multiplyScalar(daylight);
  const camera = new three.PerspectiveCamera(fov, size[0] / size[1], 0.2, 1000);
  camera.position.set(...from);
  camera.lookAt(...to);
  renderer.setSize(...size);
  renderer.render(scene, camera);
  object.removeFromParent();
  return renderer.domElement.toDataURL().split(',')[1];
}

/** The triangles that an object draws, but for particles. */
function countTriangles(object) {
  let triangles = 0;
  object.traverseVisible(({ isMesh, name, geometry }) => {
    if (isMesh && name !== 'particles') triangles += Math.min(geometry.index.count, geometry.drawRange.count) / 3;
  });
  return triangles;
}

/** Changes if an object's tree, pose, materials or vertices do. */
function fingerprint(object) {
  const facts = [];
  object.traverse(({ uuid, name, visible, position, quaternion, material, geometry }) => {
    const arrays = geometry ? [geometry.index, ...Object.values(geometry.attributes)].map(({ array }) => array) : [];
    const sums = arrays.map((array) => array.reduce((sum, value, i) => sum + value * (1 + (i % 7)), 0));
    facts.push([uuid, name, visible, ...position, ...quaternion, material?.uuid, material?.version, ...sums]);
  });
  return facts.join('\n');
}

window.bench = { three, kit, exportGlb, street, toBase64, reload, draw, countTriangles, fingerprint };
