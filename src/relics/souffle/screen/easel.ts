import { element } from '../../../core/element.ts';
import { fract } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { remember } from '../../../core/remember.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { at } from '../../drawing/brush.ts';
import { GameCanvas } from '../../drawing/game-canvas.ts';
import { type Lettering, letter } from '../../drawing/lettering.ts';
import { FIGURES, type FigureName } from '../art/figures/index.ts';
import type { Mark } from '../art/marks.ts';
import { MOTIFS, type MotifName } from '../art/motifs.ts';
import { SCENES } from '../art/scenes/index.ts';
import { ARENA, type Spot } from '../rules/geometry.ts';
import type { SouffleVersion } from '../schema.ts';
import { Painter, type Palette } from './painter.ts';

const FRAMES = 10;
/** A figure may reach this far out of its square of 100. */
const BLEED = 15;
const SPAN = 100 + 2 * BLEED;

interface Pose extends Spot {
  turn?: number;
  /** Negative to face left. */
  wide?: number;
  tall?: number;
  alpha?: number;
}

/** The canvas, in the arena's units. Each drawing is painted once at the size that it is shown, then only copied. */
export class Easel {
  readonly version: SouffleVersion;
  readonly canvas: GameCanvas;
  readonly brush: Brush;
  readonly palette: Palette;
  private readonly sheets = new Map<string, HTMLCanvasElement>();
  private readonly paths = new Map<string, Path2D>();

  constructor(version: SouffleVersion, signal: AbortSignal) {
    this.version = version;
    this.palette = version.palette;
    this.canvas = new GameCanvas((brush) => {
      this.forgetSheets();
      new Painter(brush, this.palette).paint(SCENES[version.scene](new Random(version.scene)));
    }, signal);
    this.brush = this.canvas.brush;
    signal.addEventListener('abort', () => this.forgetSheets());
  }

  /** Runs `draw` with the origin at a pose. */
  at({ x, y, turn, wide = 1, tall = Math.abs(wide), alpha }: Pose, draw: (brush: Brush) => void): void {
    at(this.brush, { x, y, turn, scale: [wide, tall], alpha }, () => draw(this.brush));
  }

  letter(text: string, lettering: Omit<Lettering, 'face'>): void {
    letter(this.brush, text, { ...lettering, face: this.version.lettering });
  }

  /** Centred on the pose. `cycle` counts the figure's strides or wingbeats. */
  figure(name: FigureName, size: number, pose: Pose, cycle = 0): void {
    const frame = Math.floor(fract(cycle) * FRAMES);
    this.stamp(`${name} ${frame}`, FIGURES[name].marks, size, pose, frame / FRAMES);
  }

  /** Any marks in a square of 100, which `key` names. */
  stamp(key: string, marks: Mark, size: number, pose: Pose, phase = 0): void {
    const span = (size * SPAN) / 100;
    const density = this.brush.canvas.width / ARENA.width;
    // A figure lands between pixels, which blurs it on a coarse display unless it has some to spare.
    const pixels = Math.ceil(span * density * (density < 2 ? 1.6 : 1));
    const sheet = this.sheet(`${key} ${size}`, pixels, (brush) => {
      brush.scale(pixels / SPAN, pixels / SPAN);
      brush.translate(BLEED, BLEED);
      new Painter(brush, this.palette, Math.min(2.6, 160 / size), phase).paint(marks);
    });
    this.at(pose, (brush) => brush.drawImage(sheet, -span / 2, -span / 2, span, span));
  }

  motif(name: MotifName, color: string, { wide = 1, ...pose }: Pose): void {
    const { fill, stroke, heart, edge, size } = MOTIFS[name];
    this.at({ ...pose, wide: wide * size }, (brush) => {
      brush.fillStyle = brush.strokeStyle = color;
      brush.lineWidth = 1.5;
      if (fill) brush.fill(this.path(fill));
      if (stroke) brush.stroke(this.path(stroke));
      brush.fillStyle = this.palette.pale;
      if (heart) brush.fill(this.path(heart));
      if (!fill || !edge) return;
      brush.strokeStyle = this.palette[edge];
      brush.lineWidth = 0.9;
      brush.stroke(this.path(fill));
    });
  }

  path(data: string): Path2D {
    return remember(this.paths, data, () => new Path2D(data));
  }

  private sheet(key: string, pixels: number, paint: (brush: Brush) => void): HTMLCanvasElement {
    return remember(this.sheets, key, () => {
      const sheet = Object.assign(element('canvas'), { width: pixels, height: pixels });
      const brush = sheet.getContext('2d');
      if (brush) paint(brush);
      return sheet;
    });
  }

  private forgetSheets(): void {
    // Safari keeps the memory of a canvas until it is emptied.
    for (const sheet of this.sheets.values()) sheet.width = 0;
    this.sheets.clear();
  }
}
