package dev.throng.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A copy of what lies in one of a player's slots.
 *
 * @param item the id of its kind
 * @param amount how many there are
 * @param id what no other item has ever had, if it is unique: of a kind that does not stack
 * @param bagSlot where it is in the bag, from 0, unless it is worn
 * @param gearSlot where it is worn, if it is
 * @param bound whether it can no longer change hands
 * @param rolls what was drawn for it, by attribute
 * @param wear the durability that it has lost
 * @param enhancement how often it has been enhanced
 * @param data what scripts have written on it
 */
public record Stack(
    String item,
    long amount,
    @Nullable Long id,
    @Nullable Integer bagSlot,
    @Nullable String gearSlot,
    boolean bound,
    Map<String, Long> rolls,
    int wear,
    int enhancement,
    Map<String, Object> data) {}
