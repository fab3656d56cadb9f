import { element } from '../../../core/element.ts';
import { clamp } from '../../../core/math.ts';
import type { Cabinet, Cue, Screen } from '../../game.ts';
import { setLettering } from '../../set-lettering.ts';
import { advance } from '../rules/advance.ts';
import { survivalBonus } from '../rules/score.ts';
import { type Arena, createArena, type Happening, TICK } from '../rules/state.ts';
import type { SouffleVersion } from '../schema.ts';
import { Controls } from './controls.ts';
import { Easel } from './easel.ts';
import { drawWeather, type Flourish, flourishesOf } from './flourishes.ts';
import { drawGauges } from './gauges.ts';
import { drawArena, drawStick } from './picture.ts';
import style from './style.css?inline';
import { WORDS } from './words.ts';

const BANNER_TIME = 2.5;
const SHAKE_TIME = 0.25;

function cueOf(happening: Happening): Cue | undefined {
  if (happening.what === 'blast') return 'blast';
  if (happening.what === 'fell') return 'hit';
  if (happening.what === 'token') return happening.raised ? 'gain' : 'tick';
  if (!('side' in happening) || happening.side !== 'hero') return undefined;
  return ({ shot: 'shot', swipe: 'shot', hurt: 'loss', healed: 'gain' } as const)[happening.what];
}

export class SouffleScreen implements Screen {
  private readonly arena: Arena;
  private readonly easel: Easel;
  private readonly controls: Controls;
  private readonly banner = element('p', { role: 'status' });
  private flourishes: (Flourish & { since: number })[] = [];
  private bannerUntil = 0;
  private ticks = 0;
  private lag = 0;
  private finished = false;

  constructor(
    private readonly cabinet: Cabinet,
    version: SouffleVersion,
  ) {
    this.arena = createArena(version, cabinet.seed);
    this.easel = new Easel(version, cabinet.signal);
    this.easel.canvas.element.role = 'img';
    const button = element('button', { type: 'button', 'aria-label': WORDS[cabinet.language].breathe });
    const root = element(
      'div',
      { class: 'souffle' },
      element('style', {}, style),
      this.easel.canvas.element,
      this.banner,
      button,
    );
    for (const name of ['dark', 'pale', 'gold'] as const) root.style.setProperty(`--${name}`, version.palette[name]);
    setLettering(root, version.lettering);
    this.controls = new Controls(root, button, cabinet);
    cabinet.glass.append(root);
    cabinet.signal.addEventListener('abort', () => root.remove());
  }

  /** Unlike the arena's, this time runs on through the ending. */
  private get time(): number {
    return this.ticks * TICK;
  }

  step(seconds: number): void {
    const cues = new Set<Cue>();
    // The margin keeps fifteen sixtieths from falling short of a quarter.
    for (this.lag += seconds; this.lag > TICK - 1e-9 && !this.finished; this.lag -= TICK) this.tick(cues);
    for (const cue of cues) this.cabinet.sound(cue);
  }

  draw(): void {
    const { arena, easel, cabinet } = this;
    const lag = arena.ending ? 0 : this.lag;
    const time = this.time + lag;
    const moment = { time, lag, stoppedAt: arena.ending ? arena.time : Infinity, calm: cabinet.calm };
    const shake = cabinet.calm ? 0 : 5 * Math.max(0, 1 - (time - arena.hero.hurtAt) / SHAKE_TIME);
    easel.canvas.beginFrame();
    easel.at({ x: shake * Math.sin(time * 70), y: shake * Math.cos(time * 53) }, () => drawArena(easel, arena, moment));
    for (const { draw, since, lasts } of this.flourishes) draw(easel, clamp((time - since) / lasts));
    if (!cabinet.calm) drawWeather(easel, time);
    drawGauges(easel, arena, cabinet.calm ? 0 : time);
    if (this.controls.stick) drawStick(easel, this.controls.stick);
    const left = Math.ceil(arena.version.duration - arena.time);
    easel.canvas.element.ariaLabel = WORDS[cabinet.language].arena(Math.ceil(arena.hero.health), arena.score, left);
  }

  earned(): number | undefined {
    return this.arena.ending && this.arena.score;
  }

  private tick(cues: Set<Cue>): void {
    const { arena, cabinet } = this;
    this.ticks++;
    this.flourishes = this.flourishes.filter(({ since, lasts }) => this.time < since + lasts);
    if (this.time >= this.bannerUntil) {
      if (this.banner.hasChildNodes()) this.banner.replaceChildren();
      this.finished = arena.ending !== undefined;
      if (this.finished) cabinet.finish(arena.score);
    }
    if (arena.ending) return;

    advance(arena, this.controls.read(arena.hero));
    for (const happening of arena.happenings) {
      const cue = cueOf(happening);
      if (cue) cues.add(cue);
      if (happening.what === 'herald') this.announce(happening.words[cabinet.language]);
      for (const each of flourishesOf(this.easel, arena, happening))
        this.flourishes.push({ ...each, since: this.time });
    }
    const words = WORDS[cabinet.language];
    if (arena.ending) this.announce(arena.ending === 'fallen' ? words.fallen : words.survived(survivalBonus(arena)));
    if (arena.ending === 'survived') cues.add('fanfare');
  }

  private announce(text: string): void {
    this.banner.textContent = text;
    this.bannerUntil = this.time + BANNER_TIME;
  }
}
