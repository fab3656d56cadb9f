import { PANES } from '../../rooms/panes.ts';
import { ROOM_COLUMNS } from '../../rooms/room-atlas.ts';
import { ROOM_SIDE } from '../../rooms/sketch.ts';
import { UNPACKED } from '../packing.ts';
import type { ShaderPatch } from '../shader-patch.ts';
import { SCRAMBLE_GLSL } from './scramble.ts';

const VARYINGS = /* glsl */ `
flat varying vec4 vWindow; // width, height, seed (negative without curtains), room and panes
varying vec2 vPane; // metres from the middle of the sill
`;

const DECLARATIONS = /* glsl */ `
${VARYINGS}
uniform sampler2D uRooms;
uniform float uRoomRows;
const float ROOM_COLUMNS = ${ROOM_COLUMNS}.0;
const float ROOM_SIDE = ${ROOM_SIDE.toFixed(1)};
const float ROOM_DEPTH = 2.7;
const float SILL_HEIGHT = 0.85;

${SCRAMBLE_GLSL}
/** A room has two pictures: its back wall (0), and what stands in front (1). */
vec4 readRoom(vec2 point, float picture, float flip, float blur) {
  vec2 at = vec2(point.x * flip / ROOM_SIDE + 0.5, point.y / ROOM_SIDE);
  float cell = floor(vWindow.w) * 2.0 + picture;
  vec2 corner = vec2(mod(cell, ROOM_COLUMNS), uRoomRows - 1.0 - floor(cell / ROOM_COLUMNS));
  return textureLod(uRooms, (corner + vec2(fract(at.x), clamp(at.y, 0.0, 1.0)) * 0.98 + 0.01) / vec2(ROOM_COLUMNS, uRoomRows), blur);
}

/** A room behind plate glass has a lamp every few metres, and no dark corner. */
float candlelight(vec3 point, vec3 candle, float plate) {
  vec3 away = point - candle;
  away.x -= plate * ROOM_SIDE * round(away.x / ROOM_SIDE);
  return 0.08 + plate * 0.25 + 2.3 / (0.7 + dot(away, away) * 1.9);
}

/** Follows a ray from the glass into a box with beams, a floor and furniture. */
vec3 lookInside(vec3 eye, vec3 ray, vec4 dice, float blur, float plate) {
  float flip = dice.w < 0.5 ? -1.0 : 1.0;
  vec3 size = vec3(max(vWindow.x * 0.5 + 0.5, 1.5) + plate * 6.0, max(SILL_HEIGHT + vWindow.y + 0.3, 2.4), ROOM_DEPTH);
  vec3 candle = vec3((dice.x - 0.5) * 1.8, 1.2 + dice.y * 0.5, -0.8 - dice.z);
  vec3 walls = vec3(sign(ray.x) * size.x, ray.y > 0.0 ? size.y : 0.0, -size.z);
  vec3 reach = (walls - eye) / ray;
  float far = min(reach.x, min(reach.y, reach.z));
  vec3 hit = eye + ray * far;

  vec3 color;
  if (far == reach.y) {
    float joist = ramp(0.26, 0.32, abs(fract((ray.y > 0.0 ? hit.z : hit.x) * 1.9) - 0.5));
    color = mix(vec3(0.42, 0.32, 0.22), vec3(0.09, 0.055, 0.03), joist * (1.0 - plate * 0.8)) * (ray.y > 0.0 ? 1.0 : 0.6);
  } else {
    color = readRoom(vec2(far == reach.z ? hit.x : hit.z + 0.4, hit.y), 0.0, flip, blur).rgb;
  }
  vec3 toCorner = abs(vec3(abs(hit.x) - size.x, hit.y - size.y, hit.z + size.z));
  float corner = toCorner.x + toCorner.y + toCorner.z - max(toCorner.x, max(toCorner.y, toCorner.z));
  color *= candlelight(hit, candle, plate) * mix(0.5, 1.0, ramp(0.0, 0.5, corner));

  vec3 near = eye + ray * (-0.55 / ray.z);
  vec4 furniture = readRoom(near.xy, 1.0, flip, blur);
  // Behind plate glass, what is drawn pure white is a lamp.
  furniture.rgb *= 1.0 + plate * 5.0 * ramp(0.8, 1.0, min(furniture.r, furniture.b));
  return mix(color, furniture.rgb * mix(candlelight(near, candle, plate) * 0.36, 0.8, plate * 0.8), furniture.a * step(-0.55 / ray.z, far));
}

/** Two curtains, tied back at mid-height and lit from behind. */
vec4 curtains(vec2 pane, vec4 dice) {
  float across = abs(pane.x) / (vWindow.x * 0.5);
  float up = pane.y / vWindow.y;
  float edge = mix(0.3, 0.62, dice.y) + 0.25 * ramp(1.0, 0.3, up);
  float folds = 0.7 + 0.3 * sin((1.0 - across) / (1.05 - edge) * 11.0 + dice.x * 6.0);
  vec3 dye = dice.z < 0.22 ? vec3(0.42, 0.12, 0.08) : dice.z < 0.36 ? vec3(0.16, 0.26, 0.14) : vec3(0.6, 0.5, 0.36);
  return vec4(dye * folds * (0.85 - up * 0.4), ramp(edge, edge + 0.03, across));
}
`;

