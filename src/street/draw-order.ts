import type { BufferGeometry, Material, Mesh, TypedArray } from 'three';
import type { Steps } from '../core/steps.ts';
import type { Layout } from '../layout/layout.ts';
import { familyOf } from '../visual/materials/folded-materials.ts';

/** Triangles are sorted into strips this wide, along the street. */
const STRIP = 0.5;
const STRIPS = 32;
/** Houses and props hide the rest, so they come first. The sky is 1. */
const TURNS = { near: -3, ground: -2, backdrop: -1 };

/** So many triangles make one step. */
const RUN = 20_000;

/** Notes the strip of each triangle of a run, and counts its corners toward the start of the next strip. */
function findStrips(
  layout: Layout,
  points: TypedArray,
  corners: TypedArray,
  strips: Uint8Array,
  starts: Uint32Array,
  from: number,
): void {
  for (let i = from; i < Math.min(from + RUN, strips.length); i++) {
    const a = corners[3 * i] * 3;
    const b = corners[3 * i + 1] * 3;
    const c = corners[3 * i + 2] * 3;
    const x = (points[a] + points[b] + points[c]) / 3;
    const z = (points[a + 2] + points[b + 2] + points[c + 2]) / 3;
    strips[i] = Math.min(layout.distanceToWay(x, z) / STRIP, STRIPS - 1);
    starts[strips[i] + 1] += 3;
  }
}

function fillStrips(
  sorted: TypedArray,
  corners: TypedArray,
  strips: Uint8Array,
  starts: Uint32Array,
  from: number,
): void {
  for (let i = from; i < Math.min(from + RUN, strips.length); i++) {
    const at = starts[strips[i]];
    sorted[at] = corners[3 * i];
    sorted[at + 1] = corners[3 * i + 1];
    sorted[at + 2] = corners[3 * i + 2];
    starts[strips[i]] += 3;
  }
}

/** Reorders a mesh's triangles from the street's axis outward. */
function* sortFromAxis({ index, attributes: { position } }: BufferGeometry, layout: Layout): Steps<void> {
  if (!index) return;
  const corners = index.array.slice();
  const strips = new Uint8Array(corners.length / 3);
  const starts = new Uint32Array(STRIPS + 1);
  for (let from = 0; from < strips.length; from += RUN)
    yield findStrips(layout, position.array, corners, strips, starts, from);
  for (let strip = 1; strip < STRIPS; strip++) starts[strip] += starts[strip - 1];
  for (let from = 0; from < strips.length; from += RUN) yield fillStrips(index.array, corners, strips, starts, from);
}

/**
 * Draws first what hides most, so that the depth test spares the rest its shading. Wherever the visitor stands and
 * looks, what is nearer the axis is mostly in front: one order serves every view.
 */
export function* orderForDrawing(merged: readonly Mesh[], layout: Layout): Steps<void> {
  for (const mesh of merged) {
    if ((mesh.material as Material).transparent) continue;
    mesh.renderOrder ||= familyOf(mesh) === 'ground' ? TURNS.ground : mesh.castShadow ? TURNS.near : TURNS.backdrop;
    if (mesh.castShadow) yield* sortFromAxis(mesh.geometry, layout);
  }
}
