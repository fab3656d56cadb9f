import { loadFont } from '../../../visual/textures/fonts.ts';
import type { Cabinet, Cue, Screen } from '../../game.ts';
import { keepTournament } from '../keep-tournament.ts';
import { fighterOf } from '../rules/queries.ts';
import { purseOf, scoreOf } from '../rules/score.ts';
import { firstBout, isOver } from '../rules/tournament.ts';
import type { Passe } from '../schema.ts';
import { Aiming } from './aiming.ts';
import { listenToKeys, listenToPointer } from './controls.ts';
import { Panel } from './panel.ts';
import { Picture } from './picture.ts';
import { type Beat, Playback } from './playback.ts';
import { tellBeat } from './telling.ts';
import type { View } from './view.ts';
import { WORDS } from './words.ts';

type GivingUp = 'flee' | 'surrender';

function cueOf({ entry, combat }: Beat): Cue {
  if (entry?.type === 'end') return purseOf(combat) > 0 ? 'fanfare' : 'loss';
  if (entry?.type === 'damage') return fighterOf(combat, entry.target).side === 'foes' ? 'hit' : 'blast';
  return entry?.type === 'clash' || entry?.type === 'strike' ? 'shot' : 'tick';
}

export function openScreen(cabinet: Cabinet, version: Passe): Screen {
  const { language, calm, signal } = cabinet;
  const words = WORDS[language];
  const clock = { time: 0, sinceRoll: 0 };
  /** An order that waits for a second press. */
  let doubt: GivingUp | undefined;
  let hasFinished = false;

  const picture = new Picture(version, signal);
  const panel = new Panel(cabinet, version, picture.canvas.element);
  const playback = new Playback((beat) => {
    doubt = undefined;
    if (beat.entry?.type === 'round') clock.sinceRoll = 0;
    // The die in hand may be gone.
    if (beat.origin === 'elsewhere') aiming.letGo();
    else if (clock.time > 0) cabinet.sound(cueOf(beat));
  });
  const { tournament, earned } = keepTournament(cabinet, version, (progress, origin) => {
    playback.add(progress, origin);
    if (origin === 'elsewhere' && document.hidden) playback.catchUp();
  });
  const aiming = new Aiming(tournament);
  const hasEnded = (): boolean => playback.isIdle && isOver(version, playback.beat);
  const endedElsewhere = (): boolean => hasEnded() && playback.beat.origin === 'elsewhere';

  function engage(): void {
    if (endedElsewhere()) tournament.playFrom(firstBout(version, `${tournament.progress.seed}/again`));
    else if (playback.awaitsArrows) tournament.engage();
  }

  function giveUp(how: GivingUp): void {
    if (!playback.awaitsArrows) return;
    if (doubt === how) tournament.giveUp(how);
    else doubt = how;
  }

  function onOrder(button: HTMLElement, act: () => void): void {
    const listener = (): void => {
      aiming.letGo();
      act();
      // From the glass, the next key goes to the first die.
      if (!doubt) cabinet.glass.focus();
    };
    button.addEventListener('click', listener, { signal });
  }

  onOrder(panel.engage, engage);
  onOrder(panel.flee, () => giveUp('flee'));
  onOrder(panel.surrender, () => giveUp('surrender'));
  for (const listen of [listenToPointer, listenToKeys])
    listen(cabinet, { panel, aiming, awaitsArrows: () => playback.awaitsArrows });
  for (const font of [version.digits, 'text'] as const) loadFont(font);

  function look(): View {
    const { beat, awaitsArrows, age: sinceBeat } = playback;
    return { version, language, words, calm, beat, awaitsArrows, grip: aiming.grip, sinceBeat, ...clock };
  }

  function lineOf(view: View): string {
    if (endedElsewhere()) return words.elsewhere;
    if (view.grip) return words.choose;
    return doubt ? words.warnings[doubt] : tellBeat(view);
  }

  return {
    step(seconds) {
      clock.time += seconds;
      clock.sinceRoll += seconds;
      playback.step(seconds);
      picture.step(look(), seconds);
      if (hasFinished || !hasEnded() || endedElsewhere()) return;
      hasFinished = true;
      cabinet.finish(scoreOf(playback.beat));
    },
    earned,
    draw() {
      const view = look();
      picture.draw(view);
      panel.update(view, lineOf(view), endedElsewhere());
    },
  };
}
