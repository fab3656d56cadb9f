import StatsPanel from 'stats.js';
import { BUDGETS } from '../../core/budgets.ts';
import { element } from '../../core/element.ts';
import { BUDGETED, type Stats } from '../render/stats.ts';

/** Shows the stats.js panel and the budgets. Returns what to call after each frame. */
export function showMeter(parent: HTMLElement): (stats: Stats) => void {
  const panel = new StatsPanel();
  const budgets = element('pre');
  panel.dom.style.position = 'static';
  parent.prepend(element('aside', { class: 'meter' }, panel.dom, budgets));
  return (stats) => {
    panel.update();
    const line = (name: (typeof BUDGETED)[number]): string =>
      `${stats.overBudget.includes(name) ? '!' : ' '} ${name.padEnd(19)}${`${Math.round(stats[name])}`.padStart(7)} / ${BUDGETS[name]}`;
    const gpu = stats.gpuMs === null ? [] : `  ${'gpuMs'.padEnd(19)}${stats.gpuMs.toFixed(1).padStart(7)}`;
    budgets.textContent = BUDGETED.map(line).concat(gpu).join('\n');
  };
}
