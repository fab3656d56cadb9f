import { type Clutter, FILLING } from '../../core/clutter.ts';
import { ColliderIndex } from '../../core/collider-index.ts';
import type { Point } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import { type Anchors, joinAnchors } from '../../visual/geometry/anchors.ts';
import { heightOnFloors } from '../underfoot.ts';
import type { Standing } from './neighbourhood.ts';

/** What the tiles that are now whole put in the way of the traveler and the camera, and under his feet. */
export class Surroundings implements Clutter {
  whole: readonly Standing[] = [];
  anchors: Anchors = joinAnchors([]);
  /** Counts the changes to those. */
  edition = 0;
  private floors = new ColliderIndex();
  private readonly place = new Position();
  private readonly layout: TownLayout;

  constructor(layout: TownLayout) {
    this.layout = layout;
  }

  /** Returns whether anything has changed. */
  gather(shown: readonly Standing[]): boolean {
    const whole = shown.filter(({ survey }) => survey);
    if (whole.length === this.whole.length && whole.every((each) => this.whole.includes(each))) return false;
    this.whole = whole;
    this.anchors = joinAnchors(whole.map(({ anchors }) => anchors));
    // A clock is heard from afar.
    for (const { survey, anchors } of shown)
      if (!survey) this.anchors.sounds.push(...anchors.sounds.filter(({ kind }) => kind === 'clock'));
    this.floors = new ColliderIndex(this.anchors.floors);
    this.edition++;
    return true;
  }

  readonly heightAt = (x: number, z: number): number => {
    this.place.x = x;
    this.place.z = z;
    return heightOnFloors(this.floors.near(this.place, 0), x, z, this.layout.groundAt(x, z));
  };

  at(point: Point): number {
    let filling = FILLING.none;
    for (let i = 0; i < this.whole.length; i++) {
      const { tile, survey } = this.whole[i];
      const { minX, maxX, minZ, maxZ } = tile.extent;
      if (survey && point.x > minX && point.x < maxX && point.z > minZ && point.z < maxZ)
        filling = Math.max(filling, survey.clutter.at(point));
    }
    return filling;
  }
}
