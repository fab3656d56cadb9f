import { Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Actions } from '../actions.ts';
import { isHouse, samePlace } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';
import { pick } from './picker.ts';
import type { Viewport } from './viewport.ts';

/** A press that travels fewer pixels than this is a click. */
const CLICK_PIXELS = 5;
const SNAP = 0.05;
/** Near the horizon, one pixel of ground is a long way. */
const FARTHEST_DRAG = 60;

interface Drag {
  grabbed: Vector3;
  /** What the grabbed point slides on. */
  plane: Plane;
  by: Vector3;
}

/** A click selects; a drag moves the selection if it starts on it, and otherwise is left to the camera. */
export function handlePointer(viewport: Viewport, editor: Editor, actions: Actions): void {
  const canvas = viewport.stage.renderer.domElement;
  const { controls } = viewport.camera;
  const raycaster = new Raycaster();
  let press: { x: number; y: number; travelled: boolean } | undefined;
  let drag: Drag | undefined;

  function aim({ clientX, clientY }: PointerEvent): Raycaster {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const point = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    raycaster.setFromCamera(point, viewport.stage.camera);
    return raycaster;
  }

  function letGo(): void {
    press = drag = undefined;
    controls.enabled = true;
    viewport.highlight(editor.outline);
  }

  function onPress(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return void letGo();
    press = { x: event.clientX, y: event.clientY, travelled: false };
    const hit = editor.selection && pick(aim(event), viewport.street, editor);
    if (!hit || !samePlace(hit.place, editor.selection)) return;
    // In a town, a house is where its lot is.
    if (editor.file.plan && isHouse(hit.place)) return;
    // A house keeps to its building line; a prop goes anywhere on the ground.
    const normal = hit.place.list === 'buildings' ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0);
    drag = {
      grabbed: hit.point,
      plane: new Plane().setFromNormalAndCoplanarPoint(normal, hit.point),
      by: new Vector3(),
    };
    controls.enabled = false;
    canvas.setPointerCapture(event.pointerId);
  }

  // In the capture phase, to come before the camera's controls.
  canvas.addEventListener('pointerdown', onPress, true);
  canvas.addEventListener('pointermove', (event) => {
    if (!press || !event.isPrimary) return;
    press.travelled ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) >= CLICK_PIXELS;
    const point = drag && press.travelled && aim(event).ray.intersectPlane(drag.plane, new Vector3());
    if (!drag || !point || point.distanceTo(drag.grabbed) > FARTHEST_DRAG) return;
    drag.by = point.sub(drag.grabbed).setY(0).divideScalar(SNAP).round().multiplyScalar(SNAP);
    viewport.highlight(editor.outline?.translate(drag.by));
  });
  canvas.addEventListener('pointerup', (event) => {
    if (press && !press.travelled) actions.select(pick(aim(event), viewport.street, editor)?.place);
    else if (drag) actions.move(drag.by);
    letGo();
  });
  canvas.addEventListener('pointercancel', letGo);
  canvas.addEventListener('keydown', ({ key }) => key === 'Escape' && letGo());
}
