import { Random } from '../../../core/random.ts';
import { at } from '../../drawing/brush.ts';
import { GameCanvas } from '../../drawing/game-canvas.ts';
import type { Passe } from '../schema.ts';
import { drawArrows } from './draw-arrows.ts';
import { drawDice } from './draw-dice.ts';
import { drawBanner, drawBlow } from './draw-effects.ts';
import { drawStanding } from './draw-standing.ts';
import { Cast } from './figures/cast.ts';
import { wash } from './paint.ts';
import { SCENERY } from './scenes/index.ts';
import type { Scene } from './scenes/scene.ts';
import type { View } from './view.ts';

function shakeOf({ beat, sinceBeat, calm }: View): number {
  if (calm || beat.entry?.type !== 'damage') return 0;
  return Math.min(beat.entry.amount, 8) * Math.sin(sinceBeat * 55) * Math.exp(-sinceBeat * 12);
}

/** The duel, from back to front. */
export class Picture {
  readonly canvas: GameCanvas;
  private readonly scene: Scene;
  private readonly cast = new Cast();

  constructor(version: Passe, signal: AbortSignal) {
    this.scene = SCENERY[version.scene];
    this.canvas = new GameCanvas((brush) => {
      this.scene.paint(brush, new Random('scene'));
      // A shade, for the fighters' names to be read against.
      wash(brush, 0, 130, '#08061499', '#08061400');
    }, signal);
  }

  step(view: View, seconds: number): void {
    this.cast.step(view, seconds);
  }

  draw(view: View): void {
    const { brush } = this.canvas;
    this.cast.step(view, 0);
    this.canvas.beginFrame();
    this.scene.animate(brush, view.calm ? 0 : view.time);
    at(brush, { x: shakeOf(view) }, () => this.cast.draw(brush, view));
    drawStanding(brush, view, this.cast);
    drawArrows(brush, view);
    drawDice(brush, view);
    drawBlow(brush, view, this.cast);
    drawBanner(brush, view);
  }
}
