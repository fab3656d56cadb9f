import { divide, lerp, SIDES, smoothstep, type Vec2, type Vec3 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { partWhere } from '../../../layout/convex.ts';
import { GUTTER, PAVEMENT_HEIGHT } from '../../../layout/cross-section.ts';
import type { Polygon, Segment } from '../../../layout/polygon.ts';
import { hasKerbs } from '../../../layout/town/open-ground.ts';
import { levelAt, rampAt } from '../../../layout/town/slope.ts';
import type { GroundPlan } from '../ground-plan.ts';
import { cover, wearAt } from '../strips.ts';
import { layKerbStone } from './kerbs.ts';
import { pathWidthIn } from './markings.ts';
import { cutSpan, holds, laySlabs, type PatchFrame, type PieceOfGround, type Slab } from './piece-of-ground.ts';

/** In metres: between the vertices of the paving, from near and from afar. */
const SPACING = { near: 0.95, far: 8 };
/** The narrowest lane whose feet and wheels keep to two ruts. */
const RUTTED = 4.5;

/** What runs down the middle of a way. */
interface Strip {
  halfWidth: number;
  paint(): void;
  dress(aside: number): { wetness: number };
}

function stripOf({ b, plan, layout }: PieceOfGround, { patch }: PatchFrame): Strip | undefined {
  const { run, slope } = patch;
  if (!run || slope.steps > 0) return undefined;
  if (plan.path) {
    const halfWidth = pathWidthIn(run.way.width, plan.path.width) / 2;
    // Its edges are cooler, and keep some snow.
    const dress = (aside: number) => ({
      wetness: lerp(1.15, 0.35, smoothstep(halfWidth - 0.5, halfWidth, Math.abs(aside))),
    });
    return { halfWidth, paint: () => b.paint('solarPaving', plan.pavementColor), dress };
  }
  if (!plan.gutter && hasKerbs(patch, layout.open.section)) return undefined;
  const dress = (aside: number) => ({ wetness: lerp(1.5, 0.2, Math.abs(aside) / GUTTER.halfWidth) });
  return { halfWidth: GUTTER.halfWidth, paint: () => b.paint(plan.road, plan.roadColor, 0.7), dress };
}

/** The road's part of a cell, the pavement's, and the kerb between them. */
function splitAtKerb(cell: Polygon, depths: readonly number[]): { road: Polygon; pavement: Polygon; kerb?: Segment } {
  const [road, pavement] = [depths, depths.map((depth) => -depth - 1e-9)].map((values) => partWhere(cell, values));
  const isNew = (point: Vec2): boolean => !cell.includes(point);
  const start = road.findIndex((point, i) => isNew(point) && isNew(road[(i + 1) % road.length]));
  return { road, pavement, kerb: start < 0 ? undefined : [road[start], road[(start + 1) % road.length]] };
}

/** The file's own puddles, and on level ground those of the lie of the stones. */
function puddleAt(puddles: GroundPlan['puddles'], [x, z]: Vec2, isLevel: boolean): number {
  return Math.max(cover(puddles, x, z), isLevel ? smoothstep(0.66, 0.8, noise(x / 64, z / 64, 15, 15, 7)) * 0.85 : 0);
}

/** The road, the pavements and the kerbs of one patch. From `far`, only a few broad faces. */
export function layPaving(ground: PieceOfGround, frame: PatchFrame, far: boolean): void {
  const { b, layout, plan, area } = ground;
  const { patch } = frame;
  const { slope, run, direction } = patch;
  const { open } = layout;
  const strip = stripOf(ground, frame);
  const treads = slope.steps > 0 && !far ? divide(slope.steps - 1, slope.start, slope.end) : [slope.start, slope.end];
  const lanes = strip ? [0, ...SIDES.map((side) => side * strip.halfWidth)] : [];
  const slabs: Record<'road' | 'pavement' | 'strip', Slab[]> = { road: [], pavement: [], strip: [] };
  const kerbs: [Segment, (point: Vec2) => number][] = [];

  for (const row of cutSpan(frame.along, treads, far ? SPACING.far : SPACING.near)) {
    const middle = (row[0] + row[1]) / 2;
    const stepped = slope.steps > 0 && !far;
    const levelOf = (point: Vec2): number =>
      stepped ? levelAt(slope, middle) : rampAt(slope, frame.measure(point)[0]);
    const grade = stepped ? 0 : (rampAt(slope, row[1]) - rampAt(slope, row[0])) / (row[1] - row[0]);
    const normal: Vec3 = [-grade * direction[0], 1, -grade * direction[1]];
    const slab = (
      outline: Polygon,
      lift: number,
      dress: (point: Vec2, along: number, aside: number) => void,
    ): Slab => ({
      outline,
      corner(point) {
        const [along, aside] = frame.measure(point);
        dress(point, along, aside);
        return { y: levelOf(point) + lift, normal, uv: [-aside, -along] };
      },
    });
    const wear = (point: Vec2, along: number, aside: number): void => {
      const track = run && run.way.width > RUTTED ? aside - Math.sin(along * 0.21) * 0.5 : Infinity;
      const puddle = puddleAt(plan.puddles, point, Math.abs(grade) < 0.03 && !stepped);
      b.set(wearAt(plan, point, { track, toKerb: open.depthInRoad(...point), puddle }));
    };

    for (const column of cutSpan(frame.aside, lanes, far ? SPACING.far / 2 : SPACING.near)) {
      const centre = (column[0] + column[1]) / 2;
      if (!holds(area, frame.pointAt(middle, centre))) continue;
      for (const cell of frame.shown(row, column)) {
        const depths = cell.map((corner) => (open.section.kerbs ? open.depthInRoad(...corner) : 1));
        const { road, pavement, kerb } = splitAtKerb(cell, depths);
        if (strip && Math.abs(centre) < strip.halfWidth)
          slabs.strip.push(slab(road, 0, (_, __, aside) => b.set(strip.dress(aside))));
        else slabs.road.push(slab(road, 0, wear));
        slabs.pavement.push(slab(pavement, PAVEMENT_HEIGHT, () => {}));
        if (kerb && !far) kerbs.push([kerb, levelOf]);
      }
    }
  }
  laySlabs(b.paint(plan.road, plan.roadColor), slabs.road);
  laySlabs(b.paint(plan.pavement, plan.pavementColor).set({ wetness: 0.08, grime: plan.earth * 0.34 }), slabs.pavement);
  strip?.paint();
  laySlabs(b, slabs.strip);
  for (const [kerb, levelOf] of kerbs) layKerbStone(b, plan, kerb, levelOf);
}
