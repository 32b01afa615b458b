package dev.throng.engine.rules;

import java.util.List;

/** An item or a currency. No two share an id. */
public sealed interface Goods permits Item, Currency {
  /** No count is larger, so that each is exact in every script and SDK. */
  long MOST = 999_999_999_999_999L;

  String id();

  String name();

  /** The ids that it had in earlier versions of the game. */
  List<String> formerly();
}
