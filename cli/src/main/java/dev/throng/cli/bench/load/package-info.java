/** How a benchmark's bots fight, and their own record of it. The network thread writes it. */
package dev.throng.cli.bench.load;
