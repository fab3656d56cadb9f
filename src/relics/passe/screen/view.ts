import type { Language } from '../../../core/language.ts';
import type { Vec2 } from '../../../core/math.ts';
import type { Combat, Fighter } from '../rules/combat.ts';
import { sideOf } from '../rules/queries.ts';
import type { Character, Passe } from '../schema.ts';
import type { Beat } from './playback.ts';
import type { Phrases } from './words.ts';

/** An arrow that the player has begun. */
export interface Grip {
  die: string;
  /** Where the pointer is, in a drag. */
  point?: Vec2;
  /** The die of the other side under the pointer or the focus. */
  over?: string;
}

/** All that one picture is drawn from. Times are in seconds. */
export interface View {
  version: Passe;
  language: Language;
  words: Phrases;
  calm: boolean;
  beat: Beat;
  awaitsArrows: boolean;
  grip: Grip | undefined;
  time: number;
  sinceBeat: number;
  sinceRoll: number;
}

export const rankOf = (combat: Combat, fighter: Fighter): number => sideOf(combat, fighter.side).indexOf(fighter);

export function characterOf({ version, beat }: View, fighter: Fighter): Character {
  const party = fighter.side === 'heroes' ? version.heroes : version.bouts[beat.bout].foes;
  return party[rankOf(beat.combat, fighter)];
}

export const nameOf = (view: View, fighter: Fighter): string => characterOf(view, fighter).name[view.language];
