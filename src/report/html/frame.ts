import { createHash } from 'node:crypto';
import { type Markup, markup, trusted } from '../markup.js';
import { SCRIPT, STYLE } from './generated/assets.js';

/** A whole page around this body, with the report's styles, script and picture viewer. */
export function framed(title: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<title>${title} · Sightloop</title>
<link rel="icon" href="data:,">
<style>${trusted(STYLE)}</style>
</head>
<body>
${body}
<dialog aria-label="Enlarged picture">
<div class="bar"><button type="button" data-turn="-1" aria-label="Previous picture">‹</button><button type="button" data-turn="1" aria-label="Next picture">›</button><output></output><button type="button" id="fit" aria-pressed="false">Fit</button><button type="button" id="close" aria-label="Close">✕</button></div>
<div class="canvas" tabindex="0"></div>
</dialog>
<script type="module">${trusted(SCRIPT)}</script>
</body>
</html>
`.text;
}

/** A second line of defence behind the escaping: no other script runs, and nothing is fetched from elsewhere. */
function securityPolicy(): string {
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  return `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: 'self' file:; media-src data: 'self' file:; base-uri 'none'`;
}