const GLAZE = /* glsl */ `
vec3 outward = toStreet(normal);
vec3 sideways = normalize(vec3(outward.z, 0.0, -outward.x) + vec3(1e-5, 0.0, 0.0));
vec3 sight = normalize(vStreet - streetEye());
vec4 dice = scramble(abs(vWindow.z) * vec2(911.0, 377.0));
bool uncurtained = vWindow.z < 0.0;
int panes = int(fract(vWindow.w) * ${PANES.length}.0);
bool sash = panes == ${PANES.indexOf('sash')};
float plate = float(panes == ${PANES.indexOf('plate')});

vec2 lattice = vPane * (sash ? vec2(4.0, floor(vWindow.y * 2.8)) / vWindow.xy : vec2(5.0, 3.8));
if (panes == ${PANES.indexOf('diamond')}) lattice = vec2(vPane.x * 7.0 + vPane.y * 4.6, vPane.y * 4.6 - vPane.x * 7.0);
if (panes == ${PANES.indexOf('iron')}) lattice = vPane * vec2(2.0 * ceil(vWindow.x * 1.5), ceil(vWindow.y * 2.4)) / vWindow.xy;
vec4 quarry = scramble(floor(lattice) + dice.xy * 50.0) - 0.5;
vec2 pixel = max(fwidth(lattice), 1e-9);
float sharpness = ramp(0.7, 0.2, max(pixel.x, pixel.y));
float came = 0.05;
vec2 cames = clamp((came - 0.5 + abs(fract(lattice) - 0.5)) / pixel + 0.5, 0.0, 1.0);
float lead = mix(came * 3.6, max(cames.x, cames.y), sharpness) * (1.0 - plate);
quarry *= sharpness * (sash ? 0.25 : 1.0 - plate);

// No two hand-blown panes bend or tint the light alike.
vec3 ray = vec3(dot(sight, sideways) + quarry.x * 0.03, sight.y * 0.8 + quarry.y * 0.03, min(dot(sight, outward), -0.12)) + 1e-5;
float blur = clamp(log2(max(fwidth(vPane.x), fwidth(vPane.y)) * 110.0 + 1e-4), 0.0, 3.0);
vec3 room = lookInside(vec3(vPane.x, vPane.y + SILL_HEIGHT, 0.0), ray, dice, blur, plate);
vec4 curtain = curtains(vPane - ray.xy / ray.z * 0.06, dice);
room = mix(room, curtain.rgb, uncurtained || dice.x > 0.5 + plate * 0.3 ? 0.0 : curtain.a);

// Nobody cleans a mill's panes: dirt creeps in from the bars, and some have been limed over or boarded.
vec2 fromBars = 0.5 - abs(fract(lattice) - 0.5);
float mill = float(panes == ${PANES.indexOf('iron')}) * sharpness;
room = mix(room, vec3(0.05, 0.055, 0.06), mill * 0.6 * ramp(0.22, 0.0, min(fromBars.x, fromBars.y)));
room = mix(room, quarry.y > 0.0 ? vec3(0.16, 0.22, 0.28) : vec3(0.01), mill * step(0.38, quarry.x) * 0.85);
totalEmissiveRadiance = (room + 0.008) * diffuseColor.rgb * (1.0 + quarry.z * vec3(0.4, 0.3, 0.1)) * (1.0 - lead * 0.94) * 2.1;
diffuseColor.rgb = vec3(mix(0.012, sash ? 0.6 : 0.05, lead));
roughnessFactor = mix(0.14, 0.6, lead * sharpness);
metalnessFactor = 0.0;
normal = normalize(normal + vec3(quarry.xw * 0.16, 0.0));
// Old glass is seen twice, at each face; it is what tells a dark window from a hole.
totalEmissiveRadiance += skyColor(reflect(sight, toStreet(normal)) * vec3(1.0, 0.6, 1.0) + vec3(0.0, 0.15, 0.0)) * (0.2 + quarry.w * 0.3) * (uncurtained ? 0.3 : 0.7) * (1.0 - lead);
`;

/** Panes with a room behind them. The vertex colour is the room's light. */
export const WINDOW_PATCH: ShaderPatch = {
  name: 'window',
  vertex: {
    common: `attribute vec4 trait;\n${VARYINGS}`,
    '-color_vertex': `vColor = ${UNPACKED.color};`,
    begin_vertex: `vWindow = ${UNPACKED.windowTrait}; vPane = uv;`,
  },
  fragment: { clipping_planes_pars_fragment: DECLARATIONS, normal_fragment_maps: GLAZE },
};
