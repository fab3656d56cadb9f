import type { Arrow, Ending, Fighter, Side } from '../../rules/combat.ts';
import { dieOf, isStanding, ownerOf, sideOf } from '../../rules/queries.ts';
import { IMPACT } from '../playback.ts';
import { rankOf, type View } from '../view.ts';
import { POSES, type Pose } from './poses.ts';

/** How far from the middle a fighter stands to cross weapons, and how far from a target to hit it. */
const CLASH_MARK = 132;
const REACH = 178;
/** Where fighters stand on guard. */
const ALONE = 205;
const FIRST_RANK = 160;
const SECOND_RANK = 300;
const LOSERS: Record<Ending, Side> = {
  victory: 'foes',
  foes_flee: 'foes',
  foes_surrender: 'foes',
  defeat: 'heroes',
  heroes_flee: 'heroes',
  heroes_surrender: 'heroes',
};

/** Where a fighter should be. `back` is the distance from the middle, on the fighter's own side. */
export interface Mark {
  pose: Pose;
  back: number;
}

function homeOf({ beat: { combat } }: View, fighter: Fighter): number {
  return sideOf(combat, fighter.side).length === 1 ? ALONE : [FIRST_RANK, SECOND_RANK][rankOf(combat, fighter)];
}

export const flees = ({ beat: { combat } }: View, fighter: Fighter): boolean =>
  combat.ending === `${fighter.side}_flee` && isStanding(fighter);

function markAtEnd(view: View, fighter: Fighter, ending: Ending): Mark {
  const home = homeOf(view, fighter);
  if (!flees(view, fighter)) return { pose: LOSERS[ending] === fighter.side ? POSES.kneel : POSES.salute, back: home };
  const stride = 80 * Math.sin(view.sinceBeat * 15);
  return { pose: { ...POSES.run, front: stride, back: -stride }, back: home + 330 * view.sinceBeat };
}

function markInTurn(view: View, fighter: Fighter, { from, to }: Arrow): Mark {
  const { combat, entry } = view.beat;
  const hasLanded = entry?.type === 'damage';
  const isClash = combat.log.at(hasLanded ? -2 : -1)?.type === 'clash';
  const [attacker, victim] = [ownerOf(combat, from), ownerOf(combat, to)];
  const victimBack = isClash ? CLASH_MARK : homeOf(view, victim);
  const swing = (die: string): Pose =>
    !hasLanded && view.sinceBeat < IMPACT - 0.1 ? POSES.windUp : POSES[dieOf(combat, die).move];

  if (fighter === attacker) return { pose: swing(from), back: isClash && !hasLanded ? CLASH_MARK : REACH - victimBack };
  if (fighter === victim && hasLanded) return { pose: POSES.hit, back: victimBack + 26 };
  if (fighter === victim) return { pose: isClash ? swing(to) : POSES.guard, back: victimBack };
  // A partner makes way for the one who goes forward.
  return { pose: POSES.guard, back: isClash || fighter.side === attacker.side ? SECOND_RANK : homeOf(view, fighter) };
}

export function markOf(view: View, fighter: Fighter): Mark {
  const { combat, acting } = view.beat;
  if (!isStanding(fighter)) return { pose: POSES.down, back: homeOf(view, fighter) };
  if (combat.ending) return markAtEnd(view, fighter, combat.ending);
  return acting ? markInTurn(view, fighter, acting) : { pose: POSES.guard, back: homeOf(view, fighter) };
}
