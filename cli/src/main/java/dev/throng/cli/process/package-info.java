/**
 * Starts copies of this executable, up to a whole cluster on loopback, and tidies up after a
 * command however it ends. Any thread.
 */
package dev.throng.cli.process;
