import { element } from '../../../core/element.ts';
import { fract } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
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
const WIDEST = 2000;

export interface Pose extends Spot {
  turn?: number;
  /** Negative to face left. */
  wide?: number;
  tall?: number;
  alpha?: number;
}

/** The canvas, in the arena's units. Each drawing is painted once at the size that it is shown, then only copied. */
export class Easel {
  readonly canvas = element('canvas');
  readonly brush: Brush;
  readonly palette: Palette;
  private readonly sheets = new Map<string, HTMLCanvasElement>();
  private readonly paths = new Map<string, Path2D>();

  constructor(readonly version: SouffleVersion) {
    const brush = this.canvas.getContext('2d');
    if (!brush) throw new Error('Le Souffle: the browser has no canvas left to draw on.');
    this.brush = brush;
    this.palette = version.palette;
  }

  private get density(): number {
    return this.canvas.width / ARENA.width;
  }

  /** Fits the canvas to its place on the page, and lays the backdrop. */
  prime(): void {
    const { canvas, brush, version } = this;
    const width = 4 * Math.ceil(Math.min(canvas.clientWidth * devicePixelRatio || ARENA.width, WIDEST) / 4);
    if (width !== canvas.width || this.sheets.size === 0) {
      Object.assign(canvas, { width, height: (width * ARENA.height) / ARENA.width });
      this.release();
    }
    brush.setTransform(this.density, 0, 0, this.density, 0, 0);
    brush.lineCap = brush.lineJoin = 'round';
    const scene = this.sheet('scene', canvas.width, canvas.height, (sheet) => {
      sheet.scale(this.density, this.density);
      new Painter(sheet, this.palette).paint(SCENES[version.scene](new Random(version.scene)));
    });
    brush.drawImage(scene, 0, 0, ARENA.width, ARENA.height);
  }

  release(): void {
    // Safari keeps the memory of a canvas until it is emptied.
    for (const sheet of this.sheets.values()) sheet.width = 0;
    this.sheets.clear();
  }

  /** Runs `draw` with the origin at a pose. */
  at({ x, y, turn = 0, wide = 1, tall = Math.abs(wide), alpha = 1 }: Pose, draw: (brush: Brush) => void): void {
    const { brush } = this;
    brush.save();
    brush.translate(x, y);
    brush.rotate(turn);
    brush.scale(wide, tall);
    brush.globalAlpha *= alpha;
    draw(brush);
    brush.restore();
  }

  /** Centred on the pose. `cycle` counts the figure's strides or wingbeats. */
  figure(name: FigureName, size: number, pose: Pose, cycle = 0): void {
    const frame = Math.floor(fract(cycle) * FRAMES);
    this.stamp(`${name} ${frame}`, FIGURES[name].marks, size, pose, frame / FRAMES);
  }

  /** Any marks in a square of 100, which `key` names. */
  stamp(key: string, marks: Mark, size: number, pose: Pose, phase = 0): void {
    const span = (size * SPAN) / 100;
    // A figure lands between pixels, which blurs it on a coarse display unless it has some to spare.
    const pixels = Math.ceil(span * this.density * (this.density < 2 ? 1.6 : 1));
    const sheet = this.sheet(`${key} ${size}`, pixels, pixels, (brush) => {
      brush.scale(pixels / SPAN, pixels / SPAN);
      brush.translate(BLEED, BLEED);
      new Painter(brush, this.palette, Math.min(2.6, 160 / size), phase).paint(marks);
    });
    this.at(pose, (brush) => brush.drawImage(sheet, -span / 2, -span / 2, span, span));
  }

  motif(name: MotifName, colour: string, { wide = 1, ...pose }: Pose): void {
    const { fill, stroke, heart, edge, size } = MOTIFS[name];
    this.at({ ...pose, wide: wide * size }, (brush) => {
      brush.fillStyle = brush.strokeStyle = colour;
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
    const path = this.paths.get(data) ?? new Path2D(data);
    this.paths.set(data, path);
    return path;
  }

  private sheet(key: string, width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
    const known = this.sheets.get(key);
    if (known) return known;
    const sheet = element('canvas');
    Object.assign(sheet, { width, height });
    const brush = sheet.getContext('2d');

    if (brush) paint(brush);
    this.sheets.set(key, sheet);
    return sheet;
  }
}
