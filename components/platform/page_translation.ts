// A browser that translates a page swaps each text node for a <font> element. Preact would go on writing to the node
// that was taken out, and the screen would freeze. So that node is put back, blank, beside its translation. When Preact
// next changes anything in that element, the translation goes and the words return, for the browser to translate again.
import { groupBy } from "../../lib/groups.ts";

/** For each element with translated words in it, what its blanked text nodes said. */
const blanked = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

function putBack(parent: Node, records: MutationRecord[]): void {
  const words = blanked.get(parent) ?? new Map<Text, string>();
  blanked.set(parent, words);
  // Last to first, so that each node's next sibling is already there.
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.isConnected) continue;
      words.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

function dropTranslation(parent: Node, records: MutationRecord[]): void {
  const words = blanked.get(parent)!;
  blanked.delete(parent);
  for (const { target } of records) words.delete(target as Text);
  for (const [node, text] of words) node.data ||= text;
  for (const child of Array.from(parent.childNodes).filter(isTranslation)) child.remove();
  // "Show original" brings copies of the words that have just returned.
  if (!records.some(({ removedNodes }) => Array.from(removedNodes).some(isTranslation))) return;
  for (const node of records.flatMap(({ addedNodes }) => Array.from(addedNodes))) {
    if (node instanceof Text && !words.has(node)) node.remove();
  }
}

const observer = new MutationObserver((records) => {
  const byParent = groupBy(records, ({ type, target }) => type === "childList" ? target : target.parentNode);
  for (const [parent, changes] of byParent) {
    if (!parent || isTranslation(parent)) continue;
    if (changes.some(({ addedNodes }) => Array.from(addedNodes).some(isTranslation))) putBack(parent, changes);
    else if (blanked.has(parent)) dropTranslation(parent, changes);
  }
  // These are our own.
  observer.takeRecords();
});
observer.observe(document.body, { subtree: true, childList: true, characterData: true });
