import { validate } from '../generated/sequence.js';
import { ALWAYS, optionalCondition } from '../conditions.js';
import { lowerRegion } from '../places.js';
import { lowerNodes } from '../nodes.js';
import { reportViolations } from '../schema/check.js';
import type { Format } from './format.js';

export const format: Format = {
  check(root) {
    reportViolations(validate, root);
    return root;
  },
  steps: (root, scope) => root.get('steps') && lowerNodes(root.get('steps'), scope),
  rules: (root, scope) =>
    (root.get('rules')?.items ?? []).map((rule) => ({
      place: rule.place,
      name: rule.get('name')?.text ?? `when ${rule.get('when')?.sketch ?? ''}`,
      when: optionalCondition(rule.get('when'), scope) ?? ALWAYS,
      then: lowerNodes(rule.get('then'), scope),
      region: lowerRegion(rule.get('region'), scope),
      cooldownMs: rule.get('cooldownMs')?.number,
      maxFires: rule.get('maxFires')?.number,
    })),
};
