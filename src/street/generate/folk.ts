import { centimetres, clamp, divide, lerp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import type { Tint } from '../../visual/palette.ts';
import { LIMITS } from '../file/limits.ts';
import type { PersonEntry, WholeStreet } from '../street-file.ts';
import { Deck } from './deck.ts';
import type { Extra, Recipe } from './recipe.ts';
import type { Site } from './site.ts';
import { STRETCH, type Stretch } from './stretches.ts';

/** The most in a whole stretch. */
const FOLK = { all: 8, standing: 5, walking: 3 };
/** Walkers go up one side of the way and come down the other, this share of the way out to its edge. */
const LANE = 0.48;
/** The crowd grows with the street's width, between these shares of the usual. */
const THRONG = { least: 0.2, most: 1.5 };
const WAYPOINT_EVERY = 3;
/** Nobody walks in the last of a stretch, where the camera stands to look back. */
const LAST_BEAT = 0.78;

/** The era's own crowd, as dense in a street of this size. */
export function crowdFor({ model: { crowd } }: Recipe, length: number, width = USUAL_WIDTH): WholeStreet['crowd'] {
  const share = (length / STRETCH) * clamp(width / USUAL_WIDTH, THRONG.least, THRONG.most);
  const scaled = (count: number, most: number): number => Math.min(Math.round(count * share), most);
  return crowd && { ...crowd, count: scaled(crowd.count, LIMITS.people), dogs: scaled(crowd.dogs ?? 0, LIMITS.dogs) };
}

/** Dresses people as the era's own street does, in other colours. */
export class Dresser {
  private readonly wardrobe: Deck<PersonEntry>;
  private readonly dyes: Deck<Tint>;

  constructor({ model, dyes }: Recipe, random: Random) {
    this.wardrobe = new Deck(model.people ?? [], random);
    this.dyes = new Deck(dyes, random);
  }

  standing({ x, z, yaw, activity }: Extra): PersonEntry {
    const model = this.wardrobe.deal((each) => each.route.length === 1 && each.activity === activity);
    return { ...this.dressedLike(model), activity, route: [[x, z]], yaw };
  }

  walking(route: PersonEntry['route']): PersonEntry {
    const model = this.wardrobe.deal((each) => each.route.length > 1 && each.activity !== 'skate');
    return { ...this.dressedLike(model), route };
  }

  /** Working clothes, uniforms and gentlemen's coats keep their colour. */
  private dressedLike(model: PersonEntry): PersonEntry {
    const plain = model.apron || model.holds === 'spear' || model.hat === 'topHat' || model.hat === 'bowler';
    return { ...model, top: plain ? model.top : this.dyes.deal() };
  }
}

/** The people of a straight street. */
export class Folk {
  private readonly dresser: Dresser;
  private readonly random: Random;
  private readonly way: (z: number) => number;

  constructor(recipe: Recipe, way: Folk['way'], random: Random) {
    this.way = way;
    this.dresser = new Dresser(recipe, random);
    this.random = random;
  }

  /** Those who stand by a stretch's scenes, then walkers to make up the number, each on a beat of their own. */
  people({ from, to, opening }: Stretch, site: Site): PersonEntry[] {
    const share = (to - from) / STRETCH;
    const extras: Extra[] = [];
    for (const { people = [] } of site.scenes) {
      const here = people.length > 0 && people[0].z >= from && people[0].z < to;
      if (here && extras.length + people.length <= FOLK.standing * share) extras.push(...people);
    }
    const walkers = Math.max(Math.round(FOLK.all * share) - extras.length, 0);
    const beats = divide(Math.min(walkers, Math.round(FOLK.walking * share)), opening, lerp(from, to, LAST_BEAT));
    return [
      ...extras.map((extra) => this.dresser.standing(extra)),
      ...beats.slice(1).flatMap((end, i) => this.walking(beats[i] + 0.6, end, site)),
    ];
  }

  /** Up one lane through these values of z, and down the other. */
  private roundOf(stops: readonly number[], { halfWay }: Site): [number, number][] {
    const lane =
      (side: number) =>
      (z: number): [number, number] => [centimetres(this.way(z) + side * LANE * halfWay), centimetres(z)];
    return [...stops.toReversed().map(lane(1)), ...stops.map(lane(-1))];
  }

  /** Someone who walks the way between two values of z, or the longest part of it that the author has left clear. */
  private walking(from: number, to: number, site: Site): PersonEntry[] {
    const all = divide(Math.ceil((to - from) / WAYPOINT_EVERY), from, to);
    const stops = all
      .flatMap((_, first) => all.slice(first + 1).map((_, more) => all.slice(first, first + more + 2)))
      .sort((a, b) => b.length - a.length)
      .find((part) => site.allows(this.roundOf(part, site)));
    if (!stops) return [];
    const round = this.roundOf(stops, site);
    // Never from the near end, which is under the nose of whoever arrives.
    const start = this.random.integer(0, Math.floor(stops.length / 4));
    return [this.dresser.walking([...round.slice(start), ...round.slice(0, start)])];
  }
}
