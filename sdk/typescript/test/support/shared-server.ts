import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import { startServer } from './server.js';

/**
 * Starts the servers that most live tests share. `inject('server')` gives one with a bare map,
 * `inject('valley')` one with terrain, water, a bridge and a gate, `inject('arena')` one with rules,
 * and `inject('fair')` one with goods.
 */
export default async function setUp(project: TestProject) {
  const starts = await Promise.allSettled(
    Object.entries({ server: 'bare', valley: 'valley', arena: 'arena', fair: 'fair' }).map(
      async ([name, game]) => {
        const [server, stop] = await startServer(
          fileURLToPath(new URL(`games/${game}`, import.meta.url)),
        );
        project.provide(name, server);
        return stop;
      },
    ),
  );
  const stopAll = async () => void (await Promise.all(starts.map((start) => start.value?.())));
  const failed = starts.find((start) => start.status === 'rejected');
  if (!failed) return stopAll;
  await stopAll();
  throw failed.reason;
}
