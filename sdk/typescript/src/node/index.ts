export * from '../index.js';
export { folderChunkCache } from './folder-chunk-cache.js';
export { connect, type ConnectOptions } from './tcp.js';
export { syncFolder } from './sync-folder.js';
