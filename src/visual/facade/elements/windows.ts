import { SIDES, spread } from '../../../core/math.ts';
import { drawFlowers } from '../../decor/plants/plants.ts';
import { box } from '../../geometry/boxes.ts';
import { castBy } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline, circle } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import { PANES, type Panes } from '../../rooms/panes.ts';
import type { RoomName } from '../../rooms/room-atlas.ts';
import type { House } from '../options.ts';

// Each element here is drawn about the middle of its opening's sill.

/** What a square metre of lit window gives at one metre. */
const WINDOW_RADIANCE = 2.6;

const OLD_HOMES: readonly RoomName[] = ['kitchen', 'hall', 'chamber', 'study'];
const CURTAINED: readonly RoomName[] = [...OLD_HOMES, 'garret', 'parlour', 'salon', 'flat'];

export interface Glazing {
  lit: boolean;
  room: RoomName;
  panes?: Panes;
  round?: boolean;
  brightness?: number;
  /** Default: that of a flame. */
  light?: Tint;
}

/** Draws lots for a lit window. `odds` multiplies the share of them that the theme lights. */
export const chanceLit = (b: MeshBuilder, odds = 1): boolean => b.random.chance(b.mats.theme.weather.litWindows * odds);

/** The glass and the room behind it. Returns the light in that room. */
export function drawGlass(
  b: MeshBuilder,
  { width, height, rise, reveal }: Opening,
  { lit, room, panes = 'diamond', round, brightness = b.random.range(0.55, 1.35), light }: Glazing,
): { color: Tint; brightness: number } {
  const color = light ?? b.random.pick(['candle', 'candle', 'candle', 'lantern']);
  // An unlit room has what comes in from outside: daylight, where lamps count for less, or the moon.
  if (lit) b.paint('window', color, brightness);
  else if (b.mats.theme.light.lampIntensity < 1) b.paint('window', 'linen', 0.16);
  else b.paint('window', 'moonlight', 0.07);
  const seed = b.random.next() * (CURTAINED.includes(room) ? 1 : -1);
  b.trait = [width, height, seed, b.mats.folded.rooms.placeOf(room) + (PANES.indexOf(panes) + 0.5) / PANES.length];
  plate(
    b,
    round ? circle(width / 2, 10).map(([x, y]) => [x, y + height / 2]) : archOutline(width, height, rise),
    -reveal,
  );
  return { color, brightness };
}

/** The same and, if it is lit, the light that it throws. */
export function drawGlazing(b: MeshBuilder, opening: Opening, glazing: Glazing): void {
  const { width, height } = opening;
  const { color, brightness } = drawGlass(b, opening, glazing);
  if (!glazing.lit) return;
  // A wide window is several lamps, or its light would come from a point.
  const lamps = Math.ceil(width / 1.3);
  const cast = castBy(color, (WINDOW_RADIANCE * brightness * width * height) / lamps);
  b.declare({
    lamps: spread(lamps, -width / 2, width / 2).map((x) => ({
      position: [x, height / 2, 0.05],
      normal: [0, 0, 1],
      color: cast,
      radius: 0.45,
    })),
  });
}

export function drawBars(b: MeshBuilder, { width, height, rise, reveal }: Opening, color: Tint, lights = 2): void {
  const z = 0.035 - reveal;
  b.paint('wood', color);
  for (let i = 1; i < lights; i++)
    box(b, [0.06, height, 0.08], [width * (i / lights - 0.5), height / 2, z], { omit: ['back', 'top', 'bottom'] });
  for (const side of SIDES)
    box(b, [0.045, height, 0.07], [side * (width / 2 - 0.0225), height / 2, z], {
      omit: ['back', 'top', 'bottom', side < 0 ? 'left' : 'right'],
    });
  box(b, [width, 0.05, 0.06], [0, Math.min(height * 0.68, height - rise), z], { omit: ['back', 'left', 'right'] });
}

export const oldHome = (b: MeshBuilder, { panes }: Pick<House, 'panes'>): Glazing => ({
  panes,
  lit: chanceLit(b),
  room: b.random.pick(OLD_HOMES),
});

/** The window of a home. */
export function drawWindow(
  b: MeshBuilder,
  opening: Opening,
  { timberColor: color, panes }: Pick<House, 'timberColor' | 'panes'>,
): void {
  drawGlazing(b, opening, oldHome(b, { panes }));
  drawBars(b, opening, color, opening.width > 0.6 ? 2 : 1);
}

export function drawSill(b: MeshBuilder, { width }: Opening): void {
  b.grime = 0.5;
  box(b, [width + 0.16, 0.07, 0.26], [0, -0.025, 0.03], { omit: ['back'], bevelled: 'top', bevel: 0.012 });
}

/** Two boarded leaves, folded back but never quite flat. */
export function drawShutters(b: MeshBuilder, { width, height, rise }: Opening, color: Tint): void {
  const [leaf, tall] = [width / 2, height - rise * 0.6];
  for (const side of SIDES) {
    b.at({ x: side * (leaf + 0.02), z: 0.11, yaw: -side * b.random.range(0.05, 0.6) }, () => {
      box(b.paint('planks', color, 1.2), [leaf, tall, 0.035], [(side * leaf) / 2, tall / 2 + 0.02, 0], {
        omit: ['top'],
      });
      b.paint('wood', color, 0.7);
      for (const y of [0.2, 0.8])
        box(b, [leaf, 0.08, 0.03], [(side * leaf) / 2, tall * y, 0.03], { omit: ['back', 'left', 'right', 'top'] });
    });
  }
}

export function drawWindowBox(b: MeshBuilder, { width }: Opening, color: Tint): void {
  box(b.paint('planks', 'oak'), [width, 0.18, 0.22], [0, -0.12, 0.24]);
  b.at({ z: 0.25 }, () => drawFlowers(b, width, color));
}
