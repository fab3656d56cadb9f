/** At 1 a round stays round; toward 0 it fills its box. */
export const BOXINESS = 0.72;

/** Applied to the sine and the cosine of a turn, it makes a superellipse of an ellipse. */
export const boxy = (value: number): number => Math.sign(value) * Math.abs(value) ** BOXINESS;
