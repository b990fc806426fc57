// English that has no plain letter and is 40% longer. A plain word on the screen therefore came from no catalogue.
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áþçđéƒğĥíĵķĺṃñóṗǫŕšţúṽŵẋýžÁßÇĐÉƑĞĤÍĴĶĹṂÑÓÞǪŔŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

export function pseudo(text) {
  const letters = text.match(/[a-z]/gi)?.length ?? 0;
  const extra = Math.round(text.length * GROWTH);
  let seen = 0;
  return text.replace(/[a-z]/gi, (letter) => {
    const repeats = Math.round(++seen * extra / letters) - Math.round((seen - 1) * extra / letters);
    return ACCENTED[PLAIN.indexOf(letter)] + ACCENTED[PLAIN.indexOf(letter.toLowerCase())].repeat(repeats);
  });
}

/** Every element of a parsed message, at any depth. */
export function elementsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);
}

export function pseudoCatalogue(catalogue) {
  return Object.fromEntries(
    Object.entries(catalogue).map(([code, text]) => {
      const parsed = parse(text);
      for (const element of elementsOf(parsed).filter(isLiteralElement)) element.value = pseudo(element.value);
      return [code, printAST(parsed)];
    }),
  );
}
