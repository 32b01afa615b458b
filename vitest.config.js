import { defineConfig } from 'vitest/config';

const tests = '{sdk/typescript,web/play}/test';

export default defineConfig({
  test: {
    maxWorkers: 3, // The live tests mostly wait.
    projects: [
      {
        test: {
          name: 'unit',
          testTimeout: 60_000,
          include: [`${tests}/*.test.ts`, 'bench/test/*.test.ts'],
        },
      },
      {
        // Against a real server. The limits are for a busy machine: nothing waits for them.
        test: {
          name: 'live',
          include: [`${tests}/live/*.test.ts`],
          globalSetup: 'sdk/typescript/test/support/shared-server.ts',
          testTimeout: 360_000,
          hookTimeout: 360_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
