import { TURN, type Vec2 } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { cssOf, type Tint } from '../palette.ts';
import type { Brush, Typeface } from '../textures/drawn-texture.ts';
import type { Picture } from '../textures/sign-atlas.ts';
import { EMBLEMS, type EmblemName } from './emblems.ts';
import { drawFigure, fillPath, panel, rays, ring, strokePath, write } from './pen.ts';

/** Makes pictures that are drawn on a plain ground, then worn in some way. */
export const wornBy =
  (wear: (brush: Brush, width: number, height: number, random: Random) => void) =>
  (key: string, width: number, height: number, ground: Tint, draw: (brush: Brush) => void): Picture => ({
    key,
    width,
    height,
    draw(brush) {
      fillPath(brush, cssOf(ground), panel(0, 0, width, height));
      draw(brush);
      wear(brush, width, height, new Random(key));
    },
  });

/** A picture with scuffs and streaks, so that no paint looks new. */
export const weathered = wornBy((brush, width, height, random) => {
  for (let i = 0; i < (width * height) / 220; i++) {
    brush.fillStyle = random.chance(0.65)
      ? `rgb(20 12 4 / ${random.range(0.02, 0.12)})`
      : `rgb(255 240 210 / ${random.range(0.02, 0.06)})`;
    brush.fillRect(random.range(0, width), random.range(-20, height), random.range(1, 4), random.range(3, 46));
  }
});

const HALF_BOARD: Vec2[] = [
  [0.2, -0.43],
  [0.42, -0.42],
  [0.5, -0.3],
  [0.46, 0],
  [0.5, 0.36],
  [0.4, 0.5],
  [0.2, 0.45],
];
/** The cut of a sign's board, in a unit square about the origin. */
export const SIGN_OUTLINE: Vec2[] = [
  [0, -0.5],
  ...HALF_BOARD,
  [0, 0.5],
  ...HALF_BOARD.map(([x, y]): Vec2 => [-x, y]).reverse(),
];

/** A hanging sign: the trade's emblem over the name of the house. */
export const shopSign = (emblem: EmblemName, name: string, ground: Tint): Picture =>
  weathered(`sign ${emblem} ${name} ${ground}`, 256, 256, ground, (brush) => {
    strokePath(
      brush,
      cssOf('darkOak'),
      22,
      `M${SIGN_OUTLINE.map(([x, y]) => [128 + x * 256, 128 - y * 256]).join('L')}Z`,
    );
    strokePath(brush, 'rgb(0 0 0 / 0.35)', 2, 'M0 66H256M0 130H256M0 176H256');
    drawFigure(brush, EMBLEMS[emblem], {
      x: 128,
      y: name ? 102 : 128,
      size: 140,
      ink: cssOf('gold'),
      ground: cssOf(ground),
    });
    brush.fillStyle = cssOf('linen');
    write(brush, name, { x: 128, y: 198, size: 38, width: 200 });
  });

export const bannerArms = (emblem: EmblemName, field: Tint): Picture =>
  weathered(`banner ${emblem} ${field}`, 112, 256, field, (brush) => {
    strokePath(brush, cssOf('weld'), 5, 'M9 0V256M103 0V256M9 26H103');
    strokePath(brush, cssOf('weld'), 9, 'M9 200L56 164L103 200');
    drawFigure(brush, EMBLEMS[emblem], { x: 56, y: 96, size: 82, ink: cssOf('weld'), ground: cssOf(field) });
  });

/** The seal of an age: its emblem within the twelve hours. */
export const seal = (emblem: EmblemName): Picture =>
  weathered(`seal ${emblem}`, 256, 256, 'darkOak', (brush) => {
    strokePath(brush, cssOf('gold'), 5, `${ring(128, 128, 120)}${ring(128, 128, 94)}${rays(128, 128, 101, 113, 12)}`);
    drawFigure(brush, EMBLEMS[emblem], { x: 128, y: 126, size: 146, ink: cssOf('gold'), ground: cssOf('darkOak') });
  });

/** Gilt letters on a dark tablet. */
export const inscription = (title: string, line: string, face: Typeface): Picture =>
  weathered(`inscription ${title} ${line}`, 880, 176, 'soot', (brush) => {
    strokePath(brush, cssOf('copper'), 4, panel(10, 10, 860, 156));
    brush.fillStyle = cssOf('gold');
    write(brush, title, { x: 440, y: 62, size: 84, width: 800, face });
    write(brush, line, { x: 440, y: 132, size: 50, width: 800, face });
  });

export const HOURS = ['XII', 'I', 'II', 'III', 'IIII', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];

/** Writes labels round a dial of 512 pixels, in the current fill, each with its foot toward the centre. */
export function writeRound(brush: Brush, labels: readonly string[], radius: number, size: number): void {
  for (const [i, label] of labels.entries()) {
    brush.save();
    brush.translate(256, 256);
    brush.rotate((i * TURN) / labels.length);
    write(brush, label, { x: 0, y: -radius, size, width: (radius * 5.3) / labels.length });
    brush.restore();
  }
}

export const dial = (centre: Tint): Picture =>
  weathered(`dial ${centre}`, 512, 512, 'linen', (brush) => {
    fillPath(brush, cssOf(centre), ring(256, 256, 158));
    fillPath(brush, cssOf('gold'), ring(256, 256, 26));
    strokePath(brush, cssOf('gold'), 8, `${rays(256, 256, 136, 150, 12)}${ring(256, 256, 158)}`);
    strokePath(brush, cssOf('soot'), 7, `${ring(256, 256, 246)}${ring(256, 256, 168)}`);
    brush.fillStyle = cssOf('soot');
    writeRound(brush, HOURS, 204, 76);
  });
