/** The long-run share of throws that end on each square, for a player who stays in jail. The last is "in jail". */
// deno-fmt-ignore
export const LANDING_ODDS: readonly number[] = [
  2.92, 2.01, 1.78, 2.04, 2.20, 2.81, 2.13, 0.82, 2.19, 2.17,
  2.14, 2.56, 2.62, 2.18, 2.43, 2.64, 2.68, 2.30, 2.82, 2.81,
  2.82, 2.61, 1.05, 2.57, 3.00, 2.89, 2.54, 2.52, 2.65, 2.44,
  0.00, 2.52, 2.48, 2.23, 2.36, 2.29, 0.82, 2.06, 2.06, 2.49,
  9.39,
].map((percent) => percent / 100);

export const MEAN_THROW = 7;
