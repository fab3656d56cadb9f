import { clamp } from '../../core/math.ts';
import type { EmblemName } from '../../visual/signs/emblems.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import { HIGHEST_SCORE, tidyName } from '../scores/score-file.ts';
import type { Housing } from './housing.ts';
import type { CabinetOptions } from './options.ts';
import { endSheet, nameSheet } from './sheets.ts';
import type { Phrase } from './wording.ts';

/** The traveler signs for a visitor who gives no name. */
const UNSIGNED = 'Ivo';

interface Ending {
  housing: Housing;
  emblem: EmblemName;
  /** Gives the list of the top three, with this score pointed out. */
  records(own?: Score): HTMLElement;
  buttons: HTMLElement[];
  /** Aborted when the cabinet is left. */
  signal: AbortSignal;
}

/**
 * Shows a game's score, asks for a name if it is a good one, then shows the top three. Each verdict is a phrase, since
 * an import or another tab may bring better scores at any time.
 */
export function showEnding(points: number, ending: Ending, { book, board, sound }: CabinetOptions): void {
  const { housing, emblem, records, buttons, signal } = ending;
  const { wording } = housing;
  const score = clamp(Math.round(points) || 0, 0, HIGHEST_SCORE);
  const shortfall = (): number => (book.topOf(board)[2]?.score ?? 0) + 1 - score;
  const end = (verdict: Phrase, own?: Score): void =>
    housing.showSheet(endSheet({ emblem, score, verdict }, records(own), buttons, wording));

  if (book.placeOf(board, score) === undefined) {
    end((words) => words.short(shortfall()));
    return;
  }

  const asking = new AbortController();
  const enter = book.hold(board, score, () => tidyName(field.value) || UNSIGNED);
  function engrave(): void {
    asking.abort();
    const own = enter();
    sound(book.shows(board, own) ? 'gain' : 'loss');
    end((words) => (book.shows(board, own) ? words.engraved : words.overtaken(shortfall())), own);
  }
  const verdict: Phrase = (words) => {
    const place = book.placeOf(board, score);
    return place === undefined ? words.overtaken(shortfall()) : words.places[place];
  };
  const [sheet, field] = nameSheet(
    { emblem, score, verdict },
    { name: book.lastName ?? '', placeholder: UNSIGNED, onSubmit: engrave },
    wording,
  );
  // Leaving does not lose a score that has been earned.
  signal.addEventListener('abort', engrave, { signal: asking.signal });
  addEventListener('pagehide', engrave, { signal: asking.signal });
  sound('fanfare');
  housing.showSheet(sheet);
}
