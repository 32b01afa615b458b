/**
 * The one way to touch goods. A {@link dev.throng.engine.ledger.Transaction} stages a change, and
 * the {@link dev.throng.engine.ledger.Books} apply it to a working view, have it committed, and
 * only then tell anyone. It runs on its zone's thread.
 */
@NullMarked
package dev.throng.engine.ledger;

import org.jspecify.annotations.NullMarked;
