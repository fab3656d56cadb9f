import { Color, type Material, type MeshStandardMaterial, Vector4 } from 'three';
import { clamp } from '../../core/math.ts';
import { remember } from '../../core/remember.ts';
import type { FoldedMaterials } from '../materials/folded-materials.ts';
import { readColor, readTrait } from '../materials/packing.ts';
import { type Finish, finishReader } from './finishes.ts';
import type { TintedPiece } from './instances.ts';

export interface KitLook extends Finish {
  /** The colour of its light, if it glows: glTF does not multiply emission by a vertex's colour. */
  light?: Color;
  /** The plain ground around a street. */
  horizon: boolean;
}

/** What becomes one glTF material. A material that is not the kit's, such as a plaque's, is written as it is. */
export type Look = KitLook | { own: Material };

/** Ground that is less wet than this lies beyond the street. */
const HORIZON_WETNESS = 0.03;
/** Lights that are about this close in hue, and this many stops apart, share a material. */
const [HUE_STEP, STOP_STEP] = [1 / 12, 2 / 3];

/** A vertex's tint, with those of its instance and its material. A merged mesh's material is white. */
export function readTint({ geometry, material, tint }: TintedPiece, vertex: number, target: Color): Color {
  readColor(geometry, vertex, target);
  if (tint) target.multiply(tint);
  return target.multiply((material as MeshStandardMaterial).color);
}

function classOf({ r, g, b }: Color): string {
  const peak = Math.max(r, g, b, 1e-4);
  const hue = [r, g, b].map((channel) => Math.round(Math.sqrt(channel / peak) / HUE_STEP));
  return `${hue} ${Math.round(Math.log2(peak) / STOP_STEP)}`;
}

/** A pane is as the walk shows it face on, clouded by its dirt; running water breaks into drops. */
function opacityOf({ family, opacity }: Finish, flow: number, grime: number): number {
  if (family === 'glass') return clamp(opacity / 2 + Math.round(grime * 10) / 10, 0.05, 1);
  return family === 'water' && flow !== 0 ? opacity / 2 : opacity;
}

/** Hands out one object for each look, so that looks can be told apart by identity. */
export class Looks {
  private readonly known = new Map<string, Look>();
  private readonly kits = new Map<FoldedMaterials, number>();

  /** Returns what reads the look of a piece's triangle at one of its vertices. */
  reader(piece: TintedPiece): (vertex: number) => Look {
    const finishAt = finishReader(piece);
    if (!finishAt) return () => remember(this.known, piece.material.uuid, () => ({ own: piece.material }));
    const [tint, trait] = [new Color(), new Vector4()];
    return (vertex) => {
      const finish = finishAt(vertex);
      const { name, family, roughness, metalness, glow } = finish;
      readTrait(piece.geometry, vertex, trait);
      const wetness = family === 'solid' ? trait.z : 0;
      const horizon = wetness > 0 && wetness < HORIZON_WETNESS;
      const opacity = piece.geometry.attributes.trait ? opacityOf(finish, trait.x, trait.y) : finish.opacity;
      const light = glow ? readTint(piece, vertex, tint) : undefined;
      const kit = remember(this.kits, finish.kit, () => this.kits.size);
      const key = [kit, name, family, roughness, metalness, glow, opacity, horizon, light && classOf(light)].join();
      return remember(this.known, key, () => ({ ...finish, opacity, horizon, light: light?.clone() }));
    };
  }
}
