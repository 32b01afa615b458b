/**
 * JMH benchmarks of the hot loops, and the seeded worlds and clients that they run on. Each fails
 * unless it finds that the work was done. A fixture belongs to the thread that JMH runs it on.
 */
@NullMarked
package dev.throng.bench.jmh;

import org.jspecify.annotations.NullMarked;
