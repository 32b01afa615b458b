/**
 * The files role: a game's {@code client} folder over HTTP. One thread lists and hashes the folder,
 * and each request has a virtual thread.
 */
package dev.throng.server.files;
