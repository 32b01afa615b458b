/**
 * What the JSON APIs share: a server, request bodies and errors. Each request has a virtual thread.
 */
package dev.throng.server.http;
