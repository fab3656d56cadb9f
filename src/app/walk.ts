import { Vector3 } from 'three';
import { add, normalize, smoothstep, type Vec3, wrapAngle } from '../core/math.ts';
import type { HungPlaque } from '../street/street.ts';
import { createDrone } from '../traveler/drone.ts';
import { DroneFlight } from '../traveler/drone-flight.ts';
import { DEFAULT_ORBIT, OrbitCamera } from '../traveler/orbit-camera.ts';
import type { Traveler } from '../traveler/traveler.ts';
import { type Intent, WALK_SPEED, Walker } from '../traveler/walker.ts';
import type { Place } from './place.ts';
import { Director } from './render/director.ts';
import type { Stage } from './render/stage.ts';
import { plaqueNear } from './visit/plaque-finder.ts';

export type Mode = 'walk' | 'plaque' | 'crossing' | 'relic';
export type Pose = Partial<typeof DEFAULT_ORBIT & { x: number; z: number }>;

const FIXED_STEP = 1 / 120;
const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.0012;
/** Closer than this, the camera would be inside the traveler. */
const TOO_CLOSE = 0.5;
/** Between these distances from the lens, the drone shrinks away. */
const DRONE_FADE = { gone: 0.55, whole: 1.25 };
/** Indoors the camera is close behind him, and stands this far aside so that he does not hide the room. */
const SHOULDER = -0.75;

/** Where the traveler waits during a fixed view, out of the picture. */
function behindLens(from: Vec3, to: Vec3): { x: number; z: number } {
  const [x, , z] = add(from, normalize([from[0] - to[0], 0, from[2] - to[2]]));
  return { x, z };
}

/** The simulation of a walk in one street or room: the traveler, the camera and the mode. It draws nothing. */
export class Walk {
  readonly walker = new Walker();
  readonly orbit = new OrbitCamera();
  readonly traveler: Traveler;
  readonly drone = createDrone();
  mode: Mode = 'walk';
  /** Reduced motion: the lens cuts where it would glide, and the scenery stands still. */
  calm = false;
  /** Or the room that stands in for it. */
  street: Place;
  /** The plaque that the traveler glances at, and that Enter reads. */
  nearPlaque: HungPlaque | undefined;
  private readonly stage: Stage;
  private readonly director = new Director();
  private readonly flight = new DroneFlight();
  /** The walker one step ago; the figure is drawn between that and now. */
  private readonly before = { position: new Vector3(), heading: 0 };
  private readonly now = {
    hour: undefined as number | undefined,
    visitor: this.walker,
    lens: new Vector3(),
    calm: false,
  };
  private unspent = 0;
  /** That of the street's colliders that the traveler and the camera have. */
  private edition: number | undefined;

  constructor(stage: Stage, traveler: Traveler, street: Place) {
    this.stage = stage;
    this.traveler = traveler;
    this.street = street;
    stage.scene.add(traveler.group, this.drone.group);
    this.enter(street);
  }

  /** Whether the lens has left the orbit, for a plaque or a fixed view. */
  get framed(): boolean {
    return this.director.away;
  }

  enter(street: Place): void {
    const { walker, orbit } = this;
    this.street = street;
    this.mode = 'walk';
    walker.bounds = street.bounds;
    walker.heightAt = street.heightAt;
    walker.halt();
    this.edition = undefined;
    orbit.groundAt = street.town?.layout.groundAt;
    walker.moving = street.crowd?.vehicles.flatMap(({ boxes }) => boxes) ?? [];
    orbit.setClutter(street.clutter, [...(street.crowd?.people.map(({ disc }) => disc) ?? []), ...walker.moving]);
    orbit.setCameraBounds(street.bounds);
    orbit.shoulder = street.indoors ? SHOULDER : 0;
    this.flight.side = street.indoors ? -1 : 1;
    this.view('entrance');
  }

