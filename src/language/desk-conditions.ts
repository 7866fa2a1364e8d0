// The conditions on the desktop beyond its screen. They are part of the table in conditions.ts.
import { object, type Infer } from '../system/schema.js';
import { define, type Definition, type Need } from './definition.js';
import { lowerMatcher, textOrMatcher } from './matcher.js';
import { variableName } from './schema/parts.js';
import type { TextCheck } from './terms.js';

const storing = object({}, { as: variableName });

export const DESK_CONDITIONS = {
  clipboard: onText("The clipboard's text contains this, or fits the matcher", 'clipboard'),
  notification: onText('A notification with this in its title or body has been sent', 'notifications'),
  tray: onText('A tray icon has this in its title or tooltip', 'tray'),
  opened: onText('A program has asked for this address or file to be opened', 'opener'),
};

function onText(
  about: string,
  need: Need,
): Definition<Infer<typeof textOrMatcher>, Infer<typeof storing>, TextCheck> {
  return define({
    about,
    value: textOrMatcher,
    options: storing,
    needs: ['display', need],
    lower: (value, options, scope) => ({
      matcher: lowerMatcher(value, scope),
      as: scope.declare(options.get('as')?.text),
    }),
  });
}
