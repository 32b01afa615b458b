/**
 * The tables of guilds. Calls block, and may come from any thread.
 *
 * <p>A transaction locks at most one character, then any name, and then guilds in order of id.
 */
@NullMarked
package dev.throng.server.store.social.guild;

import org.jspecify.annotations.NullMarked;
