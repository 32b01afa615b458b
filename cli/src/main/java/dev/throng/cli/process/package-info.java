/** Starts copies of this executable, and tidies up after a command however it ends. Any thread. */
package dev.throng.cli.process;
