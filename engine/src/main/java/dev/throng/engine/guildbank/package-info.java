/**
 * What players do with their guilds' banks. A bank is the store's and no zone's: each use reads it,
 * and commits on the condition that it is still so. It runs on its zone's thread.
 */
@NullMarked
package dev.throng.engine.guildbank;

import org.jspecify.annotations.NullMarked;
