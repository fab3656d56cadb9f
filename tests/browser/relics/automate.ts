import { apply } from '../../../src/relics/automate/rules/book.ts';
import { Maths } from '../../../src/relics/automate/rules/maths.ts';
import { VERSIONS } from '../../../src/relics/automate/versions/index.ts';

const GAMES_KEPT = 30;
/** Longer than any book and the ending together. */
const SECONDS_A_MOVE = 40;

/** Knows the seed, so it tries every move ahead and keeps the most promising games. */
function foresee(maths, seed) {
  const promise = ({ state }) => state.score + state.pins * state.spring * 3;
  let games = [{ state: maths.start(seed), moves: [] }];
  while (games[0].state.spring > 0) {
    games = games
      .flatMap(({ state, moves }) =>
        maths
          .moves(state)
          .filter(({ buy }) => !buy)
          .map((move) => ({ state: maths.write(seed, state, move).reduce(apply, state), moves: [...moves, move] })),
      )
      .sort((a, b) => promise(b) - promise(a))
      .slice(0, GAMES_KEPT);
  }
  return games[0];
}

/** Plays an opened game to its end, by keys and by mouse. Returns the score that the rules give for those moves. */
export async function playAutomate(page, era = 'medieval') {
  const maths = new Maths(VERSIONS[era]);
  const { state, moves } = foresee(maths, await page.locator('[data-seed]').getAttribute('data-seed'));
  const key = await page.locator('.automate [data-key="turn"]').boundingBox();
  for (const [i, { turning }] of moves.entries()) {
    const pressed = maths.version.template.kind === 'dial' ? turning : maths.template.pinned(turning);
    for (const band of pressed) await page.keyboard.press(`Digit${band + 1}`);
    if (i % 8 === 0) await page.mouse.click(key.x + key.width / 2, key.y + key.height / 2);
    else await page.keyboard.press('Space');
    await page.evaluate((seconds) => window.__ls7h.step(seconds), SECONDS_A_MOVE);
  }
  return state.score;
}
