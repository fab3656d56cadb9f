import { Vector3 } from 'three';
import { type Detour, type Orbit, Shot } from './shot.ts';
import { Viewfinder } from './viewfinder.ts';

/** From any nearer, the traveler fills the picture. */
export const ROOMY = 1.6;
/** What each flaw of a picture costs, and each way of avoiding it: by the metre, the radian or the whole. */
const COST = { cramped: 2.2, hidden: 1.2, blocked: 3, closer: 0.06, rise: 0.45, swing: 0.8, change: 0.06 };
/** A corner of the picture may be blocked for free: that is only a foreground. */
const FOREGROUND = 0.05;
const CLOSER_STEP = 0.4;

const RISES = [0, 0.2, 0.4, 0.6, 0.8, 1];
/** The widest are for a wall, or a stall with its canopy. */
const SWINGS = [0, ...[0.3, 0.6, 0.9, 1.3, 1.7].flatMap((swing) => [-swing, swing])];
const DETOURS = RISES.flatMap((rise) =>
  SWINGS.map((swing) => ({ rise, swing, cost: rise * COST.rise + Math.abs(swing) * COST.swing })),
).sort((a, b) => a.cost - b.cost);

/** Finds the best place for the lens: the visitor's own if the view from it is clear, else closer, higher or aside. */
export class Vantage {
  detour: Detour = DETOURS[0];
  /** How far back to stand, where that is less than the colliders allow. */
  limit = Infinity;
  readonly viewfinder = new Viewfinder();
  private readonly shot = new Shot();
  private readonly eye = new Vector3();
  private least = Infinity;

  /** Unless it starts `afresh`, it leans toward its last choice, so as not to waver between two that are as good. */
  choose(orbit: Orbit, afresh: boolean): void {
    const last = afresh ? DETOURS[0] : this.detour;
    this.least = Infinity;
    // The cheapest come first, so in the open the first is the only one tried.
    for (let i = 0; i < DETOURS.length && DETOURS[i].cost < this.least; i++) {
      const detour = DETOURS[i];
      this.tryAlong(orbit, detour, detour.cost + (detour === last || i === 0 ? 0 : COST.change));
    }
  }

  private tryAlong(orbit: Orbit, detour: Detour, detourCost: number): void {
    const { eye, viewfinder } = this;
    const { back, direction, room } = this.shot.take(orbit, detour);
    for (let reach = room; reach >= 0; reach -= CLOSER_STEP) {
      let cost = detourCost + (room - reach) * COST.closer + Math.max(ROOMY - reach, 0) * COST.cramped;
      if (cost >= this.least) return;
      viewfinder.aim(eye.copy(orbit.pivot).addScaledVector(back, reach), direction, Math.max(reach, ROOMY));
      cost += viewfinder.hidden(orbit.pivot) * COST.hidden;
      if (cost < this.least) cost += Math.max(viewfinder.blocked() - FOREGROUND, 0) * COST.blocked;
      if (cost >= this.least) continue;
      this.least = cost;
      this.detour = detour;
      this.limit = reach < room ? reach : Infinity;
    }
  }
}
