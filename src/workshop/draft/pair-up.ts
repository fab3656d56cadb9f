import { same } from './version.ts';
import { isRecord } from './write-street.ts';

function likeness(a: unknown, b: unknown): number {
  if (!isRecord(a) || !isRecord(b)) return Number(a === b);
  return Object.entries(a).filter(([key, value]) => same(value, b[key as keyof object])).length;
}

/**
 * For each item of a list after an edit, the rank that it had before. An edit changes items, removes some and adds
 * others at the end, so the ranks rise, and stop where the new items begin.
 */
export function pairUp(before: readonly unknown[], after: readonly unknown[]): number[] {
  const untouched = new Set(after.filter(isRecord));
  const origins: number[] = [];
  for (const [i, item] of after.entries()) {
    const from = (origins.at(-1) ?? -1) + 1;
    const itself = isRecord(item) ? before.indexOf(item, from) : -1;
    let best = itself < 0 ? from : itself;
    if (best >= before.length) break;
    // A changed item is the likest of those up to the next untouched one, short of those that the rest will need.
    const latest = itself < 0 ? before.length - (after.length - i) : -1;
    for (let rank = from + 1; rank <= latest && !untouched.has(before[rank] as object); rank++)
      if (likeness(before[rank], item) > likeness(before[best], item)) best = rank;
    origins.push(best);
  }
  return origins;
}
