import type { Rule } from '../language/model.js';
import { quote } from '../language/values.js';
import { counted } from '../system/counting.js';
import type { Context } from './context.js';
import { asHalt, Halt, Miss } from './halt.js';
import { believed, needOfAbsence, seeThrough, settle, type Need } from './observe.js';
import { judge } from './sight/judge.js';
import type { Judgement } from './sight/judgement.js';
import type { View } from './sight/view.js';

const BESIDE_STEPS = { cooldownMs: 1000, maxFires: 10 };
const WATCHING = { cooldownMs: 0, maxFires: Infinity };

interface RuleState {
  readonly rule: Rule;
  fired: number;
  readyAt: number;
}

/** A sequence's rules. Beside steps a rule that fails ends the sequence; in a watch it is only reported. */
export class Rules {
  /** When they were last judged, one missed something that the pointer may be hiding. */
  mayBeHidden = false;
  private readonly states: readonly RuleState[];
  private readonly defaults: typeof BESIDE_STEPS;

  constructor(
    rules: readonly Rule[],
    private readonly isWatch: boolean,
  ) {
    this.states = rules.map((rule) => ({ rule, fired: 0, readyAt: -Infinity }));
    this.defaults = isWatch ? WATCHING : BESIDE_STEPS;
  }

  /** Judges the rules in order and fires those that hold. Gives a view that none of them has outdated. */
  async apply(outer: Context): Promise<View> {
    const { run, deadline } = outer;
    let view: View | undefined;
    this.mayBeHidden = false;
    for (const state of this.states) {
      const { rule } = state;
      if (run.clock.now() < state.readyAt) continue;
      try {
        run.emit({ type: 'ruleChecked', rule });
        let looks = 0;
        const look = (context: Context): Promise<Judgement> => {
          if (looks++ > 0 || !view) view = run.screen.view();
          const scope = { variables: run.variables, region: rule.region };
          return seeThrough(view, context, (viewpoint) => judge(rule.when, { ...viewpoint, ...scope }));
        };
        const needs = ({ holds, restsOnAbsence }: Judgement): Need | undefined =>
          holds && restsOnAbsence ? needOfAbsence(rule.when, outer) : undefined;
        const judgement = await believed(outer, { needs }, look);
        if (judgement instanceof Miss) continue;
        this.mayBeHidden ||= judgement.miss.mayBeHidden === true;
        if (!judgement.holds) continue;
        await this.fire(state, judgement, outer);
      } catch (error) {
        this.fail(rule, error, outer);
      }
      await deadline.checkpoint();
      view = undefined;
    }
    return view ?? run.screen.view();
  }

  private async fire(state: RuleState, judgement: Judgement, outer: Context): Promise<void> {
    const { run } = outer;
    const { rule } = state;
    const { cooldownMs = this.defaults.cooldownMs, maxFires = this.defaults.maxFires } = rule;
    if (state.fired >= maxFires) {
      state.readyAt = Infinity;
      const message = `rule ${quote(rule.name)} still holds after firing ${counted(state.fired, 'time')}. Make its steps clear its condition, or raise "maxFires"`;
      throw new Halt('RULE_LIMIT', message, await judgement.miss.evidence?.());
    }
    const context: Context = {
      ...outer,
      rules: undefined,
      isQuick: false,
      home: rule.region,
      variables: run.variables.with(rule.fallbacks).with(judgement.stored),
      repeated: state.fired++ > 0,
      onCrash: this.isWatch ? (halt) => this.fail(rule, halt, outer) : outer.onCrash,
    };
    const [inputsBefore, delayedBefore] = [run.rest.inputs, run.delayedMs];
    run.emit({ type: 'ruleFired', rule });
    try {
      await context.walk(rule.then, context);
      if (run.rest.inputs > inputsBefore) await settle(context);
    } finally {
      run.delayedMs = delayedBefore;
      state.readyAt = this.isWatch && state.fired >= maxFires ? Infinity : run.clock.now() + cooldownMs;
    }
  }

  private fail(rule: Rule, error: unknown, { run }: Context): void {
    const halt = asHalt(error)?.at(rule.place);
    if (!halt) throw error;
    // A lost display, or a program that fails meanwhile, is not the rule's doing.
    if (halt.code === 'DISPLAY_ERROR' || (!this.isWatch && halt === run.programs.crash.signal.reason))
      throw halt.fatal();
    run.emit({
      type: 'ruleFailed',
      rule,
      failure: halt.toFailure(rule.place),
      ...(!this.isWatch && { isFatal: true }),
    });
    if (!this.isWatch) throw halt.fatal();
  }
}
