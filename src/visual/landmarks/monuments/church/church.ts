import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, TURN, type Vec2 } from '../../../../core/math.ts';
import { keyOf } from '../../../../core/options.ts';
import { defineProp, length } from '../../../decor/define-prop.ts';
import { drawPediment, drawVase } from '../../../facade/elements/orders.ts';
import { drawStringCourse } from '../../../facade/elements/stonework.ts';
import { drawPitchedRoof, paintRoof } from '../../../facade/roofs/pitched.ts';
import { beam } from '../../../geometry/boxes.ts';
import { lathe, sheet } from '../../../geometry/curved.ts';
import { solidPost } from '../../../geometry/declare.ts';
import { plate, prism } from '../../../geometry/faces.ts';
import type { MeshBuilder } from '../../../geometry/mesh-builder.ts';
import { arc } from '../../../geometry/outlines.ts';
import { solidBlock } from '../footing.ts';
import { drawBellTower, drawCross, drawCupola, OCTAGON } from './crowns.ts';
import { drawRose } from './glass.ts';
import { LOOKS, type Look } from './looks.ts';
import { archAt, BUTTRESS, drawPier, drawPinnacle, drawStretch, paintWall, windowsAlong } from './walls.ts';

/** The measures of a church, but for its towers. */
interface Body {
  look: Look;
  /** The widths of the nave, and of each aisle. */
  nave: number;
  aisle: number;
  /** Of the nave's walls. */
  height: number;
  /** The z of its gables. */
  front: number;
  back: number;
}

const BAY = 4.9;
/** The height of an aisle's wall, and that at which its roof meets the nave. */
const AISLE = { eaves: 6, top: 7.7 };
/** What a portal and its lanterns need before the front. */
const THRESHOLD = 0.9;
const NAVE_SHARE = 0.47;

const baysIn = (span: number): number => Math.max(2, Math.round(span / BAY));

/** The wall that closes an aisle, on +x of the nave, and facing +z. */
function drawAisleEnd(b: MeshBuilder, { look, nave, aisle }: Body): void {
  b.at({ x: (nave + aisle) / 2 }, () => {
    drawStretch(b, look, { width: aisle, top: AISLE.eaves, windows: [archAt(look, 0, 2.1, 1, 2.7)] });
    const [inner, outer] = [-aisle / 2, aisle / 2];
    // A classical front hides the slope behind a scroll.
    const crest: Vec2[] = look.orders
      ? arc(1, -QUARTER_TURN, -Math.PI, 6).map(([x, y]) => [outer + x * aisle, AISLE.top + 2.6 + y * 3.4])
      : [
          [outer, AISLE.eaves + 0.4],
          [inner, AISLE.top + 0.4],
        ];
    prism(paintWall(b, look), [[inner, AISLE.eaves], [outer, AISLE.eaves], ...crest], -0.4, 0);
    b.paint('stoneLight', look.trim);
    for (const [i, [x, y]] of crest.slice(1).entries()) beam(b, [...crest[i], -0.2], [x, y, -0.2], 0.16, 0.52);
    if (look.orders) b.at({ x: outer - 0.3, y: crest[0][1], z: -0.2, scale: 1.2 }, () => drawVase(b, 6));
  });
}

/** An aisle on +x from `from` back, and the nave's wall above it. `isClosed` if a tower stands at its start. */
function drawFlank(b: MeshBuilder, body: Body, from: number, isClosed: boolean): void {
  const { look, nave, aisle, height, front, back } = body;
  const [span, bays] = [from - back, baysIn(from - back)];
  const middle = (from + back) / 2;
  const wide = look.flyers ? 1.7 : 1.25;
  b.at({ x: nave / 2 + aisle, z: middle, yaw: QUARTER_TURN }, () => {
    drawStretch(b, look, { width: span, top: AISLE.eaves, windows: windowsAlong(look, span, bays, 1.9, [wide, 3.3]) });
    const piers = divide(bays, 0.4 - span / 2, span / 2 - 0.4).slice(isClosed ? 1 : 0);
    for (const x of piers)
      b.at({ x }, () => {
        drawPier(b, look, AISLE.eaves);
        if (!look.flyers) return;
        b.paint('stoneLight', look.trim);
        b.at({ y: AISLE.eaves - 0.6, z: 0.05 }, () => drawPinnacle(b, 0.42, 4.4));
        const flight = arc(1, 0, QUARTER_TURN, 5).map(
          ([out, up]): Vec2 => [(out - 1) * aisle, AISLE.eaves + 0.3 + up * (height - AISLE.eaves - 2.2)],
        );
        const outline: Vec2[] = [[0, AISLE.eaves + 1.5], [-aisle, height - 0.9], ...flight.reverse()];
        b.at({ yaw: -QUARTER_TURN }, () => prism(b, outline, -0.16, 0.16));
      });
    const slope = (u: number, w: number) =>
      [
        (u - 0.5) * (span - 0.4),
        AISLE.eaves + 0.04 + w * (AISLE.top - AISLE.eaves),
        0.14 - w * (aisle + 0.14),
      ] as const;
    sheet(paintRoof(b, look.covering), 1, 1, slope);
  });
  b.at({ x: nave / 2, z: (front + back) / 2, yaw: QUARTER_TURN }, () => {
    const tall = height - AISLE.top - 1.3;
    const windows = windowsAlong(look, span, bays, AISLE.top + 0.45, [wide * 0.85, tall]).map((opening) => ({
      ...opening,
      x: opening.x + (front - from) / 2,
    }));
    drawStretch(b, look, { width: front - back, top: height, windows });
  });
  if (!isClosed) b.at({ z: from }, () => drawAisleEnd(b, body));
  b.at({ z: back, scale: [1, 1, -1] }, () => drawAisleEnd(b, body));
  solidBlock(b, [aisle, AISLE.eaves, span], [(nave + aisle) / 2, middle]);
}

