import type { Random } from '../../../core/random.ts';
import type { Tint } from '../../palette.ts';
import type { Complexion } from '../body/skin.ts';
import type { Cutter, Finish } from '../drawing/cutter.ts';
import { bodyOf, type Choice, type Dress, isChild, isFemale, isOld } from '../dress.ts';
import type { Swatch } from '../swatches.ts';
import { CUTS, type Cut } from './cuts.ts';

/** A dress with nothing left to chance. */
export interface Outfit extends Dress, Complexion {
  body: Choice<'body'>;
  build: number;
  face: number;
  hairdo: Choice<'hairdo'>;
  sleeves: Choice<'sleeves'>;
  shoes: Tint;
  cut: Cut;
  skates: boolean;
  /** From 0 to 1, and its own: it shifts the folds. */
  quirk: number;
}

const TILES: Record<Choice<'body'>, Swatch[]> = {
  woman: ['woman', 'matron', 'woman', 'girl'],
  man: ['man', 'weathered', 'smooth', 'weathered'],
  girl: ['girl'],
  boy: ['girl'],
  oldWoman: ['oldWoman'],
  oldMan: ['oldMan'],
};
const IRISES: Tint[] = ['hide', 'oak', 'wood', 'woad', 'moss', 'slateLight'];
/** Nobody wears a tie with these. */
const INFORMAL: readonly Dress['hat'][] = ['beanie', 'hood', 'mane', 'crest'];

function usualHairdo({ hat, skirt }: Dress, body: Choice<'body'>): Choice<'hairdo'> {
  if (hat === 'plumed') return 'wig';
  if (isFemale(body)) return hat === 'picture' ? 'swept' : isChild(body) ? 'long' : 'bun';
  return skirt === 'tunic' || skirt === 'doublet' ? 'bob' : 'short';
}

export function outfitOf(dress: Dress, height: number, random: Random, skates = false): Outfit {
  const [body, cut] = [bodyOf(dress, height), CUTS[dress.skirt]];
  const [build, face] = [random.range(-0.7, 0.7) + Number(isOld(body)) * 0.2, random.integer(1, 12)];
  // Two of the hats are ways to wear one's hair.
  const hair = dress.hat === 'mane' ? dress.hatColor : isOld(body) && dress.hair === 'hair' ? 'granite' : dress.hair;
  return {
    ...dress,
    hair,
    beard: dress.beard === 'hair' ? hair : dress.beard,
    hairdo: dress.hairdo ?? (dress.hat === 'mane' ? 'curls' : usualHairdo(dress, body)),
    body,
    build: dress.build ?? build,
    face: dress.face ?? face,
    sleeves: dress.sleeves ?? cut.sleeves,
    collar: dress.collar ?? (cut.collar === 'tie' && INFORMAL.includes(dress.hat) ? 'scarf' : cut.collar),
    shoes: dress.shoes ?? (cut.belt === 'strap' ? 'hide' : 'soot'),
    cut,
    skates,
    tile: random.pick(TILES[body]),
    iris: random.pick(IRISES),
    quirk: random.next(),
  };
}

/** Takes up the main garment's cloth. Where it has no pattern of its own, it shows `creases`. */
export function mainCloth(c: Cutter, { fabric = 'wool', top }: Outfit, creases: Swatch = 'creased', shade = 1): Cutter {
  const plain = fabric === 'wool' || fabric === 'silk' || fabric === 'leather';
  const finish: Finish = fabric === 'silk' || fabric === 'leather' ? fabric : fabric === 'brocade' ? 'silk' : 'cloth';
  return c.paint(plain ? creases : fabric, top, finish, shade);
}
