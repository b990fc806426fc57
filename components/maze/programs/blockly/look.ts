// Blockly in the site's look. It would add its CSS in <style> elements, which our content policy refuses, so the same
// text goes into constructed style sheets.
import type { BlocklyOptions } from "blockly/core";
import { BLOCK_LOOKS } from "../block_looks.ts";
import { BLOCKLY_MEDIA } from "./load.ts";

const NAME = "rainy-day";

const SELECTED = "#4cc9f0";

const OWN_CSS = `
.injectionDiv { border-radius: inherit; }
body .injectionDiv { --blockly-active-node-color: ${SELECTED}; }
.injectionDiv .blocklyMainBackground { stroke: none; }
.injectionDiv svg { max-width: none; }
.injectionDiv svg[display="none"] { display: none; }
.blocklyFlyout .blocklyHighlightedConnectionPath { display: none !important; }
.injectionDiv .blocklyToolbox { padding: 0; }
.injectionDiv .blocklyToolboxCategoryGroup { flex-wrap: nowrap; gap: 4px; padding: 0 4px; }
.injectionDiv .blocklyToolboxCategoryContainer { flex: 1; margin: 0; min-width: 0; }
.injectionDiv .blocklyToolboxCategory {
  display: grid; place-items: center; height: 44px; margin: 0; padding: 0 !important; border: 0 !important;
  border-radius: 12px; border-block: 3px solid transparent !important; background: var(--colour) padding-box !important;
}
.group-moves { --colour: ${BLOCK_LOOKS.step.colour}; }
.group-loops { --colour: ${BLOCK_LOOKS.until.colour}; }
.group-tests { --colour: ${BLOCK_LOOKS.if.colour}; }
.group-routines { --colour: ${BLOCK_LOOKS.routine.colour}; }
.injectionDiv .blocklyToolboxCategoryIcon { display: none !important; }
.injectionDiv .blocklyToolboxCategoryLabel { font: 700 14px var(--font-sans); color: #fff; }
.injectionDiv .blocklyToolboxSelected { filter: brightness(0.75); }
.injectionDiv .running > .blocklyPath { stroke: #ffd12e; stroke-width: 6px; filter: brightness(1.15); }
.injectionDiv .at-fault > .blocklyPath { stroke: var(--color-bad); stroke-width: 7px; stroke-dasharray: 12 5; }
.injectionDiv .spare { opacity: 0.6; }
.injectionDiv .spare.blocklyDragging { opacity: 1; }
body .blocklyDropDownDiv .blocklyMenuItem { display: flex; align-items: center; min-height: 44px; font-weight: 700; }
body .blocklyDropDownContent { max-height: min(24rem, 55dvh); }
/* A phone's editor is too small to hold a list, so it comes up from the foot of the screen. */
@media (max-width: 600px), (max-height: 620px) {
  body .blocklyDropDownDiv { position: fixed; inset: auto 8px 8px !important; transform: none !important; border-radius: 16px; }
  body .blocklyDropDownContent { max-height: 70dvh; height: auto !important; }
  body .blocklyDropDownDiv .blocklyMenu { display: flex; flex-wrap: wrap; }
  body .blocklyDropDownDiv .blocklyMenuItem { flex: auto; min-width: 4rem; padding-inline-end: 12px; }
  body .blocklyDropDownArrow { display: none !important; }
}
body .blocklyWidgetDiv .blocklyMenu { border-radius: 12px; font: 700 16px var(--font-sans); }
body .blocklyWidgetDiv .blocklyMenuItem { padding-block: 11px; }
`;

function adopt(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

function registerLook(): void {
  Blockly.Scrollbar.scrollbarThickness = 10;
  // A style element outside the document is never applied, and so can be read for its text.
  const outside = document.createElement("div").attachShadow({ mode: "open" });
  Blockly.Css.inject(outside.appendChild(document.createElement("div")), true, BLOCKLY_MEDIA);
  adopt(outside.querySelector("style")!.textContent + OWN_CSS);

  const styled = new Set<string>();
  class Constants extends Blockly.zelos.ConstantProvider {
    protected override injectCSS_(_: Document | ShadowRoot, selector: string): void {
      if (!styled.has(selector)) adopt(this.getCSS_(selector).join("\n"));
      styled.add(selector);
    }
  }
  class Renderer extends Blockly.zelos.Renderer {
    protected override makeConstants_(): Constants {
      return new Constants();
    }
  }
  Blockly.blockRendering.register(NAME, Renderer);
}

export function blocklyLook(): BlocklyOptions {
  if (!Blockly.registry.hasItem(Blockly.registry.Type.RENDERER, NAME)) registerLook();
  return {
    renderer: NAME,
    css: false,
    media: BLOCKLY_MEDIA,
    sounds: false,
    // Yellow is for the running block.
    rendererOverrides: { SELECTED_GLOW_COLOUR: SELECTED },
    theme: {
      name: NAME,
      fontStyle: { family: getComputedStyle(document.body).fontFamily, weight: "bold", size: 12 },
      componentStyles: {
        workspaceBackgroundColour: "var(--color-card)",
        toolboxBackgroundColour: "var(--color-sunken)",
        flyoutBackgroundColour: "var(--color-sunken)",
        flyoutOpacity: 1,
        scrollbarColour: "var(--color-line)",
      },
    },
  };
}
