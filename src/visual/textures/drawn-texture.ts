import { SRGBColorSpace, Texture } from 'three';
import { ANISOTROPY } from './data-textures.ts';

export type Brush = CanvasRenderingContext2D;

/** The faces of the ages, as a weight and a family. The page provides them; a common face stands in. */
export const TYPEFACES = {
  antique: [700, '"Alegreya SC", Georgia, serif'],
  slab: [400, 'Bevan, Rockwell, serif'],
  nouveau: [400, 'Federo, Georgia, serif'],
  modern: [400, 'Righteous, Futura, sans-serif'],
  rounded: [600, 'Quicksand, Futura, sans-serif'],
} as const;
export type Typeface = keyof typeof TYPEFACES;

export const letteringFont = (pixels: number, face: Typeface = 'antique'): string =>
  `${TYPEFACES[face][0]} ${pixels}px ${TYPEFACES[face][1]}`;

/** The brushes that have lettered in a stand-in, because a face had not arrived. */
const awaitingFonts = new WeakSet<Brush>();

export function setFont(brush: Brush, pixels: number, face?: Typeface): void {
  brush.font = letteringFont(pixels, face);
  if (document.fonts?.check(brush.font) === false) awaitingFonts.add(brush);
}

/**
 * A texture drawn with the canvas API, for lettering and figures. It stays blank where there is no canvas: in Node,
 * or when the browser has run out of canvas memory.
 */
export class DrawnTexture extends Texture {
  private readonly brush: Brush | null = null;
  private readonly drawing: (brush: Brush) => void;
  private readonly redrawWithFonts = (): void => {
    if (this.brush && awaitingFonts.delete(this.brush)) this.redraw();
  };

  constructor(width = 1, height = 1, drawing: (brush: Brush) => void = () => {}) {
    super();
    this.drawing = drawing;
    this.colorSpace = SRGBColorSpace;
    this.anisotropy = ANISOTROPY;
    if (typeof document === 'undefined') return;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    this.brush = canvas.getContext('2d');
    this.image = canvas;
    document.fonts?.addEventListener('loadingdone', this.redrawWithFonts);
    this.redraw();
  }

  resize(width: number, height: number): void {
    if (!this.brush) return;
    Object.assign(this.brush.canvas, { width, height });
    // A texture's storage on the GPU cannot change size.
    this.unload();
    this.redraw();
  }

  /** Frees it from the GPU, until it is next drawn. */
  unload(): void {
    super.dispose();
  }

  redraw(): void {
    this.brush?.clearRect(0, 0, this.brush.canvas.width, this.brush.canvas.height);
    this.drawOver(this.drawing);
  }

  /** Adds to the picture. What is added is lost at the next redraw unless the drawing repeats it. */
  drawOver(drawing: (brush: Brush) => void): void {
    if (!this.brush) return;
    this.brush.save();
    drawing(this.brush);
    this.brush.restore();
    this.needsUpdate = true;
  }

  override dispose(): void {
    if (this.brush) document.fonts?.removeEventListener('loadingdone', this.redrawWithFonts);
    super.dispose();
  }
}
