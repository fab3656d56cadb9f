import type { Language } from '../core/language.ts';
import type { Seed } from '../core/random.ts';
import type { EmblemName } from '../visual/signs/emblems.ts';
import type { Era } from './eras.ts';

export type Words = Record<Language, string>;

/** What the visitor plays with. `keys` comes with a mouse. */
export type Device = 'keys' | 'touch' | 'pad';

/** The colours that every version has. The cabinet draws its title and its scores with them. */
export interface Colors {
  ground: string;
  ink: string;
  accent: string;
}

/** What every version of every game holds. It is plain JSON, checked by its game's schema. */
export interface Version {
  name: Words;
  /** The same as on the plaque outside. */
  emblem: EmblemName;
  palette: Colors;
}

/** The sounds that a cabinet can make. */
export type Cue = 'tick' | 'shot' | 'hit' | 'blast' | 'gain' | 'loss' | 'fanfare';

/** Text kept under the name of one Relic. If the browser refuses, it lasts for the visit, and the cabinet says so. */
export interface Drawer {
  read(): string | undefined;
  write(text: string): void;
  clear(): void;
  /** Keeps a copy of what could not be read, tells the visitor why, and empties the drawer. */
  setAside(reason: string): void;
}

/** What a game is given. */
export interface Cabinet {
  /** The Relic's own name, the same in every tab. */
  readonly id: string;
  /**
   * The tube: 4:3, positioned, focusable, and a size container, so that `cqw` scales what is on it. It hears the keys and
   * the events of `src/core/pad-events.ts`. It is inert while the game is paused. On a touch screen, its buttons that
   * bear `data-keypad` are repeated under the tube, large enough for a finger.
   */
  readonly glass: HTMLElement;
  /** The whole cabinet, for a finger that should not hide the tube. */
  readonly surround: HTMLElement;
  readonly language: Language;
  readonly seed: Seed;
  /** Reduced motion: no shake and no flash. */
  readonly calm: boolean;
  readonly drawer: Drawer;
  /** Aborted when the game is left or played again. */
  readonly signal: AbortSignal;
  sound(cue: Cue): void;
  /** Called once, when the ending has been shown. */
  finish(score: number): void;
}

/** A game being shown. It has no clock of its own, and it is not stepped while it is paused. */
export interface Screen {
  step(seconds: number): void;
  draw(): void;
  /** The final score, from the moment that it is decided: a visitor who leaves during the ending keeps it. */
  earned(): number | undefined;
}

export interface Game<Played extends Version = Version> {
  readonly versions: Record<Era, Played>;
  /** The goal, then the controls: at most five short lines, and as many for one device as for another. */
  explain(version: Played, language: Language, device: Device): string[];
  /** For a game that saves itself, and so may be left with no question: whether the drawer holds one. */
  canResume?(drawer: Drawer, version: Played): boolean;
  open(cabinet: Cabinet, version: Played): Screen;
}

/** Plays a whole game under the visitor's rules, with no DOM, and gives its score. `skill` goes from 0 to 1. */
export type Bot = (era: Era, seed: Seed, skill: number) => number;
