// A program as Python or JavaScript, for reading. The explorer's own commands are left for the reader to supply.
import { blocksInUse, type Program, type ProgramBlock, type ProgramTest } from "./program.ts";

export const LISTING_LANGUAGES = ["Python", "JavaScript"] as const;
export type ListingLanguage = typeof LISTING_LANGUAGES[number];

export interface ListingLine {
  text: string;
  /** The block that it stands for. */
  block?: ProgramBlock;
}

interface Syntax {
  indent: string;
  identifier(words: string[]): string;
  statement(call: string): string;
  routine(call: string): string;
  repeat(times: number, counter: string): string;
  until(test: string): string;
  if(test: string): string;
  else: string;
  /** What closes a body, and what stands in an empty one. */
  end: string[];
  empty: string[];
}

const SYNTAXES: Record<ListingLanguage, Syntax> = {
  Python: {
    indent: "    ",
    identifier: (words) => words.join("_"),
    statement: (call) => call,
    routine: (call) => `def ${call}:`,
    repeat: (times, counter) => `for ${counter} in range(${times}):`,
    until: (test) => `while not ${test}:`,
    if: (test) => `if ${test}:`,
    else: "else:",
    end: [],
    empty: ["pass"],
  },
  JavaScript: {
    indent: "  ",
    identifier: ([first, ...rest]) => first + rest.map((word) => word[0].toUpperCase() + word.slice(1)).join(""),
    statement: (call) => `${call};`,
    routine: (call) => `function ${call} {`,
    repeat: (times, counter) => `for (let ${counter} = 0; ${counter} < ${times}; ${counter}++) {`,
    until: (test) => `while (!${test}) {`,
    if: (test) => `if (${test}) {`,
    else: "} else {",
    end: ["}"],
    empty: [],
  },
};

const COMMANDS = { step: ["step"], back: ["step", "back"], crumb: ["drop", "crumb"], stop: ["stop"] };

/** Each begins with "do", as its block does, and so is never a keyword or a command. No two are alike. */
function routineIdentifiers(program: Program, { identifier }: Syntax): Map<string, string> {
  const calls = blocksInUse(program).filter((block) => block.do === "call");
  const identifiers = new Map<string, string>();
  for (const name of new Set([...program.routines, ...calls].map(({ name }) => name))) {
    const words = ["do", ...name.normalize("NFKC").match(/[\p{XID_Continue}]+/gu) ?? ["it"]];
    while ([...identifiers.values()].includes(identifier(words))) words.push("2");
    identifiers.set(name, identifier(words));
  }
  return identifiers;
}

export function programListing(program: Program, language: ListingLanguage): ListingLine[] {
  const syntax = SYNTAXES[language];
  const identifiers = routineIdentifiers(program, syntax);
  const plain = (texts: string[]): ListingLine[] => texts.map((text) => ({ text }));
  const call = (words: string[]): string => `${syntax.identifier(words)}()`;
  const ask = (test: ProgramTest): string =>
    call(test === "finish" ? ["at", "finish"] : test.replace("new", "new-way").split("-"));

  function indented(stack: ProgramBlock[], loops: number): ListingLine[] {
    const lines = stack.length > 0 ? stack.flatMap((block) => linesOf(block, loops)) : plain(syntax.empty);
    return lines.map((line) => ({ ...line, text: syntax.indent + line.text }));
  }

  function linesOf(block: ProgramBlock, loops: number): ListingLine[] {
    if (!("body" in block)) {
      const text = block.do === "call"
        ? `${identifiers.get(block.name)}()`
        : call("to" in block ? [block.do, block.to] : COMMANDS[block.do]);
      return [{ text: syntax.statement(text), block }];
    }
    const text = block.do === "repeat"
      ? syntax.repeat(block.times, "ijk"[loops] ?? `i${loops}`)
      : syntax[block.do](ask(block.test));
    return [
      { text, block },
      ...indented(block.body, loops + Number(block.do === "repeat")),
      ...block.do === "if" && block.else ? [{ text: syntax.else }, ...indented(block.else, loops)] : [],
      ...plain(syntax.end),
    ];
  }

  return [
    ...program.routines.flatMap(({ name, body }) => [
      { text: syntax.routine(`${identifiers.get(name)}()`) },
      ...indented(body, 0),
      ...plain([...syntax.end, ""]),
    ]),
    ...program.main.flatMap((block) => linesOf(block, 0)),
  ];
}
