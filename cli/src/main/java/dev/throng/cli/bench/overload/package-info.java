/** What players see of a server that has more of them than it can carry. */
package dev.throng.cli.bench.overload;
