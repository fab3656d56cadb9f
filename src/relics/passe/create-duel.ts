import { toJsonSchema } from '@valibot/to-json-schema';
import { readOptions } from '../../core/options.ts';
import { type Combat, startCombat } from './rules/combat.ts';
import { Refusal } from './rules/queries.ts';
import { readCombat, writeSave } from './rules/save.ts';
import { CombatService } from './rules/service.ts';
import type { DuelSummary } from './rules/summary.ts';
import { TOOLS, type ToolName, toolsOf } from './rules/tools.ts';
import { type Move, setupSchema } from './schema.ts';

interface DuelFighter {
  name: string;
  health: number;
  /** Speed dice, which are attacks in a round. 2 by default. */
  dice?: number;
  /** Added to each roll in a clash. */
  skill?: number;
  /** Added to each speed die. */
  haste?: number;
  /** What each die's move is drawn from. A move named twice comes twice as often. */
  moves?: Move[];
  /** The chance that a die is marked `veiled`: a narrator should not tell its move. */
  veil?: number;
}

/** Who fights, and under what rules. The fighters' ids are `hero1`, `hero2`, `foe1` and so on. */
export interface DuelSetup {
  heroes: DuelFighter[];
  foes: DuelFighter[];
  /** The same seed and the same calls give the same duel. */
  seed?: number | string;
  rules?: {
    /** Of a speed die. 6 by default. */
    faces?: number;
    /** Added to the roll of the better move in a clash. 3 by default. */
    edge?: number;
    /** The damage of each move. 3, 4 and 2 by default. */
    power?: Record<Move, number>;
    /** More damage for winning a clash. 2 by default. */
    flourish?: number;
    /** More again for each clash won just before it in the round. 0 by default. */
    streak?: number;
  };
}

/** A duel of La Passe d’armes, which only its tools can change. */
export interface Duel {
  /** The seven tools, each with the JSON Schema of its input, to hand to a language model. */
  readonly tools: { name: string; description: string; inputSchema: object }[];
  /** Runs a tool. A bad name, a bad input or a call out of turn changes nothing, and `error` says why. */
  call(
    name: string,
    input?: unknown,
  ): { summary: DuelSummary } & ({ ok: true; result: object } | { ok: false; error: string });
  summary(): DuelSummary;
}

/**
 * Starts a duel in turns for a narrator to drive, or resumes one. It needs no DOM.
 *
 * @param source - Who fights, or a text that `onSave` was given.
 * @param onSave - Called after each action with the whole duel, as JSON with a format version.
 * @throws A `RangeError` that names what is wrong in `source`.
 *
 * @example
 * ```ts
 * const duel = createDuel({ heroes: [{ name: 'Ivo', health: 20 }], foes: [{ name: 'Guard', health: 12 }] });
 * duel.call('roll_initiative');
 * duel.call('perform_attack', { from: 'hero1.1', to: 'foe1.1' });
 * console.log(duel.call('resolve_attack').summary.next);
 * ```
 */
export function createDuel(source: DuelSetup | string, onSave?: (saved: string) => void): Duel {
  const start =
    typeof source === 'string' ? readCombat(source) : startCombat(readOptions('createDuel', setupSchema, source));
  let unsaved: Combat | undefined;
  const { call, summary } = toolsOf(
    new CombatService(start, (combat) => {
      unsaved = combat;
    }),
  );
  return {
    tools: Object.entries(TOOLS).map(([name, { description, input }]) => ({
      name,
      description,
      inputSchema: toJsonSchema(input),
    })),
    call(name, input) {
      try {
        return { ok: true, result: call(name as ToolName, input), summary: summary() };
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof RangeError)) throw error;
        return { ok: false, error: error.message, summary: summary() };
      } finally {
        // Once the action is whole, so that a store that throws cannot cut it short.
        const combat = unsaved;
        unsaved = undefined;
        if (combat) onSave?.(writeSave({ combat }));
      }
    },
    summary,
  };
}
