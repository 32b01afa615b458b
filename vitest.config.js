import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{sdk/typescript,web/play}/test/*.test.ts'] },
});
