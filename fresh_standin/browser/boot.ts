import { type ComponentType, h, render } from "preact";

/** Brings the page's islands to life, in the order that the server numbered them. */
export function boot(islands: ComponentType[], propsJson: string): void {
  const props = JSON.parse(propsJson);
  islands.forEach((island, index) => {
    const host = document.querySelector(`fresh-island[data-index="${index}"]`);
    // Not hydrate(): that would keep the server's attributes, where Fresh updates them.
    if (host) render(h(island, props[index]), host);
  });
}
