/** The constants of the step, in millimetres. */
export interface MovementRules {
  readonly walkPerSecond: number;
  readonly runPerSecond: number;
  readonly swimPerSecond: number;
  readonly jumpPerTick: number;
  readonly gravityPerTickSquared: number;
  readonly radius: number;
  readonly height: number;
  readonly stair: number;
  readonly slopePerMille: number;
}
