/**
 * The {@code throng} executable: parses the command line on the main thread and words failures.
 * Each command lives in a package below, and none of those refers back to this one.
 */
package dev.throng.cli;
