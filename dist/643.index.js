var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=643,ids=[643],modules={52532:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{R:()=>filesOf,q:()=>mapFiles});function mapFiles(sequence,change){const earlierAttempts=sequence.earlierAttempts?.map(attempt=>mapAttempt(attempt,change));return{...sequence,...mapAttempt(sequence,change),earlierAttempts}}function filesOf(sequence){
const files=new Map;return mapFiles(sequence,(file,role)=>(files.set(file,role),file)),files}function mapAttempt(attempt,change){return{...attempt,error:attempt.error&&mapError(attempt.error,change),rules:attempt.rules.map(rule=>rule.error?{...rule,error:mapError(rule.error,change)}:rule),film:attempt.film?.map(frame=>({...frame,image:change(frame.image,"film")})),screenshots:attempt.screenshots?.
map(shot=>({...shot,image:change(shot.image,"screenshot")})),outputs:attempt.outputs?.map(output=>({...output,log:change(output.log,"output")}))}}function mapError(error,change){const{screenshot,wanted,nearest}=error;return{...error,screenshot:screenshot&&change(screenshot,"failure"),wanted:wanted&&{...wanted,image:wanted.image&&change(wanted.image,"failure")},nearest:nearest&&{...nearest,image:nearest.
image&&change(nearest.image,"failure")}}}}),82639:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{No:()=>staysInside,Um:()=>UniqueNames,hH:()=>folderNameOf,jC:()=>safeName,lT:()=>isEvidencePath});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),_layout_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91894);const LONGEST_NAME=48,DEEPEST_FOLDER=6,WINDOWS_DEVICE=/^(con|prn|aux|nul|com\d|lpt\d)$/i;function safeName(text){const dashed=text.normalize().replace(/[^\p{L}\p{N}_-]+/gu,"-"),name=Array.from(dashed.replace(/^-+/,"")).slice(0,LONGEST_NAME).join("").replace(/-+$/,"");return name===""||WINDOWS_DEVICE.
test(name)?`_${name}`:name}function folderNameOf(id2){const parts=id2.split("/");return parts.length<=DEEPEST_FOLDER&&parts.every(part=>safeName(part)===part)?id2:`${safeName(id2)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(id2).digest("hex").slice(0,8)}`}function staysInside(file){return file.split("/").every(part=>!/^\.{0,2}$|[\\:\0\n]/.test(part))}function isEvidencePath(file){
const[first=""]=file.toLowerCase().split("/");return staysInside(file)&&!/(^|\/)\./.test(file)&&!Object.values(_layout_js__WEBPACK_IMPORTED_MODULE_1__.c).includes(first)}class UniqueNames{taken=new Set;claim(stem,extension=""){let name=stem+extension;for(let copy=2;this.taken.has(name.toLowerCase());copy++)name=`${stem}-${copy}${extension}`;return this.taken.add(name.toLowerCase()),name}}}),5424:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{F:()=>fileInside,y:()=>OwnedFolder});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__),
_system_atomic_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87503),_system_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76578),_file_names_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(82639);const MANIFEST=".sightloop-files";class OwnedFolder{name;root;firstError;constructor(name,root){this.name=name,this.root=root}static async open(name){const folder=new OwnedFolder(
name,node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(name));try{return await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.mkdir(folder.root,{recursive:!0}),folder.clear(),await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder.root,MANIFEST),""),folder}catch(error){throw["EEXIST","ENOTDIR"].includes((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__.
$N)(error)??"")?new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eb(`the results folder "${name}" is a file, or lies under one. Name a folder with --out`):folder.unwritable(error)}}find(file){return fileInside(this.root,file)}write(file,contents){this.attempt(()=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(this.claim(file),contents))}async writeWhole(file,contents){try{await(0,_system_atomic_file_js__WEBPACK_IMPORTED_MODULE_2__.
vK)(this.claim(file),contents)}catch(error){this.firstError??=error}}openLines(file){let descriptor=this.attempt(()=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(this.claim(file),"w"));const use=action=>this.attempt(()=>descriptor===void 0?void 0:action(descriptor));return{append:text=>use(open=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(open,text)),close:()=>{use(node_fs__WEBPACK_IMPORTED_MODULE_0___default().
closeSync),descriptor=void 0}}}check(){if(this.firstError)throw this.unwritable(this.firstError)}attempt(action){try{return action()}catch(error){this.firstError??=error;return}}claim(file){const target=node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,file);return node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(target),
{recursive:!0}),node_fs__WEBPACK_IMPORTED_MODULE_0___default().appendFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,MANIFEST),`${file}
`),target}clear(){const manifest=fileInside(this.root,MANIFEST);for(const file of manifest?node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(manifest,"utf8").split(`
`):[]){const target=fileInside(this.root,file);if(target){node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(target);for(let parent=node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file);parent!=="."&&removeIfEmpty(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,parent));parent=node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(parent));}}}unwritable(error){return new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.
eG(`cannot write the results to "${this.name}": ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__.bD)(error)}. Check the folder's permissions and free space, or name another with --out`)}}function fileInside(folder,file){if((0,_file_names_js__WEBPACK_IMPORTED_MODULE_4__.No)(file))try{const target=node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_fs__WEBPACK_IMPORTED_MODULE_0___default().
realpathSync(folder),file);return node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(target)===target&&node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(target).isFile()?target:void 0}catch{return}}function removeIfEmpty(folder){try{return node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmdirSync(folder),!0}catch{return!1}}}),69434:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{L:()=>writeReports});var layout=__webpack_require__(91894),external_node_crypto_=__webpack_require__(77598),version=__webpack_require__(97697),counting=__webpack_require__(67772),system_escape=__webpack_require__(31398);class Markup{text;constructor(text){this.text=text}}function markup(literals,...values){return new Markup(literals.reduce((text,literal,index)=>text+
render(values[index-1])+literal))}function trusted(text){return new Markup(text)}function render(content){return content instanceof Markup?content.text:content===!1||content===void 0?"":typeof content=="object"?content.map(render).join(""):(0,system_escape.My)(String(content))}var report_verdict=__webpack_require__(90687),wording=__webpack_require__(25594),external_node_fs_=__webpack_require__(73024),
evidence_paths=__webpack_require__(52532);const EMBEDDED_BYTES=24*1024*1024,SHOWN_OUTPUT=32*1024;class Attachments{linked=0;pictures=new Map;byContents=new Map;outputs=new Map;room=EMBEDDED_BYTES;holders=0;constructor(sequences,find){const files=sequences.flatMap(sequence=>[...(0,evidence_paths.R)(sequence)]),rank=([,role])=>role==="failure"?0:1;for(const[file,role]of files.sort((a,b)=>rank(a)-rank(
b))){const found=find(file);found!==void 0&&((0,external_node_fs_.statSync)(found).size>this.room?this.linked++:role==="output"?this.addOutput(file,(0,external_node_fs_.readFileSync)(found,"utf8")):this.addPicture(file,(0,external_node_fs_.readFileSync)(found)))}}image(file,alt){const picture=this.pictures.get(file);if(!picture)return markup`<img alt="${alt}" loading="lazy" src="${urlOf(file)}">`;
if(picture.holder)return markup`<img alt="${alt}" data-copy-of="${picture.holder}">`;picture.holder=`picture:${++this.holders}`;const type=picture.bytes[0]===255?"jpeg":"png",data=trusted(picture.bytes.toString("base64"));return markup`<img alt="${alt}" id="${picture.holder}" src="data:image/${type};base64,${data}">`}output(file){return this.outputs.get(file)}addOutput(file,text){const end=text.length>
SHOWN_OUTPUT?`\u2026${text.slice(-SHOWN_OUTPUT)}`:text;this.outputs.set(file,end.replace(/\r\n?/g,`
`)),this.room-=Buffer.byteLength(end)}addPicture(file,bytes){const hash=(0,external_node_crypto_.createHash)("sha256").update(bytes).digest("hex"),picture=this.byContents.get(hash)??{bytes};picture.bytes===bytes&&(this.room-=bytes.length),this.byContents.set(hash,picture),this.pictures.set(file,picture)}}function urlOf(file){return Buffer.from(file).toString().split("/").map(encodeURIComponent).join(
"/")}const SCRIPT=`const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const search = document.querySelector('#search');
const verdictButtons = all('#verdicts button');
const dialog = document.querySelector('dialog');
const sequences = all('.sequence').map((element) => ({ element, text: folded(element.dataset.text) }));
const prepared = new WeakSet();

function folded(text) {
  return text.normalize().toLowerCase();
}

function applyFilters() {
  const verdict = verdictButtons.find((button) => button.getAttribute('aria-pressed') === 'true').value;
  const words = folded(search.value).split(/\\s+/);
  let shown = 0;
  for (const { element, text } of sequences) {
    const hasVerdict = verdict === '' || element.dataset.verdict === verdict;
    element.hidden = !(hasVerdict && words.every((word) => text.includes(word)));
    if (!element.hidden) shown++;
  }
  const filtered = shown < sequences.length;
  document.querySelector('#shown').value = filtered ? \`\${shown} of \${sequences.length}\` : '';
  document.querySelector('#no-match').hidden = !filtered || shown > 0;
}

function chooseVerdict(chosen) {
  for (const button of verdictButtons) button.setAttribute('aria-pressed', button === chosen);
  applyFilters();
}

function unfold(noscript) {
  if (noscript) noscript.outerHTML = noscript.textContent;
}

function pictureData(id) {
  const attribute = \`id="\${id}"\`;
  const find = () => document.querySelector(\`img[\${attribute}]\`);
  if (!find()) unfold(all('noscript').find(({ textContent }) => textContent.includes(attribute)));
  return find().src;
}

// Left until a sequence is opened, so that a page of thousands starts at once.
function prepare(sequence) {
  if (!sequence.open || prepared.has(sequence)) return;
  prepared.add(sequence);
  unfold(sequence.querySelector('noscript'));
  for (const image of all('img[data-copy-of]', sequence)) image.src = pictureData(image.dataset.copyOf);
  for (const film of all('.film', sequence)) {
    const frames = all('.frame', film);
    const failed = film.closest('.body').querySelector(':scope > .failure');
    showFrame(failed ? frames.at(-1) : frames[0]);
  }
}

function copyOfScreen(holder) {
  const copy = holder.querySelector('.screen').cloneNode(true);
  copy.querySelector('img').removeAttribute('id');
  return copy;
}

function showFrame(frame) {
  const film = frame.closest('.film');
  for (const other of all('.frame', film)) {
    other.setAttribute('aria-current', other === frame);
    other.tabIndex = other === frame ? 0 : -1;
  }
  film.querySelector('.stage').replaceChildren(copyOfScreen(frame));
  film.querySelector('output').value = frame.title;
  const strip = frame.parentElement;
  strip.scrollLeft = frame.offsetLeft - (strip.clientWidth - frame.offsetWidth) / 2;
  for (const row of all('.steps tr[data-line]', film.parentElement)) {
    row.classList.toggle('current', row.dataset.line === frame.dataset.line);
  }
}

function moveFilm(film, by) {
  const frames = all('.frame', film);
  const current = frames.findIndex((frame) => frame.tabIndex === 0);
  const next = frames[Math.max(0, Math.min(frames.length - 1, current + by))];
  showFrame(next);
  if (document.activeElement.matches('.frame')) next.focus({ preventScroll: true });
}

function moveToSequence(by) {
  const visible = all('.sequence:not([hidden])');
  const current = visible.indexOf(document.activeElement.closest('.sequence'));
  visible[current < 0 ? 0 : current + by]?.querySelector('summary').focus();
}

function enlarge(holder) {
  dialog.replaceChildren(copyOfScreen(holder));
  dialog.showModal();
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

function openLinkedSequence() {
  const linked = document.querySelector('.sequence:target');
  if (linked) linked.open = true;
}

const CLICKS = {
  '#verdicts button': chooseVerdict,
  '#theme': switchTheme,
  '.frame': showFrame,
  '[data-move]': (button) => moveFilm(button.closest('.film'), Number(button.dataset.move)),
  '.zoom': enlarge,
  dialog: () => dialog.close(),
};
const FILM_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const PAGE_KEYS = { '/': () => search.focus(), j: () => moveToSequence(1), k: () => moveToSequence(-1) };

function filmFor({ target, key }) {
  const fromTitle = key.startsWith('Arrow') && target.matches('details[open] > summary');
  return (
    target.closest('.film') ?? (fromTitle && target.parentElement.querySelector(':scope > .body > * > .film'))
  );
}

document.addEventListener('click', ({ target }) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = target.closest(selector);
    if (element) return act(element);
  }
});

document.addEventListener('keydown', (event) => {
  if (event.target === search || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const film = event.key in FILM_KEYS && filmFor(event);
  if (film) moveFilm(film, FILM_KEYS[event.key]);
  else if (event.key in PAGE_KEYS) PAGE_KEYS[event.key]();
  else return;
  event.preventDefault();
});

search.addEventListener('input', applyFilters);
window.addEventListener('hashchange', openLinkedSequence);
window.addEventListener('load', openLinkedSequence);
for (const { element } of sequences) {
  element.addEventListener('toggle', () => prepare(element));
  prepare(element);
}
applyFilters();
`,STYLE=`:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --card: light-dark(#fff, #161b22);
  --well: light-dark(#f5f6f8, #0e1116);
  --line: light-dark(#dde1e7, #2b323c);
  --text: light-dark(#1b2129, #e4e9ef);
  --muted: light-dark(#5b6573, #97a1ae);
  --accent: light-dark(#3454d1, #8aa4ff);
  --failed: light-dark(#c9252d, #ff7b7b);
  --passed: light-dark(#157a3e, #4cc57b);
  --flaky: light-dark(#956200, #e7b040);
  --canceled: light-dark(#7a46c4, #bd9bf5);
  --mono: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}

.failed {
  --tone: var(--failed);
}
.passed {
  --tone: var(--passed);
}
.flaky {
  --tone: var(--flaky);
}
.canceled {
  --tone: var(--canceled);
}
.skipped {
  --tone: var(--muted);
}

* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
html {
  scroll-padding-top: 7rem;
}

body {
  max-width: 82rem;
  margin: 0 auto;
  padding: 0 clamp(0.75rem, 3vw, 2rem);
  background: var(--page);
  color: var(--text);
  font:
    0.875rem/1.5 system-ui,
    'Segoe UI',
    Roboto,
    'Helvetica Neue',
    Arial,
    sans-serif;
  overflow-wrap: anywhere;
}

h1,
h2,
h3,
p,
figure,
pre,
ul {
  margin: 0;
}
h3 {
  margin-bottom: 0.4rem;
  font-size: 0.8125rem;
}
a {
  color: var(--accent);
}
small,
figcaption,
.note,
footer {
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 400;
}
h3 small {
  margin-left: 0.4rem;
}
code,
pre,
kbd {
  font: 0.75rem/1.65 var(--mono);
}
button,
input {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}

section > pre {
  max-height: 18rem;
  padding: 0.6rem 0.8rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--well);
  white-space: pre-wrap;
}

.icon {
  display: inline-block;
  flex: none;
  width: 1.1em;
  height: 1.1em;
  border-radius: 50%;
  background: var(--tone);
  forced-color-adjust: none;
  print-color-adjust: exact;
}
.icon::after {
  display: block;
  height: 100%;
  background: var(--card);
  clip-path: var(--shape);
  content: '';
}
.icon.passed {
  --shape: polygon(22% 53%, 31% 44%, 43% 56%, 69% 29%, 78% 38%, 43% 74%);
}
.icon.failed {
  --shape: polygon(
    26% 35%,
    35% 26%,
    50% 41%,
    65% 26%,
    74% 35%,
    59% 50%,
    74% 65%,
    65% 74%,
    50% 59%,
    35% 74%,
    26% 65%,
    41% 50%
  );
}
.icon.flaky {
  --shape: polygon(57% 16%, 28% 56%, 47% 56%, 43% 84%, 72% 44%, 53% 44%);
}
.icon.canceled {
  --shape: inset(31%);
}
.icon.skipped {
  --shape: inset(44% 25%);
  opacity: 0.55;
}

header {
  padding-top: 1rem;
}
.top,
.headline,
footer {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 1rem;
  align-items: baseline;
  justify-content: space-between;
}
.brand {
  color: var(--muted);
  font-weight: 600;
}
#theme {
  color: var(--muted);
  font-size: 0.75rem;
}
#theme:hover {
  color: var(--accent);
}
.headline {
  margin: 0.5rem 0 0.75rem;
}
.headline p {
  color: var(--muted);
}
h1 {
  font-size: clamp(1.2rem, 3vw, 1.6rem);
  letter-spacing: -0.015em;
}
h1 .icon {
  margin-right: 0.45em;
  vertical-align: -0.18em;
}
.shares {
  display: flex;
  gap: 3px;
}
.shares span {
  min-width: 6px;
  height: 6px;
  border-radius: 3px;
  background: var(--tone);
}

nav {
  position: sticky;
  z-index: 2;
  top: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 0.75rem;
  align-items: center;
  padding: 0.85rem 0;
  background: var(--page);
}
#verdicts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}
#verdicts button,
#search {
  padding: 0.3rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--card);
}
#verdicts b {
  margin-left: 0.15rem;
  color: var(--tone, var(--muted));
}
#verdicts button:hover {
  border-color: var(--muted);
}
#verdicts [aria-pressed='true'] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 10%, var(--card));
}
#shown {
  margin-left: auto;
  color: var(--muted);
}
#search {
  flex: 0 1 21rem;
  min-width: 0;
}

.notice {
  margin-bottom: 0.75rem;
  padding: 0.6rem 0.9rem;
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone, var(--accent)) 12%, var(--card));
}
#no-match {
  padding: 3rem;
  font-size: inherit;
  text-align: center;
}
footer {
  padding: 1.25rem 0 2rem;
}
kbd {
  margin-left: 0.75rem;
  padding: 0 0.3rem;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--card);
}
kbd:first-child {
  margin-left: 0;
}

dialog {
  width: max-content;
  max-width: 96vw;
  max-height: 96vh;
  padding: 0;
  border: 0;
  cursor: zoom-out;
}
dialog::backdrop {
  background: #000c;
}
dialog .screen img {
  min-width: min(96vw, 80rem);
}

@media (width < 50rem) {
  nav {
    position: static;
  }
  #shown:empty,
  footer span:first-child {
    display: none;
  }
  #search {
    flex: 1 1 100%;
  }
}

.sequence {
  margin-bottom: 0.4rem;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);
}
.sequence[open] {
  margin-bottom: 1rem;
}

summary {
  border-radius: 7px;
  cursor: pointer;
  list-style: none;
}
summary::-webkit-details-marker {
  display: none;
}
summary:hover {
  background: color-mix(in srgb, var(--text) 3%, transparent);
}
summary::after {
  width: 0.42rem;
  height: 0.42rem;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  content: '';
  rotate: -45deg;
}
[open] > summary::after {
  rotate: 45deg;
}

.sequence > summary {
  display: grid;
  grid-template-columns: auto 1fr auto auto;
  gap: 0 0.7rem;
  align-items: center;
  padding: 0.6rem 1rem;
}
.sequence > summary::after {
  grid-area: 1 / 4;
}
.title {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.5rem;
  align-items: baseline;
}
h2 {
  font-size: 0.9375rem;
  font-weight: 600;
}
.tag {
  padding: 0 0.5rem;
  border-radius: 1rem;
  background: color-mix(in srgb, currentColor 12%, transparent);
  color: var(--muted);
  font-size: 0.75rem;
}
.tag.flaky {
  color: var(--flaky);
}
.file {
  color: var(--muted);
  font: 0.75rem var(--mono);
}
.time {
  color: var(--muted);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.hint {
  grid-area: 2 / 2 / auto / -1;
  color: var(--tone);
  font-size: 0.8125rem;
}
.failed[open] .hint {
  display: none;
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1rem;
  padding: 1rem;
  border-top: 1px solid var(--line);
}
.body > h3 {
  margin-bottom: -0.6rem;
}
.columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1.25rem;
  align-items: start;
}
.columns > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}

.attempt {
  border: 1px solid var(--line);
  border-radius: 8px;
}
.attempt > summary {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  padding: 0.5rem 1rem;
  font-weight: 600;
}
.attempt > summary::after {
  margin-left: auto;
}

.cause {
  max-height: 20rem;
  margin-bottom: 0.9rem;
  padding: 0.6rem 0.85rem;
  overflow: auto;
  border-radius: 6px;
  background: color-mix(in srgb, var(--failed) 9%, var(--card));
  white-space: pre-wrap;
}
.cause code {
  margin-right: 0.4rem;
  color: var(--failed);
  font-weight: 700;
}

.comparison {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.75rem;
}
.comparison figure {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 0;
}
.sample {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  align-items: center;
  padding: 0.9rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--well);
}
.sample q {
  font-size: 1.15rem;
  font-weight: 600;
}
.cut-out img {
  display: block;
  max-width: 100%;
  max-height: 6rem;
  outline: 0.5px solid var(--line);
  image-rendering: pixelated;
  zoom: 2;
}
q + .cut-out img {
  zoom: 1;
}
figcaption {
  margin-top: 0.3rem;
}
.candidates ul {
  padding-left: 1.2rem;
}

.source {
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 6px;
}
.source figcaption {
  margin: 0;
  padding: 0.35rem 0.75rem;
  background: var(--well);
  font-family: var(--mono);
}
.source pre {
  display: grid;
  padding: 0.35rem 0;
  overflow-x: auto;
  border-top: 1px solid var(--line);
}
.source mark {
  background: color-mix(in srgb, var(--failed) 13%, transparent);
  box-shadow: inset 3px 0 var(--failed);
  color: inherit;
}
.number {
  display: inline-block;
  min-width: 3.2rem;
  padding-right: 0.9rem;
  color: var(--muted);
  text-align: right;
  user-select: none;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.8125rem;
}
th {
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 400;
  text-align: left;
}
th,
td {
  padding: 0.25rem 0.5rem;
  vertical-align: top;
}
tbody tr {
  border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
}
th + th,
td + td {
  width: 1%;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

.steps td:first-child {
  --indent: calc(min(var(--depth), 8) * 1.25rem);
  padding-left: calc(var(--indent) + 1.9rem);
  background: repeating-linear-gradient(90deg, var(--line) 0 1px, transparent 1px 1.25rem) 0.92rem 0 /
    var(--indent) 100% no-repeat;
}
.steps td + td {
  color: var(--muted);
}
.steps td:nth-child(3) {
  min-width: 5.5rem;
  background: linear-gradient(
      to left,
      color-mix(in srgb, var(--tone) 16%, transparent) var(--share),
      transparent 0
    )
    0 0.25rem / 100% 1.25rem no-repeat;
}
.steps .icon {
  margin: 0 0.5rem 0 -1.4rem;
  vertical-align: -0.18em;
}
.steps small {
  margin-left: 0.3rem;
}
.steps .name {
  white-space: pre-wrap;
}
.steps .block {
  font-weight: 600;
}
.steps tr.skipped {
  color: var(--muted);
}
.steps tr.failed {
  background: color-mix(in srgb, var(--failed) 7%, transparent);
}
.steps tr.current {
  background: color-mix(in srgb, var(--accent) 11%, transparent);
}
.steps .heading td:first-child {
  padding-left: calc(var(--indent) + 0.5rem);
  color: var(--muted);
  font: 0.6875rem var(--mono);
}
.absorbed {
  color: var(--failed);
  font-size: 0.75rem;
}

.iterations {
  width: min(100%, var(--bars) * 8px);
  height: 1rem;
  margin-left: 0.5rem;
  vertical-align: -0.15rem;
  stroke: var(--accent);
  stroke-width: 0.75;
  opacity: 0.75;
}
.iterations .continue {
  stroke: var(--flaky);
}
.iterations .break {
  stroke: var(--canceled);
}

@media (width < 56rem) {
  .columns {
    grid-auto-flow: row;
  }
  .body {
    padding: 0.75rem;
  }
}

/* Marks lie on the program's pixels, so their colours do not follow the page's theme. */
:root {
  --target: #00c2ff;
  --miss: #ff2d55;
  --region: #ffb300;
}

.screen {
  position: relative;
  display: block;
}
.screen img {
  display: block;
  width: 100%;
  min-height: 2rem;
}
.screen svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  stroke: var(--target);
  stroke-width: 2.5;
  filter: drop-shadow(0 0 1px #000);
}
.screen svg * {
  vector-effect: non-scaling-stroke;
}
.screen circle {
  fill: #fff6;
  stroke-width: 1.5;
}
.screen .miss {
  stroke: var(--miss);
}
.screen .region {
  stroke: var(--region);
  stroke-dasharray: 6 4;
  stroke-width: 1.5;
}

.key::before {
  display: inline-block;
  width: 0.9rem;
  height: 0.6rem;
  margin: 0 0.3rem 0 0.75rem;
  border: 2px solid var(--miss);
  border-radius: 2px;
  box-sizing: border-box;
  content: '';
}
.key.region::before {
  border: 2px dashed var(--region);
}

.zoom {
  display: block;
  width: 100%;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 6px;
  cursor: zoom-in;
}
.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: 0.75rem;
}

.film {
  position: sticky;
  top: 4rem;
}
.controls {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  margin: 0.45rem 0;
}
.controls output {
  flex: 1;
  overflow: hidden;
  font-size: 0.8125rem;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.controls button {
  width: 2rem;
  height: 1.75rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  font-size: 1.1rem;
  line-height: 1;
}
.controls button:hover {
  border-color: var(--muted);
}

.frames {
  position: relative;
  display: flex;
  gap: 0.4rem;
  padding: 3px 3px 6px;
  overflow-x: auto;
  scrollbar-width: thin;
}
.frame {
  position: relative;
  flex: 0 0 6.5rem;
  overflow: hidden;
  border-radius: 4px;
  box-shadow: 0 0 0 1px var(--line);
  opacity: 0.75;
}
.frame:hover {
  opacity: 1;
}
.frame[aria-current='true'] {
  box-shadow: 0 0 0 2px var(--accent);
  opacity: 1;
}
.frame svg {
  stroke-width: 1.5;
}
.frame b {
  position: absolute;
  bottom: 0;
  left: 0;
  padding: 0 0.3rem;
  border-top-right-radius: 4px;
  background: #000b;
  color: #fff;
  font-size: 0.6875rem;
}
`;function verdictIcon(verdict){return markup`<i class="icon ${verdict}" role="img" aria-label="${verdict}"></i>`}var result=__webpack_require__(65781);const PADDING=5,POINT_RADIUS=7;function screenView(image,screen,marks){const overlay=screen&&markup`<svg viewBox="0 0 ${screen.width} ${screen.height}" aria-hidden="true">${marks}</svg>`;return markup`<span class="screen">${image}${overlay}</span>`}
function zoomable(view){return markup`<button type="button" class="zoom" title="Enlarge">${view}</button>`}function outline({x,y,width,height},kind){return markup`<rect class="${kind}" x="${x-PADDING}" y="${y-PADDING}" width="${width+2*PADDING}" height="${height+2*PADDING}" rx="${PADDING}"/>`}function pointerPath(points){return[points.length>1&&markup`<polyline points="${points.map(({x,y})=>`${x},${y}\
 `)}"/>`,points.map(({x,y})=>markup`<circle cx="${x}" cy="${y}" r="${POINT_RADIUS}"/>`)]}function failureView(error,attachments){return markup`<section class="failure">
<p class="cause"><code>${error.code}</code> <span>${(0,wording.rl)(error).trimEnd()}</span></p>
<div class="columns"><div>${comparison(error,attachments)}${candidates(error)}${source(error)}</div>${screenshot(error,attachments)}</div>
</section>`}function comparison({wanted,nearest},attachments){if(!wanted||!nearest&&wanted.text!==void 0)return;const sample=(image,alt,text)=>[text!==void 0&&markup`<q>${text}</q>`,image&&markup`<span class="cut-out">${attachments.image(image,alt)}</span>`];return markup`<div class="comparison">
<figure><h3>Wanted</h3><div class="sample">${sample(wanted.image,"The wanted image",wanted.text)}</div><figcaption>${wanted.imageName??"text"}</figcaption></figure>
<figure><h3>Nearest miss</h3><div class="sample">${sample(nearest?.image,"The nearest miss",nearest?.text)}</div><figcaption>${nearest?(0,wording.df)(nearest):"nothing came close"}</figcaption></figure>
</div>`}function candidates(error){const items=error.candidates?.map(match=>markup`<li>${(0,wording.tN)(match)}</li>`);return items&&markup`<div class="candidates"><h3>Matches</h3><ul>${items}</ul></div>`}function source(error){const{firstLine=1,lines=[]}=error.source??{},rows=lines.map((text,index)=>{const line=firstLine+index,row=markup`<span class="number">${line}</span>${text}`;return line===error.
line?markup`<mark>${row}</mark>`:markup`<span>${row}</span>`});return markup`<figure class="source"><figcaption>${(0,wording.hD)(error)}</figcaption>${rows.length>0&&markup`<pre>${rows}</pre>`}</figure>`}function screenshot(error,attachments){const{screen,region,nearest,candidates:candidates2=[]}=error;if(!error.screenshot)return;const narrowed=region&&(region.width!==screen?.width||region.height!==
screen.height),misses=nearest?[nearest,...candidates2]:candidates2,marks=[narrowed&&outline(region,"region"),misses.map(box=>outline(box,"miss"))],view=screenView(attachments.image(error.screenshot,"The screen when it failed"),screen,marks),legend=[misses.length>0&&markup`<span class="key miss">${nearest?"nearest miss":"matches"}</span>`,narrowed&&markup`<span class="key region">where it looked</span>`];
return markup`<figure>${zoomable(view)}<figcaption>The screen when it failed ${legend}</figcaption></figure>`}var external_node_util_=__webpack_require__(57975),geometry=__webpack_require__(46214);function filmView({film=[],filmOmitted},attachments){if(film.length===0)return;const omitted=filmOmitted?markup`<small>${(0,counting.h)(filmOmitted,"more input")} not pictured</small>`:void 0;return markup`<section class="film" aria-label="Film strip"><h3>Screen before each input ${omitted}</h3>
<button type="button" class="zoom stage" title="Enlarge" aria-label="Enlarge this frame"></button>
<div class="controls"><button type="button" data-move="-1" aria-label="Previous input">‹</button><output></output><button type="button" data-move="1" aria-label="Next input">›</button></div>
<div class="frames">${film.map(frame=>thumbnail(frame,attachments))}</div>
</section>`}function thumbnail(frame,attachments){const{image,screen,target,points,inputIndex,name,line,atMs}=frame,number=(0,counting.B)(inputIndex+1),caption=`${number}. ${name} \xB7 line ${line} \xB7 at ${(0,wording.a3)(atMs)}`,isCentred=target!==void 0&&(0,external_node_util_.isDeepStrictEqual)(points,[(0,geometry.VX)(target)]),view=screenView(attachments.image(image,`The screen before input ${number}`),
screen,[target&&outline(target,"target"),!isCentred&&pointerPath(points)]);return markup`<button type="button" class="frame" data-line="${line}" title="${caption}">${view}<b>${number}</b></button>`}function stepTree({steps,blocks}){const roots=new Map,branches=new Map;for(const place of[...blocks,...steps]){const file=place.file??"",[,parentPath="",key="",index]=/^(?:(.*\])\.)?(.*)\[(\d+)\]$/s.exec(
place.path)??[],parent=branches.get(`${file}
${parentPath}`),list=parent?key:place.path.replace(/\[\d+\]$/,""),branch={place,list,index:Number(index??0),children:[]};branches.set(`${file}
${place.path}`,branch);const siblings=parent?.children??roots.get(`${file}
${list}`)??[];siblings.push(branch),parent||roots.set(`${file}
${list}`,siblings)}return[...roots.values()].map(inOrder).sort((a,b)=>rankOf(a[0])-rankOf(b[0])).flatMap(list=>flatten(list,0,[]))}function inOrder(branches){const isElse=({list})=>Number(/else/i.test(list));return branches.toSorted((a,b)=>isElse(a)-isElse(b)||a.index-b.index)}function isMain({list}){return list==="steps"||list==="blocks"}function rankOf(first){return!first||isMain(first)?-1:first.
list==="finally"?0:first.place.file===void 0?first.place.line:Number.MAX_SAFE_INTEGER}function flatten(branches,depth,rows){return branches.forEach((branch,position)=>{const named=!isMain(branch)&&branch.list!==branches[position-1]?.list;rows.push({place:branch.place,depth,heading:named?branch.list:void 0}),flatten(inOrder(branch.children),depth+1,rows)}),rows}const MOST_ROWS=2e3,LONGEST_TEXT=400,
CHART_HEIGHT=20,MOST_LISTED_ITERATIONS=30,STOPS={condition:"ended by its condition",break:"ended by a break",maxIterations:"ran out of iterations",timeout:"timed out"};function stepsView(attempt){const rows=stepTree(attempt);if(rows.length===0)return;const shown=rows.filter(({place},index)=>index<MOST_ROWS||place.status==="Failed"),more=rows.length-shown.length;return markup`<section class="steps"><h3>Steps ${more>
0&&markup`<small>${(0,counting.B)(more)} more are in result.json</small>`}</h3>
<table><thead><tr><th>Step</th><th>Line</th><th>Time</th></tr></thead><tbody>
${shown.map(row=>rowView(row,attempt))}</tbody></table></section>`}function rowView({place,depth,heading},attempt){const share=Math.min(100,Math.round(100*place.durationMs/Math.max(1,attempt.durationMs))),facts=factsOf(place),error=place.error?.message===attempt.error?.message?void 0:place.error,cell=[verdictIcon((0,report_verdict.Vj)(place)),markup`<span class="${"blockType"in place?"name block":
"name"}">${(0,wording.$Q)(place.name,LONGEST_TEXT)}</span>`,facts!==""&&markup` <small>${facts}</small>`,"blockType"in place&&iterationChart(place),error&&markup`<p class="absorbed">${error.code} ${(0,wording.$Q)(error.message,LONGEST_TEXT)}</p>`],headingRow=heading&&markup`<tr class="heading" style="--depth:${depth}"><td colspan="3">${depth>0?heading:listName(heading,place,attempt)}</td></tr>`;return markup`${headingRow}<tr class="${(0,report_verdict.
Vj)(place)}" data-line="${place.line}" style="--depth:${depth};--share:${share}%"><td>${cell}</td><td>${place.line}</td><td>${place.runs>0&&(0,wording.a3)(place.durationMs)}</td></tr>\n`}function listName(list,{file},{rules}){if(file!==void 0)return`${list} in ${file}`;const rule=rules[Number(/^rules\[(\d+)\]\.then$/.exec(list)?.[1])];return rule?`rule: ${rule.name}`:list}function factsOf(place){return place.
runs===0?"":[place.runs>1&&`\xD7${(0,counting.B)(place.runs)}`,..."blockType"in place?blockFacts(place):[],place.appliedDelayMs>0&&`${(0,wording.a3)(place.appliedDelayMs)} of delay`].filter(Boolean).join(" \xB7 ")}function blockFacts(block){const{blockType,runs,branchTaken,iterations,evaluations,stopReason,iterationSummaries=[]}=block;if(blockType==="ifElse")return[runs>1?(0,wording.M9)(block):branchTaken&&
`took ${branchTaken}`];const continued=iterationSummaries.some(({decision})=>decision==="continue");return[(0,counting.h)(iterations,"iteration"),evaluations>0&&(0,counting.h)(evaluations,"evaluation"),continued&&"some cut short",stopReason&&STOPS[stopReason]]}function iterationChart({iterationSummaries:all=[]}){if(all.length<2)return;const slowest=all.reduce((most,{durationMs})=>Math.max(most,durationMs),
1),bars=["normal","continue","break"].map(kind=>{const path=all.map(({decision,durationMs},index)=>decision===kind?`M${index}.5 ${CHART_HEIGHT}v-${Math.max(2,Math.round(CHART_HEIGHT*durationMs/slowest))}`:"");return path.some(Boolean)&&markup`<path class="${kind}" d="${path.join("")}"/>`}),listed=all.slice(0,MOST_LISTED_ITERATIONS).map(({iterationIndex,decision,durationMs})=>`${iterationIndex}: ${(0,wording.
a3)(durationMs)}, ${decision}
`);return markup`<svg class="iterations" role="img" style="--bars:${all.length}" viewBox="0 0 ${all.length} ${CHART_HEIGHT}" preserveAspectRatio="none"><title>Iterations, the slowest ${(0,wording.a3)(slowest)}\n${listed}</title>${bars}</svg>`}const LONGEST_HINT=200,LONGEST_SEARCH_TEXT=8192,LONGEST_LOG=262144;function sequenceView(sequence,attachments,fold){const{id:id2,name,file,tags=[],durationMs}=sequence,
verdict=(0,report_verdict.Vj)(sequence),hint=hintOf(sequence),body=bodyView(sequence,attachments),labels=[sequence.flaky&&markup`<span class="tag flaky">flaky</span>`,tags.map(tag=>markup`<span class="tag">${tag}</span>`),markup`<span class="file">${file}</span>`];return markup`<details class="sequence ${verdict}" id="sequence:${id2}" data-verdict="${verdict}"
data-text="${searchTextOf(sequence)}"${fold==="open"&&" open"}>
<summary>${verdictIcon(verdict)}<span class="title"><h2>${name}</h2>${labels}</span>
<span class="time">${(0,wording.a3)(durationMs)}</span>${hint&&markup`<span class="hint">${hint}</span>`}</summary>
${fold==="deferred"?markup`<noscript>${body}</noscript>`:body}
</details>\n`}function bodyView(sequence,attachments){const{description,flaky,earlierAttempts=[]}=sequence,latest=attemptView(sequence,attachments),earlier=earlierAttempts.map((attempt,index)=>markup`<details class="attempt"${flaky&&index===0&&" open"}>
<summary>${verdictIcon((0,report_verdict.Vj)(attempt))}Attempt ${index+1} of ${earlierAttempts.length+1}
<small>${attempt.error?.code} · ${(0,wording.a3)(attempt.durationMs)}</small></summary>
<div class="body">${attemptView(attempt,attachments)}</div></details>`),note=description&&markup`<p class="note">${description}</p>`;return markup`<div class="body">${note}${flaky?[earlier,latest]:[latest,earlier]}</div>`}function hintOf(sequence){const{flaky,error}=sequence;return flaky?`Passed on attempt ${(0,result.Or)(sequence).length}`:error&&(0,wording.$Q)((0,wording.TN)((0,wording.rl)(error)),
LONGEST_HINT)}function searchTextOf(sequence){const{id:id2,name,file,tags=[],steps,blocks,rules}=sequence,errors=(0,result.Or)(sequence).flatMap(({error})=>error?[error.code,(0,wording.$Q)(error.message,LONGEST_HINT)]:[]),names=new Set([...steps,...blocks,...rules].map(place=>place.name));return(0,wording.$Q)([name,id2,file,...tags,...errors,...names].join(`
`),LONGEST_SEARCH_TEXT)}function attemptView(attempt,attachments){const{error,rules,outputs=[],screenshotsOff}=attempt;return[error&&failureView(error,attachments),rules.map(rule=>rule.error&&markup`<h3>Last failure of the rule ${rule.name}</h3>${failureView(rule.error,attachments)}`),markup`<div class="columns"><div>${stepsView(attempt)}${rulesView(attempt)}${logView(attempt)}</div>${filmView(attempt,
attachments)}</div>`,screenshotsView(attempt,attachments),outputs.map(output=>outputView(output,attachments)),screenshotsOff&&markup`<p class="note">No pictures were kept: this sequence has <code>screenshots: off</code>, the default when it has secrets.</p>`]}function rulesView({rules,cycles}){const rows=rules.map(({name,evaluations,fired,failed=0})=>markup`<tr><td>${name}</td>${[evaluations,fired,
failed].map(count=>markup`<td>${(0,counting.B)(count)}</td>`)}</tr>`);return rows.length>0&&markup`<section class="rules"><h3>Rules ${cycles!==void 0&&markup`<small>${(0,counting.h)(cycles,"cycle")}</small>`}</h3>
<table><thead><tr><th>Rule</th><th>Evaluations</th><th>Fired</th><th>Failed</th></tr></thead><tbody>${rows}</tbody></table></section>`}function screenshotsView({screenshots=[],screenshotsOmitted},attachments){if(screenshots.length===0)return;const figures=screenshots.map(({name,image})=>markup`<figure>${zoomable(screenView(attachments.image(image,name)))}<figcaption>${name}</figcaption></figure>`);
return markup`<section><h3>Screenshots ${omission(screenshotsOmitted,"more not kept")}</h3><div class="gallery">${figures}</div></section>`}function logView({logs,logsOmitted}){if(logs.length===0)return;const text=(0,wording.$Q)(logs.join(`
`),LONGEST_LOG);return markup`<section><h3>Log ${omission(logsOmitted,"lines in the middle are only in events.jsonl")}</h3><pre tabindex="0">\n${text}</pre></section>`}function outputView({name,line,log},attachments){const text=attachments.output(log);return markup`<section><h3>Output <small>${(0,wording.$Q)(name,LONGEST_HINT)} · line ${line} · <a href="${urlOf(log)}">${log}</a></small></h3>${text&&
markup`<pre tabindex="0">\n${text}</pre>`}</section>`}function omission(count,words){return count?markup`<small>${(0,counting.B)(count)} ${words}</small>`:void 0}const OPEN_FAILURES=3,READY_SEQUENCES=30;function renderPage(result2,find){const sequences=(0,report_verdict.Cq)(result2.sequences),attachments=new Attachments(sequences,find),views=sequences.map((sequence,index)=>sequenceView(sequence,attachments,
foldOf(sequences,index))),missing=(0,wording.PZ)(result2),{linked}=attachments;return markup(_a||(_a=__template([`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="`,`">
<title>`,` \xB7 Sightloop</title>
<link rel="icon" href="data:,">
<style>`,`</style>
</head>
<body>
`,`
`,`
<main>
`,`
`,`
`,`<p id="no-match" class="note" hidden>No sequence matches the filter.</p>
</main>
<footer><span><kbd>/</kbd> filter <kbd>j k</kbd> next, previous <kbd>Enter</kbd> open <kbd>\u2190 \u2192</kbd> film strip</span><span>Sightloop `,`</span></footer>
<dialog aria-label="Enlarged picture"></dialog>
<script type="module">`,`<\/script>
</body>
</html>
`])),securityPolicy(),(0,wording.xJ)(result2),trusted(STYLE),header(result2),toolbar(result2),missing&&markup`<p class="notice failed">${missing}</p>`,linked>0&&markup`<p class="notice">To keep this page quick, ${(0,counting.h)(linked,"file")} of evidence did not go inside it. Keep the page in its results folder to see everything.</p>`,views,version.x,trusted(SCRIPT)).text}function foldOf(sequences,index){
return sequences.length===1||index<OPEN_FAILURES&&sequences[index]?.status==="Failed"?"open":index<READY_SEQUENCES?"closed":"deferred"}function securityPolicy(){return`default-src 'none'; script-src 'sha256-${(0,external_node_crypto_.createHash)("sha256").update(SCRIPT).digest("base64")}'; style-src 'unsafe-inline'; img-src data: 'self' file:; base-uri 'none'`}function header(result2){const{sequences,
durationMs,shard}=result2,started=sequences.map(({startedAt})=>startedAt).sort()[0],facts=[(0,counting.h)(sequences.length,"sequence"),(0,wording.a3)(durationMs),shard&&`shard ${shard.index}/${shard.total}`,started&&`${started.slice(0,16).replace("T"," ")} UTC`],shares=(0,report_verdict.qX)(sequences).map(([verdict,count])=>markup`<span class="${verdict}" style="flex-grow:${count}"></span>`);return markup`<header>
<div class="top"><span class="brand">Sightloop report</span><button type="button" id="theme">Light / dark</button></div>
<div class="headline"><h1>${verdictIcon((0,report_verdict.Vj)(result2))}${(0,wording.xJ)(result2)}</h1><p>${facts.filter(Boolean).join(" \xB7 ")}</p></div>
<div class="shares">${shares}</div>
</header>`}function toolbar({sequences}){const buttons=(0,report_verdict.qX)(sequences).map(([verdict,count])=>markup`<button type="button" value="${verdict}" aria-pressed="false">${verdict.charAt(0).toUpperCase()}${verdict.slice(1)} <b class="${verdict}">${(0,counting.B)(count)}</b></button>`);return markup`<nav aria-label="Filters">
<div id="verdicts" role="group" aria-label="Status"><button type="button" value="" aria-pressed="true">All <b>${(0,counting.B)(sequences.length)}</b></button>${buttons}</div>
<output id="shown"></output>
<input type="search" id="search" placeholder="Filter by name, file, tag, step or error" aria-label="Filter by text" autocomplete="off">
</nav>`}const LONGEST_ATTRIBUTE=1e3;function renderJunit(result2){const cases=[...result2.sequences.map(sequenceCase),...(result2.missingShards??[]).map(shard=>missingShardCase(result2,shard))],count=kind=>cases.filter(each=>each.kind===kind).length,totals=markup`tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}" time="${seconds(result2.
durationMs)}"`,started=result2.sequences.map(({startedAt})=>startedAt.slice(0,19)).sort()[0];return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Sightloop" ${totals}>
  <testsuite name="Sightloop" ${totals}${started&&markup` timestamp="${started}"`}>
${cases.map(({xml})=>xml)}  </testsuite>
</testsuites>
`.text}function sequenceCase(sequence){const{name,file,durationMs,flaky,earlierAttempts=[]}=sequence,kind=kindOf(sequence),retry=flaky?"flakyFailure":"rerunFailure",output=[...sequence.logs,...attachmentsOf(sequence)].join(`
`),children=[flaky&&markup`<properties><property name="flaky" value="true"/></properties>`,kind==="skipped"&&markup`<skipped message="${sequence.status}"/>`,(kind==="failure"||kind==="error")&&markup`<${kind} ${faultAttributes(sequence)}>${detailOf(sequence)}</${kind}>`,...earlierAttempts.map(attempt=>markup`<${retry} ${faultAttributes(attempt)}><stackTrace>${detailOf(attempt)}</stackTrace></${retry}>`),
output!==""&&markup`<system-out>${output}</system-out>`],xml=markup`    <testcase name="${(0,wording.TN)(name)}" classname="${file}" file="${file}" time="${seconds(durationMs)}">
${children.map(child=>child&&markup`      ${child}\n`)}    </testcase>\n`;return{kind,xml}}function missingShardCase(result2,shard){return{kind:"failure",xml:markup`    <testcase name="Shard ${shard.index}/${shard.total}" classname="merge" time="0">
      <failure message="${(0,wording.PZ)({...result2,missingShards:[shard]})}"/>
    </testcase>\n`}}function kindOf({status,error}){return status==="Failed"?error?.code==="DISPLAY_ERROR"?"error":"failure":status==="Succeeded"?"passed":"skipped"}function faultAttributes({error,status}){return markup`type="${error?.code??status}" message="${(0,wording.$Q)((0,wording.TN)(error?.message??""),LONGEST_ATTRIBUTE)}"`}function detailOf({error}){return error&&(0,wording.Uc)(error,String)}
function attachmentsOf(sequence){return(0,result.Or)(sequence).flatMap(({error})=>error?.screenshot?[`[[ATTACHMENT|${error.screenshot}]]`]:[])}function seconds(ms){return(ms/1e3).toFixed(3)}var summary=__webpack_require__(57994);async function writeReports(folder,result2){await folder.writeWhole(layout.c.result,`${JSON.stringify(result2,null,2)}
`),folder.write(layout.c.junit,renderJunit(result2)),folder.write(layout.c.summary,(0,summary.B)(result2)),folder.write(layout.c.report,renderPage(result2,file=>folder.find(file))),folder.check()}}),65781:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Hp:()=>FORMAT_VERSION,Or:()=>attemptsOf,xG:()=>withEarlierAttempts});const FORMAT_VERSION=1;
function attemptsOf(sequence){return[...sequence.earlierAttempts??[],sequence]}function withEarlierAttempts(last,earlier){return earlier.length===0?last:{...last,...last.status==="Succeeded"&&{flaky:!0},earlierAttempts:earlier.map(({id:id2,name,description,file,tags,...attempt})=>attempt)}}}),57994:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{B:()=>renderSummary});var _system_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31398),_system_counting_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(67772),_result_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(65781),_verdict_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90687),_wording_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(25594);const DEFAULT_MAX_BYTES=1e6,
ROOM_FOR_OMISSIONS=300,LONGEST_NAME=200,LONGEST_MESSAGE=2e3,MOST_ROWS=200,ICONS={failed:"\u274C",canceled:"\u{1F6D1}",flaky:"\u26A0\uFE0F",passed:"\u2705",skipped:"\u23ED\uFE0F"};function renderSummary(result,options={}){const parts=[header(result,options.artifactUrl)],omissions=[];let room=(options.maxBytes??DEFAULT_MAX_BYTES)-ROOM_FOR_OMISSIONS-Buffer.byteLength(parts.join(""));for(const{heading,
items,omission}of sectionsOf(result)){let shown=0;for(const item of items){const text2=shown===0?`
${heading}${item}`:item;if(Buffer.byteLength(text2)>room)break;room-=Buffer.byteLength(text2),parts.push(text2),shown++}shown<items.length&&omissions.push(omission(items.length-shown))}return omissions.length>0&&parts.push(`
**Left out for size:** ${omissions.join("; ")}. All of it is in report.html and result.json.
`),parts.join("")}function header(result,artifactUrl){const{status,shard,durationMs}=result,missing=(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.PZ)(result),facts=[`**${status}** in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.a3)(durationMs)}`,shard&&`shard ${shard.index}/${shard.total}`,artifactUrl&&`[Report and screenshots](<${artifactUrl.replace(/[<>\\\s]/g,encodeURIComponent)}>)`];return`${[`\
## ${ICONS[(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__.Vj)(result)]} Sightloop: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.xJ)(result)}`,facts.filter(Boolean).join(" \xB7 "),missing&&`> ${missing}`].filter(Boolean).join(`

`)}
`}function sectionsOf(result){const sequences=(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__.Cq)(result.sequences);return[{heading:`### Failures
`,items:sequences.flatMap(failures),omission:count=>`the details of ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.h)(count,"failure")}`},{heading:`### Sequences

