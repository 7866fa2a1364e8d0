import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListResourcesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type CallToolResult,
  type ProgressToken,
  type ServerNotification,
} from '@modelcontextprotocol/sdk/types.js';
import type { DisplaySettings } from '../desktop/display-settings.js';
import { InvalidInput } from '../language/problem.js';
import type { Host } from '../session/host.js';
import { onAbort } from '../system/abort.js';
import { SchemaError } from '../system/check-schema.js';
import { explainError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';
import { VERSION } from '../system/version.js';
import { Explorer, type Answer } from './explorer.js';
import { REFERENCE } from './generated/reference.js';
import { REFERENCE_URI, TOOLS, type Tool } from './tools.js';

const PROGRESS_SECONDS = 1;
const INSTRUCTIONS =
  'Use a desktop program and leave a test behind: "act" to launch and drive it, "look" to see it, then "save" and "run".';

/** Serves on standard input and output until the input closes or the signal aborts, and then ends the programs. */
export async function serveMcp(host: Host, display: DisplaySettings, signal: AbortSignal): Promise<void> {
  const explorer = new Explorer(host, display);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor takes only zod's schemas
  const server = new Server(
    { name: 'sightloop', version: VERSION },
    { capabilities: { tools: {}, resources: {} }, instructions: INSTRUCTIONS },
  );
  const reference = { uri: REFERENCE_URI, name: 'The sequence language', mimeType: 'text/markdown' };
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [reference] }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) => {
    if (uri !== REFERENCE_URI)
      throw new McpError(ErrorCode.InvalidParams, `the one resource is ${REFERENCE_URI}`);
    return { contents: [{ ...reference, text: REFERENCE }] };
  });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [...TOOLS].map(([name, { description, annotations, input }]) => ({
      name,
      description,
      annotations,
      inputSchema: input,
    })),
  }));

  // There is one pointer and one keyboard, so calls take turns.
  let lastTurn: Promise<unknown> = Promise.resolve();
  server.setRequestHandler(CallToolRequestSchema, ({ params }, call) => {
    const { name, arguments: input = {} } = params;
    const tool = TOOLS.get(name);
    if (!tool)
      throw new McpError(
        ErrorCode.InvalidParams,
        `there is no tool "${name}". ${suggest(name, TOOLS.keys())}`,
      );
    const turn = lastTurn
      .then(() => answer(tool, explorer, input, call.signal))
      .then((each) => resultOf(host.mask.data(each)));
    lastTurn = turn;
    return turn.finally(reportProgress(params._meta?.progressToken, call.sendNotification));
  });

  const ended = new Promise<void>((resolve) => {
    process.stdin.once('end', resolve);
    onAbort(signal, resolve);
  });
  await server.connect(new StdioServerTransport());
  await ended;
  // Closing aborts the calls in progress.
  await server.close();
  await lastTurn;
  await explorer.close();
}

/** A client may give up on a call that stays silent. Gives a function that ends the reports. */
function reportProgress(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => Promise<void>,
): () => void {
  if (progressToken === undefined) return () => undefined;
  let seconds = 0;
  const timer = setInterval(() => {
    seconds += PROGRESS_SECONDS;
    const params = { progressToken, progress: seconds, message: `Working for ${seconds} s` };
    // The client may have gone.
    send({ method: 'notifications/progress', params }).catch(() => undefined);
  }, PROGRESS_SECONDS * 1000);
  return () => clearInterval(timer);
}

async function answer(tool: Tool, explorer: Explorer, input: unknown, signal: AbortSignal): Promise<Answer> {
  if (signal.aborted) return { isError: true, text: 'canceled' };
  try {
    return await tool.call(explorer, input, signal);
  } catch (error) {
    if (error instanceof SchemaError) {
      const keys = Object.keys(tool.input.properties ?? {}).join(', ') || 'nothing';
      return { isError: true, text: `The input is invalid: ${error.message}. This tool takes: ${keys}` };
    }
    return { isError: true, text: error instanceof InvalidInput ? error.message : explainError(error) };
  }
}

function resultOf({ text, pictures = [], isError = false }: Answer): CallToolResult {
  const images = pictures.map(
    (png) => ({ type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') }) as const,
  );
  return { isError, content: [{ type: 'text', text }, ...images] };
}
