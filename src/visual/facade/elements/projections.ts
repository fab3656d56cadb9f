import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { band } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wall } from '../../geometry/wall.ts';
import type { House } from '../options.ts';
import { ORIEL_WIDTH } from '../plan.ts';
import { drawCorbelBrace, drawTimber } from './framing.ts';
import { drawBars, drawGlazing } from './windows.ts';

// Each element here is drawn in the frame of an upper front.

/** A wooden gallery on brackets. */
export function drawBalcony(b: MeshBuilder, house: House): void {
  const [width, reach, floor, rail] = [Math.min(house.width - 1.2, 4.4), 0.95, 0.3, 0.9];
  box(b.paint('planks', house.timberColor), [width, 0.09, reach], [0, floor - 0.045, reach / 2], { omit: ['back'] });
  b.paint('wood', house.timberColor);
  const railing = (span: number): void => {
    for (const y of [0.1, rail]) box(b, [span, 0.07, 0.08], [0, floor + y, 0], { omit: ['left', 'right'] });
    for (const x of spread(Math.round(span / 0.2), -span / 2, span / 2))
      box(b, [0.075, rail - 0.1, 0.03], [x, floor + rail / 2 + 0.05, 0], { omit: ['top', 'bottom'] });
  };
  b.at({ z: reach - 0.06 }, () => railing(width - 0.1));
  for (const side of SIDES) {
    const x = side * (width / 2 - 0.06);
    b.at({ x, z: reach / 2, yaw: QUARTER_TURN }, () => railing(reach - 0.1));
    box(b, [0.11, rail + 0.16, 0.11], [x, floor + rail / 2 + 0.08, reach - 0.06], {
      omit: ['bottom'],
      bevelled: 'top',
      bevel: 0.03,
    });
  }
  for (const x of spread(3, -width * 0.66, width * 0.66))
    beam(b, [x, 0, 0], [x, floor - 0.1, reach - 0.05], 0.12, 0.12);
  solidBox(b, [width, floor + rail + 0.2, reach], [0, (floor + rail) / 2, reach / 2]);
}

/** A stone shelf on consoles, with a railing of wrought scrolls. */
export function drawIronBalcony(b: MeshBuilder, house: House): void {
  const [width, reach, floor, rail] = [Math.min(house.width - 1.2, 2.7), 0.7, 0.2, 0.85];
  box(b.paint('trim', house.trimColor), [width + 0.1, 0.16, reach + 0.05], [0, floor - 0.08, reach / 2], {
    omit: ['back'],
    bevelled: 'top',
  });
  for (const side of SIDES)
    b.at({ x: side * (width / 2 - 0.2), y: floor - 0.16 }, () => drawCorbelBrace(b, reach - 0.08, 0.5, 0.2));
  const railing = (span: number): void => {
    band(b.paint('scrollwork'), span, rail);
    box(b.paint('copper', 'gold'), [span + 0.04, 0.04, 0.05], [0, rail, 0]);
  };
  b.at({ y: floor, z: reach - 0.04 }, () => railing(width));
  for (const side of SIDES)
    b.at({ x: (side * width) / 2, y: floor, z: reach / 2 - 0.02, yaw: QUARTER_TURN }, () => railing(reach - 0.04));
  solidBox(b, [width, floor + rail + 0.6, reach], [0, (floor + rail - 0.6) / 2, reach / 2]);
}

/** A window that stands out on brackets, glazed on three sides so that it shines down the street. */
export function drawOriel(b: MeshBuilder, house: House, storeyHeight: number): void {
  const [width, reach, bottom, top] = [ORIEL_WIDTH, 0.8, 0.42, Math.min(storeyHeight - 0.4, 2.5)];
  const sill = Math.min(0.95, top - 0.6);
  const room = b.random.pick(['hall', 'study', 'kitchen']);
  const pane = (span: number): void => {
    const opening = { x: 0, y: sill, width: span - 0.26, height: top - sill - 0.16, rise: 0, reveal: 0.08 };
    wall(b.paint('planks', house.shutterColor), { width: span, bottom, top, openings: [opening] });
    b.paint('wood', house.timberColor);
    for (const y of [bottom + 0.07, sill - 0.07, top - 0.08]) drawTimber(b, 'rail', [-span / 2, y], [span / 2, y]);
    b.at({ y: sill }, () => {
      drawGlazing(b, opening, { lit: true, room, brightness: 0.95 });
      drawBars(b, opening, house.timberColor, Math.round(span / 0.6));
    });
  };
  b.at({ z: reach }, () => pane(width));
  for (const side of SIDES) {
    b.at({ x: (side * width) / 2, z: reach / 2, yaw: side * QUARTER_TURN }, () => pane(reach));
    box(
      b.paint('wood', house.timberColor),
      [0.16, top - bottom + 0.1, 0.16],
      [(side * width) / 2, (top + bottom) / 2 - 0.05, reach],
      { omit: ['top'] },
    );
    b.at({ x: side * (width / 2 - 0.2), y: bottom }, () => drawCorbelBrace(b, reach, 0.32, 0.13));
  }
  box(b, [width, 0.06, reach], [0, bottom, reach / 2], { omit: ['top', 'back'] });
  const hip = { y: top, scale: [width / 2 + 0.2, 1, reach + 0.2] } as const;
  b.at(hip, () =>
    lathe(
      b.paint('slate', house.roofColor),
      [
        [0, 0],
        [Math.SQRT2, -0.03],
        [Math.SQRT2, 0.03],
        [0, 0.62],
      ],
      4,
      { faceted: true },
    ),
  );
  solidBox(b, [width + 0.4, top + 0.3, reach + 0.2], [0, (top + 0.3) / 2 + 0.05, reach / 2 + 0.1]);
}
