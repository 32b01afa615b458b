/** How a benchmark's bots chat, and their own record of who heard what, and when. */
package dev.throng.cli.bench.talk;
