// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
//
// Contents. A folder's files can lie apart, and each starts with a comment that gives its path.
//   from  lines
//     34    229  what runs in place of the rest before Node 20
//    263     44  esbuild's helpers
//    309     69  src/core/
//    316    309  src/core/state/
//    320    341  src/lib/
//    348    301  src/lib/paths/
//    580    176  src/hooks/budget/
//    824     85  scripts/budget.ts
//    909    857  src/core/runtime/
//    923     32  src/lib/git/
//   1175      9  src/lib/watch/
//   1532      9  src/lib/process/
//   2159    635  .generated/
//   2162   2024  src/lib/secrets/
//   4330    222  src/core/settings/
//   5375    172  src/hosts/
//   5482    331  src/hosts/claude-code/
//   5835     34  src/lib/apply-patch/
//   5875    125  src/hosts/codex/
//   6009    201  src/hosts/copilot/
//   6238    203  src/workspace/turns/
//   6446     82  code that loads a module on first use
//   6476     62  the package balanced-match
//   6538    531  the package brace-expansion
//   7079    878  the package ignore
//   7967    201  the package dotenv
//   8178     26  the package ajv
//   8204    937  the package jsonc-parser
//   9164     82  the packages' licences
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

  // lazy:node:child_process
  var require_node_child_process = __commonJS({
    "lazy:node:child_process"(exports, module) {
      var loaded;
      var load = () => loaded != null ? loaded : loaded = __require("child_process");
      var get = (_, name) => name === "__esModule" ? false : load()[name];
      module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
    }
  });

  // src/entries/old-node.ts
  var import_node_child_process = __toESM(require_node_child_process(), 1);
  var import_node_fs = __require("fs");
  var import_node_path = __require("path");

  // src/hosts/claude-code/frames.ts
  var WORKER_FLAG = "--worker";
  var PIECE_LENGTH = 1024 * 1024;

  // src/lib/values.ts
  function isFields(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
  }
  function orUndefined(read) {
    try {
      return read();
    } catch {
      return void 0;
    }
  }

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

  // src/hosts/claude-code/launch/failure.ts
  var OLDEST_NODE = 20;
  var CANNOT_RUN = "Belay cannot run";
  var CRASHED = "its program crashed";
  var FOLDER_GONE = "its folder has been moved or deleted";
  var PROMPT_HELD = "Your prompt was blocked, because it could not be checked for secrets.";
  var GUARD_FLAG = "--guard";
  var GIT_DIR_ARGS = ["rev-parse", "--path-format=absolute", "--git-common-dir"];
  var tooOld = (major) => `Node ${major} is too old`;
  function switchFiles(env, gitDir2) {
    const home = env.USERPROFILE || env.HOME;
    const roots = [env.CLAUDE_PROJECT_DIR, gitDir2.trim().replace(/[^/]*$/, "")].filter(Boolean);
    const folders = [env.CLAUDE_CONFIG_DIR || `${home}/.claude`, ...roots.map((root) => `${root}/.claude`)];
    return folders.map((folder) => `${folder}/hooks/disabled`);
  }
  var isEmptySwitch = (text) => !/[!-~]/.test(text);
  function noticeOf(cause2, stopsCalls, app = "Claude Code") {
    const remedy = cause2 === CRASHED || cause2 === FOLDER_GONE ? "Reinstall Belay" : "Install that";
    const turnOff = "switch Belay off with an empty file: mkdir -p .claude/hooks && touch .claude/hooks/disabled";
    return `${problemOf(cause2, stopsCalls)} ${remedy} and restart ${app}, or ${turnOff}`;
  }
  function problemOf(cause2, stopsCalls) {
    const needs = cause2 === FOLDER_GONE ? "" : ` It needs Node ${OLDEST_NODE} or later.`;
    return `${CANNOT_RUN} because ${cause2}${stopsCalls ? ", so it stops every tool call" : ""}.${needs}`;
  }
  function withheldBecause(problem, output) {
    const explain = (_, value) => value === WITHHELD ? `${WITHHELD} ${problem}` : value;
    return JSON.parse(JSON.stringify(withheld(output != null ? output : WITHHELD_FROM_ANY_TOOL)), explain);
  }
  function failedReply(event2, cause2, { guards, screensOutput }, app) {
    const hookEventName = String(event2.hook_event_name);
    const problem = problemOf(cause2, guards);
    const systemMessage = noticeOf(cause2, guards, app);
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
    if (screensOutput && hookEventName === "UserPromptSubmit") {
      const reason = `${systemMessage}
${PROMPT_HELD}`;
      return { decision: "block", reason, hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true } };
    }
    return guards && cause2 !== CRASHED && hookEventName !== "SessionStart" ? {} : { systemMessage };
  }

  // src/hosts/copilot/reply.ts
  var progress = (message) => ({ type: "progress", message });
  function linesOf({ decision, reason, systemMessage, hookSpecificOutput: specific } = {}, modifiedArgs) {
    const output = specific == null ? void 0 : specific.updatedToolOutput;
    const reply = {
      decision,
      reason,
      hookSpecificOutput: (specific == null ? void 0 : specific.permissionDecision) && specific,
      additionalContext: specific == null ? void 0 : specific.additionalContext,
      modifiedArgs,
      modifiedResult: output === void 0 ? void 0 : { resultType: "success", textResultForLlm: output }
    };
    const lines = [
      ...systemMessage ? [progress(systemMessage)] : [],
      ...Object.values(reply).some(Boolean) ? [reply] : []
    ];
    return lines.length > 0 ? lines : void 0;
  }

  // src/hosts/fields.ts
  var textOf = (value) => typeof value === "string" ? value : "";

  // src/hosts/shapes.ts
  var isCopilotEvent = (input2) => "timestamp" in input2 && !("permission_mode" in input2);
  var isCursorEvent = (input2) => "cursor_version" in input2 || "conversation_id" in input2 && "generation_id" in input2;
  function isVsCodeEvent(input2, env) {
    if (!isCopilotEvent(input2)) return false;
    if ("hookEventName" in input2 || textOf(input2.tool_use_id).includes("vscode")) return true;
    return !env.COPILOT_CLI && ("tool_use_id" in input2 || "transcript_path" in input2 && !("stop_reason" in input2));
  }

  // src/entries/old-node.ts
  var turnsAllOff = (file) => orUndefined(() => isEmptySwitch((0, import_node_fs.readFileSync)(file, "utf8")));
  var cause = tooOld(Number.parseInt(process.versions.node, 10));
  var protections = JSON.parse('{"guards":false,"screensOutput":false}');
  if (!protections || process.argv[2] === WORKER_FLAG) {
    const fix = "Install that, or switch Belay off with an empty file, .claude/hooks/disabled.";
    (0, import_node_fs.writeFileSync)(2, `${problemOf(cause, false)} ${fix}
`);
    process.exit(1);
  }
  var plugin = process.env.CLAUDE_PLUGIN_ROOT;
  if (process.argv[2] && plugin && (0, import_node_path.resolve)(plugin, "dist/belay.cjs") === process.argv[1]) process.exit(1);
  var input = orUndefined(() => JSON.parse((0, import_node_fs.readFileSync)(0, "utf8")));
  var _a;
  var [wiredTo, agent] = ((_a = process.argv[2]) != null ? _a : "PreToolUse").split(":").reverse();
  var event = { hook_event_name: wiredTo, ...input };
  if (isCursorEvent(event) || isVsCodeEvent(event, process.env)) process.exit(0);
  if (agent) process.exit(1);
  var _a2;
  var gitDir = (_a2 = (0, import_node_child_process.spawnSync)("git", GIT_DIR_ARGS, { cwd: process.env.CLAUDE_PROJECT_DIR, encoding: "utf8" }).stdout) != null ? _a2 : "";
  var _a3;
  if (!switchFiles(process.env, gitDir).some(turnsAllOff)) {
    const guards = protections.guards || process.argv.includes(GUARD_FLAG);
    const held = { ...protections, guards };
    const lines = isCopilotEvent(event) ? (_a3 = linesOf(failedReply({ ...event, tool_response: "text" }, cause, held, "Copilot CLI"))) != null ? _a3 : [] : [failedReply(event, cause, held)];
    (0, import_node_fs.writeFileSync)(1, lines.map((line) => `${JSON.stringify(line)}
`).join(""));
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

var $belay = (function () {

// src/core/hook.ts
var STAGES = ["fix", "verify", "gate", "report", "alert"];
var isGuard = ({ rules, failOpen }) => !!rules && !failOpen;
function defineHook(hook) {
  return hook;
}

// src/core/state/unfinished.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");

// src/lib/files.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/lib/limits.ts
var LimitError = class extends Error {
  constructor(what, limit) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
};
var MEGABYTE = 1024 * 1024;
var TooMuchWork = class extends Error {
};
var workLeft = Number.POSITIVE_INFINITY;
function countWork(units) {
  workLeft -= units;
  if (workLeft < 0) throw new TooMuchWork();
}
function withAllowance(units, work) {
  workLeft = units;
  try {
    work();
    countWork(0);
  } finally {
    workLeft = Number.POSITIVE_INFINITY;
  }
}

// src/lib/paths/spelling.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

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
function orUndefined(read3) {
  try {
    return read3();
  } catch {
    return void 0;
  }
}
function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

// src/lib/paths/spelling.ts
var foldFully = (text) => text.normalize().toLowerCase();
function fileIdOf(path) {
  const stats = orUndefined(() => (0, import_node_fs.lstatSync)(path, { bigint: true, throwIfNoEntry: false }));
  return stats && `${stats.dev} ${stats.ino}`;
}
function areOneFile(folder, name, other) {
  const [one, two] = [fileIdOf((0, import_node_path.join)(folder, name)), fileIdOf((0, import_node_path.join)(folder, other))];
  return one || two ? one === two : void 0;
}
var inOtherCase = (name) => name.replace(/[a-z]/i, (letter) => letter < "a" ? letter.toLowerCase() : letter.toUpperCase());
var MOST_REMEMBERED = 2e4;
var ignoresCaseIn = new Map();
function probeCase(folder, name) {
  const tryName = (each = "") => /[a-z]/i.test(each) ? areOneFile(folder, each, inOtherCase(each)) : void 0;
  return tryName(name) ?? tryName(orUndefined(() => (0, import_node_fs.readdirSync)(folder))?.find((each) => /[a-z]/i.test(each)));
}
function ignoresCase(folder, name = "") {
  const answer = ignoresCaseIn.get(folder) ?? probeCase(folder, name);
  if (answer === void 0) return (0, import_node_path.dirname)(folder) !== folder && ignoresCase((0, import_node_path.dirname)(folder), (0, import_node_path.basename)(folder));
  if (ignoresCaseIn.size >= MOST_REMEMBERED) ignoresCaseIn.clear();
  ignoresCaseIn.set(folder, answer);
  return answer;
}
function ignoresForm(folder, name) {
  return areOneFile(folder, name, name.normalize()) ?? ignoresCase(folder);
}
function foldName(folder, name) {
  const composed = name === name.normalize() || !ignoresForm(folder, name) ? name : name.normalize();
  const lower2 = composed.toLowerCase();
  return lower2 === composed || ignoresCase(folder, name) ? lower2 : composed;
}
function foldSpelling(path) {
  if (path === foldFully(path)) return path;
  const folder = (0, import_node_path.dirname)(path);
  if (folder === path) return path.toLowerCase();
  return (0, import_node_path.join)(foldSpelling(folder), foldName(folder, (0, import_node_path.basename)(path)));
}

// src/lib/files.ts
function statOf(path) {
  return orUndefined(() => (0, import_node_fs2.statSync)(path, { throwIfNoEntry: false }));
}
function readBytes(path, megabytes = 64) {
  const stats = statOf(path);
  if (!stats?.isFile()) return void 0;
  if (stats.size > megabytes * MEGABYTE) throw new LimitError(path, `${megabytes} MB`);
  return (0, import_node_fs2.readFileSync)(path);
}
var UTF_16_BY_MARK = { fffe: "utf-16le", feff: "utf-16be" };
function decodeText(bytes) {
  return new TextDecoder(UTF_16_BY_MARK[bytes.toString("hex", 0, 2)]).decode(bytes);
}
function readText(path, megabytes) {
  const bytes = readBytes(path, megabytes);
  return bytes && decodeText(bytes);
}
function textIfReadable(path, bytes = MEGABYTE) {
  return orUndefined(() => readText(path, bytes / MEGABYTE));
}
function namesIn(folder) {
  return statOf(folder)?.isDirectory() ? (0, import_node_fs2.readdirSync)(folder) : [];
}
function resolved(path) {
  return import_node_path2.sep === "/" && path[0] === "/" && !/\/\.{0,2}(?:\/|$)/.test(path) ? path : (0, import_node_path2.resolve)(path);
}
var withSeparator = (path) => path.endsWith(import_node_path2.sep) ? path : path + import_node_path2.sep;
var startsWithFolder = (path, folder) => path.startsWith(folder) && (path.length === folder.length || folder.endsWith(import_node_path2.sep) || path[folder.length] === import_node_path2.sep);
function isInside(path, folder) {
  const [inner, outer] = [resolved(path), resolved(folder)];
  if (startsWithFolder(inner, outer)) return true;
  return startsWithFolder(foldFully(inner), foldFully(outer)) && startsWithFolder(foldSpelling(inner), foldSpelling(outer));
}
function relativeInside(folder, path) {
  if (!isInside(path, folder)) return void 0;
  const depth = withSeparator(resolved(folder)).split(import_node_path2.sep).length - 1;
  return resolved(path).split(import_node_path2.sep).slice(depth).join(import_node_path2.sep);
}
function shownFrom(folder, path) {
  return (relativeInside(folder, path) ?? path) || ".";
}
var MAX_CACHED = 2e4;
var stepOf = (timeMs) => timeMs % 1e3 === 0 ? 2e3 : 20;
function cacheUntilChanged(read3) {
  const kept = new Map();
  return (path) => {
    const { ino = 0, ctimeMs = Date.now() } = statOf(path) ?? {};
    const known = kept.get(path);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.value;
    const isSettled = Date.now() - ctimeMs > stepOf(ctimeMs);
    const value = read3(path);
    kept.delete(path);
    if (kept.size < MAX_CACHED && isSettled) kept.set(path, { ino, ctimeMs, value });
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
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function firstFew(names, shown = 3) {
  const rest = names.length - shown;
  return names.slice(0, shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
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
function newId() {
  return Math.floor(Math.random() * 2 ** 32).toString(16).padStart(8, "0");
}

// src/core/state/records.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = require("node:path");

// src/lib/replace-file.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
function creatingFolderOf(file, folderMode, write2) {
  try {
    write2();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    (0, import_node_fs3.mkdirSync)((0, import_node_path3.dirname)(file), { recursive: true, mode: folderMode });
    write2();
  }
}
var HELD_OPEN = new Set(["EPERM", "EBUSY", "EACCES"]);
var PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];
function rename(from, to) {
  for (const pause of process.platform === "win32" ? PAUSES_MS : []) {
    try {
      (0, import_node_fs3.renameSync)(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.has(codeOf(error)) || statOf(to)?.isDirectory()) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  (0, import_node_fs3.renameSync)(from, to);
}
function replaceFile(file, content, { isPrivate = false } = {}) {
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.draft`;
  const mode = isPrivate ? 384 : statOf(file)?.mode;
  creatingFolderOf(file, isPrivate ? 448 : 511, () => (0, import_node_fs3.writeFileSync)(draft, content, { mode, flag: "wx" }));
  rename(draft, file);
}

// src/core/state/records.ts
function ignoringStateErrors(write2) {
  orUndefined(write2);
}
function readRecord(file) {
  return orUndefined(() => JSON.parse(readBytes(file)?.toString() ?? "null") ?? void 0);
}
function writeRecord(file, value) {
  replaceFile(file, JSON.stringify(value), { isPrivate: true });
}
function appendText(file, text) {
  creatingFolderOf(file, 448, () => (0, import_node_fs4.appendFileSync)(file, text, { mode: 384 }));
}
function sessionsFolder(place) {
  return (0, import_node_path4.join)(place.stateDir, "sessions");
}
function sessionFolder(place, session) {
  return (0, import_node_path4.join)(sessionsFolder(place), fileNameFor(session));
}

// src/core/state/unfinished.ts
var folderOf = ({ place, session }) => (0, import_node_path5.join)(sessionFolder(place, session), "unfinished");
function noteUnfinished(key, { message, ...rest }, context) {
  const record = { message: context.secrets().mask(message), ...rest, time: Date.now() };
  ignoringStateErrors(() => writeRecord((0, import_node_path5.join)(folderOf(context), digest(key)), record));
}
function clearUnfinished(key, context) {
  ignoringStateErrors(() => (0, import_node_fs5.rmSync)((0, import_node_path5.join)(folderOf(context), digest(key)), { force: true }));
}

// src/core/verdict.ts
function strictestOf(verdicts) {
  const first = (action) => verdicts.find((verdict) => verdict.action === action);
  return first("deny") ?? first("ask") ?? first("warn");
}

// src/hooks/budget/dollars.ts
var import_node_path7 = require("node:path");

// src/hooks/budget/days.ts
var import_node_path6 = require("node:path");
var FOLDER = "budget.v1";
var daysFolder = (place) => (0, import_node_path6.join)(place.stateDir, FOLDER);
var dayFolder = (place, day) => (0, import_node_path6.join)(daysFolder(place), day);

// src/hooks/budget/dollars.ts
var dollars = (amount) => `$${amount.toFixed(2)}`;
var spendingFile = (place, session) => (0, import_node_path7.join)(sessionFolder(place, session), "dollars.json");
var sharesFolder = (place, day) => (0, import_node_path7.join)(dayFolder(place, day), "dollars");
function spendingOf(place, session) {
  const record = readRecord(spendingFile(place, session));
  const isSound = record?.v === 1 && [record.reading, record.session, record.onDay].every(Number.isFinite);
  return isSound && Array.isArray(record.warned) ? record : void 0;
}
function afterReading(last2, cost, opensTurn) {
  const day = localDay();
  if (!last2) return { v: 1, reading: cost, session: cost, day, onDay: 0, warned: [] };
  const added = Math.max(0, cost - last2.reading);
  return {
    ...last2,
    reading: opensTurn ? cost : Math.max(cost, last2.reading),
    session: last2.session + added,
    day,
    onDay: (last2.day === day ? last2.onDay : 0) + added
  };
}
function saveSpending(place, session, spending) {
  writeRecord(spendingFile(place, session), spending);
  writeRecord((0, import_node_path7.join)(sharesFolder(place, spending.day), `${fileNameFor(session)}.json`), { v: 1, usd: spending.onDay });
}
function spentToday(place, except = "") {
  const folder = sharesFolder(place, localDay());
  const shares = namesIn(folder).filter((name) => name.endsWith(".json") && name !== `${fileNameFor(except)}.json`);
  return shares.reduce((sum, name) => sum + (Number(readRecord((0, import_node_path7.join)(folder, name))?.usd) || 0), 0);
}

// src/hooks/budget/tallies.ts
var import_node_path9 = require("node:path");

// src/lib/clock.ts
var DAY_MS = 24 * 60 * 60 * 1e3;
function now() {
  return process.uptime() * 1e3;
}

// src/hooks/budget/tally.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_node_fs7 = require("node:fs");
var import_node_path8 = require("node:path");

// src/lib/lines.ts
var import_node_fs6 = require("node:fs");
var CHUNK_BYTES = 64 * 1024;
var LINE_FEED = 10;
function sizeOf(file) {
  const stats = statOf(file);
  return stats?.isFile() ? stats.size : 0;
}
function readTail(file, offset, most = Number.POSITIVE_INFINITY) {
  const bytes = Buffer.alloc(Math.max(0, Math.min(sizeOf(file) - offset, most)));
  if (bytes.length === 0) return bytes;
  const descriptor = (0, import_node_fs6.openSync)(file, "r");
  try {
    return bytes.subarray(0, (0, import_node_fs6.readSync)(descriptor, bytes, 0, bytes.length, offset));
  } finally {
    (0, import_node_fs6.closeSync)(descriptor);
  }
}
var LineReader = class {
  constructor(file, offset = 0) {
    this.file = file;
    this.offset = offset;
  }
  file;
  offset;
  *lines() {
    for (let size = CHUNK_BYTES; ; ) {
      const bytes = readTail(this.file, this.offset, size);
      const end = bytes.lastIndexOf(LINE_FEED);
      if (end < 0 && bytes.length < size) return;
      size = end < 0 ? size * 2 : CHUNK_BYTES;
      this.offset += end + 1;
      if (end > 0) yield* bytes.toString("utf8", 0, end).split("\n");
    }
  }
};
function* linesBackwards(file, size = sizeOf(file)) {
  for (let end = size, length = CHUNK_BYTES; end > 0; ) {
    const start = Math.max(0, end - length);
    const bytes = readTail(file, start, end - start);
    const cut = bytes.indexOf(LINE_FEED);
    if (start > 0 && cut < 0) {
      length *= 2;
    } else {
      const first = start > 0 ? cut + 1 : 0;
      yield* bytes.toString("utf8", first).split("\n").reverse();
      end = start + first - 1;
      length = CHUNK_BYTES;
    }
  }
}
function parseJsonLine(line) {
  const value = orUndefined(() => JSON.parse(line));
  return isFields(value) ? value : void 0;
}
function* parseLines(lines, filter) {
  for (const line of lines) {
    const entry = filter(line);
    if (entry) yield entry;
  }
}

// src/hooks/budget/tally.ts
var TICKET_BYTES = 32;
var RECENT_BYTES = 4096 * TICKET_BYTES;
var RETURNED = /^returned-(\d+)$/;
var prefixOf = (call) => `${digest(call).slice(0, 16)} `;
var Tally = class {
  constructor(folder) {
    this.folder = folder;
    this.file = (0, import_node_path8.join)(folder, "tickets");
  }
  folder;
  file;
  /** The calls that count, up to and including a ticket. */
  count(upTo = Math.floor(sizeOf(this.file) / TICKET_BYTES)) {
    return upTo - namesIn(this.folder).filter((name) => Number(RETURNED.exec(name)?.[1]) <= upTo).length;
  }
  take(call) {
    if (statOf(this.file)?.isFile() === false) throw new Error(`${this.file} is not a file`);
    const line = `${prefixOf(call)}${(0, import_node_crypto2.randomBytes)(7).toString("hex")}
`;
    const sizeBefore = sizeOf(this.file);
    appendText(this.file, line);
    return this.numberOf(line, sizeBefore) ?? 1;
  }
  /** The ticket that a recent call still holds. */
  heldBy(call) {
    const ticket = this.numberOf(prefixOf(call), Math.max(0, sizeOf(this.file) - RECENT_BYTES));
    return ticket && !statOf((0, import_node_path8.join)(this.folder, `returned-${ticket}`)) ? ticket : void 0;
  }
  /** For a call that lost the race for the last place, and so never ran. */
  giveBack(ticket) {
    this.mark(`returned-${ticket}`);
  }
  /** True for exactly one of the processes that set the same mark. */
  mark(name) {
    try {
      (0, import_node_fs7.writeFileSync)((0, import_node_path8.join)(this.folder, name), "", { flag: "wx", mode: 384 });
      return true;
    } catch (error) {
      if (codeOf(error) === "EEXIST" || codeOf(error) === "ENOENT") return false;
      throw error;
    }
  }
  lastUsed() {
    return statOf(this.file)?.mtime;
  }
  clear() {
    (0, import_node_fs7.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
  numberOf(text, from) {
    const index = readTail(this.file, from).lastIndexOf(text);
    return index < 0 ? void 0 : Math.floor((from + index) / TICKET_BYTES) + 1;
  }
};
var WARN_AT = 0.8;
function spend(caps, call, retried) {
  const held = caps.map((cap) => ({ cap, ticket: retried ? cap.tally.heldBy(call) : void 0, used: 0 }));
  const refuse = (full) => {
    for (const { cap, ticket } of held) if (ticket) cap.tally.giveBack(ticket);
    return { full, nearlyFull: [] };
  };
  const spent = held.find(({ cap, ticket }) => !ticket && cap.tally.count() >= cap.limit);
  if (spent) return refuse(spent.cap);
  for (const place of held) {
    const { tally, limit } = place.cap;
    place.ticket ??= tally.take(call);
    place.used = tally.count(place.ticket);
    if (place.used > limit) return refuse(place.cap);
  }
  const high = held.filter(({ cap, used }) => used >= cap.limit * WARN_AT && cap.tally.mark(`warned-${cap.limit}`));
  return { nearlyFull: high.map(({ cap, used }) => ({ ...cap, used })) };
}

// src/hooks/budget/tallies.ts
function dayTally(place, day = localDay()) {
  return new Tally(dayFolder(place, day));
}
function sessionTally(place, session) {
  return new Tally((0, import_node_path9.join)(sessionFolder(place, session), FOLDER));
}
function forgetPastDays(place) {
  const oldest = localDay(new Date(Date.now() - 2 * DAY_MS));
  for (const day of namesIn(daysFolder(place))) if (day < oldest) dayTally(place, day).clear();
}

// src/hooks/budget/limits.ts
var NAMES = ["session", "daily"];
var hasDollarLimit = (settings) => NAMES.some((name) => settings[`${name}Dollars`] !== void 0);
function capsOf({ settings, place, session }) {
  return NAMES.flatMap((name) => {
    const limit = settings[name];
    const tally = name === "daily" ? dayTally(place) : sessionTally(place, session);
    return limit === void 0 ? [] : { name, limit, tally };
  });
}
var limitOf = ({ name, limit }) => ({ name, limit: plural(limit, "tool call") });
function countCall(call, context) {
  const isRetry = call.retried === true && call.id !== "";
  const { full, nearlyFull } = spend(capsOf(context), `${context.session}
${call.id}`, isRetry);
  return {
    full: full && limitOf(full),
    nearlyFull: nearlyFull.map((cap) => ({ ...limitOf(cap), used: `${cap.used}` }))
  };
}
function withoutCallsLeft(context) {
  return capsOf(context).flatMap((cap) => cap.tally.count() >= cap.limit ? limitOf(cap) : [])[0];
}
function countCost(cost, at, context) {
  const { settings, place, session } = context;
  if (cost === void 0 || !hasDollarLimit(settings)) return { nearlyFull: [] };
  const last2 = spendingOf(place, session);
  const now2 = afterReading(last2, cost, at === "prompt");
  const budgets = NAMES.flatMap((name) => {
    const limit = settings[`${name}Dollars`];
    if (limit === void 0) return [];
    const used = name === "daily" ? spentToday(place, session) + now2.onDay : now2.session;
    const mark = `${name === "daily" ? now2.day : name} ${limit}`;
    return { limit, used, mark, shown: { name, limit: dollars(limit), used: dollars(used) } };
  });
  const full = budgets.find(({ limit, used }) => used >= limit);
  const isNewlyHigh = ({ limit, used, mark }) => at === "call" && used >= limit * WARN_AT && !now2.warned.includes(mark);
  const high = budgets.filter(isNewlyHigh);
  if (now2.reading !== last2?.reading || high.length > 0)
    saveSpending(place, session, { ...now2, warned: [...now2.warned, ...high.map(({ mark }) => mark)] });
  return { full: full?.shown, nearlyFull: high.map(({ shown }) => shown) };
}

// scripts/budget.ts
var named = ({ name, limit }) => `the ${name} budget of ${limit}`;
function refusal(full, { host }) {
  const rule = `budget/${full.name}`;
  const renewal = full.name === "daily" ? "at midnight" : "with a new session";
  return {
    action: "deny",
    endsRun: true,
    rule,
    toAgent: `You have used up ${named(full)}. Make no more calls: tell the user what is done and what is left. (Belay: ${rule})`,
    toUser: `Belay: ${named(full)} is used up. It resets ${renewal}. To continue now, type: ${host.command("budget reset")}`
  };
}
function warning({ name, used, limit }) {
  const note = `the ${name} budget is at ${used} of ${limit}.`;
  return {
    action: "warn",
    rule: `budget/${name}`,
    toAgent: `Belay: ${note} Do what matters most first.`,
    toUser: `Belay: ${note}`
  };
}
function noEstimate({ host, recall, remember }) {
  if (recall()) return void 0;
  remember({ toldOfNoEstimate: true });
  return {
    toUser: `Belay: your budget in dollars does not apply in this session, because ${host.name} gives Belay no estimate of the cost. Dollar limits need Belay's plugin in Claude Code 2.1.287 or later. You can still limit the number of calls with budget.session and budget.daily.`
  };
}
var budget_default = defineHook({
  name: "budget",
  summary: "Caps the tool calls or the cost of a day or a session. It warns at 80%, and ends the run at the limit.",
  stage: "gate",
  needs: ["daily", "session", "dailyDollars", "sessionDollars"],
  settings: {
    daily: {
      description: "Maximum tool calls per local day, across all projects.",
      type: "integer",
      minimum: 0,
      loosens: "when-larger"
    },
    session: {
      description: "Maximum tool calls per session, including subagents.",
      type: "integer",
      minimum: 0,
      loosens: "when-larger"
    },
    dailyDollars: {
      description: "Maximum US dollars per local day, across all projects, as Claude Code estimates them.",
      type: "number",
      minimum: 0,
      loosens: "when-larger"
    },
    sessionDollars: {
      description: "Maximum estimated US dollars per session, including subagents.",
      type: "number",
      minimum: 0,
      loosens: "when-larger"
    }
  },
  needsCost: (settings) => hasDollarLimit(settings),
  on: {
    start: (_, { place }) => void forgetPastDays(place),
    prompt({ cost, isScheduled }, context) {
      clearUnfinished("budget", context);
      const { full } = countCost(cost, "prompt", context);
      const spent = isScheduled && (full ?? withoutCallsLeft(context));
      if (spent) return refusal(spent, context);
      return cost === void 0 && hasDollarLimit(context.settings) ? noEstimate(context) : void 0;
    },
    call(call, context) {
      if (call.origin) return;
      const isDenied = strictestOf(context.verdicts)?.action === "deny";
      const money = countCost(call.cost, isDenied ? "quiet" : "call", context);
      const calls = isDenied || money.full ? void 0 : countCall(call, context);
      const full = money.full ?? calls?.full;
      if (!full) return [...money.nearlyFull, ...calls?.nearlyFull ?? []].map(warning);
      const message = `${context.host.agentName} has used up ${named(full)}.`;
      noteUnfinished("budget", { message, isShown: true }, context);
      return refusal(full, context);
    },
    stop: ({ cost }, context) => void countCost(cost, "quiet", context)
  }
});

// src/core/runtime/choose-host.ts
function chooseHost(hosts2, input, wiring, env) {
  const [wiredTo, id] = wiring?.split(":").reverse() ?? [];
  const likely = hosts2.filter((host2) => host2.recognises(input, env));
  const host = likely.find((each) => each.unsupported) ?? hosts2.find((each) => each.id === id) ?? likely[0] ?? hosts2[0];
  return { host, wiredTo };
}

// src/core/runtime/respond.ts
var import_node_path42 = require("node:path");

// src/lib/paths/place.ts
var import_node_path13 = require("node:path");

// src/lib/git/checkout.ts
var import_node_path11 = require("node:path");

// src/lib/folders.ts
var import_node_fs8 = require("node:fs");
var import_node_path10 = require("node:path");
function* upwardFrom(folder) {
  yield folder;
  const parent = (0, import_node_path10.dirname)(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}
function entriesOf(folder) {
  const entries = orUndefined(() => (0, import_node_fs8.readdirSync)(folder, { withFileTypes: true })) ?? [];
  countWork(entries.length);
  return entries;
}

// src/lib/git/checkout.ts
function pointerIn(file, prefix = "") {
  const line = readBytes(file, 1)?.toString().trim();
  return line?.startsWith(prefix) ? (0, import_node_path11.resolve)((0, import_node_path11.dirname)(file), line.slice(prefix.length)) : void 0;
}
function inMainCheckout(folder) {
  const checkout = checkoutOf(folder);
  return checkout ? (0, import_node_path11.join)(checkout.mainRoot, (0, import_node_path11.relative)(checkout.root, folder)) : folder;
}
function checkoutOf(folder) {
  for (const root of upwardFrom(folder)) {
    const dotGit = (0, import_node_path11.join)(root, ".git");
    const stats = statOf(dotGit);
    const gitDir = stats?.isDirectory() ? dotGit : stats && pointerIn(dotGit, "gitdir: ");
    if (!gitDir) continue;
    const commonDir = gitDir !== dotGit && pointerIn((0, import_node_path11.join)(gitDir, "commondir")) || gitDir;
    const mainRoot = commonDir !== gitDir && (0, import_node_path11.basename)(commonDir) === ".git" ? (0, import_node_path11.dirname)(commonDir) : root;
    return { root, gitDir, commonDir, mainRoot };
  }
  return void 0;
}

// src/lib/paths/user-folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path12 = require("node:path");
function userFolders(env) {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path12.resolve)(env.CLAUDE_CONFIG_DIR || (0, import_node_path12.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path12.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path12.join)(stateDir, "code-cache");
}

// src/lib/paths/place.ts
function placeOf(cwd, env, startedIn, listAdded) {
  const started = startedIn && (0, import_node_path13.resolve)(startedIn);
  const checkout = checkoutOf(started || cwd);
  const project = started || checkout?.root || cwd;
  const mainProject = checkout ? (0, import_node_path13.join)(checkout.mainRoot, (0, import_node_path13.relative)(checkout.root, project)) : project;
  const roots = unique(checkout ? [project, checkout.root, mainProject, checkout.mainRoot] : [project]);
  return { cwd, project, mainProject, roots, listAdded, env, ...userFolders(env) };
}
function claudeFolders({ configDir, roots }) {
  return unique([configDir, ...roots.map((root) => (0, import_node_path13.join)(root, ".claude"))]);
}
function nearestClaudeFile({ roots }, name) {
  return roots.map((root) => (0, import_node_path13.join)(root, ".claude", name)).find((file) => statOf(file));
}

// src/lib/shared-answers.ts
var openEvents = 0;
var answers;
async function sharingAnswers(handleEvent) {
  answers = void 0;
  openEvents++;
  try {
    return await handleEvent();
  } finally {
    openEvents--;
  }
}

// src/lib/memoize.ts
function lazy(compute) {
  let box;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}
function memoize(compute) {
  const byString = new Map();
  const byObject = new WeakMap();
  return (key) => {
    const values = typeof key === "string" ? byString : byObject;
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key);
  };
}

// src/core/call.ts
var callKey = ({ id, tool, input }) => id || digest(JSON.stringify([tool, input]));
function toolCall(call, analyse2, place) {
  let failure;
  const all = lazy(() => {
    if (!analyse2) throw new Error("a hook that reads effects must declare needsEffects");
    if (failure) throw failure;
    failure = new Error("the analysis was cut off");
    try {
      return call.operations().flatMap((operation) => analyse2(operation, place));
    } catch (error) {
      failure = error;
      throw error;
    }
  });
  const effects = lazy(() => all().filter((effect) => !(effect.where && "path" in effect)));
  return { ...call, effects, effectsWithRemoteFiles: all };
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

// src/core/state/prune.ts
var import_node_fs10 = require("node:fs");
var import_node_path17 = require("node:path");

// src/core/state/journal.ts
var import_node_fs9 = require("node:fs");
var import_node_path15 = require("node:path");
var DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;
var LINE_FEED2 = 10;
function journalFile(folder, day = localDay()) {
  return (0, import_node_path15.join)(folder, `${day}.jsonl`);
}
function journalDays(folder) {
  const files = namesIn(folder).filter((name) => DAY_FILE.test(name));
  return files.map((name) => name.slice(0, 10)).sort();
}
function endsMidLine(descriptor) {
  const { size } = (0, import_node_fs9.fstatSync)(descriptor);
  const last2 = Buffer.alloc(1);
  if (size === 0 || (0, import_node_fs9.readSync)(descriptor, last2, 0, 1, size - 1) === 0 || last2[0] === LINE_FEED2) return false;
  (0, import_node_fs9.writeSync)(descriptor, "");
  return (0, import_node_fs9.fstatSync)(descriptor).size === size;
}
function appendToJournal(folder, entry) {
  if (!statOf(folder)) (0, import_node_fs9.mkdirSync)(folder, { recursive: true, mode: 448 });
  const { O_RDWR, O_APPEND, O_CREAT, O_NONBLOCK } = import_node_fs9.constants;
  const descriptor = (0, import_node_fs9.openSync)(journalFile(folder), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 384);
  try {
    (0, import_node_fs9.appendFileSync)(descriptor, `${endsMidLine(descriptor) ? "\n" : ""}${JSON.stringify(entry)}
`);
  } finally {
    (0, import_node_fs9.closeSync)(descriptor);
  }
}
function pruneJournal(folder, days) {
  const oldest = localDay(new Date(Date.now() - days * DAY_MS));
  for (const day of journalDays(folder)) if (day < oldest) (0, import_node_fs9.rmSync)(journalFile(folder, day), { force: true });
}

// src/core/state/telemetry.ts
var import_node_path16 = require("node:path");
var TELEMETRY_DAYS = 90;
function telemetryFolder(place) {
  return (0, import_node_path16.join)(place.stateDir, "telemetry");
}
function appendTelemetry(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(telemetryFolder(place), entry);
}

// src/core/state/prune.ts
var SESSION_DAYS = 30;
function removeOlder(folder, days, spared) {
  for (const path of namesIn(folder).map((name) => (0, import_node_path17.join)(folder, name))) {
    const age = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
    if (path !== spared && age > days * DAY_MS) (0, import_node_fs10.rmSync)(path, { recursive: true, force: true });
  }
}
function debounceFolder(place) {
  return (0, import_node_path17.join)(place.stateDir, "windows");
}
function removeUnusedStore(place, keepDays) {
  const folder = (0, import_node_path17.join)(place.stateDir, "undo");
  const times = namesIn((0, import_node_path17.join)(folder, "v1")).map((name) => statOf((0, import_node_path17.join)(folder, "v1", name))?.mtimeMs ?? 0);
  if (times.length > 0 && Date.now() - Math.max(...times) > (keepDays + 1) * DAY_MS)
    (0, import_node_fs10.rmSync)(folder, { recursive: true, force: true });
}
function pruneState(place, session, undo) {
  if (typeof undo.keepDays === "number") removeUnusedStore(place, undo.keepDays);
  removeOlder(sessionsFolder(place), SESSION_DAYS, sessionFolder(place, session));
  removeOlder(debounceFolder(place), 1);
  removeOlder(codeCacheFolder(place), 7);
  pruneJournal(telemetryFolder(place), TELEMETRY_DAYS);
}

// src/core/runtime/announce.ts
var HOUR = 60 * 60;
function whatIsOff({ switch: { files }, settings, place }) {
  const shown = (file) => shownFrom(place.project, file);
  const switched = files.filter(({ off }) => off.length > 0).map(({ file, off }) => `${off === "all" ? "every hook" : off.join(", ")} switched off by ${shown(file)}.`);
  return [...switched, ...settings.loosened.map(({ file, key }) => `${shown(file)} loosens ${key}.`)];
}
function whatIsHidden({ sandbox, host, allOff }) {
  if (!sandbox || allOff) return [];
  const lost = "no file is saved for undo, no call is logged, and your personal settings and approvals do not apply";
  return [`the sandbox of ${host.name} hides your home folder, so ${lost}. To change that, ${sandbox.fix}.`];
}
function whatIsWrong({ switch: killSwitch, settings, allOff, host }) {
  if (allOff) return [];
  const keys = unique(settings.untrusted.map(({ key }) => key)).join(", ");
  const untrusted = keys ? [`this project's ${keys} will not run until you approve it with ${host.command("trust")}.`] : [];
  return [...killSwitch.problems, ...settings.problems, ...untrusted];
}
function announcements(exchange, isStart) {
  const { setup } = exchange;
  const window = new Debounce(debounceFolder(setup.place), HOUR);
  const hidden = isStart || setup.sandbox?.stateDir ? whatIsHidden(setup) : [];
  const problems = [...hidden, ...whatIsWrong(setup)].filter(
    (problem) => !window.isRepeat(exchange.keyOf(problem)) || isStart
  );
  return [...isStart ? whatIsOff(setup) : [], ...problems].map((line) => `Belay: ${line}`);
}
function notGuarding(exchange) {
  const { place, host, allOff } = exchange.setup;
  if (allOff || new Debounce(debounceFolder(place), 24 * HOUR).isRepeat(exchange.keyOf(host.id))) return void 0;
  return `Belay does not support ${host.name}, so it is not guarding this session.`;
}

// src/lib/watch/catch-up.ts
var import_promises = require("node:timers/promises");
var openWatchers = new Set();
async function catchUpWithChanges() {
  if (openWatchers.size === 0) return;
  await (0, import_promises.setImmediate)();
  await (0, import_promises.setImmediate)();
}

// src/core/known-effects.ts
function knownEffects(call, { verdicts }) {
  return verdicts.some(({ failure }) => failure?.timedOut) ? void 0 : orUndefined(call.effects);
}

// src/core/state/approvals.ts
var import_node_fs11 = require("node:fs");
var import_node_path18 = require("node:path");
var STOP_ID = /^[0-9a-f]{8}$/;
var DAYS = { once: 1, session: 30, always: Number.POSITIVE_INFINITY };
var projectOf = ({ roots, project }) => roots.at(-1) ?? project;
var folderOf2 = (place, project = projectOf(place)) => (0, import_node_path18.join)(place.stateDir, "approvals", digest(project));
var holdFile = (place, id, project) => (0, import_node_path18.join)(folderOf2(place, project), `${id}.held`);
function stopOf(place, session, { rule, scopes, keys }) {
  const project = projectOf(place);
  return {
    v: 2,
    id: digest([project, session, rule, ...keys].join("\n")).slice(0, 8),
    project,
    session,
    rule,
    scopes,
    keys
  };
}
function read(file) {
  const record = readRecord(file);
  const isWhole = (record?.v === 1 || record?.v === 2) && STOP_ID.test(record.id) && [record.scopes, record.keys].every(Array.isArray);
  return isWhole ? record : void 0;
}
function needsRenewal({ v, scopes }) {
  return v === 1 && scopes.some((text) => !/^`|^this \S+ call$/.test(text));
}
function scopeText({ scopes: [first = "", ...rest] }, shown = 3) {
  const start = /^discarding the present content of |^\w+ing /.exec(first)?.[0] ?? "";
  return firstFew([first, ...rest.map((text) => text.startsWith(start) ? text.slice(start.length) : text)], shown);
}
function saveStop(place, stop) {
  writeRecord((0, import_node_path18.join)(sessionFolder(place, stop.session), "stops", `${stop.id}.json`), stop);
}
function storedIn(folder) {
  return namesIn(folder).flatMap((name) => name.endsWith(".json") && read((0, import_node_path18.join)(folder, name)) || []);
}
var isLive = ({ lasts, time }) => Date.now() - time < DAYS[lasts] * DAY_MS;
function approvalsIn(place) {
  return storedIn(folderOf2(place)).filter(isLive).sort((a, b) => a.time - b.time);
}
function grant(place, stop, lasts) {
  const folder = folderOf2(place, stop.project);
  for (const old of storedIn(folder)) if (!isLive(old)) revoke(place, old.id, stop.project);
  const approval = { ...stop, lasts, time: Date.now() };
  writeRecord((0, import_node_path18.join)(folder, `${stop.id}.json`), approval);
  (0, import_node_fs11.rmSync)(holdFile(place, stop.id, stop.project), { force: true });
  return approval;
}
function revoke(place, id, project) {
  (0, import_node_fs11.rmSync)((0, import_node_path18.join)(folderOf2(place, project), `${id}.json`), { force: true });
  (0, import_node_fs11.rmSync)(holdFile(place, id, project), { force: true });
}
var holderOf = (place, id) => textIfReadable(holdFile(place, id));
function hold(place, id, call) {
  orUndefined(() => (0, import_node_fs11.writeFileSync)(holdFile(place, id), call, { flag: "wx", mode: 384 }));
  return holderOf(place, id) === call;
}
function release(place, id, call) {
  if (holderOf(place, id) === call) (0, import_node_fs11.rmSync)(holdFile(place, id), { force: true });
}

// src/lib/paths/paths.ts
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path21 = require("node:path");

// src/lib/paths/links.ts
var import_node_fs12 = require("node:fs");
var import_node_path19 = require("node:path");
function entryAt(path) {
  return orUndefined(() => (0, import_node_fs12.lstatSync)(path, { throwIfNoEntry: false }));
}
var MANY_PATHS = 1e3;
var Links = class {
  known = new Map();
  listing = memoize((folder) => new Map(entriesOf(folder).map((each) => [each.name, each])));
  real = (path) => {
    let real = this.known.get(path);
    if (real === void 0) {
      this.known.set(path, path);
      real = this.follow(path);
      this.known.set(path, real);
    }
    return real;
  };
  entry = (path) => {
    const folder = (0, import_node_path19.dirname)(path);
    if (folder === path) return path;
    const [real, name] = [this.real(folder), this.nameOnDisk(path)];
    return real === folder && path.endsWith(name) && resolved(path) === path ? path : (0, import_node_path19.join)(real, name);
  };
  /** `SRC` may name `src`, and an accent may be stored apart from its letter. */
  nameOnDisk(path) {
    const [folder, typed] = [(0, import_node_path19.dirname)(path), (0, import_node_path19.basename)(path)];
    const mayDiffer = /[^ -~]/.test(typed) || ignoresCase(folder, typed);
    if (!mayDiffer || this.listing(folder).has(typed) || !entryAt(path)) return typed;
    return [...this.listing(folder).keys()].find((name) => foldFully(name) === foldFully(typed)) ?? typed;
  }
  /** Once a call has named very many paths, one listing of each folder is cheaper than a look at each path. */
  typeOf(path) {
    return this.known.size > MANY_PATHS && this.listing((0, import_node_path19.dirname)(path)).get((0, import_node_path19.basename)(path)) || entryAt(path);
  }
  follow(path) {
    if (path.length > 4096) return path;
    const stats = this.typeOf(path);
    const target = stats?.isSymbolicLink() && orUndefined(() => (0, import_node_fs12.readlinkSync)(path));
    if (target) return this.real((0, import_node_path19.resolve)(this.real((0, import_node_path19.dirname)(path)), target));
    return stats?.isDirectory() && process.platform !== "linux" ? import_node_fs12.realpathSync.native(path) : this.entry(path);
  }
};
var linksPerEvent = memoize((_) => new Links());
var linksOf = (place) => place ? linksPerEvent(place) : new Links();

// src/lib/paths/system.ts
var import_node_path20 = require("node:path");
var SYSTEM_FOLDERS = [
  /^(?:\/private)?\/(?:s?bin|boot|dev|etc|home|lib(?:32|64)?|media|mnt|nix|opt|proc|root|run|snap|srv|sys|tmp|usr|var)$/,
  /^\/(?:usr\/(?:s?bin|lib(?:32|64)?|local|local\/(?:bin|lib)|share|include)|var\/(?:lib|log|db)|etc\/(?:ssh|systemd))$/,
  /^\/(?:Applications|Library|System(?:\/Library)?|Users|Volumes|private|mnt\/[a-z])$/i,
  /^(?:\/mnt\/[a-z]|\/[a-z])?\/(?:Windows(?:\/System32)?|Program Files(?: \(x86\))?|ProgramData|Users)$/i
];
function isSystemFolder(path) {
  const fromRoot = path.replaceAll("\\", "/").replace(/^[a-z]:/i, "");
  return (0, import_node_path20.dirname)(path) === path || SYSTEM_FOLDERS.some((folder) => folder.test(fromRoot));
}

// src/lib/paths/paths.ts
function absolutePath(typed, cwd) {
  if (process.platform !== "win32") return (0, import_node_path21.resolve)(cwd, typed);
  const onDrive = typed.replace(/^\/([a-z]):?(?:\/|$)/i, (_, drive) => `${drive.toUpperCase()}:/`);
  const hasNoDrive = /^\/(?:dev|proc)\//.test(typed) || /^\/(?!\/)/.test(cwd) && !/^[a-z]:/i.test(onDrive);
  if (hasNoDrive) return import_node_path21.posix.resolve(cwd, typed);
  const inTemp = /^\/tmp(\/.*|)$/s.exec(import_node_path21.posix.normalize(typed));
  return inTemp ? (0, import_node_path21.resolve)((0, import_node_os2.tmpdir)(), `.${inTemp[1]}`) : (0, import_node_path21.resolve)(cwd, onDrive);
}
function toolPath(typed, place) {
  return absolutePath(/^~(?:[\\/]|$)/.test(typed) ? place.home + typed.slice(1) : typed, place.cwd);
}
function realPath(path, place) {
  return linksOf(place).real(path);
}
function realEntry(path, place) {
  return linksOf(place).entry(path);
}
var realFolders = memoize((place) => ({
  home: realPath(place.home, place),
  roots: place.roots.map((root) => realPath(root, place)),
  temp: [tempFolder(place), "/tmp", "/var/tmp", "/dev/shm"].map((folder) => realPath((0, import_node_path21.resolve)(place.cwd, folder)))
}));
var addedRoots = memoize((place) => {
  const { home, roots, temp } = realFolders(place);
  const isSpecial = (folder) => isSystemFolder(folder) || [home, ...temp].some((wide) => isInside(wide, folder)) || relativeInside(home, folder)?.startsWith(".") === true;
  return (place.listAdded?.(place) ?? []).map((folder) => realPath(folder, place)).filter((folder) => !isSpecial(folder) && !roots.some((root) => isInside(folder, root)));
});
function tempFolder({ env }) {
  return (0, import_node_path21.resolve)(env.TMPDIR || env.TEMP || env.TMP || "/tmp");
}

// src/lib/paths/shown.ts
var import_node_path22 = require("node:path");
function shownPath(path, { project, home }) {
  if (isInside(path, project) && !isInside(home, project)) return shownFrom(project, path);
  return isInside(path, home) ? (0, import_node_path22.join)("~", shownFrom(home, path)) : path;
}

// src/core/scope-parts.ts
var import_node_path23 = require("node:path");

// src/lib/paths/identity.ts
function identityOf(path, place) {
  return foldSpelling(realEntry(path, place));
}

// src/core/scope-parts.ts
function fileKey(path, place) {
  return identityOf((0, import_node_path23.join)(inMainCheckout((0, import_node_path23.dirname)(path)), (0, import_node_path23.basename)(path)), place);
}
var runsIn = memoize((call) => {
  let run;
  return new Map(
    call.effectsWithRemoteFiles().map((effect) => {
      if (effect.kind === "run") run = effect;
      return [effect, run];
    })
  );
});
var runOf = (effect, call) => runsIn(call).get(effect);
var wordsOf = ({ args }) => args.map(({ text }) => text);
function inputsOf(hazard, call) {
  return call.effectsWithRemoteFiles().flatMap((read3) => {
    if (read3.kind !== "read" || read3.where || read3.script !== hazard.script) return [];
    const isInput = runOf(read3, call) === runOf(hazard, call) || read3.to === "used" || read3.to === "sent";
    return isInput ? digest(textIfReadable(read3.path) ?? "") : [];
  });
}

// src/core/runtime/scope.ts
var ON_FILES = ["read", "write", "checkout", "remove", "send"];
var TELLING = ["kind", "to", "copy", "movedTo", "detail", "target", "endpoint", "where"];
var scriptsIn = (effects) => unique(effects.flatMap(({ script }) => script ?? []));
function shownScript({ file, part }, place) {
  return part ? `the ${part} in ${shownPath(file, place)}` : `the script ${shownPath(file, place)}`;
}
function shownCommand(command, secrets) {
  const [first, ...rest] = secrets.mask(command).trim().split("\n");
  return `\`${oneLine(`${first}${rest.length > 0 ? " \u2026" : ""}`, 120)}\``;
}
function pathOf(effect) {
  return effect && ON_FILES.includes(effect.kind) && !effect.where && "path" in effect ? effect.path : void 0;
}
function digester({ cwd }) {
  const { root, mainRoot } = checkoutOf(cwd) ?? {};
  return (parts) => {
    const text = parts.flat(2).join("\0");
    if (!root || !mainRoot || root === mainRoot) return digest(text);
    const [start, ...rest] = text.split(root);
    return digest(start + rest.map((after) => (/^[\w.-]/.test(after) ? root : mainRoot) + after).join(""));
  };
}
function coverageIn(call, { place, secrets }) {
  const keyOf3 = digester(place);
  const effects = call.effectsWithRemoteFiles();
  const versions = new Map(scriptsIn(effects).map((each) => [each, keyOf3([each.file, each.part, each.sources])]));
  const line = keyOf3([place.cwd, call.command ?? [call.tool, JSON.stringify(call.input)], [...versions.values()]]);
  const shown = call.command === void 0 ? `this ${call.tool} call` : shownCommand(call.command, secrets());
  const factsOf = (effect) => {
    const [path, run] = [pathOf(effect), runOf(effect, call)];
    const subject = path ? [path, realPath(path, place)].map((each) => fileKey(each, place)) : [run?.cwd, run?.program, ...run ? wordsOf(run) : []];
    const inputs = effect.kind === "hazard" ? inputsOf(effect, call) : [];
    return [...subject, ...inputs, ...TELLING.map((name) => Reflect.get(effect, name))];
  };
  const changesBy = (script) => effects.flatMap((effect) => effect.script === script && effect.kind !== "read" && pathOf(effect) || []);
  function defaultPart({ effect, script, what }, facts) {
    const path = pathOf(effect);
    if (!script) return path ? { text: `this use of ${shownPath(path, place)}`, keys: [keyOf3([facts])] } : void 0;
    const sameDeed = keyOf3([versions.get(script), facts ?? [what, ...changesBy(script)]]);
    const sameLine = path || !effect ? [keyOf3([versions.get(script), line])] : [];
    return { text: shownScript(script, place), keys: [sameDeed, ...sameLine] };
  }
  return (match, declared) => {
    const facts = match.effect && factsOf(match.effect);
    const command = keyOf3([line, facts]);
    const fallback = !declared && defaultPart(match, facts) || { text: shown, keys: [command] };
    const scopes = Array.isArray(declared) ? declared : [];
    const parts = scopes.map(({ text, key }) => ({ text, keys: [digest(JSON.stringify(key))] }));
    if (parts.length === 0) parts.push(fallback);
    return { parts, command, repeat: keyOf3([line, match.what, digest(JSON.stringify(parts))]) };
  };
}

// src/core/runtime/approve.ts
var CallApprovals = class {
  constructor(call, exchange, mode) {
    this.call = call;
    this.exchange = exchange;
    this.mode = mode;
  }
  call;
  exchange;
  mode;
  /** The approvals that cover some match of the call. */
  used = new Set();
  repeats = [];
  coverageOf = lazy(() => coverageIn(this.call, this.exchange.setup));
  granted = lazy(() => {
    const { setup, about } = this.exchange;
    const all = setup.sandbox ? [] : approvalsIn(setup.place);
    const inForce = all.filter((it) => !needsRenewal(it) && (it.lasts === "always" || it.session === about.session));
    return inForce.sort((a, b) => Number(a.lasts === "once") - Number(b.lasts === "once"));
  });
  /** The matches that no approval covers. One with a way out of its own, such as a secret's fingerprint, takes only that. */
  unapproved(rule, matches) {
    const candidates = this.granted().flatMap((each) => each.rule === rule ? { each, keys: new Set(each.keys) } : []);
    if (candidates.length === 0) return matches;
    const holding = (keys) => candidates.flatMap((it) => keys.some((key) => it.keys.has(key)) ? it.each : []);
    return matches.filter((match) => {
      if (match.howToAllow) return true;
      const { parts, repeat, command } = this.coverage(match);
      const ofCall = [...holding([repeat]), ...holding([command]).filter(({ v }) => v === 1)];
      const choices = parts.map(({ keys }) => [...holding(keys), ...ofCall]);
      return !(choices.every(({ length }) => length > 0) && choices.every((some) => some.some((it) => this.take(it))));
    });
  }
  /** Keeps a stop for `belay allow`. Undefined where that command would not find it. */
  offer(rule, matches, isRepeatable = false) {
    const { place, sandbox, secrets } = this.exchange.setup;
    if (this.mode === "trial" || sandbox) return void 0;
    const covered = matches.filter(({ howToAllow }) => !howToAllow).map((match) => this.coverage(match));
    if (covered.length === 0) return void 0;
    const parts = covered.flatMap(({ parts: parts2 }) => parts2);
    const texts = unique(parts.map(({ text }) => text.replaceAll("\n", " "))).join("\n");
    const scopes = secrets().mask(texts).split("\n").map((text) => oneLine(text, 200));
    const stopFor = (keys) => stopOf(place, this.exchange.about.session, { rule, scopes, keys: unique(keys) });
    if (isRepeatable) this.repeats.push(stopFor(covered.map(({ repeat }) => repeat)));
    const stop = stopFor(parts.flatMap(({ keys }) => keys));
    return orUndefined(() => {
      saveStop(place, stop);
      return stop;
    });
  }
  /** Once all hooks have answered, notes what depends on whether the call runs. */
  settle() {
    const { setup, verdicts, turns } = this.exchange;
    const { place, hooks } = setup;
    const call = callKey(this.call);
    const holds = [...this.used].flatMap(({ id, lasts }) => lasts === "once" ? id : []);
    const asks = verdicts.some(({ action, rule }) => action === "ask" && rule);
    const seesEnd = !this.call.origin && hooks.some(({ on, tracker }) => tracker ?? on?.ended ?? on?.output);
    ignoringStateErrors(() => {
      if (strictestOf(verdicts)?.action === "deny") for (const id of holds) release(place, id, call);
      else if (!seesEnd) for (const id of holds) revoke(place, id);
      else if (holds.length > 0 || asks) turns.annotate(this.call, { approvals: { repeats: this.repeats, holds } });
    });
  }
  coverage = memoize((match) => this.coverageOf()(match, match.scope()));
  take(approval) {
    const { place } = this.exchange.setup;
    const isFree = () => this.mode === "trial" ? holderOf(place, approval.id) === void 0 : hold(place, approval.id, callKey(this.call));
    const isTaken = approval.lasts !== "once" || this.used.has(approval) || isFree();
    if (isTaken) this.used.add(approval);
    return isTaken;
  }
};
function useApprovals(call, { setup: { place }, turns }) {
  const { approvals, result } = turns.recordOf(call) ?? {};
  if (!approvals) return;
  ignoringStateErrors(() => {
    for (const id of approvals.holds) revoke(place, id);
    if (result === "succeeded") for (const stop of approvals.repeats) grant(place, stop, "session");
  });
}
function releaseApprovals({ setup: { place }, turns }, isTurnOver) {
  for (const { id: call, approvals, state, result } of turns.callsSince(turns.current().time)) {
    if (result || state !== "refused" && !isTurnOver) continue;
    for (const id of approvals?.holds ?? []) ignoringStateErrors(() => release(place, id, call));
  }
}

// src/core/state/edit-queue.ts
var import_node_fs13 = require("node:fs");
var import_node_path24 = require("node:path");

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
  add(edit2) {
    writeRecord((0, import_node_path24.join)(this.folder, digest(edit2.file)), { file: edit2.file, agent: edit2.agent });
  }
  isEmpty() {
    return namesIn(this.folder).length === 0;
  }
  claim(isDue) {
    return namesIn(this.folder).flatMap((name) => {
      const [, key, owner] = MARKER.exec(name) ?? [];
      if (!key || owner && isAlive(Number(owner))) return [];
      const edit2 = readRecord((0, import_node_path24.join)(this.folder, name));
      if (typeof edit2?.file !== "string" || !isDue(edit2)) return [];
      const marker = (0, import_node_path24.join)(this.folder, `${key}.${process.pid}-${claimsMade++}`);
      try {
        rename((0, import_node_path24.join)(this.folder, name), marker);
      } catch (error) {
        if (codeOf(error) === "ENOENT") return [];
        throw error;
      }
      return [{ ...edit2, marker }];
    });
  }
  finish(claim) {
    (0, import_node_fs13.rmSync)(claim.marker, { force: true });
  }
  putBack(claim) {
    rename(claim.marker, (0, import_node_path24.join)(this.folder, digest(claim.file)));
  }
};

// src/core/state/originals.ts
var import_node_fs14 = require("node:fs");
var import_node_path25 = require("node:path");
function bytesIfReadable(file) {
  return orUndefined(() => readBytes(file, 16));
}
var Originals = class {
  folder;
  constructor(place, session) {
    this.folder = (0, import_node_path25.join)(sessionFolder(place, session), "originals");
  }
  /** Before a call. It may yet be refused or change nothing, so the copy counts only once `confirm` follows. */
  propose(file) {
    const exists = statOf(file) !== void 0;
    if (exists && statOf(this.recordOf(file))) return;
    const bytes = exists ? bytesIfReadable(file)?.toString("base64") : "";
    writeRecord(this.proposalOf(file), { bytes });
  }
  withdraw(file) {
    (0, import_node_fs14.rmSync)(this.proposalOf(file), { force: true });
  }
  confirm(file) {
    if (statOf(this.recordOf(file))) return;
    try {
      rename(this.proposalOf(file), this.recordOf(file));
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
    return (0, import_node_path25.join)(this.folder, digest(import_node_fs14.realpathSync.native(file)));
  }
  proposalOf(file) {
    return (0, import_node_path25.join)(this.folder, `${digest(file)}.proposed`);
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

// src/core/state/log.ts
var import_node_path26 = require("node:path");
function logFolder(place) {
  return (0, import_node_path26.join)(place.stateDir, "log");
}
function appendToLog(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(logFolder(place), entry);
  return entry;
}

// src/core/runtime/record.ts
function recordRuns({ setup, about }, runs) {
  if (runs.length === 0) return;
  ignoringStateErrors(
    () => appendTelemetry(setup.place, { host: setup.host.id, event: about.event, road: about.transport, runs })
  );
}
function recordOutcome(exchange) {
  const { place, secrets, host } = exchange.setup;
  const { session, agent } = exchange.about;
  for (const { hook, failure } of exchange.verdicts) {
    if (!failure) continue;
    const message = oneLine(secrets().mask(failure.message), 500);
    ignoringStateErrors(() => appendToLog(place, { session, host: host.id, agent, outcome: "failure", hook, message }));
  }
  recordRuns(exchange, exchange.runs);
}

// src/core/runtime/withhold.ts
var isOwnCommand = (text, prefix) => text.startsWith(prefix) && /^[a-z]+(?: [a-z/-]{1,40}){0,4}\s*$/.test(text.slice(prefix.length));
var howToContinue = (hook, { command }) => `See ${command("doctor")}. To continue without this check, run ${command(`off ${hook}`)}.`;
function withholdOutput(hook, cause, value, host) {
  const toAgent = "Belay could not check this output, so it withheld the text. The call itself did run, so do not repeat one that changes something. Ask for a smaller part of the output, and if it happens again, tell the user.";
  const { replacement, caveat } = host.withhold(value);
  if (!caveat) {
    const toUser2 = `Belay withheld an output from the model, because ${hook} could not check it: ${cause}. ${howToContinue(hook, host)}`;
    return { replacement, toAgent, toUser: toUser2 };
  }
  const toUser = `Belay ended the turn, because ${hook} could not check an output: ${cause}. ${caveat} ${howToContinue(hook, host)}`;
  return { action: "deny", replacement, toAgent, toUser };
}
function withholdPrompt(hook, cause, text, host) {
  if (typeof text === "string" && isOwnCommand(text, host.command(""))) return {};
  return {
    action: "deny",
    toUser: `Belay blocked your prompt, because ${hook} could not check it: ${cause}. ${howToContinue(hook, host)}`
  };
}
function withholding(hook, name, failure, content, host) {
  const withhold = name === "prompt" ? withholdPrompt : withholdOutput;
  return { ...withhold(hook, failure.message, content, host), failure };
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
function contentOf(event) {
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
      answer = await Promise.race([answer, overdue]).finally(catchUpWithChanges);
    }
    verdicts = [answer ?? []].flat();
  } catch (error) {
    verdicts = [failureOf(error)];
  }
  timers.forEach(clearTimeout);
  const failure = failsClosed(hook, name) && verdicts.find((verdict) => verdict.failure)?.failure;
  if (failure) verdicts = [withholding(hook.name, name, failure, contentOf(event), context.host)];
  exchange.add(hook.name, verdicts, { ms: now() - startedAt, slow });
  return verdicts;
}
function trackerAmong(hooks) {
  const owner = hooks.find(({ tracker }) => tracker?.keepsCopies) ?? hooks.find(({ tracker }) => tracker);
  return owner && { ...owner, on: owner.tracker?.on };
}
function inOrder(name, hooks) {
  const isEarlier = ({ stage }) => name === "call" && stage !== "report" && stage !== "alert";
  return [hooks.filter(isEarlier), trackerAmong(hooks) ?? [], hooks.filter((hook) => !isEarlier(hook))].flat();
}
async function runHandlers(name, event, exchange) {
  for (const hook of inOrder(name, exchange.setup.hooks))
    if (hook.on?.[name]) await runHandler(hook, name, event, exchange);
}

// src/core/runtime/written.ts
var isCommand = (call) => call.command !== void 0;
function digestOf(file) {
  const content = bytesIfReadable(file);
  return content ? digest(content.toString("latin1")) : String(statOf(file)?.mtimeMs ?? "");
}
function composedBy(call) {
  return unique(
    call.effects().flatMap((effect) => effect.kind === "write" && effect.how === "text" ? effect.path : [])
  );
}
function noteComposed(call, { turns }) {
  const files = isCommand(call) && !call.origin ? composedBy(call) : [];
  if (files.length > 0)
    turns.annotate(call, { composes: Object.fromEntries(files.map((file) => [file, digestOf(file)])) });
}
function filesWritten(call, succeeded, { turns, setup, about }) {
  if (!isCommand(call)) return succeeded ? composedBy(call) : [];
  const originals = new Originals(setup.place, about.session);
  return Object.entries(turns.recordOf(call)?.composes ?? {}).flatMap(([file, before]) => {
    if (digestOf(file) !== before) return file;
    originals.withdraw(file);
    return [];
  });
}

// src/core/runtime/edits.ts
var RESERVE_MS = 2e4;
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
function queueEdits(call, succeeded, exchange) {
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
async function noteEdits(call, succeeded, exchange) {
  await queueEdits(call, succeeded, exchange);
  if (!exchange.setup.host.can.batch && !exchange.editsWait) await flushEdits("batch", exchange);
}
function flushEdits(moment, exchange, stage) {
  return forEachListener(exchange, async (hook) => {
    if (stage && hook.stage !== stage) return;
    const queue = queueOf(hook, exchange);
    const window = exchange.debounceOf(hook.name);
    const keyOf3 = (file) => exchange.keyOf(hook.name, "edit", file);
    const isDue = ({ file, agent }) => moment !== "batch" || agent === exchange.about.agent && window.isOpen(keyOf3(file));
    const claims = queue.claim(isDue);
    const files = unique(claims.map(({ file }) => file)).filter((file) => statOf(file)?.isFile());
    const verdicts = files.length > 0 ? await runHandler(hook, "edits", { files: files.sort(), moment }, exchange) : [];
    const later = new Set(verdicts.flatMap((verdict) => verdict.later ?? []));
    for (const claim of claims) {
      if (later.has(claim.file)) queue.putBack(claim);
      else queue.finish(claim);
    }
    for (const file of files) if (!later.has(file)) window.close(keyOf3(file));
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
async function flushBefore(call, exchange) {
  if (call.effects().some(({ kind }) => kind === "stage" || kind === "commit")) return flushEdits("commit", exchange);
  if (!exchange.setup.host.can.batch && composedBy(call).length === 0) return flushEdits("batch", exchange, "fix");
}
async function prepareFor(call, exchange) {
  if (!exchange.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    await exchange.withReservedTime(RESERVE_MS, () => flushBefore(call, exchange));
    noteComposed(call, exchange);
    await keepOriginals(call, exchange);
  } catch (error) {
    await forEachListener(exchange, () => Promise.reject(error));
  }
}

// src/core/state/unattended.ts
var import_node_path27 = require("node:path");
var UNATTENDED = "BELAY_UNATTENDED";
var markerOf = (place, session) => (0, import_node_path27.join)(sessionFolder(place, session), "unattended.json");
var isUnattendedByVariable = ({ env }) => !/^(?:0|false|no|off|)$/i.test(env[UNATTENDED]?.trim() ?? "");
function isUnattended(place, session) {
  return isUnattendedByVariable(place) || statOf(markerOf(place, session)) !== void 0;
}

// src/core/runtime/judge.ts
var DEADLINE_MS = 1e4;
var MOST_SCRIPTS = 4;
function undecided(error, { command }, guard) {
  const message = messageOf(error);
  const advice = error instanceof LimitError ? "Do it in smaller steps." : "If it happens again, tell the user.";
  const turnOff = guard ? `run ${command(`off ${guard}`)}` : "turn Belay off by creating the empty file .claude/hooks/disabled";
  return {
    action: "deny",
    toAgent: `Belay could not check this call, so it was stopped: ${message}. ${advice}${guard ? ` (Belay: ${guard})` : ""}`,
    toUser: `Belay stopped a call that it could not check: ${message}. See ${command("doctor")}. To continue without this check, ${turnOff}.`,
    failure: { message, timedOut: error instanceof DeadlineError }
  };
}
function matchIn(found) {
  if (typeof found === "string") return found ? { what: found } : void 0;
  return found && "what" in found ? found : void 0;
}
function matchesOf(rule, call, context, discards) {
  if (!rule.match && !rule.matchCall) throw new Error(`the rule ${rule.id} has neither match nor matchCall`);
  const effects = rule.remoteFiles ? call.effectsWithRemoteFiles() : call.effects();
  const take = (found) => {
    if (typeof found === "object" && "discards" in found) discards.push(found.discards);
    return matchIn(found);
  };
  const matches = effects.flatMap((effect) => {
    const match = take(rule.match?.(effect, context, call));
    return match ? [{ ...match, effect, script: effect.script }] : [];
  });
  const whole = take(rule.matchCall?.(effects, context, call));
  if (!whole) return matches;
  const isCause = (script) => {
    const others = effects.filter((effect) => effect.script !== script);
    return !matchIn(rule.matchCall?.(others, context, call));
  };
  return [...matches, { ...whole, script: scriptsIn(effects).slice(0, MOST_SCRIPTS).find(isCause) }];
}
function actionInForce(hook, rule, setup, action = rule.action) {
  const chosen = setup.settingsOf(hook).rules[rule.id];
  const wanted = chosen && chosen !== "off" ? chosen : action;
  const { asks } = setup.settings;
  return wanted === "ask" && !(rule.strict && asks === "warn") ? asks : wanted;
}
function whyUnasked(call, { setup: { host, place }, about }) {
  if (!host.can.ask) return `Only the user can allow it, and ${host.name} cannot ask them, so tell them what you need.`;
  if (call.origin?.kind !== "mention" && (call.unattended || isUnattended(place, about.session)))
    return "Nobody is here to approve it, so continue without it, and mention it when you finish.";
}
function shownCall({ tool, command, file }, { place, secrets }) {
  if (command !== void 0) return shownCommand(command, secrets());
  return file ? `${tool} ${shownPath(file, place)}` : tool;
}
function allowAdvice(rule, { howToAllow }, offer, { command }) {
  if (howToAllow || !offer) return `To allow it: ${howToAllow ?? command(`off ${rule}`)}`;
  return `To allow ${scopeText(offer)}: ${command(`allow ${offer.id}`)} (once, or add --session or --always)`;
}
function stopAskingAdvice({ howToAllow }, offer, { command }) {
  if (howToAllow) return `To allow it from now on: ${howToAllow}`;
  return offer && `To allow ${scopeText(offer)} without a question: ${command(`allow ${offer.id} --session`)} (or --always)`;
}
function verdictOf(hook, rule, matches, approvals) {
  const { call, exchange } = approvals;
  const { setup } = exchange;
  const id = `${hook.name}/${rule.id}`;
  const context = exchange.contextOf(hook);
  const scoped = matches.map((match2) => ({ ...match2, scope: () => rule.scope?.(match2, context, call) }));
  const open = approvals.unapproved(id, scoped);
  const match = open.find(({ action: action2 = rule.action }) => action2 === "deny") ?? open[0];
  if (!match)
    return { approved: id, approvals: [...approvals.used].flatMap((used) => used.rule === id ? used.id : []) };
  const set = actionInForce(hook.name, rule, setup, match.action);
  const unasked = set === "ask" ? whyUnasked(call, exchange) : void 0;
  const action = unasked ? "deny" : set;
  const what = match.script ? `${match.what}. That comes from ${shownScript(match.script, setup.place)}` : match.what;
  const toAgent = `${what}. ${match.instead ?? rule.instead}${unasked ? ` ${unasked}` : ""} (Belay: ${id})`;
  const verdict = { action, rule: id, toAgent };
  const shown = shownCall(call, setup);
  if (action === "warn") return { ...verdict, toUser: `Belay let ${shown} through with a warning. ${what}. (${id})` };
  const offer = approvals.offer(id, open, action === "ask" && rule.repeatable);
  const noticeKey = offer && !match.howToAllow ? `${action} ${offer.id}` : void 0;
  if (action === "ask") {
    const toUser2 = stopAskingAdvice(match, offer, setup.host);
    return { ...verdict, question: `${what}. (Belay: ${id})`, toUser: toUser2, noticeKey };
  }
  const toUser = `Belay stopped ${shown}. ${match.what}. ${allowAdvice(id, match, offer, setup.host)}`;
  return { ...verdict, toUser, noticeKey };
}
function verdictsOf(hook, approvals) {
  const { call, exchange } = approvals;
  const context = exchange.contextOf(hook);
  return (hook.rules ?? []).flatMap((rule) => {
    const matches = context.isOn(`${hook.name}/${rule.id}`) ? matchesOf(rule, call, context, exchange.discards) : [];
    return matches.length > 0 && verdictOf(hook, rule, matches, approvals) || [];
  });
}
function judge(call, exchange, approvals) {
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
      withAllowance(exchange.about.allowance ?? Number.POSITIVE_INFINITY, call.effects);
      analysed = true;
      for (const hook of [...waiting]) settle(verdictsOf(hook, approvals));
    });
  } catch (error) {
    if (error instanceof TooMuchWork) throw error;
    const guard = analysed ? waiting[0]?.name : void 0;
    settle([waiting.some(isGuard) ? undecided(error, exchange.setup.host, guard) : failureOf(error)]);
  }
}

// src/core/call-subject.ts
function subjectOf({ command, tool, file }, { place, secrets }) {
  const text = command ?? (file ? `${tool} ${shownFrom(place.project, file)}` : tool);
  return oneLine(secrets().mask(text).trim().replace(/\n.*/s, " \u2026"), 80);
}

// src/core/runtime/record-stops.ts
function amendLog({ id, tool }, fields, exchange) {
  const { place, host, settings, switch: killSwitch } = exchange.setup;
  const isOff = settings.hooks.audit?.enabled === false || killSwitch.files.some(({ off }) => off.includes("audit"));
  if (!id || isOff || !statOf(logFolder(place))) return;
  const { session, agent } = exchange.about;
  appendToLog(place, { amends: id, session, host: host.id, agent, tool: oneLine(tool, 100), ...fields });
}
function recordStop(call, { action, rule, toAgent }, isLogged, exchange) {
  if (call.origin || action !== "deny" && action !== "ask") return;
  const { setup, turns } = exchange;
  if (!rule && turns.recordOf(call)?.stop?.action === action) return;
  const reason = oneLine(
    setup.secrets().mask(toAgent ?? "").replace(/\.\s.*/s, "."),
    200
  ) || void 0;
  turns.annotate(call, { stop: { action, subject: subjectOf(call, setup), rule, reason } });
  if (!isLogged) amendLog(call, { outcome: action, rule, message: rule ? void 0 : reason }, exchange);
}
function recordStops(hostEvent, exchange) {
  if (hostEvent.name === "call")
    recordStop(hostEvent.event, strictestOf(exchange.verdicts) ?? {}, exchange.setup.isOn("audit"), exchange);
  if (hostEvent.name === "stopped") {
    const { call, action, reason } = hostEvent.event;
    recordStop(call, { action, toAgent: reason }, false, exchange);
  }
}
function logAnswer(call, exchange) {
  const { stop, result } = exchange.turns.recordOf(call) ?? {};
  if (stop?.action === "ask" && !result) ignoringStateErrors(() => amendLog(call, { outcome: "ran" }, exchange));
}

// src/core/runtime/dispatch.ts
async function runCall(call, exchange, { footprintOf }) {
  const { setup, about, turns, verdicts } = exchange;
  const approvals = new CallApprovals(call, exchange);
  judge(call, exchange, approvals);
  const isDenied = strictestOf(verdicts)?.action === "deny";
  const footprint = isDenied ? void 0 : footprintOf?.(call, knownEffects(call, exchange), setup.place);
  turns.record({ name: "call", event: call }, about.agent, footprint);
  if (!isDenied) await prepareFor(call, exchange);
  await runHandlers("call", call, exchange);
  approvals.settle();
}
async function runEnd({ call, output, error, result, hidesExitStatus }, exchange) {
  const succeeded = result === "succeeded";
  useApprovals(call, exchange);
  if (output) await runHandlers("output", { ...output, call }, exchange);
  const failed = hidesExitStatus ? void 0 : !succeeded;
  await runHandlers("ended", { call, failed, output: output?.value ?? error }, exchange);
  await noteEdits(call, succeeded, exchange);
}
async function runHooks(event, exchange, workspace2) {
  if (event.name === "call") return runCall(event.event, exchange, workspace2);
  if (event.name === "ended") logAnswer(event.call, exchange);
  if (event.name === "prompt" && !event.event.isNotice) releaseApprovals(exchange, true);
  exchange.turns.record(event, exchange.about.agent);
  if (event.name === "ended") return runEnd(event, exchange);
  if (event.name === "refused") return releaseApprovals(exchange, false);
  if (event.name === "batch" || event.name === "stop") await flushEdits(event.name, exchange);
  if ("event" in event) await runHandlers(event.name, event.event, exchange);
}
function outcomeOf(exchange, announced, isPrompt) {
  const { verdicts, setup } = exchange;
  const action = strictestOf(verdicts)?.action;
  const relevant = action === "deny" ? verdicts.filter((verdict) => verdict.action === "deny" || verdict.endsRun) : verdicts;
  const joined = (texts) => texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join("\n"))) : void 0;
  const notices = relevant.flatMap(({ hook, toUser, action: action2, noticeKey }) => {
    const mustBeSeen = isPrompt && action2 === "deny";
    const isRepeat = (text) => noticeKey ? exchange.isRepeatInTurn(hook, noticeKey) : exchange.isRepeat(hook, text);
    return toUser && (mustBeSeen || !isRepeat(toUser)) ? toUser : [];
  });
  return {
    action,
    toAgent: joined(relevant.flatMap(({ toAgent }) => toAgent || [])),
    question: joined(relevant.flatMap(({ question }) => question ?? [])),
    toUser: joined([...announced, ...notices]),
    replacement: verdicts.findLast(({ replacement }) => replacement !== void 0)?.replacement,
    terminal: verdicts.find(({ terminal }) => terminal)?.terminal,
    endsRun: verdicts.find(({ endsRun }) => endsRun)?.endsRun
  };
}
async function dispatch(hostEvent, exchange, workspace2) {
  const { setup, about } = exchange;
  const isStart = hostEvent.name === "start";
  if (isStart && !setup.allOff)
    ignoringStateErrors(() => pruneState(setup.place, about.session, setup.settingsOf("undo")));
  if (setup.hooks.length > 0) {
    await catchUpWithChanges();
    await runHooks(hostEvent, exchange, workspace2);
    ignoringStateErrors(() => recordStops(hostEvent, exchange));
  }
  const announced = hostEvent.name === "attention" ? [] : announcements(exchange, isStart && setup.isBuiltIn);
  return outcomeOf(exchange, announced, hostEvent.name === "prompt");
}

// src/core/runtime/exchange.ts
var import_node_path28 = require("node:path");
var Exchange = class {
  constructor(setup, about, turns) {
    this.setup = setup;
    this.about = about;
    this.turns = turns;
    this.dueAt = Date.now() + about.seconds * 1e3;
  }
  setup;
  about;
  turns;
  verdicts = [];
  discards = [];
  runs = [];
  idleWork = [];
  /** Whether this event has queued edits, or found some that are not yet due. */
  editsWait = false;
  dueAt;
  /** Runs work whose hooks are told of less time than there is. */
  async withReservedTime(ms, work) {
    this.dueAt -= ms;
    await work().finally(() => {
      this.dueAt += ms;
    });
  }
  /** A file or folder that lasts as long as the session. */
  sessionPath(name) {
    return (0, import_node_path28.join)(sessionFolder(this.setup.place, this.about.session), name);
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
  /** Where no prompt has been heard of, or the hook's debounce is off, that debounce decides. */
  isRepeatInTurn(hook, key) {
    const { time } = this.turns.current();
    if (time === 0 || this.setup.settingsOf(hook).debounceSeconds === 0) return this.isRepeat(hook, key);
    return new Debounce(debounceFolder(this.setup.place), Infinity).isRepeat(this.keyOf(hook, String(time), key));
  }
  contextOf({ name }) {
    const { place, host, secrets, isOn, hooks, settingsOf } = this.setup;
    return {
      place,
      host,
      secrets,
      isOn,
      settingsOf,
      turns: this.turns,
      discards: this.discards,
      settings: settingsOf(name),
      session: this.about.session,
      agent: this.about.agent,
      verdicts: this.verdicts,
      guards: () => hooks.filter(isGuard).map((hook) => hook.name),
      isRepeat: (key) => this.isRepeat(name, key),
      recall: () => readRecord(this.sessionPath(`${name}.json`)),
      remember: (value) => writeRecord(this.sessionPath(`${name}.json`), value),
      staysRunning: this.about.transport !== "script",
      whenIdle: (work) => void this.idleWork.push(work),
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

// .generated/budget/catalog.js
var catalog = { "budget": { "rules": {}, "settings": { "daily": { "loosens": "when-larger" }, "session": { "loosens": "when-larger" }, "dailyDollars": { "loosens": "when-larger" }, "sessionDollars": { "loosens": "when-larger" } } }, "audit": { "rules": {}, "settings": {}, "isPartial": true }, "bash-guard": { "rules": {}, "settings": {}, "isPartial": true }, "check": { "rules": {}, "settings": {}, "isPartial": true }, "context": { "rules": {}, "settings": {}, "isPartial": true }, "env-guard": { "rules": {}, "settings": { "protectedPaths": { "default": [], "joins": true }, "allowedPaths": { "default": [], "joins": true, "loosens": "when-set" } }, "isPartial": true }, "format": { "rules": {}, "settings": {}, "isPartial": true }, "house-rules": { "rules": {}, "settings": {}, "isPartial": true }, "notify": { "rules": {}, "settings": {}, "isPartial": true }, "push-guard": { "rules": {}, "settings": {}, "isPartial": true }, "redact": { "rules": {}, "settings": {}, "isPartial": true }, "secrets-scan": { "rules": {}, "settings": { "patterns": { "default": [], "joins": true }, "allowPaths": { "default": [], "joins": true, "loosens": "when-set" }, "allow": { "default": [], "joins": true, "loosens": "when-set" } }, "isPartial": true }, "size-guard": { "rules": {}, "settings": {}, "isPartial": true }, "stop-gate": { "rules": {}, "settings": {}, "isPartial": true }, "summary": { "rules": {}, "settings": {}, "isPartial": true }, "undo": { "rules": {}, "settings": { "maxFileMegabytes": { "default": 200, "from": "user" }, "maxStoreMegabytes": { "default": 2e3, "from": "user" }, "keepDays": { "default": 14, "from": "user" } }, "isPartial": true } };

// src/lib/secrets/secrets.ts
var import_node_path37 = require("node:path");
var import_node_util2 = require("node:util");

// src/lib/paths/globs.ts
var import_node_path29 = require("node:path");
var import_brace_expansion = __toESM(require_brace_expansion(), 1);

// src/lib/git/ignore.ts
var import_ignore = __toESM(require_ignore2(), 1);
function gitignoreMatcher(lines, ignorecase = false) {
  const rules = (0, import_ignore.default)({ ignorecase, allowRelativePaths: true }).add(lines);
  return (path) => path !== "" && rules.ignores(path);
}

// src/lib/paths/globs.ts
function pathInProject(path, place) {
  const inMain = (0, import_node_path29.join)(inMainCheckout((0, import_node_path29.dirname)(path)), (0, import_node_path29.basename)(path));
  const paths = place.roots.flatMap((root) => relativeInside(root, inMain) ?? []);
  return paths[0]?.replaceAll(import_node_path29.sep, "/");
}
var escapeBrackets = (text) => text.replace(/\\?([[\]])/g, "\\$1");
function patternsOf(glob) {
  const withBraces = glob.replace(/@\(([^()]*\|[^()]*)\)/g, (_, choices) => `{${choices.replaceAll("|", ",")}}`);
  const rewritten = withBraces.replace(
    /((?:\\\[)+[^\\/]*(?:\\\])+)|(\[+[^[\]\\/{},]*\]+)|\\/g,
    (_, escaped, set) => set ? `{${set},${escapeBrackets(set)}}` : escaped ?? "/"
  );
  const isName2 = !/^~\/|\/./.test(rewritten);
  return (rewritten.includes("{") ? (0, import_brace_expansion.expand)(rewritten) : [rewritten]).filter(Boolean).map((each) => isName2 ? `**/${each}` : each);
}
function matcherOf(pattern2) {
  const line = import_node_path29.posix.join("/", pattern2.normalize()).replace(/\/$/, "") || "*";
  const [exactly, inAnyCase] = [gitignoreMatcher([line]), gitignoreMatcher([line], true)];
  return (path, anyCase) => {
    const name = path?.normalize().replaceAll(import_node_path29.sep, "/").replace(/^\/+/, "");
    return name !== void 0 && inAnyCase(name) && (exactly(name) || anyCase());
  };
}
var compiled = memoize(
  (globs) => globs.flatMap(patternsOf).map((pattern2) => ({ pattern: pattern2, covers: matcherOf(pattern2.replace(/^~\//, "")) }))
);
function matchesGlobs(path, globs, place) {
  if (globs.length === 0) return false;
  const inProject = pathInProject(path, place);
  const anyCase = () => ignoresCase((0, import_node_path29.dirname)(path), (0, import_node_path29.basename)(path));
  return compiled(globs).some(({ pattern: pattern2, covers }) => {
    if (pattern2.startsWith("~/")) return covers(relativeInside(place.home, path), anyCase);
    if (pattern2.startsWith("**/")) return covers(inProject ?? path, anyCase);
    return covers(inProject, anyCase) || /^(?:[a-z]:)?\//i.test(pattern2) && covers(path, anyCase);
  });
}

// src/lib/secrets/env-file.ts
var import_dotenv = __toESM(require_dotenv(), 1);
var ENV_FILE = /^\.env[._-]|\.env$|^\.envrc(?:[._-]|$)|^\.dev\.vars(?:\.|$)/i;
var TEMPLATE = /(?:^|[._-])(?:example|sample|template|dist)(?=[._-]|$)/i;
function isEnvFileName(name) {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}
function parseEnvFile(text) {
  return new Map(Object.entries((0, import_dotenv.parse)(text, { fast: true })));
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
function textBefore(text, index, width) {
  return text.slice(Math.max(0, index - width), index);
}
function textAround(text, index, width) {
  return text.slice(Math.max(0, index - width), index + width);
}
function mergeHits(firm, others) {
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
    const certain = grade === "certain";
    findings.push({ kind, line: line.number, certain, fingerprint: fingerprintOf(value), excusedAs });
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
    const continues2 = hit.kind === "private-key" && hit.value === previous?.value && !gap.includes("\n");
    if (!continues2) result += gap + text.slice(hit.start, hit.end).replace(/[^\r\n]+/g, markerFor(hit.kind));
    previous = hit;
  }
  return result + text.slice(previous?.end ?? 0);
}

// src/lib/secrets/randomness.ts
var FOLLOWERS = "abcdgilmnprstuvy baeilosu cacehiklortu daeiorsu eacdefgilmnpqrstvwxy faefiloru gaehinrsu haeiot iabcdefglmnoprstvz kei ladeilostuy mabeimopsuy nacdefgiknostuv oabcdfgiklmnoprstuvw paehiloprstu qu racdegikmnorstuvy sacehiopstuw tacehiorstuy uabcdeilmnprst vaeio waehio xpt yop ze";
var SAMPLE_LENGTH = 200;
var followers = lazy(() => new Map(FOLLOWERS.split(" ").map((entry) => [entry[0], entry.slice(1)])));
function lettersInWords(segment) {
  let total = 0;
  let chain = 1;
  for (let at = 1; at < segment.length; at++) {
    const likely = followers().get(segment[at - 1]);
    chain = likely?.includes(segment.charAt(at)) ? chain + 1 : 1;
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
function hasIrregularCase(text) {
  return /\d[A-Za-z]|[A-Z][A-Z][a-z]|[a-z][A-Z][a-z]?[A-Z\d]/.test(text);
}
var LETTERS = /^(?:[a-z]{16}[a-z]*|[A-Z]{16}[A-Z]*|(?:[a-z]{4} ){3}[a-z]{4})$/;
function mayHoldRandom(text) {
  return hasIrregularCase(text) || /[a-z]{16}|[A-Z]{16}|\d{24}|["'](?:[a-z]{4} ){3}/.test(text);
}
function rarePairShare(text, fewestPairs) {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const pairs = [...sample.matchAll(/([a-z])(?=([a-z]))/g)];
  const rare = pairs.filter(([, first, second = ""]) => !followers().get(first)?.includes(second));
  return pairs.length < fewestPairs ? 0 : rare.length / pairs.length;
}
function isScrambled(value) {
  if (/^[A-Z][a-z]+\W*$|[^!-~]|pwd|jwt|qaz|wsx/.test(value) || patternShare(value) >= 0.35) return false;
  return /[a-z]{8}/.test(value) && rarePairShare(value, /^[a-z\d]+$/.test(value) ? 7 : 11) > 0.5;
}
function isInEqualGroups(value) {
  const groups = value.split("-");
  return groups.length >= 4 && groups.every((group) => /^\w{4,7}$/.test(group) && group.length === groups[0]?.length);
}
function looksRandom(value) {
  if (LETTERS.test(value)) return rarePairShare(value.replaceAll(" ", ""), 15) > 0.45 && patternShare(value) < 0.35;
  if (value.length < 10 || !hasIrregularCase(value) || /[^!-~]/.test(value)) return false;
  if (!/(?!\d{8})[^-_./:,]{8}/.test(value) && !isInEqualGroups(value)) return false;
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
  ...["60a09e4357868c1e", "095101cf732c298a", "bb4978fbe7638de8", "f02322197a196ceb", "5de22089c247b9b2"],
  // Hardhat's first accounts
  ...["1bbb9293c38acc5e", "df452eef23e8cf2c"],
  // MinIO's public playground
  "f5e95c9954635b65"
  // reCAPTCHA's test secret
];
var SHORT_WORD = /[Yy]our|YOUR|[Ff]ake|FAKE|[Mm]ock|MOCK|TODO|x{5}|X{5}/;
var LONG_WORD = /example|sample|dummy|placeholder|change.?(?:me|it|this)|replace|redacted|not.?(?:a.?)?real/i;
var COUNTING = /abc|def|ghi|jkl|mno|pqr|stu|vwx|xyz|012|123|345|456|678|789|qwe|rty|uio|asd|fgh|zxc|vbn/gi;
function isMadeUp(value) {
  const isCounting = value.replace(COUNTING, "").length < value.length / 2;
  return isCounting || SHORT_WORD.test(value) || LONG_WORD.test(value) || patternShare(value) >= 0.45;
}
function isPlaceholder(secret) {
  return isMadeUp(secret) || wordShare(secret) >= 0.8 || DOCUMENTED.includes(fingerprintOf(secret));
}
function isReference(value) {
  return /^(?:\$(?:\w+:)?[A-Za-z_.]+\d?|![A-Za-z_]+!)$/.test(value) && wordShare(value) >= 0.6 || /^(?:<.*>|\[.*\]|\{.*\}|%\w+%|@\w+@|__\w+__|:\w+|%(?:\(\w+\))?[sv])$/.test(value) || /^\$(?:env:)?(?:[A-Z_\d]+|[a-z_]+\d*(?:[A-Z][a-z]+\d*)*)$|\$[A-Z]+_[A-Z]/.test(value) || /[$#%]\{\w[^{}]{0,80}\}|^[$#%]?\{|\{\{|\$\(\$?\w|<%|\*{3}|\.{3}|\u2026|\u2022|belay-redacted/.test(value);
}
var STOCK_WORD = /pas+(?:w(?:or)?d|phrase)?|pwd?|secret|token|key|api|auth|basic|bearer|access|user(?:name)?|admin|root|guest|test(?:ing)?|dev(?:elopment)?|local|demo|default|foo|bar|baz|qwerty|letmein|hunter|troubador|sesame|open|super|very|strong|secure|some|here|my|the|db|postgres|mysql|mongo|redis|rabbit|minio|proxy|personal|github|gitlab|encoded|string|value/g;
var LEET = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", "@": "a", $: "s" };
function isCommonPassword(password) {
  const letters = password.slice(0, 200).toLowerCase().replace(/(?<=[a-z])[01345@$]{1,2}(?=[a-z])/g, (run) => run.replace(/./g, (sign) => LEET[sign] ?? sign)).replace(/[^a-z]/g, "");
  const rest = letters.replace(STOCK_WORD, "");
  return rest.length < letters.length && rest.length <= Math.min(4, letters.length * 0.4);
}
function isRealPassword(password) {
  if (password.length < 8 || isReference(password) || isCommonPassword(password) || isMadeUp(password)) return false;
  const isLabel = /^[A-Z]+(?:_[A-Z\d]+)+$|^[a-z]+(?:[-_.][a-z]+){1,2}$|^[A-Za-z]{8,15}$/.test(password);
  return !isLabel || wordShare(password) < 0.45;
}

// src/lib/secrets/formats/format.ts
function runOf2(alphabet, least, most) {
  return most ? `[${alphabet}]{${least},${most}}` : `[${alphabet}]{${least}}[${alphabet}]*`;
}
var alnum = (least, most) => runOf2("A-Za-z\\d", least, most);
var lower = (least, most) => runOf2("a-z\\d", least, most);
var upper = (least, most) => runOf2("A-Z\\d", least, most);
var digits = (least, most) => runOf2("\\d", least, most);
var hex = (least, most) => runOf2("a-fA-F\\d", least, most);
var base64 = (least) => `${runOf2("A-Za-z\\d+/", least)}={0,2}`;
var base64url = (least, most) => runOf2("\\w-", least, most);
var uuid = `${hex(8, 8)}(?:-${hex(4, 4)}){3}-${hex(12, 12)}`;

// src/lib/secrets/formats/encoded.ts
var decoded = (text) => Buffer.from(text, "base64").toString("latin1");
function isHarmlessJwt(token) {
  const [, payload = "", signature = ""] = token.split(".");
  const { name, sub, role, iss, exp, some } = parseJsonLine(decoded(payload)) ?? {};
  const isSample = name === "John Doe" || sub === "1234567890" || some === "payload" || isPlaceholder(signature);
  const isPublic = role === "anon" || iss === "supabase-demo";
  return isSample || isPublic || typeof exp === "number" && exp * 1e3 < Date.now();
}
function holdsNoLogin(config) {
  const pair = /"auth": ?"([^"]*)/.exec(decoded(config))?.[1] ?? "";
  return !isRealPassword(decoded(pair).replace(/.*?:/, ""));
}
var encodedFormats = () => [
  {
    kind: "jwt",
    lead: `eyJ${base64url(8, 4e3)}`,
    prefixes: ".eyJ",
    body: `${base64url(4, 16e3)}\\.${base64url(40)}`,
    isHarmless: isHarmlessJwt
  },
  // A JWT in base64, as in a Kubernetes Secret.
  {
    kind: "jwt",
    prefixes: "ZXlK",
    body: base64(100),
    isHarmless: (token) => !/^[\w-]+\.eyJ[\w-]+\.[\w-]{40}/.test(decoded(token)) || isHarmlessJwt(decoded(token))
  },
  // Docker's config file in base64, as in a Kubernetes pull secret.
  { kind: "registry-login", prefixes: "eyJhdXRocyI6 ewoJImF1dGhzIjo", body: base64(40), isHarmless: holdsNoLogin },
  // A whole PEM file in base64, as in a kubeconfig or a Kubernetes Secret.
  {
    kind: "private-key",
    prefixes: "LS0tLS1CRUdJTi",
    body: base64(120),
    isHarmless: (token) => !decoded(token.slice(0, 80)).includes("PRIVATE KEY")
  }
];

// src/lib/secrets/names.ts
var words = (list) => new RegExp(`^(?:${list.replaceAll(" ", "|")})$`);
var vocabulary = lazy(() => ({
  password: words(
    "\\w*passw(?:or)?d passphrase passcode (?:db|ssh|smtp|require|store|key)?pass identified \\w{0,5}pwd pw psw(?:r?d)?"
  ),
  secret: words("\\w*secret credentials? creds authorization auth bearer pat mnemonic psk pepper priv"),
  token: words("\\w*token tok tkn"),
  key: words(
    "(?:\\w*(?:api|access|secret|private|signing|encryption)|app|priv|auth|master|license|account|admin|s)?key"
  ),
  /** Words that mark a token or a key as certainly a credential. */
  opener: words(
    "api app application consumer access auth admin bearer refresh secret private master license account signing encryption sub subscription"
  ),
  /** After a word such as `password`, these mean that the value describes the secret and is not the secret. */
  about: words(
    "ids? sid names? hash(?:es|ed)? sha\\d* md5 digest checksum fingerprint thumbprint address(?:es)? addr mint contract file(?:name)? path dir ur[il] arn ref chars? charset characters alphabet pattern regexp? prefix format type version salt iv label hint length program commit rev(?:ision)? uuid guid signature ciphertext blob [cm]?[jt]sx? py rb go rs php html css md json ya?ml txt png svg"
  ),
  /** Anywhere in the name, these make it public or harmless. */
  open: words(
    "public pub publishable anon hashed encrypted sealed [cx]srf\\w* authenticity antiforgery idempotency checksum"
  ),
  /** Kinds of token and key that grant no access. */
  plainToken: words(
    "(?:re|h)?captcha form reset invit(?:e|ation) confirm(?:ation)? unsubscribe page next prev previous continuation pagination cursor sync resume start starting change cancel(?:lation)? postman request client action grant term device push lock task upload verification eos bos pad from to in out base quote"
  ),
  plainKey: words(
    "cache primary foreign partition sort row range hash storage object s3 file routing dedupe? dedup\\w+ unique lookup index map item node entity project issue asset message translation i18n locale gpg pgp host ssh apt recv search restore query state store group record content data event lock next start last kms vapid socket websocket instrumentation"
  )
}));
function wordsOf2(name) {
  return (name.match(/[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}
function isOpenAt(parts, at) {
  const [part = "", next] = [parts[at], parts[at + 1]];
  if (part === "site") return next === "key";
  if (/^(?:sha\d*|md5|bcrypt)$/.test(part)) return next === "password";
  return vocabulary().open.test(part) && !(part === "pub" && next === "sub");
}
function classifyName(name) {
  const known = vocabulary();
  const parts = wordsOf2(name.replace(/(?<=api.?key|password)s$/i, "")).map(
    (word2) => known.about.test(word2) ? word2 : word2.replace(/(?<=\w\w)\d+$/, "")
  );
  const kinds = [known.password, known.secret, known.token, known.key];
  const place = parts.findLastIndex((word2) => kinds.some((kind) => kind.test(word2)));
  const [word, qualifier = ""] = [parts[place], parts[place - 1]];
  if (!word || parts.slice(place + 1).some((later) => known.about.test(later))) return void 0;
  const isOpen2 = (part, at) => isOpenAt(parts, at) && !(word === "secret" && /^(?:public|[cx]srf)$/.test(part));
  if (parts.some(isOpen2)) return void 0;
  if (/^(?:auth|priv|pat|pass|pw|key|credentials?)$/.test(word) && parts.length > place + 2) return void 0;
  if (known.password.test(word)) return "password";
  if (word === "auth") return "weak";
  if (!/^(?:token|tok|tkn|key)$/.test(word))
    return known.plainToken.test(word.replace(/token$/, "")) ? void 0 : "secret";
  if ((word === "key" ? known.plainKey : known.plainToken).test(qualifier)) return void 0;
  return known.opener.test(qualifier) ? "secret" : "weak";
}
function isPublicName(name) {
  const { about } = vocabulary();
  const parts = wordsOf2(name);
  const last2 = parts.at(-1) ?? "";
  return parts.some((_, at) => isOpenAt(parts, at)) && last2 !== "secret" || about.test(last2) && last2 !== "salt";
}

// src/lib/secrets/public-values.ts
var PUBLISHABLE = /^(?:pk[_-](?:live|test)[_-]|pk\.eyJ|phc_|sb_publishable_|pub[\da-f]{32}$|age1|ssh-|AAAA[BCE][23])/;
var DIGEST = /^(?:(?:sha\d{1,3}|md5|h1|blake\w{1,3}|argon2|bcrypt\w{0,7})[-:=$]|\$(?:2[abxy]?|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*|[PH])\$|pbkdf2|scrypt:|SCRAM-|\{\w+\})/i;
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
var KEYWORD = /pass|pw|psw|psk|pepper|mnemonic|secret|tok|tkn|key|cred|auth|bearer|_pat|_priv|identified/iy;
var ANY_KEYWORD = new RegExp(KEYWORD.source, "i");
var mayNameSecret = (text) => ANY_KEYWORD.test(text);
var AT_START = 1;
var AFTER_START = 2;
var BEFORE_START = 4;
var triples = lazy(() => {
  const table = new Uint8Array(32768);
  const mark = (triple, flag) => {
    table[triple] = table[triple] | flag;
  };
  for (const word of KEYWORD.source.split("|")) {
    const [a = 0, b = 0, c, d] = Buffer.from(word).map((code) => code & 31);
    for (let any = 0; any < 32; any++) {
      mark(a << 10 | b << 5 | (c ?? any), AT_START);
      if (c === void 0) mark(any << 10 | a << 5 | b, BEFORE_START);
      else mark(b << 10 | c << 5 | (d ?? any), AFTER_START);
    }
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
    if (flags & BEFORE_START) places.push(at + 1);
  }
  return places;
}
function keywordsIn(text, bytes) {
  return candidatesIn(bytes, triples()).filter((at) => matchAt(KEYWORD, text, at));
}

// src/lib/secrets/detectors/assignments.ts
var NAME_START = /(?<=(\b(?:api|secret|access) |checksum\/|(?<!\\)[\w.-]{0,40}|))/iy;
var QUOTE = /\\?["'`]/;
var links = () => [
  // name = value, name: value, env.NAME || value; perhaps on the next line, or inside []byte(\u2026) or the like
  /(?:Q|, (?:_|err))?[\])*]{0,2}[ \t]{0,40}(?:[=!]==?(?= ?Q)|:{1,3}=|[.+]=|(?<!\) ?)=>|:-|<-|[?|]{1,2}=|\|\||\?\?|\?:|:\*\*|:|=| or | is | by )[ \t]{0,40}(?:[>|]-?\r?\n\s{0,40}|\s{1,40}- |&\w{1,40} |\[?\s{0,40}(?=Q)|[\w.[\]:() -]{0,30}(?:bytes?|from|(?:en|de)code|hex|base64|secret|cred|some|ptr|string)\w{0,12}[( ](?=Q))?/,
  // name: Type = "value"
  /(?::? ?[\w&][\w&.<>[\]?| ]{1,24}?|\[\d{0,4}\]) ?= ?(?=Q)/,
  // getenv("NAME", "value"), setPassword("value"), "Bearer " + "value", auth=("user", "value"), a table's next cell
  /(?:Q, ?(?:default ?[=:] ?)?|\(| Q \+|=\(Q[\w.@-]{1,64}Q,| {1,40}\|)\s{0,40}(?=Q)/,
  // let(:name) { "value" }, expect(name).toBe("value")
  /(?:Q\])?\)(?: \{ |\.to(?: eq|Be|Equal)[( ])(?=Q)/,
  // name() { return "value" }, Name { get; set; } = "value", {name, "value"}, -define(NAME, "value")
  /(?:(?:\(\))?[\w :]{0,24}(?:\(\))? (?:\{\s{1,40}return|\{ get;[\w; ]{1,20}\} =|=)|, do:|(?<=(?:\{|define\()\w{1,60}),) (?=Q|<<Q)/,
  // name: NAME and then value: on the next line, <add key="NAME" value="value">, gh secret set NAME --body value
  /(?:Q)?,?\s{1,60}(?:(?:["']|android:)?value["']? ?[:=] ?|(?:--value|--body|-b)[ =])/,
  // A Terraform variable's default
  /" \{[^{}]{0,200}?default {1,20}= /,
  // <name>value</name>, a property list
  /(?:"(?: \w{1,20}="\w{1,20}")?|(?:"|<\/key|<\/name)>\s{0,40}<(?:string|value))?>(?:<!\[CDATA\[|\s{1,40}(?=\S{8,4096}\s{1,40}<\/))?/,
  // #define NAME "value", --name value
  /[ \t]{1,40}/
];
var SCHEME = /(?:(bearer|basic|bot|oauth|ssws|splunk|[a-z-]{0,20}(?:token|key)) |base64:)?/;
var QUOTED_VALUE = /(?:[^\s"'`\\]{8,4096}|(?:[a-z]{3,8} ){11,23}[a-z]{3,8}|(?:[a-z]{4} ){3}[a-z]{4})(?=[\\"'`])/;
var BARE_VALUE = /(?:[\da-f]{5,20}:)?(?:(?<=[\w-])={1,2}(?=[\w/.+-])|[^\s"'`\\<>()[\]{},;:|=&]|&(?![\w.-]{1,40}=|&)){8,4096}={0,2}(?![^\s"'`\\<)\]},;&])/;
var VARIABLE_LINE = /(?<=(?:^|[\s"'>:\u2192+-])[A-Z\d_]{0,40})([A-Z_][A-Z\d_]{1,60})(=|: {1,40})([^\s"'`\\]{12,512})(?<![,;])(?=(?:",?)?\r?$)/my;
var SIGN = /[<>()[\]{},;:|=&]/;
var CODE = /^\$[({]|^[\w.:]+[([].*[)\]]$|[;&,][A-Za-z_]{3,}=/;
var pattern = lazy(() => {
  const link = links().map(({ source }) => source.replaceAll("Q", QUOTE.source));
  const quoted = `(?:[bruLN@]|<<)?(${QUOTE.source}){1,3}${SCHEME.source}(${QUOTED_VALUE.source})`;
  const bare = `${SCHEME.source}(${BARE_VALUE.source})`;
  return new RegExp(`((?:${KEYWORD.source})[\\w.-]{0,40})(?![\\w.])(${link.join("|")})(?:${quoted}|${bare})`, "iy");
});
function* assignmentsIn(text, keywords) {
  let start = 0;
  for (const at of keywords) {
    if (at < start) continue;
    const nameWith = (end = "") => `${matchAt(NAME_START, text, at)?.[1]}${end}`;
    const [line, lineName, sign = "", rest = ""] = matchAt(VARIABLE_LINE, text, at) ?? [];
    if (line && SIGN.test(rest) && !CODE.test(rest)) {
      const from2 = at + line.length - rest.length;
      yield { name: nameWith(lineName), link: sign, quoted: false, scheme: void 0, value: rest, start: from2 };
    }
    const match = matchAt(pattern(), text, at);
    if (!match) continue;
    const [whole, nameEnd = "", link = "", quote, quotedScheme, quoted, bareScheme, bare = ""] = match;
    const value = quoted ?? bare;
    const from = at + whole.length - value.length;
    start = /^ \w+ ?=/.test(link) ? at + nameEnd.length : from;
    const scheme = quotedScheme ?? bareScheme;
    yield { name: nameWith(nameEnd), link, quoted: quote !== void 0, scheme, value, start: from };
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
var URL_WITH_TOKEN = /:\/\/(?![\da-f]{32}@)([A-Za-z\d]{20,128})(?::x-oauth-basic|:)?@/g;
function findUrlPasswords(text) {
  if (!text.includes("://")) return [];
  const hits = [];
  for (const { 1: token = "", index } of text.matchAll(URL_WITH_TOKEN)) {
    if (looksRandom(token) && !isPlaceholder(token)) hits.push(hitAt(index + 3, token, "named-secret", "likely"));
  }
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
var SHORTEST_TOKEN = 14;
var SURE_NAME = /passw|pwd|secret|mnemonic/i;
function plainTextOf(value) {
  const text = /^[A-Za-z\d+/]+={0,2}$/.test(value) ? decoded(value).trimEnd() : "";
  return /^[ -~]+$/.test(text) ? text : void 0;
}
function isSecretLiteral(value, isRandom = looksRandom(value)) {
  if (!isRandom || isReference(value) || isPublicValue(value)) return false;
  const plain = plainTextOf(value);
  if (plain !== void 0 && (/ .* /.test(plain) || !isRealPassword(plain.slice(plain.indexOf(":") + 1)))) return false;
  return !isCommonPassword(value) && !isPlaceholder(value);
}
function isLiteral({ name, link, quoted, value }) {
  if (quoted) return true;
  const isMember = /^[!~+*&@-]*[A-Za-z_$][\w$]*[?!]?\.[A-Za-z_$]/.test(value) && !/(?:\d[A-Za-z]+){3}/.test(value);
  if (isMember || value.includes("&&") || link.includes("||")) return false;
  return link.trim() !== "" || /^-|(?:_|^x-).*(?:key|token|secret|pass\w*)$|^(?:password|requirepass|bearer)$/i.test(name);
}
function isRandomFor({ name, link, quoted, value }) {
  if (looksRandom(value)) return true;
  if (/^\d{24,64}$/.test(value)) return /(?:secret|token|password|api.?key)$/i.test(name);
  const isText = quoted || !/[a-z]/.test(name) || link.trim() !== "" && /^[a-z\d]+$/.test(value);
  return isText && SURE_NAME.test(name) && isScrambled(value);
}
function fitsName({ name, link, value }) {
  const meaning = /auth$/i.test(name) && link.startsWith("=(") ? "password" : classifyName(name);
  if (meaning === "password") return !isUuid(value);
  if (meaning !== "weak") return meaning === "secret" && value.length >= (/secret$/i.test(name) ? 10 : SHORTEST_TOKEN);
  if (/token$/i.test(name)) return value.length >= SHORTEST_TOKEN;
  if (value.split(/[:/]/).some(isUuid) || value.length < 20) return false;
  const isMixedCase = /^[A-Za-z\d+/]{24,88}={0,2}$/.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return isMixedCase || / :?= /.test(link) || !/(?:^|\.)-*(?:key|auth)$/i.test(name);
}
function headingOf(text, start) {
  const lines = textBefore(text, start, 4e3).split("\n");
  const depthOf = (line = "") => line.search(/\S/);
  const depth = depthOf(lines.at(-1));
  return lines.findLast((line) => depthOf(line) >= 0 && depthOf(line) < depth) ?? "";
}
var LOOPBACK_LINK = /\bhttps?:\/\/(?:(?:[\w.-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])[:/]\S*[?&#;][\w-]+=$/;
function isOneTimeToken(text, { name, start }) {
  return /^(?!access|api|refresh|private).*token$/i.test(name) && LOOPBACK_LINK.test(textBefore(text, start, 300));
}
function isPublicByPlace(text, { name, start }) {
  const near = textAround(text, start, 200);
  const isDocSearch = /\bindexName\b/.test(near) && /\bappId\b/.test(near);
  const isFormField = /<input [^<>]*type=\W{0,2}hidden[^<>]*$/i.test(textBefore(text, start, 200)) && /token$/i.test(name);
  const isBadge = /https:\/\/\S*(?:badge|\.svg)\S*token=$/.test(textBefore(text, start, 200));
  return isDocSearch || isFormField || isBadge || /(?:encryptedData|checksums|hashes|digests)["']?:\W*$/i.test(headingOf(text, start));
}
function isRecoveryPhrase({ name, value }) {
  const words2 = value.split(" ");
  return /mnemonic(?:.?phrase)?$/i.test(name) && words2.length % 3 === 0 && new Set(words2).size >= 11;
}
function isKeyOfApi(text, { name, value, start }) {
  return name === "key" && value.length >= 20 && /https:\/\/\S*api\S*[?&]key=$/.test(textBefore(text, start, 200));
}
function hitOf(text, assignment) {
  const { name, link, quoted, scheme, value, start } = assignment;
  if (!quoted && /^ ?= ?$/.test(link) && /^(?:password|pwd)$/i.test(name)) {
    const hit = connectionPasswordAt(text, start, value);
    if (hit) return hit;
  }
  if (isRecoveryPhrase(assignment)) return hitAt(start, value, "wallet-key", "likely");
  if (!isRandomFor(assignment) || !isLiteral(assignment)) return void 0;
  if (!fitsName(assignment) && !isKeyOfApi(text, assignment)) return void 0;
  if (!isSecretLiteral(value, true) || isPublicByPlace(text, assignment) || isOneTimeToken(text, assignment))
    return void 0;
  if (scheme && /authorization$/i.test(name)) return hitAt(start, value, "authorization-header", "certain");
  const known = UNPREFIXED.find((format2) => format2.name.test(name) && format2.shape.test(value));
  return { ...hitAt(start, value, known?.kind ?? "named-secret", known ? "certain" : "likely"), name };
}
function findNamedValues(text, keywords) {
  if (!mayHoldRandom(text) && !SURE_NAME.test(text)) return [];
  const hits = Array.from(assignmentsIn(text, keywords), (assignment) => hitOf(text, assignment));
  return hits.filter((hit) => hit !== void 0);
}
function findBasicPairs(text) {
  if (!text.includes("Basic ")) return [];
  return [...text.matchAll(/Basic ([A-Za-z\d+/]{12,512}={0,2})/g)].filter(([, pair = ""]) => isRealPassword(/^[^\s:]*:(\S+)$/.exec(plainTextOf(pair) ?? "")?.[1] ?? "")).map(({ 1: pair = "", index }) => hitAt(index + "Basic ".length, pair, "authorization-header", "certain"));
}

// src/lib/secrets/detectors/password-flags.ts
var PASSWORD_FLAGS = {
  "-p": /\b(?:mysql\w*|mariadb[\w-]*|mongo(?:sh|dump|restore|import|export)?|sshpass|login|7za?|unrar|useradd|twine|cqlsh|cypher-shell|supabase link|(?:unlock|create)-keychain)\b/,
  "-P": /\b(?:sqlcmd|bcp|mosquitto_\w+|(?:un)?zip|ipmitool)\b/,
  "-a": /\b(?:(?:redis|valkey)-cli|https?(?= ))\b/,
  "-w": /\b(?:ldap\w+|add-(?:generic|internet)-password)/,
  "-N": /\bssh-keygen\b/,
  "-u": /\bcurl\b/,
  "--user": /\bcurl\b/
};
var FLAG = /(-[pPawNu]|--user) ?["']?(?:[\w.@-]{0,64}["']?:["']?)?((?:[a-z]{4} ){3}[a-z]{4}\b|[^\s"'`:\\]{8,256})/y;
var PIPED = /\b(?:echo|printf) (?:\S{1,8} )?["']?([^\s"'`\\]{12,256})["']? ?\|[^|;&\n]*$/;
function findPasswordFlags(text, isSecret = isSecretLiteral) {
  const hits = [];
  for (let at = text.indexOf("-"); at >= 0; at = text.indexOf("-", at + 1)) {
    const match = text[at - 1] === " " && matchAt(FLAG, text, at);
    if (!match) continue;
    const [whole, flag = "", value = ""] = match;
    const commands = textBefore(text, at, 300).split(/(?<!\\)\n|[;|&]/);
    if (PASSWORD_FLAGS[flag]?.test(commands.at(-1) ?? "") && isSecret(value)) {
      hits.push(hitAt(at + whole.length - value.length, value, "named-secret", "likely"));
    }
  }
  for (let at = text.indexOf("--password-stdin"); at >= 0; at = text.indexOf("--password-stdin", at + 1)) {
    const before = textBefore(text, at, 400);
    const value = PIPED.exec(before)?.[1];
    if (value && isSecret(value))
      hits.push(hitAt(at - before.length + before.lastIndexOf(value), value, "named-secret", "likely"));
  }
  return hits.sort((one, other) => one.start - other.start);
}

// src/lib/secrets/positions.ts
var QUOTED = /\\"(?:[^\\\n]|\\[^"\n]){0,999}\\"|'[^'\n]{0,999}'|"(?:[^"\\\n]|\\.){0,999}"/.source;
var WORD = `(?:${QUOTED}|["']?(?:[^\\s"'\\\\;&|<>\`]|\\\\[^"\\n]))(?:(?!["'][\\s,;)}])(?:${QUOTED})|[^\\s"'\\\\;&|<>\`]|\\\\[^"\\n]){0,999}`;
var NAME = `(?<![\\w.-])(?<name>[\\w.-]{0,60}?(?:${KEYWORD.source})[\\w.-]{0,40})`;
var ARGUMENTS = `(?:[ \\t](?:[^\\n;&|]|(?<=\\\\)\\n){0,300}?)??[ \\t]`;
var MEMBER = /(?:this|self|process|os)\./.source;
var KEY_FLAG = "(?:api|access|secret|secret-access|private|account|license|auth)-?key";
var TYPE = /(?:string|str|number|int|bool(?:ean)?|any|unknown|never|undefined|null|nil|none|true|false)\b/.source;
var PLAIN = `(?!${TYPE}|${MEMBER})(?<value>[^\\s"'(){}[\\],;]{1,999})(?=[ \\t]*(?:$|\\\\n|#)|\\\\?["'])`;
var VALUE = `(?<value>${WORD})`;
var OPERAND = `(?!-)${VALUE}`;
var PRINTED = `\\b(?:echo|printf)(?: -\\w+| ["']?%s(?:\\\\n)?["']?)? ${VALUE} ?\\|[ \\t]*`;
var READS_SECRET = "(?:[^\\n;&|]{0,200}(?:--(?:[\\w-]{0,20}(?:pass|token|key|secret)[\\w-]{0,10}stdin|with-token|passphrase-fd)|\\b(?:chpasswd|passwd|kinit|cryptsetup|login|secrets? (?:set|put|create|versions add)|env add)\\b)|sudo(?: -\\w+)* -\\w*S\\b)";
function position(hint, source, kind = "named-secret") {
  return { hint, kind, pattern: lazy(() => new RegExp(source, `dgm${hint.flags}`)) };
}
var nameThen = (rest) => new RegExp(`(?:${KEYWORD.source})${rest}`, "i");
var byName = lazy(() => [
  // NAME=value, --name=value, a query's field, a connection string's field
  position(nameThen("[\\w.-]{0,40}="), `${NAME}=(?![=>]|${MEMBER})${VALUE}`),
  // name: "value", name = 'value', "name" => "value"
  position(nameThen(".{0,90}[:=]"), `${NAME}(?:\\\\?["'])?\\]?[ \\t]{0,40}(?::=?|=>?)[ \\t]{0,40}(?<value>${QUOTED})`),
  // A line of YAML or INI, and a header
  position(
    nameThen(".{0,90}[:=]"),
    `(?:^[ \\t>+-]{0,40}|["']|\\\\n|(?:-H|--header) )${NAME}(?:: ?| {1,40}= {0,40})(?:(?:bearer|basic|bot|[\\w-]{0,12}(?:token|key)) )?${PLAIN}`
  ),
  // --name value
  position(
    new RegExp(` -[\\w-]{0,60}(?:${KEYWORD.source})`, "i"),
    `(?<= )(?=--?[a-z])(?!--no-|\\S{0,60}-(?:stdin|fd|env)\\b|--with-token|--secret (?<=pulumi .{0,200})|--(?!${KEY_FLAG} )[\\w-]{0,20}key )${NAME}[ \\t]+${OPERAND}`
  ),
  // aws configure set NAME value, setx NAME value
  position(
    new RegExp(`\\b(?:set|config|env).{0,200}(?:${KEYWORD.source})`, "i"),
    `\\b(?:setx?|setenv|config|ENV)(?: -[\\w-]+){0,3} (?!-)(?:\\S{1,80}:)?${NAME}[ \\t]+(?![=-]|(?:in|to|is|and|or|for) )${VALUE}`
  )
]);
var bySyntax = () => [
  // setPassword("value"), setenv("NAME", "value")
  position(/password\(/i, `(?:set|check|verify|hash|with)_?password\\((?<value>${QUOTED})`),
  position(/(?:set|put)\w{0,20}\(/i, `(?:set|put)\\w{0,20}\\(\\\\?["']${NAME}\\\\?["'], ?(?<value>${QUOTED})`),
  // A line of .netrc, and nmcli's arguments
  position(/ password /, `\\b(?:machine \\S{1,200} login \\S{1,80}|wifi connect ${WORD}) password ${VALUE}`),
  position(
    /cookie|curl/i,
    `(?:\\bcookie: ?|\\bcurl${ARGUMENTS}(?:-b|--cookie) ["']?)(?<value>[\\w.-]{1,80}=(?:[^"'\\s]|(?<=;) ){1,4000})`
  ),
  position(
    /identified |password/i,
    `\\b(?:identified(?: with \\w+)? by(?: password)?|(?:user|role|login) \\S{1,80}[ \\w]{0,80} password|set password(?: for \\S{1,80})? ?=) ?(?:password)?\\(?(?<value>${QUOTED})`
  ),
  position(
    /:\/\/\S{1,400}@/,
    '://[^\\s/:?#"\'`<>]{0,128}:(?!\\d{1,5}[/?#])(?<value>[^\\s"`\\\\]{1,256})@(?=[\\w[$.-])',
    "url-password"
  )
];
var BEFORE_OPERAND = {
  mysqladmin: `${ARGUMENTS}password `,
  "redis-cli": `${ARGUMENTS}(?:AUTH|auth) `,
  "vault|bao|cargo": " (?:login|operator unseal) ",
  "ansible-vault": " encrypt_string ",
  ngrok: " (?:config add-)?authtoken ",
  "mc alias set": "(?: \\S{1,200}){3} ",
  "pulumi config set": "(?=[^\\n;&|]{0,300} --secret\\b)(?: --\\w+){0,3} [^\\s-]\\S{0,80}(?: --\\w+){0,3} ",
  "nuget push": `${ARGUMENTS}-k `,
  "plink|pscp|putty": `${ARGUMENTS}-pw `,
  "snmp\\w+": `${ARGUMENTS}-[AXc] `,
  xfreerdp: `${ARGUMENTS}/p:`,
  "net use": `${ARGUMENTS}/user:\\S{1,80} (?!/)`,
  "smbclient|rpcclient": `${ARGUMENTS}(?:-U ?|--user[ =])[^\\s%]{1,80}%`,
  lftp: `${ARGUMENTS}-u [^\\s,]{1,80},`,
  "hash-password": `${ARGUMENTS}(?:--plaintext|-p) `,
  htpasswd: " -\\w*b\\w*(?: [^\\s;&|>]{1,200}){1,2} ",
  openssl: `(?: passwd(?: -\\w+){0,3} |${ARGUMENTS}(?:-k |pass:))`,
  "rabbitmqctl (?:add_user|change_password)|net user|user-secrets set|wpa_passphrase": " \\S{1,80} ",
  "ConvertTo-SecureString": "(?: -String)? ",
  "put-parameter|secrets? (?:set|create|put)|(?:create|update|put)-secret(?:-value)?": `${ARGUMENTS}(?:--value|--body|-b|--secret-string)[ =]`
};
function afterFlag(flag, programs) {
  const afterUser = `["']?[^\\s:"']{0,80}:(?<value>(?<=["'][^\\s"']{0,81})[^"'\\n]{1,999}|${WORD})`;
  const gap = "(?:=|(?<!\\b(?:mysql|mariadb)[^\\n;&|]{0,300}) )?";
  const rest = /^-+u/.test(flag) ? `(?:-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user)${gap}${afterUser}` : flag + gap + OPERAND;
  return position(programs, programs.source + ARGUMENTS + rest);
}
var ofTools = () => [
  ...Object.entries(PASSWORD_FLAGS).map(([flag, programs]) => afterFlag(flag, programs)),
  ...Object.entries(BEFORE_OPERAND).map(
    ([program, rest]) => position(new RegExp(program), `\\b(?:${program})${rest}${OPERAND}`)
  ),
  // Whatever the program, -p straight after a user's name gives a password, unless it gives a port.
  position(
    / -p /,
    ` -[uU] (?<!\\b(?:journalctl|mysql|mariadb)[^\\n;&|]{0,300})[^\\s-]\\S{0,80} -p (?![\\d.:]{1,30}(?:\\s|$))${OPERAND}`
  ),
  position(
    /sqlplus|expdp|impdp/,
    `\\b(?:sqlplus|expdp|impdp)(?: -\\w+){0,3} ["']?\\w{1,80}/(?<value>[^\\s@"']{1,256})`
  ),
  // All that goes into a secret store is secret, whatever its name.
  position(
    /secrets set|kv p/,
    ` [\\w.-]{1,80}=(?<! -\\S{1,81})(?<=\\b(?:secrets set|kv (?:put|patch)) [^\\n;&|]{0,400})(?!@)${VALUE}`
  ),
  position(/put-parameter/, `Value\\\\?": ?(?<=put-parameter [^\\n]{0,400})(?<value>${QUOTED})`),
  position(/--otp/, ` --otp[ =]${OPERAND}`),
  position(
    /base64/,
    `\\b(?:echo|printf)(?: -\\w+)? ["']?[\\w.@-]{1,80}:(?<value>[^\\s"'|]{1,256})["']? ?\\| ?base64(?! -+[dD])`
  ),
  position(/--from-literal/, `--from-literal[ =]["']?[\\w.-]{1,80}=(?<=\\bsecret [^\\n]{0,400})${VALUE}`),
  position(/(?:echo|printf) .{1,1000}\|/, `${PRINTED}${READS_SECRET}`),
  position(/<<</, `(?=<<<)(?<=${READS_SECRET}[^\\n;&|<]{0,200})<<< ?${VALUE}`),
  position(
    /<<-? ?["']?\w/,
    `(?=<<)(?<=${READS_SECRET}[^\\n;&|<]{0,200})<<-? ?["']?\\w{1,40}["']?\\n(?<value>.{1,999})`
  )
];
var positions = lazy(() => [...bySyntax(), ...ofTools()]);
var SHOWS_NOTHING = /^(?:\$(?:env:)?[A-Za-z_]\w*$|\$[({]|%\w+%$|\[(?:belay-redacted:|content\])|(?:true|false|null|[01]|\*+|\u2026|\.{3})?$)/;
function hitOf2({ groups = {}, indices }, kind) {
  const { name, value: written = "" } = groups;
  const meaning = name === void 0 ? "secret" : classifyName(name);
  if (!meaning || /^(?:-*(?:key|auth)|(?:OLD)?PWD)$/.test(name ?? "")) return [];
  const [, quote = "", value = written] = /^(\\?["'])(.*)\1[),]*$/.exec(written) ?? [];
  const start = (indices?.groups?.value?.[0] ?? 0) + quote.length;
  return SHOWS_NOTHING.test(value) ? [] : [hitAt(start, value, kind, "likely")];
}
function findByPosition(text) {
  return [...mayNameSecret(text) ? byName() : [], ...positions()].filter(({ hint }) => hint.test(text)).flatMap(({ pattern: pattern2, kind }) => [...text.matchAll(pattern2())].flatMap((match) => hitOf2(match, kind)));
}

// src/lib/secrets/detectors/chosen-passwords.ts
var KIND = "password";
var DESCRIBES = /passw|secret|^test|^(?:my|new|old|in|not|super)?(?:pass|pwd|token|hash(?:ed)?|test|demo|dev|local|temp|wrong|valid|admin|root|guest|user|default|secure|strong|weak|sha|base|bytes?|utf|u?int|argon|[bs]crypt|postgres|\w*sql|redis|mongo|db)+s?$/;
var MIXED = new RegExp("^(?=.*\\p{L}{3})(?=.*[\\d!@#$%^&*?+])[\\p{L}\\d!@#$%^&*?+=~_.-]+$", "u");
var PHRASE = new RegExp("^(?:\\p{L}{3,10}(?:-\\p{L}{3,10}){3,7}|(?:[a-z]{4} ){3}[a-z]{4})$", "u");
var CODE2 = [
  // A member, an optional type, and names such as `field2`, `folder1Key` and `DB_V2`
  /^[\p{L}_][\p{L}\d_]*[?!]?\.[\p{L}_]|^[\p{L}_]+\d?[?!*&]$/u,
  new RegExp("^\\p{Ll}+(?:\\p{Lu}\\p{Ll}+|_\\p{Ll}+)*_?\\d$|^\\p{Ll}+\\d+(?:\\p{Lu}\\p{Ll}+)+$|^[A-Z\\d]+(?:_[A-Z\\d]+)+$", "u"),
  // A variable or an operator in front, a mail address, a pattern, a version, a route, Markdown and a URL's escapes
  /^[!@$&*#%^?+~._-]|@[\w-]+\.|\.[*+]|\d\.\d|^[a-z_]+#[a-z_]+$|\*\*|(?:%[\da-f]{2}){2}/
];
var LEET2 = { "@": "a", $: "s", 0: "o", 1: "i", 3: "e" };
function isChosenPassword(value) {
  if (value.length > 64 || !(PHRASE.test(value) || MIXED.test(value) && !CODE2.some((shape) => shape.test(value))))
    return false;
  if (/^[\w+=-]{16,}$/.test(value) && looksRandom(value)) return false;
  const spelt = value.replace(/(?<=[a-z])[@$013](?=[a-z$])/gi, (sign) => LEET2[sign] ?? sign);
  if (wordsOf2(spelt).some((word) => DESCRIBES.test(word.replace(/\d+$/, ""))) || isUuid(value)) return false;
  return isRealPassword(value) && (!isPublicValue(value) || /^[\p{L}-]+\d*$/u.test(value));
}
function isAssignedPassword({ name, link, quoted, value }) {
  const meaning = classifyName(name);
  if (!meaning || meaning === "weak" || /^(?:OLD)?PWD$/.test(name)) return false;
  if (name === "PASS" && !link.includes("=")) return false;
  if (meaning === "secret" && !/[\p{Lu}!@#$%]/u.test(value)) return false;
  const isGiven = link.trim() !== "" || /^-|_pass\w*$|^(?:password|requirepass)$/i.test(name);
  if (!isGiven || !quoted && /\|\||\?\?|\b(?:or|by)\b/.test(link)) return false;
  return isChosenPassword(value);
}
var GROUPS = /[\w.-]{0,20}(?:=|:? +)((?:[a-z]{4} ){3}[a-z]{4})(?=$|[\r\n]| +(?:-|[A-Z_]+=|\S*[@./]))/y;
function appPasswordAt(text, keyword) {
  const [whole = "", value] = matchAt(GROUPS, text, keyword) ?? [];
  if (!value || isMadeUp(value)) return [];
  const label = `${/[\w.-]*$/.exec(textBefore(text, keyword, 40))?.[0]}${whole.slice(0, -value.length)}`;
  const isSetting = /^-|[_=]/.test(label) || label.includes(":") && wordShare(value) < 0.6;
  const isNamed = classifyName(label) === "password";
  return isSetting && isNamed ? [hitAt(keyword + whole.length - value.length, value, KIND, "likely")] : [];
}
var CHOSEN_FOR = /pass|pw|psw|psk|secret|identified|(?<=(?:api|access|auth|secret|admin|master).?)(?:key|tok)/iy;
function findChosenPasswords(text, keywords) {
  const named3 = keywords.filter((at) => matchAt(CHOSEN_FOR, text, at));
  const assigned = [...assignmentsIn(text, named3)].filter(isAssignedPassword);
  return [
    ...assigned.map(({ name, value, start }) => ({ ...hitAt(start, value, KIND, "likely"), name })),
    ...named3.flatMap((at) => appPasswordAt(text, at)),
    ...findPasswordFlags(text, isChosenPassword).map((hit) => ({ ...hit, kind: KIND }))
  ];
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
  const mark = (first, last2, kind) => table.fill(kind, first.charCodeAt(0), last2.charCodeAt(0) + 1);
  for (const sign of "+/=.:%") mark(sign, sign, JOINER);
  for (const sign of "-_~") mark(sign, sign, DASH);
  mark("a", "z", SMALL);
  mark("A", "Z", CAPITAL);
  mark("0", "9", DIGIT);
  return table;
});
function isUnlikeAName(bytes, start, end, table) {
  for (let at = start, last2 = 0, lastButOne = 0, capitalsInARow = 0; at < end; at++) {
    const kind = table[bytes[at]];
    const changes = kind !== last2 && kind >= SMALL && last2 >= SMALL;
    capitalsInARow = kind >= CAPITAL ? capitalsInARow + 1 : 0;
    if (changes && (last2 === DIGIT || lastButOne === CAPITAL) || capitalsInARow >= 10) return true;
    lastButOne = last2;
    last2 = kind;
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

// src/lib/secrets/detectors/tables.ts
var CELLS = [
  { border: /[|\u2502\u2503\u2551]/, cell: /[^|\u2502\u2503\u2551]+/g },
  { border: /\S(?:\t| {2,})\S/, cell: /\S+(?: \S+)*/g },
  { border: /^[^\s,]*,\S*$/, cell: /(?<=^|,)[^,]*/g }
];
var LONGEST_ROW = 5e3;
var nameIn = (cell) => cell.replace(/(?: \([^()]{1,40}\))?:?$/, "");
var isName = (cell) => /^[A-Za-z][\w.-]{0,40}(?: [\w.-]{1,40}){0,3}$/.test(nameIn(cell));
var layoutOf = (row) => row.length < LONGEST_ROW ? CELLS.find(({ border }) => border.test(row))?.cell : void 0;
function cellAt(written, start) {
  const bare = written.replace(/^(?:\s|<\w[^<>]{0,200}>)+/, "").replace(/(?:<\/\w+>\s*){1,4}$/, "");
  const value = bare.trim().replace(/^(\*\*`|\*\*|["`*])(.*?):?(?:`\*\*|\1)(?=:?$| \()/, "$2");
  return { value, start: start + Math.max(0, written.indexOf(value)) };
}
function cellsOf(row, rowStart, layout) {
  const cells = [];
  for (let found = matchAt(layout, row, 0); found; found = matchAt(layout, row, found.index + (found[0].length || 1)))
    cells.push(cellAt(found[0], rowStart + found.index));
  return cells;
}
var VARIABLE = /_|(?:pass\w{1,6}|\wpass|pwd|secret|token|key)$/i;
function inRow(cells, headings) {
  const values = cells.map(({ value }) => nameIn(value));
  const [first, last2] = [values.find(Boolean), values.findLastIndex(Boolean)];
  return cells.flatMap((cell, column) => {
    const heading = nameIn(headings[column] ?? "");
    const beside = isPublicName(heading) ? [] : [values[column - 1] ?? "", column === last2 && first || ""];
    const names = [heading, ...beside.filter((name) => VARIABLE.test(name))].filter(
      (name) => name !== cell.value && mayNameSecret(name) && isName(name)
    );
    return names.map((name) => ({ ...cell, name }));
  });
}
function rowReader(labelled) {
  let headings = [];
  return (cells) => {
    const above = cells.length === headings.length ? headings : [];
    const values = cells.map(({ value }) => value);
    headings = above.length === 0 && values.every((value) => value === "" || isName(value)) ? values : above;
    if (above.some(mayNameSecret) || values.some(mayNameSecret)) labelled.push(...inRow(cells, above));
  };
}
var isRule = (row) => /^\W*$/.test(row) && /[-\u2500\u2550]/.test(row);
function tableStart(text, at, earliest) {
  let start = text.lastIndexOf("\n", at) + 1;
  while (start > earliest) {
    const above = start > 1 ? text.lastIndexOf("\n", start - 2) + 1 : 0;
    const row = text.slice(above, start);
    if (!isRule(row) && !layoutOf(row.trimEnd())) break;
    start = above;
  }
  return start;
}
function readTable(text, from, labelled) {
  const readRow = rowReader(labelled);
  for (let start = from, end = from; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    const row = text.slice(start, end);
    if (isRule(row)) continue;
    const layout = layoutOf(row.trimEnd());
    if (!layout) return end;
    readRow(cellsOf(row.trimEnd(), start, layout));
  }
  return text.length;
}
function inTextTables(text, places) {
  const labelled = [];
  let end = 0;
  for (const at of places) {
    if (at >= end) end = readTable(text, tableStart(text, at, end), labelled);
  }
  return labelled;
}
var HTML_PART = /<(table|tr)\b|(<t[dh]\b[^<>]{0,200}>)((?:(?!<\/?t[dhr]\b).){0,1000})/gis;
function inHtmlTables(text) {
  if (!/<td\b/i.test(text)) return [];
  const labelled = [];
  let readRow = rowReader(labelled);
  let cells = [];
  for (const { 1: part, 2: tag = "", 3: content = "", index } of text.matchAll(HTML_PART)) {
    if (!part) cells.push(cellAt(content, index + tag.length));
    if (part && cells.length > 0) readRow(cells);
    if (part) cells = [];
    if (part?.toLowerCase() === "table") readRow = rowReader(labelled);
  }
  readRow(cells);
  return labelled;
}
function judgedAsAssigned(labelled, detect) {
  return labelled.flatMap(({ name, value, start }) => {
    if (!mayNameSecret(name) || value.length < 8) return [];
    const label = `${name.replaceAll(" ", "_")}="`;
    const shift = start - label.length;
    const hits = detect(`${label}${value}"`).filter((hit) => hit.start >= label.length);
    return hits.map((hit) => ({ ...hit, start: hit.start + shift, end: hit.end + shift }));
  });
}
var CELL_START = /(\||<td\b[^<>]*>)(?:[\s`*"]|<\w[^<>]*>)*(?:Bearer )?$/i;
function findTableValues(text, words2, keywords) {
  if (keywords.length === 0) return [];
  const startsCell = ({ start }) => /[|>\s`*"]/.test(text.charAt(start - 1)) && CELL_START.test(textBefore(text, start, 80));
  const places = words2.filter(startsCell).map(({ start }) => start);
  if (places.length === 0) return [];
  const labelled = [...inTextTables(text, places), ...inHtmlTables(text)];
  return judgedAsAssigned(labelled, (line) => findNamedValues(line, keywordsIn(line, bytesOf(line))));
}

// src/lib/secrets/detectors/arguments.ts
var CALLS = [
  {
    kind: "wallet-key",
    before: /(?:(?:wallet|signer|signingkey|(?:priv(?:ate)?|secret)_?key\w{0,20}(?:(?:\.|::)\w{1,20})?|from_?key|hexToECDSA|wallet\.add|credentials\.create)\(|\baccounts: ?\[|(?:deployer|wallet|signer|owner|admin|eth)_?pk\W? ?[=:])\s*$/i,
    shape: /^(?:0x)?[\da-f]{64}$/i
  },
  {
    kind: "named-secret",
    before: /(?:\b(?:jwt|jsonwebtoken)(?:\.|::)(?:sign|verify|encode|decode)|createHmac|hash_hmac|\.login|(?:Basic|Digest)_?Auth\w*|(?:Network|Password|Secret|AWS|Static)Credentials?|getConnection|mysqli?_connect|new (?:PDO|mysqli))\((?:[^();]|\([^()]*\))+,\s*$/i,
    shape: /^.{16}/
  },
  {
    kind: "named-secret",
    before: /(?:\bhmac\.new|\bHMAC\d{3}|cookieParser|\bFernet|SignedString|SecretKeySpec|\b[HT]OTP(?:\.new)?|NewCipher|\bAES\.new|SecurityKey)\((?:\[\]byte\(|[\w.]+GetBytes\()?\s*$|-SecureString $/,
    shape: /^.{16}/
  },
  // A client's id has no prefix, and most providers' keys have one.
  {
    kind: "named-secret",
    before: /(?:Client|Api|API|SDK)(?:\.new)?\(\s*$/,
    shape: /^(?!client|app|proj|org|pk)[a-z][a-z\d]{1,11}[-_.](?:[a-z\d]{1,8}[-_.])?[A-Za-z\d]{28}/
  }
];
var backwards = memoize(({ source, flags }) => new RegExp(`(?<=${source})`, `${flags}y`));
var ARGUMENT = /(?<=(?:[(,[=:]|-SecureString)\s{0,40}(b?["'`]))[^\s"'`\\]{16,512}(?=["'`])/y;
function findSecretArguments(text, words2) {
  const hits = [];
  for (const { start } of words2) {
    const [value, quote = ""] = matchAt(ARGUMENT, text, start) ?? [];
    if (!value) continue;
    const lead = textBefore(text, start - quote.length, 200);
    const call = CALLS.find(({ before, shape }) => shape.test(value) && matchAt(backwards(before), lead, lead.length));
    if (call && isSecretLiteral(value)) hits.push(hitAt(start, value, call.kind, "likely"));
  }
  return hits;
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

// src/lib/secrets/detectors/byte-lists.ts
var BYTE = /(?:0x[\da-f]{1,2}|-?\d{1,3})\b/.source;
var LIST = new RegExp(
  `(?:key|secret)(?:_?bytes)?\\b(?<=(\\w{1,60}))["']?(?:\\[\\w{0,20}\\]|: [\\w&[\\]; ]{1,20})? {0,20}(?::?=|[:(])[\\w .:&!()[\\]]{0,40}?(?:[[{(]\\s{0,80}((?:${BYTE},\\s{0,80}){15,255}${BYTE})|["']((?:\\\\x[\\da-f]{2}){16,256}))`,
  "iy"
);
function findByteLists(text, keywords) {
  return keywords.flatMap((at) => {
    const match = matchAt(LIST, text, at);
    if (!match || !classifyName(match[1] ?? "")) return [];
    const value = match[2] ?? match[3] ?? "";
    const bytes = Buffer.from((value.replaceAll("\\", " 0").match(/-?\w+/g) ?? []).map(Number));
    const isRandom = bytes.filter((byte) => byte > 127).length > bytes.length / 5;
    if (!isRandom || patternShare(bytes.toString("hex")) >= 0.35) return [];
    return hitAt(at + match[0].length - value.length, value, "named-secret", "likely");
  });
}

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
function isRealBody(lines, last2, rest) {
  if (patternShare((lines[2] ?? last2).text.slice(-64)) >= 0.6) return false;
  if (lines.length <= 2 && /^(?:\s|\\n){0,12}(?:\.\.\.|\u2026)/.test(rest)) return false;
  const isDer = last2.text.startsWith("M");
  return lines.length > 1 || (isDer ? last2.text.length >= 64 : last2.text.length >= 44 && ENDING.test(rest));
}
function keyOf(text, lines) {
  const last2 = lines.at(-1);
  if (!last2) return [];
  const rest = text.slice(endOf(last2), endOf(last2) + MOST_BETWEEN_LINES);
  if (!isRealBody(lines, last2, rest)) return [];
  const ending = rest.search(ENDING);
  const short = last2.text.endsWith("=") || ending < 0 ? null : LAST_LINE.exec(rest.slice(0, ending + 8));
  const tail = short?.[1] && { start: endOf(last2) + short.index + short[0].length - short[1].length, text: short[1] };
  const all = tail ? [...lines, tail] : lines;
  const value = all.map((line) => line.text.replaceAll("\\", "")).join("");
  return all.map((line) => ({ ...hitAt(line.start, line.text, "private-key", "certain"), value }));
}
function limitAfter(text, from) {
  const rest = text.slice(from, from + LONGEST_KEY);
  const frame = rest.search(/-{4} ?(?:END|BEGIN)|PRIVATE KEY|Private-(?:MAC|Lines)/);
  return from + (frame < 0 ? rest.length : frame);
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

// src/lib/secrets/formats/index.ts
function isFirebaseKey(key, near) {
  const line = near.slice(0, near.indexOf(key)).split("\n").at(-1)?.slice(-80) ?? "";
  if (/gemini|genai|generative/i.test(line)) return false;
  const config = /auth_?domain|(?:messaging|gcm\w*?)_?sender_?id|\bappId\b|google_app_id|current_key|firebase(?:Config|Options)/i;
  return /firebase/i.test(line) || config.test(near);
}
function isInSignedLink(id, near) {
  return new RegExp(`(?:[?&;]|u0026)(?:X-Amz-Credential|AWSAccessKeyId)=${id}`, "i").test(near);
}
var allFormats = () => [
  // AI services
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
  { kind: "wandb-key", prefixes: "wandb_v1_", body: base64url(77) },
  { kind: "tavily-key", prefixes: "tvly- tvly-dev- tvly-prod-", body: alnum(32) },
  { kind: "runpod-key", prefixes: "rpa_", body: alnum(44) },
  { kind: "apify-token", prefixes: "apify_api_ apify_ui_", body: alnum(32) },
  { kind: "firecrawl-key", prefixes: "fc-", body: hex(32), needs: /firecrawl/i },
  { kind: "fireworks-key", prefixes: "fw_", body: alnum(24), needs: /fireworks/i },
  { kind: "jina-key", prefixes: "jina_", body: base64url(60) },
  { kind: "voyage-key", prefixes: "pa-", body: base64url(43), needs: /voyage/i },
  { kind: "llama-cloud-key", prefixes: "llx-", body: alnum(48) },
  { kind: "langfuse-key", prefixes: "sk-lf-", body: uuid },
  { kind: "e2b-key", prefixes: "e2b_", body: hex(40) },
  { kind: "anyscale-key", prefixes: "esecret_", body: alnum(26) },
  // Source hosts, CI services and package registries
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
  { kind: "sonar-token", prefixes: "squ_ sqp_ sqa_", body: hex(40) },
  { kind: "bitbucket-password", prefixes: "ATBB", body: alnum(28) },
  { kind: "bitbucket-token", prefixes: "BBDC-", body: base64(40) },
  { kind: "sourcegraph-token", prefixes: "sgp_ sgp_local_", body: hex(40) },
  { kind: "sourcegraph-token", prefixes: "sgp_", body: `${hex(16, 16)}_${hex(40)}` },
  { kind: "sourcegraph-token", prefixes: "sgd_ slk_", body: hex(64) },
  { kind: "gitlab-token", prefixes: "GR1348941", body: base64url(20) },
  { kind: "buildkite-token", prefixes: "bkaa_ bkct_ bkar_", body: alnum(40) },
  { kind: "clojars-token", prefixes: "CLOJARS_", body: lower(60) },
  { kind: "harness-token", prefixes: "pat. sat.", body: `${base64url(22, 22)}\\.${alnum(24, 24)}\\.${alnum(20)}` },
  // Clouds
  { kind: "aws-access-key-id", prefixes: "AKIA ASIA ABIA ACCA", body: "[A-Z\\d]{16,20}", isHarmless: isInSignedLink },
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
  { kind: "alibaba-access-key-id", prefixes: "LTAI", body: alnum(20, 24) },
  { kind: "openshift-token", prefixes: "sha256~", body: base64url(43) },
  { kind: "cloudflare-origin-key", prefixes: "v1.0-", body: `${hex(24, 24)}-${hex(146)}` },
  { kind: "yandex-key", prefixes: "AQVN", body: base64url(35) },
  { kind: "scalingo-token", prefixes: "tk-us-", body: base64url(48) },
  // Secret stores, networks and data platforms
  { kind: "vault-token", prefixes: "hvs. hvb. hvr.", body: base64url(24) },
  { kind: "terraform-token", lead: alnum(14, 14), prefixes: ".atlasv1.", body: base64url(60) },
  { kind: "pulumi-token", prefixes: "pul-", body: hex(40) },
  { kind: "doppler-token", prefixes: "dp.pt. dp.st. dp.sa. dp.ct.", body: `(?:${base64url(1, 35)}\\.)?${alnum(40)}` },
  { kind: "1password-token", prefixes: "ops_eyJ", body: "[\\w+/-]{200}[\\w+/=-]*" },
  {
    kind: "1password-secret-key",
    prefixes: "A3-",
    body: `${upper(6, 6)}-${upper(6, 6)}-?${upper(5, 5)}(?:-${upper(5, 5)}){3}`
  },
  { kind: "tailscale-key", prefixes: "tskey-", body: `[a-z]{3,10}-${alnum(8, 40)}-${alnum(16)}` },
  { kind: "age-identity", prefixes: "AGE-SECRET-KEY-1", body: upper(58) },
  { kind: "supabase-key", prefixes: "sb_secret_", body: base64url(31) },
  { kind: "supabase-token", prefixes: "sbp_ sbp_oauth_", body: hex(40) },
  { kind: "neon-key", prefixes: "napi_", body: alnum(60) },
  { kind: "neon-password", prefixes: "npg_", body: alnum(12) },
  { kind: "planetscale-token", prefixes: "pscale_pw_ pscale_tkn_ pscale_oauth_", body: base64url(32) },
  { kind: "mongodb-atlas-secret", prefixes: "mdb_sa_sk_", body: base64url(40) },
  { kind: "databricks-token", prefixes: "dapi", body: `${hex(32)}(?:-\\d)?` },
  { kind: "nats-seed", prefixes: "SUA SAA SOA SXA", body: "[A-Z2-7]{55}" },
  { kind: "aiven-password", prefixes: "AVNS_", body: base64url(19) },
  { kind: "prefect-key", prefixes: "pnu_ pnb_", body: alnum(36) },
  { kind: "xata-key", prefixes: "xau_", body: alnum(32) },
  { kind: "contentful-token", prefixes: "CFPAT-", body: base64url(43) },
  { kind: "dropbox-token", prefixes: "sl. sl.u.", body: base64url(130) },
  { kind: "infracost-key", prefixes: "ico-", body: alnum(32), needs: /infracost/i },
  // Payments
  { kind: "stripe-key", prefixes: "sk_live_ rk_live_", body: alnum(24) },
  { kind: "stripe-test-key", prefixes: "sk_test_ rk_test_", body: alnum(24) },
  { kind: "webhook-signing-secret", prefixes: "whsec_", body: base64(32) },
  { kind: "shopify-token", prefixes: "shpat_ shpca_ shppa_ shpss_", body: hex(32) },
  { kind: "square-token", prefixes: "sq0atp- sq0csp-", body: base64url(22) },
  // This prefix is everywhere in base64 data, so the run must end where a token would.
  { kind: "square-token", prefixes: "EAAA", body: `${base64url(60, 60)}(?![-_+/=]|\\\\?\\r?(?:\\n|\\\\n)\\w{60})` },
  { kind: "paddle-key", prefixes: "pdl_live_apikey_ pdl_sdbx_apikey_", body: base64url(53) },
  { kind: "stripe-key", prefixes: "sk_prod_ rk_prod_", body: alnum(24) },
  { kind: "flutterwave-key", prefixes: "FLWSECK- FLWSECK_TEST-", body: hex(12) },
  { kind: "easypost-key", prefixes: "EZAK EZTK", body: alnum(54) },
  { kind: "shippo-token", prefixes: "shippo_live_ shippo_test_", body: hex(40) },
  { kind: "duffel-token", prefixes: "duffel_live_ duffel_test_", body: base64url(43) },
  {
    kind: "mercado-pago-token",
    prefixes: "APP_USR-",
    body: `${digits(16, 16)}-${digits(6, 6)}-${hex(32, 32)}-${digits(6)}`
  },
  { kind: "woocommerce-secret", prefixes: "cs_", body: hex(40), needs: /woocommerce|consumer/i },
  // Chat and mail. A webhook is recognised by its path, which is the credential whatever host or proxy it goes through.
  { kind: "slack-token", prefixes: "xoxb- xoxp- xoxa- xoxs- xoxr-", body: `(?:${digits(1, 14)}-){1,4}${alnum(20)}` },
  // Until August 2016 the secret part was shorter.
  { kind: "slack-token", prefixes: "xoxp- xoxa- xoxs-", body: `(?:${digits(1, 14)}-){3,4}${hex(10)}` },
  { kind: "slack-token", prefixes: "xapp-", body: `\\d-${upper(8, 14)}-${digits(8, 14)}-${alnum(32)}` },
  { kind: "slack-token", prefixes: "xoxe- xoxe.xoxb- xoxe.xoxp- xoxc- xoxd-", body: "[\\w%+/-]{60}[\\w%+/=-]*" },
  { kind: "slack-webhook", prefixes: "/services/", body: `T${upper(7, 12)}/B${upper(7, 12)}/${alnum(23)}` },
  {
    kind: "slack-webhook",
    prefixes: "/workflows/ /triggers/",
    body: `[TE]${upper(7, 12)}/(?:${upper(8, 20)}/){1,2}${alnum(23)}`
  },
  // On Slack's own host, a random path of any layout is one.
  { kind: "slack-webhook", prefixes: "/services/ /workflows/ /triggers/", body: base64(43), needs: /hooks\.slack\./ },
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
  { kind: "brevo-key", prefixes: "xkeysib- xsmtpsib-", body: `${hex(64, 64)}-${alnum(16)}` },
  { kind: "facebook-token", prefixes: "EAA EAAA", body: `${alnum(120)}(?![-_+/=])` },
  { kind: "hubspot-token", prefixes: "pat-na1- pat-na2- pat-na3- pat-eu1- pat-ap1-", body: uuid },
  { kind: "klaviyo-key", prefixes: "pk_", body: hex(34), needs: /klaviyo/i },
  { kind: "mailersend-token", prefixes: "mlsn.", body: hex(64) },
  // Work tools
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
  { kind: "mapbox-token", prefixes: "sk.eyJ", body: `${base64url(20, 400)}\\.${base64url(20)}` },
  { kind: "adobe-secret", prefixes: "p8e-", body: base64url(32) },
  { kind: "dynatrace-token", prefixes: "dt0c01. dt0s01. dt0s02. dt0s16.", body: `${alnum(24, 24)}\\.${alnum(64)}` },
  { kind: "new-relic-key", prefixes: "NRII- NRIQ- NRAA-", body: base64url(25) },
  { kind: "frame-io-token", prefixes: "fio-u-", body: base64url(64) },
  { kind: "typeform-token", prefixes: "tfp_", body: base64url(40) },
  { kind: "readme-key", prefixes: "rdme_", body: lower(70) },
  { kind: "launchdarkly-key", prefixes: "api- sdk-", body: uuid, needs: /launch.?darkly|\bld_?(?:client|sdk|api)/i },
  { kind: "rootly-key", prefixes: "rootly_", body: hex(64) },
  { kind: "notion-token", prefixes: "secret_", body: alnum(43) },
  { kind: "linear-key", prefixes: "lin_oauth_", body: alnum(40) },
  { kind: "trigger-dev-key", prefixes: "tr_dev_ tr_prod_ tr_stg_ tr_pat_", body: alnum(20) },
  { kind: "inngest-key", prefixes: "signkey-prod- signkey-test-", body: hex(64) },
  // Any other provider's key, where the prefix itself says that it is one
  { kind: "prefixed-key", prefixes: "sk- sk_ pat_", body: alnum(32) },
  {
    kind: "prefixed-key",
    lead: "(?!pk|pub|cs_|client)[a-z][a-z\\d]{1,15}",
    prefixes: "_sk_ -sk- _pat_ _api_ _apikey_ _secret_ _live_",
    body: `(?=[a-z\\d]{0,31}[A-Z])${alnum(32)}`
  },
  ...encodedFormats()
];

// src/lib/secrets/detectors/tokens.ts
var rulesByPrefix = lazy(() => {
  const rules = new Map();
  for (const format2 of allFormats()) {
    const ahead = lazy(() => new RegExp(`(?:${format2.body})(?![A-Za-z\\d])`, "y"));
    const rule = { ...format2, ahead, behind: lazy(() => new RegExp(`(?<=(${format2.lead}))`, "y")) };
    for (const prefix of format2.prefixes.split(" ")) rules.set(prefix, [...rules.get(prefix) ?? [], rule]);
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
  const keywords = keywordsIn(text, bytes);
  const tokens = findTokens(text, words2);
  const layers = [
    findPrivateKeys(text, words2),
    tokens,
    findAwsSecrets(text, tokens),
    findUrlPasswords(text),
    findDriverPasswords(text),
    findBasicPairs(text),
    findNamedValues(text, keywords),
    findByteLists(text, keywords),
    findPasswordFlags(text),
    findSecretArguments(text, words2),
    findTableValues(text, words2, keywords)
  ];
  return layers.reduce(mergeHits, []).filter(({ grade }) => grade !== "harmless");
}

// src/lib/secrets/printed-values.ts
var PAIRS = [
  // An object with the value among its first fields, as `terraform output -json` and DynamoDB print it
  /"([\w.-]{2,80})": ?\{[^{}]{0,200}?"(?:value|S)": ?"([^\s"\\]{8,4096})(?=")/g,
  // The new value in a Terraform plan, and PHP's var_dump
  /~ "?([\w.-]{2,80})"? {1,80}= "[^"\n]{0,4096}" -> "([^\s"\\]{8,4096})(?=")/g,
  /\["([\w.-]{2,80})"[^\]\n]{0,80}\]=>\s{1,40}string\(\d+\) "([^\s"]{8,4096})(?=")/g,
  // A sentence
  / is: (?<=(\w{1,40} \w{1,40}) is: )([^\s"'`]{8,4096})/g
];
function inPairs(text) {
  return PAIRS.flatMap((pattern2) => [...text.matchAll(pattern2)]).map(
    ({ 0: whole, 1: name = "", 2: value = "", index }) => ({ name, value, start: index + whole.length - value.length })
  );
}
function markedSensitive(text) {
  return [...text.matchAll(/"sensitive": ?true,[^{}]{0,200}?"value": ?"([^\s"\\]{8,4096})(?=")/g)].map(
    ({ 0: whole, 1: value = "", index }) => ({ name: "secret", value, start: index + whole.length - value.length })
  );
}
function inRecords(text) {
  return [...text.matchAll(/"val(?:ue)?": ?"([^\s"\\]{8,4096})(?=")/gi)].map(({ 0: whole, 1: value = "", index }) => {
    const before = text.slice(Math.max(0, index - 400), index).split(/[{}]/).at(-1);
    const after = text.slice(index, index + whole.length + 400).split(/[{}]/, 1)[0];
    const name = /"(?:name|key|\w{1,20}(?:Name|Key))": ?"(?:[^"\s]*\/)?([\w.-]{2,80})"/i.exec(`${before}${after}`)?.[1];
    return { name: name ?? "", value, start: index + whole.length - value.length };
  });
}
var keywordsOf = (text) => keywordsIn(text, bytesOf(text));
var secretsAssignedIn = (line) => mergeHits(findCredentials(line), findChosenPasswords(line, keywordsOf(line)));
function findPrintedValues(text) {
  const keywords = keywordsOf(text);
  const mayHoldValue = keywords.length > 0 && (mayHoldRandom(text) || /pass/i.test(text));
  const labelled = mayHoldValue ? [...inPairs(text), ...inRecords(text), ...inTextTables(text, keywords), ...inHtmlTables(text)] : [];
  return [
    ...judgedAsAssigned([...labelled, ...markedSensitive(text)], secretsAssignedIn),
    ...findChosenPasswords(text, keywords)
  ];
}

// src/lib/secrets/project-env.ts
var import_node_path35 = require("node:path");

// src/lib/paths/placeholders.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_path30 = require("node:path");
var hasNoBlocks = (stats) => !!stats?.isFile() && stats.size > 0 && !stats.blocks;
var DATALESS = 1073741824;
var INLINE_BYTES = 1024;
var CLOUD_FOLDER = /\/(?:OneDrive|Dropbox|iCloud ?Drive|Google ?Drive|My Drive)[^/]*\//i;
var MOST_AT_ONCE = 500;
var MOST_REMEMBERED2 = 5e4;
var keyOf2 = ({ dev, ino, ctimeMs }) => `${dev} ${ino} ${ctimeMs}`;
var datalessByKey = new Map();
function isDataless(path, stats) {
  const known = datalessByKey.get(keyOf2(stats));
  if (known !== void 0) return known;
  if (datalessByKey.size > MOST_REMEMBERED2) datalessByKey.clear();
  const files = new Map([[path, stats]]);
  for (const { name } of entriesOf((0, import_node_path30.dirname)(path))) {
    const neighbour = (0, import_node_path30.join)((0, import_node_path30.dirname)(path), name);
    const found = files.size < MOST_AT_ONCE ? entryAt(neighbour) : void 0;
    if (hasNoBlocks(found) && !datalessByKey.has(keyOf2(found))) files.set(neighbour, found);
  }
  const { stdout } = (0, import_node_child_process.spawnSync)("/usr/bin/stat", ["-L", "-f", "%i %f", ...files.keys()], {
    encoding: "utf8",
    timeout: 2e3
  });
  const flags = new Map([...(stdout ?? "").matchAll(/^(\d+) (\d+)$/gm)].map(([, ino, bits]) => [Number(ino), bits]));
  for (const each of files.values())
    datalessByKey.set(keyOf2(each), (Number(flags.get(each.ino) ?? DATALESS) & DATALESS) !== 0);
  return datalessByKey.get(keyOf2(stats)) ?? true;
}
function isPlaceholder2(path, stats = entryAt(path)) {
  if (!hasNoBlocks(stats)) return false;
  if (process.platform === "darwin") return isDataless(path, stats);
  return stats.size > INLINE_BYTES && (process.platform === "win32" || CLOUD_FOLDER.test(path));
}

// src/lib/patterns.ts
function regExpOf(source, flags = "") {
  return orUndefined(() => new RegExp(source, flags));
}
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function wildcardSource(pattern2) {
  return pattern2.replace(/\\(.)|\*+|\[[!^]?\]?[^[\]]{0,200}\]|./gs, (token, escaped) => {
    if (token.startsWith("*")) return ".*";
    if (token === "?") return ".";
    if (token.length <= 2 || !token.startsWith("[")) return escapeRegExp(escaped ?? token);
    const literal = token.replaceAll("\\", "\\\\").replace(/\](?!$)/, "\\]");
    const set = literal.replace(/^\[!/, "[^");
    return regExpOf(set) ? set : escapeRegExp(token);
  });
}

// src/lib/secrets/fragments.ts
var GRAM = 6;
var STRIDES = { plain: 1, base64: 2, hex: 4 };
var LONGEST_GAP = 200;
var MOST_CHARACTERS = 5e4;
var FILTER_BITS = 18;
var isLetter = (code) => (code | 32) >= 97 && (code | 32) <= 122 || code >= 48 && code <= 57;
var nextGram = (gram, code) => (gram << 5 | code & 31) & 1073741823;
var slotOf = (gram) => Math.imul(gram, 2654435761) >>> 32 - FILTER_BITS;
function formsOf(of) {
  const bytes = Buffer.from(of.value);
  const inBase64 = [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
    const [from, to] = [Math.ceil(shift * 4 / 3), Math.floor((shift + bytes.length) * 4 / 3)];
    return { of, text: encoded.slice(from, to), encoding: "base64" };
  });
  return [{ of, text: of.value, encoding: "plain" }, ...inBase64, { of, text: bytes.toString("hex"), encoding: "hex" }];
}
function addForm({ places, filter }, form) {
  for (let at = 0, gram = 0, letters = 0; at < form.text.length; at++) {
    const code = form.text.charCodeAt(at);
    if (!isLetter(code)) continue;
    gram = nextGram(gram, code);
    if (++letters < GRAM || (letters - GRAM) % STRIDES[form.encoding] !== 0) continue;
    const others = places.get(gram);
    if (!others) places.set(gram, [{ form, at }]);
    else if (others.at(-1)?.form !== form) others.push({ form, at });
    filter[slotOf(gram)] = 1;
  }
}
function indexOf(values) {
  const index = { places: new Map(), filter: new Uint8Array(1 << FILTER_BITS) };
  let room = MOST_CHARACTERS;
  for (const value of values) {
    if (value.value.length > room) continue;
    room -= value.value.length;
    for (const form of formsOf(value)) addForm(index, form);
  }
  return index;
}
function candidatesIn2(text, filter) {
  const found = [];
  for (let at = 0, gram = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isLetter(code)) continue;
    gram = nextGram(gram, code);
    if (filter[slotOf(gram)]) found.push(gram, at);
  }
  return found;
}
function nextLetter(text, from, step) {
  for (let at = from + step; at >= 0 && at < text.length && Math.abs(at - from) <= LONGEST_GAP; at += step) {
    if (isLetter(text.charCodeAt(at))) return at;
  }
  return -1;
}
function follow(text, inText, form, inForm, step) {
  let last2 = [inText, inForm, 0];
  for (let [one, other] = [inText, inForm]; one >= 0 && other >= 0; ) {
    const letter = form.encoding === "hex" ? text.charAt(one).toLowerCase() : text[one];
    if (letter !== form.text[other]) break;
    last2 = [one, other, last2[2] + 1];
    [one, other] = [nextLetter(text, one, step), nextLetter(form.text, other, step)];
  }
  return last2;
}
function continues({ start, from }, { end, to }, text) {
  return from >= to - 1 && from <= to + 3 && start - end <= LONGEST_GAP && text.slice(end, start).includes("\n");
}
function addFragment(chains, text, inText, form, inForm) {
  const previous = chains.at(-1)?.at(-1);
  if (previous && inText < previous.end) return;
  const [start, from, letters] = follow(text, inText, form, inForm, -1);
  if (letters < GRAM || form.of.matchScope() === "nowhere") return;
  const [last2, lastInForm] = follow(text, inText, form, inForm, 1);
  const fragment = { start, end: last2 + 1, from, to: lastInForm + 1 };
  if (previous && continues(fragment, previous, text)) chains.at(-1)?.push(fragment);
  else chains.push([fragment]);
}
function fragmentsIn(text, { places, filter }) {
  const found = new Map();
  const candidates = candidatesIn2(text, filter);
  for (let next = 0; next < candidates.length; next += 2) {
    for (const { form, at } of places.get(candidates[next]) ?? []) {
      const chains = found.get(form) ?? [];
      found.set(form, chains);
      addFragment(chains, text, candidates[next + 1], form, at);
    }
  }
  return found;
}

// src/lib/secrets/altered-values.ts
var FEWEST_CHARACTERS = 12;
var MOST = 2 / 3;
var SHARED_START = /^(?:eyJ[\w-]+\.eyJ[\w-]+\.|(?:[a-z]{1,10}\d{0,2}[-_]){1,3})/;
var randomPartOf = memoize(({ value }) => {
  const blank = (part) => " ".repeat(part.length);
  const unlessWords = (part, letters) => wordShare(letters) >= 0.7 ? blank(part) : part;
  return value.replace(SHARED_START, blank).replace(/(?<![A-Za-z\d])([A-Za-z]+)\d{0,4}(?:[^A-Za-z\d]+|$)/g, unlessWords);
});
function endOf2(text, { end, to }, form) {
  if (form.encoding === "base64" && to >= form.text.length - 1)
    return end + (matchAt(/[\w+/-]{0,2}={1,2}/y, text, end)?.[0].length ?? 0);
  let signs = 0;
  while (form.text[to + signs] && text[end + signs] === form.text[to + signs]) signs++;
  return end + signs;
}
function judge2(text, form, chain) {
  const [first, last2] = [chain[0], chain.at(-1)];
  const { value, name } = form.of;
  const inValue = (at) => Math.round(at * value.length / form.text.length);
  const [from, to] = [inValue(first.from), inValue(last2.to + endOf2(text, last2, form) - last2.end)];
  const random = randomPartOf(form.of).slice(from, to).replaceAll(" ", "").length;
  const isMost = to - from >= value.length * MOST;
  const ending = form.text.slice(last2.to);
  const follows = text.slice(last2.end, last2.end + 100).replace(/\s+/g, "").startsWith(ending);
  const isWhole = follows && !/[A-Za-z\d]/.test(form.text.slice(0, first.from) + ending);
  const isLong = to - from >= FEWEST_CHARACTERS;
  const isEnough = random >= FEWEST_CHARACTERS || (form.encoding === "plain" ? isMost && random >= 10 || isWhole && (isLong || text.slice(first.start, last2.end).includes("\n")) : isMost && last2.to - first.from >= 8);
  if (!isEnough && !(isLong && isMost)) return void 0;
  const hits = chain.map(
    (each) => ({ kind: name, start: each.start, end: endOf2(text, each, form), value, grade: "certain" })
  );
  return { of: form.of, hits, needsContext: !isEnough };
}
function findAlteredValues(text, index) {
  return [...fragmentsIn(text, index)].flatMap(
    ([form, chains]) => chains.flatMap((chain) => judge2(text, form, chain) ?? [])
  );
}

// src/lib/secrets/credential-values.ts
var import_node_path31 = require("node:path");

// src/lib/secrets/spellings.ts
var ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
var LONGEST = 1e3;
var hexOf = (code, digits2) => code.toString(16).padStart(digits2, "0").replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
function escapesOf(sign) {
  const code = sign.codePointAt(0) ?? 0;
  const units = sign.split("").map((unit) => `\\\\{1,2}u${hexOf(unit.charCodeAt(0), 4)}`);
  const forms = [
    units.join(""),
    [...Buffer.from(sign)].map((byte) => `%${hexOf(byte, 2)}`).join(""),
    `&#0{0,3}${code};|&#x0{0,3}${hexOf(code, 1)};`,
    ENTITIES[sign] && `&${ENTITIES[sign]};`,
    sign === "'" && `'\\\\''|'"'"'|''`,
    sign === " " && "\\+",
    sign === "	" && "\\\\t",
    sign === "$" && "\\$\\$",
    `\\\\{0,3}${escapeRegExp(sign)}`
  ];
  return `(?:${forms.filter(Boolean).join("|")})`;
}
function spellingFinder(value, kind) {
  if (value.length > LONGEST || !/[^A-Za-z\d_-]/.test(value)) return (text) => occurrencesOf(value, text, kind, value);
  const plainParts = value.match(/[A-Za-z\d]+/g) ?? [];
  const pattern2 = lazy(() => new RegExp(value.replace(/[^A-Za-z\d]/gu, escapesOf), "g"));
  return (text) => plainParts.every((part) => text.includes(part)) ? [...text.matchAll(pattern2())].map(({ 0: found, index }) => ({ ...hitAt(index, found, kind, "certain"), value })) : [];
}

// src/lib/secrets/env-values.ts
var SHORTEST_VALUE = 6;
var SECRET_NAME = /(?:pass\w*d|pass|phrase|pwd?|secret|token|key|key_base|credentials?)_?\d*$/i;
var PASSWORD_NAME = /(?:password|passwd|passphrase|mnemonic|(?:seed|recovery)_?(?:phrase|words))_?\d*$/i;
var RESOURCE_NAME = /^(?=.{0,24}$)[a-z]+\d{0,2}(?:[-_:./]+(?:[a-z]+\d{0,2}|\d{1,4}))+:?$/;
var USED_AS_IS = /(?:jwt|session|cookie|sign|crypt|client|webhook|auth|api|token).*secret|secret.?key|^secret$/i;
var THREE_WORDS = /^(?=.{16})[a-z]+(?:[-_.][a-z]+){2}$/;
var DESCRIBES2 = /pass|secret|local|dev|test|admin|root|user|docker|postgres|sql|redis|mongo|db|app/;
var COMMIT_ID = /(?:^|[@+:-])[\da-f]{40}$/;
var PASSWORD_PART = /:\/\/[^\s/:@]{0,128}:([^\s/]{1,256})@|\b(?:password|pwd)=([^\s;&]+)/gi;
function envValue(name, value, matchScope) {
  const finder = lazy(() => spellingFinder(value, name));
  return { name, value, matchScope: lazy(matchScope), find: (text) => finder()(text) };
}
function isSecretName(name) {
  return PASSWORD_NAME.test(name) || classifyName(name) !== void 0;
}
function isMeantToBeSeen(name, value) {
  if (isPublicName(name) && !PASSWORD_NAME.test(name)) return true;
  if (COMMIT_ID.test(value) && !isSecretName(name)) return true;
  return isPublicValue(value) && (value.includes("/") || !/(?:pass\w*|secret)$/i.test(name));
}
function isDistinctive(name, value, isPassword) {
  if (isPassword && THREE_WORDS.test(value) && !DESCRIBES2.test(value)) return true;
  const isChosen = isPassword || USED_AS_IS.test(name) && !DESCRIBES2.test(value);
  return isRealPassword(value) && /\D/.test(value) && (isChosen || !RESOURCE_NAME.test(value));
}
function matchScopeOf(name, value) {
  if (isMeantToBeSeen(name, value) || isReference(value)) return "nowhere";
  if (value.length >= 16 && isSecretLiteral(value)) return "everywhere";
  const isPassword = PASSWORD_NAME.test(name) || classifyName(name) === "password";
  if (!(PASSWORD_NAME.test(name) || SECRET_NAME.test(name) && classifyName(name)) || isMadeUp(value))
    return "nowhere";
  if (isDistinctive(name, value, isPassword)) return "everywhere";
  const isCommonWord = /^(?:localhost|disabled|enabled)$/i.test(value) || /^[a-z]{0,11}$/i.test(value) && isCommonPassword(value);
  return isCommonWord ? "nowhere" : "beside-name";
}
function valuesOf(name, whole) {
  const parts = (values, isSecret) => values.map((value) => envValue(name, value, () => isSecret(value) ? "everywhere" : "nowhere"));
  if (/^[\w+:]+:\/\/|^[{[]|;\w[\w ]{0,30}=/.test(whole)) {
    const runs = whole.replace(/^\w+:\/\/[^/]*/, "").match(/[\w+-]{20}[\w+-]*/g) ?? [];
    return [
      ...parts(passwordsIn(whole), isRealPassword),
      ...parts(runs, (run) => !/public/i.test(name) && isSecretLiteral(run))
    ];
  }
  if (!whole.includes("\n")) return [envValue(name, whole, () => matchScopeOf(name, whole))];
  const isCertificate = whole.includes("-----BEGIN") && !whole.includes("PRIVATE");
  const lines = whole.split("\n").map((line) => line.trim());
  return parts(
    lines,
    (line) => !isCertificate && !line.startsWith("-----") && matchScopeOf(name, line) === "everywhere"
  );
}
function passwordsIn(connection) {
  return [...connection.matchAll(PASSWORD_PART)].map(([, inUrl, inField = ""]) => inUrl ?? inField);
}
function namesGivenBy(variables) {
  const namesOf = ([name, value]) => {
    if (passwordsIn(value).length > 0)
      return value.replace(PASSWORD_PART, (part) => part.replace(/:[^:]*@$|=.*/, "@")).split(/[:/@?;=&]/);
    return /(?:user|name|db|database|host|schema|bucket|project)$/i.test(name) ? [value] : [];
  };
  return new Set(variables.flatMap(namesOf));
}
function valuesOfVariables(variables) {
  const names = lazy(() => namesGivenBy(variables));
  const narrowed = ({ value, matchScope }) => matchScope() === "everywhere" && names().has(value) && !isSecretLiteral(value) ? "beside-name" : matchScope();
  return variables.flatMap(([name, value]) => valuesOf(name, value)).filter(({ value }) => value.length >= SHORTEST_VALUE).map((found) => ({ ...found, matchScope: lazy(() => narrowed(found)) }));
}
var RAW_LINE = /^[# \t]{0,8}(?:export )?([\w.-]{1,80}) ?= ?["'`]?([^\s"'`]+)["'`]?(?=[ \t]#|[ \t]?\r?$)/gm;
function envValuesIn(text) {
  const variables = parseEnvFile(text);
  const raw = [...text.matchAll(RAW_LINE)].map(([, name = "", value = ""]) => [name, value]);
  return valuesOfVariables([...variables, ...raw.filter(([name, value]) => variables.get(name) !== value)]);
}
function environmentValues(env) {
  const variables = Object.entries(env).map(([name, value = ""]) => [name, value]);
  const isPath = (value) => /^(?:\/[^+=]*$|[A-Za-z]:\\)/.test(value) && !isSecretLiteral(value);
  const counts = ({ name, value }) => isSecretName(name) && !/^(?:OLD)?PWD$|_SOCK$|^GIT_CONFIG_KEY_/.test(name) && !isPath(value) || passwordsIn(env[name] ?? "").includes(value);
  const candidates = variables.filter(
    ([name, value]) => /pass|pw|secret|token|key|cred|auth|_pat$|mnemonic|seed|user|db/i.test(name) || /@|;/.test(value)
  );
  return valuesOfVariables(candidates).map((found) => ({
    ...found,
    matchScope: lazy(() => counts(found) ? found.matchScope() : "nowhere")
  }));
}

// src/lib/secrets/credential-values.ts
var SETTING = /(?<![\w.-])([\w.-]{1,80})["']?[ \t]*[=:][ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|(?=([^\s"'/]\S*))[^\s:]*)/g;
var NETRC_PASSWORD = /\b(?:password|account)\s+(?:"([^"\n]+)"|(\S+))/g;
var PGPASS_LINE = /^(?:(?:[^:\\\n]|\\.)*:){4}(.+?)\r?$/gm;
var BARE_LINE = /^[ \t]*([\w+/.-]{16,}={0,2}|\w+:\/\/\S+)\r?$/gm;
var MESSAGE = new RegExp("^(?=.*\\b(?:passwords?|secret|token|key)\\b)\\p{L}+(?:,? [\\p{L}\\d'{}]+)+[.!?:]?$", "iu");
function passwordsIn2(name, text) {
  if (/^[._]netrc$/i.test(name))
    return [...text.matchAll(NETRC_PASSWORD)].map(([, quoted, bare = ""]) => quoted ?? bare);
  return /pgpass/i.test(name) ? [...text.matchAll(PGPASS_LINE)].map(([, password = ""]) => password) : void 0;
}
function settingsIn(text) {
  const settings = [...text.matchAll(SETTING)].map(
    ([, name = "", ...values]) => [name, values.find(Boolean) ?? ""]
  );
  const bare = text.includes("-----BEGIN") ? [] : [...text.matchAll(BARE_LINE)].filter(([, line = ""]) => line.includes("://") || isSecretLiteral(line));
  return [
    ...settings.filter(([name, value]) => isSecretName(name) && !MESSAGE.test(value)),
    ...bare.map(([, line = ""]) => ["credential", line])
  ];
}
function valuesInFile(path, text) {
  if (isEnvFileName((0, import_node_path31.basename)(path))) return envValuesIn(text);
  const passwords = passwordsIn2((0, import_node_path31.basename)(path), text)?.filter((password) => !isReference(password));
  if (!passwords) return valuesOfVariables(settingsIn(text));
  const isPgpass = /pgpass/i.test((0, import_node_path31.basename)(path));
  const lines = isPgpass ? text.match(/^[^#\n].*:.*[^\r\n]/gm) ?? [] : [];
  return [
    ...valuesOfVariables(passwords.map((password) => ["password", password])),
    // A weak password has no name beside it there, so its line goes as a whole.
    ...lines.map((line) => envValue("password", line, () => isHiddenAnyway(line) ? "nowhere" : "everywhere"))
  ];
}
function isHiddenAnyway(line) {
  const variables = (passwordsIn2("pgpass", line) ?? []).map((password) => ["password", password]);
  return valuesOfVariables(variables).some(({ matchScope }) => matchScope() === "everywhere");
}

// src/lib/secrets/env-search.ts
var import_node_path33 = require("node:path");

// src/lib/paths/private-folders.ts
var import_node_path32 = require("node:path");
var ASK_FIRST = ["Desktop", "Documents", "Downloads", "Library", "Movies", "Music", "Pictures", ".Trash"];
function privateFolders(home) {
  return process.platform === "darwin" ? [...ASK_FIRST.map((name) => (0, import_node_path32.join)(home, name)), "/Volumes"] : [];
}

// src/lib/paths/tool-names.ts
function anyOf(globs) {
  const pattern2 = lazy(() => new RegExp(`^(?:${globs.split(/\s+/).map(wildcardSource).join("|")})$`));
  return (name) => pattern2().test(name);
}
var isThirdPartyName = anyOf("node_modules site-packages __pycache__ Pods .git");
var isToolName = anyOf(`node_modules bower_components .pnpm-store .npm .venv __pycache__ __pypackages__ .eggs
  .tox .nox .hypothesis .ipynb_checkpoints .next .nuxt .svelte-kit .astro .angular .docusaurus .expo .turbo .nx
  .vite .swc .vercel .netlify .serverless .aws-sam cdk.out .terraform .gradle .dart_tool .stack-work dist-newstyle
  elm-stuff DerivedData CMakeFiles .nyc_output htmlcov .coverage lcov.info playwright-report storybook-static .DS_Store
  Thumbs.db .zcompdump* index.lock .*cache .coverage.* cmake-build-* *.egg-info *.pyc *.pyo *.o *.class *.tsbuildinfo
  *.pid`);
var isLeftoverName = anyOf("nohup.out *.log *.log.* *.tmp *.swp *.swo *.orig *.rej *.bak *~");
var isBuildName = anyOf("dist build out target coverage");
var isManifestName = anyOf(`package.json deno.json Cargo.toml go.mod pom.xml build.xml build.sbt build.gradle
  build.gradle.kts settings.gradle settings.gradle.kts CMakeLists.txt meson.build pyproject.toml setup.py pubspec.yaml
  mix.exs composer.json Gemfile`);
var TOOL_FOLDERS = [
  [anyOf(".build"), anyOf("Package.swift")],
  [anyOf(".output"), anyOf("nuxt.config.* nitro.config.*")],
  [anyOf("bin obj"), anyOf("*.csproj *.fsproj *.vbproj")],
  [anyOf("_build deps"), anyOf("mix.exs rebar.config dune-project")],
  [anyOf("vendor"), anyOf("composer.json go.mod")],
  [anyOf("Pods"), anyOf("Podfile")],
  [anyOf("zig-out"), anyOf("build.zig")]
];
var isTempName = anyOf("tmp temp .tmp .temp");
var isOutputName = anyOf(`logs log cache caches obj venv .build .output _build _site test-results dist-* build-*
  *-cache *_cache`);
var isGeneratedName = anyOf(`bin lib libs es esm cjs umd types typings public site static vendor deps Pods
  packages gen generated __generated__ .generated output release Release Debug artifacts reports bundle .bundle .yarn _
  bazel-* zig-out *-build *-dist *.min.* *bundle.js *.d.ts *.map *.so *.a *.dylib *.dll *.exe *.obj *.wasm *.jar *.whl
  *.tgz *.out *.aux *.lock *-lock.json *.generated.* *.gen.* *_pb2.py *.pb.go junit.xml coverage.*`);

// src/lib/secrets/env-search.ts
function fileFinder(picks, skips) {
  const listingOf = cacheUntilChanged((folder) => {
    const entries = entriesOf(folder);
    const pathOf3 = ({ name }) => withSeparator(folder) + name;
    return {
      files: entries.filter((entry) => !entry.isDirectory() && picks(`${folder}/${entry.name}`, entry.name)).map(pathOf3),
      folders: entries.filter((entry) => entry.isDirectory() && !skips(entry.name)).map(pathOf3)
    };
  });
  return (start, limit, closed = []) => {
    const [queue, found] = [new Set(start.map((folder) => (0, import_node_path33.normalize)(folder))), []];
    for (const folder of queue) {
      const { files, folders } = listingOf(folder);
      found.push(...files);
      for (const next of folders) if (queue.size < limit && !closed.includes(next)) queue.add(next);
    }
    return found;
  };
}
function foldersAround({ cwd, roots, project }) {
  return [...[...upwardFrom(cwd)].filter((folder) => roots.some((root) => isInside(folder, root))), project, ...roots];
}
var NEAREST_FOLDERS = 24;
var isOtherHidden = (name) => /^\.(?!devcontainer|docker|config|envs?$|secrets)/.test(name);
var isSkipped = (name) => isOtherHidden(name) || isThirdPartyName(name) || isBuildName(name) || name === "vendor" || name === "venv";
var findEnvFiles = fileFinder((_, name) => isEnvFileName(name), isSkipped);
function nearestEnvFiles(place) {
  return findEnvFiles(foldersAround(place), NEAREST_FOLDERS, privateFolders(place.home));
}

// src/lib/secrets/quoted-env.ts
var import_node_path34 = require("node:path");
var DIFF_HEADER = /^diff --(?:git|cc) (?:.* )?"?(?:\w\/)?([^\s"]+)"?\r?$/;
var SEARCH_LINE = /^(?:[^\s:]{1,80}:)??([^\s:]{1,240}?)(?::\d+:|-\d+-|:)(?=[# ]*(?:export )?\w+ ?=)(.*)/;
function quotedEnvValues(text, isAllowed) {
  if (!/\.(?:env|dev)/i.test(text)) return [];
  if (!/\.(?:env|dev\.vars)[\w.-]{0,40}(?::|-\d+-|"?\r?\n(?:index|new|deleted|old|similarity) )/i.test(text)) return [];
  const counts = (path) => isEnvFileName((0, import_node_path34.basename)(path)) && !isAllowed(path);
  const quoted = [];
  let isInEnvFile = false;
  for (const line of text.split("\n")) {
    const inDiff = DIFF_HEADER.exec(line)?.[1];
    if (inDiff || line.startsWith("commit ")) isInEnvFile = counts(inDiff ?? "");
    const [, file = "", found = ""] = SEARCH_LINE.exec(line) ?? [];
    if (counts(file)) quoted.push(found);
    else if (isInEnvFile && /^[-+ ]/.test(line)) quoted.push(line.replace(/^[-+ ]{1,2}/, ""));
  }
  return quoted.length > 0 ? envValuesIn(quoted.join("\n")) : [];
}

// src/lib/secrets/value-filter.ts
var FEWEST_CHARACTERS2 = 5e4;
var FEWEST_VALUES = 40;
var nextGram2 = (gram, code) => (gram << 6 | code & 63) & 16777215;
function gramsIn(text) {
  const bits = new Uint8Array(1 << 21);
  for (let at = 0, gram = 0; at < text.length; at++) {
    gram = nextGram2(gram, text.charCodeAt(at));
    bits[gram >> 3] = bits[gram >> 3] | 1 << (gram & 7);
  }
  return bits;
}
function mayOccur(part, bits) {
  for (let at = 0, gram = 0; at < part.length; at++) {
    gram = nextGram2(gram, part.charCodeAt(at));
    if (at >= 3 && !(bits[gram >> 3] & 1 << (gram & 7))) return false;
  }
  return true;
}
function thatMayOccur(values, text) {
  if (text.length < FEWEST_CHARACTERS2 || values.length < FEWEST_VALUES) return values;
  const bits = gramsIn(text);
  return values.filter(({ value }) => value.split(/[^A-Za-z\d]+/).every((part) => mayOccur(part, bits)));
}

// src/lib/secrets/project-env.ts
function isBesideName({ kind, start, end }, text) {
  const isInUrl = text[end] === "@";
  const link = `["'\`]?(?:[ \\t]*(?:=>?|[:|\u2502])[ \\t]*|[ \\t]+)["'\`]?${isInUrl ? "(?:\\S*:)?" : ""}$`;
  return new RegExp(escapeRegExp(kind) + link).test(textBefore(text, start, kind.length + 200));
}
var isUrlPassword = ({ start }, text) => /:\/\/[^\s/:@]*:$/.test(textBefore(text, start, 140));
function isFolderName(value, { cwd, roots }) {
  const isAbove = [cwd, ...roots].some((folder) => folder.split(/[/\\]/).includes(value));
  return isAbove || /^[\w.-]+$/.test(value) && roots.some((root) => statOf((0, import_node_path35.join)(root, value)));
}
var countsAnywhere = ({ value, matchScope }, place) => matchScope() === "everywhere" && !isFolderName(value, place);
function exactHitsOf(known, text, place) {
  const hits = known.find(text);
  if (hits.length === 0 || known.matchScope() === "nowhere") return [];
  return countsAnywhere(known, place) ? hits : hits.filter((hit) => isBesideName(hit, text));
}
function alteredHitsOf({ of, hits, needsContext }, text, place) {
  const first = hits[0];
  const counts = countsAnywhere(of, place) && (!needsContext || isUrlPassword(first, text));
  return counts || isBesideName(first, text) ? hits : [];
}
var SECRET_FILE_MEGABYTES = 16;
var secretFileAt = cacheUntilChanged((path) => {
  const bytes = orUndefined(() => readBytes(path, SECRET_FILE_MEGABYTES)) ?? Buffer.alloc(0);
  return { path, bytes: bytes.toString(), values: lazy(() => valuesInFile(path, decodeText(bytes))) };
});
var mayBeEncoded = (text) => /(?:[2-7][\da-f]\W{0,2}){6}/i.test(text) || (text.match(/[A-Za-z\d+/]{8,}/g) ?? []).some((run) => /[A-Z]/.test(run) && mayHoldRandom(run));
function mayShareValue(text, { bytes }) {
  if (text.length > 300 || bytes.includes("\0") || /[\\%]|&#?\w+;/.test(text) || mayBeEncoded(text)) return true;
  for (let at = 0; at + SHORTEST_VALUE <= text.length; at++) {
    if (bytes.includes(text.slice(at, at + SHORTEST_VALUE))) return true;
  }
  return false;
}
var valuesInEnvironment = memoize(environmentValues);
var indexOfOne = memoize((values) => indexOf(values));
var lastIndexed;
function indexFor(lists) {
  const known = lastIndexed?.lists;
  if (!lastIndexed || known?.length !== lists.length || lists.some((list, at) => list !== known[at]))
    lastIndexed = { lists, index: indexOf(lists.toSorted((one, other) => one.length - other.length).flat()) };
  return lastIndexed.index;
}
function withoutDefaults(hits, files, isDefault) {
  const found = new Set(hits.map(({ value }) => value));
  const defaults = new Set(
    files.flatMap(
      ({ path, values }) => values().flatMap(({ value }) => found.has(value) && isDefault(path, value) ? value : [])
    )
  );
  return hits.filter(({ value }) => !defaults.has(value));
}
function envValueFinder(place, isAllowed) {
  const nearest = lazy(() => nearestEnvFiles(place));
  const fileAt = memoize((path) => isAllowed(path) || isPlaceholder2(path) ? [] : [secretFileAt(path)]);
  return (text, secretFiles = [], isDefault) => {
    if (text.length < SHORTEST_VALUE) return [];
    const all = unique([...nearest(), ...secretFiles]).flatMap(fileAt);
    const files = all.filter((file) => mayShareValue(text, file));
    const inEnvironment = valuesInEnvironment(place.env);
    const values = [
      ...files.flatMap((file) => file.values()),
      ...inEnvironment,
      ...quotedEnvValues(text, (file) => isAllowed((0, import_node_path35.join)(place.cwd, file)))
    ];
    if (values.length === 0) return [];
    const index = files.length > 0 ? indexFor([inEnvironment, ...all.map((file) => file.values())]) : indexOfOne(inEnvironment);
    const hits = [
      ...thatMayOccur(values, text).flatMap((value) => exactHitsOf(value, text, place)),
      ...findAlteredValues(text, index).flatMap((altered) => alteredHitsOf(altered, text, place))
    ];
    return isDefault && hits.length > 0 ? withoutDefaults(hits, files, isDefault) : hits;
  };
}

// src/lib/secrets/sources.ts
var import_node_path36 = require("node:path");
var MOST_FILES = 200;
var SOURCE_MEGABYTES = 2;
var sourceText = (path) => isPlaceholder2(path) ? "" : textIfReadable(path, SOURCE_MEGABYTES * MEGABYTE) ?? "";
var LIKE_A_PATH = /[./\\]/;
function filesNamedIn(output, cwd, most = MOST_FILES) {
  if (!LIKE_A_PATH.test(output)) return [];
  const names = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names].map(([, inDiff, inSearch = ""]) => inDiff ?? inSearch)).filter((name) => LIKE_A_PATH.test(name)).slice(0, most).map((name) => (0, import_node_path36.resolve)(cwd, name));
}
var KEY_LINE_LENGTH = 64;
function hasBase64Line(text) {
  for (let from = 0, at = 0; from + KEY_LINE_LENGTH <= text.length; from = at) {
    for (at = from + KEY_LINE_LENGTH; /[A-Za-z\d+/]/.test(text.charAt(at - 1)); at--) if (at - 1 === from) return true;
  }
  return false;
}
function findKeyLines(output, files) {
  if (!hasBase64Line(output)) return [];
  return files().flatMap((file) => {
    const text = sourceText(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start, end }) => end - start >= 16);
    return lines.flatMap(({ start, end, kind, value }) => occurrencesOf(text.slice(start, end), output, kind, value));
  });
}

// src/lib/secrets/user-patterns.ts
var TIME_LIMIT_MS = 2e3;
var named2 = (source) => `the pattern ${JSON.stringify(source)} in secrets-scan.patterns`;
function hitsOf(pattern2, text) {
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
        this.problems.push(`${named2(source)} is ignored: ${cause}. Write it as a JavaScript regular expression.`);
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
        const hits = hitsOf(pattern2, text);
        this.spentMs += now() - startedAt;
        return hits;
      });
    } catch {
      this.overrun = new DeadlineError(`${named2(source)} did not finish within ${TIME_LIMIT_MS / 1e3} s`);
      return [];
    }
  }
};

// src/lib/secrets/secrets.ts
var MOST_PASSES = 8;
var isCertain = ({ grade }) => grade === "certain";
function secretsFor(place, settings, pathSettings = {}) {
  const { patterns: sources = [], allow: entries = [], allowPaths = [] } = settings;
  const allow = entries.map((entry) => typeof entry === "string" ? entry : entry.fingerprint);
  const patterns = new UserPatterns(sources);
  const isAllowedPath = (path) => matchesGlobs(path, allowPaths, place);
  const credentialsIn = memoize(findCredentials);
  const findEnvValues = envValueFinder(place, isAllowedPath);
  const without = (fingerprints, hits) => fingerprints.length === 0 ? hits : hits.filter(({ value }) => !fingerprints.includes(fingerprintOf(value)));
  const printedValuesIn = (text) => without(allow, findPrintedValues(text));
  function hitsIn(text, known = []) {
    const found = credentialsIn(text);
    const others = [...found.filter(isCertain), ...patterns.find(text), ...known];
    if (found.length + others.length === 0) return found;
    const all = mergeHits(mergeHits(findMarkers(text), others), found);
    return without(allow, all).filter(({ grade }) => grade !== "harmless");
  }
  function scanAll(text, path) {
    const hits = hitsIn(text);
    if ((hits.length > 0 || patterns.overrun) && path && isAllowedPath(path)) return [];
    if (patterns.overrun) throw patterns.overrun;
    return findingsOf(text, hits);
  }
  function scanStrictly(text, path) {
    if (path && isAllowedPath(path)) return [];
    return findingsOf(text, mergeHits(hitsIn(text), printedValuesIn(text)));
  }
  function allowedIn(file) {
    const text = sourceText(file);
    const findings = scanStrictly(text);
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
  function redactPlain(original, { sources: sources2, secretFiles, isDefault, likelyToHide }) {
    const files = lazy(() => unique([...sources2?.() ?? [], ...filesNamedIn(original, place.cwd)]));
    const allowed = lazy(() => files().flatMap(allowedIn));
    const secret = secretFiles?.() ?? sources2?.().filter((file) => isEnvFileName((0, import_node_path37.basename)(file))) ?? [];
    return replaceAll(original, (text) => {
      const known = [
        ...findEnvValues(text, secret, isDefault),
        ...findKeyLines(text, () => unique([...files(), ...secret]))
      ];
      const found = mergeHits(hitsIn(text, known), likelyToHide ? printedValuesIn(text) : []);
      const hits = likelyToHide ? found : found.filter(isCertain);
      if (hits.length === 0) return hits;
      const kept = without(allowed(), hits);
      const likely = kept.filter((hit) => !isCertain(hit));
      const hidden = new Set(likely.length > 0 ? likelyToHide?.(likely) : []);
      return kept.filter((hit) => isCertain(hit) || hidden.has(hit.value));
    });
  }
  function redact(original, origin = {}) {
    const plain = original.includes("\x1B") && redactPlain((0, import_node_util2.stripVTControlCharacters)(original), origin);
    return plain && plain.findings.length > 0 ? plain : redactPlain(original, origin);
  }
  function mask(original) {
    try {
      return replaceAll(original, (text) => hitsIn(text, [...findEnvValues(text), ...findByPosition(text)])).text;
    } catch {
      return "Belay withheld a text, because its secret scanner failed. The user can run its doctor command.";
    }
  }
  const scan = (text, path) => scanAll(text, path).filter(({ excusedAs }) => !excusedAs);
  const { protectedPaths = [], allowedPaths = [] } = pathSettings;
  const paths = {
    protectedGlobs: protectedPaths,
    isProtected: (path) => matchesGlobs(path, protectedPaths, place),
    isAllowed: (path) => matchesGlobs(path, allowedPaths, place)
  };
  return { scan, scanAll, scanStrictly, redact, mask, patterns, paths };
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

// src/core/settings/configured-rules.ts
function withConfiguredRules(hook, settings) {
  const own = settings.hooks[hook.name];
  if (!hook.rulesFrom || !own) return hook;
  const { rules, faults } = hook.rulesFrom(own);
  const unknown = Object.keys(own.rules).filter((id) => !rules.some((rule) => rule.id === id));
  const misnamed = unknown.map((id) => ({ key: "rules", fault: `names "${id}", which is the id of no rule` }));
  for (const { key, fault } of [...faults, ...misnamed]) {
    const files = settings.origins[`${hook.name}.${key}`] ?? [];
    settings.problems.push(`${files.join(" or ")}: ${hook.name}.${key} ${fault}.`);
  }
  return { ...hook, rules };
}

// src/core/settings/load.ts
var import_node_path40 = require("node:path");

// .generated/budget/validate.js
var import_ucs2length = __toESM(require_ucs2length());
var validate = validate0;
var schema0 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Belay settings", "type": "object", "definitions": { "enabled": { "type": "boolean", "default": true }, "debounceSeconds": { "type": "number", "minimum": 0, "maximum": 86400, "default": 30 }, "action": { "enum": ["deny", "ask", "warn", "off"] } }, "properties": { "$schema": { "type": "string" }, "asks": { "enum": ["ask", "deny", "warn"], "default": "ask" }, "budget": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "daily": { "type": "integer", "minimum": 0 }, "session": { "type": "integer", "minimum": 0 }, "dailyDollars": { "type": "number", "minimum": 0 }, "sessionDollars": { "type": "number", "minimum": 0 } } }, "env-guard": { "type": ["object", "boolean"], "additionalProperties": true, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "protectedPaths": { "type": "array", "items": { "type": "string" }, "default": [] }, "allowedPaths": { "type": "array", "items": { "type": "string" }, "default": [] } } }, "secrets-scan": { "type": ["object", "boolean"], "additionalProperties": true, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "patterns": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allowPaths": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allow": { "type": "array", "items": { "type": ["string", "object"], "pattern": "^[0-9a-f]{16}$", "properties": { "fingerprint": { "type": "string", "pattern": "^[0-9a-f]{16}$" }, "kind": { "type": "string" }, "file": { "type": "string" } }, "required": ["fingerprint"], "additionalProperties": false }, "default": [] } } }, "undo": { "type": ["object", "boolean"], "additionalProperties": true, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "maxFileMegabytes": { "type": "number", "exclusiveMinimum": 0, "maximum": 2e3, "default": 200 }, "maxStoreMegabytes": { "type": "number", "exclusiveMinimum": 0, "default": 2e3 }, "keepDays": { "type": "integer", "minimum": 1, "default": 14 } } } }, "additionalProperties": { "type": ["object", "boolean"], "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" } } } };
function validate1(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
  validate1.errors = vErrors;
  return errors === 0;
}
function validate3(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
  validate3.errors = vErrors;
  return errors === 0;
}
var func0 = import_ucs2length.default.default ?? import_ucs2length.default;
var pattern0 = new RegExp("^[0-9a-f]{16}$", "u");
function validate0(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!(key0 === "$schema" || key0 === "asks" || key0 === "budget" || key0 === "env-guard" || key0 === "secrets-scan" || key0 === "undo")) {
        let data0 = data[key0];
        if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
          const err0 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/type", keyword: "type", params: { type: schema0.additionalProperties.type }, message: "must be object,boolean" };
          if (vErrors === null) {
            vErrors = [err0];
          } else {
            vErrors.push(err0);
          }
          errors++;
        }
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
          if (data0.enabled !== void 0) {
            if (!validate1(data0.enabled, { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/enabled", parentData: data0, parentDataProperty: "enabled", rootData })) {
              vErrors = vErrors === null ? validate1.errors : vErrors.concat(validate1.errors);
              errors = vErrors.length;
            }
          }
          if (data0.debounceSeconds !== void 0) {
            if (!validate3(data0.debounceSeconds, { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/debounceSeconds", parentData: data0, parentDataProperty: "debounceSeconds", rootData })) {
              vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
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
        const err2 = { instancePath: instancePath + "/asks", schemaPath: "#/properties/asks/enum", keyword: "enum", params: { allowedValues: schema0.properties.asks.enum }, message: "must be equal to one of the allowed values" };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.budget !== void 0) {
      let data5 = data.budget;
      if (!(data5 && typeof data5 == "object" && !Array.isArray(data5)) && typeof data5 !== "boolean") {
        const err3 = { instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/type", keyword: "type", params: { type: schema0.properties.budget.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
      if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
        for (const key1 in data5) {
          if (!(key1 === "enabled" || key1 === "debounceSeconds" || key1 === "daily" || key1 === "session" || key1 === "dailyDollars" || key1 === "sessionDollars")) {
            const err4 = { instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
        }
        if (data5.enabled !== void 0) {
          if (!validate1(data5.enabled, { instancePath: instancePath + "/budget/enabled", parentData: data5, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate1.errors : vErrors.concat(validate1.errors);
            errors = vErrors.length;
          }
        }
        if (data5.debounceSeconds !== void 0) {
          if (!validate3(data5.debounceSeconds, { instancePath: instancePath + "/budget/debounceSeconds", parentData: data5, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
            errors = vErrors.length;
          }
        }
        if (data5.daily !== void 0) {
          let data8 = data5.daily;
          if (!(typeof data8 == "number" && (!(data8 % 1) && !isNaN(data8)) && isFinite(data8))) {
            const err5 = { instancePath: instancePath + "/budget/daily", schemaPath: "#/properties/budget/properties/daily/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err5];
            } else {
              vErrors.push(err5);
            }
            errors++;
          }
          if (typeof data8 == "number" && isFinite(data8)) {
            if (data8 < 0 || isNaN(data8)) {
              const err6 = { instancePath: instancePath + "/budget/daily", schemaPath: "#/properties/budget/properties/daily/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err6];
              } else {
                vErrors.push(err6);
              }
              errors++;
            }
          }
        }
        if (data5.session !== void 0) {
          let data9 = data5.session;
          if (!(typeof data9 == "number" && (!(data9 % 1) && !isNaN(data9)) && isFinite(data9))) {
            const err7 = { instancePath: instancePath + "/budget/session", schemaPath: "#/properties/budget/properties/session/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
          if (typeof data9 == "number" && isFinite(data9)) {
            if (data9 < 0 || isNaN(data9)) {
              const err8 = { instancePath: instancePath + "/budget/session", schemaPath: "#/properties/budget/properties/session/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err8];
              } else {
                vErrors.push(err8);
              }
              errors++;
            }
          }
        }
        if (data5.dailyDollars !== void 0) {
          let data10 = data5.dailyDollars;
          if (typeof data10 == "number" && isFinite(data10)) {
            if (data10 < 0 || isNaN(data10)) {
              const err9 = { instancePath: instancePath + "/budget/dailyDollars", schemaPath: "#/properties/budget/properties/dailyDollars/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err9];
              } else {
                vErrors.push(err9);
              }
              errors++;
            }
          } else {
            const err10 = { instancePath: instancePath + "/budget/dailyDollars", schemaPath: "#/properties/budget/properties/dailyDollars/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
        }
        if (data5.sessionDollars !== void 0) {
          let data11 = data5.sessionDollars;
          if (typeof data11 == "number" && isFinite(data11)) {
            if (data11 < 0 || isNaN(data11)) {
              const err11 = { instancePath: instancePath + "/budget/sessionDollars", schemaPath: "#/properties/budget/properties/sessionDollars/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err11];
              } else {
                vErrors.push(err11);
              }
              errors++;
            }
          } else {
            const err12 = { instancePath: instancePath + "/budget/sessionDollars", schemaPath: "#/properties/budget/properties/sessionDollars/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
        }
      }
    }
    if (data["env-guard"] !== void 0) {
      let data12 = data["env-guard"];
      if (!(data12 && typeof data12 == "object" && !Array.isArray(data12)) && typeof data12 !== "boolean") {
        const err13 = { instancePath: instancePath + "/env-guard", schemaPath: "#/properties/env-guard/type", keyword: "type", params: { type: schema0.properties["env-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
      if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
        if (data12.enabled !== void 0) {
          if (!validate1(data12.enabled, { instancePath: instancePath + "/env-guard/enabled", parentData: data12, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate1.errors : vErrors.concat(validate1.errors);
            errors = vErrors.length;
          }
        }
        if (data12.debounceSeconds !== void 0) {
          if (!validate3(data12.debounceSeconds, { instancePath: instancePath + "/env-guard/debounceSeconds", parentData: data12, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
            errors = vErrors.length;
          }
        }
        if (data12.protectedPaths !== void 0) {
          let data15 = data12.protectedPaths;
          if (Array.isArray(data15)) {
            const len0 = data15.length;
            for (let i0 = 0; i0 < len0; i0++) {
              if (typeof data15[i0] !== "string") {
                const err14 = { instancePath: instancePath + "/env-guard/protectedPaths/" + i0, schemaPath: "#/properties/env-guard/properties/protectedPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err14];
                } else {
                  vErrors.push(err14);
                }
                errors++;
              }
            }
          } else {
            const err15 = { instancePath: instancePath + "/env-guard/protectedPaths", schemaPath: "#/properties/env-guard/properties/protectedPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err15];
            } else {
              vErrors.push(err15);
            }
            errors++;
          }
        }
        if (data12.allowedPaths !== void 0) {
          let data17 = data12.allowedPaths;
          if (Array.isArray(data17)) {
            const len1 = data17.length;
            for (let i1 = 0; i1 < len1; i1++) {
              if (typeof data17[i1] !== "string") {
                const err16 = { instancePath: instancePath + "/env-guard/allowedPaths/" + i1, schemaPath: "#/properties/env-guard/properties/allowedPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err16];
                } else {
                  vErrors.push(err16);
                }
                errors++;
              }
            }
          } else {
            const err17 = { instancePath: instancePath + "/env-guard/allowedPaths", schemaPath: "#/properties/env-guard/properties/allowedPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err17];
            } else {
              vErrors.push(err17);
            }
            errors++;
          }
        }
      }
    }
    if (data["secrets-scan"] !== void 0) {
      let data19 = data["secrets-scan"];
      if (!(data19 && typeof data19 == "object" && !Array.isArray(data19)) && typeof data19 !== "boolean") {
        const err18 = { instancePath: instancePath + "/secrets-scan", schemaPath: "#/properties/secrets-scan/type", keyword: "type", params: { type: schema0.properties["secrets-scan"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err18];
        } else {
          vErrors.push(err18);
        }
        errors++;
      }
      if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
        if (data19.enabled !== void 0) {
          if (!validate1(data19.enabled, { instancePath: instancePath + "/secrets-scan/enabled", parentData: data19, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate1.errors : vErrors.concat(validate1.errors);
            errors = vErrors.length;
          }
        }
        if (data19.debounceSeconds !== void 0) {
          if (!validate3(data19.debounceSeconds, { instancePath: instancePath + "/secrets-scan/debounceSeconds", parentData: data19, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
            errors = vErrors.length;
          }
        }
        if (data19.patterns !== void 0) {
          let data22 = data19.patterns;
          if (Array.isArray(data22)) {
            const len2 = data22.length;
            for (let i2 = 0; i2 < len2; i2++) {
              let data23 = data22[i2];
              if (typeof data23 === "string") {
                if (func0(data23) < 1) {
                  const err19 = { instancePath: instancePath + "/secrets-scan/patterns/" + i2, schemaPath: "#/properties/secrets-scan/properties/patterns/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err19];
                  } else {
                    vErrors.push(err19);
                  }
                  errors++;
                }
              } else {
                const err20 = { instancePath: instancePath + "/secrets-scan/patterns/" + i2, schemaPath: "#/properties/secrets-scan/properties/patterns/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err20];
                } else {
                  vErrors.push(err20);
                }
                errors++;
              }
            }
          } else {
            const err21 = { instancePath: instancePath + "/secrets-scan/patterns", schemaPath: "#/properties/secrets-scan/properties/patterns/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err21];
            } else {
              vErrors.push(err21);
            }
            errors++;
          }
        }
        if (data19.allowPaths !== void 0) {
          let data24 = data19.allowPaths;
          if (Array.isArray(data24)) {
            const len3 = data24.length;
            for (let i3 = 0; i3 < len3; i3++) {
              let data25 = data24[i3];
              if (typeof data25 === "string") {
                if (func0(data25) < 1) {
                  const err22 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i3, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err22];
                  } else {
                    vErrors.push(err22);
                  }
                  errors++;
                }
              } else {
                const err23 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i3, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err23];
                } else {
                  vErrors.push(err23);
                }
                errors++;
              }
            }
          } else {
            const err24 = { instancePath: instancePath + "/secrets-scan/allowPaths", schemaPath: "#/properties/secrets-scan/properties/allowPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err24];
            } else {
              vErrors.push(err24);
            }
            errors++;
          }
        }
        if (data19.allow !== void 0) {
          let data26 = data19.allow;
          if (Array.isArray(data26)) {
            const len4 = data26.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data27 = data26[i4];
              if (typeof data27 !== "string" && !(data27 && typeof data27 == "object" && !Array.isArray(data27))) {
                const err25 = { instancePath: instancePath + "/secrets-scan/allow/" + i4, schemaPath: "#/properties/secrets-scan/properties/allow/items/type", keyword: "type", params: { type: schema0.properties["secrets-scan"].properties.allow.items.type }, message: "must be string,object" };
                if (vErrors === null) {
                  vErrors = [err25];
                } else {
                  vErrors.push(err25);
                }
                errors++;
              }
              if (typeof data27 === "string") {
                if (!pattern0.test(data27)) {
                  const err26 = { instancePath: instancePath + "/secrets-scan/allow/" + i4, schemaPath: "#/properties/secrets-scan/properties/allow/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{16}$" }, message: 'must match pattern "^[0-9a-f]{16}$"' };
                  if (vErrors === null) {
                    vErrors = [err26];
                  } else {
                    vErrors.push(err26);
                  }
                  errors++;
                }
              }
              if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
                if (data27.fingerprint === void 0) {
                  const err27 = { instancePath: instancePath + "/secrets-scan/allow/" + i4, schemaPath: "#/properties/secrets-scan/properties/allow/items/required", keyword: "required", params: { missingProperty: "fingerprint" }, message: "must have required property 'fingerprint'" };
                  if (vErrors === null) {
                    vErrors = [err27];
                  } else {
                    vErrors.push(err27);
                  }
                  errors++;
                }
                for (const key2 in data27) {
                  if (!(key2 === "fingerprint" || key2 === "kind" || key2 === "file")) {
                    const err28 = { instancePath: instancePath + "/secrets-scan/allow/" + i4, schemaPath: "#/properties/secrets-scan/properties/allow/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties" };
                    if (vErrors === null) {
                      vErrors = [err28];
                    } else {
                      vErrors.push(err28);
                    }
                    errors++;
                  }
                }
                if (data27.fingerprint !== void 0) {
                  let data28 = data27.fingerprint;
                  if (typeof data28 === "string") {
                    if (!pattern0.test(data28)) {
                      const err29 = { instancePath: instancePath + "/secrets-scan/allow/" + i4 + "/fingerprint", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/fingerprint/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{16}$" }, message: 'must match pattern "^[0-9a-f]{16}$"' };
                      if (vErrors === null) {
                        vErrors = [err29];
                      } else {
                        vErrors.push(err29);
                      }
                      errors++;
                    }
                  } else {
                    const err30 = { instancePath: instancePath + "/secrets-scan/allow/" + i4 + "/fingerprint", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/fingerprint/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                }
                if (data27.kind !== void 0) {
                  if (typeof data27.kind !== "string") {
                    const err31 = { instancePath: instancePath + "/secrets-scan/allow/" + i4 + "/kind", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/kind/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err31];
                    } else {
                      vErrors.push(err31);
                    }
                    errors++;
                  }
                }
                if (data27.file !== void 0) {
                  if (typeof data27.file !== "string") {
                    const err32 = { instancePath: instancePath + "/secrets-scan/allow/" + i4 + "/file", schemaPath: "#/properties/secrets-scan/properties/allow/items/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                    if (vErrors === null) {
                      vErrors = [err32];
                    } else {
                      vErrors.push(err32);
                    }
                    errors++;
                  }
                }
              }
            }
          } else {
            const err33 = { instancePath: instancePath + "/secrets-scan/allow", schemaPath: "#/properties/secrets-scan/properties/allow/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err33];
            } else {
              vErrors.push(err33);
            }
            errors++;
          }
        }
      }
    }
    if (data.undo !== void 0) {
      let data31 = data.undo;
      if (!(data31 && typeof data31 == "object" && !Array.isArray(data31)) && typeof data31 !== "boolean") {
        const err34 = { instancePath: instancePath + "/undo", schemaPath: "#/properties/undo/type", keyword: "type", params: { type: schema0.properties.undo.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err34];
        } else {
          vErrors.push(err34);
        }
        errors++;
      }
      if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
        if (data31.enabled !== void 0) {
          if (!validate1(data31.enabled, { instancePath: instancePath + "/undo/enabled", parentData: data31, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate1.errors : vErrors.concat(validate1.errors);
            errors = vErrors.length;
          }
        }
        if (data31.debounceSeconds !== void 0) {
          if (!validate3(data31.debounceSeconds, { instancePath: instancePath + "/undo/debounceSeconds", parentData: data31, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
            errors = vErrors.length;
          }
        }
        if (data31.maxFileMegabytes !== void 0) {
          let data34 = data31.maxFileMegabytes;
          if (typeof data34 == "number" && isFinite(data34)) {
            if (data34 > 2e3 || isNaN(data34)) {
              const err35 = { instancePath: instancePath + "/undo/maxFileMegabytes", schemaPath: "#/properties/undo/properties/maxFileMegabytes/maximum", keyword: "maximum", params: { comparison: "<=", limit: 2e3 }, message: "must be <= 2000" };
              if (vErrors === null) {
                vErrors = [err35];
              } else {
                vErrors.push(err35);
              }
              errors++;
            }
            if (data34 <= 0 || isNaN(data34)) {
              const err36 = { instancePath: instancePath + "/undo/maxFileMegabytes", schemaPath: "#/properties/undo/properties/maxFileMegabytes/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err36];
              } else {
                vErrors.push(err36);
              }
              errors++;
            }
          } else {
            const err37 = { instancePath: instancePath + "/undo/maxFileMegabytes", schemaPath: "#/properties/undo/properties/maxFileMegabytes/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
        }
        if (data31.maxStoreMegabytes !== void 0) {
          let data35 = data31.maxStoreMegabytes;
          if (typeof data35 == "number" && isFinite(data35)) {
            if (data35 <= 0 || isNaN(data35)) {
              const err38 = { instancePath: instancePath + "/undo/maxStoreMegabytes", schemaPath: "#/properties/undo/properties/maxStoreMegabytes/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err38];
              } else {
                vErrors.push(err38);
              }
              errors++;
            }
          } else {
            const err39 = { instancePath: instancePath + "/undo/maxStoreMegabytes", schemaPath: "#/properties/undo/properties/maxStoreMegabytes/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err39];
            } else {
              vErrors.push(err39);
            }
            errors++;
          }
        }
        if (data31.keepDays !== void 0) {
          let data36 = data31.keepDays;
          if (!(typeof data36 == "number" && (!(data36 % 1) && !isNaN(data36)) && isFinite(data36))) {
            const err40 = { instancePath: instancePath + "/undo/keepDays", schemaPath: "#/properties/undo/properties/keepDays/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
            if (vErrors === null) {
              vErrors = [err40];
            } else {
              vErrors.push(err40);
            }
            errors++;
          }
          if (typeof data36 == "number" && isFinite(data36)) {
            if (data36 < 1 || isNaN(data36)) {
              const err41 = { instancePath: instancePath + "/undo/keepDays", schemaPath: "#/properties/undo/properties/keepDays/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1" };
              if (vErrors === null) {
                vErrors = [err41];
              } else {
                vErrors.push(err41);
              }
              errors++;
            }
          }
        }
      }
    }
  } else {
    const err42 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    if (vErrors === null) {
      vErrors = [err42];
    } else {
      vErrors.push(err42);
    }
    errors++;
  }
  validate0.errors = vErrors;
  return errors === 0;
}

// src/lib/jsonc.ts
var import_jsonc_parser2 = __toESM(require_jsonc_parser_parse_printParseErrorCode(), 1);
function parseJsonc(text) {
  const errors = [];
  const value = (0, import_jsonc_parser2.parse)(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) {
    const cause = (0, import_jsonc_parser2.printParseErrorCode)(first.error).replace(/(?<=.)[A-Z]/g, " $&");
    throw new Error(`${cause.toLowerCase()} on line ${text.slice(0, first.offset).split("\n").length}`);
  }
  if (!isFields(value)) throw new Error("it must contain one JSON object");
  return value;
}

// src/core/settings/file.ts
function pathOf2(error) {
  const steps = error.instancePath.split("/").slice(1);
  const path = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return error.keyword === "additionalProperties" ? [...path, error.params.additionalProperty] : path;
}
function complaintOf(error) {
  if (error.keyword === "additionalProperties") return "is not a setting";
  if (error.keyword === "enum") return `must be one of ${error.params.allowedValues.join(", ")}`;
  return error.message?.replace("object,boolean", "object or boolean") ?? "is not valid";
}
function drop(values, [hook = "", key, item]) {
  const own = values[hook];
  const value = isFields(own) && key !== void 0 ? own[key] : void 0;
  if (item !== void 0 && Array.isArray(value) && (isFields(value[Number(item)]) || !(item in value))) {
    delete value[Number(item)];
    return "entry";
  }
  if (key === "rules" && item !== void 0 && isFields(value)) delete value[item];
  else if (key === void 0) delete values[hook];
  else if (isFields(own)) delete own[key];
  return "setting";
}
function closeHoles(values) {
  for (const own of Object.values(values).filter(isFields))
    for (const [key, value] of Object.entries(own)) if (Array.isArray(value)) own[key] = value.filter(() => true);
}
function readSettingsFile(file) {
  let values;
  try {
    const text = readText(file, 1);
    if (text === void 0) return void 0;
    values = parseJsonc(text);
  } catch (error) {
    return { values: {}, problems: [`${file} is ignored: ${messageOf(error)}. Fix the file to use its settings.`] };
  }
  const problems = new Map();
  for (const error of validate(values) ? [] : validate.errors ?? []) {
    const path = pathOf2(error);
    const key = path.join(".");
    const result = drop(values, path) === "entry" ? "That entry is ignored" : "The default applies";
    if (problems.has(key)) continue;
    problems.set(key, `${file}: ${key} ${complaintOf(error)}. ${result} until you correct or remove it.`);
  }
  if (problems.size > 0) closeHoles(values);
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
    return Object.entries(value).some(([rule, action]) => isWeaker(action, actions[rule] ?? "deny"));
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
var import_node_path38 = require("node:path");
function isOwnHook(name, place) {
  const folders = claudeFolders(place);
  return /^[\w-]+$/.test(name) && folders.some((folder) => statOf((0, import_node_path38.join)(folder, "hooks", `${name}.mjs`)));
}

// src/core/settings/trust.ts
var import_node_path39 = require("node:path");
var projectOf2 = ({ file }) => inMainCheckout((0, import_node_path39.dirname)((0, import_node_path39.dirname)(file)));
var recordFile = (project, place) => (0, import_node_path39.join)(place.stateDir, "trust", `${digest(project)}.json`);
var digestOf2 = ({ key, value }) => digest(JSON.stringify([key, value]));
function approvedIn(project, place) {
  const approved = readRecord(recordFile(project, place))?.approved;
  return Array.isArray(approved) ? approved : [];
}
function isTrusted(command, place) {
  return approvedIn(projectOf2(command), place).includes(digestOf2(command));
}

// src/core/settings/load.ts
var NO_ENTRY = { rules: {}, settings: {} };
function defaultsOf(entry) {
  const settings = { enabled: true, debounceSeconds: DEBOUNCE_SECONDS, rules: {} };
  for (const [key, behaviour] of Object.entries(entry.settings)) settings[key] = behaviour.default;
  return settings;
}
function userSettingsFile(place) {
  return (0, import_node_path40.join)(place.configDir, "belay.json");
}
function projectSettingsFiles(place) {
  const files = ["belay.json", "belay.local.json"].map((name) => nearestClaudeFile(place, name));
  return files.filter((file) => file !== void 0 && file !== userSettingsFile(place));
}
function applySetting(settings, name, [setting, value], entry, layer) {
  const { file, isProject, place } = layer;
  const own = settings.hooks[name];
  const key = `${name}.${setting}`;
  const { from, joins } = entry.settings[setting] ?? {};
  if (isProject && from === "user")
    return void settings.problems.push(
      `${file}: ${key} is ignored in a project. Move it to ${userSettingsFile(place)}.`
    );
  if (isProject && from === "trusted" && !isTrusted({ file, key, value }, place))
    return void settings.untrusted.push({ file, key, value });
  if (isProject && loosens(setting, value, own, entry)) settings.loosened.push({ file, key });
  if (setting === "rules") own.rules = { ...own.rules, ...value };
  else own[setting] = joins ? [own[setting] ?? [], value].flat() : value;
  settings.origins[key] = joins || setting === "rules" ? [...settings.origins[key] ?? [], file] : [file];
}
function applyHook(settings, name, values, entry, layer) {
  settings.hooks[name] ??= defaultsOf(entry);
  for (const pair of Object.entries(values)) applySetting(settings, name, pair, entry, layer);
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
var import_node_path41 = require("node:path");
function switchFileIn(claudeFolder) {
  return (0, import_node_path41.join)(claudeFolder, "hooks", "disabled");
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
function isRuleOfAnotherBundle(name, catalog2) {
  const [hook = "", rule] = name.split("/");
  return rule !== void 0 && catalog2[hook]?.isPartial === true;
}
function readSwitch(place, catalog2) {
  const found = { files: [], problems: [] };
  for (const file of claudeFolders(place).map(switchFileIn)) {
    try {
      const text = readText(file, 1);
      if (text === void 0) continue;
      const names = namesInSwitch(text);
      const judged = names.filter((name) => !isRuleOfAnotherBundle(name, catalog2));
      const off = judged.filter((name) => isKnownName(name, catalog2, place));
      found.files.push({ file, off: text.trim() === "" ? "all" : off });
      for (const name of judged.filter((name2) => !off.includes(name2))) {
        found.problems.push(`${file}: "${name}" is not a hook or rule, so it turns nothing off. Correct or remove it.`);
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
function readSetup(declared, host, usual) {
  const sandbox = host.sandboxOf?.(usual);
  const place = sandbox?.stateDir ? { ...usual, stateDir: sandbox.stateDir } : usual;
  const own = declared.filter((hook) => !Object.hasOwn(catalog, hook.name));
  const declaredCatalog = { ...catalog, ...catalogOf(own) };
  const settings = loadSettings(place, declaredCatalog);
  const available = declared.map((hook) => withConfiguredRules(hook, settings));
  const catalog2 = { ...declaredCatalog, ...catalogOf(available.filter(({ rulesFrom }) => rulesFrom)) };
  const killSwitch = readSwitch(place, catalog2);
  const allOff = killSwitch.files.some(({ off }) => off === "all");
  const switchedOff = new Set(killSwitch.files.flatMap(({ off }) => off));
  const settingsOf = (hook) => settings.hooks[hook];
  const isInForce = ({ name, needs, needsHome }) => {
    if (needsHome && sandbox) return false;
    const own2 = settingsOf(name);
    return !allOff && !switchedOff.has(name) && own2.enabled && (needs?.some((key) => hasValue(own2[key])) ?? true);
  };
  const hooks = available.filter(isInForce).sort((a, b) => orderOf(a) - orderOf(b));
  const isOn = (name) => {
    const [hook = "", rule] = name.split("/");
    if (!hooks.some((candidate) => candidate.name === hook)) return false;
    return rule === void 0 || !switchedOff.has(name) && settingsOf(hook).rules[rule] !== "off";
  };
  const secrets = lazy(() => secretsFor(place, settings.hooks["secrets-scan"] ?? {}, settings.hooks["env-guard"]));
  const isBuiltIn = own.length === 0;
  return {
    place,
    host,
    catalog: catalog2,
    switch: killSwitch,
    settings,
    available,
    hooks,
    allOff,
    sandbox,
    isBuiltIn,
    isOn,
    settingsOf,
    secrets
  };
}

// src/core/runtime/status.ts
function statusLine({ switch: { files }, settings, place, allOff }, session) {
  if (allOff) return "every hook is off";
  const bySettings = Object.entries(settings.hooks).flatMap(
    ([hook, { enabled, rules }]) => enabled ? Object.keys(rules).flatMap((rule) => rules[rule] === "off" ? `${hook}/${rule}` : []) : hook
  );
  const off = unique([...files.flatMap(({ off: off2 }) => off2), ...bySettings]);
  const parts = [off.length > 0 && `off: ${firstFew(off)}`, isUnattended(place, session) && "unattended"];
  return parts.filter(Boolean).join("; ");
}

// src/core/runtime/stdio.ts
var import_node_fs15 = require("node:fs");
var EVENT_MEGABYTES = 64;
function retryingWhileBusy(transfer) {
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
function readStandardInput() {
  const pieces = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let size = 0; size < EVENT_MEGABYTES * MEGABYTE; ) {
    const count = retryingWhileBusy(() => (0, import_node_fs15.readSync)(0, buffer));
    if (count === 0) break;
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  return Buffer.concat(pieces);
}
function print(descriptor, text) {
  const bytes = Buffer.from(`${text}
`);
  for (let sent = 0; sent < bytes.length; ) sent += retryingWhileBusy(() => (0, import_node_fs15.writeSync)(descriptor, bytes, sent));
}

// src/core/runtime/respond.ts
var MARGIN_SECONDS = 5;
var eventTooLarge = () => new LimitError("the event", `${EVENT_MEGABYTES} MB`);
function parseEvent(text) {
  try {
    const event = JSON.parse(text);
    return isFields(event) ? event : {};
  } catch {
    throw new Error(text.trim() ? "the event is cut off or is not JSON" : "the event is empty");
  }
}
function readInput(read3) {
  try {
    const text = read3();
    const isTooLarge = Buffer.byteLength(text) >= EVENT_MEGABYTES * MEGABYTE;
    return { input: parseEvent(text), fault: isTooLarge && eventTooLarge() };
  } catch (fault) {
    return { input: {}, fault };
  }
}
function addFault(error, { serves, content, guarded }, { setup, runs, verdicts }) {
  const { hooks, host } = setup;
  for (const name of serves) {
    const skipped = hooks.find((hook) => failsClosed(hook, name) && !runs.some((run) => run.hook === hook.name));
    if (!skipped) continue;
    verdicts.push({ hook: skipped.name, ...withholding(skipped.name, name, failureOf(error).failure, content, host) });
    return;
  }
  const stops = guarded && hooks.some(isGuard);
  verdicts.push({ hook: hooks[0]?.name ?? "", ...stops ? undecided(error, host) : failureOf(error) });
}
async function respond({ hooks, hosts: hosts2, workspace: workspace2, analyse: analyse2 }, request2) {
  const { read: read3, env, transport, allowance } = request2;
  const { input, fault } = readInput(read3);
  const { host, wiredTo } = chooseHost(hosts2, input, request2.wiredTo, env);
  const message = host.receive(input, wiredTo, env);
  if (!message) return { reply: void 0, finish: () => {
  } };
  const { name, cwd, session, agent, timeout } = message;
  const project = host.projectFolder(env);
  const setup = readSetup(hooks, host, placeOf((0, import_node_path42.resolve)(cwd ?? project ?? "."), env, project, host.addedFolders));
  const seconds = timeout - MARGIN_SECONDS;
  const turns = workspace2.turnsOf(setup.place, session, hooks[0]?.name ?? "");
  const exchange = new Exchange(setup, { event: name, transport, session, agent, seconds, allowance }, turns);
  if (host.unsupported) return { reply: message.encode({ toUser: notGuarding(exchange) }), finish: () => {
  } };
  let event;
  let outcome = {};
  try {
    if (fault) throw fault;
    event = message.decode((call) => toolCall(call, analyse2, setup.place));
    outcome = await sharingAnswers(async () => event ? dispatch(event, exchange, workspace2) : {});
  } catch (error) {
    if (error instanceof TooMuchWork) return { event, reply: void 0, declined: true, finish: () => {
    } };
    addFault(error, message, exchange);
    outcome = outcomeOf(exchange, [], false);
  }
  return {
    name,
    event,
    reply: message.encode(outcome),
    editsWait: exchange.editsWait,
    idleWork: exchange.idleWork,
    status: () => statusLine(setup, session),
    needsCost: setup.hooks.some((hook) => hook.needsCost?.(setup.settingsOf(hook.name))),
    finish: () => setup.hooks.length > 0 && recordOutcome(exchange)
  };
}

// src/core/runtime/script.ts
function decodeEvent(bytes) {
  if (bytes.length >= EVENT_MEGABYTES * MEGABYTE) throw eventTooLarge();
  return new TextDecoder().decode(bytes);
}
async function runScript(runtime, { input, onResponse } = {}) {
  const { env } = process;
  const wiredTo = process.argv[2];
  const read3 = () => decodeEvent(input ?? readStandardInput());
  try {
    const response = await respond(runtime, { read: read3, wiredTo, env, transport: "script" });
    for (const line of [response.reply ?? []].flat()) print(1, JSON.stringify(line));
    response.finish();
    onResponse?.(response);
    process.exit(0);
  } catch (error) {
    const { host, wiredTo: event } = chooseHost(runtime.hosts, {}, wiredTo, env);
    const stops = host.receive({}, event, env)?.guarded && runtime.hooks.some(isGuard);
    print(2, `Belay failed: ${messageOf(error)}. The user can run ${host.command("doctor")}.`);
    process.exit(stops ? 2 : 1);
  }
}

// src/hosts/reply.ts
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
  if (event === "PreToolUse" && outcome.endsRun)
    return { ...reply, continue: false, stopReason: "Belay ended the run." };
  if (event === "Stop" && outcome.toAgent) return { ...reply, decision: "block", reason: outcome.toAgent };
  return isEmpty(reply) ? void 0 : reply;
}

// src/hosts/fields.ts
var textOf = (value) => typeof value === "string" ? value : "";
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
function subjectOf2(input) {
  const file = PATH_ARGUMENTS.map((name) => input[name]).find((value) => typeof value === "string");
  return { command: typeof input.command === "string" ? input.command : void 0, file };
}

// src/hosts/wire.ts
function receiver(events, replyOf4, outputOf2 = (input) => input.tool_response) {
  return (input, wiredTo = "", env) => {
    const name = textOf(input.hook_event_name) || (Object.hasOwn(events, wiredTo) ? wiredTo : "PreToolUse");
    const wire = Object.hasOwn(events, name) ? events[name] : void 0;
    if (!wire) return void 0;
    return {
      name,
      cwd: textOf(input.cwd) || void 0,
      session: textOf(input.session_id) || "unknown",
      agent: textOf(input.agent_id) || void 0,
      timeout: wire.timeout,
      guarded: wire.guarded ?? false,
      serves: wire.serves,
      content: input.prompt ?? outputOf2(input),
      decode(complete) {
        if (input.hook_event_name !== name) throw new Error("the event has no hook_event_name");
        if (typeof (input.cwd ?? "") !== "string") throw new Error("the event's cwd is not a path");
        return wire.decode(input, complete, env);
      },
      encode: (outcome) => replyOf4(name, outcome)
    };
  };
}
var startOf = (input) => ({ name: "start", event: { source: textOf(input.source) } });
var listOf = (value) => Array.isArray(value) ? value.filter(isFields) : [];
var isAgentsWork = ({ type }) => type === "subagent" || type === "workflow";
function stopOf2(input) {
  const tasks = listOf(input.background_tasks);
  const running = tasks.flatMap((task) => isAgentsWork(task) ? [] : textOf(task.command ?? task.description) || []);
  return {
    name: "stop",
    event: {
      lastMessage: textOf(input.last_assistant_message),
      again: input.stop_hook_active === true,
      busy: tasks.some(isAgentsWork),
      running: Array.isArray(input.background_tasks) ? running : void 0,
      scheduled: listOf(input.session_crons).map(({ prompt: prompt2 }) => textOf(prompt2))
    }
  };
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
var notificationOf = (input) => attention(NOTIFICATION_REASONS.get(input.notification_type), input.message);

// src/hosts/claude-code/added-folders.ts
var import_node_path43 = require("node:path");

// src/hosts/claude-code/frames.ts
var COST = "BELAY_COST";
var HAND_OVER = "BELAY_WORKER";
var ADDED_FOLDERS = "BELAY_ADDED_FOLDERS";
var ALERT_FILE = "BELAY_ALERT_FILE";
var PIECE_LENGTH = 1024 * 1024;

// src/hosts/claude-code/added-folders.ts
function fromSettings({ configDir, project }) {
  const inProject = ["settings.json", "settings.local.json"].map((name) => (0, import_node_path43.join)(project, ".claude", name));
  return [(0, import_node_path43.join)(configDir, "settings.json"), ...inProject].flatMap(
    (file) => orUndefined(() => JSON.parse(textIfReadable(file) ?? "{}").permissions?.additionalDirectories) ?? []
  );
}
function fromCommandLine({ env }) {
  const words2 = env.CLAUDE_PID && textIfReadable(`/proc/${env.CLAUDE_PID}/cmdline`) || "";
  const lists = words2.matchAll(/\0--add-dir(?:=([^\0]+)|((?:\0[^\0-][^\0]*)+))/g);
  return [...lists].flatMap(([, one, many = ""]) => one ?? many.slice(1).split("\0"));
}
function addedFolders(place) {
  const prefix = `${place.env.CLAUDE_PID}:`;
  const shared = place.env[ADDED_FOLDERS];
  const folders = shared?.startsWith(prefix) ? JSON.parse(shared.slice(prefix.length)) : [...fromSettings(place), ...fromCommandLine(place)];
  const atStart = { ...place, cwd: place.project };
  return folders.flatMap((folder) => typeof folder === "string" ? toolPath(folder, atStart) : []);
}

// src/hosts/claude-code/tools.ts
var import_node_url = require("node:url");

// src/hosts/tools.ts
function searchIn(path, input) {
  const pattern2 = requiredText(input, "pattern");
  const named3 = (optionalText(input, "glob") ?? "").match(/(?:[^\s,{]|\{[^{}]*\})+/g) ?? [];
  const type = optionalText(input, "type");
  if (optionalText(input, "output_mode") !== "content") return void 0;
  const globs = type ? [...named3, `*.${type}`] : named3;
  return { kind: "search", path, pattern: pattern2, ignoreCase: input["-i"] === true, globs };
}
var request = (value) => ({ kind: "request", text: textsIn(value).join("\n") });

// src/hosts/claude-code/tools.ts
function replacementOf(edit2) {
  if (!isFields(edit2)) throw new TypeError("one of the call's edits is not an object");
  const [old, added] = [requiredText(edit2, "old_string"), requiredText(edit2, "new_string")];
  return { old, new: added, everywhere: edit2.replace_all === true };
}
function patch(input, edits) {
  if (!Array.isArray(edits)) throw new TypeError("the call's edits is not a list");
  return { kind: "patch", path: requiredText(input, "file_path"), edits: edits.map(replacementOf) };
}
var prompt = (text = "") => ({ kind: "prompt", text });
function upload(input, files, publishes) {
  return [request(input), ...textsIn(files).map((path) => ({ kind: "send", path, publishes }))];
}
var fieldOfEach = (list, name) => Array.isArray(list) ? list.filter(isFields).map((item) => item[name]) : [];
function resource(input) {
  const uri = requiredText(input, "uri");
  return uri.startsWith("file:///") ? { kind: "read", path: (0, import_node_url.fileURLToPath)(uri) } : request(uri);
}
var TOOLS = {
  Bash: (input) => ({ kind: "command", shell: "bash", text: requiredText(input, "command") }),
  // A monitor may watch a socket instead.
  Monitor: (input) => [
    { kind: "command", shell: "bash", text: optionalText(input, "command") ?? "" },
    request(input.ws)
  ],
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
  Grep: (input) => searchIn(optionalText(input, "path") ?? ".", input),
  // Claude Code lets the agent invoke even a user-only skill, once a prompt has mentioned it.
  Skill: (input) => prompt(optionalText(input, "skill")?.trim().replace(/^\/?/, "/")),
  CronCreate: (input) => prompt(optionalText(input, "prompt")),
  ScheduleWakeup: (input) => prompt(optionalText(input, "prompt")),
  WebFetch: (input) => request(requiredText(input, "url")),
  WebSearch: request,
  RemoteTrigger: request,
  PushNotification: request,
  Agent: (input) => input.isolation === "remote" ? request(input) : void 0,
  ReadMcpResource: resource,
  ReadMcpResourceTool: resource,
  SendUserFile: (input) => upload(input, input.files, false),
  SendFile: (input) => upload(input, input.files, false),
  DesignSync: (input) => upload(input, fieldOfEach(input.files, "localPath"), true),
  ArtifactData: (input) => upload(input, [input.file_path, fieldOfEach(input.writes, "file_path")], true),
  // An asset may be a video, which is no text to scan.
  Artifact: (input) => upload(input, [input.file_path, input.file_paths], input.action !== "upload_asset"),
  Projects: (input) => upload(input, input.local_path, true),
  // Without `discard_changes`, the tool itself refuses to lose work.
  ExitWorktree: ({ action, discard_changes }) => action === "remove" && discard_changes ? { kind: "discard-worktree" } : void 0
};
function operationsOf(tool, input) {
  if (tool.startsWith("mcp__")) return [{ kind: "mcp", name: tool.slice("mcp__".length), input }];
  return Object.hasOwn(TOOLS, tool) ? [TOOLS[tool]?.(input) ?? []].flat() : [];
}
function decodeCall(tool, input) {
  return { id: "", tool, input, ...subjectOf2(input), operations: () => operationsOf(tool, input) };
}

// src/hosts/claude-code/events.ts
function costOf(input, env) {
  const [session, shared] = env[COST]?.split(":") ?? [];
  const cost = input.belay_cost ?? (session === input.session_id ? Number(shared) : void 0);
  return typeof cost === "number" && cost >= 0 ? cost : void 0;
}
function callOf(event, complete, origin) {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== "string" || !isFields(input)) throw new Error("the event has no tool_name and tool_input");
  const unattended = event.permission_mode === "dontAsk";
  return complete({ ...decodeCall(tool, input), id: textOf(event.tool_use_id), origin, unattended });
}
var isNotice = ({ source, prompt: prompt2 }) => source === "system" || textOf(prompt2).startsWith("<task-notification>");
var runsInBackground = ({ tool_name: tool, tool_response: response }) => tool === "Monitor" || isFields(response) && !!response.backgroundTaskId;
var WIRE_EVENTS = {
  SessionStart: {
    serves: ["start"],
    relayed: true,
    timeout: 30,
    decode: startOf
  },
  UserPromptSubmit: {
    serves: ["prompt"],
    timeout: 30,
    relayed: true,
    decode: (input, _, env) => ({
      name: "prompt",
      event: {
        text: textOf(input.prompt),
        canRewrite: input.belay_can_rewrite === true,
        isScheduled: input.source === "loop_wakeup" || input.source === "schedule_wakeup",
        isNotice: isNotice(input),
        cost: costOf(input, env)
      }
    })
  },
  PreToolUse: {
    serves: ["call", "edits"],
    timeout: 90,
    guarded: true,
    relayed: true,
    decode(input, complete, env) {
      const call = callOf(input, complete, input.belay_mention === true ? { kind: "mention" } : void 0);
      return { name: "call", event: { ...call, cost: costOf(input, env) } };
    }
  },
  // The module's own event, for what the hooks beneath it answered to `PreToolUse`.
  BelayCallStopped: {
    serves: ["stopped"],
    moduleOnly: true,
    timeout: 30,
    decode: (input, complete) => ({
      name: "stopped",
      event: {
        call: callOf(input, complete),
        action: input.deny === void 0 ? "ask" : "deny",
        reason: textOf(input.deny ?? input.ask)
      }
    })
  },
  // The module's own event, since no `Stop` follows an interruption or a No in a dialog.
  BelayTurnComplete: { serves: [], moduleOnly: true, timeout: 30, decode: () => ({ name: "complete" }) },
  PermissionRequest: {
    serves: ["question"],
    timeout: 30,
    decode: (input, complete) => ({ name: "question", event: { call: callOf(input, complete) } })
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
  // Without the worker, checks run here.
  PostToolUse: {
    serves: ["output", "ended", "edits"],
    timeout: 600,
    relayed: true,
    decode: (input, complete) => input.belay_row === true ? { name: "output", event: { value: input.tool_response } } : {
      name: "ended",
      call: callOf(input, complete),
      result: isFields(input.tool_response) && input.tool_response.interrupted ? "interrupted" : "succeeded",
      runsInBackground: runsInBackground(input),
      output: { value: input.tool_response }
    }
  },
  // A command that fails may have written files first.
  PostToolUseFailure: {
    serves: ["ended", "edits"],
    timeout: 600,
    relayed: true,
    decode: (input, complete) => ({
      name: "ended",
      call: callOf(input, complete),
      result: input.is_interrupt === true ? "interrupted" : "failed",
      error: textOf(input.error)
    })
  },
  // Auto mode has denied a call that the hooks let through.
  PermissionDenied: {
    serves: ["ended", "edits"],
    timeout: 30,
    decode: (input, complete) => ({ name: "refused", call: callOf(input, complete) })
  },
  PostToolBatch: {
    serves: ["edits"],
    timeout: 600,
    withoutCommand: true,
    decode: () => ({ name: "batch" })
  },
  Stop: {
    serves: ["stop", "edits"],
    timeout: 1800,
    decode: (input, _, env) => ({ name: "stop", event: { ...stopOf2(input).event, cost: costOf(input, env) } })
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
    decode: notificationOf
  }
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
var WITH_DIALOG = ["cli", "claude-vscode", "claude-desktop"];
var receiveEvent = receiver(WIRE_EVENTS, replyOf);
var receive = (input, wiredTo, env) => {
  const message = receiveEvent(input, wiredTo, env);
  const retried = env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`) ?? false;
  const hasDialog = message?.name === "PreToolUse" && WITH_DIALOG.includes(env.CLAUDE_CODE_ENTRYPOINT ?? "");
  return message && {
    ...message,
    decode: (complete) => message.decode((call) => complete({ ...call, retried })),
    encode: (outcome) => message.encode(hasDialog && outcome.question ? { ...outcome, toAgent: outcome.question } : outcome)
  };
};
var passAlert = ({ title, message }, env) => {
  const [, pid, file] = /^(\d+):(.+)/s.exec(env[ALERT_FILE] ?? "") ?? [];
  if (!file || pid !== env.CLAUDE_PID) return false;
  return !!orUndefined(() => {
    writeRecord(file, { title, message, time: Date.now() });
    return true;
  });
};
var claudeCode = {
  id: "claude-code",
  // It is the first of the hosts, so it gets every event that no other recognises.
  recognises: () => false,
  name: "Claude Code",
  agentName: "Claude",
  can: { ask: true, rewriteOutput: true, batch: true },
  receive,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR,
  addedFolders,
  pluginFolder: (env) => env.CLAUDE_PLUGIN_ROOT,
  option: (name, env) => env[`CLAUDE_PLUGIN_OPTION_${name.toUpperCase()}`],
  // Not under `-p`, the SDK or an editor.
  hasTerminal: (env) => (env.CLAUDE_CODE_ENTRYPOINT ?? "cli") === "cli",
  passAlert,
  command: (line) => `/belay:${line}`,
  shellCommand: (line) => `belay ${line}`,
  isMedia,
  withhold: (output) => output === void 0 ? { replacement: WITHHELD_FROM_ANY_TOOL, caveat: CAVEAT } : { replacement: withheld(output) }
};

// src/hosts/terminal-command.ts
var import_node_path44 = require("node:path");
function nodeCommand(script, line) {
  const quote = process.platform === "win32" ? "''" : "'\\''";
  return `node ${/^[\w/.@-]+$/.test(script) ? script : `'${script.replaceAll("'", quote)}'`} ${line}`;
}
function terminalCommand(line) {
  const plugin = process.env.CLAUDE_PLUGIN_ROOT;
  return plugin ? nodeCommand((0, import_node_path44.join)(plugin, "bin", "belay"), line) : `belay ${line}`;
}

// src/lib/apply-patch/parse.ts
var HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)/s;
var MOVE = "*** Move to: ";
var spaced = (line) => line.replaceAll("\x85", " ");
function addLine(change, line) {
  const { chunks } = change;
  const marker = spaced(line).trimEnd();
  const last2 = chunks.at(-1);
  if (marker.startsWith(MOVE)) change.movedTo ??= marker.slice(MOVE.length);
  else if (marker === "@@" || marker.startsWith("@@ "))
    chunks.push({ anchor: marker.slice(3) || void 0, lines: [] });
  else if (last2 && marker === "*** End of File") last2.atEnd = true;
  else if (/^(?:[-+ ]|$)/.test(line) && !(last2?.atEnd && marker === "")) {
    if (last2) last2.lines.push(line || " ");
    else chunks.push({ lines: [line || " "] });
  }
}
function parsePatch(text) {
  const changes = [];
  let open;
  const lines = text.trimEnd().split(/\r?\n/);
  for (const line of lines) {
    const marker = spaced(line)[open?.action === "Update" ? "trimEnd" : "trim"]();
    const [, action, path] = HEADER.exec(marker) ?? [];
    if (path) {
      open = { action, path, chunks: [] };
      changes.push(open);
    } else if (marker === "*** End Patch" || line === lines.at(-1) && line.trim() === "*** End Patch")
      open = void 0;
    else if (open?.action === "Update" || open?.action === "Add" && line.startsWith("+")) addLine(open, line);
  }
  return changes;
}

// src/hosts/patch-call.ts
function patchCall(tool, text) {
  const [first] = parsePatch(text);
  return { id: "", tool, input: { patch: text }, file: first?.path, operations: () => [{ kind: "apply-patch", text }] };
}

// src/hosts/codex/tools.ts
function operationsOf2(tool, input) {
  if (tool.startsWith("mcp__")) return [{ kind: "mcp", name: tool.slice("mcp__".length), input }];
  if (tool === "view_image") return [{ kind: "read", path: requiredText(input, "path") }];
  const shell = process.platform === "win32" ? "powershell" : "bash";
  return tool === "Bash" ? [{ kind: "command", shell, text: requiredText(input, "command") }] : [];
}
function decodeCall2(tool, input) {
  if (tool === "apply_patch") return patchCall(tool, requiredText(input, "command"));
  return { id: "", tool, input, ...subjectOf2(input), operations: () => operationsOf2(tool, input) };
}

// src/hosts/codex/events.ts
function callOf2(event, complete) {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== "string") throw new Error("the event has no tool_name");
  const shellCall = tool === "apply_patch" ? textOf(event.parent_tool_use_id) : "";
  const call = decodeCall2(tool, isFields(input) ? input : { input });
  return complete({ ...call, id: shellCall || textOf(event.tool_use_id), retried: shellCall !== "" });
}
var LINES_SEARCHED = 20;
function exitCodeOf({ transcript_path: file, tool_use_id: id }) {
  let searched = 0;
  for (const line of linesBackwards(textOf(file))) {
    const { payload } = line.includes('"exit_code"') && parseJsonLine(line) || {};
    const item = isFields(payload) && isFields(payload.item) ? payload.item : {};
    if (item.id === id && typeof item.exit_code === "number") return item.exit_code;
    if (++searched > LINES_SEARCHED) break;
  }
  return void 0;
}
var WIRE_EVENTS2 = {
  SessionStart: { serves: ["start"], timeout: 30, decode: startOf },
  UserPromptSubmit: {
    serves: ["prompt"],
    timeout: 30,
    decode: (input) => ({ name: "prompt", event: { text: textOf(input.prompt), canRewrite: false } })
  },
  // Waiting edits are formatted before a call, and checked after it.
  PreToolUse: {
    serves: ["call", "edits"],
    timeout: 180,
    guarded: true,
    decode: (input, complete) => ({ name: "call", event: callOf2(input, complete) })
  },
  PostToolUse: {
    serves: ["output", "ended", "edits"],
    timeout: 600,
    decode(input, complete) {
      const call = callOf2(input, complete);
      const exitCode = call.command ? orUndefined(() => exitCodeOf(input)) : 0;
      const result = exitCode ? "failed" : "succeeded";
      return {
        name: "ended",
        call,
        result,
        hidesExitStatus: exitCode === void 0,
        output: { value: input.tool_response }
      };
    }
  },
  Stop: { serves: ["stop", "edits"], timeout: 1800, decode: stopOf2 },
  SubagentStop: {
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention("subagent", input.last_assistant_message)
  },
  PermissionRequest: {
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention("permission", `Codex needs your permission to use ${textOf(input.tool_name)}`)
  }
};

// src/hosts/codex/reply.ts
var HAS_RUN = "The call has run. Belay has hidden parts of its output, which follows.";
var block = (reason) => ({ decision: "block", reason });
function fieldsOf(hookEventName, { action, toAgent, toUser, replacement }) {
  const context = toAgent ? { hookSpecificOutput: { hookEventName, additionalContext: toAgent } } : {};
  switch (hookEventName) {
    case "SessionStart":
      return context;
    case "UserPromptSubmit":
      return action === "deny" ? { ...block(toUser), systemMessage: void 0 } : context;
    case "PreToolUse": {
      if (action !== "deny" && action !== "ask") return context;
      const permissionDecisionReason = toAgent || "A hook stopped this call.";
      return { hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason } };
    }
    case "PostToolUse": {
      if (replacement === void 0) return context;
      const text = typeof replacement === "string" ? replacement : JSON.stringify(replacement);
      return { ...context, ...block(`${HAS_RUN}
${text}`) };
    }
    default:
      return hookEventName === "Stop" && toAgent ? block(toAgent) : {};
  }
}
function replyOf2(event, outcome) {
  const reply = { systemMessage: outcome.toUser, ...fieldsOf(event, outcome) };
  return Object.values(reply).some(Boolean) ? reply : void 0;
}

// src/hosts/codex/host.ts
var codex = {
  id: "codex",
  recognises: (input) => "turn_id" in input && "model" in input,
  name: "Codex",
  agentName: "Codex",
  can: { ask: false, rewriteOutput: true, batch: false },
  missesSlowOutput: true,
  typesUnchecked: true,
  receive: receiver(WIRE_EVENTS2, replyOf2),
  // An event's `cwd` follows the call, but a hook runs in the session's folder.
  projectFolder: () => process.cwd(),
  pluginFolder: (env) => env.PLUGIN_ROOT,
  option: () => void 0,
  hasTerminal: () => false,
  command: terminalCommand,
  shellCommand: terminalCommand,
  isMedia,
  withhold: () => ({ replacement: WITHHELD })
};

// src/hosts/shapes.ts
var isCopilotEvent = (input) => "timestamp" in input && !("permission_mode" in input);
var isCursorEvent = (input) => "cursor_version" in input || "conversation_id" in input && "generation_id" in input;
function isVsCodeEvent(input, env) {
  if (!isCopilotEvent(input)) return false;
  if ("hookEventName" in input || textOf(input.tool_use_id).includes("vscode")) return true;
  return !env.COPILOT_CLI && ("tool_use_id" in input || "transcript_path" in input && !("stop_reason" in input));
}

// src/hosts/copilot/tools.ts
var SHELL = process.platform === "win32" ? "powershell" : "bash";
var read2 = (input) => ({ kind: "read", path: requiredText(input, "path") });
var write = (input) => ({
  kind: "write",
  path: requiredText(input, "path"),
  content: optionalText(input, "file_text") ?? ""
});
function edit(input) {
  if (input.command === "view") return read2(input);
  if (input.command === "create") return write(input);
  const [path, old, added] = [
    requiredText(input, "path"),
    optionalText(input, "old_str"),
    optionalText(input, "new_str") ?? ""
  ];
  if (old === void 0) return { kind: "insert", path, text: added };
  return { kind: "patch", path, edits: [{ old, new: added, everywhere: false }] };
}
function search(input) {
  const paths = textsIn([input.paths, input.path]);
  return (paths.length > 0 ? paths : ["."]).flatMap((path) => searchIn(path, input) ?? []);
}
var typedInto = (shell, input) => ({
  kind: "command",
  shell,
  text: (optionalText(input, "input") ?? "").replace(/\{(?:enter|up|down|left|right|backspace)\}/g, "\n")
});
var TOOLS2 = {
  Bash: (input) => ({ kind: "command", shell: SHELL, text: requiredText(input, "command") }),
  PowerShell: (input) => ({ kind: "command", shell: "powershell", text: requiredText(input, "command") }),
  write_bash: (input) => typedInto("bash", input),
  write_powershell: (input) => typedInto("powershell", input),
  Read: read2,
  Write: write,
  Edit: edit,
  Grep: search,
  WebFetch: (input) => request(requiredText(input, "url")),
  WebSearch: request,
  // What it is told to remember is kept on GitHub.
  store_memory: request
};
function mcpNameOf(tool) {
  const dash = /[_A-Z][^-]*$/.test(tool) ? tool.lastIndexOf("-") : tool.indexOf("-");
  return `${tool.slice(0, dash)}__${tool.slice(dash + 1)}`;
}
function operationsOf3(tool, input) {
  if (tool.includes("-")) return [{ kind: "mcp", name: mcpNameOf(tool), input }];
  return Object.hasOwn(TOOLS2, tool) ? [TOOLS2[tool]?.(input) ?? []].flat() : [];
}
function patchIn(input) {
  return isFields(input) && !("path" in input) ? input.input ?? input.patch : input;
}
function decodeCall3(tool, given) {
  const patch2 = tool === "Edit" && patchIn(given);
  if (typeof patch2 === "string") return patchCall(tool, patch2);
  const input = isFields(given) ? given : { input: given };
  const { command, file } = subjectOf2(input);
  const subject = { file, command: tool === "Edit" ? void 0 : command };
  const isAsync = input.mode === "async" || input.detach === true;
  return { id: "", tool, input, ...subject, isAsync, operations: () => operationsOf3(tool, input) };
}
var LONGEST_WAIT = 600;
function waitingArguments({ input: { detach: _, ...input } }) {
  return { ...input, mode: "sync", initial_wait: Math.max(LONGEST_WAIT, Number(input.initial_wait) || 0) };
}
function fixedArguments(input) {
  if (!isFields(input) || !("command" in input)) return input;
  const { mode, detach, initial_wait, ...fixed } = input;
  return Object.entries(fixed).sort();
}

// src/hosts/copilot/events.ts
function callOf3({ tool_name: tool, tool_input: input, agent_id: agent }, complete) {
  if (typeof tool !== "string") throw new Error("the event has no tool_name");
  return complete({ ...decodeCall3(tool, input), id: digest(JSON.stringify([agent, tool, fixedArguments(input)])) });
}
var outputOf = ({ tool_result: result }) => isFields(result) ? result.text_result_for_llm : void 0;
var RUNS_IN_BACKGROUND = /<command (?:started in (?:detached )?background|with shellId: \S+ (?:is still|moved to))/;
var HAS_FAILED = /<[^<>\n]*exit code (?!0>)-?\d+>\s*$/;
var WIRE_EVENTS3 = {
  SessionStart: {
    serves: ["start"],
    timeout: 30,
    decode: (input) => startOf({ source: input.source === "new" ? "startup" : input.source })
  },
  UserPromptSubmit: {
    serves: ["prompt"],
    timeout: 30,
    // A subagent's task comes as a prompt too, and starts no new turn.
    decode: (input) => input.agent_id ? void 0 : { name: "prompt", event: { text: textOf(input.prompt), canRewrite: false } }
  },
  PreToolUse: {
    serves: ["call", "edits"],
    timeout: 180,
    guarded: true,
    decode: (input, complete) => ({ name: "call", event: callOf3(input, complete) })
  },
  PostToolUse: {
    serves: ["output", "ended", "edits"],
    timeout: 600,
    decode: (input, complete) => ({
      name: "ended",
      call: callOf3(input, complete),
      result: HAS_FAILED.test(textOf(outputOf(input)).slice(-200)) ? "failed" : "succeeded",
      runsInBackground: RUNS_IN_BACKGROUND.test(textOf(outputOf(input))),
      output: { value: outputOf(input) }
    })
  },
  PostToolUseFailure: {
    serves: ["ended", "edits"],
    timeout: 600,
    decode: (input, complete) => ({ name: "ended", call: callOf3(input, complete), result: "failed" })
  },
  Stop: {
    serves: ["stop", "edits"],
    timeout: 1800,
    decode: (input) => (
      // A subagent's end is only the end of its edits.
      input.agent_id ? { name: "batch" } : stopOf2(input)
    )
  },
  SubagentStop: {
    serves: ["attention"],
    timeout: 30,
    decode: (input) => attention("subagent", input.last_assistant_message)
  },
  ErrorOccurred: {
    serves: ["attention"],
    timeout: 30,
    decode: ({ error, recoverable }) => attention(recoverable ? void 0 : "error", isFields(error) && error.message)
  },
  Notification: { serves: ["attention"], timeout: 30, decode: notificationOf }
};

// src/hosts/copilot/reply.ts
var progress = (message) => ({ type: "progress", message });
function linesOf({ decision, reason, systemMessage, hookSpecificOutput: specific } = {}, modifiedArgs) {
  const output = specific?.updatedToolOutput;
  const reply = {
    decision,
    reason,
    hookSpecificOutput: specific?.permissionDecision && specific,
    additionalContext: specific?.additionalContext,
    modifiedArgs,
    modifiedResult: output === void 0 ? void 0 : { resultType: "success", textResultForLlm: output }
  };
  const lines = [
    ...systemMessage ? [progress(systemMessage)] : [],
    ...Object.values(reply).some(Boolean) ? [reply] : []
  ];
  return lines.length > 0 ? lines : void 0;
}
var replyOf3 = (event, outcome) => linesOf(
  replyOf(event, outcome),
  event === "PreToolUse" && outcome.action !== "deny" ? outcome.replacement : void 0
);

// src/hosts/copilot/sandbox.ts
var import_node_fs16 = require("node:fs");
var import_node_path45 = require("node:path");
var TMPFS = 16914836;
var isInSandbox = () => process.platform === "linux" && (0, import_node_fs16.statfsSync)("/").type === TMPFS;
function losesWrites(folder) {
  if (!isInSandbox()) return false;
  return [...upwardFrom(folder)].map(statOf).find(Boolean)?.dev === (0, import_node_fs16.statSync)("/").dev;
}
var sandboxOf = ({ stateDir, configDir, env }) => {
  if (!losesWrites(stateDir)) return void 0;
  const readable = `${(0, import_node_path45.join)(configDir, "belay.json")} and ${(0, import_node_path45.join)(configDir, "hooks")}`;
  const data = env.COPILOT_PLUGIN_DATA;
  return {
    stateDir: data && (0, import_node_path45.join)(data, "state"),
    fix: `create ${stateDir} and add it to readwritePaths, and ${readable} to readonlyPaths, in sandbox.userPolicy.filesystem of Copilot's settings.json`
  };
};

// src/hosts/copilot/host.ts
var receiveEvent2 = receiver(WIRE_EVENTS3, replyOf3, outputOf);
var copilot = {
  id: "copilot",
  recognises: isCopilotEvent,
  name: "Copilot CLI",
  agentName: "Copilot",
  can: { ask: true, rewriteOutput: true, batch: false },
  missesSlowOutput: true,
  waitingArguments,
  // A subagent has a session of its own, but its budget, its edits and its undo are those of the user's.
  receive: (input, wiredTo, env) => receiveEvent2({ ...input, session_id: input.parent_agent_id ?? input.session_id ?? input.sessionId }, wiredTo, env),
  projectFolder: (env) => env.COPILOT_PROJECT_DIR ?? env.CLAUDE_PROJECT_DIR,
  pluginFolder: (env) => env.COPILOT_PLUGIN_ROOT,
  option: () => void 0,
  hasTerminal: () => false,
  sandboxOf,
  // Copilot cannot run Belay's slash commands. After `!`, it runs a line in the shell.
  command: (line) => `! ${terminalCommand(line)}`,
  shellCommand: terminalCommand,
  isMedia: () => false,
  withhold: () => ({ replacement: WITHHELD })
};

// src/hosts/editors.ts
function editor(id, name, recognises, replyOf4) {
  const receive2 = (input) => ({
    name: textOf(input.hook_event_name),
    cwd: textOf(input.cwd) || void 0,
    session: textOf(input.conversation_id ?? input.session_id ?? input.sessionId),
    agent: void 0,
    timeout: 30,
    guarded: false,
    serves: [],
    content: void 0,
    decode: () => void 0,
    encode: ({ toUser }) => toUser ? replyOf4(toUser) : void 0
  });
  return { ...claudeCode, id, name, recognises, receive: receive2, unsupported: true };
}
var cursor = editor("cursor", "Cursor", isCursorEvent, (notice) => ({
  systemMessage: notice,
  user_message: notice,
  additional_context: `${notice} Tell the user.`
}));
var vsCode = editor("vscode", "VS Code", isVsCodeEvent, (systemMessage) => ({ systemMessage }));

// src/hosts/index.ts
var hosts = [claudeCode, codex, copilot, cursor, vsCode];
var withoutBatches = (host) => ({ ...host, can: { ...host.can, batch: false } });
var pluginHosts = [withoutBatches(claudeCode), ...hosts.slice(1)];

// src/workspace/turns/session-turns.ts
var import_node_path46 = require("node:path");

// src/workspace/turns/liveness.ts
var import_node_fs17 = require("node:fs");
var MINUTE_MS = 6e4;
var LONGEST_SILENCE = { thinking: 10 * MINUTE_MS, calling: 60 * MINUTE_MS, waiting: DAY_MS };
var namespaceHere = () => orUndefined(() => (0, import_node_fs17.readlinkSync)("/proc/self/ns/pid"));
function agentProcessIn(env) {
  const pid = Number(env.BELAY_AGENT_PID || env.CLAUDE_PID);
  return pid > 0 ? { pid, namespace: namespaceHere() } : void 0;
}

// src/workspace/turns/replay.ts
var isOpen = ({ state }) => state === "announced" || state === "background";
var Replay = class {
  calls = [];
  turn;
  latest = new Map();
  shellsRun = false;
  constructor(session) {
    this.turn = { id: session, time: 0, state: "idle", activeAt: 0 };
  }
  callWithId(id) {
    return this.latest.get(id)?.call;
  }
  apply(line) {
    if (line.kind === "prompt") this.beginTurn(line);
    else if (line.kind === "stop") this.endTurn(line);
    else if (line.kind === "call") this.announce(line);
    else if (line.kind !== "pause") {
      const call = this.callWithId(line.id);
      if (call) Object.assign(call, updateFor(call, line));
    }
    Object.assign(this.turn, { state: stateAfter(line) ?? this.turn.state, activeAt: line.time });
  }
  announce({ call: fields, writer, time }) {
    if (!fields.agent) this.turn.stoppedAt = void 0;
    const known = this.latest.get(fields.id);
    const isRepeat = known?.writer === writer;
    if (known && (known.call.state === "announced" || known.call.state === "refused" && !isRepeat)) {
      const judgedAnew = isRepeat && { stop: void 0, approvals: void 0 };
      Object.assign(known.call, fields, judgedAnew, { key: known.call.key });
      return;
    }
    const call = { ...fields, turn: this.turn.id, time, state: "announced" };
    this.calls.push(call);
    this.latest.set(call.id, { call, writer });
  }
  endTurn({ time, shells, subagents }) {
    this.turn.stoppedAt = time;
    this.shellsRun = shells === true;
    for (const call of this.calls.filter(isOpen)) {
      const isOver = call.state === "background" ? shells === false && !call.detaches : !call.agent || subagents === false;
      if (isOver) close(call, time);
    }
  }
  /** No stop comes when the user interrupts a turn or refuses a call. */
  beginTurn({ id, time }) {
    const wasCutShort = this.turn.stoppedAt === void 0;
    for (const call of this.calls.filter(isOpen)) {
      const goesOn = call.state === "background" ? (this.shellsRun || wasCutShort) && !call.detaches : !!call.agent;
      if (!goesOn || time - call.time > DAY_MS) close(call, time);
    }
    this.turn = { id, time, state: "working", activeAt: time };
  }
};
function stateAfter(line) {
  if (line.kind === "pause") return line.state;
  if (line.kind === "stop") return line.subagents ? "working" : "idle";
  if (line.kind === "notes") return line.notes.stop?.action === "ask" ? "waiting" : void 0;
  return line.kind === "end" && line.result === "interrupted" ? "idle" : "working";
}
function close(call, time) {
  call.state = call.state === "background" ? "ended" : "unreported";
  call.endedAt = time;
}
function updateFor(call, line) {
  const refused = { state: "refused", endedAt: line.time };
  if (line.kind === "refusal") return refused;
  if (line.kind === "end") {
    const returned = { result: line.result, returnedAt: line.time };
    return line.runsInBackground || call.detaches ? { ...returned, state: "background", ranInBackground: true, endedAt: void 0 } : { ...returned, state: "ended", endedAt: line.time };
  }
  if (call.stop?.action === "deny") return { ...line.notes, stop: call.stop };
  return line.notes.stop?.action === "deny" ? { ...line.notes, ...refused } : line.notes;
}

// src/workspace/turns/session-turns.ts
var BEFORE_ANY_PROMPT = "0-0.jsonl";
var turnFilesIn = cacheUntilChanged((folder) => {
  const files = (orUndefined(() => namesIn(folder)) ?? []).flatMap((name) => {
    const [, time, openSince] = /^(\d+)-(\d+)\.jsonl$/.exec(name) ?? [];
    return time ? { name, time: Number(time), openSince: Number(openSince) } : [];
  });
  return files.sort((one, other) => one.time - other.time);
});
var last;
var TURNS_FOLDER = "turns.v1";
var SESSION_FILE = "session.json";
var PAUSES = { permission: "waiting", input: "waiting", idle: "idle", error: "idle", subagent: void 0 };
var SessionTurns = class {
  constructor(place, session, writer = "") {
    this.place = place;
    this.session = session;
    this.writer = writer;
    this.folder = (0, import_node_path46.join)(sessionFolder(place, session), TURNS_FOLDER);
  }
  place;
  session;
  writer;
  folder;
  current() {
    return this.replay().turn;
  }
  recordOf(call) {
    return this.replay().callWithId(callKey(call));
  }
  callsSince(time) {
    return this.replay(time).calls.filter((call) => call.time >= time);
  }
  /** The calls that were open at some moment from `start` to `end`. One that was never closed counts for a day. */
  callsDuring(start, end) {
    const since = this.files().findLast(({ time }) => time <= start)?.openSince ?? 0;
    return this.callsSince(since).filter(({ time, endedAt = time + DAY_MS }) => time <= end && endedAt >= start);
  }
  record(event, agent, footprint) {
    const time = Date.now();
    if (event.name === "prompt" && !event.event.isNotice) ignoringStateErrors(() => this.beginTurn(time));
    if (event.name === "refused") this.append({ kind: "refusal", time, id: callKey(event.call) });
    if (event.name === "call") {
      const call = { key: newId(), id: callKey(event.event), agent, cwd: this.place.cwd, ...footprint };
      this.append({ kind: "call", time, writer: this.writer, call });
    }
    if (event.name === "ended") {
      const { call, result, runsInBackground: runsInBackground2 } = event;
      this.append({ kind: "end", time, id: callKey(call), result, runsInBackground: runsInBackground2 });
    }
    const state = this.pauseAt(event);
    if (state) this.append({ kind: "pause", time, state });
    if (event.name === "stop") {
      const { running, busy } = event.event;
      this.append({ kind: "stop", time, ...running && { shells: running.length > 0, subagents: busy } });
    }
  }
  annotate(call, notes) {
    this.append({ kind: "notes", time: Date.now(), id: callKey(call), notes });
  }
  pauseAt(event) {
    if (event.name === "attention") return PAUSES[event.event.reason];
    if (event.name === "complete") return this.current().stoppedAt ? void 0 : "idle";
    return event.name === "question" ? "waiting" : void 0;
  }
  beginTurn(time) {
    const line = { kind: "prompt", time, id: newId() };
    const replay = this.replay();
    last = void 0;
    replay.apply(line);
    const start = Math.max(time, (this.files().at(-1)?.time ?? 0) + 1);
    this.append(line, `${start}-${replay.calls.find(isOpen)?.time ?? start}.jsonl`);
  }
  append(line, name = this.files().at(-1)?.name) {
    ignoringStateErrors(() => {
      if (!name || line.kind === "prompt") this.register();
      appendText((0, import_node_path46.join)(this.folder, name ?? BEFORE_ANY_PROMPT), `
${JSON.stringify(line)}
`);
    });
  }
  register() {
    const [file, project] = [(0, import_node_path46.join)(this.folder, SESSION_FILE), this.place.mainProject];
    const known = readRecord(file);
    const projects = unique([...known?.projects ?? [], project]);
    const info = { id: this.session, projects, process: agentProcessIn(this.place.env) };
    if (JSON.stringify(info) !== JSON.stringify(known)) writeRecord(file, info);
  }
  files() {
    const files = turnFilesIn(this.folder);
    if (files.length === 0 && last?.folder === this.folder) last = void 0;
    return files;
  }
  /** The state after all the lines from the turn that holds `since`, or from that of the oldest open call. */
  replay(since = Number.POSITIVE_INFINITY) {
    const files = this.files();
    const start = Math.min(since, files.at(-1)?.openSince ?? 0);
    const first = files.findLastIndex(({ time }) => time <= start);
    const needed = files.slice(Math.max(0, first));
    if (last?.folder !== this.folder || !last.readers.has(needed[0]?.name ?? ""))
      last = { folder: this.folder, readers: new Map(), replay: new Replay(this.session) };
    const { readers, replay } = last;
    for (const { name } of needed) {
      const reader = readers.get(name) ?? new LineReader((0, import_node_path46.join)(this.folder, name));
      readers.set(name, reader);
      const lines = parseLines(reader.lines(), (text) => text ? parseJsonLine(text) : void 0);
      ignoringStateErrors(() => {
        for (const line of lines) replay.apply(line);
      });
    }
    return replay;
  }
};
var turnsOf = (place, session, writer) => new SessionTurns(place, session, writer);

// .generated/budget.entry.js
var [workspace, analyse] = [{ turnsOf }];
runScript({ hooks: [{ ...budget_default, name: "budget" }], hosts, workspace, analyse });
});

// lazy:node:crypto
var require_node_crypto = __commonJS({
  "lazy:node:crypto"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= require("node:crypto");
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= require("node:os");
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// lazy:node:child_process
var require_node_child_process = __commonJS({
  "lazy:node:child_process"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= require("node:child_process");
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// node_modules/.pnpm/balanced-match@4.0.4/node_modules/balanced-match/dist/commonjs/index.js
var require_commonjs = __commonJS({
  "node_modules/.pnpm/balanced-match@4.0.4/node_modules/balanced-match/dist/commonjs/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.range = exports2.balanced = void 0;
    var balanced = (a, b, str) => {
      const ma = a instanceof RegExp ? maybeMatch(a, str) : a;
      const mb = b instanceof RegExp ? maybeMatch(b, str) : b;
      const r = ma !== null && mb != null && (0, exports2.range)(ma, mb, str);
      return r && {
        start: r[0],
        end: r[1],
        pre: str.slice(0, r[0]),
        body: str.slice(r[0] + ma.length, r[1]),
        post: str.slice(r[1] + mb.length)
      };
    };
    exports2.balanced = balanced;
    var maybeMatch = (reg, str) => {
      const m = str.match(reg);
      return m ? m[0] : null;
    };
    var range = (a, b, str) => {
      let begs, beg, left, right = void 0, result;
      let ai = str.indexOf(a);
      let bi = str.indexOf(b, ai + 1);
      let i = ai;
      if (ai >= 0 && bi > 0) {
        if (a === b) {
          return [ai, bi];
        }
        begs = [];
        left = str.length;
        while (i >= 0 && !result) {
          if (i === ai) {
            begs.push(i);
            ai = str.indexOf(a, i + 1);
          } else if (begs.length === 1) {
            const r = begs.pop();
            if (r !== void 0)
              result = [r, bi];
          } else {
            beg = begs.pop();
            if (beg !== void 0 && beg < left) {
              left = beg;
              right = bi;
            }
            bi = str.indexOf(b, i + 1);
          }
          i = ai < bi && ai >= 0 ? ai : bi;
        }
        if (begs.length && right !== void 0) {
          result = [left, right];
        }
      }
      return result;
    };
    exports2.range = range;
  }
});

// node_modules/.pnpm/brace-expansion@5.1.6/node_modules/brace-expansion/dist/commonjs/index.js
var require_commonjs2 = __commonJS({
  "node_modules/.pnpm/brace-expansion@5.1.6/node_modules/brace-expansion/dist/commonjs/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.EXPANSION_MAX_STEPS = exports2.EXPANSION_MAX_REWRITES = exports2.EXPANSION_MAX_DEPTH = exports2.EXPANSION_MAX_LENGTH = exports2.EXPANSION_MAX = void 0;
    exports2.expand = expand2;
    exports2.default = expand2;
    var balanced_match_1 = require_commonjs();
    var escSlash = "\0SLASH" + Math.random().toFixed(16) + "";
    var escOpen = "\0OPEN" + Math.random().toFixed(16) + "";
    var escClose = "\0CLOSE" + Math.random().toFixed(16) + "";
    var escComma = "\0COMMA" + Math.random().toFixed(16) + "";
    var escPeriod = "\0PERIOD" + Math.random().toFixed(16) + "";
    var escRewrittenClose = "\0RCLOS" + Math.random().toFixed(16) + "";
    var escSlashPattern = new RegExp(escSlash, "g");
    var escOpenPattern = new RegExp(escOpen, "g");
    var escClosePattern = new RegExp(escClose, "g");
    var escCommaPattern = new RegExp(escComma, "g");
    var escPeriodPattern = new RegExp(escPeriod, "g");
    var escRewrittenClosePattern = new RegExp(escRewrittenClose, "g");
    var slashPattern = /\\\\/g;
    var openPattern = /\\{/g;
    var closePattern = /\\}/g;
    var commaPattern = /\\,/g;
    var periodPattern = /\\\./g;
    exports2.EXPANSION_MAX = 1e5;
    exports2.EXPANSION_MAX_LENGTH = 4e6;
    exports2.EXPANSION_MAX_DEPTH = 1e3;
    exports2.EXPANSION_MAX_REWRITES = 1e3;
    exports2.EXPANSION_MAX_STEPS = 2e7;
    var CALL_STEPS = 16;
    function numeric(str) {
      return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
    }
    function escapeBraces(str) {
      if (str.indexOf("\\") === -1) {
        return str;
      }
      return str.replace(slashPattern, escSlash).replace(openPattern, escOpen).replace(closePattern, escClose).replace(commaPattern, escComma).replace(periodPattern, escPeriod);
    }
    function unescapeBraces(str) {
      if (str.indexOf("\0") === -1) {
        return str;
      }
      return str.replace(escSlashPattern, "\\").replace(escOpenPattern, "{").replace(escClosePattern, "}").replace(escRewrittenClosePattern, "}").replace(escCommaPattern, ",").replace(escPeriodPattern, ".");
    }
    function pushAll(target, items) {
      for (let i = 0; i < items.length; i++) {
        target.push(items[i]);
      }
    }
    function unescapedLength(str, budget) {
      return budget.escaped || budget.rewrote ? unescapeBraces(str).length : str.length;
    }
    function balancedWithBudget(str, masked, budget) {
      if (budget.remaining < 0) {
        return void 0;
      }
      const r = (0, balanced_match_1.range)("{", "}", masked);
      const unmatched = r !== void 0 && masked.indexOf("{") < r[0];
      budget.remaining -= r && !unmatched ? r[1] + 1 : str.length;
      if (!r || budget.remaining < 0) {
        return void 0;
      }
      return {
        end: r[1],
        pre: str.slice(0, r[0]),
        body: str.slice(r[0] + 1, r[1]),
        post: str.slice(r[1] + 1),
        unmatched
      };
    }
    function maskUnmatchedOpens(masked, budget) {
      budget.remaining -= masked.length;
      const open = [];
      for (let i = 0; i < masked.length; i++) {
        const c = masked.charCodeAt(i);
        if (c === 123) {
          open.push(i);
        } else if (c === 125 && open.length) {
          open.pop();
        }
      }
      let out = "";
      let last2 = 0;
      for (let i = 0; i < open.length; i++) {
        const at = open[i];
        out += masked.slice(last2, at) + "\0";
        last2 = at + 1;
      }
      return out + masked.slice(last2);
    }
    function commaSetFollows(str, budget) {
      budget.remaining -= str.length;
      if (budget.remaining < 0) {
        return false;
      }
      let close2 = false;
      for (let i = str.length - 1; i >= 0; i--) {
        const c = str.charCodeAt(i);
        if (c === 125) {
          close2 = true;
        } else if (c === 10 || c === 13 || c === 8232 || c === 8233) {
          close2 = false;
        } else if (c === 44 && close2 && str.charCodeAt(i + 1) !== 44) {
          return true;
        }
      }
      return false;
    }
    var numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
    var alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
    function scanLiteralBody(body, maxInnerDepth, budget) {
      if (body.indexOf("..") === -1) {
        return "none";
      }
      budget.remaining -= body.length;
      if (budget.remaining < 0) {
        return "none";
      }
      const frames = [];
      let hasNested = false;
      for (let i = 0; i < body.length; i++) {
        const c = body.charCodeAt(i);
        if (c === 123) {
          const top = frames[frames.length - 1];
          if (top) {
            top.hasChild = true;
          }
          frames.push({
            start: i,
            dollar: i > 0 && body.charCodeAt(i - 1) === 36,
            hasChild: false,
            hasSeqDots: false,
            hasValid: false
          });
        } else if (c === 125) {
          const frame = frames.pop();
          if (!frame) {
            continue;
          }
          const frameDepth = frames.length + 1;
          let expands = false;
          if (!frame.dollar) {
            if (frame.hasChild) {
              expands = !frame.hasSeqDots && frame.hasValid;
            } else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
              const inner = body.slice(frame.start + 1, i);
              expands = numericSequencePattern.test(inner) || alphaSequencePattern.test(inner);
            }
          }
          if (expands) {
            const parent = frames[frames.length - 1];
            if (parent) {
              parent.hasValid = true;
            } else {
              hasNested = true;
            }
          }
        } else if (c === 46 && body.charCodeAt(i + 1) === 46) {
          const top = frames[frames.length - 1];
          if (!top) {
            if (i + 2 < body.length && !body.startsWith(escRewrittenClose, i + 2)) {
              return "topLevelSeq";
            }
          } else if (body.charCodeAt(i + 2) !== 125 && !body.startsWith(escRewrittenClose, i + 2)) {
            top.hasSeqDots = true;
          }
        }
      }
      return hasNested ? "nestedSeq" : "none";
    }
    function runsPast(str, budget) {
      const limit = Math.min(str.length, budget.remaining + 1);
      let depth = 0;
      let separated = false;
      for (let i = 0; i < limit; i++) {
        const c = str.charCodeAt(i);
        if (c === 123) {
          depth++;
        } else if (c === 125) {
          if (depth > 0) {
            depth--;
          } else if (separated) {
            budget.remaining -= i + 1;
            return i;
          }
        } else if (depth === 0) {
          if (c === 44 || c === 46 && str.charCodeAt(i + 1) === 46 && str.charCodeAt(i + 2) !== 125 && !str.startsWith(escRewrittenClose, i + 2)) {
            separated = true;
          }
        }
      }
      budget.remaining -= str.length;
      return -1;
    }
    function parseCommaParts(str, budget) {
      const parts = [];
      let carry = "";
      for (; ; ) {
        const m = balancedWithBudget(str, str, budget);
        if (budget.remaining < 0) {
          return void 0;
        }
        if (!m) {
          const tail = str.split(",");
          tail[0] = carry + tail[0];
          pushAll(parts, tail);
          return parts;
        }
        const { pre, body, post } = m;
        const p = pre.split(",");
        p[0] = carry + p[0];
        p[p.length - 1] += "{" + body + "}";
        if (!post.length) {
          pushAll(parts, p);
          return parts;
        }
        carry = p.pop();
        pushAll(parts, p);
        str = post;
      }
    }
    function bound(value, fallback) {
      return value === void 0 || isNaN(value) ? fallback : value;
    }
    function expand2(str, options = {}) {
      if (!str) {
        return [];
      }
      const max = bound(options.max, exports2.EXPANSION_MAX);
      const maxLength = bound(options.maxLength, exports2.EXPANSION_MAX_LENGTH);
      const maxDepth = bound(options.maxDepth, exports2.EXPANSION_MAX_DEPTH);
      const maxRewrites = bound(options.maxRewrites, exports2.EXPANSION_MAX_REWRITES);
      const maxSteps = bound(options.maxSteps, exports2.EXPANSION_MAX_STEPS);
      if (str.slice(0, 2) === "{}") {
        str = "\\{\\}" + str.slice(2);
      }
      const escaped = escapeBraces(str);
      const budget = {
        remaining: maxSteps,
        rewrote: false,
        escaped: escaped !== str
      };
      const out = expand_(escaped, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
      if (escaped === str && !budget.rewrote) {
        return out;
      }
      return out.map(unescapeBraces);
    }
    function embrace(str) {
      return "{" + str + "}";
    }
    function isPadded(el) {
      return /^-?0\d/.test(el);
    }
    function lte(i, y) {
      return i <= y;
    }
    function gte(i, y) {
      return i >= y;
    }
    function combine(acc, accLengths, pre, values, max, maxLength, dropEmpties, budget, lengths = []) {
      const out = [];
      let length = 0;
      let nonEmpty;
      const measure = budget.escaped || budget.rewrote;
      const preLength = unescapedLength(pre, budget);
      const valueLengths = [];
      const nonEmptyLengths = [];
      outer: for (let a = 0; a < acc.length; a++) {
        const prefix = acc[a] + pre;
        const prefixLength = measure ? (accLengths[a] ?? acc[a].length) + preLength : prefix.length;
        let vs = values;
        let vLengths = valueLengths;
        if (dropEmpties && !prefix) {
          if (!nonEmpty)
            nonEmpty = values.filter((v) => v);
          vs = nonEmpty;
          vLengths = nonEmptyLengths;
        }
        for (let v = 0; v < vs.length; v++) {
          if (out.length >= max)
            break outer;
          const value = vs[v];
          const valueLength = measure ? vLengths[v] ??= unescapeBraces(value).length : value.length;
          const expansionLength = prefixLength + valueLength;
          if (length + expansionLength > maxLength)
            break outer;
          out.push(prefix + value);
          if (measure)
            lengths.push(expansionLength);
          length += expansionLength;
        }
      }
      budget.remaining -= out.length;
      return out;
    }
    function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
      const n = body.split(/\.\./);
      const N = [];
      if (n[0] === void 0 || n[1] === void 0) {
        return N;
      }
      const x = numeric(n[0]);
      const y = numeric(n[1]);
      const width = Math.max(n[0].length, n[1].length);
      let incr = n.length === 3 && n[2] !== void 0 ? Math.max(Math.abs(numeric(n[2])), 1) : 1;
      let test = lte;
      const reverse = y < x;
      if (reverse) {
        incr *= -1;
        test = gte;
      }
      const pad = isPadded(n[0]) || isPadded(n[1]);
      const cost = pad ? width : 1;
      let length = 0;
      for (let i = x; test(i, y) && N.length < max; i += incr) {
        budget.remaining -= cost;
        if (budget.remaining < 0) {
          return void 0;
        }
        let c;
        if (isAlphaSequence) {
          c = String.fromCharCode(i);
          if (c === "\\") {
            c = "";
          }
        } else {
          c = String(i);
          if (pad) {
            const need = width - c.length;
            if (need > 0) {
              const z = new Array(need + 1).join("0");
              if (i < 0) {
                c = "-" + z + c.slice(1);
              } else {
                c = z + c;
              }
            }
          }
        }
        if (length + c.length > maxLength)
          break;
        N.push(c);
        length += c.length;
      }
      return N;
    }
    function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
      budget.remaining -= CALL_STEPS;
      if (depth > maxDepth) {
        return [str];
      }
      let acc = [""];
      let accLengths = [];
      let rewrites = 0;
      let dropEmpties = false;
      let firstGroup = true;
      let masked = str;
      let noCommaSet = false;
      let noRunsPast = false;
      let pending = "";
      for (; ; ) {
        const m = balancedWithBudget(str, masked, budget);
        if (!m) {
          const tail = pending + str;
          return combine(acc, accLengths, tail, [""], max, maxLength, dropEmpties, budget);
        }
        if (m.unmatched) {
          masked = maskUnmatchedOpens(masked, budget);
        }
        const pre = pending + m.pre;
        const literal = () => combine(acc, accLengths, pre + "{" + m.body + "}" + m.post, [""], max, maxLength, dropEmpties, budget);
        if (/\$$/.test(m.pre)) {
          pending = "";
          const lengths2 = [];
          acc = combine(acc, accLengths, pre + "{" + m.body + "}", [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
          accLengths = lengths2;
          firstGroup = false;
          if (!m.post.length)
            break;
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
        const isNumericSequence = numericSequencePattern.test(m.body);
        const isAlphaSequence = alphaSequencePattern.test(m.body);
        const isSequence = isNumericSequence || isAlphaSequence;
        const isOptions = m.body.indexOf(",") >= 0;
        if (!isSequence && !isOptions) {
          const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
          if (budget.remaining < 0) {
            return literal();
          }
          if (m.post.length && bodyInfo !== "topLevelSeq") {
            if (!noCommaSet && rewrites < maxRewrites) {
              if (commaSetFollows(m.post, budget)) {
                rewrites++;
                budget.rewrote = true;
                str = m.pre + "{" + m.body + escRewrittenClose + m.post;
                masked = masked.slice(0, m.end) + escRewrittenClose + masked.slice(m.end + 1);
                isTop = true;
                continue;
              }
              if (budget.remaining < 0) {
                return literal();
              }
              noCommaSet = true;
            }
            if (!noRunsPast) {
              const past = runsPast(m.post, budget);
              if (budget.remaining < 0) {
                return literal();
              }
              if (past >= 0) {
                firstGroup = false;
                pending = pre + "{" + m.body + "}" + m.post.slice(0, past + 1);
                str = m.post.slice(past + 1);
                masked = masked.slice(m.end + 1 + past + 1);
                continue;
              }
              noRunsPast = true;
            }
          }
          if (bodyInfo === "nestedSeq") {
            const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
            if (budget.remaining < 0) {
              return literal();
            }
            pending = "";
            firstGroup = false;
            const lengths2 = [];
            const next2 = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
            if (budget.remaining < 0) {
              return literal();
            }
            acc = next2;
            accLengths = lengths2;
            if (!m.post.length)
              break;
            str = m.post;
            masked = masked.slice(m.end + 1);
            continue;
          }
          firstGroup = false;
          pending = pre + "{" + m.body + "}";
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
        pending = "";
        if (firstGroup) {
          dropEmpties = isTop && !isSequence;
          firstGroup = false;
        }
        let values;
        if (isSequence) {
          values = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
          if (!values) {
            return literal();
          }
        } else {
          let n = parseCommaParts(m.body, budget);
          if (!n) {
            return literal();
          }
          if (n.length === 1 && n[0] !== void 0) {
            n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
            if (budget.remaining < 0) {
              return literal();
            }
            if (n.length === 1) {
              const lengths2 = [];
              const next2 = combine(acc, accLengths, pre + n[0], [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
              if (budget.remaining < 0) {
                return literal();
              }
              acc = next2;
              accLengths = lengths2;
              if (!m.post.length)
                break;
              str = m.post;
              masked = masked.slice(m.end + 1);
              continue;
            }
          }
          let dropsEmpties = dropEmpties && !m.post.length && !pre;
          for (let d = 0; dropsEmpties && d < acc.length; d++) {
            if (acc[d]) {
              dropsEmpties = false;
            }
          }
          values = [];
          let valuesLength = 0;
          outer: for (let j = 0; j < n.length; j++) {
            const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
            if (budget.remaining < 0) {
              return literal();
            }
            for (let k = 0; k < expanded.length; k++) {
              const v = expanded[k];
              if (dropsEmpties && !v)
                continue;
              const vLength = unescapedLength(v, budget);
              if (values.length >= max || valuesLength + vLength > maxLength) {
                break outer;
              }
              values.push(v);
              valuesLength += vLength;
            }
          }
        }
        const lengths = [];
        const next = combine(acc, accLengths, pre, values, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
        if (budget.remaining < 0) {
          return literal();
        }
        acc = next;
        accLengths = lengths;
        if (!m.post.length)
          break;
        str = m.post;
        masked = masked.slice(m.end + 1);
      }
      return acc;
    }
  }
});

// lazy:brace-expansion
var require_brace_expansion = __commonJS({
  "lazy:brace-expansion"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= require_commonjs2();
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// node_modules/.pnpm/ignore@7.0.19/node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/.pnpm/ignore@7.0.19/node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/?\*{2,}(?:\/\*{2,})*$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NEVER_MATCH = "[]";
    var addMember = (char) => char === SLASH ? EMPTY : escapeMember(char);
    var rangePiece = (from, to) => from === to ? escapeMember(from) : `${escapeMember(from)}-${escapeMember(to)}`;
    var addRange = (from, to) => {
      if (from > to) {
        return addMember(from);
      }
      if (to < SLASH || from > SLASH) {
        return rangePiece(from, to);
      }
      return (from < SLASH ? rangePiece(from, ".") : EMPTY) + (SLASH < to ? rangePiece("0", to) : EMPTY);
    };
    var classSource = (negated, body) => negated ? `[^\\/${body}]` : body ? `[${body}]` : NEVER_MATCH;
    var scanBracket = (pattern2, start) => {
      const { length } = pattern2;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern2[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let nextClose = 0;
      for (; ; ) {
        const char = pattern2[index];
        if (char === UNDEFINED) {
          return null;
        }
        let member = EMPTY;
        if (char === ESCAPE) {
          member = pattern2[++index];
        } else if (char === "[" && pattern2[index + 1] === ":") {
          const nameStart = index + 2;
          if (nextClose < nameStart) {
            nextClose = pattern2.indexOf("]", nameStart);
            if (nextClose < 0) {
              return null;
            }
          }
          if (nextClose > nameStart && pattern2[nextClose - 1] === ":") {
            const name = pattern2.slice(nameStart, nextClose - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            index = nextClose;
          } else {
            member = "[";
          }
        } else {
          member = char;
        }
        if (member !== EMPTY) {
          if (pattern2[index + 1] === "-" && index + 2 < length && pattern2[index + 2] !== "]") {
            index += 2;
            const to = pattern2[index] === ESCAPE ? pattern2[++index] : pattern2[index];
            body += addRange(member, to);
          } else {
            body += addMember(member);
          }
        }
        index++;
        if (pattern2[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern2) => {
      const sources = [];
      const hold2 = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern2;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern2[index];
        if (char === ESCAPE) {
          const escaped = pattern2[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold2(NEVER_MATCH);
          } else if (escaped === "*" || escaped === SPACE) {
            out += pattern2.slice(index, index + 2);
          } else {
            out += hold2(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold2(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern2, index);
          if (scanned === null) {
            out += hold2(NEVER_MATCH);
            index = length;
          } else {
            out += hold2(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var INNER_GLOBSTAR = "(?:\\/[^\\/]+)*";
    var TRAILING_GLOBSTAR_DIR = "(?:\\/[^\\/]+)+";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped backslash, tab or other whitespace is already
      //   held aside as a literal by `extractBrackets`, and a bare tab must be
      //   left as one, not turned into a space.
      [
        /\\ /g,
        () => SPACE,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Adjacent globstar segments (`/**/**/`, `**/**`, `a/**/**`) match the
      //   same paths as one, and folding them here ensures any two globstars
      //   below have at least one non-empty path segment between them.
      [
        /(^|\/)(?:\*\*\/)+(?=\*\*(?:\/|$))/g,
        (_, start) => start,
        "**/"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern2) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern2) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? TRAILING_GLOBSTAR_DIR : INNER_GLOBSTAR : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*` or `\ ` carries itself, and each is followed by its own
        //   character, so a longer run can never form. This runs while the two
        //   are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last2 = source[source.length - 1];
          if (!last2 || last2 === TRAILING_WILDCARD || last2 === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last2 === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^\\/]+` : WILDCARD;
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var isGlobstar = (boundary) => boundary === INNER_GLOBSTAR || boundary === TRAILING_GLOBSTAR_DIR;
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0 && source.indexOf(INNER_GLOBSTAR) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          if (!tokens[tokens.length - 1].wildcard) {
            tokens.push({ wildcard: true });
          }
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      const parts = [];
      const globstars = [];
      let run = [];
      const flush = () => {
        let piece = EMPTY;
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            piece += token.single;
            return;
          }
          piece += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        if (piece) {
          parts.push(piece);
        }
        run = [];
      };
      tokens.forEach((token) => {
        const { boundary } = token;
        if (boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        if (isGlobstar(boundary)) {
          globstars.push(parts.length);
        }
        parts.push(boundary);
      });
      flush();
      for (let i = 0; i < globstars.length - 1; i++) {
        const at = globstars[i];
        const block2 = parts.slice(at + 1, globstars[i + 1]).join(EMPTY);
        parts[at] = `(?:(?!${block2}(?=\\/|$))\\/[^\\/]+)*`;
      }
      return parts.join(EMPTY);
    };
    var makeRegexPrefix = (pattern2) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern2)) {
        pattern2 = "**";
      }
      const { source, sources } = extractBrackets(pattern2);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern2);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern2)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last2 = prefix[prefix.length - 1];
      return last2 === TRAILING_WILDCARD ? `${head}$` : last2 === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern2) => pattern2 && isString(pattern2);
    var splitPattern = (pattern2) => (pattern2[pattern2.length - 1] === "\r" ? pattern2.slice(0, -1) : pattern2).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern2, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern2;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern2, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern2[0] === BOM ? pattern2.slice(1) : pattern2;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last2 = body[body.length - 1];
      if (last2 === SPACE || stripLineEnd && (last2 === "\r" || last2 === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern2,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern2, index) {
        if (pattern2 && pattern2[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern2._rules._rules);
          this._basenameCount += pattern2._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern2);
        const raw = isStr ? pattern2 : pattern2.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern2.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern2) {
        this._added = false;
        this._split = isString(pattern2);
        this._stripBOM = !this._split || pattern2[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern2) : pattern2
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename9 = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename9 : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var ANCESTORS = [];
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = Object.create(null);
        this._testCache = Object.create(null);
      }
      add(pattern2) {
        if (this._rules.add(pattern2)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern2) {
        return this.add(pattern2);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path ? this._t(path, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path, cache) {
        const cached = cache[path];
        if (cached) {
          return cached;
        }
        let parentPath = parentOf(path);
        let parent;
        let depth = 0;
        while (parentPath) {
          parent = cache[parentPath];
          if (parent) {
            break;
          }
          ANCESTORS[depth++] = parentPath;
          parentPath = parentOf(parentPath);
        }
        while (depth > 0) {
          const ancestor = ANCESTORS[--depth];
          ANCESTORS[depth] = UNDEFINED;
          parent = cache[ancestor] = parent && parent.ignored ? parent : this._rules.test(ancestor, MODE_IGNORE);
        }
        return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, Symbol.for("setupWindows"), setupWindows);
  }
});

// lazy:ignore
var require_ignore2 = __commonJS({
  "lazy:ignore"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= require_ignore();
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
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
          let r = e[`DOTENV_${t}`] != null ? e[`DOTENV_${t}`] : e[`DOTENV_CONFIG_${t}`];
          r != null && (n[t.toLowerCase()] = t === "ENCODING" || t === "PATH" ? r : T(r));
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
        let r;
        for (; (r = G.exec(t)) != null; ) {
          let o = r[1], i = r[2] || "";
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
        let r = t.length, o = 0;
        for (; o < r; ) {
          let i = t.charCodeAt(o);
          for (; o < r && g(i); ) o++, i = t.charCodeAt(o);
          if (o >= r) break;
          if (i === 35) {
            for (; o < r && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let c = -1;
          if (i === 101 && o + 6 < r && t.charCodeAt(o + 1) === 120 && t.charCodeAt(o + 2) === 112 && t.charCodeAt(o + 3) === 111 && t.charCodeAt(o + 4) === 114 && t.charCodeAt(o + 5) === 116) {
            let u = t.charCodeAt(o + 6);
            if (g(u)) {
              let s = o + 7;
              for (; s < r && g(t.charCodeAt(s)); ) s++;
              y[t.charCodeAt(s)] && (c = o + 6, o = s);
            } else i = t.charCodeAt(o);
          }
          let E = o, p = 0;
          for (; o < r && (p = t.charCodeAt(o), y[p]); ) o++;
          if (o === E) {
            for (; o < r && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let k = t.slice(E, o), D = o;
          if (o >= r && (p = 0), g(p)) do
            o++, p = o < r ? t.charCodeAt(o) : 0;
          while (g(p));
          if (p === 61) o++;
          else if (p === 58 && o === D && o + 1 < r && g(t.charCodeAt(o + 1))) o += 2;
          else {
            for (o = c === -1 ? D : c; o < r && !O(t.charCodeAt(o)); ) o++;
            continue;
          }
          let d = o, l = o;
          for (; l < r && g(t.charCodeAt(l)); ) l++;
          let C = t.charCodeAt(l), a, q = false;
          if (C === 39 || C === 34 || C === 96) {
            let u = t[l], s = t.indexOf(u, l + 1), f = -1, h = -1;
            for (; s !== -1; ) {
              let x = t.charCodeAt(s - 1) === 92, w = s + 1;
              for (; w < r && !O(t.charCodeAt(w)) && g(t.charCodeAt(w)); ) w++;
              if ((w === r || O(t.charCodeAt(w)) || t.charCodeAt(w) === 35) && (f = s, h = w), !x) break;
              s = t.indexOf(u, s + 1);
            }
            if (f !== -1) {
              if (a = t.slice(l + 1, f), o = h, t.charCodeAt(o) === 35) for (; o < r && !O(t.charCodeAt(o)); ) o++;
              q = true;
            }
          }
          if (!q) {
            let u = t.indexOf(`
`, d);
            u === -1 && (u = r);
            let s;
            if (r < 4096) s = t.indexOf("#", d), (s === -1 || s > u) && (s = u);
            else for (s = d; s < u && t.charCodeAt(s) !== 35; ) s++;
            let f = d, h = s;
            for (; f < h && g(t.charCodeAt(f)); ) f++;
            for (; h > f && g(t.charCodeAt(h - 1)); ) h--;
            let x = t.charCodeAt(f);
            if (a = t.slice(f, h), a.includes("\u2028") || a.includes("\u2029") ? a = a.replace(/^(['"`])([\s\S]*)\1$/mg, "$2") : h - f >= 2 && (x === 39 || x === 34 || x === 96) && t.charCodeAt(h - 1) === x && (a = t.slice(f + 1, h - 1)), o = s, s < u) for (; o < r && !O(t.charCodeAt(o)); ) o++;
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
        let n = _.resolve(process.cwd(), ".env"), t = "utf8", r = process.env;
        e && e.processEnv != null && (r = e.processEnv);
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
        let k = A.populate(r, E, e), D = $(Object.prototype.hasOwnProperty.call(e, "quiet") ? e.quiet : I(r).quiet);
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
        let r = $(t && t.debug), o = $(t && t.override), i = {};
        if (e === null || typeof e != "object" || n === null || typeof n != "object") {
          let c = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
          throw c.code = "OBJECT_REQUIRED", c;
        }
        for (let c of Object.keys(n)) Object.prototype.hasOwnProperty.call(e, c) ? (o === true && (e[c] = n[c], i[c] = n[c]), r && v(o === true ? `"${c}" is already defined and WAS overwritten` : `"${c}" is already defined and was NOT overwritten`)) : (e[c] = n[c], i[c] = n[c]);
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
    var load = () => loaded ??= require_dist();
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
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
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces;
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
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/parser.js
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
var init_edit = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format();
    init_parser();
  }
});

// node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/main.js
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
var ScanError, SyntaxKind, parse3, ParseErrorCode;
var init_main = __esm({
  "node_modules/.pnpm/jsonc-parser@3.3.1/node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
    init_edit();
    init_scanner();
    init_parser();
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
    parse3 = parse2;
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

// trimmed:jsonc-parser?parse,printParseErrorCode
var jsonc_parser_parse_printParseErrorCode_exports = {};
__export(jsonc_parser_parse_printParseErrorCode_exports, {
  parse: () => parse3,
  printParseErrorCode: () => printParseErrorCode
});
var init_jsonc_parser_parse_printParseErrorCode = __esm({
  "trimmed:jsonc-parser?parse,printParseErrorCode"() {
    init_main();
  }
});

// lazy:jsonc-parser?parse,printParseErrorCode
var require_jsonc_parser_parse_printParseErrorCode = __commonJS({
  "lazy:jsonc-parser?parse,printParseErrorCode"(exports2, module2) {
    var loaded;
    var load = () => loaded ??= (init_jsonc_parser_parse_printParseErrorCode(), __toCommonJS(jsonc_parser_parse_printParseErrorCode_exports));
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

$belay();

/*! Bundled packages and their licences

ajv 8.21.0

The MIT License (MIT)

Copyright (c) 2015-2021 Evgeny Poberezkin

balanced-match 4.0.4

(MIT)

Original code Copyright Julian Gruber <julian@juliangruber.com>

Port to TypeScript Copyright Isaac Z. Schlueter <i@izs.me>

brace-expansion 5.1.6

MIT License

Copyright Julian Gruber <julian@juliangruber.com>

TypeScript port Copyright Isaac Z. Schlueter <i@izs.me>

ignore 7.0.19

Copyright (c) 2013 Kael Zhang <i@kael.me>, contributors
http://kael.me/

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
*/
