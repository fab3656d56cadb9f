import type { MeshStandardMaterial } from 'three';
import { remember } from '../../core/remember.ts';
import { type FoldedMaterials, foldingOf } from '../materials/folded-materials.ts';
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
function unfold(kit: FoldedMaterials, folding: Family, [layer, roughness, metalness, glow]: number[]): Finish {
  const family = folding === 'ground' ? 'solid' : folding;
  const pattern = kit.patterns.names[layer] ?? null;
  const matches = (surface: Surface): boolean =>
    (surface.family ?? 'solid') === family &&
    surface.pattern === pattern &&
    surface.roughness === roughness &&
    (surface.metalness ?? 0) === metalness &&
    (surface.glow ?? 0) * (surface.switched ? -1 : 1) === glow;
  const [name, surface] = Object.entries(SURFACES).find(([, each]) => matches(each)) ?? [pattern ?? family];
  return { name, kit, family, pattern, roughness, metalness, glow: Math.abs(glow), opacity: surface?.opacity ?? 1 };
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
    // Rounded, to undo the loss to single precision.
    const values = [0, 1, 2, 3].map((k) => Math.round(finish.getComponent(vertex, k) * 1000) / 1000);
    return remember(known, values.join(), () => unfold(folding.folded, folding.family, values));
  };
}
