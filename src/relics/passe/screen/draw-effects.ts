import { smoothstep, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { letter } from '../../drawing/lettering.ts';
import { repeat, ring } from '../../drawing/paths.ts';
import { dieOf, fighterOf, ownerOf } from '../rules/queries.ts';
import { purseOf } from '../rules/score.ts';
import type { Move } from '../schema.ts';
import type { Cast } from './figures/cast.ts';
import { FACING, FLOOR, MIDDLE } from './layout.ts';
import { CHALK, glow, INK, inked } from './paint.ts';
import { IMPACT } from './playback.ts';
import type { View } from './view.ts';

const CHEST = FLOOR - 160;

function drawSparks(brush: Brush, { calm, beat }: View, age: number, color: string): void {
  const life = age / 0.45;
  if (life < 0 || life > 1) return;
  const spark = (i: number): string => {
    const turn = hash(i, beat.combat.log.length) * TURN;
    const reach = (40 + 80 * hash(i, 1)) * Math.sqrt(life);
    const point = (share: number): string =>
      `${Math.cos(turn) * reach * share} ${Math.sin(turn) * reach * share + 30 * life ** 2}`;
    return `M${point(0.4 + 0.6 * life)}L${point(1)}`;
  };
  at(brush, { alpha: 1 - life ** 3 }, () => {
    if (!calm) glow(brush, 0, 0, 80, `${color}b0`);
    stroke(brush, color, 3, repeat(18, spark));
    at(brush, { scale: 1 - life, turn: 0.3 }, () =>
      fill(brush, '#fff', 'M0 -48Q4 -4 48 0Q4 4 0 48Q-4 4 -48 0Q-4 -4 0 -48Z'),
    );
  });
}

/** The wake of a weapon that comes from the left. */
const TRAILS: Record<Move, string> = {
  thrust: 'M-190 -6L70 0L-190 6L-120 0ZM-150 -24L-30 -18L-150 -18ZM-160 22L-50 18L-160 28Z',
  cut: 'M-110 -130Q70 -70 -6 96Q30 -50 -110 -130Z',
  parry: 'M-110 70Q40 50 16 -100Q8 20 -110 70Z',
};

function drawTrail(brush: Brush, move: Move, age: number): void {
  at(brush, { x: 40 * age, alpha: 0.85 * (1 - smoothstep(0.05, 0.35, age)) }, () => fill(brush, '#fff', TRAILS[move]));
}

/** The two rolls of a clash, or the damage of a blow. */
export function drawBlow(brush: Brush, view: View, cast: Cast): void {
  const { entry, combat, acting } = view.beat;
  const { sinceBeat } = view;
  if (entry?.type === 'clash') {
    at(brush, { x: MIDDLE, y: CHEST - 14 }, () => drawSparks(brush, view, sinceBeat - IMPACT, '#ffe890'));
    for (const [i, die] of [entry.from, entry.to].entries()) {
      const wins = die === entry.winner;
      const x = MIDDLE - 34 * FACING[ownerOf(combat, die).side];
      at(brush, { x, y: 274, scale: smoothstep(0, 0.12, sinceBeat - IMPACT) * (wins ? 1.2 : 0.9) }, () => {
        inked(brush, wins ? CHALK : '#282230', ring(0, 0, 24), 5);
        letter(brush, `${entry.totals[i]}`, {
          y: 1,
          size: 31,
          color: wins ? '#241a24' : '#d8ccd8',
          face: view.version.digits,
        });
      });
    }
  }
  if (entry?.type !== 'damage') return;
  const victim = fighterOf(combat, entry.target);
  const color = victim.side === 'heroes' ? '#ff7868' : CHALK;
  at(brush, { x: cast.placeOf(victim), y: CHEST + 28 }, () => {
    if (acting)
      at(brush, { facing: -FACING[victim.side] }, () => drawTrail(brush, dieOf(combat, acting.from).move, sinceBeat));
    drawSparks(brush, view, sinceBeat, color);
    const place = { x: -62 * FACING[victim.side], y: -50 - 50 * Math.sqrt(sinceBeat) };
    letter(brush, `−${entry.amount}`, { ...place, size: 50, color, face: view.version.digits, outline: INK });
  });
}

function bannerOf({ beat: { combat, bout }, words, sinceBeat, sinceRoll }: View): [string, number] | undefined {
  if (combat.ending) return [words.endings[combat.ending][0], smoothstep(0.2, 0.55, sinceBeat)];
  const isFresh = combat.log.length === 1 && sinceRoll < 1.8;
  return isFresh ? [words.bout(bout + 1), 1 - smoothstep(1.4, 1.8, sinceRoll)] : undefined;
}

/** A ribbon that names a bout as it opens, and its ending. */
export function drawBanner(brush: Brush, view: View): void {
  const [title, shown = 0] = bannerOf(view) ?? [];
  if (!title) return;
  const { palette, font } = view.version;
  const { combat } = view.beat;
  const size = (combat.ending ? 1 : 0.62) * (view.calm ? 1 : 0.85 + 0.15 * shown);
  at(brush, { x: MIDDLE, y: combat.ending ? 160 : 112, scale: size, alpha: shown }, () => {
    for (const facing of [1, -1])
      at(brush, { facing }, () => {
        inked(brush, palette.accent, 'M160 -14Q210 -12 256 0L228 26L248 60Q200 48 160 48Z', 5);
        fill(brush, '#00000070', 'M160 48L196 36L160 20Z');
      });
    inked(brush, palette.ground, 'M-196 -32Q0 -56 196 -32V36Q0 12 -196 36Z', 5, palette.accent);
    stroke(brush, palette.accent, 1, 'M-188 -26Q0 -49 188 -26M-188 28Q0 5 188 28');
    letter(brush, title, { y: -9, size: 44, color: palette.ink, face: font });
    const purse = purseOf(combat);
    if (purse > 0)
      letter(brush, `+${purse}`, { y: 62, size: 38, color: palette.accent, face: view.version.digits, outline: INK });
  });
}
