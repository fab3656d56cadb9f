import { damp } from '../../../../core/math.ts';
import { at, type Brush } from '../../../drawing/brush.ts';
import type { Fighter } from '../../rules/combat.ts';
import { healthLeft, isStanding, ownerOf } from '../../rules/queries.ts';
import { FACING, FLOOR, MIDDLE } from '../layout.ts';
import { glow } from '../paint.ts';
import { characterOf, rankOf, type View } from '../view.ts';
import { drawBody } from './body.ts';
import { flees, type Mark, markOf } from './marks.ts';
import type { Pose } from './poses.ts';

interface Actor extends Mark {
  health: number;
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
      at(
        brush,
        { x: this.placeOf(fighter), y: FLOOR + 6 - 16 * rank, facing, scale: look.size * (1.04 - 0.05 * rank) },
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
