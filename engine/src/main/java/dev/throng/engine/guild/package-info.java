/** Guilds as a world knows them. The database has the truth, and the node passes it on. */
@NullMarked
package dev.throng.engine.guild;

import org.jspecify.annotations.NullMarked;
