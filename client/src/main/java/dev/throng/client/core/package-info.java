/**
 * The client's half of {@code docs/protocol.md}, with no I/O, thread or clock of its own. Start at
 * {@link dev.throng.client.core.ClientCore}. Its owner calls it from one thread at a time.
 *
 * <p><b>Unstable.</b> Anything in this package may change in any release.
 */
package dev.throng.client.core;
