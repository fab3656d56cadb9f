import type { MeshStandardMaterial } from 'three';
import { remember } from '../../core/remember.ts';
import { type FoldedMaterials, foldingOf } from '../materials/folded-materials.ts';
import { BYTE, packFinish, unpackGlow } from '../materials/packing.ts';
import { type Family, SURFACES, type Surface } from '../materials/surfaces.ts';
import { originOf } from '../materials/visual-materials.ts';
import type { MeshPiece } from '../merge/batches.ts';
import type { PatternName } from '../textures/catalogue.ts';

/** What one of the kit's surfaces is made of, whether its material or its vertices say so. */
export interface Finish {
  name: string;
  kit: FoldedMaterials;
  family: Family;
  /** Null for the sign atlas, and for a window. */
  pattern: PatternName | null;
  roughness: number;
  metalness: number;
  glow: number;
  opacity: number;
}

function plainFinish({ material, geometry }: MeshPiece): Finish | undefined {
  const origin = originOf(material);
  if (!origin) return undefined;
  const { name, roughness, metalness, emissiveIntensity, opacity } = material as MeshStandardMaterial;
  const { mats, surface } = origin;
  // Only the builder's windows carry what a room is drawn from.
  const family = (surface.family !== 'window' || geometry.attributes.trait ? surface.family : null) ?? 'solid';
  const pattern = family === 'window' ? null : surface.pattern;
  const glow = surface.glow ? emissiveIntensity : 0;
  return { name, kit: mats.folded, family, pattern, roughness, metalness, glow, opacity };
}

/** Merging keeps no names: the surface is found again in the table, from what the vertices say of it. */
function unfold(kit: FoldedMaterials, folding: Family, packed: number[]): Finish {
  const family = folding === 'ground' ? 'solid' : folding;
  const [layer] = packed;
  const pattern = kit.patterns.names[layer] ?? null;
  const matches = ({ roughness, metalness = 0, glow = 0, switched, ...surface }: Surface): boolean =>
    (surface.family ?? 'solid') === family &&
    (family === 'window' ||
      (surface.pattern === pattern &&
        `${packFinish(layer, roughness, metalness, switched ? -glow : glow)}` === `${packed}`));
  const changed = { roughness: packed[1] / BYTE, metalness: packed[2] / BYTE, glow: Math.abs(unpackGlow(packed[3])) };
  const [name, surface]: [string, Partial<Surface> & Pick<Surface, 'roughness'>] = Object.entries(SURFACES).find(
    ([, each]) => matches(each),
  ) ?? [pattern ?? family, changed];
  const { roughness, metalness = 0, glow = 0, opacity = 1 } = surface;
  return { name, kit, family, pattern, roughness, metalness, glow, opacity };
}

/** Returns what reads the finish at a vertex of a piece, or nothing if its material is not the kit's. */
export function finishReader(piece: MeshPiece): ((vertex: number) => Finish) | undefined {
  const plain = plainFinish(piece);
  if (plain) return () => plain;
  const folding = foldingOf(piece.material);
  if (!folding) return undefined;
  const { finish } = piece.geometry.attributes;
  const known = new Map<string, Finish>();
  return (vertex) => {
    const values = finish ? [...finish.array.subarray(vertex * 4, vertex * 4 + 4)] : [];
    return remember(known, values.join(), () => unfold(folding.folded, folding.family, values));
  };
}
