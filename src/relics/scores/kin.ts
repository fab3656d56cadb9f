/** A Relic of a street file, as `[era, seed, name or fingerprint]/game/id`. See `streetId`. */
const FILE_RELIC = /^(\["\w+","(?:[^"\\]|\\.)*"),(?:(\d+)|"(?:[^"\\]|\\.)*")(\]\/.*)$/s;

/** The name that a Relic keeps through any edit of its file, and whether the file names its street. */
export function lineageOf(relic: string): { lineage: string; unnamed: boolean } {
  const [, street, fingerprint, house] = FILE_RELIC.exec(relic) ?? [];
  return { lineage: street ? street + house : relic, unnamed: fingerprint !== undefined };
}

/** Whether `other` is the same Relic, in some edition of its street that has no name. */
export function isUnnamedKin(other: string, relic: string): boolean {
  const { lineage, unnamed } = lineageOf(other);
  return unnamed && lineage === lineageOf(relic).lineage;
}
