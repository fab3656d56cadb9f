import type { Group, Mesh } from 'three';
import type { Random } from '../core/random.ts';
import { raiseBuilding, type Styles } from '../visual/facade/raise-building.ts';
import { groundHeight, PAVEMENT_HEIGHT } from '../visual/ground/ground-plan.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import { makePlaque, type Plaque } from '../visual/signs/plaque.ts';
import type { PropKinds } from './prop-kinds.ts';
import type { HousePlan, PropPlan, Relic, StreetPlan } from './street-file.ts';

/** A house, with the plaque of its Relic if it has one. */
export interface MadeHouse {
  house: Group;
  hung?: { relic: Relic; plaque: Plaque; mesh: Mesh };
}

/** What the entries of a street may name. */
export interface Repertoire {
  props: PropKinds;
  styles: Styles;
}

/** Builds the entries of one street. Each is seeded by its place, not by its rank: adding a barrel reshuffles nothing. */
export class PieceMaker {
  private readonly plan: Pick<StreetPlan, 'ground' | 'year'>;
  private readonly mats: VisualMaterials;
  private readonly repertoire: Repertoire;
  private readonly random: Random;

  constructor(plan: PieceMaker['plan'], mats: VisualMaterials, repertoire: Repertoire, random: Random) {
    this.plan = plan;
    this.mats = mats;
    this.repertoire = repertoire;
    this.random = random;
  }

  house({ relic, ...options }: HousePlan): MadeHouse {
    const plaque =
      relic && makePlaque({ title: relic.title, emblem: relic.emblem, scores: relic.scores, year: this.plan.year });
    const seed = this.random.fork(`house ${options.side} ${options.z}`).path;
    const { group, signMesh: mesh } = raiseBuilding(
      this.mats,
      { seed, ...options, sign: plaque },
      this.repertoire.styles,
    );
    group.position.y = PAVEMENT_HEIGHT;
    return { house: group, hung: relic && plaque && mesh ? { relic, plaque, mesh } : undefined };
  }

  prop({ kind, ...options }: PropPlan): Group {
    const { mats, plan } = this;
    const kinds = this.repertoire.props;
    if (!Object.hasOwn(kinds, kind))
      throw new RangeError(`unknown kind "${kind}"; expected one of ${Object.keys(kinds).join(', ')}.`);
    const seed = this.random.fork(`${kind} ${options.x} ${options.z}`).path;
    return kinds[kind](mats, { seed, ...options, y: options.y + groundHeight(plan.ground, options.x) } as never);
  }
}
