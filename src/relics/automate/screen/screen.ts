import { element } from '../../../core/element.ts';
import { loadFont } from '../../../visual/textures/fonts.ts';
import { GameCanvas } from '../../drawing/game-canvas.ts';
import type { Cabinet, Screen } from '../../game.ts';
import type { AutomateVersion } from '../schema.ts';
import { paintCase } from './casework.ts';
import { addControls } from './controls.ts';
import { COSTUMES } from './costumes.ts';
import { DialField } from './dial-field.ts';
import { drawBells, drawLamps } from './festoon.ts';
import { drawLadder, drawScore, drawSpring } from './gauges.ts';
import { drawKeys } from './keys.ts';
import { drawPuppet } from './puppet.ts';
import { ReelsField } from './reels-field.ts';
import { Show } from './show.ts';
import { Studio } from './studio.ts';
import style from './style.css?inline';
import { drawTidings } from './tidings.ts';

export function openScreen(cabinet: Cabinet, version: AutomateVersion): Screen {
  const studio = new Studio(version, cabinet.language);
  const show = new Show(cabinet, version);
  const { template } = version;
  const field = template.kind === 'dial' ? new DialField(studio, show) : new ReelsField(studio, show, template);
  const canvas = new GameCanvas((brush) => {
    paintCase(brush, studio);
    field.paint(brush);
  }, cabinet.signal);
  canvas.element.ariaHidden = 'true';
  const root = element('div', { class: 'automate' }, element('style', {}, style), canvas.element);
  const updateControls = addControls(root, cabinet, studio, show, field);
  cabinet.glass.append(root);
  cabinet.signal.addEventListener('abort', () => root.remove());

  function draw(): void {
    const { brush } = canvas;
    const { travel, mood, time } = show;
    updateControls();
    canvas.beginFrame();
    drawSpring(brush, studio, show);
    field.draw(brush);
    drawLamps(brush, studio, show);
    const pose = cabinet.calm ? { travel: 0, mood, time: 0 } : { travel, mood, time };
    drawPuppet(brush, COSTUMES[version.decor], pose, version.palette.metal);
    (version.multiplier ? drawLadder : drawBells)(brush, studio, show);
    drawScore(brush, studio, show);
    drawKeys(brush, studio, show, field.note());
    drawTidings(brush, studio, show);
  }

  // The case is lettered, so it is painted again once its face has come.
  loadFont(studio.ornament.face).then(() => {
    canvas.forgetBackdrop();
    if (!cabinet.signal.aborted) draw();
  });
  return {
    step: (seconds) => show.step(seconds),
    draw,
    earned: () => (show.machine.phase === 'over' ? show.machine.state.score : undefined),
  };
}
