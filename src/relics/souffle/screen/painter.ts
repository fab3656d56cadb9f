import { TURN } from '../../../core/math.ts';
import { ramp } from '../../../visual/signs/pen.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { fill, stroke } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import type { Mark, Pigment, Placement } from '../art/marks.ts';
import { radians } from '../rules/geometry.ts';

export type Palette = Record<Pigment, string>;

/** Draws marks in a palette. `phase`, from 0 to 1, is the moment of the cycle that moving parts are shown at. */
export class Painter {
  constructor(
    private readonly brush: Brush,
    private readonly palette: Palette,
    private readonly outline = 1.5,
    private readonly phase = 0,
  ) {
    brush.lineCap = brush.lineJoin = 'round';
  }

  paint(mark: Mark): void {
    if (Array.isArray(mark)) {
      for (const each of mark) this.paint(each);
      return;
    }
    const { brush, palette } = this;
    brush.save();
    switch (mark.is) {
      case 'shape':
        this.model(new Path2D(mark.path), palette[mark.pigment]);
        break;
      case 'limb':
        stroke(brush, palette.dark, mark.width + 2 * this.outline, mark.path);
        stroke(brush, palette[mark.pigment], mark.width, mark.path);
        break;
      case 'wash':
        fill(brush, tint(palette[mark.pigment], mark.alpha), mark.path);
        break;
      case 'line':
        stroke(brush, tint(palette[mark.pigment], mark.alpha), mark.width, mark.path);
        break;
      case 'fade':
        this.fadeOut(brush.createLinearGradient(0, mark.from, 0, mark.to), mark);
        brush.fill(new Path2D(mark.path));
        break;
      case 'glow':
        brush.translate(mark.x, mark.y);
        this.fadeOut(brush.createRadialGradient(0, 0, 0, 0, 0, mark.radius), mark);
        brush.fillRect(-mark.radius, -mark.radius, 2 * mark.radius, 2 * mark.radius);
        break;
      case 'placed':
        this.place(mark.placement);
        this.paint(mark.marks);
        break;
      default:
        brush.translate(mark.x, mark.y);
        brush.rotate(radians(mark.degrees) * (mark.is === 'spin' ? this.phase : Math.sin(this.phase * TURN)));
        brush.translate(-mark.x, -mark.y);
        this.paint(mark.marks);
    }
    brush.restore();
  }

  private fadeOut(gradient: CanvasGradient, { pigment, alpha }: { pigment: Pigment; alpha: number }): void {
    const color = this.palette[pigment];
    this.brush.fillStyle = ramp(gradient, tint(color, alpha), tint(color, 0));
  }

  private place({ x = 0, y = 0, scale = 1, turn = 0, flip, clip }: Placement): void {
    this.brush.translate(x, y);
    this.brush.rotate(radians(turn));
    this.brush.scale(flip ? -scale : scale, scale);
    if (clip) this.brush.clip(new Path2D(clip));
  }

  /** The shade is what a copy of the shape, moved toward the light, leaves uncovered. */
  private model(path: Path2D, color: string): void {
    const { brush, palette, outline } = this;
    fill(brush, color, path);
    brush.save();
    brush.clip(path);
    fill(brush, tint(palette.dark, 0.24), path);
    brush.translate(-2.2, -3.6);
    fill(brush, color, path);
    brush.restore();
    stroke(brush, palette.dark, outline, path);
  }
}
