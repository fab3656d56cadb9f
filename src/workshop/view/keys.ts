import { TURN, wrapAngle } from '../../core/math.ts';
import type { Actions } from '../actions.ts';
import type { Editor } from '../editor.ts';
import type { Viewport } from './viewport.ts';

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** In metres. Shift takes a long stride. */
export const STRIDES = { short: 0.2, long: 1, camera: 1.5 };
const NOTCH = TURN / 24;

/** `press` returns whether it has used the key. One that is held down is one gesture. */
export function followKeys(canvas: HTMLElement, press: (event: KeyboardEvent, gesture: symbol) => boolean): void {
  let gesture = Symbol();
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.repeat) gesture = Symbol();
    if (press(event, gesture)) event.preventDefault();
  });
}

/** The keys of the view, while it has the focus. */
export function handleViewKeys({ stage, camera }: Viewport, editor: Editor, actions: Actions): void {
  followKeys(stage.renderer.domElement, (event, gesture) => {
    const { key, shiftKey } = event;
    const { entry } = editor;
    const direction = ARROWS[key] && camera.along(...ARROWS[key]);
    if (direction && entry) actions.move(direction.multiplyScalar(shiftKey ? STRIDES.long : STRIDES.short), gesture);
    else if (direction) camera.slide(direction.multiplyScalar(STRIDES.camera));
    else if (key.toLowerCase() === 'r' && entry?.kind)
      editor.change({ yaw: Number(wrapAngle((entry.yaw ?? 0) + (shiftKey ? -NOTCH : NOTCH)).toFixed(4)) }, gesture);
    else if (key === 'Delete' || key === 'Backspace') actions.remove();
    else if (key === 'Escape') editor.select(undefined);
    else return camera.press(event);
    return true;
  });
}

/** Undo and redo, anywhere on the page but in a text that is still being typed, which keeps the browser's own. */
export function handleHistoryKeys(root: HTMLElement, editor: Editor): void {
  let typedIn: EventTarget | null = null;
  root.addEventListener('input', (event) => {
    typedIn = event instanceof InputEvent ? event.target : null;
  });
  for (const type of ['change', 'focusout'])
    root.addEventListener(type, () => {
      typedIn = null;
    });
  addEventListener('keydown', (event) => {
    const letter = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || root.inert || event.target === typedIn) return;
    if (letter !== 'z' && letter !== 'y') return;
    event.preventDefault();
    if (letter === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
}
