import { DataUtils } from 'three';
import type { Bounds } from '../../core/colliders.ts';
import type { Vec2, Vec3 } from '../../core/math.ts';
import { BRIGHTEST, type Grid, type LightVolume, SLABS } from '../../visual/materials/light-volume.ts';
import type { Shading } from '../../visual/materials/shading.ts';
import { Footprints } from '../../visual/weather/footprints.ts';
import { type Shelter, WEATHER_CELL } from '../../visual/weather/shelter.ts';
import { TILE } from './tiles.ts';

/** Across a tile, and up from a little under the land. */
const PROBES = { across: 40, up: 28, lowest: -0.9 };
export const PROBE_SPACING = TILE / PROBES.across;
/** The window is so many tiles wide, with the visitor in its middle one. */
const TILES = 5;
/** His light has faded out by this distance, which the window always covers. */
export const LIT_REACH = 46;
/** What a probe is taken to see until it is baked: this share of the sky, so far overhead, and this much of it thrown back. */
const UNBAKED = { sky: 0.26, overhead: 0.16, bounce: 0.05 };
const SHELTER_CELLS = TILE / WEATHER_CELL;

/** The light of one tile, and what is overhead in it. */
export interface TileLight {
  area: Bounds;
  texels: Uint8Array;
  /** As half floats. */
  heights?: Uint16Array;
}

/** The probes of some ground, and `margin` more all round. */
export function gridOf({ minX, maxX, minZ }: Bounds, margin = 0): Grid {
  const [across, first] = [Math.round((maxX - minX) / PROBE_SPACING) + 2 * margin, (0.5 - margin) * PROBE_SPACING];
  return {
    origin: [minX + first, PROBES.lowest, minZ + first],
    counts: [across, PROBES.up, across],
    spacing: PROBE_SPACING,
  };
}

/** Copies a square of one map into another. Each has `layers` rows for each step along z, and `size` numbers a cell. */
function copySquare<Values extends Uint8Array | Uint16Array>(
  from: { values: Values; width: number; corner: Vec2 },
  to: { values: Values; width: number; corner: Vec2 },
  side: number,
  [layers, size]: Vec2,
): void {
  for (let row = 0; row < side * layers; row++) {
    const start = ((from.corner[1] * layers + row) * from.width + from.corner[0]) * size;
    to.values.set(
      from.values.subarray(start, start + side * size),
      ((to.corner[1] * layers + row) * to.width + to.corner[0]) * size,
    );
  }
}

const TEXEL: Vec2 = [PROBES.up * SLABS.length, 4];
const emptyTexels = (across: number): Uint8Array => new Uint8Array(across * across * TEXEL[0] * TEXEL[1]);

/** Without the margin that it was baked with. */
export function tileLightOf(area: Bounds, { texels: baked, grid }: LightVolume, shelter?: Shelter): TileLight {
  const [width, texels] = [grid.counts[0], emptyTexels(PROBES.across)];
  const margin = (width - PROBES.across) / 2;
  copySquare(
    { values: baked, width, corner: [margin, margin] },
    { values: texels, width: PROBES.across, corner: [0, 0] },
    PROBES.across,
    TEXEL,
  );
  return { area, texels, heights: shelter && Uint16Array.from(shelter.heights, DataUtils.toHalfFloat) };
}

function unbakedTexels(skyColor: Vec3): Uint8Array {
  const [share, bounce] = [
    255 * UNBAKED.sky,
    skyColor.map((value) => 255 * Math.cbrt((value * UNBAKED.bounce) / BRIGHTEST.bounce)),
  ];
  const slabs = [
    [0, 0, 0, 0],
    [128, 128, 128, share],
    [128, 128 + 127 * UNBAKED.overhead, 128, share],
    [...bounce, 0],
  ];
  const words = new Uint32Array(new Uint8Array(slabs.flat()).buffer);
  const [texels, slice] = [emptyTexels(PROBES.across), PROBES.across * PROBES.up];
  const all = new Uint32Array(texels.buffer);
  for (let at = 0; at < all.length; at += slice) all.fill(words[(at / slice) % SLABS.length], at, at + slice);
  return texels;
}

/** The one volume of light, and the maps of the weather, that a town's shaders read. They move a tile at a time. */
export class LightWindow {
  readonly footprints: Footprints | undefined;
  private area: Bounds = { minX: Infinity, maxX: Infinity, minZ: Infinity, maxZ: Infinity };
  private readonly texels = emptyTexels(TILES * PROBES.across);
  private readonly heights: Uint16Array | undefined;
  private readonly unbaked: Omit<TileLight, 'area'>;
  private readonly shading: Shading;
  private lit = false;

  constructor(shading: Shading, skyColor: Vec3, { rain, snow }: { rain: number; snow: number }) {
    this.shading = shading;
    this.unbaked = { texels: unbakedTexels(skyColor), heights: new Uint16Array(SHELTER_CELLS ** 2) };
    if (rain + snow > 0) this.heights = new Uint16Array((TILES * SHELTER_CELLS) ** 2);
    if (snow > 0) this.footprints = new Footprints({ minX: 0, maxX: TILES * TILE, minZ: 0, maxZ: TILES * TILE });
    if (this.footprints) shading.uniforms.uFootprints.value = this.footprints.texture;
  }

  /** Keeps it about a place. `lights` is asked only if it has to move. */
  follow(x: number, z: number, lights: () => Iterable<TileLight>): void {
    const minX = (Math.floor(x / TILE) - (TILES >> 1)) * TILE;
    const minZ = (Math.floor(z / TILE) - (TILES >> 1)) * TILE;
    this.shading.uniforms.uVolumeFocus.value.set(
      (x - minX) / PROBE_SPACING,
      (z - minZ) / PROBE_SPACING,
      PROBE_SPACING / LIT_REACH,
    );
    if (minX === this.area.minX && minZ === this.area.minZ) return;
    this.area = { minX, minZ, maxX: minX + TILES * TILE, maxZ: minZ + TILES * TILE };
    const known = [...lights()];
    for (let column = 0; column < TILES; column++)
      for (let row = 0; row < TILES; row++) {
        const own = known.find(({ area }) => area.minX === minX + column * TILE && area.minZ === minZ + row * TILE);
        this.write(own ?? this.unbaked, column, row);
      }
    this.footprints?.moveTo(this.area);
    this.shading.uniforms.uWeatherOrigin.value.set(minX, minZ);
    if (this.lit) this.publish();
  }

  add(light: TileLight): void {
    const [column, row] = [(light.area.minX - this.area.minX) / TILE, (light.area.minZ - this.area.minZ) / TILE];
    if (!(Math.min(column, row) >= 0 && Math.max(column, row) < TILES)) return;
    this.write(light, column, row);
    this.publish();
  }

  private write({ texels, heights }: Omit<TileLight, 'area'>, column: number, row: number): void {
    const into = <Values extends Uint8Array | Uint16Array>(from: Values, to: Values, side: number, cell: Vec2): void =>
      copySquare(
        { values: from, width: side, corner: [0, 0] },
        { values: to, width: TILES * side, corner: [column * side, row * side] },
        side,
        cell,
      );
    into(texels, this.texels, PROBES.across, TEXEL);
    if (heights && this.heights) into(heights, this.heights, SHELTER_CELLS, [1, 1]);
  }

  private publish(): void {
    this.lit = true;
    this.shading.setVolume({ texels: this.texels, grid: gridOf(this.area) });
    if (this.heights) this.shading.setShelter(this.heights, TILES * SHELTER_CELLS);
  }

  dispose(): void {
    this.footprints?.texture.dispose();
  }
}
