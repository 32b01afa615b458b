import { defineConfig } from 'vite';

export default defineConfig({
  base: '/play/',
  build: {
    // The server's content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1100, // kB, most of it three.js
  },
});
