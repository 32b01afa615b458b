package dev.throng.scripting.lua;

import java.time.Duration;

/**
 * What one run of scripts may use.
 *
 * @param instructions counted alike in every run; work outside the interpreter is priced in them
 * @param memoryMib how far the state may grow, garbage included
 * @param time on the processor, for the few instructions whose cost has no fixed bound
 */
record Budget(long instructions, int memoryMib, Duration time) {
  static final Budget CALL = new Budget(2_000_000, 64, Duration.ofSeconds(1));
  static final Budget LOAD = new Budget(20_000_000, 64, Duration.ofSeconds(10));

  /** It bounds the time that one instruction can take. */
  static final int MAX_STRING_BYTES = 1 << 20;

  // Prices, in instructions.
  static final int PER_HOST_CALL = 50;
  static final int PER_REFUSAL = 1_000;
  static final int PER_VALUE = 10;
  static final int PER_HANDLER = 500;
  static final int PER_LINE_WHILE_LOADING = 20_000;
  static final int STRING_BYTES_PER_INSTRUCTION = 16;
}
