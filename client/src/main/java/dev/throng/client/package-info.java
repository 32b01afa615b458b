/**
 * The Java SDK. {@link dev.throng.client.auth.AuthClient} logs in and gets a {@link
 * dev.throng.client.Ticket}, and {@link dev.throng.client.game.GameClient} plays with it. Neither
 * knows the other.
 *
 * <p>{@code docs/sdk-java.md} lists what is stable. What is marked <b>Unstable</b>, and all of
 * {@code client.core}, may change in any release.
 */
package dev.throng.client;
