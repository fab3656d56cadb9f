import { STREET_TRIANGLES } from '../../core/budgets.ts';
import { readOptions } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import { Surveyor } from '../../street/check/survey.ts';
import { themeOf } from '../../street/compose-street.ts';
import { isLong } from '../../street/extent.ts';
import { USUAL_LENGTH } from '../../street/file/limits.ts';
import { outlineOf } from '../../street/generate/outline.ts';
import { type StreetFile, streetSchema } from '../../street/street-file.ts';
import { countTriangles } from '../../visual/count-triangles.ts';
import { drawBody } from '../../visual/figures/body.ts';
import { outfitOf } from '../../visual/figures/wardrobe.ts';
import { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { createVisualMaterials } from '../../visual/materials/visual-materials.ts';
import { type Entry, entriesOf, LISTS } from './entries.ts';
import type { Sizes } from './sizes.ts';

/** What is measured piece by piece may fall this short of what is built. */
const SPARE_TRIANGLES = 200;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The triangles of each passer-by, and of the whole street. */
function weigh(draft: StreetFile, sizes: Sizes): { people: number[]; total: number } {
  const { street } = outlineOf(draft);
  const theme = themeOf(street);
  const [surveyor, mats] = [new Surveyor(theme, street), createVisualMaterials(theme)];
  const ground = surveyor.ground(street.length).triangles;
  const people = readOptions('street', streetSchema, street).people.map((person) => {
    const builder = new MeshBuilder(mats, new Random(0));
    drawBody(builder, outfitOf(person));
    return countTriangles(builder.build());
  });
  for (const owned of [surveyor, mats]) owned.dispose();
  const entries = LISTS.flatMap((list) => entriesOf(street, list)).map((entry) => sizes.trianglesOf(street, entry));
  return { people, total: particleTriangles(theme) + ground + sum(entries) + sum(people) };
}

/**
 * Removes props and people until a street is within the budget: the furthest from the centre first, and last those
 * that have a seed, as what was moved by hand has. A street that was over the budget `before` is its author's business,
 * and one that is still partly generated is the generator's.
 */
export function withinBudget(
  street: StreetFile,
  before: StreetFile,
  sizes: Sizes,
  mayGo: (prop: Entry) => boolean,
): StreetFile {
  const { buildings, props, people, fill } = street;
  if (!buildings || !props || !people || fill) return street;
  const weights = weigh(street, sizes);
  let excess = weights.total + SPARE_TRIANGLES - STREET_TRIANGLES;
  if (excess <= 0) return street;
  if (!isLong(before.length ?? USUAL_LENGTH) && weigh(before, sizes).total > STREET_TRIANGLES + SPARE_TRIANGLES)
    return street;

  const candidates = [
    ...props.filter(mayGo).map((prop) => ({ entry: prop, z: prop.z ?? 0, weight: sizes.trianglesOf(street, prop) })),
    ...people.map((person, i) => ({ entry: person, z: person.route[0][1], weight: weights.people[i] })),
  ].sort((a, b) => Number('seed' in a.entry) - Number('seed' in b.entry) || Math.abs(b.z) - Math.abs(a.z));
  const gone = new Set<object>();
  for (const { entry, weight } of candidates) {
    if (excess <= 0) break;
    gone.add(entry);
    excess -= weight;
  }
  return {
    ...street,
    props: props.filter((each) => !gone.has(each)),
    people: people.filter((each) => !gone.has(each)),
  };
}
