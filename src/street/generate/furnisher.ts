import { centimetres, lerp, SIDES, spread } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { STREET_WIDTH } from '../../layout/cross-section.ts';
import { frontOf } from '../../layout/straight.ts';
import type { PropEntry } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { placeScene } from './placing.ts';
import type { Furniture, Lot, Scene } from './recipe.ts';
import type { Site } from './site.ts';
import { STRETCH, type Stretch } from './stretches.ts';

/** From where a scene is wanted, it is tried this many steps each way. */
const SEARCH = { steps: 16, step: 0.6 };
/** Nothing `late` stands less far into a stretch. */
const LATE = 16;
/** A span needs this much wall above and beside its ends. */
export const WALL_AROUND = { above: 0.5, beside: 0.9 };
/** Nothing is slung over less than the one, or more than the other. */
const [SHORTEST_SPAN, LONGEST_SPAN] = [STREET_WIDTH.least, 25];
/** Above 1, features and clutter crowd toward the start of a stretch, where the visitor sees them first. */
const CROWDING = { features: 1.35, clutter: 1.6 };

/** Places along the street, ever further from `z`. */
const nearby = (z: number): number[] =>
  Array.from({ length: 2 * SEARCH.steps + 1 }, (_, i) => z + Math.ceil(i / 2) * SEARCH.step * (i % 2 ? 1 : -1));

/** Two that may stand by the spawn come first, one to each side. */
function inOrderOfSight(features: readonly Scene[]): Scene[] {
  const anywhere = features.filter(({ late }) => !late);
  return [...anywhere.slice(0, 2), ...features.filter(({ late }) => late), ...anywhere.slice(2)];
}

/** Fills one stretch, as far as its ground goes, and until the site's triangles reach an allowance. */
export class Furnisher {
  private readonly site: Site;
  private readonly houses: readonly Lot[];
  private readonly stretch: Stretch;
  private readonly allowance: number;
  private readonly random: Random;
  /** Its length, over that which the recipe's counts are for. */
  private readonly share: number;
  /** Scenes go to each side in turn. */
  private nextSide: number;

  constructor(site: Site, houses: readonly Lot[], stretch: Stretch, allowance: number, random: Random) {
    this.site = site;
    this.houses = houses;
    this.stretch = stretch;
    this.allowance = allowance;
    this.random = random;
    this.share = (stretch.to - stretch.from) / STRETCH;
    this.nextSide = -random.pick(SIDES);
  }

  *furnish({ features, regular, spans, clutter }: Furniture): Steps<void> {
    const { random } = this;
    const { from, to, opening } = this.stretch;
    const wished = inOrderOfSight(this.choose(features.flatMap((scene) => this.copies(scene)))).map(
      (scene, rank, all) => ({
        scene,
        z: lerp(opening, to - 4, (rank / Math.max(all.length - 1, 1)) ** CROWDING.features),
      }),
    );
    // The further half waits, so that lamps and spans are served if the triangles run out.
    const further = wished.splice(Math.ceil(wished.length / 2));
    for (const { scene, z } of wished) yield this.put(scene, z);
    for (const scene of regular)
      for (const z of spread(this.copies(scene).length, from + 2, to - 2)) yield this.put(scene, z + random.jitter(1));
    const slung = this.choose(spans);
    for (const [i, z] of spread(slung.length, from + 3, to - 5).entries()) this.sling(slung[i], z + random.jitter(1.5));
    for (const { scene, z } of further) yield this.put(scene, z);
    for (const scene of shuffled(
      clutter.flatMap((each) => this.copies(each)),
      random,
    ))
      yield this.put(scene, lerp(opening - 3, to, random.next() ** CROWDING.clutter));
  }

  private copies(scene: Scene): Scene[] {
    return Array(Math.max(1, Math.round((scene.count ?? 1) * this.share))).fill(scene);
  }

  /** All of them in a random order, or fewer for a short stretch. */
  private choose<Item>(items: readonly Item[]): Item[] {
    return shuffled(items, this.random).slice(0, Math.ceil(items.length * this.share));
  }

  private affords(scene: Scene): boolean {
    return this.site.triangles + this.site.costOf(scene) <= this.allowance;
  }

  /** As near to `z` as it fits, on its own side or else on the other. */
  private put(scene: Scene, z: number): void {
    const { from, to } = this.stretch;
    const sides = scene.side ? [scene.side] : [this.nextSide, -this.nextSide];
    const earliest = from + (scene.late ? Math.min(LATE, (to - from) / 2) : 0);
    this.nextSide *= -1;
    if (!this.affords(scene)) return;
    for (const side of sides) {
      for (const along of nearby(z).filter((each) => each >= earliest && each <= to))
        if (this.site.tryScene(placeScene(scene, side, along, this.random.range(0, scene.slack ?? 0)))) return;
    }
  }

  /** From the house on one side to the house on the other, where both are tall enough. */
  private sling(span: PropEntry, z: number): void {
    if (!this.affords({ props: [span] })) return;
    const top = (span.y ?? Number(span.height)) + WALL_AROUND.above;
    for (const along of nearby(z)) {
      const [west, east] = this.houses
        .filter((house) => Math.abs(house.z - along) < house.width / 2 - WALL_AROUND.beside && house.height > top)
        // The upper floors of these stand far behind their front.
        .filter(({ front }) => front !== 'steps')
        .map(frontOf)
        .sort((a, b) => a - b);
      if (!(west < 0 && east > 0) || east - west > LONGEST_SPAN || east - west < SHORTEST_SPAN) continue;
      const prop = {
        ...span,
        x: centimetres((west + east) / 2),
        z: centimetres(along),
        length: centimetres(east - west + 0.2),
      };
      if (this.site.tryScene({ props: [prop], attached: true })) return;
    }
  }
}
