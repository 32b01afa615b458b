// The two ways to move ahead of the server and be put right by it.
import type { Own } from '../wire/move-batch.js';
import { MAX_STEPS, type Motion } from '../wire/move.js';
import { advance, distance } from '../wire/serial.js';
import { sameBody, type Body, type State, type Step } from '../wire/state.js';

export type Physics = (body: Body, step: Step) => Body;

export interface Prediction {
  readonly body: Body;
  step(step: Step): void;
  /** Takes the server's newest word on the body. */
  reconcile(own: Own): void;
  /** What the server has yet to acknowledge. */
  unacknowledged(): Motion;
}

/** Input mode: send steps, and run those in flight again on top of what the server says. */
export class StepPrediction implements Prediction {
  body: Body;
  #firstStep: number;
  readonly #steps: Step[] = [];

  constructor(
    own: Own,
    private readonly physics: Physics,
  ) {
    this.body = own;
    this.#firstStep = advance(own.ack);
  }

  step(step: Step): void {
    if (this.#steps.length === MAX_STEPS) return;
    const body = this.physics(this.body, step);
    if (sameBody(body, this.body)) return;
    this.body = body;
    this.#steps.push(step);
  }

  reconcile(own: Own): void {
    const dealtWith = distance(this.#firstStep, own.ack) + 1;
    if (dealtWith < 0) return;
    this.#steps.splice(0, dealtWith);
    this.#firstStep = advance(own.ack);
    this.body = this.#steps.reduce<Body>((body, step) => this.physics(body, step), own);
  }

  unacknowledged(): Motion {
    if (this.#steps.length === 0) return { kind: 'none' };
    return { kind: 'steps', firstStep: this.#firstStep, steps: this.#steps };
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

  step(step: Step): void {
    this.body = this.physics(this.body, step);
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
