import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { IS_SLOW_LANE } from '../support/lane.js';
import { BUTTON, filesUnder, startAgent, until } from './agent.js';

const ROUNDS = IS_SLOW_LANE ? 50 : 4;

test(
  `in ${ROUNDS} rounds of kill -9 during writes and runs, nothing acknowledged is lost`,
  { timeout: 400_000 },
  async () => {
    const data = folderWith();
    /** For each route, what it must answer after any later start. */
    const promised = new Map<string, object>();
    const cutShort: string[] = [];
    const check = async (agent, routes: Iterable<string>) => {
      for (const route of routes) expect(await agent.get(route), route).toMatchObject(promised.get(route)!);
    };
    let fresh: string[] = [];

    for (let round = 0; round < ROUNDS; round++) {
      const agent = await startAgent({ data });
      await check(agent, fresh);
      fresh = [];
      const promise = (route: string, answer: object) => (promised.set(route, answer), fresh.push(route));
      // Each loop goes on until the agent dies under it.
      const keep = async (write: (name: string) => Promise<unknown>) => {
        for (let count = 0; ; count++) await write(`${round}-${count}`);
      };
      const writers = Promise.allSettled([
        keep(async (id) => {
          const sequence = { id, steps: [{ log: id.repeat(2000) }] };
          await agent.store(sequence);
          promise(`/api/sequences/${id}`, { body: sequence });
        }),
        keep(async (name) => {
          await agent.store({ id: `gone-${name}`, steps: [] });
          expect((await agent.delete(`/api/sequences/gone-${name}`)).status).toBe(204);
          promise(`/api/sequences/gone-${name}`, { status: 404 });
        }),
        keep(async (name) => {
          expect((await agent.put(`/api/images/${name}.png`, BUTTON)).status).toBe(201);
          promise(`/api/images/${name}.png`, { text: String(BUTTON) });
        }),
        keep(async (name) => {
          if (round % 2 === 0) {
            const { runId } = (await agent.execute({ steps: [{ log: name }] })).body;
            return promise(`/api/runs/${runId}`, {
              body: { status: 'Succeeded', result: { sequences: [{ logs: [name] }] } },
            });
          }
          const route = `/api/runs/${await agent.queue(await agent.store({ steps: [{ sleep: 500_000 }] }))}`;
          promise(route, { body: { status: 'Canceled' } });
          cutShort.push(route);
          await sleep(20);
        }),
      ]);
      await until(() => fresh.some((route) => route.includes(round % 10 < 2 ? 'runs' : 'sequences')));
      await sleep((round * 7) % 40);
      await agent.stop('SIGKILL');
      for (const writer of await writers) expect(writer).toMatchObject({ reason: expect.any(TypeError) });
    }

    const agent = await startAgent({ data });
    await check(agent, promised.keys());
    expect(cutShort.length).toBeGreaterThanOrEqual(ROUNDS / 10);
    expect(agent.output.stderr).toBe('');
    expect(filesUnder(data).filter((file) => /^\w+\/[^/]+\.partial$|^\.scratch/.test(file))).toEqual([]);
  },
);
