import type { Object3D } from 'three';
import { type Collider, spanOf } from '../../core/colliders.ts';
import type { Vec2 } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';
import { finish, type Steps } from '../../core/steps.ts';
import { boundsOf, gap, heading } from '../../layout/polygon.ts';
import { apart } from '../../layout/positions.ts';
import { joinAnchors } from '../../visual/geometry/anchors.ts';
import { Errands } from '../life/errands.ts';
import type { Life } from '../life/life.ts';
import type { Passer } from '../life/passer.ts';
import { admitMarked, groundOf, type Habitat, populate } from '../life/populate.ts';
import { type Station, stationsOf } from '../life/stations.ts';
import type { Fixtures } from './fixtures.ts';
import type { Standing } from './neighbourhood.ts';
import type { Town } from './raise-tile.ts';
import { distanceTo } from './tiles.ts';

/** People find their way within this distance of where the visitor lately was, and he may go this far from there. */
const GROUND = { reach: 34, stride: 8 };
/** Someone who is further than `left` from him, and out of sight, comes back no nearer than `nearest`, out of sight. */
const RETURN = { left: 27, nearest: 7, furthest: 23, lost: 70, tries: 6 };
/** He has not walked so far in one step, and so nobody sees the crowd move with him. */
const JUMP = 15;
/** Nobody comes back among so many, or a lone lane would hold the crowd of a square. */
const THRONG = { people: 3, within: 5 };
const CLEAR_OF_THE_LENS = 5;
/** How much more room than they need a place to come back to has. */
const ROOM = 0.5;

interface Tenants {
  stations: Station[];
  dismissals: (() => void)[];
}

/** Keeps one crowd about the visitor wherever he goes in a town, and has each tile's own figures come and go with it. */
export class TownLife {
  readonly life: Life;
  /** Called when someone has joined or left `life.players`. */
  onCast = (): void => {};
  private readonly town: Town;
  private readonly habitat: Habitat;
  private readonly swept: Collider[];
  private readonly tenants = new Map<Standing, Tenants>();
  private readonly extras: Passer[];
  private errands: Errands | undefined;
  private centre: Vec2 = [Infinity, Infinity];
  private readonly last = new Position();
  private turn = 0;
  /** It takes a step a frame, and the crowd keeps to the ground that it has meanwhile. */
  private surveying: Steps<void> | undefined;

  constructor(
    town: Town,
    { convoys, marks }: Fixtures,
    whole: readonly Standing[],
    on: { group: Object3D; heightAt: Habitat['heightAt'] },
  ) {
    const { plan, layout, random } = town;
    const { spawn } = plan;
    this.town = town;
    Object.assign(this.last, spawn);
    this.swept = convoys.flatMap(({ vehicle }) => vehicle.swept());
    this.habitat = {
      ...on,
      plan: { ...plan, buildings: [] },
      centre: 0,
      bounds: layout.bounds,
      spawn,
      entries: new Map(),
      anchors: joinAnchors(whole.map(({ anchors }) => anchors)),
      marks,
      convoys,
      about: boundsOf([[spawn.x, spawn.z]], RETURN.furthest),
      levelAt: on.heightAt,
    };
    this.life = populate(this.habitat, random.fork('people'));
    this.extras = this.life.people.slice(plan.people.length);
    this.settleIn(whole);
  }

  /** Call it when the tiles that are whole have changed. */
  settleIn(whole: readonly Standing[]): void {
    const { life, tenants, habitat } = this;
    const [gone, come] = [
      [...tenants.keys()].filter((each) => !whole.includes(each)),
      whole.filter((each) => !tenants.has(each)),
    ];
    for (const each of gone) {
      for (const dismiss of tenants.get(each)?.dismissals ?? []) dismiss();
      tenants.delete(each);
    }
    for (const each of come) {
      const { tile, marks, anchors, doors } = each;
      const random = this.town.random.fork(`marks ${tile.name}`);
      const dismissals = marks.map((mark, i) => admitMarked(life, mark, habitat, random.fork(i)));
      tenants.set(each, { stations: stationsOf(anchors.haunts, doors, habitat.heightAt), dismissals });
    }
    life.doors.splice(0, Infinity, ...whole.flatMap(({ doors }) => doors));
    if (come.some(({ tile }) => distanceTo(tile.extent, this.centre) < GROUND.reach))
      this.centre = [Infinity, Infinity];
    if ([...gone, ...come].some(({ marks }) => marks.length > 0)) this.onCast();
  }

  /** Call it before each step of the crowd. */
  follow(visitor: Position): void {
    const { x, z } = visitor;
    const jumped = apart(visitor, this.last) > JUMP;
    this.last.x = x;
    this.last.z = z;
    if (jumped || !this.errands) {
      this.surveying = undefined;
      finish(this.survey({ x, z }));
    } else if (Math.abs(x - this.centre[0]) + Math.abs(z - this.centre[1]) > GROUND.stride)
      this.surveying ??= this.survey({ x, z });
    if (this.surveying?.next().done) this.surveying = undefined;
    if (jumped) for (const passer of this.extras) this.bringBack(passer, visitor, false);
    else if (this.extras.length > 0) this.bringBack(this.extras[this.turn++ % this.extras.length], visitor, true);
  }

  private *survey(visitor: Position): Steps<void> {
    const { life, habitat } = this;
    this.centre = [visitor.x, visitor.z];
    const about = boundsOf([this.centre], GROUND.reach);
    const isNear = (each: Collider): boolean => distanceTo(about, [each.x, each.z]) < spanOf(each) + 1;
    const near = [...this.tenants].filter(([{ tile }]) => distanceTo(tile.extent, this.centre) < 2 * GROUND.reach);
    const { colliders, hazards } = joinAnchors(near.map(([{ anchors }]) => anchors));
    const ground = yield* groundOf(
      { colliders: colliders.filter(isNear), hazards: hazards.filter(isNear) },
      this.swept.filter(isNear),
      about,
      visitor,
    );
    Object.assign(life.crowd.street, ground);
    const clearings = habitat.plan.gates.map(({ prop }) => prop);
    const errands = new Errands(
      ground.floor,
      near.flatMap(([, { stations }]) => stations),
      life.people,
      clearings,
    );
    life.crowd.nextErrand = (passer) => errands.choose(passer);
    this.errands = errands;
  }

  private isSeen({ x, z }: Position, visitor: Position): boolean {
    const [from, to]: Vec2[] = [
      [visitor.x, visitor.z],
      [x, z],
    ];
    return this.town.layout.sightFrom(from, heading(from, to), gap(from, to)) >= gap(from, to);
  }

  private bringBack(passer: Passer, visitor: Position, unseen: boolean): void {
    const away = apart(passer, visitor);
    if (away < RETURN.left || passer.away || (unseen && away < RETURN.lost && this.isSeen(passer, visitor))) return;
    for (let tries = 0; tries < RETURN.tries; tries++) {
      const place = this.errands?.placeNear(passer, RETURN.furthest, ROOM, visitor);
      if (
        !place ||
        apart(place, visitor) < (unseen ? RETURN.nearest : CLEAR_OF_THE_LENS) ||
        (unseen && this.isSeen(place, visitor))
      )
        continue;
      // The floor knows nothing of a tile that is not yet whole.
      if (!this.town.layout.open.patchAt(place.x, place.z)) continue;
      if (this.life.people.filter((other) => apart(other, place) < THRONG.within).length >= THRONG.people) continue;
      this.life.move(passer, place);
      return;
    }
  }
}
