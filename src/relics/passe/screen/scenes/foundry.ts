import type { Random } from '../../../../core/random.ts';
import { fade } from '../../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../../drawing/brush.ts';
import { oval, panel, rays, repeat, ring } from '../../../drawing/paths.ts';
import { arch, drift, glow, mirrored, wash } from '../paint.ts';
import { grit, type Scene, skyline, vanishing } from './scene.ts';

const WINDOW = arch(400, 380, 132, 286);

function paintBricks(brush: Brush, random: Random): void {
  wash(brush, 0, 446, '#1c1210', '#3c241c');
  for (let i = 0; i < 26 * 35; i++) {
    const row = Math.floor(i / 26);
    brush.fillStyle = random.pick(['#7c3c2850', '#94503460', '#5c302460', '#6c403040']);
    brush.fillRect((i % 26) * 32 - (row % 2) * 16, row * 13, 30, 11);
  }
  wash(brush, 0, 446, '#100808d0', '#10080810');
}

function paintWindow(brush: Brush, random: Random): void {
  stroke(brush, '#6c4434', 22, WINDOW);
  within(brush, WINDOW, () => {
    wash(brush, 90, 380, '#7c7064', '#d0a874', '#f8d898');
    fill(
      brush,
      '#a88868',
      skyline(random, 380, 60, (width) => `l${width} -16v16`),
    );
    fill(brush, '#8c7058', 'M316 380l5 -150h10l5 150ZM452 380l4 -120h9l4 120ZM492 380l5 -170h10l5 170Z');
    for (let i = 0; i < 9; i++) glow(brush, 326 + i * 16, 222 - i * 11, 14 + i * 5, '#54484470');
    within(brush, panel(0, 0, 800, 226), () =>
      stroke(brush, '#241814', 3, rays(400, 226, 44, 140, 16) + ring(400, 226, 44) + ring(400, 226, 90)),
    );
    stroke(
      brush,
      '#241814',
      3,
      repeat(5, (i) => `M${312 + i * 44} 226V380`) + repeat(4, (i) => `M260 ${226 + i * 39}H540`),
    );
  });
}

/** A casting hall, between a furnace and a flywheel. */
export const foundry: Scene = {
  paint(brush, random) {
    paintBricks(brush, random);
    paintWindow(brush, random);
    mirrored(brush, () => {
      stroke(
        brush,
        '#16100f',
        5,
        `M0 66H400M0 92H400M0 92${'l20 -26l20 26'.repeat(10)}M232 170Q236 104 300 92${ring(250, 112, 12)}`,
      );
      fill(brush, '#1e1818', panel(216, 92, 18, 354) + panel(210, 166, 30, 8) + panel(208, 424, 34, 22));
      stroke(brush, '#8c6c50', 1.5, 'M232 176V422');
    });
    fill(brush, '#241c1c', 'M0 446V290L40 262V92H96V262L140 290V446Z');
    stroke(
      brush,
      '#6c5444',
      3,
      repeat(14, (i) => `M${6 + i * 10} 300v.1M${6 + i * 10} 316v.1`),
    );
    stroke(brush, '#58382c', 12, arch(66, 436, 42, 100));
    fill(brush, fade(brush, 336, 436, '#c03814', '#ff9830', '#fff0b0'), arch(66, 436, 42, 100));
    stroke(
      brush,
      '#30140c',
      3,
      repeat(6, (i) => `M${34 + i * 13} 404v32`),
    );
    wash(brush, 446, 600, '#4c3830', '#281c1c');
    stroke(brush, '#140c0c80', 1.5, `${vanishing(300, 446, 110)}M0 462H800M0 486H800M0 518H800`);
    fill(brush, '#100808a0', grit(random, 70, 450));
    fill(brush, fade(brush, 200, 530, '#ffd89038', '#ffd89010'), 'M270 226H530L640 530H250Z');
    glow(brush, 400, 370, 430, '#ffb06838', 0.45);
    glow(brush, 420, 500, 280, '#ffc87858', 0.2);
    fill(
      brush,
      '#16100f',
      'M352 402h92v9q-20 2 -24 12q0 10 12 14v11h-52v-11q12 -4 12 -14q-4 -8 -16 -9q-18 -3 -24 -12Z',
    );
  },
  animate(brush, time) {
    glow(brush, 66, 410, 220 + 14 * Math.sin(time * 2), '#ff701c60');
    within(brush, panel(0, 0, 800, 446), () =>
      at(brush, { x: 716, y: 356, turn: time * 0.7 }, () => {
        stroke(brush, '#141012', 20, ring(0, 0, 104));
        stroke(brush, '#141012', 11, rays(0, 0, 0, 104, 6));
        stroke(brush, '#94643c', 2, ring(0, 0, 111) + rays(0, 0, 24, 92, 6));
        fill(brush, '#b88440', ring(0, 0, 14));
      }),
    );
    at(brush, { x: 590, y: 92, turn: 0.03 * Math.sin(time) }, () =>
      stroke(
        brush,
        '#100c0c',
        2.4,
        `${repeat(17, (i) => oval(0, 6 + i * 11, i % 2 ? 1 : 4, 7))}M0 188v10c18 8 4 30 -9 16`,
      ),
    );
    drift(brush, time, '#ffa040d0', 30, 1.7, [22, -34]);
  },
};
