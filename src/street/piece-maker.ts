import type { Group, Mesh } from 'three';
import type { Random } from '../core/random.ts';
import { finish, type Steps } from '../core/steps.ts';
import type { Ground, Layout } from '../layout/layout.ts';
import { raiseBuilding, type Styles } from '../visual/facade/raise-building.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import { makePlaque, type Plaque } from '../visual/signs/plaque.ts';
import type { PropKinds } from './prop-kinds.ts';
import type { HousePlan, PropPlan, Relic } from './street-file.ts';

/** A house, with the plaque of its Relic if it has one. */
export interface MadeHouse {
  house: Group;
  hung?: { relic: Relic; plaque: Plaque; mesh: Mesh };
}

type Stand = { kind?: string; side?: string; x?: number; z?: number; yaw?: number; outline?: number[][] };

/** Such a house says itself where it stands, and belongs to no side of a street. */
const standsFree = ({ yaw, outline }: Stand): boolean => yaw !== undefined || outline !== undefined;

/** What the entries of a street may name. */
export interface Repertoire {
  props: PropKinds;
  styles: Styles;
}

/** An entry is seeded by its place, not by its rank: adding a barrel reshuffles nothing. A house has no `kind`. */
export function seedAt(street: Random, stand: Stand): string {
  const { kind, side, x = 0, z, outline } = stand;
  if (kind) return street.fork(`${kind} ${x} ${z ?? 0}`).path;
  return street.fork(`house ${outline?.slice(0, 3) ?? `${standsFree(stand) ? x : side} ${z}`}`).path;
}

/** Builds the entries of one street. */
export class PieceMaker {
  private readonly plan: { layout: Ground & Partial<Layout>; year: number };
  private readonly mats: VisualMaterials;
  private readonly repertoire: Repertoire;
  private readonly random: Random;

  constructor(plan: PieceMaker['plan'], mats: VisualMaterials, repertoire: Repertoire, random: Random) {
    this.plan = plan;
    this.mats = mats;
    this.repertoire = repertoire;
    this.random = random;
  }

  house(entry: HousePlan): MadeHouse {
    return finish(this.houseInSteps(entry));
  }

  *houseInSteps({ id: _, relic, ...options }: HousePlan): Steps<MadeHouse> {
    const plaque =
      relic && makePlaque({ title: relic.title, emblem: relic.emblem, scores: relic.scores, year: this.plan.year });
    yield;
    const seed = seedAt(this.random, options);
    const { group, signMesh: mesh } = yield* raiseBuilding(
      this.mats,
      { seed, ...options, sign: plaque },
      this.repertoire.styles,
    );
    const lot = standsFree(options) ? undefined : this.plan.layout.lotOf?.(options);
    if (lot) {
      const { frontage, level } = lot;
      group.position.set(frontage.x, options.y ?? level, frontage.z);
      group.rotation.y = frontage.yaw;
    }
    return { house: group, hung: relic && plaque && mesh ? { relic, plaque, mesh } : undefined };
  }

  prop(entry: PropPlan): Group {
    return this.traveller({ ...entry, y: entry.y + this.plan.layout.groundAt(entry.x, entry.z) });
  }

  /** A prop that is not set on the ground, since its route will do that. */
  traveller({ kind, ...options }: PropPlan): Group {
    const kinds = this.repertoire.props;
    if (!Object.hasOwn(kinds, kind))
      throw new RangeError(`unknown kind "${kind}"; expected one of ${Object.keys(kinds).sort().join(', ')}.`);
    return kinds[kind](this.mats, { seed: seedAt(this.random, { kind, ...options }), ...options } as never);
  }
}
