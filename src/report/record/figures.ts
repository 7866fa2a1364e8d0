import type { Ending, Failure, RunEvent, StopReason } from '../../engine/events.js';
import type { Block, Node, Rule, Sequence, Step } from '../../language/model.js';
import { isBlock, nodesOf } from '../../language/walk.js';
import type { Redact } from '../../system/redact.js';
import type { BlockResult, Fault, IterationSummary, PlaceResult, Status, StepResult } from '../result.js';
import { Ends } from './ends.js';
import { faultOf } from './failure.js';

class Tally {
  status: Status = 'Skipped';
  runs = 0;
  durationMs = 0;
  appliedDelayMs = 0;
  error?: Fault;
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

  constructor(
    private readonly sequence: Sequence,
    private readonly redact: Redact,
  ) {}

  add(event: RunEvent): void {
    switch (event.type) {
      case 'stepEnd':
        this.addRun(event.step, event);
        break;
      case 'blockStart':
        this.of(event.block).branchTaken = undefined;
        break;
      case 'blockEnd': {
        const tally = this.addRun(event.block, event);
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
        break;
      }
      case 'ruleChecked':
        this.ofRule(event.rule).evaluations++;
        break;
      case 'ruleFired':
        this.ofRule(event.rule).fired++;
        break;
      case 'ruleFailed':
        this.ofRule(event.rule).failed++;
        this.ofRule(event.rule).lastFailure = event.failure;
        break;
      default:
    }
  }

  branchTaken(block: Block): 'then' | 'else' | undefined {
    return this.of(block).branchTaken;
  }

  ofRule(rule: Rule): RuleTally {
    let tally = this.ruleTallies.get(rule);
    if (!tally) this.ruleTallies.set(rule, (tally = new RuleTally()));
    return tally;
  }

  results(): { steps: StepResult[]; blocks: BlockResult[] } {
    const nodes = nodesOf(this.sequence);
    return {
      steps: nodes.filter((node) => !isBlock(node)).map((step) => this.stepResult(step)),
      blocks: nodes.filter(isBlock).map((block) => this.blockResult(block)),
    };
  }

  private of(node: Node): Tally {
    let tally = this.tallies.get(node);
    if (!tally) this.tallies.set(node, (tally = new Tally()));
    return tally;
  }

  private addRun(node: Node, { status, durationMs, appliedDelayMs, failure }: Ending): Tally {
    const tally = this.of(node);
    tally.status = status;
    tally.runs++;
    tally.durationMs += durationMs;
    tally.appliedDelayMs += appliedDelayMs;
    tally.error = failure && faultOf(failure, this.redact);
    return tally;
  }

  private placeResult(node: Node): PlaceResult {
    const { path, file, line } = node.place;
    const { status, runs, durationMs, appliedDelayMs, error } = this.of(node);
    return {
      path,
      ...(file !== this.sequence.file && { file }),
      line,
      name: this.redact(node.name),
      status,
      runs,
      durationMs: Math.round(durationMs),
      appliedDelayMs: Math.round(appliedDelayMs),
      ...(error && { error }),
    };
  }

  private stepResult(step: Step): StepResult {
    return { ...this.placeResult(step), kind: step.kind };
  }

  private blockResult(block: Block): BlockResult {
    const { iterations, evaluations, branchTaken, branchCounts, stopReason, summaries } = this.of(block);
    return {
      ...this.placeResult(block),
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
