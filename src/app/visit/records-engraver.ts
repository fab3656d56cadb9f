import { gameOf } from '../../core/game-names.ts';
import type { Language } from '../../core/language.ts';
import { type Board, ScoreBook } from '../../relics/scores/score-book.ts';
import { explainProblem } from '../../relics/scores/words.ts';
import type { Relic } from '../../street/street-file.ts';
import { type Plaque, topThree } from '../../visual/signs/plaque.ts';
import type { Interface } from '../ui/interface.ts';
import type { Records } from './records.ts';

/** Carries the score book's changes to the plaques and to their card. */
export class Engraver {
  readonly book = new ScoreBook(() => localStorage, Date.now);
  private readonly records: Records;
  private readonly ui: Interface;
  /** What each plaque bears, if not its starting records. Engraving one again costs a texture's upload. */
  private readonly engraved = new WeakMap<Plaque, string>();

  constructor(records: Records, ui: Interface) {
    this.records = records;
    this.ui = ui;
    const told = new Set<string>();
    this.book.onProblem = (problem) => {
      const text = explainProblem(problem, ui.root.lang as Language);
      if (!told.has(text)) ui.notify(() => explainProblem(problem, ui.root.lang as Language));
      told.add(text);
    };
    this.book.watch(() => this.engrave());
  }

  /** A Relic of the current street. */
  boardOf(relic: Relic): Board {
    const { id: street } = this.records.current;
    return { id: street ? `${street}/${gameOf(relic)}/${relic.id}` : relic.id, starting: relic.scores };
  }

  refresh(): void {
    this.book.sync();
    this.engrave();
  }

  private engrave(): void {
    for (const { relic, plaque } of this.records.current.street.plaques) {
      const top = this.book.topOf(this.boardOf(relic));
      const text = JSON.stringify(top);
      if (text === (this.engraved.get(plaque) ?? JSON.stringify(topThree(relic.scores)))) continue;
      this.engraved.set(plaque, text);
      plaque.draw(top);
      this.ui.card.engrave(relic, top);
    }
  }
}
