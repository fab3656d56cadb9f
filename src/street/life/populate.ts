import { type Object3D, Vector3 } from 'three';
import { ColliderIndex } from '../../core/collider-index.ts';
import { type Bounds, blocksWalker, type Collider } from '../../core/colliders.ts';
import { lerp, TURN, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import type { Random } from '../../core/random.ts';
import { finish, type Steps } from '../../core/steps.ts';
import { apart } from '../../layout/positions.ts';
import type { Player } from '../../visual/folk/player.ts';
import type { Mark } from '../../visual/folk/role.ts';
import type { Anchors } from '../../visual/geometry/anchors.ts';
import { Deck } from '../generate/deck.ts';
import type { PersonPlan, StreetPlan } from '../street-file.ts';
import { Animal } from './animals.ts';
import { Attendant } from './attendant.ts';
import { canSit, castExtra, radiusOf } from './casting.ts';
import type { Surroundings } from './crowd.ts';
import { Door } from './door.ts';
import { Errands, followRoute } from './errands.ts';
import { Floor, TOLLS } from './floor.ts';
import { Life } from './life.ts';
import { Passer } from './passer.ts';
import { type Station, stationsOf } from './stations.ts';
import type { Convoy } from './traffic.ts';

/** What a street gives those who live in it. */
export interface Habitat {
  plan: Pick<StreetPlan, 'people' | 'crowd' | 'buildings' | 'gates'>;
  /** The street's group, and how far along z its origin lies. */
  group: Object3D;
  centre: number;
  bounds: Bounds;
  /** In a town: the ground about the spawn, to which the crowd keeps at first. */
  about?: Bounds;
  levelAt?: Surroundings['levelAt'];
  spawn: Position;
  /** By their path in the file. */
  entries: ReadonlyMap<string, Object3D>;
  anchors: Pick<Anchors, 'colliders' | 'haunts' | 'hazards'>;
  marks: readonly Mark[];
  convoys: readonly Convoy[];
  heightAt(x: number, z: number): number;
  /** Deep snow, where nobody chooses to walk. */
  isHeavyGoing?: (x: number, z: number) => boolean;
}

/** A tool is aimed at work that is within this reach. */
const REACH = 1.1;
/** An animal that stands higher than this above the ground stays on its perch. */
const PERCHED = 0.2;
/** The camera stands this far behind the spawn. */
const LENS_BEHIND = 3.5;
const DOG_COATS = ['ginger', 'hide', 'burlap', 'charcoal', 'linen'] as const;

/** What stops people, and where they may walk within some bounds, keeping off the ground that traffic has `swept`. */
export function* groundOf(
  { colliders, hazards }: Pick<Anchors, 'colliders' | 'hazards'>,
  swept: readonly Collider[],
  bounds: Bounds,
  entrance: Position,
): Steps<Pick<Surroundings, 'fixed' | 'floor'>> {
  const solid = colliders.filter(blocksWalker);
  const floor = yield* Floor.among(solid, bounds, entrance);
  yield;
  for (const hazard of hazards) floor.tax(hazard, TOLLS.forbidden, 0.3);
  yield;
  for (const box of swept) floor.tax(box, TOLLS.shunned, 0.45);
  yield;
  return { fixed: new ColliderIndex(solid), floor };
}

function surroundingsOf(habitat: Habitat): Surroundings {
  const { anchors, bounds, about = bounds, spawn, convoys, heightAt, levelAt, isHeavyGoing } = habitat;
  const solid = new ColliderIndex(anchors.colliders.filter(blocksWalker));
  for (const { vehicle } of convoys) vehicle.keepClearOf(solid);
  const ground = finish(
    groundOf(
      anchors,
      convoys.flatMap(({ vehicle }) => vehicle.swept()),
      about,
      spawn,
    ),
  );
  if (isHeavyGoing) ground.floor.taxWhere(isHeavyGoing, TOLLS.shunned);
  return { ...ground, bounds, heightAt, levelAt };
}

function admitNamed(life: Life, plan: PersonPlan, centre: number, stations: readonly Station[], random: Random): void {
  const route = plan.route.map(([x, z]): Vec2 => [x, z + centre]);
  const [[x, z], [nextX, nextZ] = route[0]] = route;
  const passer = new Passer({ ...plan, radius: radiusOf(plan) }, random);
  life.crowd.admit(passer, { x, z }, route.length > 1 ? Math.atan2(nextX - x, nextZ - z) : plan.yaw);
  passer.take(followRoute(passer, route));
  const work = stations.find(({ use, target }) => use === 'work' && apart(target, passer) < REACH);
  if (work && route.length === 1 && plan.activity === 'hammer') passer.work = passer.interest = work.target;
  life.players.push({ looks: { dress: plan, height: plan.height }, actor: passer, seed: random.path });
}

/** Those who find their own way, spread along the street and already at their errands. */
function admitCrowd(
  life: Life,
  street: Surroundings,
  habitat: Habitat,
  stations: readonly Station[],
  random: Random,
): void {
  const { plan, bounds, spawn, centre } = habitat;
  if (!plan.crowd) return;
  const { count, wardrobe, dogs } = plan.crowd;
  const lens = { x: spawn.x, z: spawn.z - LENS_BEHIND };
  const gates = plan.gates.map(({ prop: { x, z } }) => ({ x, z: z + centre }));
  const errands = new Errands(street.floor, stations, life.people, [spawn, lens, ...gates]);
  const outfits = new Deck(wardrobe, random);
  const extras: Passer[] = [];
  for (let i = 0; i < count; i++) {
    const own = random.fork(i);
    const { dress, height, pace } = castExtra(outfits.deal(), own);
    const passer = new Passer({ height, pace, activity: 'stroll', radius: radiusOf(dress) }, own);
    const about = { x: spawn.x, z: lerp(bounds.minZ + 4, bounds.maxZ - 2, (i + 0.5) / count) };
    const place = habitat.about
      ? errands.placeNear(passer, (habitat.about.maxX - habitat.about.minX) / 2, 0.4, spawn)
      : (errands.placeNear(passer, 7, 0.5, about) ?? errands.placeNear(passer, 20, 0.4, about));
    // A street that has no room left has fewer people.
    if (!place) continue;
    passer.sits = canSit(dress);
    passer.free = true;
    life.crowd.admit(passer, place, own.range(0, TURN));
    life.players.push({ looks: { dress, height }, actor: passer, seed: own.path });
    extras.push(passer);
  }
  for (const passer of extras) {
    if (passer.errand) continue;
    passer.free = false;
    passer.errand = errands.choose(passer, true);
    for (const each of extras) each.free &&= !each.errand;
  }
  life.crowd.nextErrand = (passer) => errands.choose(passer);
  for (let i = 0; i < Math.min(dogs, extras.length); i++) {
    const own = random.fork(`dog ${i}`);
    const actor = new Animal(
      'dog',
      extras[Math.floor(((i + 0.3) * extras.length) / dogs) % extras.length],
      street,
      own,
    );
    life.animals.push(actor);
    life.players.push({
      looks: { species: 'dog', coat: own.pick(DOG_COATS), scale: own.range(0.75, 1.1) },
      actor,
      seed: own.path,
    });
  }
}

function enrol<Member>(members: Member[], member: Member, players: Player[], player: Player): () => void {
  members.push(member);
  players.push(player);
  return () => {
    members.splice(members.indexOf(member), 1);
    players.splice(players.indexOf(player), 1);
  };
}

/** Gives a prop's figure its life. Returns what takes it away again. */
export function admitMarked(life: Life, mark: Mark, habitat: Habitat, random: Random): () => void {
  const { street } = life.crowd;
  const attendant = new Attendant(mark, habitat.group, habitat.centre, random.range(0, 60));
  const { x, y, z } = attendant.locate(new Vector3());
  const { looks, bond, seat } = mark.role;
  const { bounds } = street;
  const inStreet = x > bounds.minX && x < bounds.maxX && z > bounds.minZ && z < bounds.maxZ;
  const free = bond === 'free' && inStreet && y - street.heightAt(x, z) < PERCHED;
  const scaled =
    'species' in looks && (free || !attendant.mount) ? { ...looks, scale: mark.getWorldScale(new Vector3()).y } : looks;
  if (free && 'species' in looks) {
    const facing = mark.getWorldDirection(new Vector3());
    const actor = Object.assign(new Animal(looks.species, { x, z }, street, random), {
      heading: Math.atan2(facing.x, facing.z),
      seat,
    });
    return enrol(life.animals, actor, life.players, { looks: scaled, actor, seed: random.path });
  }
  const { actor, mount } = attendant;
  return enrol(life.attendants, attendant, life.players, { looks: scaled, actor, mount, seed: random.path });
}

/** Everyone whom a street's file names, whom its props bring, and who make up its crowd. */
export function populate(habitat: Habitat, random: Random): Life {
  const street = surroundingsOf(habitat);
  const life = new Life(street, habitat.convoys);
  const { plan, entries, centre, anchors, heightAt } = habitat;
  // A Relic's door is the visitor's.
  life.doors.push(
    ...plan.buildings.flatMap(({ relic }, i) => (relic ? [] : Door.of(entries.get(`buildings.${i}`) as Object3D))),
  );
  const stations = stationsOf(anchors.haunts, life.doors, heightAt);
  for (const person of plan.people) admitNamed(life, person, centre, stations, random.fork(`${person.route[0]}`));
  admitCrowd(life, street, habitat, stations, random.fork('crowd'));
  for (const [i, mark] of habitat.marks.entries()) admitMarked(life, mark, habitat, random.fork(`mark ${i}`));
  return life;
}
