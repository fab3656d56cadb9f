import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawTurret } from '../../../visual/facade/elements/turret.ts';

/** A turret of brick and stone for the corner of a house. Its floor is the origin, over a corbel that ends in a point. */
export const makeTurret = defineProp('turret', { height: length(6, 2.5, 14) }, (b, { height }) =>
  drawTurret(b, {
    height,
    joinery: { timberColor: 'limewash', panes: 'sash' },
    paint: (glazed) => b.paint(glazed ? 'ashlar' : 'brick'),
  }),
);
