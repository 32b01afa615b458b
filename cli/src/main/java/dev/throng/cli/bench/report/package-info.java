/** What every benchmark prints. */
package dev.throng.cli.bench.report;
