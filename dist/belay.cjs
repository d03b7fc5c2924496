// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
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

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var loaded2;
    var get = (_, name2) => name2 === "__esModule" ? false : (loaded2 ??= require("node:os"))[name2];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// src/entries/belay.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_vm = require("node:vm");

// src/state/folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = require("node:path");
function userFolders(env) {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path.resolve)(env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path.join)(stateDir, "code-cache");
}

// src/entries/belay.ts
var MOST_KINDS = 50;
function readCache(file2) {
  try {
    const bytes = (0, import_node_fs.statSync)(file2).isFile() ? (0, import_node_fs.readFileSync)(file2) : Buffer.alloc(0);
    const end = bytes.indexOf("\n");
    return { kinds: bytes.toString("utf8", 0, end).split(" "), code: bytes.subarray(end + 1) };
  } catch {
    return { kinds: [] };
  }
}
function writeCache(file2, kinds2, script2) {
  try {
    const draft = `${file2}.${process.pid}`;
    (0, import_node_fs.mkdirSync)((0, import_node_path2.dirname)(file2), { recursive: true, mode: 448 });
    (0, import_node_fs.writeFileSync)(draft, Buffer.concat([Buffer.from(`${kinds2.join(" ")}
`), script2.createCachedData()]), {
      mode: 384
    });
    (0, import_node_fs.renameSync)(draft, file2);
  } catch {
  }
}
var program = (0, import_node_path2.join)(__dirname, "all-hooks.cjs");
var { ino, ctimeMs } = (0, import_node_fs.statSync)(program);
var name = [ino, ctimeMs, process.version, process.argv[2]?.replace(/\W/g, "") ?? "any"].join("-");
var file = (0, import_node_path2.join)(codeCacheFolder(userFolders(process.env)), name);
var { kinds, code } = readCache(file);
var source = `(function (require, module) {${(0, import_node_fs.readFileSync)(program, "latin1")}
})`;
var script = new import_node_vm.Script(source, { filename: program, cachedData: code });
var loaded = { exports: { kindOfRun: () => "none" } };
process.on("exit", () => {
  const known = script.cachedDataRejected ? [] : kinds;
  const kind = loaded.exports.kindOfRun();
  if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
});
script.runInThisContext()(require, loaded);
