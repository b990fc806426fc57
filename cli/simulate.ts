import { addCandyLand } from "./simulate/candyland.ts";
import { addCheese } from "./simulate/cheese.ts";
import { addMaze } from "./simulate/maze.ts";
import { addMonopoly } from "./simulate/monopoly.ts";
import { addPrograms } from "./simulate/programs.ts";
import { newProgram } from "./terminal.ts";

const program = newProgram("deno task simulate")
  .description("Plays many games by computer, through the rules that the site uses.")
  .usage("GAME [options]")
  .argument("[game]")
  .action((game?: string) => game ? program.error(`There is no game "${game}".`) : program.help());
for (const addGame of [addCandyLand, addMonopoly, addMaze, addPrograms, addCheese]) {
  addGame(program).option("--json", "print one line of JSON");
}
await program.parseAsync(Deno.args, { from: "user" });
