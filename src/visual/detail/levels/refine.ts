import { CubicBezierCurve3, ShapeUtils, Triangle, type TypedArray, Vector2, Vector3 } from 'three';
import type { Grid, Plate, Shape } from '../../geometry/shape.ts';
import { Curve } from './curve.ts';
import { Lattice, TOUCHING } from './lattice.ts';
import { areaOf, type TriangleList } from './triangles.ts';
import { Blend, type VertexPool } from './vertex-pool.ts';

/** A shape's way to a finer self. */
export interface Refinement {
  /** How far the shape as drawn lies from what it stands for, in metres. */
  error: number;
  /** Adds it with each edge cut in at most so many steps. */
  add(list: TriangleList, pool: VertexPool, cuts: number): void;
}

/** A pane or a door is rounded before the arch that it fills, or the street would show between them. */
const EARLIER = 1.5;

const [blend, arc, point] = [new Blend(), new CubicBezierCurve3(), new Vector3()];

const pointOf = (points: TypedArray, vertex: number): Vector3 =>
  new Vector3(points[vertex * 3], points[vertex * 3 + 1], points[vertex * 3 + 2]);

/** The corner of a spandrel has none. */
const tangentOf = (curve: CubicBezierCurve3, share: number): Vector3 | undefined =>
  curve.v0.distanceTo(curve.v3) < TOUCHING ? undefined : curve.getTangent(share);

/** Follows the curves that a grid's rows and columns stand for. */
export function roundGrid(points: TypedArray, shape: Shape): Refinement {
  const grid = shape.form as Grid;
  const lattice = new Lattice(points, shape, grid);
  const { rows, columns } = lattice;
  const lineAt = (line: number, crossing: readonly number[]): Vector3[] =>
    crossing.map((other) => pointOf(points, line + other));
  const ring = lineAt(lattice.longest(rows, columns), columns);
  // A swell may keep a lathe from closing.
  const across = new Curve(ring, grid.round && ring[0].distanceTo(ring[grid.columns]) < TOUCHING ? 'round' : 'free');
  const up = new Curve(
    lineAt(lattice.longest(columns, rows), rows),
    grid.round === 'all over' ? 'round' : grid.outline ? 'outline' : 'free',
    grid.bows,
  );

  /** One line of vertices, `v` of the way up a row of cells. */
  function addLine(
    pool: VertexPool,
    line: Vector3[],
    row: number,
    v: number,
    cuts: number[],
    tangents?: (Vector3 | undefined)[],
  ): number[] {
    const [low, high] = [rows[row], lattice.topOf(row)];
    const vertices: number[] = [];
    for (let column = 0; column < cuts.length; column++) {
      const steps = cuts[column];
      if (steps > 1) across.along(line, column, arc);
      blend.of(low + column, low + column + 1, high + column, high + column + 1);
      for (let step = column ? 1 : 0; step <= steps; step++) {
        const u = step / steps;
        const isOld = u % 1 === 0 && v % 1 === 0 && !tangents;
        if (isOld) vertices.push(blend.sources[u + 2 * v]);
        else
          vertices.push(
            pool.add(steps > 1 ? arc.getPoint(u, point) : line[column + u], blend.at(u, v), tangents?.[column + step]),
          );
      }
    }
    return vertices;
  }

  function add(list: TriangleList, pool: VertexPool, most: number): void {
    const uprights = columns.map((column) => lineAt(column, rows));
    const arcs = columns.map(() => new CubicBezierCurve3());
    const places = columns.map(() => new Vector3());
    const columnCuts = across.cuts(most);
    let below: number[] = [];
    for (const [row, steps] of up.cuts(most).entries()) {
      for (const column of columns) {
        // The row above a spandrel's last starts from the other corner.
        const end = grid.outline && pointOf(points, lattice.topOf(row) + column);
        up.along(end ? uprights[column].with(row + 1, end) : uprights[column], row, arcs[column]);
      }
      for (let step = row > 0 && !grid.split ? 1 : 0; step <= steps; step++) {
        const v = step / steps;
        for (const column of columns) arcs[column].getPoint(v, places[column]);
        // The sides of an outline are shaded flat, and now turn with it.
        const tangents = grid.outline && steps > 1 ? arcs.map((each) => tangentOf(each, v)) : undefined;
        const line = addLine(pool, places, row, v, columnCuts, tangents);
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
  const { corners, tied, bows } = shape.form as Plate;
  const given = Array.from({ length: corners }, (_, i) => pointOf(points, shape.first + i));
  const outline = given.filter((point, i) => point.distanceTo(given[(i + 1) % corners]) >= TOUCHING);
  if (outline.length < 3) return { error: 0, add() {} };
  const loop = [...outline, outline[0]];
  const curve = new Curve(loop, 'outline', bows);

  function add(list: TriangleList, pool: VertexPool, most: number): void {
    // All that a plate carries varies evenly over it, so its largest triangle tells of every point.
    let [largest, greatest] = [shape.start, 0];
    for (let i = shape.start; i < shape.end; i += 3) {
      const area = areaOf(points, index, i, i + 3);
      if (area > greatest) [largest, greatest] = [i, area];
    }
    const [one, two, three] = index.subarray(largest, largest + 3);
    const plane = new Triangle(pointOf(points, one), pointOf(points, two), pointOf(points, three));
    const rounded = curve
      .cuts(most)
      .flatMap((steps, edge) => curve.along(loop, edge, arc).getPoints(steps).slice(0, -1));
    // In these coordinates that triangle runs counter-clockwise, as those of the triangulation do.
    const flat: Vector2[] = [];
    const vertices = rounded.map((place) => {
      const { x, y, z } = plane.getBarycoord(place, point) ?? point.set(1, 0, 0);
      flat.push(new Vector2(y, z));
      blend.of(one, two, three, one).weights.set([x, y, z, 0]);
      return pool.add(place, blend);
    });
    for (const [a, b, c] of ShapeUtils.triangulateShape(flat, [])) list.add(vertices[a], vertices[b], vertices[c]);
  }
  return { error: curve.error * (tied ? 1 : EARLIER), add };
}
