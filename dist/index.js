import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 59109:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Vw: () => (/* binding */ formatProblem),
/* harmony export */   Wj: () => (/* binding */ fileProblem),
/* harmony export */   o9: () => (/* binding */ InvalidInput),
/* harmony export */   rw: () => (/* binding */ VALIDATION_CODES)
/* harmony export */ });
const VALIDATION_CODES = [
    'PARSE_ERROR',
    'UNKNOWN_KEY',
    'INVALID_VALUE',
    'MISSING_FIELD',
    'MISSING_SAFEGUARD',
    'CADENCE_OUT_OF_RANGE',
    'CONTROL_OUTSIDE_LOOP',
    'UNKNOWN_REFERENCE',
    'CIRCULAR_REFERENCE',
    'FILE_NOT_FOUND',
    'BAD_IMAGE',
    'UNSUPPORTED_TYPE',
    'LIMIT_EXCEEDED',
    'COMMANDS_DISABLED',
];
/** Input that was refused before anything ran. The message lists every problem. */
class InvalidInput extends Error {
    validation;
    constructor(errors, warnings = []) {
        super(errors.map(formatProblem).join('\n'));
        this.validation = { valid: false, errors, warnings };
    }
}
/** A problem with a file as a whole. */
function fileProblem(code, file, message) {
    return { code, message, file, line: 1, column: 1, path: '' };
}
function formatProblem({ file, line, column, code, message }) {
    return `${file ? `${file}:${line}:${column}  ` : ''}${code}  ${message}`;
}


/***/ }),

/***/ 70691:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ StepError)
/* harmony export */ });
const StepError = class StepError extends Error {
    constructor(fields) {
        super(fields.message);
        Object.assign(this, { name: 'StepError', ...fields });
    }
};


/***/ }),

/***/ 76578:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   UW: () => (/* binding */ explainError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eG: () => (/* binding */ EnvironmentError),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   z5: () => (/* binding */ whyNotWritten)
/* harmony export */ });
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(65240);

/** The caller asked for something that cannot be done as written. The command line exits 2. */
class UsageError extends Error {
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
    const isForeseen = [UsageError, EnvironmentError, _signals_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j].some((kind) => error instanceof kind);
    if (isForeseen || codeOf(error) !== undefined || !(error instanceof Error))
        return messageOf(error);
    return `internal error, please report it: ${error.stack ?? error.message}`;
}


/***/ }),

/***/ 65240:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ abortOnSignals),
/* harmony export */   j: () => (/* binding */ Interrupted)
/* harmony export */ });
const EXIT_STATUSES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129, SIGBREAK: 143 };
/** The reason of an abort that a signal caused. */
class Interrupted extends Error {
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
        process.on(name, () => controller.abort(new Interrupted(name)));
    }
    return controller.signal;
}


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 73339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 26954:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 30714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 24876:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("punycode");

/***/ }),

/***/ 83480:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("querystring");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 28167:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("worker_threads");

/***/ }),

/***/ 43106:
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
/******/ 		id: moduleId,
/******/ 		loaded: false,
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
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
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
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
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
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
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
/******/ 		8792: 0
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

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  eG: () => (/* reexport */ errors/* EnvironmentError */.eG),
  o9: () => (/* reexport */ problem/* InvalidInput */.o9),
  zg: () => (/* reexport */ api/* StepError */.z),
  eb: () => (/* reexport */ errors/* UsageError */.eb),
  XI: () => (/* binding */ action),
  Av: () => (/* binding */ agentWorker),
  ZS: () => (/* binding */ cleaner),
  xw: () => (/* binding */ cli),
  fA: () => (/* reexport */ openSession),
  og: () => (/* reexport */ runSuite),
  xt: () => (/* binding */ xa11y)
});

// EXTERNAL MODULE: ./src/language/problem.ts
var problem = __nccwpck_require__(59109);
// EXTERNAL MODULE: ./src/library/api.ts
var api = __nccwpck_require__(70691);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __nccwpck_require__(76578);
;// CONCATENATED MODULE: ./src/index.ts



