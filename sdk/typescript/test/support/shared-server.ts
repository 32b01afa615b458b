import type { TestProject } from 'vitest/node';
import { startServer } from './server.js';

/** Starts the one server that most live tests share. They get it with `inject('server')`. */
export default async function setUp(project: TestProject) {
  const [server, stop] = await startServer();
  project.provide('server', server);
  return stop;
}
