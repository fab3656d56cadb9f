import { ARROWS, roamByKey } from '../../app/ui/map/roam.ts';
import { moved } from '../../layout/polygon.ts';
import type { Actions } from '../actions.ts';
import { STRIDES } from '../view/keys.ts';
import type { Draughtsman, Tool } from './draughtsman.ts';
import { roughly } from './snapping.ts';

const TOOL_KEYS: Record<string, Tool | undefined> = { Digit1: 'select', Digit2: 'ways', Digit3: 'squares' };
const CLIMBS: Record<string, number | undefined> = { PageUp: 1, PageDown: -1 };

/** Returns whether the key was one of the plan's. */
export function pressOnPlan(
  event: KeyboardEvent,
  gesture: symbol,
  draughtsman: Draughtsman,
  actions: Actions,
): boolean {
  const { key, code, shiftKey } = event;
  const { frame, tool, part, level, problem } = draughtsman;
  const [way, climb, other] = [ARROWS[key], CLIMBS[key], TOOL_KEYS[code]];
  const stride = shiftKey ? STRIDES.long : STRIDES.short;
  const isDrawing = tool !== 'select';
  if (other) draughtsman.take(other);
  else if (key === ' ') draughtsman.click(frame.middle, false);
  else if (key === 'Delete' || key === 'Backspace') {
    if (isDrawing) draughtsman.takeBackPoint();
    else if (part) draughtsman.remove(part);
    else actions.remove();
  } else if (key === 'Escape' && isDrawing && problem) draughtsman.take('select');
  else if (isDrawing && (key === 'Enter' || key === 'Escape')) draughtsman.finish();
  else if (key === 'Escape') actions.select(undefined);
  else if (way && part && !isDrawing) draughtsman.move(moved([0, 0], way, stride), gesture);
  else if (climb && level) draughtsman.setLevel(roughly(level.settled + climb * stride), gesture);
  else return roamByKey(frame, event);
  return true;
}
