import { clamp, type Vec2 } from '../../../core/math.ts';
import { between, gap } from '../../../layout/polygon.ts';
import { CLICK_SLACK, WHEEL } from '../../input/pointer.ts';
import type { MapFrame } from './map-frame.ts';

/** What one pixel of scroll zooms by. A trackpad's pinch comes as a wheel, with Ctrl. */
const ZOOM_PER_PIXEL = { wheel: 0.0018, pinch: 0.012 };
export const ZOOM_STEP = 1.4;
/** In pixels. Shift takes a long stride. */
const STRIDES = { short: 10, long: 60 };
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** The way that each arrow key points, on a map and on the ground alike. */
export const ARROWS: Record<string, Vec2 | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Something on a map that a press has taken hold of. */
export interface Grip {
  move(to: Vec2): void;
  /** `false` puts it back. */
  release(kept: boolean): void;
}

/** All places are in the frame's pixels. */
interface Hand {
  /** The frame has moved. */
  roamed(): void;
  /** Without a grip, a drag slides the map. */
  grip?(at: Vec2, finger: boolean): Grip | undefined;
  click?(at: Vec2, finger: boolean): void;
  hover?(at: Vec2): void;
}

/** Slides and zooms a frame by its keys. Returns whether the key was one of them. */
export function roamByKey(frame: MapFrame, { key, shiftKey }: KeyboardEvent): boolean {
  const [way, stride] = [ARROWS[key], shiftKey ? STRIDES.long : STRIDES.short];
  if (way) frame.slide([-way[0] * stride, -way[1] * stride]);
  if (ZOOM_KEYS[key]) frame.zoom(ZOOM_KEYS[key]);
  return Boolean(way ?? ZOOM_KEYS[key]);
}

/** Slides and zooms a frame by a drag, the wheel or two fingers. */
export function roamByPointer(canvas: HTMLElement, frame: MapFrame, hand: Hand): void {
  const pointers = new Map<number, Vec2>();
  let press: { at: Vec2; slack: number; travelled: boolean; grip?: Grip } | undefined;

  function placeOf({ clientX, clientY }: MouseEvent): Vec2 {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function letGo(kept: boolean): void {
    if (press?.travelled) press.grip?.release(kept);
    press = undefined;
  }

  function follow(from: Vec2, to: Vec2, other: Vec2 | undefined): void {
    const share = other ? 0.5 : 1;
    frame.slide([(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
    if (other) frame.zoom(Math.max(gap(to, other), 1) / Math.max(gap(from, other), 1), between(to, other, 0.5));
    hand.roamed();
  }

  canvas.addEventListener('pointerdown', (event) => {
    const [at, finger] = [placeOf(event), event.pointerType !== 'mouse'];
    if (event.button > 2 || pointers.size >= 2) return;
    letGo(false);
    if (pointers.size === 0 && event.button === 0)
      press = { at, slack: CLICK_SLACK[finger ? 'finger' : 'mouse'], travelled: false, grip: hand.grip?.(at, finger) };
    pointers.set(event.pointerId, at);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from) return hand.hover?.(to);
    if (press && !press.travelled && gap(press.at, to) <= press.slack) return;
    if (press) press.travelled = true;
    const other = [...pointers.values()].find((each) => each !== from);
    pointers.set(event.pointerId, to);
    if (press?.grip) press.grip.move(to);
    else follow(from, to, other);
  });
  canvas.addEventListener('pointerup', ({ pointerId, pointerType }) => {
    pointers.delete(pointerId);
    if (press && !press.travelled) hand.click?.(press.at, pointerType !== 'mouse');
    letGo(true);
  });
  canvas.addEventListener('pointercancel', ({ pointerId }) => {
    pointers.delete(pointerId);
    letGo(false);
  });
  // Escape gives up a drag, and does nothing else.
  canvas.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !press?.grip) return;
    event.stopImmediatePropagation();
    letGo(false);
    pointers.clear();
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      const pixels = clamp(event.deltaY * (WHEEL.units[event.deltaMode] ?? 1), -WHEEL.most, WHEEL.most);
      event.preventDefault();
      frame.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL[event.ctrlKey ? 'pinch' : 'wheel']), placeOf(event));
      hand.roamed();
    },
    { passive: false },
  );
}
