/** The benchmarks that run a whole cluster on loopback. The command's thread directs them. */
package dev.throng.cli.bench.cluster;
