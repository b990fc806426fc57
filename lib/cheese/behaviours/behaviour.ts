/** One way for one mouse to act. */
export interface Behaviour {
  /** What a view shows the mouse doing. */
  readonly name: string;
  /** Called, with the mouse's route cleared, when it takes over and whenever a piece is placed. */
  plan?(): void;
  step(): void;
  /** The cells that its search has looked at so far, for a view to show. */
  searched?(): number[];
}

/** A behaviour that knows when it is called for. */
export interface Instinct extends Behaviour {
  applies(): boolean;
}
