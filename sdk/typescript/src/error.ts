export interface Ban {
  /** The staff's words. */
  readonly reason: string;
  /** Since 1970. Undefined if it has no end. */
  readonly untilMs: number | undefined;
}

/** A refusal by the server, or a failure to reach it. */
export class ThrongError extends Error {
  override readonly name = 'ThrongError';

  /** If set, another try is worth making after this long. */
  readonly retryAfterMs: number | undefined;

  /** With the code `QUEUED`, the place in the realm's queue, from 1. */
  readonly position: number | undefined;

  /** With the code `BANNED` from `AuthClient`, its terms. */
  readonly ban: Ban | undefined;

  constructor(
    /** For programs: an API error code, a disconnect reason or one of the SDK's own codes. */
    readonly code: string,
    message: string,
    options: { retryAfterMs?: number; position?: number; ban?: Ban; cause?: unknown } = {},
  ) {
    super(message, options);
    this.position = options.position;
    this.ban = options.ban;
    this.retryAfterMs = (options.retryAfterMs ?? 0) > 0 ? options.retryAfterMs : undefined;
  }
}
