import type { Bounds } from '../../../core/colliders.ts';
import { divide, type Vec2 } from '../../../core/math.ts';
import { remember } from '../../../core/remember.ts';
import { boundsOf, leftOf, meet, middleOf, moved, type Polygon, wound } from '../../../layout/polygon.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import { INKS, trace } from './inks.ts';
import type { MapFrame } from './map-frame.ts';

/** In metres. */
const TILE = 64;
/** Flights are hatched this coarsely, since their real treads would run together. */
const HATCHING = 0.8;
const GAUGE = 1.44;
/** Below this many pixels for a metre, lines would hide what they are drawn on. */
const LEAST_SCALE_FOR_LINES = 0.9;
/** A passage shows through the houses over it by this much. */
const SEEN_THROUGH = 0.45;

type Layer = 'open' | 'treads' | 'houses' | 'monuments' | 'passages';
type Tile = { bounds: Bounds } & Record<Layer, Polygon[]>;

/** The steps and the rails of a length of way. */
function linesOn({ run, origin, direction, slope }: Patch): Polygon[] {
  if (!run) return [];
  const aside = (point: Vec2, by: number): Vec2 => moved(point, leftOf(direction), by);
  const { start, end, steps } = slope;
  const treads = (steps > 0 ? divide(Math.ceil((end - start) / HATCHING), start, end) : [])
    .map((along) => moved(origin, direction, along))
    .map((middle) => [aside(middle, -run.way.width / 2), aside(middle, run.way.width / 2)]);
  const rails = (run.way.rails ? [-GAUGE / 2, GAUGE / 2] : []).map((by) => [aside(origin, by), aside(run.end, by)]);
  return [...treads, ...rails];
}

/** A town from above. It is sorted into tiles, and each is traced when it is first seen. */
export class PlanPicture {
  private readonly tiles = new Map<string, Tile>();
  private readonly paths = new WeakMap<Polygon[], Path2D>();

  constructor(patches: readonly Patch[], houses: readonly Polygon[], monuments: readonly Polygon[]) {
    for (const patch of patches) {
      this.add('open', patch.paved);
      if (patch.run?.way.passage) this.add('passages', patch.outline);
      for (const line of linesOn(patch)) this.add('treads', line);
    }
    for (const outline of houses) this.add('houses', outline);
    for (const outline of monuments) this.add('monuments', outline);
  }

  private add(layer: Layer, shape: Polygon): void {
    const key = `${middleOf(shape).map((along) => Math.floor(along / TILE))}`;
    const bounds = boundsOf(shape);
    const tile = remember(this.tiles, key, () => ({
      bounds,
      open: [],
      treads: [],
      houses: [],
      monuments: [],
      passages: [],
    }));
    const { minX, maxX, minZ, maxZ } = tile.bounds;
    tile.bounds = boundsOf([...shape, [minX, minZ], [maxX, maxZ]]);
    // Shapes of opposite windings would cancel where they overlap.
    tile[layer].push(wound(shape));
  }

  private pathOf(shapes: Polygon[]): Path2D {
    return remember(this.paths, shapes, () => {
      const path = new Path2D();
      for (const shape of shapes) trace(path, shape, shape.length > 2);
      return path;
    });
  }

  paint(brush: CanvasRenderingContext2D, frame: MapFrame): void {
    const { bounds, scale } = frame;
    const seen = [...this.tiles.values()].filter((tile) => meet(tile.bounds, bounds));
    const draw = (how: 'fill' | 'stroke', layer: Layer, ink: string): void => {
      if (how === 'stroke' && scale < LEAST_SCALE_FOR_LINES) return;
      brush[`${how}Style`] = ink;
      for (const tile of seen) brush[how](this.pathOf(tile[layer]));
    };
    brush.save();
    brush.translate(...frame.toScreen([0, 0]));
    brush.scale(scale, scale);
    brush.lineWidth = Math.min(1 / scale, HATCHING / 2.5);
    draw('fill', 'open', INKS.open);
    draw('stroke', 'treads', INKS.steps);
    draw('fill', 'monuments', INKS.monument);
    draw('fill', 'houses', INKS.house);
    draw('stroke', 'houses', INKS.line);
    brush.globalAlpha = SEEN_THROUGH;
    draw('fill', 'passages', INKS.open);
    brush.restore();
  }
}
