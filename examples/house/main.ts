import { buildBuilding, createVisualMaterials, THEMES } from 'sept-horloges';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.shadowMap.enabled = true;

const scene = new THREE.Scene();
scene.background = new THREE.Color(0xb9cbdc);
const sun = new THREE.DirectionalLight(0xfff1dc, 3);
sun.position.set(16, 18, 12);
sun.castShadow = true;
sun.shadow.normalBias = 0.06;
Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14 });
scene.add(sun, new THREE.HemisphereLight(0xdfeaff, 0x8a7a66, 2));

// The house is ordinary meshes with standard materials. On the west side of a street, it faces +x.
const mats = createVisualMaterials(THEMES.medieval);
const house = buildBuilding(mats, {
  x: 0,
  height: 9,
  stories: 3,
  roof: 'gable',
  roofRise: 4,
  shop: true,
  trade: 'baker',
});
scene.add(house.group);

const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 200);
camera.position.set(20, 5, 10);
const controls = new OrbitControls(camera, canvas);
controls.target.set(-2, 6.5, 0);
controls.update();

renderer.setAnimationLoop(() => {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  renderer.render(scene, camera);
});
