import { Random } from '../../../src/core/random.ts';
import { planRound } from '../../../src/relics/passe/bot.ts';
import { scoreOf } from '../../../src/relics/passe/rules/score.ts';
import { firstBout, isOver, Tournament } from '../../../src/relics/passe/rules/tournament.ts';
import { VERSIONS } from '../../../src/relics/passe/versions/index.ts';

/** Longer than any round takes to show. */
export const ROUND_SECONDS = 14;

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
  return [x + width / 2, y + height / 2];
}

export const die = (page, id) => page.locator(`.passe [data-die="${id}"]`);

/** A whole game played beside the page, as the arrows of each round. */
function rehearse(version, seed, attempt) {
  const tournament = new Tournament(version, firstBout(version, seed));
  const random = new Random(attempt);
  const rounds = [];
  while (!isOver(version, tournament.progress)) {
    rounds.push(planRound(tournament.progress.combat, random, 0.8));
    for (const { from, to } of rounds.at(-1)) tournament.aim(from, to);
    tournament.engage();
  }
  return { rounds, score: scoreOf(tournament.progress) };
}

/** Plays a game that has just been opened to its end, with the mouse. Returns the score that the rules give it. */
export async function playPasse(page) {
  const seed = await page.locator('[data-seed]').getAttribute('data-seed');
  const scene = await page.locator('.passe').getAttribute('data-scene');
  const version = Object.values(VERSIONS).find((each) => each.scene === scene);
  const [best] = Array.from({ length: 12 }, (_, i) => rehearse(version, seed, i)).sort((a, b) => b.score - a.score);

  await page.evaluate(() => __ls7h.step(0.1));
  const engage = await middleOf(page.locator('.passe-engage'));
  for (const arrows of best.rounds) {
    // Two clicks make an arrow too, in far less time than Playwright takes to drag.
    const dice = await Promise.all(arrows.flatMap(({ from, to }) => [from, to]).map((id) => middleOf(die(page, id))));
    for (const point of dice) await page.mouse.click(...point);
    await page.mouse.click(...engage);
    await page.evaluate((seconds) => __ls7h.step(seconds), ROUND_SECONDS);
  }
  return best.score;
}
