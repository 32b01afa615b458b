package dev.throng.client.play;

import java.util.Map;

/**
 * Some of one item. All after {@code bound} is for an item that does not stack.
 *
 * @param item the id of its {@link ItemKind}
 * @param id no other item has ever had it; 0 for one that stacks
 * @param attributes all that it adds when it is worn
 * @param wear the durability that it has lost
 * @param data what the game has written on it; each is a Long, a Double, a String or a Boolean
 */
public record Stack(
    String item,
    long count,
    boolean bound,
    long id,
    Map<String, Double> attributes,
    int wear,
    int enhancement,
    Map<String, Object> data) {

  static Stack of(dev.throng.protocol.message.Stack it) {
    return new Stack(
        it.getItem(),
        it.getCount(),
        it.getBound(),
        it.getId(),
        it.getAttributesCount() == 0 ? Map.of() : it.getAttributesMap(),
        it.getWear(),
        it.getEnhancement(),
        it.getDataCount() == 0 ? Map.of() : Values.read(it.getDataMap()));
  }
}
