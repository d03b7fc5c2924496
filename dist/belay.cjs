// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
//
// Contents. A folder's files can lie apart, and each starts with a comment that gives its path.
//   from  lines
//     11    228  what runs in place of the rest before Node 20
//    239     31  esbuild's helpers
//    272     45  src/entries/
//    277     12  src/lib/paths/
//    289     64  src/lib/
//    395     10  code that loads a module on first use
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
  var PROMPT_HELD = "Your prompt was held back, because it could not be checked for secrets.";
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
    const remedy = cause2 === CRASHED ? "Reinstall Belay" : "Install that";
    const wayOut = "switch Belay off with an empty file: mkdir -p .claude/hooks && touch .claude/hooks/disabled";
    return `${problemOf(cause2, stopsCalls)} ${remedy} and restart ${app}, or ${wayOut}`;
  }
  function problemOf(cause2, stopsCalls) {
    return `${CANNOT_RUN} because ${cause2}${stopsCalls ? ", so it stops every tool call" : ""}. It needs Node ${OLDEST_NODE} or later.`;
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
  function linesOf({
    decision,
    reason,
    systemMessage,
    hookSpecificOutput: specific
  } = {}) {
    const output = specific == null ? void 0 : specific.updatedToolOutput;
    const reply = {
      decision,
      reason,
      hookSpecificOutput: (specific == null ? void 0 : specific.permissionDecision) && specific,
      additionalContext: specific == null ? void 0 : specific.additionalContext,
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
var import_node_fs3 = require("fs");
var import_node_path3 = require("path");
var import_node_vm = require("vm");

// src/lib/paths/user-folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = require("path");
function userFolders(env) {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path.resolve)(env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path.join)(stateDir, "code-cache");
}

// src/lib/replace-file.ts
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");

// src/lib/files.ts
var import_node_fs = require("fs");

// src/lib/limits.ts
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

// src/lib/files.ts
function statOf(path) {
  return orUndefined(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }));
}

// src/lib/replace-file.ts
function creatingFolderOf(file2, folderMode, write) {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(file2), { recursive: true, mode: folderMode });
    write();
  }
}
var HELD_OPEN = new Set(["EPERM", "EBUSY", "EACCES"]);
var PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];
function rename(from, to) {
  var _a2;
  for (const pause of process.platform === "win32" ? PAUSES_MS : []) {
    try {
      (0, import_node_fs2.renameSync)(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.has(codeOf(error)) || ((_a2 = statOf(to)) == null ? void 0 : _a2.isDirectory())) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  (0, import_node_fs2.renameSync)(from, to);
}
function replaceFile(file2, content, { isPrivate = false } = {}) {
  var _a2;
  const draft = `${file2}.${process.pid}-${Math.random().toString(36).slice(2)}.draft`;
  const mode = isPrivate ? 384 : (_a2 = statOf(file2)) == null ? void 0 : _a2.mode;
  creatingFolderOf(file2, isPrivate ? 448 : 511, () => (0, import_node_fs2.writeFileSync)(draft, content, { mode, flag: "wx" }));
  rename(draft, file2);
}

// src/entries/belay.ts
var MOST_KINDS = 50;
function readCache(file2) {
  try {
    const bytes = (0, import_node_fs3.statSync)(file2).isFile() ? (0, import_node_fs3.readFileSync)(file2) : Buffer.alloc(0);
    const end = bytes.indexOf("\n");
    const middle = end + 1 + bytes.length >> 1;
    const code2 = bytes.subarray(end + 1, middle);
    if (code2.length === 0 || !code2.equals(bytes.subarray(middle))) return { kinds: [] };
    return { kinds: bytes.toString("utf8", 0, end).split(" "), code: code2 };
  } catch {
    return { kinds: [] };
  }
}
function writeCache(file2, kinds2, script2) {
  try {
    const code2 = script2.createCachedData();
    replaceFile(file2, Buffer.concat([Buffer.from(`${kinds2.join(" ")}
`), code2, code2]), { isPrivate: true });
  } catch {
  }
}
var program = (0, import_node_path3.join)(__dirname, "all-hooks.cjs");
var { ino, ctimeMs } = (0, import_node_fs3.statSync)(program);
var _a, _b;
var name = [ino, ctimeMs, process.version, (_b = (_a = process.argv[2]) == null ? void 0 : _a.replace(/\W/g, "")) != null ? _b : "any"].join("-");
var file = (0, import_node_path3.join)(codeCacheFolder(userFolders(process.env)), name);
var { kinds, code } = readCache(file);
var source = `(function (require, module) {${(0, import_node_fs3.readFileSync)(program, "latin1")}
})`;
var script = new import_node_vm.Script(source, { filename: program, cachedData: code });
var loaded = { exports: {} };
process.on("exit", () => {
  var _a2, _b2, _c;
  const known = script.cachedDataRejected ? [] : kinds;
  const kind = (_c = (_b2 = (_a2 = loaded.exports).kindOfRun) == null ? void 0 : _b2.call(_a2)) != null ? _c : "none";
  if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
});
script.runInThisContext()(require, loaded);
if (!loaded.exports.kindOfRun) throw new Error(`${program} is damaged`);
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var loaded2;
    var load = () => loaded2 != null ? loaded2 : loaded2 = require("os");
    var get = (_, name2) => name2 === "__esModule" ? false : load()[name2];
    module2.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

$belay();
