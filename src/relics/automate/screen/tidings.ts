import { lerp, smoothstep } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { at, type Brush, fill } from '../../drawing/brush.ts';
import { radial } from '../../drawing/paths.ts';
import { upTo } from '../rules/template.ts';
import { FIELD, PIN_RAIL, SCORE } from './layout.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

const SPARK = radial(0, 0, 4, 9, 2.2);

/** What the present event has to say, and how high on the field. */
function tidingOf({ phrases }: Studio, { machine }: Show): { text: string; y: number } | undefined {
  const { event, phase } = machine;
  if (phase === 'over') return { text: phrases.over, y: FIELD.y };
  switch (event?.type) {
    case 'score': {
      const { points, multiplier } = event;
      return {
        text: multiplier > 1 ? `${points / multiplier} × ${multiplier} = ${points}` : `+ ${points}`,
        y: PIN_RAIL + 2,
      };
    }
    case 'freeSpinsStart':
      return { text: phrases.freeSpins(event.spins), y: PIN_RAIL + 2 };
    case 'freeSpinsEnd':
      return { text: `${phrases.buy} · ${phrases.points(event.points)}`, y: FIELD.y };
    default:
      return undefined;
  }
}

/** Sparks fan out from the field and gather at the score: the more points, the more sparks. */
function drawSparks(brush: Brush, color: string, points: number, progress: number): void {
  for (const i of upTo(Math.min(48, Math.ceil(Math.sqrt(points) * 1.5)))) {
    const flown = smoothstep(hash(i) * 0.3, 0.7 + hash(i) * 0.3, progress);
    const through = (from: number, by: number, to: number): number =>
      lerp(lerp(from, by, flown), lerp(by, to, flown), flown);
    const x = through(FIELD.x, FIELD.x + (hash(i, 1) - 0.6) * 700, SCORE.x);
    const y = through(PIN_RAIL + 2, hash(i, 2) * 420 - 60, SCORE.y);
    const scale = Math.sin(flown * Math.PI) ** 0.5 * (0.6 + hash(i, 3));
    at(brush, { x, y, scale, turn: flown * 5 }, () => fill(brush, i % 3 ? color : '#ffffff', SPARK));
  }
}

export function drawTidings(brush: Brush, studio: Studio, show: Show): void {
  const tiding = tidingOf(studio, show);
  if (!tiding) return;
  const { accent, ground } = studio.palette;
  const { event } = show.machine;
  const shown = smoothstep(0, 0.12, show.progress);
  const width = Math.min(420, 110 + tiding.text.length * 19);
  if (event?.type === 'score' && !show.calm) drawSparks(brush, accent, event.points, show.progress);
  at(brush, { x: FIELD.x, y: tiding.y, alpha: shown, scale: show.calm ? 1 : lerp(0.7, 1, shown) }, () => {
    studio.plate(brush, { x: 0, y: 0, width, height: 56 }, ground);
    studio.letter(brush, tiding.text, { x: 0, y: 0, size: 36, width: width - 70, ink: accent });
  });
}
