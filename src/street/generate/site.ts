import { ColliderIndex } from '../../core/collider-index.ts';
import { type Bounds, blocksWalker, type Collider, collide, spanOf, volumeDistance } from '../../core/colliders.ts';
import { clamp, SIDES, type Vec2, type Vec3 } from '../../core/math.ts';
import { readOptions } from '../../core/options.ts';
import type { Position } from '../../core/push-out.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import { COMFORTABLE, NEAR_ENOUGH, Reach } from '../check/reach.ts';
import { firstBlock } from '../check/routes.ts';
import type { Survey, Surveyor } from '../check/survey.ts';
import { checkTriangles, LIMITS } from '../file/limits.ts';
import { footprintOf, partsOf, vehicleOf } from '../life/traffic.ts';
import { type TrafficEntry, trafficSchema } from '../street-file.ts';
import type { WholeCourse } from './course.ts';
import { standingIn } from './fit-scene.ts';
import { PropShapes, post } from './prop-shapes.ts';
import type { Scene } from './recipe.ts';

/** The way down the street, and the room for the camera above it. It is kept clear by a row of circles. */
const WAY = { halfWidth: 1.05, height: 3.6, spacing: 0.7 };
/** Between a scene and what else there is. */
const APART = { scenes: 0.35, walls: 0.02, ends: 0.8 };
/** In a lane the way narrows, to leave this much by each wall, down to the least that two can pass in. */
const IN_A_LANE = { byTheWall: 1.05, halfWidth: 0.5 };
/** Added to a way's width: the check's lattice falls elsewhere, and a prop's shape varies a little with its place. */
const LEEWAY = 0.15;
/** The radius left free before a door, and about a plaque and the two places that it is read from. */
const ELBOW_ROOM = 0.75;
const READ_FROM = [-1.4, 0, 1.4];
/** A scene can only cut off the doors this near to it. */
const NEIGHBOURHOOD = 9;
/** And the way round to them is looked for this far. */
const DETOUR = 13;

/** Between corners, `collide` counts a gap of up to √2 margins as one. */
const hits = (colliders: readonly Collider[], others: ColliderIndex, margin = 0): boolean =>
  colliders.some((a) => others.near(a, spanOf(a) + Math.SQRT2 * margin).some((b) => collide(a, b, margin)));

/** All the ground that a vehicle covers, and a margin to each side. */
export function sweptBy(entry: TrafficEntry, shapes: PropShapes, margin: number): Collider[] {
  const plan = readOptions('traffic', trafficSchema, entry);
  const parts = partsOf(plan).map((prop) => footprintOf(shapes.placed(prop, 'colliders')));
  return vehicleOf(plan, parts).swept(margin);
}

/** A street as it is being furnished: what stands in it, what must stay clear, and the triangles spent. */
export class Site {
  readonly scenes: Scene[] = [];
  readonly traffic: TrafficEntry[] = [];
  readonly shapes: PropShapes;
  /** Of the way that is kept clear. */
  readonly halfWay: number;
  triangles = 0;
  private readonly walls = new ColliderIndex();
  private readonly solids = new ColliderIndex();
  /** Where people and small things are. */
  private readonly covered = new ColliderIndex();
  private readonly clear = new ColliderIndex();
  private readonly doors: Position[] = [];
  private readonly bounds: Bounds;
  private readonly way: (z: number) => number;
  private readonly track = new ColliderIndex();

  constructor(surveyor: Surveyor, bounds: Bounds, { way, track }: WholeCourse, width = USUAL_WIDTH) {
    this.halfWay = clamp(width / 2 - IN_A_LANE.byTheWall, IN_A_LANE.halfWidth, WAY.halfWidth);
    this.shapes = new PropShapes(surveyor);
    this.bounds = bounds;
    this.way = way;
    if (track)
      this.track.add([
        { kind: 'box', x: track.x, z: 0, halfX: track.width / 2, halfZ: LIMITS.length, height: WAY.height },
      ]);
    for (let z = bounds.minZ; z < bounds.maxZ; z += WAY.spacing) this.reserve({ x: way(z), z }, this.halfWay);
  }

  /** Keeps a circle of ground free. */
  reserve(point: Position, radius: number): void {
    this.clear.add([post(point, radius, WAY.height)]);
  }

