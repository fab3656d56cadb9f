import type { GameName } from '../../../core/game-names.ts';
import { QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import { lathe, lump, rod } from '../../../visual/geometry/curved.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Era } from '../../eras.ts';
import { type Household, points } from '../plan.ts';
import { bend, block, boss, gild, hoop, turn } from './shapes.ts';

// Models and prizes, each about 40 cm tall, on the origin.

function cannon(b: MeshBuilder): void {
  block(b.paint('wood', 'oak'), [0.26, 0.07, 0.1], [-0.04, 0.06, 0]);
  for (const side of SIDES)
    b.at({ x: 0.03, y: 0.09, z: side * 0.07 }, () => {
      hoop(b, 0.08, 0.011, 12);
      for (const roll of spread(4, 0, Math.PI)) b.at({ roll }, () => rod(b, [0, -0.08, 0], [0, 0.08, 0], 0.006));
    });
  rod(b, [-0.15, 0.08, 0], [-0.24, 0.01, 0], 0.022);
  const barrel = '0 -0.17, 0.018 -0.15, 0.01 -0.13, 0.045 -0.11, 0.04 0, 0.028 0.2, 0.038 0.23, 0.02 0.23, 0 0.15';
  b.at({ y: 0.17, roll: -1.3 }, () => turn(gild(b), barrel));
  for (const [x, y] of points('0.2 0.022, 0.245 0.022, 0.222 0.06'))
    lump(b.paint('glazed', 'coal'), [0.022, 0.022, 0.022], [x, y, 0.06]);
}

function balloon(b: MeshBuilder): void {
  const gores = { swell: (angle: number): number => 1 + 0.04 * Math.cos(angle * 8) };
  turn(b.paint('hay'), '0.05 0, 0.062 0.085, 0 0.07', 8);
  for (const yaw of spread(6, 0, TURN)) b.at({ yaw }, () => rod(gild(b), [0, 0.06, 0.045], [0, 0.24, 0.085], 0.005, 3));
  lathe(b.paint('paintwork', 'cream'), points('0.025 0.16, 0.11 0.27, 0.135 0.33'), 16, gores);
  lathe(b.paint('paintwork', 'madder'), points('0.135 0.33, 0.13 0.4, 0.08 0.465, 0 0.49'), 16, gores);
}

function rocket(b: MeshBuilder): void {
  turn(b.paint('paintwork', 'white'), '0 0.06, 0.035 0.06, 0.065 0.2, 0.06 0.34', 12);
  turn(b.paint('paintwork', 'vermilion'), '0.06 0.34, 0.035 0.44, 0 0.52', 12);
  for (const yaw of spread(3, 0, TURN))
    b.at({ yaw }, () => prism(b, points('0.03 0.08, 0.12 0, 0.12 0.1, 0.06 0.2'), -0.005, 0.005));
  boss(b.paint('lamp', 'cyan', 0.3), [0, 0.27, 0.055], '0.025 0, 0.02 0.012, 0 0.016');
}

function helmet(b: MeshBuilder): void {
  turn(b.paint('wood', 'darkOak'), '0.09 0, 0.08 0.02, 0.02 0.04, 0.02 0.14');
  turn(b.paint('gilding', 'steel'), '0 0.12, 0.12 0.1, 0.09 0.15, 0.11 0.24, 0.1 0.32, 0.05 0.385, 0 0.4', 12);
  lump(b, [0.085, 0.05, 0.09], [0, 0.215, 0.06], 8);
  lump(b.paint('matte', 'soot'), [0.09, 0.01, 0.07], [0, 0.275, 0.048], 8);
  bend(b.paint('sacking', 'madder', 1.4), '0 0.39 0, 0 0.5 -0.03, 0 0.5 -0.14, 0 0.38 -0.19', [0.012, 0.04]);
}

function cup(b: MeshBuilder): void {
  block(b.paint('paintwork', 'soot'), [0.15, 0.08, 0.15]);
  turn(gild(b), '0.06 0.08, 0.015 0.12, 0.025 0.17, 0.012 0.2, 0.08 0.26, 0.1 0.4, 0.085 0.39, 0 0.28', 14);
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => bend(b, '0.09 0.37 0, 0.16 0.39 0, 0.15 0.3 0, 0.06 0.25 0', 0.008));
}

function armillary(b: MeshBuilder): void {
  turn(gild(b), '0.1 0, 0.09 0.02, 0.015 0.05, 0.03 0.09, 0.012 0.14');
  b.at({ y: 0.3 }, () => hoop(b, 0.165, 0.008));
  const drawRings = (part: MeshBuilder): void => {
    for (const pitch of [0, 1.1, QUARTER_TURN]) part.at({ pitch, yaw: pitch }, () => hoop(gild(part), 0.14, 0.006));
    rod(part, [0, -0.17, 0], [0, 0.19, 0], 0.005);
    lump(part.paint('glazed', 'lapis'), [0.04, 0.04, 0.04], [0, 0, 0], 8);
  };
  b.part({ y: 0.3, roll: 0.4 }, drawRings, (joint, { time }) => joint.rotation.set(0, time * 0.4, 0));
}

function robot(b: MeshBuilder): void {
  block(b.paint('paintwork', 'steel', 1.5), [0.16, 0.17, 0.1], [0, 0.14, 0]);
  block(b, [0.11, 0.09, 0.09], [0, 0.32, 0]);
  rod(b, [0, 0.3, 0], [0, 0.48, 0], 0.005);
  for (const side of SIDES) {
    block(b.paint('paintwork', 'vermilion'), [0.055, 0.14, 0.07], [side * 0.04, 0, 0]);
    bend(b, `${side * 0.08} 0.28 0, ${side * 0.12} 0.21 0.01, ${side * 0.12} 0.19 0.09`, 0.018);
    for (const y of [0.24, 0.375])
      boss(b.paint('lamp', 'neonAmber', 0.4), [side * 0.028, y, 0.045], '0.015 0, 0 0.015', 8);
  }
}

const OLD = { souffle: cannon, passe: helmet, automate: armillary };
const STEAM = { souffle: balloon, passe: cup, automate: armillary };
const LATE = { souffle: rocket, passe: cup, automate: robot };

const CURIOS: Record<Era, Record<GameName, (b: MeshBuilder) => void>> = {
  medieval: OLD,
  renaissance: OLD,
  grandSiecle: OLD,
  industrial: STEAM,
  belleEpoque: STEAM,
  neon: LATE,
  future: LATE,
};

/** Something of the game's to stand on a table. */
export const drawCurio = (b: MeshBuilder, { era, game }: Household, x = 0): void =>
  b.at({ x }, () => CURIOS[era][game](b));
