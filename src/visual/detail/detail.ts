import {
  type Camera,
  FrontSide,
  LOD,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type Scene,
  type Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { STREET_TRIANGLES } from '../../core/budgets.ts';
import { clamp } from '../../core/math.ts';
import { usableOr } from '../../core/usable.ts';
import type { Cells } from './frame/cells.ts';
import type { DrawnIndex } from './frame/drawn-index.ts';
import type { Horizon } from './frame/horizon.ts';
import { Pass, SIDES_DRAWN } from './frame/pass.ts';
import type { Refiner } from './frame/refiner.ts';
import { ReflectedCamera } from './reflected-camera.ts';

/** How a street spends each frame. The settings may be changed between frames. */
export interface Detail {
  /** The most triangles that it draws in the main pass. Default, and greatest: 103 399. */
  budget: number;
  /** The error allowed in the picture, in pixels. Default: 1. */
  pixels: number;
  /** The fine level comes in where a shape as drawn errs by this many times `pixels`. Default, and least: 1. */
  leniency: number;
  /** False draws what is out of view, hidden or facing away too. The picture is the same. */
  culling: boolean;
  /** What the main pass last drew, and the error in pixels that its budget left at 50 m. */
  readonly drawn: { triangles: number; pixels: number };
  /**
   * Builds at once all the fine levels that a camera sees, and chooses for it whatever the frames before have chosen.
   * `height` is that of its picture, in pixels. Default: that of the last one drawn, or 800.
   */
  settle(camera: Camera, height?: number): void;
}

const [MAIN, REFLECTION, SHADOW] = [0, 1, 2];
/** Each pass's share of the budget, and its error against the main pass's in its own pixels. */
export const PASSES = [
  { share: 1, coarser: 1 },
  { share: 0.6, coarser: 1.5 },
  { share: 0.9, coarser: 1 },
];
/** Until a renderer has told the height of its picture. */
const USUAL_HEIGHT = 800;
const LEAST_PIXELS = 0.25;
/** A plaque is left out where this error is allowed, in metres. It is then about three pixels wide. */
const PLAQUE_ERROR = 0.2;

export interface Stock {
  group: Object3D;
  cells: Cells;
  meshes: readonly DrawnIndex[];
  horizon: Horizon;
  refiner: Refiner;
  /** The density of the haze and the height of its layer, as the shaders now have them. */
  haze: { value: Vector2 };
  /** A mist may make it thicker, for too short a time to count. */
  usualDensity: number;
  /** They cost a draw call each. */
  plaques: readonly Mesh[];
  /** What of the budget is spent on meshes that are drawn whole. */
  reserved: number;
}

const [viewport, fromWorld, place] = [new Vector4(), new Matrix4(), new Vector3()];

function sidesOf({ layers, material }: Mesh, camera: Camera): number {
  if (!layers.test(camera.layers)) return SIDES_DRAWN.none;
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
  private readonly stock: Stock;
  private readonly passes: Pass[];
  /** What each pass last chose for. A new `render` forgets it. */
  private readonly cameras: (Camera | undefined)[] = [undefined, undefined, undefined];
  private height = USUAL_HEIGHT;
  private hazy = true;

  constructor(stock: Stock) {
    this.stock = stock;
    this.passes = PASSES.map(
      (_, pass) =>
        new Pass(
          stock.cells,
          stock.meshes.map(({ stretches }) => stretches[pass]),
          pass === MAIN,
        ),
    );
    // A renderer calls on a `LOD` before it uploads the vertices of what follows, which is the time to make new ones.
    const lookout = Object.assign(new LOD(), { name: 'detail', update: (camera: Camera) => this.prepare(camera) });
    lookout.layers.enableAll();
    stock.group.add(lookout).children.unshift(stock.group.children.pop() as LOD);
    for (const drawn of stock.meshes) {
      drawn.mesh.onBeforeRender = (renderer, scene, camera) => this.draw(drawn, renderer, scene, camera);
      drawn.mesh.onBeforeShadow = (renderer, _object, _camera, shadowCamera) => {
        this.chooseOnce(SHADOW, shadowCamera, renderer);
        drawn.show(SHADOW);
      };
      drawn.mesh.onAfterShadow = () => drawn.show(MAIN);
    }
  }

  /** Chooses now what this camera would draw, or with none shows the whole at its standard level. */
  focus(camera?: Camera): void {
    const { group, meshes } = this.stock;
    if (camera) {
      camera.updateWorldMatrix(true, false);
      group.updateWorldMatrix(true, true);
      this.prepare(camera);
      this.choose(MAIN, camera, this.height);
    }
    for (let i = 0; i < meshes.length; i++)
      if (camera) meshes[i].show(MAIN);
      else meshes[i].showWhole();
  }

  settle(camera: Camera, height: number = this.height): void {
    const usual = this.height;
    this.height = usableOr('street.detail.settle: height', height, usual);
    this.stock.refiner.forget();
    for (const pass of this.passes) pass.forget();
    this.focus(camera);
    this.height = usual;
  }

  /** At the start of each `render`. */
  private prepare(camera: Camera): void {
    const { group, cells, meshes, refiner, plaques } = this.stock;
    const { view } = this.passes[MAIN];
    const { sides } = this.passes[SHADOW];
    this.cameras.fill(undefined);
    // Read now, since a cache of shadows turns these flags on and off during the frame.
    for (let i = 0; i < meshes.length; i++) sides[i] = meshes[i].mesh.castShadow ? SIDES_DRAWN.both : SIDES_DRAWN.none;
    cells.follow(fromWorld.copy(group.matrixWorld).invert());
    if (camera instanceof ReflectedCamera || !view.aim(camera, group, this.height / this.allowedPixels)) return;
    refiner.update(view, Math.max(usableOr('street.detail.leniency', this.leniency, 1), 1));
    for (let i = 0; i < plaques.length; i++) {
      place.setFromMatrixPosition(plaques[i].matrixWorld).applyMatrix4(fromWorld);
      const allowed = view.tolerance * (view.perspective ? place.distanceTo(view.eye) : 1);
      (plaques[i].material as Material).visible = allowed < PLAQUE_ERROR;
    }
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
    if (this.cameras[pass] === camera) return;
    this.cameras[pass] = camera;
    const height = renderer.getCurrentViewport(viewport).w;
    if (pass === MAIN) this.height = height;
    this.choose(pass, camera, height);
  }

  private choose(number: number, camera: Camera, height: number): void {
    const { group, meshes, horizon, haze, usualDensity, reserved } = this.stock;
    const pass = this.passes[number];
    const { share, coarser } = PASSES[number];
    const pixels = number === SHADOW ? coarser : this.allowedPixels * coarser;
    if (!pass.view.aim(camera, group, height / pixels)) return;
    // A shadow is drawn once and kept, so a lower budget would spare little.
    const budget =
      number === SHADOW ? STREET_TRIANGLES : usableOr('street.detail.budget', this.budget, STREET_TRIANGLES);
    pass.budget = Math.floor(clamp(budget - reserved, 0, STREET_TRIANGLES - reserved) * share);
    pass.culls = this.culling;
    pass.view.haze.density = this.hazy && number !== SHADOW ? Math.min(haze.value.x, usualDensity) : 0;
    pass.view.haze.height = haze.value.y;
    for (let i = 0; i < meshes.length && number !== SHADOW; i++) pass.sides[i] = sidesOf(meshes[i].mesh, camera);
    pass.choose(horizon);
    if (number !== MAIN) return;
    this.drawn.triangles = pass.triangles + reserved;
    this.drawn.pixels = pixels * 2 ** (pass.coarseness / 2);
  }
}
