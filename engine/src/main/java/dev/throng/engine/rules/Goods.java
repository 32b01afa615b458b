package dev.throng.engine.rules;

import java.util.List;
import java.util.stream.Stream;

/** An item or a currency. No two share an id. */
public sealed interface Goods permits Item, Currency {
  /** No count is larger, so that each is exact in every script and SDK. */
  long MOST = 999_999_999_999_999L;

  String id();

  String name();

  /** The ids that it had in earlier versions of the game. */
  List<String> formerly();

  /** All that it has had, the present one first. */
  default List<String> ids() {
    return Stream.concat(Stream.of(id()), formerly().stream()).distinct().toList();
  }
}
