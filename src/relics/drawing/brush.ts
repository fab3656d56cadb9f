import type { Vec2 } from '../../core/math.ts';
import type { Brush } from '../../visual/textures/drawn-texture.ts';

export { fillPath as fill, strokePath as stroke } from '../../visual/signs/pen.ts';
export type { Brush };

/** The reach of a glow, as a share of its canvas: a blur is in pixels, whatever the transform. */
const GLOW_BLUR = 1 / 70;

interface Frame {
  x?: number;
  y?: number;
  /** In radians, clockwise. */
  turn?: number;
  scale?: number | Vec2;
  /** -1 mirrors it from left to right. */
  facing?: number;
  alpha?: number;
  /** The colour of a blur around all that is drawn. */
  glow?: string;
}

/** Draws in a frame of its own, and leaves the brush as it was. */
export function at(brush: Brush, frame: Frame, draw: () => void): void {
  const { x = 0, y = 0, turn = 0, scale = 1, facing = 1, alpha = 1, glow } = frame;
  const [wide, tall] = typeof scale === 'number' ? [scale, scale] : scale;
  brush.save();
  if (glow) Object.assign(brush, { shadowColor: glow, shadowBlur: brush.canvas.width * GLOW_BLUR });
  brush.translate(x, y);
  brush.rotate(turn);
  brush.scale(wide * facing, tall);
  brush.globalAlpha *= alpha;
  draw();
  brush.restore();
}

/** Draws inside a path only. A shape within another is a hole in it. */
export function within(brush: Brush, path: string | Path2D, draw: () => void): void {
  brush.save();
  brush.clip(new Path2D(path), 'evenodd');
  draw();
  brush.restore();
}
