import {
  type BufferGeometry,
  type Color,
  type Material,
  Matrix3,
  type Matrix4,
  type MeshStandardMaterial,
  type TypedArray,
} from 'three';
import type { Steps } from '../../core/steps.ts';
import { GroundGeometry, LAYOUT, STRIDE } from '../geometry/vertex-batch.ts';
import {
  BYTE,
  type PackedFinish,
  packColor,
  packedAttributes,
  packFinish,
  packTrait,
  packWindowTrait,
  rounded,
} from '../materials/packing.ts';
import type { Family, Surface } from '../materials/surfaces.ts';
import { originOf, type VisualMaterials } from '../materials/visual-materials.ts';
import { PATTERNS } from '../textures/catalogue.ts';
import { copyAttribute, joinPieces, type Piece } from './concatenate.ts';

/** Where one of a kit's materials comes from, and the family that it folds into. */
export interface Fold {
  mats: VisualMaterials;
  surface: Surface;
  family: Family;
}

export interface FoldedPiece extends Piece {
  material: Material;
  fold: Fold;
}

export function foldOf(material: Material, geometry: BufferGeometry): Fold | undefined {
  const origin = originOf(material);
  if (!origin || origin.surface.family === null || !geometry.attributes.normal) return undefined;
  // Only the builder's windows carry what a room is drawn from.
  if (origin.surface.family === 'window' && !geometry.attributes.trait) return undefined;
  const family = origin.surface.family ?? (geometry instanceof GroundGeometry ? 'ground' : 'solid');
  return { mats: origin.mats, surface: origin.surface, family };
}

/** Anyone's vertices, laid out as the builder's already are. A missing colour is white, anything else zero. */
function floatsOf({ attributes }: BufferGeometry): Float32Array {
  const { array, count } = attributes.position;
  let [offset, inPlace] = [0, array.length === count * STRIDE];
  for (const [name, size] of LAYOUT) {
    const attribute = attributes[name];
    inPlace &&= attribute?.array === array && 'offset' in attribute && attribute.offset === offset;
    offset += size;
  }
  if (inPlace && array instanceof Float32Array) return array;

  const floats = new Float32Array(count * STRIDE);
  offset = 0;
  for (const [name, size] of LAYOUT) {
    if (name === 'color') for (let at = offset; at < floats.length; at += STRIDE) floats.fill(1, at, at + size);
    if (attributes[name]) copyAttribute(attributes[name], floats, offset, size, STRIDE);
    offset += size;
  }
  return floats;
}

/** What a material said, as numbers for its vertices. */
interface Look {
  tint: Color;
  tile: number;
  finish: PackedFinish;
}

function lookOf({ material, fold: { mats, surface, family } }: FoldedPiece): Look {
  const { color, roughness, metalness, emissiveIntensity } = material as MeshStandardMaterial;
  const pattern = family === 'window' ? null : surface.pattern;
  const layer = pattern ? mats.folded.patterns.layerOf(pattern) : -1;
  const glow = surface.glow ? emissiveIntensity * (surface.switched ? -1 : 1) : 0;
  return {
    tint: color,
    tile: pattern ? PATTERNS[pattern].tile : 1,
    finish: packFinish(layer, roughness, metalness, glow),
  };
}

const normalMatrix = new Matrix3();

/** Places, dresses and writes each vertex in one pass, from vertex `first` of the merged arrays. */
function writeVertices(arrays: TypedArray[], first: number, floats: Float32Array, matrix: Matrix4, look: Look): void {
  const [position, normal, uv, color, trait, finish] = arrays;
  const { tint, tile } = look;
  const { r, g, b } = tint;
  const m = matrix.elements;
  const n = normalMatrix.getNormalMatrix(matrix).elements;
  for (let at = 0, vertex = first; at < floats.length; at += STRIDE, vertex++) {
    const x = floats[at];
    const y = floats[at + 1];
    const z = floats[at + 2];
    const i = floats[at + 3];
    const j = floats[at + 4];
    const k = floats[at + 5];
    const nx = n[0] * i + n[3] * j + n[6] * k;
    const ny = n[1] * i + n[4] * j + n[7] * k;
    const nz = n[2] * i + n[5] * j + n[8] * k;
    const toUnit = BYTE / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
    position[vertex * 3] = m[0] * x + m[4] * y + m[8] * z + m[12];
    position[vertex * 3 + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    position[vertex * 3 + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
    normal[vertex * 4] = rounded(nx * toUnit);
    normal[vertex * 4 + 1] = rounded(ny * toUnit);
    normal[vertex * 4 + 2] = rounded(nz * toUnit);
    uv[vertex * 2] = floats[at + 6] / tile;
    uv[vertex * 2 + 1] = floats[at + 7] / tile;
    packColor(color, vertex, floats[at + 8] * r, floats[at + 9] * g, floats[at + 10] * b);
    for (let each = 0; each < 4; each++) {
      const value = floats[at + 11 + each];
      trait[vertex * 4 + each] = finish ? packTrait(value) : packWindowTrait(value, each);
      if (finish) finish[vertex * 4 + each] = look.finish[each];
    }
  }
}

/** How many vertices to leave empty after so many, for those that are made later. */
export type Spare = (vertices: number) => number;

/** Joins pieces of one family, whatever their surfaces, into a geometry for that family's material. */
export const foldPieces = (pieces: readonly FoldedPiece[], spare?: Spare): Steps<BufferGeometry> =>
  joinPieces(
    pieces,
    (vertices) => packedAttributes(pieces[0].fold.family, vertices + (spare?.(vertices) ?? 0)),
    (piece, { attributes }, at) => {
      const arrays = Object.values(attributes).map(({ array }) => array);
      writeVertices(arrays, at, floatsOf(piece.geometry), piece.matrix, lookOf(piece));
    },
  );
