import type { Settings } from '../settings.ts';
import { Governor } from './governor.ts';
import { firstGuess, LADDER, QUALITIES, type QualityName } from './quality.ts';
import type { Stage } from './stage.ts';

/** Decides the stage's quality: the one that is set, else what the device proves able to draw. */
export class QualityControl {
  private readonly stage: Stage;
  private readonly governor: Governor;
  private chosen: QualityName | 'auto' | undefined;

  constructor(stage: Stage, settings: Settings) {
    this.stage = stage;
    this.governor = new Governor(LADDER.indexOf(QUALITIES[firstGuess(stage.context)]), LADDER.length);
    settings.watch(() => {
      const { quality } = settings.values;
      if (quality === this.chosen) return;
      this.chosen = quality;
      stage.setQuality(quality === 'auto' ? LADDER[this.governor.rung] : QUALITIES[quality]);
    });
  }

  /** `frameMs` is undefined for a frame that says nothing of the device. */
  judge(frameMs: number | undefined): void {
    if (this.chosen !== 'auto' || frameMs === undefined) this.governor.discard();
    else if (this.governor.record(frameMs)) this.stage.easeQuality(LADDER[this.governor.rung]);
  }

  tryAgain(): void {
    this.governor.tryAgain();
  }
}
