import type { Mesh } from 'three';
import { divide, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { drawBracket } from '../../decor/furniture/ironwork.ts';
import { type BoxOptions, box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { plate, prism, showPicture } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { circle } from '../../geometry/outlines.ts';
import { type Opening, wall } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import { enamelSign, fascia } from '../../signs/lettered.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face, openingsOf } from '../plan.ts';
import { TRADES, type TradeName } from '../trades.ts';
import { drawThreshold } from './entrance.ts';
import { drawShowcase } from './showcase.ts';
import { drawGlazing } from './windows.ts';

// Shops with plate glass, from 1860 on.

/** The glass of a shop, on its trade's room, between slim mullions. */
export function drawDisplay(b: MeshBuilder, opening: Opening, house: House, light: Tint = 'opal'): void {
  drawShowcase(b, opening, house, { light, brightness: 0.42 });
  const { width, height } = opening;
  b.paint('enamel', house.shutterColor);
  for (const x of divide(Math.ceil(width / 1.7), -width / 2, width / 2))
    box(b, [0.07, height, 0.1], [x, height / 2, -0.1], OPEN_ENDED);
  box(b, [width, 0.06, 0.08], [0, height * 0.8, -0.1], ON_WALL);
}

/** Two leaves, glazed above a panel, under a fanlight. */
export function drawGlazedDoor(b: MeshBuilder, opening: Opening, house: House): Mesh {
  const { width, height, rise, reveal } = opening;
  const transom = Math.min(2.2, height - Math.max(rise, 0.1));
  const room = house.trade && house.shop ? TRADES[house.trade].room : 'salon';
  drawGlazing(b, opening, { lit: true, room, panes: 'plate', light: 'opal', brightness: 0.25 });
  const leaves = b.part({ z: 0.1 - reveal }, (part) => {
    const lights = SIDES.map((side) => ({
      x: (side * width) / 4,
      y: 0.95,
      width: width / 2 - 0.2,
      height: transom - 1.15,
      rise: 0,
      reveal: 0.09,
    }));
    wall(part.paint('enamel', house.shutterColor), { width, top: transom, openings: lights });
    box(part, [width, 0.12, 0.16], [0, transom, 0], ON_WALL);
    for (const { x, width: across } of lights)
      box(part, [across, 0.55, 0.03], [x, 0.52, 0.015], { omit: ['back'], bevelled: 'front', bevel: 0.04 });
    part.paint('copper', 'gold');
    for (const side of SIDES) rod(part, [side * 0.05, 0.95, 0.05], [side * 0.05, 1.3, 0.05], 0.014);
    box(part, [width, 0.14, 0.02], [0, 0.09, 0.01], ON_WALL);
  });
  drawThreshold(b, opening, house);
  return leaves.children[0] as Mesh;
}

/** The stretches of a face that its openings leave, as [middle, width]. */
export function piersOf(face: Face): Vec2[] {
  const edges = openingsOf(face).flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const all = [-face.width / 2, ...edges.sort((a, b) => a - b), face.width / 2];
  return all.flatMap((left, i): Vec2[] => (i % 2 ? [] : [[(left + all[i + 1]) / 2, all[i + 1] - left]]));
}

/** The name of the house on a board centred on the origin. */
export function drawNameBoard(b: MeshBuilder, { name, shutterColor }: House, room: number, z: number): void {
  const width = Math.min(room, 5.8);
  if (name)
    showPicture(
      b.paint('signs', 'white', 1.25),
      fascia(name, shutterColor, b.mats.theme.typeface),
      width,
      width / 9,
      z,
    );
}

/** Painted joinery over a whole ground floor: panelled piers and risers, a fascia and its cornice. */
export function drawJoinery(b: MeshBuilder, house: House, face: Face): void {
  const { width, storey, cells } = face;
  const head = storey.height - FASCIA;
  const raised: BoxOptions = { omit: ['back'], upright: true, bevelled: 'front', bevel: 0.03 };
  b.paint('enamel', house.shutterColor);
  for (const [x, across] of piersOf(face)) {
    box(b, [across + 0.02, head + 0.3, 0.3], [x, head / 2 - 0.15, -0.08], OPEN_ENDED);
    box(b, [across - 0.16, head - 1, 0.03], [x, head / 2 + 0.25, 0.085], raised);
    box(b, [across + 0.06, 0.12, 0.13], [x, head - 0.1, 0.06], ON_WALL);
  }
  for (const { kind, opening } of cells) {
    if (kind !== 'shop' || !opening) continue;
    box(b, [opening.width, opening.y + 0.31, 0.22], [opening.x, opening.y / 2 - 0.145, -0.06], ON_WALL);
    const panels = Math.ceil(opening.width / 1.1);
    for (const x of spread(panels, -opening.width / 2, opening.width / 2))
      box(
        b,
        [opening.width / panels - 0.14, opening.y - 0.26, 0.03],
        [opening.x + x, opening.y / 2 + 0.02, 0.065],
        raised,
      );
  }
  box(b, [width, 0.86, 0.26], [0, head + 0.42, -0.03], ON_WALL);
  moulding(
    b,
    [
      [0.1, head + 0.82],
      [0.16, head + 0.86],
      [0.26, head + 0.98],
      [0.26, head + 1.02],
      [0, head + 1.08],
    ],
    0.26 - width / 2,
    width / 2 - 0.26,
  );
  b.at({ y: head + 0.44 }, () => drawNameBoard(b, house, width - 0.7, 0.112));
}

/** A roundel of enamel on an iron arm. */
export function drawEnamelSign(b: MeshBuilder, trade: TradeName): void {
  const { emblem, color } = TRADES[trade];
  const radius = 0.38;
  drawBracket(b, 1.15, true);
  b.at({ y: -radius - 0.03, z: 0.72, yaw: QUARTER_TURN }, () => {
    prism(b.paint('iron', 'soot'), circle(radius, 12), -0.02, 0.02, 'none');
    const picture = b.mats.atlas.place(enamelSign(emblem, color));
    for (const yaw of [0, Math.PI]) b.at({ yaw }, () => plate(b.paint('signs'), circle(radius, 12), 0.02, picture));
  });
}
