/** The tables of social life. Calls block, and may come from any thread. */
@NullMarked
package dev.throng.server.store.social;

import org.jspecify.annotations.NullMarked;
