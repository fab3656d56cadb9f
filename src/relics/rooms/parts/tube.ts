import { lerp, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { castBy } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { attractScreen, phosphorOf } from '../pictures/attract.ts';
import { marquee } from '../pictures/marquee.ts';
import type { Household } from '../plan.ts';
import { heightAt } from './hangings.ts';
import { drawFrame } from './joinery.ts';
import { block, roundedRectangle, turn } from './shapes.ts';

/** The lit CRT about the origin, 4:3, with a bezel in the builder's paint. Its glass bulges out of the plane z = 0. */
export function drawTube(b: MeshBuilder, household: Household, width: number): void {
  const height = width * 0.75;
  drawFrame(b, roundedRectangle(width - 0.02, height - 0.02, 0.07), '0 0, 0.015 0.045, 0.04 0.05, 0.06 0.03, 0.06 0');
  const { left, right, bottom, top } = b.mats.atlas.place(attractScreen(household, b.mats.theme.typeface));
  const bulge = (u: number, v: number): number => 0.012 + 0.05 * Math.sin(u * Math.PI) * Math.sin(v * Math.PI);
  // Its sway rolls a faint bar up the picture.
  b.paint('screen', 'white', 1.2).sway = 0.08;
  sheet(b, 8, 6, (u, v): Vec3 => [(u - 0.5) * width, (v - 0.5) * height, bulge(u, v)], {
    uv: (u, v) => [lerp(left, right, u), lerp(bottom, top, v)],
  });
  b.declare({
    lamps: [{ position: [0, 0, 0.15], normal: [0, 0, 1], color: castBy(phosphorOf(household), 1.3), radius: 0.3 }],
  });
}

/** The game's name, about the origin. A `lit` one shines by itself. */
export function drawMarquee(
  b: MeshBuilder,
  household: Household,
  width: number,
  ground: Tint,
  ink: Tint,
  lit = false,
): void {
  const picture = marquee(household, b.mats.theme.typeface, ground, ink);
  showPicture(b.paint(lit ? 'screen' : 'dial'), picture, width, heightAt(picture, width), 0.004);
}

function drawLever(b: MeshBuilder, x: number, length: number, knob: Tint): void {
  b.at({ x }, () => {
    turn(b.paint('gilding', 'bronze', 1.4), '0.045 0, 0.04 0.012, 0 0.025');
    rod(b, [0, 0, 0], [0, length, length * 0.15], 0.008, 6);
    lump(b.paint('lacquer', knob, 1.4), [0.028, 0.028, 0.028], [0, length, length * 0.15], 8);
  });
}

function drawButton(b: MeshBuilder, x: number, z: number, color: Tint): void {
  b.at({ x, z }, () => {
    turn(b.paint('gilding', 'bronze', 1.4), '0.032 0, 0.03 0.01, 0 0.01');
    turn(b.paint('shown', color, 1.3), '0.022 0.01, 0.02 0.022, 0 0.026');
  });
}

/** What each game is played with, on a level desk about the origin. */
export function drawControls(b: MeshBuilder, { game }: Household, knob: Tint, button: Tint): void {
  if (game === 'souffle') {
    drawLever(b, -0.2, 0.1, knob);
    for (const [i, x] of [0.06, 0.15, 0.24].entries()) drawButton(b, x, 0.02 - i * 0.02, button);
  } else if (game === 'passe') {
    for (const side of SIDES) {
      drawLever(b, side * 0.28, 0.1, knob);
      drawButton(b, side * 0.17, 0, button);
      b.at({ x: side * 0.04, yaw: side * 0.5 }, () => block(b.paint('glazed', 'cream'), [0.04, 0.04, 0.04]));
    }
  } else {
    drawLever(b, 0.3, 0.24, knob);
    for (const x of spread(4, -0.3, 0.16)) drawButton(b, x, 0, button);
  }
}
