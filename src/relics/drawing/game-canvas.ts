import { element } from '../../core/element.ts';
import type { Brush } from '../../visual/textures/drawn-texture.ts';
import { HEIGHT, WIDTH } from './glass.ts';

/** A wider canvas would be slow to fill at each frame, and no sharper to the eye. */
const MOST_PIXELS = 2000;

/** Empties a canvas, and gives a brush that draws on it in the glass's units. */
function resize(canvas: HTMLCanvasElement, width: number): Brush {
  const brush = Object.assign(canvas, { width, height: Math.round((width * HEIGHT) / WIDTH) }).getContext('2d');
  if (!brush) throw new Error('the browser has no canvas left to draw on');
  brush.scale(width / WIDTH, width / WIDTH);
  brush.lineCap = brush.lineJoin = 'round';
  return brush;
}

/** The canvas that covers a game's glass. What stands still is painted once for each size, then only copied. */
export class GameCanvas {
  readonly element = element('canvas');
  readonly brush = resize(this.element, WIDTH);
  private readonly backdrop = element('canvas');
  private readonly paintBackdrop: (brush: Brush) => void;
  private painted = false;

  constructor(paintBackdrop: (brush: Brush) => void, signal: AbortSignal) {
    this.paintBackdrop = paintBackdrop;
    signal.addEventListener('abort', () => this.forgetBackdrop());
    // A reset of the GPU empties both, and their brushes lose their scale.
    for (const canvas of [this.element, this.backdrop])
      canvas.addEventListener('contextrestored', () => this.forgetBackdrop());
  }

  /** Fits the canvas to its place on the page, and lays the backdrop. */
  beginFrame(): void {
    const width = Math.min(Math.round(this.element.clientWidth * devicePixelRatio) || WIDTH, MOST_PIXELS);
    if (!this.painted || width !== this.element.width) {
      resize(this.element, width);
      this.paintBackdrop(resize(this.backdrop, width));
      this.painted = true;
    }
    this.brush.drawImage(this.backdrop, 0, 0, WIDTH, HEIGHT);
  }

  forgetBackdrop(): void {
    // Safari keeps the memory of a canvas until it is emptied.
    this.backdrop.width = 0;
    this.painted = false;
  }
}
