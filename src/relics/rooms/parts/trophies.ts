import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { lump, rod } from '../../../visual/geometry/curved.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { seal } from '../../../visual/signs/pictures.ts';
import { type Household, points } from '../plan.ts';
import { drawRoundel } from './hangings.ts';
import { bend, block, boss, gild, hoop, turn } from './shapes.ts';

// What tells the three houses of a street apart: winds and powder, arms, or clockwork.

/** A toothed wheel in the xy plane, which turns at so many radians a second. */
export function drawGear(b: MeshBuilder, [x, y]: Vec2, radius: number, speed: number): void {
  const draw = (part: MeshBuilder): void => {
    part.paint('gilding', 'copper', part.random.range(0.5, 0.9));
    part.at({ pitch: QUARTER_TURN, scale: [radius, 1, radius] }, () =>
      turn(part, '0.93 -0.01, 0.93 0.012, 0.72 0.012, 0.72 -0.01', 16),
    );
    for (const roll of spread(Math.round(radius * 90), 0, TURN))
      part.at({ roll }, () => block(part, [0.03, 0.04, 0.02], [0, radius * 0.9, 0]));
    for (const roll of spread(5, 0, TURN)) part.at({ roll }, () => block(part, [radius * 0.14, radius * 0.75, 0.012]));
    boss(part, [0, 0, 0], '0.012 -0.08, 0.012 0, 0.035 0, 0.03 0.025, 0 0.03', 8);
  };
  b.part({ x, y, z: 0.07 }, draw, (joint, { time }) => joint.rotation.set(0, 0, time * speed));
}

function drawSword(b: MeshBuilder): void {
  prism(b.paint('shown', 'steel', 1.2), points('-0.022 -0.36, 0.022 -0.36, 0.016 0.58, 0 0.66, -0.016 0.58'), 0, 0.008);
  bend(gild(b), '-0.12 -0.33 0, -0.06 -0.365 0, 0.06 -0.365 0, 0.12 -0.33 0', 0.012);
  lump(b, [0.028, 0.028, 0.02], [0, -0.54, 0]);
  rod(b.paint('leather'), [0, -0.37, 0], [0, -0.53, 0], 0.016, 6);
}

/** Eight points, each half lit and half in shade. */
function drawWindRose(b: MeshBuilder, { dye }: Household): void {
  b.at({ z: 0.03 }, () => {
    for (const radius of [0.33, 0.38]) hoop(gild(b), radius, 0.01, 24);
    for (const [i, roll] of divide(8, 0, TURN).slice(1).entries())
      for (const side of SIDES)
        b.at({ roll, z: 0.012 + (i % 2) * 0.01, scale: [side, i % 2 ? 0.54 : 0.42, 1] }, () =>
          plate(side > 0 ? gild(b) : b.paint('lacquer', dye), points('0 0, 0.075 0.36, 0 1')),
        );
  });
}

function drawMedallion(b: MeshBuilder, { emblem }: Household, radius: number): void {
  b.at({ z: 0.1 }, () => {
    hoop(gild(b), radius, 0.016);
    drawRoundel(b, seal(emblem), radius, 0.1);
  });
}

/** About a metre across, about the origin of a wall, with the house's emblem at its heart. */
export function drawTrophy(b: MeshBuilder, household: Household): void {
  const { game } = household;
  if (game === 'souffle') drawWindRose(b, household);
  if (game === 'passe')
    for (const side of SIDES) b.at({ z: 0.05 + side * 0.012, roll: side * 0.72 }, () => drawSword(b));
  if (game === 'automate')
    for (const side of SIDES) {
      drawGear(b, [side * 0.26, side * 0.12], 0.24, side * 0.3);
      drawGear(b, [side * 0.33, side * -0.26], 0.13, side * -0.55);
    }
  drawMedallion(b, household, game === 'passe' ? 0.22 : 0.17);
}
