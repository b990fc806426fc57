export const STEPS_A_SECOND = 60;
/** In seconds. Every round advances by this fixed step, whatever the screen's rate. */
export const STEP = 1 / STEPS_A_SECOND;
