import { damp } from '../../../../core/math.ts';
import type { Ending, Fighter, Side } from '../../rules/combat.ts';
import { dieOf, healthLeft, isStanding, ownerOf, sideOf } from '../../rules/queries.ts';
import { FACING, FLOOR, MIDDLE } from '../layout.ts';
import { type Brush, glow, placed } from '../paint.ts';
import { IMPACT } from '../playback.ts';
import { characterOf, rankOf, type View } from '../view.ts';
import { drawBody } from './body.ts';
import { POSES, type Pose } from './poses.ts';

/** How far from the middle a fighter stands to cross weapons, and how far from a target to hit it. */
const CLASH_MARK = 132;
const REACH = 178;
const LOSERS: Record<Ending, Side> = {
  victory: 'foes',
  foes_flee: 'foes',
  foes_surrender: 'foes',
  defeat: 'heroes',
  heroes_flee: 'heroes',
  heroes_surrender: 'heroes',
};

/** Where a fighter should be. `back` is the distance from the middle, on the fighter's own side. */
interface Mark {
  pose: Pose;
  back: number;
}

interface Actor extends Mark {
  health: number;
}

function homeOf({ beat: { combat } }: View, fighter: Fighter): number {
  return sideOf(combat, fighter.side).length === 1 ? 205 : 160 + 140 * rankOf(combat, fighter);
}

const flees = ({ beat: { combat } }: View, fighter: Fighter): boolean =>
  combat.ending === `${fighter.side}_flee` && isStanding(fighter);

function markOf(view: View, fighter: Fighter): Mark {
  const { combat, entry, acting } = view.beat;
  const home = homeOf(view, fighter);
  if (!isStanding(fighter)) return { pose: POSES.down, back: home };
  if (flees(view, fighter)) {
    const stride = 52 * Math.sin(view.sinceBeat * 15);
    return { pose: { ...POSES.run, front: stride * 1.6, back: -stride * 1.6 }, back: home + 330 * view.sinceBeat };
  }
  if (combat.ending) return { pose: LOSERS[combat.ending] === fighter.side ? POSES.kneel : POSES.salute, back: home };

  const die = acting && [acting.from, acting.to].find((id) => ownerOf(combat, id) === fighter);
  if (!acting || !die) return { pose: POSES.guard, back: home };
  const blow = POSES[dieOf(combat, die).move];
  if (entry?.type === 'clash') return { pose: view.sinceBeat < IMPACT - 0.1 ? POSES.windUp : blow, back: CLASH_MARK };

  const afterClash = combat.log.at(-2)?.type === 'clash' && entry?.type === 'damage';
  const victimBack = afterClash ? CLASH_MARK : homeOf(view, ownerOf(combat, acting.to));
  if (die === acting.from)
    return {
      pose: entry?.type === 'strike' && view.sinceBeat < IMPACT ? POSES.windUp : blow,
      back: REACH - victimBack,
    };
  return entry?.type === 'damage' ? { pose: POSES.hit, back: victimBack + 26 } : { pose: POSES.guard, back: home };
}

/** The fighters on stage. Each eases toward the place and the pose that the action on show asks for. */
export class Cast {
  private readonly actors = new Map<string, Actor>();
  private bout = '';

  step(view: View, seconds: number): void {
    const { combat } = view.beat;
    if (combat.seed !== this.bout) this.actors.clear();
    this.bout = combat.seed;
    for (const fighter of combat.fighters) {
      const { pose, back } = markOf(view, fighter);
      const actor = this.actors.get(fighter.id) ?? { pose: { ...pose }, back, health: healthLeft(fighter) };
      this.actors.set(fighter.id, actor);
      const pace = isStanding(fighter) ? 20 : 7;
      for (const key of Object.keys(pose) as (keyof Pose)[])
        actor.pose[key] = damp(actor.pose[key], pose[key], pace, seconds);
      actor.back = damp(actor.back, back, 11, seconds);
      actor.health = damp(actor.health, healthLeft(fighter), 3, seconds);
    }
  }

  placeOf(fighter: Fighter): number {
    return MIDDLE - FACING[fighter.side] * this.actorOf(fighter).back;
  }

  /** It lags behind the rules, to show what a blow took. */
  healthShown(fighter: Fighter): number {
    return this.actorOf(fighter).health;
  }

  draw(brush: Brush, view: View): void {
    const { combat, acting } = view.beat;
    const depth = (fighter: Fighter): number =>
      acting && ownerOf(combat, acting.from) === fighter ? 1 : -rankOf(combat, fighter) - (isStanding(fighter) ? 0 : 2);
    for (const fighter of combat.fighters.toSorted((a, b) => depth(a) - depth(b))) {
      const { look } = characterOf(view, fighter);
      const rank = rankOf(combat, fighter);
      const facing = FACING[fighter.side] * (flees(view, fighter) ? -1 : 1);
      const time = view.calm || !isStanding(fighter) ? 0 : view.time + combat.fighters.indexOf(fighter) * 1.7;
      placed(
        brush,
        { x: this.placeOf(fighter), y: FLOOR + 6 - 16 * rank, facing, size: look.size * (1.04 - 0.05 * rank) },
        () => {
          glow(brush, 0, 0, 100, '#080410a8', 0.16);
          drawBody(brush, look, this.actorOf(fighter).pose, time);
        },
      );
    }
  }

  private actorOf({ id }: Fighter): Actor {
    return this.actors.get(id) as Actor;
  }
}
