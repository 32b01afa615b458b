package dev.throng.server.store.rows;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.server.store.sql.StoredJson;
import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A holding as the text of {@code holdings.contents}.
 *
 * <pre>{@code
 * {"v": 1,
 *  "purse": {"gold": 120},
 *  "stacks": {
 *    "bag:0": ["potion", 5],
 *    "bank:3": ["token", 2, true],
 *    "gear:hand": ["sword", 1, true, 4294967297,
 *                  {"rolls": {"might": 3}, "wear": 2, "enhancement": 1, "data": "{\"a\":1}"}]},
 *  "expansions": 1,
 *  "receipts": [[["pelt", 3], {"gold": 6}]]}
 * }</pre>
 *
 * <p>A stack is {@code [item, count, bound, unique id, details]}, cut short where the rest says
 * nothing. Its key is {@code bag:}, {@code bank:} or {@code aside:} and an index, or {@code gear:}
 * and a gear slot. A receipt is a stack, which nobody holds, and its price. Every key but {@code v}
 * is left out when it is empty or 0. What scripts wrote on an item is JSON within a string, since
 * it may have characters that would make PostgreSQL refuse to query the whole value.
 *
 * <pre>{@code
 * select holder, s.value ->> 0 as item, (s.value ->> 1)::bigint as count,
 *   (s.value ->> 3)::bigint as unique_id
 * from holdings, json_each(contents -> 'stacks') s
 * }</pre>
 */
public final class HoldingJson {
  private static final int VERSION = 1;
  private static final Set<String> KEYS = Set.of("v", "purse", "stacks", "expansions", "receipts");
  private static final Set<String> DETAILS = Set.of("rolls", "wear", "enhancement", "data");
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  /** A text is not wholly a holding, so writing back what could be read would lose the rest. */
  public static final class Damaged extends RuntimeException {
    private static final long serialVersionUID = 1;

    Damaged(@Nullable String message) {
      super(message);
    }
  }

  private HoldingJson() {}

  public static String write(Holding holding) {
    var out = new StringBuilder(64 + 48 * holding.stacks().size());
    out.append("{\"v\":").append(VERSION);
    if (!holding.purse().isEmpty()) {
      write(out.append(",\"purse\":"), holding.purse());
    }
    if (!holding.stacks().isEmpty()) {
      out.append(",\"stacks\":{");
      holding.stacks().forEach((slot, stack) -> write(write(out, slot), stack).append(','));
      close(out, '}');
    }
    if (holding.expansions() != 0) {
      out.append(",\"expansions\":").append(holding.expansions());
    }
    if (!holding.receipts().isEmpty()) {
      out.append(",\"receipts\":[");
      for (Receipt receipt : holding.receipts()) {
        write(out.append('['), receipt.stack()).append(',');
        write(out, receipt.price()).append("],");
      }
      close(out, ']');
    }
    return out.append('}').toString();
  }

  /**
   * Knows nothing of the game's rules, so any item will do.
   *
   * @param text null for a holder that has never been written
   * @throws Damaged unless all of it is understood
   */
  public static Holding read(@Nullable String text) {
    try {
      return text == null ? Holding.EMPTY : holding(JSON.readTree(text));
    } catch (JsonProcessingException e) {
      throw new Damaged(e.getOriginalMessage());
    } catch (IllegalArgumentException | StoredJson.Unfit e) {
      throw new Damaged(e.getMessage());
    }
  }

  private static StringBuilder write(StringBuilder out, Slot slot) {
    out.append('"').append(prefix(slot.place()));
    if (slot.place() == Slot.Place.GEAR) {
      JsonStringEncoder.getInstance().quoteAsString(slot.gear(), out);
    } else {
      out.append(slot.index());
    }
    return out.append("\":");
  }

  private static StringBuilder write(StringBuilder out, Stack stack) {
    quote(out.append('['), stack.item()).append(',').append(stack.count());
    Unique unique = stack.unique();
    if (unique != null) {
      write(out.append(',').append(stack.bound()).append(','), unique);
    } else if (stack.bound()) {
      out.append(",true");
    }
    return out.append(']');
  }

  private static void write(StringBuilder out, Unique unique) {
    int bare = out.append(unique.id()).length();
    int empty = out.append(",{").length();
    if (!unique.rolls().isEmpty()) {
      write(out.append("\"rolls\":"), unique.rolls()).append(',');
    }
    if (unique.wear() != 0) {
      out.append("\"wear\":").append(unique.wear()).append(',');
    }
    if (unique.enhancement() != 0) {
      out.append("\"enhancement\":").append(unique.enhancement()).append(',');
    }
    if (!unique.data().isEmpty()) {
      quote(out.append("\"data\":"), StoredJson.write(unique.data(), Integer.MAX_VALUE));
      out.append(',');
    }
    if (out.length() == empty) {
      out.setLength(bare);
    } else {
      close(out, '}');
    }
  }

