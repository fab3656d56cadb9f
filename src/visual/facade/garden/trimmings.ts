import { divide, QUARTER_TURN, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawBlooms, drawCreeper, drawFoliage } from '../../decor/plants/plants.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Tint } from '../../palette.ts';
import { chanceLit, drawGlazing, type Glazing } from '../elements/windows.ts';
import type { House } from '../options.ts';

/** Points [x, z] of a plan, from left to right as seen from the street. */
export type Edge = readonly Vec2[];

/** Paints what lies on a ledge: snow, or in another season, turf. */
export const paintCover = (b: MeshBuilder): MeshBuilder => b.paint(b.mats.theme.weather.snow > 0 ? 'snow' : 'hedge');

/** A home behind plate glass. */
export const someHome = (b: MeshBuilder, lit = chanceLit(b)): Glazing => ({
  lit,
  room: b.random.pick(['loft', 'flat', 'den']),
  panes: 'plate',
  light: b.random.pick(['candle', 'opal', 'lantern']),
  brightness: b.random.range(0.35, 1.1),
});

/** A section of [out, y], which climbs the outside, swept along an edge. */
export function sweep(b: MeshBuilder, edge: Edge, section: readonly Vec2[], uneven = 0): void {
  const stations = edge.map(([x, z], i) => {
    const [before, after] = [edge[i - 1] ?? edge[i], edge[i + 1] ?? edge[i]];
    const heading = Math.atan2(before[1] - after[1], after[0] - before[0]);
    return { x, z, heading, swell: 1 + b.random.jitter(uneven) };
  });
  const foot = section[0][1];
  loft(
    b,
    section.map(([out, y]) =>
      stations.map(
        ({ x, z, heading, swell }): Vec3 => [
          x + Math.sin(heading) * out,
          foot + (y - foot) * swell,
          z + Math.cos(heading) * out,
        ],
      ),
    ),
    true,
  );
}

/** Runs `draw` on each straight stretch of an edge, about its middle and facing out. */
export function alongEdge(b: MeshBuilder, edge: Edge, draw: (width: number, index: number) => void): void {
  for (const [i, [x, z]] of edge.slice(1).entries()) {
    const [fromX, fromZ] = edge[i];
    b.at({ x: (x + fromX) / 2, z: (z + fromZ) / 2, yaw: Math.atan2(fromZ - z, x - fromX) }, () =>
      draw(Math.hypot(x - fromX, z - fromZ), i),
    );
  }
}

/** Glass from floor to ceiling along an edge, between dark mullions. Every two panes are one room. */
export function drawGlassAlong(b: MeshBuilder, edge: Edge, height: number, nextHome = () => someHome(b)): void {
  let home = nextHome();
  alongEdge(b, edge, (width, i) => {
    if (i % 2 === 0) home = nextHome();
    drawGlazing(b, { x: 0, y: 0, width, height, rise: 0, reveal: 0 }, home);
    box(b.paint('glulam', 'wood'), [0.05, height, 0.14], [width / 2, height / 2, 0], OPEN_ENDED);
  });
}

/** A fringe of icicles along x, in a street under snow. */
export function drawIcicles(b: MeshBuilder, width: number): void {
  if (b.mats.theme.weather.snow === 0) return;
  b.paint('shown', 'blueWash', 0.9);
  for (const x of spread(Math.ceil(width / 0.17), -width / 2, width / 2)) {
    const drop = 0.08 + b.random.next() ** 3 * 0.55;
    const spike: Vec2[] = [
      [0, -drop],
      [0.018 + drop * 0.04, 0.03],
    ];
    if (b.random.chance(0.6)) b.at({ x: x + b.random.jitter(0.06) }, () => lathe(b, spike, 3));
  }
}

/** What grows out of a stretch of planter at the origin, and sometimes spills `drop` metres over its edge. */
export function drawPlanting(b: MeshBuilder, { flowerColor }: House, drop: number): void {
  const grown = b.random.next();
  const color = b.random.pick(['lawn', 'leaf', 'forest', 'herb']);
  if (grown > 0.45) drawFoliage(b, [0, 0.1 + grown * 0.2, -0.25], 0.2 + grown * 0.25, 7, color, 0.5 + grown * 0.45);
  if (grown > 0.8) drawBlooms(b, [0, 0.3, -0.25], 0.4, 2, flowerColor);
  if (b.random.chance(0.2)) b.at({ y: -0.1, z: 0.16 }, () => drawCreeper(b, drop * b.random.range(0.6, 1)));
}

/** A paper lantern that hangs `drop` metres below a point. It gives no light of its own to the bake. */
export function drawPaperLantern(b: MeshBuilder, [x, y, z]: Vec3, drop: number, radius: number, color: Tint): void {
  const belly = divide(3, -1.15, 1.15).map((turn): Vec2 => [Math.cos(turn) * radius, Math.sin(turn) * radius]);
  b.at({ x, y: y - drop, z, yaw: b.random.range(0, QUARTER_TURN) }, () => {
    rod(b.paint('matte', 'charcoal'), [0, drop, 0], [0, radius, 0], 0.008, 3);
    lathe(b.paint('gasPane', color, 2.2), [[0, -radius * 1.06], ...belly], 7);
    lathe(b.paint('matte', 'charcoal'), [belly[3], [0, radius * 1.45]], 7);
  });
}
