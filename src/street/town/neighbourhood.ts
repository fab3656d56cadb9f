import type { Material, Object3D } from 'three';
import type { Vec2 } from '../../core/math.ts';
import { inSlices } from '../../core/slices.ts';
import type { Steps } from '../../core/steps.ts';
import type { Consignment, Store } from '../../visual/detail/store/store.ts';
import { adoptMarks, type Mark } from '../../visual/folk/role.ts';
import { type Anchors, isMesh, joinAnchors } from '../../visual/geometry/anchors.ts';
import { paintAhead } from '../../visual/jobs/run-job.ts';
import { createParticles } from '../../visual/light/particles.ts';
import { originOf } from '../../visual/materials/visual-materials.ts';
import { type PatternName, paintedPatterns } from '../../visual/textures/catalogue.ts';
import type { RaisedTile, TileRaiser, Town } from './raise-tile.ts';
import { surveyTile, type TileSurvey } from './survey-tile.ts';
import { distanceTo, TILE, type Tile, type Tiles } from './tiles.ts';
import { hazeReachOf, type Order, REACH, wantedAbout } from './wanted.ts';

/** What is wanted is worked out again each time that the visitor has gone so many metres. */
const STRIDE = 3;
/** A tile that is this near him is built before he takes another step. */
const UNDERFOOT = 4;
/** The first frame has whole the tiles that are seen within this. It has shells within that, and for all that is seen. */
const FIRST = { whole: 16, shells: 50 };
/** Shells are quick to build, and are shown so many tiles at a time. */
const SHELLS_AT_ONCE = 24;

/** A tile as it now stands. */
export interface Standing extends Pick<RaisedTile, 'doors' | 'plaques' | 'failures'> {
  tile: Tile;
  anchors: Anchors;
  marks: Mark[];
  goods: Consignment;
  /** Only a tile that is whole has one. */
  survey?: TileSurvey;
  releaseSigns(): void;
}

function unpaintedUnder(root: Object3D): PatternName[] {
  const names = new Set<PatternName>();
  root.traverse((each) => {
    const { pattern, family } = (isMesh(each) && originOf(each.material as Material)?.surface) || {};
    if (pattern && family !== 'window' && !paintedPatterns.has(pattern)) names.add(pattern);
  });
  return [...names];
}

/** Keeps a town built about a place that moves: whole near it, as shells further off, and not at all beyond the haze. */
export class Neighbourhood {
  /** What is drawn, the nearest first. */
  shown: readonly Standing[] = [];
  /** Called when that has changed. */
  onChange = (): void => {};
  focus: Vec2 = [Infinity, Infinity];
  private readonly parts: { town: Town; tiles: Tiles; raiser: TileRaiser; store: Store; fixtures: Consignment };
  private readonly standing = new Map<Tile, Standing>();
  private readonly life = new AbortController();
  private orders: Order[] = [];
  private working: { order: Order; steps: Steps<void> } | undefined;
  private running: Promise<void> | undefined;
  /** What the tile in hand needs painted. A worker does that, unless there is no time to wait for one. */
  private unpainted: PatternName[] = [];
  private unshown = 0;

  constructor(parts: Neighbourhood['parts']) {
    this.parts = parts;
  }

  /** Builds only what the first frame needs. Throws if an entry of that cannot be built. */
  *begin(place: Vec2): Steps<void> {
    this.plan(place);
    const first = this.orders
      .filter(
        ({ tile, distance, seen }) => seen || distance < FIRST.shells || tile.props.some(({ landmark }) => landmark),
      )
      .map((order) => ({ ...order, far: order.distance > (order.seen ? FIRST.whole : UNDERFOOT) }));
    for (const order of [...this.parts.tiles.pinned.map((tile) => ({ tile, far: false })), ...first]) {
      const { failures } = yield* this.build(order);
      if (failures.length > 0) throw failures[0];
    }
    this.plan(place);
    this.show();
  }

  /** Whether a tile is still to be built whole. */
  awaits(tile: Tile): boolean {
    return [this.working?.order, ...this.orders].some((order) => order?.tile === tile && !order.far);
  }

  /** How far about the visitor all is built whole. */
  get builtReach(): number {
    const awaited = [this.working?.order, ...this.orders].flatMap((order) => (order && !order.far ? order.tile : []));
    return Math.min(REACH.near, ...awaited.map(({ extent }) => distanceTo(extent, this.focus)));
  }

