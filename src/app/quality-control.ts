import { Governor } from './governor.ts';
import { firstGuess, LADDER, QUALITIES, type QualityName } from './quality.ts';
import type { Settings } from './settings.ts';
import type { Stage } from './stage.ts';

/** Decides the stage's quality: the URL's, else the visitor's, else what the device proves able to draw. */
export class QualityControl {
  private readonly stage: Stage;
  private readonly governor: Governor;
  private fixed: QualityName | undefined;

  constructor(stage: Stage, settings: Settings, asked: QualityName | undefined) {
    this.stage = stage;
    this.governor = new Governor(LADDER.indexOf(QUALITIES[firstGuess(stage.context)]), LADDER.length);
    let fromUrl = asked;
    settings.watch((changed) => {
      if (changed === 'quality') fromUrl = undefined;
      else if (changed) return;
      const { quality } = settings.values;
      this.fixed = fromUrl ?? (quality === 'auto' ? undefined : quality);
      stage.setQuality(this.fixed ? QUALITIES[this.fixed] : LADDER[this.governor.rung]);
    });
  }

  /** `frameMs` is undefined for a frame that says nothing of the device. */
  judge(frameMs: number | undefined): void {
    if (this.fixed || frameMs === undefined) this.governor.discard();
    else if (this.governor.record(frameMs)) this.stage.easeQuality(LADDER[this.governor.rung]);
  }
}
