import { Group, type Mesh, type Object3D } from 'three';
import type { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import { countTriangles } from '../visual/count-triangles.ts';
import { isMesh } from '../visual/geometry/anchors.ts';
import { makeGround } from '../visual/ground/ground.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import type { Plaque } from '../visual/signs/plaque.ts';
import { LIMITS } from './file/limits.ts';
import { type LineFinder, within } from './file/street-error.ts';
import { PieceMaker } from './piece-maker.ts';
import type { PropKinds } from './prop-kinds.ts';
import type { Relic, StreetPlan } from './street-file.ts';

export interface Layout {
  /** What one walks among. */
  near: Group;
  backdrop: Group;
  plaques: { relic: Relic; plaque: Plaque; mesh: Mesh; house: Group }[];
}

/** The street's own ground runs on under the gates. */
export const GROUND_MARGIN = 3;

function withoutShadow<T extends Object3D>(root: T): T {
  root.traverse((object) => {
    if (isMesh(object)) object.castShadow = false;
  });
  return root;
}

/** A street of 40 m has up to this many different signs of each sort. */
const USUAL_SIGNS = { houses: 14, props: 30 };

/** How many times the usual number of signs a street may ask for. */
function signLoad({ buildings, props, landmarks, backdrop }: StreetPlan): number {
  const distinct = (keys: unknown[][]): number => new Set(keys.map((key) => JSON.stringify(key))).size;
  const houses = buildings.map(({ trade, name, banner, style }) => [trade, name, banner, style]);
  const lettered = [...props, ...landmarks, ...backdrop]
    .map(({ lines, title, subtitle, film, emblem, ground, ink }) => [lines, title, subtitle, film, emblem, ground, ink])
    .filter((key) => key.some(Boolean));
  return Math.max(distinct(houses) / USUAL_SIGNS.houses, distinct(lettered) / USUAL_SIGNS.props);
}

/** Builds every house and prop of a street, about its centre, still unmerged. */
export function* layOut(
  plan: StreetPlan,
  mats: VisualMaterials,
  kinds: PropKinds,
  random: Random,
  lineOf?: LineFinder,
): Steps<Layout> {
  const layout: Layout = { near: new Group(), backdrop: new Group(), plaques: [] };
  const maker = new PieceMaker(plan, mats, kinds, random);
  let triangles = 0;
  mats.atlas.makeRoom(signLoad(plan));

  /** Counts as it goes, so that too heavy a street is refused before it has taken the memory. */
  const add = (parent: Group, path: string, make: () => Group): void =>
    within(path, lineOf, () => {
      const piece = make();
      parent.add(piece);
      triangles += countTriangles(piece);
      if (triangles > LIMITS.triangles)
        throw new RangeError(`with this entry, the street passes its limit of ${LIMITS.triangles} triangles.`);
    });

  add(layout.near, 'ground', () =>
    withoutShadow(makeGround(mats, plan.ground, plan.length + 2 * GROUND_MARGIN, random.fork('ground'))),
  );
  for (const [i, entry] of plan.buildings.entries()) {
    add(layout.near, `buildings.${i}`, () => {
      const { house, hung } = maker.house(entry);
      if (hung && layout.plaques.push({ ...hung, house }) > LIMITS.relics)
        throw new RangeError(`a street has at most ${LIMITS.relics} houses with a "relic".`);
      return house;
    });
    yield;
  }
  const { landmarks, props, gates, backdrop } = plan;
  for (const [list, entries] of Object.entries({ landmarks, props, gates: gates.map(({ prop }) => prop), backdrop })) {
    for (const [i, entry] of entries.entries()) {
      if (list === 'backdrop') add(layout.backdrop, `${list}.${i}`, () => withoutShadow(maker.prop(entry)));
      else add(layout.near, `${list}.${i}`, () => maker.prop(entry));
      yield;
    }
  }
  return layout;
}
