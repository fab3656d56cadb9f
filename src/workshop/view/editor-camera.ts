import { type PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { clamp, QUARTER_TURN } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { Street } from '../../street/street.ts';
import type { Mark } from '../draft/sizes.ts';
import { eyeLevelIn, overviewOf, sightOf } from './town-camera.ts';

const EYE_HEIGHT = 1.8;
/** Nearer to the bounds of the street, the lens would be inside a house. */
const OFF_THE_WALLS = 2.2;
const OFF_THE_GROUND = 0.6;
const KEY_TURN = 0.1;
const KEY_ZOOM = 0.85;

/** Orbits a point of the street. It has no inertia, so a frame is drawn only while the hand moves. */
export class EditorCamera {
  readonly controls: OrbitControls;
  /** Where there is one, the camera keeps to its ground. */
  town: TownLayout | undefined;
  private readonly lens: PerspectiveCamera;
  private ground = 0;

  constructor(lens: PerspectiveCamera, canvas: HTMLElement) {
    this.lens = lens;
    this.controls = Object.assign(new OrbitControls(lens, canvas), {
      screenSpacePanning: false,
      zoomToCursor: true,
      minDistance: 1.5,
      maxDistance: 90,
      maxPolarAngle: QUARTER_TURN + 0.02,
      rotateSpeed: 0.6,
    });
    this.controls.addEventListener('change', () => this.followGround());
  }

  /** The camera rises and falls with the ground under the point that it looks at, and never sinks into a hill. */
  private followGround(): void {
    const { town, target, lens } = this;
    if (!town) return;
    const ground = town.groundAt(target.x, target.z);
    for (const point of [target, lens.position]) point.y += ground - this.ground;
    this.ground = ground;
    lens.position.y = Math.max(lens.position.y, town.groundAt(lens.position.x, lens.position.z) + OFF_THE_GROUND);
    lens.lookAt(target);
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  /** The point of the street that is looked at. */
  get target(): Vector3 {
    return this.controls.target;
  }

  private aim(from: Vector3, to: Vector3): void {
    this.lens.position.copy(from);
    this.target.copy(to);
    this.ground = this.town?.groundAt(to.x, to.z) ?? 0;
    this.controls.update();
  }

  /** In a town, it looks down on `about`. */
  overview({ bounds }: Street, about: Position = this.target): void {
    if (this.town) this.aim(...overviewOf(this.town, about));
    else this.aim(new Vector3(0.8, 11.5, bounds.minZ + 1), new Vector3(0, 6, bounds.minZ + 18));
  }

  streetLevel({ bounds }: Street): void {
    const z = clamp(this.target.z, bounds.minZ + 13, bounds.maxZ - 2);
    if (this.town) this.aim(...eyeLevelIn(this.town, this.lens.position, this.target));
    else this.aim(new Vector3(0.5, EYE_HEIGHT + 0.6, z - 10), new Vector3(0, EYE_HEIGHT + 0.6, z));
  }

  /** Looks at something from the open street, far enough back along it to see all of it. */
  frame(box: Mark, { minX, maxX }: Street['bounds']): void {
    const centre = box.getCenter(new Vector3());
    const size = box.getSize(new Vector3());
    const reach = Math.max(
      4,
      1.15 * Math.max(size.y, Math.max(size.x, size.z) / this.lens.aspect) + Math.min(size.x, size.z),
    );
    if (this.town) {
      this.aim(...sightOf(this.town, box, reach));
      return;
    }
    const across = centre.x > 0 ? -1 : 1;
    const open = Math.max(0, Math.min(-minX, maxX) - OFF_THE_WALLS);
    const x = clamp(centre.x + across * reach * 0.85, -open, open);
    const back = Math.sqrt(Math.max(reach ** 2 - (x - centre.x) ** 2, 4));
    this.aim(new Vector3(x, centre.y + Math.min(2, reach * 0.3), centre.z + (centre.z < -12 ? back : -back)), centre);
  }

  /** The axis of the street that lies nearest to a direction on the screen. */
  along(right: number, up: number): Vector3 {
    const angle = Math.round(this.controls.getAzimuthalAngle() / QUARTER_TURN) * QUARTER_TURN;
    return new Vector3(right, 0, -up).applyAxisAngle(this.lens.up, angle).round();
  }

  slide(by: Vector3): void {
    for (const point of [this.lens.position, this.target]) point.add(by);
    this.controls.update();
  }

  /** Turns and zooms by the same keys as the walk. Returns whether the key was one of them. */
  press({ code, key }: KeyboardEvent): boolean {
    const { controls } = this;
    const turn = { KeyJ: [1, 0], KeyL: [-1, 0], KeyI: [0, 1], KeyK: [0, -1] }[code];
    const zoom = { '+': KEY_ZOOM, '=': KEY_ZOOM, '-': 1 / KEY_ZOOM }[key];
    if (turn) {
      controls.rotateLeft(turn[0] * KEY_TURN);
      controls.rotateUp(turn[1] * KEY_TURN);
    }
    if (zoom) controls.dollyIn(zoom);
    return Boolean(turn ?? zoom);
  }
}
