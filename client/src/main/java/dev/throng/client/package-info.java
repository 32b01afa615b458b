/**
 * The Java SDK. {@link dev.throng.client.auth.AuthClient} logs in and gets a {@link
 * dev.throng.client.Ticket}, and {@link dev.throng.client.game.GameClient} plays with it. Neither
 * knows the other.
 */
package dev.throng.client;
