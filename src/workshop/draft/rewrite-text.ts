import { applyEdits, createScanner, type Edit, type Node, stripComments } from 'jsonc-parser';
import { childOf } from '../../street/file/normalise.ts';
import type { StreetSource } from '../../street/file/read-street.ts';
import { parseSource, textOf } from '../../street/file/source-text.ts';
import { spelledBy } from '../../street/file/spelling.ts';
import { FORMAT, type StreetFile } from '../../street/street-file.ts';
import { pairUp } from './pair-up.ts';
import { same, type Version } from './version.ts';
import { isPlan, isRecord, oneEntryALine, onOneLine, tidyJson } from './write-street.ts';

const endOf = ({ offset, length }: Node): number => offset + length;

/**
 * Collects the least edits that make a text say something else. The parser's own `modify` would do for a value, but
 * it takes the comments around a member away with it, and knows a key in one spelling only.
 */
class Rewriter {
  readonly edits: Edit[] = [];
  private readonly text: string;
  private readonly indent: string;

  constructor(text: string, root: Node) {
    this.text = text;
    this.indent = this.marginIn(root).replace(/[\r\n]/g, '');
  }

  /** `before` is what `node` reads as. */
  change(node: Node, before: unknown, after: unknown): void {
    if (same(before, after)) return;
    if (node.type === 'array' && Array.isArray(after)) this.changeList(node, before as unknown[], after);
    else if (node.type === 'object' && isRecord(after))
      this.changeObject(node, { ...(before as object) }, { ...after });
    else this.replace(node.offset, endOf(node), onOneLine(after));
  }

  private changeList(node: Node, before: unknown[], after: unknown[]): void {
    const items = node.children ?? [];
    const first = before.findIndex((item, i) => !same(item, after[i]));
    // A point is the one thing that is added in the middle of its list.
    if (first >= 0 && after.length > before.length && same(after.toSpliced(first, 1), before)) {
      const { offset } = items[first];
      this.replace(offset, offset, `${onOneLine(after[first])},${this.blankBefore(offset) || ' '}`);
      return;
    }
    const origins = pairUp(before, after);
    for (const [i, origin] of origins.entries()) this.change(items[origin], before[origin], after[i]);
    this.recast(node, new Set(origins.map((origin) => items[origin])), after.slice(origins.length).map(onOneLine));
  }

  private changeObject(node: Node, before: Record<string, unknown>, after: Record<string, unknown>): void {
    const keys = Object.keys(before);
    const kept = new Set<Node>();
    const margin = node.parent && !isPlan(after) ? '' : this.marginIn(node);
    const write = (value: unknown): string => (margin ? oneEntryALine(value, margin, this.indent) : onOneLine(value));
    for (const property of node.children ?? []) {
      const [written, value] = property.children as Node[];
      const key = spelledBy(written.value, keys) ?? written.value;
      if (after[key] === undefined) continue;
      kept.add(property);
      if (value.type === 'string' && isRecord(after[key])) this.replace(value.offset, endOf(value), write(after[key]));
      else this.change(value, before[key], after[key]);
    }
    const added = Object.entries(after)
      .filter(([key, value]) => value !== undefined && before[key] === undefined)
      .map(([key, value]) => `${JSON.stringify(key)}: ${write(value)}`);
    this.recast(node, kept, added);
  }

  /** Removes the members of an object or a list that are not `kept`, and adds others at its end. */
  private recast(node: Node, kept: Set<Node>, added: string[]): void {
    const members = node.children ?? [];
    const commas = members.map((member) => this.commaAfter(member));
    const trailing = commas.at(-1) !== undefined;
    const last = members.findLast((member) => kept.has(member));
    for (const [i, member] of members.entries()) {
      const comma = commas[i];
      const wantsComma = kept.has(member) && (member !== last || trailing || added.length > 0);
      if (!kept.has(member)) this.remove(member);
      if (comma !== undefined && !wantsComma) this.replace(comma, comma + 1, '');
      if (comma === undefined && wantsComma) this.replace(endOf(member), endOf(member), ',');
    }
    if (added.length === 0) return;
    const bracket = endOf(node) - 1;
    const blank = this.blankBefore(bracket);
    const closesAlone = /[\r\n]/.test(blank);
    const margin = this.marginIn(node) || (closesAlone ? `${blank}  ` : ' ');
    const at = bracket - blank.length;
    this.replace(at, at, added.map((member) => margin + member).join(',') + (trailing ? ',' : ''));
  }

  /** Its line goes too, unless something else is written there. */
  private remove(member: Node): void {
    const blank = this.blankBefore(member.offset);
    const endsItsLine = /^[ \t,]*[\r\n]/.test(this.text.slice(endOf(member)));
    const from = endsItsLine || !/[\r\n]/.test(blank) ? member.offset - blank.length : member.offset;
    this.replace(from, endOf(member), '');
  }

  /** The line break and the indentation of the last member that starts a line. Empty if none does. */
  marginIn({ children = [] }: Node): string {
    const margins = children.map(({ offset }) => /(\r\n?|\n)[^\r\n]*$/.exec(this.blankBefore(offset))?.[0]);
    return margins.findLast(Boolean) ?? '';
  }

  private blankBefore(offset: number): string {
    let start = offset;
    while (/\s/.test(this.text.charAt(start - 1))) start--;
    return this.text.slice(start, offset);
  }

  private commaAfter(member: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(member));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  replace(from: number, to: number, content: string): void {
    this.edits.push({ offset: from, length: to - from, content });
  }
}

/** The text of `before`, made to say `after`. Its comments, its layout and its spellings stay. */
export function rewritten(text: string, before: StreetFile, after: StreetFile): string {
  const { root } = parseSource(text);
  const rewriter = new Rewriter(text, root);
  rewriter.change(root, before, after);
  return applyEdits(text, rewriter.edits);
}

/** A source's text, if it has comments or a layout. */
export function textWorthKeeping(source: StreetSource): string | undefined {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) return undefined;
  const text = textOf(source);
  return /[\r\n]/.test(text.trim()) || stripComments(text) !== text ? text : undefined;
}

/** What Save writes. It always names its format. */
export function fileTextOf({ street, text }: Version): string {
  if (text === undefined) return tidyJson(street);
  const { root } = parseSource(text);
  if (childOf(root, 'format')) return text;
  const rewriter = new Rewriter(text, root);
  const margin = rewriter.marginIn(root);
  // Past a comment beside the brace, which would otherwise seem to be about the format.
  const at =
    root.offset + 1 + (margin ? (/^[ \t]*\/\/[^\r\n]*/.exec(text.slice(root.offset + 1))?.[0].length ?? 0) : 0);
  rewriter.replace(at, at, `${margin || ' '}"format": ${FORMAT},`);
  return applyEdits(text, rewriter.edits);
}
