import { gameOf } from '../../core/game-names.ts';
import { centimetres, lerp, spread, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { roominess } from '../../layout/cross-section.ts';
import { frontOf, STREET_HALF_WIDTH, STREET_SIDES, signOf } from '../../layout/straight.ts';
import type { HouseEntry } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { HouseBreeder } from './house-breeder.ts';
import type { Lot, Recipe } from './recipe.ts';
import { restrained, SIGNS_NEED } from './restraints.ts';
import { freeRows, type Row, shareOut, WIDTH } from './rows.ts';
import type { Forecourt, StreetShape } from './street-shape.ts';

const ALLEY = { least: 2.4, most: 3.6, every: 38 };
const RELICS = { all: 3, inARow: 2 };
/** What is left of a row gets a house of its own if it is longer than this. Otherwise the others widen. */
const SCRAP = 3.4;
/** In a row shorter than this, the Relics come a house sooner. */
const SHORT_ROW = 26;
/** This much of a row holds its last house or two. */
const LAST_LOTS = 13;
/** A house that stands further forward than this shows its side, which then needs windows. */
const SHOWS_ITS_SIDE = 0.7;
/** A side that stands this far before its neighbour's front is the wall of a forecourt. */
const ON_A_FORECOURT = 2;
/** A house that needs a margin keeps up to this much of it before its front too, as the street narrows. */
const MARGIN_IN_A_LANE = 0.9;

export interface Lots {
  houses: Lot[];
  /** `front` is how far from the axis its mouth is. */
  alleys: { side: number; z: number; width: number; front: number }[];
}

/** Divides both sides of a street into lots, around the houses that already stand, and builds on each. */
export class LotPlanner {
  private readonly lots: Lots = { houses: [], alleys: [] };
  private readonly breeder: HouseBreeder;
  /** The frames of the Relics that have no house yet. */
  private readonly relics: Lot[];
  private readonly recipe: Recipe;
  private readonly ends: Vec2;
  private readonly shape: StreetShape;
  private readonly standing: readonly HouseEntry[];
  private readonly random: Random;

  constructor(recipe: Recipe, ends: Vec2, shape: StreetShape, standing: readonly HouseEntry[], random: Random) {
    this.recipe = recipe;
    this.ends = ends;
    this.shape = shape;
    this.standing = standing;
    this.random = random;
    this.breeder = new HouseBreeder(recipe, random);
    const taken = standing.flatMap(({ relic }) => relic ?? []);
    this.relics = this.breeder.relicFrames
      .filter(({ relic }) => !taken.some((each) => each.id === relic?.id || gameOf(each) === relic?.game))
      .slice(0, Math.max(0, RELICS.all - taken.length));
  }

  plan(): Lots {
    // The first side takes more of the Relics, so it is the one with no forecourt to keep them out of.
    const isOpened = (side: Row['side']): number => Number(signOf({ side }) === this.shape.forecourts[0]?.side);
    for (const side of shuffled(STREET_SIDES, this.random).sort((a, b) => isOpened(a) - isOpened(b)))
      for (const row of freeRows(side, this.ends, this.standing)) this.buildRow(row);
    return this.lots;
  }

  private marginOf(frame: Lot): number {
    return this.recipe.margin?.(frame) ?? 0;
  }

  private forecourtAt(side: Row['side'], z: number): Forecourt | undefined {
    return this.shape.forecourts.find((court) => court.side === signOf({ side }) && z > court.from && z < court.to);
  }

  private groundFor(frame: Lot): number {
    return frame.width + 2 * this.marginOf(frame);
  }

  /** The frames that fill a length most nearly. Up to two carry a Relic, with a house between them. */
  private chooseFrames({ side, from, to }: Row, length: number): Lot[] {
    const { breeder } = this;
    const frames: Lot[] = [];
    // In a narrow lane, a plaque on the second house would fill the view on arrival.
    let nextRelic = this.random.integer(this.shape.width < SIGNS_NEED ? 2 : 1, 2) - (length < SHORT_ROW ? 1 : 0);
    for (let left = length; left > SCRAP; ) {
      // A house in a style of its own is best seen from a distance, and cannot be narrowed.
      const fits = (frame: Lot): boolean =>
        !breeder.isOneOff(frame) || (frames.length > 1 && this.groundFor(frame) + WIDTH.least < left);
      // A plaque is best seen on the building line, but the end of a row cannot wait for that.
      const isOnTheLine = !this.forecourtAt(side, lerp(to, from, (left - WIDTH.least / 2) / length));
      const isDue =
        left < LAST_LOTS ? frames.length > 0 && !frames.at(-1)?.relic : frames.length >= nextRelic && isOnTheLine;
      const relic = isDue && frames.filter((each) => each.relic).length < RELICS.inARow ? this.relics.pop() : undefined;
      if (relic) nextRelic = frames.length + 2;
      const frame = relic ?? breeder.frames.deal((each) => fits(each) && each !== frames.at(-1));
      frames.push(frame);
      left -= this.groundFor(frame);
    }
    const least = (frame: Lot): number => (breeder.isOneOff(frame) ? this.groundFor(frame) : WIDTH.least);
    while (frames.reduce((sum, frame) => sum + least(frame), 0) > length) {
      // The last that has no Relic, or else the last.
      const [dropped] = frames.splice(
        frames.findLastIndex(({ relic }) => !relic),
        1,
      );
      if (dropped.relic) this.relics.push(dropped);
    }
    return frames;
  }

  /** The width of each frame's house, such that together they fill a length. */
  private fitWidths(frames: readonly Lot[], length: number): number[] {
    const { breeder, random } = this;
    const oneOffs = frames.filter((frame) => breeder.isOneOff(frame));
    const shared = shareOut(
      frames.filter((frame) => !oneOffs.includes(frame)).map(({ width }) => width * random.range(0.88, 1.12)),
      oneOffs.reduce((left, frame) => left - this.groundFor(frame), length),
    );
    return frames.map((frame) => (oneOffs.includes(frame) ? frame.width : (shared.shift() as number)));
  }

  /** How far behind the building line a frame stands, between these neighbours. */
  private setbackOf(frame: Lot, { side, z }: Pick<Lot, 'side' | 'z'>, byARelic: boolean): number {
    const [margin, room] = [this.marginOf(frame), roominess(this.shape.width)];
    const court = this.forecourtAt(side, z);
    if (court) return court.depth;
    // Standing forward of a Relic, it would hide the plaque.
    if (byARelic && !frame.relic && !margin) return 0;
    return lerp(margin * MARGIN_IN_A_LANE, Math.abs(frontOf(frame)) - STREET_HALF_WIDTH, room);
  }

  private buildRow(row: Row): void {
    const { recipe, shape, random } = this;
    const { side, from, to } = row;
    const [sign, line] = [signOf(row), shape.width / 2];
    const alleyCount = recipe.alley ? Math.floor((to - from) / ALLEY.every + random.range(-0.3, 0.5)) : 0;
    const alleyWidths = Array.from({ length: alleyCount }, () => centimetres(random.range(ALLEY.least, ALLEY.most)));
    const length = alleyWidths.reduce((left, width) => left - width, to - from);
    const frames = this.chooseFrames(row, length);
    const widths = this.fitWidths(frames, length);
    const alleyRanks = spread(alleyWidths.length, 1, frames.length).map((rank) =>
      Math.floor(rank + random.jitter(0.9)),
    );

    let [edge, before, lastSetback] = [from, undefined as Lot | undefined, 0];
    for (const [rank, frame] of frames.entries()) {
      const alley = alleyWidths[alleyRanks.indexOf(rank)] ?? 0;
      const [margin, width] = [this.marginOf(frame), widths[rank]];
      const z = centimetres(edge + alley + margin + width / 2);
      const setback = centimetres(
        this.setbackOf(frame, { side, z }, Boolean(before?.relic ?? frames[rank + 1]?.relic)),
      );
      const front = line + Math.max(setback, lastSetback, 0);
      if (alley) this.lots.alleys.push({ side: sign, z: edge + alley / 2, width: alley, front });
      // An age with no alleys has blind party walls, but for those on a forecourt.
      const exposed =
        (recipe.alley && (alley + margin > 0 || setback < -SHOWS_ITS_SIDE)) || lastSetback - setback > ON_A_FORECOURT;
      const [towardStart, towardEnd] = side === 'west' ? (['right', 'left'] as const) : (['left', 'right'] as const);
      if (before && setback - lastSetback > ON_A_FORECOURT) before.flank = before.flank ? 'both' : towardEnd;
      const lastOfStreet = to === this.ends[1] && rank === frames.length - 1;
      const house = this.breeder.breed(frame, width, before, lastOfStreet, shape.liftAt(sign, z));
      before = {
        ...restrained({ ...house, side }, shape.width + 2 * Math.min(setback, 0)),
        z,
        x: setback ? centimetres(sign * (line + setback)) : undefined,
        flank: exposed ? towardStart : undefined,
      };
      this.lots.houses.push(before);
      [edge, lastSetback] = [z + width / 2 + margin, setback];
    }
  }
}
