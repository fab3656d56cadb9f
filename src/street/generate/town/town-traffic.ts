import type { Collider } from '../../../core/colliders.ts';
import { centimetres, divide, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import { between, gap, heading, turnBetween } from '../../../layout/polygon.ts';
import { type Link, segmentOf } from '../../../layout/town/graph.ts';
import { slopeOf } from '../../../layout/town/slope.ts';
import { LIMITS } from '../../file/limits.ts';
import type { TrafficEntry } from '../../street-file.ts';
import { post } from '../prop-shapes.ts';
import { roundOf } from '../rounds.ts';
import { sweptBy } from '../site.ts';
import { Layer, type TownFloor } from './floor.ts';
import { inFrame, pointOf, poseAt } from './poses.ts';
import { likenessOf } from './stencils.ts';
import type { TownDress } from './town-dress.ts';
import type { TownOutline } from './town-outline.ts';

/** The length of way that one vehicle keeps to. */
const BEAT = { least: 16, most: 110 };
/** In radians: the sharpest bend that it takes. */
const SHARPEST = 0.75;
/** Left free at the ends of a beat. More is tried where that is not enough: by a gate, or behind a train. */
const ENDS = [3, 8, 14];
const SHUTTLE_POINTS = 4;
/** The room about whoever arrives, and beside a vehicle. */
const ROOM = { spawn: 2, beside: 0.2 };
/** Its ground is given at every half metre, and no vehicle is shorter than this many of those. */
const THINNING = 2;
const STRAIGHT = 0.03;

const lengthOf = (links: readonly Link[]): number => links.reduce((sum, link) => sum + gap(...segmentOf(link)), 0);

/** The lengths of way that an era's vehicles can travel. */
function beatsOf({ layout, dress }: TownOutline): Link[][] {
  const { narrowest, rails } = dress.traffic;
  const beats: Link[][] = [];
  for (const link of layout.graph.links) {
    const { way, from, to } = link;
    if (way.passage || way.width < narrowest || !way.rails !== !rails) continue;
    if (slopeOf(link).steps > 0 || (from.place && from.place === to.place)) continue;
    const beat = beats.at(-1) ?? [];
    const last = beat.at(-1);
    const turn = last?.to === from ? turnBetween(heading(...segmentOf(last)), heading(...segmentOf(link))) : Math.PI;
    if (Math.abs(turn) < SHARPEST && lengthOf(beat) < BEAT.most) beat.push(link);
    else beats.push([link]);
  }
  return beats;
}

/** Bends a point that is given across and along a straight way onto a beat. */
function onto(beat: readonly Link[], [across, along]: Vec2): [number, number] {
  let [left, rank] = [along, 0];
  for (; rank < beat.length - 1 && left > gap(...segmentOf(beat[rank])); rank++) left -= gap(...segmentOf(beat[rank]));
  const [from, to] = segmentOf(beat[rank]);
  const [x, z] = inFrame(poseAt(between(from, to, left / gap(from, to)), heading(from, to)), across, 0);
  return [centimetres(x), centimetres(z)];
}

const routeOf = ({ round }: TownDress['traffic'], from: number, to: number): Vec2[] =>
  round
    ? roundOf({ ...round, way: () => 0, from, to })
    : divide(Math.ceil((to - from) / SHUTTLE_POINTS), from, to).map((along) => [0, along]);

/** Without the boxes that their neighbours cover, where a vehicle of so many parts goes straight. */
function thinned(swept: readonly Collider[], parts: number): Collider[] {
  const angleAt = (i: number): number => (swept[i]?.kind === 'box' ? (swept[i].angle ?? 0) : NaN);
  const isStraight = (i: number): boolean => Math.abs(angleAt(i + parts) - angleAt(i - parts)) < STRAIGHT;
  return swept.filter((_, i) => Math.floor(i / parts) % THINNING === 0 || !isStraight(i));
}

/** Keeps clear the ground that a vehicle covers. */
export function makeWayFor(vehicle: TrafficEntry, { shapes }: TownOutline, floor: TownFloor): void {
  floor.clear.add(sweptBy(vehicle, shapes, ROOM.beside));
}

/** The era's vehicles, on the beats nearest the spawn that have room for them. No two beats cross. */
export function* planTraffic(town: TownOutline, floor: TownFloor, random: Random): Steps<TrafficEntry[]> {
  const { recipe, dress, shapes, arrival } = town;
  const traffic: TrafficEntry[] = [];
  const taken = new Layer();
  taken.add([post(arrival, ROOM.spawn)]);
  const distanceOf = ([{ from }]: Link[]): number => gap(from.at, pointOf(arrival));
  for (const beat of beatsOf(town).sort((a, b) => distanceOf(a) - distanceOf(b))) {
    const length = lengthOf(beat);
    const own = recipe.traffic(random, { way: () => 0, from: 0, to: length / 2 }, { half: length / 2, side: 1 });
    if (traffic.length + own.length > LIMITS.traffic) break;
    for (const end of ENDS.filter((each) => length - 2 * each >= BEAT.least)) {
      const route = routeOf(dress.traffic, end, length - end).map((point) => onto(beat, point));
      const vehicles = own.map((vehicle, rank) => ({
        ...vehicle,
        route,
        shuttle: dress.traffic.round ? undefined : true,
        start: route[Math.floor((route.length * (rank + random.range(0.2, 0.8))) / own.length)],
      }));
      const swept = vehicles.flatMap(({ prop, tows = [], ...rest }) => {
        const likeness = { ...rest, prop: likenessOf(prop), tows: tows.map(likenessOf) };
        return thinned(sweptBy(likeness, shapes, ROOM.beside), tows.length + 1);
      });
      yield;
      if (swept.some((box) => taken.meets(box) || floor.walls.meets(box) || floor.solids.meets(box))) continue;
      for (const layer of [taken, floor.clear]) layer.add(swept);
      traffic.push(...vehicles);
      break;
    }
  }
  return traffic;
}
