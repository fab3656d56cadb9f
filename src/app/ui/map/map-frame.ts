import type { Bounds } from '../../../core/colliders.ts';
import { clamp, type Vec2 } from '../../../core/math.ts';

/** In pixels for a metre. */
const SCALES = { least: 0.15, most: 60 };
/** The share of a frame that what is fitted to it takes. */
const FITTED = 0.86;

/** The part of the ground that a map shows, in CSS pixels. North, which is −z, is up. */
export class MapFrame {
  centre: Vec2 = [0, 0];
  /** In pixels for a metre. */
  scale = 1;
  width = 0;
  height = 0;

  get middle(): Vec2 {
    return [this.width / 2, this.height / 2];
  }

  get bounds(): Bounds {
    const [[minX, minZ], [maxX, maxZ]] = [this.toGround([0, 0]), this.toGround([this.width, this.height])];
    return { minX, maxX, minZ, maxZ };
  }

  toScreen([x, z]: readonly number[]): Vec2 {
    const { centre, scale } = this;
    return [(x - centre[0]) * scale + this.width / 2, (z - centre[1]) * scale + this.height / 2];
  }

  toGround([x, y]: Vec2): Vec2 {
    const { centre, scale } = this;
    return [(x - this.width / 2) / scale + centre[0], (y - this.height / 2) / scale + centre[1]];
  }

  shows([x, y]: Vec2): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  fit({ minX, maxX, minZ, maxZ }: Bounds): void {
    const scale = FITTED * Math.min(this.width / (maxX - minX), this.height / (maxZ - minZ));
    this.centre = [(minX + maxX) / 2, (minZ + maxZ) / 2];
    this.scale = clamp(scale, SCALES.least, SCALES.most);
  }

  /** Moves the ground by so many pixels. */
  slide([x, y]: Vec2): void {
    this.centre = [this.centre[0] - x / this.scale, this.centre[1] - y / this.scale];
  }

  /** The ground under `pivot` stays there. */
  zoom(factor: number, pivot: Vec2 = this.middle): void {
    const held = this.toGround(pivot);
    this.scale = clamp(this.scale * factor, SCALES.least, SCALES.most);
    const [x, y] = this.toScreen(held);
    this.slide([pivot[0] - x, pivot[1] - y]);
  }

  /** Takes the size that a canvas has on the page. */
  measure({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    this.width = clientWidth;
    this.height = clientHeight;
  }

  /** Clears a canvas, and returns a brush that works in this frame's pixels. */
  brushOn(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
    brush.scale(devicePixelRatio, devicePixelRatio);
    return Object.assign(brush, { lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  }
}
