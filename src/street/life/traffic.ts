import { Box3, type Object3D, Vector3 } from 'three';
import { extentOf } from '../../core/collider-index.ts';
import type { Collider } from '../../core/colliders.ts';
import type { Vec2 } from '../../core/math.ts';
import { collectAnchors, type SoundKind } from '../../visual/geometry/anchors.ts';
import type { PropPlan, TrafficPlan } from '../street-file.ts';
import { type Footprint, Vehicle } from './vehicle.ts';

/** The least that a prop takes up, though it has no collider. */
const LEAST = new Box3(new Vector3(-0.2, 0, -0.2), new Vector3(0.2, 0.4, 0.2));

/** Its props in order, on the origin: the route gives them their place. */
export const partsOf = ({ prop, tows }: TrafficPlan): PropPlan[] =>
  [prop, ...tows].map((part) => ({ ...part, x: 0, z: 0 }));

/** From the colliders of a prop that stands on the origin. */
export function footprintOf(colliders: readonly Collider[]): Footprint {
  const bounds = LEAST.clone();
  for (const collider of colliders) {
    const { x, z, height } = collider;
    const [halfX, halfZ] = extentOf(collider);
    const half = new Vector3(halfX, 0, halfZ);
    bounds.expandByPoint(new Vector3(x, height, z).add(half)).expandByPoint(new Vector3(x, 0, z).sub(half));
  }
  const { min, max } = bounds;
  return { back: min.z, front: max.z, halfWidth: Math.max(max.x, -min.x), height: max.y };
}

/** The simulation of one entry of a street's `traffic`. */
export function vehicleOf(plan: TrafficPlan, parts: readonly Footprint[], centre = 0): Vehicle {
  const moved = ([x, z]: Vec2): Vec2 => [x, z + centre];
  const { route, stops, start = route[0] } = plan;
  const shuttle = plan.shuttle || route.length === 2;
  return new Vehicle(
    { ...plan, kind: plan.prop.kind, shuttle, route: route.map(moved), stops: stops.map(moved), start: moved(start) },
    parts,
  );
}

/** Has the props of a vehicle follow it, and their wheels roll. */
export class Convoy {
  readonly vehicle: Vehicle;
  readonly sounds: ReadonlySet<SoundKind>;
  private readonly parts: { holder: Object3D; middle: number }[];
  private readonly wheels: Object3D[] = [];
  private readonly centre: number;
  private readonly hilly: boolean;
  private readonly heightAt: (x: number, z: number) => number;

  /** Each holder has one prop, and lies in a frame whose origin is `centre` along z. On `hilly` ground they tilt. */
  constructor(
    plan: TrafficPlan,
    holders: readonly Object3D[],
    centre: number,
    heightAt: Convoy['heightAt'],
    hilly = false,
  ) {
    this.hilly = hilly;
    for (const { rotation } of holders) rotation.order = 'YXZ';
    const declared = holders.map(collectAnchors);
    const parts = declared.map(({ colliders }) => footprintOf(colliders));
    [this.vehicle, this.centre, this.heightAt] = [vehicleOf(plan, parts, centre), centre, heightAt];
    this.sounds = new Set(declared.flatMap(({ sounds }) => sounds.map(({ kind }) => kind)));
    this.parts = holders.map((holder, i) => ({ holder, middle: (parts[i].back + parts[i].front) / 2 }));
    for (const holder of holders) holder.traverse((each) => each.userData.wheel && this.wheels.push(each));
    // A wheel turns the other way on a prop that is turned about.
    for (const wheel of this.wheels) wheel.userData.sense = Math.sign(wheel.getWorldDirection(new Vector3()).z) || 1;
    this.show();
  }

  show(): void {
    const { vehicle, parts, wheels } = this;
    for (let i = 0; i < parts.length; i++) {
      const { x, z, angle } = vehicle.boxes[i];
      const { holder, middle } = parts[i];
      holder.position.set(
        x - Math.sin(angle) * middle,
        this.heightAt(x, z),
        z - Math.cos(angle) * middle - this.centre,
      );
      holder.rotation.y = angle;
      if (!this.hilly) continue;
      const box = vehicle.boxes[i];
      const [aheadX, aheadZ] = [Math.sin(angle) * box.halfZ, Math.cos(angle) * box.halfZ];
      holder.rotation.x = Math.atan2(
        this.heightAt(x - aheadX, z - aheadZ) - this.heightAt(x + aheadX, z + aheadZ),
        2 * box.halfZ,
      );
      box.height += holder.position.y - Number(box.level);
      box.level = box.bottom = holder.position.y;
    }
    for (let i = 0; i < wheels.length; i++)
      wheels[i].rotation.x = (vehicle.distance / wheels[i].userData.wheel) * wheels[i].userData.sense;
  }
}
