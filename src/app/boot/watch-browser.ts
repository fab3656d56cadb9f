import type { Interface } from '../ui/interface.ts';
import type { Walk } from '../walk.ts';

/** Keeps the walk calm while the visitor's setting, or else their system, asks for less motion. */
export function watchMotion({ settings, root, signal }: Interface, walk: Walk): void {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void => {
    const { motion } = settings.values;
    walk.calm = motion === 'auto' ? system.matches : motion === 'reduced';
    root.classList.toggle('calm', walk.calm);
  };
  system.addEventListener('change', update, { signal });
  settings.watch(update);
}

/** Tells the visitor, for as long as the GPU is lost. */
export function watchContext(ui: Interface): void {
  const topic = 'context';
  const tell = (): void => ui.notify(({ contextLost }) => contextLost, { topic, role: 'alert', lasting: true });
  ui.canvas.addEventListener('webglcontextlost', tell);
  ui.canvas.addEventListener('webglcontextrestored', () => ui.notices.withdraw(topic));
}
