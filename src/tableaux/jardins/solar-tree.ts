import * as v from 'valibot';
import { divide, lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawBlooms, drawCreeper } from '../../visual/decor/plants.ts';
import { lathe, lump, rod, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { card } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { type Tint, tint } from '../../visual/palette.ts';

/** It is drawn at this height, then scaled. */
const HEIGHT = 7;
const CROWN = 2.7;
/** From this height it is a tower on the skyline: what would be too small to see is left out. */
const GIANT = 14;
/** [radius, height] of the basket of ribs: a foot, a waist, then a trumpet. */
const BASKET: Vec2[] = [
  [0.72, -0.1],
  [0.46, 0.9],
  [0.36, 2.3],
  [0.42, 3.7],
  [0.66, 4.8],
  [1.15, 5.7],
  [1.85, 6.45],
  [CROWN, HEIGHT],
];

const onBasket = (turn: number, [radius, y]: Vec2): Vec3 => [Math.sin(turn) * radius, y, Math.cos(turn) * radius];

/** Two sets of ribs wind opposite ways, and meet in pairs at the rim. */
function drawRibs(b: MeshBuilder, pairs: number, glow: Tint): void {
  for (const turn of spread(pairs, 0, TURN)) {
    for (const side of SIDES) {
      const path = BASKET.map((station, i) =>
        onBasket(turn + (side * (BASKET.length - 1 - i) * Math.PI) / pairs, station),
      );
      tube(b.paint('shown', 'larch', 0.45), path.slice(0, 4), 0.04, 3);
      tube(b.paint('shown', 'larch', 0.9), path.slice(3), divide(4, 0.034, 0.012), 3);
    }
    lump(b.paint('neon', glow, 0.7), [0.06, 0.06, 0.06], onBasket(turn, [CROWN, HEIGHT]), 4);
  }
}

/** Twigs that shine, hanging from a low dome as a willow's do. */
function drawCanopy(b: MeshBuilder, sprays: number, glow: Tint): void {
  for (let i = 0; i < sprays; i++) {
    const out = Math.sqrt((i + 0.5) / sprays);
    const [x, y, z] = onBasket(i * 2.4, [out * CROWN * 1.05, HEIGHT + b.random.range(0.8, 1.4) - out * out * 1.1]);
    const fall = b.random.range(1, 1.3 + out);
    b.paint('lightTwigs', i % 4 ? glow : 'opal', 0.4 + b.random.next() ** 2 * 2.4).sway = 0.02;
    b.at({ x, y: y - fall / 2, z, yaw: b.random.range(0, TURN), roll: Math.PI + b.random.jitter(0.2) }, () =>
      card(b, fall * 0.6, fall),
    );
  }
}

/** Threads that hang lower than the twigs, each with a bead of light. */
function drawThreads(b: MeshBuilder, glow: Tint): void {
  for (let i = 0; i < 46; i++) {
    const [x, y, z] = onBasket(i * 2.4, BASKET[6 + (i % 2)]);
    const end = y - b.random.range(1, 2.6);
    rod(b.paint('lamp', glow, 0.6), [x, y, z], [x, end, z], 0.006, 3);
    lump(b.paint('neon', 'opal'), [0.03, 0.05, 0.03], [x, end, z], 3);
    emit(b, 'halo', [x, end, z], 0.3, glow, 1.4);
  }
}

function drawSeat(b: MeshBuilder, glow: Tint): void {
  lathe(
    b.paint('lamp', glow),
    [
      [1, 0],
      [1.02, 0.22],
    ],
    16,
  );
  lathe(
    b.paint('composite', 'white'),
    [
      [1.02, 0.22],
      [1.24, 0.34],
      [1.24, 0.42],
    ],
    16,
  );
  lathe(
    b.paint('planks', 'larch', 1.3),
    [
      [1.24, 0.42],
      [0.5, 0.43],
    ],
    16,
  );
}

/** A tree of bent larch, with a garden up its trunk. Its twigs gather the day's light and give it back at night. */
export const makeSolarTree = defineProp(
  'solarTree',
  { height: length(HEIGHT, 4, 60), glow: v.optional(tint, 'lantern') },
  (b, { height, glow }) => {
    const giant = height >= GIANT;
    b.at({ scale: height / HEIGHT }, () => {
      lathe(
        b.paint('hedge', 'leaf'),
        BASKET.slice(0, 4).map(([radius, y]): Vec2 => [radius - 0.05, y]),
        9,
      );
      drawRibs(b, giant ? 12 : 16, glow);
      tube(
        b.paint('lamp', glow),
        divide(18, 0, TURN).map((turn) => onBasket(turn, BASKET[6])),
        0.025,
        3,
      );
      drawCanopy(b, 130, glow);
      emit(b, 'halo', [0, 5.8, 0], 4.4, glow, 1.6);
      if (giant) return;
      drawThreads(b, glow);
      drawSeat(b, glow);
      for (const [i, y] of spread(9, 0.9, 3.4).entries())
        b.at({ yaw: i * 2.4 }, () => {
          b.at({ y, z: lerp(0.42, 0.55, y / 4.6) }, () => drawCreeper(b, 0.35));
          drawBlooms(b, [0, y - 0.3, 0], 0.5, 2, b.random.pick(['fuchsia', 'white', 'rose']));
        });
      for (const turn of spread(3, 0, TURN)) {
        steadyLight(b, onBasket(turn, [1.5, 3.4]), glow, 7);
        steadyLight(b, onBasket(turn + 1, [1.5, 0.7]), 'sodium', 4);
      }
      solidPost(b, 1.26, 0.45);
      solidPost(b, 0.6, HEIGHT);
      solidBox(b, [CROWN * 1.5, 2, CROWN * 1.5], [0, HEIGHT - 1, 0]);
    });
  },
);
