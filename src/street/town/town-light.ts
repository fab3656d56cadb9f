import type { Bounds } from '../../core/colliders.ts';
import { spread, type Vec3 } from '../../core/math.ts';
import { remember } from '../../core/remember.ts';
import { boundsOf, depthInside, meet } from '../../layout/polygon.ts';
import { runJob } from '../../visual/jobs/run-job.ts';
import { keepTriangles } from '../../visual/light/bake/gather.ts';
import type { BakeInput, Occluders } from '../../visual/materials/light-volume.ts';
import { skyLightOf } from '../street-light.ts';
import { gridOf, LIT_REACH, LightWindow, PROBE_SPACING, type TileLight, tileLightOf } from './light-window.ts';
import type { Neighbourhood, Standing } from './neighbourhood.ts';
import type { Town } from './raise-tile.ts';
import type { TileSurvey } from './survey-tile.ts';
import { distanceTo, TILE, type Tile, widened } from './tiles.ts';

/** In probes. A tile is baked with this much of its neighbours, and takes their lamps from this many metres. */
const MARGIN = { probes: 8, lamps: 10 };
/** In metres. A tile that is this near the visitor is baked without waiting for its neighbours, and again with them. */
const PRESSING = 12;
/** Open air is looked for at this height, at so many points across a tile. */
const OPEN_AIR = { height: 2.2, points: 20, fromWalls: 0.5 };

/** Most of a town lies in the shade of its houses, where light goes from wall to wall more than once. */
const ECHO = 1.8;

type Whole = Standing & { survey: TileSurvey };

function trianglesIn(lists: readonly Occluders[], { minX, maxX, minZ, maxZ }: Bounds): Occluders {
  const spans = (corners: Float32Array, at: number, least: number, most: number): boolean =>
    Math.max(corners[at], corners[at + 3], corners[at + 6]) > least &&
    Math.min(corners[at], corners[at + 3], corners[at + 6]) < most;
  return keepTriangles(lists, (corners, at) => spans(corners, at, minX, maxX) && spans(corners, at + 2, minZ, maxZ));
}

/** Bakes the tiles about the visitor in a worker, the nearest first, and again when a neighbour has been built. */
export class TownLight {
  readonly window: LightWindow;
  private readonly town: Town;
  private readonly neighbourhood: Neighbourhood;
  /** Each with the tiles that stood about it then. */
  private readonly baked = new Map<Tile, { light: TileLight; among: Set<Tile> }>();
  private readonly lights = (): TileLight[] => [...this.baked.values()].map(({ light }) => light);
  private readonly openAir = new WeakMap<Bounds, Vec3[]>();
  private running: Promise<void> | undefined;
  private disposed = false;

  constructor(town: Town, neighbourhood: Neighbourhood) {
    const { shading, theme } = town.mats;
    this.town = town;
    this.neighbourhood = neighbourhood;
    this.window = new LightWindow(shading, skyLightOf(theme).skyColor, theme.weather);
  }

  follow(x: number, z: number): void {
    this.window.follow(x, z, this.lights);
  }

  /** How far about the visitor all the open ground has its light. */
  get reach(): number {
    const { shown, focus, builtReach } = this.neighbourhood;
    const unlit = shown.flatMap(({ tile }) => (tile.area && !this.baked.has(tile) ? tile.area : []));
    const near = unlit.filter((area) => distanceTo(area, focus) < LIT_REACH && this.openAirIn(area).length > 0);
    return Math.min(LIT_REACH, builtReach, ...near.map((area) => distanceTo(area, focus)));
  }

  /** Resolves once all that is built about the visitor is lit. */
  catchUp(): Promise<void> {
    this.running ??= this.run().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  private async run(): Promise<void> {
    for (let tile = this.next(); tile?.area && !this.disposed; tile = this.next()) {
      const { area } = tile;
      const among = this.wholeAbout(area);
      const roofs = among.flatMap(({ survey }) => survey.roofs ?? []);
      const [volume, shelter] = await Promise.all([
        runJob('bake', this.inputFor(area)),
        roofs.length > 0 ? runJob('shelter', { area, corners: trianglesIn(roofs, area).corners }) : undefined,
      ]);
      if (this.disposed) return;
      const light = tileLightOf(area, volume, shelter);
      this.baked.set(tile, { light, among: new Set(among.map((each) => each.tile)) });
      this.window.add(light);
    }
  }

  private wholeAbout(area: Bounds): Whole[] {
    const around = widened(area, MARGIN.probes * PROBE_SPACING);
    return this.neighbourhood.shown.filter(
      (each): each is Whole => each.survey !== undefined && meet(each.tile.extent, around),
    );
  }

  private next(): Tile | undefined {
    const { neighbourhood, baked } = this;
    const { shown, focus } = neighbourhood;
    for (const tile of baked.keys()) if (distanceTo(tile.extent, focus) > LIT_REACH + TILE) baked.delete(tile);
    const due = shown.flatMap(({ tile, survey }) => {
      const { area } = tile;
      const distance = area && survey ? distanceTo(area, focus) : Infinity;
      if (!area || distance > LIT_REACH || this.openAirIn(area).length === 0) return [];
      const before = baked.get(tile)?.among;
      const around = widened(area, MARGIN.probes * PROBE_SPACING);
      const isEarly = shown.some((each) => meet(each.tile.extent, around) && neighbourhood.awaits(each.tile));
      const isStale = !before || this.wholeAbout(area).some((each) => !before.has(each.tile));
      if (!isStale || (isEarly && (before || distance > PRESSING))) return [];
      return { tile, rank: distance + (before ? PRESSING : 0) };
    });
    return due.sort((a, b) => a.rank - b.rank)[0]?.tile;
  }

  /** Points over the ways and squares in and about a tile, clear of their walls. */
  private openAirIn(area: Bounds): Vec3[] {
    const { open, terrain } = this.town.layout;
    const { minX, maxX, minZ, maxZ } = widened(area, (MARGIN.probes - 1) * PROBE_SPACING);
    return remember(this.openAir, area, () =>
      spread(OPEN_AIR.points, minX, maxX).flatMap((x) =>
        spread(OPEN_AIR.points, minZ, maxZ).flatMap((z): Vec3[] => {
          const patch = open.patchAt(x, z);
          if (!patch || depthInside(patch.outline, x, z) < OPEN_AIR.fromWalls) return [];
          return [[x, open.heightIn(patch, x, z) - terrain.levelAt(x, z) + OPEN_AIR.height, z]];
        }),
      ),
    );
  }

  inputFor(area: Bounds): BakeInput {
    const surveys = this.wholeAbout(area).map(({ survey }) => survey);
    const lit = widened(area, MARGIN.lamps);
    const [openAir, ...alsoOpen] = this.openAirIn(area);
    return {
      ...trianglesIn(
        surveys.map(({ occluders }) => occluders),
        widened(area, (MARGIN.probes + 1) * PROBE_SPACING),
      ),
      ...skyLightOf(this.town.mats.theme),
      grid: gridOf(area, MARGIN.probes),
      // The blur reads one probe beyond the tile.
      margin: MARGIN.probes - 1,
      echo: ECHO,
      lamps: surveys.flatMap(({ lamps }) => lamps).filter(({ position: [x, , z] }) => meet(lit, boundsOf([[x, z]]))),
      openAir,
      alsoOpen,
    };
  }

  dispose(): void {
    this.disposed = true;
    this.window.dispose();
  }
}
