/** Accounts, realms and characters over HTTP. Calls block, and may come from any thread. */
package dev.throng.client.auth;
