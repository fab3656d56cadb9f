import { clamp, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { remember } from '../../../core/remember.ts';
import type { Steps } from '../../../core/steps.ts';
import { roominess, USUAL_SECTION } from '../../../layout/cross-section.ts';
import { gap } from '../../../layout/polygon.ts';
import { STREET_HALF_WIDTH } from '../../../layout/straight.ts';
import { halfRoadOf, hasKerbs, PAVEMENT } from '../../../layout/town/open-ground.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import { shuffled } from '../deck.ts';
import type { Furniture, Scene } from '../recipe.ts';
import { STRETCH } from '../stretches.ts';
import { CORRIDOR, insetOfWalk } from './corridors.ts';
import { APART, type TownFloor } from './floor.ts';
import { pointOf, poseOf } from './poses.ts';
import { type Standing, standingOf } from './ranks.ts';
import { framesAbout, type Spot, spotsAlong } from './spots.ts';
import { type Stencil, stencilsOf } from './stencils.ts';
import type { TownOutline } from './town-outline.ts';

/** The length of front that a recipe's counts are for. */
const FRONTAGE = 2 * STRETCH;
/** How much of each list a place has, against the era's own street. */
const SHARES: Record<'features' | 'regular' | 'clutter' | 'lane', Record<Standing, number>> = {
  features: { square: 0.5, main: 1, street: 0.6, lane: 0 },
  regular: { square: 1, main: 1, street: 1, lane: 0 },
  clutter: { square: 1, main: 1, street: 0.9, lane: 0.6 },
  lane: { square: 0.4, main: 0.4, street: 0.6, lane: 1 },
};
/** Within the walk round a square: metres between features, between lesser things, and between their rows. */
const IN_SQUARES = { features: 5, others: 7, rows: 5.5 };
/** Two features of a kind are this far apart, unless the era's own street has several. */
const RARITY = 70;
/** What stood nearer than this to the wall of its own street belongs against a wall. */
const BY_THE_WALL = 1;
const GAPS = { wall: APART.walls + 0.05, kerbstone: 0.3, gutter: 0.08 };
/** A way narrower than this is furnished as fully as a lane, whatever its rank. */
const NARROW = 7;
const SCENES_TRIED = 3;
const SPOTS_IN_A_STEP = 24;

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
    yield* this.fillSquares(all('features'), IN_SQUARES.features);
    for (const rank of regular.keys())
      yield* this.line(
        'regular',
        draws.map((draw) => draw.regular[rank]),
        draws.length,
      );
    yield* this.line('features', all('features'), draws.length);
    yield* this.fillSquares([...all('regular'), ...all('clutter')], IN_SQUARES.others);
    yield* this.line('clutter', all('clutter'), draws.length);
    yield* this.line('lane', this.town.recipe.lane.clutter, 1);
  }

  /** One scene at a spot, as near to it as fits. */
  put(scene: Scene, spot: Spot): boolean {
    return this.putAt(scene, spot, (stencil) => this.shiftsFor(stencil, spot.patch));
  }

  private *line(list: keyof typeof SHARES, scenes: readonly Scene[], draws: number): Steps<void> {
    const { layout, recipe } = this.town;
    const random = this.random.fork(`${list} ${kindOf(scenes[0])}`);
    const deck = scenes.flatMap((scene): Scene[] => Array(scene.count ?? 1).fill(scene));
    const spots = spotsAlong(layout, (FRONTAGE * draws) / deck.length, list === 'regular' ? 0 : 0.8, random);
    for (const [i, spot] of spots.entries()) {
      const { patch } = spot;
      if (i % SPOTS_IN_A_STEP === 0) yield;
      if (patch.run?.way.passage || (patch.square && patch.walled)) continue;
      const isNarrow = list === 'lane' && (patch.run?.way.width ?? NARROW) < NARROW;
      if (!random.chance(SHARES[list][isNarrow ? 'lane' : standingOf(patch, recipe.town)])) continue;
      for (let tried = 0; tried < (list === 'regular' ? 1 : SCENES_TRIED); tried++)
        if (this.put(random.pick(deck), spot)) break;
    }
  }

  /** In rows inside the walk that goes round each square. */
  private *fillSquares(scenes: readonly Scene[], spacing: number): Steps<void> {
    const random = this.random.fork(`squares ${spacing}`);
    // What belongs against a wall has none here.
    const free = scenes.filter((scene) => this.stencilsFor(scene)[0]?.near >= BY_THE_WALL);
    for (const spot of spotsAlong(this.town.layout, spacing, 0.2, random)) {
      const { square, walled } = spot.patch;
      if (!square || walled) continue;
      const edge = insetOfWalk(square) + CORRIDOR.halfWidth + APART.scenes;
      const shifts = ({ near }: Stencil): number[] => [edge - near, edge + IN_SQUARES.rows - near];
      const common = shuffled(free, random).filter((scene) => this.isWelcome(scene, spot));
      common.slice(0, SCENES_TRIED).some((scene) => this.putAt(scene, spot, shifts));
      yield;
    }
  }

  private stencilsFor(scene: Scene): Stencil[] {
    return remember(this.stencils, scene, () => stencilsOf(scene, this.town.shapes));
  }

  private isWelcome(scene: Scene, { pose }: Spot): boolean {
    return !this.rare.get(kindOf(scene))?.some((other) => gap(other, pointOf(pose)) < RARITY);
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
    const { layout, recipe } = this.town;
    const { square, run } = patch;
    const { section } = layout.open;
    const half = square ? insetOfWalk(square) : (run?.way.width ?? 0) / 2;
    const [least, most] = [GAPS.wall - near, half - CORRIDOR.halfWidth - far];
    if (!(least <= most)) return [];
    if (near < BY_THE_WALL) return [least];
    if (square ? !section.kerbs : !hasKerbs(patch, section))
      return [clamp(near * (roominess(2 * half) - 1), least, most), least];

    const kerb = square ? PAVEMENT.roundSquares : half - halfRoadOf(2 * half);
    const ownKerb = STREET_HALF_WIDTH - (recipe.model.ground?.halfWidth ?? USUAL_SECTION.halfWidth);
    const [onPavement, inRoad] = [kerb - GAPS.kerbstone - far, kerb + GAPS.gutter - near];
    const wasInRoad = (scene.props[0].z ?? 0) > ownKerb;
    const shifts = wasInRoad ? [inRoad, onPavement] : [Math.min(kerb - ownKerb, onPavement), onPavement];
    return shifts.filter((shift) => shift >= least && shift <= most);
  }
}
