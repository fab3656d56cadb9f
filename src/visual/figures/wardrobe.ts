import * as v from 'valibot';
import { TURN, type Vec2 } from '../../core/math.ts';
import { keyOf } from '../../core/options.ts';
import { lathe, lump, tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type Tint, tint } from '../palette.ts';
import { type Outfit, OVAL } from './body.ts';
import { drape, pleats, SKIRTS, TAILORED } from './garments.ts';
import { HATS } from './hats.ts';
import { HELD } from './held.ts';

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
  holds: v.optional(keyOf(HELD)),
};
export const dressSchema = v.object(dressEntries);
export type Dress = v.InferOutput<typeof dressSchema>;

export function outfitOf({ top, legs, skin, hair, skirt, hat, hatColor, apron, cape, beard, holds }: Dress): Outfit {
  const hem: Vec2[] = SKIRTS[skirt];
  const long = hem[0][1] < -0.7;
  const belted = !TAILORED.includes(skirt);
  const cloth = (b: MeshBuilder, color: Tint): MeshBuilder => b.paint('sacking', color);
  return {
    top,
    skin,
    hair,
    // Under a gown, a knee that shows through must pass for a fold.
    legs: long ? top : legs,
    shoes: belted ? 'hide' : 'soot',
    hips(b) {
      b.at({ scale: [1, 1, 0.88] }, () => {
        // Flat faces, so that each pleat takes the light in its own way.
        lathe(cloth(b, top), hem, 12, { ...pleats, faceted: true });
        if (apron)
          drape(
            cloth(b, apron),
            hem.slice(-3).map(([radius, y]) => [radius * 1.07 + 0.012, y]),
            0,
            1.7,
            3,
          );
        if (belted)
          lathe(
            b.paint('leather', 'soot'),
            [
              [0.186, 0.08],
              [0.175, 0.125],
            ],
            8,
          );
      });
      if (belted) lump(b.paint('leather'), [0.035, 0.065, 0.05], [0.2, -0.02, 0.06], 4);
    },
    torso(b) {
      lathe(
        cloth(b, 'linen'),
        [
          [0.115, 0.5],
          [0.062, 0.57],
        ],
        7,
      );
      // Where the front is laced or buttoned.
      tube(
        cloth(b, belted ? hatColor : 'white'),
        [
          [0, 0.13, 0.106],
          [0, 0.36, 0.128],
          [0, 0.5, 0.105],
        ],
        [0.012, 0.022, 0.035],
        3,
      );
      if (cape)
        b.at(OVAL, () =>
          drape(
            cloth(b, cape),
            [
              [0.4, -0.3],
              [0.3, 0.2],
              [0.25, 0.49],
              [0.07, 0.58],
            ],
            TURN / 2,
            3.3,
          ),
        );
    },
    head(b) {
      if (beard) lump(b.paint('matte', beard), [0.056, 0.052, 0.05], [0, 0.055, 0.052], 5);
      if (hat) HATS[hat](cloth(b, hatColor));
    },
    hand: holds && ((b) => HELD[holds](b, hatColor)),
  };
}
