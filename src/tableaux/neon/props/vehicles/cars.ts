import * as v from 'valibot';
import { SIDES, type Vec2 } from '../../../../core/math.ts';
import { flag, keyOf } from '../../../../core/options.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawRing } from '../../../../visual/decor/furniture/ironwork.ts';
import { placePerson } from '../../../../visual/folk/role.ts';
import { box, ON_WALL } from '../../../../visual/geometry/boxes.ts';
import { rod } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox, sound } from '../../../../visual/geometry/declare.ts';
import { showPicture } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { cssOf, linearOf, type Tint, tint } from '../../../../visual/palette.ts';
import { write } from '../../../../visual/signs/pen.ts';
import { weathered } from '../../../../visual/signs/pictures.ts';
import type { Picture } from '../../../../visual/textures/sign-atlas.ts';
import { drawHalfCabin, drawHalfChassis, endsOf, waistAt } from './bodywork.ts';
import { MODELS, type Model } from './car-models.ts';
import { drawCurvedGlass, drawPressedPanels } from './pressed-body.ts';

/** A driver sits low, and is a little small, since a cabin has no well for the feet. */
const SITTER = { seat: 0.2, height: 1.24, scale: 0.9 };

const numberPlate = (number: string, ground: Tint): Picture =>
  weathered(`plate ${number} ${ground}`, 160, 36, ground, (brush) => {
    brush.fillStyle = cssOf('soot');
    write(brush, number, { x: 80, y: 19, size: 28, width: 146, face: 'modern' });
  });

/** A bumper, lamps and a plate, at the end of a car that lies toward +z. */
function drawEnd(b: MeshBuilder, halfWidth: number, [z, top]: Vec2, front: boolean, lit: boolean): void {
  box(b.paint('matte', 'charcoal'), [2 * halfWidth + 0.04, 0.17, 0.34], [0, 0.37, z - 0.08], {
    bevelled: 'front',
    bevel: 0.035,
  });
  b.at({ y: front ? 0.36 : top - 0.22, z: z + (front ? 0.1 : 0.01) }, () =>
    showPicture(
      b.paint('signs'),
      numberPlate(`${b.random.fork('plate').integer(1000, 9999)} LH 07`, front ? 'white' : 'weld'),
      0.5,
      0.11,
    ),
  );
  const y = top - 0.085;
  if (front) box(b.paint('slats', 'soot'), [2 * halfWidth - 0.2, 0.15, 0.03], [0, y, z], ON_WALL);
  for (const side of SIDES) {
    const [x, color] = [side * (halfWidth - 0.32), front ? 'weld' : 'neonRed'] as const;
    box(b.paint(lit ? 'neon' : 'glazed', color, front ? 1 : 0.22), [0.3, 0.12, 0.05], [x, y, z + 0.01], {
      ...ON_WALL,
      bevelled: 'front',
    });
    box(b.paint('glazed', 'orange'), [0.09, 0.12, 0.05], [side * (halfWidth - 0.11), y, z + 0.005], ON_WALL);
    if (!lit) continue;
    b.declare({
      lamps: [{ position: [x, y, z + 0.4], normal: [0, 0, 1], color: linearOf(color, front ? 14 : 3), radius: 0.4 }],
    });
    emit(b, 'halo', [x, y, z + 0.1], 0.7, color, 1.4);
  }
}

/** A car of the early eighties, facing +z, with plastic bumpers and yellow headlamps. */
export const makeCar = defineProp(
  'car',
  {
    model: v.optional(keyOf(MODELS), 'hatchback'),
    color: v.optional(tint, 'vermilion'),
    lit: v.optional(flag, false),
  },
  (b, { model: name, color, lit }) => {
    const model: Model = MODELS[name];
    const [tail, nose] = endsOf(model);
    for (const side of SIDES) {
      b.at({ scale: [side, 1, 1] }, () => {
        drawPressedPanels(b, model, color);
        drawHalfChassis(b, model);
        drawCurvedGlass(b, model, color);
        drawHalfCabin(b, model);
      });
    }
    const endWidth = model.halfWidth - 0.06;
    drawEnd(b, endWidth, nose, true, lit);
    b.at({ yaw: Math.PI }, () => drawEnd(b, endWidth, [-tail[0], tail[1]], false, lit));
    b.at({ x: 0.32, y: waistAt(model, 0) + 0.04, z: model.cabin[3] - 0.5, pitch: 0.4 }, () =>
      drawRing(b.paint('matte', 'soot'), [0, 0, 0], 0.17, 0.016, 9),
    );
    rod(
      b.paint('polished'),
      [0, model.roof, model.cabin[2] - 0.1],
      [0, model.roof + 0.5, model.cabin[2] - 0.5],
      0.006,
      3,
    );
    sound(b, 'motor', [0, 0.5, nose[0] - 0.5]);
    const driver = {
      top: b.random.fork('driver').pick(['burlap', 'woad', 'wine'] as const),
      skirt: 'blouson',
    } as const;
    if (lit)
      b.at(
        { x: 0.32, y: model.roof - SITTER.height * SITTER.scale, z: model.pillars[0] + 0.3, scale: SITTER.scale },
        () => placePerson(b, driver, { activity: 'drive', seat: SITTER.seat }),
      );
    solidBox(b, [2 * model.halfWidth + 0.1, model.roof, nose[0] - tail[0] + 0.2]);
  },
);