/** The end of the nave, facing +z. With a `portal` it is the church's front. */
function drawGable(b: MeshBuilder, { look, nave, height }: Body, portal?: number): void {
  const rise = nave * look.pitch;
  const STOREY = 6.4;
  drawStretch(b, look, { width: nave, top: height, portal });
  const gable: Vec2[] = [
    [-nave / 2, height],
    [nave / 2, height],
    [0, height + rise],
  ];
  plate(paintWall(b, look), gable);
  if (portal === undefined) return;
  b.at({ y: (STOREY + height) / 2 - 0.1 }, () =>
    drawRose(b, Math.min(nave * 0.25, (height - STOREY) * 0.3), look.trim),
  );
  drawStringCourse(b, nave, STOREY, look.trim);
  for (const side of SIDES) b.at({ x: side * (nave / 2 - 0.4) }, () => drawPier(b, look, height));
  b.at({ y: height + rise + 0.5 }, () => drawCross(b, 1.4));
  if (!look.orders) {
    b.at({ y: height + rise * 0.36 }, () => drawRose(b, rise * 0.1, look.trim));
    return;
  }
  b.paint('trim', look.trim, 0.8);
  b.at({ y: height }, () => drawPediment(b, { width: nave + 0.7, rise: rise + 0.1, depth: 0.55, kind: 'triangular' }));
  b.at({ y: 4.75 }, () => drawPediment(b, { width: portal + 1.2, rise: 0.85, depth: 0.4, kind: 'segmental' }));
}

/** Five sides of an octagon behind the origin, which is on the nave's back wall. */
function drawApse(b: MeshBuilder, { look, nave, height }: Body, half: number): void {
  const [width, top] = [half * OCTAGON.side, height - 2.6];
  b.at({ z: -width / 2 }, () => {
    for (const yaw of divide(4, TURN / 4, (3 * TURN) / 4))
      b.at({ yaw }, () =>
        b.at({ z: half }, () =>
          drawStretch(b, look, { width, top, windows: [archAt(look, 0, 3.6, width * 0.42, top - 4.8)] }),
        ),
      );
    const eaves = (half + 0.25) * OCTAGON.corner;
    const cone: Vec2[] = [
      [half, top],
      [eaves, top + 0.04],
      [0, top + nave * look.pitch * 0.8 + 0.6],
    ];
    lathe(paintRoof(b, look.covering), cone, 8, { faceted: true });
    solidPost(b, (half + 0.14) * OCTAGON.corner, top);
  });
}

/**
 * A church that covers `width` by `length` about the origin, with its portal toward +z: a nave between aisles, an
 * apse, and towers or a dome. The seed chooses its stone, its height and where its towers stand.
 */
export const makeChurch = defineProp(
  'church',
  { style: v.optional(keyOf(LOOKS), 'gothic'), width: length(14, 12, 20), length: length(28, 20, 50) },
  (b, { style, width, length: span }) => {
    const { random } = b;
    const look: Look = { ...LOOKS[style].look, color: random.pick(LOOKS[style].colors) };
    const [crown, hand] = [random.pick(LOOKS[style].crowns), random.pick(SIDES)];
    const nave = width * NAVE_SHARE;
    const apse = nave / 2 - 0.45;
    const west = span / 2 - THRESHOLD;
    const tower = crown === 'porch' ? nave - 0.7 : (width - nave) / 2 + 0.1;
    const body: Body = {
      look,
      nave,
      aisle: (width - nave) / 2 - (look.orders ? 0.3 : BUTTRESS + 0.1),
      height: Math.max(11.2, width * random.range(0.8, 0.92)),
      front: crown === 'porch' ? west - tower + 0.6 : west,
      back: -span / 2 + 0.2 + apse * (OCTAGON.corner + OCTAGON.side / 2),
    };
    const { height, front, back } = body;
    const [rise, portal] = [nave * look.pitch, Math.min(3.3, nave - 2.9)];
    const shaft = height + rise + random.range(0.5, 3) + (look.orders ? 6 : 0);

    for (const side of SIDES) {
      const hasTower = crown === 'twin' || (crown === 'side' && side === hand);
      b.at({ scale: [side, 1, 1] }, () => drawFlank(b, body, hasTower ? front - tower : front - 0.5, hasTower));
      if (hasTower)
        b.at({ x: side * (width / 2 - 0.2 - tower / 2), z: front - 0.2 - tower / 2, scale: [side, 1, 1] }, () =>
          drawBellTower(b.reseed('tower'), look, tower, shaft),
        );
    }
    b.reseed('nave');
    b.at({ z: front }, () => drawGable(b, body, crown === 'porch' ? undefined : portal));
    b.at({ z: back, yaw: Math.PI }, () => drawGable(b, body));
    b.at({ z: back }, () => drawApse(b, body, apse));
    b.at({ y: height, z: (front + back) / 2 }, () =>
      drawPitchedRoof(b, {
        span: nave,
        length: front - back,
        rise,
        eaves: 0.35,
        verge: 0.12,
        covering: look.covering,
        timber: 'darkOak',
      }),
    );
    solidBlock(b, [nave, height, front - back], [0, (front + back) / 2]);
    if (crown === 'porch') b.at({ z: west - tower / 2 }, () => drawBellTower(b, look, tower, shaft, portal));
    if (crown === 'dome') b.at({ y: height, z: back + nave * 0.7 }, () => drawCupola(b, look, nave / 2 - 0.1, rise));
  },
);
