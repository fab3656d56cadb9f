import type { BufferAttribute, BufferGeometry } from 'three';

/** So many ranges wait only if nothing draws the mesh. */
const MOST_WAITING = 2048;

const sentWhole = new WeakSet<BufferAttribute>();

/** From now on, any change uploads all of an attribute. A renderer takes the list of ranges away, so a second would miss them. */
export function uploadWhole({ attributes, index }: BufferGeometry, ownIndex = index): void {
  for (const attribute of [ownIndex, ...Object.values(attributes)] as BufferAttribute[]) {
    sentWhole.add(attribute);
    attribute.clearUpdateRanges();
    attribute.needsUpdate = true;
  }
}

/** Has a range uploaded. One that is already waiting is read as it then is. */
export function upload(attribute: BufferAttribute, range: { start: number; count: number }): void {
  const { updateRanges, array } = attribute;
  attribute.needsUpdate = true;
  if (sentWhole.has(attribute) || updateRanges.includes(range)) return;
  if (updateRanges.push(range) > MOST_WAITING) updateRanges.splice(0, Infinity, { start: 0, count: array.length });
}
