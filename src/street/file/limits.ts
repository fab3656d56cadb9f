/** The most that a street may hold. Each is far above what a street of 40 m needs. */
export const LIMITS = {
  bytes: 16_000_000,
  /** Metres: of a straight street, and of a generated plan. */
  length: 500,
  plan: 1000,
  buildings: 400,
  lots: 6000,
  ways: 4000,
  props: 40_000,
  /** Of `people`, and as many again in the `crowd`. */
  people: 200,
  dogs: 20,
  traffic: 24,
  /** Behind one vehicle. */
  towed: 6,
  /** Each plaque has a texture of its own. */
  relics: 24,
  /** Of any other list. */
  entries: 1000,
  characters: 120,
  triangles: 4_000_000,
};

/** In metres: that of each of the seven streets, and of a file that gives none. */
export const USUAL_LENGTH = 40;
export const SHORTEST_LENGTH = 20;

/** Call it after each entry, with the count so far. */
export function checkTriangles(triangles: number): void {
  if (triangles > LIMITS.triangles)
    throw new RangeError(`with this entry, the street passes its limit of ${LIMITS.triangles} triangles.`);
}
