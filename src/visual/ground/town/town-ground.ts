import { TURN, type Vec2 } from '../../../core/math.ts';
import type { Steps } from '../../../core/steps.ts';
import { boundsOf, meet } from '../../../layout/polygon.ts';
import { type Footing, strew } from '../overlays.ts';
import { markPaving } from './markings.ts';
import { layPaving } from './paving.ts';
import { holds, PatchFrame, type PieceOfGround } from './piece-of-ground.ts';
import { laySteps } from './steps.ts';
import { holdTerraces, raiseWalls } from './walls.ts';
import { layYards } from './yards.ts';

/** A cell of the paving reaches this far from its middle, at most. */
const OVERHANG = 5;

/** One square of a town's ground, with its walls. From `far`, without its kerbs, its steps and what lies on it. */
export function* layTownGround(whole: PieceOfGround, isBuiltOn: (point: Vec2) => boolean, far: boolean): Steps<void> {
  const { b, layout, area } = whole;
  const { open } = layout;
  const around = boundsOf(
    [
      [area.minX, area.minZ],
      [area.maxX, area.maxZ],
    ],
    OVERHANG,
  );
  const near = <Patches extends { x: number; z: number; radius: number }>(patches: readonly Patches[]): Patches[] =>
    patches.filter(({ x, z, radius }) => meet(around, boundsOf([[x, z]], radius)));
  const plan = { ...whole.plan, puddles: near(whole.plan.puddles), straw: near(whole.plan.straw) };
  const ground = { ...whole, plan };
  layYards(ground, isBuiltOn);
  for (const patch of open.around.within(around).filter(({ paved }) => meet(around, boundsOf(paved)))) {
    const frame = new PatchFrame(patch, layout);
    layPaving(ground, frame, far);
    holdTerraces(ground, frame);
    if (far) continue;
    if (patch.slope.steps > 0) laySteps(ground, frame);
    markPaving(ground, frame);
    yield;
  }
  raiseWalls(ground, layout.edgesWithin(area), isBuiltOn, far);
  if (far) return;

  const footing: Footing = (x, z) => {
    const heights = [0, 0.25, 0.5, 0.75].map((turn) =>
      open.heightAt(x + Math.cos(turn * TURN) / 2, z + Math.sin(turn * TURN) / 2),
    );
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...heights.map(Number)));
    return open.patchAt(x, z) && high - low < 0.04 ? high : undefined;
  };
  const own = (patches: typeof plan.straw): typeof plan.straw => patches.filter(({ x, z }) => holds(area, [x, z]));
  strew(b, { straw: own(plan.straw), leaves: own(plan.leaves) }, footing);
}
