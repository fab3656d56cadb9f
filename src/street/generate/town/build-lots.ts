import { gameOf } from '../../../core/game-names.ts';
import type { Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import { between, edgesOf, gap, middleOf, type Polygon, type Segment } from '../../../layout/polygon.ts';
import { type CutLot, cutLots } from '../../../layout/town/cut-lots.ts';
import { LEVEL_ENOUGH } from '../../../visual/facade/footprint/give-way.ts';
import { LIMITS } from '../../file/limits.ts';
import type { TownHouse } from '../../town/site.ts';
import { HouseBreeder } from '../house-breeder.ts';
import type { Lot } from '../recipe.ts';
import { bandOver, Layer } from './floor.ts';
import { breedFor, framesOf, grandFrame, type Parcel, unsited } from './lot-house.ts';
import { ahead, facingOut, pointOf } from './poses.ts';
import { roomBefore, standingOf } from './ranks.ts';
import type { TownOutline } from './town-outline.ts';

const RELICS = 3;
/** A Relic needs a front this long on a way this wide, and this much between it and the next. */
const RELIC = { front: 5.4, room: 4.4, apart: 14 };
/** The first Relic is looked for this far ahead of the spawn. */
const FIRST_SIGHT = 14;
/** The share of the lots of back lanes that are gardens. */
const GARDENS = 0.1;
/** So many houses in a row have no trade in common. */
const NEIGHBOURS = 4;
/** In metres of walking: what each fault costs a Relic's lot, and what a corner does. */
const DRAWBACKS = { fault: 80, corner: 4 };
/** The room before a door. */
const DOORWAY = { depth: 1.4, height: 2 };

export interface BuiltLots {
  built: TownHouse[];
  /** The lots that are left unbuilt. */
  gardens: Polygon[];
}

const bestFront = ({ outline, fronts }: CutLot): Segment => edgesOf(outline)[fronts[0] ?? 0];

function parcelOf(lot: CutLot, { layout, recipe }: TownOutline, solids: Layer): Parcel {
  const middle = between(...bestFront(lot), 0.5);
  const [right, left] = bestFront(lot).map((end) =>
    solids.meets(bandOver([end, middle], DOORWAY.depth, DOORWAY.height)),
  );
  const [low, high] = bestFront(lot).map((end) => layout.groundAt(...end));
  return {
    standing: standingOf(lot.faces, recipe.town),
    front: gap(...bestFront(lot)),
    room: roomBefore(lot, layout),
    corner: lot.fronts.length > 1 && !lot.passage,
    slopes: Math.abs(low - high) > LEVEL_ENOUGH,
    doorSide: left === right ? undefined : left ? 'right' : 'left',
    passage: lot.passage === true,
  };
}

/** Gives the Relics that the file lacks to the parcels nearest the spawn and the main square, where the ground is easy. */
function placeRelics(lots: readonly CutLot[], parcels: Parcel[], town: TownOutline, random: Random): void {
  const taken = town.houses.flatMap(({ entry }) => entry.relic ?? []);
  const frames = new HouseBreeder(town.recipe, random).relicFrames
    .filter(({ relic }) => !taken.some((each) => each.id === relic?.id || gameOf(each) === relic?.game))
    .slice(0, Math.max(0, RELICS - taken.length));
  const chosen: Vec2[] = [];
  for (const [rank, frame] of frames.entries()) {
    const goal = rank === 0 ? pointOf(ahead(town.arrival, FIRST_SIGHT)) : town.heart;
    const costs = lots.map((lot, i) => {
      const { front, room, passage, corner, frame: own } = parcels[i];
      const at = pointOf(facingOut(bestFront(lot)));
      const faults = [
        front < RELIC.front,
        room < RELIC.room,
        lot.faces.slope.steps > 0,
        chosen.some((other) => gap(other, at) < RELIC.apart),
      ];
      return passage || own
        ? Infinity
        : gap(at, goal) + Number(corner) * DRAWBACKS.corner + faults.filter(Boolean).length * DRAWBACKS.fault;
    });
    const least = Math.min(...costs);
    if (least === Infinity) return;
    const best = costs.indexOf(least);
    parcels[best].frame = frame;
    chosen.push(pointOf(facingOut(bestFront(lots[best]))));
  }
}

/** The longest front on each square gets one of the era's best houses. */
function placeBestHouses(lots: readonly CutLot[], parcels: Parcel[], { recipe }: TownOutline, random: Random): void {
  const longest = new Map<string, Parcel>();
  for (const [i, { faces }] of lots.entries())
    if (faces.square && parcels[i].front > (longest.get(faces.path)?.front ?? RELIC.front))
      longest.set(faces.path, parcels[i]);
  for (const [path, parcel] of longest) parcel.frame = grandFrame(recipe, random.fork(path));
}

/** Cuts the lots that a plan leaves out, and builds on each. A house is seeded by its place, and so keeps its `id`. */
export function* buildLots(town: TownOutline, random: Random): Steps<BuiltLots> {
  const { street, layout, land, houses, dress, recipe } = town;
  // Of two lots that overlap a little, the later is trimmed, and a passage must keep its four corners.
  const cut = cutLots(layout, dress.parcelling, land.taken, random.fork('cut'))
    .sort((a, b) => Number(!a.passage) - Number(!b.passage))
    .slice(0, LIMITS.lots - houses.length);
  yield;
  const solids = new Layer();
  solids.add(town.solids);
  const parcels = cut.map((lot) => parcelOf(lot, town, solids));
  placeBestHouses(cut, parcels, town, random.fork('best'));
  placeRelics(cut, parcels, town, random.fork('relics'));

  const { built, gardens }: BuiltLots = { built: [], gardens: [] };
  const [ids, frames] = [new Set(houses.map(({ id }) => id)), framesOf(recipe)];
  const holdsAPassage = ({ outline }: CutLot): boolean =>
    outline.some((corner) => layout.open.around.at(...corner).some(({ run }) => run?.way.passage));
  const bred: Lot[] = [];
  for (const [i, lot] of cut.entries()) {
    const { outline, fronts, passage } = lot;
    const parcel = parcels[i];
    let id = ['lot', ...middleOf(outline).map(Math.round)].join('_');
    while (ids.has(id)) id += 'b';
    ids.add(id);
    const own = random.fork(id);
    if (parcel.standing === 'lane' && !parcel.frame && own.chance(GARDENS) && !holdsAPassage(lot))
      gardens.push(outline);
    else {
      const house = breedFor(parcel, bred.slice(-NEIGHBOURS), recipe, frames, own);
      bred.push(house);
      const seed = own.integer(0, 9999);
      const entry = { id, ...unsited(house), seed, outline: outline.map((corner) => [...corner]), fronts, passage };
      built.push({ path: `plan.lots.${(street.plan.lots?.length ?? 0) + built.length}`, id, outline, fronts, entry });
    }
    yield;
  }
  return { built, gardens };
}