  /** Takes in a house or a prop that stands whatever else does. */
  admit({ triangles, colliders, door, plaque }: Omit<Survey, 'box'>): void {
    this.triangles += triangles;
    checkTriangles(this.triangles);
    (door ? this.walls : this.solids).add(colliders);
    if (door) {
      this.doors.push({ x: door[0], z: door[2] });
      this.clear.add([post({ x: door[0], z: door[2] }, ELBOW_ROOM)]);
    }
    if (!plaque) return;
    const [x, y, z] = plaque;
    this.clear.add(READ_FROM.map((along) => post({ x, z: z + along }, ELBOW_ROOM, y + 0.8, 0.9)));
  }

  /** Takes in a vehicle that travels whatever else there is. */
  admitVehicle(entry: TrafficEntry, swept = sweptBy(entry, this.shapes, APART.scenes)): void {
    this.clear.add(swept);
    this.triangles += this.costOf({ props: [entry.prop, ...(entry.tows ?? [])] });
  }

  /** Adds a vehicle if nothing stands in its way. */
  tryVehicle(entry: TrafficEntry): void {
    const swept = sweptBy(entry, this.shapes, APART.scenes);
    if (
      this.traffic.length === LIMITS.traffic ||
      [this.walls, this.solids, this.covered].some((index) => hits(swept, index))
    )
      return;
    this.admitVehicle(entry, swept);
    this.traffic.push(entry);
  }

  /** Whether one could walk to the door of a house that is not yet admitted. */
  leadsTo({ door: [x, , z] = [0, 0, 0], colliders }: Survey): boolean {
    return this.solids.all.length === 0 || this.reachAround(z, colliders).reaches({ x, z }, NEAR_ENOUGH.door);
  }

  /** Whether someone can walk this round. */
  allows(route: readonly Vec2[]): boolean {
    return !firstBlock(route, [...this.walls.all, ...this.solids.all]);
  }

  /** Whether a point of the air is this far from everything solid. */
  isOpen([x, y, z]: Vec3, radius: number): boolean {
    return [this.walls, this.solids, this.covered].every((index) =>
      index.near({ x, z }, radius).every((each) => volumeDistance(each, x, y, z) > radius),
    );
  }

  costOf({ props }: Scene): number {
    return props.reduce((sum, prop) => sum + this.shapes.trianglesOf(prop), 0);
  }

  /** Adds a scene if it touches nothing, stays in the street, and leaves every door near it within reach. */
  tryScene(scene: Scene): boolean {
    const placed = (list: 'colliders' | 'cover'): Collider[] =>
      scene.props.flatMap((prop) => this.shapes.placed(prop, list));
    const solids = placed('colliders');
    const people = standingIn(scene);
    const [standing, cover] = [[...solids, ...people], placed('cover')];
    const whole = [...standing, ...cover];
    const z = scene.props[0].z ?? 0;
    const { minZ, maxZ } = this.bounds;

    if (!scene.attached && whole.some((each) => each.z < minZ + APART.ends || each.z > maxZ - APART.ends)) return false;
    if (hits(standing, this.clear) || hits(whole, this.covered)) return false;
    if (!scene.onTrack && hits(standing, this.track)) return false;
    if (hits(whole, this.solids, scene.attached ? 0 : APART.scenes)) return false;
    if (!scene.attached && hits(whole, this.walls, APART.walls)) return false;
    if (solids.some(blocksWalker)) {
      const reach = this.reachAround(z, solids);
      if (this.doors.some((door) => Math.abs(door.z - z) < NEIGHBOURHOOD && !reach.reaches(door, NEAR_ENOUGH.door)))
        return false;
    }

    this.solids.add(solids);
    this.covered.add([...people, ...cover]);
    this.triangles += this.costOf(scene);
    this.scenes.push(scene);
    return true;
  }

  /** Where one could walk from the way at `z`, if these colliders were added. */
  private reachAround(z: number, added: readonly Collider[]): Reach {
    const { bounds } = this;
    const [minZ, maxZ] = SIDES.map((side) => clamp(z + side * DETOUR, bounds.minZ, bounds.maxZ));
    const near = (index: ColliderIndex): readonly Collider[] => index.near({ x: this.way(z), z }, 2 * NEIGHBOURHOOD);
    const colliders = [...near(this.walls), ...near(this.solids), ...added];
    return new Reach(
      { ...bounds, minZ, maxZ },
      colliders,
      { x: this.way(z), z: clamp(z, minZ, maxZ) },
      COMFORTABLE + LEEWAY,
    );
  }
}
