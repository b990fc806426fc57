// The catalogues are used only as types, so no bundle holds them.
import candyland from "../candyland/locales/en.json" with { type: "json" };
import cheese from "../cheese/locales/en.json" with { type: "json" };
import shared from "../locales/en.json" with { type: "json" };
import maze from "../maze/locales/en.json" with { type: "json" };
import programs from "../maze/programs/locales/en.json" with { type: "json" };
import search from "../maze/search/locales/en.json" with { type: "json" };
import monopoly from "../monopoly/locales/en.json" with { type: "json" };
import themes from "../monopoly/themes/locales/en.json" with { type: "json" };

/** The English catalogues by layer, whose keys are the codes. `server/` and `components/` each add theirs. */
export interface Catalogues {
  lib:
    & typeof shared
    & typeof candyland
    & typeof monopoly
    & typeof themes
    & typeof maze
    & typeof programs
    & typeof search
    & typeof cheese;
}

export type MessageCode = { [Layer in keyof Catalogues]: keyof Catalogues[Layer] }[keyof Catalogues];

/** An array is worded as a list: "Ada, Ben and Cy". */
export type MessageParam = string | number | Message | readonly (string | Message)[];
export type MessageParams = Record<string, MessageParam>;

/** Something to tell a person, in no language yet. It is plain JSON. */
export interface Message {
  code: MessageCode;
  params?: MessageParams;
}

export function message(code: MessageCode, params?: MessageParams): Message {
  return params ? { code, params } : { code };
}