  place({ x = this.walker.x, z = this.walker.z, ...orbit }: Pose): void {
    const [freeX, freeZ] = this.street.town?.layout.nearestOpen(x, z) ?? [x, z];
    this.street.buildAround(freeX, freeZ, DEFAULT_ORBIT.distance);
    this.takeColliders();
    this.walker.place(freeX, freeZ);
    this.orbit.orbit(orbit);
    this.stopReading();
    this.director.glideBack();
    this.director.cut();
    this.remember();
    this.show(Infinity);
  }

  view(name: string): void {
    const { views } = this.street;
    if (!Object.hasOwn(views, name))
      throw new RangeError(`No view "${name}" in this street; it has ${Object.keys(views).join(', ')}.`);
    const view = views[name];
    const pose = { ...DEFAULT_ORBIT, ...('from' in view ? behindLens(view.from, view.to) : view) };
    this.walker.heading = -pose.yaw;
    this.place(pose);
    if (!('from' in view)) return;
    this.director.glideTo(new Vector3(...view.from), new Vector3(...view.to));
    this.director.cut();
    this.show(0);
  }

  drag(dx: number, dy: number): void {
    if (this.mode === 'walk') this.orbit.turn(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
  }

  zoom(amount: number): void {
    if (this.mode === 'walk') this.orbit.orbit({ distance: this.orbit.distance * Math.exp(amount * ZOOM_PER_PIXEL) });
  }

  read({ from, to }: { from: Vector3; to: Vector3 }): void {
    this.mode = 'plaque';
    this.walker.halt();
    this.director.glideTo(from, to);
  }

  stopReading(): void {
    if (this.mode !== 'plaque') return;
    this.mode = 'walk';
    this.director.glideBack();
  }

  /** `hour` is what the street's clock shows. */
  advance(dt: number, intent: Intent, hour?: number): void {
    this.takeColliders();
    // The margin keeps rounding from leaving a whole step for the next call.
    for (this.unspent += dt; this.unspent > FIXED_STEP - 1e-9; this.unspent -= FIXED_STEP) {
      this.remember();
      if (this.mode === 'walk') this.walker.step(FIXED_STEP, intent, this.orbit.yaw);
    }
    this.now.hour = hour;
    this.now.lens = this.stage.camera.position;
    this.now.calm = this.calm;
    this.street.update(dt, this.now);
    this.director.advance(dt);
    if (this.calm) this.director.cut();
    this.show(dt);
    this.traveler.interest = this.nearPlaque?.position;
    this.traveler.update(dt, this.walker.speed / WALK_SPEED);
  }

  private takeColliders(): void {
    const { street } = this;
    if (this.edition === street.edition) return;
    this.edition = street.edition;
    this.walker.setColliders(street.colliders);
    this.orbit.setColliders(street.colliders);
  }

  private remember(): void {
    const { before, walker } = this;
    before.position.copy(walker);
    before.heading = walker.heading;
  }

  /** Puts the figure and the lens where the simulation has them. */
  private show(dt: number): void {
    const { before, walker, orbit, director } = this;
    const { group } = this.traveler;
    const share = this.unspent / FIXED_STEP;
    group.position.copy(before.position).lerp(walker, share);
    group.rotation.y = before.heading + wrapAngle(walker.heading - before.heading) * share;
    orbit.follow(group.position, dt);
    director.aim(this.stage.camera, orbit);
    group.visible = director.away || orbit.reach > TOO_CLOSE;

    const { drone, flight, street } = this;
    this.nearPlaque = plaqueNear(street, walker);
    flight.follow(group.position, orbit.yaw, dt, orbit.colliders, street.bounds);
    drone.group.position.copy(flight.position);
    drone.orb.rotation.y = group.rotation.y;
    const size = smoothstep(DRONE_FADE.gone, DRONE_FADE.whole, flight.position.distanceTo(this.stage.camera.position));
    drone.orb.visible = size > 0;
    drone.orb.scale.setScalar(size || 1);
  }
}
