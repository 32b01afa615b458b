const MAX_MM_PER_SECOND = 100_000;

/** What the game does to the character's movement, as `PaceChange` gives it. */
export interface Pace {
  readonly speedPercent: number;
  readonly frozen: boolean;
  readonly pushX: number;
  readonly pushZ: number;
  /** How many more steps move by the push, in place of walking. */
  readonly pushSteps: number;
}

export const USUAL_PACE: Pace = {
  speedPercent: 100,
  frozen: false,
  pushX: 0,
  pushZ: 0,
  pushSteps: 0,
};

/** A push runs on through a change that has none. */
export function changed(pace: Pace, change: Pace): Pace {
  const { speedPercent, frozen } = change;
  return change.pushSteps > 0 ? change : { ...pace, speedPercent, frozen };
}

export function afterStep(pace: Pace): Pace {
  return pace.pushSteps > 0 ? { ...pace, pushSteps: pace.pushSteps - 1 } : pace;
}

export function scaled(mmPerSecond: number, { speedPercent }: Pace): number {
  return Math.min(Math.trunc((mmPerSecond * speedPercent) / 100), MAX_MM_PER_SECOND);
}
