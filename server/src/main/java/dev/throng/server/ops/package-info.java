/**
 * What an operator watches: metrics, probes and the log. Requests are answered on the ops port's
 * own threads, so a busy game or API does not delay them.
 */
package dev.throng.server.ops;
