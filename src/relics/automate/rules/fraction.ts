/** A ratio of whole numbers of any size, never negative. It is in lowest terms only after `reduce`. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

function commonFactor(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

export const fraction = (numerator: number, denominator = 1): Fraction => [BigInt(numerator), BigInt(denominator)];
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];

export function plus([a, b]: Fraction, [c, d]: Fraction): Fraction {
  const common = commonFactor(b, d);
  return [a * (d / common) + c * (b / common), b * (d / common)];
}

export function reduce([a, b]: Fraction): Fraction {
  const common = commonFactor(a, b);
  return [a / common, b / common];
}

/** Both terms may be too large for a float, so they are divided first. */
export const toNumber = ([a, b]: Fraction): number => Number((a << 64n) / b) / 2 ** 64;
