import {
  Box3,
  DepthTexture,
  DirectionalLight,
  FogExp2,
  GreaterEqualCompare,
  Group,
  HemisphereLight,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  RedFormat,
  type Scene,
  UnsignedShortType,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import { clamp } from '../../core/math.ts';
import { fields, measure, readOptions } from '../../core/options.ts';
import { isUsable } from '../../core/usable.ts';
import { blendAmount, blendColor, followSun } from '../materials/sun.ts';
import type { Theme } from '../theme.ts';

/** The options of `createLightingRig`. */
export interface LightingRigOptions {
  /** What the shadow must cover. Default: 40 m of street about the theme's centre. */
  box?: Box3;
  shadowMapSize?: number;
}

/** What `createLightingRig` returns. */
export interface LightingRig {
  group: Group;
  /** The only light that casts a shadow. */
  key: DirectionalLight;
  fill: DirectionalLight;
  hemisphere: HemisphereLight;
  /** Brightens and tints the key and the sky: 0 at the start of the street, 1 at its end. */
  updateSun(progress: number): void;
  /** Moves the shadow map over another part of a long street. */
  cover(box: Box3): void;
  setShadowMapSize(size: number): void;
  dispose(): void;
}

const streetAround = (z: number): Box3 => new Box3(new Vector3(-11, 0, z - 22), new Vector3(11, 16, z + 24));
/** How far beyond the box, toward the light, something may still cast into it. */
const CASTER_REACH = 40;
const MAP_SIZE = { least: 1, most: 16_384 };

/** The frustum is fixed to the street, not to the camera: a shadow's edge then never crawls. */
function fitShadow(key: DirectionalLight, box: Box3): void {
  const toLight = new Matrix4().lookAt(key.position, key.target.position, key.up).setPosition(key.position).invert();
  const { min, max } = box.clone().applyMatrix4(toLight);
  Object.assign(key.shadow.camera, {
    left: min.x,
    right: max.x,
    bottom: min.y,
    top: max.y,
    near: -max.z - CASTER_REACH,
    far: -min.z,
  });
  key.shadow.camera.updateProjectionMatrix();
}

/** As the renderer would make it, but with a quarter of the colour buffer, which nothing reads. */
export function createShadowMap(): WebGLRenderTarget {
  const depthTexture = Object.assign(new DepthTexture(1, 1, UnsignedShortType), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  return new WebGLRenderTarget(1, 1, { format: RedFormat, depthTexture });
}

/** Gives a light that map. A renderer that reverses depth adapts only the maps that it makes, and their cameras. */
function giveShadowMap({ shadow }: DirectionalLight): void {
  const { camera, updateMatrices } = shadow;
  shadow.map = createShadowMap();
  const depths = shadow.map.depthTexture as DepthTexture;
  shadow.updateMatrices = (light) => {
    const compare = camera.reversedDepth ? GreaterEqualCompare : LessEqualCompare;
    if (depths.compareFunction !== compare) camera.updateProjectionMatrix();
    depths.compareFunction = compare;
    updateMatrices.call(shadow, light);
  };
}

/** Adds the theme's key, fill and sky lights to a scene, and sets its fog. */
export function createLightingRig(
  scene: Scene,
  { light, fog, later }: Theme,
  { box, shadowMapSize = 2048 }: LightingRigOptions = {},
): LightingRig {
  readOptions('createLightingRig', fields({ shadowMapSize: measure(MAP_SIZE.least, MAP_SIZE.most) }), {
    shadowMapSize,
  });
  const [x, y, z] = light.keyPosition;
  const key = new DirectionalLight(light.key, light.keyIntensity);
  const fill = new DirectionalLight(light.fill, light.fillIntensity);
  const hemisphere = new HemisphereLight(light.sky, light.ground, light.hemisphereIntensity);
  fill.target = key.target;
  // It shines from its place toward the world's origin: from this high, straight down wherever the rig is moved.
  hemisphere.position.y = 1e9;

  for (const each of [key, fill, hemisphere, key.shadow.camera]) each.layers.enableAll();
  key.castShadow = true;
  giveShadowMap(key);
  key.shadow.bias = -0.0002;
  key.shadow.radius = 1.6;

  const covered = new Box3();
  function cover(next: Box3): void {
    if (covered.equals(next) || !isUsable('rig.cover: the size of the box', next.min.distanceTo(next.max))) return;
    const centre = covered.copy(next).getCenter(key.target.position).setY(Math.max(next.min.y, 0));
    key.position.set(x, y, z).add(centre);
    fill.position.set(-x, y / 2, -z).add(centre);
    fitShadow(key, covered);
  }
  // Which stays if the box is of no use.
  cover(streetAround(light.streetCentre));
  if (box) cover(box);

  function setShadowMapSize(asked: number): void {
    if (!isUsable('rig.setShadowMapSize: size', asked)) return;
    const size = clamp(Math.round(asked), MAP_SIZE.least, MAP_SIZE.most);
    key.shadow.mapSize.setScalar(size);
    key.shadow.normalBias = 90 / size;
  }
  setShadowMapSize(shadowMapSize);

  const group = new Group().add(key, key.target, fill, hemisphere);
  const haze = new FogExp2(fog.color, fog.density);
  scene.add(group);
  scene.fog = haze;
  return {
    group,
    key,
    fill,
    hemisphere,
    cover,
    setShadowMapSize,
    updateSun: followSun((share) => {
      blendColor(key.color, light.key, later.key, share);
      blendColor(hemisphere.color, light.sky, later.sky, share);
      key.intensity = blendAmount(light.keyIntensity, later.keyIntensity, share);
      hemisphere.intensity = blendAmount(light.hemisphereIntensity, later.hemisphereIntensity, share);
    }),
    dispose() {
      group.removeFromParent();
      key.dispose();
      if (scene.fog === haze) scene.fog = null;
    },
  };
}
