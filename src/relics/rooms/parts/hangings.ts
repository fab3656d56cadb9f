import { lerp, SIDES, spread, TURN } from '../../../core/math.ts';
import { lump, rod, sheet } from '../../../visual/geometry/curved.ts';
import { plate, prism, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle, rectangle } from '../../../visual/geometry/outlines.ts';
import type { Opening } from '../../../visual/geometry/wall.ts';
import type { Tint } from '../../../visual/palette.ts';
import { dial } from '../../../visual/signs/pictures.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import { points } from '../plan.ts';
import { drawFrame, SECTIONS } from './joinery.ts';
import { hoop } from './shapes.ts';

/** How tall a picture is when it is shown this wide. */
export const heightAt = (picture: Picture, width: number): number => (width * picture.height) / picture.width;

// What hangs on a wall at z = 0.

/** A picture about the origin, in a frame of the builder's paint. */
export function drawFramed(b: MeshBuilder, picture: Picture, width: number, section = SECTIONS.picture): void {
  const height = heightAt(picture, width);
  b.at({ z: 0.035 }, () => {
    drawFrame(b, rectangle(width, height), `${section}, ${points(section).at(-1)?.[0]} -0.035`);
    showPicture(b.paint('signs'), picture, width, height, 0.002);
  });
}

/** A rectangle about the origin, hung with whole repeats of a picture, each about `repeat` wide. */
export function drawPapered(b: MeshBuilder, picture: Picture, width: number, height: number, repeat = 0.3): void {
  const columns = Math.max(1, Math.round(width / repeat));
  const rows = Math.round((height * picture.width) / (repeat * picture.height));
  b.paint('signs');
  for (const x of spread(columns, -width / 2, width / 2))
    for (const y of spread(rows, -height / 2, height / 2))
      b.at({ x, y }, () => showPicture(b, picture, width / columns, height / rows, 0.004));
}

function drawPole(b: MeshBuilder, width: number, z: number): void {
  rod(b, [-width / 2, 0, z], [width / 2, 0, z], 0.016, 6);
  for (const side of SIDES) {
    lump(b, [0.045, 0.032, 0.032], [(side * width) / 2, 0, z]);
    rod(b, [side * (width / 2 - 0.07), 0, 0], [side * (width / 2 - 0.07), 0, z], 0.01);
  }
}

/** A tapestry under the origin, in slack folds. */
export function drawTapestry(b: MeshBuilder, picture: Picture, width: number): void {
  const height = heightAt(picture, width);
  const { left, right, bottom, top } = b.mats.atlas.place(picture);
  const fold = (u: number, v: number): number => Math.sin(u * 19 + v * 2) * (1 - v * 0.6);
  drawPole(b.paint('iron'), width + 0.2, 0.14);
  sheet(b.paint('signs'), 24, 4, (u, v) => [(u - 0.5) * width, (v - 1) * height, 0.14 + fold(u, v) * 0.022], {
    uv: (u, v) => [lerp(left, right, u), lerp(bottom, top, v)],
    dress: (u, v) => b.set({ shade: 1 + fold(u, v) * 0.16 }),
  });
}

/** A curtain that hangs from the origin toward +x, gathered by a tie near its edge at x = 0. */
function drawCurtain(b: MeshBuilder, width: number, height: number, color: Tint): void {
  const spreadAt = (v: number): number => 0.42 + (v > 0.36 ? 0.58 * Math.sin((v - 0.36) * 2.45) : (0.36 - v) * 0.4);
  const fold = (u: number): number => Math.sin(u * 5 * TURN);
  sheet(b.paint('sacking', color), 30, 10, (u, v) => [u * width * spreadAt(v), (v - 1) * height, fold(u) * 0.04], {
    dress: (u) => b.set({ shade: 1 + fold(u) * 0.3 }),
  });
  lump(b.paint('gilding', 'gold', 0.6), [width * 0.25, 0.02, 0.07], [width * 0.21, -0.64 * height, 0], 8);
}

/** A pair of curtains from over a window to the floor. */
export function drawCurtains(b: MeshBuilder, { x, y, width, height }: Opening, color: Tint): void {
  const top = y + height + 0.2;
  b.at({ x, y: top }, () => {
    drawPole(b.paint('gilding', 'gold', 0.7), width + 0.7, 0.19);
    for (const side of SIDES)
      b.at({ x: -side * (width / 2 + 0.27), z: 0.18, scale: [side, 1, 1] }, () =>
        drawCurtain(b, 0.62, top - 0.03, color),
      );
  });
}

/** A round picture about the origin, on a drum of the builder's paint that runs `depth` behind it. */
export function drawRoundel(b: MeshBuilder, picture: Picture, radius: number, depth: number): void {
  const outline = circle(radius, 18);
  prism(b, outline, -depth, 0, 'none');
  plate(b.paint('signs'), outline, 0, b.mats.atlas.place(picture));
}

const HAND = points('-0.05 -0.15, 0.05 -0.15, 0.04 0.8, 0 1, -0.04 0.8');

/** A dial about the origin, in a rim of the builder's paint, that tells the visitor's time. */
export function drawDial(b: MeshBuilder, radius: number): void {
  hoop(b, radius, radius * 0.1);
  drawRoundel(b, dial('linen'), radius, 0.05);
  for (const [period, reach] of points('12 0.55, 1 0.82'))
    b.part(
      { z: 0.01 * reach, scale: radius * reach },
      (part) => plate(part.paint('matte', 'soot'), HAND),
      (joint, { hour }) => joint.rotation.set(0, 0, (-hour / period) * TURN),
    );
}
