import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 119:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("@nut-tree-fork/default-clipboard-provider");

/***/ }),

/***/ 7104:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("@nut-tree-fork/node-mac-permissions");

/***/ }),

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 4876:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("punycode");

/***/ }),

/***/ 3480:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("querystring");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 2018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: ./src/system/child-calls.ts
/** The parent's side. When the child ends, it is for the parent to fail `calls`. */
function callChild(child, calls, errorOf) {
    const waiting = new Map();
    let lastId = 0;
    child.on('message', (response) => {
        calls.heard();
        waiting.get(response.id)?.(response);
    });
    return async (name, ...args) => {
        const request = { id: ++lastId, name, args };
        const ask = () => new Promise((resolve) => {
            waiting.set(request.id, resolve);
            // If the child has gone, how it ended says more than the failed write.
            if (child.connected)
                child.send(request, () => undefined);
        });
        const response = await calls.track(ask).finally(() => waiting.delete(request.id));
        if ('fault' in response)
            throw errorOf(response.fault);
        return response.value;
    };
}
/** The child's side. Gives a function that waits until the calls so far have been answered. */
function answerParent(operations, faultOf) {
    const answer = async ({ id, name, args }) => {
        let response;
        try {
            response = { id, value: await (await operations)[name](...args) };
        }
        catch (error) {
            response = { id, fault: faultOf(error) };
        }
        await new Promise((sent) => process.send?.(response, sent));
    };
    const pending = new Set();
    process.on('message', (request) => {
        const answered = answer(request).finally(() => pending.delete(answered));
        pending.add(answered);
    });
    return () => Promise.all(pending);
}

;// CONCATENATED MODULE: ./src/system/signals.ts
const EXIT_STATUSES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129, SIGBREAK: 143 };
/** The reason of an abort that a signal caused. */
class signals_Interrupted extends Error {
    signal;
    exitStatus;
    constructor(signal) {
        super(`stopped by ${signal}`);
        this.signal = signal;
        this.exitStatus = EXIT_STATUSES[signal];
    }
}
/** Aborts on the first signal that asks this process to stop. Later ones are ignored, so clean-up can end. */
function abortOnSignals() {
    const controller = new AbortController();
    for (const name of Object.keys(EXIT_STATUSES)) {
        process.on(name, () => controller.abort(new signals_Interrupted(name)));
    }
    return controller.signal;
}

;// CONCATENATED MODULE: ./src/system/errors.ts

