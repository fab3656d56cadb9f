import * as v from 'valibot';
import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { oneOf } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { drawGirder, drawIronColumn } from '../../decor/furniture/ironwork.ts';
import { drawLantern } from '../../decor/lights/lanterns.ts';
import { drawNeonWords } from '../../decor/lights/neon.ts';
import { drawPitchedRoof } from '../../facade/roofs/pitched.ts';
import { drawFinial, drawSpire } from '../../facade/roofs/spire.ts';
import { beam, box, STANDING } from '../../geometry/boxes.ts';
import { lump, rod, sheet, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost, steadyLight } from '../../geometry/declare.ts';
import { face, prism, showPicture } from '../../geometry/faces.ts';
import { rib } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc, archCurve } from '../../geometry/outlines.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import type { Tint } from '../../palette.ts';
import { fascia } from '../../signs/lettered.ts';

/** A hall, between the middles of its outer posts. */
interface Frames {
  half: number;
  span: number;
  /** The z of each. */
  frames: number[];
}

type Finish = readonly [SurfaceName, Tint];

/** A hall under a vault. */
interface Vault {
  frame: Finish;
  dado: Finish;
  roof: Finish;
  /** How far it rises, for each metre of its width. */
  rise: number;
  girth: number;
  light: Tint;
  sign(b: MeshBuilder): void;
}

const BAY = 3.8;
const EAVES = 4.6;
const OVERHANG = 0.8;
const DADO = 1.7;
/** The share of each side of a vault that is covered. Its crown is glazed. */
const COVERED = 0.36;
const LAMP = 16;

function drawBoard(b: MeshBuilder): void {
  box(b.paint('enamel', 'soot'), [4.5, 0.85, 0.12], [0, 0, 0]);
  showPicture(b.paint('signs'), fascia('Marché Couvert', 'wine', 'nouveau'), 4.3, 0.7, 0.07);
}

const VAULTS: Record<'iron' | 'concrete' | 'larch', Vault> = {
  iron: {
    frame: ['enamel', 'engineGreen'],
    dado: ['millBrick', 'redBrick'],
    roof: ['zinc', 'zinc'],
    rise: 0.36,
    girth: 0.16,
    light: 'candle',
    sign: drawBoard,
  },
  concrete: {
    frame: ['concrete', 'concrete'],
    dado: ['mosaic', 'turquoise'],
    roof: ['concrete', 'concrete'],
    rise: 0.24,
    girth: 0.36,
    light: 'fluorescent',
    sign: (b) => {
      box(b.paint('enamel', 'night'), [5.2, 1.2, 0.2], [0, 0.1, 0]);
      b.at({ y: 0.1, z: 0.14 }, () => drawNeonWords(b, { words: 'Les Halles', color: 'neonAmber', size: [4.7, 0.8] }));
    },
  },
  larch: {
    frame: ['glulam', 'larch'],
    dado: ['planks', 'birch'],
    roof: ['composite', 'snow'],
    rise: 0.62,
    girth: 0.3,
    light: 'lantern',
    sign: (b) => b.at({ z: 0.1 }, () => drawNeonWords(b, { words: 'Le Grenier', color: 'lantern', size: [4, 0.6] })),
  },
};

function drawPane(b: MeshBuilder, corners: Vec3[]): void {
  b.paint('pane', b.random.pick(['blueWash', 'sageWash'])).grime = 0.12 + b.random.next() ** 3 * 0.4;
  face(b, corners);
}

/** One bay of a side, facing +z: a low wall, and glass from it to the eaves. */
function drawScreen(b: MeshBuilder, { frame, dado }: Vault, width: number): void {
  box(b.paint(...dado), [width, DADO + 0.4, 0.3], [0, DADO / 2 - 0.2, 0], STANDING);
  box(b.paint('stoneLight', 'limestone'), [width, 0.12, 0.42], [0, DADO + 0.06, 0], { bevelled: 'top', bevel: 0.03 });
  const bars = divide(4, -width / 2, width / 2);
  for (const [i, x] of bars.slice(1).entries())
    drawPane(b, [
      [bars[i], DADO, 0],
      [x, DADO, 0],
      [x, EAVES, 0],
      [bars[i], EAVES, 0],
    ]);
  b.paint(...frame);
  for (const x of bars.slice(1, -1)) beam(b, [x, DADO, 0], [x, EAVES, 0], 0.06, 0.1);
  beam(b, [-width / 2, EAVES - 0.9, 0], [width / 2, EAVES - 0.9, 0], 0.06, 0.08);
  solidBox(b, [width, EAVES, 0.42]);
}

