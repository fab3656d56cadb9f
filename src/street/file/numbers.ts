import { MathUtils } from 'three';
import { TURN } from '../../core/math.ts';

const DECIMAL = /^[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Thousands set apart by one sign, and then perhaps decimals after another. */
const GROUPED = /^([-+]?[1-9]\d{0,2}([\s,.'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** A number and its unit. It has no flag, so that the JSON Schema can use it too. */
export const ANGLE_WITH_UNIT =
  /^\s*([-+−–]?(?:\d+[.,]?\d*|\.\d+))\s*(?:([°º˚ᵒ]|[dD](?:eg|EG)(?:s|S|rees?|REES?|r[eé]s?)?\.?)|[rR](?:ad|AD)(?:s|ians?)?)\s*$/;

const withHyphen = (written: string): string => written.trim().replace(/^[−–]/, '-');

/** The numbers that a text may stand for: "1,500" is one and a half in Paris, and fifteen hundred in London. */
export function readingsOf(text: string, { whole = false, max = Infinity } = {}): number[] {
  const written = withHyphen(text);
  const plain = DECIMAL.test(written) ? [Number(written.replace(',', '.'))] : [];
  const [, thousands, sign, decimals = '0'] = GROUPED.exec(written) ?? [];
  if (!thousands) return plain;
  const grouped = Number(`${thousands.replaceAll(sign, '')}.${decimals}`);
  // Nobody gives three decimals to a whole number.
  if (whole) return [grouped];
  if (plain.length > 0) return sign === ',' ? [...plain, grouped] : plain;
  // A number with no limit is a seed, where any other text is as good.
  return max < Infinity ? [grouped] : [];
}

// Within one turn, a result is never taken for degrees when it is read again.
const fromDegrees = (degrees: number): number => MathUtils.degToRad(Math.abs(degrees) > 360 ? degrees % 360 : degrees);

/** The radians that "90°" stands for, and a whole number beyond a full turn too, since nobody means 90 radians. */
export function inRadians(value: unknown): unknown {
  if (typeof value === 'number') return Number.isInteger(value) && Math.abs(value) > TURN ? fromDegrees(value) : value;
  const [, digits, degrees] = (typeof value === 'string' && ANGLE_WITH_UNIT.exec(value)) || [];
  if (!digits) return value;
  const number = Number(withHyphen(digits).replace(',', '.'));
  return degrees ? fromDegrees(number) : number % TURN;
}
