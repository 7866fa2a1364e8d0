import type { Ending, Failure, RunEvent, StopReason } from '../../engine/events.js';
import type { Block, Node, Rule, Sequence, Step } from '../../language/model.js';
import { isBlock, isLoop, nodesOf } from '../../language/walk.js';
import type { Redact } from '../../system/redact.js';
import type { BlockResult, Fault, IterationSummary, PlaceResult, Status, StepResult } from '../result.js';
import { Ends } from './ends.js';
import { faultOf } from './failure.js';

const SPANS_AT_EACH_END = 10;

class Tally {
  status: Status = 'Skipped';
  runs = 0;
  failed = 0;
  retries = 0;
  readonly spans = new Ends<[number, number]>(SPANS_AT_EACH_END);
  durationMs = 0;
  appliedDelayMs = 0;
  error?: Fault;
  letPass?: PlaceResult['letPass'];
  iterations = 0;
  evaluations = 0;
  stopReason?: StopReason;
  branchTaken?: 'then' | 'else';
  readonly branchCounts = { then: 0, else: 0 };
  readonly summaries = new Ends<IterationSummary>();
}

class RuleTally {
  evaluations = 0;
  fired = 0;
  failed = 0;
  lastFailure?: Failure;
}

/** Adds up the runs of each step, block and rule, in memory that does not grow with them. */
export class Figures {
  private readonly tallies = new Map<Node, Tally>();
  private readonly ruleTallies = new Map<Rule, RuleTally>();
  /** The steps and blocks that are running, outermost first, and when each began. */
  private readonly running: { node: Node; startMs: number; iterationIndex?: number }[] = [];
  /** What the latest failure has ended so far, from the step that it began in outwards. */
  private failing?: { failure: Failure; nodes: Node[]; iterationIndexes?: number[] };
  /** Each `launch` that has run, with what was running around it. */
  private readonly launches = new Map<Step, readonly Node[]>();

  constructor(
    private readonly sequence: Sequence,
    private readonly redact: Redact,
  ) {}

  /** Of the loops that are running, if any is. */
  get iterationIndexes(): number[] | undefined {
    const loops = this.running.filter(({ node }) => isLoop(node));
    return loops.length > 0 ? loops.map(({ iterationIndex = 0 }) => iterationIndex) : undefined;
  }

  /** Of the loops that were running when the latest failure began. */
  get failedIterationIndexes(): number[] | undefined {
    return this.failing?.iterationIndexes;
  }

  add(event: RunEvent, atMs: number): void {
    switch (event.type) {
      case 'stepStart':
        this.running.push({ node: event.step, startMs: atMs });
        break;
      case 'stepEnd':
        this.addRun(event.step, event, atMs);
        if (event.step.kind === 'launch' && event.status === 'Succeeded') {
          this.launches.set(
            event.step,
            this.running.map(({ node }) => node),
          );
        }
        break;
      case 'stepRetry':
        this.of(event.step).retries++;
        break;
      case 'blockStart':
        this.running.push({ node: event.block, startMs: atMs });
        this.of(event.block).branchTaken = undefined;
        break;
      case 'blockEnd': {
        const tally = this.addRun(event.block, event, atMs);
        tally.iterations += event.iterations;
        tally.evaluations += event.evaluations;
        tally.stopReason = event.stopReason;
        break;
      }
      case 'branchTaken':
        this.of(event.block).branchTaken = event.branch;
        this.of(event.block).branchCounts[event.branch]++;
        break;
      case 'iterationEnd': {
        const { iterationIndex, decision, durationMs } = event;
        this.of(event.block).summaries.add({ iterationIndex, decision, durationMs: Math.round(durationMs) });
        const loop = this.running.findLast(({ node }) => node === event.block);
        if (loop) loop.iterationIndex = iterationIndex + 1;
        break;
      }
      case 'ruleChecked':
        this.ofRule(event.rule).evaluations++;
        break;
      case 'ruleFired':
        this.ofRule(event.rule).fired++;
        break;
      case 'ruleFailed':
        this.blameLaunch(event.failure);
        this.ofRule(event.rule).failed++;
        if (!event.isFatal) this.ofRule(event.rule).lastFailure = event.failure;
        break;
      default:
    }
  }

