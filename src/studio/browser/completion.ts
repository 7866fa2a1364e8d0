import type { CompletionSource } from '@codemirror/autocomplete';
import type { Vocabulary } from '../protocol.js';
import { suggestionsAfter } from './suggestions.js';

export function completionOf(vocabulary: Vocabulary): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/\w*/);
    if (!word || (word.text === '' && !context.explicit)) return null;
    const options = suggestionsAfter(context.state.sliceDoc(0, word.from), vocabulary);
    return { from: word.from, options, validFor: /^\w*$/ };
  };
}
