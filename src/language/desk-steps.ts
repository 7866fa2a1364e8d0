// The steps for the desktop beyond its screen. They are part of the table in steps.ts.
import { object } from '../system/schema.js';
import { define } from './definition.js';
import { lowerMatcher, lowerName, textOrMatcher } from './matcher.js';
import { anyText, described, list, when } from './schema/parts.js';

export const DESK_STEPS = {
  copy: define({
    about: 'Puts the text on the clipboard',
    value: anyText,
    needs: ['display', 'clipboard'],
    lower: (value, _, scope) => ({ text: scope.givenText(value) }),
  }),
  answerNotification: define({
    about: 'Picks a button of the notification that has this in its title or body',
    value: textOrMatcher,
    options: object(
      {
        action: described(
          'The label of the button, or "default" for a click on the notification',
          textOrMatcher,
        ),
      },
      {},
    ),
    needs: ['display', 'notifications'],
    lower: (value, options, scope) => ({
      notification: lowerMatcher(value, scope),
      action: lowerName(options.get('action'), scope),
    }),
  }),
  tray: define({
    about: "Chooses from the menu of the program's tray icon. With [], clicks the icon",
    value: when('array', list('a list of entries such as [Status, Away]', textOrMatcher), textOrMatcher),
    options: object({}, { icon: described('Which icon, by its title or tooltip', textOrMatcher) }),
    needs: ['display', 'tray'],
    lower(value, options, scope) {
      const icon = options.get('icon');
      return {
        entries: value.oneOrMore.map((entry) => lowerName(entry, scope)),
        icon: icon && lowerMatcher(icon, scope),
      };
    },
  }),
};
