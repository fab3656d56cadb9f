import { clamp } from '../../core/math.ts';
import type { EmblemName } from '../../visual/signs/emblems.ts';
import type { Score } from '../../visual/signs/plaque.ts';
import { HIGHEST_SCORE, tidyName } from '../scores/score-file.ts';
import type { Housing } from './housing.ts';
import type { CabinetOptions } from './options.ts';
import { endSheet, nameSheet } from './sheets.ts';
import { WORDS } from './words.ts';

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

/** Shows a game's score, asks for a name if it is a good one, then shows the top three. */
export function showEnding(points: number, ending: Ending, { book, board, language, sound }: CabinetOptions): void {
  const { housing, emblem, records, buttons, signal } = ending;
  const words = WORDS[language];
  const score = clamp(Math.round(points) || 0, 0, HIGHEST_SCORE);
  const end = (verdict: string, own?: Score): void =>
    housing.showSheet(endSheet({ emblem, score, verdict }, records(own), buttons, words));

  const place = book.placeOf(board, score);
  if (place === undefined) {
    end(words.short((book.topOf(board)[2]?.score ?? 0) + 1 - score));
    return;
  }

  const asking = new AbortController();
  function engrave(): void {
    asking.abort();
    const own = { name: tidyName(field.value) || UNSIGNED, score };
    book.add(board, own);
    sound('gain');
    end(words.engraved, own);
  }
  const [sheet, field] = nameSheet(
    { emblem, score, verdict: words.places[place] },
    { name: book.lastName ?? '', placeholder: UNSIGNED, onSubmit: engrave },
    words,
  );
  // Leaving does not lose a score that has been earned.
  signal.addEventListener('abort', engrave, { signal: asking.signal });
  addEventListener('pagehide', engrave, { signal: asking.signal });
  sound('fanfare');
  housing.showSheet(sheet);
}
