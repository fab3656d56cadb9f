import { centimetres, wrapAngle } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import type { Pose } from '../../layout/layout.ts';
import { frontageOf, signOf } from '../../layout/straight.ts';
import type { PropEntry } from '../street-file.ts';
import type { Lot, Scene } from './recipe.ts';

export function moveScene(scene: Scene, move: (pose: Pose) => Pose): Scene {
  const moved = <Thing extends Partial<Pose>>(thing: Thing, turns = true): Thing => {
    const { x, z, yaw } = move({ x: thing.x ?? 0, z: thing.z ?? 0, yaw: thing.yaw ?? 0 });
    // Finer than the rest: a long thing must lie true along its wall.
    return {
      ...thing,
      x: centimetres(x),
      z: centimetres(z),
      ...(turns && { yaw: Math.round(wrapAngle(yaw) * 1000) / 1000 + 0 }),
    };
  };
  const patches = Object.entries(scene.ground ?? {}) as [string, Position[]][];
  return {
    ...scene,
    props: scene.props.map((prop) => moved(prop as PropEntry & Partial<Pose>)),
    people: scene.people?.map((extra) => moved(extra)),
    ground: Object.fromEntries(patches.map(([sort, list]) => [sort, list.map((patch) => moved(patch, false))])),
  };
}

/** A scene on one side of the street, moved along it, and in toward the axis. */
export const placeScene = (scene: Scene, side: number, along: number, inward = 0): Scene =>
  moveScene(scene, ({ x, z, yaw }) => ({ x: side * (x - inward), z: z + along, yaw: side * yaw }));

/** A scene moved away from the axis, each part on its own side. */
export const moveOutward = (scene: Scene, by: number): Scene =>
  moveScene(scene, (pose) => ({ ...pose, x: pose.x + Math.sign(pose.x) * by }));

/** A scene written in a house's own frame, where that house stands. */
export function placeOnHouse(scene: Scene, house: Lot): Scene {
  const [side, front] = [signOf(house), frontageOf(house)];
  return moveScene(scene, ({ x, z, yaw }) => ({
    x: front.x - side * z,
    z: front.z + side * x,
    yaw: yaw + front.yaw,
  }));
}
