export * from '../index.js';
export { connect, type ConnectOptions } from './tcp.js';
export { syncFolder } from './sync-folder.js';
