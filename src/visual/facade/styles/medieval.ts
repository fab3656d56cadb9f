import { clamp } from '../../../core/math.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { BRACINGS, drawFraming } from '../elements/framing.ts';
import { sketchFraming } from '../elements/sketches.ts';
import { drawArchStones, drawPlinth, drawStringCourse } from '../elements/stonework.ts';
import { drawSill } from '../elements/windows.ts';
import { withTurret } from '../footprint/corner-turret.ts';
import type { House } from '../options.ts';
import { atOpenings, type Face, mitresOf } from '../plan.ts';
import { fittedGable } from '../roofs/fitted-gable.ts';
import { gabledRoof } from '../roofs/gabled.ts';
import type { FacadeStyle } from '../style.ts';

function dressInStone(b: MeshBuilder, house: House, face: Face): void {
  atOpenings(b, face, (opening, { kind }) => {
    drawArchStones(b, opening, house.trimColor, kind === 'window' ? 0.16 : 0.22);
    if (kind === 'window') drawSill(b.paint('stoneLight'), opening);
  });
  if (face.storey.index === 0) drawPlinth(b.paint('stone', house.baseColor, 0.8), face);
  else drawStringCourse(b, face.width, 0.1, 'stoneLight', mitresOf(face));
}

/** Jettied timber frames on a ground floor of stone. */
export const medieval: FacadeStyle = {
  vary: (random, { timber = true }) => ({
    jetty: random.range(0.32, 0.48) * Number(timber),
    bracing: random.pick(Object.keys(BRACINGS) as House['bracing'][]),
    doorSide: random.pick(['left', 'right']),
    roofColor: random.pick(['slate', 'slateLight', 'slateLight', 'oldTile']),
    base: random.pick(['stone', 'fieldstone', 'fieldstone', 'plaster']),
    baseColor: random.pick(['stone', 'granite', 'sandstone']),
    shutterColor: random.pick(['woodLight', 'oxblood', 'forest', 'slateLight', 'oak']),
  }),
  bayWidth: 1.25,
  shopRise: 0.5,
  doorRise: ({ doorWidth, doorHeight }) => Math.min(doorWidth * 0.62, doorHeight * 0.36),
  windowShape({ index, height }, bay) {
    if (index === 0)
      return { y: 1.2, width: Math.min(0.9, bay - 0.5), height: clamp(height - 2.1, 0.6, 1.25), rise: 0, reveal: 0.24 };
    const y = height * 0.35;
    return { y, width: Math.min(bay - 0.2, 1.2), height: Math.min(height - y - 0.46, 1.6), rise: 0, reveal: 0.16 };
  },
  paintWall(b, { stories, base = 'plaster', baseColor, facing = 'plaster', wall }, { index }) {
    if (index > 0 || stories === 1) b.paint(facing, wall);
    else if (base === 'plaster') b.paint(base, wall);
    else b.paint(base, baseColor, 1.25);
  },
  dressFace(b, house, face) {
    if (face.storey.index === 0 || !house.timber) {
      dressInStone(b, house, face);
      return;
    }
    drawFraming(b, face, house.bracing, house.timberColor);
    atOpenings(b, face, (opening) => drawSill(b.paint('wood', house.timberColor), opening));
  },
  sketchFront: (b, face) => void (face.house.timber && face.storey.index > 0 && sketchFraming(b, face)),
  roof: gabledRoof,
  fittedRoof: () => fittedGable,
  suit: withTurret,
};

/** The stone house of a rich burgher or a guild: a sheer front with pointed windows. */
export const gothic: FacadeStyle = {
  ...medieval,
  vary: (random) => ({
    ...medieval.vary(random, {}),
    timber: false,
    jetty: 0,
    wall: 'sandstone',
    base: 'stone',
    baseColor: 'sandstone',
  }),
  bayWidth: 1.5,
  windowShape(storey, bay, house) {
    if (storey.index === 0) return medieval.windowShape(storey, bay, house);
    const [width, y] = [Math.min(bay - 0.55, 1), storey.height * 0.24];
    const height = Math.min(storey.height - y - 0.5, 2.1);
    return { y, width, height, rise: Math.min(width * 0.72, height * 0.5), reveal: 0.26 };
  },
  paintWall: (b, { facing, wall, base, baseColor }, { index }) =>
    void b.paint((index ? facing : base) ?? 'stone', index ? wall : baseColor, 1.25),
};