/** An end, facing +z: a fan of glass over three bays, of which the middle one is the way in. */
function drawEnd(b: MeshBuilder, vault: Vault, half: number, curve: Vec2[]): void {
  const hub: Vec3 = [0, EAVES, 0];
  const rim = curve.map(([x, y]): Vec3 => [x, y, 0]);
  for (const [i, point] of rim.slice(1).entries()) drawPane(b, [hub, rim[i], point]);
  b.paint(...vault.frame);
  const toward = ([x, y]: Vec3, share: number): Vec3 => [x * share, lerp(EAVES, y, share), 0];
  for (const point of rim.slice(1, -1)) rod(b, toward(point, 0.25), point, 0.05);
  for (const share of [0.25, 0.55, 0.8])
    tube(
      b,
      rim.map((point) => toward(point, share)),
      0.06,
    );
  beam(b, [-half, EAVES, 0], [half, EAVES, 0], 0.4, 0.3);
  b.at({ y: EAVES, z: 0.2 }, () => vault.sign(b));
  const door = half * 0.42;
  for (const side of SIDES) {
    b.at({ x: (side * (half + door)) / 2 }, () => drawScreen(b, vault, half - door));
    b.at({ x: side * door }, () => drawPost(b, vault));
  }
}

function drawPost(b: MeshBuilder, vault: Vault): void {
  const STONE = 0.6;
  box(b.paint('stoneLight', 'granite'), [STONE, 1, STONE], [0, 0.1, 0], {
    bevelled: 'top',
    bevel: 0.06,
    upright: true,
  });
  b.paint(...vault.frame);
  if (vault === VAULTS.iron) b.at({ y: 0.6 }, () => drawIronColumn(b, 0.17, EAVES - 0.6));
  else beam(b, [0, 0.6, 0], [0, EAVES + 0.1, 0], 0.44, 0.46);
  solidBox(b, [STONE, EAVES, STONE]);
}

function drawVaulted(b: MeshBuilder, vault: Vault, { half, span, frames }: Frames): void {
  const rise = 2 * half * vault.rise;
  const SEGMENTS = 16;
  // A flat vault is a slice of a circle, which sheds its rain to the eaves.
  const radius = (half * half + rise * rise) / (2 * rise);
  const spring = Math.asin(half / radius);
  const curve = (
    rise > half
      ? archCurve(2 * half, rise, SEGMENTS / 2)
      : arc(radius, QUARTER_TURN - spring, QUARTER_TURN + spring, SEGMENTS).map(([x, y]) => [x, y + rise - radius])
  ).map(([x, y]): Vec2 => [x, y + EAVES]);
  const over = (i: number, z: number, out: number): Vec3 => [
    curve[i][0] * (1 + out / half),
    EAVES + (curve[i][1] - EAVES) * (1 + out / rise),
    z,
  ];
  const [end, covered] = [span / 2 + OVERHANG * 0.7, Math.round(SEGMENTS * COVERED)];
  for (const side of SIDES)
    b.at({ yaw: side < 0 ? Math.PI : 0 }, () => {
      const shell = (out: number) => (u: number, w: number) => over(Math.round(w * covered), lerp(end, -end, u), out);
      sheet(b.paint(...vault.roof), 1, covered, shell(0.42));
      sheet(b.paint('planks', 'pine'), 1, covered, (u, w) => shell(0.26)(1 - u, w));
      for (let i = covered; i < SEGMENTS / 2; i++)
        for (const [j, z] of frames.slice(1).entries())
          drawPane(b, [over(i, z, 0.3), over(i, frames[j], 0.3), over(i + 1, frames[j], 0.3), over(i + 1, z, 0.3)]);
      b.paint(...vault.frame);
      for (const i of [covered, SEGMENTS / 2 - 1]) beam(b, over(i, end, 0.34), over(i, -end, 0.34), 0.2, 0.2);
      box(b, [0.9, 0.3, 2 * end], [half + 0.25, EAVES, 0], { upright: true });
      const verge = curve.map((_, i): Vec2 => [over(i, 0, 0.34)[0], over(i, 0, 0.34)[1]]);
      b.at({ z: end, yaw: QUARTER_TURN }, () => rib(b, verge, 0.16, () => 0.4));
      for (const z of frames) b.at({ x: half, z }, () => drawPost(b, vault));
      for (const z of spread(frames.length - 1, -span / 2, span / 2))
        b.at({ x: half, z, yaw: QUARTER_TURN }, () => drawScreen(b, vault, frames[1] - frames[0]));
      b.at({ z: span / 2 }, () => drawEnd(b, vault, half, curve));
      if (vault === VAULTS.iron) b.at({ y: EAVES + rise + 0.6, z: end }, () => drawFinial(b.paint('iron'), 1.8));
    });
  for (const [i, z] of frames.entries())
    b.at({ z }, () => {
      b.at({ yaw: QUARTER_TURN }, () => rib(b.paint(...vault.frame), curve, vault.girth, () => 0.7));
      if (i === 0 || i === frames.length - 1) return;
      if (vault === VAULTS.iron) b.at({ y: EAVES }, () => drawGirder(b, 2 * half, 0.6, vault.frame[1]));
      rod(b.paint('iron', 'soot'), [0, EAVES + rise, 0], [0, EAVES - 0.5, 0], 0.015, 3);
      lump(b.paint('lamp', vault.light), [0.24, 0.24, 0.24], [0, EAVES - 0.7, 0], 8);
      steadyLight(b, [0, EAVES - 0.7, 0], vault.light, LAMP, 0.9);
    });
}

