import { divide, SIDES, spread } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawHanging } from '../../../visual/decor/furniture/cloth.ts';
import { drawBucket } from '../../../visual/decor/trades/bucket.ts';
import { drawWares } from '../../../visual/decor/trades/wares.ts';
import { beam, box } from '../../../visual/geometry/boxes.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import { cssOf } from '../../../visual/palette.ts';
import { fade, fillPath, panel, strokePath } from '../../../visual/signs/pen.ts';
import { weathered } from '../../../visual/signs/pictures.ts';

/** An ideal city, half painted and half still in red chalk. */
const STUDY = weathered('study in perspective', 320, 240, 'linen', (brush) => {
  const sky = fade(brush, 0, 150, ...(['woad', 'rose', 'candle'] as const).map(cssOf));
  fillPath(brush, sky, 'M0 0H262L236 60L250 150H0Z');
  fillPath(brush, cssOf('stone'), 'M0 200L110 146H244L222 240H0Z');
  fillPath(brush, cssOf('terracotta'), `M134 104Q136 66 160 60Q184 66 186 104Z${panel(157, 46, 6, 16)}`);
  fillPath(brush, cssOf('limestone'), panel(124, 102, 72, 46));
  fillPath(brush, cssOf('sienna'), 'M0 20L110 95V150L0 200Z');
  fillPath(brush, cssOf('ochre'), 'M244 72L210 95V150L244 165Z');
  const arch = (x: number, foot: number, width: number, height: number): string =>
    `M${x} ${foot}v${-height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height}Z`;
  const arcade = [6, 36, 61, 81, 97].map(
    (x) => arch(x, 192 - x * 0.46, 19 - x * 0.12, 52 - x * 0.33) + arch(x, 100 + x * 0.16, 15 - x * 0.1, 34 - x * 0.24),
  );
  fillPath(brush, cssOf('wood'), [...arcade, ...[131, 154, 177].map((x) => arch(x, 148, 12, 24))].join(''));
  strokePath(brush, cssOf('limestone'), 4, 'M0 20L110 95M0 112L110 122');
  const floor = divide(8, -80, 400)
    .map((x) => `M160 140L${x} 240`)
    .join('');
  strokePath(
    brush,
    cssOf('madder'),
    1.5,
    `${floor}M0 165H320M0 185H320M0 215H320M320 20L210 95V150L320 200M250 68V168M285 44V184`,
  );
});

export const makeEasel = defineProp('easel', {}, (b) => {
  b.paint('wood', 'pine');
  beam(b, [0, -0.03, -0.6], [0, 1.85, -0.18], 0.045);
  b.at({ pitch: -0.14, z: 0.1 }, () => {
    for (const side of SIDES) beam(b, [side * 0.4, -0.05, 0], [side * 0.06, 2, 0], 0.05);
    box(b, [1.1, 0.04, 0.12], [0, 0.88, 0.06]);
    box(b, [1.04, 0.78, 0.03], [0, 1.29, 0.045]);
    b.at({ y: 1.29 }, () => showPicture(b.paint('signs'), STUDY, 1, 0.75, 0.066));
  });
  solidPost(b, 0.5, 1.9, 0, -0.1);
});

/** Lashed poles, two decks and a ladder, before a wall behind the origin where a fresco is under way. */
export const makeScaffold = defineProp('scaffold', {}, (b) => {
  const [half, out, height] = [1.7, 1.25, 7.2];
  const decks = [2.7, 5];
  b.paint('wood', 'pine');
  for (const side of SIDES) {
    for (const z of [0.35, out]) {
      rod(
        b,
        [side * half, -0.2, z],
        [side * half + b.random.jitter(0.08), height + b.random.jitter(0.4), z],
        [0.06, 0.04],
        5,
      );
      solidPost(b, 0.08, height, side * half, z);
    }
    rod(
      b,
      [side * half, decks[0] + 0.1, out + 0.08 + side * 0.03],
      [-side * half, decks[1] - 0.1, out + 0.08 + side * 0.03],
      0.035,
    );
  }
  for (const y of decks) {
    b.paint('wood', 'pine');
    for (const side of SIDES)
      rod(b, [side * (half - 0.08), y - 0.07, 0], [side * (half - 0.08), y - 0.07, out + 0.25], 0.04);
    rod(b, [-half - 0.3, y + 0.95, out + 0.06], [half + 0.3, y + 1, out + 0.06], 0.032);
    for (const z of spread(3, 0.4, out - 0.05))
      box(b.paint('wood', 'driftwood'), [half * 2 + b.random.range(0.2, 0.6), 0.09, 0.25], [0, y, z]);
    b.at({ x: b.random.jitter(0.6), y: y + 0.045, z: 0.9 }, () => drawWares(b, ['jugs'], 1));
    b.at({ x: 1.3, y: y + 0.045, z: 0.8 }, () => drawBucket(b));
  }
  b.at({ x: -0.8, y: decks[1] + 0.96, z: out + 0.1 }, () =>
    drawHanging(b.paint('bannerCloth'), { width: 1.9, height: 1.45, picture: b.mats.atlas.place(STUDY) }),
  );
  b.at({ x: 0.7, z: out + 0.62, pitch: -0.2 }, () => {
    b.paint('wood', 'oak');
    for (const side of SIDES) rod(b, [side * 0.22, -0.2, 0], [side * 0.19, 3.4, 0], 0.028);
    for (const y of spread(10, 0.1, 3.3)) rod(b, [-0.22, y, 0], [0.22, y, 0], 0.017, 3);
  });
  solidBox(b, [0.55, 3.3, 0.7], [0.7, 1.65, out + 0.35]);
  solidBox(b, [half * 2 + 0.5, height - decks[0], out + 0.2], [0, (height + decks[0]) / 2 - 0.15, out / 2 + 0.1]);
});
