/** For vertex shaders. Light and shelter are mapped by height above the land, so that a hill costs them no room. */
export const TERRAIN_GLSL = /* glsl */ `
uniform sampler2D uTerrain;
uniform vec4 uTerrainFrame;

float levelAt(vec2 place) {
  if (uTerrainFrame.z == 0.0) return 0.0;
  vec2 at = ((place - uTerrainFrame.xy) / uTerrainFrame.z + 0.5) / vec2(textureSize(uTerrain, 0));
  return textureLod(uTerrain, at, 0.0).r + uTerrainFrame.w;
}
`;