/** Oak posts on stones, under a great roof with a bell turret. */
function drawTimbered(b: MeshBuilder, { half, span, frames }: Frames): void {
  const [PLATE, BRACE, rise] = [3.7, 1.1, half * 1.15];
  for (const [i, z] of frames.entries())
    b.at({ z }, () => {
      for (const side of SIDES) {
        const x = side * (half - 0.2);
        for (const at of [x, side * half * 0.3]) {
          box(b.paint('stoneLight', 'granite'), [0.62, 1, 0.62], [at, 0.1, 0], {
            bevelled: 'top',
            bevel: 0.1,
            upright: true,
          });
          beam(b.paint('wood', 'oak'), [at, 0.6, 0], [at, PLATE - 0.1, 0], 0.34);
          solidPost(b, 0.42, PLATE, at);
        }
        beam(b, [x, PLATE - BRACE - 0.2, 0], [x - side * BRACE, PLATE - 0.2, 0], 0.18);
        for (const along of SIDES)
          if (frames[i + along] !== undefined) beam(b, [x, PLATE - BRACE, 0], [x, PLATE - 0.1, along * BRACE], 0.17);
        beam(b, [x, PLATE - 0.15, 0], [0, PLATE + rise - 0.75, 0], 0.24, 0.22);
        beam(b, [0, PLATE + 0.4, 0], [x / 2, PLATE + rise / 2 - 0.45, 0], 0.18);
      }
      beam(b, [0.1 - half, PLATE - 0.2, 0], [half - 0.1, PLATE - 0.2, 0], 0.36, 0.3);
      beam(b, [0, PLATE, 0], [0, PLATE + rise - 0.7, 0], 0.24, 0.26);
      if (i % 2) b.at({ y: PLATE - 0.38 }, () => drawLantern(b, { intensity: 9, panes: 4 }));
    });
  for (const side of SIDES) {
    const x = side * (half - 0.2);
    beam(b.paint('wood', 'oak'), [x, PLATE - 0.05, -span / 2 - 0.3], [x, PLATE - 0.05, span / 2 + 0.3], 0.26);
    const gable: Vec2[] = [
      [-half, PLATE],
      [half, PLATE],
      [0, PLATE + rise],
    ];
    b.at({ yaw: side < 0 ? Math.PI : 0 }, () => {
      prism(b.paint('plaster', 'limewash'), gable, span / 2 - 0.05, span / 2 + 0.04);
      b.paint('wood', 'oak');
      for (const stud of spread(12, -half, half))
        beam(
          b,
          [stud, PLATE, span / 2],
          [stud, PLATE + rise * (1 - Math.abs(stud) / half) - 0.1, span / 2],
          0.14,
          0.16,
        );
      for (const share of [0.33, 0.66])
        box(b, [2 * half * (1 - share) - 0.3, 0.2, 0.19], [0, PLATE + rise * share, span / 2]);
    });
  }
  const covering = { roofMat: 'slate', roofColor: b.random.pick(['oldTile', 'slateLight']) } as const;
  b.at({ y: PLATE }, () => {
    drawPitchedRoof(b, { span: 2 * half, length: span, rise, eaves: OVERHANG, verge: 0.6, covering, timber: 'oak' });
    box(b.paint('slate', 'slateLight'), [1.5, 2, 1.5], [0, rise - 0.4, 0], STANDING);
    b.paint('wood', 'oak');
    for (const x of SIDES)
      for (const z of SIDES) beam(b, [x * 0.62, rise + 0.6, z * 0.62], [x * 0.62, rise + 1.9, z * 0.62], 0.16);
    b.at({ y: rise + 1.9 }, () => drawSpire(b, { radius: 1.4, rise: 2.8, sides: 4 }));
  });
}

/** A covered market that is walked through along z, and covers `width` by `length` about the origin. */
export const makeHall = defineProp(
  'hall',
  {
    style: v.optional(oneOf(['timber', 'iron', 'concrete', 'larch']), 'timber'),
    width: length(14, 12, 20),
    length: length(24, 16, 50),
  },
  (b, { style, width, length: whole }) => {
    const span = whole - 2 * OVERHANG;
    const frames = { half: width / 2 - OVERHANG, span, frames: divide(Math.round(span / BAY), -span / 2, span / 2) };
    if (style === 'timber') drawTimbered(b, frames);
    else drawVaulted(b, VAULTS[style], frames);
  },
);