  private static StringBuilder write(StringBuilder out, Map<String, Long> amounts) {
    out.append('{');
    amounts.forEach((id, amount) -> quote(out, id).append(':').append((long) amount).append(','));
    return close(out, '}');
  }

  private static StringBuilder quote(StringBuilder out, String text) {
    JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
    return out.append('"');
  }

  /** Ends a list in which a comma follows every entry. */
  private static StringBuilder close(StringBuilder out, char bracket) {
    if (out.charAt(out.length() - 1) == ',') {
      out.setLength(out.length() - 1);
    }
    return out.append(bracket);
  }

  private static Holding holding(JsonNode root) {
    expect(root.path("v").isInt() && root.path("v").intValue() == VERSION, "version 1", root);
    expectOnly(KEYS, root);
    SortedMap<String, Long> purse = amounts(root.path("purse"));
    purse.forEach((id, amount) -> Stack.of(id, amount)); // It has the same bounds.
    var stacks = new TreeMap<Slot, Stack>();
    for (Map.Entry<String, JsonNode> entry : table(root.path("stacks"))) {
      Stack earlier = stacks.put(slot(entry.getKey()), stack(entry.getValue()));
      expect(earlier == null, "one stack in each slot", entry.getKey());
    }
    JsonNode sold = root.path("receipts");
    expect(sold.isArray() || sold.isMissingNode(), "a list of receipts", sold);
    var receipts = new ArrayList<Receipt>();
    for (JsonNode receipt : sold) {
      expect(receipt.isArray() && receipt.size() == 2, "a receipt", receipt);
      receipts.add(new Receipt(stack(receipt.path(0)), amounts(receipt.path(1))));
    }
    return new Holding(purse, stacks, natural(root.path("expansions")), receipts);
  }

  private static String prefix(Slot.Place place) {
    return switch (place) {
      case BAG -> "bag:";
      case GEAR -> "gear:";
      case BANK -> "bank:";
      case ASIDE -> "aside:";
    };
  }

  private static Slot slot(String key) {
    for (Slot.Place place : Slot.Place.values()) {
      if (key.startsWith(prefix(place))) {
        return slot(place, key);
      }
    }
    throw unexpected("a slot", key);
  }

  private static Slot slot(Slot.Place place, String key) {
    String within = key.substring(prefix(place).length());
    if (place == Slot.Place.GEAR) {
      return Slot.gear(within);
    }
    int index = Integer.parseInt(within);
    expect(index >= 0, "a slot", key);
    return Slot.of(place, index);
  }

  private static Stack stack(JsonNode stack) {
    JsonNode bound = stack.path(2);
    expect(
        stack.path(0).isTextual() && stack.size() <= 5 && (stack.size() < 3 || bound.isBoolean()),
        "a stack",
        stack);
    Unique unique = stack.size() < 4 ? null : unique(whole(stack.path(3)), stack.path(4));
    return new Stack(stack.path(0).textValue(), whole(stack.path(1)), bound.booleanValue(), unique);
  }

  private static Unique unique(long id, JsonNode details) {
    expect(id > 0, "an item's id", id);
    expectOnly(DETAILS, details);
    JsonNode data = details.path("data");
    expect(data.isTextual() || data.isMissingNode(), "an item's data as a string", data);
    return new Unique(
        id,
        amounts(details.path("rolls")),
        natural(details.path("wear")),
        natural(details.path("enhancement")),
        new TreeMap<>(data.isTextual() ? StoredJson.read(data.textValue()).fields() : Map.of()));
  }

  private static SortedMap<String, Long> amounts(JsonNode node) {
    var amounts = new TreeMap<String, Long>();
    table(node).forEach(entry -> amounts.put(entry.getKey(), whole(entry.getValue())));
    return amounts;
  }

  private static Set<Map.Entry<String, JsonNode>> table(JsonNode node) {
    expect(node.isObject() || node.isMissingNode(), "an object", node);
    return node.properties();
  }

  private static long whole(JsonNode node) {
    expect(node.isIntegralNumber() && node.canConvertToLong(), "a whole number", node);
    return node.longValue();
  }

  private static int natural(JsonNode node) {
    expect(node.isMissingNode() || (node.isInt() && node.intValue() >= 0), "0 or more", node);
    return node.intValue();
  }

  private static void expectOnly(Set<String> keys, JsonNode node) {
    table(node).forEach(entry -> expect(keys.contains(entry.getKey()), "a known key", entry));
  }

  private static void expect(boolean found, String what, Object where) {
    if (!found) {
      throw unexpected(what, where);
    }
  }

  private static Damaged unexpected(String what, Object where) {
    return new Damaged("expected %s, and found %.80s".formatted(what, where));
  }
}
