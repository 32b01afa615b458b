/**
 * Runs a private PostgreSQL as a child process, for development, tests and benchmarks. Starting and
 * stopping block the caller's thread.
 */
package dev.throng.server.postgres;
