/** The operator's API, on loopback and behind a token. Each request has a virtual thread. */
package dev.throng.server.admin;
