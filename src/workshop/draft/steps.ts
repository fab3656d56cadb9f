import type { Part } from '../plan/drawing.ts';
import type { Place } from './entries.ts';
import type { History } from './history.ts';
import type { Succession, Version } from './version.ts';

/** One step of the editor's history. */
export interface Step {
  version: Version;
  made: 'by hand' | 'generated' | 'opened';
  /** The version that this one was made from, and stands for from now on. */
  revises?: Version;
  /** After a change of length, or several in a row: the version before the first. */
  unresized?: Version;
  /** It is part of a step, so that undoing a change shows what it was made to. */
  selection?: Place;
  /** In its place, a way or a square. */
  part?: Part;
}

const byHand = ({ made }: Step): boolean => made === 'by hand';

/**
 * The one rule that keeps work: a draft that leaves the screen is shelved, unless a later version stands for it. All
 * that is ever dropped besides is an edit that was taken back, once its street has been edited in another way.
 */
export function successionOf(before: History<Step>, after: History<Step>): Succession {
  const [left, present] = [before.present.version, after.present.version];
  const isNew = ![...before.past, ...before.future].includes(after.present);
  // A gesture goes on by putting its new step in the place of its last.
  const goesOn = after.gesture !== undefined && after.gesture === before.gesture;
  const revised = goesOn || [after.present, ...after.future].some(({ revises }) => revises === left);
  const branches = isNew && [before.present, after.present, ...before.future].every(byHand);
  const takenBack = branches ? before.future.map(({ version }) => version) : [];
  if (revised) return { present, obsolete: [left, ...takenBack] };
  return { present, shelved: left.stock ? undefined : left, obsolete: [] };
}
