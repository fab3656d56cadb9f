import type { Device } from './controls.ts';

/** As shares of the stick's radius: where walking starts, where it is at full pace, and where running starts. */
const REACH = { still: 0.12, walk: 0.6, sprint: 0.95 };

/** A stick on the screen. Its child is the knob. */
export function watchStick(stick: HTMLElement): Device {
  const knob = stick.firstElementChild as HTMLElement;
  let finger: number | undefined;
  let [x, y] = [0, 0];

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== finger) return;
    const { left, top, width } = stick.getBoundingClientRect();
    [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1];
    const shown = width / 2 / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * shown}px ${y * shown}px`;
  }
  function release(): void {
    finger = undefined;
    x = y = 0;
    knob.style.translate = '';
  }
  stick.addEventListener('pointerdown', (event) => {
    finger ??= event.pointerId;
    stick.setPointerCapture(event.pointerId);
    move(event);
  });
  stick.addEventListener('pointermove', move);
  stick.addEventListener('lostpointercapture', ({ pointerId }) => pointerId === finger && release());

  return {
    release,
    addTo(controls) {
      const reach = Math.hypot(x, y);
      if (reach < REACH.still) return;
      const pace = Math.min(reach / REACH.walk, 1) / reach;
      controls.right += x * pace;
      controls.forward -= y * pace;
      controls.sprint ||= reach > REACH.sprint;
    },
  };
}