${tableHead(["Sequence","File","Result"],["Time"])}`,items:sequences.map(sequenceRow),omission:count=>`${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.h)(count,"sequence")} in the table`},{heading:`### Blocks and rules
`,items:sequences.filter(({blocks,rules})=>blocks.length+rules.length>0).map(figures),omission:count=>`the blocks and rules of ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.h)(count,"sequence")}`}]}function failures(sequence){const attempts=(0,_result_js__WEBPACK_IMPORTED_MODULE_4__.Or)(sequence),ofAttempts=attempts.flatMap(({error},index)=>error?[`${attempts.length>1?`Attempt ${index+1} o\
f ${attempts.length}: `:""}${failure(error)}`]:[]),ofRules=sequence.rules.flatMap(({name,error})=>error?[`Rule ${text(name)}: ${failure(error)}`]:[]),all=[...ofAttempts.slice(-MOST_ROWS),...ofRules.slice(0,MOST_ROWS)];return all.length>0?[`
#### ${title(sequence)}${sequence.flaky?" (flaky)":""}

${all.join(`
`)}`]:[]}function failure(error){const line=error.source?.lines[error.line-error.source.firstLine],facts=[line&&`Step: ${text(line.trim().replace(/^- /,""))}`,error.nearest&&`Nearest: ${text((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.tN)(error.nearest))}`,error.screenshot&&`Screen: ${text(error.screenshot)}`].flatMap(fact=>fact?[`- ${fact}
`]:[]),message=text((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.rl)(error),LONGEST_MESSAGE);return`**${text(error.code)}** at ${text(`${error.file}:${error.line}`)}

