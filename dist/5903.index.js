var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=5903,ids=[5903],modules={14502:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{f:()=>changesOf});var _result_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63029);function changesOf(sequence){const changes=(0,_result_js__WEBPACK_IMPORTED_MODULE_0__.Or)(sequence).flatMap(attempt=>attempt.snapshots?.filter(
({outcome})=>attempt===sequence||outcome==="updated")??[]).flatMap(({baselineFile,baseline,actual,outcome})=>actual?[{kind:"snapshot",file:baselineFile,picture:actual,wanted:baseline,isWritten:outcome==="updated"}]:[]),{wanted,nearest}=sequence.error??{},isAlike=nearest&&!nearest.unlike&&(nearest.confidence>0||nearest.sameShapes);return wanted?.imageFile&&wanted.image&&nearest?.image&&isAlike&&changes.
push({kind:"image",file:wanted.imageFile,picture:nearest.image,wanted:wanted.image,nearest,isWritten:!1}),changes}}),82639:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{No:()=>staysInside,Um:()=>UniqueNames,hH:()=>folderNameOf,jC:()=>safeName,lT:()=>isEvidencePath});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),_layout_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91894);const LONGEST_NAME=48,DEEPEST_FOLDER=6,WINDOWS_DEVICE=/^(con|prn|aux|nul|com\d|lpt\d)$/i;function safeName(text){const dashed=text.normalize().replace(/[^\p{L}\p{N}_-]+/gu,"-"),name=Array.from(dashed.replace(/^-+/,
"")).slice(0,LONGEST_NAME).join("").replace(/-+$/,"");return name===""||WINDOWS_DEVICE.test(name)?`_${name}`:name}function folderNameOf(id2){const parts=id2.split("/");return parts.length<=DEEPEST_FOLDER&&parts.every(part=>safeName(part)===part)?id2:`${safeName(id2)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(id2).digest("hex").slice(0,8)}`}function staysInside(file){
return file.split("/").every(part=>!/^\.{0,2}$|[\\:\0\n]/.test(part))}function isEvidencePath(file){const[first=""]=file.toLowerCase().split("/");return staysInside(file)&&!/(^|\/)\./.test(file)&&!Object.values(_layout_js__WEBPACK_IMPORTED_MODULE_1__.cn).includes(first)}class UniqueNames{taken=new Set;claim(stem,extension=""){let name=stem+extension;for(let copy=2;this.taken.has(name.toLowerCase());copy++)
name=`${stem}-${copy}${extension}`;return this.taken.add(name.toLowerCase()),name}}}),87038:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Q:()=>framed});var external_node_crypto_=__webpack_require__(77598),markup=__webpack_require__(68132);const SCRIPT=`// dom.ts
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}
function one(kind, selector, within = document) {
  return expected(kind, within.querySelector(selector), selector);
}
function around(element, selector) {
  return expected(HTMLElement, element.closest(selector), selector);
}
function expected(kind, element, selector) {
  if (element instanceof kind) return element;
  throw new Error(\`the page has no \${selector}\`);
}
function press(buttons, chosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
}
function step(items, from, by) {
  return items[Math.max(0, Math.min(items.length - 1, from + by))];
}
function copyOfPicture(holder) {
  const copy = one(HTMLElement, ".screen, .cut-out", holder).cloneNode(true);
  one(HTMLImageElement, "img", copy).removeAttribute("id");
  copy.querySelector(".pointed")?.remove();
  return copy;
}
function showPanelOf(element) {
  const panel = element.closest(".panel");
  if (panel) showTab(around(panel, ".tabs"), (_, each) => each === panel);
}
function showTab(tabs, isChosen) {
  const [buttons, panels] = [all(".switch button", tabs), all(".panel", tabs)];
  const chosen = panels.findIndex((panel, index) => isChosen(buttons[index], panel));
  press(buttons, buttons[chosen]);
  panels.forEach((panel, index) => panel.hidden = index !== chosen);
  for (const video of tabs.querySelectorAll("[hidden] video")) video.pause();
}

// trees.ts
var OWNER = ".film, .failure";
var rowsByButton = /* @__PURE__ */ new WeakMap();
function showTree(owner, file) {
  const tree = owner.querySelector(".tree");
  if (!tree) return;
  const data = [...tree.querySelectorAll("data")].find(({ dataset }) => dataset.file === file);
  const rows = JSON.parse(data?.value ?? "[]");
  const items = rows.map((row, index) => {
    const button = Object.assign(document.createElement("button"), {
      textContent: row.text,
      tabIndex: index > 0 ? -1 : 0
    });
    button.style.setProperty("--depth", String(row.depth));
    rowsByButton.set(button, row);
    const item = document.createElement("li");
    item.append(button);
    return item;
  });
  one(HTMLElement, "ul", tree).replaceChildren(...items);
  one(HTMLElement, "p", tree).textContent = rows.length > 0 ? "Point at a control to see it. A click copies its target." : "No controls had been read at this point.";
  filterTree(tree);
}
function filterTree(tree) {
  const words = one(HTMLInputElement, "input", tree).value.toLowerCase().split(/\\s+/);
  for (const item of all("li", tree))
    item.hidden = !words.every((word) => item.textContent.toLowerCase().includes(word));
}
function filterTrees(within, query) {
  for (const tree of all(".tree", within)) {
    const input = one(HTMLInputElement, "input", tree);
    input.value = query;
    filterTree(tree);
    if (tree.querySelector("li:not([hidden])")) continue;
    input.value = "";
    filterTree(tree);
  }
}
function pointAt(button) {
  const [{ box, target } = {}, tree] = [rowsByButton.get(button), around(button, ".tree")];
  if (button.matches(".pointed")) return;
  tree.querySelector(".pointed")?.classList.remove("pointed");
  button.classList.add("pointed");
  one(HTMLElement, "p", tree).replaceChildren(
    Object.assign(document.createElement("code"), { textContent: target ?? "" })
  );
  const marks = pictureOf(around(tree, OWNER));
  marks?.querySelector(".pointed")?.remove();
  if (!marks || !box) return;
  const outline = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  for (const [name, value] of Object.entries({ ...box, class: "pointed" }))
    outline.setAttribute(name, String(value));
  marks.append(outline);
}
function pointInPicture(picture, { clientX, clientY }) {
  const owner = picture.closest(OWNER);
  const marks = owner && pictureOf(owner);
  if (!owner || !marks || !picture.contains(marks)) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(marks.getScreenCTM()?.inverse());
  const [nearest] = all(".tree li:not([hidden]) button", owner).flatMap((button) => {
    const box = rowsByButton.get(button)?.box;
    const isUnder = box && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
    return isUnder ? [{ button, area: box.width * box.height }] : [];
  }).sort((a, b) => a.area - b.area);
  if (!nearest) return;
  pointAt(nearest.button);
  const list = around(nearest.button, "ul");
  list.scrollTop = nearest.button.offsetTop - list.clientHeight / 2;
}
function moveInTree(button, by) {
  const buttons = all("li:not([hidden]) button", around(button, ".tree"));
  buttons[buttons.indexOf(button) + by]?.focus();
}
function copyTarget(button) {
  const { target } = rowsByButton.get(button) ?? {};
  if (target === void 0) return;
  pointAt(button);
  const line = one(HTMLElement, "p", around(button, ".tree"));
  const code = Object.assign(document.createElement("code"), { textContent: target });
  Promise.resolve().then(() => navigator.clipboard.writeText(target)).then(
    () => line.replaceChildren(code, " copied"),
    () => getSelection()?.selectAllChildren(line)
  );
}
function pictureOf(owner) {
  return owner.querySelector(".stage svg, .scene svg");
}

// replay.ts
var SPANS_AT_EACH_END = 10;
var lastClicked;
function prepareReplay(replay) {
  const frames = all(".frame", replay);
  const first = replay.querySelector(".frame.failed") ?? frames[0];
  if (first) markFrame(first);
  const video = replay.querySelector("video");
  if (!video) return;
  const runs = rowsBeside(replay).flatMap((row) => spansOf(row).map((span) => ({ row, span })));
  runs.sort((a, b) => a.span[0] - b.span[0]);
  video.addEventListener("timeupdate", () => {
    if (video.closest("[hidden]")) return;
    const now = Math.round(video.currentTime * 1e3);
    const chosen = runs.find(({ row, span }) => row.matches(".current") && span[0] === now);
    const run = chosen ?? runs.findLast(({ span: [start, end] }) => start <= now && now <= end);
    const frame = frames.find(({ dataset }) => Number(dataset.at) >= now) ?? frames.at(-1);
    if (frame?.matches("[aria-current=false]")) markFrame(frame);
    if (run ?? !video.paused) markRow(replay, (row) => row === run?.row);
    if (run)
      nameRun(
        replay,
        run.row,
        spansOf(run.row).findIndex(([start]) => start === run.span[0])
      );
  });
  video.preload = "auto";
  const failed = rowsBeside(replay).find(({ dataset }) => dataset.place === replay.dataset.failedPlace);
  if (failed?.dataset.spans)
    seekRun(
      failed,
      replay,
      nearestRun(
        spansOf(failed).map(([start]) => start),
        replay
      )
    );
}
function showFrame(frame) {
  markFrame(frame);
  const video = around(frame, ".replay").querySelector("video");
  video?.pause();
  if (video && frame.dataset.at) video.currentTime = Number(frame.dataset.at) / 1e3;
}
function markFrame(frame) {
  const film = around(frame, ".film");
  for (const other of all(".frame", film)) {
    other.setAttribute("aria-current", String(other === frame));
    other.tabIndex = other === frame ? 0 : -1;
  }
  one(HTMLElement, ".stage", film).replaceChildren(copyOfPicture(frame));
  one(HTMLOutputElement, "output", film).value = frame.title;
  showTree(film, frame.dataset.tree);
  centreStrip(film);
  markRow(film, ({ dataset }) => dataset.place === frame.dataset.place);
}
function centreStrip(within) {
  for (const frame of all(".frame[aria-current=true]", within)) {
    const strip = around(frame, ".frames");
    strip.scrollLeft = frame.offsetLeft - (strip.clientWidth - frame.offsetWidth) / 2;
  }
}
function moveFilm(film, by) {
  const frames = all(".frame", film);
  const next = step(
    frames,
    frames.findIndex(({ tabIndex }) => tabIndex === 0),
    by
  );
  if (!next) return;
  bringIntoView(film);
  showFrame(next);
  if (document.activeElement?.matches(".frame")) next.focus({ preventScroll: true });
}
function showStep(row) {
  const replay = one(HTMLElement, ".replay", around(row, ".columns"));
  const video = replay.querySelector("video");
  const frames = all(".frame", replay).filter(({ dataset }) => dataset.place === row.dataset.place);
  const isAgain = row.matches(".current") && row === lastClicked;
  lastClicked = row;
  const pick = (times2, current) => isAgain ? (current + 1) % times2.length : nearestRun(times2, replay);
  if (video && (frames.length === 0 || !video.closest("[hidden]"))) {
    const starts = spansOf(row).map(([start]) => start);
    const now = Math.round(video.currentTime * 1e3);
    bringIntoView(video);
    seekRun(
      row,
      replay,
      pick(
        starts,
        starts.findLastIndex((each) => each <= now)
      )
    );
    return;
  }
  const times = frames.map(({ dataset }) => Number(dataset.at));
  const frame = frames[pick(
    times,
    frames.findIndex(({ tabIndex }) => tabIndex === 0)
  )];
  if (!frame) return;
  bringIntoView(frame);
  showFrame(frame);
}
function nearestRun(starts, replay) {
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= Number(replay.dataset.failedAt))
  );
}
function seekRun(row, replay, index) {
  markRow(replay, (each) => each === row);
  nameRun(replay, row, index);
  one(HTMLVideoElement, "video", replay).currentTime = (spansOf(row)[index]?.[0] ?? 0) / 1e3;
}
function nameRun(replay, row, index) {
  const runs = Number(row.dataset.runs);
  const number = index + 1 + (index < SPANS_AT_EACH_END ? 0 : runs - spansOf(row).length);
  const name = one(HTMLElement, ".name", row).textContent;
  one(HTMLOutputElement, ".video output", replay).value = runs > 1 ? \`\${name} \\xB7 run \${number} of \${runs}\` : name;
}
function bringIntoView(part) {
  showPanelOf(part);
  around(part, ".replay").scrollIntoView({ block: "nearest" });
}
function rowsBeside(part) {
  return all(".steps tr[data-place]", around(part, ".columns"));
}
function markRow(part, isCurrent) {
  for (const row of rowsBeside(part)) row.classList.toggle("current", isCurrent(row));
}
function spansOf(row) {
  return JSON.parse(row.dataset.spans ?? "[]");
}

// ../../../system/escape.ts
function shellWord(text) {
  return /^[\\p{L}\\p{N}_./:@+-]+$/u.test(text) ? text : \`'\${text.replaceAll("'", \`'\\\\''\`)}'\`;
}

// sequences.ts
var search = one(HTMLInputElement, "#search");
var main = one(HTMLElement, "main");
var verdictButtons = [...document.querySelectorAll("#verdicts button")];
var sequences = [...document.querySelectorAll(".sequence")].map((element) => ({
  element,
  text: folded(element.dataset.text ?? "")
}));
var prepared = /* @__PURE__ */ new WeakSet();
function startSequences() {
  for (const { element } of sequences) {
    element.addEventListener("toggle", () => prepare(element));
    prepare(element);
  }
  search.addEventListener("input", applyFilters);
  applyFilters();
  for (const type of ["load", "hashchange"]) {
    window.addEventListener(type, () => {
      const typed = sequences.find(
        ({ element }) => new URL(\`#sequence:\${element.dataset.id ?? ""}\`, location.href).hash === location.hash
      );
      const linked = document.querySelector(".sequence:target") ?? typed?.element;
      if (linked) reveal(linked);
    });
  }
}
function chooseVerdict(chosen) {
  press(verdictButtons, chosen);
  applyFilters();
}
function reveal(sequence) {
  if (sequence.hidden) {
    search.value = "";
    chooseVerdict(verdictButtons[0]);
  }
  sequence.open = true;
  prepare(sequence);
  main.style.minHeight = \`calc(\${sequence.offsetTop - main.offsetTop}px + 100vh)\`;
  sequence.scrollIntoView();
  one(HTMLElement, "summary", sequence).focus({ preventScroll: true });
  putInAddress(sequence);
}
function putInAddress(sequence) {
  history.replaceState(null, "", one(HTMLAnchorElement, ".link", sequence).hash);
}
function moveToSequence(by) {
  const visible = all(".sequence:not([hidden])");
  const current = visible.findIndex((sequence) => sequence.contains(document.activeElement));
  const next = current < 0 ? visible[0] : step(visible, current, by);
  if (!next) return;
  one(HTMLElement, "summary", next).focus();
  putInAddress(next);
}
function folded(text) {
  return text.normalize().toLowerCase();
}
function applyFilters() {
  const verdict = verdictButtons.find((button) => button.getAttribute("aria-pressed") === "true")?.value;
  const words = folded(search.value).split(/\\s+/);
  let shown2 = 0;
  for (const { element, text } of sequences) {
    const hasVerdict = !verdict || element.dataset.verdict === verdict;
    element.hidden = !(hasVerdict && words.every((word) => text.includes(word)));
    if (!element.hidden) shown2++;
    if (!element.hidden && prepared.has(element)) filterTrees(element, search.value);
  }
  const filtered = shown2 < sequences.length;
  one(HTMLOutputElement, "#shown").value = filtered ? \`\${shown2} of \${sequences.length}\` : "";
  one(HTMLElement, "#no-match").hidden = !filtered || shown2 > 0;
  main.style.minHeight = "";
}
function prepare(sequence) {
  if (!sequence.open || prepared.has(sequence)) return;
  prepared.add(sequence);
  unfold(sequence.querySelector("noscript"));
  for (const image of sequence.querySelectorAll("img[data-copy-of]")) {
    image.src = pictureData(image.dataset.copyOf ?? "");
  }
  for (const tabs of all(".tabs", sequence)) showTab(tabs, () => true);
  all(".replay", sequence).forEach(prepareReplay);
  for (const failure of all(".failure", sequence))
    showTree(failure, failure.querySelector("data")?.dataset.file);
  filterTrees(sequence, search.value);
  if (location.protocol !== "file:") return;
  for (const place of all(".own-folder", sequence)) place.textContent = shellWord(ownFolder());
}
function ownFolder() {
  const { host, pathname } = new URL(".", location.href);
  const folder = decodeURIComponent(pathname).replace(/^\\/(?=[a-z]:)|(?<=.)\\/$/gi, "");
  return host ? \`//\${host}\${folder}\` : folder;
}
function unfold(noscript) {
  if (noscript) noscript.outerHTML = noscript.textContent;
}
function pictureData(id) {
  const attribute = \`id="\${id}"\`;
  if (!document.getElementById(id))
    unfold(all("noscript").find(({ textContent }) => textContent.includes(attribute)));
  return one(HTMLImageElement, \`img[\${attribute}]\`).src;
}

// viewer.ts
var SMALL = 480;
var MOST_MAGNIFIED = 8;
var viewer = one(HTMLDialogElement, "dialog");
var canvas = one(HTMLElement, ".canvas", viewer);
var pictures = [];
var shown;
function enlarge(button) {
  pictures = all(".zoom:not(.stage), .frame", around(button, ".body"));
  const isStage = button.matches(".stage");
  viewer.showModal();
  canvas.focus();
  show(isStage ? one(HTMLElement, ".frame[aria-current=true]", around(button, ".film")) : button);
}
function turnPicture(by) {
  const next = shown && step(pictures, pictures.indexOf(shown), by);
  if (next && next !== shown) show(next);
}
function toggleFit() {
  one(HTMLElement, "#fit").setAttribute("aria-pressed", String(canvas.classList.toggle("fit")));
  centreOnMark();
}
function show(holder) {
  shown = holder;
  if (holder.matches(".frame")) showFrame(holder);
  const copy = copyOfPicture(holder);
  const image = one(HTMLImageElement, "img", copy);
  const caption = one(HTMLOutputElement, "output", viewer);
  caption.value = holder.dataset.caption ?? holder.title;
  const layOut = () => {
    if (shown !== holder) return;
    const { width, height } = copy.querySelector("svg")?.viewBox.baseVal ?? {
      width: image.naturalWidth,
      height: image.naturalHeight
    };
    const scale = Math.max(1, Math.min(MOST_MAGNIFIED, Math.floor(SMALL / Math.max(width, height))));
    copy.style.cssText = \`--width:\${width * scale}px;--ratio:\${width / height}\`;
    copy.classList.toggle("magnified", scale > 1);
    const place = \`\${pictures.indexOf(holder) + 1} of \${pictures.length}\`;
    caption.append(
      Object.assign(document.createElement("small"), {
        textContent: scale > 1 ? \`magnified \\xD7\${scale} \\xB7 \${place}\` : place
      })
    );
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = canvas;
    const wasEmpty = canvas.childElementCount === 0;
    canvas.replaceChildren(copy);
    const isSameSize = !wasEmpty && canvas.scrollWidth === scrollWidth && canvas.scrollHeight === scrollHeight;
    if (isSameSize && !holder.matches(".frame")) canvas.scrollTo(scrollLeft, scrollTop);
    else centreOnMark();
  };
  image.loading = "eager";
  image.decode().then(layOut, layOut);
}
function centreOnMark() {
  const mark = canvas.querySelector(".miss, .target, circle") ?? canvas.querySelector(".region, img");
  const [box, frame] = [mark?.getBoundingClientRect(), canvas.getBoundingClientRect()];
  if (!box) return;
  canvas.scrollBy(
    box.x + box.width / 2 - frame.x - frame.width / 2,
    box.y + box.height / 2 - frame.y - frame.height / 2
  );
}
viewer.addEventListener("close", () => canvas.replaceChildren());

// page.ts
var CLICKS = {
  "#verdicts button": chooseVerdict,
  "#theme": switchTheme,
  ".link": (link, event) => {
    event.preventDefault();
    reveal(around(link, ".sequence"));
  },
  ".sequence > summary": (summary) => putInAddress(around(summary, ".sequence")),
  ".switch button": (button) => {
    showTab(around(button, ".tabs"), (each) => each === button);
    centreStrip(around(button, ".tabs"));
    all(".wipe", around(button, ".tabs")).forEach(centreOnChange);
  },
  ".steps tr:has(button)": showStep,
  ".tree li button": copyTarget,
  ".frame": showFrame,
  "[data-move]": (button) => moveFilm(around(button, ".film"), Number(button.dataset.move)),
  ".zoom": enlarge,
  "[data-turn]": (button) => turnPicture(Number(button.dataset.turn)),
  "#fit, .canvas > *": toggleFit,
  "#close, .canvas": () => viewer.close()
};
var THEME_KEY = "sightloop-theme";
var MOVES = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity
};
var PAGE_KEYS = {
  "/": () => search.focus(),
  j: () => moveToSequence(1),
  k: () => moveToSequence(-1)
};
function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  storage()?.setItem(THEME_KEY, style.colorScheme);
}
function storage() {
  try {
    return localStorage;
  } catch {
    return void 0;
  }
}
function centreOnChange(wipe) {
  const frame = around(wipe, ".wipe-frame");
  frame.scrollTo(
    Number(wipe.dataset.x) - frame.clientWidth / 2,
    Number(wipe.dataset.y) - frame.clientHeight / 2
  );
}
function actionOf(key, target) {
  const by = MOVES[key];
  if (target === search) return key === "Enter" || key === "ArrowDown" ? () => moveToSequence(1) : void 0;
  if (target.matches(".tree input")) return void 0;
  if (target.matches(".tree button") && (key === "ArrowUp" || key === "ArrowDown"))
    return () => moveInTree(target, key === "ArrowUp" ? -1 : 1);
  if (viewer.open) return by ? () => turnPicture(by) : key === "f" ? toggleFit : void 0;
  if (!by) return PAGE_KEYS[key];
  const film = target.closest(".film") ?? (key.startsWith("Arrow") && filmUnder(target));
  return film ? () => moveFilm(film, by) : void 0;
}
function filmUnder(title) {
  if (!title.matches("details[open] > summary")) return void 0;
  return all(".film", around(title, "details")).find((film) => !film.closest("details:not([open])"));
}
document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = target.closest(selector);
    if (!element) continue;
    act(element, event);
    break;
  }
});
document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
  if (!(target instanceof Element) || ctrlKey || metaKey || altKey || isComposing) return;
  const act = actionOf(key, target);
  if (!act) return;
  event.preventDefault();
  act();
});
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  target.closest(".wipe")?.style.setProperty("--at", \`\${target.value}%\`);
  if (target.matches(".tree input")) filterTree(around(target, ".tree"));
});
for (const type of ["mousemove", "focusin"]) {
  document.addEventListener(type, (event) => {
    const { target } = event;
    const picture = target instanceof Element && target.closest(".screen");
    if (target instanceof HTMLElement && target.matches(".tree li button")) pointAt(target);
    else if (picture && event instanceof MouseEvent) pointInPicture(picture, event);
  });
}
document.documentElement.style.colorScheme = storage()?.getItem(THEME_KEY) ?? "";
startSequences();
`,STYLE=`/* Shared with the studio. */
:root {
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
  --mono: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}

:root {
  --canceled: light-dark(#7a46c4, #bd9bf5);
  --chequers: repeating-conic-gradient(#a9afb8 0 25%, #cfd3d9 0 50%) 0 0 / 12px 12px;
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
  scroll-padding: 3.9rem 0 0.75rem;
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
.body > .notice {
  margin: 0;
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

@media (width < 50rem) {
  html {
    scroll-padding-top: 0.5rem;
  }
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
.link {
  color: var(--accent);
  font: 0.75rem var(--mono);
  text-decoration: none;
}
.link:hover {
  text-decoration: underline;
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
.sample > .note {
  margin: auto;
}
.sample .zoom {
  width: auto;
  max-width: 100%;
  border: 0;
  border-radius: 0;
}
.cut-out {
  display: block;
  background: var(--chequers);
}
.sample img {
  display: block;
  max-width: 100%;
  max-height: 6rem;
  image-rendering: pixelated;
  zoom: 2;
}
q + .zoom img {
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
.steps tr:has(button) {
  cursor: pointer;
}
.steps tr:hover button {
  color: var(--accent);
}
.steps .setbacks {
  color: var(--tone);
}
.steps .name {
  max-width: 100%;
  text-align: left;
  vertical-align: top;
  user-select: text;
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
.steps tr.current.failed {
  background: color-mix(in srgb, var(--failed) 14%, transparent);
}
.steps .heading td:first-child {
  padding-left: calc(var(--indent) + 0.5rem);
  color: var(--muted);
  font: 0.6875rem var(--mono);
}
.steps .error,
.let-pass {
  color: var(--failed);
  font-size: 0.75rem;
}
.let-pass {
  color: var(--flaky);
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
  --cover: #b45cff;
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
.screen .cover {
  fill: color-mix(in srgb, var(--cover) 15%, transparent);
  stroke: var(--cover);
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
.key.cover::before {
  border-color: var(--cover);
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

.switch {
  display: flex;
  gap: 1rem;
  margin-bottom: 0.5rem;
  font-size: 0.8125rem;
  font-weight: 600;
}
.switch button {
  color: var(--muted);
}
.switch button:hover {
  color: var(--text);
}
.switch [aria-pressed='true'] {
  box-shadow: 0 2px var(--accent);
  color: var(--text);
}

.failure > .snapshot,
.failure > .accept {
  margin-bottom: 1rem;
}
.accept {
  color: var(--muted);
}
.accept code {
  display: inline-block;
  padding: 0.2rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--well);
  color: var(--text);
  user-select: all;
}
.side-by-side {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, max(var(--widest), 10rem)));
  gap: 0.75rem;
}
.side-by-side figcaption {
  margin: 0 0 0.3rem;
}
.side-by-side .zoom {
  border-radius: 0;
}
.side-by-side .screen img {
  min-height: 0;
}
.side-by-side svg {
  filter: none;
  stroke-width: 1.5;
}
.wipe-frame {
  width: fit-content;
  max-width: 100%;
  max-height: 85vh;
  margin-bottom: 0.3rem;
  overflow: auto;
  border: 1px solid var(--line);
}
.wipe {
  --at: 50%;
  position: relative;
  display: grid;
}
.wipe span {
  grid-area: 1 / 1;
  background: var(--chequers);
}
.wipe span + span {
  clip-path: inset(0 calc(100% - var(--at)) 0 0);
}
.wipe img {
  display: block;
}
.wipe::after {
  position: absolute;
  inset: 0 auto 0 clamp(0px, var(--at) - 1px, 100% - 2px);
  width: 2px;
  background: var(--target);
  box-shadow: 0 0 2px #000;
  content: '';
  pointer-events: none;
}
.wipe input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: ew-resize;
}
.wipe-frame:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

.replay {
  position: sticky;
  top: 4rem;
}
video {
  display: block;
  width: 100%;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: #000;
}
.controls {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  margin: 0.45rem 0;
}
.controls output {
  flex: 1;
  display: grid;
  /* Two lines whatever it says, so that the buttons stay under the pointer. */
  height: 2.6em;
  overflow: hidden;
  font-size: 0.8125rem;
  line-height: 1.3;
  place-items: safe center;
  text-align: center;
  text-wrap: balance;
}
.controls button {
  flex: none;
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
.frame.failed {
  box-shadow: 0 0 0 1px var(--miss);
}
.frame.failed[aria-current='true'] {
  box-shadow: 0 0 0 2px var(--miss);
}
.frame.failed b {
  background: #c9252d;
}
.gap {
  display: grid;
  flex: 0 0 5.5rem;
  padding: 0 0.3rem;
  border: 1px dashed var(--muted);
  border-radius: 4px;
  color: var(--muted);
  font-size: 0.6875rem;
  line-height: 1.3;
  place-items: center;
  text-align: center;
}

dialog[open] {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  background: light-dark(#e4e7ec, #2b323c);
  color: inherit;
}
html:has(dialog[open]) {
  overflow: hidden;
}
.bar {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
  border-bottom: 1px solid var(--line);
  background: var(--card);
}
.bar output {
  flex: 1;
  max-height: 4.5em;
  margin: 0 0.4rem;
  overflow: hidden;
}
.bar small {
  margin-left: 0.75rem;
  white-space: nowrap;
}
.bar button {
  flex: none;
  min-width: 2rem;
  padding: 0.2rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 6px;
}
.bar button:hover,
.bar [aria-pressed='true'] {
  border-color: var(--accent);
}
.canvas {
  display: grid;
  overflow: auto;
  outline: 0;
  container-type: size;
}
.canvas > * {
  width: var(--width);
  margin: auto;
  cursor: zoom-out;
}
.canvas.fit > * {
  width: min(var(--width), 100cqw, 100cqh * var(--ratio));
  cursor: zoom-in;
}
.canvas img {
  display: block;
  width: 100%;
  min-height: 0;
}
.magnified img {
  image-rendering: pixelated;
}

@media (width < 40rem) {
  .side-by-side {
    grid-template-columns: minmax(0, 1fr);
  }
}

.tree {
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 6px;
  font-size: 0.75rem;
}
.film .tree {
  margin-top: 0.4rem;
}
.tree header,
.tree p {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-height: 2rem;
  margin: 0;
  padding: 0 0.75rem;
  background: var(--well);
  color: var(--muted);
}
.tree h3 {
  flex: 1;
  margin: 0;
}
.tree input {
  width: 10rem;
  min-width: 0;
  padding: 0.1rem 0.4rem;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--card);
  color: var(--text);
  font: inherit;
}
.tree ul {
  position: relative;
  max-height: 16rem;
  margin: 0;
  padding: 0.2rem 0;
  overflow: auto;
  border-block: 1px solid var(--line);
  list-style: none;
  scrollbar-width: thin;
}
/* One height for every frame, so that the page stays put. */
.film .tree ul {
  height: 7.5rem;
}
.tree li button {
  display: block;
  width: 100%;
  padding: 0.05rem 0.75rem 0.05rem calc(0.75rem + var(--depth) * 1rem);
  overflow: hidden;
  outline-offset: -2px;
  font-family: var(--mono);
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: copy;
}
.tree .pointed {
  background: color-mix(in srgb, var(--accent) 16%, transparent);
}
.tree code {
  color: var(--text);
  user-select: all;
}
.screen .pointed {
  fill: #a855f733;
  stroke: #a855f7;
}

.mend mark {
  background: color-mix(in srgb, var(--passed) 13%, transparent);
  box-shadow: inset 3px 0 var(--passed);
}
.source.mend figcaption {
  font-family: inherit;
}
`;function framed(title,body){return(0,markup.PT)(_a||(_a=__template([`<!doctype html>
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
<dialog aria-label="Enlarged picture">
<div class="bar"><button type="button" data-turn="-1" aria-label="Previous picture">\u2039</button><button type="button" data-turn="1" aria-label="Next picture">\u203A</button><output></output><button type="button" id="fit" aria-pressed="false">Fit</button><button type="button" id="close" aria-label="Close">\u2715</button></div>
<div class="canvas" tabindex="0"></div>
</dialog>
<script type="module">`,`<\/script>
</body>
</html>
`])),securityPolicy(),title,(0,markup.IZ)(STYLE),body,(0,markup.IZ)(SCRIPT)).text}function securityPolicy(){return`default-src 'none'; script-src 'sha256-${(0,external_node_crypto_.createHash)("sha256").update(SCRIPT).digest("base64")}'; style-src 'unsafe-inline'; img-src data: 'self' file:; media-src data: 'self' file:; base-uri 'none'`}}),10441:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{f:()=>verdictIcon});var _markup_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68132);function verdictIcon(verdict){return(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<i class="icon ${verdict}" role="img" aria-label="${verdict}"></i>`}}),75536:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{IR:()=>screenView,eT:()=>zoomable,hw:()=>pointerPath,rj:()=>outline,vR:()=>tabs});var _markup_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68132);const PADDING=5,POINT_RADIUS=7;function screenView(image,screen,marks){const overlay=screen&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<svg viewBox="0 0 ${screen.width} ${screen.height}" aria-hidden="true">${marks}</svg>`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.
PT)`<span class="screen">${image}${overlay}</span>`}function zoomable(view,caption){return(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<button type="button" class="zoom" title="Enlarge" data-caption="${caption}">${view}</button>`}function tabs(panels){const buttons=panels.map(([label],index)=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<button type="button" aria-pressed="${String(index===0)}">${label}</button>`);
return(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<div class="tabs"><div class="switch">${buttons}</div>${panels.map(([,panel])=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<div class="panel">${panel}</div>`)}</div>`}function outline({x,y,width,height},kind){return(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<rect class="${kind}" x="${x-PADDING}" y="${y-PADDING}" width="${width+2*PADDING}" height="${height+
2*PADDING}" rx="${PADDING}"/>`}function pointerPath(points){return[points.length>1&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<polyline points="${points.map(({x,y})=>`${x},${y} `)}"/>`,points.map(({x,y})=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__.PT)`<circle cx="${x}" cy="${y}" r="${POINT_RADIUS}"/>`)]}}),68132:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{IZ:()=>trusted,PT:()=>markup});var _system_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31398);class Markup{text;constructor(text){this.text=text}}function markup(literals,...values){return new Markup(literals.reduce((text,literal,index)=>text+render(values[index-1])+literal))}function trusted(text){return new Markup(text)}function render(content){return content instanceof
Markup?content.text:content===!1||content===void 0?"":typeof content=="object"?content.map(render).join(""):(0,_system_escape_js__WEBPACK_IMPORTED_MODULE_0__.My)(String(content))}}),5424:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{F:()=>fileInside,OwnedFolder:()=>OwnedFolder});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024),node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__),_system_atomic_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87503),_system_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
76578),_system_process_lock_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(58818),_file_names_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(82639),_layout_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(91894);const MANIFEST=".sightloop-files";class OwnedFolder{name;root;firstError;written=new Set;unlock;constructor(name,root){this.name=name,this.root=root}static NOWHERE=new OwnedFolder(
"","");static async open(name){const folder=new OwnedFolder(name,node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(name));try{if(await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.mkdir(folder.root,{recursive:!0}),!await folder.lock())throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eb(`another run is writing its results to "${name}". Wait for it, or name another folder w\
ith --out`);folder.find(MANIFEST)||folder.refuseIfTaken(MANIFEST),folder.remove(folder.earlierFiles()),await(0,_system_atomic_file_js__WEBPACK_IMPORTED_MODULE_2__.DA)(folder.root);for(const file of Object.values(_layout_js__WEBPACK_IMPORTED_MODULE_6__.cn))folder.refuseIfTaken(file);return await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(node_path__WEBPACK_IMPORTED_MODULE_1___default().
join(folder.root,MANIFEST),""),folder}catch(error){throw await folder.unlock?.(),["EEXIST","ENOTDIR"].includes((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__.$N)(error)??"")?new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eb(`the results folder "${name}" is a file, or lies under one. Name a folder with --out`):folder.explain(error)}}static async withoutStaleVerdict(name,run){if(!name?.trim())
return run();const folder=new OwnedFolder(name,node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(name)),stamp=()=>folder.find(MANIFEST)?node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder.root,MANIFEST)).mtimeMs:void 0,before=stamp();try{return await run()}catch(error){if(before!==void 0&&before===stamp()&&await folder.lock()){
const verdicts=[...Object.values(_layout_js__WEBPACK_IMPORTED_MODULE_6__.cn),_layout_js__WEBPACK_IMPORTED_MODULE_6__.JO];folder.attempt(()=>folder.remove(folder.earlierFiles().filter(file=>verdicts.includes(file)))),await folder.unlock?.()}throw error}}find(file){return fileInside(this.root,file)}write(file,contents){this.attempt(()=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(this.
claim(file),contents))}async writeWhole(file,contents){try{await(0,_system_atomic_file_js__WEBPACK_IMPORTED_MODULE_2__.vK)(this.claim(file),contents)}catch(error){this.firstError??=error}}openLines(file){let descriptor=this.attempt(()=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(this.claim(file),"w"));const use=action=>this.attempt(()=>descriptor===void 0?void 0:action(descriptor));return{
append:text=>use(open=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(open,text)),close:()=>{use(node_fs__WEBPACK_IMPORTED_MODULE_0___default().closeSync),descriptor=void 0}}}async close(){if(await this.unlock?.(),this.firstError)throw this.explain(this.firstError)}async lock(){return this.unlock=await(0,_system_process_lock_js__WEBPACK_IMPORTED_MODULE_4__.b)(node_path__WEBPACK_IMPORTED_MODULE_1___default().
join(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(this.root),MANIFEST)),this.unlock!==void 0}attempt(action){try{return this===OwnedFolder.NOWHERE?void 0:action()}catch(error){this.firstError??=error;return}}claim(file){const target=node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,file);return(!this.written.has(file)||!this.find(file))&&this.refuseIfTaken(file),this.written.
add(file),node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(target),{recursive:!0}),node_fs__WEBPACK_IMPORTED_MODULE_0___default().appendFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,MANIFEST),`${file}
`),target}refuseIfTaken(file){for(let part=file;part!==".";part=node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.dirname(part)){const stats=node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,part),{throwIfNoEntry:!1});if(!stats||part!==file&&stats.isDirectory())continue;const what=stats.isSymbolicLink()?"is a link, which r\
esults never follow":"was not written by Sightloop, so it is not replaced";throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eb(`${node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.name,part)} ${what}. Move it, or name another folder with --out`)}}earlierFiles(){const manifest=this.find(MANIFEST);return manifest?node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(manifest,"\
utf8").split(`
`):[]}remove(files){for(const file of files){const target=fileInside(this.root,file);if(target){node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(target);for(let parent=node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file);parent!=="."&&removeIfEmpty(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root,parent));parent=node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(
parent));}}}explain(error){return error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eb?error:new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__.eG(`cannot write the results to "${this.name}": ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__.z5)(error)}, or name another folder with --out`)}}function fileInside(folder,file){if((0,_file_names_js__WEBPACK_IMPORTED_MODULE_5__.No)(file))
try{const target=node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(folder),file);return node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(target)===target&&node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(target).isFile()?target:void 0}catch{return}}function removeIfEmpty(folder){try{return node_fs__WEBPACK_IMPORTED_MODULE_0___default().
rmdirSync(folder),!0}catch{return!1}}}),90687:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Cq:()=>failuresFirst,O1:()=>isMachineFault,Vj:()=>verdictOf,et:()=>exitStatusOf,gX:()=>overallStatus,qX:()=>countVerdicts});const VERDICTS=["failed","canceled","flaky","passed","skipped"],VERDICT_OF={Succeeded:"passed",Failed:"failed",Canceled:"\
canceled",Skipped:"skipped"};function verdictOf({status,flaky}){return flaky?"flaky":VERDICT_OF[status]}function failuresFirst(sequences){return sequences.toSorted((a,b)=>VERDICTS.indexOf(verdictOf(a))-VERDICTS.indexOf(verdictOf(b)))}function countVerdicts(sequences){return VERDICTS.flatMap(verdict=>{const count=sequences.filter(sequence=>verdictOf(sequence)===verdict).length;return count>0?[[verdict,
count]]:[]})}function overallStatus(parts){const has=status=>parts.some(part=>part.status===status);return has("Canceled")?"Canceled":has("Failed")?"Failed":"Succeeded"}function isMachineFault(error){return error?.code==="DISPLAY_ERROR"||error?.code==="WRITE_FAILED"}function exitStatusOf({status,sequences}){return sequences.some(({error})=>isMachineFault(error))?3:status==="Failed"||status==="Canc\
eled"?1:0}}),25594:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,IO:()=>describeRule,JB:()=>describeIteration,M9:()=>describeBranches,O3:()=>acceptCommand,PZ:()=>describeMissingShards,SC:()=>describeRepeats,TN:()=>oneLine,UD:()=>nearestClause,Uc:()=>describeError,a3:()=>formatDuration,df:()=>describePlace,e4:()=>describeSnapshot,
hD:()=>locationOf,jt:()=>describeSize,rl:()=>causeOf,tN:()=>describeSighting,xJ:()=>describeTotals,y0:()=>acceptFlags});var _system_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31398),_system_counting_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(67772),_vision_geometry_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(46214),_accept_changes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
14502),_file_names_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(82639),_layout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(91894),_verdict_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90687);function formatDuration(ms){if(ms<999.5)return`${Math.round(ms)} ms`;if(ms<59950)return`${(ms/1e3).toFixed(1)} s`;const seconds=Math.round(ms/1e3),minutes=Math.floor(seconds/60);return minutes<
60?`${minutes} min ${seconds%60} s`:`${Math.floor(minutes/60)} h ${minutes%60} min`}function clip(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function oneLine(text){return text.replace(/\s*\n\s*/g," ")}function describeTotals({sequences}){return(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__.qX)(sequences).map(([verdict,count])=>`${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.
B)(count)} ${verdict}`).join(", ")||"No sequences"}function describeRepeats({sequences}){const tallies=new Map;for(const{repetition,status}of sequences){if(!repetition)continue;const{passed,all}=tallies.get(repetition.of)??{passed:0,all:0};tallies.set(repetition.of,{passed:passed+ +(status==="Succeeded"),all:all+1})}return Array.from(tallies,([id2,{passed,all}])=>`${oneLine(id2)}: ${passed} of ${all}\
 passed`)}function describeMissingShards({missingShards=[]}){if(missingShards.length===0)return;const names=clip(missingShards.map(({index,total})=>`${index}/${total}`).join(", "),200),[shard,its]=missingShards.length===1?["shard","its"]:["shards","their"];return`Missing ${shard} ${names}: ${its} sequences are not in this result. Check that every shard ran and that its folder was given to merge.`}
function locationOf({file,line,column}){return`${file}:${line}${column===void 0?"":`:${column}`}`}function describePlace(sighting){const{x,y}=(0,_vision_geometry_js__WEBPACK_IMPORTED_MODULE_6__.VX)(sighting);return`at ${x},${y} (score ${sighting.confidence.toFixed(2)}${sighting.sameShapes?", similar shapes":""})`}function describeSighting(sighting){return(sighting.text===void 0?"":`"${sighting.text}\
" `)+describePlace(sighting)}function nearestClause(nearest){return nearest?`; nearest: ${describeSighting(nearest)}`:""}function causeOf({message,nearest}){const clause=nearestClause(nearest);return message.endsWith(clause)?message.slice(0,message.length-clause.length):message}function describeError(error,locate){const[first,...more]=causeOf(error).trimEnd().split(`
`);return[`${locationOf(error)}  ${error.code}  ${first??""}`,...more,...error.nearest?[`nearest: ${describeSighting(error.nearest)}`]:[],...error.mend?[`renamed? ${describeMend(error.mend)}`]:[],...error.treeText?[`tree:    ${locate(error.treeText)}`]:[],...error.screenshot?[`screen:  ${locate(error.screenshot)}`]:[]].join(`
  `)}function describeMend({line,text}){return`line ${line} would then be: ${text.trim()}`}function describeIteration(indexes){return indexes&&`iteration ${indexes.map(index=>(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.B)(index+1)).join(" \u203A ")}`}function describeBranches({branchCounts}){return branchCounts&&`then ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.B)(branchCounts.then)}\
, else ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.B)(branchCounts.else)}`}function describeRule({evaluations,fired,failed}){const failures=failed?`, failed ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.h)(failed,"time")}`:"";return`fired ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.h)(fired,"time")} in ${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.h)(evaluations,
"evaluation")}${failures}`}function describeSize({width,height}){return`${width}x${height}`}function describeSnapshot({outcome,size,baselineSize,differentPixels=0}){if(!baselineSize)return outcome==="updated"?"written":`the baseline is ${outcome}`;const change=describeSize(size)===describeSize(baselineSize)?`${(0,_system_counting_js__WEBPACK_IMPORTED_MODULE_5__.h)(differentPixels,"pixel")} changed`:
`${describeSize(baselineSize)} became ${describeSize(size)}`;return outcome==="updated"?`updated: ${change}`:change}function acceptCommand(sequences,folder=_layout_js__WEBPACK_IMPORTED_MODULE_3__.xu){const flags=acceptFlags(sequences);return flags&&["sightloop accept",...folder===_layout_js__WEBPACK_IMPORTED_MODULE_3__.xu?[]:[(0,_system_escape_js__WEBPACK_IMPORTED_MODULE_0__.r7)(folder)],...flags].
join(" ")}function acceptFlags(sequences){const changes=sequences.flatMap(_accept_changes_js__WEBPACK_IMPORTED_MODULE_1__.f).filter(({isWritten})=>!isWritten);if(!(changes.length===0||!changes.every(({file})=>(0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__.No)(file))))return changes.some(({kind})=>kind==="image")?["--images"]:[]}}),58818:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{b:()=>tryLock});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__),
node_fs_promises__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__),node_net__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(77030),node_net__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__),_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
76578);const O_EXLOCK=32,ABSTRACT_NAME_LENGTH=108;async function tryLock(file){try{return await(["linux","win32"].includes(process.platform)?holdName(file):holdFile(file))}catch(error){if(["EADDRINUSE","EAGAIN"].includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__.$N)(error)??""))return;throw error}}async function holdName(file){const name=`sightloop-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(
"sha256").update(file).digest("hex")}`,address=process.platform==="win32"?`\\\\.\\pipe\\${name}`:`\0${name}`.padEnd(ABSTRACT_NAME_LENGTH,"-"),server=(0,node_net__WEBPACK_IMPORTED_MODULE_3__.createServer)(socket=>socket.destroy()).unref();return await new Promise((resolve,reject)=>server.once("error",reject).listen(address,resolve)),()=>new Promise(resolve=>server.close(()=>resolve()))}async function holdFile(file){
const handle=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(`${file}.lock`,node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_CREAT|node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK|O_EXLOCK);return()=>handle.close()}})};
