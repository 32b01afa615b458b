package dev.throng.engine.chat;

import dev.throng.engine.remote.Bulletin;
import java.util.List;

/**
 * A line of the game's own.
 *
 * @param characterId whom it is about; 0 for nobody
 * @param group that one's party or guild, if it is for either and there is one; otherwise 0
 * @param hearers the characters within earshot, if it is for those nearby
 */
public record Proclamation(
    String channel, String text, long characterId, long group, List<Long> hearers)
    implements Bulletin {}
