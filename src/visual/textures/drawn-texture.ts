import { SRGBColorSpace, Texture } from 'three';
import { ANISOTROPY } from './data-textures.ts';
import { FONTS, hasFont, loadFont } from './fonts.ts';

export type Brush = CanvasRenderingContext2D;

const { text: _, ...lettering } = FONTS;
/** The faces of the ages. */
export const TYPEFACES = lettering;
export type Typeface = keyof typeof TYPEFACES;

export function letteringFont(pixels: number, face: Typeface = 'antique'): string {
  const [weight, family, standIns] = TYPEFACES[face];
  return `${weight} ${pixels}px "${family}", ${standIns}`;
}

/** For each texture's brush, what to do when it letters in a face that has not arrived. */
const onMissingFace = new WeakMap<Brush, (face: Typeface) => void>();

export function setFont(brush: Brush, pixels: number, face: Typeface = 'antique'): void {
  brush.font = letteringFont(pixels, face);
  if (!hasFont(face)) onMissingFace.get(brush)?.(face);
}

/**
 * A texture drawn with the canvas API, for lettering and figures. It stays blank where there is no canvas: in Node,
 * or when the browser has run out of canvas memory.
 */
export class DrawnTexture extends Texture {
  private readonly brush: Brush | null = null;
  private readonly drawing: (brush: Brush) => void;
  private readonly awaited = new Set<Typeface>();

  constructor(width = 1, height = 1, drawing: (brush: Brush) => void = () => {}) {
    super();
    this.drawing = drawing;
    this.colorSpace = SRGBColorSpace;
    this.anisotropy = ANISOTROPY;
    if (typeof document === 'undefined') return;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    this.brush = canvas.getContext('2d');
    this.image = canvas;
    // A reset of the GPU empties canvases too.
    canvas.addEventListener('contextrestored', () => this.redraw());
    if (this.brush) onMissingFace.set(this.brush, (face) => this.redrawWith(face));
    this.redraw();
  }

  private async redrawWith(face: Typeface): Promise<void> {
    if (this.awaited.has(face)) return;
    this.awaited.add(face);
    await loadFont(face);
    if (hasFont(face)) this.redraw();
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
    this.dispose();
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
}
