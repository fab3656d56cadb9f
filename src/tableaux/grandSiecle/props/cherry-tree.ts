import * as v from 'valibot';
import { add, GOLDEN_ANGLE, lerp, mix, QUARTER_TURN, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawBranching, type Habit } from '../../../visual/decor/plants/branching.ts';
import { drawLimb } from '../../../visual/decor/plants/plants.ts';
import { tube } from '../../../visual/geometry/curved.ts';
import { emit, solidPost } from '../../../visual/geometry/declare.ts';
import { card } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

const LIMBS = 9;
/** As shares of its height. */
const [GIRTH, FORK, LEAN] = [0.022, 0.4, 0.1];
/** The side of a card of blossom, in metres. */
const SPRAY = 0.75;

const paintBark = (b: MeshBuilder): MeshBuilder => b.paint('birchBark', 'darkOak');

/** A twig that arches away from a limb, in flower along its length. */
function drawTwig(b: MeshBuilder, root: Vec3, turn: number, reach: number): void {
  const tip = add(root, [Math.sin(turn) * reach, b.random.range(-0.5, 0.4) * reach, Math.cos(turn) * reach]);
  const at = (along: number): Vec3 => add(mix(root, tip, along), [0, Math.sin(along * Math.PI) * reach * 0.16, 0]);
  tube(paintBark(b), [0, 0.5, 1].map(at), [0.022, 0.013, 0.004], 3);
  const tone = b.random.range(1, 1.6);
  for (const along of spread(Math.round(reach * 5.5), 0.1, 1.05)) {
    const [x, y, z] = at(along);
    b.paint('blossom', 'blossom', tone).sway = 0.025;
    b.at({ x, y, z, yaw: b.random.range(0, TURN), pitch: b.random.jitter(0.7), roll: b.random.range(0, TURN) }, () =>
      card(b, SPRAY, SPRAY),
    );
  }
}

function drawYoungTree(b: MeshBuilder, height: number): void {
  const [girth, fork, lean] = [height * GIRTH, height * FORK, height * LEAN];
  const trunk = [-0.1, 0.35, fork * 0.6, fork, fork + 0.4].map(
    (y, i): Vec3 => [Math.sin(i * 1.7) * 0.07, y, (y / fork) ** 2 * lean * 0.3],
  );
  tube(paintBark(b), trunk, [girth * 1.7, girth * 1.1, girth * 0.95, girth, girth * 0.4], 7);
  for (const [limb, up] of spread(LIMBS, 0, 1).entries()) {
    const [turn, reach] = [limb * GOLDEN_ANGLE, height * lerp(0.3, 0.1, up)];
    const tip: Vec3 = [Math.sin(turn) * reach, height * lerp(0.58, 0.95, up), Math.cos(turn) * reach + lean];
    const path = drawLimb(paintBark(b), mix(trunk[2], trunk[4], 0.4 + up * 0.5), tip, girth * 0.7);
    for (const root of [path[3], path[4], path[5], path[6], path[6]])
      drawTwig(b, root, turn + b.random.jitter(1.9), height * 0.17);
  }
}

const OLD: Habit = {
  ranks: [
    { sides: 8, joints: 5, shoots: 9, bare: 0.55, opening: 1.05 },
    { sides: 5, joints: 4, shoots: 8, bare: 0.3, opening: 0.9 },
    { sides: 3, joints: 1, shoots: 16, bare: 0.1, opening: 1.3 },
  ],
  paintWood: paintBark,
  drawSpray(b, exposure) {
    const size = b.random.range(0.36, 0.56);
    b.paint('blossom', exposure > 0.35 ? 'blossom' : 'cherry', lerp(0.9, 1.9, exposure)).sway = 0.015;
    b.at({ y: size * 0.45, yaw: b.random.range(0, TURN) }, () => card(b, size, size, [0, 0.8, 0.6]));
  },
};

/** A cherry tree in flower, over the petals that it has shed. Its crown leans toward +z. An `old` one branches more finely. */
export const makeCherryTree = defineProp(
  'cherryTree',
  { height: length(7, 3, 12), old: v.optional(flag, false) },
  (b, { height, old }) => {
    const [girth, lean] = [height * GIRTH, height * LEAN];
    if (old) b.at({ y: -0.1, pitch: 0.16 }, () => drawBranching(b, OLD, height * 0.66, girth * 1.25));
    else drawYoungTree(b, height);
    for (const [i, out] of spread(40, 0.1, 1).entries()) {
      const [x, z] = [Math.sin(i * GOLDEN_ANGLE) * out * height * 0.4, Math.cos(i * GOLDEN_ANGLE) * out * height * 0.4];
      b.paint('fallenLeaves', 'blossom', 1.3);
      b.at({ x, y: b.random.range(0.03, 0.045), z, pitch: -QUARTER_TURN, roll: i }, () => card(b, 0.5, 0.5));
    }
    emit(b, 'leaves', [0, height * 0.62, lean], height * 0.62, 'blossom');
    solidPost(b, girth * 1.5, height * 0.6);
  },
);
