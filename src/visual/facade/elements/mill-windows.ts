import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { drawHanging } from '../../decor/furniture/cloth.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { band, plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline, rectangle } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';
import { TRADES } from '../trades.ts';
import { chanceLit, drawBars, drawGlazing, type Glazing } from './windows.ts';

/** The two leaves of a loading door, and the flap that goods are landed on. */
function drawLoadingDoor(b: MeshBuilder, { width, height, reveal }: Opening, color: Tint): void {
  for (const side of SIDES) {
    b.at({ x: (side * width) / 2, z: -reveal / 2, yaw: side * b.random.range(0, 0.25) }, () => {
      const middle = (-side * width) / 4;
      box(b.paint('planks', color, 1.3), [width / 2 - 0.01, height, 0.05], [middle, height / 2, 0], ON_WALL);
      b.paint('iron', 'rust');
      for (const y of [0.2, 0.8]) box(b, [width * 0.4, 0.07, 0.02], [middle, height * y, 0.035], ON_WALL);
    });
    rod(b, [(side * width) / 2, 0.9, 0], [(side * width) / 2, 0, 0.6], 0.014, 3);
  }
  plate(b.paint('matte', 'night'), archOutline(width, height, 0), -reveal);
  box(b.paint('planks', 'driftwood'), [width + 0.1, 0.07, 0.7], [0, 0, 0.3]);
}

/** A light that pivots open at the head of a window. */
function drawHopper(b: MeshBuilder, { width, height, reveal }: Opening, color: Tint): void {
  const tall = height * 0.3;
  b.at({ y: height * 0.98, z: 0.08 - reveal, pitch: -b.random.range(0.5, 0.9) }, () => {
    b.at({ y: -tall }, () => band(b.paint('glazingBars', color), width - 0.1, tall));
    box(b.paint('enamel', color), [width - 0.1, 0.05, 0.05], [0, -tall, 0]);
  });
}

function drawBlind(b: MeshBuilder, { width, height, reveal }: Opening): void {
  const drop = height * b.random.range(0.25, 0.7);
  b.paint('sacking', b.random.pick(['linen', 'burlap', 'sageWash']));
  b.at({ y: height - drop / 2 }, () => plate(b, rectangle(width, drop), 0.02 - reveal));
}

/** Washing on a pole from the sill. */
function drawWashing(b: MeshBuilder, { width }: Opening): void {
  b.at({ x: width / 2 - 0.1, y: 0.5, z: 0.6, yaw: QUARTER_TURN }, () => {
    rod(b.paint('wood', 'driftwood'), [0.7, 0, 0], [-0.75, 0, 0], 0.02, 3);
    for (const x of [-0.4, 0.15]) {
      b.paint('cloth', b.random.pick(['linen', 'linen', 'woad', 'russet']));
      b.at({ x }, () => drawHanging(b, { width: 0.48, height: b.random.range(0.6, 1) }));
    }
  });
}

export const isWorks = ({ trade }: House): boolean =>
  trade !== null && ['mill', 'workshop', 'foundry'].includes(TRADES[trade].room);

const stateOf = (b: MeshBuilder, house: House): string =>
  b.random.pick(
    isWorks(house) ? ['shut', 'shut', 'open', 'open', 'bricked', 'loading'] : ['shut', 'blind', 'blind', 'washing'],
  );

const roomOf = (b: MeshBuilder, house: House): Glazing => ({
  lit: chanceLit(b, 1.5),
  room: isWorks(house) ? 'mill' : b.random.pick(['garret', 'parlour']),
  panes: house.panes,
  brightness: b.random.range(0.4, 1),
});

export const millRoom = (b: MeshBuilder, house: House): Glazing | undefined =>
  ['loading', 'bricked'].includes(stateOf(b, house)) ? undefined : roomOf(b, house);

/** The window of a mill or of a tenement, as its users have left it. */
export function drawMillWindow(b: MeshBuilder, opening: Opening, house: House): void {
  const state = stateOf(b, house);
  if (state === 'loading') {
    drawLoadingDoor(b, opening, house.shutterColor);
  } else if (state === 'bricked') {
    plate(b.paint('brick', 'sootBrick', 1.4), archOutline(opening.width, opening.height, 0), -0.1);
  } else {
    drawGlazing(b, opening, roomOf(b, house));
    drawBars(b, opening, house.timberColor);
  }
  if (state === 'open') drawHopper(b, opening, house.timberColor);
  if (state === 'blind') drawBlind(b, opening);
  // Never from the ground floor, whose sills are higher above their floor.
  if (state === 'washing' && opening.y < 1.2) drawWashing(b, opening);
}