> ${message}

${facts.join("")}`}function sequenceRow(sequence){const{file,status,flaky,error,durationMs}=sequence,outcome=flaky?`flaky: passed on attempt ${(0,_result_js__WEBPACK_IMPORTED_MODULE_4__.Or)(sequence).length}`:status;return row([title(sequence),text(file),outcome+(error?`: ${text(error.code)}`:""),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.a3)(durationMs)])}function figures(sequence){const{blocks,
rules,cycles}=sequence,blockHead=tableHead(["Block","Type","Status","Outcome"],["Line","Runs","Iterations","Evaluations","Delay","Time"]);return[`
#### ${title(sequence)}
`,cycles===void 0?"":`
Watched for ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.h)(cycles,"cycle")}.
`,table(tableHead(["Rule"],["Evaluations","Fired","Failed"]),rules,ruleRow),table(blockHead,blocks,blockRow)].join("")}function blockRow(block){return row([text(block.name),text(block.blockType),block.status,(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.M9)(block)??text(block.stopReason??""),block.file===void 0?String(block.line):text(`${block.file}:${block.line}`),...[block.runs,block.iterations,block.
evaluations].map(_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.B),...[block.appliedDelayMs,block.durationMs].map(_wording_js__WEBPACK_IMPORTED_MODULE_2__.a3)])}function ruleRow({name,evaluations,fired,failed=0}){return row([text(name),...[evaluations,fired,failed].map(_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.B)])}function table(head,items,rowOf){if(items.length===0)return"";const more=items.
length-MOST_ROWS,note=more>0?`
${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_3__.h)(more,"more row")} left out: see report.html.
`:"";return`
${head}${items.slice(0,MOST_ROWS).map(rowOf).join("")}${note}`}function tableHead(words,numbers){return row([...words,...numbers])+row([...words.map(()=>"---"),...numbers.map(()=>"--:")])}function row(cells){return`| ${cells.join(" | ")} |
`}function title(sequence){return`${ICONS[(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__.Vj)(sequence)]} ${text(sequence.name)}`}function text(foreign,length=LONGEST_NAME){return(0,_system_escape_js__WEBPACK_IMPORTED_MODULE_0__.FV)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(foreign,length))}}),90687:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(
__webpack_exports__,{Cq:()=>failuresFirst,Vj:()=>verdictOf,et:()=>exitStatusOf,gX:()=>overallStatus,qX:()=>countVerdicts});const VERDICTS=["failed","canceled","flaky","passed","skipped"],VERDICT_OF={Succeeded:"passed",Failed:"failed",Canceled:"canceled",Skipped:"skipped"};function verdictOf({status,flaky}){return flaky?"flaky":VERDICT_OF[status]}function failuresFirst(sequences){return sequences.toSorted(
(a,b)=>VERDICTS.indexOf(verdictOf(a))-VERDICTS.indexOf(verdictOf(b)))}function countVerdicts(sequences){return VERDICTS.flatMap(verdict=>{const count=sequences.filter(sequence=>verdictOf(sequence)===verdict).length;return count>0?[[verdict,count]]:[]})}function overallStatus(parts){const has=status=>parts.some(part=>part.status===status);return has("Canceled")?"Canceled":has("Failed")?"Failed":"Su\
cceeded"}function exitStatusOf({status,sequences}){return sequences.some(({error})=>error?.code==="DISPLAY_ERROR")?3:status==="Failed"||status==="Canceled"?1:0}}),25594:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,IO:()=>describeRule,M9:()=>describeBranches,PZ:()=>describeMissingShards,TN:()=>oneLine,UD:()=>nearestClause,
Uc:()=>describeError,a3:()=>formatDuration,df:()=>describePlace,hD:()=>locationOf,rl:()=>causeOf,tN:()=>describeSighting,xJ:()=>describeTotals});var _system_counting_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(67772),_vision_geometry_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(46214),_verdict_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90687);function formatDuration(ms){if(ms<
999.5)return`${Math.round(ms)} ms`;if(ms<59950)return`${(ms/1e3).toFixed(1)} s`;const seconds=Math.round(ms/1e3),minutes=Math.floor(seconds/60);return minutes<60?`${minutes} min ${seconds%60} s`:`${Math.floor(minutes/60)} h ${minutes%60} min`}function clip(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function oneLine(text){return text.
replace(/\s*\n\s*/g," ")}function describeTotals({sequences}){return(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__.qX)(sequences).map(([verdict,count])=>`${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.B)(count)} ${verdict}`).join(", ")||"No sequences"}function describeMissingShards({missingShards=[]}){if(missingShards.length===0)return;const names=clip(missingShards.map(({index,total})=>`${index}\
/${total}`).join(", "),200),[shard,its]=missingShards.length===1?["shard","its"]:["shards","their"];return`Missing ${shard} ${names}: ${its} sequences are not in this result. Check that every shard ran and that its folder was given to merge.`}function locationOf({file,line,column}){return`${file}:${line}${column===void 0?"":`:${column}`}`}function describePlace(sighting){const{x,y}=(0,_vision_geometry_js__WEBPACK_IMPORTED_MODULE_2__.
VX)(sighting);return`at ${x},${y} (score ${sighting.confidence.toFixed(2)})`}function describeSighting(sighting){return(sighting.text===void 0?"":`"${sighting.text}" `)+describePlace(sighting)}function nearestClause(nearest){return nearest?`; nearest: ${describeSighting(nearest)}`:""}function causeOf({message,nearest}){const clause=nearestClause(nearest);return message.endsWith(clause)?message.slice(
0,message.length-clause.length):message}function describeError(error,locate){const[first,...more]=causeOf(error).trimEnd().split(`
`);return[`${locationOf(error)}  ${error.code}  ${first??""}`,...more,...error.nearest?[`nearest: ${describeSighting(error.nearest)}`]:[],...error.screenshot?[`screen:  ${locate(error.screenshot)}`]:[]].join(`
  `)}function describeBranches({branchCounts}){return branchCounts&&`then ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.B)(branchCounts.then)}, else ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.B)(branchCounts.else)}`}function describeRule({evaluations,fired,failed}){const failures=failed?`, failed ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.h)(failed,"time")}`:"";return`\
fired ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.h)(fired,"time")} in ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_1__.h)(evaluations,"evaluation")}${failures}`}}),87503:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Yw:()=>syncFolder,oG:()=>PARTIAL_SUFFIX,vK:()=>writeAtomically});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__),node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);const PARTIAL_SUFFIX=".partial";async function writeAtomically(file,contents){const folder=node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(file),partial=node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder,`.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString("hex")}${PARTIAL_SUFFIX}`);try{const handle=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.
open)(partial,"wx");try{await handle.writeFile(contents),await handle.sync()}finally{await handle.close()}await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(partial,file)}catch(error){throw await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(partial,{force:!0}),error}await syncFolder(folder)}async function syncFolder(folder){if(process.platform==="win32")return;const handle=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.
open)(folder,"r");try{await handle.sync()}finally{await handle.close()}}})};
