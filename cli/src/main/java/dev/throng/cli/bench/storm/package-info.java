/** The two loads of {@code throng bench storm}: a crowd with tickets, and people with passwords. */
package dev.throng.cli.bench.storm;
