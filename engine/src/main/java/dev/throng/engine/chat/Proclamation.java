package dev.throng.engine.chat;

import dev.throng.engine.remote.Bulletin;
import java.util.List;

/**
 * A line of the game's own.
 *
 * @param characterId whom it is about, and whose party or guild is meant; 0 for nobody
 * @param hearers the characters within earshot, if it is for those nearby
 */
public record Proclamation(String channel, String text, long characterId, List<Long> hearers)
    implements Bulletin {}
