import { lerp, SIDES, spread } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import type { PropEntry } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { frontOf, placeScene, tidy } from './placing.ts';
import type { Furniture, Lot, Scene } from './recipe.ts';
import type { Site } from './site.ts';
import { STRETCH, type Stretch } from './stretches.ts';

/** From where a scene is wanted, it is tried this many steps each way. */
const SEARCH = { steps: 16, step: 0.6 };
/** Nothing `late` stands less far into a stretch. */
const LATE = 16;
/** A span needs this much wall above its ends. */
const HEADWALL = 0.5;

/** Places along the street, ever further from `z`. */
const nearby = (z: number): number[] =>
  Array.from({ length: 2 * SEARCH.steps + 1 }, (_, i) => z + Math.ceil(i / 2) * SEARCH.step * (i % 2 ? 1 : -1));

function settle(site: Site, scene: Scene, side: number, z: number, { from, to }: Stretch, random: Random): boolean {
  for (const along of nearby(z)) {
    if (along < from + (scene.late ? Math.min(LATE, (to - from) / 2) : 0) || along > to) continue;
    if (site.tryScene(placeScene(scene, scene.side ?? side, along, random.range(0, scene.slack ?? 0)))) return true;
  }
  return false;
}

/** Slings a prop from the house on one side to the house on the other, where both are tall enough. */
function sling(site: Site, span: PropEntry, houses: readonly Lot[], z: number): boolean {
  for (const along of nearby(z)) {
    const holds = (house: Lot): boolean =>
      Math.abs(house.z - along) < house.width / 2 - 0.9 && house.height > (span.y ?? Number(span.height)) + HEADWALL;
    const [west, east] = houses
      .filter(holds)
      .map(frontOf)
      .sort((a, b) => a - b);
    if (!(west < 0 && east > 0)) continue;
    const prop = { ...span, x: tidy((west + east) / 2), z: tidy(along), length: tidy(east - west + 0.2) };
    if (site.tryScene({ props: [prop], attached: true })) return true;
  }
  return false;
}

/** Fills one stretch, as far as its ground goes, and until the site's triangles reach the `allowance`. */
export function* furnish(
  site: Site,
  { features, regular, spans, clutter }: Furniture,
  houses: readonly Lot[],
  stretch: Stretch & { allowance: number },
  random: Random,
): Steps<void> {
  const { from, to, opening, allowance } = stretch;
  const share = (to - from) / STRETCH;
  const affords = (scene: Scene): boolean => site.triangles + site.costOf(scene) <= allowance;
  const copies = (scene: Scene): Scene[] => Array(Math.max(1, Math.round((scene.count ?? 1) * share))).fill(scene);
  let side = random.pick(SIDES);

  function* put(scene: Scene, z: number): Steps<void> {
    side = side < 0 ? 1 : -1;
    if (affords(scene) && !settle(site, scene, side, z, stretch, random) && !scene.side)
      settle(site, scene, -side, z, stretch, random);
    yield;
  }

  const some = <Item>(all: Item[]): Item[] => shuffled(all, random).slice(0, Math.ceil(all.length * share));
  const dealt = some(features.flatMap(copies));
  const [small, large] = [false, true].map((wanted) => dealt.filter(({ late = false }) => late === wanted));
  const chosen = [...small.slice(0, 2), ...large, ...small.slice(2)];
  // Closer together where the visitor sees them first.
  const placeOf = (rank: number): number => lerp(opening, to - 4, (rank / Math.max(chosen.length - 1, 1)) ** 1.35);
  const early = Math.ceil(chosen.length / 2);
  for (const [rank, scene] of chosen.slice(0, early).entries()) yield* put(scene, placeOf(rank));
  for (const scene of regular)
    for (const z of spread(copies(scene).length, from + 2, to - 2)) yield* put(scene, z + random.jitter(1));
  const slung = some(spans);
  for (const [i, z] of spread(slung.length, from + 3, to - 5).entries())
    if (affords({ props: [slung[i]] })) sling(site, slung[i], houses, z + random.jitter(1.5));
  for (const [rank, scene] of chosen.slice(early).entries()) yield* put(scene, placeOf(early + rank));
  for (const scene of shuffled(clutter.flatMap(copies), random))
    yield* put(scene, lerp(opening - 3, to, random.next() ** 1.6));
}
