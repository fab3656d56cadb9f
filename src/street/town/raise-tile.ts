import { Group, type Object3D } from 'three';
import type { Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { Buckets } from '../../layout/buckets.ts';
import { bandAlong } from '../../layout/convex.ts';
import { boundsOf, depthInside, moved, type Polygon } from '../../layout/polygon.ts';
import { raiseShell } from '../../visual/facade/raise-shell.ts';
import { type Anchors, collectAnchors } from '../../visual/geometry/anchors.ts';
import { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { layTownGround } from '../../visual/ground/town/town-ground.ts';
import type { VisualMaterials } from '../../visual/materials/visual-materials.ts';
import { type LineFinder, StreetError, stepsWithin } from '../file/street-error.ts';
import type { Built } from '../lay-out.ts';
import { Door } from '../life/door.ts';
import { PieceMaker, type Repertoire } from '../piece-maker.ts';
import type { HousePlan, StreetPlan } from '../street-file.ts';
import { sitedOptions } from './house-options.ts';
import type { TownHouse, TownSite } from './site.ts';
import type { PlacedProp, Tile } from './tiles.ts';

/** What a gate takes of the building line behind it. */
const GATE = { halfWidth: 3, depth: 2.5 };

/** A town before anything is built in it. */
export interface Town extends TownSite {
  plan: StreetPlan;
  mats: VisualMaterials;
  repertoire: Repertoire;
  random: Random;
  lineOf?: LineFinder;
}

/** A tile's pieces, still unmerged and in the town's frame. */
export class RaisedTile {
  readonly root = new Group();
  readonly pieces = new Map<string, Object3D>();
  readonly doors: Door[] = [];
  readonly plaques: Built['plaques'] = [];
  /** Of those of its entries that could not be built. */
  readonly failures: StreetError[] = [];
  readonly declared: Anchors[] = [];

  /** `level` is that of the ground under it. */
  add(path: string, piece: Object3D, level = 0): void {
    this.root.add(piece);
    this.pieces.set(path, piece);
    this.declared.push(collectAnchors(piece, level));
  }
}

/** Builds what stands in a tile: all of it, or from `far` the shells of its houses and its landmarks. */
export class TileRaiser {
  readonly maker: PieceMaker;
  private readonly town: Town;
  private readonly standing = new Buckets<Polygon>();

  constructor(town: Town) {
    const { layout, houses, plan, mats, repertoire, random } = town;
    this.town = town;
    this.maker = new PieceMaker({ layout, year: plan.year }, mats, repertoire, random);
    const gates = plan.gates.map(({ prop: { x, z, yaw = 0 } }) =>
      bandAlong([x, z], moved([x, z], [Math.sin(Number(yaw)), Math.cos(Number(yaw))], -GATE.depth), GATE.halfWidth),
    );
    for (const outline of [...houses.map((house) => house.outline), ...gates])
      this.standing.add(outline, boundsOf(outline));
  }

  private readonly isBuiltOn = (point: Vec2): boolean =>
    this.standing.at(...point).some((outline) => depthInside(outline, ...point) > 0);

  *raise({ name, area, houses, props }: Tile, far: boolean): Steps<RaisedTile> {
    const { layout, plan, mats, random, lineOf } = this.town;
    const raised = new RaisedTile();
    if (area) {
      const b = new MeshBuilder(mats, random.fork(`ground ${name}`));
      yield* layTownGround({ b, layout, plan: plan.ground, area }, this.isBuiltOn, far);
      raised.add(`ground ${name}`, b.build());
    }
    const work = [
      ...houses.map((house) => ({ path: house.path, steps: this.raiseHouse(house, far, raised) })),
      ...props
        .filter(({ afar }) => afar || !far)
        .map((prop) => ({ path: prop.path, steps: this.placeProp(prop, raised) })),
    ];
    for (const { path, steps } of work) {
      try {
        yield* stepsWithin(path, lineOf, steps);
      } catch (error) {
        // One bad entry does not cost the visitor the rest.
        if (!(error instanceof StreetError)) throw error;
        raised.failures.push(error);
      }
    }
    return raised;
  }

  private *raiseHouse(house: TownHouse, far: boolean, raised: RaisedTile): Steps<void> {
    const { layout, mats, repertoire, random } = this.town;
    const { path, entry } = house;
    const options = sitedOptions(house, layout, repertoire.styles, random);
    if (far) {
      const b = new MeshBuilder(mats, random.fork(house.id));
      raiseShell(b, options, repertoire.styles);
      raised.add(path, b.build(), options.y);
      yield;
      return;
    }
    const { house: group, hung } = yield* this.maker.houseInSteps({ ...options, relic: entry.relic } as HousePlan);
    raised.add(path, group, options.y);
    // A Relic's door is the visitor's.
    if (hung) raised.plaques.push({ ...hung, house: group });
    else raised.doors.push(...Door.of(group));
  }

  private *placeProp({ path, entry }: PlacedProp, raised: RaisedTile): Steps<void> {
    raised.add(path, this.maker.prop(entry), this.town.layout.groundAt(entry.x, entry.z));
    yield;
  }
}
