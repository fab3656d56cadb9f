import type { Point, Vec3 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { ahead } from '../../layout/positions.ts';
import { SEAT_SETBACK } from '../../visual/folk/actor.ts';
import type { Haunt, Spot } from '../../visual/geometry/anchors.ts';
import type { Door } from './door.ts';
import type { Passer } from './passer.ts';

/** A place to be for a while, and the way to face. */
export interface Stand extends Position {
  facing: number;
}

/** Where someone stands to use something. */
export interface Station extends Stand {
  use: Haunt['use'] | 'door';
  /** What is used, with its height above the ground at their feet. */
  target: Point;
  above: number;
  door?: Door;
  user?: Passer;
}

/** How far before each sort of thing its user stands. */
const STAND_OFF = { seat: SEAT_SETBACK, look: 0.62, door: 0, work: 0 };

const pointOf = ([x, y, z]: Vec3): Point => ({ x, y, z });

export function stationsOf(
  haunts: readonly Haunt[],
  doors: readonly Door[],
  heightAt: (x: number, z: number) => number,
): Station[] {
  function before({ position, normal }: Spot, use: Station['use'], door?: Door): Station {
    const [target, outward] = [pointOf(position), Math.atan2(normal[0], normal[2])];
    const { x, z } = ahead(target, outward, STAND_OFF[use]);
    return {
      x,
      z,
      facing: outward + (use === 'seat' ? 0 : Math.PI),
      use,
      target,
      above: target.y - heightAt(x, z),
      door,
    };
  }
  return [...haunts.map((haunt) => before(haunt, haunt.use)), ...doors.map((door) => before(door.step, 'door', door))];
}
