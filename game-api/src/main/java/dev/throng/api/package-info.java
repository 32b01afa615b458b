/**
 * The game API: all that a script or a plugin can see and do. The bindings for Lua and Python, the
 * stubs for editors and the reference page are derived from these types and their comments.
 *
 * <p>Lengths are metres, angles degrees and times seconds. A handler runs on its zone's thread, and
 * is all or nothing. Its changes to variables and properties count when it returns, and then its
 * other commands run in order; if it fails, none of that happens. Until then it sees only its own
 * changes to variables and properties. It must keep nothing between calls except in variables,
 * properties and timers, or reloads and replays would lose it.
 *
 * <p>Goods are items and currencies. A handler sees its own changes to them too, and those go to
 * the database as one commit with the variables and properties that it has set on players. A call
 * for goods happens wholly and gives true, or changes nothing and gives false; {@code refusal} then
 * says why. What the handler tells or sends to the players in its commit waits for that, as does
 * the answer to a message that it handles. A count is from 1 to 999,999,999,999,999.
 *
 * <p>What a handler asks of the realm or of another host is sent once it has returned, and only
 * after the commit if it has changed a player's goods or saved state. An event answers it once,
 * within 60 seconds, and says if it has failed.
 *
 * <p>A wrong argument fails the call: a name that the game lacks, an entity that has left or is of
 * the wrong kind, or a number that is out of range or not finite. Amounts are at most a billion.
 * The names of variables, timers, states and commits have 1 to 64 characters, and a line for
 * players up to 500. Only line feeds and tabs are allowed among the control characters of what
 * players see.
 *
 * <p>One call may give 10,000 commands, copy 4 MB of variables, and search the zone 1,000 times;
 * listing entities or items, drawing loot, looking for sight or ground, spawning, teleporting,
 * using an ability and opening an object each count as a search, and a call for goods counts as a
 * command for each stack. In one tick all calls together may give 20,000 commands and 10 more for
 * each entity. Events that follow from other events have as much again for their calls and commands
 * in the first 4 links of a chain, and again in the rest. A chain is cut after 32 links.
 */
@NullMarked
package dev.throng.api;

import org.jspecify.annotations.NullMarked;
