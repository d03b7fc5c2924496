// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
//
// Contents. A folder's files can lie apart, and each starts with a comment that gives its path.
//   from  lines
//     14    229  what runs in place of the rest before Node 20
//    243     31  esbuild's helpers
//    276     82  src/entries/
//    281     28  src/core/runtime/
//    284     94  src/lib/
//    333      4  src/hosts/claude-code/
//    337     23  src/hosts/
//    344     56  src/lib/paths/
//    565     10  code that loads a module on first use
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
  var protections = JSON.parse('{"guards":true,"screensOutput":true}');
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
var __commonJS = (cb, mod) => function __require() {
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

var $belay = (function () {

// src/entries/belay.ts
var import_node_fs5 = require("fs");
var import_node_path6 = require("path");
var import_node_vm = require("vm");

// src/core/runtime/stdio.ts
var import_node_fs = require("fs");

// src/lib/limits.ts
var LimitError = class extends Error {
  constructor(what, limit) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
};
var MEGABYTE = 1024 * 1024;
var workLeft = Number.POSITIVE_INFINITY;

// src/lib/values.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function codeOf(error) {
  return isFields(error) ? error.code : void 0;
}
function orUndefined(read) {
  try {
    return read();
  } catch {
    return void 0;
  }
}

// src/core/runtime/stdio.ts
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
    const count = retryingWhileBusy(() => (0, import_node_fs.readSync)(0, buffer));
    if (count === 0) break;
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  return Buffer.concat(pieces);
}

// src/hosts/claude-code/frames.ts
var WORKER_FLAG = "--worker";
var PIECE_LENGTH = 1024 * 1024;

// src/hosts/last-node.ts
var import_node_path4 = require("path");

// src/lib/files.ts
var import_node_fs3 = require("fs");
var import_node_path2 = require("path");

// src/lib/paths/spelling.ts
var import_node_fs2 = require("fs");
var import_node_path = require("path");
var foldFully = (text) => text.normalize().toLowerCase();
function fileIdOf(path) {
  const stats = orUndefined(() => (0, import_node_fs2.lstatSync)(path, { bigint: true, throwIfNoEntry: false }));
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
  var _a2, _b2;
  const tryName = (each = "") => /[a-z]/i.test(each) ? areOneFile(folder, each, inOtherCase(each)) : void 0;
  return (_b2 = tryName(name)) != null ? _b2 : tryName((_a2 = orUndefined(() => (0, import_node_fs2.readdirSync)(folder))) == null ? void 0 : _a2.find((each) => /[a-z]/i.test(each)));
}
function ignoresCase(folder, name = "") {
  var _a2;
  const answer = (_a2 = ignoresCaseIn.get(folder)) != null ? _a2 : probeCase(folder, name);
  if (answer === void 0) return (0, import_node_path.dirname)(folder) !== folder && ignoresCase((0, import_node_path.dirname)(folder), (0, import_node_path.basename)(folder));
  if (ignoresCaseIn.size >= MOST_REMEMBERED) ignoresCaseIn.clear();
  ignoresCaseIn.set(folder, answer);
  return answer;
}
function ignoresForm(folder, name) {
  var _a2;
  return (_a2 = areOneFile(folder, name, name.normalize())) != null ? _a2 : ignoresCase(folder);
}
function foldName(folder, name) {
  const composed = name === name.normalize() || !ignoresForm(folder, name) ? name : name.normalize();
  const lower = composed.toLowerCase();
  return lower === composed || ignoresCase(folder, name) ? lower : composed;
}
function foldSpelling(path) {
  if (path === foldFully(path)) return path;
  const folder = (0, import_node_path.dirname)(path);
  if (folder === path) return path.toLowerCase();
  return (0, import_node_path.join)(foldSpelling(folder), foldName(folder, (0, import_node_path.basename)(path)));
}

// src/lib/files.ts
function statOf(path) {
  return orUndefined(() => (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false }));
}
function readBytes(path, megabytes = 64) {
  const stats = statOf(path);
  if (!(stats == null ? void 0 : stats.isFile())) return void 0;
  if (stats.size > megabytes * MEGABYTE) throw new LimitError(path, `${megabytes} MB`);
  return (0, import_node_fs3.readFileSync)(path);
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
function resolved(path) {
  return import_node_path2.sep === "/" && path[0] === "/" && !/\/\.{0,2}(?:\/|$)/.test(path) ? path : (0, import_node_path2.resolve)(path);
}
var startsWithFolder = (path, folder) => path.startsWith(folder) && (path.length === folder.length || folder.endsWith(import_node_path2.sep) || path[folder.length] === import_node_path2.sep);
function isInside(path, folder) {
  const [inner, outer] = [resolved(path), resolved(folder)];
  if (startsWithFolder(inner, outer)) return true;
  return startsWithFolder(foldFully(inner), foldFully(outer)) && startsWithFolder(foldSpelling(inner), foldSpelling(outer));
}

// src/lib/replace-file.ts
var import_node_fs4 = require("fs");
var import_node_path3 = require("path");
function creatingFolderOf(file, folderMode, write) {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    (0, import_node_fs4.mkdirSync)((0, import_node_path3.dirname)(file), { recursive: true, mode: folderMode });
    write();
  }
}
var HELD_OPEN = new Set(["EPERM", "EBUSY", "EACCES"]);
var PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];
function rename(from, to) {
  var _a2;
  for (const pause of process.platform === "win32" ? PAUSES_MS : []) {
    try {
      (0, import_node_fs4.renameSync)(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.has(codeOf(error)) || ((_a2 = statOf(to)) == null ? void 0 : _a2.isDirectory())) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  (0, import_node_fs4.renameSync)(from, to);
}
function replaceFile(file, content, { isPrivate = false } = {}) {
  var _a2;
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.draft`;
  const mode = isPrivate ? 384 : (_a2 = statOf(file)) == null ? void 0 : _a2.mode;
  creatingFolderOf(file, isPrivate ? 448 : 511, () => (0, import_node_fs4.writeFileSync)(draft, content, { mode, flag: "wx" }));
  rename(draft, file);
}

// src/hosts/last-node.ts
function rememberNode({ home, stateDir }, project) {
  if (project && !isInside(home, project) && isInside(process.execPath, project)) return;
  const [file, line] = [(0, import_node_path4.join)(stateDir, "node"), `${process.execPath}
`];
  if (textIfReadable(file) !== line) orUndefined(() => replaceFile(file, line, { isPrivate: true }));
}

// src/hosts/fields.ts
var textOf = (value) => typeof value === "string" ? value : "";

// src/hosts/shapes.ts
var isCopilotEvent = (input2) => "timestamp" in input2 && !("permission_mode" in input2);
var isCursorEvent = (input2) => "cursor_version" in input2 || "conversation_id" in input2 && "generation_id" in input2;
function isVsCodeEvent(input2, env2) {
  if (!isCopilotEvent(input2)) return false;
  if ("hookEventName" in input2 || textOf(input2.tool_use_id).includes("vscode")) return true;
  return !env2.COPILOT_CLI && ("tool_use_id" in input2 || "transcript_path" in input2 && !("stop_reason" in input2));
}

// src/lib/paths/user-folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path5 = require("path");
function userFolders(env2) {
  const home = (process.platform === "win32" ? env2.USERPROFILE : env2.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path5.resolve)(env2.CLAUDE_CONFIG_DIR || (0, import_node_path5.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path5.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path5.join)(stateDir, "code-cache");
}

// src/entries/belay.ts
var MOST_KINDS = 50;
var HEAD = "(function (require, module, givenInput) {";
var TAIL = "\n})";
var LINE_FEED = 10;
function readInto(bytes, start, file) {
  const descriptor = (0, import_node_fs5.openSync)(file, "r");
  let end = start;
  try {
    for (let count = 1; count > 0 && end < bytes.length; end += count)
      count = (0, import_node_fs5.readSync)(descriptor, bytes, end, bytes.length - end, null);
  } finally {
    (0, import_node_fs5.closeSync)(descriptor);
  }
  return end;
}
function readSource(file, bytes) {
  const end = readInto(bytes, bytes.write(HEAD, "latin1"), file);
  return bytes.toString("latin1", 0, end + bytes.write(TAIL, end, "latin1"));
}
function readCache(file, bytes) {
  try {
    const size = (0, import_node_fs5.statSync)(file).isFile() ? readInto(bytes, 0, file) : 0;
    const end = bytes.lastIndexOf(LINE_FEED, size - 1);
    const code = bytes.subarray(0, end >> 1);
    if (end <= 0 || end >= size || !code.equals(bytes.subarray(end >> 1, end))) return { kinds: [] };
    return { kinds: bytes.toString("latin1", end + 1, size).split(" "), code };
  } catch {
    return { kinds: [] };
  }
}
function writeCache(file, kinds, script) {
  try {
    const code = script.createCachedData();
    replaceFile(file, Buffer.concat([code, code, Buffer.from(`
${kinds.join(" ")}`, "latin1")]), { isPrivate: true });
  } catch {
  }
}
function runProgram(program, input2) {
  var _a2, _b2;
  const { ino, ctimeMs, size } = (0, import_node_fs5.statSync)(program);
  const use = `${(_b2 = (_a2 = process.argv[2]) == null ? void 0 : _a2.replace(/\W/g, "")) != null ? _b2 : "any"}${(input2 == null ? void 0 : input2.includes('"command"')) ? "-command" : ""}`;
  const folder = codeCacheFolder(userFolders(process.env));
  const file = (0, import_node_path6.join)(folder, [ino, ctimeMs, process.version, use].join("-"));
  const bytes = Buffer.allocUnsafeSlow(4 * size + HEAD.length + TAIL.length);
  const source = readSource(program, bytes);
  const { kinds, code } = readCache(file, bytes);
  const script = new import_node_vm.Script(source, { filename: program, cachedData: code });
  const loaded = { exports: {} };
  if (!code) orUndefined(() => (0, import_node_fs5.mkdirSync)(folder, { recursive: true, mode: 448 }));
  process.on("exit", () => {
    var _a3, _b3, _c;
    if (!(0, import_node_fs5.existsSync)(folder)) return;
    const known = script.cachedDataRejected ? [] : kinds;
    const kind = (_c = (_b3 = (_a3 = loaded.exports).kindOfRun) == null ? void 0 : _b3.call(_a3)) != null ? _c : "none";
    if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
  });
  script.runInThisContext()(require, loaded, input2);
  if (!loaded.exports.kindOfRun) throw new Error(`${program} is damaged`);
}
var { env } = process;
if (env.BELAY_CA_CERTS !== void 0) {
  if (env.BELAY_CA_CERTS) env.NODE_EXTRA_CA_CERTS = env.BELAY_CA_CERTS;
  else delete env.NODE_EXTRA_CA_CERTS;
  delete env.BELAY_CA_CERTS;
}
var _a, _b;
if (process.argv[2] === WORKER_FLAG || ((_a = process.argv[2]) == null ? void 0 : _a.endsWith("SessionStart")))
  rememberNode(userFolders(env), (_b = env.CLAUDE_PROJECT_DIR) != null ? _b : process.cwd());
var input = process.argv[2] === WORKER_FLAG ? void 0 : orUndefined(readStandardInput);
try {
  runProgram((0, import_node_path6.join)(__dirname, "all-hooks.cjs"), input);
} catch (error) {
  const event = { ...orUndefined(() => JSON.parse(String(input))) };
  if (!isCursorEvent(event) && !isVsCodeEvent(event, env)) throw error;
}
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var loaded;
    var load = () => loaded != null ? loaded : loaded = require("os");
    var get = (_, name) => name === "__esModule" ? false : load()[name];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

$belay();