/** The caller asked for something that cannot be done as written. The command line exits 2. */
class UsageError extends (/* unused pure expression or super */ null && (Error)) {
}
/** The machine is at fault, not the input or the program under test. The command line exits 3. */
class EnvironmentError extends Error {
}
const WRITE_FAULTS = {
    ENOSPC: 'the disk is full. Free some space',
    EDQUOT: 'the disk quota is used up. Free some space',
    EFBIG: 'it is larger than the limit on the size of a file. Raise that limit',
    EROFS: 'the disk is read-only',
    EACCES: "permission is denied. Check the folder's permissions",
    EPERM: "it is not permitted. Check the folder's permissions, and that no program has the file open",
};
/** Why a write failed, with the remedy where one is known. */
function whyNotWritten(error) {
    return WRITE_FAULTS[codeOf(error) ?? ''] ?? messageOf(error);
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `ENOENT`-style code of a Node error. */
function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
/** For the user: the message of an error that was foreseen or that the system gave, and the stack of a bug. */
function explainError(error) {
    const isForeseen = [UsageError, EnvironmentError, Interrupted].some((kind) => error instanceof kind);
    if (isForeseen || codeOf(error) !== undefined || !(error instanceof Error))
        return messageOf(error);
    return `internal error, please report it: ${error.stack ?? error.message}`;
}

;// CONCATENATED MODULE: ./src/desktop/desktop.ts

/** The display is missing, refuses us or has gone. The message names the cause and the fix. */
class DisplayError extends EnvironmentError {
}
/** What a blanked screen looks like, but so does an empty desktop. */
function isBlack({ data }) {
    return data.every((byte, index) => byte === 0 || index % 4 === 3);
}

;// CONCATENATED MODULE: ./src/desktop/nut/mapping.ts


/** The pointer's position over a pixel of the capture. It stays on the captured monitor. */
function toPointer({ monitor, capture }, { x, y }) {
    const along = (pixel, pixels, units) => Math.min(Math.max(Math.floor(((pixel + 0.5) * units) / pixels), 0), units - 1);
    return {
        x: monitor.x + along(x, capture.width, monitor.width),
        y: monitor.y + along(y, capture.height, monitor.height),
    };
}
/** libnut lists helper windows too, nearly all untitled or a pixel wide, and those of other monitors. */
function visibleWindows(view, { all, active }) {
    return all
        .filter(({ id, title }) => title !== '' || id === active)
        .filter(({ box }) => box.width > 1 && box.height > 1 && intersection(box, view.monitor))
        .map((window) => ({ ...window, box: toCapture(view, window.box), active: window.id === active }));
}
/** A box in the pointer's units, in the pixels of the capture. */
function toCapture({ monitor, capture }, box) {
    const across = (units) => Math.round((units * capture.width) / monitor.width);
    const down = (units) => Math.round((units * capture.height) / monitor.height);
    return {
        x: across(box.x - monitor.x),
        y: down(box.y - monitor.y),
        width: across(box.width),
        height: down(box.height),
    };
}
/** macOS pads the rows of a capture. */
function frameOf({ width, height, data, bitsPerPixel, byteWidth }) {
    if (bitsPerPixel !== 32)
        throw new DisplayError(`the screen has ${bitsPerPixel} bits per pixel, and 32 are needed`);
    const rowBytes = width * 4;
    if (byteWidth === rowBytes)
        return { width, height, data };
    const rows = Array.from({ length: height }, (_, y) => data.subarray(y * byteWidth, y * byteWidth + rowBytes));
    return { width, height, data: Buffer.concat(rows) };
}

;// CONCATENATED MODULE: ./src/desktop/nut/operations.ts

/** Built on nut-js's providers, beneath the pauses that its `mouse` and `keyboard` add to every call. */
function operationsOn({ providerRegistry: providers, Button, Key, Point }) {
    const [mouse, keyboard] = [providers.getMouse(), providers.getKeyboard()];
    const buttons = { left: Button.LEFT, middle: Button.MIDDLE, right: Button.RIGHT };
    // libnut counts leftwards as positive, and nut-js's names have it the other way round.
    const wheel = { up: 'scrollUp', down: 'scrollDown', left: 'scrollRight', right: 'scrollLeft' };
    return {
        capture: capturer(providers),
        move: ({ x, y }) => mouse.setMousePosition(new Point(x, y)),
        position: () => mouse.currentMousePosition(),
        button: (button, state) => mouse[state === 'down' ? 'pressButton' : 'releaseButton'](buttons[button]),
        doubleClick: () => mouse.doubleClick(Button.LEFT),
        scroll: (direction, amount) => mouse[wheel[direction]](amount),
        key: (key, state) => keyboard[state === 'down' ? 'pressKey' : 'releaseKey'](Key[key]),
        typeCharacter: (character) => keyboard.type(character),
        windows: () => listWindows(providers),
        focus: (id) => providers.getWindow().focusWindow(id),
    };
}
function capturer(providers) {
    let last;
    return async () => {
        const screen = providers.getScreen();
        const [frame, monitor] = [frameOf(await screen.grabScreen()), boxOf(await screen.screenSize())];
        if (last?.width === frame.width && Buffer.compare(last.data, frame.data) === 0)
            return { monitor };
        last = frame;
        return { monitor, frame };
    };
}
async function listWindows(providers) {
    const windows = providers.getWindow();
    const all = await Promise.all((await windows.getWindows()).map(async (id) => ({
        id,
        title: await windows.getWindowTitle(id),
        box: boxOf(await windows.getWindowRegion(id)),
    })));
    return { all, active: await windows.getActiveWindow() };
}
function boxOf({ left, top, width, height }) {
    return { x: left, y: top, width, height };
}

;// CONCATENATED MODULE: ./src/desktop/nut/child-main.ts
// The program of the child process. nut-js answers a lost display with a segmentation fault, which ends only this.



// Ctrl+C reaches the whole process group, and the parent still needs this process to release held keys.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.exit());
process.env.NUT_JS_DISABLE_DEFAULT_CLIPBOARD_PROVIDER = 'true';
// The old jimp inside nut-js reads this as it loads, and an ES module has none.
Object.assign(globalThis, { __dirname: '.' });
const loading = __nccwpck_require__.e(/* import() */ 504).then(__nccwpck_require__.t.bind(__nccwpck_require__, 6504, 23)).then(operationsOn);
// A failure to load is reported as the answer to the first request.
loading.catch(() => undefined);
answerParent(loading, messageOf);

