// What is derived from a part's shape: normals, occlusion, UV islands, and a lighter mesh.
import { MeshoptSimplifier } from 'meshoptimizer';
import { Vector3 } from 'three';

export const trianglesOf = ({ vertices, indices }) =>
  Array.from({ length: indices.length / 3 }, (_, i) => indices.slice(i * 3, i * 3 + 3).map((index) => vertices[index]));

/** Gives each vertex a `normal`, smooth across UV seams, and the `area` around it. */
export function addNormals(part) {
  const sums = new Map(part.vertices.map(({ position }) => [position, new Vector3(0, 1e-12, 0)]));
  for (const [a, b, c] of trianglesOf(part)) {
    const facing = b.position.clone().sub(a.position).cross(c.position.clone().sub(a.position));
    for (const { position } of [a, b, c]) sums.get(position).add(facing);
  }
  for (const vertex of part.vertices)
    Object.assign(vertex, {
      normal: sums.get(vertex.position).clone().normalize(),
      area: sums.get(vertex.position).length() / 6,
    });
}

/** Gives each vertex an `open` share, by taking every vertex near it for a small disc that shades it. */
export function addOcclusion(part, occluders) {
  const away = new Vector3();
  for (const vertex of part.vertices) {
    let shade = 0;
    for (const { position, normal, area } of occluders) {
      const squared = away.subVectors(position, vertex.position).lengthSq();
      if (squared < 1e-8 || squared > 0.02) continue;
      away.normalize();
      shade +=
        (area * Math.abs(away.dot(normal)) * Math.max(0, away.dot(vertex.normal) - 0.1)) / (Math.PI * squared + area);
    }
    vertex.open = Math.exp(-shade * 0.9);
  }
}

/** Gives each vertex the `island` that it belongs to: the vertices joined to it in UV space. */
export function addIslands(part) {
  for (const vertex of part.vertices) vertex.island = [vertex];
  for (const [first, ...others] of trianglesOf(part)) {
    for (const { island } of others) {
      if (island === first.island) continue;
      const [large, small] = [first.island, island].sort((a, b) => b.length - a.length);
      for (const vertex of small) vertex.island = large;
      large.push(...small);
    }
  }
}

/** Drops triangles down to `target`, leaving alone the vertices that `isPrecious` chooses. */
export async function simplify(part, target, isPrecious = () => false) {
  await MeshoptSimplifier.ready;
  const positions = new Float32Array(part.vertices.flatMap(({ position }) => [...position]));
  const normals = new Float32Array(part.vertices.flatMap(({ normal }) => [...normal]));
  const locks = Uint8Array.from(part.vertices, isPrecious);
  const [indices] = MeshoptSimplifier.simplifyWithAttributes(
    new Uint32Array(part.indices),
    positions,
    3,
    normals,
    3,
    [0.01, 0.01, 0.01],
    locks,
    target * 3,
    0.05,
  );
  const kept = [...new Set(indices)];
  const renumbered = new Map(kept.map((old, i) => [old, i]));
  return { vertices: kept.map((old) => part.vertices[old]), indices: [...indices].map((old) => renumbered.get(old)) };
}
