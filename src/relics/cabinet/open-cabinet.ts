import { element } from '../../core/element.ts';
import { GAME_TITLES } from '../../core/game-names.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import type { Drawer, Game } from '../game.ts';
import { loadGame } from '../games.ts';
import { findDrawer, openDrawer } from '../scores/drawer.ts';
import type { Problem } from '../scores/score-book.ts';
import { explainProblem } from '../scores/words.ts';
import { setLettering } from '../set-lettering.ts';
import { button, firmButton } from './button.ts';
import { showEnding } from './ending.ts';
import { Housing } from './housing.ts';
import type { CabinetOptions, OpenCabinet } from './options.ts';
import { ResultGuard } from './result-guard.ts';
import { Round } from './round.ts';
import { listRecords, messageSheet, pauseSheet, titleSheet } from './sheets.ts';
import { transferTools } from './transfer.ts';
import { type Phrase, Wording } from './wording.ts';

/** Leads a visitor from a game's title through the game to his score, as often as he likes. */
class Sitting implements OpenCabinet {
  readonly ready: Promise<void>;
  private readonly options: CabinetOptions;
  private readonly wording: Wording;
  private readonly housing: Housing;
  private readonly guard: ResultGuard;
  private readonly records = element('ol');
  private readonly life = new AbortController();
  /** A duel is saved at each move, and should not say at each move that it cannot be. */
  private readonly told = new Set<Problem['kind']>();
  private round: Round | undefined;
  private own: Score | undefined;

  constructor(options: CabinetOptions) {
    const { parent, modal, game, era, book } = options;
    const { signal } = this.life;
    this.options = options;
    this.wording = new Wording(parent);
    const exits = { back: () => this.back(), close: () => this.close() };
    const housing = new Housing(GAME_TITLES[game], era, this.wording, exits);
    const { dialog, tools } = housing;
    this.housing = housing;
    setLettering(dialog, options.typeface);
    this.wording.watch(() => housing.reword(), signal);
    this.guard = new ResultGuard(dialog, signal);
    dialog.addEventListener('padpress', ({ detail }) => detail === 'start' && this.togglePause());
    tools.append(...transferTools(book, housing));
    dialog.classList.toggle('crt-calm', options.calm);
    parent.append(dialog);
    if (modal) dialog.showModal();
    else dialog.show();

    // The walk's own notices are out of sight while the cabinet is open.
    const { onProblem } = book;
    book.onProblem = (problem) => this.tell(problem);
    signal.addEventListener('abort', () => Object.assign(book, { onProblem }));
    book.watch(() => {
      this.listRecords(this.own);
      housing.reword();
    }, signal);
    addEventListener('pagehide', () => this.round?.isDecided && this.close(), { signal });
    book.sync();
    this.ready = this.load();
  }

  private tell(problem: Problem): void {
    if (this.told.has(problem.kind)) return;
    if (problem.kind !== 'damaged') this.told.add(problem.kind);
    this.housing.notify(problem.kind, (_, language) => explainProblem(problem, language));
  }

  private listRecords(own?: Score): HTMLElement {
    this.own = own;
    listRecords(this.records, this.options.book.topOf(this.options.board), own);
    return this.records;
  }

  private openDrawer(id: string): Drawer {
    const { book } = this.options;
    return openDrawer(book.store, id, {
      blocked: () => book.onProblem({ kind: 'blocked' }),
      setAside: (reason, aside) => this.housing.notify('drawer', (words) => words.setAside(reason, aside)),
    });
  }

  private async load(): Promise<void> {
    this.housing.showSheet(messageSheet(this.wording.label('loading'), 'status'));
    try {
      this.showTitle(await loadGame(this.options.game));
    } catch {
      this.fail('notLoaded');
    }
  }

  private showTitle(game: Game): void {
    const { housing, wording } = this;
    const version = game.versions[this.options.era];
    const explain = game.explain.bind(game, version);
    const lines = explain(wording.language, wording.device).map(
      (_, line): Phrase =>
        (_words, language, device) =>
          explain(language, device)[line],
    );
    const name: Phrase = (_, language) => version.name[language];
    const title = { name, emblem: version.emblem, lines, records: this.listRecords(), buttons: this.waysIn(game) };
    housing.dress(version.palette, lines);
    housing.showSheet(titleSheet(title, wording));
  }

