import { gameOf } from '../../core/game-names.ts';
import { centimetres, spread, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { frontOf, STREET_HALF_WIDTH, STREET_SIDES, signOf } from '../../layout/straight.ts';
import type { HouseEntry } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { HouseBreeder } from './house-breeder.ts';
import type { Lot, Recipe } from './recipe.ts';
import { freeRows, type Row, shareOut, WIDTH } from './rows.ts';

const ALLEY = { least: 2.4, most: 3.6, every: 38 };
const RELICS = 3;
/** What is left of a row gets a house of its own if it is longer than this. Otherwise the others widen. */
const SCRAP = 3.4;
/** In a row shorter than this, the Relics come a house sooner. */
const SHORT_ROW = 26;
/** A house that stands further forward than this shows its side, which then needs windows. */
const SHOWS_ITS_SIDE = 0.7;

export interface Lots {
  houses: Lot[];
  alleys: { side: number; z: number; width: number }[];
}

/** Divides both sides of a street into lots, around the houses that already stand, and builds on each. */
export class LotPlanner {
  private readonly lots: Lots = { houses: [], alleys: [] };
  private readonly breeder: HouseBreeder;
  /** The frames of the Relics that have no house yet. */
  private readonly relics: Lot[];
  private readonly recipe: Recipe;
  private readonly ends: Vec2;
  private readonly standing: readonly HouseEntry[];
  private readonly random: Random;

  constructor(recipe: Recipe, ends: Vec2, standing: readonly HouseEntry[], random: Random) {
    this.recipe = recipe;
    this.ends = ends;
    this.standing = standing;
    this.random = random;
    this.breeder = new HouseBreeder(recipe, random);
    const taken = standing.flatMap(({ relic }) => relic ?? []);
    this.relics = this.breeder.relicFrames
      .filter(({ relic }) => !taken.some((each) => each.id === relic?.id || gameOf(each) === relic?.game))
      .slice(0, Math.max(0, RELICS - taken.length));
  }

  plan(): Lots {
    for (const side of shuffled(STREET_SIDES, this.random))
      for (const row of freeRows(side, this.ends, this.standing)) this.buildRow(row);
    return this.lots;
  }

  private marginOf(frame: Lot): number {
    return this.recipe.margin?.(frame) ?? 0;
  }

  private groundFor(frame: Lot): number {
    return frame.width + 2 * this.marginOf(frame);
  }

  /** The frames that fill a length most nearly. Up to two carry a Relic, with a house between them. */
  private chooseFrames(length: number): Lot[] {
    const { breeder } = this;
    const frames: Lot[] = [];
    const first = this.random.integer(1, 2) - (length < SHORT_ROW ? 1 : 0);
    for (let left = length; left > SCRAP; ) {
      // A house in a style of its own is best seen from a distance, and cannot be narrowed.
      const fits = (frame: Lot): boolean =>
        !breeder.isOneOff(frame) || (frames.length > 1 && this.groundFor(frame) + WIDTH.least < left);
      const relic = [first, first + 2].includes(frames.length) ? this.relics.pop() : undefined;
      const frame = relic ?? breeder.frames.deal((each) => fits(each) && each !== frames.at(-1));
      frames.push(frame);
      left -= this.groundFor(frame);
    }
    const least = (frame: Lot): number => (breeder.isOneOff(frame) ? this.groundFor(frame) : WIDTH.least);
    while (frames.reduce((sum, frame) => sum + least(frame), 0) > length) {
      const dropped = frames.pop() as Lot;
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

  private buildRow({ side, from, to }: Row): void {
    const { recipe, random } = this;
    const alleyCount = recipe.alley ? Math.floor((to - from) / ALLEY.every + random.range(0, 0.3)) : 0;
    const alleyWidths = Array.from({ length: alleyCount }, () => centimetres(random.range(ALLEY.least, ALLEY.most)));
    const length = alleyWidths.reduce((left, width) => left - width, to - from);
    const frames = this.chooseFrames(length);
    const widths = this.fitWidths(frames, length);
    const alleyRanks = spread(alleyCount, 1, frames.length).map((rank) => Math.floor(rank + random.jitter(0.9)));

    let [edge, before] = [from, undefined as Lot | undefined];
    for (const [rank, frame] of frames.entries()) {
      const alley = alleyWidths[alleyRanks.indexOf(rank)] ?? 0;
      if (alley) this.lots.alleys.push({ side: signOf({ side }), z: edge + alley / 2, width: alley });
      const [margin, width] = [this.marginOf(frame), widths[rank]];
      // Standing forward of a Relic, it would hide the plaque.
      const heldBack = !frame.relic && !margin && (before?.relic || frames[rank + 1]?.relic);
      const front = heldBack ? STREET_HALF_WIDTH : Math.abs(frontOf(frame));
      const exposed = alley + margin > 0 || front < STREET_HALF_WIDTH - SHOWS_ITS_SIDE;
      const lastOfStreet = to === this.ends[1] && rank === frames.length - 1;
      before = {
        ...this.breeder.breed(frame, width, before, lastOfStreet),
        side,
        z: centimetres(edge + alley + margin + width / 2),
        x: front === STREET_HALF_WIDTH ? undefined : signOf({ side }) * front,
        // Toward the visitor who arrives. An age with no alleys has blind party walls.
        flank: exposed && recipe.alley ? (side === 'west' ? 'right' : 'left') : undefined,
      };
      this.lots.houses.push(before);
      edge = before.z + width / 2 + margin;
    }
  }
}
