/**
 * Reads snapshots, and keeps what they show of everyone else. It runs on its core's thread.
 *
 * <p><b>Unstable.</b> Anything in this package may change in any release.
 */
package dev.throng.client.core.view;
