/** A refusal by the server, or a failure to reach it. */
export class ThrongError extends Error {
  override readonly name = 'ThrongError';

  /** If set, another try is worth making after this long. */
  readonly retryAfterMs: number | undefined;

  /** With the code `QUEUED`, the place in the realm's queue, from 1. */
  readonly position: number | undefined;

  constructor(
    /** For programs: an API error code, a disconnect reason or one of the SDK's own codes. */
    readonly code: string,
    message: string,
    options: { retryAfterMs?: number; position?: number; cause?: unknown } = {},
  ) {
    super(message, options);
    this.position = options.position;
    this.retryAfterMs = (options.retryAfterMs ?? 0) > 0 ? options.retryAfterMs : undefined;
  }
}
