// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
"use strict";
if (parseInt(process.versions.node, 10) < 20) {
"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __require = ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
    get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
  }) : x)(function(x) {
    if (typeof require !== "undefined") return require.apply(this, arguments);
    throw Error('Dynamic require of "' + x + '" is not supported');
  });
  var __esm = (fn, res, err) => function __init() {
    if (err) throw err[0];
    try {
      return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
    } catch (e) {
      throw err = [e], e;
    }
  };
  var __commonJS = (cb, mod) => function __require2() {
    try {
      return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
    } catch (e) {
      throw mod = 0, e;
    }
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // <define:DUTIES>
  var define_DUTIES_default;
  var init_define_DUTIES = __esm({
    "<define:DUTIES>"() {
      define_DUTIES_default = { guards: false, screensOutput: false };
    }
  });

  // lazy:node:child_process
  var require_node_child_process = __commonJS({
    "lazy:node:child_process"(exports, module) {
      init_define_DUTIES();
      var loaded;
      var get = (_, name) => name === "__esModule" ? false : (loaded != null ? loaded : loaded = __require("child_process"))[name];
      module.exports = Object.create(new Proxy({}, { get }));
    }
  });

  // src/entries/old-node.ts
  init_define_DUTIES();
  var import_node_child_process = __toESM(require_node_child_process(), 1);
  var import_node_fs = __require("fs");

  // src/core/settings/own-hooks.ts
  init_define_DUTIES();

  // src/lib/files.ts
  init_define_DUTIES();

  // src/lib/limits.ts
  init_define_DUTIES();
  var MEGABYTE = 1024 * 1024;

  // src/lib/values.ts
  init_define_DUTIES();
  function isFields(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
  }

  // src/lib/paths/place.ts
  init_define_DUTIES();

  // src/lib/git/checkout.ts
  init_define_DUTIES();

  // src/lib/folders.ts
  init_define_DUTIES();

  // src/lib/paths/user-folders.ts
  init_define_DUTIES();

  // src/core/settings/own-hooks.ts
  var GUARD_FLAG = "--guard";

  // src/hosts/claude-code/frames.ts
  init_define_DUTIES();
  var WORKER_FLAG = "--worker";
  var PIECE_LENGTH = 1024 * 1024;

  // src/hosts/claude-code/launch/failure.ts
  init_define_DUTIES();

  // src/hosts/claude-code/withheld.ts
  init_define_DUTIES();
  var WITHHELD = ["[belay-redacted", "withheld]"].join(":");
  var ENUM_FIELD = /^(?:\w*[tT]ype|\w*[mM]ode|action|disabledReason|folder_audience|kind|level|method|notText|origin|outcome|rail|rel|role|scope|severity|status|tool|unanswered|verdict)$/;
  var ENUM_VALUE = /^[a-zA-Z][a-zA-Z\d]{0,15}(?:[_/-][a-z\d]{1,12}){0,3}$/;
  var REFERENCE_FIELD = /^tool_(?:use_id|name)$/;
  var FIELD_NAME = /^[a-zA-Z_]{1,40}\d{0,2}(?:_[a-z\d_]{1,24})?$/;
  var MAX_DEPTH = 16;
  function isMedia(key, owner) {
    if (key === "base64") return "originalSize" in owner || "mediaType" in owner;
    if (key === "blob") return "uri" in owner;
    if (key === "stdout") return owner.isImage === true;
    return key === "data" && /^(?:image|audio|base64)$/.test(String(owner.type));
  }
  function isStructure(key, owner) {
    const value = owner[key];
    if (typeof value !== "string") return false;
    return isMedia(key, owner) || REFERENCE_FIELD.test(key) || ENUM_FIELD.test(key) && ENUM_VALUE.test(value);
  }
  function withheld(value, depth = 0) {
    if (typeof value === "string") return value && WITHHELD;
    if (depth > MAX_DEPTH) return null;
    if (Array.isArray(value))
      return value.filter((item) => typeof item !== "string").map((item) => withheld(item, depth + 1));
    if (!isFields(value)) return value;
    const keys = Object.keys(value).filter((key) => FIELD_NAME.test(key));
    return Object.fromEntries(
      keys.map((key) => [key, isStructure(key, value) ? value[key] : withheld(value[key], depth + 1)])
    );
  }
  var WITHHELD_FROM_ANY_TOOL = {
    // Bash and PowerShell
    stdout: WITHHELD,
    stderr: "",
    interrupted: false,
    // Read
    type: "text",
    file: { filePath: "", content: WITHHELD, numLines: 1, startLine: 1, totalLines: 1 },
    // Grep
    mode: "content",
    content: WITHHELD,
    numFiles: 0,
    filenames: []
  };

  // src/hosts/claude-code/launch/failure.ts
  var OLDEST_NODE = 20;
  var CANNOT_RUN = "Belay cannot run";
  var CRASHED = "its program crashed";
  var GIT_DIR_ARGS = ["rev-parse", "--path-format=absolute", "--git-common-dir"];
  var tooOld = (major) => `Node ${major} is too old`;
  function switchFiles(env, gitDir2) {
    const home = env.USERPROFILE || env.HOME;
    const roots = [env.CLAUDE_PROJECT_DIR, gitDir2.trim().replace(/[^/]*$/, "")].filter(Boolean);
    const folders = [env.CLAUDE_CONFIG_DIR || `${home}/.claude`, ...roots.map((root) => `${root}/.claude`)];
    return folders.map((folder) => `${folder}/hooks/disabled`);
  }
  var isEmptySwitch = (text) => !/[!-~]/.test(text);
  function noticeOf(cause2, stopsCalls) {
    const remedy = cause2 === CRASHED ? "Reinstall Belay" : "Install that";
    const wayOut = "switch Belay off with an empty file: mkdir -p .claude/hooks && touch .claude/hooks/disabled";
    return `${problemOf(cause2, stopsCalls)} ${remedy} and restart Claude Code, or ${wayOut}`;
  }
  function problemOf(cause2, stopsCalls) {
    return `${CANNOT_RUN} because ${cause2}${stopsCalls ? ", so it stops every tool call" : ""}. It needs Node ${OLDEST_NODE} or later.`;
  }
  function withheldBecause(problem, output) {
    const explain = (_, value) => value === WITHHELD ? `${WITHHELD} ${problem}` : value;
    return JSON.parse(JSON.stringify(withheld(output != null ? output : WITHHELD_FROM_ANY_TOOL)), explain);
  }
  function failedReply(event2, cause2, { guards, screensOutput }) {
    const hookEventName = String(event2.hook_event_name);
    const problem = problemOf(cause2, guards);
    const systemMessage = noticeOf(cause2, guards);
    if (guards && /^Pre(ToolUse|SkillShellCommand)$/.test(hookEventName)) {
      const permissionDecisionReason = `${problem} Tell the user.`;
      return {
        systemMessage,
        hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason }
      };
    }
    if (screensOutput && hookEventName === "PostToolUse") {
      const updatedToolOutput = withheldBecause(problem, event2.tool_response);
      return { systemMessage, hookSpecificOutput: { hookEventName, updatedToolOutput } };
    }
    return guards && cause2 !== CRASHED && hookEventName !== "SessionStart" ? {} : { systemMessage };
  }

  // src/entries/old-node.ts
  function isOn(file) {
    try {
      return isEmptySwitch((0, import_node_fs.readFileSync)(file, "utf8"));
    } catch {
      return false;
    }
  }
  function readEvent() {
    var _a2;
    const wiredTo = { hook_event_name: (_a2 = process.argv[2]) != null ? _a2 : "PreToolUse" };
    try {
      return { ...wiredTo, ...JSON.parse((0, import_node_fs.readFileSync)(0, "utf8")) };
    } catch {
      return wiredTo;
    }
  }
  var cause = tooOld(Number.parseInt(process.versions.node, 10));
  var duties = define_DUTIES_default;
  if (!duties || process.argv[2] === WORKER_FLAG) {
    (0, import_node_fs.writeFileSync)(
      2,
      `${problemOf(cause, false)} Install that, or switch Belay off with an empty file, .claude/hooks/disabled.
`
    );
    process.exit(1);
  }
  var event = readEvent();
  var _a;
  var gitDir = (_a = (0, import_node_child_process.spawnSync)("git", GIT_DIR_ARGS, { cwd: process.env.CLAUDE_PROJECT_DIR, encoding: "utf8" }).stdout) != null ? _a : "";
  if (!switchFiles(process.env, gitDir).some(isOn)) {
    const guards = duties.guards || process.argv.includes(GUARD_FLAG);
    (0, import_node_fs.writeFileSync)(1, `${JSON.stringify(failedReply(event, cause, { ...duties, guards }))}
`);
  }
  process.exit(0);
})();
}
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/platform.native.js
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}
var Buffer2, haveNativeBuffer, nativeBuffer, isHermes, isDeno, isLE, isNative, nativeDecoder, nativeDecoderLatin1, decodePart;
var init_platform_native = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/platform.native.js"() {
    ({ Buffer: Buffer2 } = globalThis);
    haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
    nativeBuffer = haveNativeBuffer ? Buffer2 : null;
    isHermes = (() => !!globalThis.HermesInternal)();
    isDeno = (() => !!globalThis.Deno)();
    isLE = (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
    isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
    if (!haveNativeBuffer && isNative(() => {
    })) isNative = () => false;
    nativeDecoder = (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
    nativeDecoderLatin1 = (() => {
      if (nativeDecoder) {
        try {
          return new TextDecoder("latin1", { ignoreBOM: true });
        } catch {
        }
      }
      return null;
    })();
    decodePart = isHermes ? decodePartTemplates : decodePartAddition;
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/platform.js
var init_platform = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/platform.js"() {
    init_platform_native();
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/_utils.js
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
function fromBuffer(arr, format3) {
  switch (format3) {
    case "uint8":
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr);
      }
      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
    case "arraybuffer":
      return arr.buffer.byteLength === arr.byteLength ? arr.buffer : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength);
    case "buffer":
      if (arr.constructor !== Buffer3) throw new Error("Unexpected");
      return arr;
  }
  throw new TypeError("Unexpected format");
}
var Buffer3, toBuf, E_STRING, E_STRICT_UNICODE;
var init_utils = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/_utils.js"() {
    init_platform();
    Buffer3 = (() => globalThis.Buffer)();
    toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);
    E_STRING = "Input is not a string";
    E_STRICT_UNICODE = "Input is not well-formed Unicode";
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/latin1.js
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var atob, web64, maxFunctionArgs, useLatin1atob, decodeAscii;
var init_latin1 = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/latin1.js"() {
    init_platform();
    atob = (() => globalThis.atob)();
    web64 = (() => Uint8Array.prototype.toBase64)();
    maxFunctionArgs = 8192;
    useLatin1atob = web64 && atob;
    decodeAscii = nativeBuffer ? (a) => (
      // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
      a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
    ) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
      a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
    );
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/utf16.js
function decodeApiDecoders(input, loose, format3) {
  if (format3 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format3 === "uint8-le" || format3 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format3 === "uint8-le" || format3 === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}
var E_STRICT, fatalLE, looseLE, fatalBE, looseBE;
var init_utf16 = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/utf16.js"() {
    init_utils();
    init_platform();
    E_STRICT = "Input is not well-formed utf16";
    fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
    looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
    fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
    looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/utf16.node.js
function decodeNode(input, loose = false, format3 = "uint16") {
  let ble;
  if (format3 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format3 === "uint8-le" || format3 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format3 === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var isWellFormed, toWellFormed, swapped, decode, utf16toString, utf16toStringLoose;
var init_utf16_node = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/utf16.node.js"() {
    init_utils();
    init_platform();
    init_utf16();
    if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
    ({ isWellFormed, toWellFormed } = String.prototype);
    swapped = (x, swap) => {
      const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
      return swap ? Buffer.from(b).swap16() : b;
    };
    decode = isDeno ? decodeApiDecoders : decodeNode;
    utf16toString = (arr, format3 = "uint16") => decode(arr, false, format3);
    utf16toStringLoose = (arr, format3 = "uint16") => decode(arr, true, format3);
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2, decodeURIComponent, escape;
var init_utf8 = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/utf8.js"() {
    E_STRICT2 = "Input is not well-formed utf8";
    ({ decodeURIComponent, escape } = globalThis);
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/utf8.node.js
function encode(str, loose, format3) {
  if (typeof str !== "string") throw new TypeError(E_STRING);
  const strLength = str.length;
  if (strLength === 0) return new Uint8Array();
  let res;
  if (strLength > 1024 && !isDeno2) {
    const byteLength = Buffer.byteLength(str);
    res = format3 === "buffer" ? Buffer.allocUnsafe(byteLength) : Buffer.allocUnsafeSlow(byteLength);
    const written = byteLength === strLength ? res.latin1Write(str) : res.utf8Write(str);
    if (written !== byteLength) throw new Error("Failed to write all bytes");
  } else {
    res = Buffer.from(str);
  }
  if (!loose && res.length !== strLength && !isWellFormed2.call(str)) {
    throw new TypeError(E_STRICT_UNICODE);
  }
  return fromBuffer(res, format3);
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var import_node_buffer, decoderFatal, decoderLoose, isWellFormed2, isDeno2, utf8fromStringLoose, utf8toString, utf8toStringLoose;
var init_utf8_node = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/utf8.node.js"() {
    init_utils();
    init_utf8();
    import_node_buffer = require("node:buffer");
    if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
    decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
    ({ isWellFormed: isWellFormed2 } = String.prototype);
    isDeno2 = !!globalThis.Deno;
    try {
      decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
    } catch {
    }
    utf8fromStringLoose = (str, format3 = "uint8") => encode(str, true, format3);
    utf8toString = (arr) => decode2(arr, false);
    utf8toStringLoose = (arr) => decode2(arr, true);
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r, i2, iB, i9, w1, w2, w7, w8, k8b, k8a, maps, single_byte_encodings_default;
var init_single_byte_encodings = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/single-byte.encodings.js"() {
    r = 65533;
    i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
    iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
    i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
    w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
    w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
    w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
    w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
    k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
    k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
    maps = {
      ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
      "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
      "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
      macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
      "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
      "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
    };
    [
      [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
      [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
      [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
      [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
      [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
      [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
      [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
      [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
      [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
    ].forEach((m, i) => {
      maps[`windows-${i + 1250}`] = m;
    });
    [
      [],
      // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
      [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
      [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
      [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
      [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
      [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
      [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
      [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
      i9,
      // non-WHATWG, which maps iso-8859-9 to windows-1254
      [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
      iB,
      // non-WHATWG, which maps iso-8859-11 to windows-874
      null,
      // no 12
      [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
      [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
      [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
      [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
    ].forEach((m, i) => {
      if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
    });
    single_byte_encodings_default = maps;
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/single-byte.js
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}
var E_STRICT3, xUserDefined, iso8i, assertEncoding, r2, mappers, decoders;
var init_single_byte = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/single-byte.js"() {
    init_latin1();
    init_single_byte_encodings();
    init_platform();
    E_STRICT3 = "Input is not well-formed for this encoding";
    xUserDefined = "x-user-defined";
    iso8i = "iso-8859-8-i";
    assertEncoding = (encoding) => {
      if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
      throw new RangeError("Unsupported encoding");
    };
    r2 = 65533;
    mappers = new Map();
    decoders = new Map();
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}
function latin1fromString(s) {
  if (typeof s !== "string") throw new TypeError(E_STRING);
  if (NON_LATIN.test(s)) throw new TypeError(E_STRICT3);
  const ab = new ArrayBuffer(s.length);
  Buffer.from(ab).latin1Write(s);
  return new Uint8Array(ab);
}
var import_node_buffer2, NON_LATIN, latin1toString;
var init_single_byte_node = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/single-byte.node.js"() {
    import_node_buffer2 = require("node:buffer");
    init_utils();
    init_platform();
    init_latin1();
    init_single_byte();
    NON_LATIN = /[^\x00-\xFF]/;
    latin1toString = createSinglebyteDecoder("iso-8859-1");
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels, encoding_labels_default;
var init_encoding_labels = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.labels.js"() {
    labels = {
      "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
      "utf-16be": ["unicodefffe"],
      "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
      "iso-8859-2": ["iso-ir-101"],
      "iso-8859-3": ["iso-ir-109"],
      "iso-8859-4": ["iso-ir-110"],
      "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
      "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
      "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
      "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
      "iso-8859-8-i": ["csiso88598i", "logical"],
      "iso-8859-16": [],
      "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
      "koi8-u": ["koi8-ru"],
      "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
      ibm866: ["866", "cp866", "csibm866"],
      "x-mac-cyrillic": ["x-mac-ukrainian"],
      macintosh: ["csmacintosh", "mac", "x-mac-roman"],
      gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
      gb18030: [],
      big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
      "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
      shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
      "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
      "iso-2022-jp": ["csiso2022jp"],
      replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
      "x-user-defined": []
    };
    for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
    for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
    for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
    for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
    for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
    for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
    labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
    labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
    labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
    labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
    encoding_labels_default = labels;
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}
var init_encoding_api = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.api.js"() {
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower2 = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper2 = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower2 && n <= upper2 ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk;
  const cl = chunk.length;
  if (u.length < 3) {
    const a = new Uint8Array(cl + u.length);
    a.set(chunk);
    a.set(u, cl);
    return a;
  }
  const t = new Uint8Array(cl + 3);
  t.set(chunk);
  t.set(u.subarray(0, 3), cl);
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc);
    if (unfinished <= i) {
      const add = i - unfinished;
      return add > 0 ? t.subarray(0, cl + add) : chunk;
    }
  }
}
var init_encoding_util = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.util.js"() {
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.js
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
function labelToName(label) {
  const enc = normalizeEncoding(label);
  if (enc === "utf-8") return "UTF-8";
  if (!enc) return enc;
  if (uppercasePrefixes.has(enc.slice(0, 3))) return enc.toUpperCase();
  if (enc === "big5") return "Big5";
  if (enc === "shift_jis") return "Shift_JIS";
  return enc;
}
function isAnyUint8Array(x) {
  if (x instanceof Uint8Array) return true;
  if (!x || !ArrayBuffer.isView(x) || x.BYTES_PER_ELEMENT !== 1) return false;
  return Object.prototype.toString.call(x) === "[object Uint8Array]";
}
function unicodeDecoder(encoding, loose) {
  if (encoding === "utf-8") return loose ? utf8toStringLoose : utf8toString;
  const form = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form);
}
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}
function isomorphicDecode(input) {
  return latin1toString(fromSource(input));
}
function isomorphicEncode(str) {
  return latin1fromString(str);
}
var E_ENCODING, E_MULTI, E_OPTIONS, replacementChar, multibyteSet, createMultibyteDecoder, labelsMap, uppercasePrefixes, isMultibyte, define, TextDecoder2, TextEncoder2, E_NO_STREAMS, TextDecoderStream, TextEncoderStream;
var init_encoding = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/fallback/encoding.js"() {
    init_utf16_node();
    init_utf8_node();
    init_single_byte_node();
    init_encoding_labels();
    init_encoding_api();
    init_encoding_util();
    init_encoding_api();
    E_ENCODING = "Unknown encoding";
    E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
    E_OPTIONS = 'The "options" argument must be of type object';
    replacementChar = "\uFFFD";
    multibyteSet = new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
    uppercasePrefixes = new Set(["utf", "iso", "koi", "euc", "ibm", "gbk"]);
    isMultibyte = (enc) => multibyteSet.has(enc);
    define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false });
    TextDecoder2 = class {
      #decode;
      #unicode;
      #multibyte;
      #chunk;
      #canBOM;
      constructor(encoding = "utf-8", options = {}) {
        if (typeof options !== "object") throw new TypeError(E_OPTIONS);
        const enc = normalizeEncoding(encoding);
        if (!enc || enc === "replacement") throw new RangeError(E_ENCODING);
        define(this, "encoding", enc);
        define(this, "fatal", !!options.fatal);
        define(this, "ignoreBOM", !!options.ignoreBOM);
        this.#unicode = enc === "utf-8" || enc === "utf-16le" || enc === "utf-16be";
        this.#multibyte = !this.#unicode && isMultibyte(enc);
        this.#canBOM = this.#unicode && !this.ignoreBOM;
      }
      get [Symbol.toStringTag]() {
        return "TextDecoder";
      }
      decode(input, options = {}) {
        if (typeof options !== "object") throw new TypeError(E_OPTIONS);
        const stream = !!options.stream;
        let u = input === void 0 ? new Uint8Array() : fromSource(input);
        const empty = u.length === 0;
        if (empty && stream) return "";
        if (this.#unicode) {
          let prefix;
          if (this.#chunk) {
            const merged2 = mergePrefix(u, this.#chunk, this.encoding);
            if (u.length < 3) {
              u = merged2;
            } else {
              prefix = merged2;
              const add = prefix.length - this.#chunk.length;
              if (add > 0) u = u.subarray(add);
            }
            this.#chunk = null;
          } else if (empty) {
            this.#canBOM = !this.ignoreBOM;
            return "";
          }
          let suffix = "";
          if (stream || !this.fatal && this.encoding !== "utf-8") {
            const trail = unfinishedBytes(u, u.byteLength, this.encoding);
            if (trail > 0) {
              if (stream) {
                this.#chunk = Uint8Array.from(u.subarray(-trail));
              } else {
                suffix = replacementChar;
              }
              u = u.subarray(0, -trail);
            }
          }
          let seenBOM = false;
          if (this.#canBOM) {
            const bom = this.#findBom(prefix ?? u);
            if (bom) {
              seenBOM = true;
              if (prefix) {
                prefix = prefix.subarray(bom);
              } else {
                u = u.subarray(bom);
              }
            }
          } else if (!stream && !this.ignoreBOM) {
            this.#canBOM = true;
          }
          if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal);
          try {
            const res = (prefix ? this.#decode(prefix) : "") + this.#decode(u) + suffix;
            if (stream && (seenBOM || res.length > 0)) this.#canBOM = false;
            return res;
          } catch (err) {
            this.#chunk = null;
            throw err;
          }
        } else if (this.#multibyte) {
          if (!createMultibyteDecoder) throw new Error(E_MULTI);
          if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal);
          return this.#decode(u, stream);
        } else {
          if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal);
          return this.#decode(u);
        }
      }
      #findBom(u) {
        switch (this.encoding) {
          case "utf-8":
            return u.byteLength >= 3 && u[0] === 239 && u[1] === 187 && u[2] === 191 ? 3 : 0;
          case "utf-16le":
            return u.byteLength >= 2 && u[0] === 255 && u[1] === 254 ? 2 : 0;
          case "utf-16be":
            return u.byteLength >= 2 && u[0] === 254 && u[1] === 255 ? 2 : 0;
        }
        throw new Error("Unreachable");
      }
    };
    TextEncoder2 = class {
      constructor() {
        define(this, "encoding", "utf-8");
      }
      get [Symbol.toStringTag]() {
        return "TextEncoder";
      }
      encode(str = "") {
        if (typeof str !== "string") str = `${str}`;
        return utf8fromStringLoose(str);
      }
      encodeInto(str, target) {
        if (typeof str !== "string") str = `${str}`;
        if (!isAnyUint8Array(target)) throw new TypeError("Target must be an Uint8Array");
        if (target.buffer.detached) return { read: 0, written: 0 };
        const tlen = target.length;
        if (tlen < str.length) str = str.slice(0, tlen);
        let u8 = utf8fromStringLoose(str);
        let read;
        if (tlen >= u8.length) {
          read = str.length;
        } else if (u8.length === str.length) {
          if (u8.length > tlen) u8 = u8.subarray(0, tlen);
          read = u8.length;
        } else {
          u8 = u8.subarray(0, tlen);
          const unfinished = unfinishedBytes(u8, u8.length, "utf-8");
          if (unfinished > 0) u8 = u8.subarray(0, u8.length - unfinished);
          read = utf8toStringLoose(u8).length;
        }
        try {
          target.set(u8);
        } catch {
          return { read: 0, written: 0 };
        }
        return { read, written: u8.length };
      }
    };
    E_NO_STREAMS = "TransformStream global not present in the environment";
    TextDecoderStream = class {
      constructor(encoding = "utf-8", options = {}) {
        if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS);
        const decoder = new TextDecoder2(encoding, options);
        const transform = new TransformStream({
          transform: (chunk, controller) => {
            const value = decoder.decode(fromSource(chunk), { stream: true });
            if (value) controller.enqueue(value);
          },
          flush: (controller) => {
            const value = decoder.decode();
            if (value) controller.enqueue(value);
          }
        });
        define(this, "encoding", decoder.encoding);
        define(this, "fatal", decoder.fatal);
        define(this, "ignoreBOM", decoder.ignoreBOM);
        define(this, "readable", transform.readable);
        define(this, "writable", transform.writable);
      }
      get [Symbol.toStringTag]() {
        return "TextDecoderStream";
      }
    };
    TextEncoderStream = class {
      constructor() {
        if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS);
        let lead;
        const transform = new TransformStream({
          // https://encoding.spec.whatwg.org/#encode-and-enqueue-a-chunk
          // Not identical in code, but reuses loose mode to have identical behavior
          transform: (chunk, controller) => {
            let s = String(chunk);
            if (s.length === 0) return;
            if (lead) {
              s = lead + s;
              lead = null;
            }
            const last = s.charCodeAt(s.length - 1);
            if ((last & 64512) === 55296) {
              lead = s[s.length - 1];
              s = s.slice(0, -1);
            }
            if (s) controller.enqueue(utf8fromStringLoose(s));
          },
          // https://encoding.spec.whatwg.org/#encode-and-flush
          flush: (controller) => {
            if (lead) controller.enqueue(Uint8Array.of(239, 191, 189));
          }
        });
        define(this, "encoding", "utf-8");
        define(this, "readable", transform.readable);
        define(this, "writable", transform.writable);
      }
      get [Symbol.toStringTag]() {
        return "TextEncoderStream";
      }
    };
  }
});

// node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/encoding-lite.js
var encoding_lite_exports = {};
__export(encoding_lite_exports, {
  TextDecoder: () => TextDecoder2,
  TextDecoderStream: () => TextDecoderStream,
  TextEncoder: () => TextEncoder2,
  TextEncoderStream: () => TextEncoderStream,
  getBOMEncoding: () => getBOMEncoding,
  isomorphicDecode: () => isomorphicDecode,
  isomorphicEncode: () => isomorphicEncode,
  labelToName: () => labelToName,
  legacyHookDecode: () => legacyHookDecode,
  normalizeEncoding: () => normalizeEncoding
});
var init_encoding_lite = __esm({
  "node_modules/.pnpm/@exodus+bytes@1.16.0/node_modules/@exodus/bytes/encoding-lite.js"() {
    init_encoding();
  }
});

// lazy:@exodus/bytes/encoding-lite.js
var require_encoding_lite = __commonJS({
  "lazy:@exodus/bytes/encoding-lite.js"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= (init_encoding_lite(), __toCommonJS(encoding_lite_exports)))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// lazy:node:crypto
var require_node_crypto = __commonJS({
  "lazy:node:crypto"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= require("node:crypto"))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// lazy:node:child_process
var require_node_child_process = __commonJS({
  "lazy:node:child_process"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= require("node:child_process"))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= require("node:os"))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// node_modules/.pnpm/minimatch@11.0.33/node_modules/minimatch/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/.pnpm/minimatch@11.0.33/node_modules/minimatch/dist/commonjs/index.min.js"(exports2) {
    "use strict";
    var e = (e2, t2) => () => (t2 || (e2((t2 = { exports: {} }).exports, t2, t2.exports), e2 = null), t2.exports);
    var t = e(((e2) => {
      Object.defineProperty(e2, "__esModule", { value: true }), e2.range = e2.balanced = void 0, e2.balanced = (n2, r4, i3) => {
        let a2 = n2 instanceof RegExp ? t2(n2, i3) : n2, o2 = r4 instanceof RegExp ? t2(r4, i3) : r4, s2 = a2 !== null && o2 != null && (0, e2.range)(a2, o2, i3);
        return s2 && { start: s2[0], end: s2[1], pre: i3.slice(0, s2[0]), body: i3.slice(s2[0] + a2.length, s2[1]), post: i3.slice(s2[1] + o2.length) };
      };
      let t2 = (e3, t3) => {
        let n2 = t3.match(e3);
        return n2 ? n2[0] : null;
      };
      e2.range = (e3, t3, n2) => {
        let r4, i3, a2, o2, s2, c2 = n2.indexOf(e3), l2 = n2.indexOf(t3, c2 + 1), u2 = c2;
        if (c2 >= 0 && l2 > 0) {
          if (e3 === t3) return [c2, l2];
          for (r4 = [], a2 = n2.length; u2 >= 0 && !s2; ) {
            if (u2 === c2) r4.push(u2), c2 = n2.indexOf(e3, u2 + 1);
            else if (r4.length === 1) {
              let e4 = r4.pop();
              e4 !== void 0 && (s2 = [e4, l2]);
            } else (i3 = r4.pop()) !== void 0 && i3 < a2 && (a2 = i3, o2 = l2), l2 = n2.indexOf(t3, u2 + 1);
            u2 = c2 < l2 && c2 >= 0 ? c2 : l2;
          }
          r4.length && o2 !== void 0 && (s2 = [a2, o2]);
        }
        return s2;
      };
    }));
    var n = e(((e2) => {
      Object.defineProperty(e2, "__esModule", { value: true }), e2.EXPANSION_MAX_STEPS = e2.EXPANSION_MAX_REWRITES = e2.EXPANSION_MAX_DEPTH = e2.EXPANSION_MAX_LENGTH = e2.EXPANSION_MAX = void 0, e2.expand = N2, e2.default = N2;
      let n2 = t(), r4 = `\0SLASH` + Math.random().toFixed(16) + ``, i3 = `\0OPEN` + Math.random().toFixed(16) + ``, a2 = `\0CLOSE` + Math.random().toFixed(16) + ``, o2 = `\0COMMA` + Math.random().toFixed(16) + ``, s2 = `\0PERIOD` + Math.random().toFixed(16) + ``, c2 = `\0RCLOS` + Math.random().toFixed(16) + ``, l2 = new RegExp(r4, `g`), u2 = new RegExp(i3, `g`), d2 = new RegExp(a2, `g`), f2 = new RegExp(o2, `g`), p2 = new RegExp(s2, `g`), m2 = new RegExp(c2, `g`), h2 = /\\\\/g, g2 = /\\{/g, _2 = /\\}/g, v2 = /\\,/g, y2 = /\\\./g;
      e2.EXPANSION_MAX = 1e5, e2.EXPANSION_MAX_LENGTH = 4e6, e2.EXPANSION_MAX_DEPTH = 1e3, e2.EXPANSION_MAX_REWRITES = 1e3, e2.EXPANSION_MAX_STEPS = 2e7;
      function b2(e3) {
        return isNaN(e3) ? e3.charCodeAt(0) : parseInt(e3, 10);
      }
      function x2(e3) {
        return e3.indexOf(`\0`) === -1 ? e3 : e3.replace(l2, `\\`).replace(u2, `{`).replace(d2, `}`).replace(m2, `}`).replace(f2, `,`).replace(p2, `.`);
      }
      function S2(e3, t2) {
        for (let n3 = 0; n3 < t2.length; n3++) e3.push(t2[n3]);
      }
      function C2(e3, t2) {
        return t2.escaped || t2.rewrote ? x2(e3).length : e3.length;
      }
      function w3(e3, t2, r5) {
        if (r5.remaining < 0) return;
        let i4 = (0, n2.range)(`{`, `}`, t2), a3 = i4 !== void 0 && t2.indexOf(`{`) < i4[0];
        if (r5.remaining -= i4 && !a3 ? i4[1] + 1 : e3.length, !(!i4 || r5.remaining < 0)) return { end: i4[1], pre: e3.slice(0, i4[0]), body: e3.slice(i4[0] + 1, i4[1]), post: e3.slice(i4[1] + 1), unmatched: a3 };
      }
      function T2(e3, t2) {
        t2.remaining -= e3.length;
        let n3 = [];
        for (let t3 = 0; t3 < e3.length; t3++) {
          let r6 = e3.charCodeAt(t3);
          r6 === 123 ? n3.push(t3) : r6 === 125 && n3.length && n3.pop();
        }
        let r5 = ``, i4 = 0;
        for (let t3 = 0; t3 < n3.length; t3++) {
          let a3 = n3[t3];
          r5 += e3.slice(i4, a3) + `\0`, i4 = a3 + 1;
        }
        return r5 + e3.slice(i4);
      }
      function E2(e3, t2) {
        if (t2.remaining -= e3.length, t2.remaining < 0) return false;
        let n3 = false;
        for (let t3 = e3.length - 1; t3 >= 0; t3--) {
          let r5 = e3.charCodeAt(t3);
          if (r5 === 125) n3 = true;
          else if (r5 === 10 || r5 === 13 || r5 === 8232 || r5 === 8233) n3 = false;
          else if (r5 === 44 && n3 && e3.charCodeAt(t3 + 1) !== 44) return true;
        }
        return false;
      }
      let D2 = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/, O2 = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
      function k2(e3, t2, n3) {
        if (e3.indexOf(`..`) === -1 || (n3.remaining -= e3.length, n3.remaining < 0)) return `none`;
        let r5 = [], i4 = false;
        for (let n4 = 0; n4 < e3.length; n4++) {
          let a3 = e3.charCodeAt(n4);
          if (a3 === 123) {
            let t3 = r5[r5.length - 1];
            t3 && (t3.hasChild = true), r5.push({ start: n4, dollar: n4 > 0 && e3.charCodeAt(n4 - 1) === 36, hasChild: false, hasSeqDots: false, hasValid: false });
          } else if (a3 === 125) {
            let a4 = r5.pop();
            if (!a4) continue;
            let o3 = r5.length + 1, s3 = false;
            if (!a4.dollar) {
              if (a4.hasChild) s3 = !a4.hasSeqDots && a4.hasValid;
              else if (a4.hasSeqDots && o3 <= t2) {
                let t3 = e3.slice(a4.start + 1, n4);
                s3 = D2.test(t3) || O2.test(t3);
              }
            }
            if (s3) {
              let e4 = r5[r5.length - 1];
              e4 ? e4.hasValid = true : i4 = true;
            }
          } else if (a3 === 46 && e3.charCodeAt(n4 + 1) === 46) {
            let t3 = r5[r5.length - 1];
            if (t3) e3.charCodeAt(n4 + 2) !== 125 && !e3.startsWith(c2, n4 + 2) && (t3.hasSeqDots = true);
            else if (n4 + 2 < e3.length && !e3.startsWith(c2, n4 + 2)) return `topLevelSeq`;
          }
        }
        return i4 ? `nestedSeq` : `none`;
      }
      function A2(e3, t2) {
        let n3 = Math.min(e3.length, t2.remaining + 1), r5 = 0, i4 = false;
        for (let a3 = 0; a3 < n3; a3++) {
          let n4 = e3.charCodeAt(a3);
          if (n4 === 123) r5++;
          else if (n4 === 125) {
            if (r5 > 0) r5--;
            else if (i4) return t2.remaining -= a3 + 1, a3;
          } else r5 === 0 && (n4 === 44 || n4 === 46 && e3.charCodeAt(a3 + 1) === 46 && e3.charCodeAt(a3 + 2) !== 125 && !e3.startsWith(c2, a3 + 2)) && (i4 = true);
        }
        return t2.remaining -= e3.length, -1;
      }
      function j2(e3, t2) {
        let n3 = [], r5 = ``;
        for (; ; ) {
          let i4 = w3(e3, e3, t2);
          if (t2.remaining < 0) return;
          if (!i4) {
            let t3 = e3.split(`,`);
            return t3[0] = r5 + t3[0], S2(n3, t3), n3;
          }
          let { pre: a3, body: o3, post: s3 } = i4, c3 = a3.split(`,`);
          if (c3[0] = r5 + c3[0], c3[c3.length - 1] += `{` + o3 + `}`, !s3.length) return S2(n3, c3), n3;
          r5 = c3.pop(), S2(n3, c3), e3 = s3;
        }
      }
      function M2(e3, t2) {
        return e3 === void 0 || isNaN(e3) ? t2 : e3;
      }
      function N2(t2, n3 = {}) {
        var c3;
        if (!t2) return [];
        let l3 = M2(n3.max, e2.EXPANSION_MAX), u3 = M2(n3.maxLength, e2.EXPANSION_MAX_LENGTH), d3 = M2(n3.maxDepth, e2.EXPANSION_MAX_DEPTH), f3 = M2(n3.maxRewrites, e2.EXPANSION_MAX_REWRITES), p3 = M2(n3.maxSteps, e2.EXPANSION_MAX_STEPS);
        t2.slice(0, 2) === `{}` && (t2 = `\\{\\}` + t2.slice(2));
        let m3 = (c3 = t2).indexOf(`\\`) === -1 ? c3 : c3.replace(h2, r4).replace(g2, i3).replace(_2, a2).replace(v2, o2).replace(y2, s2), b3 = { remaining: p3, rewrote: false, escaped: m3 !== t2 }, S3 = B2(m3, l3, u3, d3, 0, f3, b3, true);
        return m3 === t2 && !b3.rewrote ? S3 : S3.map(x2);
      }
      function P2(e3) {
        return `{` + e3 + `}`;
      }
      function F2(e3) {
        return /^-?0\d/.test(e3);
      }
      function I2(e3, t2) {
        return e3 <= t2;
      }
      function L2(e3, t2) {
        return e3 >= t2;
      }
      function R2(e3, t2, n3, r5, i4, a3, o3, s3, c3 = []) {
        let l3 = [], u3 = 0, d3, f3 = s3.escaped || s3.rewrote, p3 = C2(n3, s3), m3 = [], h3 = [];
        e: for (let s4 = 0; s4 < e3.length; s4++) {
          let g3 = e3[s4] + n3, _3 = f3 ? (t2[s4] ?? e3[s4].length) + p3 : g3.length, v3 = r5, y3 = m3;
          o3 && !g3 && (v3 = d3 ||= r5.filter((e4) => e4), y3 = h3);
          for (let e4 = 0; e4 < v3.length; e4++) {
            if (l3.length >= i4) break e;
            let t3 = v3[e4], n4 = _3 + (f3 ? y3[e4] ??= x2(t3).length : t3.length);
            if (u3 + n4 > a3) break e;
            l3.push(g3 + t3), f3 && c3.push(n4), u3 += n4;
          }
        }
        return s3.remaining -= l3.length, l3;
      }
      function z2(e3, t2, n3, r5, i4) {
        let a3 = e3.split(/\.\./), o3 = [];
        if (a3[0] === void 0 || a3[1] === void 0) return o3;
        let s3 = b2(a3[0]), c3 = b2(a3[1]), l3 = Math.max(a3[0].length, a3[1].length), u3 = a3.length === 3 && a3[2] !== void 0 ? Math.max(Math.abs(b2(a3[2])), 1) : 1, d3 = I2;
        c3 < s3 && (u3 *= -1, d3 = L2);
        let f3 = F2(a3[0]) || F2(a3[1]), p3 = f3 ? l3 : 1, m3 = 0;
        for (let e4 = s3; d3(e4, c3) && o3.length < n3; e4 += u3) {
          if (i4.remaining -= p3, i4.remaining < 0) return;
          let n4;
          if (t2) (n4 = String.fromCharCode(e4)) === `\\` && (n4 = ``);
          else if (n4 = String(e4), f3) {
            let t3 = l3 - n4.length;
            if (t3 > 0) {
              let r6 = Array(t3 + 1).join(`0`);
              n4 = e4 < 0 ? `-` + r6 + n4.slice(1) : r6 + n4;
            }
          }
          if (m3 + n4.length > r5) break;
          o3.push(n4), m3 += n4.length;
        }
        return o3;
      }
      function B2(e3, t2, n3, r5, i4, a3, o3, s3) {
        if (o3.remaining -= 16, i4 > r5) return [e3];
        let l3 = [``], u3 = [], d3 = 0, f3 = false, p3 = true, m3 = e3, h3 = false, g3 = false, _3 = ``;
        for (; ; ) {
          let v3 = w3(e3, m3, o3);
          if (!v3) {
            let r6 = _3 + e3;
            return R2(l3, u3, r6, [``], t2, n3, f3, o3);
          }
          v3.unmatched && (m3 = T2(m3, o3));
          let y3 = _3 + v3.pre, b3 = () => R2(l3, u3, y3 + `{` + v3.body + `}` + v3.post, [``], t2, n3, f3, o3);
          if (/\$$/.test(v3.pre)) {
            _3 = ``;
            let r6 = [];
            if (l3 = R2(l3, u3, y3 + `{` + v3.body + `}`, [``], t2, n3, f3 && !v3.post.length, o3, r6), u3 = r6, p3 = false, !v3.post.length) break;
            e3 = v3.post, m3 = m3.slice(v3.end + 1);
            continue;
          }
          let x3 = D2.test(v3.body), S3 = O2.test(v3.body), M3 = x3 || S3, N3 = v3.body.indexOf(`,`) >= 0, F3;
          if (!M3 && !N3) {
            let x4 = k2(v3.body, r5 - i4, o3);
            if (o3.remaining < 0) return b3();
            if (v3.post.length && x4 !== `topLevelSeq`) {
              if (!h3 && d3 < a3) {
                if (E2(v3.post, o3)) {
                  d3++, o3.rewrote = true, e3 = v3.pre + `{` + v3.body + c2 + v3.post, m3 = m3.slice(0, v3.end) + c2 + m3.slice(v3.end + 1), s3 = true;
                  continue;
                }
                if (o3.remaining < 0) return b3();
                h3 = true;
              }
              if (!g3) {
                let t3 = A2(v3.post, o3);
                if (o3.remaining < 0) return b3();
                if (t3 >= 0) {
                  p3 = false, _3 = y3 + `{` + v3.body + `}` + v3.post.slice(0, t3 + 1), e3 = v3.post.slice(t3 + 1), m3 = m3.slice(v3.end + 1 + t3 + 1);
                  continue;
                }
                g3 = true;
              }
            }
            if (x4 === `nestedSeq`) {
              let s4 = B2(v3.body, t2, n3, r5, i4 + 1, a3, o3, false);
              if (o3.remaining < 0) return b3();
              _3 = ``, p3 = false;
              let c3 = [], d4 = R2(l3, u3, y3, s4.map(P2), t2, n3, f3 && !v3.post.length, o3, c3);
              if (o3.remaining < 0) return b3();
              if (l3 = d4, u3 = c3, !v3.post.length) break;
              e3 = v3.post, m3 = m3.slice(v3.end + 1);
              continue;
            }
            p3 = false, _3 = y3 + `{` + v3.body + `}`, e3 = v3.post, m3 = m3.slice(v3.end + 1);
            continue;
          }
          if (_3 = ``, p3 &&= (f3 = s3 && !M3, false), M3) {
            if (!(F3 = z2(v3.body, S3, t2, n3, o3))) return b3();
          } else {
            let s4 = j2(v3.body, o3);
            if (!s4) return b3();
            if (s4.length === 1 && s4[0] !== void 0) {
              if (s4 = B2(s4[0], t2, n3, r5, i4 + 1, a3, o3, false).map(P2), o3.remaining < 0) return b3();
              if (s4.length === 1) {
                let r6 = [], i5 = R2(l3, u3, y3 + s4[0], [``], t2, n3, f3 && !v3.post.length, o3, r6);
                if (o3.remaining < 0) return b3();
                if (l3 = i5, u3 = r6, !v3.post.length) break;
                e3 = v3.post, m3 = m3.slice(v3.end + 1);
                continue;
              }
            }
            let c3 = f3 && !v3.post.length && !y3;
            for (let e4 = 0; c3 && e4 < l3.length; e4++) l3[e4] && (c3 = false);
            F3 = [];
            let d4 = 0;
            e: for (let e4 = 0; e4 < s4.length; e4++) {
              let l4 = B2(s4[e4], t2, n3, r5, i4 + 1, a3, o3, false);
              if (o3.remaining < 0) return b3();
              for (let e5 = 0; e5 < l4.length; e5++) {
                let r6 = l4[e5];
                if (c3 && !r6) continue;
                let i5 = C2(r6, o3);
                if (F3.length >= t2 || d4 + i5 > n3) break e;
                F3.push(r6), d4 += i5;
              }
            }
          }
          let I3 = [], L3 = R2(l3, u3, y3, F3, t2, n3, f3 && !v3.post.length, o3, I3);
          if (o3.remaining < 0) return b3();
          if (l3 = L3, u3 = I3, !v3.post.length) break;
          e3 = v3.post, m3 = m3.slice(v3.end + 1);
        }
        return l3;
      }
    }));
    var r3 = e(((e2) => {
      var t2 = (e3, t3) => () => (t3 || (e3((t3 = { exports: {} }).exports, t3, t3.exports), e3 = null), t3.exports), n2 = t2(((e3) => {
        Object.defineProperty(e3, "__esModule", { value: true }), e3.numericRange = void 0;
        let t3 = (e4, t4) => e4 === t4 ? { t: `lit`, ch: String(e4) } : { t: `class`, re: RegExp(`^[${e4}-${t4}]$`) }, n3 = (e4, n4) => n4.map((n5) => [t3(e4, e4), ...n5]), r5 = (e4, i5) => {
          let a3 = 0;
          for (; a3 < e4.length && e4[a3] === i5[a3]; ) a3++;
          if (a3) {
            let n4 = Array.from(e4.slice(0, a3), (e5) => t3(+e5, +e5));
            return r5(e4.slice(a3), i5.slice(a3)).map((e5) => [...n4, ...e5]);
          }
          if (!e4) return [[]];
          let o3 = +e4[0], s3 = +i5[0], c3 = e4.slice(1), l3 = i5.slice(1), u3 = `0`.repeat(c3.length), d3 = `9`.repeat(c3.length), f3 = [];
          c3 !== u3 && f3.push(...n3(o3++, r5(c3, d3)));
          let p3 = l3 === d3 ? [] : n3(s3--, r5(u3, l3));
          return o3 <= s3 && f3.push([t3(o3, s3), ...Array.from(c3, () => t3(0, 9))]), f3.push(...p3), f3;
        }, i4 = (e4, t4, n4) => {
          if (n4) return r5(String(e4).padStart(n4, `0`), String(t4).padStart(n4, `0`));
          let i5 = [];
          for (let n5 = String(e4).length; n5 <= String(t4).length; n5++) {
            let a3 = Math.max(e4, n5 === 1 ? 0 : 10 ** (n5 - 1)), o3 = Math.min(t4, 10 ** n5 - 1);
            i5.push(...r5(String(a3), String(o3)));
          }
          return i5;
        };
        e3.numericRange = (e4, t4) => {
          let n4 = Number(e4), r6 = Number(t4);
          if (!Number.isSafeInteger(n4) || !Number.isSafeInteger(r6)) return;
          n4 > r6 && ([n4, r6] = [r6, n4]);
          let a3 = /^-?0\d/.test(e4) || /^-?0\d/.test(t4) ? Math.max(e4.length, t4.length) : 0, o3 = [];
          if (n4 < 0) {
            let e5 = i4(Math.max(-r6, 1), -n4, a3 && a3 - 1);
            o3.push(...e5.map((e6) => [{ t: `lit`, ch: `-` }, ...e6]));
          }
          return r6 >= 0 && o3.push(...i4(Math.max(n4, 0), r6, a3)), o3;
        };
      })), r4 = t2(((e3) => {
        Object.defineProperty(e3, "__esModule", { value: true }), e3.parseClass = e3.startsPosixClass = void 0;
        let t3 = { "[:alnum:]": [`\\p{L}\\p{Nl}\\p{Nd}`], "[:alpha:]": [`\\p{L}\\p{Nl}`], "[:ascii:]": [`\\x00-\\x7f`], "[:blank:]": [`\\p{Zs}\\t`], "[:cntrl:]": [`\\p{Cc}`], "[:digit:]": [`\\p{Nd}`], "[:graph:]": [`\\p{Z}\\p{C}`, true], "[:lower:]": [`\\p{Ll}`], "[:print:]": [`\\p{C}`, true], "[:punct:]": [`\\p{P}\\p{S}`], "[:space:]": [`\\p{Z}\\t\\r\\n\\v\\f`], "[:upper:]": [`\\p{Lu}`], "[:word:]": [`\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}`], "[:xdigit:]": [`A-Fa-f0-9`] };
        e3.startsPosixClass = (e4, n4) => Object.keys(t3).some((t4) => e4.startsWith(t4, n4));
        let n3 = (e4) => e4.replace(/[[\]\\^-]/g, `\\$&`), r5 = /$./, i4 = /^./su;
        e3.parseClass = (e4, a3, o3 = false, s3) => {
          let c3 = (e5) => {
            let t4 = s3 ? e5.normalize(s3) : e5;
            return [...t4].length === 1 ? t4 : e5;
          }, l3 = a3;
          if (e4.charAt(l3) !== `[`) throw Error(`not in a brace expression`);
          let u3 = [], d3 = [], f3 = l3 + 1, p3 = false, m3 = false, h3 = false, g3 = l3, _3 = ``, v3 = false;
          e: for (; f3 < e4.length; ) {
            let r6 = String.fromCodePoint(e4.codePointAt(f3));
            if ((r6 === `!` || r6 === `^`) && f3 === l3 + 1) {
              h3 = true, f3++;
              continue;
            }
            if (r6 === `]` && p3 && !m3) {
              g3 = f3 + 1;
              break;
            }
            if (p3 = true, r6 === `\\` && !m3) {
              m3 = true, f3++;
              continue;
            }
            if (r6 === `[` && !m3) {
              for (let [n4, [r7, i6]] of Object.entries(t3)) if (e4.startsWith(n4, f3)) {
                _3 && (v3 = true), f3 += n4.length, i6 ? d3.push(r7) : u3.push(r7);
                continue e;
              }
            }
            m3 = false;
            let i5 = c3(r6);
            _3 ? (i5.codePointAt(0) > _3.codePointAt(0) ? u3.push(n3(_3) + `-` + n3(i5)) : i5 === _3 && u3.push(n3(i5)), _3 = ``, f3 += r6.length) : e4.startsWith(`-]`, f3 + r6.length) ? (u3.push(n3(i5 + `-`)), f3 += r6.length + 1) : e4.startsWith(`-`, f3 + r6.length) ? (_3 = i5, f3 += r6.length + 1) : (u3.push(n3(i5)), f3 += r6.length);
          }
          if (g3 < f3) return [r5, 0];
          if (v3 || !u3.length && !d3.length) return [h3 && !v3 ? i4 : r5, g3 - l3];
          let y3 = `[` + (h3 ? `^` : ``) + u3.join(``) + `]`, b3 = `[` + (h3 ? `` : `^`) + d3.join(``) + `]`, x3 = `^` + (u3.length && d3.length ? `(` + y3 + `|` + b3 + `)` : u3.length ? y3 : b3);
          return [new RegExp(x3, o3 ? `iu` : `u`), g3 - l3];
        };
      }));
      Object.defineProperty(e2, "__esModule", { value: true }), e2.Matcher = void 0;
      let i3 = n2(), a2 = r4(), o2 = { t: `match`, id: 0 }, s2 = (e3) => ({ t: `lit`, ch: e3 }), c2 = (e3) => e3.replace(/[\\^$.*+?()[\]{}|/]/g, `\\$&`), l2 = (e3) => RegExp(`^${c2(e3)}$`, `iu`), u2 = new Map(), d2 = (e3) => {
        let t3 = u2.get(e3);
        return t3 || (t3 = l2(e3), u2.size >= 1e3 && u2.clear(), u2.set(e3, t3)), t3;
      }, f2 = (e3, t3) => {
        if (t3 === e3.ch) return true;
        if (!e3.re) return false;
        let n3 = t3.charCodeAt(0);
        if (n3 >= 128) return e3.re.test(t3);
        let r5 = e3.ascii ??= new Uint8Array(128);
        return r5[n3] ||= e3.re.test(t3) ? 1 : 2, r5[n3] === 1;
      }, p2 = (e3, t3, n3, r5, o3) => {
        let c3 = [], l3 = false;
        for (let u3 = 0; u3 < e3.length; ) {
          let d3 = String.fromCodePoint(e3.codePointAt(u3));
          if (o3) {
            let t4 = d3 === `\\` && e3.startsWith(o3, u3 + 1) ? 1 : 0;
            if (t4 || d3 === o3) {
              let n4 = u3 + t4 + o3.length, r6 = e3.indexOf(o3, n4), a3 = /^(-?\d+)\.\.(-?\d+)$/.exec(e3.slice(n4, r6)), s3 = r6 !== -1 && a3 && (0, i3.numericRange)(a3[1], a3[2]);
              if (s3) {
                c3.push({ t: `ext`, type: `@`, alts: s3 }), u3 = r6 + o3.length;
                continue;
              }
            }
          }
          if (d3 === `\\`) {
            let t4 = e3.codePointAt(u3 + 1), n4 = t4 === void 0 ? d3 : String.fromCodePoint(t4);
            c3.push(s2(n4)), u3 += 1 + n4.length;
          } else {
            if (d3 === `[` && (!l3 || (0, a2.startsPosixClass)(e3, u3))) {
              let [n4, i4] = (0, a2.parseClass)(e3, u3, t3, r5);
              if (i4) {
                c3.push({ t: `class`, re: n4 }), u3 += i4;
                continue;
              }
              l3 = true;
            }
            !n3 && `!?+*@`.includes(d3) && e3[u3 + 1] === `(` ? (c3.push({ t: `open`, type: d3 }), u3 += 2) : (c3.push(!n3 && d3 === `|` ? { t: `bar` } : !n3 && d3 === `)` ? { t: `close` } : d3 === `*` ? { t: `star` } : d3 === `?` ? { t: `any` } : s2(d3)), u3 += d3.length);
          }
        }
        return c3;
      }, m2 = (e3) => {
        let t3 = new Map(), n3 = [];
        return e3.forEach((e4, r5) => {
          e4.t === `open` ? n3.push(r5) : e4.t === `close` && n3.length && t3.set(n3.pop(), r5);
        }), t3;
      }, h2 = (e3, t3, n3, r5, i4) => {
        let a3 = [], o3 = [a3];
        for (let c3 = n3; c3 < r5; c3++) {
          let n4 = e3[c3], r6 = t3.get(c3);
          if (n4.t === `open` && r6 !== void 0) {
            let i5 = h2(e3, t3, c3 + 1, r6, false);
            a3.push({ t: `ext`, type: n4.type, alts: i5 }), c3 = r6;
          } else n4.t === `bar` && !i4 ? o3.push(a3 = []) : n4.t === `open` ? a3.push(s2(n4.type), s2(`(`)) : n4.t === `bar` ? a3.push(s2(`|`)) : n4.t === `close` ? a3.push(s2(`)`)) : a3.push(n4);
        }
        return o3;
      }, g2 = (e3, t3) => {
        let n3 = [], r5 = ``, i4 = () => {
          for (let e4 of r5.normalize(t3)) n3.push(s2(e4));
          r5 = ``;
        };
        for (let a3 of e3) a3.t === `lit` ? r5 += a3.ch : (i4(), n3.push(a3.t === `ext` ? { ...a3, alts: a3.alts.map((e4) => g2(e4, t3)) } : a3));
        return i4(), n3;
      }, _2 = (e3, t3) => {
        let n3 = 1, r5 = (e4) => ({ t: `split`, id: n3++, out: e4 }), i4 = (e4, t4) => e4.reduceRight((e5, t5) => a3(t5, e5), t4), a3 = (e4, a4) => {
          switch (e4.t) {
            case `lit`:
              let r6 = t3 ? d2(e4.ch) : void 0;
              return { t: `lit`, id: n3++, ch: e4.ch, re: r6, next: a4 };
            case `any`:
            case `star`:
              return { t: e4.t, id: n3++, next: a4 };
            case `class`:
              return { t: `class`, id: n3++, re: e4.re, next: a4 };
          }
          let s3 = (t4) => e4.alts.map((e5) => i4(e5, t4));
          switch (e4.type) {
            case `@`:
              return r5(s3(a4));
            case `?`:
              return r5([a4, ...s3(a4)]);
            case `!`:
              return { t: `neg`, id: n3++, sub: r5(s3(o2)), next: a4 };
          }
          let c3 = r5([]), l3 = r5(s3(c3));
          return c3.out.push(a4, l3), e4.type === `*` ? c3 : l3;
        };
        return [i4(e3, o2), n3];
      }, v2 = (e3) => {
        let t3 = [], n3 = new Set(), r5 = (e4) => e4.t === `match` ? `match` : String(e4.id), i4 = (e4, a3) => {
          if (e4.t === `match` || n3.has(e4)) return;
          n3.add(e4);
          let o3 = (n4) => t3.push(`${a3}${e4.id}: ${n4}`);
          switch (e4.t) {
            case `split`:
              o3(`split -> ${e4.out.map(r5).join(`, `)}`);
              for (let t4 of e4.out) i4(t4, a3);
              return;
            case `neg`:
              return o3(`!(${r5(e4.sub)}) -> ${r5(e4.next)}`), i4(e4.sub, a3 + `  `), i4(e4.next, a3);
            case `lit`:
              o3(`${JSON.stringify(e4.ch)} -> ${r5(e4.next)}`);
              break;
            case `class`:
              o3(`${e4.re} -> ${r5(e4.next)}`);
              break;
            default:
              o3(`${e4.t === `any` ? `?` : `*`} -> ${r5(e4.next)}`);
          }
          i4(e4.next, a3);
        };
        return i4(e3, ``), [`start -> ${r5(e3)}`, ...t3].join(`
`);
      };
      var y2 = class {
        gen;
        threads = [];
        match = false;
        runs = [];
        byNeg = new Map();
        ids = [];
        constructor(e3) {
          this.gen = e3;
        }
        get dead() {
          return !this.threads.length && !this.match && !this.runs.length;
        }
      };
      let b2 = 0, x2 = 0, S2 = (e3 = 1) => {
        if ((b2 += e3) > x2) throw RangeError(`pattern is too complex to match`);
      }, C2 = (e3, t3) => {
        if (S2(), e3.ids.length !== t3.ids.length || e3.runs.length !== t3.runs.length) return false;
        for (let n3 = 0; n3 < e3.ids.length; n3++) if (S2(), e3.ids[n3] !== t3.ids[n3]) return false;
        return e3.runs.every((e4) => t3.byNeg.get(e4.neg)?.some((t4) => C2(t4.state, e4.state)));
      }, w3 = (e3) => ({ has: new Float64Array(e3), seen: new Float64Array(e3), gen: 0 });
      var T2 = class {
        dots;
        dotStart;
        #e;
        constructor(e3, t3, n3) {
          this.dots = e3, this.dotStart = t3, this.#e = n3;
        }
        state() {
          return new y2(++this.#e.gen);
        }
        done(e3) {
          return S2(e3.threads.length + 1), e3.ids = e3.threads.map((e4) => e4.id).sort((e4, t3) => e4 - t3), e3.match && e3.ids.unshift(o2.id), e3;
        }
        #t(e3, t3) {
          let { seen: n3 } = this.#e;
          return n3[t3.id] !== e3.gen && (n3[t3.id] = e3.gen, true);
        }
        #n(e3, t3) {
          let { has: n3 } = this.#e;
          return n3[t3.id] !== e3.gen && (n3[t3.id] = e3.gen, e3.threads.push(t3), true);
        }
        restricted(e3, t3) {
          return t3 && (this.dots || this.dotStart && e3 === 0);
        }
        add(e3, t3, n3, r5) {
          switch (S2(), t3.t) {
            case `split`:
              if (!this.#t(e3, t3)) return;
              for (let i5 of t3.out) this.add(e3, i5, n3, r5);
              return;
            case `neg`:
              if (!this.#t(e3, t3)) return;
              let i4 = this.state();
              return this.add(i4, t3.sub, n3, false), this.done(i4), this.addRun(e3, { t: `run`, neg: t3, state: i4 }, n3, r5);
            case `star`:
              if (this.restricted(n3, r5)) return;
              this.#n(e3, t3) && this.add(e3, t3.next, n3, r5);
              return;
            case `match`:
              e3.match = true;
              return;
            default:
              this.#n(e3, t3);
          }
        }
        addRun(e3, t3, n3, r5) {
          let i4 = e3.byNeg.get(t3.neg);
          if (!i4) e3.byNeg.set(t3.neg, [t3]);
          else {
            for (let e4 of i4) if (C2(e4.state, t3.state)) return;
            i4.push(t3);
          }
          e3.runs.push(t3), t3.state.match || this.add(e3, t3.neg.next, n3, r5);
        }
        step(e3, t3, n3, r5) {
          let i4 = this.state();
          for (let a3 of e3.threads) switch (a3.t) {
            case `lit`:
              f2(a3, t3) && this.add(i4, a3.next, n3 + 1, r5);
              break;
            case `any`:
              this.restricted(n3, r5) || this.add(i4, a3.next, n3 + 1, r5);
              break;
            case `class`:
              !this.restricted(n3, r5) && a3.re.test(t3) && this.add(i4, a3.next, n3 + 1, r5);
              break;
            case `star`:
              this.restricted(n3, r5) || this.add(i4, a3, n3 + 1, r5);
          }
          if (!this.restricted(n3, r5)) for (let a3 of e3.runs) {
            if (a3.state.dead) {
              this.addRun(i4, a3, n3 + 1, r5);
              continue;
            }
            let e4 = this.step(a3.state, t3, n3, false);
            this.addRun(i4, { t: `run`, neg: a3.neg, state: e4 }, n3 + 1, r5);
          }
          return this.done(i4);
        }
      };
      let E2 = (e3) => {
        S2(e3.ids.length + 1);
        let t3 = e3.ids.join();
        return e3.runs.length ? `${t3}|${e3.runs.map((e4) => `${e4.neg.id}(${E2(e4.state)})`).sort().join(`|`)}` : t3;
      };
      var D2 = class {
        #e;
        #t = new Map();
        #n = 0;
        #r;
        #i;
        #a;
        #o;
        constructor(e3, t3) {
          this.#e = e3, this.#a = new T2(false, false, t3), this.#o = new T2(false, true, t3);
        }
        #s(e3) {
          return { state: e3, match: e3.match, dead: e3.dead, next: new Map() };
        }
        #c(e3) {
          this.#n > 262144 && this.#l();
          let t3 = E2(e3), n3 = this.#t.get(t3);
          if (n3) return n3;
          let r5 = this.#s(e3);
          return this.#t.set(t3, r5), this.#n += t3.length + 1, r5;
        }
        #l() {
          this.#t.clear(), this.#n = 0, this.#r = void 0, this.#i = void 0;
        }
        start(e3) {
          if (e3) {
            if (this.#i) return this.#i;
            let e4 = this.#o.state();
            return this.#o.add(e4, this.#e, 0, true), this.#i = this.#s(this.#o.done(e4));
          }
          if (this.#r) return this.#r;
          let t3 = this.#a.state();
          return this.#a.add(t3, this.#e, 0, true), this.#r = this.#c(this.#a.done(t3));
        }
        next(e3, t3) {
          let n3 = t3.charCodeAt(0), r5 = n3 < 128 ? void 0 : e3.next.get(t3);
          if (r5) return r5;
          let i4 = e3 === this.#i ? this.#c(this.#o.step(e3.state, t3, 0, true)) : this.#c(this.#a.step(e3.state, t3, 1, true));
          return n3 < 128 ? (e3.ascii || (e3.ascii = Array(128), this.#n += 128), e3.ascii[n3] = i4) : e3.next.set(t3, i4), this.#n++, i4;
        }
      };
      let O2 = (e3) => {
        let t3 = [];
        for (let n3 = e3; n3.t !== `match`; n3 = n3.next) {
          if (n3.t === `split` || n3.t === `neg`) return;
          t3.push(n3);
        }
        return t3;
      }, k2 = (e3, t3, n3, r5) => {
        let i4 = e3.length - 1;
        for (; i4 >= 0 && e3[i4].t !== `star`; ) i4--;
        let a3 = 0, o3 = n3, s3 = -1, c3 = 0;
        for (; o3 < r5; ) {
          let n4 = e3[a3];
          if (n4?.t === `star`) {
            if (a3 === i4) {
              let t4 = r5 - (e3.length - ++a3);
              if (t4 < o3) return false;
              o3 = t4, s3 = -1;
              continue;
            }
            s3 = a3++, c3 = o3;
            continue;
          }
          let l3 = t3[o3];
          if (n4 && (n4.t === `any` || n4.t === `lit` && f2(n4, l3) || n4.t === `class` && n4.re.test(l3))) a3++, o3++;
          else {
            if (s3 === -1) return false;
            a3 = s3 + 1, o3 = ++c3;
          }
        }
        for (; e3[a3]?.t === `star`; ) a3++;
        return a3 === e3.length;
      }, A2 = (e3) => {
        let t3 = 0, n3 = 0;
        for (let r5 of e3) {
          let [e4, i4] = j2(r5);
          t3 += e4, n3 += i4;
        }
        return [t3, n3];
      }, j2 = (e3) => {
        if (e3.t === `star`) return [0, 1 / 0];
        if (e3.t !== `ext`) return [1, 1];
        if (e3.type === `!`) return [0, 1 / 0];
        let t3 = e3.alts.map(A2), n3 = Math.min(...t3.map((e4) => e4[0])), r5 = Math.max(...t3.map((e4) => e4[1])), i4 = r5 === 0 ? 0 : 1 / 0;
        return e3.type === `@` ? [n3, r5] : e3.type === `?` ? [0, r5] : e3.type === `*` ? [0, i4] : [n3, i4];
      }, M2 = (e3, t3, n3) => {
        for (let r5 = 0; r5 < e3.length; r5++) if (!f2(e3[r5], t3[n3 + r5])) return false;
        return true;
      }, N2 = /[/\ud800-\udfff]/, P2 = /[\ud800-\udfff]/, F2 = (e3) => P2.test(e3) ? [...e3] : e3, I2 = (e3) => {
        if (e3.includes(`/`)) throw Error(`can only match a single path portion, got: ` + e3);
      };
      e2.Matcher = class {
        pattern;
        options;
        #e;
        #t;
        #n;
        #r;
        #i;
        #a = false;
        #o;
        #s;
        #c = false;
        #l = 0;
        #u = 1 / 0;
        #d = [];
        #f = [];
        #p;
        #m;
        #h = false;
        #g;
        #_;
        constructor(e3, t3 = {}) {
          if (e3.includes(`/`)) throw Error(`can only match a single path portion, got pattern: ` + e3);
          this.pattern = e3, this.options = t3;
          let { nocase: n3 = false, noext: r5 = false, normalize: i4 } = t3;
          this.#_ = i4 === true ? `NFC` : i4 || void 0;
          let a3 = /^[?*+@]\(\)$/.test(e3), o3 = p2(e3, n3, r5 || a3, this.#_, t3.rangeMark), [s3] = h2(o3, m2(o3), 0, o3.length, true);
          this.#_ && (s3 = g2(s3, this.#_));
          let [c3, l3] = _2(s3, n3);
          if (this.#e = c3, this.#t = l3, s3.every((e4) => e4.t === `lit`)) this.#i = s3.map((e4) => e4.ch).join(``), this.#a = n3;
          else {
            let e4 = (e5) => e5.t === `lit` ? n3 ? { ch: e5.ch, re: d2(e5.ch) } : { ch: e5.ch } : void 0;
            for (let t5 of s3) {
              let n4 = e4(t5);
              if (!n4) break;
              this.#d.push(n4);
            }
            for (let t5 = s3.length - 1; t5 >= 0; t5--) {
              let n4 = e4(s3[t5]);
              if (!n4) break;
              this.#f.push(n4);
            }
            this.#f.reverse(), this.#h = !!(this.#d.length || this.#f.length), n3 || (this.#p = this.#d.map((e5) => e5.ch).join(``), this.#m = this.#f.map((e5) => e5.ch).join(``)), this.#s = O2(this.#e)?.slice(this.#d.length, -this.#f.length || void 0), this.#c = !!this.#s?.every((e5) => e5.t === `star` || e5.t === `any`);
            let [t4, r6] = A2(s3);
            this.#l = t4, this.#u = r6;
          }
        }
        test(e3) {
          return this.#_ ? (I2(e3), this.#v(e3.normalize(this.#_))) : N2.test(e3) ? (I2(e3), this.#v(e3, [...e3])) : this.#v(e3, e3);
        }
        testUnchecked(e3) {
          return this.#v(this.#_ ? e3.normalize(this.#_) : e3);
        }
        #v(e3, t3) {
          if (this.#i !== void 0) return this.#a ? (this.#o ??= l2(this.#i)).test(e3) : e3 === this.#i;
          let n3 = this.#l, r5 = this.#u;
          if (t3 === void 0) {
            let i5 = e3.length, a4 = i5 + 1 >> 1;
            if (i5 < n3 || a4 > r5) return false;
            (a4 < n3 || i5 > r5) && (t3 = F2(e3));
          }
          if (t3 !== void 0 && (t3.length < n3 || t3.length > r5)) return false;
          let i4 = this.#d.length;
          if (this.#h) {
            if (this.#p !== void 0 && this.#m !== void 0) {
              if (!e3.startsWith(this.#p) || !e3.endsWith(this.#m)) return false;
            } else {
              t3 ??= F2(e3);
              let n4 = t3.length - this.#f.length;
              if (!M2(this.#d, t3, 0) || !M2(this.#f, t3, n4)) return false;
            }
          }
          let a3 = !this.options.dot && e3.startsWith(`.`);
          if (this.#s) {
            if (e3 === `.` || e3 === `..` || a3 && !i4) return false;
            if (this.#c) return true;
            t3 ??= F2(e3);
            let n4 = t3.length - this.#f.length;
            return k2(this.#s, t3, i4, n4);
          }
          if (t3 ??= F2(e3), b2 = 0, x2 = Math.min(16 * (t3.length + 1) * this.#t, 4194304), e3 === `.` || e3 === `..`) {
            this.#n ??= w3(this.#t);
            let e4 = this.#r ??= new T2(true, false, this.#n), n4 = e4.state();
            e4.add(n4, this.#e, 0, true);
            let r6 = e4.done(n4);
            for (let n5 = 0; n5 < t3.length; n5++) r6 = e4.step(r6, t3[n5], n5, true);
            return r6.match;
          }
          this.#n ??= w3(this.#t);
          let o3 = this.#g ??= new D2(this.#e, this.#n), s3 = o3.start(a3), c3 = t3 === e3;
          for (let n4 = 0; n4 < t3.length; n4++) {
            if (s3.dead) return false;
            let r6 = c3 ? e3.charCodeAt(n4) : t3[n4].charCodeAt(0);
            s3 = s3.ascii?.[r6] ?? o3.next(s3, t3[n4]);
          }
          return s3.match;
        }
        toString() {
          return v2(this.#e);
        }
      };
    }));
    var i = e(((e2) => {
      Object.defineProperty(e2, "__esModule", { value: true }), e2.assertValidPattern = e2.MAX_PATTERN_LENGTH = void 0, e2.MAX_PATTERN_LENGTH = 65536, e2.assertValidPattern = (t2) => {
        if (typeof t2 != `string`) throw TypeError(`invalid pattern`);
        if (t2.length > e2.MAX_PATTERN_LENGTH) throw TypeError(`pattern is too long`);
      };
    }));
    var a = e(((e2) => {
      Object.defineProperty(e2, "__esModule", { value: true }), e2.escape = void 0, e2.escape = (e3, { windowsPathsNoEscape: t2 = false, allowWindowsEscape: n2, magicalBraces: r4 = false } = {}) => {
        let i3 = t2 || n2 === false, a2 = r4 ? i3 ? e3.replace(/[?*()[\]{}]/g, `[$&]`) : e3.replace(/[?*()[\]\\{}]/g, `\\$&`) : i3 ? e3.replace(/[?*()[\]]/g, `[$&]`) : e3.replace(/[?*()[\]\\]/g, `\\$&`), o2 = a2.charAt(0);
        return o2 === `#` ? (i3 ? `[#]` : `\\#`) + a2.slice(1) : o2 === `!` ? (i3 ? `@(!)` : `\\!`) + a2.slice(1) : a2;
      };
    }));
    var o = e(((e2) => {
      Object.defineProperty(e2, "__esModule", { value: true }), e2.unescape = void 0, e2.unescape = (t2, { windowsPathsNoEscape: n2 = false, allowWindowsEscape: r4, magicalBraces: i3 = true } = {}) => {
        let a2 = n2 || r4 === false;
        return a2 && t2.startsWith(`@(!)`) ? `!` + (0, e2.unescape)(t2.slice(4), { windowsPathsNoEscape: a2, magicalBraces: i3 }) : i3 ? a2 ? t2.replace(/\[([^/\\])\]/gu, `$1`) : t2.replace(/\\.|\[([^/\\])\]/gu, (e3, t3) => t3 ?? e3).replace(/\\([^/])/g, `$1`) : a2 ? t2.replace(/\[([^/\\{}])\]/gu, `$1`) : t2.replace(/\\.|\[([^/\\{}])\]/gu, (e3, t3) => t3 ?? e3).replace(/\\([^/{}])/g, `$1`);
      };
    }));
    Object.defineProperty(exports2, "__esModule", { value: true }), exports2.unescape = exports2.escape = exports2.Minimatch = exports2.match = exports2.braceExpand = exports2.defaults = exports2.filter = exports2.GLOBSTAR = exports2.sep = exports2.minimatch = void 0;
    var s = n();
    var c = r3();
    var l = i();
    var u = a();
    var d = o();
    var f = 1e5;
    var p = (e2) => Number.isFinite(e2) ? e2 : void 0;
    var m = `allowWindowsEscape`;
    var h = (e2, t2, n2) => ((0, l.assertValidPattern)(t2), !n2?.nocomment && t2.charAt(0) === `#` ? false : O(t2, n2).match(e2));
    exports2.minimatch = h;
    var g = new Map();
    var _ = new Map();
    var v = 0;
    var y = 0;
    var b = 4096;
    var x = (e2, t2) => {
      let n2 = 0;
      for (let t3 of e2.globSet) if ((n2 += t3.length + 1) > b) return n2;
      let r4 = 0;
      for (let t3 of e2.globParts) {
        for (let e3 of t3) r4 += e3.length + 1;
        if (r4 > b) return r4;
      }
      return t2.length + Math.max(n2, r4);
    };
    var S = (e2) => e2 === void 0 ? 0 : e2 ? 2 : 1;
    var C = new Map(Object.keys({ nobrace: 0, nocomment: 0, nonegate: 0, noglobstar: 0, noext: 0, nonull: 0, partial: 0, dot: 0, nocase: 0, nocaseMagicOnly: 0, magicalBraces: 0, matchBase: 0, flipNegate: 0, preserveMultipleSlashes: 0, windowsNoMagicRoot: 0 }).map((e2, t2) => [e2, 24 * 3 ** t2]));
    var w = (e2) => JSON.stringify(E(e2), (e3, t2) => typeof t2 == `string` ? `s` + t2 : typeof t2 == `number` && !Number.isFinite(t2) ? `n` + t2 : t2);
    var T = (e2) => {
      let t2 = 0, n2 = false;
      for (let r4 in e2) {
        let i3 = e2[r4];
        switch (r4) {
          case `windowsPathsNoEscape`:
            i3 && (n2 = true);
            break;
          case m:
            i3 === false && (n2 = true);
            break;
          case `platform`: {
            let n3 = i3 || k;
            if (n3 === k) break;
            if (n3 === `darwin`) t2 += 3;
            else if (n3 === `win32`) t2 += 6;
            else if (n3 === `linux`) t2 += 9;
            else return w(e2);
            break;
          }
          case `optimizationLevel`:
            if (i3 === void 0) break;
            t2 += i3 >= 2 ? 1 : i3 >= 1 ? 0 : 2;
            break;
          case `braceExpandMax`:
            if ((p(i3) ?? f) !== f) return w(e2);
            break;
          case `maxGlobstarRecursion`:
            if ((p(i3) ?? 200) !== 200) return w(e2);
            break;
          case `normalize`:
            if (i3 !== void 0) return w(e2);
            break;
          default:
            t2 += (C.get(r4) ?? 0) * S(i3);
        }
      }
      return n2 ? t2 + 12 : t2;
    };
    var E = (e2) => {
      let t2 = Object.create(null);
      for (let n2 in e2) t2[n2] = e2[n2];
      return t2;
    };
    var D = {};
    var O = (e2, t2) => {
      t2 ||= D;
      let n2 = T(t2), r4 = g.get(n2)?.get(e2);
      if (r4) return r4;
      r4 = _.get(n2)?.get(e2) ?? new $(e2, E(t2));
      let i3 = x(r4, e2);
      if (i3 > b) return r4;
      (v >= 256 || y + i3 > 32768) && (_ = g, g = new Map(), v = 0, y = 0);
      let a2 = g.get(n2);
      return a2 || g.set(n2, a2 = new Map()), a2.set(e2, r4), v++, y += i3, r4;
    };
    var k = typeof process == `object` && process ? process.env?.__MINIMATCH_TESTING_PLATFORM__ || process.platform : `posix`;
    var A = { win32: { sep: `\\` }, posix: { sep: `/` } };
    exports2.sep = k === `win32` ? A.win32.sep : A.posix.sep, exports2.minimatch.sep = exports2.sep, exports2.GLOBSTAR = Symbol(`globstar **`), exports2.minimatch.GLOBSTAR = exports2.GLOBSTAR;
    var j = (e2, t2) => {
      let n2;
      return (r4) => (n2 ??= O(e2, t2)).match(r4);
    };
    exports2.filter = j, exports2.minimatch.filter = exports2.filter;
    var M = (e2, t2 = {}) => {
      let n2 = {};
      for (let r4 of [e2, t2]) for (let e3 in r4) {
        let t3 = r4[e3];
        e3 === `__proto__` ? Object.assign(n2, { [e3]: t3 }) : n2[e3] = t3;
      }
      return n2;
    };
    var N = (e2) => {
      let t2 = true;
      if (e2 && typeof e2 == `object`) for (let n3 in e2) {
        t2 = false;
        break;
      }
      if (t2) return exports2.minimatch;
      let n2 = exports2.minimatch;
      return Object.assign((t3, r4, i3 = {}) => n2(t3, r4, M(e2, i3)), { Minimatch: class extends n2.Minimatch {
        constructor(t3, n3 = {}) {
          super(t3, M(e2, n3));
        }
        static defaults(t3) {
          return n2.defaults(M(e2, t3)).Minimatch;
        }
      }, unescape: (t3, r4 = {}) => n2.unescape(t3, M(e2, r4)), escape: (t3, r4 = {}) => n2.escape(t3, M(e2, r4)), filter: (t3, r4 = {}) => n2.filter(t3, M(e2, r4)), defaults: (t3) => n2.defaults(M(e2, t3)), braceExpand: (t3, r4 = {}) => n2.braceExpand(t3, M(e2, r4)), match: (t3, r4, i3 = {}) => n2.match(t3, r4, M(e2, i3)), sep: n2.sep, GLOBSTAR: exports2.GLOBSTAR });
    };
    exports2.defaults = N, exports2.minimatch.defaults = exports2.defaults;
    var P = (e2, t2 = {}) => {
      if ((0, l.assertValidPattern)(e2), t2.nobrace || !/\{(?:(?!\{).)*\}/s.test(e2)) return [e2];
      let n2 = t2.windowsPathsNoEscape || t2[m] === false ? e2.replace(/\\/g, `\\\\`).replace(/\[([{}])\]/g, `[\\$1]`) : e2.replace(/\\\\/g, `\\\\\\\\`);
      return (0, s.expand)(n2, { max: p(t2.braceExpandMax) });
    };
    exports2.braceExpand = P, exports2.minimatch.braceExpand = exports2.braceExpand;
    var F = /(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g;
    var I = (e2, t2) => {
      let n2 = [];
      for (let r4 = 0; r4 < e2.length; r4++) {
        let i3 = e2.charAt(r4);
        if (i3 === `\\`) r4++;
        else if (i3 === t2) {
          if (n2.some((e3) => e3 !== `@` && e3 !== `?`)) return true;
        } else e2.charAt(r4 + 1) === `(` && `!?+*@`.includes(i3) ? (n2.push(i3), r4++) : i3 === `)` && n2.pop();
      }
      return false;
    };
    var L = (e2, t2, n2 = {}) => {
      let r4 = new $(t2, n2);
      return e2 = e2.filter((e3) => r4.match(e3)), r4.options.nonull && !e2.length && e2.push(t2), e2;
    };
    exports2.match = L, exports2.minimatch.match = exports2.match;
    var R = (e2, t2) => {
      let n2 = t2 + 1;
      (e2.charAt(n2) === `!` || e2.charAt(n2) === `^`) && n2++;
      let r4 = false;
      for (; n2 < e2.length; n2++) {
        let t3 = e2.charAt(n2);
        if (t3 === `]` && r4) return n2;
        r4 = true, t3 === `\\` && n2++;
      }
      return -1;
    };
    var z = /[^\\*?[+@!]+/y;
    var B = (e2, t2) => {
      if (!t2 && /^[?*+@]\(\)$/.test(e2)) return e2;
      let n2 = ``, r4 = false, i3 = false, a2 = false;
      for (let o2 = 0; o2 < e2.length; o2++) {
        let s2 = e2.charAt(o2);
        if (s2 === `\\`) n2 += e2.charAt(++o2) || s2;
        else if (s2 === `*` || s2 === `?`) return;
        else if (s2 === `[`) {
          let t3 = i3 ? -1 : R(e2, o2);
          if (t3 === -1) {
            i3 = true, n2 += s2;
            continue;
          }
          let a3 = e2.slice(o2 + 1, t3);
          if (a3.startsWith(`\\`) && (a3 = a3.slice(1)), [...a3].length !== 1 || `!^`.includes(e2.charAt(o2 + 1))) return;
          if (a3 === `.`) {
            if (!n2) return;
            r4 = true;
          }
          n2 += a3, o2 = t3;
        } else if (!t2 && !a2 && `+@!`.includes(s2) && e2.charAt(o2 + 1) === `(`) {
          if (e2.includes(`)`, o2 + 2)) return;
          a2 = true, n2 += s2;
        } else {
          z.lastIndex = o2;
          let t3 = z.exec(e2)?.[0] ?? s2;
          n2 += t3, o2 += t3.length - 1;
        }
      }
      return r4 && U(n2) ? void 0 : n2;
    };
    var V = (e2) => {
      let t2 = 0;
      for (let n2 = 0; n2 < e2.length - 1; n2++) {
        let r4 = e2.charAt(n2);
        r4 === `\\` ? n2++ : `+@!?*`.includes(r4) && e2.charAt(n2 + 1) === `(` && (t2++, n2++);
      }
      return t2;
    };
    var ee = (e2) => {
      if (V(e2) > 256) throw TypeError(`pattern has too many extglobs`);
    };
    var te = (e2) => {
      if (/^[?*+@]\(\)$/.test(e2) || e2.includes(`[:`)) return false;
      let t2 = 0;
      for (let n2 = 0; n2 < e2.length; n2++) {
        let r4 = e2.charAt(n2);
        if (r4 === `\\`) {
          if (++n2 === e2.length) return false;
        } else if (r4 === `[`) {
          let t3 = R(e2, n2);
          if (t3 === -1) return false;
          n2 = t3;
        } else if (`+@!?*`.includes(r4) && e2.charAt(n2 + 1) === `(`) t2++, n2++;
        else if (r4 === `)`) {
          if (!t2--) return false;
        } else if (r4 === `|` && !t2) return false;
      }
      return !t2;
    };
    var H;
    var ne;
    var U = (e2) => e2 === `.` || e2 === `..`;
    var W = (e2, t2) => typeof e2 == `string` ? t2 === e2 : t2 !== `` && e2.testUnchecked(t2) && !U(t2);
    var re = (e2, t2, n2, r4, i3) => W(e2, t2) ? n2 : r4 !== void 0 && W(e2, r4) ? i3 : -1;
    var ie = /^(?:\\\.(?:\\?\.)?|\.\\\.)$/;
    var G = (e2) => typeof e2 == `string` && /^[a-z]:$/i.test(e2);
    var K = (e2) => typeof e2 == `string` && /^unc$/i.test(e2);
    var q = (e2) => {
      if (e2[0] !== `` || e2[1] !== ``) return -1;
      let t2 = e2[2] === `?` ? K(e2[3]) ? 4 : -1 : 2, n2 = e2[t2], r4 = e2[t2 + 1];
      return t2 !== -1 && n2 !== void 0 && n2 !== `` && n2 !== exports2.GLOBSTAR && r4 !== void 0 && r4 !== `` && r4 !== exports2.GLOBSTAR ? t2 : -1;
    };
    var J = (e2, t2) => !U(e2) && (t2 || !e2.startsWith(`.`));
    var Y = (e2, t2, n2, r4, i3) => {
      for (let a2 = t2; a2 < n2; ) {
        if (e2.charCodeAt(a2) === 46) {
          if (!r4) return true;
          let t4 = e2.charCodeAt(a2 + 1) === 46 ? a2 + 2 : a2 + 1;
          if (t4 >= n2 || X(e2.charCodeAt(t4), i3)) return true;
        }
        let t3 = Z(e2, a2, i3);
        if (t3 === -1) return false;
        for (a2 = t3 + 1; a2 < n2 && X(e2.charCodeAt(a2), i3); ) a2++;
      }
      return false;
    };
    var X = (e2, t2) => t2 === `/` ? e2 === 47 : t2 === `\\` ? e2 === 92 : e2 === 47 || e2 === 92;
    var Z = (e2, t2, n2) => {
      if (n2 !== `both`) return e2.indexOf(n2, t2);
      let r4 = e2.indexOf(`/`, t2), i3 = e2.indexOf(`\\`, t2);
      return r4 === -1 ? i3 : i3 === -1 ? r4 : Math.min(r4, i3);
    };
    var ae = (e2, t2, n2) => n2 === `both` ? Math.max(e2.lastIndexOf(`/`, t2), e2.lastIndexOf(`\\`, t2)) : e2.lastIndexOf(n2, t2);
    var Q = {};
    var $ = class {
      options;
      set;
      pattern;
      windowsPathsNoEscape;
      nonegate;
      negate;
      comment;
      empty;
      preserveMultipleSlashes;
      partial;
      globSet;
      globParts;
      nocase;
      isWindows;
      platform;
      windowsNoMagicRoot;
      maxGlobstarRecursion;
      #e;
      #t;
      #n;
      #r;
      #i = [];
      #a = [];
      #o = [];
      #s = new Map();
      #c = false;
      #l;
      #u = new WeakMap();
      constructor(e2, t2 = {}) {
        (0, l.assertValidPattern)(e2), t2 ||= {}, this.options = t2, this.maxGlobstarRecursion = p(t2.maxGlobstarRecursion) ?? 200, this.pattern = e2, this.platform = t2.platform || k, this.isWindows = this.platform === `win32`, this.windowsPathsNoEscape = !!t2.windowsPathsNoEscape || t2[m] === false, this.windowsPathsNoEscape && (this.pattern = this.pattern.replace(/\\/g, `/`)), this.preserveMultipleSlashes = !!t2.preserveMultipleSlashes, this.negate = false, this.nonegate = !!t2.nonegate, this.comment = false, this.empty = false, this.partial = !!t2.partial, this.nocase = !!this.options.nocase, this.windowsNoMagicRoot = t2.windowsNoMagicRoot === void 0 ? !!(this.isWindows && this.nocase) : t2.windowsNoMagicRoot, this.globSet = [], this.globParts = [], this.set = [], this.#e = !this.preserveMultipleSlashes, this.#n = (t2.optimizationLevel ?? 1) >= 2;
        let n2 = t2.normalize;
        this.#r = n2 === true ? `NFC` : n2 || void 0, this.make();
        let r4 = this.set.map((e3) => this.#f(e3));
        this.#o = this.set.map((e3, t3) => this.#e && e3.length - 1 > r4[t3]), this.#i = this.set.map((e3, t3) => {
          let n3 = this.#o[t3] ? e3.length - 1 : e3.length, i3 = e3.slice(r4[t3] + 1, n3).filter((e4) => typeof e4 == `string` && !!e4);
          return [...new Set(i3)];
        }), this.#t = this.#i.some((e3) => e3.length), this.#a = this.set.map((e3, n3) => {
          let [i3, a2, o2] = e3;
          if (this.#o[n3] && e3.length === 2 && i3 === exports2.GLOBSTAR && a2 !== exports2.GLOBSTAR) return `tail`;
          if (this.#o[n3] && t2.matchBase && e3.length === 1 && i3 !== exports2.GLOBSTAR && i3 !== ``) return `base`;
          if (this.#e && r4[n3] === -1) {
            if (e3.length === 3 && i3 === exports2.GLOBSTAR && o2 === exports2.GLOBSTAR && a2 !== exports2.GLOBSTAR && a2 !== `` && this.maxGlobstarRecursion > 0) return `mid`;
            if (e3.length === 2 && a2 === exports2.GLOBSTAR && i3 !== exports2.GLOBSTAR && i3 !== ``) return `head`;
          }
        });
      }
      #d(e2) {
        return this.#r ? e2.normalize(this.#r) : e2;
      }
      #f(e2) {
        if (!this.isWindows) return -1;
        if (G(e2[0])) return 0;
        let t2 = e2[0] === `` && e2[1] === `` && e2[2] === `?`;
        if (t2 && G(e2[3])) return 3;
        let n2 = q(e2);
        return n2 === -1 ? t2 ? 2 : -1 : n2 + 1;
      }
      hasMagic() {
        if (this.options.magicalBraces && this.set.length > 1) return true;
        for (let e2 of this.set) for (let t2 of e2) if (typeof t2 != `string`) return true;
        return false;
      }
      make() {
        let e2 = this.pattern, t2 = this.options;
        if (!t2.nocomment && e2.charAt(0) === `#`) {
          this.comment = true;
          return;
        }
        if (!e2) {
          this.empty = true;
          return;
        }
        this.parseNegate(), this.globSet = [...new Set(this.#D())];
        let n2 = this.globSet.map((e3) => this.#k(e3));
        this.globParts = this.preprocess(n2), this.#c = true;
        let r4 = this.globParts.map((e3, t3, n3) => {
          if (this.isWindows && this.windowsNoMagicRoot) {
            let t4 = e3[2] === `?` && K(e3[3]) ? 6 : 4, n4 = e3[0] === `` && e3[1] === `` ? e3.slice(0, t4).map((e4, t5) => t5 === 2 && e4 === `?` ? e4 : this.#O(e4)) : [];
            if (n4.length && !n4.includes(void 0)) return [...n4.map((e4) => this.#d(e4)), ...e3.slice(t4).map((e4) => this.parse(e4))];
            if (G(e3[0])) return [this.#d(e3[0]), ...e3.slice(1).map((e4) => this.parse(e4))];
          }
          return e3.map((e4) => this.parse(e4));
        });
        if (this.set = r4.filter((e3) => e3.indexOf(false) === -1), this.isWindows) for (let e3 = 0; e3 < this.set.length; e3++) {
          let t3 = this.set[e3];
          t3[0] === `` && t3[1] === `` && this.globParts[e3][2] === `?` && (G(t3[3]) || K(this.globParts[e3][3])) && (K(this.globParts[e3][3]) && (t3[3] = `UNC`), t3[2] = `?`);
        }
        t2.noext || this.mergeRows(), this.#c = false, this.set.forEach((e3, t3) => {
          for (let n3 = 0; n3 < e3.length; n3++) e3[n3] === Q && (e3[n3] = this.parse(this.globParts[t3][n3]));
        });
      }
      mergeRows() {
        let e2 = true, t2 = 4 * this.set.length;
        for (; e2 && t2 > 0; ) {
          if (e2 = false, this.set.length < 2) return;
          t2 -= this.set.length;
          let { keys: n2, rekey: r4 } = this.#p(), i3 = Math.max(0, ...this.set.map((e3) => e3.length)), a2 = this.set.length + 1;
          for (let t3 = 0; t3 < i3; t3++) {
            let i4 = new Map();
            this.set.forEach((e3, r5) => {
              if (!(e3[t3] instanceof c.Matcher || e3[t3] === Q) || !te(this.globParts[r5][t3])) return;
              let { pre: o3, suf: s2 } = n2[r5], l2 = o3[t3] * a2 + s2[t3 + 1], u2 = i4.get(l2);
              u2 ? u2.push(r5) : i4.set(l2, [r5]);
            });
            let o2 = new Set();
            for (let e3 of i4.values()) {
              if (e3.length < 2) continue;
              let [i5, ...a3] = e3, s2 = `@(${e3.map((e4) => this.globParts[e4][t3]).join(`|`)})`;
              if (!(s2.length > l.MAX_PATTERN_LENGTH || V(s2) > 256)) {
                this.globParts[i5][t3] = s2, this.set[i5][t3] = this.parse(s2), r4(n2[i5].pre, this.globParts[i5], t3);
                for (let e4 of a3) o2.add(e4);
              }
            }
            if (o2.size) {
              if (e2 = true, this.set = this.set.filter((e3, t4) => !o2.has(t4)), this.globParts = this.globParts.filter((e3, t4) => !o2.has(t4)), this.set.length < 2) return;
              n2 = n2.filter((e3, t4) => !o2.has(t4));
            }
          }
        }
      }
      #p() {
        let e2 = new Map(), t2 = (t3) => {
          let n3 = e2.get(t3);
          return n3 === void 0 && e2.set(t3, n3 = e2.size), n3;
        }, n2 = this.globParts.map((e3) => e3.map(t2)), r4 = e2.size + this.globParts.length, i3 = Math.max(0, ...n2.map((e3) => e3.length)), a2 = n2.map((e3) => ({ pre: [0], suf: Array(e3.length + 1).fill(0) })), o2 = [];
        for (let e3 = 0; e3 < i3; e3++) {
          let t3 = new Map();
          o2.push(t3), n2.forEach((n3, i4) => {
            if (e3 >= n3.length) return;
            let { pre: o3 } = a2[i4], s2 = o3[e3] * r4 + n3[e3], c2 = t3.get(s2);
            c2 === void 0 && t3.set(s2, c2 = t3.size + 1), o3.push(c2);
          });
        }
        for (let e3 = i3 - 1; e3 >= 0; e3--) {
          let t3 = new Map();
          n2.forEach((n3, i4) => {
            if (e3 >= n3.length) return;
            let { suf: o3 } = a2[i4], s2 = o3[e3 + 1] * r4 + n3[e3], c2 = t3.get(s2);
            c2 === void 0 && t3.set(s2, c2 = t3.size + 1), o3[e3] = c2;
          });
        }
        return { keys: a2, rekey: (e3, n3, i4) => {
          for (let a3 = i4; a3 < n3.length; a3++) {
            let i5 = o2[a3], s2 = e3[a3] * r4 + t2(n3[a3]), c2 = i5.get(s2);
            c2 === void 0 && i5.set(s2, c2 = i5.size + 1), e3[a3 + 1] = c2;
          }
        } };
      }
      preprocess(e2) {
        if (this.pattern.includes(`\\.`)) for (let t3 of e2) for (let e3 = 0; e3 < t3.length; e3++) ie.test(t3[e3]) && (t3[e3] = t3[e3].replaceAll(`\\`, ``));
        if (this.options.noglobstar) for (let t3 of e2) for (let e3 = 0; e3 < t3.length; e3++) t3[e3] === `**` && (t3[e3] = `*`);
        let { optimizationLevel: t2 = 1 } = this.options;
        return t2 >= 2 ? (e2 = this.firstPhasePreProcess(e2), e2 = this.secondPhasePreProcess(e2)) : e2 = t2 >= 1 ? this.levelOneOptimize(e2) : this.adjascentGlobstarOptimize(e2), e2;
      }
      adjascentGlobstarOptimize(e2) {
        return e2.map((e3) => {
          let t2 = -1;
          for (; (t2 = e3.indexOf(`**`, t2 + 1)) !== -1; ) {
            let n2 = t2;
            for (; e3[n2 + 1] === `**`; ) n2++;
            n2 !== t2 && e3.splice(t2, n2 - t2);
          }
          return e3;
        });
      }
      levelOneOptimize(e2) {
        return e2.map((e3) => {
          let t2 = e3.length > 1 && e3[0] === ``, n2 = this.#f(e3) + 1;
          return (e3 = e3.reduce((e4, t3) => {
            let r4 = e4[e4.length - 1];
            return t3 === `**` && r4 === `**` ? e4 : t3 === `..` && e4.length > n2 && r4 && r4 !== `..` && r4 !== `.` && r4 !== `**` ? (e4.pop(), e4) : (e4.push(t3), e4);
          }, [])).length === 0 ? [``] : t2 && e3.length === 1 && e3[0] === `` ? [``, ``] : e3;
        });
      }
      #m(e2) {
        let t2 = !this.isWindows || !e2.includes(`\\`) ? `/` : e2.includes(`/`) ? `both` : `\\`, n2 = this.#e ? 0 : -1, r4 = ``, i3 = 0, a2, o2 = 0, s2 = !!this.options.dot;
        e: for (let c2 = 0; c2 < this.set.length; c2++) {
          let l2 = this.set[c2], u2 = l2[l2.length - 1], d2 = n2 !== -1 && this.#o[c2] && u2 !== exports2.GLOBSTAR;
          if (d2 && n2 === 0) {
            let s3 = ae(e2, e2.length, t2);
            if (i3 = s3 + 1, (r4 = e2.slice(i3)) === `` && s3 >= 0) {
              let n3 = s3;
              for (; n3 > 0 && X(e2.charCodeAt(n3 - 1), t2); ) n3--;
              o2 = n3 === 0 ? 0 : ae(e2, n3 - 1, t2) + 1, a2 = e2.slice(o2, n3);
            }
            let c3 = this.#n && (U(r4) || r4 === `` && a2 !== void 0 && U(a2));
            n2 = c3 ? -1 : 1, d2 = !c3;
          }
          let f2 = -1;
          if (d2 && typeof u2 == `string` && (f2 = re(u2, r4, i3, a2, o2)) === -1) continue;
          if (this.#t) {
            for (let t3 of this.#i[c2]) if (!e2.includes(t3)) continue e;
          }
          if (d2 && typeof u2 == `object` && (f2 = re(u2, r4, i3, a2, o2)) === -1) continue;
          let p2 = this.#a[c2];
          if (p2 === `base` && d2) return `yes`;
          if (p2 === `tail` && d2) {
            if (this.#n && Y(e2, 0, f2, true, t2)) return `maybe`;
            if (!Y(e2, 0, f2, s2, t2)) return `yes`;
          } else if (p2 === `mid` || p2 === `head`) {
            let n3 = this.#g(e2, l2, p2 === `head`, s2, t2);
            if (n3 !== `no`) return n3;
          } else return `maybe`;
        }
        return `no`;
      }
      #h(e2, t2, n2) {
        let r4 = !!this.options.dot, i3 = e2.length;
        if (n2 === `head`) {
          if (i3 < 2 || !W(t2[0], e2[0])) return false;
          for (let t3 = 1; t3 < i3; t3++) if (!J(e2[t3], r4)) return false;
          return true;
        }
        let a2 = t2[1];
        if (n2 === `tail`) {
          let t3 = i3 - 1;
          if (!W(a2, e2[t3]) && (e2[t3] !== `` || i3 === 1 || !W(a2, e2[--t3]))) return false;
          for (let n3 = 0; n3 < t3; n3++) if (!J(e2[n3], r4)) return false;
          return true;
        }
        for (let t3 = 0; t3 < i3; t3++) {
          if (W(a2, e2[t3]) && t3 + 1 < i3) {
            let n3 = t3 + 1;
            for (; n3 < i3 && J(e2[n3], r4); ) n3++;
            if (n3 === i3) return true;
          }
          if (!J(e2[t3], r4)) return false;
        }
        return false;
      }
      #g(e2, t2, n2, r4, i3) {
        if (this.#n && Y(e2, 0, e2.length, true, i3)) return `maybe`;
        let a2 = t2[+!n2], o2 = 0;
        for (let t3 = Z(e2, o2, i3); t3 !== -1; t3 = Z(e2, o2, i3)) {
          let s2 = t3 + 1;
          for (; s2 < e2.length && X(e2.charCodeAt(s2), i3); ) s2++;
          if ((typeof a2 == `string` ? t3 - o2 === a2.length && e2.startsWith(a2, o2) : W(a2, e2.slice(o2, t3))) && !Y(e2, s2, e2.length, r4, i3)) return `yes`;
          if (n2 || Y(e2, o2, s2, r4, i3)) return `no`;
          o2 = s2;
        }
        return `no`;
      }
      #_(e2) {
        let t2 = H;
        return t2?.f === e2 && t2.isWindows === this.isWindows && t2.preserveMultipleSlashes === this.preserveMultipleSlashes && t2.normalize === this.#r ? t2 : void 0;
      }
      #v(e2) {
        let { isWindows: t2, preserveMultipleSlashes: n2 } = this, r4 = this.#k(t2 ? e2.split(`\\`).join(`/`) : e2), i3 = this.#r;
        return i3 && (r4 = r4.map((e3) => e3.normalize(i3))), H = { f: e2, isWindows: t2, preserveMultipleSlashes: n2, normalize: i3, parts: r4 };
      }
      #y(e2, t2) {
        return this.isWindows && t2 === 2 && e2[t2] === `.` && e2[0] === `` && e2[1] === ``;
      }
      #b(e2) {
        let t2 = [...e2], n2 = false;
        do {
          if (n2 = false, !this.preserveMultipleSlashes) {
            for (let e4 = 1; e4 < t2.length - 1; e4++) {
              let r5 = t2[e4];
              e4 === 1 && r5 === `` && t2[0] === `` || this.#y(t2, e4) || (r5 === `.` || r5 === ``) && (n2 = true, t2.splice(e4, 1), e4--);
            }
            t2[0] === `.` && t2.length === 2 && (t2[1] === `.` || t2[1] === ``) && (n2 = true, t2.pop());
          }
          let e3 = this.#f(t2) + 1, r4 = e3;
          for (; (r4 = t2.indexOf(`..`, r4 + 1)) !== -1; ) {
            let i3 = t2[r4 - 1];
            i3 && i3 !== `.` && i3 !== `..` && (n2 = true, t2.splice(r4 - 1, 2), r4 = Math.max(r4 - 2, e3));
          }
        } while (n2);
        return t2.length === 0 ? [``] : e2.length > 1 && e2[0] === `` && t2.length === 1 && t2[0] === `` ? [``, ``] : t2;
      }
      firstPhasePreProcess(e2) {
        let t2 = p(this.options.braceExpandMax) ?? f, n2 = 0, r4 = false;
        do {
          r4 = false;
          for (let i3 of e2) {
            let a2 = i3.length > 1 && i3[0] === ``, o2 = -1;
            for (; (o2 = i3.indexOf(`**`, o2 + 1)) !== -1; ) {
              let a3 = o2;
              for (; i3[a3 + 1] === `**`; ) a3++;
              a3 > o2 && i3.splice(o2 + 1, a3 - o2);
              let s3 = i3[o2 + 1], c3 = i3[o2 + 2], l2 = i3[o2 + 3];
              if (s3 !== `..` || !c3 || c3 === `.` || c3 === `..` || !l2 || l2 === `.` || l2 === `..`) continue;
              let u2 = i3.length - 1;
              if (e2.length >= t2 || n2 + u2 > 1e6) throw RangeError(`optimizationLevel 2: too many patterns from '**/..'`);
              r4 = true, i3.splice(o2, 1);
              let d2 = i3.slice(0);
              d2[o2] = `**`, n2 += u2, e2.push(d2), o2--;
            }
            if (!this.preserveMultipleSlashes) {
              for (let e3 = 1; e3 < i3.length - 1; e3++) {
                let t3 = i3[e3];
                e3 === 1 && t3 === `` && i3[0] === `` || this.#y(i3, e3) || (t3 === `.` || t3 === ``) && (r4 = true, i3.splice(e3, 1), e3--);
              }
              i3[0] === `.` && i3.length === 2 && (i3[1] === `.` || i3[1] === ``) && (r4 = true, i3.pop());
            }
            let s2 = this.#f(i3) + 1, c2 = s2;
            for (; (c2 = i3.indexOf(`..`, c2 + 1)) !== -1; ) {
              let e3 = i3[c2 - 1];
              if (e3 && e3 !== `.` && e3 !== `..` && e3 !== `**`) {
                r4 = true;
                let e4 = c2 === 1 && i3[c2 + 1] === `**` ? [`.`] : [];
                i3.splice(c2 - 1, 2, ...e4), i3.length === 0 && i3.push(``), c2 = Math.max(c2 - 2, s2);
              }
            }
            a2 && i3.length === 1 && i3[0] === `` && i3.push(``);
          }
        } while (r4);
        return e2;
      }
      secondPhasePreProcess(e2) {
        let t2 = new Set(), n2 = e2.filter((e3) => {
          let n3 = e3.join(`/`);
          return !t2.has(n3) && (t2.add(n3), true);
        }), r4 = new Map();
        for (let e3 of n2) {
          let t3 = [];
          for (let n3 = 0; n3 < e3.length; n3++) e3[n3] === `*` && t3.push(n3);
          t3.length && r4.set(t3.join(`,`), t3);
        }
        return !r4.size || n2.length * r4.size > 1e5 ? n2 : n2.filter((e3) => {
          for (let n3 of r4.values()) {
            if (n3[n3.length - 1] >= e3.length) continue;
            let r5 = [...e3], i3 = true, a2 = false;
            for (let t3 of n3) {
              let n4 = e3[t3];
              if (n4 !== `*`) {
                if (!this.#x(n4)) {
                  i3 = false;
                  break;
                }
                r5[t3] = `*`, a2 = true;
              }
            }
            if (i3 && a2 && t2.has(r5.join(`/`))) return false;
          }
          return true;
        });
      }
      #x(e2) {
        if (!e2 || e2 === `**`) return false;
        if (!this.#r && !e2.includes(`.`)) return true;
        if (this.#r || /[\\[(]/.test(e2)) {
          let t2 = B(e2, !!this.options.noext);
          if (t2 === void 0) return false;
          e2 = this.#d(t2);
        }
        return J(e2, !!this.options.dot);
      }
      parseNegate() {
        if (this.nonegate) return;
        let e2 = this.pattern, t2 = false, n2 = 0;
        for (let r4 = 0; r4 < e2.length && e2.charAt(r4) === `!`; r4++) t2 = !t2, n2++;
        n2 && (this.pattern = e2.slice(n2)), this.negate = t2;
      }
      #S(e2, t2, n2, r4) {
        let i3 = 0, a2 = 0, o2 = this.isWindows ? q(t2) : -1, s2 = o2 === -1 ? -1 : q(n2);
        if (s2 !== -1) {
          let e3 = n2[s2], r5 = n2[s2 + 1];
          typeof e3 != `string` || typeof r5 != `string` ? (i3 = o2, a2 = s2) : t2[o2].toLowerCase() === e3.toLowerCase() && t2[o2 + 1].toLowerCase() === r5.toLowerCase() && (i3 = o2 + 2, a2 = s2 + 2);
        } else if (this.isWindows) {
          let t3 = typeof e2[0] == `string` && /^[a-z]:$/i.test(e2[0]), r5 = !t3 && e2[0] === `` && e2[1] === `` && e2[2] === `?` && /^[a-z]:$/i.test(e2[3]), o3 = typeof n2[0] == `string` && /^[a-z]:$/i.test(n2[0]), s3 = !o3 && n2[0] === `` && n2[1] === `` && n2[2] === `?` && typeof n2[3] == `string` && /^[a-z]:$/i.test(n2[3]), c2 = r5 ? 3 : t3 ? 0 : void 0, l2 = s3 ? 3 : o3 ? 0 : void 0;
          if (typeof c2 == `number` && typeof l2 == `number`) {
            let [t4, r6] = [e2[c2], n2[l2]];
            t4.toLowerCase() === r6.toLowerCase() && (a2 = l2 + 1, i3 = c2 + 1);
          }
        }
        return e2 = t2, n2.includes(exports2.GLOBSTAR) ? this.#C(e2, n2, r4, i3, a2) : this.#E(e2, n2, r4, i3, a2);
      }
      #C(e2, t2, n2, r4, i3) {
        let { head: a2, body: o2, tail: s2, segments: c2 } = this.#w(t2, n2, i3);
        if (a2.length) {
          let t3 = r4 + a2.length;
          if (!this.#E(e2, a2, n2, r4, 0, t3)) return false;
          r4 += a2.length, i3 += a2.length;
        }
        let l2 = 0;
        if (s2.length) {
          if (s2.length + r4 > e2.length) return false;
          let t3 = e2.length - s2.length;
          if (this.#E(e2, s2, n2, t3, 0)) l2 = s2.length;
          else {
            if (e2[e2.length - 1] !== `` || r4 + s2.length === e2.length || (t3--, !this.#E(e2, s2, n2, t3, 0))) return false;
            l2 = s2.length + 1;
          }
        }
        if (!o2.length) {
          let t3 = !!l2;
          for (let n3 = r4; n3 < e2.length - l2; n3++) {
            let r5 = String(e2[n3]);
            if (t3 = true, r5 === `.` || r5 === `..` || !this.options.dot && r5.startsWith(`.`)) return false;
          }
          return n2 || t3;
        }
        return !!this.#T(e2, c2, e2.length - l2, r4, 0, n2, 0, !!l2, Array(c2.length).fill(-1));
      }
      #w(e2, t2, n2) {
        let r4 = this.#u.get(e2);
        r4 || (r4 = [], this.#u.set(e2, r4));
        let i3 = n2 * 2 + +!!t2, a2 = r4[i3];
        if (a2) return a2;
        let o2 = e2.indexOf(exports2.GLOBSTAR, n2), s2 = e2.lastIndexOf(exports2.GLOBSTAR), c2 = e2.slice(n2, o2), l2 = e2.slice(o2 + 1, t2 ? void 0 : s2), u2 = t2 ? [] : e2.slice(s2 + 1), d2 = [[[], 0]], f2 = d2[0], p2 = 0, m2 = [0];
        for (let e3 of l2) e3 === exports2.GLOBSTAR ? (m2.push(p2), f2 = [[], 0], d2.push(f2)) : (f2[0].push(e3), p2++);
        d2.forEach((e3, t3) => {
          e3[1] = p2 - m2[t3];
        });
        let h2 = { head: c2, body: l2, tail: u2, segments: d2 };
        return r4[i3] = h2, h2;
      }
      #T(e2, t2, n2, r4, i3, a2, o2, s2, c2) {
        let l2 = t2[i3];
        if (!l2) {
          if (a2) return r4 >= n2 || r4 === n2 - 1 && e2[r4] === ``;
          for (let t3 = r4; t3 < n2; t3++) {
            s2 = true;
            let n3 = e2[t3];
            if (n3 === `.` || n3 === `..` || !this.options.dot && n3.startsWith(`.`)) return false;
          }
          return s2;
        }
        let [u2, d2] = l2, f2 = a2 ? n2 : n2 - d2;
        for (; r4 <= f2; ) {
          if (r4 <= c2[i3]) return false;
          if (c2[i3] = r4, this.#E(e2, u2, a2, r4, 0, r4 + u2.length) && o2 < this.maxGlobstarRecursion) {
            let l4 = this.#T(e2, t2, n2, r4 + u2.length, i3 + 1, a2, o2 + 1, s2, c2);
            if (l4 !== false) return l4;
          }
          if (r4 === f2) break;
          let l3 = e2[r4];
          if (l3 === `.` || l3 === `..` || !this.options.dot && l3.startsWith(`.`)) return false;
          r4++;
        }
        return a2 || null;
      }
      #E(e2, t2, n2, r4, i3, a2 = e2.length) {
        let o2, s2, c2, l2;
        for (o2 = r4, s2 = i3, l2 = Math.min(a2, e2.length), c2 = t2.length; o2 < l2 && s2 < c2; o2++, s2++) {
          let r5 = t2[s2], i4 = e2[o2];
          if (r5 === false || r5 === exports2.GLOBSTAR) return false;
          if (!W(r5, i4)) return n2 && i4 === `` && o2 > 0 && o2 === e2.length - 1;
        }
        if (o2 === l2 && s2 === c2) return true;
        if (o2 === l2) return n2;
        if (s2 === c2) return o2 === l2 - 1 && e2[o2] === ``;
        throw Error(`wtf?`);
      }
      braceExpand() {
        return (0, exports2.braceExpand)(this.pattern, this.options);
      }
      #D() {
        let { pattern: e2 } = this;
        if (this.options.nobrace) return this.braceExpand();
        let t2 = 57344;
        for (; e2.includes(String.fromCharCode(t2)); ) if (++t2 > 63743) return this.braceExpand();
        let n2 = String.fromCharCode(t2), r4 = false, i3 = e2.replace(F, (e3, t3, i4) => {
          let a3 = Number(t3), o2 = Number(i4);
          return !Number.isSafeInteger(a3) || !Number.isSafeInteger(o2) || Math.abs(a3 - o2) + 1 < 100 ? e3 : (r4 = true, `${n2}${t3}..${i4}${n2}`);
        });
        if (!r4) return this.braceExpand();
        let a2 = (0, exports2.braceExpand)(i3, this.options);
        for (let e3 of a2) for (let t3 of e3.split(`/`)) {
          let e4 = t3.indexOf(`[`);
          if (e4 !== -1 && e4 < t3.lastIndexOf(n2) || !this.options.noext && I(t3, n2)) return this.braceExpand();
        }
        return this.#l = n2, a2;
      }
      #O(e2) {
        let t2 = this.#l;
        return t2 && e2.includes(t2) ? void 0 : B(e2, !!this.options.noext);
      }
      parse(e2) {
        (0, l.assertValidPattern)(e2);
        let t2 = this.options;
        if (e2 === `**`) return exports2.GLOBSTAR;
        if (e2 === ``) return ``;
        let { nocase: n2, nocaseMagicOnly: r4, noext: i3 = false, dot: a2, normalize: o2 } = t2, s2 = this.#O(e2);
        if (s2 !== void 0) {
          let e3 = this.#d(s2);
          if (!n2 || r4 || e3.toUpperCase() === e3.toLowerCase()) return e3;
        }
        if (this.#c) return Q;
        let u2 = this.#s.get(e2);
        return u2 || (i3 || ee(e2), u2 = new c.Matcher(e2, { nocase: n2, noext: i3, dot: a2, normalize: o2, ...this.#l && { rangeMark: this.#l } }), this.#s.set(e2, u2)), u2;
      }
      #k(e2) {
        return this.preserveMultipleSlashes ? e2.split(`/`) : this.isWindows && /^\/\/[^/]+/.test(e2) ? [``, ...e2.split(/\/+/)] : e2.split(/\/+/);
      }
      match(e2, t2 = this.partial) {
        if (this.comment) return false;
        if (this.empty) return e2 === ``;
        if (e2 === `/` && t2) return true;
        let n2 = this.options, r4 = this.#_(e2);
        if (!r4) {
          if (!t2 && !this.#r && (this.#e || this.#t) && ne !== e2) {
            ne = e2;
            let t3 = this.#m(e2);
            if (t3 === `no`) return !n2.flipNegate && this.negate;
            if (t3 === `yes`) return n2.flipNegate ? true : !this.negate;
          }
          r4 = this.#v(e2);
        }
        let i3 = r4.parts, a2 = this.#n ? r4.resolved ??= this.#b(i3) : i3, o2 = this.set, s2 = i3[i3.length - 1];
        if (!s2) for (let e3 = i3.length - 2; !s2 && e3 >= 0; e3--) s2 = i3[e3];
        let c2 = t2 && n2.matchBase && (!this.negate || n2.flipNegate);
        for (let e3 = 0; e3 < o2.length; e3++) {
          let r5 = o2[e3], l2 = t2 ? void 0 : this.#a[e3], u2 = c2 && r5.length === 1 && r5[0] !== ``;
          if (!t2 && r5.length === 1 && r5[0] === `` ? a2.length === 1 && a2[0] === `` : u2 || (l2 === `base` ? W(r5[0], s2) : l2 ? this.#h(a2, r5, l2) : n2.matchBase && r5.length === 1 ? this.#S([s2], [s2], r5, t2) : this.#S(i3, a2, r5, t2))) return n2.flipNegate ? true : !this.negate;
        }
        return !n2.flipNegate && this.negate;
      }
      static defaults(e2) {
        return exports2.minimatch.defaults(e2).Minimatch;
      }
    };
    exports2.Minimatch = $;
    var oe = a();
    Object.defineProperty(exports2, "escape", { enumerable: true, get: function() {
      return oe.escape;
    } });
    var se = o();
    Object.defineProperty(exports2, "unescape", { enumerable: true, get: function() {
      return se.unescape;
    } }), exports2.minimatch.Minimatch = $, exports2.minimatch.escape = u.escape, exports2.minimatch.unescape = d.unescape;
  }
});

// lazy:minimatch
var require_minimatch = __commonJS({
  "lazy:minimatch"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= require_index_min())[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// node_modules/.pnpm/dotenv@18.0.10/node_modules/dotenv/dist/index.cjs
var require_dist = __commonJS({
  "node_modules/.pnpm/dotenv@18.0.10/node_modules/dotenv/dist/index.cjs"(exports2, module2) {
    var j = (e, n) => () => {
      try {
        return n || e((n = { exports: {} }).exports, n), n.exports;
      } catch (t) {
        throw n = 0, t;
      }
    };
    var R = j((Z, N) => {
      function T(e) {
        return typeof e == "string" ? !["false", "0", "no", "off", ""].includes(e.toLowerCase()) : !!e;
      }
      function U(e = process.env) {
        let n = {};
        for (let t of ["ENCODING", "PATH", "QUIET", "DEBUG", "OVERRIDE", "FAST"]) {
          let r3 = e[`DOTENV_${t}`] != null ? e[`DOTENV_${t}`] : e[`DOTENV_CONFIG_${t}`];
          r3 != null && (n[t.toLowerCase()] = t === "ENCODING" || t === "PATH" ? r3 : T(r3));
        }
        return n;
      }
      N.exports = { parseBoolean: T, optionsFromEnv: U };
    });
    var P = j((ee, b) => {
      var F = require("fs"), _ = require("path"), B = require("os"), { URL: L, fileURLToPath: Q } = require("url"), { parseBoolean: $, optionsFromEnv: I } = R(), G = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg, y = new Uint8Array(256);
      for (let e = 48; e <= 57; e++) y[e] = 1;
      for (let e = 65; e <= 90; e++) y[e] = 1;
      for (let e = 97; e <= 122; e++) y[e] = 1;
      y[45] = 1;
      y[46] = 1;
      y[95] = 1;
      function H(e) {
        let n = {}, t = e.toString();
        t = t.replace(/\r\n?/mg, `
`);
        let r3;
        for (; (r3 = G.exec(t)) != null; ) {
          let o = r3[1], i = r3[2] || "";
          i = i.trim();
          let c = i[0];
          i = i.replace(/^(['"`])([\s\S]*)\1$/mg, "$2"), c === '"' && (i = i.replace(/\\n/g, `
`), i = i.replace(/\\r/g, "\r")), n[o] = i;
        }
        return n;
      }
      function g(e) {
        return e <= 32 ? e === 32 || e >= 9 && e <= 13 : e >= 160 && (e === 160 || e === 5760 || e >= 8192 && e <= 8202 || e === 8232 || e === 8233 || e === 8239 || e === 8287 || e === 12288 || e === 65279);
      }
      function O(e) {
        return e === 10 || e === 8232 || e === 8233;
      }
      function V(e) {
        let n = {}, t = typeof e == "string" ? e : e.toString();
        t.indexOf("\r") !== -1 && (t = t.replace(/\r\n?/g, `
`));
        let r3 = t.length, o = 0;
        for (; o < r3; ) {
          let i = t.charCodeAt(o);
          for (; o < r3 && g(i); ) o++, i = t.charCodeAt(o);
          if (o >= r3) break;
          if (i === 35) {
            for (; o < r3 && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let c = -1;
          if (i === 101 && o + 6 < r3 && t.charCodeAt(o + 1) === 120 && t.charCodeAt(o + 2) === 112 && t.charCodeAt(o + 3) === 111 && t.charCodeAt(o + 4) === 114 && t.charCodeAt(o + 5) === 116) {
            let u = t.charCodeAt(o + 6);
            if (g(u)) {
              let s = o + 7;
              for (; s < r3 && g(t.charCodeAt(s)); ) s++;
              y[t.charCodeAt(s)] && (c = o + 6, o = s);
            } else i = t.charCodeAt(o);
          }
          let E = o, p = 0;
          for (; o < r3 && (p = t.charCodeAt(o), y[p]); ) o++;
          if (o === E) {
            for (; o < r3 && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let k = t.slice(E, o), D = o;
          if (o >= r3 && (p = 0), g(p)) do
            o++, p = o < r3 ? t.charCodeAt(o) : 0;
          while (g(p));
          if (p === 61) o++;
          else if (p === 58 && o === D && o + 1 < r3 && g(t.charCodeAt(o + 1))) o += 2;
          else {
            for (o = c === -1 ? D : c; o < r3 && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let d = o, l = o;
          for (; l < r3 && g(t.charCodeAt(l)); ) l++;
          let C = t.charCodeAt(l), a, q = false;
          if (C === 39 || C === 34 || C === 96) {
            let u = t[l], s = t.indexOf(u, l + 1), f = -1, h = -1;
            for (; s !== -1; ) {
              let x = t.charCodeAt(s - 1) === 92, w = s + 1;
              for (; w < r3 && !O(t.charCodeAt(w)) && g(t.charCodeAt(w)); ) w++;
              if ((w === r3 || O(t.charCodeAt(w)) || t.charCodeAt(w) === 35) && (f = s, h = w), !x) break;
              s = t.indexOf(u, s + 1);
            }
            if (f !== -1) {
              if (a = t.slice(l + 1, f), o = h, t.charCodeAt(o) === 35) for (; o < r3 && !O(t.charCodeAt(o)); ) o++;
              q = true;
            }
          }
          if (!q) {
            let u = t.indexOf(`
`, d);
            u === -1 && (u = r3);
            let s;
            if (r3 < 4096) s = t.indexOf("#", d), (s === -1 || s > u) && (s = u);
            else for (s = d; s < u && t.charCodeAt(s) !== 35; ) s++;
            let f = d, h = s;
            for (; f < h && g(t.charCodeAt(f)); ) f++;
            for (; h > f && g(t.charCodeAt(h - 1)); ) h--;
            let x = t.charCodeAt(f);
            if (a = t.slice(f, h), a.includes("\u2028") || a.includes("\u2029") ? a = a.replace(/^(['"`])([\s\S]*)\1$/mg, "$2") : h - f >= 2 && (x === 39 || x === 34 || x === 96) && t.charCodeAt(h - 1) === x && (a = t.slice(f + 1, h - 1)), o = s, s < u) for (; o < r3 && !O(t.charCodeAt(o)); ) o++;
          }
          C === 34 && (q || l < o) && a.indexOf("\\") !== -1 && (a = a.replace(/\\n/g, `
`).replace(/\\r/g, "\r")), n[k] = a;
        }
        return n;
      }
      function J(e, n) {
        return n && $(n.fast) ? V(e) : H(e);
      }
      function v(e) {
        console.log(`\u2506 ${e}`);
      }
      function W(e) {
        console.error(`\u25C7 ${e}`);
      }
      function S(e) {
        return e[0] === "~" ? _.join(B.homedir(), e.slice(1)) : e;
      }
      function K(e = {}) {
        let n = { ...e };
        for (let t of Object.keys(n)) n[t] === void 0 && delete n[t];
        return { ...I(), ...n };
      }
      function M(e) {
        e = K(e);
        let n = _.resolve(process.cwd(), ".env"), t = "utf8", r3 = process.env;
        e && e.processEnv != null && (r3 = e.processEnv);
        let o = $(e && e.debug);
        e && e.encoding ? t = e.encoding : o && v("no encoding is specified (UTF-8 is used by default)");
        let i = [n];
        if (e && e.path) if (!Array.isArray(e.path)) i = [S(e.path)];
        else {
          i = [];
          for (let d of e.path) i.push(S(d));
        }
        let c, E = {}, p = { fast: e.fast };
        for (let d of i) try {
          let l = A.parse(F.readFileSync(d, { encoding: t }), p);
          A.populate(E, l, e);
        } catch (l) {
          o && v(`failed to load ${d} ${l.message}`), c = l;
        }
        let k = A.populate(r3, E, e), D = $(Object.prototype.hasOwnProperty.call(e, "quiet") ? e.quiet : I(r3).quiet);
        if (o || !D) {
          let d = Object.keys(k).length, l = [];
          for (let C of i) try {
            let a = _.relative(process.cwd(), C instanceof L ? Q(C) : C);
            l.push(a);
          } catch (a) {
            o && v(`failed to load ${C} ${a.message}`), c = a;
          }
          W(`injected env (${d}) from ${l.join(",")}`);
        }
        return c ? { parsed: E, error: c } : { parsed: E };
      }
      function Y(e) {
        return A.configDotenv(e);
      }
      function z(e, n, t = {}) {
        let r3 = $(t && t.debug), o = $(t && t.override), i = {};
        if (e === null || typeof e != "object" || n === null || typeof n != "object") {
          let c = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
          throw c.code = "OBJECT_REQUIRED", c;
        }
        for (let c of Object.keys(n)) Object.prototype.hasOwnProperty.call(e, c) ? (o === true && (e[c] = n[c], i[c] = n[c]), r3 && v(o === true ? `"${c}" is already defined and WAS overwritten` : `"${c}" is already defined and was NOT overwritten`)) : (e[c] = n[c], i[c] = n[c]);
        return i;
      }
      var A = { configDotenv: M, config: Y, parse: J, populate: z };
      b.exports.configDotenv = A.configDotenv;
      b.exports.config = A.config;
      b.exports.parse = A.parse;
      b.exports.populate = A.populate;
      b.exports = A;
    });
    var m = P();
    module2.exports = m;
    module2.exports.config = m.config;
    module2.exports.configDotenv = m.configDotenv;
    module2.exports.parse = m.parse;
    module2.exports.populate = m.populate;
  }
});

// lazy:dotenv
var require_dotenv = __commonJS({
  "lazy:dotenv"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= require_dist())[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// node_modules/.pnpm/ajv@8.21.0/node_modules/ajv/dist/runtime/ucs2length.js
var require_ucs2length = __commonJS({
  "node_modules/.pnpm/ajv@8.21.0/node_modules/ajv/dist/runtime/ucs2length.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    function ucs2length(str) {
      const len = str.length;
      let length = 0;
      let pos = 0;
      let value;
      while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 55296 && value <= 56319 && pos < len) {
          value = str.charCodeAt(pos);
          if ((value & 64512) === 56320)
            pos++;
        }
      }
      return length;
    }
    exports2.default = ucs2length;
    ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits2 = 0;
    let value2 = 0;
    while (digits2 < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits2++;
    }
    if (digits2 < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/scanner.js"() {
    "use strict";
    (function(CharacterCodes2) {
      CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
      CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
      CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
      CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
      CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
      CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
      CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
      CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
      CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
      CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
      CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
      CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
      CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
      CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
      CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
      CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
      CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
      CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
      CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
      CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
      CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
      CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
      CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
      CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
      CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
      CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
      CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
      CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
      CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
      CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
      CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
      CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
      CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
      CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
      CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
      CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
      CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
      CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
      CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
      CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
      CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
      CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
      CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
      CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
      CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
      CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
      CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
      CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
      CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
      CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
      CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
      CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
      CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
      CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
      CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
      CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
      CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
      CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
      CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
      CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
      CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
      CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
      CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
      CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
      CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
      CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
      CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
      CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
      CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
      CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
      CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
      CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
      CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
      CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
      CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
      CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
      CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
      CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
      CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
      CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces, supportedEols;
var init_string_intern = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/string-intern.js"() {
    cachedSpaces = new Array(20).fill(0).map((_, index) => {
      return " ".repeat(index);
    });
    maxCachedValues = 200;
    cachedBreakLinesWithSpaces = {
      " ": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + " ".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + " ".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + " ".repeat(index);
        })
      },
      "	": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + "	".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + "	".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + "	".repeat(index);
        })
      }
    };
    supportedEols = ["\n", "\r", "\r\n"];
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count) {
  let result = "";
  for (let i = 0; i < count; i++) {
    result += s;
  }
  return result;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
  for (let i = 0; i < text.length; i++) {
    const ch = text.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text.length && text.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text, offset) {
  return "\r\n".indexOf(text.charAt(offset)) !== -1;
}
var init_format = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/parser.js
function getLocation(text, position) {
  const segments = [];
  const earlyReturnException = new Object();
  let previousNode = void 0;
  const previousNodeInst = {
    value: {},
    offset: 0,
    length: 0,
    type: "object",
    parent: void 0
  };
  let isAtPropertyKey = false;
  function setPreviousNode(value, offset, length, type) {
    previousNodeInst.value = value;
    previousNodeInst.offset = offset;
    previousNodeInst.length = length;
    previousNodeInst.type = type;
    previousNodeInst.colonOffset = void 0;
    previousNode = previousNodeInst;
  }
  try {
    visit(text, {
      onObjectBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = void 0;
        isAtPropertyKey = position > offset;
        segments.push("");
      },
      onObjectProperty: (name, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(name, offset, length, "property");
        segments[segments.length - 1] = name;
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onObjectEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = void 0;
        segments.pop();
      },
      onArrayBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = void 0;
        segments.push(0);
      },
      onArrayEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = void 0;
        segments.pop();
      },
      onLiteralValue: (value, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(value, offset, length, getNodeType(value));
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onSeparator: (sep3, offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        if (sep3 === ":" && previousNode && previousNode.type === "property") {
          previousNode.colonOffset = offset;
          isAtPropertyKey = false;
          previousNode = void 0;
        } else if (sep3 === ",") {
          const last = segments[segments.length - 1];
          if (typeof last === "number") {
            segments[segments.length - 1] = last + 1;
          } else {
            isAtPropertyKey = true;
            segments[segments.length - 1] = "";
          }
          previousNode = void 0;
        }
      }
    });
  } catch (e) {
    if (e !== earlyReturnException) {
      throw e;
    }
  }
  return {
    path: segments,
    previousNode,
    isAtPropertyKey,
    matches: (pattern2) => {
      let k = 0;
      for (let i = 0; k < pattern2.length && i < segments.length; i++) {
        if (pattern2[k] === segments[i] || pattern2[k] === "*") {
          k++;
        } else if (pattern2[k] !== "**") {
          return false;
        }
      }
      return k === pattern2.length;
    }
  };
}
function parse2(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep3, offset, length) => {
      if (currentParent.type === "property") {
        if (sep3 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep3 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodePath(node) {
  if (!node.parent || !node.parent.children) {
    return [];
  }
  const path = getNodePath(node.parent);
  if (node.parent.type === "property") {
    const key = node.parent.children[0].value;
    path.push(key);
  } else if (node.parent.type === "array") {
    const index = node.parent.children.indexOf(node);
    if (index !== -1) {
      path.push(index);
    }
  }
  return path;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function contains(node, offset, includeRightBound = false) {
  return offset >= node.offset && offset < node.offset + node.length || includeRightBound && offset === node.offset + node.length;
}
function findNodeAtOffset(node, offset, includeRightBound = false) {
  if (contains(node, offset, includeRightBound)) {
    const children = node.children;
    if (Array.isArray(children)) {
      for (let i = 0; i < children.length && children[i].offset <= offset; i++) {
        const item = findNodeAtOffset(children[i], offset, includeRightBound);
        if (item) {
          return item;
        }
      }
    }
    return node;
  }
  return void 0;
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function stripComments(text, replaceCh) {
  let _scanner = createScanner(text), parts = [], kind, offset = 0, pos;
  do {
    pos = _scanner.getPosition();
    kind = _scanner.scan();
    switch (kind) {
      case 12:
      case 13:
      case 17:
        if (offset !== pos) {
          parts.push(text.substring(offset, pos));
        }
        if (replaceCh !== void 0) {
          parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
        }
        offset = _scanner.getPosition();
        break;
    }
  } while (kind !== 17);
  return parts.join("");
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/parser.js"() {
    "use strict";
    init_scanner();
    (function(ParseOptions2) {
      ParseOptions2.DEFAULT = {
        allowTrailingComma: false
      };
    })(ParseOptions || (ParseOptions = {}));
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
  const path = originalPath.slice();
  const errors = [];
  const root = parseTree(text, errors);
  let parent = void 0;
  let lastSegment = void 0;
  while (path.length > 0) {
    lastSegment = path.pop();
    parent = findNodeAtLocation(root, path);
    if (parent === void 0 && value !== void 0) {
      if (typeof lastSegment === "string") {
        value = { [lastSegment]: value };
      } else {
        value = [value];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
      }
    } else {
      if (value === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text, edit, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit;
      if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit;
      if (parent.children.length === 1) {
        edit = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text, edit, options);
    } else if (value !== void 0) {
      let edit;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text, edit, options) {
  if (!options.formattingOptions) {
    return [edit];
  }
  let newText = applyEdit(text, edit);
  let begin = edit.offset;
  let end = edit.offset + edit.content.length;
  if (edit.length === 0 || edit.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit2 = edits[i];
    newText = applyEdit(newText, edit2);
    begin = Math.min(begin, edit2.offset);
    end = Math.max(end, edit2.offset + edit2.length);
    end += edit2.content.length - edit2.length;
  }
  const editLength = text.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text, edit) {
  return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}
var init_edit = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format();
    init_parser();
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/main.js
var main_exports = {};
__export(main_exports, {
  ParseErrorCode: () => ParseErrorCode,
  ScanError: () => ScanError,
  SyntaxKind: () => SyntaxKind,
  applyEdits: () => applyEdits,
  createScanner: () => createScanner2,
  findNodeAtLocation: () => findNodeAtLocation2,
  findNodeAtOffset: () => findNodeAtOffset2,
  format: () => format2,
  getLocation: () => getLocation2,
  getNodePath: () => getNodePath2,
  getNodeValue: () => getNodeValue2,
  modify: () => modify,
  parse: () => parse3,
  parseTree: () => parseTree2,
  printParseErrorCode: () => printParseErrorCode,
  stripComments: () => stripComments2,
  visit: () => visit2
});
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
function format2(documentText, range, options) {
  return format(documentText, range, options);
}
function modify(text, path, value, options) {
  return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text = applyEdit(text, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text;
}
var createScanner2, ScanError, SyntaxKind, getLocation2, parse3, parseTree2, findNodeAtLocation2, findNodeAtOffset2, getNodePath2, getNodeValue2, visit2, stripComments2, ParseErrorCode;
var init_main = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
    init_edit();
    init_scanner();
    init_parser();
    createScanner2 = createScanner;
    (function(ScanError2) {
      ScanError2[ScanError2["None"] = 0] = "None";
      ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
      ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
      ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
      ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
      ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
      ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (ScanError = {}));
    (function(SyntaxKind2) {
      SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
      SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
      SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
      SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
      SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
      SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
      SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
      SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
      SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
      SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
      SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
      SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
      SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
      SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
      SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
      SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
      SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
    })(SyntaxKind || (SyntaxKind = {}));
    getLocation2 = getLocation;
    parse3 = parse2;
    parseTree2 = parseTree;
    findNodeAtLocation2 = findNodeAtLocation;
    findNodeAtOffset2 = findNodeAtOffset;
    getNodePath2 = getNodePath;
    getNodeValue2 = getNodeValue;
    visit2 = visit;
    stripComments2 = stripComments;
    (function(ParseErrorCode2) {
      ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
      ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
      ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
      ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
      ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
      ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
      ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
      ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
      ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
      ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
      ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (ParseErrorCode = {}));
  }
});

// lazy:jsonc-parser
var require_jsonc_parser = __commonJS({
  "lazy:jsonc-parser"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= (init_main(), __toCommonJS(main_exports)))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// src/core/hook.ts
var STAGES = ["fix", "verify", "gate", "report"];
function defineHook(hook) {
  return hook;
}

// src/core/state/journal.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/lib/clock.ts
var DAY_MS = 24 * 60 * 60 * 1e3;
function now() {
  return process.uptime() * 1e3;
}

// src/lib/files.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_encoding_lite = __toESM(require_encoding_lite(), 1);

// src/lib/limits.ts
var LimitError = class extends Error {
  constructor(what, limit) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
};
var MEGABYTE = 1024 * 1024;

// src/lib/values.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return isFields(error) ? error.code : void 0;
}
function unique(items) {
  return [...new Set(items)];
}
function orUndefined(read) {
  try {
    return read();
  } catch {
    return void 0;
  }
}

// src/lib/files.ts
function statOf(path) {
  return orUndefined(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }));
}
function readBytes(path, megabytes = 64) {
  const stats = statOf(path);
  if (!stats?.isFile()) return void 0;
  if (stats.size > megabytes * MEGABYTE) throw new LimitError(path, `${megabytes} MB`);
  return (0, import_node_fs.readFileSync)(path);
}
function readText(path, megabytes) {
  const bytes = readBytes(path, megabytes);
  return bytes && (0, import_encoding_lite.legacyHookDecode)(bytes);
}
function namesIn(folder) {
  return statOf(folder)?.isDirectory() ? (0, import_node_fs.readdirSync)(folder) : [];
}
var foldCase = (path) => process.platform === "linux" ? path : path.toLowerCase();
var withSeparator = (path) => path.endsWith(import_node_path.sep) ? path : path + import_node_path.sep;
function isInside(path, folder) {
  return foldCase(withSeparator((0, import_node_path.resolve)(path))).startsWith(foldCase(withSeparator((0, import_node_path.resolve)(folder))));
}
function relativeInside(folder, path) {
  const depth = withSeparator((0, import_node_path.resolve)(folder)).split(import_node_path.sep).length - 1;
  return isInside(path, folder) ? (0, import_node_path.resolve)(path).split(import_node_path.sep).slice(depth).join(import_node_path.sep) : void 0;
}
function shownFrom(folder, path) {
  return (relativeInside(folder, path) ?? path) || ".";
}
var MOST_KEPT = 2e4;
var SETTLE_MS = 2e3;
function cacheUntilChanged(read) {
  const kept = new Map();
  return (path) => {
    const { ino = 0, ctimeMs = Date.now() } = statOf(path) ?? {};
    const known = kept.get(path);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.value;
    const value = read(path);
    kept.delete(path);
    if (kept.size < MOST_KEPT && Date.now() - ctimeMs > SETTLE_MS) kept.set(path, { ino, ctimeMs, value });
    return value;
  };
}

// src/lib/text.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_util = require("node:util");
var CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function printable(text) {
  return (0, import_node_util.stripVTControlCharacters)(text).replace(CONTROLS, "");
}
function shortened(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function oneLine(text, length) {
  return shortened(printable(text).replace(/\s+/g, " ").trim(), length);
}
function digest(text) {
  return (0, import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 32);
}
function fileNameFor(id) {
  return /^[\w-]{1,64}$/.test(id) ? id : digest(id);
}
function localDay(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}

// src/core/state/journal.ts
var DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;
var LINE_FEED = 10;
function journalFile(folder, day = localDay()) {
  return (0, import_node_path2.join)(folder, `${day}.jsonl`);
}
function journalDays(folder) {
  const files = namesIn(folder).filter((name) => DAY_FILE.test(name));
  return files.map((name) => name.slice(0, 10)).sort();
}
function endsMidLine(descriptor) {
  const { size } = (0, import_node_fs2.fstatSync)(descriptor);
  const last = Buffer.alloc(1);
  if (size === 0 || (0, import_node_fs2.readSync)(descriptor, last, 0, 1, size - 1) === 0 || last[0] === LINE_FEED) return false;
  (0, import_node_fs2.writeSync)(descriptor, "");
  return (0, import_node_fs2.fstatSync)(descriptor).size === size;
}
function appendToJournal(folder, entry) {
  if (!statOf(folder)) (0, import_node_fs2.mkdirSync)(folder, { recursive: true, mode: 448 });
  const { O_RDWR, O_APPEND, O_CREAT, O_NONBLOCK } = import_node_fs2.constants;
  const descriptor = (0, import_node_fs2.openSync)(journalFile(folder), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 384);
  try {
    (0, import_node_fs2.appendFileSync)(descriptor, `${endsMidLine(descriptor) ? "\n" : ""}${JSON.stringify(entry)}
`);
  } finally {
    (0, import_node_fs2.closeSync)(descriptor);
  }
}
function pruneJournal(folder, days) {
  const oldest = localDay(new Date(Date.now() - days * DAY_MS));
  for (const day of journalDays(folder)) if (day < oldest) (0, import_node_fs2.rmSync)(journalFile(folder, day), { force: true });
}

// src/core/state/log.ts
var import_node_path3 = require("node:path");
function logFolder(place) {
  return (0, import_node_path3.join)(place.stateDir, "log");
}
function appendToLog(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(logFolder(place), entry);
  return entry;
}

// src/hooks/audit/collector.ts
var import_node_path7 = require("node:path");

// src/core/state/detached-delivery.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_path4 = require("node:path");

// src/lib/webhooks/deliver.ts
var RETRY_POLICY = { timeoutMs: 1e4, waitsMs: [1e3, 4e3], longestWaitMs: 3e4 };
async function deliver({ url, headers, body }, retryPolicy) {
  for (let tries = 1; ; tries++) {
    let fault;
    let waitMs = retryPolicy.waitsMs[tries - 1];
    try {
      const signal = AbortSignal.timeout(retryPolicy.timeoutMs);
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
      await response.body?.cancel();
      if (response.ok) return void 0;
      fault = `the server answered ${response.status}`;
      const askedMs = Math.min(Number(response.headers.get("retry-after")) * 1e3 || 0, retryPolicy.longestWaitMs);
      const mayPass = response.status === 408 || response.status === 429 || response.status >= 500;
      waitMs = mayPass && waitMs !== void 0 ? Math.max(waitMs, askedMs) : void 0;
    } catch (error) {
      const { name, cause } = error;
      fault = name === "TimeoutError" ? "the server did not answer in time" : `no connection (${cause?.code ?? name})`;
    }
    if (waitMs === void 0) return tries > 1 ? `${fault}, after ${tries} tries` : fault;
    await new Promise((resolve7) => setTimeout(resolve7, waitMs));
  }
}

// src/core/state/detached-delivery.ts
async function courier(send, fs) {
  const { posts, retryPolicy, log } = JSON.parse(fs.readFileSync(0, "utf8"));
  const faults = await Promise.all(posts.map((post) => send(post, retryPolicy)));
  const fault = faults.find(Boolean);
  if (!fault) return;
  if (!log) return void fs.writeSync(1, fault);
  const { folder, file, failure } = log;
  const entry = { ...failure, time: (new Date()).toISOString(), message: `${failure.message}: ${fault}` };
  fs.mkdirSync(folder, { recursive: true, mode: 448 });
  fs.appendFileSync(file, `${JSON.stringify(entry)}
`, { mode: 384 });
}
async function startCourier(errand, env) {
  const child = (0, import_node_child_process.spawn)(process.execPath, ["-e", `(${courier})(${deliver}, require('node:fs'))`], {
    // Not the project's folder, which may be deleted meanwhile.
    cwd: (0, import_node_path4.dirname)(process.execPath),
    env: { NODE_USE_ENV_PROXY: "1", ...env },
    stdio: ["pipe", errand.log ? "ignore" : "pipe", "ignore"],
    detached: true,
    windowsHide: true
  });
  await new Promise((resolve7, reject) => {
    child.on("error", reject);
    child.stdin.on("error", reject).end(JSON.stringify(errand), resolve7);
  });
  return child;
}
async function sendDetached(posts, hook, message, context) {
  const { place, session } = context;
  const folder = logFolder(place);
  const failure = { v: 1, time: "", project: place.mainProject, session, outcome: "failure", hook, message };
  const log = { folder, file: journalFile(folder), failure };
  (await startCourier({ posts, retryPolicy: RETRY_POLICY, log }, place.env)).unref();
}

// src/lib/webhooks/address.ts
var import_node_querystring = require("node:querystring");
function parseAddress(text, setting) {
  const url = URL.canParse(text) ? new URL(text) : void 0;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw new Error(`${setting} must be a URL that starts with https:// or http://`);
}
function postTo(address, contentType, body) {
  const url = new URL(address);
  const headers = { "content-type": contentType };
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from((0, import_node_querystring.unescape)(`${url.username}:${url.password}`)).toString("base64")}`;
    url.username = "";
    url.password = "";
  }
  return { url: url.href, headers, body };
}

// src/hooks/audit/bookmark.ts
var import_node_fs5 = require("node:fs");
var import_node_path6 = require("node:path");

// src/core/state/records.ts
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var PRIVATE_FILE = { mode: 384 };
function inFolderOf(file, write) {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    (0, import_node_fs3.mkdirSync)((0, import_node_path5.dirname)(file), { recursive: true, mode: 448 });
    write();
  }
}
function ignoringStateErrors(write) {
  try {
    write();
  } catch {
  }
}
function readRecord(file) {
  try {
    return JSON.parse(readBytes(file)?.toString() ?? "null") ?? void 0;
  } catch {
    return void 0;
  }
}
function writeRecord(file, value) {
  const draft = `${file}.${process.pid}.draft`;
  inFolderOf(draft, () => (0, import_node_fs3.writeFileSync)(draft, JSON.stringify(value), PRIVATE_FILE));
  (0, import_node_fs3.renameSync)(draft, file);
}
function appendText(file, text) {
  inFolderOf(file, () => (0, import_node_fs3.appendFileSync)(file, text, PRIVATE_FILE));
}
function sessionsFolder(place) {
  return (0, import_node_path5.join)(place.stateDir, "sessions");
}
function sessionFolder(place, session) {
  return (0, import_node_path5.join)(sessionsFolder(place), fileNameFor(session));
}

// src/lib/lines.ts
var import_node_fs4 = require("node:fs");
var CHUNK_BYTES = 64 * 1024;
function sizeOf(file) {
  const stats = statOf(file);
  return stats?.isFile() ? stats.size : 0;
}
function readTail(file, offset, most = Number.POSITIVE_INFINITY) {
  const bytes = Buffer.alloc(Math.max(0, Math.min(sizeOf(file) - offset, most)));
  if (bytes.length === 0) return bytes;
  const descriptor = (0, import_node_fs4.openSync)(file, "r");
  try {
    return bytes.subarray(0, (0, import_node_fs4.readSync)(descriptor, bytes, 0, bytes.length, offset));
  } finally {
    (0, import_node_fs4.closeSync)(descriptor);
  }
}

// src/hooks/audit/bookmark.ts
var POSITION = /^(\d{4}-\d\d-\d\d)\.(\d+)$/;
var Bookmark = class {
  constructor(folder, journal) {
    this.folder = folder;
    this.journal = journal;
  }
  folder;
  journal;
  /** Puts a new bookmark at the journal's end, so that what was written before is never taken. */
  ensure() {
    if (statOf(this.folder)) return;
    const draft = `${this.folder}.${process.pid}.draft`;
    appendText((0, import_node_path6.join)(draft, `${localDay()}.${sizeOf(journalFile(this.journal))}`), "");
    try {
      (0, import_node_fs5.renameSync)(draft, this.folder);
    } catch {
      (0, import_node_fs5.rmSync)(draft, { recursive: true, force: true });
    }
  }
  /** The next whole lines, in at most `bytes` bytes. Undefined when there are none. */
  take(bytes) {
    for (; ; ) {
      const [name, day, offset] = namesIn(this.folder).flatMap((entry) => POSITION.exec(entry) ?? []);
      if (!name || !day) return void 0;
      const unread = readTail(journalFile(this.journal, day), Number(offset), bytes);
      const length = unread.lastIndexOf("\n") + 1 || (unread.length === bytes ? bytes : 0);
      const nextDay = length === 0 && journalDays(this.journal).find((later) => later > day);
      if (length === 0 && !nextDay) return void 0;
      const moved = this.move(name, nextDay ? `${nextDay}.0` : `${day}.${Number(offset) + length}`);
      if (moved && length > 0) return unread.toString("utf8", 0, length);
    }
  }
  move(from, to) {
    try {
      (0, import_node_fs5.renameSync)((0, import_node_path6.join)(this.folder, from), (0, import_node_path6.join)(this.folder, to));
      return true;
    } catch (error) {
      if (codeOf(error) === "ENOENT") return false;
      throw error;
    }
  }
};

// src/hooks/audit/collector.ts
var BATCH_BYTES = 512 * 1024;
var BATCHES_PER_ROUND = 8;
function bookmarkOf(collector, place) {
  return new Bookmark((0, import_node_path7.join)(place.stateDir, "collector.v1", digest(collector)), logFolder(place));
}
async function postNewEntries(collector, context) {
  const address = parseAddress(collector, "audit.collector");
  const bookmark = bookmarkOf(collector, context.place);
  const posts = [];
  while (posts.length < BATCHES_PER_ROUND) {
    const lines = bookmark.take(BATCH_BYTES);
    if (lines === void 0) break;
    posts.push(postTo(address, "application/x-ndjson", lines));
  }
  if (posts.length > 0) await sendDetached(posts, "audit", "entries did not reach audit.collector", context);
}

// src/core/verdict.ts
function strictestOf(verdicts) {
  const first = (action) => verdicts.find((verdict) => verdict.action === action);
  return first("deny") ?? first("ask") ?? first("warn");
}

// src/hooks/audit/contents.ts
var LEFT_OUT = "[content]";
var HEREDOC = /(?<!<)<<-?[ \t]*(?:\\?(['"])([^'"\n]+?)\\?\1|\\?([A-Za-z_][\w.-]*))/g;
var RUNS_ITS_INPUT = /(?:^|[\s;&|(])(?:(?:ba|da|z|s)?sh|psql|mysql|sqlite3)\s/;
var STORES_ITS_INPUT = /\b(?:cat|tee|dd)\b/;
var QUOTED = /'[^']*'?|"(?:[^"\\]+|\\.)*"?/.source;
var INTO_FILE = /&?>(?!&|>?\s*\/dev\/)|\|\s*(?:sudo\s+)?(?:tee|Out-File|(?:Set|Add)-Content)\b/.source;
var CONTENT_PATTERNS = [
  // What `echo` sends to a file.
  `\\b(?:echo|printf|Write-Output)[ \\t]+((?:${QUOTED}|[^'"\\\\;&|<>\\n]+|\\\\.)*)(${INTO_FILE})?`,
  // A here-string of Bash, or the value of Set-Content.
  `(?:<<<[ \\t]*|\\b(?:Set|Add)-Content\\b[^\\n;|]{0,300}?\\s-Value\\s+)(${QUOTED}|[^\\s;&|<>]+)()`,
  // A string that PowerShell pipes to a file.
  `(?<=^|[;\\n] ?)(${QUOTED})\\s*(${INTO_FILE})?`,
  // A here-string of PowerShell.
  `(?<![^\\s=(])(@['"]\\r?\\n.*?(?:\\n['"]@|$))()`
];
function delimitersIn(line) {
  if (!line.includes("<<") || RUNS_ITS_INPUT.test(line) && !STORES_ITS_INPUT.test(line)) return [];
  return [...line.matchAll(HEREDOC)].map(([, , quoted, bare]) => quoted ?? bare ?? "");
}
function closes(line, delimiter) {
  const text = line.replace(/^\t+/, "");
  return text.startsWith(delimiter) && /^['")]*\r?$/.test(text.slice(delimiter.length));
}
function* heredocLines(command) {
  let open = [];
  let start = 0;
  for (const line of command.split("\n")) {
    const delimiter = open.at(-1);
    if (delimiter === void 0) open = delimitersIn(line).reverse();
    else if (closes(line, delimiter)) open.pop();
    else yield [start, start + line.length];
    start += line.length + 1;
  }
}
function* matchedContents(command) {
  for (const pattern2 of CONTENT_PATTERNS) {
    for (const { indices } of command.matchAll(new RegExp(pattern2, "dgis"))) {
      const [, content, sink] = indices ?? [];
      if (content && sink) yield [content[0], content[0] + command.slice(...content).trimEnd().length];
    }
  }
}
function withoutContents(command) {
  if (command.length > MEGABYTE) return LEFT_OUT;
  if (!/<<|>(?!&)|@['"]|\btee\b|-Content|Out-File/i.test(command)) return command;
  const spans = [...heredocLines(command), ...matchedContents(command)].sort(([a], [b]) => a - b);
  let kept = "";
  let from = 0;
  for (const [start, end] of spans) {
    const joinsLast = kept !== "" && start <= from + 1;
    if (!joinsLast) kept += command.slice(from, start) + LEFT_OUT;
    from = Math.max(from, end);
  }
  return kept + command.slice(from);
}

// src/hooks/audit/entry.ts
var LONGEST_TEXT = 2e3;
var RECENT_BYTES = 256 * 1024;
function isLogged({ id }, session, place) {
  const file = journalFile(logFolder(place));
  const recent = readTail(file, Math.max(0, sizeOf(file) - RECENT_BYTES));
  const mark = JSON.stringify({ id, session }).slice(1, -1);
  return recent.includes(mark);
}
function logCall(call, { place, session, agent, verdicts, secrets }) {
  if (call.retried && isLogged(call, session, place)) return;
  const safe = (text) => shortened(secrets().mask(text), LONGEST_TEXT);
  const { command, file } = call;
  const decided = strictestOf(verdicts);
  appendToLog(place, {
    // `isLogged` looks for these two side by side.
    id: call.id || void 0,
    session,
    agent,
    tool: shortened(call.tool, LONGEST_TEXT),
    file: file && safe(file),
    command: command && safe(withoutContents(command)),
    outcome: decided?.action ?? "pass",
    rule: decided?.rule
  });
}

// scripts/audit.ts
function flush(context) {
  const { collector } = context.settings;
  return collector ? postNewEntries(collector, context) : void 0;
}
var audit_default = defineHook({
  name: "audit",
  summary: "Logs every tool call and its outcome, without secrets or file contents.",
  stage: "report",
  settings: {
    retentionDays: {
      description: "Log files older than this many days are deleted at each start. Unless it is set, none ever is.",
      type: "integer",
      minimum: 1,
      maximum: 36500,
      from: "user"
    },
    collector: {
      description: "A URL to which new entries are posted in batches, as JSON Lines.",
      type: "string",
      from: "user"
    }
  },
  on: {
    start(_, context) {
      const { settings, place } = context;
      if (settings.retentionDays) pruneJournal(logFolder(place), settings.retentionDays);
      return flush(context);
    },
    call(call, context) {
      const { collector } = context.settings;
      if (collector) bookmarkOf(collector, context.place).ensure();
      logCall(call, context);
      return collector && !context.isRepeat("collector") ? flush(context) : void 0;
    },
    stop: (_, context) => flush(context),
    attention: (_, context) => flush(context)
  }
});

// src/core/runtime/script.ts
var import_node_fs11 = require("node:fs");

// src/core/runtime/respond.ts
var import_node_path25 = require("node:path");

// src/lib/paths/place.ts
var import_node_path11 = require("node:path");

// src/lib/git/checkout.ts
var import_node_path9 = require("node:path");

// src/lib/folders.ts
var import_node_fs6 = require("node:fs");
var import_node_path8 = require("node:path");
function* upwardFrom(folder) {
  yield folder;
  const parent = (0, import_node_path8.dirname)(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}
function entriesOf(folder) {
  return orUndefined(() => (0, import_node_fs6.readdirSync)(folder, { withFileTypes: true })) ?? [];
}

// src/lib/git/checkout.ts
function pointerIn(file, prefix = "") {
  const line = readBytes(file, 1)?.toString().trim();
  return line?.startsWith(prefix) ? (0, import_node_path9.resolve)((0, import_node_path9.dirname)(file), line.slice(prefix.length)) : void 0;
}
function inMainCheckout(folder) {
  const checkout = checkoutOf(folder);
  return checkout ? (0, import_node_path9.join)(checkout.mainRoot, (0, import_node_path9.relative)(checkout.root, folder)) : folder;
}
function checkoutOf(folder) {
  for (const root of upwardFrom(folder)) {
    const dotGit = (0, import_node_path9.join)(root, ".git");
    const stats = statOf(dotGit);
    const gitDir = stats?.isDirectory() ? dotGit : stats && pointerIn(dotGit, "gitdir: ");
    if (!gitDir) continue;
    const commonDir = gitDir !== dotGit && pointerIn((0, import_node_path9.join)(gitDir, "commondir")) || gitDir;
    const mainRoot = commonDir !== gitDir && (0, import_node_path9.basename)(commonDir) === ".git" ? (0, import_node_path9.dirname)(commonDir) : root;
    return { root, gitDir, commonDir, mainRoot };
  }
  return void 0;
}

// src/lib/paths/user-folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path10 = require("node:path");
function userFolders(env) {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path10.resolve)(env.CLAUDE_CONFIG_DIR || (0, import_node_path10.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path10.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path10.join)(stateDir, "code-cache");
}

// src/lib/paths/place.ts
function placeOf(cwd, env, startedIn) {
  const started = startedIn && (0, import_node_path11.resolve)(startedIn);
  const checkout = checkoutOf(started || cwd);
  const project = started || checkout?.root || cwd;
  const mainProject = checkout ? (0, import_node_path11.join)(checkout.mainRoot, (0, import_node_path11.relative)(checkout.root, project)) : project;
  const roots = unique(checkout ? [project, checkout.root, mainProject, checkout.mainRoot] : [project]);
  return { cwd, project, mainProject, roots, env, ...userFolders(env) };
}
function claudeFolders({ configDir, roots }) {
  return unique([configDir, ...roots.map((root) => (0, import_node_path11.join)(root, ".claude"))]);
}

// src/lib/memoize.ts
function lazy(compute) {
  let box;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}

// src/core/call.ts
function toolCall(call, analyse2, place) {
  const effects = lazy(() => {
    if (!analyse2) throw new Error("a hook that reads effects must declare needsEffects");
    return call.operations().flatMap((operation) => analyse2(operation, place));
  });
  return { ...call, effects };
}

// src/core/state/prune.ts
var import_node_fs7 = require("node:fs");
var import_node_path13 = require("node:path");

// src/core/state/telemetry.ts
var import_node_path12 = require("node:path");
var TELEMETRY_DAYS = 90;
function telemetryFolder(place) {
  return (0, import_node_path12.join)(place.stateDir, "telemetry");
}
function appendTelemetry(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(telemetryFolder(place), entry);
}

// src/core/state/prune.ts
var SESSION_DAYS = 30;
function removeOlder(folder, days, spared) {
  for (const path of namesIn(folder).map((name) => (0, import_node_path13.join)(folder, name))) {
    const age = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
    if (path !== spared && age > days * DAY_MS) (0, import_node_fs7.rmSync)(path, { recursive: true, force: true });
  }
}
function debounceFolder(place) {
  return (0, import_node_path13.join)(place.stateDir, "windows");
}
function pruneState(place, session) {
  removeOlder(sessionsFolder(place), SESSION_DAYS, sessionFolder(place, session));
  removeOlder(debounceFolder(place), 1);
  removeOlder(codeCacheFolder(place), 7);
  pruneJournal(telemetryFolder(place), TELEMETRY_DAYS);
}

// src/core/state/debounce.ts
var import_node_path14 = require("node:path");
var Debounce = class {
  constructor(folder, seconds) {
    this.folder = folder;
    this.seconds = seconds;
  }
  folder;
  seconds;
  isOpen(key) {
    const passedAt = statOf(this.markerOf(key))?.mtimeMs;
    return passedAt === void 0 || Math.abs(Date.now() - passedAt) >= this.seconds * 1e3;
  }
  close(key) {
    writeRecord(this.markerOf(key), null);
  }
  /** Whether the key passed within the window; if not, it does now. Where state cannot be kept, nothing is a repeat. */
  isRepeat(key) {
    if (!this.isOpen(key)) return true;
    ignoringStateErrors(() => this.close(key));
    return false;
  }
  markerOf(key) {
    return (0, import_node_path14.join)(this.folder, digest(key));
  }
};

// src/core/runtime/announce.ts
var HOUR = 60 * 60;
function whatIsOff({ switch: { files }, settings, place }) {
  const shown = (file) => shownFrom(place.project, file);
  const switched = files.filter(({ off }) => off.length > 0).map(({ file, off }) => `${off === "all" ? "every hook" : off.join(", ")} switched off by ${shown(file)}.`);
  return [...switched, ...settings.loosened.map(({ file, key }) => `${shown(file)} loosens ${key}.`)];
}
function whatIsWrong({ switch: killSwitch, settings, allOff }) {
  if (allOff) return [];
  const keys = unique(settings.untrusted.map(({ key }) => key)).join(", ");
  const untrusted = keys ? [`this project's ${keys} will not run until you approve it with "belay trust".`] : [];
  return [...killSwitch.problems, ...settings.problems, ...untrusted];
}
function announcements(exchange, isStart) {
  const { setup } = exchange;
  const window = new Debounce(debounceFolder(setup.place), HOUR);
  const problems = whatIsWrong(setup).filter((problem) => !window.isRepeat(exchange.keyOf(problem)) || isStart);
  return [...isStart ? whatIsOff(setup) : [], ...problems].map((line) => `Belay: ${line}`);
}

// src/core/state/edit-queue.ts
var import_node_fs8 = require("node:fs");
var import_node_path15 = require("node:path");

// src/lib/process/table.ts
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

// src/core/state/edit-queue.ts
var MARKER = /^([0-9a-f]+)(?:\.(\d+)-\d+)?$/;
var claimsMade = 0;
var EditQueue = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  add(edit) {
    writeRecord((0, import_node_path15.join)(this.folder, digest(edit.file)), { file: edit.file, agent: edit.agent });
  }
  isEmpty() {
    return namesIn(this.folder).length === 0;
  }
  claim(isDue) {
    return namesIn(this.folder).flatMap((name) => {
      const [, key, owner] = MARKER.exec(name) ?? [];
      if (!key || owner && isAlive(Number(owner))) return [];
      const edit = readRecord((0, import_node_path15.join)(this.folder, name));
      if (typeof edit?.file !== "string" || !isDue(edit)) return [];
      const marker = (0, import_node_path15.join)(this.folder, `${key}.${process.pid}-${claimsMade++}`);
      try {
        (0, import_node_fs8.renameSync)((0, import_node_path15.join)(this.folder, name), marker);
      } catch (error) {
        if (codeOf(error) === "ENOENT") return [];
        throw error;
      }
      return [{ ...edit, marker }];
    });
  }
  finish(claim) {
    (0, import_node_fs8.rmSync)(claim.marker, { force: true });
  }
  putBack(claim) {
    (0, import_node_fs8.renameSync)(claim.marker, (0, import_node_path15.join)(this.folder, digest(claim.file)));
  }
};

// src/core/state/originals.ts
var import_node_fs9 = require("node:fs");
var import_node_path16 = require("node:path");
function contentOf(file) {
  try {
    return readBytes(file, 16);
  } catch {
    return void 0;
  }
}
var Originals = class {
  folder;
  constructor(place, session) {
    this.folder = (0, import_node_path16.join)(sessionFolder(place, session), "originals");
  }
  /** Before a call. It may yet be refused or change nothing, so the copy counts only once `confirm` follows. */
  propose(file) {
    const exists = statOf(file) !== void 0;
    if (exists && statOf(this.recordOf(file))) return;
    const bytes = exists ? contentOf(file)?.toString("base64") : "";
    writeRecord(this.proposalOf(file), { bytes });
  }
  withdraw(file) {
    (0, import_node_fs9.rmSync)(this.proposalOf(file), { force: true });
  }
  confirm(file) {
    if (statOf(this.recordOf(file))) return;
    try {
      (0, import_node_fs9.renameSync)(this.proposalOf(file), this.recordOf(file));
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      if (!statOf(this.recordOf(file))) writeRecord(this.recordOf(file), {});
    }
  }
  of(file) {
    return readRecord(this.recordOf(file)) ?? {};
  }
  settle(file, wasFormatted) {
    writeRecord(this.recordOf(file), { wasFormatted });
  }
  recordOf(file) {
    return (0, import_node_path16.join)(this.folder, digest((0, import_node_fs9.realpathSync)(file)));
  }
  proposalOf(file) {
    return (0, import_node_path16.join)(this.folder, `${digest(file)}.proposed`);
  }
};

// src/lib/deadline.ts
var import_node_vm = require("node:vm");
var DeadlineError = class extends Error {
};
var WORK = Symbol.for("belay.work");
var caller;
function withDeadline(ms, work) {
  caller ??= new import_node_vm.Script("globalThis[Symbol.for('belay.work')]()");
  Reflect.set(globalThis, WORK, work);
  try {
    return caller.runInThisContext({ timeout: ms, displayErrors: false });
  } catch (error) {
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new DeadlineError(`it took over ${ms / 1e3} s`);
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
}

// src/core/runtime/record.ts
function recordRuns({ setup, about }, runs) {
  if (runs.length === 0) return;
  ignoringStateErrors(() => appendTelemetry(setup.place, { event: about.event, road: about.transport, runs }));
}
function recordOutcome(exchange) {
  const { place, secrets } = exchange.setup;
  const { session, agent } = exchange.about;
  for (const { hook, failure } of exchange.verdicts) {
    if (!failure) continue;
    const message = oneLine(secrets().mask(failure.message), 500);
    ignoringStateErrors(() => appendToLog(place, { session, agent, outcome: "failure", hook, message }));
  }
  recordRuns(exchange, exchange.runs);
}

// src/core/runtime/withhold.ts
var OWN_COMMAND = /^\/belay:[a-z]+(?: [a-z/-]{1,40}){0,4}\s*$/;
var wayOut = (hook, { command }) => `See ${command("doctor")}. The way out is ${command(`off ${hook}`)}.`;
function withholdOutput(hook, cause, value, host) {
  const toAgent = "Belay could not check this output, so it withheld the text. The call itself did run, so do not repeat one that changes something. Ask for a smaller part of the output, and if it happens again, tell the user.";
  const { replacement, caveat } = host.withhold(value);
  if (!caveat) {
    const toUser2 = `Belay withheld an output from the model, because ${hook} could not check it: ${cause}. ${wayOut(hook, host)}`;
    return { replacement, toAgent, toUser: toUser2 };
  }
  const toUser = `Belay ended the turn, because ${hook} could not check an output: ${cause}. ${caveat} ${wayOut(hook, host)}`;
  return { action: "deny", replacement, toAgent, toUser };
}
function withholdPrompt(hook, cause, text, host) {
  if (typeof text === "string" && OWN_COMMAND.test(text)) return {};
  return {
    action: "deny",
    toUser: `Belay held back your prompt, because ${hook} could not check it: ${cause}. ${wayOut(hook, host)}`
  };
}

// src/core/runtime/handlers.ts
var SLOW_MS = 100;
var FAIL_CLOSED_MS = 1e4;
function failureOf(error) {
  return { failure: { message: messageOf(error), timedOut: error instanceof DeadlineError } };
}
function failsClosed(hook, name) {
  return hook.failClosed?.some((declared) => declared === name) ?? false;
}
function withholding(hook, name, failure, content, host) {
  const withhold = name === "prompt" ? withholdPrompt : withholdOutput;
  return { ...withhold(hook.name, failure.message, content, host), failure };
}
function contentOf2(event) {
  if ("text" in event) return event.text;
  return "value" in event ? event.value ?? null : void 0;
}
async function runHandler(hook, name, event, exchange) {
  const context = exchange.contextOf(hook);
  const startedAt = now();
  const timers = [];
  let slow;
  let verdicts;
  try {
    const handle = () => hook.on?.[name]?.(event, context);
    let answer = failsClosed(hook, name) ? withDeadline(FAIL_CLOSED_MS, handle) : handle();
    if (answer instanceof Promise) {
      const overdue = new Promise((_, reject) => {
        const noteStart = () => {
          slow = true;
          recordRuns(exchange, [{ hook: hook.name, result: "started", ms: 0 }]);
        };
        timers.push(setTimeout(noteStart, SLOW_MS));
        timers.push(setTimeout(reject, context.timeLeft() + 1e3, new DeadlineError("it did not finish in time")));
      });
      answer = await Promise.race([answer, overdue]);
    }
    verdicts = [answer ?? []].flat();
  } catch (error) {
    verdicts = [failureOf(error)];
  }
  timers.forEach(clearTimeout);
  const failure = failsClosed(hook, name) && verdicts.find((verdict) => verdict.failure)?.failure;
  if (failure) verdicts = [withholding(hook, name, failure, contentOf2(event), context.host)];
  exchange.add(hook.name, verdicts, { ms: now() - startedAt, slow });
  return verdicts;
}
async function runHandlers(name, event, exchange) {
  for (const hook of exchange.setup.hooks) if (hook.on?.[name]) await runHandler(hook, name, event, exchange);
}

// src/core/runtime/written.ts
var import_node_fs10 = require("node:fs");
var CLOCK_SLACK_MS = 2e3;
var JUST_NOW_MS = 6e4;
var isCommand = (call) => call.command !== void 0;
var intentFile = (call, exchange) => exchange.sessionPath(`calls/${fileNameFor(call.id)}`);
function digestOf(file) {
  const content = contentOf(file);
  return content && digest(content.toString("latin1"));
}
function composedBy(call) {
  return unique(
    call.effects().flatMap((effect) => effect.kind === "write" && effect.how === "text" ? effect.path : [])
  );
}
function noteIntent(call, exchange) {
  const files = isCommand(call) && !call.origin ? composedBy(call) : [];
  if (files.length === 0) return;
  const digests = Object.fromEntries(files.map((file) => [file, digestOf(file)]));
  writeRecord(intentFile(call, exchange), { files, digests, at: Date.now() });
}
function filesWritten(call, succeeded, exchange) {
  if (!isCommand(call)) return succeeded ? composedBy(call) : [];
  const intent = readRecord(intentFile(call, exchange));
  if (!intent) return [];
  (0, import_node_fs10.rmSync)(intentFile(call, exchange), { force: true });
  const hasChanged = (file) => {
    const before = intent.digests?.[file];
    return before ? digestOf(file) !== before : (statOf(file)?.mtimeMs ?? 0) >= intent.at - CLOCK_SLACK_MS;
  };
  const changed = new Set(intent.files.filter(hasChanged));
  const originals = new Originals(exchange.setup.place, exchange.about.session);
  for (const file of intent.files) if (!changed.has(file)) originals.withdraw(file);
  return [...changed];
}
function hasLanded(call) {
  if (isCommand(call)) return false;
  return call.effects().some((effect) => {
    if (effect.kind !== "write" || !effect.added) return false;
    return Date.now() - (statOf(effect.path)?.mtimeMs ?? 0) < JUST_NOW_MS && readText(effect.path)?.includes(effect.added);
  });
}

// src/core/runtime/edits.ts
var queueOf = (hook, exchange) => new EditQueue(exchange.sessionPath(`${hook.name}.edits`));
var originalsOf = ({ setup, about }) => new Originals(setup.place, about.session);
async function forEachListener(exchange, work) {
  for (const hook of exchange.setup.hooks.filter((hook2) => hook2.on?.edits)) {
    try {
      await work(hook);
    } catch (error) {
      exchange.add(hook.name, [failureOf(error)], { ms: 0 });
    }
  }
}
function noteEdits(call, succeeded, exchange) {
  const written = lazy(() => filesWritten(call, succeeded, exchange).filter((file) => statOf(file)?.isFile()));
  return forEachListener(exchange, (hook) => {
    for (const file of written()) {
      if (hook.watches?.(file, exchange.contextOf(hook)) === false) continue;
      if (hook.needsOriginals) originalsOf(exchange).confirm(file);
      queueOf(hook, exchange).add({ file, agent: exchange.about.agent });
      exchange.editsWait = true;
    }
  });
}
function catchUp(moment, exchange) {
  return forEachListener(exchange, async (hook) => {
    const queue = queueOf(hook, exchange);
    const window = exchange.debounceOf(hook.name);
    const keyOf2 = (file) => exchange.keyOf(hook.name, "edit", file);
    const isDue = ({ file, agent }) => moment !== "batch" || agent === exchange.about.agent && window.isOpen(keyOf2(file));
    const claims = queue.claim(isDue);
    const files = unique(claims.map(({ file }) => file)).filter((file) => statOf(file)?.isFile());
    const verdicts = files.length > 0 ? await runHandler(hook, "edits", { files: files.sort(), moment }, exchange) : [];
    const later = new Set(verdicts.flatMap((verdict) => verdict.later ?? []));
    for (const claim of claims) {
      if (later.has(claim.file)) queue.putBack(claim);
      else queue.finish(claim);
    }
    for (const file of files) if (!later.has(file)) window.close(keyOf2(file));
    exchange.editsWait ||= !queue.isEmpty();
  });
}
function keepOriginals(call, exchange) {
  const files = call.origin ? [] : composedBy(call);
  return forEachListener(exchange, (hook) => {
    if (!hook.needsOriginals) return;
    for (const file of files)
      if (hook.watches?.(file, exchange.contextOf(hook)) !== false) originalsOf(exchange).propose(file);
  });
}
async function prepareFor(call, exchange) {
  if (!exchange.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    if (call.effects().some(({ kind }) => kind === "stage" || kind === "commit")) await catchUp("commit", exchange);
    else if (!exchange.setup.host.can.batch && composedBy(call).length === 0) await catchUp("batch", exchange);
    noteIntent(call, exchange);
    await keepOriginals(call, exchange);
  } catch (error) {
    await forEachListener(exchange, () => Promise.reject(error));
  }
}

// src/core/runtime/judge.ts
var DEADLINE_MS = 1e4;
function undecided(error, { command }, guard) {
  const message = messageOf(error);
  const advice = error instanceof LimitError ? "Do it in smaller steps." : "If it happens again, tell the user.";
  const wayOut2 = guard ? command(`off ${guard}`) : "an empty file .claude/hooks/disabled";
  return {
    action: "deny",
    toAgent: `Belay could not check this call, so it was stopped: ${message}. ${advice}`,
    toUser: `Belay stopped a call that it could not check: ${message}. See ${command("doctor")}. The way out is ${wayOut2}.`,
    failure: { message, timedOut: error instanceof DeadlineError }
  };
}
function matchOf(rule, call, context) {
  let first;
  for (const effect of call.effects()) {
    const found = rule.match(effect, context, call);
    const match = typeof found === "string" ? { what: found } : found;
    if (match && (match.action ?? rule.action) === "deny") return match;
    first ??= match;
  }
  return first;
}
function verdictOf(hook, rule, match, setup) {
  const id = `${hook.name}/${rule.id}`;
  const chosen = setup.settingsOf(hook.name).rules[rule.id];
  const wanted = chosen && chosen !== "off" ? chosen : match.action ?? rule.action;
  const set = wanted === "ask" ? setup.settings.asks : wanted;
  const action = set === "ask" && !setup.host.can.ask ? "deny" : set;
  const toAgent = `${match.what}. ${match.instead ?? rule.instead} (Belay: ${id})`;
  const wayOut2 = match.wayOut ?? setup.host.command(`off ${id}`);
  const toUser = {
    deny: `Belay stopped a call. ${match.what}. To allow it: ${wayOut2}`,
    warn: `Belay let a call through with a warning. ${match.what}. (${id})`,
    // The question on screen says the rest.
    ask: match.wayOut && `To allow it from now on: ${wayOut2}`
  }[action];
  return { action, rule: id, toAgent, toUser };
}
function verdictsOf(hook, call, exchange) {
  const context = exchange.contextOf(hook);
  return (hook.rules ?? []).flatMap((rule) => {
    const match = context.isOn(`${hook.name}/${rule.id}`) && matchOf(rule, call, context);
    return match ? [verdictOf(hook, rule, match, exchange.setup)] : [];
  });
}
function judge(call, exchange) {
  const waiting = exchange.setup.hooks.filter((hook) => hook.rules);
  if (waiting.length === 0) return;
  let startedAt = now();
  const settle = (verdicts) => {
    exchange.add(waiting.shift()?.name ?? "belay", verdicts, { ms: now() - startedAt });
    startedAt = now();
  };
  let analysed = false;
  try {
    withDeadline(DEADLINE_MS, () => {
      call.effects();
      analysed = true;
      for (const hook of [...waiting]) settle(verdictsOf(hook, call, exchange));
    });
  } catch (error) {
    settle([undecided(error, exchange.setup.host, analysed ? waiting[0]?.name : void 0)]);
  }
}

// src/core/runtime/outcome.ts
function outcomeOf(exchange, announced, isPrompt) {
  const { verdicts, setup } = exchange;
  const action = strictestOf(verdicts)?.action;
  const heard = action === "deny" ? verdicts.filter((verdict) => verdict.action === "deny") : verdicts;
  const joined = (texts) => texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join("\n"))) : void 0;
  const notices = heard.flatMap(({ hook, toUser, action: action2 }) => {
    const mustBeSeen = isPrompt && action2 === "deny";
    return toUser && (mustBeSeen || !exchange.isRepeat(hook, toUser)) ? toUser : [];
  });
  return {
    action,
    toAgent: joined(heard.flatMap(({ toAgent }) => toAgent || [])),
    toUser: joined([...announced, ...notices]),
    replacement: verdicts.findLast(({ replacement }) => replacement !== void 0)?.replacement,
    terminal: verdicts.find(({ terminal }) => terminal)?.terminal
  };
}

// src/core/runtime/dispatch.ts
async function runHooks(hostEvent, exchange) {
  switch (hostEvent.name) {
    case "ended": {
      const { call, output } = hostEvent;
      if (output) await runHandlers("output", { ...output, call }, exchange);
      return noteEdits(call, output !== void 0, exchange);
    }
    case "batch":
      for (const call of hostEvent.calls.filter(hasLanded)) await noteEdits(call, true, exchange);
      return catchUp("batch", exchange);
    case "call":
      judge(hostEvent.event, exchange);
      if (strictestOf(exchange.verdicts)?.action !== "deny") await prepareFor(hostEvent.event, exchange);
      break;
    case "stop":
      await catchUp("stop", exchange);
  }
  await runHandlers(hostEvent.name, hostEvent.event, exchange);
}
async function dispatch(hostEvent, exchange) {
  const { setup, about } = exchange;
  const isStart = hostEvent.name === "start";
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(hostEvent, exchange);
  const isSeen = hostEvent.name !== "attention";
  return outcomeOf(
    exchange,
    isSeen ? announcements(exchange, isStart && setup.isBuiltIn) : [],
    hostEvent.name === "prompt"
  );
}

// src/core/runtime/exchange.ts
var import_node_path17 = require("node:path");
var Exchange = class {
  constructor(setup, about) {
    this.setup = setup;
    this.about = about;
    this.dueAt = Date.now() + about.seconds * 1e3;
  }
  setup;
  about;
  verdicts = [];
  runs = [];
  /** Whether this event has queued edits, or found some that are not yet due. */
  editsWait = false;
  dueAt;
  /** A file or folder that lasts as long as the session. */
  sessionPath(name) {
    return (0, import_node_path17.join)(sessionFolder(this.setup.place, this.about.session), name);
  }
  /** A hook's debounce, for keys made by `keyOf`. */
  debounceOf(hook) {
    return new Debounce(debounceFolder(this.setup.place), this.setup.settingsOf(hook).debounceSeconds);
  }
  keyOf(...parts) {
    return [this.about.session, ...parts].join("\n");
  }
  isRepeat(hook, key) {
    return this.debounceOf(hook).isRepeat(this.keyOf(hook, "notice", key));
  }
  contextOf({ name }) {
    const { place, host, secrets, isOn, hooks, settingsOf } = this.setup;
    return {
      place,
      host,
      secrets,
      isOn,
      settings: settingsOf(name),
      session: this.about.session,
      agent: this.about.agent,
      verdicts: this.verdicts,
      guards: () => hooks.filter((hook) => hook.rules).map((hook) => hook.name),
      isRepeat: (key) => this.isRepeat(name, key),
      recall: () => readRecord(this.sessionPath(`${name}.json`)),
      remember: (value) => writeRecord(this.sessionPath(`${name}.json`), value),
      timeLeft: () => Math.max(0, this.dueAt - Date.now())
    };
  }
  /** Takes note of one run of a hook. */
  add(hook, verdicts, timing) {
    this.verdicts.push(...verdicts.map((verdict) => ({ ...verdict, hook })));
    const rules = verdicts.flatMap((verdict) => verdict.rule ?? []);
    const run = { hook, result: resultOf(verdicts), ...timing, ms: Math.round(timing.ms * 100) / 100 };
    this.runs.push(rules.length > 0 ? { ...run, rules } : run);
  }
};
function resultOf(verdicts) {
  const failure = verdicts.find((verdict) => verdict.failure)?.failure;
  if (failure) return failure.timedOut ? "timed-out" : "failed";
  return verdicts.some(({ later, ...rest }) => Object.values(rest).some(Boolean)) ? "acted" : "ran";
}

// .generated/catalog.js
var catalog = { "audit": { "rules": {}, "settings": { "retentionDays": { "from": "user" }, "collector": { "from": "user" } } }, "bash-guard": { "rules": { "remove-vital": "deny", "wipe-disk": "deny", "fork-bomb": "deny", "open-permissions": "deny", "run-download": "deny", "team-command": "deny", "discard-changes": "ask", "git-clean": "ask", "drop-stash": "ask", "lose-commits": "ask", "remove-worktree": "ask", "remove-work": "ask", "force-push": "ask", "skip-hooks": "ask", "remove-outside": "ask", "remove-unknown": "ask", "destroy-data": "ask", "unreadable-command": "ask" }, "settings": { "commands": { "default": [], "joins": true } } }, "budget": { "rules": {}, "settings": { "daily": { "loosens": "when-larger" }, "session": { "loosens": "when-larger" } } }, "check": { "rules": {}, "settings": { "commands": { "default": [], "from": "trusted" }, "timeoutSeconds": { "default": 120 } } }, "context": { "rules": {}, "settings": {} }, "env-guard": { "rules": { "show-secret": "deny", "copy-secret": "deny", "change-secret": "deny", "search-secrets": "deny", "unknown-use": "ask", "print-credential": "ask", "lock-file": "deny", "git-folder": "deny", "own-switches": "ask" }, "settings": { "protectedPaths": { "default": [], "joins": true }, "allowedPaths": { "default": [], "joins": true, "loosens": "when-set" } } }, "format": { "rules": {}, "settings": { "commands": { "default": [], "from": "trusted" }, "exclude": { "default": [], "joins": true }, "restyle": { "default": false }, "timeoutSeconds": { "default": 20 } } }, "notify": { "rules": {}, "settings": { "events": { "default": ["done", "permission", "input", "error"] }, "minSeconds": { "default": 0 }, "via": { "default": "auto" }, "webhook": { "from": "user" }, "webhookService": { "from": "user" } } }, "push-guard": { "rules": { "protected-branch": "deny", "unknown-destination": "ask", "merge-on-github": "ask" }, "settings": { "branches": { "default": ["main", "master"], "loosens": "when-shorter" }, "defaultBranch": { "default": true, "loosens": "when-set" } } }, "redact": { "rules": { "keep-value": "deny" }, "settings": {} }, "secrets-scan": { "rules": { "file": "deny", "command": "deny", "commit": "deny", "push": "deny", "publish": "deny", "likely-secret": "ask" }, "settings": { "patterns": { "default": [], "joins": true }, "allowPaths": { "default": [], "joins": true, "loosens": "when-set" }, "allow": { "default": [], "joins": true, "loosens": "when-set" } } }, "size-guard": { "rules": {}, "settings": { "limits": { "default": { "CLAUDE.md": 300, "AGENTS.md": 300 } } } }, "stop-gate": { "rules": {}, "settings": { "command": { "from": "trusted" }, "timeoutSeconds": { "default": 600 } } }, "summary": { "rules": {}, "settings": { "full": { "default": false } } } };

// src/lib/paths/globs.ts
var import_node_path18 = require("node:path");
var import_minimatch = __toESM(require_minimatch(), 1);
var slashed = (path) => path.replaceAll(import_node_path18.sep, "/");
function pathInProject(path, place) {
  const inMain = (0, import_node_path18.join)(inMainCheckout((0, import_node_path18.dirname)(path)), (0, import_node_path18.basename)(path));
  const root = place.roots.find((candidate) => isInside(inMain, candidate));
  return root && slashed((0, import_node_path18.relative)(root, inMain));
}
function covers(path, glob) {
  const options = { dot: true, nonegate: true, nocomment: true, nocase: process.platform !== "linux" };
  return (0, import_minimatch.minimatch)(path, glob, options) || (0, import_minimatch.minimatch)(path, `${glob}/**`, options);
}
function matchesGlobs(path, globs, place) {
  if (globs.length === 0) return false;
  const absolute = slashed(path);
  const inProject = pathInProject(path, place);
  return globs.some((typed) => {
    const glob = typed.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");
    if (glob.startsWith("~/")) return covers(slashed((0, import_node_path18.relative)(place.home, path)), glob.slice(2));
    if (!glob.includes("/")) return covers(inProject ?? absolute, `**/${glob}`);
    return covers(absolute, glob) || inProject !== void 0 && covers(inProject, glob.replace(/^\.?\//, ""));
  });
}

// src/lib/secrets/hit.ts
function hitAt(start, value, kind, grade) {
  return { kind, start, end: start + value.length, value, grade };
}
function occurrencesOf(spelling, text, kind, value) {
  const hits = [];
  for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
    hits.push({ ...hitAt(at, spelling, kind, "certain"), value });
  }
  return hits;
}
function fingerprintOf(value) {
  return digest(value).slice(0, 16);
}
function matchAt(pattern2, text, index) {
  pattern2.lastIndex = index;
  return pattern2.exec(text);
}
function textBefore(text, index, reach) {
  return text.slice(Math.max(0, index - reach), index);
}
function textAround(text, index, reach) {
  return text.slice(Math.max(0, index - reach), index + reach);
}
function merged(firm, others) {
  if (others.length === 0) return firm;
  const kept = [];
  let next = 0;
  for (const hit of others.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    while ((firm[next]?.end ?? Infinity) <= hit.start) next++;
    if (hit.start >= (kept.at(-1)?.end ?? 0) && hit.end <= (firm[next]?.start ?? Infinity)) kept.push(hit);
  }
  return [...firm, ...kept].sort((a, b) => a.start - b.start);
}

// src/lib/secrets/findings.ts
function hasAllowComment(text) {
  return /(?<!\/)belay:allow|gitleaks:allow|pragma: ?allowlist secret/.test(text);
}
function findingsOf(text, hits) {
  const findings = [];
  const line = { number: 0, start: 0, end: -1 };
  let isExcused = false;
  for (const [place, { kind, start, value, grade }] of hits.entries()) {
    if (kind === "private-key" && value === hits[place - 1]?.value) continue;
    const isNewLine = start > line.end;
    while (start > line.end) {
      const end = text.indexOf("\n", line.end + 1);
      Object.assign(line, { number: line.number + 1, start: line.end + 1, end: end < 0 ? text.length : end });
    }
    if (isNewLine) isExcused = hasAllowComment(text.slice(line.start, line.end));
    const excusedAs = isExcused ? digest(text.slice(Math.max(line.start, start - 80), start).trim()) : void 0;
    findings.push({
      kind,
      line: line.number,
      certain: grade === "certain",
      fingerprint: fingerprintOf(value),
      excusedAs
    });
  }
  return findings;
}

// src/lib/secrets/markers.ts
var MARKER2 = /\[belay-redacted:[\w.-]{1,80}\]/g;
function markerFor(kind) {
  return `[belay-redacted:${kind.slice(0, 80)}]`;
}
function findMarkers(text) {
  return [...text.matchAll(MARKER2)].map(({ 0: marker, index }) => hitAt(index, marker, "marker", "harmless"));
}
function withMarkers(text, hits) {
  let result = "";
  let previous;
  for (const hit of hits) {
    const gap = text.slice(previous?.end ?? 0, hit.start);
    const continues = hit.kind === "private-key" && hit.value === previous?.value && !gap.includes("\n");
    if (!continues) result += gap + text.slice(hit.start, hit.end).replace(/[^\r\n]+/g, markerFor(hit.kind));
    previous = hit;
  }
  return result + text.slice(previous?.end ?? 0);
}

// src/lib/secrets/env-search.ts
var import_node_path19 = require("node:path");

// src/lib/secrets/env-file.ts
var import_dotenv = __toESM(require_dotenv(), 1);
var ENV_FILE = /^\.env\.|\.env$|^\.envrc(?:\.|$)|^\.dev\.vars(?:\.|$)/i;
var TEMPLATE = /(?:^|\.)(?:example|sample|template|dist)(?:\.|$)/i;
function isEnvFileName(name) {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}
function parseEnvFile(text) {
  return new Map(Object.entries((0, import_dotenv.parse)(text, { fast: true })));
}

// src/lib/secrets/env-search.ts
var GENERATED = /^(?:node_modules|vendor|dist|build|out|target|coverage|venv|__pycache__|Pods|\.(?!devcontainer|docker|config|envs?$|secrets).*)$/;
var listingOf = cacheUntilChanged((folder) => {
  const entries = entriesOf(folder);
  const pathOf2 = ({ name }) => (0, import_node_path19.join)(folder, name);
  return {
    envFiles: entries.filter((entry) => !entry.isDirectory() && isEnvFileName(entry.name)).map(pathOf2),
    folders: entries.filter((entry) => entry.isDirectory() && !GENERATED.test(entry.name)).map(pathOf2)
  };
});
var EnvSearch = class {
  folders;
  queue;
  listed = 0;
  constructor({ cwd, roots, project }) {
    const around = [...upwardFrom(cwd)].filter((folder) => roots.some((root) => isInside(folder, root)));
    this.folders = new Set([...around, project, ...roots]);
    this.queue = this.folders.values();
  }
  /** The files that come to light by going on until `folderCount` folders in all have been listed. */
  goOnTo(folderCount) {
    const files = [];
    for (; this.listed < Math.min(folderCount, this.folders.size); this.listed++) {
      const { envFiles, folders } = listingOf(this.queue.next().value);
      files.push(...envFiles);
      for (const folder of folders) this.folders.add(folder);
    }
    return files;
  }
};

// src/lib/secrets/randomness.ts
var FOLLOWERS = "abcdgilmnprstuvy baeilosu cacehiklortu daeiorsu eacdefgilmnpqrstvwxy faefiloru gaehinrsu haeiot iabcdefglmnoprstvz kei ladeilostuy mabeimopsuy nacdefgiknostuv oabcdfgiklmnoprstuvw paehiloprstu qu racdegikmnorstuvy sacehiopstuw tacehiorstuy uabcdeilmnprst vaeio waehio xpt yop ze";
var SAMPLE_LENGTH = 200;
var followers = lazy(() => new Map(FOLLOWERS.split(" ").map((entry) => [entry[0], entry.slice(1)])));
function lettersInWords(segment) {
  let total = 0;
  let chain = 1;
  for (let at = 1; at < segment.length; at++) {
    chain = followers().get(segment[at - 1])?.includes(segment.charAt(at)) ? chain + 1 : 1;
    if (chain >= 3) total += chain === 3 ? 3 : 1;
  }
  return total;
}
function wordShare(text) {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const segments = sample.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? [];
  const inWords = segments.reduce((sum, segment) => sum + lettersInWords(segment.toLowerCase()), 0);
  return inWords / (sample.replace(/[^a-z\d]/gi, "").length || 1);
}
function patternShare(text) {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const stepAt = (at, lag) => sample.charCodeAt(at) - sample.charCodeAt(at - lag);
  const countsOn = (at, lag) => Math.abs(stepAt(at, lag)) <= 1 && stepAt(at, lag) === stepAt(at - lag, lag);
  const repeats = (at) => at > 3 && sample.indexOf(sample.slice(at - 3, at + 1)) < at - 3;
  let foreseen = 0;
  for (let at = 2; at < sample.length; at++) {
    if (countsOn(at, 1) || countsOn(at, 2) || countsOn(at, 3) || repeats(at)) foreseen++;
  }
  return foreseen / sample.length;
}
function hasOddTurn(text) {
  return /\d[A-Za-z]|[A-Z][A-Z][a-z]|[a-z][A-Z][a-z]?[A-Z\d]/.test(text);
}
function looksRandom(value) {
  if (value.length < 10 || !hasOddTurn(value) || /[^!-~]/.test(value)) return false;
  if (!/(?!\d{8})[^-_./:,]{8}/.test(value)) return false;
  const mostInWords = /[a-z]/.test(value) && /[A-Z]/.test(value) ? 0.48 : 0.6;
  return wordShare(value) < mostInWords && patternShare(value) < 0.35;
}

// src/lib/secrets/placeholders.ts
var DOCUMENTED = [
  ...["7e498f91828a193c", "86007eb367696d32", "8c029ad8efa12979"],
  // GitHub
  ...["153a182586451358", "74e11884b07b1d51", "c1c45784935eda01", "740ff49af25d70c2"],
  // Stripe
  ...["0011cc25eb432071", "aa6547439583c3a2"],
  // Azurite, the Cosmos DB emulator
  ...["6c96130f130ab0d6", "00cf4c781dc37003", "ca7459e2b26776de", "15cef4b629cc2d07"],
  // RFC 6749, RFC 6455
  "1771c2baae978eb4",
  // Supabase's local stack
  "8be5d113c0871ce1",
  // The sample secret for one-time passwords
  "60a09e4357868c1e",
  // Hardhat's first account
  "f5e95c9954635b65"
  // reCAPTCHA's test secret
];
var SHORT_WORD = /[Yy]our|YOUR|[Ff]ake|FAKE|[Mm]ock|MOCK|TODO|x{5}|X{5}/;
var LONG_WORD = /example|sample|dummy|placeholder|change.?(?:me|it|this)|replace|redacted|not.?(?:a.?)?real/i;
function isMadeUp(value) {
  return SHORT_WORD.test(value) || LONG_WORD.test(value) || patternShare(value) >= 0.45;
}
function isPlaceholder(secret) {
  return isMadeUp(secret) || wordShare(secret) >= 0.8 || DOCUMENTED.includes(fingerprintOf(secret));
}
function isReference(value) {
  return /^(?:<.*>|\[.*\]|\{.*\}|%\w+%|@\w+@|__\w+__|:\w+|%(?:\(\w+\))?[sv])$/.test(value) || /^\$(?:env:)?(?:[A-Z_\d]+|[a-z_]+\d*(?:[A-Z][a-z]+\d*)*)$|\$[A-Z]+_[A-Z]/.test(value) || /[$#%]\{\w[^{}]{0,80}\}|^[$#%]?\{|\{\{|\$\(\w|<%|\*{3}|\.{3}|\u2026|\u2022|belay-redacted/.test(value);
}
var STOCK_WORD = /pas+(?:w(?:or)?d|phrase)?|pwd?|secret|token|key|api|auth|basic|bearer|access|user(?:name)?|admin|root|guest|test(?:ing)?|dev(?:elopment)?|local|demo|default|foo|bar|baz|qwerty|letmein|hunter|troubador|sesame|open|super|very|strong|secure|some|here|my|the|db|postgres|mysql|mongo|redis|rabbit|minio|proxy|personal|github|gitlab|encoded|string|value/g;
var LEET = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", "@": "a", $: "s" };
function isStockPassword(password) {
  const letters = password.slice(0, 200).toLowerCase().replace(/(?<=[a-z])[01345@$]{1,2}(?=[a-z])/g, (run) => run.replace(/./g, (sign) => LEET[sign] ?? sign)).replace(/[^a-z]/g, "");
  const rest = letters.replace(STOCK_WORD, "");
  return rest.length < letters.length && rest.length <= Math.min(4, letters.length * 0.4);
}
function isRealPassword(password) {
  if (password.length < 8 || isReference(password) || isStockPassword(password) || isMadeUp(password)) return false;
  const isLabel = /^[A-Z]+(?:_[A-Z\d]+)+$|^[a-z]+(?:[-_.][a-z]+){1,2}$|^[A-Za-z]{8,15}$/.test(password);
  return !isLabel || wordShare(password) < 0.45;
}

// src/lib/secrets/formats/format.ts
function runOf(alphabet, least, most) {
  return most ? `[${alphabet}]{${least},${most}}` : `[${alphabet}]{${least}}[${alphabet}]*`;
}
var alnum = (least, most) => runOf("A-Za-z\\d", least, most);
var lower = (least, most) => runOf("a-z\\d", least, most);
var upper = (least, most) => runOf("A-Z\\d", least, most);
var digits = (least, most) => runOf("\\d", least, most);
var hex = (least, most) => runOf("a-fA-F\\d", least, most);
var base64 = (least) => `${runOf("A-Za-z\\d+/", least)}={0,2}`;
var base64url = (least, most) => runOf("\\w-", least, most);

// src/lib/secrets/formats/encoded.ts
var decoded2 = (text) => Buffer.from(text, "base64").toString("latin1");
function claimsOf(payload) {
  try {
    const claims = JSON.parse(decoded2(payload));
    return isFields(claims) ? claims : {};
  } catch {
    return {};
  }
}
function isHarmlessJwt(token) {
  const [, payload = "", signature = ""] = token.split(".");
  const { name, sub, role, iss, exp, some } = claimsOf(payload);
  const isSample = name === "John Doe" || sub === "1234567890" || some === "payload" || isPlaceholder(signature);
  const isPublic = role === "anon" || iss === "supabase-demo";
  return isSample || isPublic || typeof exp === "number" && exp * 1e3 < Date.now();
}
var encodedFormats = () => [
  {
    kind: "jwt",
    lead: `eyJ${base64url(8, 4e3)}`,
    prefixes: ".eyJ",
    body: `${base64url(4, 16e3)}\\.${base64url(40)}`,
    isHarmless: isHarmlessJwt
  },
  // A whole PEM file in base64, as in a kubeconfig or a Kubernetes Secret.
  {
    kind: "private-key",
    prefixes: "LS0tLS1CRUdJTi",
    body: base64(120),
    isHarmless: (token) => !decoded2(token.slice(0, 80)).includes("PRIVATE KEY")
  }
];

// src/lib/secrets/names.ts
var words = (list) => new RegExp(`^(?:${list.replaceAll(" ", "|")})$`);
var vocabulary = lazy(() => ({
  password: words(
    "\\w*passw(?:or)?d passphrase passcode (?:db|ssh|smtp|require|store|key)?pass identified \\w{0,5}pwd pw"
  ),
  secret: words("\\w*secret credentials? creds authorization auth bearer pat"),
  token: words("\\w*token"),
  key: words("(?:api|app|access|secret|private|priv|auth|master|license|account)?key"),
  /** What makes a token or a key a credential beyond doubt. */
  opener: words("api app access auth admin bearer refresh secret private master license account signing encryption"),
  /** After the telling word, these make it something about the secret. */
  about: words(
    "ids? sid names? hash(?:es|ed)? sha\\d* md5 digest checksum fingerprint thumbprint address(?:es)? addr mint contract file(?:name)? path dir ur[il] arn ref chars? charset characters alphabet pattern regexp? prefix format type version salt iv label hint length program commit rev(?:ision)? uuid guid signature ciphertext blob [cm]?[jt]sx? py rb go rs php html css md json ya?ml txt png svg"
  ),
  /** Anywhere in the name, these make it public or harmless. */
  open: words("public pub publishable anon site hashed encrypted sealed csrf xsrf idempotency checksum"),
  /** Tokens and keys that open nothing. */
  plainToken: words(
    "page next prev previous continuation pagination cursor sync resume start starting change cancel(?:lation)? request client action grant term device push lock task upload verification eos bos pad from to in out base quote"
  ),
  plainKey: words(
    "cache primary foreign partition sort row range hash storage object s3 file routing dedupe? dedup\\w+ unique lookup index map item node entity project issue asset message translation i18n locale gpg pgp host ssh apt recv search restore query state store group record content data event lock next start last kms vapid socket websocket instrumentation"
  )
}));
function wordsOf(name) {
  return (name.match(/[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}
function meaningOf(name) {
  const known = vocabulary();
  const parts = wordsOf(name).map((word2) => known.about.test(word2) ? word2 : word2.replace(/(?<=\w\w)\d+$/, ""));
  const kinds = [known.password, known.secret, known.token, known.key];
  const place = parts.findLastIndex((word2) => kinds.some((kind) => kind.test(word2)));
  const [word, qualifier = ""] = [parts[place], parts[place - 1]];
  if (!word || parts.slice(place + 1).some((later) => known.about.test(later))) return void 0;
  const isOpen = (part) => known.open.test(part) && !(word === "secret" && /^(?:public|site|[cx]srf)$/.test(part));
  if (parts.some(isOpen)) return void 0;
  if (/^(?:auth|pat|pass|pw|key|credentials?)$/.test(word) && parts.length > place + 2) return void 0;
  if (known.password.test(word)) return "password";
  if (word === "auth") return "weak";
  if (word !== "token" && word !== "key") return "secret";
  if ((word === "key" ? known.plainKey : known.plainToken).test(qualifier)) return void 0;
  return known.opener.test(qualifier) ? "secret" : "weak";
}
function isOpenName(name) {
  const { open, about } = vocabulary();
  const parts = wordsOf(name);
  const last = parts.at(-1) ?? "";
  return parts.some((part) => open.test(part)) && last !== "secret" || about.test(last) && last !== "salt";
}

// src/lib/secrets/public-values.ts
var PUBLISHABLE = /^(?:pk[_-](?:live|test)[_-]|pk\.eyJ|phc_|sb_publishable_|pub[\da-f]{32}$|age1|ssh-|AAAA[BCE][23])/;
var DIGEST = /^(?:(?:sha\d{1,3}|md5|h1|blake\w{1,3})[-:=]|\$(?:2[abxy]?|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*|[PH])\$|pbkdf2|scrypt:|SCRAM-|\{\w+\})/i;
var CIPHERTEXT = /^(?:ENC[[(]|\$ANSIBLE_VAULT|encrypted:|vault:v\d|AQICAH|U2FsdGVk|Ag[A-D][\w+/]{200})/;
var POINTER = /^(?:[a-z][a-z\d+]{1,20}:\/\/|arn:|data:|(?:\.{0,2}|~)\/[a-z.][a-z_-]+\/|projects\/)|\.[a-z]{2,5}$/;
var IDENTIFIER = /^(?:Iv1\.|Iv23|Ov23|(?:AC|SK|MG|VA|PN)[\da-f]{32}$|(?:AIDA|AROA|AGPA)[A-Z\d]{16}|0x(?:[\da-fA-F]{40}|[\da-fA-F]{1,16}[UL]*)$|(?:cus|price|prod|pi|pm|re|ch|sub|tok|card|acct|evt|in|seti|cs_test|cs_live)_[A-Za-z\d]{14,}$)/;
var GENERATED_NAME = /^(?:[a-z]{2,20}-){1,6}[a-z\d]{5,12}$/;
var JWT_PART = /^eyJ(?:hbGci|0eXAi)/;
function isPublicValue(value) {
  return [PUBLISHABLE, DIGEST, CIPHERTEXT, POINTER, IDENTIFIER, GENERATED_NAME, JWT_PART].some(
    (shape) => shape.test(value)
  );
}
function isUuid(value) {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
}

// src/lib/secrets/keywords.ts
var KEYWORD = /pass|pwd|_pw|secret|token|key|cred|auth|bearer|_pat|identified/iy;
var AT_START = 1;
var AFTER_START = 2;
var triples = lazy(() => {
  const table = new Uint8Array(32768);
  const mark = (triple, flag) => {
    table[triple] = table[triple] | flag;
  };
  for (const word of KEYWORD.source.split("|")) {
    const [a = 0, b = 0, c = 0, d] = Buffer.from(word).map((code) => code & 31);
    mark(a << 10 | b << 5 | c, AT_START);
    for (let last = 0; last < 32; last++) if (last === (d ?? last)) mark(b << 10 | c << 5 | last, AFTER_START);
  }
  return table;
});
function candidatesIn(bytes, table) {
  const places = [];
  for (let at = 0, end = bytes.length - 2, triple = (bytes[0] ?? 0) & 31; at < end; at += 2) {
    triple = (triple & 31) << 10 | (bytes[at + 1] & 31) << 5 | bytes[at + 2] & 31;
    const flags = table[triple];
    if (flags === 0) continue;
    if (flags & AFTER_START && at > 0) places.push(at - 1);
    if (flags & AT_START) places.push(at);
  }
  return places;
}
function keywordsIn(text, bytes) {
  return candidatesIn(bytes, triples()).filter((at) => {
    KEYWORD.lastIndex = at;
    return KEYWORD.test(text);
  });
}

// src/lib/secrets/detectors/assignments.ts
var NAME_START = /(?<=(\b(?:api|secret|access) |checksum\/|(?<!\\)[\w.-]{0,40}|))/iy;
var QUOTE = /\\?["'`]/;
var links = () => [
  // name = value, name: value, env.NAME || value; perhaps on the next line, or inside []byte(\u2026) or the like
  /(?:Q)?[\])*]{0,2}[ \t]{0,40}(?::=|(?<!\) ?)=>|:-|<-|[?|]{1,2}=|\|\||\?\?|\?:|:\*\*|:|=| or | is | by )[ \t]{0,40}(?:[>|]-?\r?\n\s{0,40}|\s{1,40}(?=Q)|[\w.[\]:() -]{0,30}(?:bytes?|from|encode|secretstr|string)[( ](?=Q))?/,
  // name: Type = "value"
  /(?::? ?[\w&][\w&.<>[\]?| ]{1,24}?|\[\d{0,4}\]) ?= ?(?=Q)/,
  // getenv("NAME", "value"), setPassword("value"), "Bearer " + "value", auth=("user", "value"), a table's next cell
  /(?:Q, ?(?:default ?[=:] ?)?|\(| Q \+|=\(Q[\w.@-]{1,64}Q,| {1,40}\|)\s{0,40}(?=Q)/,
  // name: NAME and then value: on the next line, <add key="NAME" value="value">, gh secret set NAME --body value
  /(?:Q)?,?\s{1,60}(?:["']?value["']? ?[:=] ?|(?:--value|--body|-b)[ =])/,
  // A Terraform variable's default
  /" \{[^{}]{0,200}?default {1,20}= /,
  // <name>value</name>, a property list
  /(?:"|<\/key>\s{0,40}<string)?>/,
  // #define NAME "value", --name value
  /[ \t]{1,40}/
];
var SCHEME = /(?:(bearer|token|basic|bot) |base64:)?/;
var QUOTED_VALUE = /[^\s"'`\\]{8,4096}(?=[\\"'`])/;
var BARE_VALUE = /(?:[^\s"'`\\<>()[\]{},;:|=&]|&(?![\w.-]{1,40}=|&)){8,4096}={0,2}(?![^\s"'`\\<)\]},;&])/;
var pattern = lazy(() => {
  const link = links().map(({ source }) => source.replaceAll("Q", QUOTE.source));
  const quoted = `[bru@]?(${QUOTE.source}){1,2}${SCHEME.source}(${QUOTED_VALUE.source})`;
  const bare = `${SCHEME.source}(${BARE_VALUE.source})`;
  return new RegExp(`((?:${KEYWORD.source})[\\w.-]{0,40})(?![\\w.])(${link.join("|")})(?:${quoted}|${bare})`, "iy");
});
function* assignmentsIn(text, bytes) {
  let start = 0;
  for (const at of keywordsIn(text, bytes)) {
    const match = at >= start && matchAt(pattern(), text, at);
    if (!match) continue;
    const [whole, nameEnd, link = "", quote, quotedScheme, quoted, bareScheme, bare = ""] = match;
    const value = quoted ?? bare;
    start = at + whole.length - value.length;
    const name = `${matchAt(NAME_START, text, at)?.[1]}${nameEnd}`;
    yield { name, link, quoted: quote !== void 0, scheme: quotedScheme ?? bareScheme, value, start };
  }
}

// src/lib/secrets/detectors/connections.ts
var LOCAL_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1?\]|\.|[\w()\\-]*|.*\.(?:localhost|localdomain|docker\.internal))$/i;
var SAMPLE_HOST = /(?:^|\.)(?:example|test|invalid)$|(?:^|\.)(?:example|(?:my|your|some)?(?:host|domain|server))\.\w+$/i;
function gradeOf(password, host) {
  const isUnknown = /[$%{<]/.test(host);
  if (!isUnknown && LOCAL_HOST.test(host) || !isRealPassword(password)) return "harmless";
  if (looksRandom(password)) return isPlaceholder(password) ? "harmless" : "certain";
  return isUnknown || SAMPLE_HOST.test(host) ? "harmless" : "certain";
}
var percentDecoded = (text) => text.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
var URL_WITH_PASSWORD = /:\/\/([^\s/:?#"'`<>]{0,128}):([^\s/"`\\]{1,256})@(\[[\da-f:]{2,45}\]|[\w.${%<-]{1,255})/g;
function findUrlPasswords(text) {
  if (!text.includes("://")) return [];
  const hits = [];
  for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_WITH_PASSWORD)) {
    if (/^\d{1,5}[?#,;')]|'[,;)+.]/.test(password)) continue;
    const isSecret = password !== user && !isReference(password);
    const grade = isSecret ? gradeOf(percentDecoded(password), host) : "harmless";
    hits.push(hitAt(index + user.length + 4, password, "url-password", grade));
  }
  return hits;
}
var DRIVER_SOURCE = /@(?:tcp\((?<=:([^\s:"'`]{1,128})@tcp\()|(?<=:thin:\w{1,64}\/([^\s/"'`]{1,128})@)\/{0,2})([\w.${%<-]{1,255})/y;
function findDriverPasswords(text) {
  const hits = [];
  for (let at = text.indexOf("@"); at >= 0; at = text.indexOf("@", at + 1)) {
    const [, inGo, inOracle, host = ""] = matchAt(DRIVER_SOURCE, text, at) ?? [];
    const password = inGo ?? inOracle;
    if (password) hits.push(hitAt(at - password.length, password, "connection-password", gradeOf(password, host)));
  }
  return hits;
}
var SERVER = /(?:\b(?:server|data source|host|hostname|address|addr) ?= ?(?:tcp:)?|jdbc:[\w:]{2,30}(?:@(?:\/\/)?|\/\/))([^\s;,:/?"']{1,255})/i;
function connectionPasswordAt(text, start, written) {
  const near = textAround(text, start, 300);
  const at = Math.min(start, 300);
  const line = near.slice(near.lastIndexOf("\n", at) + 1).split("\n", 1)[0] ?? "";
  const host = SERVER.exec(line)?.[1];
  return host ? hitAt(start, written, "connection-password", gradeOf(written, host)) : void 0;
}

// src/lib/secrets/detectors/named-values.ts
var UNPREFIXED = [
  { kind: "aws-secret-key", name: /secret.?access.?key|aws.?secret/i, shape: /^[A-Za-z\d+/]{40}$/ },
  { kind: "aws-session-token", name: /session.?token|security.?token/i, shape: /^[A-Za-z\d+/]{200}/ },
  { kind: "mistral-key", name: /mistral/i, shape: /^[A-Za-z\d]{32}$/ },
  { kind: "cohere-key", name: /cohere|^co_api/i, shape: /^[A-Za-z\d]{40}$/ },
  { kind: "cloudflare-token", name: /cloudflare|^cf_api/i, shape: /^[\w-]{37,45}$/ },
  { kind: "twilio-token", name: /twilio/i, shape: /^[A-Za-z\d]{32}$/ },
  { kind: "datadog-key", name: /datadog|dd[_-]ap[ip]/i, shape: /^(?:[\da-f]{32}|[\da-f]{40})$/ }
];
function plainTextOf(value) {
  const text = /^[A-Za-z\d+/]+={0,2}$/.test(value) ? decoded2(value).trimEnd() : "";
  return /^[ -~]+$/.test(text) ? text : void 0;
}
function isSecretLiteral(value) {
  if (isReference(value) || isPublicValue(value) || !looksRandom(value)) return false;
  const plain = plainTextOf(value);
  if (plain !== void 0 && (/ .* /.test(plain) || !isRealPassword(plain.slice(plain.indexOf(":") + 1)))) return false;
  return !isStockPassword(value) && !isPlaceholder(value);
}
function isLiteral({ name, link, quoted, value }) {
  if (quoted) return true;
  if (/^[!~+*&@-]*[A-Za-z_$][\w$]*[?!]?\.[A-Za-z_$]|&&/.test(value) || link.includes("||")) return false;
  return link.trim() !== "" || /^--|(?:_|^x-).*(?:key|token|secret|pass\w*)$|^(?:password|requirepass|bearer)$/i.test(name);
}
function fitsName({ name, link, value }) {
  const meaning = /auth$/i.test(name) && link.startsWith("=(") ? "password" : meaningOf(name);
  if (meaning !== "weak") return meaning === "password" || meaning === "secret" && value.length >= 16;
  if (isUuid(value) || value.length < 20) return false;
  const isMixedCase = /^[A-Za-z\d]{24,64}={0,2}$/.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return isMixedCase || !/(?:^|\.)-*(?:key|auth)$/i.test(name);
}
function headingOf(text, start) {
  const lines = textBefore(text, start, 4e3).split("\n");
  const depthOf = (line = "") => line.search(/\S/);
  const depth = depthOf(lines.at(-1));
  return lines.findLast((line) => depthOf(line) >= 0 && depthOf(line) < depth) ?? "";
}
function isPublicByPlace(text, { start }) {
  const near = textAround(text, start, 200);
  const isDocSearch = /\bindexName\b/.test(near) && /\bappId\b/.test(near);
  return isDocSearch || /(?:encryptedData|checksums|hashes|digests)["']?:\W*$/i.test(headingOf(text, start));
}
function hitOf(text, assignment) {
  const { name, link, quoted, scheme, value, start } = assignment;
  if (!quoted && /^ ?= ?$/.test(link) && /^(?:password|pwd)$/i.test(name)) {
    const hit = connectionPasswordAt(text, start, value);
    if (hit) return hit;
  }
  if (!looksRandom(value) || !isLiteral(assignment) || !fitsName(assignment)) return void 0;
  if (!isSecretLiteral(value) || isPublicByPlace(text, assignment)) return void 0;
  if (scheme && /authorization$/i.test(name)) return hitAt(start, value, "authorization-header", "certain");
  const known = UNPREFIXED.find((format3) => format3.name.test(name) && format3.shape.test(value));
  return hitAt(start, value, known?.kind ?? "named-secret", known ? "certain" : "likely");
}
function findNamedValues(text, bytes) {
  if (!hasOddTurn(text) && !/(?:password|pwd) ?=/i.test(text)) return [];
  const hits = [];
  for (const assignment of assignmentsIn(text, bytes)) {
    const hit = hitOf(text, assignment);
    if (hit) hits.push(hit);
  }
  return hits;
}

// src/lib/secrets/env-values.ts
var SHORTEST_VALUE = 6;
var SECRET_NAME = /(?:pass\w*d|pass|phrase|pwd?|secret|token|key|key_base|credentials?)_?\d*$/i;
function reachOf(name, value) {
  const isPublic = isPublicValue(value) && (value.includes("/") || !/(?:pass\w*|secret)$/i.test(name));
  if (isOpenName(name) || isPublic || isReference(value)) return "nowhere";
  if (value.length >= 16 && isSecretLiteral(value)) return "everywhere";
  if (!SECRET_NAME.test(name) || !meaningOf(name) || isMadeUp(value)) return "nowhere";
  if (isRealPassword(value) && /\D/.test(value)) return "everywhere";
  const isCommonWord = /^(?:localhost|disabled|enabled)$/i.test(value) || /^[a-z]{0,11}$/i.test(value) && isStockPassword(value);
  return isCommonWord ? "nowhere" : "beside-name";
}
function valuesOf(name, whole) {
  const parts = (values, isSecret) => values.map((value) => ({ name, value, reach: lazy(() => isSecret(value) ? "everywhere" : "nowhere") }));
  if (/^[\w+:]+:\/\/|^[{[]|;\w[\w ]{0,30}=/.test(whole)) {
    const passwords = [...whole.matchAll(/:\/\/[^\s/:@]{0,128}:([^\s/]{1,256})@|\b(?:password|pwd)=([^\s;&]+)/gi)];
    const runs = whole.replace(/^\w+:\/\/[^/]*/, "").match(/[\w+-]{20}[\w+-]*/g) ?? [];
    return [
      ...parts(
        passwords.map(([, inUrl, inField = ""]) => inUrl ?? inField),
        isRealPassword
      ),
      ...parts(runs, (run) => !/public/i.test(name) && isSecretLiteral(run))
    ];
  }
  if (!whole.includes("\n")) return [{ name, value: whole, reach: lazy(() => reachOf(name, whole)) }];
  const isCertificate = whole.includes("-----BEGIN") && !whole.includes("PRIVATE");
  const lines = whole.split("\n").map((line) => line.trim());
  return parts(lines, (line) => !isCertificate && !line.startsWith("-----") && reachOf(name, line) === "everywhere");
}
var RAW_LINE = /^[# \t]{0,8}(?:export )?([\w.-]{1,80}) ?= ?["'`]?([^\s"'`]+)["'`]?(?=[ \t]#|[ \t]?\r?$)/gm;
function envValuesIn(text) {
  const variables = parseEnvFile(text);
  const raw = [...text.matchAll(RAW_LINE)].map(([, name = "", value = ""]) => [name, value]);
  return [...variables, ...raw.filter(([name, value]) => variables.get(name) !== value)].flatMap(([name, value]) => valuesOf(name, value)).filter(({ value }) => value.length >= SHORTEST_VALUE);
}

// src/lib/secrets/long-words.ts
var RUN_LENGTH = 16;
var JOINER = 1;
var DASH = 2;
var SMALL = 3;
var CAPITAL = 4;
var DIGIT = 5;
var classes = lazy(() => {
  const table = new Uint8Array(256);
  const mark = (first, last, kind) => table.fill(kind, first.charCodeAt(0), last.charCodeAt(0) + 1);
  for (const sign of "+/=.:%") mark(sign, sign, JOINER);
  for (const sign of "-_~") mark(sign, sign, DASH);
  mark("a", "z", SMALL);
  mark("A", "Z", CAPITAL);
  mark("0", "9", DIGIT);
  return table;
});
function isUnlikeAName(bytes, start, end, table) {
  for (let at = start, last = 0, lastButOne = 0, capitalsInARow = 0; at < end; at++) {
    const kind = table[bytes[at]];
    const changes = kind !== last && kind >= SMALL && last >= SMALL;
    capitalsInARow = kind >= CAPITAL ? capitalsInARow + 1 : 0;
    if (changes && (last === DIGIT || lastButOne === CAPITAL) || capitalsInARow >= 10) return true;
    lastButOne = last;
    last = kind;
  }
  return false;
}
function bytesOf(text) {
  return Buffer.from(text, "latin1");
}
function longWordsIn(text, bytes = bytesOf(text)) {
  const words2 = [];
  const table = classes();
  for (let from = 0; from + RUN_LENGTH <= text.length; ) {
    let start = from + RUN_LENGTH;
    while (start > from && table[bytes[start - 1]] >= DASH) start--;
    if (start > from) {
      from = start;
      continue;
    }
    let end = from + RUN_LENGTH;
    while (start > 0 && table[bytes[start - 1]]) start--;
    while (end < text.length && table[bytes[end]]) end++;
    if (isUnlikeAName(bytes, start, end, table)) words2.push({ start, text: text.slice(start, end) });
    from = end + 1;
  }
  return words2;
}

// src/lib/secrets/sources.ts
var import_node_path20 = require("node:path");

// src/lib/secrets/detectors/private-keys.ts
var FRAME = /PRIVATE KEY(?: BLOCK)?[- ]-{3,4}|Private-Lines: \d/g;
var BARE_START = /MII.{2,3}I(?:BAAK[BC]|BADANBgkqhkiG9w0BAQEFAAS)|MHcCAQEEI|MIGHAgEAMBMG|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE/;
var LINE = /(?<!\\)[A-Za-z\d+/]{40}(?:[A-Za-z\d+/]|\\\/){0,16000}={0,2}/g;
var LAST_LINE = /(?<![\\A-Za-z\d+/])(?:\\n)?((?:[A-Za-z\d+/]{4}){0,9}[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2})(?=\\[rn]|["'`\r\n]| *-{5}END)/;
var ENDING = /-{4} ?END|Private-MAC/;
var MOST_BEFORE_BODY = 400;
var MOST_BETWEEN_LINES = 240;
var LONGEST_KEY = 2e4;
var endOf = ({ start, text }) => start + text.length;
function linesIn(text, from, to) {
  const runs = [...text.slice(from, to).matchAll(LINE)].filter(([run]) => wordShare(run) < 0.6);
  return runs.map(({ 0: run, index }) => ({ start: from + index, text: run }));
}
function adjoining(lines, edge) {
  const gapAt = (line, place) => {
    const other = lines[place - 1] ?? { start: edge, text: "" };
    return Math.max(line.start - endOf(other), other.start - endOf(line));
  };
  const wide = lines.findIndex((line, place) => gapAt(line, place) > (place ? MOST_BETWEEN_LINES : MOST_BEFORE_BODY));
  return wide < 0 ? lines : lines.slice(0, wide);
}
function isRealBody(lines, last, rest) {
  if (patternShare((lines[2] ?? last).text.slice(-64)) >= 0.6) return false;
  if (lines.length <= 2 && /^(?:\s|\\n){0,12}(?:\.\.\.|\u2026)/.test(rest)) return false;
  const isDer = last.text.startsWith("M");
  return lines.length > 1 || (isDer ? last.text.length >= 64 : last.text.length >= 44 && ENDING.test(rest));
}
function keyOf(text, lines) {
  const last = lines.at(-1);
  if (!last) return [];
  const rest = text.slice(endOf(last), endOf(last) + MOST_BETWEEN_LINES);
  if (!isRealBody(lines, last, rest)) return [];
  const ending = rest.search(ENDING);
  const short = last.text.endsWith("=") || ending < 0 ? null : LAST_LINE.exec(rest.slice(0, ending + 8));
  const tail = short?.[1] && { start: endOf(last) + short.index + short[0].length - short[1].length, text: short[1] };
  const all = tail ? [...lines, tail] : lines;
  const value = all.map((line) => line.text.replaceAll("\\", "")).join("");
  return all.map((line) => ({ ...hitAt(line.start, line.text, "private-key", "certain"), value }));
}
function limitAfter(text, from) {
  const reach = text.slice(from, from + LONGEST_KEY);
  const frame = reach.search(/-{4} ?(?:END|BEGIN)|PRIVATE KEY|Private-(?:MAC|Lines)/);
  return from + (frame < 0 ? reach.length : frame);
}
function framedKeys(text) {
  const hits = [];
  let judgedUpTo = 0;
  for (const { 0: frame, index } of text.matchAll(FRAME)) {
    const end = index + frame.length;
    if (/END [A-Z\d ]*$/.test(textBefore(text, index, 24))) {
      const from = Math.max(judgedUpTo, index - LONGEST_KEY);
      const lines = linesIn(text, from + text.slice(from, index - 24).lastIndexOf("-----") + 1, index).reverse();
      const key = keyOf(text, adjoining(lines, index).reverse());
      if (/^[A-Za-z\d+/]{64,76}$/.test(lines[1]?.text ?? lines[0]?.text ?? "")) hits.push(...key);
      judgedUpTo = end;
    } else {
      judgedUpTo = limitAfter(text, end + 1);
      hits.push(...keyOf(text, adjoining(linesIn(text, end, judgedUpTo), end)));
    }
  }
  return hits;
}
function bareKeys(text, words2) {
  const hits = [];
  let judgedUpTo = 0;
  for (const word of words2) {
    const start = word.start + word.text.search(BARE_START);
    if (start < Math.max(word.start, judgedUpTo)) continue;
    const limit = limitAfter(text, start);
    const lines = adjoining(linesIn(text, start, limit), start);
    if (lines[0]?.start === start) hits.push(...keyOf(text, lines));
    judgedUpTo = limit;
  }
  return hits;
}
function webKeys(text, words2) {
  const isPrivateField = ({ start, text: value }) => /\b(?:[dpqk]|d[pq]|qi)\\?["']? ?: ?\\?["']$/.test(textBefore(text, start, 12)) && textAround(text, start, 3e3).includes("kty") && !isPlaceholder(value);
  return words2.filter(isPrivateField).map(({ start, text: value }) => hitAt(start, value, "private-key", "certain"));
}
function findPrivateKeys(text, words2) {
  const lines = words2.filter((word) => word.text.length >= 40 && /^[\w-]+$|[A-Za-z\d+/]{40}/.test(word.text));
  return lines.length === 0 ? [] : [...framedKeys(text), ...bareKeys(text, lines), ...webKeys(text, lines)];
}

// src/lib/secrets/sources.ts
var MOST_FILES = 200;
var MEGABYTES = 2;
function ifReadable(read, path) {
  try {
    return read(path, MEGABYTES);
  } catch {
    return void 0;
  }
}
function textIfReadable(path) {
  return ifReadable(readText, path) ?? "";
}
function filesNamedIn(output, cwd) {
  const names = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names].map(([, inDiff, inSearch = ""]) => inDiff ?? inSearch)).filter((name) => /[./\\]/.test(name)).slice(0, MOST_FILES).map((name) => (0, import_node_path20.resolve)(cwd, name));
}
function findKeyLines(output, files) {
  if (!/(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/.test(output)) return [];
  return files().flatMap((file) => {
    const text = textIfReadable(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start, end }) => end - start >= 16);
    return lines.flatMap(({ start, end, kind, value }) => occurrencesOf(text.slice(start, end), output, kind, value));
  });
}

// src/lib/secrets/project-env.ts
var FOLDERS = { always: 24, forRandomWord: 1e3, forEnvLine: 5e4 };
var ENV_LINE = /(?:PASS|PW|SECRET|TOKEN|KEY|URL)[A-Z_\d]{0,20}=[^\s$]{6}|\.env[\w.]{0,20}[:-]\S/;
function holdsRandomRun(word) {
  const isCommitOrUuid = (run) => /^[\da-f]{40}$/.test(run) || isUuid(run);
  return (word.text.match(/[\w-]{16,200}/g) ?? []).some((run) => !isCommitOrUuid(run) && looksRandom(run));
}
function foldersWorth(text) {
  if (ENV_LINE.test(text)) return FOLDERS.forEnvLine;
  return longWordsIn(text).some(holdsRandomRun) ? FOLDERS.forRandomWord : FOLDERS.always;
}
function spellingsOf(value) {
  return unique([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())]);
}
function hitsOf({ name, value, reach }, text) {
  const hits = spellingsOf(value).flatMap((spelling) => occurrencesOf(spelling, text, name, value));
  const isBesideName = ({ start }) => textBefore(text, start, name.length + 4).replace(/ ?= ?["'`]?$/, "=").endsWith(`${name}=`);
  return hits.filter((hit) => reach() === "everywhere" || reach() === "beside-name" && isBesideName(hit));
}
var envFileAt = cacheUntilChanged((path) => {
  const bytes = ifReadable(readBytes, path)?.toString() ?? "";
  return { bytes, values: lazy(() => envValuesIn(textIfReadable(path))) };
});
function mayShareValue(text, { bytes }) {
  if (text.length > 300 || bytes.includes("\0")) return true;
  for (let at = 0; at + SHORTEST_VALUE <= text.length; at++) {
    if (bytes.includes(text.slice(at, at + SHORTEST_VALUE))) return true;
  }
  return false;
}
function envValueFinder(place, isAllowed) {
  const search2 = lazy(() => new EnvSearch(place));
  const files = [];
  return (text) => {
    if (text.length < SHORTEST_VALUE) return [];
    for (const path of search2().goOnTo(foldersWorth(text))) if (!isAllowed(path)) files.push(envFileAt(path));
    const values = files.filter((file) => mayShareValue(text, file)).flatMap((file) => file.values());
    return values.flatMap((value) => hitsOf(value, text));
  };
}

// src/lib/secrets/detectors/aws-secrets.ts
var REACH = 240;
function findAwsSecrets(text, tokens) {
  const ids = tokens.filter(({ kind, grade }) => kind === "aws-access-key-id" && grade === "certain");
  return ids.flatMap(({ start, end }) => {
    const from = Math.max(0, start - REACH);
    const runs = [...text.slice(from, end + REACH).matchAll(/(?<!\\)[A-Za-z\d+/]+/g)];
    return runs.filter(({ 0: run }) => run.length === 40 && /[A-Z]/.test(run) && looksRandom(run) && !isPlaceholder(run)).map(({ 0: run, index }) => hitAt(from + index, run, "aws-secret-key", "certain"));
  });
}

// src/lib/secrets/detectors/password-flags.ts
var TAKERS = {
  "-p": /\b(?:mysql\w*|mariadb|mongo\w*|sshpass|login)\b/,
  "-P": /\b(?:sqlcmd|bcp|mosquitto_\w+)\b/,
  "-a": /\b(?:redis-cli|http)\b/,
  "-w": /\bldap\w+/,
  "-u": /\bcurl\b/,
  "--user": /\bcurl\b/
};
var FLAG = /(-[pPawu]|--user) ?["']?(?:[\w.@-]{0,64}:)?([^\s"'`:\\]{12,256})/y;
var PIPED = /\b(?:echo|printf) (?:\S{1,8} )?["']?([^\s"'`\\]{12,256})["']? ?\|[^|;&\n]*$/;
function findPasswordFlags(text) {
  const hits = [];
  for (let at = text.indexOf("-"); at >= 0; at = text.indexOf("-", at + 1)) {
    const match = text[at - 1] === " " && matchAt(FLAG, text, at);
    if (!match) continue;
    const [whole, flag = "", value = ""] = match;
    const commands = textBefore(text, at, 300).split(/(?<!\\)\n|[;|&]/);
    if (TAKERS[flag]?.test(commands.at(-1) ?? "") && isSecretLiteral(value)) {
      hits.push(hitAt(at + whole.length - value.length, value, "named-secret", "likely"));
    }
  }
  for (let at = text.indexOf("--password-stdin"); at >= 0; at = text.indexOf("--password-stdin", at + 1)) {
    const before = textBefore(text, at, 400);
    const value = PIPED.exec(before)?.[1];
    if (value && isSecretLiteral(value))
      hits.push(hitAt(at - before.length + before.lastIndexOf(value), value, "named-secret", "likely"));
  }
  return hits.sort((one, other) => one.start - other.start);
}

// src/lib/secrets/formats/ai.ts
var aiFormats = () => [
  { kind: "anthropic-key", prefixes: "sk-ant-", body: `(?:[a-z]{3,5}\\d\\d-)?${base64url(32)}` },
  { kind: "openai-key", prefixes: "sk-proj- sk-svcacct- sk-admin- sk-None-", body: base64url(32) },
  { kind: "deepseek-key", prefixes: "sk-", body: hex(32), needs: /deepseek|dashscope/i },
  { kind: "openai-key", prefixes: "sk-", body: alnum(48) },
  { kind: "openrouter-key", prefixes: "sk-or-v1-", body: hex(64) },
  { kind: "groq-key", prefixes: "gsk_", body: alnum(48) },
  { kind: "xai-key", prefixes: "xai-", body: alnum(70) },
  { kind: "hugging-face-token", prefixes: "hf_ api_org_", body: alnum(34) },
  { kind: "perplexity-key", prefixes: "pplx-", body: alnum(48) },
  { kind: "replicate-token", prefixes: "r8_", body: alnum(37) },
  { kind: "cerebras-key", prefixes: "csk-", body: lower(48) },
  { kind: "together-key", prefixes: "tgp_v1_", body: base64url(43) },
  { kind: "nvidia-key", prefixes: "nvapi-", body: base64url(60) },
  { kind: "elevenlabs-key", prefixes: "sk_", body: hex(48), needs: /eleven|xi.api/i },
  { kind: "langsmith-key", prefixes: "lsv2_pt_ lsv2_sk_", body: `${hex(32, 32)}_${hex(10)}` },
  { kind: "pinecone-key", prefixes: "pcsk_", body: `${alnum(5, 8)}_${alnum(60)}` },
  { kind: "wandb-key", prefixes: "wandb_v1_", body: base64url(77) }
];

// src/lib/secrets/formats/clouds.ts
function isFirebaseKey(key, near) {
  const line = near.slice(0, near.indexOf(key)).split("\n").at(-1)?.slice(-80) ?? "";
  if (/gemini|genai|generative/i.test(line)) return false;
  const config = /auth_?domain|(?:messaging|gcm\w*?)_?sender_?id|\bappId\b|google_app_id|current_key|firebase(?:Config|Options)/i;
  return /firebase/i.test(line) || config.test(near);
}
var cloudFormats = () => [
  { kind: "aws-access-key-id", prefixes: "AKIA ASIA", body: "[A-Z\\d]{16,20}" },
  { kind: "aws-session-token", prefixes: "IQoJ FwoG FQoG", body: base64(200) },
  { kind: "aws-bedrock-key", prefixes: "ABSK bedrock-api-key-", body: base64(100) },
  { kind: "google-api-key", prefixes: "AIza", body: base64url(35), isHarmless: isFirebaseKey },
  { kind: "google-api-key", prefixes: "AQ.Ab8RN6", body: base64url(40) },
  { kind: "google-client-secret", prefixes: "GOCSPX-", body: base64url(28) },
  { kind: "google-oauth-token", prefixes: "ya29. ya29.c. 1//0", body: base64url(60) },
  { kind: "azure-key", prefixes: "AccountKey= SharedAccessKey=", body: base64(42) },
  { kind: "azure-key", lead: alnum(52, 52), prefixes: "JQQJ99", body: alnum(26) },
  { kind: "azure-key", lead: "[A-Za-z\\d+/]{76}", prefixes: "+ASt ACDb", body: "[A-Za-z\\d+/]{6}==" },
  { kind: "azure-signature", prefixes: "sig=", body: "[A-Za-z\\d%+/]{43,140}=?", needs: /\bsv=/ },
  { kind: "azure-client-secret", lead: "[\\w~.-]{3}\\d", prefixes: "Q~", body: "[\\w~.-]{31,40}" },
  { kind: "cloudflare-token", prefixes: "cfut_ cfat_ cfk_", body: alnum(40) },
  { kind: "vercel-token", prefixes: "vcp_ vci_ vca_ vcr_ vck_", body: alnum(50) },
  { kind: "netlify-token", prefixes: "nfp_", body: alnum(36) },
  { kind: "digitalocean-token", prefixes: "dop_v1_ doo_v1_ dor_v1_", body: hex(64) },
  { kind: "fly-token", prefixes: "fm2_ fm1r_ fm1a_", body: base64(100) },
  { kind: "fly-token", prefixes: "fo1_", body: base64url(43) },
  { kind: "heroku-token", prefixes: "HRKU-", body: base64url(36) },
  { kind: "render-key", prefixes: "rnd_", body: alnum(28) },
  { kind: "alibaba-access-key-id", prefixes: "LTAI", body: alnum(20, 24) }
];

// src/lib/secrets/formats/code-hosts.ts
var codeHostFormats = () => [
  { kind: "github-token", prefixes: "ghp_ gho_ ghu_ ghs_ ghr_", body: alnum(36) },
  { kind: "github-token", prefixes: "ghs_", body: "\\d{1,12}_eyJ[\\w.-]{60}[\\w.-]*[\\w-]" },
  { kind: "github-token", prefixes: "github_pat_", body: `${alnum(20, 30)}_${alnum(50)}` },
  {
    kind: "gitlab-token",
    prefixes: "glpat- gldt- glrt- glsoat- glft- glcbt- glptt- gloas- glagent- glimt- glffct-",
    body: `${base64url(20)}(?:(?:\\.${lower(2, 2)})?\\.${lower(9)})?`
  },
  { kind: "atlassian-token", prefixes: "ATATT3 ATCTT3", body: `${base64url(100)}[\\w=-]*` },
  { kind: "azure-devops-token", lead: alnum(75, 76), prefixes: "AZDO", body: alnum(4, 5) },
  { kind: "circleci-token", prefixes: "CCIPAT_ CCIPRJ_", body: `${alnum(20, 24)}_${hex(40)}` },
  { kind: "buildkite-token", prefixes: "bkua_", body: lower(40) },
  { kind: "npm-token", prefixes: "npm_", body: alnum(36) },
  { kind: "pypi-token", prefixes: "pypi-AgEIcHlwaS5vcmc pypi-AgENdGVzdC5weXBpLm9yZw", body: base64url(50) },
  { kind: "rubygems-key", prefixes: "rubygems_", body: hex(48) },
  { kind: "crates-io-token", prefixes: "cio", body: alnum(32), needs: /cargo|crates/i },
  { kind: "nuget-key", prefixes: "oy2", body: lower(43) },
  { kind: "docker-hub-token", prefixes: "dckr_pat_ dckr_oat_", body: base64url(27) },
  { kind: "jfrog-key", prefixes: "AKCp", body: alnum(69) },
  { kind: "jfrog-token", prefixes: "cmVmd", body: alnum(59, 59) },
  { kind: "sonar-token", prefixes: "squ_ sqp_ sqa_", body: hex(40) }
];

// src/lib/secrets/formats/infrastructure.ts
var infrastructureFormats = () => [
  { kind: "vault-token", prefixes: "hvs. hvb. hvr.", body: base64url(24) },
  { kind: "terraform-token", lead: alnum(14, 14), prefixes: ".atlasv1.", body: base64url(60) },
  { kind: "pulumi-token", prefixes: "pul-", body: hex(40) },
  { kind: "doppler-token", prefixes: "dp.pt. dp.st. dp.sa. dp.ct.", body: `(?:${base64url(1, 35)}\\.)?${alnum(40)}` },
  { kind: "1password-token", prefixes: "ops_eyJ", body: "[\\w+/-]{200}[\\w+/=-]*" },
  { kind: "tailscale-key", prefixes: "tskey-", body: `[a-z]{3,10}-${alnum(8, 40)}-${alnum(16)}` },
  { kind: "age-identity", prefixes: "AGE-SECRET-KEY-1", body: upper(58) },
  { kind: "supabase-key", prefixes: "sb_secret_", body: base64url(31) },
  { kind: "supabase-token", prefixes: "sbp_ sbp_oauth_", body: hex(40) },
  { kind: "neon-key", prefixes: "napi_", body: alnum(60) },
  { kind: "neon-password", prefixes: "npg_", body: alnum(12) },
  { kind: "planetscale-token", prefixes: "pscale_pw_ pscale_tkn_ pscale_oauth_", body: base64url(32) },
  { kind: "mongodb-atlas-secret", prefixes: "mdb_sa_sk_", body: base64url(40) },
  { kind: "databricks-token", prefixes: "dapi", body: `${hex(32)}(?:-\\d)?` }
];

// src/lib/secrets/formats/messaging.ts
var messagingFormats = () => [
  { kind: "slack-token", prefixes: "xoxb- xoxp- xoxa- xoxs- xoxr-", body: `(?:${digits(1, 14)}-){1,4}${alnum(20)}` },
  { kind: "slack-token", prefixes: "xapp-", body: `\\d-${upper(8, 14)}-${digits(8, 14)}-${alnum(32)}` },
  { kind: "slack-token", prefixes: "xoxe- xoxe.xoxb- xoxe.xoxp- xoxc- xoxd-", body: "[\\w%+/-]{60}[\\w%+/=-]*" },
  { kind: "slack-webhook", prefixes: "/services/", body: `T${upper(7, 12)}/B${upper(7, 12)}/${alnum(23)}` },
  {
    kind: "slack-webhook",
    prefixes: "/workflows/ /triggers/",
    body: `[TE]${upper(7, 12)}/(?:${upper(8, 20)}/){1,2}${alnum(23)}`
  },
  {
    kind: "discord-webhook",
    prefixes: "/api/webhooks/ /api/v9/webhooks/ /api/v10/webhooks/",
    body: `${digits(17, 20)}/${base64url(60)}`
  },
  // The first part is the bot's number in base64.
  {
    kind: "discord-bot-token",
    prefixes: "MT Mj Mz ND NT Nj Nz OD OT",
    body: `${base64url(21, 26)}\\.${base64url(6, 6)}\\.${base64url(27)}`
  },
  { kind: "teams-webhook", prefixes: "/IncomingWebhook/", body: `${hex(32)}[\\w/-]*` },
  { kind: "telegram-bot-token", lead: `(?:bot)?${digits(8, 12)}`, prefixes: ":AA", body: base64url(32) },
  { kind: "sendgrid-key", prefixes: "SG.", body: `${base64url(20, 24)}\\.${base64url(39)}` },
  { kind: "resend-key", prefixes: "re_", body: `${alnum(8, 9)}_${alnum(24)}` },
  { kind: "mailgun-key", prefixes: "key-", body: hex(32), needs: /mailgun/i },
  { kind: "mailchimp-key", lead: hex(32, 32), prefixes: "-us", body: `${digits(1, 2)}(?!-)` },
  { kind: "brevo-key", prefixes: "xkeysib- xsmtpsib-", body: `${hex(64, 64)}-${alnum(16)}` }
];

// src/lib/secrets/formats/payments.ts
var paymentFormats = () => [
  { kind: "stripe-key", prefixes: "sk_live_ rk_live_", body: alnum(24) },
  { kind: "stripe-test-key", prefixes: "sk_test_ rk_test_", body: alnum(24) },
  { kind: "webhook-signing-secret", prefixes: "whsec_", body: base64(32) },
  { kind: "shopify-token", prefixes: "shpat_ shpca_ shppa_ shpss_", body: hex(32) },
  { kind: "square-token", prefixes: "sq0atp- sq0csp-", body: base64url(22) },
  // This prefix is everywhere in base64 data, so the run must end where a token would.
  { kind: "square-token", prefixes: "EAAA", body: `${base64url(60, 60)}(?![-_+/=]|\\\\?\\r?(?:\\n|\\\\n)\\w{60})` },
  { kind: "paddle-key", prefixes: "pdl_live_apikey_ pdl_sdbx_apikey_", body: base64url(53) }
];

// src/lib/secrets/formats/work-tools.ts
var workToolFormats = () => [
  { kind: "sentry-token", prefixes: "sntryu_", body: hex(64) },
  { kind: "sentry-token", prefixes: "sntrys_", body: "[\\w+/=]{60}[\\w+/=]*" },
  { kind: "grafana-token", prefixes: "glsa_", body: `${alnum(32, 32)}_${hex(8)}` },
  { kind: "grafana-token", prefixes: "glc_", body: base64(32) },
  { kind: "new-relic-key", prefixes: "NRAK-", body: upper(27) },
  { kind: "posthog-key", prefixes: "phx_", body: alnum(41) },
  { kind: "linear-key", prefixes: "lin_api_", body: alnum(40) },
  { kind: "notion-token", prefixes: "ntn_", body: `${digits(11, 11)}${alnum(35)}` },
  { kind: "figma-token", prefixes: "figd_", body: base64url(38) },
  { kind: "airtable-token", prefixes: "pat", body: `${alnum(14, 14)}\\.${hex(64)}` },
  { kind: "postman-key", prefixes: "PMAK-", body: `${hex(24, 24)}-${hex(34)}` },
  { kind: "mapbox-token", prefixes: "sk.eyJ", body: `${base64url(20, 400)}\\.${base64url(20)}` }
];

// src/lib/secrets/formats/index.ts
var allFormats = () => [
  ...aiFormats(),
  ...codeHostFormats(),
  ...cloudFormats(),
  ...infrastructureFormats(),
  ...paymentFormats(),
  ...messagingFormats(),
  ...workToolFormats(),
  ...encodedFormats()
];

// src/lib/secrets/detectors/tokens.ts
var rulesByPrefix = lazy(() => {
  const rules = new Map();
  for (const format3 of allFormats()) {
    const ahead = lazy(() => new RegExp(`(?:${format3.body})(?![A-Za-z\\d])`, "y"));
    const rule = { ...format3, ahead, behind: lazy(() => new RegExp(`(?<=(${format3.lead}))`, "y")) };
    for (const prefix of format3.prefixes.split(" ")) rules.set(prefix, [...rules.get(prefix) ?? [], rule]);
  }
  return rules;
});
var anyPrefix = lazy(() => {
  const prefixes = [...rulesByPrefix().keys()].sort().reverse();
  return new RegExp(prefixes.join("|").replace(/[.+]/g, "\\$&"), "g");
});
function isBoundary(text, index, prefix) {
  const before = textBefore(text, index, 32);
  if (/[a-z\d]$/i.test(before)) return /(?:\\[nrt]|\\u\w{4}|%[\dA-F]{2}|\[[\d;]*[mK]| -[a-z])$/.test(before);
  const couldBeChance = !/^.{3,}[-_.]/.test(prefix);
  return !(couldBeChance && /^[\w+/-]{32}$/.test(before) && /[a-z][A-Z]/.test(before) && looksRandom(before));
}
function tutorialTail(text, index) {
  const pattern2 = /(?:[a-z]{3}\d\d-)?(?:(?:test|real|live|secret|key)[-_]?){1,3}(\d{10,80})[a-z\d]{0,80}/iy;
  const [tail, number = ""] = matchAt(pattern2, text, index) ?? [];
  return new Set(number).size > 2 ? tail : void 0;
}
function tokenAt(rule, text, prefix, prefixAt) {
  const bodyAt = prefixAt + prefix.length;
  const isLabel = /^\/|=$/.test(prefix);
  const lead = rule.lead ? matchAt(rule.behind(), text, prefixAt)?.[1] : "";
  if (lead === void 0) return void 0;
  const start = prefixAt - lead.length;
  if (!isLabel && !isBoundary(text, start, prefix)) return void 0;
  const tutorial = !rule.lead && !rule.needs && /[-_]$|^A/.test(prefix) ? tutorialTail(text, bodyAt) : void 0;
  const body = tutorial ?? matchAt(rule.ahead(), text, bodyAt)?.[0];
  if (body === void 0 || rule.needs && !rule.needs.test(textAround(text, start, 300))) return void 0;
  const token = isLabel ? body : text.slice(start, bodyAt + body.length);
  const isHarmless = !tutorial && (isPlaceholder(lead + body) || rule.isHarmless?.(token, textAround(text, start, 500)));
  return hitAt(isLabel ? bodyAt : start, token, rule.kind, isHarmless ? "harmless" : "certain");
}
function findTokens(text, words2) {
  const hits = [];
  for (const { start, text: word } of words2) {
    for (let found = matchAt(anyPrefix(), word, 0); found; ) {
      const [prefix] = found;
      let hit;
      for (const rule of rulesByPrefix().get(prefix) ?? []) hit ??= tokenAt(rule, text, prefix, start + found.index);
      if (hit) hits.push(hit);
      found = matchAt(anyPrefix(), word, hit ? hit.end - start : found.index + 1);
    }
  }
  return hits;
}

// src/lib/secrets/scanner.ts
function findCredentials(text) {
  const bytes = bytesOf(text);
  const words2 = longWordsIn(text, bytes);
  const tokens = findTokens(text, words2);
  const layers = [
    findPrivateKeys(text, words2),
    tokens,
    findAwsSecrets(text, tokens),
    findUrlPasswords(text),
    findDriverPasswords(text),
    findNamedValues(text, bytes),
    findPasswordFlags(text)
  ];
  return layers.reduce(merged, []).filter(({ grade }) => grade !== "harmless");
}

// src/lib/secrets/user-patterns.ts
var TIME_LIMIT_MS = 2e3;
var named = (source) => `the pattern ${JSON.stringify(source)} in secrets-scan.patterns`;
function hitsOf2(pattern2, text) {
  return [...text.matchAll(pattern2)].flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.groups?.secret ?? indices?.[0] ?? [];
    return end > start ? hitAt(start, text.slice(start, end), "custom-pattern", "certain") : [];
  });
}
var UserPatterns = class {
  /** One sentence for each pattern that is left out. */
  problems = [];
  /** Set once the time is up. No pattern runs after that. */
  overrun;
  compiled = new Map();
  spentMs = 0;
  constructor(sources) {
    for (const source of sources) {
      try {
        this.compiled.set(source, new RegExp(source, "dgm"));
      } catch (error) {
        const cause = messageOf(error).split(": ").at(-1)?.toLowerCase();
        this.problems.push(`${named(source)} is ignored: ${cause}. Write it as a JavaScript regular expression.`);
      }
    }
  }
  find(text) {
    return [...this.compiled].flatMap(([source, pattern2]) => this.overrun ? [] : this.run(source, pattern2, text));
  }
  run(source, pattern2, text) {
    try {
      return withDeadline(Math.max(1, Math.round(TIME_LIMIT_MS - this.spentMs)), () => {
        const startedAt = now();
        const hits = hitsOf2(pattern2, text);
        this.spentMs += now() - startedAt;
        return hits;
      });
    } catch {
      this.overrun = new DeadlineError(`${named(source)} did not finish within ${TIME_LIMIT_MS / 1e3} s`);
      return [];
    }
  }
};

// src/lib/secrets/secrets.ts
var MOST_PASSES = 8;
var isCertain = ({ grade }) => grade === "certain";
function secretsFor(place, settings) {
  const { patterns: sources = [], allow: entries = [], allowPaths = [] } = settings;
  const allow = entries.map((entry) => typeof entry === "string" ? entry : entry.fingerprint);
  const patterns = new UserPatterns(sources);
  const isAllowedPath = (path) => matchesGlobs(path, allowPaths, place);
  const findEnvValues = envValueFinder(place, isAllowedPath);
  const without = (fingerprints, hits) => fingerprints.length === 0 ? hits : hits.filter(({ value }) => !fingerprints.includes(fingerprintOf(value)));
  function hitsIn(text, known = []) {
    const found = findCredentials(text);
    const others = [...found.filter(isCertain), ...patterns.find(text), ...known];
    if (found.length + others.length === 0) return found;
    const all = merged(merged(findMarkers(text), others), found);
    return without(allow, all).filter(({ grade }) => grade !== "harmless");
  }
  function scanAll(text, path) {
    const hits = hitsIn(text);
    if ((hits.length > 0 || patterns.overrun) && path && isAllowedPath(path)) return [];
    if (patterns.overrun) throw patterns.overrun;
    return findingsOf(text, hits);
  }
  function allowedIn(file) {
    const text = textIfReadable(file);
    const findings = findingsOf(text, hitsIn(text));
    const allowed = isAllowedPath(file) ? findings : findings.filter(({ excusedAs }) => excusedAs);
    return allowed.map(({ fingerprint }) => fingerprint);
  }
  function replaceAll(original, find) {
    let redaction = { text: original, findings: [] };
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { text, findings } = redaction;
      const hits = find(text);
      if (hits.length === 0) break;
      redaction = { text: withMarkers(text, hits), findings: [...findings, ...findingsOf(text, hits)] };
    }
    return redaction;
  }
  function redact(original, sources2 = () => []) {
    const files = lazy(() => unique([...sources2(), ...filesNamedIn(original, place.cwd)]));
    const allowed = lazy(() => files().flatMap(allowedIn));
    return replaceAll(original, (text) => {
      const hits = hitsIn(text, [...findEnvValues(text), ...findKeyLines(text, files)]).filter(isCertain);
      return hits.length > 0 ? without(allowed(), hits) : hits;
    });
  }
  function mask(original) {
    try {
      return replaceAll(original, (text) => hitsIn(text, findEnvValues(text))).text;
    } catch {
      return "Belay withheld a text, because its secret scanner failed. The user can run /belay:doctor.";
    }
  }
  return {
    scan: (text, path) => scanAll(text, path).filter(({ excusedAs }) => !excusedAs),
    scanAll,
    redact,
    mask,
    patterns
  };
}

// src/core/settings/catalog.ts
var DEBOUNCE_SECONDS = 30;
function catalogOf(hooks) {
  const entryOf = (hook) => ({
    rules: Object.fromEntries((hook.rules ?? []).map((rule) => [rule.id, rule.action])),
    settings: Object.fromEntries(
      Object.entries(hook.settings ?? {}).map(([key, { default: value, from, joins, loosens: loosens2 }]) => [
        key,
        { default: value, from, joins, loosens: loosens2 }
      ])
    )
  });
  return Object.fromEntries(hooks.map((hook) => [hook.name, entryOf(hook)]));
}

// src/core/settings/load.ts
var import_node_path23 = require("node:path");

// .generated/validate.js
var import_ucs2length = __toESM(require_ucs2length(), 1);
var validate = validate21;
var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Belay settings", "type": "object", "definitions": { "enabled": { "type": "boolean", "default": true }, "debounceSeconds": { "type": "number", "minimum": 0, "maximum": 86400, "default": 30 }, "action": { "enum": ["deny", "ask", "warn", "off"] } }, "properties": { "$schema": { "type": "string" }, "asks": { "enum": ["ask", "deny", "warn"], "default": "ask" }, "audit": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "retentionDays": { "type": "integer", "minimum": 1, "maximum": 36500 }, "collector": { "type": "string" } } }, "bash-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "properties": { "program": { "type": "string", "pattern": "^\\S+$" }, "arguments": { "type": "array", "items": { "type": "string" } }, "action": { "enum": ["deny", "ask"] }, "message": { "type": "string" } }, "required": ["program"], "additionalProperties": false }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "remove-vital": {}, "wipe-disk": {}, "fork-bomb": {}, "open-permissions": {}, "run-download": {}, "team-command": {}, "discard-changes": {}, "git-clean": {}, "drop-stash": {}, "lose-commits": {}, "remove-worktree": {}, "remove-work": {}, "force-push": {}, "skip-hooks": {}, "remove-outside": {}, "remove-unknown": {}, "destroy-data": {}, "unreadable-command": {} }, "patternProperties": { "^(remove-vital|wipe-disk|fork-bomb|open-permissions|run-download|team-command|discard-changes|git-clean|drop-stash|lose-commits|remove-worktree|remove-work|force-push|skip-hooks|remove-outside|remove-unknown|destroy-data|unreadable-command)$": { "$ref": "#/definitions/action" } } } } }, "budget": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "daily": { "type": "integer", "minimum": 0 }, "session": { "type": "integer", "minimum": 0 } } }, "check": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "required": ["command"], "additionalProperties": false, "properties": { "glob": { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }, "command": { "type": "string", "pattern": "\\S" }, "cwd": { "type": "string" }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500 } } }, "default": [] }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 120 } } }, "context": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" } } }, "env-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "protectedPaths": { "type": "array", "items": { "type": "string" }, "default": [] }, "allowedPaths": { "type": "array", "items": { "type": "string" }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "show-secret": {}, "copy-secret": {}, "change-secret": {}, "search-secrets": {}, "unknown-use": {}, "print-credential": {}, "lock-file": {}, "git-folder": {}, "own-switches": {} }, "patternProperties": { "^(show-secret|copy-secret|change-secret|search-secrets|unknown-use|print-credential|lock-file|git-folder|own-switches)$": { "$ref": "#/definitions/action" } } } } }, "format": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "required": ["glob", "command"], "additionalProperties": false, "properties": { "glob": { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }, "command": { "type": "string", "pattern": "\\S" }, "stdin": { "type": "boolean" }, "dropsImports": { "type": "boolean" } } }, "default": [] }, "exclude": { "type": "array", "items": { "type": "string" }, "default": [] }, "restyle": { "type": "boolean", "default": false }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 20 } } }, "notify": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "events": { "type": "array", "items": { "enum": ["done", "permission", "input", "error", "subagent"] }, "default": ["done", "permission", "input", "error"] }, "minSeconds": { "type": "number", "minimum": 0, "default": 0 }, "via": { "enum": ["auto", "desktop", "terminal", "none"], "default": "auto" }, "webhook": { "type": "string" }, "webhookService": { "enum": ["slack", "discord", "ntfy", "telegram", "json"] } } }, "push-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "branches": { "type": "array", "items": { "type": "string" }, "default": ["main", "master"] }, "defaultBranch": { "type": "boolean", "default": true }, "rules": { "type": "object", "additionalProperties": false, "properties": { "protected-branch": {}, "unknown-destination": {}, "merge-on-github": {} }, "patternProperties": { "^(protected-branch|unknown-destination|merge-on-github)$": { "$ref": "#/definitions/action" } } } } }, "redact": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "rules": { "type": "object", "additionalProperties": false, "properties": { "keep-value": {} }, "patternProperties": { "^(keep-value)$": { "$ref": "#/definitions/action" } } } } }, "secrets-scan": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "patterns": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allowPaths": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allow": { "type": "array", "items": { "type": ["string", "object"], "pattern": "^[0-9a-f]{16}$", "properties": { "fingerprint": { "type": "string", "pattern": "^[0-9a-f]{16}$" }, "kind": { "type": "string" }, "file": { "type": "string" } }, "required": ["fingerprint"], "additionalProperties": false }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "file": {}, "command": {}, "commit": {}, "push": {}, "publish": {}, "likely-secret": {} }, "patternProperties": { "^(file|command|commit|push|publish|likely-secret)$": { "$ref": "#/definitions/action" } } } } }, "size-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "limits": { "type": "object", "additionalProperties": { "type": "integer", "minimum": 1 }, "default": { "CLAUDE.md": 300, "AGENTS.md": 300 } } } }, "stop-gate": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "command": { "type": "string", "pattern": "\\S" }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 600 } } }, "summary": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "full": { "type": "boolean", "default": false } } } }, "additionalProperties": { "type": ["object", "boolean"], "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" } } } };
var func2 = Object.prototype.hasOwnProperty;
var func5 = import_ucs2length.default.default ?? import_ucs2length.default;
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "boolean") {
    const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  validate22.errors = vErrors;
  return errors === 0;
}
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data == "number" && isFinite(data)) {
    if (data > 86400 || isNaN(data)) {
      const err0 = { instancePath, schemaPath: "#/maximum", keyword: "maximum", params: { comparison: "<=", limit: 86400 }, message: "must be <= 86400" };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data < 0 || isNaN(data)) {
      const err1 = { instancePath, schemaPath: "#/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
  } else {
    const err2 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "number" }, message: "must be number" };
    if (vErrors === null) {
      vErrors = [err2];
    } else {
      vErrors.push(err2);
    }
    errors++;
  }
  validate24.errors = vErrors;
  return errors === 0;
}
var schema9 = { "enum": ["deny", "ask", "warn", "off"] };
function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(data === "deny" || data === "ask" || data === "warn" || data === "off")) {
    const err0 = { instancePath, schemaPath: "#/enum", keyword: "enum", params: { allowedValues: schema9.enum }, message: "must be equal to one of the allowed values" };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  validate30.errors = vErrors;
  return errors === 0;
}
var pattern0 = new RegExp("^\\S+$", "u");
var pattern1 = new RegExp("^(remove-vital|wipe-disk|fork-bomb|open-permissions|run-download|team-command|discard-changes|git-clean|drop-stash|lose-commits|remove-worktree|remove-work|force-push|skip-hooks|remove-outside|remove-unknown|destroy-data|unreadable-command)$", "u");
var pattern3 = new RegExp("\\S", "u");
var pattern4 = new RegExp("^(show-secret|copy-secret|change-secret|search-secrets|unknown-use|print-credential|lock-file|git-folder|own-switches)$", "u");
var pattern7 = new RegExp("^(protected-branch|unknown-destination|merge-on-github)$", "u");
var pattern9 = new RegExp("^(keep-value)$", "u");
var pattern11 = new RegExp("^[0-9a-f]{16}$", "u");
var pattern13 = new RegExp("^(file|command|commit|push|publish|likely-secret)$", "u");
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema6.properties, key0)) {
        let data0 = data[key0];
        if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
          const err0 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/type", keyword: "type", params: { type: schema6.additionalProperties.type }, message: "must be object,boolean" };
          if (vErrors === null) {
            vErrors = [err0];
          } else {
            vErrors.push(err0);
          }
          errors++;
        }
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
          if (data0.enabled !== void 0) {
            if (!validate22(data0.enabled, { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/enabled", parentData: data0, parentDataProperty: "enabled", rootData })) {
              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
              errors = vErrors.length;
            }
          }
          if (data0.debounceSeconds !== void 0) {
            if (!validate24(data0.debounceSeconds, { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/debounceSeconds", parentData: data0, parentDataProperty: "debounceSeconds", rootData })) {
              vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
              errors = vErrors.length;
            }
          }
        }
      }
    }
    if (data.$schema !== void 0) {
      if (typeof data.$schema !== "string") {
        const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.asks !== void 0) {
      let data4 = data.asks;
      if (!(data4 === "ask" || data4 === "deny" || data4 === "warn")) {
        const err2 = { instancePath: instancePath + "/asks", schemaPath: "#/properties/asks/enum", keyword: "enum", params: { allowedValues: schema6.properties.asks.enum }, message: "must be equal to one of the allowed values" };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.audit !== void 0) {
      let data5 = data.audit;
      if (!(data5 && typeof data5 == "object" && !Array.isArray(data5)) && typeof data5 !== "boolean") {
        const err3 = { instancePath: instancePath + "/audit", schemaPath: "#/properties/audit/type", keyword: "type", params: { type: schema6.properties.audit.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
      if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
        for (const key1 in data5) {
          if (!(key1 === "enabled" || key1 === "debounceSeconds" || key1 === "retentionDays" || key1 === "collector")) {
            const err4 = { instancePath: instancePath + "/audit", schemaPath: "#/properties/audit/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
        }
        if (data5.enabled !== void 0) {
          if (!validate22(data5.enabled, { instancePath: instancePath + "/audit/enabled", parentData: data5, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data5.debounceSeconds !== void 0) {
          if (!validate24(data5.debounceSeconds, { instancePath: instancePath + "/audit/debounceSeconds", parentData: data5, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data5.retentionDays !== void 0) {
          let data8 = data5.retentionDays;
          if (!(typeof data8 == "number" && (!(data8 % 1) && !isNaN(data8)) && isFinite(data8))) {
            const err5 = { instancePath: instancePath + "/audit/retentionDays", schemaPath: "#/properties/audit/properties/retentionDays/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err5];
            } else {
              vErrors.push(err5);
            }
            errors++;
          }
          if (typeof data8 == "number" && isFinite(data8)) {
            if (data8 > 36500 || isNaN(data8)) {
              const err6 = { instancePath: instancePath + "/audit/retentionDays", schemaPath: "#/properties/audit/properties/retentionDays/maximum", keyword: "maximum", params: { comparison: "<=", limit: 36500 }, message: "must be <= 36500" };
              if (vErrors === null) {
                vErrors = [err6];
              } else {
                vErrors.push(err6);
              }
              errors++;
            }
            if (data8 < 1 || isNaN(data8)) {
              const err7 = { instancePath: instancePath + "/audit/retentionDays", schemaPath: "#/properties/audit/properties/retentionDays/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1" };
              if (vErrors === null) {
                vErrors = [err7];
              } else {
                vErrors.push(err7);
              }
              errors++;
            }
          }
        }
        if (data5.collector !== void 0) {
          if (typeof data5.collector !== "string") {
            const err8 = { instancePath: instancePath + "/audit/collector", schemaPath: "#/properties/audit/properties/collector/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
      }
    }
    if (data["bash-guard"] !== void 0) {
      let data10 = data["bash-guard"];
      if (!(data10 && typeof data10 == "object" && !Array.isArray(data10)) && typeof data10 !== "boolean") {
        const err9 = { instancePath: instancePath + "/bash-guard", schemaPath: "#/properties/bash-guard/type", keyword: "type", params: { type: schema6.properties["bash-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
      if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
        for (const key2 in data10) {
          if (!(key2 === "enabled" || key2 === "debounceSeconds" || key2 === "commands" || key2 === "rules")) {
            const err10 = { instancePath: instancePath + "/bash-guard", schemaPath: "#/properties/bash-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
        }
        if (data10.enabled !== void 0) {
          if (!validate22(data10.enabled, { instancePath: instancePath + "/bash-guard/enabled", parentData: data10, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data10.debounceSeconds !== void 0) {
          if (!validate24(data10.debounceSeconds, { instancePath: instancePath + "/bash-guard/debounceSeconds", parentData: data10, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data10.commands !== void 0) {
          let data13 = data10.commands;
          if (Array.isArray(data13)) {
            const len0 = data13.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data14 = data13[i0];
              if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                if (data14.program === void 0) {
                  const err11 = { instancePath: instancePath + "/bash-guard/commands/" + i0, schemaPath: "#/properties/bash-guard/properties/commands/items/required", keyword: "required", params: { missingProperty: "program" }, message: "must have required property 'program'" };
                  if (vErrors === null) {
                    vErrors = [err11];
                  } else {
                    vErrors.push(err11);
                  }
                  errors++;
                }
                for (const key3 in data14) {
                  if (!(key3 === "program" || key3 === "arguments" || key3 === "action" || key3 === "message")) {
                    const err12 = { instancePath: instancePath + "/bash-guard/commands/" + i0, schemaPath: "#/properties/bash-guard/properties/commands/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties" };
                    if (vErrors === null) {
                      vErrors = [err12];
                    } else {
                      vErrors.push(err12);
                    }
                    errors++;
                  }
                }
                if (data14.program !== void 0) {
                  let data15 = data14.program;
                  if (typeof data15 === "string") {
                    if (!pattern0.test(data15)) {
                      const err13 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/program", schemaPath: "#/properties/bash-guard/properties/commands/items/properties/program/pattern", keyword: "pattern", params: { pattern: "^\\S+$" }, message: 'must match pattern "^\\S+$"' };
                      if (vErrors === null) {
                        vErrors = [err13];
                      } else {
                        vErrors.push(err13);
                      }
                      errors++;
                    }
                  } else {
                    const err14 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/program", schemaPath: "#/properties/bash-guard/properties/commands/items/properties/program/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err14];
                    } else {
                      vErrors.push(err14);
                    }
                    errors++;
                  }
                }
                if (data14.arguments !== void 0) {
                  let data16 = data14.arguments;
                  if (Array.isArray(data16)) {
                    const len1 = data16.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      if (typeof data16[i1] !== "string") {
                        const err15 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/arguments/" + i1, schemaPath: "#/properties/bash-guard/properties/commands/items/properties/arguments/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                        if (vErrors === null) {
                          vErrors = [err15];
                        } else {
                          vErrors.push(err15);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err16 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/arguments", schemaPath: "#/properties/bash-guard/properties/commands/items/properties/arguments/type", keyword: "type", params: { type: "array" }, message: "must be array" };
                    if (vErrors === null) {
                      vErrors = [err16];
                    } else {
                      vErrors.push(err16);
                    }
                    errors++;
                  }
                }
                if (data14.action !== void 0) {
                  let data18 = data14.action;
                  if (!(data18 === "deny" || data18 === "ask")) {
                    const err17 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/action", schemaPath: "#/properties/bash-guard/properties/commands/items/properties/action/enum", keyword: "enum", params: { allowedValues: schema6.properties["bash-guard"].properties.commands.items.properties.action.enum }, message: "must be equal to one of the allowed values" };
                    if (vErrors === null) {
                      vErrors = [err17];
                    } else {
                      vErrors.push(err17);
                    }
                    errors++;
                  }
                }
                if (data14.message !== void 0) {
                  if (typeof data14.message !== "string") {
                    const err18 = { instancePath: instancePath + "/bash-guard/commands/" + i0 + "/message", schemaPath: "#/properties/bash-guard/properties/commands/items/properties/message/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err18];
                    } else {
                      vErrors.push(err18);
                    }
                    errors++;
                  }
                }
              } else {
                const err19 = { instancePath: instancePath + "/bash-guard/commands/" + i0, schemaPath: "#/properties/bash-guard/properties/commands/items/type", keyword: "type", params: { type: "object" }, message: "must be object" };
                if (vErrors === null) {
                  vErrors = [err19];
                } else {
                  vErrors.push(err19);
                }
                errors++;
              }
            }
          } else {
            const err20 = { instancePath: instancePath + "/bash-guard/commands", schemaPath: "#/properties/bash-guard/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err20];
            } else {
              vErrors.push(err20);
            }
            errors++;
          }
        }
        if (data10.rules !== void 0) {
          let data20 = data10.rules;
          if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
            for (const key4 in data20) {
              if (!(func2.call(schema6.properties["bash-guard"].properties.rules.properties, key4) || pattern1.test(key4))) {
                const err21 = { instancePath: instancePath + "/bash-guard/rules", schemaPath: "#/properties/bash-guard/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err21];
                } else {
                  vErrors.push(err21);
                }
                errors++;
              }
            }
            for (const key5 in data20) {
              if (pattern1.test(key5)) {
                if (!validate30(data20[key5], { instancePath: instancePath + "/bash-guard/rules/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data20, parentDataProperty: key5, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err22 = { instancePath: instancePath + "/bash-guard/rules", schemaPath: "#/properties/bash-guard/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err22];
            } else {
              vErrors.push(err22);
            }
            errors++;
          }
        }
      }
    }
    if (data.budget !== void 0) {
      let data22 = data.budget;
      if (!(data22 && typeof data22 == "object" && !Array.isArray(data22)) && typeof data22 !== "boolean") {
        const err23 = { instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/type", keyword: "type", params: { type: schema6.properties.budget.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err23];
        } else {
          vErrors.push(err23);
        }
        errors++;
      }
      if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
        for (const key6 in data22) {
          if (!(key6 === "enabled" || key6 === "debounceSeconds" || key6 === "daily" || key6 === "session")) {
            const err24 = { instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err24];
            } else {
              vErrors.push(err24);
            }
            errors++;
          }
        }
        if (data22.enabled !== void 0) {
          if (!validate22(data22.enabled, { instancePath: instancePath + "/budget/enabled", parentData: data22, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data22.debounceSeconds !== void 0) {
          if (!validate24(data22.debounceSeconds, { instancePath: instancePath + "/budget/debounceSeconds", parentData: data22, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data22.daily !== void 0) {
          let data25 = data22.daily;
          if (!(typeof data25 == "number" && (!(data25 % 1) && !isNaN(data25)) && isFinite(data25))) {
            const err25 = { instancePath: instancePath + "/budget/daily", schemaPath: "#/properties/budget/properties/daily/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err25];
            } else {
              vErrors.push(err25);
            }
            errors++;
          }
          if (typeof data25 == "number" && isFinite(data25)) {
            if (data25 < 0 || isNaN(data25)) {
              const err26 = { instancePath: instancePath + "/budget/daily", schemaPath: "#/properties/budget/properties/daily/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err26];
              } else {
                vErrors.push(err26);
              }
              errors++;
            }
          }
        }
        if (data22.session !== void 0) {
          let data26 = data22.session;
          if (!(typeof data26 == "number" && (!(data26 % 1) && !isNaN(data26)) && isFinite(data26))) {
            const err27 = { instancePath: instancePath + "/budget/session", schemaPath: "#/properties/budget/properties/session/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err27];
            } else {
              vErrors.push(err27);
            }
            errors++;
          }
          if (typeof data26 == "number" && isFinite(data26)) {
            if (data26 < 0 || isNaN(data26)) {
              const err28 = { instancePath: instancePath + "/budget/session", schemaPath: "#/properties/budget/properties/session/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err28];
              } else {
                vErrors.push(err28);
              }
              errors++;
            }
          }
        }
      }
    }
    if (data.check !== void 0) {
      let data27 = data.check;
      if (!(data27 && typeof data27 == "object" && !Array.isArray(data27)) && typeof data27 !== "boolean") {
        const err29 = { instancePath: instancePath + "/check", schemaPath: "#/properties/check/type", keyword: "type", params: { type: schema6.properties.check.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err29];
        } else {
          vErrors.push(err29);
        }
        errors++;
      }
      if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
        for (const key7 in data27) {
          if (!(key7 === "enabled" || key7 === "debounceSeconds" || key7 === "commands" || key7 === "timeoutSeconds")) {
            const err30 = { instancePath: instancePath + "/check", schemaPath: "#/properties/check/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err30];
            } else {
              vErrors.push(err30);
            }
            errors++;
          }
        }
        if (data27.enabled !== void 0) {
          if (!validate22(data27.enabled, { instancePath: instancePath + "/check/enabled", parentData: data27, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data27.debounceSeconds !== void 0) {
          if (!validate24(data27.debounceSeconds, { instancePath: instancePath + "/check/debounceSeconds", parentData: data27, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data27.commands !== void 0) {
          let data30 = data27.commands;
          if (Array.isArray(data30)) {
            const len2 = data30.length;
            for (let i22 = 0; i22 < len2; i22++) {
              let data31 = data30[i22];
              if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
                if (data31.command === void 0) {
                  const err31 = { instancePath: instancePath + "/check/commands/" + i22, schemaPath: "#/properties/check/properties/commands/items/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property 'command'" };
                  if (vErrors === null) {
                    vErrors = [err31];
                  } else {
                    vErrors.push(err31);
                  }
                  errors++;
                }
                for (const key8 in data31) {
                  if (!(key8 === "glob" || key8 === "command" || key8 === "cwd" || key8 === "timeoutSeconds")) {
                    const err32 = { instancePath: instancePath + "/check/commands/" + i22, schemaPath: "#/properties/check/properties/commands/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, message: "must NOT have additional properties" };
                    if (vErrors === null) {
                      vErrors = [err32];
                    } else {
                      vErrors.push(err32);
                    }
                    errors++;
                  }
                }
                if (data31.glob !== void 0) {
                  let data32 = data31.glob;
                  const _errs61 = errors;
                  let valid16 = false;
                  const _errs62 = errors;
                  if (typeof data32 !== "string") {
                    const err33 = { instancePath: instancePath + "/check/commands/" + i22 + "/glob", schemaPath: "#/properties/check/properties/commands/items/properties/glob/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err33];
                    } else {
                      vErrors.push(err33);
                    }
                    errors++;
                  }
                  var _valid0 = _errs62 === errors;
                  valid16 = valid16 || _valid0;
                  if (!valid16) {
                    const _errs64 = errors;
                    if (Array.isArray(data32)) {
                      const len3 = data32.length;
                      for (let i3 = 0; i3 < len3; i3++) {
                        if (typeof data32[i3] !== "string") {
                          const err34 = { instancePath: instancePath + "/check/commands/" + i22 + "/glob/" + i3, schemaPath: "#/properties/check/properties/commands/items/properties/glob/anyOf/1/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                          if (vErrors === null) {
                            vErrors = [err34];
                          } else {
                            vErrors.push(err34);
                          }
                          errors++;
                        }
                      }
                    } else {
                      const err35 = { instancePath: instancePath + "/check/commands/" + i22 + "/glob", schemaPath: "#/properties/check/properties/commands/items/properties/glob/anyOf/1/type", keyword: "type", params: { type: "array" }, message: "must be array" };
                      if (vErrors === null) {
                        vErrors = [err35];
                      } else {
                        vErrors.push(err35);
                      }
                      errors++;
                    }
                    var _valid0 = _errs64 === errors;
                    valid16 = valid16 || _valid0;
                  }
                  if (!valid16) {
                    const err36 = { instancePath: instancePath + "/check/commands/" + i22 + "/glob", schemaPath: "#/properties/check/properties/commands/items/properties/glob/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
                    if (vErrors === null) {
                      vErrors = [err36];
                    } else {
                      vErrors.push(err36);
                    }
                    errors++;
                  } else {
                    errors = _errs61;
                    if (vErrors !== null) {
                      if (_errs61) {
                        vErrors.length = _errs61;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data31.command !== void 0) {
                  let data34 = data31.command;
                  if (typeof data34 === "string") {
                    if (!pattern3.test(data34)) {
                      const err37 = { instancePath: instancePath + "/check/commands/" + i22 + "/command", schemaPath: "#/properties/check/properties/commands/items/properties/command/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"' };
                      if (vErrors === null) {
                        vErrors = [err37];
                      } else {
                        vErrors.push(err37);
                      }
                      errors++;
                    }
                  } else {
                    const err38 = { instancePath: instancePath + "/check/commands/" + i22 + "/command", schemaPath: "#/properties/check/properties/commands/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err38];
                    } else {
                      vErrors.push(err38);
                    }
                    errors++;
                  }
                }
                if (data31.cwd !== void 0) {
                  if (typeof data31.cwd !== "string") {
                    const err39 = { instancePath: instancePath + "/check/commands/" + i22 + "/cwd", schemaPath: "#/properties/check/properties/commands/items/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err39];
                    } else {
                      vErrors.push(err39);
                    }
                    errors++;
                  }
                }
                if (data31.timeoutSeconds !== void 0) {
                  let data36 = data31.timeoutSeconds;
                  if (typeof data36 == "number" && isFinite(data36)) {
                    if (data36 > 1500 || isNaN(data36)) {
                      const err40 = { instancePath: instancePath + "/check/commands/" + i22 + "/timeoutSeconds", schemaPath: "#/properties/check/properties/commands/items/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
                      if (vErrors === null) {
                        vErrors = [err40];
                      } else {
                        vErrors.push(err40);
                      }
                      errors++;
                    }
                    if (data36 <= 0 || isNaN(data36)) {
                      const err41 = { instancePath: instancePath + "/check/commands/" + i22 + "/timeoutSeconds", schemaPath: "#/properties/check/properties/commands/items/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
                      if (vErrors === null) {
                        vErrors = [err41];
                      } else {
                        vErrors.push(err41);
                      }
                      errors++;
                    }
                  } else {
                    const err42 = { instancePath: instancePath + "/check/commands/" + i22 + "/timeoutSeconds", schemaPath: "#/properties/check/properties/commands/items/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
                    if (vErrors === null) {
                      vErrors = [err42];
                    } else {
                      vErrors.push(err42);
                    }
                    errors++;
                  }
                }
              } else {
                const err43 = { instancePath: instancePath + "/check/commands/" + i22, schemaPath: "#/properties/check/properties/commands/items/type", keyword: "type", params: { type: "object" }, message: "must be object" };
                if (vErrors === null) {
                  vErrors = [err43];
                } else {
                  vErrors.push(err43);
                }
                errors++;
              }
            }
          } else {
            const err44 = { instancePath: instancePath + "/check/commands", schemaPath: "#/properties/check/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err44];
            } else {
              vErrors.push(err44);
            }
            errors++;
          }
        }
        if (data27.timeoutSeconds !== void 0) {
          let data37 = data27.timeoutSeconds;
          if (typeof data37 == "number" && isFinite(data37)) {
            if (data37 > 1500 || isNaN(data37)) {
              const err45 = { instancePath: instancePath + "/check/timeoutSeconds", schemaPath: "#/properties/check/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
              if (vErrors === null) {
                vErrors = [err45];
              } else {
                vErrors.push(err45);
              }
              errors++;
            }
            if (data37 <= 0 || isNaN(data37)) {
              const err46 = { instancePath: instancePath + "/check/timeoutSeconds", schemaPath: "#/properties/check/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err46];
              } else {
                vErrors.push(err46);
              }
              errors++;
            }
          } else {
            const err47 = { instancePath: instancePath + "/check/timeoutSeconds", schemaPath: "#/properties/check/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err47];
            } else {
              vErrors.push(err47);
            }
            errors++;
          }
        }
      }
    }
    if (data.context !== void 0) {
      let data38 = data.context;
      if (!(data38 && typeof data38 == "object" && !Array.isArray(data38)) && typeof data38 !== "boolean") {
        const err48 = { instancePath: instancePath + "/context", schemaPath: "#/properties/context/type", keyword: "type", params: { type: schema6.properties.context.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err48];
        } else {
          vErrors.push(err48);
        }
        errors++;
      }
      if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
        for (const key9 in data38) {
          if (!(key9 === "enabled" || key9 === "debounceSeconds")) {
            const err49 = { instancePath: instancePath + "/context", schemaPath: "#/properties/context/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err49];
            } else {
              vErrors.push(err49);
            }
            errors++;
          }
        }
        if (data38.enabled !== void 0) {
          if (!validate22(data38.enabled, { instancePath: instancePath + "/context/enabled", parentData: data38, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data38.debounceSeconds !== void 0) {
          if (!validate24(data38.debounceSeconds, { instancePath: instancePath + "/context/debounceSeconds", parentData: data38, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
      }
    }
    if (data["env-guard"] !== void 0) {
      let data41 = data["env-guard"];
      if (!(data41 && typeof data41 == "object" && !Array.isArray(data41)) && typeof data41 !== "boolean") {
        const err50 = { instancePath: instancePath + "/env-guard", schemaPath: "#/properties/env-guard/type", keyword: "type", params: { type: schema6.properties["env-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err50];
        } else {
          vErrors.push(err50);
        }
        errors++;
      }
      if (data41 && typeof data41 == "object" && !Array.isArray(data41)) {
        for (const key10 in data41) {
          if (!(key10 === "enabled" || key10 === "debounceSeconds" || key10 === "protectedPaths" || key10 === "allowedPaths" || key10 === "rules")) {
            const err51 = { instancePath: instancePath + "/env-guard", schemaPath: "#/properties/env-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err51];
            } else {
              vErrors.push(err51);
            }
            errors++;
          }
        }
        if (data41.enabled !== void 0) {
          if (!validate22(data41.enabled, { instancePath: instancePath + "/env-guard/enabled", parentData: data41, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data41.debounceSeconds !== void 0) {
          if (!validate24(data41.debounceSeconds, { instancePath: instancePath + "/env-guard/debounceSeconds", parentData: data41, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data41.protectedPaths !== void 0) {
          let data44 = data41.protectedPaths;
          if (Array.isArray(data44)) {
            const len4 = data44.length;
            for (let i4 = 0; i4 < len4; i4++) {
              if (typeof data44[i4] !== "string") {
                const err52 = { instancePath: instancePath + "/env-guard/protectedPaths/" + i4, schemaPath: "#/properties/env-guard/properties/protectedPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err52];
                } else {
                  vErrors.push(err52);
                }
                errors++;
              }
            }
          } else {
            const err53 = { instancePath: instancePath + "/env-guard/protectedPaths", schemaPath: "#/properties/env-guard/properties/protectedPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err53];
            } else {
              vErrors.push(err53);
            }
            errors++;
          }
        }
        if (data41.allowedPaths !== void 0) {
          let data46 = data41.allowedPaths;
          if (Array.isArray(data46)) {
            const len5 = data46.length;
            for (let i5 = 0; i5 < len5; i5++) {
              if (typeof data46[i5] !== "string") {
                const err54 = { instancePath: instancePath + "/env-guard/allowedPaths/" + i5, schemaPath: "#/properties/env-guard/properties/allowedPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err54];
                } else {
                  vErrors.push(err54);
                }
                errors++;
              }
            }
          } else {
            const err55 = { instancePath: instancePath + "/env-guard/allowedPaths", schemaPath: "#/properties/env-guard/properties/allowedPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err55];
            } else {
              vErrors.push(err55);
            }
            errors++;
          }
        }
        if (data41.rules !== void 0) {
          let data48 = data41.rules;
          if (data48 && typeof data48 == "object" && !Array.isArray(data48)) {
            for (const key11 in data48) {
              if (!(func2.call(schema6.properties["env-guard"].properties.rules.properties, key11) || pattern4.test(key11))) {
                const err56 = { instancePath: instancePath + "/env-guard/rules", schemaPath: "#/properties/env-guard/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key11 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err56];
                } else {
                  vErrors.push(err56);
                }
                errors++;
              }
            }
            for (const key12 in data48) {
              if (pattern4.test(key12)) {
                if (!validate30(data48[key12], { instancePath: instancePath + "/env-guard/rules/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data48, parentDataProperty: key12, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err57 = { instancePath: instancePath + "/env-guard/rules", schemaPath: "#/properties/env-guard/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err57];
            } else {
              vErrors.push(err57);
            }
            errors++;
          }
        }
      }
    }
    if (data.format !== void 0) {
      let data50 = data.format;
      if (!(data50 && typeof data50 == "object" && !Array.isArray(data50)) && typeof data50 !== "boolean") {
        const err58 = { instancePath: instancePath + "/format", schemaPath: "#/properties/format/type", keyword: "type", params: { type: schema6.properties.format.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err58];
        } else {
          vErrors.push(err58);
        }
        errors++;
      }
      if (data50 && typeof data50 == "object" && !Array.isArray(data50)) {
        for (const key13 in data50) {
          if (!(key13 === "enabled" || key13 === "debounceSeconds" || key13 === "commands" || key13 === "exclude" || key13 === "restyle" || key13 === "timeoutSeconds")) {
            const err59 = { instancePath: instancePath + "/format", schemaPath: "#/properties/format/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key13 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
        }
        if (data50.enabled !== void 0) {
          if (!validate22(data50.enabled, { instancePath: instancePath + "/format/enabled", parentData: data50, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data50.debounceSeconds !== void 0) {
          if (!validate24(data50.debounceSeconds, { instancePath: instancePath + "/format/debounceSeconds", parentData: data50, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data50.commands !== void 0) {
          let data53 = data50.commands;
          if (Array.isArray(data53)) {
            const len6 = data53.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data54 = data53[i6];
              if (data54 && typeof data54 == "object" && !Array.isArray(data54)) {
                if (data54.glob === void 0) {
                  const err60 = { instancePath: instancePath + "/format/commands/" + i6, schemaPath: "#/properties/format/properties/commands/items/required", keyword: "required", params: { missingProperty: "glob" }, message: "must have required property 'glob'" };
                  if (vErrors === null) {
                    vErrors = [err60];
                  } else {
                    vErrors.push(err60);
                  }
                  errors++;
                }
                if (data54.command === void 0) {
                  const err61 = { instancePath: instancePath + "/format/commands/" + i6, schemaPath: "#/properties/format/properties/commands/items/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property 'command'" };
                  if (vErrors === null) {
                    vErrors = [err61];
                  } else {
                    vErrors.push(err61);
                  }
                  errors++;
                }
                for (const key14 in data54) {
                  if (!(key14 === "glob" || key14 === "command" || key14 === "stdin" || key14 === "dropsImports")) {
                    const err62 = { instancePath: instancePath + "/format/commands/" + i6, schemaPath: "#/properties/format/properties/commands/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key14 }, message: "must NOT have additional properties" };
                    if (vErrors === null) {
                      vErrors = [err62];
                    } else {
                      vErrors.push(err62);
                    }
                    errors++;
                  }
                }
                if (data54.glob !== void 0) {
                  let data55 = data54.glob;
                  const _errs109 = errors;
                  let valid30 = false;
                  const _errs110 = errors;
                  if (typeof data55 !== "string") {
                    const err63 = { instancePath: instancePath + "/format/commands/" + i6 + "/glob", schemaPath: "#/properties/format/properties/commands/items/properties/glob/anyOf/0/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err63];
                    } else {
                      vErrors.push(err63);
                    }
                    errors++;
                  }
                  var _valid1 = _errs110 === errors;
                  valid30 = valid30 || _valid1;
                  if (!valid30) {
                    const _errs112 = errors;
                    if (Array.isArray(data55)) {
                      const len7 = data55.length;
                      for (let i7 = 0; i7 < len7; i7++) {
                        if (typeof data55[i7] !== "string") {
                          const err64 = { instancePath: instancePath + "/format/commands/" + i6 + "/glob/" + i7, schemaPath: "#/properties/format/properties/commands/items/properties/glob/anyOf/1/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                          if (vErrors === null) {
                            vErrors = [err64];
                          } else {
                            vErrors.push(err64);
                          }
                          errors++;
                        }
                      }
                    } else {
                      const err65 = { instancePath: instancePath + "/format/commands/" + i6 + "/glob", schemaPath: "#/properties/format/properties/commands/items/properties/glob/anyOf/1/type", keyword: "type", params: { type: "array" }, message: "must be array" };
                      if (vErrors === null) {
                        vErrors = [err65];
                      } else {
                        vErrors.push(err65);
                      }
                      errors++;
                    }
                    var _valid1 = _errs112 === errors;
                    valid30 = valid30 || _valid1;
                  }
                  if (!valid30) {
                    const err66 = { instancePath: instancePath + "/format/commands/" + i6 + "/glob", schemaPath: "#/properties/format/properties/commands/items/properties/glob/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
                    if (vErrors === null) {
                      vErrors = [err66];
                    } else {
                      vErrors.push(err66);
                    }
                    errors++;
                  } else {
                    errors = _errs109;
                    if (vErrors !== null) {
                      if (_errs109) {
                        vErrors.length = _errs109;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data54.command !== void 0) {
                  let data57 = data54.command;
                  if (typeof data57 === "string") {
                    if (!pattern3.test(data57)) {
                      const err67 = { instancePath: instancePath + "/format/commands/" + i6 + "/command", schemaPath: "#/properties/format/properties/commands/items/properties/command/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"' };
                      if (vErrors === null) {
                        vErrors = [err67];
                      } else {
                        vErrors.push(err67);
                      }
                      errors++;
                    }
                  } else {
                    const err68 = { instancePath: instancePath + "/format/commands/" + i6 + "/command", schemaPath: "#/properties/format/properties/commands/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err68];
                    } else {
                      vErrors.push(err68);
                    }
                    errors++;
                  }
                }
                if (data54.stdin !== void 0) {
                  if (typeof data54.stdin !== "boolean") {
                    const err69 = { instancePath: instancePath + "/format/commands/" + i6 + "/stdin", schemaPath: "#/properties/format/properties/commands/items/properties/stdin/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
                    if (vErrors === null) {
                      vErrors = [err69];
                    } else {
                      vErrors.push(err69);
                    }
                    errors++;
                  }
                }
                if (data54.dropsImports !== void 0) {
                  if (typeof data54.dropsImports !== "boolean") {
                    const err70 = { instancePath: instancePath + "/format/commands/" + i6 + "/dropsImports", schemaPath: "#/properties/format/properties/commands/items/properties/dropsImports/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
                    if (vErrors === null) {
                      vErrors = [err70];
                    } else {
                      vErrors.push(err70);
                    }
                    errors++;
                  }
                }
              } else {
                const err71 = { instancePath: instancePath + "/format/commands/" + i6, schemaPath: "#/properties/format/properties/commands/items/type", keyword: "type", params: { type: "object" }, message: "must be object" };
                if (vErrors === null) {
                  vErrors = [err71];
                } else {
                  vErrors.push(err71);
                }
                errors++;
              }
            }
          } else {
            const err72 = { instancePath: instancePath + "/format/commands", schemaPath: "#/properties/format/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
        }
        if (data50.exclude !== void 0) {
          let data60 = data50.exclude;
          if (Array.isArray(data60)) {
            const len8 = data60.length;
            for (let i8 = 0; i8 < len8; i8++) {
              if (typeof data60[i8] !== "string") {
                const err73 = { instancePath: instancePath + "/format/exclude/" + i8, schemaPath: "#/properties/format/properties/exclude/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err73];
                } else {
                  vErrors.push(err73);
                }
                errors++;
              }
            }
          } else {
            const err74 = { instancePath: instancePath + "/format/exclude", schemaPath: "#/properties/format/properties/exclude/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err74];
            } else {
              vErrors.push(err74);
            }
            errors++;
          }
        }
        if (data50.restyle !== void 0) {
          if (typeof data50.restyle !== "boolean") {
            const err75 = { instancePath: instancePath + "/format/restyle", schemaPath: "#/properties/format/properties/restyle/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
            if (vErrors === null) {
              vErrors = [err75];
            } else {
              vErrors.push(err75);
            }
            errors++;
          }
        }
        if (data50.timeoutSeconds !== void 0) {
          let data63 = data50.timeoutSeconds;
          if (typeof data63 == "number" && isFinite(data63)) {
            if (data63 > 1500 || isNaN(data63)) {
              const err76 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
              if (vErrors === null) {
                vErrors = [err76];
              } else {
                vErrors.push(err76);
              }
              errors++;
            }
            if (data63 <= 0 || isNaN(data63)) {
              const err77 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err77];
              } else {
                vErrors.push(err77);
              }
              errors++;
            }
          } else {
            const err78 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err78];
            } else {
              vErrors.push(err78);
            }
            errors++;
          }
        }
      }
    }
    if (data.notify !== void 0) {
      let data64 = data.notify;
      if (!(data64 && typeof data64 == "object" && !Array.isArray(data64)) && typeof data64 !== "boolean") {
        const err79 = { instancePath: instancePath + "/notify", schemaPath: "#/properties/notify/type", keyword: "type", params: { type: schema6.properties.notify.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err79];
        } else {
          vErrors.push(err79);
        }
        errors++;
      }
      if (data64 && typeof data64 == "object" && !Array.isArray(data64)) {
        for (const key15 in data64) {
          if (!(key15 === "enabled" || key15 === "debounceSeconds" || key15 === "events" || key15 === "minSeconds" || key15 === "via" || key15 === "webhook" || key15 === "webhookService")) {
            const err80 = { instancePath: instancePath + "/notify", schemaPath: "#/properties/notify/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key15 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err80];
            } else {
              vErrors.push(err80);
            }
            errors++;
          }
        }
        if (data64.enabled !== void 0) {
          if (!validate22(data64.enabled, { instancePath: instancePath + "/notify/enabled", parentData: data64, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data64.debounceSeconds !== void 0) {
          if (!validate24(data64.debounceSeconds, { instancePath: instancePath + "/notify/debounceSeconds", parentData: data64, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data64.events !== void 0) {
          let data67 = data64.events;
          if (Array.isArray(data67)) {
            const len9 = data67.length;
            for (let i92 = 0; i92 < len9; i92++) {
              let data68 = data67[i92];
              if (!(data68 === "done" || data68 === "permission" || data68 === "input" || data68 === "error" || data68 === "subagent")) {
                const err81 = { instancePath: instancePath + "/notify/events/" + i92, schemaPath: "#/properties/notify/properties/events/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.events.items.enum }, message: "must be equal to one of the allowed values" };
                if (vErrors === null) {
                  vErrors = [err81];
                } else {
                  vErrors.push(err81);
                }
                errors++;
              }
            }
          } else {
            const err82 = { instancePath: instancePath + "/notify/events", schemaPath: "#/properties/notify/properties/events/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err82];
            } else {
              vErrors.push(err82);
            }
            errors++;
          }
        }
        if (data64.minSeconds !== void 0) {
          let data69 = data64.minSeconds;
          if (typeof data69 == "number" && isFinite(data69)) {
            if (data69 < 0 || isNaN(data69)) {
              const err83 = { instancePath: instancePath + "/notify/minSeconds", schemaPath: "#/properties/notify/properties/minSeconds/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err83];
              } else {
                vErrors.push(err83);
              }
              errors++;
            }
          } else {
            const err84 = { instancePath: instancePath + "/notify/minSeconds", schemaPath: "#/properties/notify/properties/minSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err84];
            } else {
              vErrors.push(err84);
            }
            errors++;
          }
        }
        if (data64.via !== void 0) {
          let data70 = data64.via;
          if (!(data70 === "auto" || data70 === "desktop" || data70 === "terminal" || data70 === "none")) {
            const err85 = { instancePath: instancePath + "/notify/via", schemaPath: "#/properties/notify/properties/via/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.via.enum }, message: "must be equal to one of the allowed values" };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          }
        }
        if (data64.webhook !== void 0) {
          if (typeof data64.webhook !== "string") {
            const err86 = { instancePath: instancePath + "/notify/webhook", schemaPath: "#/properties/notify/properties/webhook/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            if (vErrors === null) {
              vErrors = [err86];
            } else {
              vErrors.push(err86);
            }
            errors++;
          }
        }
        if (data64.webhookService !== void 0) {
          let data72 = data64.webhookService;
          if (!(data72 === "slack" || data72 === "discord" || data72 === "ntfy" || data72 === "telegram" || data72 === "json")) {
            const err87 = { instancePath: instancePath + "/notify/webhookService", schemaPath: "#/properties/notify/properties/webhookService/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.webhookService.enum }, message: "must be equal to one of the allowed values" };
            if (vErrors === null) {
              vErrors = [err87];
            } else {
              vErrors.push(err87);
            }
            errors++;
          }
        }
      }
    }
    if (data["push-guard"] !== void 0) {
      let data73 = data["push-guard"];
      if (!(data73 && typeof data73 == "object" && !Array.isArray(data73)) && typeof data73 !== "boolean") {
        const err88 = { instancePath: instancePath + "/push-guard", schemaPath: "#/properties/push-guard/type", keyword: "type", params: { type: schema6.properties["push-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err88];
        } else {
          vErrors.push(err88);
        }
        errors++;
      }
      if (data73 && typeof data73 == "object" && !Array.isArray(data73)) {
        for (const key16 in data73) {
          if (!(key16 === "enabled" || key16 === "debounceSeconds" || key16 === "branches" || key16 === "defaultBranch" || key16 === "rules")) {
            const err89 = { instancePath: instancePath + "/push-guard", schemaPath: "#/properties/push-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key16 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err89];
            } else {
              vErrors.push(err89);
            }
            errors++;
          }
        }
        if (data73.enabled !== void 0) {
          if (!validate22(data73.enabled, { instancePath: instancePath + "/push-guard/enabled", parentData: data73, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data73.debounceSeconds !== void 0) {
          if (!validate24(data73.debounceSeconds, { instancePath: instancePath + "/push-guard/debounceSeconds", parentData: data73, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data73.branches !== void 0) {
          let data76 = data73.branches;
          if (Array.isArray(data76)) {
            const len10 = data76.length;
            for (let i10 = 0; i10 < len10; i10++) {
              if (typeof data76[i10] !== "string") {
                const err90 = { instancePath: instancePath + "/push-guard/branches/" + i10, schemaPath: "#/properties/push-guard/properties/branches/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err90];
                } else {
                  vErrors.push(err90);
                }
                errors++;
              }
            }
          } else {
            const err91 = { instancePath: instancePath + "/push-guard/branches", schemaPath: "#/properties/push-guard/properties/branches/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err91];
            } else {
              vErrors.push(err91);
            }
            errors++;
          }
        }
        if (data73.defaultBranch !== void 0) {
          if (typeof data73.defaultBranch !== "boolean") {
            const err92 = { instancePath: instancePath + "/push-guard/defaultBranch", schemaPath: "#/properties/push-guard/properties/defaultBranch/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
            if (vErrors === null) {
              vErrors = [err92];
            } else {
              vErrors.push(err92);
            }
            errors++;
          }
        }
        if (data73.rules !== void 0) {
          let data79 = data73.rules;
          if (data79 && typeof data79 == "object" && !Array.isArray(data79)) {
            for (const key17 in data79) {
              if (!(key17 === "protected-branch" || key17 === "unknown-destination" || key17 === "merge-on-github" || pattern7.test(key17))) {
                const err93 = { instancePath: instancePath + "/push-guard/rules", schemaPath: "#/properties/push-guard/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key17 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err93];
                } else {
                  vErrors.push(err93);
                }
                errors++;
              }
            }
            for (const key18 in data79) {
              if (pattern7.test(key18)) {
                if (!validate30(data79[key18], { instancePath: instancePath + "/push-guard/rules/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data79, parentDataProperty: key18, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err94 = { instancePath: instancePath + "/push-guard/rules", schemaPath: "#/properties/push-guard/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err94];
            } else {
              vErrors.push(err94);
            }
            errors++;
          }
        }
      }
    }
    if (data.redact !== void 0) {
      let data81 = data.redact;
      if (!(data81 && typeof data81 == "object" && !Array.isArray(data81)) && typeof data81 !== "boolean") {
        const err95 = { instancePath: instancePath + "/redact", schemaPath: "#/properties/redact/type", keyword: "type", params: { type: schema6.properties.redact.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err95];
        } else {
          vErrors.push(err95);
        }
        errors++;
      }
      if (data81 && typeof data81 == "object" && !Array.isArray(data81)) {
        for (const key19 in data81) {
          if (!(key19 === "enabled" || key19 === "debounceSeconds" || key19 === "rules")) {
            const err96 = { instancePath: instancePath + "/redact", schemaPath: "#/properties/redact/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key19 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err96];
            } else {
              vErrors.push(err96);
            }
            errors++;
          }
        }
        if (data81.enabled !== void 0) {
          if (!validate22(data81.enabled, { instancePath: instancePath + "/redact/enabled", parentData: data81, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data81.debounceSeconds !== void 0) {
          if (!validate24(data81.debounceSeconds, { instancePath: instancePath + "/redact/debounceSeconds", parentData: data81, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data81.rules !== void 0) {
          let data84 = data81.rules;
          if (data84 && typeof data84 == "object" && !Array.isArray(data84)) {
            for (const key20 in data84) {
              if (!(key20 === "keep-value" || pattern9.test(key20))) {
                const err97 = { instancePath: instancePath + "/redact/rules", schemaPath: "#/properties/redact/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key20 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err97];
                } else {
                  vErrors.push(err97);
                }
                errors++;
              }
            }
            for (const key21 in data84) {
              if (pattern9.test(key21)) {
                if (!validate30(data84[key21], { instancePath: instancePath + "/redact/rules/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data84, parentDataProperty: key21, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err98 = { instancePath: instancePath + "/redact/rules", schemaPath: "#/properties/redact/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err98];
            } else {
              vErrors.push(err98);
            }
            errors++;
          }
        }
      }
    }
    if (data["secrets-scan"] !== void 0) {
      let data86 = data["secrets-scan"];
      if (!(data86 && typeof data86 == "object" && !Array.isArray(data86)) && typeof data86 !== "boolean") {
        const err99 = { instancePath: instancePath + "/secrets-scan", schemaPath: "#/properties/secrets-scan/type", keyword: "type", params: { type: schema6.properties["secrets-scan"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err99];
        } else {
          vErrors.push(err99);
        }
        errors++;
      }
      if (data86 && typeof data86 == "object" && !Array.isArray(data86)) {
        for (const key22 in data86) {
          if (!(key22 === "enabled" || key22 === "debounceSeconds" || key22 === "patterns" || key22 === "allowPaths" || key22 === "allow" || key22 === "rules")) {
            const err100 = { instancePath: instancePath + "/secrets-scan", schemaPath: "#/properties/secrets-scan/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key22 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err100];
            } else {
              vErrors.push(err100);
            }
            errors++;
          }
        }
        if (data86.enabled !== void 0) {
          if (!validate22(data86.enabled, { instancePath: instancePath + "/secrets-scan/enabled", parentData: data86, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data86.debounceSeconds !== void 0) {
          if (!validate24(data86.debounceSeconds, { instancePath: instancePath + "/secrets-scan/debounceSeconds", parentData: data86, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data86.patterns !== void 0) {
          let data89 = data86.patterns;
          if (Array.isArray(data89)) {
            const len11 = data89.length;
            for (let i11 = 0; i11 < len11; i11++) {
              let data90 = data89[i11];
              if (typeof data90 === "string") {
                if (func5(data90) < 1) {
                  const err101 = { instancePath: instancePath + "/secrets-scan/patterns/" + i11, schemaPath: "#/properties/secrets-scan/properties/patterns/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err101];
                  } else {
                    vErrors.push(err101);
                  }
                  errors++;
                }
              } else {
                const err102 = { instancePath: instancePath + "/secrets-scan/patterns/" + i11, schemaPath: "#/properties/secrets-scan/properties/patterns/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err102];
                } else {
                  vErrors.push(err102);
                }
                errors++;
              }
            }
          } else {
            const err103 = { instancePath: instancePath + "/secrets-scan/patterns", schemaPath: "#/properties/secrets-scan/properties/patterns/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err103];
            } else {
              vErrors.push(err103);
            }
            errors++;
          }
        }
        if (data86.allowPaths !== void 0) {
          let data91 = data86.allowPaths;
          if (Array.isArray(data91)) {
            const len12 = data91.length;
            for (let i12 = 0; i12 < len12; i12++) {
              let data92 = data91[i12];
              if (typeof data92 === "string") {
                if (func5(data92) < 1) {
                  const err104 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i12, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err104];
                  } else {
                    vErrors.push(err104);
                  }
                  errors++;
                }
              } else {
                const err105 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i12, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err105];
                } else {
                  vErrors.push(err105);
                }
                errors++;
              }
            }
          } else {
            const err106 = { instancePath: instancePath + "/secrets-scan/allowPaths", schemaPath: "#/properties/secrets-scan/properties/allowPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err106];
            } else {
              vErrors.push(err106);
            }
            errors++;
          }
        }
        if (data86.allow !== void 0) {
          let data93 = data86.allow;
          if (Array.isArray(data93)) {
            const len13 = data93.length;
            for (let i13 = 0; i13 < len13; i13++) {
              let data94 = data93[i13];
              if (typeof data94 !== "string" && !(data94 && typeof data94 == "object" && !Array.isArray(data94))) {
                const err107 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/type", keyword: "type", params: { type: schema6.properties["secrets-scan"].properties.allow.items.type }, message: "must be string,object" };
                if (vErrors === null) {
                  vErrors = [err107];
                } else {
                  vErrors.push(err107);
                }
                errors++;
              }
              if (typeof data94 === "string") {
                if (!pattern11.test(data94)) {
                  const err108 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{16}$" }, message: 'must match pattern "^[0-9a-f]{16}$"' };
                  if (vErrors === null) {
                    vErrors = [err108];
                  } else {
                    vErrors.push(err108);
                  }
                  errors++;
                }
              }
              if (data94 && typeof data94 == "object" && !Array.isArray(data94)) {
                if (data94.fingerprint === void 0) {
                  const err109 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/required", keyword: "required", params: { missingProperty: "fingerprint" }, message: "must have required property 'fingerprint'" };
                  if (vErrors === null) {
                    vErrors = [err109];
                  } else {
                    vErrors.push(err109);
                  }
                  errors++;
                }
                for (const key23 in data94) {
                  if (!(key23 === "fingerprint" || key23 === "kind" || key23 === "file")) {
                    const err110 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key23 }, message: "must NOT have additional properties" };
                    if (vErrors === null) {
                      vErrors = [err110];
                    } else {
                      vErrors.push(err110);
                    }
                    errors++;
                  }
                }
                if (data94.fingerprint !== void 0) {
                  let data95 = data94.fingerprint;
                  if (typeof data95 === "string") {
                    if (!pattern11.test(data95)) {
                      const err111 = { instancePath: instancePath + "/secrets-scan/allow/" + i13 + "/fingerprint", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/fingerprint/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{16}$" }, message: 'must match pattern "^[0-9a-f]{16}$"' };
                      if (vErrors === null) {
                        vErrors = [err111];
                      } else {
                        vErrors.push(err111);
                      }
                      errors++;
                    }
                  } else {
                    const err112 = { instancePath: instancePath + "/secrets-scan/allow/" + i13 + "/fingerprint", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/fingerprint/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err112];
                    } else {
                      vErrors.push(err112);
                    }
                    errors++;
                  }
                }
                if (data94.kind !== void 0) {
                  if (typeof data94.kind !== "string") {
                    const err113 = { instancePath: instancePath + "/secrets-scan/allow/" + i13 + "/kind", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err113];
                    } else {
                      vErrors.push(err113);
                    }
                    errors++;
                  }
                }
                if (data94.file !== void 0) {
                  if (typeof data94.file !== "string") {
                    const err114 = { instancePath: instancePath + "/secrets-scan/allow/" + i13 + "/file", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err114];
                    } else {
                      vErrors.push(err114);
                    }
                    errors++;
                  }
                }
              }
            }
          } else {
            const err115 = { instancePath: instancePath + "/secrets-scan/allow", schemaPath: "#/properties/secrets-scan/properties/allow/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err115];
            } else {
              vErrors.push(err115);
            }
            errors++;
          }
        }
        if (data86.rules !== void 0) {
          let data98 = data86.rules;
          if (data98 && typeof data98 == "object" && !Array.isArray(data98)) {
            for (const key24 in data98) {
              if (!(key24 === "file" || key24 === "command" || key24 === "commit" || key24 === "push" || key24 === "publish" || key24 === "likely-secret" || pattern13.test(key24))) {
                const err116 = { instancePath: instancePath + "/secrets-scan/rules", schemaPath: "#/properties/secrets-scan/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key24 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err116];
                } else {
                  vErrors.push(err116);
                }
                errors++;
              }
            }
            for (const key25 in data98) {
              if (pattern13.test(key25)) {
                if (!validate30(data98[key25], { instancePath: instancePath + "/secrets-scan/rules/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data98, parentDataProperty: key25, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err117 = { instancePath: instancePath + "/secrets-scan/rules", schemaPath: "#/properties/secrets-scan/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err117];
            } else {
              vErrors.push(err117);
            }
            errors++;
          }
        }
      }
    }
    if (data["size-guard"] !== void 0) {
      let data100 = data["size-guard"];
      if (!(data100 && typeof data100 == "object" && !Array.isArray(data100)) && typeof data100 !== "boolean") {
        const err118 = { instancePath: instancePath + "/size-guard", schemaPath: "#/properties/size-guard/type", keyword: "type", params: { type: schema6.properties["size-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err118];
        } else {
          vErrors.push(err118);
        }
        errors++;
      }
      if (data100 && typeof data100 == "object" && !Array.isArray(data100)) {
        for (const key26 in data100) {
          if (!(key26 === "enabled" || key26 === "debounceSeconds" || key26 === "limits")) {
            const err119 = { instancePath: instancePath + "/size-guard", schemaPath: "#/properties/size-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key26 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err119];
            } else {
              vErrors.push(err119);
            }
            errors++;
          }
        }
        if (data100.enabled !== void 0) {
          if (!validate22(data100.enabled, { instancePath: instancePath + "/size-guard/enabled", parentData: data100, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data100.debounceSeconds !== void 0) {
          if (!validate24(data100.debounceSeconds, { instancePath: instancePath + "/size-guard/debounceSeconds", parentData: data100, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data100.limits !== void 0) {
          let data103 = data100.limits;
          if (data103 && typeof data103 == "object" && !Array.isArray(data103)) {
            for (const key27 in data103) {
              let data104 = data103[key27];
              if (!(typeof data104 == "number" && (!(data104 % 1) && !isNaN(data104)) && isFinite(data104))) {
                const err120 = { instancePath: instancePath + "/size-guard/limits/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/size-guard/properties/limits/additionalProperties/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
                if (vErrors === null) {
                  vErrors = [err120];
                } else {
                  vErrors.push(err120);
                }
                errors++;
              }
              if (typeof data104 == "number" && isFinite(data104)) {
                if (data104 < 1 || isNaN(data104)) {
                  const err121 = { instancePath: instancePath + "/size-guard/limits/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/size-guard/properties/limits/additionalProperties/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1" };
                  if (vErrors === null) {
                    vErrors = [err121];
                  } else {
                    vErrors.push(err121);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err122 = { instancePath: instancePath + "/size-guard/limits", schemaPath: "#/properties/size-guard/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err122];
            } else {
              vErrors.push(err122);
            }
            errors++;
          }
        }
      }
    }
    if (data["stop-gate"] !== void 0) {
      let data105 = data["stop-gate"];
      if (!(data105 && typeof data105 == "object" && !Array.isArray(data105)) && typeof data105 !== "boolean") {
        const err123 = { instancePath: instancePath + "/stop-gate", schemaPath: "#/properties/stop-gate/type", keyword: "type", params: { type: schema6.properties["stop-gate"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err123];
        } else {
          vErrors.push(err123);
        }
        errors++;
      }
      if (data105 && typeof data105 == "object" && !Array.isArray(data105)) {
        for (const key28 in data105) {
          if (!(key28 === "enabled" || key28 === "debounceSeconds" || key28 === "command" || key28 === "timeoutSeconds")) {
            const err124 = { instancePath: instancePath + "/stop-gate", schemaPath: "#/properties/stop-gate/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key28 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err124];
            } else {
              vErrors.push(err124);
            }
            errors++;
          }
        }
        if (data105.enabled !== void 0) {
          if (!validate22(data105.enabled, { instancePath: instancePath + "/stop-gate/enabled", parentData: data105, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data105.debounceSeconds !== void 0) {
          if (!validate24(data105.debounceSeconds, { instancePath: instancePath + "/stop-gate/debounceSeconds", parentData: data105, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data105.command !== void 0) {
          let data108 = data105.command;
          if (typeof data108 === "string") {
            if (!pattern3.test(data108)) {
              const err125 = { instancePath: instancePath + "/stop-gate/command", schemaPath: "#/properties/stop-gate/properties/command/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"' };
              if (vErrors === null) {
                vErrors = [err125];
              } else {
                vErrors.push(err125);
              }
              errors++;
            }
          } else {
            const err126 = { instancePath: instancePath + "/stop-gate/command", schemaPath: "#/properties/stop-gate/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            if (vErrors === null) {
              vErrors = [err126];
            } else {
              vErrors.push(err126);
            }
            errors++;
          }
        }
        if (data105.timeoutSeconds !== void 0) {
          let data109 = data105.timeoutSeconds;
          if (typeof data109 == "number" && isFinite(data109)) {
            if (data109 > 1500 || isNaN(data109)) {
              const err127 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
              if (vErrors === null) {
                vErrors = [err127];
              } else {
                vErrors.push(err127);
              }
              errors++;
            }
            if (data109 <= 0 || isNaN(data109)) {
              const err128 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err128];
              } else {
                vErrors.push(err128);
              }
              errors++;
            }
          } else {
            const err129 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err129];
            } else {
              vErrors.push(err129);
            }
            errors++;
          }
        }
      }
    }
    if (data.summary !== void 0) {
      let data110 = data.summary;
      if (!(data110 && typeof data110 == "object" && !Array.isArray(data110)) && typeof data110 !== "boolean") {
        const err130 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/type", keyword: "type", params: { type: schema6.properties.summary.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err130];
        } else {
          vErrors.push(err130);
        }
        errors++;
      }
      if (data110 && typeof data110 == "object" && !Array.isArray(data110)) {
        for (const key29 in data110) {
          if (!(key29 === "enabled" || key29 === "debounceSeconds" || key29 === "full")) {
            const err131 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key29 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err131];
            } else {
              vErrors.push(err131);
            }
            errors++;
          }
        }
        if (data110.enabled !== void 0) {
          if (!validate22(data110.enabled, { instancePath: instancePath + "/summary/enabled", parentData: data110, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data110.debounceSeconds !== void 0) {
          if (!validate24(data110.debounceSeconds, { instancePath: instancePath + "/summary/debounceSeconds", parentData: data110, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data110.full !== void 0) {
          if (typeof data110.full !== "boolean") {
            const err132 = { instancePath: instancePath + "/summary/full", schemaPath: "#/properties/summary/properties/full/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
            if (vErrors === null) {
              vErrors = [err132];
            } else {
              vErrors.push(err132);
            }
            errors++;
          }
        }
      }
    }
  } else {
    const err133 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    if (vErrors === null) {
      vErrors = [err133];
    } else {
      vErrors.push(err133);
    }
    errors++;
  }
  validate21.errors = vErrors;
  return errors === 0;
}

// src/lib/jsonc.ts
var import_jsonc_parser = __toESM(require_jsonc_parser(), 1);
function parseJsonc(text) {
  const errors = [];
  const value = (0, import_jsonc_parser.parse)(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) {
    const cause = (0, import_jsonc_parser.printParseErrorCode)(first.error).replace(/(?<=.)[A-Z]/g, " $&");
    throw new Error(`${cause.toLowerCase()} on line ${text.slice(0, first.offset).split("\n").length}`);
  }
  if (!isFields(value)) throw new Error("it must hold one object, in braces");
  return value;
}

// src/core/settings/file.ts
function pathOf(error) {
  const steps = error.instancePath.split("/").slice(1);
  const path = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return error.keyword === "additionalProperties" ? [...path, error.params.additionalProperty] : path;
}
function complaintOf(error) {
  if (error.keyword === "additionalProperties") return "is not a setting";
  if (error.keyword === "enum") return `must be one of ${error.params.allowedValues.join(", ")}`;
  return error.message?.replace("object,boolean", "object or boolean") ?? "is not valid";
}
function drop(values, path) {
  const steps = path.slice(0, path[1] === "rules" ? 3 : 2);
  const parent = steps.slice(0, -1).reduce((at, step) => isFields(at) ? at[step] : void 0, values);
  if (isFields(parent)) delete parent[steps.at(-1) ?? ""];
}
function readSettingsFile(file) {
  let values;
  try {
    const text = readText(file, 1);
    if (text === void 0) return void 0;
    values = parseJsonc(text);
  } catch (error) {
    return { values: {}, problems: [`${file} is ignored: ${messageOf(error)}. Correct that to use its settings.`] };
  }
  const problems = new Map();
  for (const error of validate(values) ? [] : validate.errors ?? []) {
    const path = pathOf(error);
    const key = path.join(".");
    drop(values, path);
    if (problems.has(key)) continue;
    problems.set(key, `${file}: ${key} ${complaintOf(error)}. The default applies until you correct or remove it.`);
  }
  for (const [key, value] of Object.entries(values)) if (typeof value === "boolean") values[key] = { enabled: value };
  return { values, problems: [...problems.values()] };
}

// src/core/settings/loosening.ts
var STRICTNESS = ["off", "warn", "ask", "deny"];
function isWeaker(action, than) {
  return STRICTNESS.indexOf(String(action)) < STRICTNESS.indexOf(String(than));
}
function loosens(key, value, before, entry) {
  const old = before[key];
  if (key === "enabled") return value === false && old !== false;
  if (key === "rules" && isFields(value)) {
    const actions = { ...entry.rules, ...old };
    return Object.entries(value).some(([rule, action]) => isWeaker(action, actions[rule]));
  }
  switch (entry.settings[key]?.loosens) {
    case "when-set":
      return Array.isArray(value) ? value.length > 0 : value !== old;
    case "when-shorter":
      return Array.isArray(old) && Array.isArray(value) && old.some((item) => !value.includes(item));
    case "when-larger":
      return Number(value) > Number(old);
    default:
      return false;
  }
}

// src/core/settings/own-hooks.ts
var import_node_path21 = require("node:path");
function isOwnHook(name, place) {
  const folders = claudeFolders(place);
  return /^[\w-]+$/.test(name) && folders.some((folder) => statOf((0, import_node_path21.join)(folder, "hooks", `${name}.mjs`)));
}

// src/core/settings/trust.ts
var import_node_path22 = require("node:path");
var projectOf = ({ file }) => inMainCheckout((0, import_node_path22.dirname)((0, import_node_path22.dirname)(file)));
var recordFile = (project, place) => (0, import_node_path22.join)(place.stateDir, "trust", `${digest(project)}.json`);
var digestOf2 = ({ key, value }) => digest(JSON.stringify([key, value]));
function approvedIn(project, place) {
  const approved = readRecord(recordFile(project, place))?.approved;
  return Array.isArray(approved) ? approved : [];
}
function isTrusted(command, place) {
  return approvedIn(projectOf(command), place).includes(digestOf2(command));
}

// src/core/settings/load.ts
var NO_ENTRY = { rules: {}, settings: {} };
function defaultsOf(entry) {
  const settings = { enabled: true, debounceSeconds: DEBOUNCE_SECONDS, rules: {} };
  for (const [key, behaviour] of Object.entries(entry.settings)) settings[key] = behaviour.default;
  return settings;
}
function userSettingsFile(place) {
  return (0, import_node_path23.join)(place.configDir, "belay.json");
}
function projectSettingsFiles(place) {
  const nearest = (name) => place.roots.map((root) => (0, import_node_path23.join)(root, ".claude", name)).find((file) => statOf(file));
  const files = [nearest("belay.json"), nearest("belay.local.json")];
  return files.filter((file) => file !== void 0 && file !== userSettingsFile(place));
}
function applyHook(settings, name, values, entry, layer) {
  const { file, isProject, place } = layer;
  const own = settings.hooks[name] ?? defaultsOf(entry);
  settings.hooks[name] = own;
  for (const [setting, value] of Object.entries(values)) {
    const key = `${name}.${setting}`;
    const { from, joins } = entry.settings[setting] ?? {};
    if (isProject && from === "user") {
      settings.problems.push(`${file}: ${key} is ignored in a project. Move it to ${userSettingsFile(place)}.`);
    } else if (isProject && from === "trusted" && !isTrusted({ file, key, value }, place)) {
      settings.untrusted.push({ file, key, value });
    } else {
      if (isProject && loosens(setting, value, own, entry)) settings.loosened.push({ file, key });
      if (setting === "rules") own.rules = { ...own.rules, ...value };
      else own[setting] = joins ? [own[setting] ?? [], value].flat() : value;
      settings.origins[key] = joins || setting === "rules" ? [...settings.origins[key] ?? [], file] : [file];
    }
  }
}
function applyFile(settings, catalog2, layer) {
  const { file, isProject, place } = layer;
  const { values, problems } = readSettingsFile(file) ?? { values: {}, problems: [] };
  settings.problems.push(...problems);
  for (const [name, value] of Object.entries(values)) {
    if (name === "asks") {
      if (isProject && isWeaker(value, settings.asks)) settings.loosened.push({ file, key: name });
      settings.asks = value;
      settings.origins.asks = [file];
    } else if (isFields(value) && (Object.hasOwn(catalog2, name) || isOwnHook(name, place))) {
      applyHook(settings, name, value, catalog2[name] ?? NO_ENTRY, layer);
    } else if (name !== "$schema") {
      settings.problems.push(`${file}: ${name} is not a hook. The hooks are ${Object.keys(catalog2).join(", ")}.`);
    }
  }
}
function loadSettings(place, catalog2) {
  const hooks = Object.fromEntries(Object.entries(catalog2).map(([name, entry]) => [name, defaultsOf(entry)]));
  const settings = { asks: "ask", hooks, origins: {}, problems: [], loosened: [], untrusted: [] };
  applyFile(settings, catalog2, { file: userSettingsFile(place), isProject: false, place });
  for (const file of projectSettingsFiles(place)) applyFile(settings, catalog2, { file, isProject: true, place });
  return settings;
}

// src/core/settings/switch.ts
var import_node_path24 = require("node:path");
function switchFileIn(claudeFolder) {
  return (0, import_node_path24.join)(claudeFolder, "hooks", "disabled");
}
function namesInSwitch(text) {
  const bare = text.toLowerCase().replace(/#.*/g, "");
  return unique(bare.match(/[^\s,;"']+/g) ?? []);
}
function isKnownName(name, catalog2, place) {
  const [hook = "", rule, ...rest] = name.split("/");
  const entry = Object.hasOwn(catalog2, hook) ? catalog2[hook] : void 0;
  if (!entry) return isOwnHook(hook, place);
  return rule === void 0 || rest.length === 0 && Object.hasOwn(entry.rules, rule);
}
function readSwitch(place, catalog2) {
  const found = { files: [], problems: [] };
  const folders = claudeFolders(place);
  for (const file of folders.map(switchFileIn)) {
    try {
      const text = readText(file, 1);
      if (text === void 0) continue;
      const names = namesInSwitch(text);
      const off = names.filter((name) => isKnownName(name, catalog2, place));
      found.files.push({ file, off: text.trim() === "" ? "all" : off });
      for (const name of names.filter((name2) => !off.includes(name2))) {
        found.problems.push(`${file}: "${name}" is no hook or rule, so it turns nothing off. Correct or remove it.`);
      }
    } catch (error) {
      found.problems.push(`${file} cannot be read, so it turns nothing off: ${messageOf(error)}`);
    }
  }
  return found;
}

// src/core/runtime/setup.ts
var orderOf = (hook) => STAGES.indexOf(hook.stage ?? "verify");
var hasValue = (value) => Array.isArray(value) ? value.length > 0 : value !== void 0;
function readSetup(available, host, place) {
  const own = available.filter((hook) => !Object.hasOwn(catalog, hook.name));
  const catalog2 = { ...catalog, ...catalogOf(own) };
  const killSwitch = readSwitch(place, catalog2);
  const allOff = killSwitch.files.some(({ off }) => off === "all");
  const switchedOff = new Set(killSwitch.files.flatMap(({ off }) => off));
  const settings = loadSettings(place, catalog2);
  const settingsOf = (hook) => settings.hooks[hook];
  const isInForce = ({ name, needs }) => {
    const own2 = settingsOf(name);
    return !allOff && !switchedOff.has(name) && own2.enabled && (needs?.some((key) => hasValue(own2[key])) ?? true);
  };
  const hooks = available.filter(isInForce).sort((a, b) => orderOf(a) - orderOf(b));
  const isOn = (name) => {
    const [hook = "", rule] = name.split("/");
    if (!hooks.some((candidate) => candidate.name === hook)) return false;
    return rule === void 0 || !switchedOff.has(name) && settingsOf(hook).rules[rule] !== "off";
  };
  const secrets = lazy(() => secretsFor(place, settings.hooks["secrets-scan"] ?? {}));
  return {
    place,
    host,
    catalog: catalog2,
    switch: killSwitch,
    settings,
    hooks,
    allOff,
    isBuiltIn: own.length === 0,
    isOn,
    settingsOf,
    secrets
  };
}

// src/core/runtime/respond.ts
var MARGIN_SECONDS = 5;
var EVENT_MEGABYTES = 64;
var eventTooLarge = () => new LimitError("the event", `${EVENT_MEGABYTES} MB`);
function parseEvent(text) {
  try {
    const event = JSON.parse(text);
    return isFields(event) ? event : {};
  } catch {
    throw new Error(text.trim() ? "the event is cut off or is not JSON" : "the event is empty");
  }
}
function readInput(read) {
  try {
    const text = read();
    const isTooLarge = Buffer.byteLength(text) >= EVENT_MEGABYTES * MEGABYTE;
    return { input: parseEvent(text), fault: isTooLarge && eventTooLarge() };
  } catch (fault) {
    return { input: {}, fault };
  }
}
function addFault(error, { serves, content, guarded }, { setup, runs, verdicts }) {
  const { hooks, host } = setup;
  for (const name of serves) {
    const unheard = hooks.find((hook) => failsClosed(hook, name) && !runs.some((run) => run.hook === hook.name));
    if (!unheard) continue;
    verdicts.push({ hook: unheard.name, ...withholding(unheard, name, failureOf(error).failure, content, host) });
    return;
  }
  const stops = guarded && hooks.some((hook) => hook.rules);
  verdicts.push({ hook: hooks[0]?.name ?? "", ...stops ? undecided(error, host) : failureOf(error) });
}
async function respond({ hooks, host, analyse: analyse2 }, request) {
  const { read, wiredTo, env, transport } = request;
  const { input, fault } = readInput(read);
  const message = host.receive(input, wiredTo, env);
  if (!message) return { reply: void 0, finish: () => {
  } };
  const { name, cwd, session, agent, timeout } = message;
  const project = host.projectFolder(env);
  const setup = readSetup(hooks, host, placeOf((0, import_node_path25.resolve)(cwd ?? project ?? "."), env, project));
  const exchange = new Exchange(setup, { event: name, transport, session, agent, seconds: timeout - MARGIN_SECONDS });
  let event;
  let outcome = {};
  try {
    if (fault) throw fault;
    event = message.decode((call) => toolCall(call, analyse2, setup.place));
    if (event) outcome = await dispatch(event, exchange);
  } catch (error) {
    addFault(error, message, exchange);
    outcome = outcomeOf(exchange, [], false);
  }
  return {
    name,
    event,
    reply: message.encode(outcome),
    editsWait: exchange.editsWait,
    finish: () => setup.hooks.length > 0 && recordOutcome(exchange)
  };
}

// src/core/runtime/script.ts
function patiently(transfer) {
  for (; ; ) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
function readEvent() {
  const pieces = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let size = 0; size < EVENT_MEGABYTES * MEGABYTE; ) {
    const count = patiently(() => (0, import_node_fs11.readSync)(0, buffer));
    if (count === 0) return new TextDecoder().decode(Buffer.concat(pieces));
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  throw eventTooLarge();
}
function print(descriptor, text) {
  const bytes = Buffer.from(`${text}
`);
  for (let sent = 0; sent < bytes.length; ) sent += patiently(() => (0, import_node_fs11.writeSync)(descriptor, bytes, sent));
}
async function runScript(runtime, onResponse) {
  const { env } = process;
  const wiredTo = process.argv[2];
  try {
    const response = await respond(runtime, { read: readEvent, wiredTo, env, transport: "script" });
    if (response.reply) print(1, JSON.stringify(response.reply));
    response.finish();
    onResponse?.(response);
    process.exit(0);
  } catch (error) {
    const { hooks, host } = runtime;
    const stops = host.receive({}, wiredTo, env)?.guarded && hooks.some((hook) => hook.rules);
    print(2, `Belay failed: ${messageOf(error)}. The user can run ${host.command("doctor")}.`);
    process.exit(stops ? 2 : 1);
  }
}

// src/hosts/fields.ts
function optionalText(input, name) {
  const value = input[name] ?? void 0;
  if (value !== void 0 && typeof value !== "string") throw new TypeError(`the call's ${name} is not a string`);
  return value;
}
function requiredText(input, name) {
  const value = optionalText(input, name);
  if (value === void 0) throw new TypeError(`the call has no ${name}`);
  return value;
}
var PATH_ARGUMENTS = ["file_path", "notebook_path", "filePath", "path"];
function subjectOf(input) {
  const file = PATH_ARGUMENTS.map((name) => input[name]).find((value) => typeof value === "string");
  return { command: typeof input.command === "string" ? input.command : void 0, file };
}

// src/hosts/claude-code/tools.ts
function replacementOf(edit) {
  if (!isFields(edit)) throw new TypeError("one of the call's edits is not an object");
  const [old, added] = [requiredText(edit, "old_string"), requiredText(edit, "new_string")];
  return { old, new: added, everywhere: edit.replace_all === true };
}
function patch(input, edits) {
  if (!Array.isArray(edits)) throw new TypeError("the call's edits is not a list");
  return { kind: "patch", path: requiredText(input, "file_path"), edits: edits.map(replacementOf) };
}
function search(input) {
  const [path, pattern2] = [optionalText(input, "path") ?? ".", requiredText(input, "pattern")];
  const named2 = (optionalText(input, "glob") ?? "").match(/(?:[^\s,{]|\{[^{}]*\})+/g) ?? [];
  const type = optionalText(input, "type");
  if (optionalText(input, "output_mode") !== "content") return void 0;
  return {
    kind: "search",
    path,
    pattern: pattern2,
    ignoreCase: input["-i"] === true,
    globs: type ? [...named2, `*.${type}`] : named2
  };
}
var prompt = (text = "") => ({ kind: "prompt", text });
var TOOLS = {
  Bash: (input) => ({ kind: "command", shell: "bash", text: requiredText(input, "command") }),
  // A monitor may watch a socket instead.
  Monitor: (input) => ({ kind: "command", shell: "bash", text: optionalText(input, "command") ?? "" }),
  PowerShell: (input) => ({ kind: "command", shell: "powershell", text: requiredText(input, "command") }),
  Read: (input) => ({ kind: "read", path: requiredText(input, "file_path") }),
  Write: (input) => ({
    kind: "write",
    content: requiredText(input, "content"),
    path: requiredText(input, "file_path")
  }),
  Edit: (input) => patch(input, [input]),
  MultiEdit: (input) => patch(input, input.edits),
  NotebookEdit: (input) => ({
    kind: "insert",
    path: requiredText(input, "notebook_path"),
    text: input.edit_mode === "delete" ? "" : requiredText(input, "new_source")
  }),
  Grep: search,
  // Claude Code lets the agent invoke even a user-only skill, once a prompt has mentioned it.
  Skill: (input) => prompt(optionalText(input, "skill")?.trim().replace(/^\/?/, "/")),
  CronCreate: (input) => prompt(optionalText(input, "prompt")),
  ScheduleWakeup: (input) => prompt(optionalText(input, "prompt")),
  WebFetch: (input) => ({ kind: "request", text: requiredText(input, "url") })
};
function operationsOf(tool, input) {
  if (tool.startsWith("mcp__")) return [{ kind: "mcp", name: tool.slice("mcp__".length), input }];
  return Object.hasOwn(TOOLS, tool) ? [TOOLS[tool]?.(input) ?? []].flat() : [];
}
function decodeCall(tool, input) {
  return { id: "", tool, input, ...subjectOf(input), operations: () => operationsOf(tool, input) };
}

// src/hosts/claude-code/events.ts
var textOf = (value) => typeof value === "string" ? value : "";
function callOf(event, complete, origin) {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== "string" || !isFields(input)) throw new Error("the event has no tool_name and tool_input");
  return complete({ ...decodeCall(tool, input), id: textOf(event.tool_use_id), origin });
}
function attention(reason, message) {
  return reason && { name: "attention", event: { reason, message: textOf(message) } };
}
var NOTIFICATION_REASONS = new Map([
  ["permission_prompt", "permission"],
  ["worker_permission_prompt", "permission"],
  ["idle_prompt", "idle"],
  ["elicitation_dialog", "input"],
  ["elicitation_url_dialog", "input"],
  ["agent_needs_input", "input"]
]);
var WIRE_EVENTS = {
  SessionStart: {
    serves: ["start"],
    relayed: true,
    timeout: 30,
    decode: (input) => ({ name: "start", event: { source: textOf(input.source) } })
  },
  UserPromptSubmit: {
    serves: ["prompt"],
    timeout: 30,
    relayed: true,
    decode: (input) => ({
      name: "prompt",
      event: { text: textOf(input.prompt), canRewrite: input.belay_can_rewrite === true }
    })
  },
  PreToolUse: {
    serves: ["call", "edits"],
    timeout: 90,
    guarded: true,
    relayed: true,
    decode: (input, complete) => ({
      name: "call",
      event: callOf(input, complete, input.belay_mention === true ? { kind: "mention" } : void 0)
    })
  },
  PreSkillShellCommand: {
    serves: ["call"],
    moduleOnly: true,
    timeout: 90,
    guarded: true,
    decode: (input, complete) => ({
      name: "call",
      event: callOf(input, complete, {
        kind: "skill",
        name: textOf(input.command_name),
        byUser: input.invoked_by === "user"
      })
    })
  },
  PostToolUse: {
    serves: ["output", "edits"],
    timeout: 30,
    relayed: true,
    decode: (input, complete) => input.belay_row === true ? { name: "output", event: { value: input.tool_response } } : { name: "ended", call: callOf(input, complete), output: { value: input.tool_response } }
  },
  // A command that fails may have written files first.
  PostToolUseFailure: {
    serves: ["edits"],
    timeout: 30,
    relayed: true,
    decode: (input, complete) => ({ name: "ended", call: callOf(input, complete) })
  },
  PostToolBatch: {
    serves: ["edits"],
    timeout: 600,
    relayed: true,
    onlyForEdits: true,
    decode: ({ tool_calls: calls }, complete) => ({
      name: "batch",
      calls: Array.isArray(calls) ? calls.map((call) => callOf(call, complete)) : []
    })
  },
  Stop: {
    serves: ["stop", "edits"],
    timeout: 1800,
    decode: (input) => ({
      name: "stop",
      event: {
        lastMessage: textOf(input.last_assistant_message),
        again: input.stop_hook_active === true,
        busy: Array.isArray(input.background_tasks) && input.background_tasks.length > 0
      }
    })
  },
  StopFailure: {
    unawaited: true,
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention("error", input.last_assistant_message || input.error_details || input.error)
  },
  SubagentStop: {
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention("subagent", input.last_assistant_message)
  },
  Notification: {
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention(NOTIFICATION_REASONS.get(input.notification_type), input.message)
  }
};
function wireEventOf(name) {
  return typeof name === "string" && Object.hasOwn(WIRE_EVENTS, name) ? WIRE_EVENTS[name] : void 0;
}

// src/hosts/claude-code/frames.ts
var HAND_OVER = "BELAY_WORKER";
var PIECE_LENGTH = 1024 * 1024;

// src/hosts/claude-code/reply.ts
var isEmpty = (fields) => Object.values(fields).every((value) => value === void 0);
function specificOf(event, { action, toAgent, replacement }) {
  const stops = action === "deny" || action === "ask";
  switch (event) {
    case "PreToolUse":
      return stops ? { permissionDecision: action, permissionDecisionReason: toAgent } : { additionalContext: toAgent };
    case "PreSkillShellCommand":
      return stops ? { permissionDecision: action, permissionDecisionReason: toAgent } : {};
    case "UserPromptSubmit":
      return stops ? { suppressOriginalPrompt: true } : { additionalContext: toAgent, updatedPrompt: replacement };
    case "PostToolUse":
      return { additionalContext: toAgent, updatedToolOutput: replacement };
    case "SessionStart":
    case "PostToolUseFailure":
    case "PostToolBatch":
      return { additionalContext: toAgent };
    default:
      return {};
  }
}
function replyOf(event, outcome) {
  const reply = { systemMessage: outcome.toUser, terminalSequence: outcome.terminal };
  const specific = specificOf(event, outcome);
  if (!isEmpty(specific)) reply.hookSpecificOutput = { hookEventName: event, ...specific };
  if (specific.suppressOriginalPrompt)
    return { ...reply, systemMessage: void 0, decision: "block", reason: outcome.toUser };
  if (event === "PostToolUse" && outcome.action === "deny" && outcome.replacement !== void 0)
    return { ...reply, continue: false, stopReason: outcome.toUser };
  if (event === "Stop" && outcome.toAgent) return { ...reply, decision: "block", reason: outcome.toAgent };
  return isEmpty(reply) ? void 0 : reply;
}

// src/hosts/claude-code/switches.ts
var import_node_path26 = require("node:path");

// src/core/settings/claude-settings.ts
var OWN_SCRIPT = /\b(?:belay|secrets-scan|redact|(?:push|env|bash)-guard)\.cjs\b/g;
function switchesIn(text) {
  if (text === void 0) return void 0;
  try {
    const settings = JSON.parse(text.trim() || "{}");
    const entries = (value) => Object.entries(isFields(value) ? value : {});
    const plugins = entries(settings.enabledPlugins).filter(([name]) => /^belay(?:@|$)/i.test(name));
    const variables = entries(settings.env).filter(([name]) => /^(?:BELAY_WORKER|CLAUDE_CONFIG_DIR)$/.test(name));
    const scripts = JSON.stringify(settings.hooks ?? {}).match(OWN_SCRIPT) ?? [];
    return {
      on: [...plugins.filter(([, isOn]) => isOn).map(([name]) => name), ...scripts],
      off: [
        ...["disableAllHooks", "allowManagedHooksOnly"].filter((name) => settings[name]),
        ...[...plugins.filter(([, isOn]) => !isOn), ...variables].map((entry) => entry.join("="))
      ]
    };
  } catch {
    return void 0;
  }
}

// src/hosts/claude-code/switches.ts
var MENTIONS_SWITCH = /disableAllHooks|allowManagedHooksOnly|enabledPlugins|BELAY_WORKER|CLAUDE_CONFIG_DIR|belay@/;
var turnsOff = (old, text, texts) => {
  const before = switchesIn(old) ?? { on: [], off: [] };
  const after = switchesIn(text);
  if (after) {
    return after.off.some((item) => !before.off.includes(item)) || before.on.some((item) => !after.on.includes(item));
  }
  if (text !== void 0 && before.on.length > 0) return true;
  const flips = old.includes("disableAllHooks") && texts.some((words2) => /\btrue\b/.test(words2));
  return flips || texts.some((words2) => MENTIONS_SWITCH.test(words2));
};
var switches = {
  installation: ({ configDir }) => ["cache/belay", "marketplaces/belay", "installed_plugins.json"].map((name) => (0, import_node_path26.join)(configDir, "plugins", name)),
  settingsFiles: (place) => claudeFolders(place).flatMap((folder) => [(0, import_node_path26.join)(folder, "settings.json"), (0, import_node_path26.join)(folder, "settings.local.json")]),
  settingsPath: /\/(?:\.claude\/settings(?:\.local)?|managed-settings)\.json$/,
  turnsOff
};

// src/hosts/claude-code/withheld.ts
var WITHHELD = ["[belay-redacted", "withheld]"].join(":");
var ENUM_FIELD = /^(?:\w*[tT]ype|\w*[mM]ode|action|disabledReason|folder_audience|kind|level|method|notText|origin|outcome|rail|rel|role|scope|severity|status|tool|unanswered|verdict)$/;
var ENUM_VALUE = /^[a-zA-Z][a-zA-Z\d]{0,15}(?:[_/-][a-z\d]{1,12}){0,3}$/;
var REFERENCE_FIELD = /^tool_(?:use_id|name)$/;
var FIELD_NAME = /^[a-zA-Z_]{1,40}\d{0,2}(?:_[a-z\d_]{1,24})?$/;
var MAX_DEPTH = 16;
function isMedia(key, owner) {
  if (key === "base64") return "originalSize" in owner || "mediaType" in owner;
  if (key === "blob") return "uri" in owner;
  if (key === "stdout") return owner.isImage === true;
  return key === "data" && /^(?:image|audio|base64)$/.test(String(owner.type));
}
function isStructure(key, owner) {
  const value = owner[key];
  if (typeof value !== "string") return false;
  return isMedia(key, owner) || REFERENCE_FIELD.test(key) || ENUM_FIELD.test(key) && ENUM_VALUE.test(value);
}
function withheld(value, depth = 0) {
  if (typeof value === "string") return value && WITHHELD;
  if (depth > MAX_DEPTH) return null;
  if (Array.isArray(value))
    return value.filter((item) => typeof item !== "string").map((item) => withheld(item, depth + 1));
  if (!isFields(value)) return value;
  const keys = Object.keys(value).filter((key) => FIELD_NAME.test(key));
  return Object.fromEntries(
    keys.map((key) => [key, isStructure(key, value) ? value[key] : withheld(value[key], depth + 1)])
  );
}
var WITHHELD_FROM_ANY_TOOL = {
  // Bash and PowerShell
  stdout: WITHHELD,
  stderr: "",
  interrupted: false,
  // Read
  type: "text",
  file: { filePath: "", content: WITHHELD, numLines: 1, startLine: 1, totalLines: 1 },
  // Grep
  mode: "content",
  content: WITHHELD,
  numFiles: 0,
  filenames: []
};

// src/hosts/claude-code/host.ts
var CAVEAT = "The output of a command, a read or a search is withheld. After any other tool, use /rewind, or your next prompt sends the output unchecked.";
var textOf2 = (value) => typeof value === "string" ? value : void 0;
var receive = (input, wiredTo, env) => {
  const name = textOf2(input.hook_event_name) ?? (wiredTo && wireEventOf(wiredTo) ? wiredTo : "PreToolUse");
  const wire = wireEventOf(name);
  if (!wire) return void 0;
  const retried = env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`) ?? false;
  const decode3 = (complete) => {
    if (input.hook_event_name !== name) throw new Error("the event has no hook_event_name");
    if (typeof (input.cwd ?? "") !== "string") throw new Error("the event's cwd is not a path");
    return wire.decode(input, (call) => complete({ ...call, retried }));
  };
  return {
    name,
    cwd: textOf2(input.cwd),
    session: textOf2(input.session_id) ?? "unknown",
    agent: textOf2(input.agent_id),
    timeout: wire.timeout,
    guarded: wire.guarded ?? false,
    serves: wire.serves,
    content: input.prompt ?? input.tool_response,
    decode: decode3,
    encode: (outcome) => replyOf(name, outcome)
  };
};
var claudeCode = {
  name: "Claude Code",
  agentName: "Claude",
  can: { ask: true, rewriteOutput: true, batch: true },
  receive,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR,
  pluginFolder: (env) => env.CLAUDE_PLUGIN_ROOT,
  option: (name, env) => env[`CLAUDE_PLUGIN_OPTION_${name.toUpperCase()}`],
  // Not under `-p`, the SDK or an editor.
  hasTerminal: (env) => (env.CLAUDE_CODE_ENTRYPOINT ?? "cli") === "cli",
  switches,
  command: (line) => `/belay:${line}`,
  isMedia,
  withhold: (output) => output === void 0 ? { replacement: WITHHELD_FROM_ANY_TOOL, caveat: CAVEAT } : { replacement: withheld(output) }
};

// .generated/audit.entry.js
var analyse = void 0;
runScript({ hooks: [{ ...audit_default, name: "audit" }], host: claudeCode, analyse });

/*! Bundled packages and their licences

@exodus/bytes 1.16.0

MIT License

Copyright (c) 2024-2025 Exodus Movement

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

ajv 8.21.0

The MIT License (MIT)

Copyright (c) 2015-2021 Evgeny Poberezkin

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

dotenv 18.0.10

Copyright (c) 2015, Scott Motte
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

* Redistributions of source code must retain the above copyright notice, this
  list of conditions and the following disclaimer.

* Redistributions in binary form must reproduce the above copyright notice,
  this list of conditions and the following disclaimer in the documentation
  and/or other materials provided with the distribution.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.

---

jsonc-parser 3.3.1

The MIT License (MIT)

Copyright (c) Microsoft

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

minimatch 11.0.33

# Blue Oak Model License

Version 1.0.0

## Purpose

This license gives everyone as much permission to work with
this software as possible, while protecting contributors
from liability.

## Acceptance

In order to receive this license, you must agree to its
rules. The rules of this license are both obligations
under that agreement and conditions to your license.
You must not do anything with this software that triggers
a rule that you cannot or will not follow.

## Copyright

Each contributor licenses you to do everything with this
software that would otherwise infringe that contributor's
copyright in it.

## Notices

You must ensure that everyone who gets a copy of
any part of this software from you, with or without
changes, also gets the text of this license or a link to
<https://blueoakcouncil.org/license/1.0.0>.

## Excuse

If anyone notifies you in writing that you have not
complied with [Notices](#notices), you can keep your
license by taking all practical steps to comply within 30
days after the notice. If you do not do so, your license
ends immediately.

## Patent

Each contributor licenses you to do everything with this
software that would otherwise infringe any patent claims
they can license or become able to license.

## Reliability

No contributor can revoke this license.

## No Liability

**_As far as the law allows, this software comes as is,
without any warranty or condition, and no contributor
will be liable to anyone for any damages related to this
software or this license, under any kind of legal claim._**
*/
