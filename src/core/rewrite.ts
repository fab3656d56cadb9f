/** Leaves a text alone if it is the same, since a screen reader would say it again. */
export function rewrite(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
