import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { StandIn, type Request, type Route } from '../support/stand-ins/stand-in.js';
import { FAILING, PASSING, REPOSITORY, step, TOKEN, type Job } from './runner.js';

const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const OWNER = { login: 'octo', type: 'User' };
const STRANGER = { login: 'stranger', type: 'User' };
const PERSONAL_TOKEN = 'ghp_personal';
const THREAD = `/repos/${REPOSITORY}/issues/7/comments`;
const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };

class Comments extends StandIn {
  readonly all: { body: string; user: typeof BOT }[] = [];

  protected routes: Route[] = [
    [/^GET \/user$/, (request) => (this.userOf(request) === BOT ? FORBIDDEN : { status: 200, body: OWNER })],
    [new RegExp(`^GET ${THREAD}$`), (request) => this.list(request)],
    [new RegExp(`^POST ${THREAD}$`), (request) => this.write(this.all.length, request)],
    [/^PATCH .*\/issues\/comments\/(\d+)$/, (request, id) => this.write(Number(id) - 1, request)],
  ];

  protected refuse = (request: Request) => (this.userOf(request) ? undefined : { status: 401 });
  protected notFound = () => ({ status: 404 });

  private userOf({ headers }: Request) {
    return { [`token ${TOKEN}`]: BOT, [`token ${PERSONAL_TOKEN}`]: OWNER }[String(headers.authorization)];
  }

  private list({ query }: Request) {
    const [page, size] = [Number(query.get('page') ?? 1), Number(query.get('per_page') ?? 30)];
    const body = this.all.map((each, at) => ({ ...each, id: at + 1 })).slice((page - 1) * size, page * size);
    const link = `<${this.url}${THREAD}?per_page=${size}&page=${page + 1}>; rel="next"`;
    return { status: 200, body, headers: page * size < this.all.length ? { link } : undefined };
  }

  private write(at: number, request: Request) {
    if (request.body.body.length > 65_536) return { status: 422, body: { message: 'Body is too long' } };
    this.all[at] = { user: this.all[at]?.user ?? this.userOf(request), body: request.body.body };
    return { status: 200, body: { id: at + 1 } };
  }
}

async function pullRequest() {
  const github = await new Comments().listen();
  onTestFinished(() => github.close());
  const check = (sequence: string, { inputs, env, event = { pull_request: { number: 7 } } }: Job = {}) =>
    step(folderWith({ 'sequences/a.yml': sequence }), {
      event,
      inputs: { comment: 'true', ...inputs },
      env: { GITHUB_API_URL: github.url, ...env },
    });
  return { github, check, bodies: () => github.all.map(({ body }) => body) };
}

test('one comment follows the pull request from failing to invalid to passing, pages down the thread', async () => {
  const { github, check, bodies } = await pullRequest();
  github.all.push(...Array.from({ length: 150 }, () => ({ body: 'Looks good', user: STRANGER })));
  for (const [sequence, text] of [
    [FAILING, 'it broke'],
    ['steps: [{ clik: OK }]', 'UNKNOWN_KEY'],
    [PASSING, '1 passed'],
  ]) {
    await check(sequence);
    expect(bodies().slice(150)).toEqual([expect.stringContaining(text)]);
  }
});

test.each([
  ["the workflow's token", TOKEN],
  ['a personal token', PERSONAL_TOKEN],
])("with %s, a person's copy of the comment is left alone", async (_, token) => {
  const { github, check, bodies } = await pullRequest();
  const job = { inputs: { 'github-token': token } };
  await check(FAILING, job);
  const [first] = bodies();
  github.all.unshift({ body: first, user: STRANGER });
  await check(PASSING, job);
  expect(bodies()).toEqual([first, expect.stringContaining('1 passed')]);
});

test.each([
  ['job', { env: { GITHUB_JOB: 'other' } }],
  ['step', { env: { GITHUB_ACTION: '__self_2' } }],
  ['job of a matrix', { inputs: { 'comment-key': '{ "os": "windows-latest" }' } }],
])('the pass of another %s does not replace a failure', async (_, other) => {
  const { check, bodies } = await pullRequest();
  await check(FAILING);
  await check(PASSING, other);
  expect(bodies()).toEqual([expect.stringContaining('1 failed'), expect.stringContaining('1 passed')]);
});

test('a long summary is cut to fit', async () => {
  const { github, bodies } = await pullRequest();
  const files = Array.from({ length: 60 }, (_, n) => [
    `sequences/${n}.yml`,
    `steps: [{ fail: ${'x'.repeat(1900)} }]`,
  ]);
  await step(folderWith(Object.fromEntries(files)), {
    event: { issue: { number: 7, pull_request: {} } },
    inputs: { comment: 'true' },
    env: { GITHUB_API_URL: github.url },
  });
  expect(bodies()).toEqual([expect.stringMatching(/60 failed[^]*Left out for size/)]);
});

test.each([
  [FORBIDDEN, /not accessible.*pull-requests: write/],
  [{ status: 403, body: { message: 'API rate limit exceeded' } }, /rate limit exceeded$/],
  ['drop' as const, /not posted/],
])('a comment that gets %j is a warning, and the step passes', async (answer, message) => {
  const { github, check } = await pullRequest();
  github.intercept(/^POST/, answer);
  const { status, warnings } = await check(PASSING);
  expect([status, warnings]).toMatchObject([0, [{ message: expect.stringMatching(message) }]]);
});

test('nothing is sent unless asked for, nor outside a pull request', async () => {
  const { github, check } = await pullRequest();
  await check(PASSING, { inputs: { comment: '' } });
  const { status, warnings } = await check(PASSING, { event: { issue: { number: 7 } } });
  expect([status, warnings, github.requests()]).toEqual([0, [], []]);
});
