package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;

/**
 * A command that players type, and scripts handle.
 *
 * @param usage its arguments, such as {@code NAME [COUNT]}
 * @param staff whether it is only for accounts that have a role
 */
public record SlashCommand(
    @Key String id, String usage, @Required String description, boolean staff) {

  public static final int MOST = 100;

  public static final SlashCommand DEFAULT = new SlashCommand("", "", "", false);
}
