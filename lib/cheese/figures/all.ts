import * as bakery from "./bakery.ts";
import * as castle from "./castle.ts";
import * as garden from "./garden.ts";
import * as lookalikes from "./lookalikes.ts";
import * as picnic from "./picnic.ts";
import * as playroom from "./playroom.ts";
import * as seaside from "./seaside.ts";
import * as shapes from "./shapes.ts";

/** Every figure, by the id that shared levels know it by. So the name of a figure's constant never changes. */
export const FIGURES = {
  ...shapes,
  ...picnic,
  ...garden,
  ...playroom,
  ...seaside,
  ...bakery,
  ...castle,
  ...lookalikes,
};
export type FigureId = keyof typeof FIGURES;
