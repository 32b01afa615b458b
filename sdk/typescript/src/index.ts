export { AuthClient, type AuthOptions, type Character, type Realm } from './auth-client.js';
export type { GameRules } from './core/world.js';
export type { Entity, Gait, Pose, Steering } from './entity.js';
export { ThrongError } from './error.js';
export { BrowserFiles } from './files/browser-files.js';
export type { SyncOptions, SyncProgress, SyncResult } from './files/sync.js';
export type { GameClient, GameEvents, LinkStats } from './game-client.js';
export type { Ticket } from './ticket.js';
export { connect } from './websocket.js';
