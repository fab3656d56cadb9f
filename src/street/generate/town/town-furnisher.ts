import { clamp, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { remember } from '../../../core/remember.ts';
import type { Steps } from '../../../core/steps.ts';
import { roominess, USUAL_SECTION } from '../../../layout/cross-section.ts';
import { gap, type Polygon } from '../../../layout/polygon.ts';
import { STREET_HALF_WIDTH } from '../../../layout/straight.ts';
import { halfRoadOf, hasKerbs, PAVEMENT } from '../../../layout/town/open-ground.ts';
import { thicknessOf } from '../../../layout/town/outlines.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import { WEST } from '../../directions.ts';
import { shuffled } from '../deck.ts';
import type { Furniture, Scene } from '../recipe.ts';
import { byTheWall } from '../stock-scenes.ts';
import { STRETCH } from '../stretches.ts';
import { CORRIDOR, insetOfWalk } from './corridors.ts';
import { APART, type TownFloor } from './floor.ts';
import { ahead, pointOf, poseOf } from './poses.ts';
import { type Standing, standingOf } from './ranks.ts';
import { framesAbout, type Spot, spotsAlong, spotsRound } from './spots.ts';
import { type Stencil, stencilsOf } from './stencils.ts';
import type { TownOutline } from './town-outline.ts';

/** The length of front that a recipe's counts are for. */
const FRONTAGE = 2 * STRETCH;
/** How much of each list a place has, against the era's own street. */
const SHARES: Record<'features' | 'regular' | 'clutter' | 'lane' | 'cats', Record<Standing, number>> = {
  features: { square: 0.5, main: 1, street: 0.6, lane: 0 },
  regular: { square: 1, main: 1, street: 0.8, lane: 0 },
  clutter: { square: 1, main: 1, street: 0.8, lane: 0.5 },
  lane: { square: 0.3, main: 0.25, street: 0.4, lane: 0.75 },
  cats: { square: 0, main: 0, street: 0.1, lane: 0.4 },
};
/** Since many places have no room, so many more are tried. */
const SURPLUS = { features: 1.5, regular: 1.4, clutter: 2, lane: 1.3, cats: 1 };
/** What a lane has by its walls stands in huddles of up to so many. */
const HUDDLE = 3;
/** Within the walk round a square: metres for the ring of trees, from one row to the next, and along a row of each list. */
const IN_SQUARES = { ring: 1.3, rows: 4.5, features: 4, regular: 7, clutter: 6 };
/** A square of this radius or more has a ring of the era's trees and lamps. */
const RINGED = 14;
/** A place this near to the end of its wall is on a corner. */
const CORNER = 8;
/** Two features of a kind are this far apart, unless the era's own street has several. */
const RARITY = 45;
/** What stood nearer than this to the wall of its own street belongs against a wall. */
const BY_THE_WALL = 1;
const GAPS = { wall: APART.walls + 0.05, kerbstone: 0.3, gutter: 0.08 };
/** A way narrower than this is furnished as fully as a lane, whatever its rank. */
const NARROW = 7;
const FEATURES_TRIED = 3;

const CATS = ['soot', 'ginger'].map((color) => byTheWall({ kind: 'cat', yaw: WEST, color }, 1));

const insideTheWalk = (square: Polygon): number => insetOfWalk(square) + CORRIDOR.halfWidth + APART.scenes;
const kindOf = ({ props }: Scene): string => props[0].kind;

/** Carries the scenes of an era's street to the fronts and the squares of a town. */
export class TownFurnisher {
  private readonly town: TownOutline;
  private readonly floor: TownFloor;
  private readonly random: Random;
  private readonly stencils = new Map<Scene, Stencil[]>();
  /** Where the features of each rare kind stand. */
  private readonly rare = new Map<string, Vec2[]>();

  constructor(town: TownOutline, floor: TownFloor, random: Random) {
    [this.town, this.floor, this.random] = [town, floor, random];
  }

  /** `draws` are several of the era's lists, which differ in their colours and wares. */
  *furnish(draws: readonly Furniture[]): Steps<void> {
    const [{ features, regular }] = draws;
    for (const scene of features) {
      const isCommon =
        (scene.count ?? 1) > 1 || features.some((each) => each !== scene && kindOf(each) === kindOf(scene));
      const standing = this.floor.scenes.filter((each) => kindOf(each) === kindOf(scene));
      if (!isCommon)
        this.rare.set(
          kindOf(scene),
          standing.map(({ props }) => pointOf(poseOf(props[0]))),
        );
    }
    const all = (list: 'features' | 'regular' | 'clutter'): Scene[] => draws.flatMap((draw) => draw[list]);
    for (const { outline, square } of this.town.layout.graph.places) {
      if (square.walled) continue;
      const isRinged = thicknessOf(outline) >= RINGED;
      if (isRinged) this.ring(outline, regular);
      const inset = insideTheWalk(outline) + (isRinged ? IN_SQUARES.ring : 0);
      yield* this.fillSquare(outline, inset, all('features'), 'features');
      yield* this.fillSquare(
        outline,
        insideTheWalk(outline),
        [...all('clutter'), ...(isRinged ? [] : regular)],
        'clutter',
      );
    }
    for (const rank of regular.keys())
      yield* this.line(
        'regular',
        draws.map((draw) => draw.regular[rank]),
        draws.length,
      );
    yield* this.line('features', all('features'), draws.length);
    yield* this.line('clutter', all('clutter'), draws.length);
    const { lane, dress } = this.town.recipe;
    // Lamps go where it is dark, and never in huddles.
    yield* this.line(
      'lane',
      lane.clutter.filter((scene) => kindOf(scene) !== dress.lamp.kind),
      1,
    );
    yield* this.line('cats', CATS, 1);
  }

  /** One scene at a spot, as near to it as fits. */
  put(scene: Scene, spot: Spot): boolean {
    return this.putAt(scene, spot, (stencil) => this.shiftsFor(stencil, spot.patch));
  }

  private *line(list: keyof typeof SHARES, scenes: readonly Scene[], draws: number): Steps<void> {
    const { layout, recipe } = this.town;
    const random = this.random.fork(`${list} ${kindOf(scenes[0])}`);
    const deck = scenes.flatMap((scene): Scene[] => Array(scene.count ?? 1).fill(scene));
    const spacing = (FRONTAGE * draws) / deck.length / SURPLUS[list];
    for (const spot of spotsAlong(layout, spacing, list === 'regular' ? 0 : 0.8, random)) {
      const { patch } = spot;
      yield;
      if (patch.run?.way.passage || (patch.square && patch.walled)) continue;
      const standing = standingOf(patch, recipe.town);
      const isNarrow = list === 'lane' && (patch.run?.way.width ?? NARROW) < NARROW;
      if (!random.chance(SHARES[list][isNarrow ? 'lane' : standing])) continue;
      const put = (): boolean => {
        const scene = random.pick(deck);
        return (list === 'lane' || standing !== 'lane' || this.isByTheWall(scene)) && this.put(scene, spot);
      };
      if (list === 'lane') for (let left = random.integer(1, HUDDLE); left > 0; left--) put();
      else for (let left = list === 'features' ? FEATURES_TRIED : 1; left > 0 && !put(); left--);
    }
  }

  /** Trees and lamps by turns, evenly spaced, just inside the walk that goes round a square. */
  private ring(square: Polygon, [tree, lamp = tree]: readonly Scene[]): void {
    const spots = spotsRound(square, this.town.layout, IN_SQUARES.regular);
    for (const [i, spot] of spots.entries()) {
      const [stencil] = this.stencilsFor(i % 2 ? lamp : tree);
      const shift = insideTheWalk(square) - stencil.near;
      if (this.isWelcome(stencil.scene, spot)) this.floor.tryScene(stencil, ahead(spot.pose, shift));
    }
  }

  /** The features that a square has several of stand in one row, so far in from its sides. The rest may stand further in. */
  private *fillSquare(
    square: Polygon,
    inset: number,
    scenes: readonly Scene[],
    list: 'features' | 'clutter',
  ): Steps<void> {
    const free = scenes.filter((scene) => !this.isByTheWall(scene));
    const rows = Math.max(1, Math.floor((thicknessOf(square) - inset) / IN_SQUARES.rows));
    const depths = Array.from({ length: rows }, (_, row) => inset + row * IN_SQUARES.rows);
    for (const spot of spotsRound(square, this.town.layout, IN_SQUARES[list])) {
      const tried = list === 'clutter' ? shuffled(depths, this.random) : depths;
      const put = (scene: Scene): boolean =>
        this.putAt(scene, spot, ({ near }) =>
          tried.slice(0, list === 'clutter' || this.rare.has(kindOf(scene)) ? rows : 1).map((depth) => depth - near),
        );
      shuffled(free, this.random)
        .filter((scene) => this.isWelcome(scene, spot))
        .slice(0, FEATURES_TRIED)
        .some(put);
      yield;
    }
  }

  private isByTheWall(scene: Scene): boolean {
    return this.stencilsFor(scene)[0]?.near < BY_THE_WALL;
  }

  private stencilsFor(scene: Scene): Stencil[] {
    return remember(this.stencils, scene, () => stencilsOf(scene, this.town.shapes));
  }

  private isWelcome(scene: Scene, { pose, patch, left, right }: Spot): boolean {
    const kind = kindOf(scene);
    const { run } = patch;
    const places = { rails: run?.way.rails, corner: run && Math.min(-left, right) < CORNER };
    const only = this.town.dress.only?.[kind];
    if (only && !places[only]) return false;
    return !this.rare.get(kind)?.some((other) => gap(other, pointOf(pose)) < RARITY);
  }

  private putAt(scene: Scene, spot: Spot, shiftsOf: (stencil: Stencil) => number[]): boolean {
    const stencil = this.isWelcome(scene, spot) && this.random.pick(this.stencilsFor(scene));
    if (!stencil) return false;
    for (const shift of shiftsOf(stencil))
      for (const frame of framesAbout(spot, shift)) {
        if (!this.floor.tryScene(stencil, frame)) continue;
        this.rare.get(kindOf(scene))?.push(pointOf(frame));
        return true;
      }
    return false;
  }

  /** How far a scene may move out from the wall, the best first: it keeps to the wall, or to its side of the kerb. */
  private shiftsFor({ scene, near, far }: Stencil, patch: Patch): number[] {
    const { layout, recipe, dress } = this.town;
    const { square, run } = patch;
    const { section } = layout.open;
    const half = square ? insetOfWalk(square) : (run?.way.width ?? 0) / 2;
    const [least, most] = [GAPS.wall - near, half - CORRIDOR.halfWidth - far];
    if (!(least <= most)) return [];
    if (near < BY_THE_WALL) return [least];
    if (square ? !section.kerbs : !hasKerbs(patch, section))
      return [clamp(near * (roominess(2 * half) - 1), least, most), least];

    const kerb = square ? PAVEMENT.roundSquares : half - halfRoadOf(2 * half);
    const ownKerb =
      STREET_HALF_WIDTH - (dress.ground?.halfWidth ?? recipe.model.ground?.halfWidth ?? USUAL_SECTION.halfWidth);
    const [onPavement, inRoad] = [kerb - GAPS.kerbstone - far, kerb + GAPS.gutter - near];
    const wasInRoad = (scene.props[0].z ?? 0) > ownKerb;
    const shifts = wasInRoad ? [inRoad, onPavement] : [Math.min(kerb - ownKerb, onPavement), onPavement];
    return shifts.filter((shift) => shift >= least && shift <= most);
  }
}
