/**
 * Runs the zone role in several processes on one machine, and keeps them running. The command's
 * thread starts and stops them, and one more watches them in between.
 */
@NullMarked
package dev.throng.cli.workers;

import org.jspecify.annotations.NullMarked;
