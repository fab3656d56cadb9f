import {
  type Camera,
  FrontSide,
  LOD,
  type Material,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type Scene,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { STREET_TRIANGLES } from '../../core/budgets.ts';
import { clamp } from '../../core/math.ts';
import { usableOr } from '../../core/usable.ts';
import { familyOf } from '../materials/folded-materials.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import type { Detail } from './detail.ts';
import type { Cells } from './frame/cells.ts';
import type { DrawnIndex } from './frame/drawn-index.ts';
import type { Horizon } from './frame/horizon.ts';
import { Pass, SIDES_DRAWN } from './frame/pass.ts';
import type { Refiner } from './frame/refiner.ts';
import type { Viewpoint } from './frame/viewpoint.ts';
import { ReflectedCamera } from './reflected-camera.ts';

const [MAIN, REFLECTION, SHADOW] = [0, 1, 2];
/** Each pass's share of the budget, and the error that it allows in its own pixels, for a `Detail.pixels` of 1. */
export const PASSES = [
  { share: 1, error: 1 },
  { share: 0.6, error: 1.5 },
  { share: 0.9, error: 1 },
];
/** Until a renderer has told the height of its picture. */
const USUAL_HEIGHT = 800;
const LEAST_PIXELS = 0.25;
/** Over their number, the allowed error in metres at which plaques go: at a pixel or two if they are three, sooner if more. */
const PLAQUES_ERROR = 1.5;
/** A guest's share is taken in such steps, so that the scenery's choice does not change with each of its own. */
const GUEST_STEP = 2000;

/** Something that chooses its own triangles, before the rest and from the same budget. */
export interface Guest {
  /** Returns how many it will draw. */
  choose(view: Viewpoint, budget: number): number;
  /** Has its next choice owe nothing to the last. */
  forget(): void;
  /** From now on, more than one renderer draws it. */
  share(): void;
}

/** What there is to choose from. In a town it changes as the visitor walks. */
export interface Stock {
  cells: Cells;
  meshes: readonly DrawnIndex[];
  horizon: Horizon;
  refiner: Refiner;
  /** Each is a draw call of its own, and so is left out when far. */
  plaques: readonly Mesh[];
  /** What of the budget is spent on meshes that are drawn whole. */
  reserved: number;
}

interface Setting {
  group: Object3D;
  mats: VisualMaterials;
  guest?: Guest;
}

const [viewport, fromWorld, place] = [new Vector4(), new Matrix4(), new Vector3()];

const isDrawn = ({ visible, layers, material }: Mesh, camera: Camera): boolean =>
  visible && (material as Material).visible && layers.test(camera.layers);

/** Someone may have hidden the houses, cut them open or made them clear. */
function hidesAll(mesh: Mesh, camera: Camera): boolean {
  const { transparent, wireframe, clippingPlanes } = mesh.material as MeshStandardMaterial;
  return isDrawn(mesh, camera) && !transparent && !wireframe && !clippingPlanes?.length;
}

function sidesOf(mesh: Mesh, camera: Camera): number {
  const { material } = mesh;
  if (!isDrawn(mesh, camera)) return SIDES_DRAWN.none;
  // Nothing is known of the way that particles face: their shader places them.
  return (material as Material).side === FrontSide && !('isShaderMaterial' in material)
    ? SIDES_DRAWN.front
    : SIDES_DRAWN.both;
}

/** Has the meshes of a scenery choose their triangles for whichever camera draws them. */
export class Chooser implements Detail {
  budget = STREET_TRIANGLES;
  pixels = 1;
  leniency = 1;
  culling = true;
  readonly drawn = { triangles: 0, pixels: 0 };
  private readonly setting: Setting;
  private stock!: Stock;
  private passes: Pass[] = [];
  /** The meshes that houses are made of. */
  private walls: Mesh[] = [];
  /** What each pass last chose for, which a new `render` forgets. A point light turns one camera to each of six sides. */
  private readonly served = PASSES.map(() => ({ camera: undefined as Camera | undefined, pose: new Matrix4() }));
  private renderer: WebGLRenderer | undefined;
  private shared = false;
  private height = USUAL_HEIGHT;
  private hazy = true;
  private guestTriangles = 0;

  constructor(setting: Setting, stock: Stock) {
    this.setting = setting;
    // A renderer calls on a `LOD` before it uploads the vertices of what follows, which is the time to make new ones.
    // So it must be the first child.
    const lookout = Object.assign(new LOD(), { name: 'detail', update: (camera: Camera) => this.prepare(camera) });
    lookout.layers.enableAll();
    setting.group.add(lookout, ...setting.group.children);
    this.restock(stock);
  }

  restock(stock: Stock): void {
    this.stock = stock;
    this.walls = stock.meshes
      .map(({ mesh }) => mesh)
      .filter((mesh) => ['solid', 'window'].includes(familyOf(mesh) ?? ''));
    this.passes = PASSES.map((_, pass) => {
      const stretches = stock.meshes.map((drawn) => drawn.stretches[pass]);
      return new Pass(stock.cells, stretches, pass === MAIN, this.passes[pass]);
    });
    for (const drawn of stock.meshes) {
      drawn.mesh.onBeforeRender = (renderer, scene, camera) => this.draw(drawn, renderer, scene, camera);
      drawn.mesh.onBeforeShadow = (renderer, _object, _camera, shadowCamera) => {
        this.chooseOnce(SHADOW, shadowCamera, renderer);
        drawn.show(SHADOW);
      };
      drawn.mesh.onAfterShadow = () => drawn.show(MAIN);
      if (this.shared) drawn.share();
    }
  }

  get hasBeenDrawn(): boolean {
    return this.renderer !== undefined;
  }

  /** Chooses now what this camera would draw, or with none shows the whole at its standard level. */
  focus(camera?: Camera): void {
    const { group } = this.setting;
    const { meshes } = this.stock;
    if (camera) {
      camera.updateWorldMatrix(true, false);
      group.updateWorldMatrix(true, true);
      this.prepare(camera);
      this.choose(MAIN, camera, this.height);
    }
    for (let i = 0; i < meshes.length; i++)
      if (camera) meshes[i].show(MAIN);
      else meshes[i].showWhole();
    if (!camera) for (const { material } of this.stock.plaques) (material as Material).visible = true;
  }

  settle(camera: Camera, given?: number): void {
    const usual = this.hasBeenDrawn ? this.height : USUAL_HEIGHT;
    const height = given === undefined ? usual : given;
    this.height = Math.max(usableOr('street.detail.settle: height', height, usual), 1);
    this.stock.refiner.forget();
    this.setting.guest?.forget();
    for (const pass of this.passes) pass.forget();
    this.focus(camera);
    if (this.hasBeenDrawn) this.height = usual;
  }

  /** At the start of each `render`. */
  private prepare(camera: Camera): void {
    const { group, guest } = this.setting;
    const { cells, meshes, refiner, plaques } = this.stock;
    const { view } = this.passes[MAIN];
    const { sides } = this.passes[SHADOW];
    for (let i = 0; i < PASSES.length; i++) this.served[i].camera = undefined;
    // Read now, since a cache of shadows turns these flags on and off during the frame.
    for (let i = 0; i < meshes.length; i++) sides[i] = meshes[i].mesh.castShadow ? SIDES_DRAWN.both : SIDES_DRAWN.none;
    cells.follow(fromWorld.copy(group.matrixWorld).invert());
    if (camera instanceof ReflectedCamera || !view.aim(camera, group, this.height / this.allowedPixels)) return;
    refiner.update(view, Math.max(usableOr('street.detail.leniency', this.leniency, 1), 1));
    this.guestTriangles = guest?.choose(view, this.allowedTriangles) ?? 0;
    for (let i = 0; i < plaques.length; i++) {
      place.setFromMatrixPosition(plaques[i].matrixWorld).applyMatrix4(fromWorld);
      const allowed = view.tolerance * (view.perspective ? place.distanceTo(view.eye) : 1);
      (plaques[i].material as Material).visible = allowed < PLAQUES_ERROR / plaques.length;
    }
  }

  private get allowedTriangles(): number {
    return clamp(usableOr('street.detail.budget', this.budget, STREET_TRIANGLES), 0, STREET_TRIANGLES);
  }

  private get allowedPixels(): number {
    return Math.max(usableOr('street.detail.pixels', this.pixels, 1), LEAST_PIXELS);
  }

  private draw(drawn: DrawnIndex, renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const pass = camera instanceof ReflectedCamera ? REFLECTION : MAIN;
    this.hazy = Boolean(scene.fog);
    this.chooseOnce(pass, camera, renderer);
    drawn.show(pass);
  }

  private chooseOnce(pass: number, camera: Camera, renderer: WebGLRenderer): void {
    const served = this.served[pass];
    if (served.camera === camera && served.pose.equals(camera.matrixWorld)) return;
    served.camera = camera;
    served.pose.copy(camera.matrixWorld);
    if (this.renderer && this.renderer !== renderer && !this.shared) {
      this.shared = true;
      for (const drawn of this.stock.meshes) drawn.share();
      this.setting.guest?.share();
    }
    this.renderer = renderer;
    const height = renderer.getCurrentViewport(viewport).w;
    if (pass === MAIN) this.height = height;
    this.choose(pass, camera, height);
  }

  private choose(number: number, camera: Camera, height: number): void {
    const { group, mats } = this.setting;
    const { meshes, horizon, reserved } = this.stock;
    const { uHaze: haze, uLevel } = mats.shading.uniforms;
    // A mist may make it thicker, for too short a time to count.
    const usualDensity = mats.theme.fog.density;
    const pass = this.passes[number];
    const { share, error } = PASSES[number];
    // A kept shadow would not follow a change.
    const pixels = number === SHADOW ? error : error * this.allowedPixels;
    if (!pass.view.aim(camera, group, height / pixels)) return;
    // A shadow is drawn once and kept, so a lower budget would spare little.
    const lent = Math.ceil(this.guestTriangles / GUEST_STEP) * GUEST_STEP;
    const budget = number === SHADOW ? STREET_TRIANGLES : this.allowedTriangles - lent;
    pass.budget = Math.floor(Math.max(budget - reserved, 0) * share);
    pass.culls = this.culling;
    pass.view.haze.density = this.hazy && number !== SHADOW ? Math.min(haze.value.x, usualDensity) || 0 : 0;
    pass.view.haze.height = haze.value.y;
    pass.view.haze.level = uLevel.value;
    for (let i = 0; i < meshes.length && number !== SHADOW; i++) pass.sides[i] = sidesOf(meshes[i].mesh, camera);
    let walled = number === MAIN && !this.renderer?.clippingPlanes.length;
    for (let i = 0; i < this.walls.length; i++) walled &&= hidesAll(this.walls[i], camera);
    horizon.draw(walled ? pass.view : undefined);
    pass.choose(horizon);
    if (number !== MAIN) return;
    this.drawn.triangles = pass.triangles + reserved + this.guestTriangles;
    this.drawn.pixels = pixels * pass.coarseness;
  }
}
