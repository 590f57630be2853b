// A browser's translator swaps the page's text nodes for its own. Preact goes on writing to the old
// ones, so the screen would show one bid and make another.

import { type ComponentChild, Fragment, h, options, render, type VNode } from "preact";

const PHRASE = "x-phrase";
/** They may hold nothing but text, and are replaced whole when it changes. */
const BARE = ["option", "text", PHRASE];

function wrapped(child: ComponentChild, place = 0): ComponentChild {
  if (Array.isArray(child)) return child.map(wrapped);
  const text = typeof child === "string" || typeof child === "number";
  return text && child !== "" ? h(PHRASE, { key: `${place} ${child}` }, child) : child;
}

/** From now on each text has an element of its own, which goes when the text changes. */
function wrapAllText(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode) => {
    const { type, props } = vnode;
    const holdsText = typeof type === "string" ? !BARE.includes(type) : type === Fragment;
    if (holdsText) props.children = wrapped(props.children);
    next?.(vnode);
  };
}

function changesText({ type, removedNodes }: MutationRecord): boolean {
  return type === "characterData" || [...removedNodes].some((node) => node instanceof Text);
}

/** Draws the page, and draws it afresh, safe to translate, once something else changes its text. */
export function renderTranslatable(page: () => VNode, root: HTMLElement): void {
  const watcher = new MutationObserver((records) => {
    if (!records.some(changesText)) return;
    watcher.disconnect();
    wrapAllText();
    render(null, root);
    render(page(), root);
  });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      draw();
      watcher.takeRecords();
    });
  render(page(), root);
  watcher.observe(root, { subtree: true, childList: true, characterData: true });
}
