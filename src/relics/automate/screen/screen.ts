import { element } from '../../../core/element.ts';
import { loadFont } from '../../../visual/textures/fonts.ts';
import type { Cabinet, Screen } from '../../game.ts';
import type { AutomateVersion } from '../schema.ts';
import { paintCase } from './casework.ts';
import { addControls } from './controls.ts';
import { COSTUMES } from './costumes.ts';
import { DialField } from './dial-field.ts';
import { drawBells, drawLamps } from './festoon.ts';
import { drawLadder, drawScore, drawSpring } from './gauges.ts';
import { drawKeys } from './keys.ts';
import { HEIGHT, WIDTH } from './layout.ts';
import { at } from './paint.ts';
import { drawPuppet } from './puppet.ts';
import { ReelsField } from './reels-field.ts';
import { Show } from './show.ts';
import { Studio } from './studio.ts';
import style from './style.css?inline';
import { drawTidings } from './tidings.ts';

const MOST_PIXELS = 2000;

/** Two canvases: the case, painted again only when its size or its font changes, and over it all that moves. */
export function openScreen(cabinet: Cabinet, version: AutomateVersion): Screen {
  const studio = new Studio(version, cabinet.language);
  const show = new Show(cabinet, version);
  const { template } = version;
  const field = template.kind === 'dial' ? new DialField(studio, show) : new ReelsField(studio, show, template);
  const canvases = [0, 1].map(() => element('canvas', { 'aria-hidden': 'true' }));
  const [still, moving] = canvases.map((canvas) => canvas.getContext('2d'));
  const root = element('div', { class: 'automate' }, element('style', {}, style), ...canvases);
  const updateControls = addControls(root, cabinet, studio, show, field);
  cabinet.glass.append(root);
  cabinet.signal.addEventListener('abort', () => root.remove());

  let paintedWidth = 0;

  function draw(): void {
    updateControls();
    const width = Math.min(MOST_PIXELS, Math.round(root.clientWidth * devicePixelRatio));
    if (!still || !moving || width === 0) return;
    const scale = width / WIDTH;
    if (width !== paintedWidth) {
      paintedWidth = width;
      for (const canvas of canvases) Object.assign(canvas, { width, height: Math.round(HEIGHT * scale) });
      at(still, { scale }, () => {
        paintCase(still, studio);
        field.paint(still);
      });
    }
    at(moving, { scale }, () => {
      const { travel, mood, time } = show;
      moving.clearRect(0, 0, WIDTH, HEIGHT + 1);
      drawSpring(moving, studio, show);
      field.draw(moving);
      drawLamps(moving, studio, show);
      const pose = cabinet.calm ? { travel: 0, mood, time: 0 } : { travel, mood, time };
      drawPuppet(moving, COSTUMES[version.decor], pose, version.palette.metal);
      (version.multiplier ? drawLadder : drawBells)(moving, studio, show);
      drawScore(moving, studio, show);
      drawKeys(moving, studio, show, field.note());
      drawTidings(moving, studio, show);
    });
  }

  loadFont(studio.ornament.face).then(() => {
    paintedWidth = 0;
    draw();
  });
  return {
    step: (seconds) => show.step(seconds),
    draw,
    earned: () => (show.machine.phase === 'over' ? show.machine.state.score : undefined),
  };
}
