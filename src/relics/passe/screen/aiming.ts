import type { Vec2 } from '../../../core/math.ts';
import { ownerOf } from '../rules/queries.ts';
import type { Tournament } from '../rules/tournament.ts';
import { dieAt, placeDice } from './layout.ts';
import type { Grip } from './view.ts';

/** Turns drags and taps on dice into arrows. */
export class Aiming {
  grip: Grip | undefined;
  /** The die under a pointer that is down. */
  private pressed: string | undefined;
  private readonly tournament: Tournament;

  constructor(tournament: Tournament) {
    this.tournament = tournament;
  }

  /** The first of the player's dice that has no arrow. */
  get firstIdle(): string | undefined {
    const { combat } = this.tournament.progress;
    const isIdle = (die: string): boolean => this.isOwn(die) && !combat.arrows.some(({ from }) => from === die);
    return [...placeDice(combat).keys()].find(isIdle);
  }

  isOwn(die: string): boolean {
    return ownerOf(this.tournament.progress.combat, die).side === 'heroes';
  }

  press(point: Vec2): void {
    this.pressed = this.dieAt(point);
    if (!this.pressed) this.letGo();
  }

  move(point: Vec2): void {
    const die = this.dieAt(point);
    if (this.pressed && die !== this.pressed && this.isOwn(this.pressed)) this.grip = { die: this.pressed, point };
    else if (this.grip?.point) this.grip = { ...this.grip, point };
    this.hover(die);
  }

  hover(die: string | undefined): void {
    if (this.grip) this.grip = { ...this.grip, over: die && !this.isOwn(die) ? die : undefined };
  }

  release(point: Vec2): void {
    const [start, end] = [this.pressed, this.dieAt(point)];
    this.pressed = undefined;
    if (!start) return;
    if (start === end && !this.grip?.point) this.tap(start);
    else this.drop(start, end);
  }

  private drop(start: string, end: string | undefined): void {
    this.letGo();
    if (end && this.isOwn(start) && !this.isOwn(end)) this.tournament.aim(start, end);
  }

  /** A tap picks one of the player's dice, and the next aims it. A second on the same die clears it. */
  tap(die: string): void {
    const held = this.grip?.die;
    this.grip = this.isOwn(die) && die !== held ? { die } : undefined;
    if (die === held) this.clear(die);
    else if (held && !this.isOwn(die)) this.tournament.aim(held, die);
  }

  clear(die: string | undefined): void {
    this.letGo();
    const { arrows } = this.tournament.progress.combat;
    if (die && arrows.some(({ from, to }) => from === die || to === die)) this.tournament.withdraw(die);
  }

  letGo(): void {
    this.grip = this.pressed = undefined;
  }

  dieAt(point: Vec2): string | undefined {
    return dieAt(this.tournament.progress.combat, point);
  }
}
