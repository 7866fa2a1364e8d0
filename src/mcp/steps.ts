// The steps that an agent sends.
import { parseYaml } from '../language/rewrite.js';
import { isMapping, type Written } from '../language/write.js';
import { UsageError } from '../system/errors.js';
import type { Point } from '../vision/geometry.js';

const POINTER_STEPS = ['click', 'doubleClick', 'rightClick', 'middleClick', 'hover'];

/** A list, or YAML that holds a list, one step, or `steps:` alone. */
export function readSteps(given: string | readonly unknown[]): readonly unknown[] {
  const value = typeof given === 'string' ? parseYaml(given, '"steps"') : given;
  const isWrapped = isMapping(value) && Object.keys(value).join() === 'steps';
  const steps = [(isWrapped ? value.steps : value) ?? []].flat();
  if (steps.length === 0)
    throw new UsageError('"steps" is empty. Give at least one, such as "- click: Save"');
  return steps;
}

/** The step's key and point, if it aims at bare coordinates. */
export function pointOf(step: Written): { key: string; point: Point } | undefined {
  const key = POINTER_STEPS.find((each) => each in step);
  const target = key && step[key];
  if (!key || !isMapping(target) || Object.keys(target).length !== 2) return undefined;
  const { x, y } = target;
  return typeof x === 'number' && typeof y === 'number' ? { key, point: { x, y } } : undefined;
}
