import { SETTINGS_KEY, Settings } from './settings.ts';
import './ui/style.css';
import { App } from './app.ts';
import { createInspection, type Inspection } from './inspection.ts';
import { readParameters } from './parameters.ts';
import { createStats, type Stats } from './stats.ts';
import { Interface } from './ui/interface.ts';

declare global {
  interface Window {
    __ls7h: Inspection;
    __ls7hStats: Stats;
  }
}

const root = document.querySelector('main') as HTMLElement;
const { parameters, refusals } = readParameters(location.search);
const settings = new Settings(() => localStorage);
addEventListener('storage', ({ key }) => key === SETTINGS_KEY && settings.reload());
const ui = new Interface(root, settings, parameters);
for (const refusal of refusals) ui.notify(ui.messages.refused(refusal));

// The composer has its own depth and antialiasing.
const context = ui.canvas.getContext('webgl2', {
  alpha: false,
  antialias: false,
  depth: false,
  powerPreference: 'high-performance',
});

async function start(): Promise<App> {
  if (!context) throw new Error('WebGL 2 is missing');
  const app = await App.start(context, ui, parameters, window.__ls7hStats);
  try {
    if (parameters.stats) app.afterFrame = (await import('./ui/meter.ts')).showMeter(root);
  } catch {
    ui.notify(ui.messages.noMeter);
  }
  if (!parameters.manual) app.run();
  return app;
}

window.__ls7hStats = createStats();
const starting = start();
window.__ls7h = createInspection(starting, parameters.manual);
starting.catch((error: Error) => ui.fail(context ? ui.messages.failed(error.message) : ui.messages.noWebGL));
