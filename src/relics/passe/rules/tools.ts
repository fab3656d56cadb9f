import * as v from 'valibot';
import { fields, oneOf, readOptions, text } from '../../../core/options.ts';
import { hitPoints } from '../schema.ts';
import { RETREATS } from './combat.ts';
import { Refusal } from './queries.ts';
import type { CombatService } from './service.ts';
import { type DuelSummary, summarise } from './summary.ts';

function tool<Entries extends v.ObjectEntries, Result>(
  description: string,
  entries: Entries,
  act: (service: CombatService, input: v.InferOutput<v.StrictObjectSchema<Entries, string>>) => Result,
) {
  const input = fields(entries);
  const run = (service: CombatService, name: string, given: unknown): Result =>
    act(service, readOptions(name, input, given));
  return { description, input, run };
}

const described = <Schema extends v.GenericSchema>(schema: Schema, meaning: string) =>
  v.pipe(schema, v.description(meaning));

export const TOOLS = {
  roll_initiative: tool(
    'Begins a round: clears the arrows, and rolls the speed and the move of every die. Faster dice act first.',
    {},
    (service) => service.rollInitiative(),
  ),
  perform_attack: tool(
    'Aims a die at a die of the other side. Two dice aimed at each other will clash: thrust has the edge over cut, cut over parry, and parry over thrust.',
    {
      from: described(text, 'The id of the die that attacks, such as hero1.1.'),
      to: described(text, 'The id of the die that it attacks, such as foe1.2.'),
    },
    (service, { from, to }) => service.performAttack(from, to),
  ),
  resolve_attack: tool(
    'Plays the turn of the fastest aimed die. A lone attack lands. In a clash the higher roll lands, and in a tie neither does.',
    {},
    (service) => service.resolveAttack(),
  ),
  calculate_damage: tool(
    'Gives the target and the amount of the blow that has just landed. It changes nothing.',
    {},
    (service) => service.calculateDamage(),
  ),
  apply_damage: tool(
    'Wounds a fighter, which ends the turn of a blow that had landed on them. The combat ends when a whole side is down.',
    {
      target: described(text, 'The id of a fighter, such as foe1.'),
      amount: described(hitPoints, 'The health to take away.'),
    },
    (service, { target, amount }) => service.applyDamage(target, amount),
  ),
  end_combat: tool(
    'Ends the combat because one side flees or surrenders. Victory and defeat come only from damage.',
    { reason: described(oneOf(RETREATS), 'Which side gives up, and how.') },
    (service, { reason }) => service.endCombat(reason),
  ),
  check_combat_end: tool('Says how the combat has ended, or null if it goes on.', {}, (service) => ({
    ending: service.checkEnd(),
  })),
};

export type ToolName = keyof typeof TOOLS;
type Results = { [Name in ToolName]: ReturnType<(typeof TOOLS)[Name]['run']> };

/** All that a narrator or an opponent is given. A call that the rules refuse throws. */
export interface Tools {
  call<Name extends ToolName>(name: Name, input?: unknown): Results[Name];
  summary(): DuelSummary;
}

export function toolsOf(service: CombatService): Tools {
  return {
    call<Name extends ToolName>(name: Name, input: unknown = {}) {
      if (!Object.hasOwn(TOOLS, name))
        throw new Refusal(`There is no tool "${name}"; expected one of ${Object.keys(TOOLS).join(', ')}.`);
      return structuredClone(TOOLS[name].run(service, name, input)) as Results[Name];
    },
    summary: () => summarise(service.combat),
  };
}
