import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { placePerson } from '../../../../visual/folk/role.ts';
import { box } from '../../../../visual/geometry/boxes.ts';
import { rod, type SheetOptions, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox, sound, steadyLight } from '../../../../visual/geometry/declare.ts';
import { showPicture } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { lightbox } from '../../../../visual/signs/lettered.ts';
import { boxy } from '../boxy.ts';

const HULL = { half: 3.8, beam: 1.1, belt: 1.5, under: 0.8, over: 1.45 };
const FLOOR = 0.95;
/** How far round from the top the roof reaches, in radians. */
const ROOF = 0.62;
/** Where the windscreen ends, as a share of the length. */
const BROW = 0.27;

/** A point of the skin, from the nose (0) to the tail, and round from the top. Stations crowd at the ends. */
function skinAt(along: number, turn: number, out = 0): Vec3 {
  const { half, beam, belt, under, over } = HULL;
  const [z, girth] = [Math.cos(along * Math.PI), Math.sin(lerp(0.002, 0.998, along) * Math.PI)];
  const up = boxy(Math.cos(turn));
  const tall = up > 0 ? over * girth ** 0.8 : under * girth ** 0.5;
  // The belt dips toward either end.
  return [
    boxy(Math.sin(turn)) * (beam * girth ** 0.5 + out),
    belt - z ** 4 * 0.3 + up * (tall + out),
    z * (half + out),
  ];
}

const lengthwise = (turn: number, from: number, to: number): Vec3[] =>
  divide(Math.ceil((to - from) * 22), from, to).map((along) => skinAt(along, turn, 0.01));

function drawSkin(b: MeshBuilder): void {
  const patch = (
    columns: number,
    rows: number,
    [from, to]: number[],
    [start, end]: number[],
    out = 0,
    options?: SheetOptions,
  ): void => sheet(b, columns, rows, (u, v) => skinAt(lerp(from, to, u), lerp(end, start, v), out), options);
  b.paint('gloss', 'teal');
  patch(22, 8, [0, 1], [QUARTER_TURN, 3 * QUARTER_TURN]);
  b.paint('pearl', 'white', 1.3);
  patch(8, 4, [BROW, 1 - BROW], [-ROOF, ROOF], 0.04);
  paintCover(b);
  patch(6, 2, [BROW + 0.04, 0.96 - BROW], [-ROOF * 0.7, ROOF * 0.7], 0.09);
  // Its top holds the sky.
  sheet(b.paint('pane', 'cyan', 0.8), 22, 8, (u, v) => skinAt(u, lerp(QUARTER_TURN, -QUARTER_TURN, v)), {
    dress: (u, v) => b.set({ grime: 0.06 + (Math.sin(u * Math.PI) * Math.sin(v * Math.PI)) ** 2 * 0.8 }),
  });
  // Seen only from within, and so always behind the passengers: the lining of the cabin, lit from its ceiling.
  b.paint('lamp', 'lantern');
  patch(14, 6, [0.02, 1], [QUARTER_TURN + 0.5, -QUARTER_TURN - 0.5], -0.03, {
    dress: (_, v) => b.set({ shade: 0.25 + Math.sin(v * Math.PI) ** 2 * 1.6 }),
  });

  for (const along of divide(6, BROW, 1 - BROW))
    tube(
      b.paint('glulam', 'oak'),
      divide(10, -QUARTER_TURN, QUARTER_TURN).map((turn) => skinAt(along, turn)),
      along === BROW ? 0.06 : 0.03,
      3,
    );
  tube(b.paint('glulam', 'oak'), lengthwise(0, 0, BROW), 0.03, 3);
  for (const side of SIDES) {
    tube(b.paint('litTimber', 'larch', 0.4), lengthwise(side * QUARTER_TURN, 0, 1), 0.035);
    tube(b.paint('neon', 'cyan', 1.6), lengthwise(side * 2.25, 0.02, 0.98), 0.018, 3);
    tube(b.paint('neon', 'fluorescent', 2.4), lengthwise(side * 1.85, 0.03, 0.15), 0.03, 3);
    emit(b, 'halo', skinAt(0.09, side * 1.85), 0.8, 'fluorescent', 2);
  }
}

function drawCabin(b: MeshBuilder): void {
  box(b.paint('litBoards', 'pine'), [1.5, 0.05, 5.6], [0, FLOOR, 0]);
  for (const z of spread(4, -2.4, 2.8))
    for (const side of SIDES)
      b.at({ x: side * 0.5, y: FLOOR, z }, () => {
        box(b.paint('shown', 'teal', 0.7), [0.5, 0.45, 0.45], [0, 0.22, 0], { bevelled: 'top', bevel: 0.05 });
        b.at({ y: 0.62, z: -0.26, pitch: -0.15 }, () =>
          box(b, [0.44, 0.5, 0.09], [0, 0, 0], { bevelled: 'top', bevel: 0.04 }),
        );
      });
  b.at({ x: -0.5, y: FLOOR, z: 2.15 }, () =>
    placePerson(b, { top: 'navy', skirt: 'parka', legs: 'charcoal' }, { seat: 0.45 }),
  );
  for (const z of SIDES) rod(b.paint('polished'), [0, FLOOR, z], [0, HULL.belt + HULL.over, z], 0.02);
  b.at({ y: 2.42, z: 2.5 }, () =>
    showPicture(b.paint('screen', 'white', 4), lightbox('7  Les Serres', 'night', 'candle', 'rounded'), 0.8, 0.18),
  );
  for (const z of [-2, 0, 2.6]) steadyLight(b, [0, 2.1, z], 'candle', 10);
}

/** A tram of teal lacquer and glass that floats on a cushion of light, facing +z. */
export const makeGlider = defineProp('glider', {}, (b) => {
  sound(b, 'glider', [0, 0.4, 0]);
  drawSkin(b);
  drawCabin(b);
  for (const z of divide(3, -2.6, 2.6)) {
    steadyLight(b, [0, 0.25, z], 'cyan', 7);
    emit(b, 'halo', [0, 0.3, z], 1.5, 'cyan', 1.6);
  }
  for (const side of SIDES) steadyLight(b, [side * 1.5, 1.2, 4.2], 'fluorescent', 5);
  solidBox(b, [2 * HULL.beam, HULL.belt + HULL.over, 2 * HULL.half]);
});
