// The two ways to move ahead of the server and be put right by it.
import type { Own } from '../wire/move-batch.js';
import { MAX_STEPS, type Motion } from '../wire/move.js';
import { advance, distance } from '../wire/serial.js';
import { sameBody, type Body, type State, type Step } from '../wire/state.js';
import type { Pace } from './terrain/pace.js';

/** Gives undefined for a step that needs a chunk that has not arrived. */
export type Physics = (body: Body, step: Step, pace: Pace) => Body | undefined;

export interface Prediction {
  readonly body: Body;
  /** Returns false if the step has to wait, for a chunk or for the server. */
  step(step: Step, pace: Pace): boolean;
  /** Takes the server's newest word on the body. */
  reconcile(own: Own): void;
  /** What the server has yet to acknowledge. */
  unacknowledged(): Motion;
}

/** Input mode: send steps, and run those in flight again on top of what the server says. */
export class StepPrediction implements Prediction {
  body: Body;
  #firstStep: number;
  readonly #steps: { step: Step; pace: Pace }[] = [];

  constructor(
    own: Own,
    private readonly physics: Physics,
  ) {
    this.body = own;
    this.#firstStep = advance(own.ack);
  }

  step(step: Step, pace: Pace): boolean {
    const body = this.#steps.length < MAX_STEPS ? this.physics(this.body, step, pace) : undefined;
    if (!body) return false;
    // A step of a push counts even against a wall.
    if (!sameBody(body, this.body) || pace.pushSteps > 0) this.#steps.push({ step, pace });
    this.body = body;
    return true;
  }

  reconcile(own: Own): void {
    const dealtWith = distance(this.#firstStep, own.ack) + 1;
    if (dealtWith < 0) return;
    this.#steps.splice(0, dealtWith);
    this.#firstStep = advance(own.ack);
    this.body = own;
    for (const { step, pace } of this.#steps) {
      const body = this.physics(this.body, step, pace);
      if (!body) break;
      this.body = body;
    }
  }

  unacknowledged(): Motion {
    if (this.#steps.length === 0) return { kind: 'none' };
    return {
      kind: 'steps',
      firstStep: this.#firstStep,
      steps: this.#steps.map(({ step }) => step),
    };
  }
}

/** Validated mode: send positions, and give way only when the server overrules one. */
export class ReportPrediction implements Prediction {
  body: Body;
  #reported: Body;
  #number: number;
  #correction: number;
  #acknowledged = true;

  constructor(
    own: Own,
    private readonly physics: Physics,
  ) {
    this.body = this.#reported = own;
    this.#number = own.ack;
    this.#correction = own.correction;
  }

  step(step: Step, pace: Pace): boolean {
    const body = this.physics(this.body, step, pace);
    this.body = body ?? this.body;
    return body !== undefined;
  }

  place(state: State): void {
    this.body = { ...state, verticalPerTick: 0 };
  }

  reconcile(own: Own): void {
    if (own.correction !== this.#correction) {
      this.#correction = own.correction;
      this.body = this.#reported = own;
      this.#acknowledged = true;
    } else if (own.ack === this.#number) {
      this.#acknowledged = true;
    }
  }

  unacknowledged(): Motion {
    if (!sameBody(this.body, this.#reported)) {
      this.#reported = this.body;
      this.#number = advance(this.#number);
      this.#acknowledged = false;
    }
    if (this.#acknowledged) return { kind: 'none' };
    return { kind: 'report', number: this.#number, correction: this.#correction, state: this.body };
  }
}
