export { findPath, type Path } from "./a_star.ts";
export { distanceField, followField } from "./field.ts";
export type { Grid } from "./grid.ts";
