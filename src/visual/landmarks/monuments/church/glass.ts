import { divide, QUARTER_TURN, spread, TURN, type Vec2 } from '../../../../core/math.ts';
import { hash } from '../../../../core/random.ts';
import { drawRing } from '../../../decor/furniture/ironwork.ts';
import { chanceLit } from '../../../facade/elements/windows.ts';
import { lathe, rod } from '../../../geometry/curved.ts';
import { castBy } from '../../../geometry/declare.ts';
import { plate } from '../../../geometry/faces.ts';
import type { MeshBuilder } from '../../../geometry/mesh-builder.ts';
import { circle } from '../../../geometry/outlines.ts';
import { cssOf, type Tint } from '../../../palette.ts';
import { fillPath, panel, ring, strokePath } from '../../../signs/pen.ts';
import { weathered } from '../../../signs/pictures.ts';
import type { Picture } from '../../../textures/sign-atlas.ts';

const GROUNDS: Tint[] = ['lapis', 'woad', 'navy', 'lapis', 'madder'];
const FIGURES: Tint[] = ['weld', 'madder', 'verdigris', 'straw', 'vermilion', 'linen'];
const PETALS = 12;
/** What a lit window throws on the ground before it. */
const CANDLES = 5;

type Brush = Parameters<typeof fillPath>[0];

function leaded(brush: Brush, color: Tint, path: string, lead = 1.5): void {
  fillPath(brush, cssOf(color), path);
  strokePath(brush, cssOf('soot'), lead, path);
}

/** Lozenges all over, in colours that a lot decides. */
function drawQuarries(brush: Brush, width: number, height: number, size: number, colors: Tint[]): void {
  for (let row = 0; row * size <= height + size; row++)
    for (let x = (row % 2) * size; x <= width + size; x += 2 * size)
      leaded(
        brush,
        colors[Math.floor(hash(x, row) * colors.length)],
        `M${x} ${(row - 1) * size}l${size} ${size} ${-size} ${size} ${-size} ${-size}z`,
      );
}

/** A scene too small to read, in a pale border. */
function drawMedallion(brush: Brush, x: number, y: number, radius: number): void {
  leaded(brush, 'straw', ring(x, y, radius));
  brush.save();
  brush.clip(new Path2D(ring(x, y, radius * 0.84)));
  brush.translate(x - radius, y - radius);
  drawQuarries(brush, 2 * radius, 2 * radius, 5 + Math.round((x + y) % 3), FIGURES);
  brush.restore();
}

/** Two lights of medallions on a ground of lozenges. */
export const LANCET: Picture = weathered('stained lancet', 128, 320, 'navy', (brush) => {
  drawQuarries(brush, 128, 320, 8, GROUNDS);
  for (const x of [32, 96]) for (const y of spread(5, 20, 320)) drawMedallion(brush, x, y, 25);
  for (const y of divide(5, 20, 320)) fillPath(brush, cssOf('soot'), panel(0, y - 1.5, 128, 3));
});

const ROSE: Picture = weathered('stained rose', 256, 256, 'navy', (brush) => {
  drawQuarries(brush, 256, 256, 8, GROUNDS);
  for (const turn of divide(PETALS, 0, TURN).slice(1))
    for (const out of [102, 64])
      drawMedallion(brush, 128 + Math.sin(turn) * out, 128 + Math.cos(turn) * out, out / 5.5);
  drawMedallion(brush, 128, 128, 28);
});

/** Stained glass is dark from outside, but for the candles behind it. `lamp` is the height at which they light the street. */
export function drawStainedGlass(
  b: MeshBuilder,
  picture: Picture,
  outline: readonly Vec2[],
  z: number,
  lamp?: number,
): void {
  const lit = chanceLit(b, 2);
  plate(b.paint(lit ? 'dial' : 'signs', 'white', lit ? 1 : 0.7), outline, z, b.mats.atlas.place(picture));
  if (lit && lamp !== undefined)
    b.declare({
      lamps: [{ position: [0, lamp, 0.05], normal: [0, 0, 1], color: castBy('candle', CANDLES), radius: 0.45 }],
    });
}

/** A wheel window about the origin, which stands out from its wall. */
export function drawRose(b: MeshBuilder, radius: number, trim: Tint): void {
  drawStainedGlass(b, ROSE, circle(radius, 2 * PETALS), 0.03);
  const rim: Vec2[] = [
    [radius + 0.32, 0],
    [radius + 0.28, 0.22],
    [radius + 0.12, 0.22],
    [radius - 0.04, 0.02],
  ];
  b.paint('stoneLight', trim);
  b.at({ pitch: QUARTER_TURN }, () => lathe(b, rim, 2 * PETALS));
  drawRing(b, [0, 0, 0.07], radius * 0.26, 0.06, PETALS);
  for (const roll of spread(PETALS, 0, TURN))
    b.at({ roll }, () => rod(b, [0, radius * 0.26, 0.07], [0, radius, 0.07], 0.05));
}
