import { divide, GOLDEN_ANGLE, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage, drawTuft } from '../../../../visual/decor/plants/plants.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lump, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { card } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

const PLANTS_PER_SQUARE_METRE = 2.6;

/** A stem from the origin that bends `lean` metres toward +z. */
const stem = (height: number, lean: number): Vec3[] =>
  divide(2, 0, 1).map((up) => [0, up * height - 0.05, lean * up * up]);

function drawGrasses(b: MeshBuilder): void {
  const color = b.random.pick(['cream', 'linen', 'snow']);
  for (const yaw of spread(2, 0, TURN)) b.at({ yaw, pitch: 0.2 }, () => drawTuft(b, b.random.range(0.45, 0.8), color));
}

/** Last summer's stalks, white with frost. */
function drawStalks(b: MeshBuilder): void {
  const height = b.random.range(0.6, 0.95);
  b.paint('twigs', 'snow').sway = 0.02;
  for (const yaw of spread(4, 0, Math.PI)) b.at({ y: height * 0.45, yaw }, () => card(b, height, height));
}

/** A dogwood, whose bare stems are red in winter. */
function drawDogwood(b: MeshBuilder): void {
  for (const yaw of spread(11, 0, TURN * 4)) {
    b.paint('shown', 'apple', b.random.range(0.25, 0.6));
    b.at({ yaw }, () => tube(b, stem(b.random.range(0.6, 1.15), b.random.range(0.1, 0.45)), [0.011, 0.007, 0.003], 3));
  }
}

function drawEvergreen(b: MeshBuilder): void {
  const radius = b.random.range(0.26, 0.4);
  drawFoliage(b, [0, radius * 0.55, 0], radius, 20, b.random.pick(['leaf', 'herb']), radius * 1.2);
  b.paint('rime');
  for (const yaw of spread(7, 0, TURN))
    b.at({ y: radius * 0.6, yaw }, () =>
      b.at({ pitch: b.random.range(0.3, 0.9) }, () => b.at({ y: radius * 0.7 }, () => card(b, radius, radius * 1.4))),
    );
}

/** Glass reeds, each with a bud of light. */
export function drawLightReeds(b: MeshBuilder): void {
  for (const yaw of spread(3, 0, TURN))
    b.at({ yaw }, () => {
      const path = stem(b.random.range(0.6, 1.2), b.random.range(0.1, 0.3));
      tube(b.paint('shown', 'bronze'), path, 0.007, 3);
      lump(b.paint('neon', 'candle'), [0.035, 0.045, 0.035], path[2], 5);
      emit(b, 'halo', path[2], 0.34, 'lantern', 2);
    });
}

export const WINTER_PLANTS = [
  drawGrasses,
  drawEvergreen,
  drawStalks,
  drawLightReeds,
  drawStalks,
  drawDogwood,
  drawEvergreen,
];

/** An oval hummock along z, planted for the winter. */
export const makeBorder = defineProp(
  'border',
  { length: length(4, 1.5, 14), width: length(2, 1, 5) },
  (b, { length: span, width }) => {
    const seed = b.random.integer(0, 99);
    const at = (u: number, v: number): Vec3 => {
      const heap = Math.max(0, Math.sin(u * Math.PI) * Math.sin(v * Math.PI));
      return [(u - 0.5) * width * 1.25, heap * (0.24 + noise(u, v, 4, 7, seed) * 0.36) - 0.04, (0.5 - v) * span * 1.15];
    };
    sheet(paintCover(b), 8, Math.ceil(span * 2.4), at);
    const plants = span * width * PLANTS_PER_SQUARE_METRE;
    for (let plant = 0; plant < plants; plant++) {
      const out = Math.sqrt((plant + 0.5) / plants) * 0.4;
      const [x, y, z] = at(0.5 + Math.cos(plant * GOLDEN_ANGLE) * out, 0.5 + Math.sin(plant * GOLDEN_ANGLE) * out);
      b.at({ x, y, z, yaw: plant }, () => WINTER_PLANTS[plant % WINTER_PLANTS.length](b));
    }
    for (const z of spread(Math.ceil(span / 1.4), -span * 0.42, span * 0.42)) {
      steadyLight(b, [0, 0.9, z], 'lantern', 2.2);
      solidPost(b, width * 0.42, 0.8, 0, z);
    }
  },
);
