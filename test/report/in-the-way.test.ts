import { expect, test } from 'vitest';
import { failureView } from '../../src/report/html/failure-view.js';
import { markup } from '../../src/report/markup.js';

test('the report outlines what is in the way of a target', () => {
  const error = {
    ...{ code: 'STEP_TIMEOUT', message: 'covered', file: 'a.yml', line: 1 },
    ...{ screenshot: 'failure.png', screen: { width: 800, height: 600 } },
    inTheWay: { x: 105, y: 205, width: 90, height: 30 },
  };
  const html = failureView(error as never, { image: () => markup`<img>` } as never).text;
  expect(html).toContain('<rect class="cover" x="100" y="200" width="100" height="40"');
  expect(html).toContain('in the way');
});
