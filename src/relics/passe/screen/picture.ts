import { Random } from '../../../core/random.ts';
import type { Passe } from '../schema.ts';
import { drawArrows } from './draw-arrows.ts';
import { drawDice } from './draw-dice.ts';
import { drawBanner, drawBlow } from './draw-effects.ts';
import { drawStanding } from './draw-standing.ts';
import { Cast } from './figures/cast.ts';
import { HEIGHT, WIDTH } from './layout.ts';
import { type Brush, placed, wash } from './paint.ts';
import { SCENERY } from './scenes/index.ts';
import type { Scene } from './scenes/scene.ts';
import type { View } from './view.ts';

/** Clears a canvas to a new size, with the picture's units. */
function prepare(canvas: HTMLCanvasElement, width: number): Brush | null {
  const brush = Object.assign(canvas, { width, height: Math.round((width * HEIGHT) / WIDTH) }).getContext('2d');
  brush?.scale(width / WIDTH, width / WIDTH);
  return brush && Object.assign(brush, { lineCap: 'round', lineJoin: 'round' } as const);
}

function shakeOf({ beat, sinceBeat, calm }: View): number {
  if (calm || beat.entry?.type !== 'damage') return 0;
  return Math.min(beat.entry.amount, 8) * Math.sin(sinceBeat * 55) * Math.exp(-sinceBeat * 12);
}

/** The canvas, from back to front. What stands still in the scene is painted once for each size. */
export class Picture {
  private readonly canvas: HTMLCanvasElement;
  private readonly backdrop = document.createElement('canvas');
  private readonly scene: Scene;
  private readonly cast = new Cast();
  private brush: Brush | null = null;

  constructor(canvas: HTMLCanvasElement, version: Passe) {
    this.canvas = canvas;
    this.scene = SCENERY[version.scene];
  }

  step(view: View, seconds: number): void {
    this.cast.step(view, seconds);
  }

  draw(view: View): void {
    const brush = this.fit();
    if (!brush) return;
    this.cast.step(view, 0);
    brush.drawImage(this.backdrop, 0, 0, WIDTH, HEIGHT);
    this.scene.animate(brush, view.calm ? 0 : view.time);
    placed(brush, { x: shakeOf(view) }, () => this.cast.draw(brush, view));
    drawStanding(brush, view, this.cast);
    drawArrows(brush, view);
    drawDice(brush, view);
    drawBlow(brush, view, this.cast);
    drawBanner(brush, view);
  }

  private fit(): Brush | null {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    if (width === 0) return null;
    if (this.brush && width === this.canvas.width) return this.brush;
    const still = prepare(this.backdrop, width);
    if (still) {
      this.scene.paint(still, new Random('scene'));
      wash(still, 0, 130, '#08061499', '#08061400');
    }
    this.brush = prepare(this.canvas, width);
    return this.brush;
  }
}
