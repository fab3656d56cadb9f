import { ShapeUtils, Triangle, type TypedArray, Vector2, Vector3 } from 'three';
import type { Grid, Plate, Shape } from '../../geometry/shape.ts';
import { Curve } from './curve.ts';
import { Lattice, TOUCHING } from './lattice.ts';
import type { TriangleList } from './triangles.ts';
import type { VertexPool } from './vertex-pool.ts';

/** A shape's way to a finer self. */
export interface Refinement {
  /** How far the shape as drawn lies from what it stands for, in metres. */
  error: number;
  /** Adds it with each edge cut in at most so many steps. */
  add(list: TriangleList, pool: VertexPool, cuts: number): void;
}

/** A pane or a door is rounded before the arch that it fills, or the street would show between them. */
const EARLIER = 1.5;

export const pointOf = (points: TypedArray, vertex: number): Vector3 => new Vector3().fromArray(points, vertex * 3);

/** Follows the curves that a grid's rows and columns stand for. */
export function roundGrid(points: TypedArray, shape: Shape): Refinement {
  const grid = shape.form as Grid;
  const lattice = new Lattice(points, shape, grid);
  const { rows, columns } = lattice;
  const lineAt = (line: number, crossing: readonly number[]): Vector3[] =>
    crossing.map((other) => pointOf(points, line + other));
  const across = new Curve(lineAt(lattice.longest(rows, columns), columns), grid.round ? 'round' : 'free');
  const up = new Curve(
    lineAt(lattice.longest(columns, rows), rows),
    grid.round === 'all over' ? 'round' : grid.outline ? 'outline' : 'free',
  );

  /** One new line of vertices, part of the way up a row of cells. */
  function addLine(
    pool: VertexPool,
    line: Vector3[],
    row: number,
    v: number,
    cuts: number[],
    tangents?: Vector3[],
  ): number[] {
    const [low, high] = [rows[row], lattice.topOf(row)];
    const vertices: number[] = [];
    for (const [column, steps] of cuts.entries()) {
      const arc = steps > 1 ? across.along(line, column) : undefined;
      const sources = [low + column, low + column + 1, high + column, high + column + 1];
      for (let step = column ? 1 : 0; step <= steps; step++) {
        const u = step / steps;
        const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
        vertices.push(pool.add(arc?.getPoint(u) ?? line[column + step], sources, weights, tangents?.[column + step]));
      }
    }
    return vertices;
  }

  function add(list: TriangleList, pool: VertexPool, most: number): void {
    const uprights = columns.map((column) => lineAt(column, rows));
    const columnCuts = across.cuts(most);
    let below: number[] = [];
    for (const [row, steps] of up.cuts(most).entries()) {
      // The top of a split row may not be where the next one starts.
      const ends = lineAt(lattice.topOf(row), columns);
      const arcs = uprights.map((upright, i) => up.along(upright.with(row + 1, ends[i]), row));
      for (let step = row > 0 && !grid.split ? 1 : 0; step <= steps; step++) {
        const v = step / steps;
        // The sides of an outline are shaded flat, and now turn with it.
        const tangents = grid.outline && steps > 1 ? arcs.map((arc) => arc.getTangent(v)) : undefined;
        const line = addLine(
          pool,
          arcs.map((arc) => arc.getPoint(v)),
          row,
          v,
          columnCuts,
          tangents,
        );
        for (let i = 1; step > 0 && i < line.length; i++)
          lattice.join(list, below[i - 1], below[i], line[i], line[i - 1]);
        below = line;
      }
    }
  }
  return { error: Math.max(across.error, up.error), add };
}

/** Follows the curves of a flat outline, and covers it anew. */
export function roundPlate(points: TypedArray, index: TypedArray, shape: Shape): Refinement {
  const { corners, tied } = shape.form as Plate;
  const given = Array.from({ length: corners }, (_, i) => pointOf(points, shape.first + i));
  const outline = given.filter((point, i) => point.distanceTo(given[(i + 1) % corners]) >= TOUCHING);
  if (outline.length < 3) return { error: 0, add() {} };
  const loop = [...outline, outline[0]];
  const curve = new Curve(loop, 'outline');

  function add(list: TriangleList, pool: VertexPool, most: number): void {
    // All that a plate carries varies evenly over it, so its largest triangle tells of every point.
    const triangleOf = ([a, b, c]: number[]): Triangle =>
      new Triangle(pointOf(points, a), pointOf(points, b), pointOf(points, c));
    const [sources] = Array.from({ length: (shape.end - shape.start) / 3 }, (_, i) => [
      ...index.subarray(shape.start + 3 * i, shape.start + 3 * i + 3),
    ]).sort((a, b) => triangleOf(b).getArea() - triangleOf(a).getArea());
    const plane = triangleOf(sources);
    const rounded = curve.cuts(most).flatMap((steps, edge) => curve.along(loop, edge).getPoints(steps).slice(0, -1));
    const weights = rounded.map((point) => plane.getBarycoord(point, new Vector3()) ?? new Vector3(1, 0, 0));
    const vertices = rounded.map((point, i) => pool.add(point, sources, weights[i].toArray()));
    // In these coordinates that triangle runs counter-clockwise, as those of the triangulation do.
    const flat = weights.map(({ y, z }) => new Vector2(y, z));
    for (const [a, b, c] of ShapeUtils.triangulateShape(flat, [])) list.add(vertices[a], vertices[b], vertices[c]);
  }
  return { error: curve.error * (tied ? 1 : EARLIER), add };
}