/** Opens a display. Rejects with an `EnvironmentError` if it cannot, or a `UsageError` for a bad option. */
async function openSession(options = {}) {
    return (await Promise.all(/* import() */[__nccwpck_require__.e(8815), __nccwpck_require__.e(546), __nccwpck_require__.e(7799), __nccwpck_require__.e(3342), __nccwpck_require__.e(2463), __nccwpck_require__.e(7848), __nccwpck_require__.e(556), __nccwpck_require__.e(7755), __nccwpck_require__.e(5109), __nccwpck_require__.e(7408), __nccwpck_require__.e(1658), __nccwpck_require__.e(1329), __nccwpck_require__.e(5903), __nccwpck_require__.e(9996), __nccwpck_require__.e(3839), __nccwpck_require__.e(5022)]).then(__nccwpck_require__.bind(__nccwpck_require__, 67931))).openSession(options);
}
/** Does what `sightloop run` does, and resolves to the value of result.json, whether the sequences pass or fail. */
async function runSuite(options = {}) {
    return (await Promise.all(/* import() */[__nccwpck_require__.e(8815), __nccwpck_require__.e(546), __nccwpck_require__.e(7799), __nccwpck_require__.e(3342), __nccwpck_require__.e(2463), __nccwpck_require__.e(7848), __nccwpck_require__.e(556), __nccwpck_require__.e(7755), __nccwpck_require__.e(5109), __nccwpck_require__.e(7408), __nccwpck_require__.e(1658), __nccwpck_require__.e(1329), __nccwpck_require__.e(5903), __nccwpck_require__.e(9996), __nccwpck_require__.e(3839), __nccwpck_require__.e(3971)]).then(__nccwpck_require__.bind(__nccwpck_require__, 87331))).runSuite(options);
}

;// CONCATENATED MODULE: ./src/entries.ts
// The root of the bundle. Each entry is a chunk of its own, so none pays for another's code.

const cleaner = async () => (await Promise.all(/* import() */[__nccwpck_require__.e(546), __nccwpck_require__.e(7848), __nccwpck_require__.e(5617)]).then(__nccwpck_require__.bind(__nccwpck_require__, 45263))).main();
const xa11y = async () => (await __nccwpck_require__.e(/* import() */ 7478).then(__nccwpck_require__.bind(__nccwpck_require__, 97478))).main();
const cli = async () => (await __nccwpck_require__.e(/* import() */ 7290).then(__nccwpck_require__.bind(__nccwpck_require__, 67290))).main();
const agentWorker = async () => (await Promise.all(/* import() */[__nccwpck_require__.e(8815), __nccwpck_require__.e(546), __nccwpck_require__.e(7799), __nccwpck_require__.e(3342), __nccwpck_require__.e(2463), __nccwpck_require__.e(7848), __nccwpck_require__.e(556), __nccwpck_require__.e(7755), __nccwpck_require__.e(5109), __nccwpck_require__.e(7408), __nccwpck_require__.e(1658), __nccwpck_require__.e(1329), __nccwpck_require__.e(5903), __nccwpck_require__.e(9996), __nccwpck_require__.e(3839), __nccwpck_require__.e(399)]).then(__nccwpck_require__.bind(__nccwpck_require__, 99348))).main();
const action = async () => (await Promise.all(/* import() */[__nccwpck_require__.e(8815), __nccwpck_require__.e(546), __nccwpck_require__.e(7799), __nccwpck_require__.e(3342), __nccwpck_require__.e(2463), __nccwpck_require__.e(8846), __nccwpck_require__.e(7848), __nccwpck_require__.e(556), __nccwpck_require__.e(7755), __nccwpck_require__.e(5109), __nccwpck_require__.e(7408), __nccwpck_require__.e(1658), __nccwpck_require__.e(1329), __nccwpck_require__.e(5903), __nccwpck_require__.e(9996), __nccwpck_require__.e(3839), __nccwpck_require__.e(3969), __nccwpck_require__.e(9931), __nccwpck_require__.e(4483), __nccwpck_require__.e(5182)]).then(__nccwpck_require__.bind(__nccwpck_require__, 20783))).main();

var __webpack_exports__EnvironmentError = __webpack_exports__.eG;
var __webpack_exports__InvalidInput = __webpack_exports__.o9;
var __webpack_exports__StepError = __webpack_exports__.zg;
var __webpack_exports__UsageError = __webpack_exports__.eb;
var __webpack_exports__action = __webpack_exports__.XI;
var __webpack_exports__agentWorker = __webpack_exports__.Av;
var __webpack_exports__cleaner = __webpack_exports__.ZS;
var __webpack_exports__cli = __webpack_exports__.xw;
var __webpack_exports__openSession = __webpack_exports__.fA;
var __webpack_exports__runSuite = __webpack_exports__.og;
var __webpack_exports__xa11y = __webpack_exports__.xt;
export { __webpack_exports__EnvironmentError as EnvironmentError, __webpack_exports__InvalidInput as InvalidInput, __webpack_exports__StepError as StepError, __webpack_exports__UsageError as UsageError, __webpack_exports__action as action, __webpack_exports__agentWorker as agentWorker, __webpack_exports__cleaner as cleaner, __webpack_exports__cli as cli, __webpack_exports__openSession as openSession, __webpack_exports__runSuite as runSuite, __webpack_exports__xa11y as xa11y };
