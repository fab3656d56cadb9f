// A method that runs in someone's frame loop must neither end that loop nor keep a bad number. It goes on without that
// number, and says so once. What runs once throws instead: see `readOptions`.

/** In seconds. Dividing by a shorter step overflows, and so does adding up longer ones. */
const STEP = { shortest: 1e-9, longest: 3600 };

const reported = new Set<string>();

function report(what: string, value: unknown): false {
  if (!reported.has(what)) console.warn(`sept-horloges: ${what} must be a finite number. Ignored:`, value);
  reported.add(what);
  return false;
}

/** Whether a value is a number that survives arithmetic. `what` names it for the warning. */
export const isUsable = (what: string, value: unknown): value is number =>
  (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) || report(what, value);

export const usableOr = (what: string, value: unknown, otherwise: number): number =>
  isUsable(what, value) ? value : otherwise;

/** Whether a point of the ground is usable. */
export const isUsablePlace = (what: string, place: { x: number; z: number }): boolean =>
  isUsable(what, place.x) && isUsable(what, place.z);

/** The seconds to move on by. Time never runs back, and that is worth no warning: a timer's first step may be negative. */
export const usableStep = (what: string, dt: unknown): number =>
  isUsable(what, dt) && dt >= STEP.shortest ? Math.min(dt, STEP.longest) : 0;
