package dev.throng.engine.guild;

import dev.throng.engine.Question;

/**
 * A player's place in a guild, which a node tells its world. The answer is whether that was news.
 *
 * @param guild the guild's id, which is also its holder's; 0 for none
 * @param rank the name of the player's
 * @param place of that rank, from 0 for the leader's
 */
public record Membership(long guild, String name, String rank, int place)
    implements Question<Boolean> {
  public static final Membership NONE = new Membership(0, "", "", 0);
}
