import * as v from 'valibot';
import { divide, spread, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { lump, tube } from '../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { tint } from '../../visual/palette.ts';

const STEMS_PER_SQUARE_METRE = 15;

/** An oval clump of glass reeds, each with a bud of light. They are tallest in the middle, and lean outward. */
export const makeLightField = defineProp(
  'lightField',
  { length: length(2.4, 0.8, 8), width: length(1.4, 0.8, 4), glow: v.optional(tint, 'lantern') },
  (b, { length: span, width, glow }) => {
    const stems = span * width * STEMS_PER_SQUARE_METRE;
    for (let stem = 0; stem < stems; stem++) {
      const out = Math.sqrt(stem / stems) / 2;
      const [x, z] = [Math.cos(stem * 2.4) * out * width, Math.sin(stem * 2.4) * out * span];
      const [tall, lean] = [b.random.range(0.35, 1) * (1.15 - out), b.random.range(0, 0.35)];
      const at = (up: number): Vec3 => [
        x * (1 + (lean * up * up * 2) / width),
        up * tall - 0.03,
        z * (1 + (lean * up * up) / span),
      ];
      const color = b.random.chance(0.75) ? glow : 'opal';
      tube(b.paint('lamp', color, 0.3), divide(2, 0, 1).map(at), 0.005, 3);
      lump(b.paint('neon', color, b.random.range(0.4, 1.1)), [0.022, 0.034, 0.022], at(1), 4);
      emit(b, 'halo', at(1), 0.26, color, 2.2);
    }
    for (const z of spread(Math.ceil(span / 1.2), -span / 2, span / 2)) {
      steadyLight(b, [0, 0.5, z], glow, 2.4);
      solidPost(b, width * 0.42, 0.6, 0, z * 0.8);
    }
  },
);
