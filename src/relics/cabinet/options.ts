import type { GameName } from '../../core/game-names.ts';
import type { Seed } from '../../core/random.ts';
import type { Typeface } from '../../visual/textures/drawn-texture.ts';
import type { Era } from '../eras.ts';
import type { Cue } from '../game.ts';
import type { Board, ScoreBook } from '../scores/score-book.ts';

export interface CabinetOptions {
  /** The walk's root, whose styles and language the cabinet takes. The cabinet covers it. */
  parent: HTMLElement;
  /** Whether it may take the whole page. A guest's may not. */
  modal: boolean;
  game: GameName;
  era: Era;
  typeface: Typeface;
  board: Board;
  book: ScoreBook;
  /** Reduced motion. */
  calm: boolean;
  /** Asked once for each game. */
  seed(): Seed;
  sound(cue: Cue): void;
  /** Offered when the game cannot be fetched: a browser may remember that failure until the page is loaded again. */
  reload?(): void;
  /** Called once, however the cabinet is left. */
  onClose(): void;
}

export interface OpenCabinet {
  /** Resolves once the title shows, or the message that the game could not be loaded. */
  readonly ready: Promise<void>;
  step(seconds: number): void;
  draw(): void;
  /** What Escape does: it pauses a game that would be lost, resumes one that is paused, and otherwise leaves. */
  back(): void;
  /** Leaves with no question. */
  close(): void;
}
