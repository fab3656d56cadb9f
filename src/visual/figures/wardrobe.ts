import * as v from 'valibot';
import { TURN, type Vec2 } from '../../core/math.ts';
import { keyOf } from '../../core/options.ts';
import { lathe, lump, sleeve } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type Tint, tint } from '../palette.ts';
import { TRUNKS } from './body.ts';
import { drawButtons, drawLapels, drawScarf, drawStomacher } from './fronts.ts';
import { drape, drawSkirt, OVAL, SKIRTS, TAILORED } from './garments.ts';
import { HATS } from './hats.ts';
import { HELD } from './held.ts';
import type { Outfit } from './outfit.ts';

/** What a street's data may say of someone's dress. */
export const dressEntries = {
  top: tint,
  legs: v.optional(tint, 'hide'),
  skin: v.optional(tint, 'skin'),
  hair: v.optional(tint, 'hair'),
  skirt: v.optional(keyOf(SKIRTS), 'tunic'),
  hat: v.optional(keyOf(HATS)),
  hatColor: v.optional(tint, 'linen'),
  apron: v.optional(tint),
  cape: v.optional(tint),
  beard: v.optional(tint),
  /** A line of light round the hem and the collar. */
  piping: v.optional(tint),
  holds: v.optional(keyOf(HELD)),
};
export const dressSchema = v.object(dressEntries);
export type Dress = v.InferOutput<typeof dressSchema>;

const CLOSE_FITTING: readonly Dress['hat'][] = ['coif', 'veil', 'hood', 'bonnet', 'beanie', 'mane'];
/** Nobody wears a tie with these. */
const INFORMAL: readonly Dress['hat'][] = ['beanie', 'hood', 'mane', 'crest'];

export function outfitOf(dress: Dress): Outfit {
  const { top, legs, skin, hair, skirt, hat, hatColor, apron, cape, beard, piping, holds } = dress;
  const hem: Vec2[] = SKIRTS[skirt];
  const long = hem[0][1] < -0.7;
  const belted = !TAILORED.includes(skirt);
  const slender = (long && !beard) || hat === 'picture';
  const cloth = (b: MeshBuilder, color: Tint): MeshBuilder => b.paint('worsted', color);
  return {
    top,
    skin,
    hair,
    // Under a gown, a knee that shows through must pass for a fold.
    legs: long ? top : legs,
    shoes: belted ? 'hide' : 'soot',
    trousers: !belted && !long,
    slender,
    hairdo: CLOSE_FITTING.includes(hat) ? 'covered' : slender ? 'bun' : 'short',
    cuffs: 'linen',
    hips(b) {
      drawSkirt(cloth(b, top), hem, belted || long ? 1 : 0.35);
      b.at({ scale: [1, 1, 0.9] }, () => {
        if (apron)
          drape(
            cloth(b, apron),
            hem
              .slice(-3)
              .map(([radius, y], i) => [radius * ((long ? 1.1 : 1.4) - i * (long ? 0.12 : 0.27)) + 0.012, y]),
            0,
            1.7,
            4,
          );
      });
      if (piping)
        drawSkirt(
          b.paint('neon', piping),
          [
            [hem[0][0] + 0.012, hem[0][1] + 0.02],
            [hem[0][0] + 0.01, hem[0][1] + 0.045],
          ],
          0.35,
        );
      if (!belted && !long) return;
      const waist = hem[hem.length - 1][0];
      b.at({ scale: [1, 1, 0.76] }, () =>
        lathe(
          b.paint('leather', 'soot'),
          [
            [waist + 0.03, 0.1],
            [waist + 0.014, 0.145],
            [0.1, 0.15],
          ],
          10,
        ),
      );
      if (belted && !slender) lump(b.paint('leather'), [0.035, 0.065, 0.05], [0.2, -0.02, 0.06], 5);
    },
    torso(b) {
      const trunk = TRUNKS[slender ? 'slender' : 'broad'];
      b.at({ scale: [1, 1, 0.9] }, () =>
        sleeve(cloth(b, belted || long ? 'linen' : top), [0.092, 0.515], [0.06, 0.575], 8),
      );
      if (piping) sleeve(b.paint('neon', piping), [0.135, 0.5], [0.125, 0.52], 8);
      if (slender) drawStomacher(b, trunk, belted ? hatColor : 'cream');
      else drawButtons(b, trunk, belted ? 0.46 : 0.22);
      if (INFORMAL.includes(hat) && !belted) drawScarf(b, trunk, hatColor);
      else if (!belted && !slender) drawLapels(b, trunk, top, hatColor === 'linen' ? 'wine' : hatColor);
      if (cape)
        b.at(OVAL, () =>
          drape(
            cloth(b, cape),
            [
              [0.4, -0.3],
              [0.3, 0.2],
              [0.262, 0.44],
              [0.19, 0.52],
              [0.07, 0.58],
            ],
            TURN / 2,
            3.3,
            8,
          ),
        );
    },
    head(b) {
      if (beard) lump(b.paint('hay', beard, 1.5), [0.06, 0.044, 0.06], [0, 0.056, 0.05], 6);
      if (hat) HATS[hat](cloth(b, hatColor));
    },
    hand: holds && ((b) => HELD[holds](b, hatColor)),
  };
}
