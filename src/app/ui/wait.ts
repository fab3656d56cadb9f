import { element } from '../../core/element.ts';
import { exitButton } from './button.ts';
import type { Messages } from './messages.ts';

/** A shorter wait hides behind its fade. In seconds. */
const UNNOTICED = 0.35;

export interface Destination {
  name: string;
  /** From 0 to 1. */
  progress(): number;
  turnBack(): void;
}

/** Says where the visitor is bound while a street, a room or a game keeps him waiting, and lets him turn back. */
export class Wait {
  readonly element = element('div', { class: 'wait', hidden: '' });
  private readonly status = element('p', { role: 'status' });
  private readonly progress = element('progress', { max: '1' });
  private readonly back = exitButton(() => this.turnBack());
  private destination: Destination | undefined;
  private waited = 0;

  constructor() {
    this.element.append(this.status, this.progress, this.back);
  }

  translate({ turnBack, onTheWay }: Messages): void {
    this.back.textContent = turnBack;
    this.progress.ariaLabel = onTheWay;
  }

  begin(destination: Destination): void {
    this.end();
    this.destination = destination;
  }

  /** Given a destination, only if that is still the one. */
  end(destination = this.destination): void {
    if (destination !== this.destination) return;
    this.destination = undefined;
    this.waited = 0;
    this.element.hidden = true;
    this.status.textContent = '';
  }

  turnBack(): void {
    const { destination } = this;
    this.end();
    destination?.turnBack();
  }

  advance(dt: number): void {
    const { destination, progress } = this;
    if (!destination) return;
    this.waited += dt;
    if (this.waited < UNNOTICED) return;
    if (this.element.hidden) this.status.textContent = destination.name;
    this.element.hidden = false;
    progress.value = destination.progress();
  }
}
