/**
 * The api role: accounts, logins, characters and enter tokens over HTTP. Each request blocks a
 * virtual thread of its own, and passwords are hashed on a small pool.
 */
package dev.throng.server.account;
