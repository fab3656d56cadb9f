import { type Box3, type PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { clamp, QUARTER_TURN } from '../../core/math.ts';
import type { Street } from '../../street/street.ts';

const EYE_HEIGHT = 1.8;
/** Nearer to the bounds of the street, the lens would be inside a house. */
const OFF_THE_WALLS = 2.2;
const KEY_TURN = 0.1;
const KEY_ZOOM = 0.85;

/** Orbits a point of the street. It has no inertia, so a frame is drawn only while the hand moves. */
export class EditorCamera {
  readonly controls: OrbitControls;
  private readonly lens: PerspectiveCamera;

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
    this.controls.update();
  }

  overview({ bounds }: Street): void {
    this.aim(new Vector3(0.8, 11.5, bounds.minZ + 1), new Vector3(0, 6, bounds.minZ + 18));
  }

  streetLevel({ bounds }: Street): void {
    const z = clamp(this.target.z, bounds.minZ + 13, bounds.maxZ - 2);
    this.aim(new Vector3(0.5, EYE_HEIGHT + 0.6, z - 10), new Vector3(0, EYE_HEIGHT + 0.6, z));
  }

  /** Looks at something from the open street, far enough back along it to see all of it. */
  frame(box: Box3, { minX, maxX }: Street['bounds']): void {
    const centre = box.getCenter(new Vector3());
    const size = box.getSize(new Vector3());
    const reach = Math.max(
      4,
      1.15 * Math.max(size.y, Math.max(size.x, size.z) / this.lens.aspect) + Math.min(size.x, size.z),
    );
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
    this.aim(this.lens.position.clone().add(by), this.target.clone().add(by));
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
