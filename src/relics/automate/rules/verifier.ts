import { type Fraction, fraction, plus, reduce, times } from './fraction.ts';
import { playOut } from './machine.ts';
import type { Maths, Move } from './maths.ts';
import { ladderOf, nextRung, notchesToBuy, spinsOpened } from './modules.ts';
import { type Odds, type Turning, total, upTo } from './template.ts';

/** For each rung of the multiplier, the points to be expected from there on. */
type Prospects = Fraction[];

const nothing = ({ version }: Maths): Prospects => ladderOf(version).map(() => fraction(0));
const oddsOf = ({ template }: Maths, turning: Turning): Odds => template.odds([], template.unpinned(turning));

/** Works back by one turn: its own points, then what follows each way in which it can end. */
function oneTurnBefore(
  { version }: Maths,
  odds: Odds,
  after: (rung: number, scores: boolean, keys: number) => Fraction,
): Prospects {
  return ladderOf(version).map((multiplier, rung) =>
    odds.tally
      .map(({ scores, keys, count }) => times(fraction(count, odds.outcomes), after(rung, scores, keys)))
      .reduce(plus, fraction(odds.points * multiplier, odds.outcomes)),
  );
}

/** What the free spins are worth, from each rung. */
export function freeSpinsReturn(maths: Maths, turning: Turning): Prospects {
  const { version } = maths;
  const odds = oddsOf(maths, turning);
  return upTo(version.freeSpins?.spins ?? 0).reduce(
    (later) => oneTurnBefore(maths, odds, (rung, scores) => later[nextRung(version, rung, scores, true)]),
    nothing(maths),
  );
}

/**
 * The exact points for each notch, over a whole game in which one move is repeated, with no pin.
 * A move that buys is played plainly once the spring is too low for it.
 */
export function exactReturn(maths: Maths, { turning, buy }: Move): Fraction {
  const { version } = maths;
  const odds = oddsOf(maths, turning);
  const free = freeSpinsReturn(maths, turning);
  const bySpring = [nothing(maths)];
  for (let spring = 1; spring <= version.spring; spring++) {
    const notches = buy && notchesToBuy(version, spring);
    const later = bySpring[spring - (notches || 1)];
    const throughFreeSpins = free.map((points) => plus(points, later[0]));
    const afterTurn = (rung: number, scores: boolean, keys: number): Fraction => {
      const opens = spinsOpened(version, keys) > 0;
      return (opens ? throughFreeSpins : later)[nextRung(version, rung, scores, opens)];
    };
    bySpring.push(notches ? throughFreeSpins : oneTurnBefore(maths, odds, afterTurn));
  }
  return reduce(times(bySpring[version.spring][0], fraction(1, version.spring)));
}

/** The same figure, measured on seeded games, with its standard error. */
export function simulatedReturn(maths: Maths, { turning, buy }: Move, games: number): { mean: number; error: number } {
  const { version, template } = maths;
  const play = (game: number): number =>
    playOut(maths, `simulation/${game}`, ({ spring }) => ({
      turning: template.unpinned(turning),
      buy: buy && notchesToBuy(version, spring) !== undefined,
    }));
  const returns = upTo(games).map((game) => play(game) / version.spring);
  const mean = total(returns) / games;
  const variance = total(returns.map((value) => (value - mean) ** 2)) / (games - 1);
  return { mean, error: Math.sqrt(variance / games) };
}