  private waysIn(game: Game): HTMLElement[] {
    const { wording } = this;
    const { book, board, era } = this.options;
    const saved = findDrawer(book.store, board.id, book.namesOf(board));
    const drawer = this.openDrawer(saved);
    if (!game.canResume?.(drawer, game.versions[era])) return [button(() => this.play(game), wording.label('play'))];
    const beginAnew = (): void => {
      drawer.clear();
      this.play(game);
    };
    return [button(() => this.play(game, saved), wording.label('resume')), button(beginAnew, wording.label('anew'))];
  }

  private fail(why: 'notLoaded' | 'broken'): void {
    const { wording } = this;
    const { reload } = this.options;
    const buttons = [
      firmButton(() => this.load(), wording.label('retry')),
      ...(reload ? [button(reload, wording.label('reload'))] : []),
    ];
    this.housing.showSheet(messageSheet(wording.label(why), 'alert', ...buttons));
    if (why === 'broken') this.guard.raise();
  }

  /** `id` names the drawer. */
  private play(game: Game, id = this.options.board.id): void {
    const { housing, options } = this;
    const { era, calm, sound } = options;
    const { language } = this.wording;
    const version = game.versions[era];
    const seed = options.seed();
    sound('tick');
    const glass = housing.showGlass(version.name[language], `${seed}`);
    const given = { id, glass, surround: housing.dialog, language, seed, calm, drawer: this.openDrawer(id), sound };
    this.round = new Round(game, version, given, {
      finish: (score) => this.showScore(game, score),
      fail: () => this.fail('broken'),
    });
    this.draw();
  }

  private showScore(game: Game, score: number): void {
    const { housing, wording, options } = this;
    const buttons = [
      button(() => this.play(game), wording.label('again')),
      firmButton(() => this.close(), wording.label('leave')),
    ];
    const { emblem } = game.versions[options.era];
    const records = (own?: Score): HTMLElement => this.listRecords(own);
    this.told.clear();
    showEnding(score, { housing, emblem, records, buttons, signal: this.life.signal }, options);
    this.guard.raise();
  }

  private togglePause(): void {
    const { housing, wording } = this;
    if (housing.isPaused) housing.cover(undefined);
    else if (this.round?.isAtStake) {
      const resume = firmButton(() => this.togglePause(), wording.label('resume'));
      const leave = firmButton(() => this.close(), wording.label('leave'));
      housing.cover(pauseSheet([resume, leave], wording));
    }
  }

  back(): void {
    if (this.round?.isAtStake) this.togglePause();
    else this.close();
  }

  step(seconds: number): void {
    this.housing.advance(seconds);
    this.guard.step(seconds);
    if (!this.housing.isPaused) this.round?.step(seconds);
  }

  draw(): void {
    if (this.housing.isPaused) return;
    this.round?.draw();
    if (this.round?.isOn) this.housing.followGame();
  }

  close(): void {
    if (this.life.signal.aborted) return;
    this.round?.leave();
    this.life.abort();
    this.housing.dialog.close();
    this.housing.dialog.remove();
    this.options.onClose();
  }
}

/**
 * Opens a Relic's game on its tube. The caller gives it time, with `step` and `draw`; `src/app/visit/play-relic.ts` makes
 * its options from a walk.
 *
 * @example
 * const book = new ScoreBook(() => localStorage, Date.now);
 * const board = { id: 'souffle-1350', starting: [{ name: 'Le Guet', score: 900 }] };
 * const cabinet = openCabinet({ parent: root, modal: true, game: 'souffle', era: 'medieval', board, book,
 *   typeface: 'antique', calm: false, seed: () => 1, sound() {}, onClose() {} });
 */
export const openCabinet = (options: CabinetOptions): OpenCabinet => new Sitting(options);
