import { element } from '../../core/element.ts';
import { GAME_TITLES } from '../../core/game-names.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import type { Game, Screen } from '../game.ts';
import { loadGame } from '../games.ts';
import { openDrawer } from '../scores/drawer.ts';
import { explainProblem } from '../scores/words.ts';
import { button } from './button.ts';
import { showEnding } from './ending.ts';
import { Housing } from './housing.ts';
import type { CabinetOptions, OpenCabinet } from './options.ts';
import { listRecords, messageSheet, titleSheet } from './sheets.ts';
import { transferTools } from './transfer.ts';
import { type CabinetWords, WORDS } from './words.ts';

/** Leads a visitor from a game's title through the game to his score, as often as he likes. */
class Sitting implements OpenCabinet {
  readonly ready: Promise<void>;
  private readonly options: CabinetOptions;
  private readonly words: CabinetWords;
  private readonly housing: Housing;
  private readonly records = element('ol');
  private readonly life = new AbortController();
  private round = new AbortController();
  private screen: Screen | undefined;
  private finish = (_score: number): void => {};
  private own: Score | undefined;

  constructor(options: CabinetOptions) {
    const { parent, modal, game, era, book, language } = options;
    const { signal } = this.life;
    this.options = options;
    this.words = WORDS[language];
    this.housing = new Housing(GAME_TITLES[game], era, this.words, () => this.close());
    const { dialog, tools } = this.housing;
    tools.append(...transferTools(book, this.housing, this.words));
    dialog.classList.toggle('crt-calm', options.calm);
    parent.append(dialog);
    if (modal) dialog.showModal();
    else dialog.show();

    // The walk's own notices are out of sight while the cabinet is open.
    const { onProblem } = book;
    book.onProblem = (problem) => this.housing.notify(explainProblem(problem, language));
    signal.addEventListener('abort', () => Object.assign(book, { onProblem }));
    book.watch(() => this.listRecords(this.own), signal);
    addEventListener('pagehide', () => this.screen?.earned() !== undefined && this.close(), { signal });
    book.sync();
    this.ready = this.load();
  }

  private listRecords(own?: Score): HTMLElement {
    this.own = own;
    listRecords(this.records, this.options.book.topOf(this.options.board), own);
    return this.records;
  }

  private async load(): Promise<void> {
    const { housing, words, options } = this;
    housing.showSheet(messageSheet(words.loading, 'status'));
    try {
      const game = await loadGame(options.game);
      const version = game.versions[options.era];
      const title = {
        name: version.name[options.language],
        emblem: version.emblem,
        lines: game.explain(version, options.language),
        records: this.listRecords(),
        play: button(() => this.play(game), words.play),
      };
      housing.dress(version.palette, title.lines);
      housing.showSheet(titleSheet(title, words));
    } catch (error) {
      this.fail(words.notLoaded((error as Error).message));
    }
  }

  private fail(text: string): void {
    const { reload } = this.options;
    const buttons = [
      button(() => this.load(), this.words.retry),
      ...(reload ? [button(reload, this.words.reload)] : []),
    ];
    this.endRound();
    this.housing.showSheet(messageSheet(text, 'alert', ...buttons));
  }

  private play(game: Game): void {
    const { housing, words, options } = this;
    const { board, book, era, language, calm, sound } = options;
    const version = game.versions[era];
    const seed = options.seed();
    this.round = new AbortController();
    const { signal } = this.round;
    const drawer = openDrawer(book.store, board.id, {
      blocked: () => book.onProblem({ kind: 'blocked' }),
      setAside: (reason, aside) => housing.notify(words.setAside(reason, aside)),
    });
    const finish = (score: number): void => {
      if (signal.aborted) return;
      this.endRound();
      const buttons = [button(() => this.play(game), words.again), button(() => this.close(), words.leave)];
      const records = (own?: Score): HTMLElement => this.listRecords(own);
      showEnding(score, { housing, emblem: version.emblem, records, buttons, signal: this.life.signal }, options);
    };
    this.finish = finish;
    sound('tick');
    const glass = housing.showGlass(version.name[language], `${seed}`);
    this.guard(() => {
      const screen = game.open({ id: board.id, glass, language, seed, calm, drawer, signal, sound, finish }, version);
      if (!signal.aborted) this.screen = screen;
      this.screen?.draw();
    });
  }

  private endRound(): void {
    this.screen = undefined;
    this.round.abort();
  }

  /** A fault in a game stops that game, and not the walk's loop. */
  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(this.words.broken((error as Error).message));
      reportError(error);
    }
  }

  step(seconds: number): void {
    this.guard(() => this.screen?.step(seconds));
  }

  draw(): void {
    this.guard(() => this.screen?.draw());
    if (this.screen) this.housing.keepFocus();
  }

  close(): void {
    if (this.life.signal.aborted) return;
    const earned = this.screen?.earned();
    if (earned !== undefined) this.finish(earned);
    this.endRound();
    this.life.abort();
    this.housing.dialog.close();
    this.housing.dialog.remove();
    this.options.onClose();
  }
}

/**
 * Opens a Relic's game on its tube. The caller gives it time, with `step` and `draw`; `src/app/play-relic.ts` makes
 * its options from a walk.
 *
 * @example
 * const book = new ScoreBook(() => localStorage, Date.now);
 * const board = { id: 'souffle-1350', starting: [{ name: 'Le Guet', score: 900 }] };
 * const cabinet = openCabinet({ parent: root, modal: true, game: 'souffle', era: 'medieval', board, book,
 *   language: 'en', calm: false, seed: () => 1, sound() {}, onClose() {} });
 */
export const openCabinet = (options: CabinetOptions): OpenCabinet => new Sitting(options);
