// The tools as an agent sees them. Their descriptions are all that it knows at first.
import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { checkSchema } from '../system/check-schema.js';
import { boolean, closed, described, integer, list, string, type Schema } from '../system/schema.js';
import type { Answer, Explorer } from './explorer.js';

export const REFERENCE_URI = 'sightloop://reference';

export interface Tool {
  readonly description: string;
  /** By these a client decides whether to ask its user first. */
  readonly annotations: ToolAnnotations;
  readonly input: Schema;
  /** Throws a `SchemaError` if the input does not fit. */
  call(explorer: Explorer, input: unknown, signal: AbortSignal): Promise<Answer>;
}

function tool<Input>(
  description: string,
  annotations: ToolAnnotations,
  input: Schema<Input>,
  call: (explorer: Explorer, input: Input, signal: AbortSignal) => Promise<Answer>,
): Tool {
  return {
    description,
    annotations,
    input,
    call: (explorer, given, signal) => call(explorer, checkSchema(input, given), signal),
  };
}

const READS = { readOnlyHint: true, openWorldHint: false };
const REPLACES = { readOnlyHint: false, destructiveHint: true, openWorldHint: false };
const RUNS_COMMANDS = { readOnlyHint: false, destructiveHint: true, openWorldHint: true };

const region = closed({ x: integer(0), y: integer(0), width: integer(1), height: integer(1) });
const steps: Schema<string | unknown[]> = { anyOf: [string, list({ type: 'object' })] };

const ACT = `Runs steps on the desktop, and tells what changed on screen. Programs stay open between calls.
Steps wait for their targets (10 s, or timeoutMs), so never sleep. For example:

- launch: [mousepad]                    # starts in the working folder
- focus: Mousepad                       # waits for the window whose title has this
- type: "Hello\\n"
- menu: [File, Save As]
- focus: Save As
- fill: Name
  value: \${tempDir}/note.txt            # a folder that is fresh for each run
- click: { role: button, name: Save }   # also doubleClick, rightClick, hover
- press: ctrl+q
- expect: { file: "\${tempDir}/note.txt", contains: Hello }

A target is a control { role, name }, text on screen ("Save", or { text: Edit, rightOf: Invoice 14 }), or { x, y },
which is saved as the control or text there. "expect" takes a control with value, checked or enabled, a text, or
{ window: title }; add mode: absent for the opposite, or count: 3. A name may be { contains: part }. Of twins, pick one with
in: { role: row, has: Invoice 14 }; "look" indents what is in a control. There are also check, uncheck, select with option, scroll and drag.
The resource ${REFERENCE_URI} has the whole language.`;

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries({
    look: tool(
      'Lists the windows, controls and texts on the desktop, a line for each.',
      READS,
      closed(
        {},
        {
          region: described('Only this part, in pixels', region),
          image: described('Also give the picture', boolean),
        },
      ),
      (explorer, input) => explorer.look(input.region, input.image ?? false),
    ),
    act: tool(
      ACT,
      RUNS_COMMANDS,
      closed({ steps: described('A list of steps, or the same as YAML text', steps) }),
      (explorer, input, signal) => explorer.act(input.steps, signal),
    ),
    save: tool(
      'Writes the steps that succeeded since the last reset as a sequence: a test that CI can run. End them with an "expect".',
      REPLACES,
      closed(
        { path: described('Inside the working folder, such as sequences/save-note.yml', string) },
        {
          name: described('For reports', string),
          force: described('Replace the file if it exists', boolean),
        },
      ),
      (explorer, input) => explorer.save(input.path, input.name, input.force ?? false),
    ),
    run: tool(
      'Runs sequence files from their start, as CI would, and gives each failure with its picture.',
      RUNS_COMMANDS,
      closed({ paths: described('Files, folders or globs', { ...list(string), minItems: 1 }) }),
      (explorer, input, signal) => explorer.run(input.paths, signal),
    ),
    reset: tool(
      'Ends the programs, forgets the steps so far, and starts a fresh display.',
      REPLACES,
      closed({}),
      (explorer) => explorer.reset(),
    ),
  }),
);
