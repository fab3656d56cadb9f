import { element } from '../../../core/element.ts';
import type { PadPress } from '../../../core/pad-events.ts';
import { rewrite } from '../../../core/rewrite.ts';
import { type Box, layOver } from '../../drawing/glass.ts';
import type { Cabinet } from '../../game.ts';
import { ladderOf } from '../rules/modules.ts';
import type { Field } from './field.ts';
import { BUY_KEY, grown, TURN_KEY } from './layout.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

function button(box: Box, attributes: Record<string, string>, press: () => void): HTMLElement {
  const made = element('button', { type: 'button', ...attributes });
  layOver(made, box);
  made.addEventListener('click', press);
  return made;
}

function set(target: HTMLElement, name: string, value: string | boolean): void {
  if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
}

/** Real buttons over the drawn ones, the keys, and the state in words. Returns what brings them up to date. */
export function addControls(
  root: HTMLElement,
  { glass, signal }: Cabinet,
  studio: Studio,
  show: Show,
  field: Field,
): () => void {
  const { version, phrases } = studio;
  const bands = version.bands.map((_, band) => {
    const { box, round } = field.target(band);
    const made = button(
      box,
      { class: round ? 'round' : '', 'data-band': `${band}`, 'data-keypad': `${band + 1}` },
      () => show.choose(field.pressed(band)),
    );
    // A ring's button is a disc, so the smaller must lie over the larger.
    made.style.zIndex = `${version.bands.length - band}`;
    return made;
  });
  const turn = button(grown(TURN_KEY, 4), { 'aria-label': phrases.turn, 'data-key': 'turn' }, () => show.turn());
  const buyLabel = `${phrases.buy}, ${phrases.notches(version.bonusBuy?.notches ?? 0)}`;
  const buy = button(grown(BUY_KEY, 4), { 'aria-label': buyLabel, 'data-key': 'buy' }, () => show.buy());
  const status = element('p', { role: 'status', class: 'unseen' });
  root.append(...bands, turn, ...(version.bonusBuy ? [buy] : []), status);

  // After a click on a reel, Space should turn, not press that reel again.
  root.addEventListener('mousedown', (event) => {
    event.preventDefault();
    glass.focus();
  });

  function targetOf({ code, target }: KeyboardEvent): HTMLElement | undefined {
    if (code === 'KeyB') return buy;
    if (code === 'Space' || code === 'Enter') return target === glass ? turn : undefined;
    return bands[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
  }

  function onKey(event: KeyboardEvent): void {
    const target = targetOf(event);
    if (!target || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) target.click();
  }
  glass.addEventListener('keydown', onKey, { signal });

  function onPad({ detail, target }: CustomEvent<PadPress>): void {
    if (detail === 'other' || (detail === 'confirm' && target === glass)) turn.click();
  }
  glass.addEventListener('padpress', onPad, { signal });

  return () => {
    const { state, phase } = show.machine;
    for (const [band, target] of bands.entries()) {
      set(target, 'aria-label', field.label(band));
      set(target, 'aria-pressed', field.isChosen(band));
      set(target, 'aria-disabled', !show.allows(field.pressed(band)));
    }
    set(buy, 'aria-disabled', !show.canBuy);
    if (phase === 'playing') return;
    const multiplier = version.multiplier ? [`×${ladderOf(version)[state.rung]}`] : [];
    const facts = [
      phrases.points(show.earned),
      `${phrases.score} ${state.score}`,
      ...multiplier,
      phrases.notches(state.spring),
      field.note().join(' '),
    ];
    rewrite(status, facts.join(' · '));
  };
}
