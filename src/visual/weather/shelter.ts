import type { Bounds } from '../../core/colliders.ts';

/** Metres between the points of the maps that the weather keeps of a street. */
export const WEATHER_CELL = 0.125;

export interface ShelterInput {
  area: Bounds;
  /** Nine numbers a triangle. */
  corners: Float32Array;
}

export interface Shelter {
  area: Bounds;
  columns: number;
  rows: number;
  /** The height of the highest thing over each cell, row by row along z. */
  heights: Float32Array;
}

export const cellsOver = ({ minX, maxX, minZ, maxZ }: Bounds): { columns: number; rows: number } => ({
  columns: Math.ceil((maxX - minX) / WEATHER_CELL),
  rows: Math.ceil((maxZ - minZ) / WEATHER_CELL),
});

function raise({ area, columns, rows, heights }: Shelter, corners: Float32Array, at: number): void {
  const [ax, bx, cx] = [0, 3, 6].map((i) => (corners[at + i] - area.minX) / WEATHER_CELL - 0.5);
  const [az, bz, cz] = [2, 5, 8].map((i) => (corners[at + i] - area.minZ) / WEATHER_CELL - 0.5);
  const twiceArea = (bx - ax) * (cz - az) - (cx - ax) * (bz - az);
  if (Math.abs(twiceArea) < 1e-6) return;
  for (let row = Math.max(0, Math.ceil(Math.min(az, bz, cz))); row <= Math.min(rows - 1, Math.max(az, bz, cz)); row++) {
    for (
      let column = Math.max(0, Math.ceil(Math.min(ax, bx, cx)));
      column <= Math.min(columns - 1, Math.max(ax, bx, cx));
      column++
    ) {
      const b = ((column - ax) * (cz - az) - (cx - ax) * (row - az)) / twiceArea;
      const c = ((bx - ax) * (row - az) - (column - ax) * (bz - az)) / twiceArea;
      // The margin closes the seam between two triangles.
      if (Math.min(b, c, 1 - b - c) < -1e-5) continue;
      const height = corners[at + 1] * (1 - b - c) + corners[at + 4] * b + corners[at + 7] * c;
      heights[row * columns + column] = Math.max(heights[row * columns + column], height);
    }
  }
}

/** Looks down on a street. Weather blows in by one cell, so a wire or a twig shelters nothing. */
export function mapShelter({ area, corners }: ShelterInput): Shelter {
  const { columns, rows } = cellsOver(area);
  const seen = { area, columns, rows, heights: new Float32Array(columns * rows) };
  for (let at = 0; at < corners.length; at += 9) raise(seen, corners, at);
  const heights = seen.heights.map((_, cell) => {
    let lowest = Infinity;
    for (let row = -columns; row <= columns; row += columns)
      for (let step = -1; step <= 1; step++) lowest = Math.min(lowest, seen.heights[cell + row + step] ?? Infinity);
    return lowest;
  });
  return { ...seen, heights };
}
