/** The greatest value that each figure of a frame may take. */
export const BUDGETS = {
  meshes: 319,
  calls: 359,
  triangles: 119_999,
  trianglesAllPasses: 359_999,
  shadowCasters: 109,
  pointLights: 5,
  frameMs: 20,
};

/** The most that the walk adds to any street: Ivo, his drone and the sky, then the passes of the finish. */
export const BESIDES_THE_STREET = { triangles: 16_600, meshes: 8, shadowCasters: 4, pointLights: 1, passes: 20 };

/** What that leaves for one frame of the street, which may hold many times more. */
export const STREET_TRIANGLES = BUDGETS.triangles - BESIDES_THE_STREET.triangles;
