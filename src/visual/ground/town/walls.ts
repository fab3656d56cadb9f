import { divide, type Vec2 } from '../../../core/math.ts';
import { between, edgesOf, gap, heading, leftOf, moved, type Segment, yawOf } from '../../../layout/polygon.ts';
import { HIGHEST_STEP } from '../../../layout/town/drops.ts';
import { alongIn } from '../../../layout/town/open-ground.ts';
import { levelAt } from '../../../layout/town/slope.ts';
import { drawTuft } from '../../decor/plants/plants.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { cutSpan, holds, type PatchFrame, type PieceOfGround } from './piece-of-ground.ts';

const WALL = { thickness: 0.42, height: 2.3, footing: 0.6, bay: 3.2 };
const PARAPET = { thickness: 0.34, height: 0.95, bay: 1.5 };
/** A gap between two houses that is narrower than this is walled up so much higher. */
const SLIT = { width: 1.4, higher: 3.5 };
const LOWEST_STEP = 0.03;
/** How often a building line is asked whether a house stands on it, and how far behind it. */
const PROBE = { every: 0.2, behind: 0.15 };

interface Run {
  /** With the wall to its right. */
  line: Segment;
  foot: number;
  top: number;
  thickness: number;
}

/** Draws in the frame of a run: x along it from its middle, and z out of its face. */
function along({ b }: PieceOfGround, { line }: Run, draw: (length: number) => void): void {
  const [x, z] = between(...line, 0.5);
  b.at({ x, z, yaw: yawOf(leftOf(heading(...line))) }, () => draw(gap(...line)));
}

function drawWall(ground: PieceOfGround, run: Run, coped: boolean): void {
  const { b, plan } = ground;
  const { foot, top, thickness } = run;
  along(ground, run, (length) => {
    const height = top - foot + WALL.footing;
    b.paint(plan.wall, plan.wallColor, 1.1);
    box(b, [length, height, thickness], [0, top - height / 2, -thickness / 2], coped ? OPEN_ENDED : { upright: true });
    if (!coped) return;
    if (plan.wall !== 'hedge') b.paint('trim', 'serena');
    box(b, [length + 0.04, 0.2, thickness + 0.2], [0, top + 0.08, -thickness / 2], { bevelled: 'top', bevel: 0.06 });
  });
}

function seal({ b }: PieceOfGround, { line, foot, top, thickness }: Run): void {
  const way = heading(...line);
  const [x, z] = moved(between(...line, 0.5), leftOf(way), -thickness / 2);
  b.declare({
    colliders: [
      { kind: 'box', x, z, halfX: thickness / 2, halfZ: gap(...line) / 2, angle: yawOf(way), level: foot, height: top },
    ],
  });
}

/** The lengths of a line that nothing stands behind, each run on a little into what does. */
function gapsIn(line: Segment, isBuiltOn: (point: Vec2) => boolean): Segment[] {
  const count = Math.ceil(gap(...line) / PROBE.every);
  const left = leftOf(heading(...line));
  const gaps: [number, number][] = [];
  for (let i = 0; i < count; i++) {
    if (isBuiltOn(moved(between(...line, (i + 0.5) / count), left, -PROBE.behind))) continue;
    const last = gaps.at(-1);
    if (last?.[1] === i) last[1]++;
    else gaps.push([i, i + 1]);
  }
  const at = (stop: number): Vec2 => moved(between(...line, Math.min(Math.max(stop / count, 0), 1)), left, -0.03);
  return gaps.map(([first, last]) => [at(first - 0.6), at(last + 0.6)]);
}

/** Closes the building lines: with a garden wall wherever no house stands, which also holds up the land behind it. */
export function raiseWalls(
  ground: PieceOfGround,
  edges: readonly Segment[],
  isBuiltOn: (point: Vec2) => boolean,
  far: boolean,
): void {
  const { b, layout, area, plan } = ground;
  for (const edge of edges) {
    const left = leftOf(heading(...edge));
    for (const shares of cutSpan([0, 1], [], WALL.bay / gap(...edge))) {
      const line: Segment = [between(...edge, shares[0]), between(...edge, shares[1])];
      if (!holds(area, between(...line, 0.5))) continue;
      const levels = line.map((end) => layout.groundAt(...moved(end, left, 0.2)));
      const behind = layout.terrain.levelAt(...moved(between(...line, 0.5), left, -1));
      const top = Math.max(Math.max(...levels) + WALL.height, behind + PARAPET.height);
      const run = { line, foot: Math.min(...levels), top, thickness: WALL.thickness };
      if (!far) seal(ground, run);
      for (const part of gapsIn(line, isBuiltOn)) {
        const isSlit = part.every((end) => line.every((stop) => gap(end, stop) > 0.05)) && gap(...part) < SLIT.width;
        drawWall(ground, { ...run, line: part, top: isSlit ? top + SLIT.higher : top }, true);
        for (let tuft = 0; !far && tuft < plan.weeds * gap(...part); tuft++) {
          const [x, z] = moved(between(...part, b.random.next()), left, 0.1);
          b.at({ x, y: layout.groundAt(x, z), z }, () => drawTuft(b, b.random.range(0.2, 0.5), 'leaf'));
        }
      }
    }
  }
}

/** Where a patch ends above or below its neighbour: a step, or else a wall with a parapet. */
export function holdTerraces(ground: PieceOfGround, { patch }: PatchFrame): void {
  const { open } = ground.layout;
  for (const edge of edgesOf(patch.paved)) {
    const stops = divide(Math.ceil(gap(...edge) / PARAPET.bay), 0, 1).map((share) => between(...edge, share));
    const left = leftOf(heading(...edge));
    for (const [i, to] of stops.slice(1).entries()) {
      const middle = between(stops[i], to, 0.5);
      if (!holds(ground.area, middle)) continue;
      const [own, other] = [0.02, -0.02].map((by) => open.patchAt(...moved(middle, left, by)));
      if (own !== patch || !other || other.rank < patch.rank) continue;
      const [here, there] = [patch, other].map((each) => levelAt(each.slope, alongIn(each, ...middle)));
      const drop = Math.abs(here - there);
      if (drop < LOWEST_STEP) continue;
      const walled = drop > HIGHEST_STEP;
      const run: Run = {
        line: here < there ? [stops[i], to] : [to, stops[i]],
        foot: Math.min(here, there),
        top: Math.max(here, there) + (walled ? PARAPET.height : 0.01),
        thickness: PARAPET.thickness,
      };
      drawWall(ground, run, walled);
      if (walled) seal(ground, run);
    }
  }
}
