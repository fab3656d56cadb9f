import { SIDES } from '../../../core/math.ts';
import { drawNeonFront, NEON_FITTINGS } from '../elements/neon-front.ts';
import { drawAerial } from '../elements/services.ts';
import { sketchNeonFront } from '../elements/sketches.ts';
import { depthWithin } from '../footprint/footprint.ts';
import type { FittedRoof } from '../roofs/fitted.ts';
import { fittedZinc, zincRoof } from '../roofs/zinc.ts';
import type { FacadeStyle } from '../style.ts';
import { drawFrenchWindow, haussmann, parisHome } from './haussmann.ts';
import { modern } from './modern.ts';

const AERIAL = 2.8;

const fittedAerials: FittedRoof = {
  ...fittedZinc,
  dress(b, plan, roof, style) {
    for (const side of SIDES) {
      const [x, z] = [side * plan.house.width * 0.3, -plan.house.roofRise * 0.45];
      if (depthWithin(roof.top, [x, z]) > 0.3)
        b.at({ x, y: roof.heightAt([x, z]) - 0.1, z }, () => drawAerial(b, AERIAL));
    }
    fittedZinc.dress(b, plan, roof, style);
  },
};

/** A block of 1900 as 1984 found it: black with soot, with aerials on its zinc and neon over its shop. */
export const refaced: FacadeStyle = {
  ...haussmann,
  vary: (random, options) => ({
    ...modern.vary(random, options),
    ...haussmann.vary(random, options),
    facing: 'ashlar',
    wall: 'stoneLight',
    trimColor: 'stoneLight',
    baseColor: 'vermilion',
  }),
  shopSill: modern.shopSill,
  shopDepth: modern.shopDepth,
  doorRise: modern.doorRise,
  dressFace(b, house, face) {
    if (face.storey.index === 0 && face.name === 'front') drawNeonFront(b, house, face);
    else haussmann.dressFace(b, house, face);
  },
  sketchFront: (b, face) => (face.storey.index ? haussmann.sketchFront?.(b, face) : sketchNeonFront(b, face)),
  roof(b, plan, style) {
    const { height, roofRise, width } = plan.house;
    for (const side of SIDES)
      b.at({ x: side * width * 0.3, y: height + roofRise * 0.7, z: -roofRise * 0.45 }, () => drawAerial(b, AERIAL));
    return zincRoof(b, plan, style);
  },
  fittedRoof: () => fittedAerials,
  fittings: { ...NEON_FITTINGS, window: drawFrenchWindow, home: parisHome },
};
