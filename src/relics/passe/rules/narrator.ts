import type { Tools } from './tools.ts';

/** Plays the turns of a round, from wherever it stands, until the round or the combat ends. */
export function playTurns(tools: Tools): void {
  while (!tools.call('check_combat_end').ending) {
    const { phase } = tools.summary();
    if (phase === 'ready') return;
    if (phase === 'wounding') tools.call('apply_damage', tools.call('calculate_damage'));
    else tools.call('resolve_attack');
  }
}

export function openRound(tools: Tools): void {
  if (!tools.call('check_combat_end').ending) tools.call('roll_initiative');
}