  /** Call it as the visitor moves. */
  follow(x: number, z: number): void {
    if (Math.abs(x - this.focus[0]) + Math.abs(z - this.focus[1]) > STRIDE) this.buildAround([x, z], UNDERFOOT);
  }

  /** Builds at once, and whole, what is within `reach` of a place; with no reach, all that is wanted about it. */
  buildAround(place: Vec2, reach?: number): void {
    this.plan(place, Math.max(reach ?? 0, REACH.near));
    const isDue = (order?: Order): boolean => order !== undefined && order.distance <= (reach ?? Infinity);
    if (this.working) this.working.order.distance = distanceTo(this.working.order.tile.extent, place);
    this.orders.sort((a, b) => Number(isDue(b)) - Number(isDue(a)));
    while (isDue(this.working?.order) || isDue(this.orders[0])) this.advance();
  }

  /** Goes on building between frames. Resolves once nothing is left to build. */
  catchUp(): Promise<void> | undefined {
    if (!this.life.signal.aborted && (this.working || this.orders.length > 0))
      this.running ??= this.run().finally(() => {
        this.running = undefined;
      });
    return this.running;
  }

  private async run(): Promise<void> {
    while (!this.life.signal.aborted && (this.working || this.orders.length > 0)) {
      await inSlices(this.untilPainting());
      await paintAhead(this.unpainted.splice(0), 1);
    }
  }

  private *untilPainting(): Steps<void> {
    while (!this.life.signal.aborted && this.unpainted.length === 0 && this.advance()) yield;
  }

  private plan(place: Vec2, near = REACH.near): void {
    const { town, tiles } = this.parts;
    const far = hazeReachOf(town.mats.theme);
    this.focus = place;
    this.orders = wantedAbout(place, tiles, town.layout, { near, far }).filter((order) => {
      const now = this.standing.get(order.tile);
      if (order.tile === this.working?.order.tile && !this.working.order.far) return false;
      return !now || (now.survey ? order.far && order.distance > REACH.kept : !order.far);
    });
    const lost = [...this.standing.keys()].filter(
      ({ area, extent }) => area && distanceTo(extent, place) > Math.max(far, near) + TILE,
    );
    for (const tile of lost) this.replace(tile);
    this.unshown += lost.length;
  }

  /** One step of the work. False if there is none left. */
  private advance(): boolean {
    const order = this.working?.order ?? this.orders.shift();
    if (!order) return false;
    this.working ??= { order, steps: this.fulfil(order) };
    if (this.working.steps.next().done) this.working = undefined;
    return true;
  }

  private *fulfil(order: Order): Steps<void> {
    for (const failure of (yield* this.build(order)).failures)
      console.warn(`This town is drawn without ${failure.message}`);
    if (order.far && ++this.unshown < SHELLS_AT_ONCE && this.orders.length > 0) return;
    yield;
    this.show();
  }

  private *build({ tile, far }: Pick<Order, 'tile' | 'far'>): Steps<Standing> {
    const { town, raiser, store } = this.parts;
    const releaseSigns = town.mats.atlas.lend();
    const raised = yield* raiser.raise(tile, far);
    const { root, pieces, declared, doors, plaques, failures } = raised;
    const [anchors, marks] = [joinAnchors(declared), adoptMarks(root)];
    const survey = far ? undefined : yield* surveyTile(town, raised, tile.extent);
    this.unpainted = unpaintedUnder(root);
    yield;
    const particles = anchors.emitters.length > 0 ? createParticles(anchors.emitters, town.mats, false) : undefined;
    const delivery = { root, pieces, masses: anchors.masses, particles, plaques: plaques.map(({ mesh }) => mesh) };
    const goods = yield* store.receive(delivery);
    const standing = { tile, anchors, marks, doors, plaques, failures, survey, goods, releaseSigns };
    this.replace(tile, standing);
    return standing;
  }

  private replace(tile: Tile, standing?: Standing): void {
    this.standing.get(tile)?.releaseSigns();
    if (standing) this.standing.set(tile, standing);
    else this.standing.delete(tile);
  }

  private show(): void {
    const { store, fixtures } = this.parts;
    const away = ({ tile }: Standing): number => distanceTo(tile.extent, this.focus);
    this.shown = [...this.standing.values()].sort((a, b) => away(a) - away(b));
    this.unshown = 0;
    store.show([...this.shown.map(({ goods }) => goods), fixtures]);
    this.onChange();
  }

  dispose(): void {
    this.life.abort();
  }
}
