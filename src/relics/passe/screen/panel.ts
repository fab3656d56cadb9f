import { element } from '../../../core/element.ts';
import { rewrite } from '../../../core/rewrite.ts';
import { layOver } from '../../drawing/glass.ts';
import type { Cabinet } from '../../game.ts';
import { setLettering } from '../../set-lettering.ts';
import { healthLeft, isMutual } from '../rules/queries.ts';
import { scoreOf } from '../rules/score.ts';
import type { Passe } from '../schema.ts';
import { DIE_BOX, placeDice } from './layout.ts';
import style from './passe.css?inline';
import { keyOfDie, tellDie } from './telling.ts';
import { nameOf, type View } from './view.ts';
import { WORDS } from './words.ts';

/** What is not painted: a button over each die, the orders, and the narrator's line. */
export class Panel {
  readonly board = element('div', { class: 'passe-board' });
  readonly engage = element('button', { type: 'button', class: 'passe-engage' });
  readonly flee = element('button', { type: 'button' });
  readonly surrender = element('button', { type: 'button' });
  readonly orders = [this.engage, this.flee, this.surrender];
  dice: HTMLButtonElement[] = [];
  private readonly line = element('p', { role: 'status', class: 'passe-line' });
  private readonly standing = element('p', { class: 'unseen' });
  private readonly glass: HTMLElement;
  private readonly canvas: HTMLCanvasElement;

  constructor({ glass, language, signal }: Cabinet, { palette, font, scene }: Passe, canvas: HTMLCanvasElement) {
    this.glass = glass;
    this.canvas = Object.assign(canvas, { ariaHidden: 'true' });
    this.board.append(canvas);
    this.flee.append(WORDS[language].flee);
    this.surrender.append(WORDS[language].surrender);
    const footer = element('div', { class: 'passe-footer' }, ...this.orders, this.line);
    const root = element('div', { class: 'passe', 'data-scene': scene }, element('style', {}, style));
    root.append(this.standing, this.board, footer);
    for (const [name, color] of Object.entries(palette)) root.style.setProperty(`--passe-${name}`, color);
    setLettering(root, font);
    glass.append(root);
    signal.addEventListener('abort', () => root.remove());
  }

  dieButton(die: string | undefined): HTMLButtonElement | undefined {
    return this.dice.find(({ dataset }) => dataset.die === die);
  }

  update(view: View, line: string, offersAnother: boolean): void {
    const { words, beat, awaitsArrows } = view;
    this.updateDice(view);
    rewrite(this.line, line);
    rewrite(this.engage, offersAnother ? words.again : words.engage);
    for (const order of this.orders)
      order.ariaDisabled = `${!awaitsArrows && !(offersAnother && order === this.engage)}`;
    const healths = beat.combat.fighters.map((each) => `${nameOf(view, each)} ${healthLeft(each)}/${each.health}.`);
    rewrite(this.standing, [`${words.bout(beat.bout + 1)}.`, ...healths, words.score(scoreOf(beat))].join(' '));
  }

  private updateDice(view: View): void {
    const { combat } = view.beat;
    const places = placeDice(combat);
    if (String(this.dice.map(({ dataset }) => dataset.die)) !== String([...places.keys()])) {
      if (this.board.matches(':focus-within')) this.glass.focus();
      this.dice = [...places.keys()].map((die) =>
        element('button', { type: 'button', class: 'passe-die', 'data-die': die }),
      );
      this.board.replaceChildren(this.canvas, ...this.dice);
    }
    for (const [i, [die, [x, y]]] of [...places].entries()) {
      const arrow = combat.arrows.find(({ from }) => from === die);
      const aim = arrow ? `. ${view.words.aims(tellDie(view, arrow.to), isMutual(combat, arrow))}` : '';
      const button = Object.assign(this.dice[i], {
        ariaLabel: tellDie(view, die) + aim,
        ariaPressed: `${view.grip?.die === die}`,
        ariaDisabled: `${!view.awaitsArrows}`,
      });
      const key = keyOfDie(view, die);
      if (key) button.dataset.keypad = key;
      else delete button.dataset.keypad;
      layOver(button, { x, y, ...DIE_BOX });
    }
  }
}
