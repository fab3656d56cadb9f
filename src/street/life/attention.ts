import { fract, type Point, planar } from '../../core/math.ts';
import type { Passer } from './passer.ts';

/** The visitor is noticed from this far, and watched for some seconds at most. */
const NOTICED = { within: 3.6, seconds: 4 };
const EARSHOT = 1.7;
/** Each has the word for about this long. */
const TURN_SECONDS = 4.3;

/** Says who speaks, and what someone looks at: the visitor, for a moment; else whoever speaks, or their own business. */
export function attend(passer: Passer, people: readonly Passer[], visitor: Point, time: number, dt: number): void {
  const near = planar(visitor.x - passer.x, visitor.z - passer.z) < NOTICED.within;
  passer.watching = near ? passer.watching + dt : Math.max(Math.min(passer.watching, NOTICED.seconds * 2) - dt, 0);
  let [partner, company, rank] = [undefined as Passer | undefined, 1, 0];
  for (let i = 0; i < people.length && passer.activity === 'talk'; i++) {
    const other = people[i];
    if (other === passer) rank = company - 1;
    if (other === passer || other.activity !== 'talk' || planar(other.x - passer.x, other.z - passer.z) > EARSHOT)
      continue;
    if (!partner || other.speaking) partner = other;
    company++;
  }
  const turn = Math.floor(time / TURN_SECONDS + Math.sin(time * 0.37 + Math.round(passer.z / 8)));
  passer.speaking = passer.activity === 'talk' && turn % Math.max(company, 2) === rank;
  // Some are quicker to look than others, and nobody looks up from a hammer.
  const delay = fract(passer.usualPace * 37) * 0.8;
  const curious =
    near && passer.watching > delay && passer.watching < NOTICED.seconds + delay * 3 && passer.activity !== 'hammer';
  passer.gaze = curious ? visitor : (partner?.eyes ?? passer.interest);
}