  /** A program that fails after its `launch` step has ended still fails that step. Gives what ran around that. */
  blameLaunch(failure: Failure): readonly Node[] | undefined {
    const { file, path } = failure.place;
    const [launch, around] =
      [...this.launches].find(([{ place }]) => place.file === file && place.path === path) ?? [];
    if (!launch || !around || failure.code !== 'COMMAND_FAILED') return undefined;
    const tally = this.of(launch);
    if (tally.status !== 'Failed') tally.failed++;
    tally.status = 'Failed';
    tally.error = faultOf(failure);
    return [...around, launch];
  }

  branchTaken(block: Block): 'then' | 'else' | undefined {
    return this.of(block).branchTaken;
  }

  ofRule(rule: Rule): RuleTally {
    let tally = this.ruleTallies.get(rule);
    if (!tally) this.ruleTallies.set(rule, (tally = new RuleTally()));
    return tally;
  }

  results({ hasVideo = false } = {}): { steps: StepResult[]; blocks: BlockResult[] } {
    const results = { steps: [] as StepResult[], blocks: [] as BlockResult[] };
    for (const [position, node] of nodesOf(this.sequence).entries()) {
      const place = this.placeResult(node, position, hasVideo);
      if (isBlock(node)) results.blocks.push(this.blockResult(node, place));
      else results.steps.push({ ...place, kind: node.kind });
    }
    return results;
  }

  private of(node: Node): Tally {
    let tally = this.tallies.get(node);
    if (!tally) this.tallies.set(node, (tally = new Tally()));
    return tally;
  }

  private addRun(node: Node, { status, durationMs, appliedDelayMs, failure }: Ending, atMs: number): Tally {
    const tally = this.of(node);
    const isOwn =
      !failure || failure.place === node.place || (this.blameLaunch(failure)?.includes(node) ?? true);
    // What a failing program cuts short did nothing wrong itself.
    tally.status = isOwn ? status : 'Canceled';
    tally.error = isOwn && failure ? faultOf(failure) : undefined;
    tally.runs++;
    if (tally.status === 'Failed') tally.failed++;
    tally.durationMs += durationMs;
    tally.appliedDelayMs += appliedDelayMs;
    tally.spans.add([this.running.pop()?.startMs ?? atMs, atMs]);
    if (failure && isOwn) this.noteFailure(node, failure);
    return tally;
  }

  private noteFailure(node: Node, failure: Failure): void {
    const { place, message } = this.failing?.failure ?? {};
    if (!this.failing || place !== failure.place || message !== failure.message)
      this.failing = { failure, nodes: [], iterationIndexes: this.iterationIndexes };
    const { nodes, iterationIndexes } = this.failing;
    nodes.push(node);
    if (node.onFail === 'fail') return;
    const letPass = { ...faultOf(failure), by: 'onFail', iterationIndexes } as const;
    for (const each of nodes) this.of(each).letPass = letPass;
    this.failing = undefined;
  }

  private placeResult(node: Node, position: number, hasVideo: boolean): PlaceResult {
    const { path, file, line } = node.place;
    const { status, runs, failed, retries, spans, durationMs, appliedDelayMs, error, letPass } =
      this.of(node);
    return {
      path,
      ...(file !== this.sequence.file && { file }),
      line,
      position,
      name: this.redact(node.name),
      status,
      runs,
      ...(failed > 0 && { failed }),
      ...(retries > 0 && { retries }),
      ...(hasVideo && runs > 0 && { spansMs: spans.items() }),
      durationMs: Math.round(durationMs),
      appliedDelayMs: Math.round(appliedDelayMs),
      ...(error && { error }),
      ...(letPass && { letPass }),
    };
  }

  private blockResult(block: Block, place: PlaceResult): BlockResult {
    const { iterations, evaluations, branchTaken, branchCounts, stopReason, summaries } = this.of(block);
    return {
      ...place,
      blockType: block.kind,
      iterations,
      evaluations,
      ...(branchTaken && { branchTaken }),
      ...(block.kind === 'ifElse' && { branchCounts }),
      ...(stopReason && { stopReason }),
      iterationSummaries: summaries.items(),
      iterationsOmitted: summaries.omitted,
    };
  }
}
