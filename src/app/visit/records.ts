import { SCORES_KEY } from '../../relics/scores/key.ts';
import type { Street } from '../../street/street.ts';
import type { Interface } from '../ui/interface.ts';
import type { Engraver } from './records-engraver.ts';

function anyStored(): boolean {
  try {
    return localStorage.getItem(SCORES_KEY) !== null;
  } catch {
    // The cabinet says so, to whoever comes to play.
    return false;
  }
}

/** Keeps the visitor's scores on the plaques of the current street. Until he has one, this is all that he loads. */
export class Records {
  /** `id` is that of a street file; the seven have none. */
  current!: { street: Street; id?: string };
  private engraver: Engraver | undefined;
  private readonly ui: Interface;

  constructor(ui: Interface) {
    this.ui = ui;
    addEventListener('storage', ({ key }) => key === SCORES_KEY && this.show(this.current), { signal: ui.signal });
  }

  async load(): Promise<Engraver> {
    const { Engraver } = await import('./records-engraver.ts');
    this.engraver ??= new Engraver(this, this.ui);
    return this.engraver;
  }

  async show(current: Records['current']): Promise<void> {
    this.current = current;
    if (!this.engraver && !anyStored()) return;
    try {
      (this.engraver ?? (await this.load())).refresh();
    } catch {
      this.ui.notify(({ noScores }) => noScores);
    }
  }
}
