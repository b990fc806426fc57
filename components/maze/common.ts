// What most of the Maze's pages use. Each imports this, so that the bundler makes one script of it and not six.
import "../common.ts";
import "../../lib/maze/analysis.ts";
import "../../lib/maze/rules/recipe.ts";
import "./art/Shapes.tsx";
import "./art/ThemeBackdrop.tsx";
import "./board/arrow_keys.ts";
import "./board/hit_testing.ts";
import "./board/input.ts";
import "./board/renderer.ts";
import "./Fields.tsx";
import "./jobs.ts";
import "./layout.ts";
import "./load/ReadingChoice.tsx";
import "./saves/carried.ts";
import "./seed_links.ts";
