/**
 * The game port on Netty: TCP, WebSocket, TLS and UDP. One network thread owns every channel and
 * every session; TLS handshakes have a thread of their own.
 */
package dev.throng.server.net;
