import { QUARTER_TURN, spread } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGirder, drawIronColumn } from '../../../visual/decor/furniture/ironwork.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lump } from '../../../visual/geometry/curved.ts';
import { emit } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../../../visual/geometry/outlines.ts';

const CARRIAGE = 9;

function drawCarriage(b: MeshBuilder): void {
  b.at({ yaw: QUARTER_TURN }, () =>
    prism(b.paint('shown', 'blueWash', 0.7), archOutline(2.4, 2.7, 0.4), -CARRIAGE / 2 + 0.2, CARRIAGE / 2 - 0.2),
  );
  b.at({ y: 0.5 }, () => plate(b.paint('shown', 'vermilion'), rectangle(CARRIAGE - 0.4, 0.7), 1.23));
  for (const x of spread(6, 0.4 - CARRIAGE / 2, CARRIAGE / 2 - 0.4))
    b.at({ x, y: 1.6 }, () => plate(b.paint('lamp', 'opal', b.random.range(0.25, 0.5)), rectangle(1.05, 0.85), 1.23));
}

/** The métro on its iron viaduct, along x, and a train that crosses it twice a minute. */
export const makeOverground = defineProp(
  'overground',
  { length: length(120, 40, 400), height: length(10, 5, 30) },
  (b, { length: span, height }) => {
    for (const z of [-1.8, 1.8]) b.at({ y: height - 1.6, z }, () => drawGirder(b, span, 1.8, 'zinc'));
    box(b.paint('plating', 'iron'), [span, 0.3, 3.6], [0, height - 0.3, 0], { upright: true });
    for (const x of spread(Math.round(span / 11), -span / 2, span / 2)) {
      b.at({ x }, () => drawIronColumn(b.paint('enamel', 'zinc'), 0.42, height - 0.4));
      lump(b.paint('lamp', 'sodium', 2), [0.2, 0.14, 0.2], [x, height - 2, 2], 4);
      emit(b, 'halo', [x, height - 2, 2], 2.2, 'sodium');
    }
    const drawTrain = (train: MeshBuilder): void => {
      for (const x of [-CARRIAGE, 0, CARRIAGE]) train.at({ x }, () => drawCarriage(train));
    };
    b.part({ y: height }, drawTrain, (train, { time }) => {
      train.position.x = (Math.sin(time * 0.1 - 0.3) * (span - 3 * CARRIAGE)) / 2;
    });
  },
);
