/** In seconds. Every round advances by this fixed step, whatever the screen's rate. */
export const STEP = 1 / 60;
