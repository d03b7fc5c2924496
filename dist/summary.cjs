// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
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
function decodePartAddition(a, start2, end, m) {
  let o = "";
  let i = start2;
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
function decodePartTemplates(a, start2, end, m) {
  let o = "";
  let i = start2;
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
function decode2string(arr, start2, end, m) {
  if (end - start2 > 3e4) {
    const concat = [];
    for (let i = start2; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start2, end, m);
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
function decodeLatin1(arr, start2 = 0, stop = arr.length) {
  start2 |= 0;
  stop |= 0;
  const total = stop - start2;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start2 === 0 && stop === arr.length ? arr : arr.subarray(start2, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start2; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start2 === 0 && stop === arr.length ? arr : arr.subarray(start2, stop);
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
  const mapper = (arr, start2 = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start2 === 0 ? arr : arr.subarray(start2));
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
function latin1Prefix(arr, start2) {
  let p = start2 | 0;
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
      const add2 = i - unfinished;
      return add2 > 0 ? t.subarray(0, cl + add2) : chunk;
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
              const add2 = prefix.length - this.#chunk.length;
              if (add2 > 0) u = u.subarray(add2);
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
        let read5;
        if (tlen >= u8.length) {
          read5 = str.length;
        } else if (u8.length === str.length) {
          if (u8.length > tlen) u8 = u8.subarray(0, tlen);
          read5 = u8.length;
        } else {
          u8 = u8.subarray(0, tlen);
          const unfinished = unfinishedBytes(u8, u8.length, "utf-8");
          if (unfinished > 0) u8 = u8.subarray(0, u8.length - unfinished);
          read5 = utf8toStringLoose(u8).length;
        }
        try {
          target.set(u8);
        } catch {
          return { read: 0, written: 0 };
        }
        return { read: read5, written: u8.length };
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
  let pos = 0, value = "", tokenOffset = 0, token2 = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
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
    token2 = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start2 = pos;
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
        return text.substring(start2, pos);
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
    return text.substring(start2, end);
  }
  function scanString() {
    let result = "", start2 = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start2, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start2, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start2, pos);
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
        start2 = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start2, pos);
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
      return token2 = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token2 = 15;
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
      return token2 = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token2 = 1;
      case 125:
        pos++;
        return token2 = 2;
      case 91:
        pos++;
        return token2 = 3;
      case 93:
        pos++;
        return token2 = 4;
      case 58:
        pos++;
        return token2 = 6;
      case 44:
        pos++;
        return token2 = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token2 = 10;
      // comments
      case 47:
        const start2 = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start2, pos);
          return token2 = 12;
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
          value = text.substring(start2, pos);
          return token2 = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token2 = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token2 = 16;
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
        return token2 = 11;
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
              return token2 = 8;
            case "false":
              return token2 = 9;
            case "null":
              return token2 = 7;
          }
          return token2 = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token2 = 16;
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
    getToken: () => token2,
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
    let token2 = scanner.scan();
    numberLineBreaks = 0;
    while (token2 === 15 || token2 === 14) {
      if (token2 === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token2 === 14) {
        numberLineBreaks = 1;
      }
      token2 = scanner.scan();
    }
    hasError = token2 === 16 || scanner.getTokenError() !== 0;
    return token2;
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
      onSeparator: (sep7, offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        if (sep7 === ":" && previousNode && previousNode.type === "property") {
          previousNode.colonOffset = offset;
          isAtPropertyKey = false;
          previousNode = void 0;
        } else if (sep7 === ",") {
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
    onSeparator: (sep7, offset, length) => {
      if (currentParent.type === "property") {
        if (sep7 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep7 === ",") {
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
      const token2 = _scanner.scan();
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
      switch (token2) {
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
          return token2;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token2 = _scanner.getToken();
      while (token2 !== 17) {
        if (skipUntilAfter.indexOf(token2) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token2) !== -1) {
          break;
        }
        token2 = scanNext();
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
      let edit2;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text, edit2, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit2;
      if (parent.children.length === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit2, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit2;
      if (parent.children.length === 1) {
        edit2 = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit2 = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit2 = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text, edit2, options);
    } else if (value !== void 0) {
      let edit2;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit2 = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit2, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text, edit2, options) {
  if (!options.formattingOptions) {
    return [edit2];
  }
  let newText = applyEdit(text, edit2);
  let begin = edit2.offset;
  let end = edit2.offset + edit2.content.length;
  if (edit2.length === 0 || edit2.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit3 = edits[i];
    newText = applyEdit(newText, edit3);
    begin = Math.min(begin, edit3.offset);
    end = Math.max(end, edit3.offset + edit3.length);
    end += edit3.content.length - edit3.length;
  }
  const editLength = text.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text, edit2) {
  return text.substring(0, edit2.offset) + edit2.content + text.substring(edit2.offset + edit2.length);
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
    const diff2 = a.offset - b.offset;
    if (diff2 === 0) {
      return a.length - b.length;
    }
    return diff2;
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

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child of node.prefix)
        callback(child);
      if (node.name)
        callback(node.name);
      for (const child of node.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch2 of node.elif)
        callback(branch2);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item of node.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern2 of node.pattern)
        callback(pattern2);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update = node.update;
      if (update)
        callback(update);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part of parts)
          callback(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node.parts)
        callback(part);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}
var init_traversal = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/traversal.js"() {
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source2, pos, limit) {
  if (source2.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source2.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source2.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source2.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source2.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source2.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source2.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source2.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source2.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source2.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source2, start2, limit) {
  let pos = start2;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source2.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source2, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source2.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source2.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source2.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source2[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source2.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source2.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source2.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source2[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source2.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source2.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}
var utf8;
var init_ansi_c = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/ansi-c.js"() {
    utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl, ProcessSubstitutionImpl, ArithmeticExpansionImpl;
var init_expansion = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/expansion.js"() {
    ScriptExpansionImpl = class _ScriptExpansionImpl {
      static _resolveScript;
      type;
      pos;
      end;
      text;
      #window;
      #script = void 0;
      constructor(type, pos, end, text, window) {
        this.type = type;
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
      }
      get script() {
        const window = this.#window;
        if (window !== void 0) {
          const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
          if (window.context === void 0)
            script.source = window.source;
          this.script = script;
        }
        return this.#script;
      }
      set script(script) {
        this.#script = script;
        this.#window = void 0;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
      }
    };
    ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
      operator;
      constructor(pos, end, text, operator, window) {
        super("ProcessSubstitution", pos, end, text, window);
        this.operator = operator;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          text: this.text,
          operator: this.operator,
          script: this.script
        };
      }
    };
    ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
      static _resolveExpression;
      type = "ArithmeticExpansion";
      pos;
      end;
      text;
      #window;
      #expression = void 0;
      constructor(pos, end, text, window) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
      }
      get expression() {
        const window = this.#window;
        if (window !== void 0) {
          this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
        }
        return this.#expression;
      }
      set expression(expression) {
        this.#expression = expression;
        this.#window = void 0;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING;
var init_limits = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/limits.js"() {
    MAX_SYNTAX_NESTING = 256;
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start2 = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start2, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start2 = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start2 = i + 1;
  }
  return s + text.slice(start2);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}
var init_word_value = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word-value.js"() {
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word.js
var WordImpl;
var init_word = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word.js"() {
    init_word_value();
    WordImpl = class {
      type = "Word";
      text;
      pos;
      end;
      #source;
      #resolver;
      #depth;
      #parts;
      #value = null;
      constructor(text, pos, end, source2, resolver, depth = 0) {
        this.text = text;
        this.pos = pos;
        this.end = end;
        this.#source = source2;
        this.#resolver = resolver;
        this.#depth = depth;
        this.#parts = resolver === void 0 ? void 0 : null;
      }
      get value() {
        if (this.#value === null) {
          const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
          this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
        }
        return this.#value;
      }
      get parts() {
        if (this.#parts === null) {
          this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
        }
        return this.#parts;
      }
      set parts(v) {
        this.#parts = v ?? void 0;
      }
      toJSON() {
        return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = new Map());
}
var init_substitution_context = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/substitution-context.js"() {
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/chars.js
function skipLineContinuations(source2, pos, end) {
  while (pos + 1 < end && source2.charCodeAt(pos) === CH_BACKSLASH && source2.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}
var CH_TAB, CH_NL, CH_SPACE, CH_BANG, CH_DQUOTE, CH_HASH, CH_DOLLAR, CH_PERCENT, CH_AMP, CH_SQUOTE, CH_LPAREN, CH_RPAREN, CH_STAR, CH_PLUS, CH_COMMA, CH_DASH, CH_DOT, CH_SLASH, CH_0, CH_9, CH_COLON, CH_SEMI, CH_LT, CH_EQ, CH_GT, CH_QUESTION, CH_AT, CH_A, CH_Z, CH_LBRACKET, CH_BACKSLASH, CH_RBRACKET, CH_CARET, CH_UNDERSCORE, CH_BACKTICK, CH_a, CH_z, CH_LBRACE, CH_PIPE, CH_RBRACE, CH_TILDE;
var init_chars = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/chars.js"() {
    CH_TAB = 9;
    CH_NL = 10;
    CH_SPACE = 32;
    CH_BANG = 33;
    CH_DQUOTE = 34;
    CH_HASH = 35;
    CH_DOLLAR = 36;
    CH_PERCENT = 37;
    CH_AMP = 38;
    CH_SQUOTE = 39;
    CH_LPAREN = 40;
    CH_RPAREN = 41;
    CH_STAR = 42;
    CH_PLUS = 43;
    CH_COMMA = 44;
    CH_DASH = 45;
    CH_DOT = 46;
    CH_SLASH = 47;
    CH_0 = 48;
    CH_9 = 57;
    CH_COLON = 58;
    CH_SEMI = 59;
    CH_LT = 60;
    CH_EQ = 61;
    CH_GT = 62;
    CH_QUESTION = 63;
    CH_AT = 64;
    CH_A = 65;
    CH_Z = 90;
    CH_LBRACKET = 91;
    CH_BACKSLASH = 92;
    CH_RBRACKET = 93;
    CH_CARET = 94;
    CH_UNDERSCORE = 95;
    CH_BACKTICK = 96;
    CH_a = 97;
    CH_z = 122;
    CH_LBRACE = 123;
    CH_PIPE = 124;
    CH_RBRACE = 125;
    CH_TILDE = 126;
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
function bracketEnds(source2, start2, end, parts, offset) {
  let close = end - 1;
  while (close > start2 && source2.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start2)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start2; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source2.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source2.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open2) => symbolEnd === void 0 ? -1 : symbolEnd[open2];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source2, start2, end, parts, index, offset, result) {
  while (start2 < end) {
    while (parts && index < parts.length && parts[index].end <= start2 + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start2 + offset && part.end <= end + offset) {
      result.push(part);
      start2 = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start2 + offset ? part.pos : part.end) - offset) : end;
    const text = source2.slice(start2, stop);
    result.push({ type: "Literal", pos: start2 + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start2 = stop;
  }
  return index;
}
function parseGlobParts(source2, start2, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start2;
  for (let pos = start2; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source2.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source2, pos + 1, limit);
      if (next < limit && source2.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source2.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source2, globEnd + 1, limit);
          if (next2 < limit && source2.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source2, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source2, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source2.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source2, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source2, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}
var bracketSyntax;
var init_glob = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/glob.js"() {
    init_word_value();
    init_chars();
    bracketSyntax = new Uint8Array(128);
    bracketSyntax[CH_BANG] = 1;
    bracketSyntax[CH_CARET] = 1;
    bracketSyntax[CH_LBRACKET] = 1;
    bracketSyntax[CH_RBRACKET] = 1;
    bracketSyntax[CH_COLON] = 1;
    bracketSyntax[CH_DOT] = 1;
    bracketSyntax[CH_EQ] = 1;
    bracketSyntax[CH_DASH] = 1;
    bracketSyntax[CH_BACKSLASH] = 1;
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/lexer.js
function skipBlanks(source2, pos, end) {
  while (pos < end) {
    const ch = source2.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source2.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
function hasEmbeddedWordStructure(source2, start2, end) {
  for (let pos = start2; pos < end; pos++) {
    const ch = source2.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source2.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start2, end) {
  for (let i = start2; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start2;
}
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start2 = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start2 = 1;
  }
  for (let i = start2; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start2, end, initialState) {
  let state = initialState;
  for (let i = start2; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token2, value, pos = 0, end = 0) {
  out.token = token2;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token2, pos, end, raw) {
  out.token = token2;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start2, len) {
  switch (src.charCodeAt(start2)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start2 + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start2 + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start2) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start2) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start2) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start2))
        return Token.Else;
      if (src.startsWith("elif", start2))
        return Token.Elif;
      if (src.startsWith("esac", start2))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start2 + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start2) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start2) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start2) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start2) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start2) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start2) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Token, TokenValue, RESERVED_WORDS, charType, arithmeticWordDelimiter, isIdChar, extglobPrefix, extglobOp, ASSIGNMENT_INVALID, ASSIGNMENT_NAME_START, ASSIGNMENT_NAME, ASSIGNMENT_AFTER_INDEX, ASSIGNMENT_AFTER_PLUS, ASSIGNMENT_INDEX_BASE, LexContext, Lexer;
var init_lexer = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/lexer.js"() {
    init_ansi_c();
    init_expansion();
    init_limits();
    init_word();
    init_substitution_context();
    init_glob();
    init_chars();
    Token = {
      Word: 0,
      Assignment: 1,
      Semi: 2,
      Newline: 3,
      Pipe: 4,
      And: 5,
      Or: 6,
      Amp: 7,
      LParen: 8,
      RParen: 9,
      LBrace: 10,
      RBrace: 11,
      Bang: 12,
      If: 13,
      Then: 14,
      Else: 15,
      Elif: 16,
      Fi: 17,
      Do: 18,
      Done: 19,
      For: 20,
      While: 21,
      Until: 22,
      In: 23,
      Case: 24,
      Esac: 25,
      Function: 26,
      DoubleSemi: 27,
      SemiAmp: 28,
      DoubleSemiAmp: 29,
      Select: 30,
      DblLBracket: 31,
      DblRBracket: 32,
      EOF: 33,
      ArithCmd: 34,
      Coproc: 35,
      Redirect: 36
    };
    TokenValue = class {
      token = Token.EOF;
      // Materialized token value, or null for word tokens whose value has not been
      // requested yet (computed from [pos, end) on demand via the owning lexer).
      _value = "";
      _owner;
      pos = 0;
      end = 0;
      fileDescriptor = void 0;
      variableName = void 0;
      descriptorEnd = 0;
      delimiterQuoted = false;
      content = void 0;
      targetPos = 0;
      targetEnd = 0;
      assignmentOperatorPos = -1;
      // True when `value` is exactly the raw source span [pos, end) \u2014 lets consumers
      // reuse the string instead of slicing the source again.
      raw = false;
      // True when a word contains no quoting, escaped characters, or expansions.
      // Backslash-newline continuations preserve keyword eligibility.
      keywordEligible = false;
      constructor(owner = null) {
        this._owner = owner;
      }
      get value() {
        return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
      }
      set value(v) {
        this._value = v;
      }
      reset() {
        this.token = Token.EOF;
        this._value = "";
        this.pos = 0;
        this.end = 0;
        this.fileDescriptor = void 0;
        this.variableName = void 0;
        this.descriptorEnd = 0;
        this.delimiterQuoted = false;
        this.content = void 0;
        this.targetPos = 0;
        this.targetEnd = 0;
        this.assignmentOperatorPos = -1;
        this.raw = false;
        this.keywordEligible = false;
      }
      copyFrom(other) {
        this.token = other.token;
        this._value = other._value;
        this.pos = other.pos;
        this.end = other.end;
        this.fileDescriptor = other.fileDescriptor;
        this.variableName = other.variableName;
        this.descriptorEnd = other.descriptorEnd;
        this.delimiterQuoted = other.delimiterQuoted;
        this.content = other.content;
        this.targetPos = other.targetPos;
        this.targetEnd = other.targetEnd;
        this.assignmentOperatorPos = other.assignmentOperatorPos;
        this.raw = other.raw;
        this.keywordEligible = other.keywordEligible;
      }
    };
    RESERVED_WORDS = new Map([
      ["if", Token.If],
      ["then", Token.Then],
      ["else", Token.Else],
      ["elif", Token.Elif],
      ["fi", Token.Fi],
      ["do", Token.Do],
      ["done", Token.Done],
      ["for", Token.For],
      ["while", Token.While],
      ["until", Token.Until],
      ["in", Token.In],
      ["case", Token.Case],
      ["esac", Token.Esac],
      ["function", Token.Function],
      ["select", Token.Select],
      ["coproc", Token.Coproc],
      ["!", Token.Bang],
      ["{", Token.LBrace],
      ["}", Token.RBrace]
    ]);
    charType = new Uint8Array(128);
    charType[CH_PIPE] = 1;
    charType[CH_AMP] = 1;
    charType[CH_SEMI] = 1;
    charType[CH_LPAREN] = 1;
    charType[CH_RPAREN] = 1;
    charType[CH_LT] = 1;
    charType[CH_GT] = 1;
    charType[CH_SPACE] = 1;
    charType[CH_TAB] = 1;
    charType[CH_NL] = 1;
    charType[CH_BACKSLASH] = 2;
    charType[CH_SQUOTE] = 2;
    charType[CH_DQUOTE] = 2;
    charType[CH_DOLLAR] = 2;
    charType[CH_BACKTICK] = 2;
    charType[CH_LBRACE] = 2;
    arithmeticWordDelimiter = new Uint8Array(128);
    for (const ch of [
      CH_TAB,
      CH_NL,
      CH_SPACE,
      CH_BANG,
      CH_PERCENT,
      CH_AMP,
      CH_LPAREN,
      CH_RPAREN,
      CH_STAR,
      CH_PLUS,
      CH_COMMA,
      CH_DASH,
      CH_SLASH,
      CH_COLON,
      CH_LT,
      CH_EQ,
      CH_GT,
      CH_QUESTION,
      CH_CARET,
      CH_PIPE
    ]) {
      arithmeticWordDelimiter[ch] = 1;
    }
    isIdChar = new Uint8Array(128);
    for (let i = CH_a; i <= CH_z; i++)
      isIdChar[i] = 3;
    for (let i = CH_A; i <= CH_Z; i++)
      isIdChar[i] = 3;
    for (let i = CH_0; i <= CH_9; i++)
      isIdChar[i] = 2;
    isIdChar[CH_UNDERSCORE] = 3;
    extglobPrefix = new Uint8Array(128);
    extglobPrefix[CH_QUESTION] = 1;
    extglobPrefix[CH_AT] = 1;
    extglobPrefix[CH_STAR] = 1;
    extglobPrefix[CH_PLUS] = 1;
    extglobPrefix[CH_BANG] = 1;
    extglobPrefix[CH_EQ] = 1;
    extglobOp = {
      [CH_QUESTION]: "?",
      [CH_AT]: "@",
      [CH_STAR]: "*",
      [CH_PLUS]: "+",
      [CH_BANG]: "!"
    };
    ASSIGNMENT_INVALID = -1;
    ASSIGNMENT_NAME_START = 0;
    ASSIGNMENT_NAME = 1;
    ASSIGNMENT_AFTER_INDEX = 2;
    ASSIGNMENT_AFTER_PLUS = 3;
    ASSIGNMENT_INDEX_BASE = 4;
    LexContext = {
      Normal: 0,
      CommandStart: 1,
      TestMode: 2,
      // After a prefix element: assignments still recognized, reserved words not.
      CommandPrefix: 3,
      // Assignment arguments retain ordinary word boundaries inside subscripts.
      Declaration: 4,
      ArrayElement: 5,
      FunctionName: 6,
      CasePattern: 7,
      // Arguments of eval and let: ordinary words, but `name=(\u2026)` keeps its array value as in Bash.
      EvalArgument: 8
    };
    Lexer = class _Lexer {
      static _findSubstitutionEnd;
      src;
      srcEnd;
      parenBoundary;
      pos;
      current;
      nextState;
      hasPeek;
      pendingHereDocs;
      substitutionContext;
      _errors = null;
      _buildParts = false;
      // Build processed text while scanning. Off on the normal token path (values
      // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
      // command bodies, and bounded value re-lexes. _buildParts implies it.
      _buildValue = false;
      // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
      // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
      _nestingDepth = 0;
      // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
      // parsed in place against the original source \u2014 every position is then absolute, with
      // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
      constructor(src, start2 = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
        this.src = src;
        this.srcEnd = end;
        this.parenBoundary = parenBoundary;
        this.pos = start2;
        this.current = new TokenValue(this);
        this.nextState = new TokenValue(this);
        this.hasPeek = false;
        this.pendingHereDocs = null;
        this.substitutionContext = context;
        if (start2 === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
          const nl = src.indexOf("\n");
          this.pos = nl === -1 ? this.srcEnd : nl + 1;
        }
      }
      getSource() {
        return this.src;
      }
      // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
      fork(start2, end, parenBoundary = false) {
        const lexer = new _Lexer(this.src, start2, end, parenBoundary, this.substitutionContext);
        lexer._nestingDepth = this._nestingDepth;
        return lexer;
      }
      getSubstitutionContext() {
        return this.substitutionContext;
      }
      get errors() {
        return this._errors ?? (this._errors = []);
      }
      // A substitution's script parses lazily, one level below the window it was found in, in
      // place over `inner` at `start`, sharing this scan's substitution boundaries.
      commandExpansion(pos, text, start2, inner, parenBoundary = false) {
        const window = this.scriptWindow(this.src, start2, start2 + inner.length, parenBoundary);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
      }
      // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
      // substring of the source: that script parses the decoded body as its own source.
      decodedCommandExpansion(pos, text, inner) {
        const window = this.scriptWindow(inner, 0, inner.length, false, true);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
      }
      processSubstitution(pos, text, operator, inner) {
        const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
        return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
      }
      // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
      scriptWindow(source2, start2, end, parenBoundary, decoded3 = false) {
        if (this._nestingDepth > MAX_SYNTAX_NESTING)
          return void 0;
        const context = decoded3 ? void 0 : this.substitutionContext;
        return { source: source2, start: start2, end, depth: this._nestingDepth + 1, parenBoundary, context };
      }
      getPos() {
        return this.pos;
      }
      findSubstitutionEnd(start2, end, depth = this._nestingDepth + 1) {
        if (_Lexer._findSubstitutionEnd === void 0)
          return -1;
        return _Lexer._findSubstitutionEnd(this.src, start2, end, depth, this.substitutionContext);
      }
      /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
      _tokenValue(pos, end, raw) {
        return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
      }
      // Re-lex [start, end) in value mode to produce the processed word text. Bounded
      // to the span, so every expansion the original scan consumed closes within it.
      // Errors were already reported by the original scan; suppress duplicates.
      wordValueOf(start2, end) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedBuildValue = this._buildValue;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        this.pos = start2;
        this.srcEnd = end;
        this._buildValue = true;
        this.readWordText();
        if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
          this.pos = start2;
          this.readWordText(true);
        }
        const value = this._wordText;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._buildValue = savedBuildValue;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
          this._errors.length = errorCount;
        return value;
      }
      /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
      findClosingBracket(start2, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._bracketWindow;
        if (!window || window.limit !== limit) {
          window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
          this._bracketWindow = window;
        }
        if (start2 > window.last)
          return -1;
        if (window.depth !== this._nestingDepth) {
          window = { limit, depth: this._nestingDepth, last: window.last };
          this._bracketWindow = window;
        }
        if (window.failed?.has(start2))
          return -1;
        const unmatched = [];
        const close = this.findClosingShellDelimiter(start2, end, CH_RBRACKET, false, true, unmatched);
        if (close === -1) {
          const failed = window.failed ?? (window.failed = new Set());
          for (const starts of unmatched)
            for (const pos of starts)
              failed.add(pos);
        }
        return close;
      }
      /** Find the closing bracket of `$[ \u2026 ]`, which unlike a subscript does not recurse into `${ }`. */
      findClosingArithmeticBracket(start2, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._arithmeticBracketWindow;
        if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
          window = { end: limit, depth: this._nestingDepth, failed: new Set() };
          this._arithmeticBracketWindow = window;
        }
        if (window.failed.has(start2))
          return -1;
        return this.findClosingShellDelimiter(start2, end, CH_RBRACKET, false, false, void 0, window.failed);
      }
      /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
      findClosingBrace(start2, end = this.srcEnd) {
        return this.findClosingShellDelimiter(start2, end, CH_RBRACE);
      }
      /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
      findClosingParenthesis(start2, end = this.srcEnd) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.pos = start2;
        this.srcEnd = Math.min(end, this.srcEnd);
        this.extractBalanced();
        const close = this._unbalanced ? -1 : this.pos - 1;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return close;
      }
      /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
      findArithmeticExpansionEnd(start2, end = this.srcEnd) {
        const scanner = this.fork(start2, end);
        scanner.pos = start2 + 1;
        scanner.scanArithmeticBody();
        return scanner.pos;
      }
      /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
      findArithmeticWordEnd(start2, end = this.srcEnd) {
        const scanner = this.fork(start2, end);
        scanner.pos = start2;
        return scanner.scanArithmeticWordEnd();
      }
      scanArithmeticWordEnd() {
        while (this.pos < this.srcEnd) {
          const ch = this.src.charCodeAt(this.pos);
          if (ch === CH_DOLLAR) {
            this.readDollar();
            continue;
          }
          if (ch === CH_BACKTICK) {
            this.readBacktickExpansion();
            continue;
          }
          if (ch === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          }
          if (ch === CH_BACKSLASH) {
            this.pos += 2;
            continue;
          }
          if (ch === CH_LBRACKET) {
            const close = this.findClosingBracket(this.pos + 1);
            if (close !== -1) {
              this.pos = close + 1;
              continue;
            }
          }
          if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            this.pos += 2;
            this.extractBalanced();
            continue;
          }
          if (ch < 128 && arithmeticWordDelimiter[ch])
            break;
          this.pos++;
        }
        return this.pos;
      }
      // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
      // quotes and backslashes are opaque, so a `)` inside `${\u2026}`, `$(\u2026)` or `<(\u2026)` can close the group.
      findExtglobEnd(start2) {
        const src = this.src;
        const len = this.srcEnd;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        let depth = 1;
        let pos = start2;
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch === CH_RPAREN && --depth === 0)
            break;
          if (ch === CH_LPAREN)
            depth++;
          if (ch === CH_BACKSLASH) {
            pos += 2;
          } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
            this.pos = pos + 1;
            if (ch === CH_SQUOTE)
              this.skipSQ();
            else
              this.skipDQ();
            pos = this.pos;
          } else if (ch === CH_BACKTICK) {
            pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
              pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
            pos++;
          } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
            pos = decodeAnsiCQuoted(src, pos + 2, len).end;
          } else {
            pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
          }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        return pos < len ? pos : -1;
      }
      // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
      findClosingShellDelimiter(start2, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.srcEnd = Math.min(end, this.srcEnd);
        const delimiters = [closing];
        bracketStarts?.push([]);
        const failedStarts = failedBrackets ? [start2] : void 0;
        let pos = start2;
        let wordStart = true;
        let invalid = -1;
        while (pos < this.srcEnd) {
          const expected = delimiters[delimiters.length - 1];
          if (bracketStarts && expected === CH_RBRACKET)
            bracketStarts[bracketStarts.length - 1].push(pos);
          const ch = this.src.charCodeAt(pos);
          if (ch === CH_BACKSLASH) {
            if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
              wordStart = false;
            pos += 2;
            continue;
          }
          if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
            while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
              pos++;
            continue;
          }
          if (ch === CH_SQUOTE) {
            this.pos = pos + 1;
            this.skipSQ();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos = pos + 1;
            this.skipDQ();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_BACKTICK) {
            pos++;
            while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
              if (this.src.charCodeAt(pos) === CH_BACKSLASH)
                pos++;
              pos++;
            }
            if (pos < this.srcEnd)
              pos++;
            wordStart = false;
            continue;
          }
          if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
            this.pos = pos + 2;
            this.extractBalanced();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
            const after = this.src.charCodeAt(pos + 1);
            if (after === CH_SQUOTE) {
              pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
              wordStart = false;
              continue;
            }
            if (after === CH_DOLLAR) {
              pos += 2;
              wordStart = false;
              continue;
            }
            if (after === CH_LBRACE && braces) {
              delimiters.push(CH_RBRACE);
              bracketStarts?.push([]);
              pos += 2;
              wordStart = false;
              continue;
            }
          }
          if (array && delimiters.length === 1) {
            if (ch === CH_LBRACKET && wordStart) {
              delimiters.push(CH_RBRACKET);
              bracketStarts?.push([]);
            } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
              invalid = pos;
            }
          }
          if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
            delimiters.push(CH_RBRACKET);
            bracketStarts?.push([]);
            failedStarts?.push(pos + 1);
          } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
            delimiters.push(CH_RPAREN);
            bracketStarts?.push([]);
          } else if (ch === expected) {
            delimiters.pop();
            failedStarts?.pop();
            bracketStarts?.pop();
            if (delimiters.length === 0) {
              this.pos = savedPos;
              this.srcEnd = savedEnd;
              this._bracketWindow = savedBracketWindow;
              this._arithmeticBracketWindow = savedArithmeticBracketWindow;
              this._unbalanced = savedUnbalanced;
              if (invalid !== -1)
                this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
              return pos;
            }
            wordStart = false;
            pos++;
            continue;
          }
          wordStart = ch < 128 && (charType[ch] & 1) !== 0;
          pos++;
        }
        if (failedStarts)
          for (const start3 of failedStarts)
            failedBrackets.add(start3);
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return -1;
      }
      // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
      // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
      // ends the word before the brace closes. The word scan reports errors in the skipped text.
      scanBraceExpansion(start2, results) {
        const src = this.src;
        const len = this.srcEnd;
        const cached = results.get(start2);
        if (cached !== void 0)
          return cached;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        const frames = [start2, 0];
        let pos = start2 + 1;
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          const type = ch < 128 ? charType[ch] : 0;
          if (type === 0) {
            pos++;
            if (ch === CH_RBRACE) {
              const hasSep = frames.pop();
              results.set(frames.pop(), hasSep ? pos : -1);
              if (frames.length === 0)
                break;
            } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
              frames[frames.length - 1] = 1;
            }
            continue;
          }
          const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
          if (type & 1) {
            if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
              this.pos = pos + 2;
              this.extractBalanced();
              pos = this.pos;
            } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
              const close = this.findExtglobEnd(pos + 1);
              if (close === -1)
                break;
              pos = close + 1;
            } else {
              break;
            }
          } else if (ch === CH_BACKSLASH) {
            pos += 2;
          } else if (ch === CH_SQUOTE) {
            this.pos = pos + 1;
            this.skipSQ();
            pos = this.pos;
          } else if (ch === CH_DQUOTE) {
            this.pos = pos + 1;
            this.skipDQ();
            pos = this.pos;
          } else if (ch === CH_BACKTICK) {
            pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
              pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
            pos++;
          } else if (ch === CH_LBRACE) {
            frames.push(pos, 0);
            pos++;
          } else if (next === CH_SQUOTE) {
            pos = decodeAnsiCQuoted(src, pos + 2, len).end;
          } else if (next === CH_LBRACE) {
            const close = this.findClosingBrace(pos + 2, len);
            if (close === -1)
              break;
            pos = close + 1;
          } else if (next === CH_LPAREN) {
            this.pos = pos + 2;
            this.extractBalanced();
            pos = this.pos;
          } else {
            pos++;
          }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
          this._errors.length = errorCount;
        for (let index = 0; index < frames.length; index += 2)
          results.set(frames[index], -1);
        return results.get(start2);
      }
      skipSubshellBody() {
        this.extractBalanced(false);
        return this._unbalanced ? -1 : this.pos;
      }
      skipCompoundBody(closeToken) {
        const frames = [
          { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
        ];
        let commandStart = true;
        for (; ; ) {
          const phase = frames[frames.length - 1].phase;
          let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
          if (phase === "function-name")
            ctx = LexContext.FunctionName;
          else if (phase === "case-pattern" && commandStart)
            ctx = LexContext.CasePattern;
          const value = this.next(ctx);
          const token2 = value.token;
          if (token2 === Token.EOF)
            return -1;
          const last = frames.length - 1;
          const frame = frames[last];
          if (frame.phase === "function-name") {
            if (token2 === Token.Newline)
              continue;
            frame.phase = "function-body";
            commandStart = true;
            continue;
          } else if (frame.phase === "function-body") {
            if (token2 === Token.Newline)
              continue;
            frame.phase = "commands";
            commandStart = true;
            if (token2 === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
              this.next(LexContext.Normal);
              frame.phase = "function-body";
              continue;
            }
          } else if (frame.phase === "coproc-command") {
            if (token2 === Token.Newline)
              continue;
            if (token2 === Token.Word) {
              frame.phase = "coproc-body";
              commandStart = true;
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "coproc-body") {
            if (token2 === Token.Newline)
              continue;
            frame.phase = token2 === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
            commandStart = true;
            if (frame.phase === "time-command")
              continue;
          } else if (frame.phase === "time-command") {
            if (token2 === Token.Word && value.keywordEligible && value.value === "-p") {
              frame.phase = "time-command-after-p";
              continue;
            }
            if (token2 === Token.Word && value.keywordEligible && value.value === "--") {
              frame.phase = "commands";
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "time-command-after-p") {
            if (token2 === Token.Word && value.keywordEligible && value.value === "--") {
              frame.phase = "commands";
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "for-header") {
            if (token2 === Token.ArithCmd || token2 === Token.Semi || token2 === Token.Newline) {
              commandStart = true;
              continue;
            }
            if (token2 === Token.Do || token2 === Token.LBrace) {
              frame.close = token2 === Token.Do ? Token.Done : Token.RBrace;
              frame.phase = "commands";
              commandStart = true;
              continue;
            }
          } else if (frame.phase === "case-word") {
            if (token2 === Token.Newline)
              continue;
            frame.phase = "case-in";
            commandStart = false;
            continue;
          } else if (frame.phase === "case-in") {
            if (token2 === Token.Newline) {
              commandStart = true;
              continue;
            }
            frame.phase = "case-pattern";
            commandStart = true;
            continue;
          } else if (frame.phase === "case-pattern") {
            if (token2 === Token.Esac && commandStart) {
              frames.pop();
              if (frames.length === 0)
                return value.end;
              commandStart = false;
              continue;
            }
            if (token2 === Token.RParen) {
              frame.phase = "commands";
              commandStart = true;
            } else {
              commandStart = token2 === Token.Newline;
            }
            continue;
          }
          if (token2 === frame.close) {
            frames.pop();
            if (frames.length === 0)
              return value.end;
            commandStart = false;
            continue;
          }
          if (commandStart) {
            switch (token2) {
              case Token.LParen:
                frames.push({ close: Token.RParen, phase: "commands" });
                break;
              case Token.LBrace:
                frames.push({ close: Token.RBrace, phase: "commands" });
                break;
              case Token.If:
                frames.push({ close: Token.Fi, phase: "commands" });
                break;
              case Token.For:
                frames.push({ close: Token.Done, phase: "for-header" });
                break;
              case Token.While:
              case Token.Until:
              case Token.Select:
                frames.push({ close: Token.Done, phase: "commands" });
                break;
              case Token.Case:
                frames.push({ close: Token.Esac, phase: "case-word" });
                break;
              case Token.DblLBracket:
                if (!this.skipTestCommandBody())
                  return -1;
                commandStart = false;
                continue;
              case Token.Assignment:
              case Token.Redirect:
              case Token.Bang:
              case Token.Then:
              case Token.Else:
              case Token.Elif:
              case Token.Do:
              case Token.In:
                break;
              case Token.Semi:
              case Token.Newline:
              case Token.Pipe:
              case Token.And:
              case Token.Or:
              case Token.Amp:
              case Token.DoubleSemi:
              case Token.SemiAmp:
              case Token.DoubleSemiAmp:
                break;
              case Token.Function:
                frame.phase = "function-name";
                break;
              case Token.Coproc:
                frame.phase = "coproc-command";
                break;
              default:
                if (token2 === Token.Word && value.keywordEligible && value.value === "time") {
                  frame.phase = "time-command";
                  commandStart = true;
                } else {
                  commandStart = false;
                }
                continue;
            }
          }
          switch (token2) {
            case Token.Semi:
            case Token.Newline:
            case Token.Pipe:
            case Token.And:
            case Token.Or:
            case Token.Amp:
              commandStart = true;
              break;
            case Token.DoubleSemi:
            case Token.SemiAmp:
            case Token.DoubleSemiAmp:
              if (frame.close === Token.Esac)
                frame.phase = "case-pattern";
              commandStart = true;
              break;
            case Token.RParen:
              commandStart = true;
              break;
          }
        }
      }
      skipTestGroup() {
        let depth = 1;
        for (; ; ) {
          const value = this.next(LexContext.TestMode);
          if (value.token === Token.EOF)
            return -1;
          if (value.token === Token.DblRBracket) {
            this.unshift(value);
            return -1;
          }
          if (value.token === Token.LParen)
            depth++;
          else if (value.token === Token.RParen && --depth === 0)
            return value.end;
        }
      }
      skipTestCommandBody() {
        for (; ; ) {
          const token2 = this.next(LexContext.TestMode).token;
          if (token2 === Token.DblRBracket)
            return true;
          if (token2 === Token.EOF)
            return false;
        }
      }
      /** Set position and scan a word, building parts. Used by computeWordParts. */
      buildWordParts(startPos) {
        this._buildParts = true;
        this.pos = startPos;
        this.readWordText();
        if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
          this.pos = startPos;
          this.readWordText(true);
        }
        return this._wordParts;
      }
      /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
      buildEmbeddedWordParts(startPos, arithmetic = false) {
        this._buildParts = true;
        this.pos = startPos;
        this.readInnerWordText(false, arithmetic);
        return this._wordParts;
      }
      buildArrayElementParts(startPos) {
        const close = this.findClosingBracket(startPos + 1);
        if (close === -1)
          return this.buildWordParts(startPos);
        const src = this.src;
        this._buildParts = true;
        const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
        this.pos = close + 1;
        this.readWordText(false, LexContext.ArrayElement);
        const end = this.pos;
        const operator = skipLineContinuations(src, close + 1, end);
        const after = src.charCodeAt(operator);
        const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
        let headParts = head?.parts;
        let tailParts = this._wordParts;
        if (keyed)
          tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
        if (!headParts && !tailParts)
          return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
        const headText = src.slice(startPos, close + 1);
        if (!headParts)
          headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
        if (!tailParts)
          tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
        let parts = joinWordParts(headParts, tailParts);
        if (!keyed)
          parts = parseGlobParts(src, startPos, end, parts) ?? parts;
        return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
      }
      /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
      buildHereDocParts(bodyPos, bodyEnd) {
        this._buildParts = true;
        const src = this.src;
        const parts = [];
        let hasExpansion = false;
        let litBuf = "";
        let litStart = bodyPos;
        let i = bodyPos;
        const flushLit = () => {
          if (i > litStart) {
            parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
            litBuf = "";
          }
        };
        while (i < bodyEnd) {
          const ch = src.charCodeAt(i);
          if (ch === 92) {
            if (i + 1 < bodyEnd) {
              const nc = src.charCodeAt(i + 1);
              if (nc === CH_NL) {
                i += 2;
                continue;
              }
              if (nc === 36 || nc === 96 || nc === 92) {
                litBuf += String.fromCharCode(nc);
                i += 2;
                continue;
              }
            }
            litBuf += "\\";
            i++;
            continue;
          }
          if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
            flushLit();
            litStart = i;
            this.pos = i;
            this.readDollar();
            if (this._resultPart) {
              hasExpansion = true;
              parts.push(this._resultPart);
              litStart = this.pos;
            } else {
              litBuf += src.slice(i, this.pos);
            }
            i = this.pos;
            continue;
          }
          if (ch === 96) {
            flushLit();
            litStart = i;
            this.pos = i;
            this.readBacktickExpansion();
            if (this._resultPart) {
              hasExpansion = true;
              parts.push(this._resultPart);
              litStart = this.pos;
            } else {
              litBuf += src.slice(i, this.pos);
            }
            i = this.pos;
            continue;
          }
          litBuf += src[i];
          i++;
        }
        flushLit();
        return hasExpansion ? parts : null;
      }
      registerHereDocTarget(target) {
        if (this.pendingHereDocs === null)
          return;
        for (const hd of this.pendingHereDocs) {
          if (!hd.target) {
            hd.target = target;
            return;
          }
        }
      }
      // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
      // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
      // process substitution and `|` never delimits). An unquoted `(` opens a
      // group that consumes everything \u2014 `]]`, newlines, and metacharacters
      // included \u2014 until its matching `)`; inside a group only quotes stay opaque
      // and expansion parens count naively, matching bash. Quotes and expansions
      // at depth zero skip via the same readers normal words use, so their errors
      // and spans stay identical. The token is the raw source span; value and
      // parts resolve lazily like every other word.
      readTestRegexWord() {
        this.hasPeek = false;
        this.skipSpacesAndTabs();
        const src = this.src;
        const len = this.srcEnd;
        const start2 = this.pos;
        let depth = 0;
        while (this.pos < len) {
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_LPAREN) {
            depth++;
            this.pos++;
            continue;
          }
          if (ch === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
            continue;
          }
          if (ch === CH_SQUOTE) {
            const quotePos = this.pos++;
            const ansiC = quotePos > start2 && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
              if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            else
              this.errors.push({
                message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
                pos: quotePos
              });
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos++;
            this.readDoubleQuoted();
            continue;
          }
          if (ch === CH_BACKTICK) {
            this.readBacktickExpansion();
            continue;
          }
          if (depth > 0) {
            if (ch === CH_RPAREN)
              depth--;
            this.pos++;
            continue;
          }
          if (ch === CH_DOLLAR) {
            this.readDollar();
            continue;
          }
          if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            const subPos = this.pos;
            this.pos += 2;
            this.extractBalanced();
            if (this._unbalanced)
              this.errors.push({ message: "unterminated process substitution", pos: subPos });
            continue;
          }
          if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
            break;
          this.pos++;
        }
        setToken(this.current, Token.Word, src.slice(start2, this.pos), start2, this.pos);
        return this.current;
      }
      // Read C-style for expressions: called after first '(' consumed by parser.
      // Expects pos at second '('. Returns [init, test, update] raw text.
      readCStyleForExprs() {
        this.hasPeek = false;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
          this.pos++;
        const openPos = this.pos;
        if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
          this.pos++;
        const starts = [this.pos, 0, 0];
        const parts = ["", "", "", 0, 0, 0];
        let partIdx = 0;
        let depth = 1;
        let partStart = this.pos;
        let extra = false;
        const setPart = (end) => {
          const raw = src.slice(partStart, end);
          parts[partIdx] = raw.trim();
          parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
        };
        while (this.pos < len && depth > 0) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_LPAREN) {
            depth++;
            this.pos++;
          } else if (c === CH_RPAREN) {
            depth--;
            if (depth === 0) {
              if (!extra)
                setPart(this.pos);
              if (partIdx < 2)
                this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
              this.pos++;
              while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
                this.pos++;
              if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
                this.pos++;
              break;
            }
            this.pos++;
          } else if (c === CH_SEMI && depth === 1) {
            if (partIdx === 2) {
              if (!extra) {
                setPart(this.pos);
                this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
              }
              extra = true;
              this.pos++;
              continue;
            }
            setPart(this.pos);
            partIdx++;
            this.pos++;
            partStart = this.pos;
            starts[partIdx] = partStart;
          } else if (c === CH_DOLLAR) {
            this.readDollar();
          } else if (c === CH_BACKTICK) {
            this.readBacktickExpansion();
          } else if (c === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
          } else {
            this.pos++;
          }
        }
        if (depth > 0) {
          if (!extra)
            setPart(this.pos);
          this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
        }
        return parts;
      }
      peek(ctx = LexContext.Normal) {
        if (!this.hasPeek) {
          this.readNext(this.nextState, ctx);
          this.hasPeek = true;
        }
        return this.nextState;
      }
      // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
      // token is cached, so the caller's context must only be derived when a read actually happens.
      peekFollow(closers) {
        if (!this.hasPeek) {
          const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
          this.readNext(this.nextState, ctx);
          this.hasPeek = true;
        }
        return this.nextState;
      }
      next(ctx = LexContext.Normal) {
        if (this.hasPeek) {
          this.hasPeek = false;
          const temp = this.current;
          this.current = this.nextState;
          this.nextState = temp;
          return this.current;
        }
        this.readNext(this.current, ctx);
        return this.current;
      }
      unshift(tok) {
        this.nextState.copyFrom(tok);
        this.hasPeek = true;
      }
      readNext(out, ctx) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        let ch = 0;
        while (true) {
          pos = skipBlanks(src, pos, len);
          if (pos >= len)
            break;
          ch = src.charCodeAt(pos);
          if (ch === CH_NL && ctx === LexContext.TestMode) {
            this.pos = pos + 1;
            this.consumePendingHereDocs();
            pos = this.pos;
            continue;
          }
          if (ch !== CH_HASH)
            break;
          do
            pos++;
          while (pos < len && src.charCodeAt(pos) !== CH_NL);
        }
        this.pos = pos;
        if (pos >= len) {
          this.consumePendingHereDocs();
          setToken(out, Token.EOF, "", pos, pos);
          return;
        }
        const tokenStart = pos;
        if (ch === CH_NL) {
          this.pos++;
          this.consumePendingHereDocs();
          setToken(out, Token.Newline, "\n", tokenStart, this.pos);
          return;
        }
        if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
          this.pos++;
          setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
          out.keywordEligible = true;
          return;
        }
        if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
          return;
        if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
          return;
        this.readWord(out, ctx, tokenStart);
      }
      tryReadOperator(out, ch, ctx, tokenStart) {
        const src = this.src;
        const pos = this.pos;
        switch (ch) {
          case CH_LPAREN:
            if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
              const savedErrors = this.errors.length;
              this.readArithmeticCommand(out, tokenStart);
              if (!this._notArithmetic)
                return true;
              this.errors.length = savedErrors;
              this.pos = tokenStart;
            }
            this.pos++;
            setToken(out, Token.LParen, "(", tokenStart, this.pos);
            return true;
          case CH_RPAREN:
            this.pos++;
            setToken(out, Token.RParen, ")", tokenStart, this.pos);
            return true;
          case CH_LT:
          case CH_GT:
            return this.readRedirection(out, ch, tokenStart);
        }
        const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        switch (ch) {
          case CH_SEMI:
            if (next === CH_SEMI) {
              const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
              if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
                this.pos = thirdPos + 1;
                setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
                return true;
              }
              this.pos = nextPos + 1;
              setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
              return true;
            }
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
              return true;
            }
            this.pos++;
            setToken(out, Token.Semi, ";", tokenStart, this.pos);
            return true;
          case CH_PIPE:
            if (next === CH_PIPE) {
              this.pos = nextPos + 1;
              setToken(out, Token.Or, "||", tokenStart, this.pos);
              return true;
            }
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
              return true;
            }
            this.pos++;
            setToken(out, Token.Pipe, "|", tokenStart, this.pos);
            return true;
          case CH_AMP:
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.And, "&&", tokenStart, this.pos);
              return true;
            }
            if (next === CH_GT) {
              this.pos = nextPos + 1;
              const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
              const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
              if (append)
                this.pos = thirdPos + 1;
              return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
            }
            this.pos++;
            setToken(out, Token.Amp, "&", tokenStart, this.pos);
            return true;
          default:
            return false;
        }
      }
      readHereOperator(secondLessThan) {
        this.pos = secondLessThan + 1;
        const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
        const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
        if (third !== CH_LT && third !== CH_DASH)
          return "<<";
        this.pos = thirdPos + 1;
        return third === CH_LT ? "<<<" : "<<-";
      }
      readRedirection(out, ch, tokenStart) {
        const src = this.src;
        this.pos++;
        const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        if (next === CH_LPAREN && nextPos === this.pos) {
          this.readProcessSubstitution(out, tokenStart);
          return true;
        }
        let op = "";
        if (ch === CH_LT) {
          if (next === CH_LT) {
            op = this.readHereOperator(nextPos);
            if (op !== "<<<") {
              this.skipSpacesAndTabs();
              const targetPos = this.pos;
              if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
                this.readHereDocDelimiter();
              const hasTarget = this.pos > targetPos;
              if (hasTarget) {
                (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
                  delimiter: this._hereDelim,
                  strip: op === "<<-",
                  quoted: this._hereQuoted
                });
              }
              setToken(out, Token.Redirect, op, tokenStart, this.pos);
              out.content = hasTarget ? this._hereDelim : void 0;
              out.delimiterQuoted = hasTarget && this._hereQuoted;
              out.targetPos = targetPos;
              out.targetEnd = hasTarget ? this.pos : targetPos;
              return true;
            }
          } else if (next === CH_GT) {
            op = "<>";
            this.pos = nextPos + 1;
          } else if (next === CH_AMP) {
            op = "<&";
            this.pos = nextPos + 1;
          } else {
            op = "<";
          }
        } else {
          if (next === CH_GT) {
            op = ">>";
            this.pos = nextPos + 1;
          } else if (next === CH_AMP) {
            op = ">&";
            this.pos = nextPos + 1;
          } else if (next === CH_PIPE) {
            op = ">|";
            this.pos = nextPos + 1;
          } else {
            op = ">";
          }
        }
        return this.readRedirectTarget(out, op, tokenStart);
      }
      readRedirectTarget(out, op, tokenStart) {
        const src = this.src;
        this.skipSpacesAndTabs();
        if (this.pos < this.srcEnd) {
          const nc = src.charCodeAt(this.pos);
          const targetPos = this.pos;
          if (nc !== CH_NL && nc !== CH_HASH)
            this.readRedirectTargetText();
          this.redirectToken(out, op, tokenStart, targetPos);
          return true;
        }
        this.redirectToken(out, op, tokenStart, this.pos);
        return true;
      }
      // Redirect targets keep their processed text eagerly (it becomes the target
      // word's content), so scan them in value mode.
      readRedirectTargetText() {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        this.readWordText();
        this._buildValue = savedBuildValue;
      }
      redirectToken(out, operator, tokenStart, targetPos) {
        const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
        setToken(out, Token.Redirect, operator, tokenStart, this.pos);
        out.content = hasTarget ? this._wordText : void 0;
        out.targetPos = targetPos;
        out.targetEnd = hasTarget ? this.pos : targetPos;
      }
      readProcessSubstitution(out, tokenStart) {
        this.pos = tokenStart;
        this.readWordText(false, LexContext.Normal, true);
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
      }
      // The delimiter is the word after quote removal: quote and escape segments may
      // appear anywhere in the word, any of them makes the heredoc quoted, and inside
      // double quotes a backslash is removed only before $ ` " \.
      readHereDocDelimiter() {
        const src = this.src;
        const len = this.srcEnd;
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        let delimiter = "";
        let quoted = false;
        while (this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_SQUOTE) {
            quoted = true;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
              delimiter += src[this.pos];
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_DQUOTE) {
            quoted = true;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
                const next = src.charCodeAt(this.pos + 1);
                if (next === CH_NL) {
                  this.pos += 2;
                  continue;
                }
                if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
                  this.pos++;
              }
              delimiter += src[this.pos];
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_BACKSLASH) {
            if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
              this.pos += 2;
              continue;
            }
            quoted = true;
            this.pos++;
            if (this.pos < len) {
              delimiter += src[this.pos];
              this.pos++;
            } else {
              delimiter += "\\";
            }
          } else if (c === CH_BACKTICK) {
            const btStart = this.pos;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            delimiter += src.slice(btStart, this.pos);
          } else if (c === CH_DOLLAR) {
            const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (next === CH_SQUOTE || next === CH_DQUOTE)
              quoted = true;
            this.readDollar();
            delimiter += this._resultText;
          } else if (c < 128 && charType[c] & 1) {
            break;
          } else {
            delimiter += src[this.pos];
            this.pos++;
          }
        }
        this._buildValue = savedBuildValue;
        this._hereDelim = delimiter;
        this._hereQuoted = quoted;
      }
      consumePendingHereDocs() {
        const pending = this.pendingHereDocs;
        if (pending === null || pending.length === 0)
          return;
        for (const hd of pending) {
          const bodyPos = this.pos;
          const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
          if (hd.target) {
            hd.target.body.pos = bodyPos;
            hd.target.body.end = bodyEnd;
            hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
            if (this.hereDocClosingPos !== -1)
              hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
          }
        }
        pending.length = 0;
      }
      hereDocClosingPos = -1;
      hereDocClosingEnd = -1;
      // Advance past the heredoc body and its delimiter line; return the body end
      // (start of the delimiter line, or srcEnd when delimited by end-of-input).
      // With parenEnds (inside $(...)), a line starting with the delimiter directly
      // followed by ")" also terminates the body, resuming at the ")" \u2014 bash treats
      // the substitution's closing paren as end-of-file for its heredocs.
      // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
      matchHereDocDelimiter(delimiter, lineStart, end, join37) {
        const src = this.src;
        let pos = lineStart;
        for (let i = 0; i < delimiter.length; ) {
          if (join37 && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
            pos += 2;
            continue;
          }
          if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
            return -1;
          pos++;
          i++;
        }
        return pos;
      }
      // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
      logicalLineEnd(from, end, join37) {
        const src = this.src;
        let lineEnd = src.indexOf("\n", from);
        while (lineEnd !== -1 && lineEnd < end) {
          if (!join37)
            return lineEnd;
          let backslashes = lineEnd;
          while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
            backslashes--;
          if ((lineEnd - backslashes) % 2 === 0)
            return lineEnd;
          from = lineEnd + 1;
          lineEnd = src.indexOf("\n", from);
        }
        return end;
      }
      skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
        this.hereDocClosingPos = -1;
        this.hereDocClosingEnd = -1;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len) {
          let lineStart = this.pos;
          const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
          for (; ; ) {
            const before = lineStart;
            if (strip)
              while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
                lineStart++;
            if (!quoted)
              lineStart = skipLineContinuations(src, lineStart, lineEnd);
            if (lineStart === before)
              break;
          }
          let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
          if (afterDelim !== -1 && !quoted)
            afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
          if (afterDelim === lineEnd) {
            const bodyEnd = this.pos;
            if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
              this.hereDocClosingPos = lineStart;
              this.hereDocClosingEnd = lineEnd;
            }
            this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
            return bodyEnd;
          }
          if (parenEnds && afterDelim !== -1) {
            let paren = afterDelim;
            while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
              paren++;
            if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
              const bodyEnd = this.pos;
              this.pos = afterDelim;
              return bodyEnd;
            }
          }
          this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        }
        return this.pos;
      }
      _wordText = "";
      _wordRaw = false;
      _wordQuoted = false;
      _wordHasExpansions = false;
      _wordKeywordEligible = false;
      _wordAssignmentState;
      _bracketWindow;
      _arithmeticBracketWindow;
      _wordParts = null;
      _resultText = "";
      // True when the last $-construct's value is exactly its raw source span.
      _resultIsRaw = true;
      _resultHasExpansion = false;
      _resultPart;
      // Set by extractBalanced when the input ended before the closing paren, so
      // callers can report the construct they were scanning.
      _unbalanced = false;
      // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
      // caller can re-read it as a subshell or command substitution instead.
      _notArithmetic = false;
      _arithUnterminated = false;
      _dqText = "";
      _dqHasExpansions = false;
      _dqParts = null;
      // Content end (before the closing quote, or end of input when unterminated).
      _dqEnd = 0;
      _hereDelim = "";
      _hereQuoted = false;
      readWord(out, ctx, tokenStart = 0) {
        const errorStart = this._errors === null ? 0 : this._errors.length;
        this.readWordText(false, ctx, true);
        if (ctx === LexContext.Normal) {
          const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
          if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
            setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
            out.keywordEligible = this._wordKeywordEligible;
            return;
          }
        }
        this.classifyWord(out, ctx, tokenStart, errorStart);
      }
      isRedirectVariable(start2, end) {
        const src = this.src;
        for (let i = start2; i < end; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_LBRACKET && i > start2) {
            return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
          }
          if (c >= 128 || !(isIdChar[c] & (i === start2 ? 1 : 2)))
            return false;
        }
        return end > start2;
      }
      readArrayElement(out, tokenStart) {
        const close = this.findClosingBracket(tokenStart + 1);
        if (close === -1)
          return false;
        this.pos = close + 1;
        this.readWordText();
        setSpanToken(out, Token.Word, tokenStart, this.pos, true);
        return true;
      }
      classifyWord(out, ctx, tokenStart, errorStart) {
        const src = this.src;
        const raw = this._wordRaw;
        const hasExpansions = this._wordHasExpansions;
        const quoted = this._wordQuoted;
        const keywordEligible = this._wordKeywordEligible;
        let assignmentState = this._wordAssignmentState;
        const wordEnd = this.pos;
        const wordLen = wordEnd - tokenStart;
        if (ctx === LexContext.CasePattern) {
          let token2 = Token.Word;
          if (keywordEligible) {
            const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
            if (reserved === Token.Esac)
              token2 = reserved;
          }
          setSpanToken(out, token2, tokenStart, wordEnd, raw);
          out.keywordEligible = keywordEligible;
          return;
        }
        let value = null;
        if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
          const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
          if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
            value = this.wordValueOf(tokenStart, wordEnd);
          }
        }
        if (ctx === LexContext.CommandStart && keywordEligible) {
          if (raw) {
            if (wordLen <= 8) {
              const reserved = matchReservedWord(src, tokenStart, wordLen);
              if (reserved !== void 0) {
                setSpanToken(out, reserved, tokenStart, wordEnd, true);
                return;
              }
            }
            if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
              setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
              return;
            }
          } else if (value !== null && value.length > 0) {
            const fc = value.charCodeAt(0);
            if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
              const reserved = RESERVED_WORDS.get(value);
              if (reserved !== void 0) {
                setToken(out, reserved, value, tokenStart, wordEnd);
                return;
              }
            }
            if (fc === CH_LBRACKET && value === "[[") {
              setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
              return;
            }
          }
        }
        if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
          if (assignmentState === void 0) {
            let eq = -1;
            let bracket = false;
            for (let i = tokenStart + 1; i < wordEnd; i++) {
              const c = src.charCodeAt(i);
              if (c === CH_EQ) {
                eq = i;
                break;
              }
              if (c === CH_LBRACKET)
                bracket = true;
            }
            if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
              assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
            }
          }
          if (assignmentState !== void 0) {
            if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
              if (wordEnd < this.srcEnd) {
                if (this._errors !== null)
                  this._errors.length = errorStart;
                this.pos = tokenStart;
                this.readWordText(true, ctx, true);
                if (this.pos > wordEnd) {
                  this.classifyWord(out, ctx, tokenStart, errorStart);
                  return;
                }
              }
              if (this._errors === null || this._errors.length === errorStart) {
                this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
              }
            }
            if (isMatchedAssignment(assignmentState)) {
              setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
              if (value !== null)
                out._value = value;
              out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
              return;
            }
          }
        }
        if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
          if (raw) {
            if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
              setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
              return;
            }
          } else if (value === "]]") {
            setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
            return;
          }
        }
        if (!hasExpansions && this.pos < this.srcEnd) {
          const nc = src.charCodeAt(this.pos);
          if (nc === CH_LT || nc === CH_GT) {
            if (raw) {
              const fc = src.charCodeAt(tokenStart);
              if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
                const fd2 = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
                if (this.readRedirection(out, nc, tokenStart)) {
                  out.fileDescriptor = fd2;
                  out.descriptorEnd = wordEnd;
                  return;
                }
              }
              if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
                const varname = src.slice(tokenStart + 1, wordEnd - 1);
                if (this.readRedirection(out, nc, tokenStart)) {
                  out.variableName = varname;
                  out.descriptorEnd = wordEnd;
                  return;
                }
              }
            }
          }
        }
        setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
        if (value !== null)
          out._value = value;
        out.keywordEligible = keywordEligible;
      }
      // `subscripts` re-reads a word known to stop inside an array subscript, where
      // metacharacters are ordinary text.
      // `scanning` marks the first scan of a token, which decides where the word ends.
      readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const fastStart = pos;
        let exitCh = 0;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c]) {
            exitCh = c;
            break;
          }
          pos++;
        }
        if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
          this.pos = pos;
          this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
          this._wordRaw = true;
          this._wordQuoted = false;
          this._wordHasExpansions = false;
          this._wordKeywordEligible = true;
          this._wordAssignmentState = void 0;
          if (this._buildParts) {
            this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
          }
          return;
        }
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
        let quoted = false;
        let hasExpansions = false;
        let keywordEligible = true;
        let valueIsRaw = true;
        let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
        let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
        let parts;
        let litBuf = "";
        let litStart = 0;
        let hasGlobs = false;
        let braceResults;
        if (bp) {
          parts = [];
          litBuf = text;
          litStart = fastStart;
          hasGlobs = text.length > 0 && hasGlobCharacters(text);
        }
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch >= 128 || !charType[ch]) {
            const runStart = pos;
            pos++;
            while (pos < len) {
              const c = src.charCodeAt(pos);
              if (c < 128 && charType[c])
                break;
              pos++;
            }
            lastValueChar = src.charCodeAt(pos - 1);
            assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
            if (bt) {
              const chunk = src.slice(runStart, pos);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            continue;
          }
          if (charType[ch] & 1) {
            if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
              const close = this.findClosingBracket(pos);
              if (close !== -1) {
                const spanEnd = close + 1;
                assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
                lastValueChar = src.charCodeAt(close);
                if (bt) {
                  const chunk = src.slice(pos, spanEnd);
                  text += chunk;
                  if (bp) {
                    litBuf += chunk;
                    hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                  }
                }
                pos = spanEnd;
                continue;
              }
            }
            if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
              if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
                break;
              if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
                break;
              const prefixChar = lastValueChar;
              if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
                break;
              const innerStart = pos + 1;
              const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
              if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
                break;
              if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
                break;
              keywordEligible = false;
              const patternEnd = close === -1 ? len : close;
              pos = close === -1 ? len : close + 1;
              if (close === -1)
                this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
              lastValueChar = src.charCodeAt(pos - 1);
              if (bt) {
                const eg = "(" + src.slice(innerStart, pos);
                text += eg;
                if (bp && prefixChar !== CH_EQ) {
                  let prefixPos = innerStart - 2;
                  while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                    prefixPos -= 2;
                  }
                  if (litBuf.length > 0) {
                    const trimmed2 = litBuf.slice(0, -1);
                    if (prefixPos > litStart)
                      parts.push({
                        type: "Literal",
                        pos: litStart,
                        end: prefixPos,
                        value: trimmed2,
                        text: src.slice(litStart, prefixPos)
                      });
                    litBuf = "";
                  }
                  const op = extglobOp[prefixChar];
                  parts.push({
                    type: "ExtendedGlob",
                    pos: prefixPos,
                    end: pos,
                    text: src.slice(prefixPos, pos),
                    operator: op,
                    pattern: src.slice(innerStart, patternEnd),
                    parts: this.subFieldParts(innerStart, patternEnd)
                  });
                  litStart = pos;
                } else if (bp) {
                  litBuf += eg;
                  hasGlobs = hasGlobs || hasGlobCharacters(eg);
                }
              }
              continue;
            }
            if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
              const psStart = pos;
              if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                assignmentState = ASSIGNMENT_INVALID;
              keywordEligible = false;
              hasExpansions = true;
              this.pos = pos + 2;
              const inner = this.extractBalanced();
              if (this._unbalanced)
                this.errors.push({ message: "unterminated process substitution", pos: psStart });
              pos = this.pos;
              lastValueChar = src.charCodeAt(pos - 1);
              if (bt) {
                const raw = src.slice(psStart, pos);
                text += raw;
                if (bp) {
                  if (psStart > litStart) {
                    parts.push({
                      type: "Literal",
                      pos: litStart,
                      end: psStart,
                      value: litBuf,
                      text: src.slice(litStart, psStart)
                    });
                    litBuf = "";
                  }
                  parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                  litStart = pos;
                }
              }
              continue;
            }
            break;
          }
          if (ch === CH_BACKSLASH) {
            pos++;
            if (pos < len) {
              if (src.charCodeAt(pos) === CH_NL) {
                pos++;
                valueIsRaw = false;
              } else {
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                  assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                lastValueChar = src.charCodeAt(pos);
                if (bt) {
                  text += src[pos];
                  if (bp)
                    litBuf += src[pos];
                }
                pos++;
              }
            } else {
              if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                assignmentState = ASSIGNMENT_INVALID;
              quoted = true;
              keywordEligible = false;
              lastValueChar = CH_BACKSLASH;
              if (bt) {
                text += "\\";
                if (bp)
                  litBuf += "\\";
              }
            }
            continue;
          }
          if (ch === CH_SQUOTE) {
            const sqStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            pos++;
            const start2 = pos;
            while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
              pos++;
            if (pos > start2)
              lastValueChar = src.charCodeAt(pos - 1);
            const value = bt ? src.slice(start2, pos) : "";
            if (bt)
              text += value;
            if (pos < len)
              pos++;
            else
              this.errors.push({ message: "unterminated single quote", pos: start2 - 1 });
            if (bp) {
              if (sqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: sqStart,
                  value: litBuf,
                  text: src.slice(litStart, sqStart)
                });
                litBuf = "";
              }
              parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DQUOTE) {
            const dqStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            pos++;
            this.pos = pos;
            this.readDoubleQuoted();
            pos = this.pos;
            if (this._dqEnd > dqStart + 1)
              lastValueChar = src.charCodeAt(this._dqEnd - 1);
            if (this._dqHasExpansions)
              hasExpansions = true;
            if (bt)
              text += this._dqText;
            if (bp) {
              if (dqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: dqStart,
                  value: litBuf,
                  text: src.slice(litStart, dqStart)
                });
                litBuf = "";
              }
              const dqText = src.slice(dqStart, pos);
              parts.push({
                type: "DoubleQuoted",
                pos: dqStart,
                end: pos,
                text: dqText,
                parts: this._dqParts ?? [
                  {
                    type: "Literal",
                    pos: dqStart + 1,
                    end: this._dqEnd,
                    value: this._dqText,
                    text: src.slice(dqStart + 1, this._dqEnd)
                  }
                ]
              });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DOLLAR) {
            keywordEligible = false;
            const dollarStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            if (next === CH_SQUOTE || next === CH_DQUOTE)
              quoted = true;
            this.pos = pos;
            this.readDollar();
            pos = this.pos;
            if (!this._resultIsRaw)
              valueIsRaw = false;
            if (pos > dollarStart)
              lastValueChar = src.charCodeAt(pos - 1);
            if (this._resultHasExpansion)
              hasExpansions = true;
            if (bt)
              text += this._resultText;
            if (bp) {
              if (this._resultPart) {
                if (dollarStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: dollarStart,
                    value: litBuf,
                    text: src.slice(litStart, dollarStart)
                  });
                  litBuf = "";
                }
                parts.push(this._resultPart);
                litStart = pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            keywordEligible = false;
            const btStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            this.pos = pos;
            this.readBacktickExpansion();
            pos = this.pos;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos - 1);
            hasExpansions = true;
            if (bt)
              text += this._resultText;
            if (bp) {
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_LBRACE) {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = new Map()));
            if (braceEnd > 0) {
              keywordEligible = false;
              lastValueChar = src.charCodeAt(braceEnd - 1);
              if (bt) {
                const braceText = src.slice(pos, braceEnd);
                text += braceText;
                if (bp) {
                  if (pos > litStart) {
                    parts.push({
                      type: "Literal",
                      pos: litStart,
                      end: pos,
                      value: litBuf,
                      text: src.slice(litStart, pos)
                    });
                    litBuf = "";
                  }
                  parts.push({
                    type: "BraceExpansion",
                    pos,
                    end: braceEnd,
                    text: braceText,
                    parts: this.subFieldParts(pos + 1, braceEnd - 1)
                  });
                  litStart = braceEnd;
                }
              }
              pos = braceEnd;
              continue;
            }
            lastValueChar = CH_LBRACE;
            if (bt) {
              text += "{";
              if (bp)
                litBuf += "{";
            }
            pos++;
            continue;
          }
          pos++;
        }
        if (bp && pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = valueIsRaw;
        this._wordQuoted = quoted;
        this._wordHasExpansions = hasExpansions;
        this._wordKeywordEligible = keywordEligible;
        this._wordAssignmentState = assignmentState;
        if (bp) {
          this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
          if (hasGlobs && ctx !== LexContext.ArrayElement)
            this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
        }
      }
      // Arithmetic text gets expansions and quote removal but no process substitution.
      readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const start2 = pos;
        let text = "";
        const bp = this._buildParts;
        let parts;
        let litBuf = "";
        let litStart = 0;
        let preserveLiteral = false;
        let hasGlobs = false;
        let singleQuoted = false;
        if (bp) {
          parts = [];
          litStart = pos;
        }
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch === CH_BACKSLASH) {
            pos++;
            if (pos < len) {
              if (src.charCodeAt(pos) === CH_NL) {
                pos++;
              } else {
                const next = src.charCodeAt(pos);
                if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
                  text += "\\";
                  if (bp)
                    litBuf += "\\";
                  preserveLiteral = true;
                }
                const escaped = src[pos++];
                text += escaped;
                if (bp)
                  litBuf += escaped;
              }
            }
            continue;
          }
          if (ch === CH_SQUOTE && !insideDoubleQuotes) {
            const sqStart = pos;
            pos++;
            const start3 = pos;
            while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
              pos++;
            const value = src.slice(start3, pos);
            text += value;
            if (pos < len)
              pos++;
            if (bp) {
              if (sqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: sqStart,
                  value: litBuf,
                  text: src.slice(litStart, sqStart)
                });
                litBuf = "";
              }
              parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DQUOTE) {
            const dqStart = pos;
            pos++;
            this.pos = pos;
            this.readDoubleQuoted(insideDoubleQuotes);
            pos = this.pos;
            text += this._dqText;
            if (bp) {
              if (dqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: dqStart,
                  value: litBuf,
                  text: src.slice(litStart, dqStart)
                });
                litBuf = "";
              }
              const dqText = src.slice(dqStart, pos);
              parts.push({
                type: "DoubleQuoted",
                pos: dqStart,
                end: pos,
                text: dqText,
                parts: this._dqParts ?? [
                  {
                    type: "Literal",
                    pos: dqStart + 1,
                    end: this._dqEnd,
                    value: this._dqText,
                    text: src.slice(dqStart + 1, this._dqEnd)
                  }
                ]
              });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
            const dollarStart = pos;
            this.pos = pos;
            this.readDollar(insideDoubleQuotes);
            pos = this.pos;
            text += this._resultText;
            if (bp) {
              if (this._resultPart) {
                if (dollarStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: dollarStart,
                    value: litBuf,
                    text: src.slice(litStart, dollarStart)
                  });
                  litBuf = "";
                }
                parts.push(this._resultPart);
                litStart = pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            const btStart = pos;
            this.pos = pos;
            this.readBacktickExpansion(insideDoubleQuotes);
            pos = this.pos;
            text += this._resultText;
            if (bp) {
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = pos;
            }
            continue;
          }
          if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
            const psStart = pos;
            this.pos = pos + 2;
            const inner = this.extractBalanced();
            pos = this.pos;
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_SQUOTE)
            singleQuoted = !singleQuoted;
          text += src[pos];
          if (bp) {
            litBuf += src[pos];
            if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
              hasGlobs = true;
          }
          pos++;
        }
        if (bp && pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = false;
        this._wordQuoted = false;
        this._wordHasExpansions = false;
        this._wordKeywordEligible = false;
        if (bp) {
          this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
          if (hasGlobs)
            this._wordParts = parseGlobParts(src, start2, pos, this._wordParts) ?? null;
        }
      }
      subFieldParts(start2, end) {
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
          return void 0;
        return hasEmbeddedWordStructure(this.src, start2, end) ? this.parseSubFieldWord(start2, end).parts : parseGlobParts(this.src, start2, end, void 0);
      }
      // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
      // the window [start, end) of the original source. Parsing in place \u2014 rather than against a
      // detached slice \u2014 gives the word and any nested substitutions absolute offsets, and
      // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
      // source, so every sub-field offset maps straight back.
      parseSubFieldWord(start2, end, context = "word", arithmetic = false) {
        if (start2 >= end)
          return new WordImpl("", start2, start2);
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
          return new WordImpl(this.src.slice(start2, end), start2, end);
        this._nestingDepth++;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedPos = this.pos;
        const savedText = this._wordText;
        const savedParts = this._wordParts;
        const savedQuoted = this._wordQuoted;
        const savedKeywordEligible = this._wordKeywordEligible;
        this.srcEnd = end;
        this.pos = start2;
        this.readInnerWordText(context === "quoted", arithmetic, context === "word");
        const word = new WordImpl(this.src.slice(start2, end), start2, end);
        if (this._buildParts) {
          word.parts = this._wordParts ?? void 0;
        }
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this.pos = savedPos;
        this._wordText = savedText;
        this._wordParts = savedParts;
        this._wordQuoted = savedQuoted;
        this._wordKeywordEligible = savedKeywordEligible;
        this._nestingDepth--;
        return word;
      }
      skipSQ() {
        while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
          this.pos++;
        if (this.pos < this.srcEnd)
          this.pos++;
      }
      skipAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
          this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
      }
      // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
      // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
      skipDQ() {
        const src = this.src;
        const len = this.srcEnd;
        this._unbalanced = false;
        if (this._nestingDepth < MAX_SYNTAX_NESTING) {
          while (this.pos < len) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_DQUOTE) {
              this.pos++;
              return;
            }
            if (ch === CH_BACKSLASH) {
              this.pos = Math.min(this.pos + 2, len);
              continue;
            }
            if (ch === CH_BACKTICK)
              break;
            if (ch === CH_DOLLAR) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
                break;
            }
            this.pos++;
          }
        }
        this.extractBalanced(true, true);
      }
      skipSpacesAndTabs() {
        this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
      }
      readDoubleQuoted(unescapeAll = false) {
        const src = this.src;
        const len = this.srcEnd;
        const contentStart = this.pos;
        let hasExpansions = false;
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        if (!bp) {
          let p = this.pos;
          while (p < len) {
            const c = src.charCodeAt(p);
            if (c === CH_DQUOTE) {
              this._dqText = bt ? src.slice(contentStart, p) : "";
              this._dqEnd = p;
              this.pos = p + 1;
              this._dqHasExpansions = false;
              this._dqParts = null;
              return;
            }
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            p++;
          }
        }
        let text = "";
        let parts = null;
        let litBuf = "";
        let litStart = bp ? this.pos : 0;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
              break;
            this.pos++;
          }
          if (bt && this.pos > runStart) {
            const chunk = src.slice(runStart, this.pos);
            text += chunk;
            if (bp)
              litBuf += chunk;
          }
          if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
            break;
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_BACKSLASH) {
            this.pos++;
            if (this.pos < len) {
              const next = src.charCodeAt(this.pos);
              if (next === CH_NL) {
                this.pos++;
                continue;
              }
              if (bt) {
                if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
                  const c = src[this.pos];
                  text += c;
                  if (bp)
                    litBuf += c;
                } else {
                  const pair = "\\" + src[this.pos];
                  text += pair;
                  if (bp)
                    litBuf += pair;
                }
              }
              this.pos++;
            }
            continue;
          }
          if (ch === CH_DOLLAR) {
            const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
              if (bt) {
                text += "$";
                if (bp)
                  litBuf += "$";
              }
              this.pos++;
              continue;
            }
            const expStart = this.pos;
            this.readDollar(true);
            if (bt)
              text += this._resultText;
            if (this._resultHasExpansion)
              hasExpansions = true;
            if (bp) {
              const rp = this._resultPart;
              if (rp && isDQChild(rp)) {
                if (!parts)
                  parts = [];
                if (expStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: expStart,
                    value: litBuf,
                    text: src.slice(litStart, expStart)
                  });
                  litBuf = "";
                }
                parts.push(rp);
                litStart = this.pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            const btStart = this.pos;
            this.readBacktickExpansion(true);
            if (bt)
              text += this._resultText;
            hasExpansions = true;
            if (bp && this._resultPart && isDQChild(this._resultPart)) {
              if (!parts)
                parts = [];
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = this.pos;
            }
            continue;
          }
        }
        if (bp && parts && this.pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
        this._dqEnd = this.pos;
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
        this._dqText = text;
        this._dqHasExpansions = hasExpansions;
        this._dqParts = parts;
      }
      readDollar(insideDoubleQuotes = false) {
        const dollarPos = this.pos;
        this.pos++;
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        if (this.pos >= len) {
          this._resultText = "$";
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = void 0;
          return;
        }
        const logicalPos = skipLineContinuations(src, this.pos, len);
        if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
          this.pos = logicalPos;
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_LPAREN) {
          if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            const savedPos = this.pos;
            const savedErrors = this.errors.length;
            this.readArithmeticExpansion(dollarPos);
            if (!this._notArithmetic)
              return;
            this.errors.length = savedErrors;
            this.pos = savedPos;
          }
          this.readCommandSubstitution(dollarPos);
          return;
        }
        if (ch === CH_LBRACE) {
          const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
          if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
            this.readBraceCommandSubstitution();
            return;
          }
          if (after === CH_PIPE) {
            this.readValueSubstitution();
            return;
          }
          this.readParameterExpansion(insideDoubleQuotes);
          return;
        }
        if (ch === CH_SQUOTE) {
          this.pos++;
          if (bt) {
            const value = this.readAnsiCQuoted();
            this._resultText = value;
            this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
          } else {
            this.skipAnsiCQuoted();
            this._resultText = "";
            this._resultPart = void 0;
          }
          this._resultIsRaw = false;
          this._resultHasExpansion = false;
          return;
        }
        if (ch === CH_DQUOTE) {
          this.pos++;
          this.readDoubleQuoted(insideDoubleQuotes);
          this._resultText = this._dqText;
          this._resultIsRaw = false;
          this._resultHasExpansion = this._dqHasExpansions;
          if (this._buildParts) {
            const text = src.slice(dollarPos, this.pos);
            this._resultPart = {
              type: "LocaleString",
              pos: dollarPos,
              end: this.pos,
              text,
              parts: this._dqParts ?? [
                {
                  type: "Literal",
                  pos: dollarPos + 2,
                  end: this._dqEnd,
                  value: this._dqText,
                  text: src.slice(dollarPos + 2, this._dqEnd)
                }
              ]
            };
          } else {
            this._resultPart = void 0;
          }
          return;
        }
        if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
          this.pos++;
          const text = bt ? src.slice(this.pos - 2, this.pos) : "";
          this._resultText = text;
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
          return;
        }
        if (ch < 128 && isIdChar[ch] & 1) {
          const namePos = this.pos - 1;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c < 128 && isIdChar[c] & 2)
              this.pos++;
            else
              break;
          }
          const text = bt ? src.slice(namePos, this.pos) : "";
          this._resultText = text;
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
          return;
        }
        if (ch === CH_LBRACKET) {
          const errorCount = this._errors === null ? 0 : this._errors.length;
          const close = this.findClosingArithmeticBracket(this.pos + 1);
          if (close !== -1) {
            const bodyStart = this.pos + 1;
            const body = src.slice(bodyStart, close);
            this.pos = close + 1;
            const text = bt ? src.slice(dollarPos, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
            return;
          }
          if (this._errors !== null)
            this._errors.length = errorCount;
        }
        this._resultText = "$";
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = void 0;
      }
      scanArithmeticBody() {
        this._notArithmetic = false;
        this._arithUnterminated = false;
        this.pos += 2;
        let depth = 1;
        let parenDepth = 0;
        let parentParenDepth = 0;
        let parenDepths;
        let reported = false;
        const src = this.src;
        const len = this.srcEnd;
        const start2 = this.pos;
        while (this.pos < len && depth > 0) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
          } else if (c === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
            const dollarPos = this.pos;
            this.pos += 2;
            this.extractBalanced();
            if (this._unbalanced)
              this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
            const close = this.findClosingBrace(this.pos + 2, len);
            this.pos = close === -1 ? len : close + 1;
          } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            this.pos += 2;
            this.extractBalanced();
          } else if (c === CH_LPAREN) {
            if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
              if (depth === 1)
                parentParenDepth = parenDepth;
              else
                (parenDepths ?? (parenDepths = [])).push(parenDepth);
              depth++;
              parenDepth = 0;
              if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
                reported = true;
              }
              this.pos += 2;
            } else {
              if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
                reported = true;
              }
              this.pos++;
            }
          } else if (c === CH_RPAREN && parenDepth > 0) {
            parenDepth--;
            this.pos++;
          } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
            if (--depth === 0) {
              this.pos += 2;
              break;
            }
            parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
            this.pos += 2;
          } else if (c === CH_RPAREN && depth === 1) {
            this._notArithmetic = true;
            return "";
          } else {
            this.pos++;
          }
        }
        const bt = this._buildParts || this._buildValue;
        if (depth > 0) {
          this._arithUnterminated = true;
          return bt ? src.slice(start2, this.pos) : "";
        }
        return bt ? src.slice(start2, this.pos - 2) : "";
      }
      readArithmeticExpansion(dollarPos) {
        const bodyStart = this.pos + 2;
        const body = this.scanArithmeticBody();
        if (this._notArithmetic)
          return;
        if (this._arithUnterminated)
          this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
        const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
      }
      arithmeticExpansion(pos, text, body, bodyStart) {
        return new ArithmeticExpansionImpl(pos, this.pos, text, {
          source: this.src,
          body,
          offset: bodyStart,
          depth: this._nestingDepth,
          context: this.substitutionContext
        });
      }
      readArithmeticCommand(out, tokenStart) {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        const body = this.scanArithmeticBody();
        this._buildValue = savedBuildValue;
        if (this._arithUnterminated)
          this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
        setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
      }
      readCommandSubstitution(dollarPos) {
        const openPos = this.pos;
        this.pos++;
        const inner = this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
        const bt = this._buildParts || this._buildValue;
        const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
        const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
        this._resultText = text;
        this._resultIsRaw = openPos === dollarPos + 1;
        this._resultHasExpansion = true;
        if (this._buildParts) {
          this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
        } else {
          this._resultPart = void 0;
        }
      }
      readBraceCommandSubstitution() {
        this.readBraceSubstitution(1);
      }
      readValueSubstitution() {
        this.readBraceSubstitution(2);
      }
      readBraceSubstitution(skip) {
        const dollarPos = this.pos - 1;
        this.pos += skip;
        const src = this.src;
        const len = this.srcEnd;
        let depth = 1;
        const start2 = this.pos;
        while (this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_LBRACE)
            depth++;
          else if (c === CH_RBRACE) {
            if (--depth === 0) {
              this.pos++;
              break;
            }
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            continue;
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          } else if (c === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        this._resultIsRaw = true;
        this._resultHasExpansion = true;
        if (this._buildParts || this._buildValue) {
          const rawInner = src.slice(start2, this.pos - 1);
          const inner = rawInner.trim();
          const text = src.slice(dollarPos, this.pos);
          this._resultText = text;
          if (this._buildParts) {
            const innerStart = start2 + (rawInner.length - rawInner.trimStart().length);
            this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
          } else {
            this._resultPart = void 0;
          }
        } else {
          this._resultText = "";
          this._resultPart = void 0;
        }
      }
      readBacktickExpansion(insideDoubleQuotes = false) {
        this.pos++;
        const src = this.src;
        const len = this.srcEnd;
        const start2 = this.pos;
        if (!this._buildParts && !this._buildValue) {
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
              this.pos++;
            this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          else
            this.errors.push({ message: "unterminated backtick", pos: start2 - 1 });
          this._resultText = "";
          this._resultIsRaw = false;
          this._resultHasExpansion = true;
          this._resultPart = void 0;
          return;
        }
        let inner = "";
        let hasEscapes = false;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
            hasEscapes = true;
            break;
          }
          this.pos++;
        }
        if (!hasEscapes) {
          inner = src.slice(start2, this.pos);
        } else {
          inner = src.slice(start2, this.pos);
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
              this.pos++;
              if (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
                  inner += src[this.pos];
                } else {
                  inner += "\\" + src[this.pos];
                }
                this.pos++;
              }
            } else {
              const runStart = this.pos;
              while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_BACKTICK || c === CH_BACKSLASH)
                  break;
                this.pos++;
              }
              inner += src.slice(runStart, this.pos);
            }
          }
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({ message: "unterminated backtick", pos: start2 - 1 });
        const text = src.slice(start2 - 1, this.pos);
        this._resultText = inner;
        this._resultHasExpansion = true;
        if (this._buildParts) {
          this._resultPart = hasEscapes ? this.decodedCommandExpansion(start2 - 1, text, inner) : this.commandExpansion(start2 - 1, text, start2, inner);
        } else {
          this._resultPart = void 0;
        }
      }
      readParameterExpansion(insideDoubleQuotes) {
        const src = this.src;
        const len = this.srcEnd;
        const start2 = this.pos;
        this.pos++;
        let depth = 1;
        let reported = false;
        while (this.pos < len && depth > 0) {
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_DOLLAR) {
            const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (next === CH_LBRACE) {
              depth++;
              if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
                reported = true;
              }
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR) {
              this.pos += 2;
              continue;
            }
            if (next === CH_LPAREN) {
              const dollarPos = this.pos;
              this.pos += 2;
              this.extractBalanced();
              if (this._unbalanced)
                this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
              continue;
            }
          } else if (ch === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            continue;
          } else if (ch === CH_RBRACE) {
            if (--depth === 0) {
              this.pos++;
              break;
            }
          } else if (ch === CH_BACKSLASH) {
            if (this.pos + 1 < len)
              this.pos++;
          } else if (ch === CH_SQUOTE) {
            this.pos++;
            if (this.pos > start2 + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
              this.skipAnsiCQuoted();
            else
              this.skipSQ();
            continue;
          } else if (ch === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          }
          this.pos++;
        }
        const closed = depth === 0;
        if (!closed)
          this.errors.push({ message: "unterminated parameter expansion", pos: start2 - 1 });
        const text = this._buildParts || this._buildValue ? src.slice(start2 - 1, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        if (this._buildParts) {
          const inner = src.slice(start2 + 1, closed ? this.pos - 1 : this.pos);
          this._resultPart = this.parseParamInner(text, inner, start2 + 1, insideDoubleQuotes);
        } else {
          this._resultPart = void 0;
        }
      }
      // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
      // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
      // that absolute window.
      parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
        const result = {
          type: "ParameterExpansion",
          pos: innerStart - 2,
          end: this.pos,
          text,
          parameter: "",
          parameterPos: innerStart,
          parameterEnd: innerStart,
          prefix: void 0,
          index: void 0,
          operation: void 0
        };
        const ilen = inner.length;
        if (ilen === 0)
          return result;
        const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
        const closeBracket = (start2) => {
          const close = this.findClosingBracket(innerStart + start2, innerStart + ilen);
          return close === -1 ? -1 : close - innerStart;
        };
        let i = 0;
        if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
          result.prefix = "!";
          i = 1;
        }
        if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
          const nameEnd = this.scanParamName(inner, 1);
          let parameterEnd = nameEnd;
          let indexEnd = -1;
          if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
            indexEnd = closeBracket(parameterEnd + 1);
            if (indexEnd !== -1)
              parameterEnd = indexEnd + 1;
          }
          if (nameEnd > 1 && parameterEnd === ilen) {
            result.prefix = "#";
            result.parameter = inner.slice(1, nameEnd);
            result.parameterPos = innerStart + 1;
            result.parameterEnd = innerStart + nameEnd;
            if (indexEnd !== -1)
              result.index = sub(nameEnd + 1, indexEnd, "embedded");
            return result;
          }
        }
        const nameStart = i;
        i = this.scanParamName(inner, i);
        result.parameter = inner.slice(nameStart, i);
        result.parameterPos = innerStart + nameStart;
        result.parameterEnd = innerStart + i;
        if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
          const closeB = closeBracket(i + 1);
          if (closeB !== -1) {
            result.index = sub(i + 1, closeB, "embedded");
            i = closeB + 1;
          }
        }
        if (i >= ilen)
          return result;
        const pos = innerStart + i;
        const end = innerStart + ilen;
        const opChar = inner.charCodeAt(i);
        const nextChar = inner.charCodeAt(i + 1);
        const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
        if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
          const operandStart = i + (opChar === CH_COLON ? 2 : 1);
          result.operation = {
            type: "Default",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
            operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
          };
          return result;
        }
        if (opChar === CH_COLON) {
          i++;
          const sliceStart = innerStart + i;
          const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
            return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
          });
          result.operation = {
            type: "Slice",
            pos,
            end,
            operatorEnd: sliceStart,
            operator: ":",
            offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
            length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
          };
          return result;
        }
        if (opChar === CH_HASH || opChar === CH_PERCENT) {
          const doubled = nextChar === opChar;
          const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
          const operandStart = i + (doubled ? 2 : 1);
          result.operation = {
            type: "Remove",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator,
            operand: sub(operandStart, ilen)
          };
          return result;
        }
        if (opChar === CH_SLASH) {
          i++;
          let operator = "/";
          if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
            operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
            i++;
          }
          let separatorStart = i;
          if (nextChar === CH_SLASH) {
            separatorStart = skipLineContinuations(inner, i, ilen);
            if (inner.charCodeAt(separatorStart) === CH_SLASH)
              separatorStart++;
          }
          const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
          const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
          result.operation = {
            type: "Replace",
            pos,
            end,
            operatorEnd: innerStart + i,
            operator,
            pattern: sub(i, patternEnd),
            replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
          };
          return result;
        }
        if (opChar === CH_CARET || opChar === CH_COMMA) {
          const doubled = nextChar === opChar;
          const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
          const operandStart = i + (doubled ? 2 : 1);
          result.operation = {
            type: "CaseModification",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator,
            operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
          };
          return result;
        }
        if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
          result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
          return result;
        }
        if (opChar === CH_AT) {
          result.operation = {
            type: "Transform",
            pos,
            end,
            operatorEnd: pos + 1,
            operator: "@",
            operand: sub(i + 1, ilen)
          };
          return result;
        }
        result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
        return result;
      }
      findNestedShellEnd(start2, end, quoted) {
        const ch = this.src.charCodeAt(start2);
        if (ch === CH_BACKTICK) {
          let pos = start2 + 1;
          while (pos < end) {
            const current = this.src.charCodeAt(pos);
            if (current === CH_BACKSLASH) {
              pos += 2;
              continue;
            }
            pos++;
            if (current === CH_BACKTICK)
              return pos;
          }
          return end;
        }
        let close;
        if (ch === CH_DOLLAR) {
          const next = start2 + 1;
          if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
            close = this.findClosingBrace(next + 1, end);
          } else {
            const open2 = skipLineContinuations(this.src, next, end);
            if (open2 >= end || this.src.charCodeAt(open2) !== CH_LPAREN)
              return start2;
            close = this.findClosingParenthesis(open2 + 1, end);
          }
        } else {
          const open2 = start2 + 1;
          if (quoted || ch !== CH_LT && ch !== CH_GT || open2 >= end || this.src.charCodeAt(open2) !== CH_LPAREN) {
            return start2;
          }
          close = this.findClosingParenthesis(open2 + 1, end);
        }
        return close === -1 ? end : close + 1;
      }
      scanParamName(s, start2) {
        let i = start2;
        if (i >= s.length)
          return i;
        const c = s.charCodeAt(i);
        if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
          return i + 1;
        }
        if (c >= CH_0 && c <= CH_9) {
          while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
            i++;
          return i;
        }
        if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
          i++;
          while (i < s.length) {
            const ch = s.charCodeAt(i);
            if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
              i++;
            else
              break;
          }
        }
        return i;
      }
      readAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
          this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
        return result.value;
      }
      // Quotes resume when a nested substitution returns to their parenthesis depth.
      extractBalanced(useGrammar = true, quoteOnly = false) {
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        let depth = quoteOnly ? 0 : 1;
        const start2 = this.pos;
        this._unbalanced = false;
        const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start2) : void 0;
        if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
          this.pos = knownEnd;
          return bt ? src.slice(start2, knownEnd - 1) : "";
        }
        let wordStart = true;
        while (!quoteOnly && this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_RPAREN) {
            const result = bt ? src.slice(start2, this.pos) : "";
            this.pos++;
            return result;
          } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
            break;
          } else if (c === CH_HASH && wordStart) {
            break;
          } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
            break;
          } else {
            if (c === CH_LT && this.pos + 1 < len) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_LT || next === CH_BACKSLASH)
                break;
            }
            wordStart = c < 128 && (charType[c] & 1) !== 0;
            this.pos++;
          }
        }
        const errorCount = this._errors?.length ?? 0;
        let caseDepth = 0;
        let caseParens = 0;
        let argumentCases = 0;
        const wordStartAfterParen = [];
        let pendingDelims = null;
        let scripts;
        let arithBase = -1;
        let arithExtent = start2 >= 2 && src.charCodeAt(start2) === CH_LPAREN && src.charCodeAt(start2 - 1) === CH_LPAREN && src.charCodeAt(start2 - 2) === CH_DOLLAR;
        let substitutions = 0;
        let reported = false;
        const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
        let quotedDepth = quoteOnly ? 1 : 0;
        let parameterDepth = 0;
        let arithmeticOpens;
        let continuedDollarPos = -1;
        let continuedParenPos = -1;
        let escapedEnd = -1;
        let lastParenEnd = -1;
        let checkedGrammar = false;
        while (this.pos < len && (depth > 0 || quotes.length > 0)) {
          let ch = src.charCodeAt(this.pos);
          const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
          if (quote !== void 0 && quote.depth === depth) {
            let commandOpen = false;
            if (ch === CH_BACKSLASH) {
              this.pos = Math.min(this.pos + 2, len);
              continue;
            }
            if (ch === quote.close) {
              quotes.pop();
              if (ch === CH_DQUOTE)
                quotedDepth--;
              else
                parameterDepth--;
              this.pos++;
              if (quoteOnly && depth === 0 && quotes.length === 0)
                return "";
              continue;
            }
            if (ch === CH_DQUOTE) {
              quotes.push({ close: CH_DQUOTE, depth });
              quotedDepth++;
            } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
              this.pos++;
              this.skipSQ();
              continue;
            } else if (ch === CH_BACKTICK) {
              this.pos++;
              while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                  this.pos++;
                if (this.pos < len)
                  this.pos++;
              }
              if (this.pos < len)
                this.pos++;
              continue;
            } else if (ch === CH_DOLLAR) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
                this.pos += 2;
                this.skipAnsiCQuoted();
                continue;
              }
              if (next === CH_LBRACE) {
                quotes.push({ close: CH_RBRACE, depth });
                parameterDepth++;
                this.pos++;
              } else if (next === CH_LPAREN) {
                this.pos++;
                ch = CH_LPAREN;
                commandOpen = true;
              } else if (next === CH_DOLLAR) {
                this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
                continue;
              }
            }
            if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
              this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
              reported = true;
            }
            if (!commandOpen) {
              this.pos++;
              while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
                  break;
                this.pos++;
              }
              continue;
            }
          }
          if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
            checkedGrammar = true;
            const scope = scripts?.[scripts.length - 1];
            const end = this.findSubstitutionEnd(scope?.start ?? start2, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
            if (end !== -1) {
              if (scope === void 0) {
                this.pos = end;
                return bt ? src.slice(start2, end - 1) : "";
              }
              this.pos = end - 1;
              depth = scope.depth + 1;
              caseDepth = 0;
              caseParens = 0;
              argumentCases = 0;
              wordStartAfterParen.length = scope.parens + 1;
              ch = CH_RPAREN;
            }
          }
          if (ch === CH_LPAREN) {
            const prev = this.pos > start2 && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
            const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
            const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start2;
            const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
            if (script) {
              (scripts ?? (scripts = [])).push({
                start: this.pos + 1,
                dollar: commandDollarPos,
                depth,
                parens: wordStartAfterParen.length,
                caseDepth,
                caseParens,
                argumentCases,
                arithBase,
                arithExtent,
                substitutions,
                checkedGrammar,
                pendingDelims
              });
              caseDepth = 0;
              caseParens = 0;
              argumentCases = 0;
              arithBase = -1;
              arithExtent = false;
              checkedGrammar = false;
              pendingDelims = null;
            }
            wordStartAfterParen.push(!wordParen);
            wordStart = true;
            if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
              arithBase = depth;
            }
            if (commandDollarPos !== -1) {
              if (script)
                substitutions++;
              else
                (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
              if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
                reported = true;
              }
            }
            continuedDollarPos = -1;
            continuedParenPos = -1;
            depth++;
            if (caseDepth > 0)
              caseParens++;
            this.pos++;
          } else if (ch === CH_RPAREN) {
            if (caseDepth > 0 && caseParens === 0) {
              this.pos++;
              wordStart = true;
            } else {
              if (caseDepth > 0)
                caseParens--;
              depth--;
              if (depth === 0 && !quoteOnly) {
                const result = bt ? src.slice(start2, this.pos) : "";
                this.pos++;
                return result;
              }
              if (depth <= arithBase)
                arithBase = -1;
              if (arithmeticOpens !== void 0) {
                while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
                  arithmeticOpens.pop();
              }
              wordStart = wordStartAfterParen.pop() ?? true;
              this.pos++;
              const scope = scripts?.[scripts.length - 1];
              if (scope !== void 0 && scope.depth === depth) {
                scripts.pop();
                caseDepth = scope.caseDepth;
                caseParens = scope.caseParens;
                argumentCases = scope.argumentCases;
                arithBase = scope.arithBase;
                arithExtent = scope.arithExtent;
                substitutions = scope.substitutions;
                checkedGrammar = scope.checkedGrammar;
                pendingDelims = scope.pendingDelims;
              }
            }
            lastParenEnd = this.pos;
          } else if (ch === CH_BACKSLASH) {
            if (this.pos > start2 && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
              const logicalPos = skipLineContinuations(src, this.pos, len);
              if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
                continuedDollarPos = this.pos - 1;
                continuedParenPos = logicalPos;
              }
            }
            this.pos++;
            if (this.pos < len) {
              if (src.charCodeAt(this.pos) !== CH_NL) {
                wordStart = false;
              }
              this.pos++;
            }
            escapedEnd = this.pos;
          } else if (ch === CH_DOLLAR) {
            const next = src.charCodeAt(++this.pos);
            if (next === CH_SQUOTE) {
              this.pos++;
              this.skipAnsiCQuoted();
            } else if (next === CH_DOLLAR) {
              this.pos++;
            } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
              quotes.push({ close: CH_RBRACE, depth });
              parameterDepth++;
              this.pos++;
            }
            wordStart = false;
          } else if (ch === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            wordStart = false;
          } else if (ch === CH_DQUOTE) {
            quotes.push({ close: CH_DQUOTE, depth });
            quotedDepth++;
            this.pos++;
            wordStart = false;
          } else if (ch === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              if (this.pos < len)
                this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            wordStart = false;
          } else if (ch === CH_LT && arithBase < 0) {
            const second = skipLineContinuations(src, this.pos + 1, len);
            if (second >= len || src.charCodeAt(second) !== CH_LT) {
              this.pos++;
              wordStart = true;
              continue;
            }
            const op = this.readHereOperator(second);
            if (op !== "<<<") {
              this.skipSpacesAndTabs();
              this.readHereDocDelimiter();
              if (this._hereDelim || this._hereQuoted) {
                (pendingDelims ?? (pendingDelims = [])).push({
                  delimiter: this._hereDelim,
                  strip: op === "<<-",
                  quoted: this._hereQuoted
                });
              }
            }
            wordStart = false;
          } else if (ch === CH_NL && pendingDelims) {
            this.pos++;
            for (const hd of pendingDelims)
              this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
            pendingDelims = null;
            wordStart = true;
          } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
              this.pos++;
          } else {
            const wStart = this.pos;
            while (this.pos < len) {
              const wc = src.charCodeAt(this.pos);
              if (wc < 128 && charType[wc])
                break;
              this.pos++;
            }
            if (this.pos > wStart) {
              const wLen = this.pos - wStart;
              if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
                const c0 = src.charCodeAt(wStart);
                if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
                  if (opensCaseStatement(src, this.pos, len))
                    caseDepth++;
                  else
                    argumentCases++;
                } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
                  if (argumentCases > 0)
                    argumentCases--;
                  else if (caseDepth > 0 && --caseDepth === 0)
                    caseParens = 0;
                }
              }
              wordStart = false;
            } else {
              const wc = src.charCodeAt(this.pos);
              wordStart = wc < 128 && (charType[wc] & 1) !== 0;
              this.pos++;
            }
          }
        }
        if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
          const end = this.findSubstitutionEnd(start2, len);
          if (end !== -1) {
            const errors = this._errors;
            if (errors !== null && errors.length > errorCount) {
              const kept = errors.slice(errorCount).filter((error) => error.pos < end);
              errors.length = errorCount;
              errors.push(...kept);
            }
            this.pos = end;
            return bt ? src.slice(start2, end - 1) : "";
          }
        }
        this._unbalanced = true;
        if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
          this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
        }
        return bt ? src.slice(start2, this.pos) : "";
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start2, end) {
  while (end > start2) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start3, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start3 + offset,
      end: end + offset,
      value: src.slice(start3, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start3 = pos;
    if (start3 === len)
      return makeWord(start3, start3);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start3, trimEnd(src, start3, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start3 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start4 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start4 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start4 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start4 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start4, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start4 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start4 + offset, offset + len) ?? start4 + offset + 1) - offset;
      return makeWord(start4, pos, true);
    }
    const start3 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start3, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start3 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start3, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start3 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start3, pos);
        return collector ? collector.commandExpansion(start3 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start3 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start3, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start3 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start3 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start3, pos, true);
    }
    if (pos === start3) {
      pos++;
      return makeWord(start3, pos);
    }
    return makeWord(start3, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start2 = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start2, trimEnd(src, start2, len), collector !== void 0);
  }
  return result;
}
var init_arithmetic = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/arithmetic.js"() {
    init_expansion();
    init_limits();
    init_chars();
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parts.js
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source2, word, depth) => computeWordParts(source2, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source2, word, depth) => computeEmbeddedWordParts(source2, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source2, word, depth) => computeArrayElementParts(source2, word, depth, context));
}
function computeWordParts(source2, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source2, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source2, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source2, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source2, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source2, word, depth = 0, context) {
  const lexer = new Lexer(source2, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source2, word, depth = 0, context) {
  const lexer = new Lexer(source2, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}
var computeBareWordParts;
var init_parts = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parts.js"() {
    init_lexer();
    init_substitution_context();
    init_glob();
    computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source2, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source2, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source2, 0, source2.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source: source2,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start2, end) => lexer.findClosingBracket(start2, end),
    findClosingBrace: (start2, end) => lexer.findClosingBrace(start2, end),
    findClosingParenthesis: (start2, end) => lexer.findClosingParenthesis(start2, end),
    findArithmeticExpansionEnd: (start2, end) => lexer.findArithmeticExpansionEnd(start2, end),
    findArithmeticWordEnd: (start2, end) => lexer.findArithmeticWordEnd(start2, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source2, node, embeddedDepth, context, true);
  }
  return expression;
}
var init_arithmetic_parts = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/arithmetic-parts.js"() {
    init_arithmetic();
    init_lexer();
    init_parts();
    init_expansion();
    init_limits();
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/assignment.js
var ArrayValueImpl, AssignmentImpl;
var init_assignment = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/assignment.js"() {
    init_lexer();
    init_chars();
    init_parts();
    init_word();
    ArrayValueImpl = class {
      type = "ArrayValue";
      pos;
      end;
      #source;
      #depth;
      #context;
      #elements;
      constructor(source2, pos, end, depth, context) {
        this.pos = pos;
        this.end = end;
        this.#source = source2;
        this.#depth = depth;
        this.#context = context;
      }
      get elements() {
        if (this.#elements)
          return this.#elements;
        const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
        lexer._nestingDepth = this.#depth;
        const elements = [];
        while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
          const token2 = lexer.next(LexContext.ArrayElement);
          if (token2.token !== Token.Word && token2.token !== Token.Assignment)
            continue;
          const text = token2.raw ? token2.value : this.#source.slice(token2.pos, token2.end);
          const indexed = text.charCodeAt(0) === 91;
          const context = lexer.getSubstitutionContext();
          const source2 = !indexed && token2.raw && token2.keywordEligible ? void 0 : this.#source;
          const resolver = source2 === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
          elements.push(new WordImpl(text, token2.pos, token2.end, source2, resolver, this.#depth));
        }
        this.#elements = elements;
        return elements;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
      }
    };
    AssignmentImpl = class {
      type = "Assignment";
      pos;
      end;
      text;
      #source;
      #depth;
      #context;
      #operatorPos;
      #name = null;
      #append;
      #index;
      #value = null;
      constructor(text, pos, end, source2, operatorPos, depth, context) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#source = source2;
        this.#operatorPos = operatorPos;
        this.#depth = depth;
        this.#context = context;
      }
      get name() {
        return this.#name ?? this.resolveTarget();
      }
      get append() {
        if (this.#name === null)
          this.resolveTarget();
        return this.#append;
      }
      get index() {
        if (this.#name === null)
          this.resolveTarget();
        return this.#index;
      }
      get value() {
        if (this.#value !== null)
          return this.#value;
        const start2 = this.#operatorPos + 1;
        const arrayStart = skipLineContinuations(this.#source, start2, this.end);
        this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start2, this.end), start2, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
        return this.#value;
      }
      resolveTarget() {
        const equal = this.#operatorPos - this.pos;
        let nameEnd = equal;
        let appendPos = equal;
        while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
          appendPos -= 2;
        if (this.text.charCodeAt(appendPos - 1) === 43) {
          this.#append = true;
          nameEnd = appendPos - 1;
        }
        const bracket = this.text.indexOf("[");
        if (bracket > 0 && bracket < nameEnd) {
          const close = this.text.lastIndexOf("]", equal);
          if (close > bracket) {
            const start2 = this.pos + bracket + 1;
            const end = this.pos + close;
            this.#index = new WordImpl(this.#source.slice(start2, end), start2, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
            nameEnd = bracket;
          }
        }
        const name = this.text.slice(0, nameEnd);
        return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          text: this.text,
          name: this.name,
          append: this.append,
          index: this.index,
          value: this.value
        };
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/command.js
var isArgument, CommandImpl;
var init_command = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/command.js"() {
    isArgument = (item) => item.type === "Word" || item.type === "Assignment";
    CommandImpl = class {
      type = "Command";
      pos;
      end;
      name;
      prefix;
      suffix;
      #args;
      #redirects;
      constructor(pos, end, name, prefix, suffix) {
        this.pos = pos;
        this.end = end;
        this.name = name;
        this.prefix = prefix;
        this.suffix = suffix;
      }
      get args() {
        if (this.#args === void 0) {
          const suffix = this.suffix;
          this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
        }
        return this.#args;
      }
      get redirects() {
        if (this.#redirects === void 0) {
          const redirects = [];
          for (const item of this.prefix)
            if (item.type !== "Assignment")
              redirects.push(item);
          for (const item of this.suffix)
            if (!isArgument(item))
              redirects.push(item);
          this.#redirects = redirects;
        }
        return this.#redirects;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl;
var init_heredoc = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/heredoc.js"() {
    init_parts();
    HereDocBodyImpl = class {
      type = "HereDocBody";
      pos;
      end;
      text = "";
      #source;
      #depth;
      #context;
      #parts;
      constructor(source2, pos, quoted, depth, context) {
        this.pos = pos;
        this.end = pos;
        this.#source = source2;
        this.#depth = depth;
        this.#context = context;
        this.#parts = quoted ? void 0 : null;
      }
      get parts() {
        if (this.#parts === null)
          this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
        return this.#parts;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
      }
    };
  }
});

// node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parser.js
var parser_exports2 = {};
__export(parser_exports2, {
  forEachChild: () => forEachChild,
  parse: () => parse5,
  parseRegion: () => parseRegion
});
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
function parse5(source2) {
  return new Parser(source2, 0, source2.length).run();
}
function parseRegion(source2, start2, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source2, start2, end, depth, parenBoundary, void 0, context).run();
}
function findSubstitutionEnd(source2, start2, end, depth, context) {
  if (end <= (context.failures?.get(start2) ?? -1))
    return -1;
  const boundaries = new Map([[start2, void 0]]);
  const pending = [{ start: start2, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source2, boundary, boundaries, pending, context);
    const found = new Parser(source2, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start2) ?? -1;
}
var ArithmeticCommandImpl, ArithmeticForImpl, CASE_TERMINATORS, REDIRECT_OPS, listTerminators, compoundClosers, commandStarts, UNARY_TEST_OPS, BINARY_TEST_OPS, EMPTY_REDIRECTS, EMPTY_PREFIXES, EMPTY_ELIFS, SubstitutionLexer, Parser;
var init_parser2 = __esm({
  "node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parser.js"() {
    init_traversal();
    init_lexer();
    init_limits();
    init_arithmetic_parts();
    init_parts();
    init_substitution_context();
    init_word();
    init_assignment();
    init_command();
    init_heredoc();
    init_expansion();
    Lexer._findSubstitutionEnd = findSubstitutionEnd;
    ScriptExpansionImpl._resolveScript = parseRegion;
    ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
    ArithmeticCommandImpl = class {
      type = "ArithmeticCommand";
      pos;
      end;
      body;
      #source;
      #depth;
      #context;
      #expression = null;
      constructor(pos, end, body, source2, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#source = source2;
        this.#depth = depth;
        this.#context = context;
      }
      get expression() {
        if (this.#expression === null) {
          this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
        }
        return this.#expression;
      }
      set expression(v) {
        this.#expression = v ?? void 0;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          expression: this.expression,
          body: this.body
        };
      }
    };
    ArithmeticForImpl = class {
      type = "ArithmeticFor";
      pos;
      end;
      body;
      #initStr;
      #testStr;
      #updateStr;
      #initPos;
      #testPos;
      #updatePos;
      #source;
      #depth;
      #context;
      #initialize = null;
      #test = null;
      #update = null;
      constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source2, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#initStr = initStr;
        this.#testStr = testStr;
        this.#updateStr = updateStr;
        this.#initPos = initPos;
        this.#testPos = testPos;
        this.#updatePos = updatePos;
        this.#source = source2;
        this.#depth = depth;
        this.#context = context;
      }
      get initialize() {
        if (this.#initialize === null) {
          if (this.#initStr) {
            this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
          } else {
            this.#initialize = void 0;
          }
        }
        return this.#initialize;
      }
      set initialize(v) {
        this.#initialize = v ?? void 0;
      }
      get test() {
        if (this.#test === null) {
          if (this.#testStr) {
            this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
          } else {
            this.#test = void 0;
          }
        }
        return this.#test;
      }
      set test(v) {
        this.#test = v ?? void 0;
      }
      get update() {
        if (this.#update === null) {
          if (this.#updateStr) {
            this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
          } else {
            this.#update = void 0;
          }
        }
        return this.#update;
      }
      set update(v) {
        this.#update = v ?? void 0;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          initialize: this.initialize,
          test: this.test,
          update: this.update,
          body: this.body
        };
      }
    };
    CASE_TERMINATORS = {
      [Token.DoubleSemi]: ";;",
      [Token.SemiAmp]: ";&",
      [Token.DoubleSemiAmp]: ";;&"
    };
    REDIRECT_OPS = {
      ">": ">",
      ">>": ">>",
      "<": "<",
      "<>": "<>",
      "<&": "<&",
      ">&": ">&",
      ">|": ">|",
      "&>": "&>",
      "&>>": "&>>"
    };
    listTerminators = new Uint8Array(37);
    listTerminators[Token.EOF] = 1;
    listTerminators[Token.RParen] = 1;
    listTerminators[Token.RBrace] = 1;
    listTerminators[Token.Then] = 1;
    listTerminators[Token.Else] = 1;
    listTerminators[Token.Elif] = 1;
    listTerminators[Token.Fi] = 1;
    listTerminators[Token.Do] = 1;
    listTerminators[Token.Done] = 1;
    listTerminators[Token.Esac] = 1;
    listTerminators[Token.DoubleSemi] = 1;
    listTerminators[Token.SemiAmp] = 1;
    listTerminators[Token.DoubleSemiAmp] = 1;
    compoundClosers = new Uint8Array(37);
    compoundClosers[Token.RParen] = 1;
    compoundClosers[Token.RBrace] = 1;
    compoundClosers[Token.DblRBracket] = 1;
    compoundClosers[Token.Fi] = 1;
    compoundClosers[Token.Done] = 1;
    compoundClosers[Token.Esac] = 1;
    compoundClosers[Token.ArithCmd] = 1;
    commandStarts = new Uint8Array(37);
    commandStarts[Token.Word] = 1;
    commandStarts[Token.Assignment] = 1;
    commandStarts[Token.Bang] = 1;
    commandStarts[Token.LParen] = 1;
    commandStarts[Token.LBrace] = 1;
    commandStarts[Token.DblLBracket] = 1;
    commandStarts[Token.If] = 1;
    commandStarts[Token.For] = 1;
    commandStarts[Token.While] = 1;
    commandStarts[Token.Until] = 1;
    commandStarts[Token.Case] = 1;
    commandStarts[Token.Function] = 1;
    commandStarts[Token.Select] = 1;
    commandStarts[Token.ArithCmd] = 1;
    commandStarts[Token.Coproc] = 1;
    commandStarts[Token.Redirect] = 1;
    UNARY_TEST_OPS = {
      "-a": 1,
      "-b": 1,
      "-c": 1,
      "-d": 1,
      "-e": 1,
      "-f": 1,
      "-g": 1,
      "-h": 1,
      "-k": 1,
      "-p": 1,
      "-r": 1,
      "-s": 1,
      "-t": 1,
      "-u": 1,
      "-v": 1,
      "-w": 1,
      "-x": 1,
      "-z": 1,
      "-n": 1,
      "-o": 1,
      "-N": 1,
      "-S": 1,
      "-L": 1,
      "-G": 1,
      "-O": 1,
      "-R": 1
    };
    BINARY_TEST_OPS = {
      "==": 1,
      "!=": 1,
      "=~": 1,
      "=": 1,
      "-eq": 1,
      "-ne": 1,
      "-lt": 1,
      "-le": 1,
      "-gt": 1,
      "-ge": 1,
      "-nt": 1,
      "-ot": 1,
      "-ef": 1,
      "<": 1,
      ">": 1
    };
    EMPTY_REDIRECTS = [];
    EMPTY_PREFIXES = [];
    EMPTY_ELIFS = [];
    SubstitutionLexer = class _SubstitutionLexer extends Lexer {
      boundaries;
      pending;
      context;
      constructor(source2, boundary, boundaries, pending, context, parenBoundary = true) {
        super(source2, boundary.start, boundary.end, parenBoundary, context);
        this._nestingDepth = boundary.depth;
        this.boundaries = boundaries;
        this.pending = pending;
        this.context = context;
      }
      // Keep child boundary requests on this worklist so nested scans stay iterative.
      fork(start2, end, parenBoundary = false) {
        return new _SubstitutionLexer(this.getSource(), { start: start2, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
      }
      findSubstitutionEnd(start2, end, depth = this._nestingDepth + 1) {
        const known = this.context.boundaries?.get(start2);
        if (known !== void 0)
          return known <= end ? known : -1;
        const boundary = this.boundaries.get(start2);
        if (boundary !== void 0)
          return boundary <= end ? boundary : -1;
        if (!this.boundaries.has(start2)) {
          this.boundaries.set(start2, void 0);
          this.pending.push({ start: start2, end, depth });
        }
        return -1;
      }
    };
    Parser = class {
      tok;
      source;
      start;
      end;
      depth;
      errors = null;
      syntaxDepth = 0;
      // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
      // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
      constructor(source2, start2, end, depth = 0, parenBoundary = false, lexer, context) {
        this.tok = lexer ?? new Lexer(source2, start2, end, parenBoundary, createSubstitutionContext(context));
        this.tok._nestingDepth = depth;
        this.source = source2;
        this.start = start2;
        this.end = end;
        this.depth = depth;
      }
      run() {
        const start2 = this.start;
        if (this.depth > MAX_SYNTAX_NESTING)
          this.error("maximum substitution nesting depth exceeded", start2);
        let shebang;
        if (start2 === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
          const nl = this.source.indexOf("\n");
          shebang = nl === -1 ? this.source : this.source.slice(0, nl);
        }
        const commands2 = this.list();
        for (; ; ) {
          const unexpected = this.tok.peek(LexContext.CommandStart);
          if (unexpected.token === Token.EOF)
            break;
          this.unexpectedToken(unexpected);
          if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
            break;
          this.tok.next(LexContext.CommandStart);
          let separator = this.tok.peek(LexContext.CommandStart).token;
          if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
            break;
          while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
            this.tok.next(LexContext.CommandStart);
            separator = this.tok.peek(LexContext.CommandStart).token;
          }
          const recovered = this.list();
          for (let i = 0; i < recovered.length; i++)
            commands2.push(recovered[i]);
        }
        const lexerErrors = this.tok._errors;
        if (lexerErrors !== null && lexerErrors.length > 0) {
          const errors = this.errors ?? (this.errors = []);
          for (let i = 0; i < lexerErrors.length; i++)
            errors.push(lexerErrors[i]);
        }
        if (this.errors !== null && this.errors.length > 1)
          this.errors.sort((a, b) => a.pos - b.pos);
        return { type: "Script", pos: start2, end: this.end, shebang, commands: commands2, errors: this.errors ?? void 0 };
      }
      error(message, pos) {
        (this.errors ?? (this.errors = [])).push({ message, pos });
      }
      unexpectedToken(t) {
        this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
      }
      findSubstitutionEnd() {
        this.list();
        return this.acceptEnd(Token.RParen);
      }
      skipSemi() {
        if (this.tok.peek(LexContext.Normal).token === Token.Semi)
          this.tok.next(LexContext.Normal);
      }
      accept(token2, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token2)
          return this.tok.next(ctx);
        return null;
      }
      acceptEnd(token2, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token2)
          return this.tok.next(ctx).end;
        return -1;
      }
      skipNewlines(ctx = LexContext.Normal) {
        while (this.tok.peek(ctx).token === Token.Newline)
          this.tok.next(ctx);
      }
      doBody(hasDo) {
        const body = this.list();
        const emptyPos = hasDo ? this.emptyListPos(body) : -1;
        if (emptyPos >= 0)
          this.error("expected command after 'do'", emptyPos);
        return body;
      }
      // Where an empty compound list stopped, or -1. An empty condition is reported only
      // once `then` or `do` follows, so a missing keyword is not reported twice.
      emptyListPos(commands2) {
        return commands2.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
      }
      makeStatement(command) {
        return {
          type: "Statement",
          pos: command.pos,
          end: command.end,
          command,
          background: void 0
        };
      }
      // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
      list() {
        const commands2 = [];
        this.skipNewlines(LexContext.CommandStart);
        let t = this.tok.peek(LexContext.CommandStart).token;
        if (listTerminators[t] || !commandStarts[t])
          return commands2;
        const first = this.andOr();
        if (first)
          commands2.push(this.makeStatement(first));
        for (; ; ) {
          t = this.tok.peekFollow(compoundClosers).token;
          if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
            break;
          const isBackground = t === Token.Amp;
          const sepEnd = this.tok.next(LexContext.Normal).end;
          if (isBackground) {
            const stmt = commands2[commands2.length - 1];
            stmt.background = true;
            stmt.end = sepEnd;
          }
          this.skipNewlines(LexContext.CommandStart);
          t = this.tok.peek(LexContext.CommandStart).token;
          if (listTerminators[t] || !commandStarts[t])
            break;
          const node = this.andOr();
          if (node)
            commands2.push(this.makeStatement(node));
        }
        return commands2;
      }
      // and_or := pipeline (('&&' | '||') newlines pipeline)*
      andOr() {
        const first = this.pipeline();
        if (!first)
          return null;
        let t = this.tok.peek(LexContext.Normal).token;
        if (t !== Token.And && t !== Token.Or)
          return first;
        const commands2 = [first];
        const operators = [];
        do {
          const operatorToken = this.tok.next(LexContext.Normal);
          const operator = operatorToken.token === Token.And ? "&&" : "||";
          this.skipNewlines(LexContext.CommandStart);
          const next = this.pipeline();
          if (!next) {
            this.error(`expected command after '${operator}'`, operatorToken.end);
            break;
          }
          operators.push(operator);
          commands2.push(next);
          t = this.tok.peek(LexContext.Normal).token;
        } while (t === Token.And || t === Token.Or);
        return {
          type: "AndOr",
          pos: first.pos,
          end: commands2[commands2.length - 1].end,
          commands: commands2,
          operators
        };
      }
      withRedirects(command) {
        const redirects = this.collectTrailingRedirects();
        if (redirects.length === 0)
          return command;
        return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
      }
      pipeline() {
        let prefixes;
        for (; ; ) {
          const token2 = this.tok.peek(LexContext.CommandStart);
          const isTime = token2.token === Token.Word && token2.keywordEligible && token2.value === "time";
          if (token2.token !== Token.Bang && !isTime)
            break;
          const prefix = this.tok.next(LexContext.CommandStart);
          const pos2 = prefix.pos;
          const keywordEnd = prefix.end;
          let posix;
          let endOfOptions;
          if (isTime) {
            let flag2 = this.tok.peek(LexContext.CommandStart);
            if (flag2.token === Token.Word && flag2.keywordEligible && flag2.value === "-p") {
              this.tok.next(LexContext.CommandStart);
              posix = { pos: flag2.pos, end: flag2.end };
              flag2 = this.tok.peek(LexContext.CommandStart);
            }
            if (flag2.token === Token.Word && flag2.keywordEligible && flag2.value === "--") {
              this.tok.next(LexContext.CommandStart);
              endOfOptions = { pos: flag2.pos, end: flag2.end };
            }
          }
          if (prefixes === void 0)
            prefixes = [];
          prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
        }
        const command = this.pipelineCommands();
        if (!prefixes)
          return command;
        const pos = prefixes[0].pos;
        if (command?.type === "Pipeline") {
          command.prefixes = prefixes;
          command.pos = pos;
          return command;
        }
        return {
          type: "Pipeline",
          pos,
          end: command ? command.end : prefixes[prefixes.length - 1].end,
          prefixes,
          commands: command ? [command] : [],
          operators: []
        };
      }
      pipelineCommands() {
        const first = this.command();
        if (!first)
          return null;
        if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
          return first;
        const commands2 = [first];
        const operators = [];
        while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
          const pipeToken = this.tok.next(LexContext.Normal);
          const operator = pipeToken.value === "|&" ? "|&" : "|";
          this.skipNewlines(LexContext.CommandStart);
          const cmd = this.command();
          if (!cmd) {
            this.error(`expected command after '${operator}'`, pipeToken.end);
            break;
          }
          operators.push(operator);
          commands2.push(cmd);
        }
        if (commands2.length === 1) {
          return commands2[0];
        }
        const pipeline = {
          type: "Pipeline",
          pos: first.pos,
          end: commands2[commands2.length - 1].end,
          prefixes: EMPTY_PREFIXES,
          commands: commands2,
          operators
        };
        return pipeline;
      }
      // command := compound_command | function_def | simple_command
      command() {
        let compound;
        switch (this.tok.peek(LexContext.CommandStart).token) {
          case Token.LParen:
            compound = this.subshell();
            break;
          case Token.LBrace:
            compound = this.braceGroup();
            break;
          case Token.If:
            compound = this.ifClause();
            break;
          case Token.For:
            compound = this.forClause();
            break;
          case Token.While:
            compound = this.whileClause();
            break;
          case Token.Until:
            compound = this.untilClause();
            break;
          case Token.Case:
            compound = this.caseClause();
            break;
          case Token.Function:
            return this.functionDef();
          case Token.Select:
            compound = this.selectClause();
            break;
          case Token.DblLBracket:
            compound = this.testCommand();
            break;
          case Token.ArithCmd:
            compound = this.arithCommand();
            break;
          case Token.Coproc:
            return this.coprocCommand();
          case Token.Word:
          case Token.Assignment:
          case Token.Redirect:
            return this.simpleCommandOrFunction(false);
          default:
            return null;
        }
        return this.withRedirects(compound);
      }
      collectTrailingRedirects() {
        let redirects = EMPTY_REDIRECTS;
        while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
          if (redirects === EMPTY_REDIRECTS)
            redirects = [];
          redirects.push(this.readRedirect(LexContext.Normal));
        }
        return redirects;
      }
      // arith_command := (( expr ))
      arithCommand() {
        const tok = this.tok.next(LexContext.CommandStart);
        return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
      }
      // coproc := COPROC ([name] compound_command [redirections] | simple_command)
      coprocCommand() {
        const start2 = this.tok.next(LexContext.CommandStart);
        const pos = start2.pos;
        const first = this.tok.peek(LexContext.CommandStart);
        let name;
        if (first.token === Token.Word) {
          const lookahead = this.tok.fork(first.end, this.end);
          switch (lookahead.peek(LexContext.CommandStart).token) {
            case Token.LParen:
              lookahead.next(LexContext.CommandStart);
              if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
                name = this.readWord(LexContext.CommandStart);
              break;
            case Token.LBrace:
            case Token.If:
            case Token.For:
            case Token.While:
            case Token.Until:
            case Token.Case:
            case Token.Select:
            case Token.DblLBracket:
            case Token.ArithCmd:
              name = this.readWord(LexContext.CommandStart);
          }
        }
        const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
        if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
          return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
        }
        this.error("expected command after 'coproc'", cmd?.pos ?? start2.end);
        const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start2.end, end: start2.end, commands: [] };
        return { type: "Coproc", pos, end: body.end, name, body };
      }
      // subshell := '(' list ')'
      subshell() {
        return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
      }
      // Continues a subshell whose '(' the caller already consumed.
      subshellBody(pos) {
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum subshell nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipSubshellBody();
          if (closeEnd2 < 0)
            this.error("expected ')' to close subshell", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands2 = this.list();
        this.syntaxDepth--;
        if (commands2.length === 0)
          this.error("expected command in subshell", pos);
        const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
        if (closeEnd < 0)
          this.error("expected ')' to close subshell", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Subshell", pos, end, body: this.makeCompoundList(commands2) };
      }
      // brace_group := '{' list '}'
      braceGroup() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum brace group nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
          if (closeEnd2 < 0)
            this.error("expected '}' to close brace group", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands2 = this.list();
        this.syntaxDepth--;
        if (commands2.length === 0)
          this.error("expected command in brace group", pos);
        const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
        if (closeEnd < 0)
          this.error("expected '}' to close brace group", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands2) };
      }
      // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
      ifClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum if nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
          if (closeEnd2 < 0)
            this.error("expected 'fi' to close 'if'", this.tok.getPos());
          const end = closeEnd2 >= 0 ? closeEnd2 : pos;
          return {
            type: "If",
            pos,
            end,
            clause: this.makeCompoundList([]),
            then: this.makeCompoundList([]),
            elif: EMPTY_ELIFS,
            else: void 0
          };
        }
        this.syntaxDepth++;
        let command;
        let branchPos = pos;
        for (; ; ) {
          const clauseCommands = this.list();
          const emptyClausePos = this.emptyListPos(clauseCommands);
          const clause = this.makeCompoundList(clauseCommands);
          this.skipSemi();
          const thenToken = this.accept(Token.Then, LexContext.CommandStart);
          if (!thenToken)
            this.error("expected 'then'", this.tok.getPos());
          else if (emptyClausePos >= 0)
            this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
          const thenCommands = this.list();
          const then_ = this.makeCompoundList(thenCommands);
          if (thenToken && thenCommands.length === 0) {
            this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
            then_.pos = thenToken.end;
            then_.end = thenToken.end;
          }
          if (command) {
            if (command.elif === EMPTY_ELIFS)
              command.elif = [];
            command.elif.push({
              type: "Elif",
              pos: branchPos,
              end: then_.end,
              clause,
              then: then_
            });
          } else {
            command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
          }
          this.skipSemi();
          const elif = this.accept(Token.Elif, LexContext.CommandStart);
          if (!elif)
            break;
          branchPos = elif.pos;
        }
        if (this.accept(Token.Else, LexContext.CommandStart)) {
          const elseCommands = this.list();
          const emptyElsePos = this.emptyListPos(elseCommands);
          if (emptyElsePos >= 0)
            this.error("expected command after 'else'", emptyElsePos);
          command.else = this.makeCompoundList(elseCommands);
          this.skipSemi();
        }
        const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'fi' to close 'if'", this.tok.getPos());
        command.end = closeEnd >= 0 ? closeEnd : branchPos;
        this.syntaxDepth--;
        return command;
      }
      // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
      //            | FOR '((' expr '))' [';'|NL] DO list DONE
      forClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
          return this.cStyleFor(pos);
        }
        const name = this.readRequiredWord("for");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
          this.tok.next(LexContext.CommandStart);
          wordlist = [];
          while (this.tok.peek(LexContext.Normal).token === Token.Word) {
            wordlist.push(this.readWord(LexContext.Normal));
          }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum for nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
      }
      // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
      cStyleFor(pos) {
        const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
        if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
          this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum for nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
      }
      whileClause() {
        return this.whileOrUntil("while");
      }
      untilClause() {
        return this.whileOrUntil("until");
      }
      whileOrUntil(kind) {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error(`maximum ${kind} nesting depth exceeded`, pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return {
            type: "While",
            pos,
            end: end2,
            kind,
            clause: this.makeCompoundList([]),
            body: this.makeCompoundList([])
          };
        }
        this.syntaxDepth++;
        const clauseCommands = this.list();
        const emptyClausePos = this.emptyListPos(clauseCommands);
        const clause = this.makeCompoundList(clauseCommands);
        this.skipSemi();
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        else if (emptyClausePos >= 0)
          this.error(`expected command after '${kind}'`, emptyClausePos);
        const body = this.doBody(hasDo);
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
      }
      // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
      caseClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const word = this.readRequiredWord("case");
        this.skipNewlines(LexContext.CommandStart);
        if (!this.accept(Token.In, LexContext.CommandStart))
          this.error("expected 'in' after 'case' word", this.tok.getPos());
        this.skipNewlines(LexContext.CasePattern);
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum case nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
          if (closeEnd2 < 0)
            this.error("expected 'esac' to close 'case'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Case", pos, end: end2, word, items: [] };
        }
        this.syntaxDepth++;
        const items = [];
        let invalid = false;
        let t = this.tok.peek(LexContext.CasePattern).token;
        while (t !== Token.Esac && t !== Token.EOF) {
          const itemPos = this.tok.peek(LexContext.Normal).pos;
          this.accept(Token.LParen, LexContext.Normal);
          const pattern2 = [];
          let expectWord = true;
          let next = this.tok.peek(LexContext.Normal);
          while (next.token !== Token.RParen && next.token !== Token.EOF) {
            const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
            if (valid)
              expectWord = !expectWord;
            else if (!invalid) {
              this.unexpectedToken(next);
              invalid = true;
            }
            const tok = this.tok.next(LexContext.Normal);
            if (tok.token === Token.Word)
              pattern2.push(this.toWord(tok));
            next = this.tok.peek(LexContext.Normal);
          }
          if (expectWord && next.token === Token.RParen && !invalid) {
            this.unexpectedToken(next);
            invalid = true;
          }
          const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
          const cmds = this.list();
          const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern2.length > 0 ? pattern2[pattern2.length - 1].end : itemPos;
          const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
          const item = {
            type: "CaseItem",
            pos: itemPos,
            end: itemEnd,
            pattern: pattern2,
            body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
            terminator: void 0
          };
          const after = this.tok.peek(LexContext.CommandStart);
          t = after.token;
          if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
            const termTok = this.tok.next(LexContext.CommandStart);
            item.terminator = CASE_TERMINATORS[termTok.token];
            item.end = termTok.end;
          } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
            this.unexpectedToken(after);
            invalid = true;
          }
          items.push(item);
          this.skipNewlines(LexContext.CasePattern);
          t = this.tok.peek(LexContext.CasePattern).token;
        }
        const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'esac' to close 'case'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "Case", pos, end, word, items };
      }
      // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
      selectClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readRequiredWord("select");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
          this.tok.next(LexContext.CommandStart);
          wordlist = [];
          while (this.tok.peek(LexContext.Normal).token === Token.Word) {
            wordlist.push(this.readWord(LexContext.Normal));
          }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum select nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'select'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'select'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
      }
      // test_command := [[ test_expr ]]
      testCommand() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const expr = this.parseTestOr();
        const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
        if (closeEnd < 0)
          this.error("expected ']]' to close '[['", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "TestCommand", pos, end, expression: expr };
      }
      // test_or := test_and ('||' test_and)*
      parseTestOr() {
        const first = this.parseTestAnd();
        if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
          return first;
        const operands = [first];
        do {
          this.tok.next(LexContext.TestMode);
          operands.push(this.parseTestAnd());
        } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
        return {
          type: "TestLogical",
          pos: first.pos,
          end: operands[operands.length - 1].end,
          operator: "||",
          operands
        };
      }
      // test_and := test_not ('&&' test_not)*
      parseTestAnd() {
        const first = this.parseTestNot();
        if (this.tok.peek(LexContext.TestMode).token !== Token.And)
          return first;
        const operands = [first];
        do {
          this.tok.next(LexContext.TestMode);
          operands.push(this.parseTestNot());
        } while (this.tok.peek(LexContext.TestMode).token === Token.And);
        return {
          type: "TestLogical",
          pos: first.pos,
          end: operands[operands.length - 1].end,
          operator: "&&",
          operands
        };
      }
      // test_not := '!' test_not | test_primary
      parseTestNot() {
        let t = this.tok.peek(LexContext.TestMode);
        if (!isTestNegation(t))
          return this.parseTestPrimary();
        const negations = [];
        while (isTestNegation(t)) {
          const bang = this.tok.next(LexContext.TestMode);
          negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
          t = this.tok.peek(LexContext.TestMode);
        }
        const operand = this.parseTestPrimary();
        return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
      }
      // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
      parseTestPrimary() {
        if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
          const openPos = this.tok.next(LexContext.TestMode).pos;
          if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum test group nesting depth exceeded", openPos);
            const closeEnd2 = this.tok.skipTestGroup();
            if (closeEnd2 < 0)
              this.error("expected ')' to close test group", this.tok.getPos());
            const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
            const operand = new WordImpl("", openPos, openPos);
            const expression = {
              type: "TestUnary",
              pos: openPos,
              end: openPos,
              operator: "-n",
              operand
            };
            return { type: "TestGroup", pos: openPos, end: end2, expression };
          }
          this.syntaxDepth++;
          const expr = this.parseTestOr();
          this.syntaxDepth--;
          const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
          if (closeEnd < 0)
            this.error("expected ')' to close test group", this.tok.getPos());
          const end = closeEnd >= 0 ? closeEnd : openPos;
          return { type: "TestGroup", pos: openPos, end, expression: expr };
        }
        const first = this.tok.next(LexContext.TestMode);
        if (first.token === Token.And || first.token === Token.Or)
          this.unexpectedToken(first);
        const val = first.value;
        const firstPos = first.pos;
        const firstEnd = first.end;
        if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
          if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
            const operand2 = this.readTestOperand();
            return {
              type: "TestUnary",
              pos: firstPos,
              end: operand2.end,
              operator: val,
              operand: operand2
            };
          }
          this.error("expected operand after unary test operator", firstEnd);
          const operand = new WordImpl("", firstEnd, firstEnd);
          return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
        }
        const nt = this.tok.peek(LexContext.TestMode);
        if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
          const op = this.tok.next(LexContext.TestMode).value;
          let right;
          if (op === "=~") {
            const token2 = this.tok.readTestRegexWord();
            right = new WordImpl(this.source.slice(token2.pos, token2.end), token2.pos, token2.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
          } else {
            right = this.readTestOperand();
          }
          const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
          return {
            type: "TestBinary",
            pos: firstPos,
            end: right.end,
            operator: op,
            left,
            right
          };
        }
        const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
        return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
      }
      // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
      readTestOperand() {
        const t = this.tok.next(LexContext.TestMode);
        if (t.keywordEligible && (t.value === "<" || t.value === ">"))
          this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
        return this.toWord(t);
      }
      // function_def with 'function' keyword
      functionDef() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readWord(LexContext.FunctionName);
        let body;
        if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
          const openPos = this.tok.next(LexContext.CommandStart).pos;
          if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
            this.tok.next(LexContext.CommandStart);
            this.skipNewlines(LexContext.CommandStart);
            body = this.commandAsBody();
          } else {
            body = this.withRedirects(this.subshellBody(openPos));
          }
        } else {
          this.skipNewlines(LexContext.CommandStart);
          body = this.commandAsBody();
        }
        return { type: "Function", pos, end: body.end, name, body };
      }
      // simple_command or function_def (word '(' ')' body)
      simpleCommandOrFunction(coproc) {
        const prefix = [];
        const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
        let lastEnd = cmdPos;
        let ctx = LexContext.CommandStart;
        for (; ; ) {
          const t = this.tok.peek(ctx).token;
          if (t === Token.Assignment) {
            const assignment = this.tok.next(ctx);
            lastEnd = assignment.end;
            prefix.push(this.parseAssignment(assignment));
          } else if (t === Token.Redirect) {
            const redirect = this.readRedirect(ctx);
            prefix.push(redirect);
            lastEnd = redirect.end;
          } else {
            break;
          }
          ctx = LexContext.CommandPrefix;
        }
        if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
          return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
        }
        const nameToken = this.tok.next(LexContext.Normal);
        const keyword = nameToken.keywordEligible ? nameToken.value : "";
        const name = this.toWord(nameToken);
        ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
        lastEnd = name.end;
        const suffix = [];
        if (coproc) {
          while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
            const token2 = this.tok.next(LexContext.CommandPrefix);
            const word = ctx === LexContext.Declaration ? this.parseAssignment(token2) : this.toWord(token2);
            suffix.push(word);
            lastEnd = word.end;
          }
        }
        if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
          this.tok.next(LexContext.Normal);
          if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
            this.tok.next(LexContext.Normal);
            this.skipNewlines(LexContext.CommandStart);
            const body = this.commandAsBody();
            return {
              type: "Function",
              pos: name.pos,
              end: body.end,
              name,
              body
            };
          }
        }
        for (; ; ) {
          const st = this.tok.peek(ctx).token;
          if (st === Token.Word || st === Token.Assignment) {
            const token2 = this.tok.next(ctx);
            const w = st === Token.Assignment ? this.parseAssignment(token2) : this.toWord(token2);
            suffix.push(w);
            lastEnd = w.end;
          } else if (st === Token.Redirect) {
            const redirect = this.readRedirect(ctx);
            suffix.push(redirect);
            lastEnd = redirect.end;
          } else {
            break;
          }
        }
        return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
      }
      readRedirect(ctx) {
        const t = this.tok.next(ctx);
        const tPos = t.pos;
        const tEnd = t.end;
        const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
        const hasTarget = t.targetEnd > t.targetPos;
        if (!hasTarget)
          this.error("expected redirect target", t.targetPos);
        if (t.value === "<<" || t.value === "<<-") {
          const r3 = {
            type: "HereDoc",
            pos: tPos,
            end: tEnd,
            operator: t.value,
            descriptor,
            delimiter: hasTarget ? {
              type: "HereDocDelimiter",
              pos: t.targetPos,
              end: t.targetEnd,
              text: this.source.slice(t.targetPos, t.targetEnd),
              value: t.content ?? "",
              quoted: t.delimiterQuoted
            } : void 0,
            body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
            closing: void 0
          };
          if (hasTarget)
            this.tok.registerHereDocTarget(r3);
          return r3;
        }
        const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
        return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
      }
      commandAsBody() {
        const cmd = this.command();
        if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
          return cmd;
        this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
        return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
      }
      readWord(ctx) {
        return this.toWord(this.tok.next(ctx));
      }
      // A missing word stays empty and leaves its token to the rest of the clause.
      readRequiredWord(keyword) {
        const t = this.tok.peek(LexContext.Normal);
        if (t.token === Token.Word)
          return this.toWord(this.tok.next(LexContext.Normal));
        if (t.token !== Token.EOF)
          this.error(`expected word after '${keyword}'`, t.pos);
        return new WordImpl("", t.pos, t.pos);
      }
      toWord(tok) {
        const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
        const source2 = tok.raw && tok.keywordEligible ? void 0 : this.source;
        return new WordImpl(text, tok.pos, tok.end, source2, source2 === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      }
      toWordFromPosEnd(tok, pos, end) {
        if (tok.pos === pos && tok.end === end)
          return this.toWord(tok);
        return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      }
      parseAssignment(token2) {
        const text = token2.raw ? token2.value : this.source.slice(token2.pos, token2.end);
        return new AssignmentImpl(text, token2.pos, token2.end, this.source, token2.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
      }
      makeCompoundList(commands2) {
        const p = this.tok.getPos();
        const pos = commands2.length > 0 ? commands2[0].pos : p;
        const end = commands2.length > 0 ? commands2[commands2.length - 1].end : p;
        return { type: "CompoundList", pos, end, commands: commands2 };
      }
    };
  }
});

// lazy:unbash
var require_unbash = __commonJS({
  "lazy:unbash"(exports2, module2) {
    var loaded;
    var get = (_, name) => name === "__esModule" ? false : (loaded ??= (init_parser2(), __toCommonJS(parser_exports2)))[name];
    module2.exports = Object.create(new Proxy({}, { get }));
  }
});

// src/git/checkout.ts
var import_node_path3 = require("node:path");

// src/support/files.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_encoding_lite = __toESM(require_encoding_lite(), 1);

// src/support/limits.ts
var LimitError = class extends Error {
  constructor(what, limit) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
};
var MEGABYTE = 1024 * 1024;

// src/support/files.ts
function statOf(path) {
  try {
    return (0, import_node_fs.statSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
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
function isInside(path, folder) {
  const way = (0, import_node_path.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path.sep}`) && !(0, import_node_path.isAbsolute)(way);
}
function shownFrom(folder, path) {
  return isInside(path, folder) ? (0, import_node_path.relative)(folder, path) || "." : path;
}

// src/support/folders.ts
var import_node_path2 = require("node:path");
function* upwardFrom(folder) {
  yield folder;
  const parent = (0, import_node_path2.dirname)(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}

// src/git/checkout.ts
function pointerIn(file, prefix = "") {
  const line = readBytes(file, 1)?.toString().trim();
  return line?.startsWith(prefix) ? (0, import_node_path3.resolve)((0, import_node_path3.dirname)(file), line.slice(prefix.length)) : void 0;
}
function inMainCheckout(folder) {
  const checkout2 = checkoutOf(folder);
  return checkout2 ? (0, import_node_path3.join)(checkout2.mainRoot, (0, import_node_path3.relative)(checkout2.root, folder)) : folder;
}
function checkoutOf(folder) {
  for (const root of upwardFrom(folder)) {
    const dotGit = (0, import_node_path3.join)(root, ".git");
    const stats = statOf(dotGit);
    const gitDir = stats?.isDirectory() ? dotGit : stats && pointerIn(dotGit, "gitdir: ");
    if (!gitDir) continue;
    const commonDir = gitDir !== dotGit && pointerIn((0, import_node_path3.join)(gitDir, "commondir")) || gitDir;
    const mainRoot = commonDir !== gitDir && (0, import_node_path3.basename)(commonDir) === ".git" ? (0, import_node_path3.dirname)(commonDir) : root;
    return { root, gitDir, commonDir, mainRoot };
  }
  return void 0;
}

// src/hooks/hook.ts
var STAGES = ["fix", "verify", "gate", "report"];
function defineHook(hook) {
  return hook;
}

// src/hooks/sent-back.ts
function isSentBack(verdicts) {
  return verdicts.some(({ toAgent }) => toAgent);
}

// src/state/records.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");

// src/support/text.ts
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
function firstFew(names2, shown2 = 3) {
  const rest = names2.length - shown2;
  return names2.slice(0, shown2).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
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

// src/support/values.ts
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

// src/state/records.ts
var PRIVATE_FILE = { mode: 384 };
function inFolderOf(file, write3) {
  try {
    write3();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    (0, import_node_fs2.mkdirSync)((0, import_node_path4.dirname)(file), { recursive: true, mode: 448 });
    write3();
  }
}
function ignoringStateErrors(write3) {
  try {
    write3();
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
  inFolderOf(draft, () => (0, import_node_fs2.writeFileSync)(draft, JSON.stringify(value), PRIVATE_FILE));
  (0, import_node_fs2.renameSync)(draft, file);
}
function sessionsFolder(place) {
  return (0, import_node_path4.join)(place.stateDir, "sessions");
}
function sessionFolder(place, session) {
  return (0, import_node_path4.join)(sessionsFolder(place), fileNameFor(session));
}

// src/summary/work.ts
var import_node_path6 = require("node:path");

// src/git/query.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_path5 = require("node:path");

// src/support/deadline.ts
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

// src/git/config.ts
function canonical(key) {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}
var Config = class _Config {
  constructor(entries) {
    this.entries = entries;
  }
  entries;
  /** Reads the output of `git config --list -z`, in which a key without a value means true. */
  static parse(listing) {
    const entryOf3 = (item) => {
      const end = item.indexOf("\n");
      return end < 0 ? [item, "true"] : [item.slice(0, end), item.slice(end + 1)];
    };
    return new _Config(listing.split("\0").map(entryOf3));
  }
  all(key) {
    const wanted = canonical(key);
    return this.entries.filter(([name]) => name === wanted).map(([, value]) => value);
  }
  get(key) {
    return this.all(key).at(-1);
  }
  flag(key) {
    const value = this.get(key);
    return value === void 0 ? void 0 : !/^(false|no|off|0|)$/i.test(value);
  }
  /** The `origin` of `remote.origin.url`, once for each entry of the section. */
  subsections(section) {
    return this.entries.filter(([key]) => key.startsWith(`${section}.`) && key.lastIndexOf(".") > section.length).map(([key]) => key.slice(section.length + 1, key.lastIndexOf(".")));
  }
  with(entries) {
    return new _Config([...this.entries, ...entries.map(([key, value]) => [canonical(key), value])]);
  }
  without(key) {
    const unwanted = canonical(key);
    return new _Config(this.entries.filter(([name]) => name !== unwanted));
  }
};

// src/git/query.ts
var ANSWER_MEGABYTES = 128;
var BLIND = "branch check-ignore config for-each-ref ls-tree rev-list rev-parse symbolic-ref";
var NO_DRIVERS = ["--no-ext-diff", "--no-textconv"];
var NO_SUBMODULES = "--ignore-submodules=dirty";
function flagsFor(command) {
  if (command === "status") return [NO_SUBMODULES];
  return /^(diff(-\w+)?|log|show)$/.test(command) ? [...NO_DRIVERS, NO_SUBMODULES, "--submodule=short"] : [];
}
function settingsFor(command, where2) {
  if (command === "config") return [];
  const settings = ["core.fsmonitor=", "log.showSignature=false", "diff.autoRefreshIndex=false"];
  if (BLIND.split(" ").includes(command)) return settings;
  const drivers = unique((where2.config?.() ?? configIn(where2)).subsections("filter"));
  if (drivers.some((name) => name.includes("="))) throw new Error('git cannot turn off a filter whose name holds "="');
  const off = (name) => ["clean", "smudge", "process", "required"].map((key) => `filter.${name}.${key}=`);
  return [...settings, ...drivers.flatMap(off)];
}
function failureOf(error, command, seconds) {
  switch (codeOf(error)) {
    case "ENOENT":
      return new Error("git is not installed, or not on the PATH");
    case "ETIMEDOUT":
      return new DeadlineError(`git ${command} took over ${seconds} s`);
    case "ENOBUFS":
      return new LimitError(`the output of git ${command}`, `${ANSWER_MEGABYTES} MB`);
    default:
      return error;
  }
}
function bytesFromGit(where2, args, question = {}) {
  const { input, seconds = 5 } = question;
  const [command = "", ...rest] = args;
  const settings = settingsFor(command, where2).flatMap((setting) => ["-c", setting]);
  const argv = ["-C", where2.cwd, "--no-pager", ...settings, command, ...flagsFor(command), ...rest];
  const { error, status, signal, stdout } = (0, import_node_child_process.spawnSync)("git", argv, {
    // Windows looks for a program in the working folder first, so that must not be the repository.
    cwd: (0, import_node_path5.dirname)(process.execPath),
    // With no protocol allowed, a partial clone cannot fetch even where git is too old to know GIT_NO_LAZY_FETCH.
    env: { ...where2.env, GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", LC_ALL: "C" },
    input,
    timeout: seconds * 1e3,
    killSignal: "SIGKILL",
    maxBuffer: ANSWER_MEGABYTES * MEGABYTE,
    windowsHide: true
  });
  if (error && codeOf(error) !== "EPIPE") throw failureOf(error, command, seconds);
  if (signal) throw new Error(`git ${command} was ended by ${signal}`);
  return status === 0 ? stdout : void 0;
}
function askGit(where2, args, question) {
  return bytesFromGit(where2, args, question)?.toString();
}
function configIn(where2) {
  return Config.parse(askGit(where2, ["config", "--list", "-z"]) ?? "");
}
function itemsOf(answer2 = "") {
  return answer2.split("\0").filter(Boolean);
}

// src/summary/work.ts
function looseHead({ gitDir, commonDir }) {
  const textOf3 = (...path) => readBytes((0, import_node_path6.join)(...path), 1)?.toString() ?? "";
  const ref = /^ref: (refs\/heads\/.+)/.exec(textOf3(gitDir, "HEAD"))?.[1];
  return ref && /^[\da-f]{40,}/.exec(textOf3(commonDir, ref))?.[0];
}
function outsetIn(folder) {
  const checkout2 = checkoutOf(folder.cwd);
  const head = checkout2 && (looseHead(checkout2) ?? askGit(folder, ["rev-parse", "--quiet", "--verify", "HEAD"])?.trim());
  return { seconds: Math.floor(Date.now() / 1e3), head };
}
function uncommittedIn(folder) {
  const listing = askGit(folder, ["status", "--porcelain", "-z", "--untracked-files=all"]);
  const entries = listing?.matchAll(/(?:([RC].|.[RC]) ([^\0]+)\0[^\0]+|(..) ([^\0]+))\0/g);
  return entries && Array.from(entries, ([, a, b, status = a ?? "", path = b ?? ""]) => ({ status, path }));
}
function commitsIn(folder, limits) {
  const log2 = askGit(folder, [
    "log",
    "--ignore-missing",
    "--no-show-signature",
    "--format=%h %s",
    "HEAD",
    ...limits,
    "--"
  ]);
  return log2?.split("\n").filter(Boolean) ?? [];
}
function commitsSince({ seconds, head }, folder) {
  return commitsIn(folder, [`--max-age=${seconds}`, ...head ? [`^${head}`] : []]);
}
function latestCommits(count, folder) {
  return commitsIn(folder, [`--max-count=${count}`]);
}

// scripts/summary.ts
var NOTHING = "Belay: no uncommitted files.";
var FULL_FILES = 50;
var FULL_COMMITS = 5;
function overview(changes, commits, tidy) {
  const [latest] = commits;
  const paths = changes.map(({ path }, index) => index < 3 ? tidy(path) : path);
  return [
    changes.length > 0 ? `Belay: ${plural(changes.length, "uncommitted file")}: ${firstFew(paths, 3)}` : NOTHING,
    ...latest ? [`${plural(commits.length, "commit")} in this session, the latest: ${tidy(latest)}`] : []
  ];
}
function details(changes, commits, tidy) {
  return [
    ...changes.slice(0, FULL_FILES).map(({ status, path }) => `  ${status} ${tidy(path)}`),
    ...changes.length > FULL_FILES ? [`  and ${changes.length - FULL_FILES} more`] : [],
    ...commits.map((commit2) => `  ${tidy(commit2)}`)
  ];
}
var summary_default = defineHook({
  name: "summary",
  summary: "Shows you the uncommitted files and the session's commits when a turn ends, if they have changed.",
  stage: "report",
  settings: {
    full: {
      description: `Adds the status of each file, up to ${FULL_FILES}, and the last ${FULL_COMMITS} commits.`,
      type: "boolean",
      default: false
    }
  },
  on: {
    start(_, { place, recall, remember }) {
      if (recall()?.outset) return;
      remember({ outset: outsetIn(place) });
    },
    stop(_, { place, settings, verdicts, secrets, recall, remember }) {
      const changes = !isSentBack(verdicts) && checkoutOf(place.cwd) && uncommittedIn(place);
      if (!changes) return;
      const { outset = outsetIn(place), shown: shown2 = NOTHING } = recall() ?? {};
      const tidy = (text2) => oneLine(secrets().mask(text2), 80);
      const lines = overview(changes, commitsSince(outset, place), tidy);
      if (settings.full) lines.push(...details(changes, latestCommits(FULL_COMMITS, place), tidy));
      const text = lines.join("\n");
      ignoringStateErrors(() => remember({ outset, shown: text }));
      return text === shown2 ? void 0 : { toUser: text };
    }
  }
});

// src/runtime/script.ts
var import_node_fs10 = require("node:fs");

// src/runtime/respond.ts
var import_node_path55 = require("node:path");

// src/effects/place.ts
var import_node_path8 = require("node:path");

// src/state/folders.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path7 = require("node:path");
function userFolders(env) {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os.homedir)();
  const configDir = (0, import_node_path7.resolve)(env.CLAUDE_CONFIG_DIR || (0, import_node_path7.join)(home, ".claude"));
  return { home, configDir, stateDir: (0, import_node_path7.join)(configDir, "belay") };
}
function codeCacheFolder({ stateDir }) {
  return (0, import_node_path7.join)(stateDir, "code-cache");
}

// src/effects/place.ts
function placeOf(cwd, env) {
  const started = env.CLAUDE_PROJECT_DIR && (0, import_node_path8.resolve)(env.CLAUDE_PROJECT_DIR);
  const checkout2 = checkoutOf(started || cwd);
  const project = started || checkout2?.root || cwd;
  const mainProject = checkout2 ? (0, import_node_path8.join)(checkout2.mainRoot, (0, import_node_path8.relative)(checkout2.root, project)) : project;
  const roots = unique(checkout2 ? [project, checkout2.root, mainProject, checkout2.mainRoot] : [project]);
  return { cwd, project, mainProject, roots, env, ...userFolders(env) };
}
function claudeFolders({ configDir, roots }) {
  return unique([configDir, ...roots.map((root) => (0, import_node_path8.join)(root, ".claude"))]);
}

// src/state/log.ts
var import_node_path10 = require("node:path");

// src/state/journal.ts
var import_node_fs3 = require("node:fs");
var import_node_path9 = require("node:path");

// src/support/clock.ts
var DAY_MS = 24 * 60 * 60 * 1e3;
function now() {
  return process.uptime() * 1e3;
}

// src/state/journal.ts
var DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;
var LINE_FEED = 10;
function journalFile(folder, day = localDay()) {
  return (0, import_node_path9.join)(folder, `${day}.jsonl`);
}
function journalDays(folder) {
  const files = namesIn(folder).filter((name) => DAY_FILE.test(name));
  return files.map((name) => name.slice(0, 10)).sort();
}
function endsMidLine(descriptor) {
  const { size } = (0, import_node_fs3.fstatSync)(descriptor);
  const last = Buffer.alloc(1);
  if (size === 0 || (0, import_node_fs3.readSync)(descriptor, last, 0, 1, size - 1) === 0 || last[0] === LINE_FEED) return false;
  (0, import_node_fs3.writeSync)(descriptor, "");
  return (0, import_node_fs3.fstatSync)(descriptor).size === size;
}
function appendToJournal(folder, entry) {
  if (!statOf(folder)) (0, import_node_fs3.mkdirSync)(folder, { recursive: true, mode: 448 });
  const { O_RDWR, O_APPEND, O_CREAT, O_NONBLOCK } = import_node_fs3.constants;
  const descriptor = (0, import_node_fs3.openSync)(journalFile(folder), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 384);
  try {
    (0, import_node_fs3.appendFileSync)(descriptor, `${endsMidLine(descriptor) ? "\n" : ""}${JSON.stringify(entry)}
`);
  } finally {
    (0, import_node_fs3.closeSync)(descriptor);
  }
}
function pruneJournal(folder, days) {
  const oldest = localDay(new Date(Date.now() - days * DAY_MS));
  for (const day of journalDays(folder)) if (day < oldest) (0, import_node_fs3.rmSync)(journalFile(folder, day), { force: true });
}

// src/state/log.ts
function logFolder(place) {
  return (0, import_node_path10.join)(place.stateDir, "log");
}
function appendToLog(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(logFolder(place), entry);
  return entry;
}

// src/state/telemetry.ts
var import_node_path11 = require("node:path");
var TELEMETRY_DAYS = 90;
function telemetryFolder(place) {
  return (0, import_node_path11.join)(place.stateDir, "telemetry");
}
function appendTelemetry(place, fields) {
  const entry = { v: 1, time: (new Date()).toISOString(), project: place.mainProject, ...fields };
  appendToJournal(telemetryFolder(place), entry);
}

// src/runtime/bookkeeping.ts
function recordRuns({ setup, about }, runs) {
  if (runs.length === 0) return;
  ignoringStateErrors(() => appendTelemetry(setup.place, { event: about.event, road: about.road, runs }));
}
function keepBooks(occasion) {
  const { place, secrets } = occasion.setup;
  const { session, agent } = occasion.about;
  for (const { hook, failure } of occasion.verdicts) {
    if (!failure) continue;
    const message = oneLine(secrets().mask(failure.message), 500);
    ignoringStateErrors(() => appendToLog(place, { session, agent, outcome: "failure", hook, message }));
  }
  recordRuns(occasion, occasion.runs);
}

// src/hooks/verdict.ts
function strictestOf(verdicts) {
  const first = (action) => verdicts.find((verdict) => verdict.action === action);
  return first("deny") ?? first("ask") ?? first("warn");
}

// src/state/prune.ts
var import_node_fs4 = require("node:fs");
var import_node_path12 = require("node:path");
var SESSION_DAYS = 30;
function removeOlder(folder, days, spared) {
  for (const path of namesIn(folder).map((name) => (0, import_node_path12.join)(folder, name))) {
    const age = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
    if (path !== spared && age > days * DAY_MS) (0, import_node_fs4.rmSync)(path, { recursive: true, force: true });
  }
}
function windowsFolder(place) {
  return (0, import_node_path12.join)(place.stateDir, "windows");
}
function pruneState(place, session) {
  removeOlder(sessionsFolder(place), SESSION_DAYS, sessionFolder(place, session));
  removeOlder(windowsFolder(place), 1);
  removeOlder(codeCacheFolder(place), 7);
  pruneJournal(telemetryFolder(place), TELEMETRY_DAYS);
}

// src/state/window.ts
var import_node_path13 = require("node:path");
var Window = class {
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
    return (0, import_node_path13.join)(this.folder, digest(key));
  }
};

// src/runtime/announce.ts
var HOUR = 60 * 60;
function whatIsOff({ switch: { files }, settings, place }) {
  const shown2 = (file) => shownFrom(place.project, file);
  const switched = files.filter(({ off }) => off.length > 0).map(({ file, off }) => `${off === "all" ? "every hook" : off.join(", ")} switched off by ${shown2(file)}.`);
  return [...switched, ...settings.loosened.map(({ file, key }) => `${shown2(file)} loosens ${key}.`)];
}
function whatIsWrong({ switch: killSwitch, settings, allOff }) {
  if (allOff) return [];
  const keys = unique(settings.untrusted.map(({ key }) => key)).join(", ");
  const untrusted = keys ? [`this project's ${keys} will not run until you approve it with "belay trust".`] : [];
  return [...killSwitch.problems, ...settings.problems, ...untrusted];
}
function announcements(occasion, isStart) {
  const { setup } = occasion;
  const window = new Window(windowsFolder(setup.place), HOUR);
  const problems = whatIsWrong(setup).filter((problem) => !window.isRepeat(occasion.keyOf(problem)) || isStart);
  return [...isStart ? whatIsOff(setup) : [], ...problems].map((line) => `Belay: ${line}`);
}

// src/state/edit-queue.ts
var import_node_fs5 = require("node:fs");
var import_node_path14 = require("node:path");

// src/support/processes.ts
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

// src/state/edit-queue.ts
var MARKER = /^([0-9a-f]+)(?:\.(\d+)-\d+)?$/;
var claimsMade = 0;
var EditQueue = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  add(edit2) {
    writeRecord((0, import_node_path14.join)(this.folder, digest(edit2.file)), { file: edit2.file, agent: edit2.agent });
  }
  isEmpty() {
    return namesIn(this.folder).length === 0;
  }
  claim(isDue) {
    return namesIn(this.folder).flatMap((name) => {
      const [, key, owner] = MARKER.exec(name) ?? [];
      if (!key || owner && isAlive(Number(owner))) return [];
      const edit2 = readRecord((0, import_node_path14.join)(this.folder, name));
      if (typeof edit2?.file !== "string" || !isDue(edit2)) return [];
      const marker = (0, import_node_path14.join)(this.folder, `${key}.${process.pid}-${claimsMade++}`);
      try {
        (0, import_node_fs5.renameSync)((0, import_node_path14.join)(this.folder, name), marker);
      } catch (error) {
        if (codeOf(error) === "ENOENT") return [];
        throw error;
      }
      return [{ ...edit2, marker }];
    });
  }
  finish(claim) {
    (0, import_node_fs5.rmSync)(claim.marker, { force: true });
  }
  putBack(claim) {
    (0, import_node_fs5.renameSync)(claim.marker, (0, import_node_path14.join)(this.folder, digest(claim.file)));
  }
};

// src/support/lazy.ts
function lazy(compute) {
  let box;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}

// src/runtime/handlers.ts
var SLOW_MS = 100;
function failureOf2(error) {
  return { failure: { message: messageOf(error), timedOut: error instanceof DeadlineError } };
}
async function runHandler(hook, name, event, occasion) {
  const context = occasion.contextOf(hook);
  const startedAt = now();
  const timers = [];
  let slow;
  let verdicts;
  try {
    let answer2 = hook.on?.[name]?.(event, context);
    if (answer2 instanceof Promise) {
      const overdue = new Promise((_, reject) => {
        const noteStart = () => {
          slow = true;
          recordRuns(occasion, [{ hook: hook.name, result: "started", ms: 0 }]);
        };
        timers.push(setTimeout(noteStart, SLOW_MS));
        timers.push(setTimeout(reject, context.timeLeft() + 1e3, new DeadlineError("it did not finish in time")));
      });
      answer2 = await Promise.race([answer2, overdue]);
    }
    verdicts = [answer2 ?? []].flat();
  } catch (error) {
    verdicts = [failureOf2(error)];
  }
  timers.forEach(clearTimeout);
  occasion.add(hook.name, verdicts, { ms: now() - startedAt, slow });
  return verdicts;
}
async function runHandlers(name, event, occasion) {
  for (const hook of occasion.setup.hooks) if (hook.on?.[name]) await runHandler(hook, name, event, occasion);
}

// src/runtime/written.ts
var import_node_fs6 = require("node:fs");
var CLOCK_SLACK_MS = 2e3;
var JUST_NOW_MS = 6e4;
var isCommand = (call2) => typeof call2.input.command === "string";
var intentFile = (call2, occasion) => occasion.sessionPath(`calls/${fileNameFor(call2.id)}`);
function composedBy(call2) {
  return unique(
    call2.effects().flatMap((effect) => effect.kind === "write" && effect.how === "text" ? effect.path : [])
  );
}
function noteIntent(call2, occasion) {
  const files = isCommand(call2) && !call2.origin ? composedBy(call2) : [];
  if (files.length > 0) writeRecord(intentFile(call2, occasion), { files, at: Date.now() });
}
function filesWritten(call2, succeeded, occasion) {
  if (!isCommand(call2)) return succeeded ? composedBy(call2) : [];
  const intent = readRecord(intentFile(call2, occasion));
  if (!intent) return [];
  (0, import_node_fs6.rmSync)(intentFile(call2, occasion), { force: true });
  return intent.files.filter((file) => (statOf(file)?.mtimeMs ?? 0) >= intent.at - CLOCK_SLACK_MS);
}
function hasLanded(call2) {
  if (isCommand(call2)) return false;
  return call2.effects().some((effect) => {
    if (effect.kind !== "write" || !effect.added) return false;
    return Date.now() - (statOf(effect.path)?.mtimeMs ?? 0) < JUST_NOW_MS && readText(effect.path)?.includes(effect.added);
  });
}

// src/runtime/edits.ts
var queueOf = (hook, occasion) => new EditQueue(occasion.sessionPath(`${hook.name}.edits`));
async function forEachListener(occasion, work) {
  for (const hook of occasion.setup.hooks.filter((hook2) => hook2.on?.edits)) {
    try {
      await work(hook);
    } catch (error) {
      occasion.add(hook.name, [failureOf2(error)], { ms: 0 });
    }
  }
}
function noteEdits(call2, succeeded, occasion) {
  const written = lazy(() => filesWritten(call2, succeeded, occasion).filter((file) => statOf(file)?.isFile()));
  return forEachListener(occasion, (hook) => {
    for (const file of written()) {
      if (hook.watches?.(file, occasion.contextOf(hook)) === false) continue;
      queueOf(hook, occasion).add({ file, agent: occasion.about.agent });
      occasion.editsWait = true;
    }
  });
}
function catchUp(moment, occasion) {
  return forEachListener(occasion, async (hook) => {
    const queue = queueOf(hook, occasion);
    const window = occasion.windowOf(hook.name);
    const keyOf3 = (file) => occasion.keyOf(hook.name, "edit", file);
    const isDue = ({ file, agent }) => moment !== "batch" || agent === occasion.about.agent && window.isOpen(keyOf3(file));
    const claims = queue.claim(isDue);
    const files = unique(claims.map(({ file }) => file)).filter((file) => statOf(file)?.isFile());
    const verdicts = files.length > 0 ? await runHandler(hook, "edits", { files: files.sort(), moment }, occasion) : [];
    const later = new Set(verdicts.flatMap((verdict) => verdict.later ?? []));
    for (const claim of claims) {
      if (later.has(claim.file)) queue.putBack(claim);
      else queue.finish(claim);
    }
    for (const file of files) if (!later.has(file)) window.close(keyOf3(file));
    occasion.editsWait ||= !queue.isEmpty();
  });
}
async function prepareFor(call2, occasion) {
  if (!occasion.setup.hooks.some((hook) => hook.on?.edits)) return;
  try {
    if (call2.effects().some(({ kind }) => kind === "stage" || kind === "commit")) await catchUp("commit", occasion);
    noteIntent(call2, occasion);
  } catch (error) {
    await forEachListener(occasion, () => Promise.reject(error));
  }
}

// src/runtime/judge.ts
var DEADLINE_MS = 1e4;
function undecided(error, guard) {
  const message = messageOf(error);
  const advice = error instanceof LimitError ? "Do it in smaller steps." : "If it happens again, tell the user.";
  const wayOut = guard ? `/belay:off ${guard}` : "an empty file .claude/hooks/disabled";
  return {
    action: "deny",
    toAgent: `Belay could not check this call, so it was stopped: ${message}. ${advice}`,
    toUser: `Belay stopped a call that it could not check: ${message}. See /belay:doctor. The way out is ${wayOut}.`,
    failure: { message, timedOut: error instanceof DeadlineError }
  };
}
function matchOf(rule, call2, context) {
  let first;
  for (const effect of call2.effects()) {
    const found = rule.match(effect, context, call2);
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
  const action = wanted === "ask" ? setup.settings.asks : wanted;
  const toAgent = `${match.what}. ${match.instead ?? rule.instead} (Belay: ${id})`;
  const wayOut = match.wayOut ?? `/belay:off ${id}`;
  const toUser = {
    deny: `Belay stopped a call. ${match.what}. To allow it: ${wayOut}`,
    warn: `Belay let a call through with a warning. ${match.what}. (${id})`,
    // The question on screen says the rest.
    ask: match.wayOut && `To allow it from now on: ${wayOut}`
  }[action];
  return { action, rule: id, toAgent, toUser };
}
function verdictsOf(hook, call2, occasion) {
  const context = occasion.contextOf(hook);
  return (hook.rules ?? []).flatMap((rule) => {
    const match = context.isOn(`${hook.name}/${rule.id}`) && matchOf(rule, call2, context);
    return match ? [verdictOf(hook, rule, match, occasion.setup)] : [];
  });
}
function judge(call2, occasion) {
  const waiting = occasion.setup.hooks.filter((hook) => hook.rules);
  if (waiting.length === 0) return;
  let startedAt = now();
  const settle = (verdicts) => {
    occasion.add(waiting.shift()?.name ?? "belay", verdicts, { ms: now() - startedAt });
    startedAt = now();
  };
  let analysed = false;
  try {
    withDeadline(DEADLINE_MS, () => {
      call2.effects();
      analysed = true;
      for (const hook of [...waiting]) settle(verdictsOf(hook, call2, occasion));
    });
  } catch (error) {
    settle([undecided(error, analysed ? waiting[0]?.name : void 0)]);
  }
}

// src/runtime/outcome.ts
function outcomeOf(occasion, announced, isPrompt) {
  const { verdicts, setup } = occasion;
  const action = strictestOf(verdicts)?.action;
  const heard = action === "deny" ? verdicts.filter((verdict) => verdict.action === "deny") : verdicts;
  const joined3 = (texts) => texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join("\n"))) : void 0;
  const notices = heard.flatMap(({ hook, toUser, action: action2 }) => {
    const mustBeSeen = isPrompt && action2 === "deny";
    return toUser && (mustBeSeen || !occasion.isRepeat(hook, toUser)) ? toUser : [];
  });
  return {
    action,
    toAgent: joined3(heard.flatMap(({ toAgent }) => toAgent || [])),
    toUser: joined3([...announced, ...notices]),
    replacement: verdicts.findLast(({ replacement }) => replacement !== void 0)?.replacement,
    terminal: verdicts.find(({ terminal }) => terminal)?.terminal
  };
}

// src/runtime/dispatch.ts
async function runHooks(happening, occasion) {
  switch (happening.name) {
    case "ended": {
      const { call: call2, output } = happening;
      if (output) await runHandlers("output", { ...output, call: call2 }, occasion);
      return noteEdits(call2, output !== void 0, occasion);
    }
    case "batch":
      for (const call2 of happening.calls.filter(hasLanded)) await noteEdits(call2, true, occasion);
      return catchUp("batch", occasion);
    case "call":
      judge(happening.event, occasion);
      if (strictestOf(occasion.verdicts)?.action !== "deny") await prepareFor(happening.event, occasion);
      break;
    case "stop":
      await catchUp("stop", occasion);
  }
  await runHandlers(happening.name, happening.event, occasion);
}
async function dispatch(happening, occasion) {
  const { setup, about } = occasion;
  const isStart = happening.name === "start";
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(happening, occasion);
  const isSeen = happening.name !== "attention";
  return outcomeOf(
    occasion,
    isSeen ? announcements(occasion, isStart && setup.isBuiltIn) : [],
    happening.name === "prompt"
  );
}

// src/runtime/occasion.ts
var import_node_path15 = require("node:path");
var Occasion = class {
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
    return (0, import_node_path15.join)(sessionFolder(this.setup.place, this.about.session), name);
  }
  /** A hook's debounce, for keys made by `keyOf`. */
  windowOf(hook) {
    return new Window(windowsFolder(this.setup.place), this.setup.settingsOf(hook).debounceSeconds);
  }
  keyOf(...parts) {
    return [this.about.session, ...parts].join("\n");
  }
  isRepeat(hook, key) {
    return this.windowOf(hook).isRepeat(this.keyOf(hook, "notice", key));
  }
  contextOf({ name }) {
    const { place, secrets, isOn: isOn3, hooks, settingsOf } = this.setup;
    return {
      place,
      secrets,
      isOn: isOn3,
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
var catalog = { "audit": { "rules": {}, "settings": { "retentionDays": { "from": "user" }, "collector": { "from": "user" } } }, "bash-guard": { "rules": { "remove-vital": "deny", "wipe-disk": "deny", "fork-bomb": "deny", "open-permissions": "deny", "run-download": "deny", "team-command": "deny", "discard-changes": "ask", "git-clean": "ask", "drop-stash": "ask", "lose-commits": "ask", "remove-worktree": "ask", "remove-work": "ask", "force-push": "ask", "skip-hooks": "ask", "remove-outside": "ask", "remove-unknown": "ask", "destroy-data": "ask", "unreadable-command": "ask" }, "settings": { "commands": { "default": [], "joins": true } } }, "budget": { "rules": {}, "settings": { "daily": { "loosens": "when-larger" }, "session": { "loosens": "when-larger" } } }, "check": { "rules": {}, "settings": { "commands": { "default": [], "from": "trusted" }, "timeoutSeconds": { "default": 120 } } }, "context": { "rules": {}, "settings": {} }, "env-guard": { "rules": { "show-secret": "deny", "copy-secret": "deny", "change-secret": "deny", "search-secrets": "deny", "unknown-use": "ask", "print-credential": "ask", "lock-file": "deny", "git-folder": "deny", "own-switches": "ask" }, "settings": { "protectedPaths": { "default": [], "joins": true }, "allowedPaths": { "default": [], "joins": true, "loosens": "when-set" } } }, "format": { "rules": {}, "settings": { "commands": { "default": [], "from": "trusted" }, "exclude": { "default": [], "joins": true }, "timeoutSeconds": { "default": 20 } } }, "notify": { "rules": {}, "settings": { "events": { "default": ["done", "permission", "input", "error"] }, "minSeconds": { "default": 0 }, "via": { "default": "auto" }, "webhook": { "from": "user" }, "webhookService": { "from": "user" } } }, "push-guard": { "rules": { "protected-branch": "deny", "unknown-destination": "ask", "merge-on-github": "ask" }, "settings": { "branches": { "default": ["main", "master"], "loosens": "when-shorter" }, "defaultBranch": { "default": true, "loosens": "when-set" } } }, "redact": { "rules": { "keep-value": "deny" }, "settings": {} }, "secrets-scan": { "rules": { "file": "deny", "command": "deny", "commit": "deny", "push": "deny", "publish": "deny", "likely-secret": "ask" }, "settings": { "patterns": { "default": [], "joins": true }, "allowPaths": { "default": [], "joins": true, "loosens": "when-set" }, "allow": { "default": [], "joins": true, "loosens": "when-set" } } }, "size-guard": { "rules": {}, "settings": { "limits": { "default": { "CLAUDE.md": 300, "AGENTS.md": 300 } } } }, "stop-gate": { "rules": {}, "settings": { "command": { "from": "trusted" }, "timeoutSeconds": { "default": 600 } } }, "summary": { "rules": {}, "settings": { "full": { "default": false } } } };

// src/effects/globs.ts
var import_node_path16 = require("node:path");
var import_minimatch = __toESM(require_minimatch(), 1);
var slashed = (path) => path.replaceAll(import_node_path16.sep, "/");
function pathInProject(path, place) {
  const inMain = (0, import_node_path16.join)(inMainCheckout((0, import_node_path16.dirname)(path)), (0, import_node_path16.basename)(path));
  const root = place.roots.find((candidate) => isInside(inMain, candidate));
  return root && slashed((0, import_node_path16.relative)(root, inMain));
}
function covers(path, glob) {
  const options = { dot: true, nonegate: true, nocomment: true, nocase: process.platform !== "linux" };
  return (0, import_minimatch.minimatch)(path, glob, options) || (0, import_minimatch.minimatch)(path, `${glob}/**`, options);
}
function matchesGlobs(path, globs, place) {
  if (globs.length === 0) return false;
  const absolute = slashed(path);
  const inProject = pathInProject(path, place);
  return globs.some((typed2) => {
    const glob = typed2.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");
    if (glob.startsWith("~/")) return covers(slashed((0, import_node_path16.relative)(place.home, path)), glob.slice(2));
    if (!glob.includes("/")) return covers(inProject ?? absolute, `**/${glob}`);
    return covers(absolute, glob) || inProject !== void 0 && covers(inProject, glob.replace(/^\.?\//, ""));
  });
}

// src/secrets/hit.ts
function hitAt(start2, value, kind, grade) {
  return { kind, start: start2, end: start2 + value.length, value, grade };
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

// src/secrets/findings.ts
function hasAllowComment(text) {
  return /(?<!\/)belay:allow|gitleaks:allow|pragma: ?allowlist secret/.test(text);
}
function findingsOf(text, hits) {
  const findings = [];
  const line = { number: 0, start: 0, end: -1 };
  let isExcused = false;
  for (const [place, { kind, start: start2, value, grade }] of hits.entries()) {
    if (kind === "private-key" && value === hits[place - 1]?.value) continue;
    const isNewLine = start2 > line.end;
    while (start2 > line.end) {
      const end = text.indexOf("\n", line.end + 1);
      Object.assign(line, { number: line.number + 1, start: line.end + 1, end: end < 0 ? text.length : end });
    }
    if (isNewLine) isExcused = hasAllowComment(text.slice(line.start, line.end));
    const excusedAs = isExcused ? digest(text.slice(Math.max(line.start, start2 - 80), start2).trim()) : void 0;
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

// src/secrets/markers.ts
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

// src/support/until-changed.ts
var MOST_KEPT = 2e4;
var SETTLE_MS = 2e3;
function untilChanged(read5) {
  const kept = new Map();
  return (path) => {
    const { ino = 0, ctimeMs = Date.now() } = statOf(path) ?? {};
    const known = kept.get(path);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.value;
    const value = read5(path);
    kept.delete(path);
    if (kept.size < MOST_KEPT && Date.now() - ctimeMs > SETTLE_MS) kept.set(path, { ino, ctimeMs, value });
    return value;
  };
}

// src/secrets/env-search.ts
var import_node_fs7 = require("node:fs");
var import_node_path17 = require("node:path");

// src/secrets/env-file.ts
var import_dotenv = __toESM(require_dotenv(), 1);
var ENV_FILE = /^\.env\.|\.env$|^\.envrc(?:\.|$)|^\.dev\.vars(?:\.|$)/i;
var TEMPLATE = /(?:^|\.)(?:example|sample|template|dist)(?:\.|$)/i;
function isEnvFileName(name) {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}
function parseEnvFile(text) {
  return new Map(Object.entries((0, import_dotenv.parse)(text, { fast: true })));
}

// src/secrets/env-search.ts
var GENERATED = /^(?:node_modules|vendor|dist|build|out|target|coverage|venv|__pycache__|Pods|\.(?!devcontainer|docker|config|envs?$|secrets).*)$/;
function entriesOf(folder) {
  try {
    return (0, import_node_fs7.readdirSync)(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
var listingOf = untilChanged((folder) => {
  const entries = entriesOf(folder);
  const pathOf2 = ({ name }) => (0, import_node_path17.join)(folder, name);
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

// src/secrets/randomness.ts
var FOLLOWERS = "abcdgilmnprstuvy baeilosu cacehiklortu daeiorsu eacdefgilmnpqrstvwxy faefiloru gaehinrsu haeiot iabcdefglmnoprstvz kei ladeilostuy mabeimopsuy nacdefgiknostuv oabcdfgiklmnoprstuvw paehiloprstu qu racdegikmnorstuvy sacehiopstuw tacehiorstuy uabcdeilmnprst vaeio waehio xpt yop ze";
var SAMPLE_LENGTH = 200;
var followers = lazy(() => new Map(FOLLOWERS.split(" ").map((entry) => [entry[0], entry.slice(1)])));
function lettersInWords(segment) {
  let total = 0;
  let chain2 = 1;
  for (let at = 1; at < segment.length; at++) {
    chain2 = followers().get(segment[at - 1])?.includes(segment.charAt(at)) ? chain2 + 1 : 1;
    if (chain2 >= 3) total += chain2 === 3 ? 3 : 1;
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

// src/secrets/placeholders.ts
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

// src/secrets/formats/format.ts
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

// src/secrets/formats/encoded.ts
var decoded = (text) => Buffer.from(text, "base64").toString("latin1");
function claimsOf(payload) {
  try {
    const claims = JSON.parse(decoded(payload));
    return isFields(claims) ? claims : {};
  } catch {
    return {};
  }
}
function isHarmlessJwt(token2) {
  const [, payload = "", signature = ""] = token2.split(".");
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
    isHarmless: (token2) => !decoded(token2.slice(0, 80)).includes("PRIVATE KEY")
  }
];

// src/secrets/names.ts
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
  const { open: open2, about } = vocabulary();
  const parts = wordsOf(name);
  const last = parts.at(-1) ?? "";
  return parts.some((part) => open2.test(part)) && last !== "secret" || about.test(last) && last !== "salt";
}

// src/secrets/public-values.ts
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

// src/secrets/keywords.ts
var KEYWORD = /pass|pwd|_pw|secret|token|key|cred|auth|bearer|_pat|identified/iy;
var AT_START = 1;
var AFTER_START = 2;
var triples = lazy(() => {
  const table = new Uint8Array(32768);
  const mark = (triple, flag2) => {
    table[triple] = table[triple] | flag2;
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

// src/secrets/detectors/assignments.ts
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
  const link = links().map(({ source: source2 }) => source2.replaceAll("Q", QUOTE.source));
  const quoted = `[bru@]?(${QUOTE.source}){1,2}${SCHEME.source}(${QUOTED_VALUE.source})`;
  const bare = `${SCHEME.source}(${BARE_VALUE.source})`;
  return new RegExp(`((?:${KEYWORD.source})[\\w.-]{0,40})(?![\\w.])(${link.join("|")})(?:${quoted}|${bare})`, "iy");
});
function* assignmentsIn(text, bytes) {
  let start2 = 0;
  for (const at of keywordsIn(text, bytes)) {
    const match = at >= start2 && matchAt(pattern(), text, at);
    if (!match) continue;
    const [whole, nameEnd, link = "", quote, quotedScheme, quoted, bareScheme, bare = ""] = match;
    const value = quoted ?? bare;
    start2 = at + whole.length - value.length;
    const name = `${matchAt(NAME_START, text, at)?.[1]}${nameEnd}`;
    yield { name, link, quoted: quote !== void 0, scheme: quotedScheme ?? bareScheme, value, start: start2 };
  }
}

// src/secrets/detectors/connections.ts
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
function connectionPasswordAt(text, start2, written) {
  const near = textAround(text, start2, 300);
  const at = Math.min(start2, 300);
  const line = near.slice(near.lastIndexOf("\n", at) + 1).split("\n", 1)[0] ?? "";
  const host = SERVER.exec(line)?.[1];
  return host ? hitAt(start2, written, "connection-password", gradeOf(written, host)) : void 0;
}

// src/secrets/detectors/named-values.ts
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
  const text = /^[A-Za-z\d+/]+={0,2}$/.test(value) ? decoded(value).trimEnd() : "";
  return /^[ -~]+$/.test(text) ? text : void 0;
}
function isSecretLiteral(value) {
  if (isReference(value) || isPublicValue(value) || !looksRandom(value)) return false;
  const plain2 = plainTextOf(value);
  if (plain2 !== void 0 && (/ .* /.test(plain2) || !isRealPassword(plain2.slice(plain2.indexOf(":") + 1)))) return false;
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
function headingOf(text, start2) {
  const lines = textBefore(text, start2, 4e3).split("\n");
  const depthOf = (line = "") => line.search(/\S/);
  const depth = depthOf(lines.at(-1));
  return lines.findLast((line) => depthOf(line) >= 0 && depthOf(line) < depth) ?? "";
}
function isPublicByPlace(text, { start: start2 }) {
  const near = textAround(text, start2, 200);
  const isDocSearch = /\bindexName\b/.test(near) && /\bappId\b/.test(near);
  return isDocSearch || /(?:encryptedData|checksums|hashes|digests)["']?:\W*$/i.test(headingOf(text, start2));
}
function hitOf(text, assignment) {
  const { name, link, quoted, scheme, value, start: start2 } = assignment;
  if (!quoted && /^ ?= ?$/.test(link) && /^(?:password|pwd)$/i.test(name)) {
    const hit = connectionPasswordAt(text, start2, value);
    if (hit) return hit;
  }
  if (!looksRandom(value) || !isLiteral(assignment) || !fitsName(assignment)) return void 0;
  if (!isSecretLiteral(value) || isPublicByPlace(text, assignment)) return void 0;
  if (scheme && /authorization$/i.test(name)) return hitAt(start2, value, "authorization-header", "certain");
  const known = UNPREFIXED.find((format3) => format3.name.test(name) && format3.shape.test(value));
  return hitAt(start2, value, known?.kind ?? "named-secret", known ? "certain" : "likely");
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

// src/secrets/env-values.ts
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

// src/secrets/long-words.ts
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
function isUnlikeAName(bytes, start2, end, table) {
  for (let at = start2, last = 0, lastButOne = 0, capitalsInARow = 0; at < end; at++) {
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
  const words3 = [];
  const table = classes();
  for (let from = 0; from + RUN_LENGTH <= text.length; ) {
    let start2 = from + RUN_LENGTH;
    while (start2 > from && table[bytes[start2 - 1]] >= DASH) start2--;
    if (start2 > from) {
      from = start2;
      continue;
    }
    let end = from + RUN_LENGTH;
    while (start2 > 0 && table[bytes[start2 - 1]]) start2--;
    while (end < text.length && table[bytes[end]]) end++;
    if (isUnlikeAName(bytes, start2, end, table)) words3.push({ start: start2, text: text.slice(start2, end) });
    from = end + 1;
  }
  return words3;
}

// src/secrets/sources.ts
var import_node_path18 = require("node:path");

// src/secrets/detectors/private-keys.ts
var FRAME = /PRIVATE KEY(?: BLOCK)?[- ]-{3,4}|Private-Lines: \d/g;
var BARE_START = /MII.{2,3}I(?:BAAK[BC]|BADANBgkqhkiG9w0BAQEFAAS)|MHcCAQEEI|MIGHAgEAMBMG|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE/;
var LINE = /(?<!\\)[A-Za-z\d+/]{40}(?:[A-Za-z\d+/]|\\\/){0,16000}={0,2}/g;
var LAST_LINE = /(?<![\\A-Za-z\d+/])(?:\\n)?((?:[A-Za-z\d+/]{4}){0,9}[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2})(?=\\[rn]|["'`\r\n]| *-{5}END)/;
var ENDING = /-{4} ?END|Private-MAC/;
var MOST_BEFORE_BODY = 400;
var MOST_BETWEEN_LINES = 240;
var LONGEST_KEY = 2e4;
var endOf = ({ start: start2, text }) => start2 + text.length;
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
function bareKeys(text, words3) {
  const hits = [];
  let judgedUpTo = 0;
  for (const word of words3) {
    const start2 = word.start + word.text.search(BARE_START);
    if (start2 < Math.max(word.start, judgedUpTo)) continue;
    const limit = limitAfter(text, start2);
    const lines = adjoining(linesIn(text, start2, limit), start2);
    if (lines[0]?.start === start2) hits.push(...keyOf(text, lines));
    judgedUpTo = limit;
  }
  return hits;
}
function webKeys(text, words3) {
  const isPrivateField = ({ start: start2, text: value }) => /\b(?:[dpqk]|d[pq]|qi)\\?["']? ?: ?\\?["']$/.test(textBefore(text, start2, 12)) && textAround(text, start2, 3e3).includes("kty") && !isPlaceholder(value);
  return words3.filter(isPrivateField).map(({ start: start2, text: value }) => hitAt(start2, value, "private-key", "certain"));
}
function findPrivateKeys(text, words3) {
  const lines = words3.filter((word) => word.text.length >= 40 && /^[\w-]+$|[A-Za-z\d+/]{40}/.test(word.text));
  return lines.length === 0 ? [] : [...framedKeys(text), ...bareKeys(text, lines), ...webKeys(text, lines)];
}

// src/secrets/sources.ts
var MOST_FILES = 200;
var MEGABYTES = 2;
function ifReadable(read5, path) {
  try {
    return read5(path, MEGABYTES);
  } catch {
    return void 0;
  }
}
function textIfReadable(path) {
  return ifReadable(readText, path) ?? "";
}
function filesNamedIn(output, cwd) {
  const names2 = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names2].map(([, inDiff, inSearch = ""]) => inDiff ?? inSearch)).filter((name) => /[./\\]/.test(name)).slice(0, MOST_FILES).map((name) => (0, import_node_path18.resolve)(cwd, name));
}
function findKeyLines(output, files) {
  if (!/(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/.test(output)) return [];
  return files().flatMap((file) => {
    const text = textIfReadable(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start: start2, end }) => end - start2 >= 16);
    return lines.flatMap(({ start: start2, end, kind, value }) => occurrencesOf(text.slice(start2, end), output, kind, value));
  });
}

// src/secrets/project-env.ts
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
  const isBesideName = ({ start: start2 }) => textBefore(text, start2, name.length + 4).replace(/ ?= ?["'`]?$/, "=").endsWith(`${name}=`);
  return hits.filter((hit) => reach() === "everywhere" || reach() === "beside-name" && isBesideName(hit));
}
var envFileAt = untilChanged((path) => {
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
  const search = lazy(() => new EnvSearch(place));
  const files = [];
  return (text) => {
    if (text.length < SHORTEST_VALUE) return [];
    for (const path of search().goOnTo(foldersWorth(text))) if (!isAllowed(path)) files.push(envFileAt(path));
    const values = files.filter((file) => mayShareValue(text, file)).flatMap((file) => file.values());
    return values.flatMap((value) => hitsOf(value, text));
  };
}

// src/secrets/detectors/aws-secrets.ts
var REACH = 240;
function findAwsSecrets(text, tokens) {
  const ids = tokens.filter(({ kind, grade }) => kind === "aws-access-key-id" && grade === "certain");
  return ids.flatMap(({ start: start2, end }) => {
    const from = Math.max(0, start2 - REACH);
    const runs = [...text.slice(from, end + REACH).matchAll(/(?<!\\)[A-Za-z\d+/]+/g)];
    return runs.filter(({ 0: run }) => run.length === 40 && /[A-Z]/.test(run) && looksRandom(run) && !isPlaceholder(run)).map(({ 0: run, index }) => hitAt(from + index, run, "aws-secret-key", "certain"));
  });
}

// src/secrets/detectors/password-flags.ts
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
    const [whole, flag2 = "", value = ""] = match;
    const commands2 = textBefore(text, at, 300).split(/(?<!\\)\n|[;|&]/);
    if (TAKERS[flag2]?.test(commands2.at(-1) ?? "") && isSecretLiteral(value)) {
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

// src/secrets/formats/ai.ts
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

// src/secrets/formats/clouds.ts
function isFirebaseKey(key, near) {
  const line = near.slice(0, near.indexOf(key)).split("\n").at(-1)?.slice(-80) ?? "";
  if (/gemini|genai|generative/i.test(line)) return false;
  const config2 = /auth_?domain|(?:messaging|gcm\w*?)_?sender_?id|\bappId\b|google_app_id|current_key|firebase(?:Config|Options)/i;
  return /firebase/i.test(line) || config2.test(near);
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

// src/secrets/formats/code-hosts.ts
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

// src/secrets/formats/infrastructure.ts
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

// src/secrets/formats/messaging.ts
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

// src/secrets/formats/payments.ts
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

// src/secrets/formats/work-tools.ts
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

// src/secrets/formats/index.ts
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

// src/secrets/detectors/tokens.ts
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
  const start2 = prefixAt - lead.length;
  if (!isLabel && !isBoundary(text, start2, prefix)) return void 0;
  const tutorial = !rule.lead && !rule.needs && /[-_]$|^A/.test(prefix) ? tutorialTail(text, bodyAt) : void 0;
  const body = tutorial ?? matchAt(rule.ahead(), text, bodyAt)?.[0];
  if (body === void 0 || rule.needs && !rule.needs.test(textAround(text, start2, 300))) return void 0;
  const token2 = isLabel ? body : text.slice(start2, bodyAt + body.length);
  const isHarmless = !tutorial && (isPlaceholder(lead + body) || rule.isHarmless?.(token2, textAround(text, start2, 500)));
  return hitAt(isLabel ? bodyAt : start2, token2, rule.kind, isHarmless ? "harmless" : "certain");
}
function findTokens(text, words3) {
  const hits = [];
  for (const { start: start2, text: word } of words3) {
    for (let found = matchAt(anyPrefix(), word, 0); found; ) {
      const [prefix] = found;
      let hit;
      for (const rule of rulesByPrefix().get(prefix) ?? []) hit ??= tokenAt(rule, text, prefix, start2 + found.index);
      if (hit) hits.push(hit);
      found = matchAt(anyPrefix(), word, hit ? hit.end - start2 : found.index + 1);
    }
  }
  return hits;
}

// src/secrets/scanner.ts
function findCredentials(text) {
  const bytes = bytesOf(text);
  const words3 = longWordsIn(text, bytes);
  const tokens = findTokens(text, words3);
  const layers = [
    findPrivateKeys(text, words3),
    tokens,
    findAwsSecrets(text, tokens),
    findUrlPasswords(text),
    findDriverPasswords(text),
    findNamedValues(text, bytes),
    findPasswordFlags(text)
  ];
  return layers.reduce(merged, []).filter(({ grade }) => grade !== "harmless");
}

// src/secrets/user-patterns.ts
var TIME_LIMIT_MS = 2e3;
var named = (source2) => `the pattern ${JSON.stringify(source2)} in secrets-scan.patterns`;
function hitsOf2(pattern2, text) {
  return [...text.matchAll(pattern2)].flatMap(({ indices }) => {
    const [start2 = 0, end = 0] = indices?.groups?.secret ?? indices?.[0] ?? [];
    return end > start2 ? hitAt(start2, text.slice(start2, end), "custom-pattern", "certain") : [];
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
    for (const source2 of sources) {
      try {
        this.compiled.set(source2, new RegExp(source2, "dgm"));
      } catch (error) {
        const cause = messageOf(error).split(": ").at(-1)?.toLowerCase();
        this.problems.push(`${named(source2)} is ignored: ${cause}. Write it as a JavaScript regular expression.`);
      }
    }
  }
  find(text) {
    return [...this.compiled].flatMap(([source2, pattern2]) => this.overrun ? [] : this.run(source2, pattern2, text));
  }
  run(source2, pattern2, text) {
    try {
      return withDeadline(Math.max(1, Math.round(TIME_LIMIT_MS - this.spentMs)), () => {
        const startedAt = now();
        const hits = hitsOf2(pattern2, text);
        this.spentMs += now() - startedAt;
        return hits;
      });
    } catch {
      this.overrun = new DeadlineError(`${named(source2)} did not finish within ${TIME_LIMIT_MS / 1e3} s`);
      return [];
    }
  }
};

// src/secrets/secrets.ts
var MOST_PASSES = 8;
var isCertain = ({ grade }) => grade === "certain";
function secretsFor(place, settings) {
  const { patterns: sources = [], allow = [], allowPaths = [] } = settings;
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
  function replaceAll(original, find2) {
    let redaction = { text: original, findings: [] };
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { text, findings } = redaction;
      const hits = find2(text);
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
  return {
    scan: (text, path) => scanAll(text, path).filter(({ excusedAs }) => !excusedAs),
    scanAll,
    redact,
    mask: (original) => replaceAll(original, (text) => hitsIn(text, findEnvValues(text))).text,
    patterns
  };
}

// src/settings/catalog.ts
var DEBOUNCE_SECONDS = 30;
function catalogOf(hooks) {
  const entryOf3 = (hook) => ({
    rules: Object.fromEntries((hook.rules ?? []).map((rule) => [rule.id, rule.action])),
    settings: Object.fromEntries(
      Object.entries(hook.settings ?? {}).map(([key, { default: value, from, joins, loosens: loosens2 }]) => [
        key,
        { default: value, from, joins, loosens: loosens2 }
      ])
    )
  });
  return Object.fromEntries(hooks.map((hook) => [hook.name, entryOf3(hook)]));
}

// src/settings/load.ts
var import_node_path21 = require("node:path");

// .generated/validate.js
var import_ucs2length = __toESM(require_ucs2length(), 1);
var validate = validate21;
var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Belay settings", "type": "object", "definitions": { "enabled": { "type": "boolean", "default": true }, "debounceSeconds": { "type": "number", "minimum": 0, "maximum": 86400, "default": 30 }, "action": { "enum": ["deny", "ask", "warn", "off"] } }, "properties": { "$schema": { "type": "string" }, "asks": { "enum": ["ask", "deny", "warn"], "default": "ask" }, "audit": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "retentionDays": { "type": "integer", "minimum": 1, "maximum": 36500 }, "collector": { "type": "string" } } }, "bash-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "properties": { "program": { "type": "string", "pattern": "^\\S+$" }, "arguments": { "type": "array", "items": { "type": "string" } }, "action": { "enum": ["deny", "ask"] }, "message": { "type": "string" } }, "required": ["program"], "additionalProperties": false }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "remove-vital": {}, "wipe-disk": {}, "fork-bomb": {}, "open-permissions": {}, "run-download": {}, "team-command": {}, "discard-changes": {}, "git-clean": {}, "drop-stash": {}, "lose-commits": {}, "remove-worktree": {}, "remove-work": {}, "force-push": {}, "skip-hooks": {}, "remove-outside": {}, "remove-unknown": {}, "destroy-data": {}, "unreadable-command": {} }, "patternProperties": { "^(remove-vital|wipe-disk|fork-bomb|open-permissions|run-download|team-command|discard-changes|git-clean|drop-stash|lose-commits|remove-worktree|remove-work|force-push|skip-hooks|remove-outside|remove-unknown|destroy-data|unreadable-command)$": { "$ref": "#/definitions/action" } } } } }, "budget": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "daily": { "type": "integer", "minimum": 0 }, "session": { "type": "integer", "minimum": 0 } } }, "check": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "required": ["command"], "additionalProperties": false, "properties": { "glob": { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }, "command": { "type": "string", "pattern": "\\S" }, "cwd": { "type": "string" }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500 } } }, "default": [] }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 120 } } }, "context": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" } } }, "env-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "protectedPaths": { "type": "array", "items": { "type": "string" }, "default": [] }, "allowedPaths": { "type": "array", "items": { "type": "string" }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "show-secret": {}, "copy-secret": {}, "change-secret": {}, "search-secrets": {}, "unknown-use": {}, "print-credential": {}, "lock-file": {}, "git-folder": {}, "own-switches": {} }, "patternProperties": { "^(show-secret|copy-secret|change-secret|search-secrets|unknown-use|print-credential|lock-file|git-folder|own-switches)$": { "$ref": "#/definitions/action" } } } } }, "format": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "commands": { "type": "array", "items": { "type": "object", "required": ["glob", "command"], "additionalProperties": false, "properties": { "glob": { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }, "command": { "type": "string", "pattern": "\\S" }, "stdin": { "type": "boolean" }, "dropsImports": { "type": "boolean" } } }, "default": [] }, "exclude": { "type": "array", "items": { "type": "string" }, "default": [] }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 20 } } }, "notify": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "events": { "type": "array", "items": { "enum": ["done", "permission", "input", "error", "subagent"] }, "default": ["done", "permission", "input", "error"] }, "minSeconds": { "type": "number", "minimum": 0, "default": 0 }, "via": { "enum": ["auto", "desktop", "terminal", "none"], "default": "auto" }, "webhook": { "type": "string" }, "webhookService": { "enum": ["slack", "discord", "ntfy", "telegram", "json"] } } }, "push-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "branches": { "type": "array", "items": { "type": "string" }, "default": ["main", "master"] }, "defaultBranch": { "type": "boolean", "default": true }, "rules": { "type": "object", "additionalProperties": false, "properties": { "protected-branch": {}, "unknown-destination": {}, "merge-on-github": {} }, "patternProperties": { "^(protected-branch|unknown-destination|merge-on-github)$": { "$ref": "#/definitions/action" } } } } }, "redact": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "rules": { "type": "object", "additionalProperties": false, "properties": { "keep-value": {} }, "patternProperties": { "^(keep-value)$": { "$ref": "#/definitions/action" } } } } }, "secrets-scan": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "patterns": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allowPaths": { "type": "array", "items": { "type": "string", "minLength": 1 }, "default": [] }, "allow": { "type": "array", "items": { "type": "string", "pattern": "^[0-9a-f]{16}$" }, "default": [] }, "rules": { "type": "object", "additionalProperties": false, "properties": { "file": {}, "command": {}, "commit": {}, "push": {}, "publish": {}, "likely-secret": {} }, "patternProperties": { "^(file|command|commit|push|publish|likely-secret)$": { "$ref": "#/definitions/action" } } } } }, "size-guard": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "limits": { "type": "object", "additionalProperties": { "type": "integer", "minimum": 1 }, "default": { "CLAUDE.md": 300, "AGENTS.md": 300 } } } }, "stop-gate": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "command": { "type": "string", "pattern": "\\S" }, "timeoutSeconds": { "type": "number", "exclusiveMinimum": 0, "maximum": 1500, "default": 600 } } }, "summary": { "type": ["object", "boolean"], "additionalProperties": false, "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" }, "full": { "type": "boolean", "default": false } } } }, "additionalProperties": { "type": ["object", "boolean"], "properties": { "enabled": { "$ref": "#/definitions/enabled" }, "debounceSeconds": { "$ref": "#/definitions/debounceSeconds" } } } };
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
var pattern12 = new RegExp("^(file|command|commit|push|publish|likely-secret)$", "u");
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
          if (!(key13 === "enabled" || key13 === "debounceSeconds" || key13 === "commands" || key13 === "exclude" || key13 === "timeoutSeconds")) {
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
        if (data50.timeoutSeconds !== void 0) {
          let data62 = data50.timeoutSeconds;
          if (typeof data62 == "number" && isFinite(data62)) {
            if (data62 > 1500 || isNaN(data62)) {
              const err75 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
              if (vErrors === null) {
                vErrors = [err75];
              } else {
                vErrors.push(err75);
              }
              errors++;
            }
            if (data62 <= 0 || isNaN(data62)) {
              const err76 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err76];
              } else {
                vErrors.push(err76);
              }
              errors++;
            }
          } else {
            const err77 = { instancePath: instancePath + "/format/timeoutSeconds", schemaPath: "#/properties/format/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err77];
            } else {
              vErrors.push(err77);
            }
            errors++;
          }
        }
      }
    }
    if (data.notify !== void 0) {
      let data63 = data.notify;
      if (!(data63 && typeof data63 == "object" && !Array.isArray(data63)) && typeof data63 !== "boolean") {
        const err78 = { instancePath: instancePath + "/notify", schemaPath: "#/properties/notify/type", keyword: "type", params: { type: schema6.properties.notify.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err78];
        } else {
          vErrors.push(err78);
        }
        errors++;
      }
      if (data63 && typeof data63 == "object" && !Array.isArray(data63)) {
        for (const key15 in data63) {
          if (!(key15 === "enabled" || key15 === "debounceSeconds" || key15 === "events" || key15 === "minSeconds" || key15 === "via" || key15 === "webhook" || key15 === "webhookService")) {
            const err79 = { instancePath: instancePath + "/notify", schemaPath: "#/properties/notify/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key15 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err79];
            } else {
              vErrors.push(err79);
            }
            errors++;
          }
        }
        if (data63.enabled !== void 0) {
          if (!validate22(data63.enabled, { instancePath: instancePath + "/notify/enabled", parentData: data63, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data63.debounceSeconds !== void 0) {
          if (!validate24(data63.debounceSeconds, { instancePath: instancePath + "/notify/debounceSeconds", parentData: data63, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data63.events !== void 0) {
          let data66 = data63.events;
          if (Array.isArray(data66)) {
            const len9 = data66.length;
            for (let i92 = 0; i92 < len9; i92++) {
              let data67 = data66[i92];
              if (!(data67 === "done" || data67 === "permission" || data67 === "input" || data67 === "error" || data67 === "subagent")) {
                const err80 = { instancePath: instancePath + "/notify/events/" + i92, schemaPath: "#/properties/notify/properties/events/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.events.items.enum }, message: "must be equal to one of the allowed values" };
                if (vErrors === null) {
                  vErrors = [err80];
                } else {
                  vErrors.push(err80);
                }
                errors++;
              }
            }
          } else {
            const err81 = { instancePath: instancePath + "/notify/events", schemaPath: "#/properties/notify/properties/events/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err81];
            } else {
              vErrors.push(err81);
            }
            errors++;
          }
        }
        if (data63.minSeconds !== void 0) {
          let data68 = data63.minSeconds;
          if (typeof data68 == "number" && isFinite(data68)) {
            if (data68 < 0 || isNaN(data68)) {
              const err82 = { instancePath: instancePath + "/notify/minSeconds", schemaPath: "#/properties/notify/properties/minSeconds/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" };
              if (vErrors === null) {
                vErrors = [err82];
              } else {
                vErrors.push(err82);
              }
              errors++;
            }
          } else {
            const err83 = { instancePath: instancePath + "/notify/minSeconds", schemaPath: "#/properties/notify/properties/minSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            if (vErrors === null) {
              vErrors = [err83];
            } else {
              vErrors.push(err83);
            }
            errors++;
          }
        }
        if (data63.via !== void 0) {
          let data69 = data63.via;
          if (!(data69 === "auto" || data69 === "desktop" || data69 === "terminal" || data69 === "none")) {
            const err84 = { instancePath: instancePath + "/notify/via", schemaPath: "#/properties/notify/properties/via/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.via.enum }, message: "must be equal to one of the allowed values" };
            if (vErrors === null) {
              vErrors = [err84];
            } else {
              vErrors.push(err84);
            }
            errors++;
          }
        }
        if (data63.webhook !== void 0) {
          if (typeof data63.webhook !== "string") {
            const err85 = { instancePath: instancePath + "/notify/webhook", schemaPath: "#/properties/notify/properties/webhook/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          }
        }
        if (data63.webhookService !== void 0) {
          let data71 = data63.webhookService;
          if (!(data71 === "slack" || data71 === "discord" || data71 === "ntfy" || data71 === "telegram" || data71 === "json")) {
            const err86 = { instancePath: instancePath + "/notify/webhookService", schemaPath: "#/properties/notify/properties/webhookService/enum", keyword: "enum", params: { allowedValues: schema6.properties.notify.properties.webhookService.enum }, message: "must be equal to one of the allowed values" };
            if (vErrors === null) {
              vErrors = [err86];
            } else {
              vErrors.push(err86);
            }
            errors++;
          }
        }
      }
    }
    if (data["push-guard"] !== void 0) {
      let data72 = data["push-guard"];
      if (!(data72 && typeof data72 == "object" && !Array.isArray(data72)) && typeof data72 !== "boolean") {
        const err87 = { instancePath: instancePath + "/push-guard", schemaPath: "#/properties/push-guard/type", keyword: "type", params: { type: schema6.properties["push-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err87];
        } else {
          vErrors.push(err87);
        }
        errors++;
      }
      if (data72 && typeof data72 == "object" && !Array.isArray(data72)) {
        for (const key16 in data72) {
          if (!(key16 === "enabled" || key16 === "debounceSeconds" || key16 === "branches" || key16 === "defaultBranch" || key16 === "rules")) {
            const err88 = { instancePath: instancePath + "/push-guard", schemaPath: "#/properties/push-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key16 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err88];
            } else {
              vErrors.push(err88);
            }
            errors++;
          }
        }
        if (data72.enabled !== void 0) {
          if (!validate22(data72.enabled, { instancePath: instancePath + "/push-guard/enabled", parentData: data72, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data72.debounceSeconds !== void 0) {
          if (!validate24(data72.debounceSeconds, { instancePath: instancePath + "/push-guard/debounceSeconds", parentData: data72, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data72.branches !== void 0) {
          let data75 = data72.branches;
          if (Array.isArray(data75)) {
            const len10 = data75.length;
            for (let i10 = 0; i10 < len10; i10++) {
              if (typeof data75[i10] !== "string") {
                const err89 = { instancePath: instancePath + "/push-guard/branches/" + i10, schemaPath: "#/properties/push-guard/properties/branches/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err89];
                } else {
                  vErrors.push(err89);
                }
                errors++;
              }
            }
          } else {
            const err90 = { instancePath: instancePath + "/push-guard/branches", schemaPath: "#/properties/push-guard/properties/branches/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err90];
            } else {
              vErrors.push(err90);
            }
            errors++;
          }
        }
        if (data72.defaultBranch !== void 0) {
          if (typeof data72.defaultBranch !== "boolean") {
            const err91 = { instancePath: instancePath + "/push-guard/defaultBranch", schemaPath: "#/properties/push-guard/properties/defaultBranch/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
            if (vErrors === null) {
              vErrors = [err91];
            } else {
              vErrors.push(err91);
            }
            errors++;
          }
        }
        if (data72.rules !== void 0) {
          let data78 = data72.rules;
          if (data78 && typeof data78 == "object" && !Array.isArray(data78)) {
            for (const key17 in data78) {
              if (!(key17 === "protected-branch" || key17 === "unknown-destination" || key17 === "merge-on-github" || pattern7.test(key17))) {
                const err92 = { instancePath: instancePath + "/push-guard/rules", schemaPath: "#/properties/push-guard/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key17 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err92];
                } else {
                  vErrors.push(err92);
                }
                errors++;
              }
            }
            for (const key18 in data78) {
              if (pattern7.test(key18)) {
                if (!validate30(data78[key18], { instancePath: instancePath + "/push-guard/rules/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data78, parentDataProperty: key18, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err93 = { instancePath: instancePath + "/push-guard/rules", schemaPath: "#/properties/push-guard/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err93];
            } else {
              vErrors.push(err93);
            }
            errors++;
          }
        }
      }
    }
    if (data.redact !== void 0) {
      let data80 = data.redact;
      if (!(data80 && typeof data80 == "object" && !Array.isArray(data80)) && typeof data80 !== "boolean") {
        const err94 = { instancePath: instancePath + "/redact", schemaPath: "#/properties/redact/type", keyword: "type", params: { type: schema6.properties.redact.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err94];
        } else {
          vErrors.push(err94);
        }
        errors++;
      }
      if (data80 && typeof data80 == "object" && !Array.isArray(data80)) {
        for (const key19 in data80) {
          if (!(key19 === "enabled" || key19 === "debounceSeconds" || key19 === "rules")) {
            const err95 = { instancePath: instancePath + "/redact", schemaPath: "#/properties/redact/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key19 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err95];
            } else {
              vErrors.push(err95);
            }
            errors++;
          }
        }
        if (data80.enabled !== void 0) {
          if (!validate22(data80.enabled, { instancePath: instancePath + "/redact/enabled", parentData: data80, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data80.debounceSeconds !== void 0) {
          if (!validate24(data80.debounceSeconds, { instancePath: instancePath + "/redact/debounceSeconds", parentData: data80, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data80.rules !== void 0) {
          let data83 = data80.rules;
          if (data83 && typeof data83 == "object" && !Array.isArray(data83)) {
            for (const key20 in data83) {
              if (!(key20 === "keep-value" || pattern9.test(key20))) {
                const err96 = { instancePath: instancePath + "/redact/rules", schemaPath: "#/properties/redact/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key20 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err96];
                } else {
                  vErrors.push(err96);
                }
                errors++;
              }
            }
            for (const key21 in data83) {
              if (pattern9.test(key21)) {
                if (!validate30(data83[key21], { instancePath: instancePath + "/redact/rules/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data83, parentDataProperty: key21, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err97 = { instancePath: instancePath + "/redact/rules", schemaPath: "#/properties/redact/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err97];
            } else {
              vErrors.push(err97);
            }
            errors++;
          }
        }
      }
    }
    if (data["secrets-scan"] !== void 0) {
      let data85 = data["secrets-scan"];
      if (!(data85 && typeof data85 == "object" && !Array.isArray(data85)) && typeof data85 !== "boolean") {
        const err98 = { instancePath: instancePath + "/secrets-scan", schemaPath: "#/properties/secrets-scan/type", keyword: "type", params: { type: schema6.properties["secrets-scan"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err98];
        } else {
          vErrors.push(err98);
        }
        errors++;
      }
      if (data85 && typeof data85 == "object" && !Array.isArray(data85)) {
        for (const key22 in data85) {
          if (!(key22 === "enabled" || key22 === "debounceSeconds" || key22 === "patterns" || key22 === "allowPaths" || key22 === "allow" || key22 === "rules")) {
            const err99 = { instancePath: instancePath + "/secrets-scan", schemaPath: "#/properties/secrets-scan/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key22 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err99];
            } else {
              vErrors.push(err99);
            }
            errors++;
          }
        }
        if (data85.enabled !== void 0) {
          if (!validate22(data85.enabled, { instancePath: instancePath + "/secrets-scan/enabled", parentData: data85, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data85.debounceSeconds !== void 0) {
          if (!validate24(data85.debounceSeconds, { instancePath: instancePath + "/secrets-scan/debounceSeconds", parentData: data85, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data85.patterns !== void 0) {
          let data88 = data85.patterns;
          if (Array.isArray(data88)) {
            const len11 = data88.length;
            for (let i11 = 0; i11 < len11; i11++) {
              let data89 = data88[i11];
              if (typeof data89 === "string") {
                if (func5(data89) < 1) {
                  const err100 = { instancePath: instancePath + "/secrets-scan/patterns/" + i11, schemaPath: "#/properties/secrets-scan/properties/patterns/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err100];
                  } else {
                    vErrors.push(err100);
                  }
                  errors++;
                }
              } else {
                const err101 = { instancePath: instancePath + "/secrets-scan/patterns/" + i11, schemaPath: "#/properties/secrets-scan/properties/patterns/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err101];
                } else {
                  vErrors.push(err101);
                }
                errors++;
              }
            }
          } else {
            const err102 = { instancePath: instancePath + "/secrets-scan/patterns", schemaPath: "#/properties/secrets-scan/properties/patterns/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err102];
            } else {
              vErrors.push(err102);
            }
            errors++;
          }
        }
        if (data85.allowPaths !== void 0) {
          let data90 = data85.allowPaths;
          if (Array.isArray(data90)) {
            const len12 = data90.length;
            for (let i12 = 0; i12 < len12; i12++) {
              let data91 = data90[i12];
              if (typeof data91 === "string") {
                if (func5(data91) < 1) {
                  const err103 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i12, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters" };
                  if (vErrors === null) {
                    vErrors = [err103];
                  } else {
                    vErrors.push(err103);
                  }
                  errors++;
                }
              } else {
                const err104 = { instancePath: instancePath + "/secrets-scan/allowPaths/" + i12, schemaPath: "#/properties/secrets-scan/properties/allowPaths/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err104];
                } else {
                  vErrors.push(err104);
                }
                errors++;
              }
            }
          } else {
            const err105 = { instancePath: instancePath + "/secrets-scan/allowPaths", schemaPath: "#/properties/secrets-scan/properties/allowPaths/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err105];
            } else {
              vErrors.push(err105);
            }
            errors++;
          }
        }
        if (data85.allow !== void 0) {
          let data92 = data85.allow;
          if (Array.isArray(data92)) {
            const len13 = data92.length;
            for (let i13 = 0; i13 < len13; i13++) {
              let data93 = data92[i13];
              if (typeof data93 === "string") {
                if (!pattern11.test(data93)) {
                  const err106 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{16}$" }, message: 'must match pattern "^[0-9a-f]{16}$"' };
                  if (vErrors === null) {
                    vErrors = [err106];
                  } else {
                    vErrors.push(err106);
                  }
                  errors++;
                }
              } else {
                const err107 = { instancePath: instancePath + "/secrets-scan/allow/" + i13, schemaPath: "#/properties/secrets-scan/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                if (vErrors === null) {
                  vErrors = [err107];
                } else {
                  vErrors.push(err107);
                }
                errors++;
              }
            }
          } else {
            const err108 = { instancePath: instancePath + "/secrets-scan/allow", schemaPath: "#/properties/secrets-scan/properties/allow/type", keyword: "type", params: { type: "array" }, message: "must be array" };
            if (vErrors === null) {
              vErrors = [err108];
            } else {
              vErrors.push(err108);
            }
            errors++;
          }
        }
        if (data85.rules !== void 0) {
          let data94 = data85.rules;
          if (data94 && typeof data94 == "object" && !Array.isArray(data94)) {
            for (const key23 in data94) {
              if (!(key23 === "file" || key23 === "command" || key23 === "commit" || key23 === "push" || key23 === "publish" || key23 === "likely-secret" || pattern12.test(key23))) {
                const err109 = { instancePath: instancePath + "/secrets-scan/rules", schemaPath: "#/properties/secrets-scan/properties/rules/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key23 }, message: "must NOT have additional properties" };
                if (vErrors === null) {
                  vErrors = [err109];
                } else {
                  vErrors.push(err109);
                }
                errors++;
              }
            }
            for (const key24 in data94) {
              if (pattern12.test(key24)) {
                if (!validate30(data94[key24], { instancePath: instancePath + "/secrets-scan/rules/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data94, parentDataProperty: key24, rootData })) {
                  vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
                  errors = vErrors.length;
                }
              }
            }
          } else {
            const err110 = { instancePath: instancePath + "/secrets-scan/rules", schemaPath: "#/properties/secrets-scan/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err110];
            } else {
              vErrors.push(err110);
            }
            errors++;
          }
        }
      }
    }
    if (data["size-guard"] !== void 0) {
      let data96 = data["size-guard"];
      if (!(data96 && typeof data96 == "object" && !Array.isArray(data96)) && typeof data96 !== "boolean") {
        const err111 = { instancePath: instancePath + "/size-guard", schemaPath: "#/properties/size-guard/type", keyword: "type", params: { type: schema6.properties["size-guard"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err111];
        } else {
          vErrors.push(err111);
        }
        errors++;
      }
      if (data96 && typeof data96 == "object" && !Array.isArray(data96)) {
        for (const key25 in data96) {
          if (!(key25 === "enabled" || key25 === "debounceSeconds" || key25 === "limits")) {
            const err112 = { instancePath: instancePath + "/size-guard", schemaPath: "#/properties/size-guard/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key25 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err112];
            } else {
              vErrors.push(err112);
            }
            errors++;
          }
        }
        if (data96.enabled !== void 0) {
          if (!validate22(data96.enabled, { instancePath: instancePath + "/size-guard/enabled", parentData: data96, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data96.debounceSeconds !== void 0) {
          if (!validate24(data96.debounceSeconds, { instancePath: instancePath + "/size-guard/debounceSeconds", parentData: data96, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data96.limits !== void 0) {
          let data99 = data96.limits;
          if (data99 && typeof data99 == "object" && !Array.isArray(data99)) {
            for (const key26 in data99) {
              let data100 = data99[key26];
              if (!(typeof data100 == "number" && (!(data100 % 1) && !isNaN(data100)) && isFinite(data100))) {
                const err113 = { instancePath: instancePath + "/size-guard/limits/" + key26.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/size-guard/properties/limits/additionalProperties/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
                if (vErrors === null) {
                  vErrors = [err113];
                } else {
                  vErrors.push(err113);
                }
                errors++;
              }
              if (typeof data100 == "number" && isFinite(data100)) {
                if (data100 < 1 || isNaN(data100)) {
                  const err114 = { instancePath: instancePath + "/size-guard/limits/" + key26.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/size-guard/properties/limits/additionalProperties/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1" };
                  if (vErrors === null) {
                    vErrors = [err114];
                  } else {
                    vErrors.push(err114);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err115 = { instancePath: instancePath + "/size-guard/limits", schemaPath: "#/properties/size-guard/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            if (vErrors === null) {
              vErrors = [err115];
            } else {
              vErrors.push(err115);
            }
            errors++;
          }
        }
      }
    }
    if (data["stop-gate"] !== void 0) {
      let data101 = data["stop-gate"];
      if (!(data101 && typeof data101 == "object" && !Array.isArray(data101)) && typeof data101 !== "boolean") {
        const err116 = { instancePath: instancePath + "/stop-gate", schemaPath: "#/properties/stop-gate/type", keyword: "type", params: { type: schema6.properties["stop-gate"].type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err116];
        } else {
          vErrors.push(err116);
        }
        errors++;
      }
      if (data101 && typeof data101 == "object" && !Array.isArray(data101)) {
        for (const key27 in data101) {
          if (!(key27 === "enabled" || key27 === "debounceSeconds" || key27 === "command" || key27 === "timeoutSeconds")) {
            const err117 = { instancePath: instancePath + "/stop-gate", schemaPath: "#/properties/stop-gate/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key27 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err117];
            } else {
              vErrors.push(err117);
            }
            errors++;
          }
        }
        if (data101.enabled !== void 0) {
          if (!validate22(data101.enabled, { instancePath: instancePath + "/stop-gate/enabled", parentData: data101, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data101.debounceSeconds !== void 0) {
          if (!validate24(data101.debounceSeconds, { instancePath: instancePath + "/stop-gate/debounceSeconds", parentData: data101, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data101.command !== void 0) {
          let data104 = data101.command;
          if (typeof data104 === "string") {
            if (!pattern3.test(data104)) {
              const err118 = { instancePath: instancePath + "/stop-gate/command", schemaPath: "#/properties/stop-gate/properties/command/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: 'must match pattern "\\S"' };
              if (vErrors === null) {
                vErrors = [err118];
              } else {
                vErrors.push(err118);
              }
              errors++;
            }
          } else {
            const err119 = { instancePath: instancePath + "/stop-gate/command", schemaPath: "#/properties/stop-gate/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            if (vErrors === null) {
              vErrors = [err119];
            } else {
              vErrors.push(err119);
            }
            errors++;
          }
        }
        if (data101.timeoutSeconds !== void 0) {
          let data105 = data101.timeoutSeconds;
          if (typeof data105 == "number" && isFinite(data105)) {
            if (data105 > 1500 || isNaN(data105)) {
              const err120 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1500 }, message: "must be <= 1500" };
              if (vErrors === null) {
                vErrors = [err120];
              } else {
                vErrors.push(err120);
              }
              errors++;
            }
            if (data105 <= 0 || isNaN(data105)) {
              const err121 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0" };
              if (vErrors === null) {
                vErrors = [err121];
              } else {
                vErrors.push(err121);
              }
              errors++;
            }
          } else {
            const err122 = { instancePath: instancePath + "/stop-gate/timeoutSeconds", schemaPath: "#/properties/stop-gate/properties/timeoutSeconds/type", keyword: "type", params: { type: "number" }, message: "must be number" };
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
    if (data.summary !== void 0) {
      let data106 = data.summary;
      if (!(data106 && typeof data106 == "object" && !Array.isArray(data106)) && typeof data106 !== "boolean") {
        const err123 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/type", keyword: "type", params: { type: schema6.properties.summary.type }, message: "must be object,boolean" };
        if (vErrors === null) {
          vErrors = [err123];
        } else {
          vErrors.push(err123);
        }
        errors++;
      }
      if (data106 && typeof data106 == "object" && !Array.isArray(data106)) {
        for (const key28 in data106) {
          if (!(key28 === "enabled" || key28 === "debounceSeconds" || key28 === "full")) {
            const err124 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key28 }, message: "must NOT have additional properties" };
            if (vErrors === null) {
              vErrors = [err124];
            } else {
              vErrors.push(err124);
            }
            errors++;
          }
        }
        if (data106.enabled !== void 0) {
          if (!validate22(data106.enabled, { instancePath: instancePath + "/summary/enabled", parentData: data106, parentDataProperty: "enabled", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data106.debounceSeconds !== void 0) {
          if (!validate24(data106.debounceSeconds, { instancePath: instancePath + "/summary/debounceSeconds", parentData: data106, parentDataProperty: "debounceSeconds", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data106.full !== void 0) {
          if (typeof data106.full !== "boolean") {
            const err125 = { instancePath: instancePath + "/summary/full", schemaPath: "#/properties/summary/properties/full/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
            if (vErrors === null) {
              vErrors = [err125];
            } else {
              vErrors.push(err125);
            }
            errors++;
          }
        }
      }
    }
  } else {
    const err126 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    if (vErrors === null) {
      vErrors = [err126];
    } else {
      vErrors.push(err126);
    }
    errors++;
  }
  validate21.errors = vErrors;
  return errors === 0;
}

// src/support/jsonc.ts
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

// src/settings/file.ts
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

// src/settings/loosening.ts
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

// src/settings/own-hooks.ts
var import_node_path19 = require("node:path");
function isOwnHook(name, place) {
  const folders = claudeFolders(place);
  return /^[\w-]+$/.test(name) && folders.some((folder) => statOf((0, import_node_path19.join)(folder, "hooks", `${name}.mjs`)));
}

// src/settings/trust.ts
var import_node_path20 = require("node:path");
var projectOf = ({ file }) => inMainCheckout((0, import_node_path20.dirname)((0, import_node_path20.dirname)(file)));
var recordFile = (project, place) => (0, import_node_path20.join)(place.stateDir, "trust", `${digest(project)}.json`);
var digestOf = ({ key, value }) => digest(JSON.stringify([key, value]));
function approvedIn(project, place) {
  const approved = readRecord(recordFile(project, place))?.approved;
  return Array.isArray(approved) ? approved : [];
}
function isTrusted(command, place) {
  return approvedIn(projectOf(command), place).includes(digestOf(command));
}

// src/settings/load.ts
var NO_ENTRY = { rules: {}, settings: {} };
function defaultsOf(entry) {
  const settings = { enabled: true, debounceSeconds: DEBOUNCE_SECONDS, rules: {} };
  for (const [key, behaviour] of Object.entries(entry.settings)) settings[key] = behaviour.default;
  return settings;
}
function userSettingsFile(place) {
  return (0, import_node_path21.join)(place.configDir, "belay.json");
}
function projectSettingsFiles(place) {
  const nearest = (name) => place.roots.map((root) => (0, import_node_path21.join)(root, ".claude", name)).find((file) => statOf(file));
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

// src/settings/switch.ts
var import_node_path22 = require("node:path");
function switchFileIn(claudeFolder) {
  return (0, import_node_path22.join)(claudeFolder, "hooks", "disabled");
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
      const names2 = namesInSwitch(text);
      const off = names2.filter((name) => isKnownName(name, catalog2, place));
      found.files.push({ file, off: text.trim() === "" ? "all" : off });
      for (const name of names2.filter((name2) => !off.includes(name2))) {
        found.problems.push(`${file}: "${name}" is no hook or rule, so it turns nothing off. Correct or remove it.`);
      }
    } catch (error) {
      found.problems.push(`${file} cannot be read, so it turns nothing off: ${messageOf(error)}`);
    }
  }
  return found;
}

// src/runtime/setup.ts
var orderOf = (hook) => STAGES.indexOf(hook.stage ?? "verify");
var hasValue = (value) => Array.isArray(value) ? value.length > 0 : value !== void 0;
function readSetup(available, place) {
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
  const isOn3 = (name) => {
    const [hook = "", rule] = name.split("/");
    if (!hooks.some((candidate) => candidate.name === hook)) return false;
    return rule === void 0 || !switchedOff.has(name) && settingsOf(hook).rules[rule] !== "off";
  };
  const secrets = lazy(() => secretsFor(place, settings.hooks["secrets-scan"] ?? {}));
  return {
    place,
    catalog: catalog2,
    switch: killSwitch,
    settings,
    hooks,
    allOff,
    isBuiltIn: own.length === 0,
    isOn: isOn3,
    settingsOf,
    secrets
  };
}

// src/effects/effect.ts
var FATES = ["used", "unknown", "copied", "sent", "shown", "executed"];

// src/effects/content.ts
function isContent(effect) {
  return ["read", "search", "download", "credential"].includes(effect.kind);
}
function carriedBy(carriers) {
  return [...new Set(carriers.flatMap(({ carries }) => carries ?? []))];
}
function deliver({ carries = [] }, fate) {
  for (const content of carries) {
    if (fate === "executed" && content.kind !== "download") continue;
    if (FATES.indexOf(fate) > FATES.indexOf(content.to ?? "used")) content.to = fate;
  }
}

// src/programs/process.ts
var import_node_path26 = require("node:path");

// src/effects/paths.ts
var import_node_path24 = require("node:path");

// src/support/once-per.ts
function oncePer(compute) {
  const values = new WeakMap();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key);
  };
}

// src/effects/links.ts
var import_node_fs8 = require("node:fs");
var import_node_path23 = require("node:path");
function entryAt(path) {
  try {
    return (0, import_node_fs8.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var Links = class {
  known = new Map();
  real = (path) => {
    let real = this.known.get(path);
    if (real === void 0) {
      this.known.set(path, path);
      real = this.follow(path);
      this.known.set(path, real);
    }
    return real;
  };
  entry = (path) => (0, import_node_path23.dirname)(path) === path ? path : (0, import_node_path23.join)(this.real((0, import_node_path23.dirname)(path)), (0, import_node_path23.basename)(path));
  follow(path) {
    if (path.length > 4096) return path;
    const stats = entryAt(path);
    if (stats?.isSymbolicLink()) return this.real((0, import_node_path23.resolve)(this.real((0, import_node_path23.dirname)(path)), (0, import_node_fs8.readlinkSync)(path)));
    return stats?.isDirectory() ? import_node_fs8.realpathSync.native(path) : this.entry(path);
  }
};
var linksPerEvent = oncePer((_) => new Links());
var linksOf = (place) => place ? linksPerEvent(place) : new Links();

// src/effects/paths.ts
function absolutePath(typed2, cwd) {
  return (0, import_node_path24.resolve)(cwd, process.platform === "win32" ? typed2.replace(/^\/([a-z])(?:\/|$)/i, "$1:/") : typed2);
}
function toolPath(typed2, place) {
  return absolutePath(/^~(?:[\\/]|$)/.test(typed2) ? place.home + typed2.slice(1) : typed2, place.cwd);
}
function isLink(path) {
  return entryAt(path)?.isSymbolicLink() === true;
}
function isFolder(path) {
  return statOf(path)?.isDirectory() === true;
}
function textIfOpen(path, bytes = MEGABYTE) {
  try {
    return readText(path, bytes / MEGABYTE);
  } catch {
    return void 0;
  }
}
function realPath(path, place) {
  return linksOf(place).real(path);
}
function realEntry(path, place) {
  return linksOf(place).entry(path);
}
var folded = (path) => process.platform === "linux" ? path : path.toLowerCase();
function isWithin(path, folder) {
  return folded(path + import_node_path24.sep).startsWith(folded(folder.endsWith(import_node_path24.sep) ? folder : folder + import_node_path24.sep));
}
function isSamePath(one, other) {
  return folded(one) === folded(other);
}
var realFolders = oncePer((place) => ({
  home: realPath(place.home, place),
  roots: place.roots.map((root) => realPath(root, place)),
  temp: [tempFolder(place), "/tmp", "/var/tmp", "/dev/shm"].map((folder) => realPath((0, import_node_path24.resolve)(folder)))
}));
function isInProject(path, place) {
  const { roots } = realFolders(place);
  if (roots.some((root) => isWithin(path, root))) return true;
  const mainRoot = checkoutOf(path)?.mainRoot;
  return mainRoot !== void 0 && roots.some((root) => isSamePath(realPath(mainRoot), root));
}
function tempFolder({ env }) {
  return (0, import_node_path24.resolve)(env.TMPDIR || env.TEMP || env.TMP || "/tmp");
}
function isTemporary(path, place) {
  const { home, temp } = realFolders(place);
  return temp.some((folder) => isWithin(path, folder) && (!isWithin(path, home) || isWithin(folder, home)));
}

// src/shell/glob.ts
var import_node_fs9 = require("node:fs");
var import_minimatch2 = __toESM(require_minimatch(), 1);

// src/support/patterns.ts
function regExpOf(source2, flags = "") {
  try {
    return new RegExp(source2, flags);
  } catch {
    return void 0;
  }
}
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function wildcardSource(pattern2) {
  return pattern2.replace(/\\(.)|\*+|\[[!^]?\]?[^[\]]{0,200}\]|./gs, (token2, escaped) => {
    if (token2.startsWith("*")) return ".*";
    if (token2 === "?") return ".";
    const isSet = token2.length > 2 && token2.startsWith("[");
    const set2 = isSet && token2.replaceAll("\\", "\\\\").replace(/^\[!/, "[^").replace(/\](?!$)/, "\\]");
    return set2 && regExpOf(set2) ? set2 : escapeRegExp(escaped ?? token2);
  });
}
function wildcard(pattern2, flags = "") {
  return new RegExp(`^${wildcardSource(pattern2)}$`, `s${flags}`);
}

// src/shell/limits.ts
var LIMITS = {
  /** The length of a command, a script, or a value built in one. */
  characters: 16 * MEGABYTE,
  /** Commands, counting each turn of a loop and each call of a function. */
  commands: 2e5,
  /** Substitutions, blocks, functions and wrappers inside each other. */
  nesting: 200,
  /** Scripts that run scripts. */
  scripts: 16,
  /** The words that one word may expand to. */
  words: 1e5,
  /** A longer list of words, from a file or a command, counts as unknown. */
  listCharacters: 5e4,
  /** The folder entries that one glob, `find` or search may look at. */
  entries: 5e5
};

// src/shell/glob.ts
var escapeGlob = (text) => text.replace(/[\\*?[\]()]/g, "\\$&");
var hasWildcard = (pattern2) => /[*?]|\[.*\]|[+@!]\(/.test(pattern2.replace(/\\./gs, ""));
function entriesOf2(folder) {
  try {
    return (0, import_node_fs9.readdirSync)(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
function matcherOf(segment) {
  if (/[?*+@!]\(|\[\[:/.test(segment)) return import_minimatch2.minimatch.filter(segment, { nonegate: true, nobrace: true });
  const pattern2 = wildcard(segment);
  return (name) => pattern2.test(name) && (segment.startsWith(".") || !name.startsWith("."));
}
function expandGlob(pattern2, cwd) {
  let seen = 0;
  const list = (start2) => {
    const entries = entriesOf2(absolutePath(start2, cwd));
    seen += entries.length;
    if (seen > LIMITS.entries) throw new LimitError(`the glob ${pattern2}`, `${LIMITS.entries} files`);
    return entries;
  };
  const foldersFrom = (start2) => [
    start2,
    ...list(start2).filter((entry) => entry.isDirectory() && !entry.name.startsWith(".")).flatMap(({ name }) => foldersFrom(`${start2}${name}/`))
  ];
  const paths = pattern2.split("/").reduce(
    (starts, segment, index, segments) => {
      const end = index < segments.length - 1 ? "/" : "";
      if (!hasWildcard(segment)) return starts.map((start2) => start2 + segment.replace(/\\(.)/gs, "$1") + end);
      if (segment === "**" && end) return starts.flatMap(foldersFrom);
      const matches = matcherOf(segment);
      return starts.flatMap((start2) => list(start2).flatMap(({ name }) => matches(name) ? start2 + name + end : []));
    },
    [""]
  );
  const wasListed = hasWildcard(pattern2.slice(pattern2.lastIndexOf("/") + 1));
  const isThere = (path) => entryAt(absolutePath(path, cwd) + (path.endsWith("/") ? "/" : "")) !== void 0;
  return (wasListed ? paths : paths.filter(isThere)).sort();
}

// src/shell/fields.ts
var startOf = (piece) => piece.known ? piece.text : piece.prefix ?? "";
function contentOf(pieces) {
  let startsLine = true;
  const kept = pieces.map(({ text, carries }) => {
    const contents = startsLine ? carries : carries?.filter(({ kind }) => kind !== "download");
    const end = text.slice(-100).replace(/[ \t]/g, "").at(-1);
    if (end) startsLine = ";&|\n".includes(end);
    return { carries: contents };
  });
  return carriedBy(kept);
}
function wholeOf(pieces) {
  const text = pieces.map((piece, index) => piece.breaks && index > 0 ? ` ${piece.text}` : piece.text).join("");
  if (text.length > LIMITS.characters) throw new LimitError("a value", `${LIMITS.characters} characters`);
  const firstUnknown = pieces.findIndex(({ known }) => !known);
  const value = { text, known: firstUnknown < 0 };
  const knownStart = pieces.slice(0, firstUnknown + 1);
  if (!value.known) value.prefix = knownStart.map(startOf).join("");
  if (pieces.some(({ predicted }) => predicted)) value.predicted = true;
  if (pieces.some(({ carries }) => carries?.length)) value.carries = contentOf(pieces);
  const via = pieces.findLast((piece) => piece.text !== "")?.via;
  return via ? { ...value, via } : value;
}
function patternOf(pieces) {
  return pieces.map(({ text, globs }) => globs ? text : escapeGlob(text)).join("");
}
function split(pieces) {
  const fields = [[]];
  for (const piece of pieces) {
    const texts = piece.splits && piece.known ? piece.text.split(/[ \t\n]+/) : [piece.text];
    texts.forEach((text, index) => {
      if (index > 0 || piece.breaks) fields.push([]);
      if (text !== "" || !piece.splits) fields.at(-1)?.push({ ...piece, text, breaks: false });
    });
  }
  return fields.filter((field) => field.length > 0);
}
function globbed(field, { cwd, now: now2 }) {
  const value = wholeOf(field);
  if (!value.known || !field.some(({ globs, text }) => globs && hasWildcard(text))) return [value];
  const pattern2 = patternOf(field);
  const via = /(?:^|\/)\*+\/?$/.test(pattern2) ? "star" : "glob";
  const canList = !now2.elsewhere && (cwd !== void 0 || pattern2.startsWith("/"));
  const paths = canList ? expandGlob(pattern2, cwd ?? "/") : [];
  return (paths.length > 0 ? paths : [value.text]).map((text) => ({ ...value, text, via }));
}
function fieldsOf(pieces, scope) {
  return split(pieces).flatMap((field) => globbed(field, scope));
}

// src/shell/values.ts
var literal = (text) => ({ text, known: true });
var unknown = (text, carries) => ({ text, known: false, carries });
var textsOf = (args) => args.map(({ text }) => text);
function sliceOf(arg, start2) {
  return { ...arg, text: arg.text.slice(start2), prefix: arg.prefix?.slice(start2) };
}
function joinedArgs(args, separator = " ") {
  return { text: textsOf(args).join(separator), known: args.every(({ known }) => known), carries: carriedBy(args) };
}
var SILENCE = { text: "" };
function deferred(compute, rest = {}) {
  return Object.defineProperty({ ...rest }, "text", { get: lazy(compute) });
}
function amended(output, changes) {
  const { draft, carries, predicted, via, succeeds, likelySucceeds } = output;
  return deferred(() => output.text, { draft, carries, predicted, via, succeeds, likelySucceeds, ...changes });
}
function joinedOutputs(outputs) {
  if (outputs.length <= 1) return outputs[0] ?? SILENCE;
  const text = () => outputs.every((output) => output.text !== void 0) ? outputs.map((output) => output.text).join("") : void 0;
  return deferred(text, { carries: carriedBy(outputs), predicted: true });
}
var printedLines = (lines) => lines.map((line) => `${line}
`).join("");
function listIn({ text, via }) {
  return via || (text?.length ?? 0) <= LIMITS.listCharacters ? text : void 0;
}
var linesOf = (text) => text.split(/\r?\n|\0/).filter(Boolean);

// src/effects/removal.ts
var import_node_path25 = require("node:path");
function removalsByPrefix({ prefix, text }, { pathOf: pathOf2 }) {
  const start2 = prefix && !text.includes("..", prefix.length) && pathOf2({ text: `${prefix}_`, known: true });
  if (!start2) return [{ kind: "hazard", hazard: "unknown-removal", detail: text }];
  const [folder, stem] = [(0, import_node_path25.dirname)(start2), (0, import_node_path25.basename)(start2).slice(0, -1)];
  if (stem === "") return [{ kind: "remove", path: folder, recursive: true, partial: true }];
  const names2 = new Set([stem, ...namesIn(folder).filter((name) => name.startsWith(stem))]);
  return [...names2].map((name) => ({ kind: "remove", path: (0, import_node_path25.join)(folder, name), recursive: true, partial: true }));
}
function removalsOf(target, recursive, remover) {
  if (target.text === "") return [];
  const typed2 = remover.pathOf(target);
  if (typed2 === void 0) return recursive ? removalsByPrefix(target, remover) : [];
  const path = target.text.endsWith("/") || target.text.endsWith(import_node_path25.sep) ? realPath(typed2) : typed2;
  const isSwept = target.via?.startsWith("find") || target.via === "star" && !recursive;
  if (isSwept) return [{ kind: "remove", path, recursive: recursive || !isFolder(path) }];
  const isNamedFile = !target.via && statOf(path)?.isFile() && isInProject(realEntry(path, remover.place), remover.place);
  if (!recursive || isNamedFile) return [{ kind: "remove", path, recursive: false }];
  return [{ kind: "remove", path, recursive, empties: target.via === "star" ? (0, import_node_path25.dirname)(path) : void 0 }];
}

// src/programs/operands.ts
var names = (list) => list.trim().split(/\s+/);
function likelyPath(call2, arg) {
  const name = /(?:^|\/)([^/$`(){}]+)$/.exec(arg.text.slice(-256))?.[1];
  return call2.pathOf(arg) ?? (name && call2.pathOf({ text: `/\u2026/${name}`, known: true }));
}
function readFile(call2, file) {
  if (file.text === "-" || file.text === "/dev/stdin") return call2.stdin;
  const path = likelyPath(call2, file);
  if (!path) return {};
  const read5 = { kind: "read", path, to: "used" };
  call2.emit(read5);
  const content = call2.contentOf(path);
  return amended(content, { carries: carriedBy([{ carries: [read5] }, content]) });
}
function inputOf(call2, files) {
  return files.length > 0 ? joinedOutputs(files.map((file) => readFile(call2, file))) : call2.stdin;
}
function takeFiles(call2, files, fate) {
  for (const file of files) deliver(readFile(call2, file), fate);
}
function writeFile(call2, file, content, append = false) {
  if (/^\/dev\/(?:stdout|stderr|tty|fd\/\d+)$/.test(file.text)) deliver(content, "shown");
  else if (file.text !== "/dev/null") {
    const path = likelyPath(call2, file);
    deliver(content, "copied");
    if (path) call2.write(path, content, { append });
  }
}
function removeFiles(call2, targets, recursive) {
  for (const effect of targets.flatMap((target) => removalsOf(target, recursive, call2))) {
    call2.emit(effect);
  }
}
function withoutLoaded(call2, { carries }) {
  const loaded = carries?.length ? call2.secretsIn() : [];
  return { carries: carries?.filter((content) => !loaded.includes(content)) };
}
function sendContent(call2, carrier, publishes = false) {
  deliver(carrier, "sent");
  for (const content of carrier.carries ?? []) {
    if (content.kind === "read") call2.emit({ kind: "send", path: content.path, publishes });
  }
}
function flag(call2, hazard, words3 = []) {
  call2.emit({ kind: "hazard", hazard, detail: [call2.program, ...textsOf(words3)].join(" ") });
}

// src/programs/process.ts
var MAX_STEPS = 2e6;
var MAX_TURNS = 500;
var CHARACTERS_PER_STEP = 250;
var KEPT_CHARACTERS = 1e4;
function madeFrom(sources = []) {
  return { text: "${unknown}", known: false, prefix: "", carries: carriedBy(sources) };
}
var asOutput = ({ text, known, carries }) => ({
  text: known ? text : void 0,
  draft: text,
  carries
});
var spells = (value, word) => !!value?.known && !value.predicted && value.text === word;
var isTrue = (value) => spells(value, "true");
var isFalse = (value) => spells(value, "false");
var negated = (value) => isTrue(value) ? literal("false") : madeFrom();
var nameAndValue = (line) => [madeFrom(), madeFrom(line)];
function checkNesting(depth) {
  if (depth > LIMITS.nesting) throw new LimitError("the depth of nesting", `${LIMITS.nesting}`);
}
var Process = class {
  cwd;
  /** The interpreter's own invocation, as seen from the folder that it has moved to. */
  call;
  /** Env files that were loaded, so that any variable may hold a part of them. */
  loaded = new Set();
  env = Object.create(null);
  printed = new Set();
  used;
  turns = 1;
  constructor(outer) {
    this.cwd = outer.cwd;
    this.used = outer.shared(noWork);
    const here = (nested) => ({
      env: this.env,
      loads: [...this.loaded],
      stdin: SILENCE,
      ...nested,
      cwd: nested?.cwd === void 0 ? this.cwd ?? null : nested.cwd
    });
    this.call = {
      ...outer,
      pathOf: (arg) => arg.text === "" || (0, import_node_path26.isAbsolute)(arg.text) ? outer.pathOf(arg) : this.cwd && outer.pathOf({ ...arg, text: `${this.cwd}/${arg.text}` }),
      run: (argv, nested) => outer.run(argv, here(nested)),
      runScript: (source2, args, nested) => outer.runScript(source2, args, here(nested))
    };
  }
  get output() {
    return { carries: [...this.printed] };
  }
  print(values) {
    for (const content of carriedBy(values)) this.printed.add(content);
  }
  load(sources) {
    for (const content of carriedBy(sources)) this.loaded.add(content);
  }
  /** An environment variable, or without a name the whole environment. */
  variable(name) {
    const { place, env, secretsIn: secretsIn2 } = this.call;
    if (name === void 0) return madeFrom([{ carries: secretsIn2() }, { carries: [...this.loaded] }]);
    const secrets = secretsIn2(name);
    const standard = new Map([
      ["HOME", place.home],
      ["USERPROFILE", place.home],
      ["PWD", this.cwd],
      ...["TMPDIR", "TEMP", "TMP"].map((temp) => [temp, tempFolder(place)])
    ]);
    const given = Object.hasOwn(env, name) ? env[name] : void 0;
    const text = this.env[name] ?? standard.get(name) ?? (given || secrets.length > 0 ? void 0 : place.env[name]);
    if (typeof text === "string") return literal(text);
    return given ?? { ...madeFrom([{ carries: secrets }, { carries: [...this.loaded] }]), text: `\${${name}}` };
  }
  setVariable(name, value) {
    if (name.known && value.known) this.env[name.text] = value.text;
    this.load([value]);
  }
  /** Runs a program. One whose output is captured runs in a pipe, which tells its module to work that output out. */
  run(argv, isCaptured, nested) {
    return isCaptured ? this.call.runScript('"$@" | cat', argv, nested) : this.call.run(argv, nested);
  }
  read(file) {
    this.step();
    return readFile(this.call, file);
  }
  /** True where a file is sure to be there. One that is missing now may be made before it is looked for. */
  exists(file) {
    const { pathOf: pathOf2, elsewhere, earlier } = this.call;
    const path = elsewhere ? void 0 : pathOf2(file);
    this.step(file, 1 + earlier.length / CHARACTERS_PER_STEP);
    return path && statOf(path) && !earlier.some(({ kind }) => kind === "remove") ? literal("true") : madeFrom();
  }
  write(file, content, append = false) {
    const isDownload = content.carries?.some(({ kind }) => kind === "download");
    writeFile(this.call, file, isDownload ? { carries: content.carries } : asOutput(content), append);
  }
  /** What came straight from a file. To pass on a variable of the environment is to use it. */
  filesIn(values) {
    const files = carriedBy(values).filter(({ kind }) => kind === "read");
    const inEnvironment2 = new Set(files.length > 0 ? this.variable().carries : []);
    return { carries: files.filter((content) => !inEnvironment2.has(content)) };
  }
  send(body) {
    sendContent(this.call, this.filesIn([body]));
  }
  download() {
    const download = { kind: "download", to: "used" };
    this.call.emit(download);
    return madeFrom([{ carries: [download] }]);
  }
  /** Notes that a value is run as code, and returns the code if any of it can be read. */
  codeIn(value) {
    deliver(value, "executed");
    this.step(value);
    return value.known || value.prefix ? value.text : "";
  }
  joined(parts, separator = "") {
    const whole = wholeOf(parts.flatMap((part, index) => index > 0 && separator ? [literal(separator), part] : part));
    this.step(whole, parts.length);
    return whole;
  }
  /** A value with something put into it, which shows if it is written to a file. */
  extended(value, added) {
    const kept = { ...value, text: value.text.slice(-KEPT_CHARACTERS) };
    return { ...this.joined([kept, ...added], "\n"), known: false, prefix: "" };
  }
  /** A text after a replacement. One that cuts off all that follows `=` leaves only names. */
  replaced(text, pattern2, replacement) {
    return /^=\.[*+]\$?$/.test(pattern2?.text ?? "") ? madeFrom() : this.extended(text, replacement);
  }
  /** A member of an object, as JSON spells it. */
  entry(key, value) {
    return this.joined([literal('"'), key, literal('": '), value]);
  }
  /** Counts work, and more of it for a large value. */
  step(value, count = 1) {
    this.used.steps += count + (value ? value.text.length / CHARACTERS_PER_STEP + (value.carries?.length ?? 0) : 0);
    if (this.used.steps > MAX_STEPS) throw new LimitError("the work to follow the code", `${MAX_STEPS} steps`);
  }
  deeper(work) {
    this.step();
    checkNesting(++this.used.depth);
    const result = work();
    this.used.depth--;
    return result;
  }
  /** Follows a loop for each item, or once for an unknown item where there would be too many turns. */
  loop(items, turn2) {
    const { turns } = this;
    const followed = turns * items.length > MAX_TURNS ? [madeFrom(items)] : items;
    this.turns *= followed.length;
    const results = followed.map((item) => turn2(item));
    this.turns = turns;
    return results;
  }
};
function noWork() {
  return { steps: 0, depth: 0 };
}

// src/shell/analysis.ts
var import_node_path27 = require("node:path");
var Analysis = class {
  constructor(place, steps) {
    this.place = place;
    this.steps = steps;
  }
  place;
  steps;
  effects = [];
  /** The functions and scripts that are running, each with the number of forks at its start. */
  running = new Map();
  /** What `trap` has left for the end. */
  traps = [];
  /** How many `return`, `break` and `continue` commands have been met. */
  jumps = 0;
  written = new Map();
  states = new Map();
  depths = { nesting: 0, scripts: 0 };
  commands = 0;
  emit(effect, { now: { elsewhere } }) {
    const isPlaceless = effect.kind === "download" || effect.kind === "credential";
    this.effects.push(elsewhere && !isPlaceless ? { kind: "elsewhere", where: elsewhere, effect } : effect);
  }
  pathOf({ text, known }, { cwd }) {
    if (!known || text === "" || text.includes("\0")) return void 0;
    if (cwd !== void 0) return absolutePath(text, cwd);
    return /^(?:[a-z]:)?[\\/]/i.test(text) ? absolutePath(text, this.place.cwd) : void 0;
  }
  contentOf(path, scope) {
    if (scope.now.elsewhere) return {};
    return joinedOutputs([...this.written.get(path) ?? [onDisk(path)]]);
  }
  /** Makes a path stand for some content, as `<(...)` does, with no effect. */
  keep(path, content) {
    this.written.set(path, [content]);
  }
  write(path, content, scope, { append = false, from } = {}) {
    const parts = append ? this.written.get(path) ?? (statOf(path) ? [onDisk(path)] : []) : [];
    const count = parts.push(content);
    if (!scope.now.elsewhere) this.written.set(path, parts);
    const isComposed = from === void 0 && !content.carries?.length && !content.via;
    const added = content.draft ?? (isComposed ? content.text : void 0);
    const after = () => joinedOutputs(parts.slice(0, count)).text;
    this.emit({ kind: "write", path, how: added === void 0 ? "other" : "text", added, after, from }, scope);
  }
  shared(create3) {
    if (!this.states.has(create3)) this.states.set(create3, create3());
    return this.states.get(create3);
  }
  /** Walks the traps that were set after the first `kept`. */
  springTraps(kept = 0) {
    while (this.traps.length > kept) deliver(this.traps.pop()?.() ?? {}, "shown");
  }
  countCommand() {
    if (++this.commands > LIMITS.commands) throw new LimitError("the number of commands", `${LIMITS.commands}`);
  }
  deeper(kind, work) {
    if (++this.depths[kind] > LIMITS[kind]) throw new LimitError(`the depth of ${kind}`, `${LIMITS[kind]}`);
    const result = work();
    this.depths[kind]--;
    return result;
  }
};
function onDisk(path) {
  return deferred(() => {
    if (isEnvFileName((0, import_node_path27.basename)(realPath(path)))) return void 0;
    if (/^\/(?:dev|proc)\//.test(path) && !path.startsWith("/dev/shm/")) return void 0;
    return textIfOpen(path, LIMITS.characters);
  });
}

// src/shell/scope.ts
var MAX_CHOICES = 8;
function eitherOf(name, variables) {
  const last = variables.at(-1);
  if (last && variables.some(({ isArray }) => isArray)) return last;
  const all = variables.flatMap(({ values: values2 }) => values2);
  const values = [...new Map(all.map((value) => [value.text, value])).values()];
  return { values: values.length > MAX_CHOICES ? [unknown(`$${name}`, carriedBy(all))] : values };
}
var Scope = class _Scope {
  cwd;
  /** `$0`. */
  name = "bash";
  /** Undefined where they could not be worked out. */
  positional = [];
  folderStack = [];
  /** Env files that were loaded, so that any variable may hold a part of them. */
  loaded = [];
  /** An `exit` was reached for certain. */
  hasExited = false;
  /** `set -x` is in force, so that what is sourced is printed. */
  traces = false;
  /** `set -e` is in force. */
  stopsOnError = false;
  /** The values that `local` has hidden in the running function. */
  hidden;
  now = { certain: true, unlikely: false, outputMatters: false, repeats: false, forks: 0 };
  variables = new Map();
  replaced = [];
  exports = new Set();
  functions = new Map();
  parent;
  isProcess = false;
  constructor(cwd) {
    this.cwd = cwd;
  }
  subshell(changes = {}) {
    const { name, positional: positional2, folderStack, loaded, hidden, stopsOnError, traces } = this;
    const inherited2 = { name, positional: positional2, folderStack, loaded, hidden, stopsOnError, traces };
    const child = Object.assign(new _Scope(this.cwd), inherited2);
    child.parent = this;
    child.now = { ...this.now, ...changes };
    return child;
  }
  /** A new shell, which inherits only what is exported. */
  process() {
    const child = this.subshell();
    child.isProcess = true;
    return Object.assign(child, { hidden: void 0, stopsOnError: false, traces: false });
  }
  get(name) {
    if (this.variables.has(name)) return this.variables.get(name);
    const { parent } = this;
    return this.isProcess && !parent?.isExported(name) ? void 0 : parent?.get(name);
  }
  set(name, variable) {
    this.replaced.push([name, this.get(name)]);
    this.variables.set(name, variable);
  }
  /** Puts back a value that was only hidden for a while. */
  restore(name, variable) {
    this.variables.set(name, variable);
  }
  /** Returns a function to call if the commands from here on may have been cut short: each value then stays possible. */
  checkpoint() {
    const start2 = this.replaced.length;
    return () => {
      for (const [name, old] of this.replaced.slice(start2)) {
        const now2 = this.get(name);
        if (old && now2) this.restore(name, eitherOf(name, [old, now2]));
      }
    };
  }
  isExported(name) {
    return this.exports.has(name) || this.parent?.isExported(name) === true;
  }
  exported() {
    return [...this.parent?.exported() ?? [], ...this.exports];
  }
  export(name, isExported = true) {
    this.exports[isExported ? "add" : "delete"](name);
  }
  load(contents = []) {
    this.loaded = [...new Set([...this.loaded, ...contents])];
  }
  functionNamed(name) {
    return this.functions.get(name) ?? this.parent?.functionNamed(name);
  }
  define(name, definition) {
    this.functions.set(name, definition);
  }
  /** Takes over what branches did, of which at most one runs. `exhaustive`: exactly one does. */
  merge(all, exhaustive) {
    const branches = all.filter(({ hasExited }) => !hasExited);
    this.hasExited ||= exhaustive && branches.length === 0;
    for (const name of new Set(branches.flatMap((branch2) => [...branch2.variables.keys()]))) {
      const possible = (exhaustive ? branches : [this, ...branches]).flatMap((scope) => scope.get(name) ?? []);
      this.set(name, possible.length > 0 ? eitherOf(name, possible) : void 0);
    }
    const { cwd, positional: positional2, loaded } = this;
    for (const branch2 of branches) {
      for (const [name, definition] of branch2.functions) this.define(name, definition);
      for (const name of branch2.exports) this.export(name);
      if (branch2.loaded !== loaded) this.load(branch2.loaded);
      if (branch2.cwd !== cwd) this.cwd = branch2.cwd;
      if (branch2.positional !== positional2) this.positional = void 0;
    }
  }
};

// src/shell/walk.ts
var import_unbash2 = __toESM(require_unbash(), 1);

// src/shell/expand.ts
var import_minimatch3 = __toESM(require_minimatch(), 1);
var import_unbash = __toESM(require_unbash(), 1);

// src/shell/variables.ts
var SECRET_NAME2 = /(?:^|_)(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|ACCESS|PRIVATE|SECRET)_?KEY)$/i;
var plain = (text) => text === void 0 ? void 0 : { values: [literal(text)] };
function positional(name, { scope }) {
  const { positional: args } = scope;
  if (!args) return { values: [unknown(`$${name}`)] };
  if (name === "#") return { values: [args.every(({ known }) => known) ? literal(`${args.length}`) : unknown("$#")] };
  if (name === "*") return { values: [joinedArgs(args)] };
  return /\d/.test(name) ? { values: [args[Number(name) - 1] ?? literal("")] } : { values: args, isArray: true };
}
function inherited(name, { analysis, scope }) {
  const { place } = analysis;
  if (name === "HOME") return plain(scope.now.elsewhere ? "/root" : place.home);
  if (scope.now.elsewhere || name === "OLDPWD" || name === "_") return void 0;
  if (name === "TMPDIR") return plain(tempFolder(place));
  const value = Object.hasOwn(place.env, name) ? place.env[name] : void 0;
  if (!value || !SECRET_NAME2.test(name)) return plain(value);
  const credential2 = { kind: "credential", command: `$${name}`, to: "used" };
  analysis.emit(credential2, scope);
  return { values: [unknown(`$${name}`, [credential2])] };
}
function lookUp(name, shell) {
  const { scope } = shell;
  if (name === "0" || name === "BASH_SOURCE") return plain(scope.name);
  if (/^(?:\d+|[@*#])$/.test(name)) return positional(name, shell);
  if (/^(?:[?$!-]|RANDOM|SECONDS)$/.test(name)) return { values: [unknown(`$${name}`)] };
  if (name === "PWD") return plain(scope.cwd) ?? { values: [unknown("$PWD")] };
  return scope.get(name) ?? inherited(name, shell);
}
var namesSetBy = oncePer(({ path }) => {
  const text = textIfOpen(path);
  return text === void 0 ? void 0 : new Set(parseEnvFile(text).keys());
});
function maySet(name, content) {
  return content.kind !== "read" || SECRET_NAME2.test(name) || (namesSetBy(content)?.has(name) ?? true);
}
function valuesOf2(name, shell, typed2 = `$${name}`) {
  return lookUp(name, shell)?.values ?? [
    unknown(
      typed2,
      shell.scope.loaded.filter((content) => maySet(name, content))
    )
  ];
}
function exportedBy({ scope }) {
  return Object.fromEntries(scope.exported().flatMap((name) => scope.get(name)?.values.map((v) => [name, v]) ?? []));
}
function secretsIn(name, shell) {
  if (name !== void 0) return carriedBy(valuesOf2(name, shell));
  return carriedBy([{ carries: shell.scope.loaded }, ...Object.values(exportedBy(shell))]);
}
function forgetCounters(expression, { scope }) {
  if (!/\+\+|--|(?<![=!<>])=(?!=)/.test(expression)) return;
  for (const name of expression.match(/[A-Za-z_]\w*/g) ?? []) scope.set(name, { values: [unknown(`$${name}`)] });
}

// src/shell/parameters.ts
var MAX_TRIMMED = 4096;
function trimmed(text, operator, pattern2) {
  const whole = new RegExp(`^${wildcardSource(pattern2)}$`, "s");
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  if (operator.startsWith("#")) return text.slice(lengths.find((length) => whole.test(text.slice(0, length))));
  return text.slice(0, text.length - (lengths.find((length) => whole.test(text.slice(text.length - length))) ?? 0));
}
function editorOf(operation2, expand) {
  if (operation2.type === "Remove") {
    const pattern2 = expand(operation2.operand);
    return wholeOf(pattern2).known ? (text) => trimmed(text, operation2.operator, patternOf(pattern2)) : void 0;
  }
  if (operation2.type === "Replace") {
    const [pattern2, replacement] = [expand(operation2.pattern), wholeOf(expand(operation2.replacement))];
    if (!wholeOf(pattern2).known || !replacement.known) return void 0;
    const { operator } = operation2;
    const source2 = `${operator === "/#" ? "^" : ""}${wildcardSource(patternOf(pattern2))}${operator === "/%" ? "$" : ""}`;
    return (text) => text.replace(new RegExp(source2, operator === "//" ? "gs" : "s"), () => replacement.text);
  }
  if (operation2.type === "Slice") {
    for (const word of [operation2.offset, operation2.length]) if (word) expand(word);
  }
  if (operation2.operator === ",,") return (text) => text.toLowerCase();
  return operation2.operator === "^^" ? (text) => text.toUpperCase() : void 0;
}
function selected({ parameter, index, text }, shell, expand) {
  const variable = lookUp(parameter, shell) ?? { values: valuesOf2(parameter, shell, text) };
  if (index?.text === "*") return { values: [joinedArgs(variable.values)] };
  if ((index?.text ?? parameter) === "@") return variable;
  const position = index ? Number(wholeOf(expand(index)).text) : 0;
  if (Number.isNaN(position)) return { values: [unknown(text)] };
  return variable.isArray ? { values: [variable.values.at(position) ?? literal("")] } : variable;
}
function withDefault(part, variable, fallback, shell) {
  const operator = part.operation?.operator ?? "";
  const isSet = lookUp(part.parameter, shell) !== void 0 || variable.values.some(({ carries }) => carries?.length);
  if (operator.endsWith("?")) return variable;
  if (operator.endsWith("+")) {
    return { values: [isSet && variable.values.some(({ text }) => text !== "") ? fallback : literal("")] };
  }
  const values = isSet ? variable.values.map((value) => value.text === "" ? fallback : value) : [];
  const result = values.length > 0 ? { ...variable, values } : { values: [fallback] };
  if (operator.endsWith("=")) shell.scope.set(part.parameter, result);
  return result;
}
function expandParameter(part, shell, expand) {
  const { operation: operation2, prefix, text } = part;
  const variable = selected(part, shell, expand);
  if (prefix) return { values: [unknown(text, prefix === "!" ? shell.scope.loaded : void 0)] };
  if (!operation2) return variable;
  if (operation2.type === "Default") return withDefault(part, variable, wholeOf(expand(operation2.operand)), shell);
  if (operation2.type === "Slice" && part.parameter === "@" && /^[1-9]$/.test(operation2.offset.text)) {
    return variable.isArray ? { ...variable, values: variable.values.slice(Number(operation2.offset.text) - 1) } : variable;
  }
  const edit2 = editorOf(operation2, expand);
  const edited = (value) => edit2 && value.known && value.text.length <= MAX_TRIMMED ? { ...value, text: edit2(value.text) } : unknown(text, value.carries);
  return { ...variable, values: variable.values.map(edited) };
}

// src/shell/expand.ts
function captured(script, { analysis, scope }) {
  return script ? analysis.steps.walk(script, { analysis, scope: scope.subshell({ outputMatters: true }) }, {}) : {};
}
function walkSubstitutions(node, shell) {
  if (node.type === "Script") captured(node, shell);
  else shell.analysis.deeper("nesting", () => (0, import_unbash.forEachChild)(node, (child) => walkSubstitutions(child, shell)));
}
function readingsOfVariable({ values, isArray }, quoted) {
  const pieces = values.map((value) => ({ ...value, splits: !quoted, globs: !quoted }));
  return isArray ? [pieces.map((piece, index) => ({ ...piece, breaks: index > 0 }))] : pieces.map((piece) => [piece]);
}
function readingsOfBraces(text, shell) {
  if (/^\{-?\d+\.\.-?\d{3,}(?:\.\.\d+)?\}$/.test(text)) return [[unknown(text)]];
  const alternatives = (0, import_minimatch3.braceExpand)(`_${text.replaceAll("\\\\", "\\\\\\\\")}`).map((each) => each.slice(1));
  if (alternatives.length >= LIMITS.words) throw new LimitError("a brace expansion", `${LIMITS.words} words`);
  return alternatives.flatMap((alternative) => {
    if (alternative === text || !/[$`'"\\*?[]/.test(alternative)) return [[literal(alternative)]];
    const command = (0, import_unbash.parse)(`: ${alternative}`).commands[0]?.command;
    const word = command?.type === "Command" ? command.args[0] : void 0;
    return word?.type === "Word" ? readingsOf(word, shell) : [[unknown(alternative)]];
  });
}
function readingsOfPart(part, shell, quoted) {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [[literal(part.value)]];
    case "Glob":
    case "ExtendedGlob":
      walkSubstitutions(part, shell);
      return [[{ ...literal(part.text), globs: true }]];
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.length > 0 ? readingsOfParts(part.parts, shell, true) : [[literal("")]];
    case "SimpleExpansion": {
      const name = part.text.slice(1);
      return readingsOfVariable(lookUp(name, shell) ?? { values: valuesOf2(name, shell) }, quoted);
    }
    case "ParameterExpansion":
      return readingsOfVariable(
        expandParameter(part, shell, (word) => piecesOf(word, shell)),
        quoted
      );
    case "CommandExpansion": {
      const output = captured(part.script, shell);
      const { carries, via, predicted } = output;
      const text = quoted ? output.text : listIn(output);
      const value = text === void 0 ? unknown(part.text) : { ...literal(text.trimEnd()), via, predicted };
      return readingsOfVariable({ values: [{ ...value, carries }] }, quoted);
    }
    case "ProcessSubstitution": {
      const output = captured(part.script, shell);
      const path = `/dev/fd/${shell.analysis.effects.length + 10}`;
      if (part.operator === "<") shell.analysis.keep(path, output);
      else deliver(output, "shown");
      return [[{ ...literal(path), carries: output.carries }]];
    }
    case "ArithmeticExpansion":
      walkSubstitutions(part, shell);
      forgetCounters(part.text, shell);
      return [[unknown(part.text)]];
    case "BraceExpansion":
      return shell.analysis.deeper("nesting", () => readingsOfBraces(part.text, shell));
  }
}
function readingsOfParts(parts, shell, quoted) {
  let readings = [[]];
  for (const part of parts) {
    const endings = readingsOfPart(part, shell, quoted);
    if (readings.length * endings.length > LIMITS.words) throw new LimitError("an expansion", `${LIMITS.words} words`);
    if (endings.length > 1) readings = readings.flatMap((start2) => endings.map((ending) => [...start2, ...ending]));
    else for (const reading of readings) for (const piece of endings[0] ?? []) reading.push(piece);
  }
  return readings;
}
function withTilde([first, ...rest], shell) {
  const [tilde, user] = /^~([\w.+-]*)(?=\/|$)/.exec(first?.text ?? "") ?? [];
  if (!first || !tilde) return first ? [first, ...rest] : [];
  const name = { "": "HOME", "+": "PWD", "-": "OLDPWD", [shell.analysis.place.env.USER ?? ""]: "HOME" }[user ?? ""];
  const folder = typeof name === "string" ? valuesOf2(name, shell)[0] : literal(user === "root" ? "/root" : `/home/${user}`);
  return [folder ?? unknown(tilde), { ...first, text: first.text.slice(tilde.length) }, ...rest];
}
function readingsOf(word, shell) {
  const readings = word.parts ? readingsOfParts(word.parts, shell, false) : [[literal(word.value)]];
  return /^(?:\{(?:[^{}]*,)?)?~/.test(word.text) ? readings.map((pieces) => withTilde(pieces, shell)) : readings;
}
function piecesOf(word, shell) {
  return readingsOf(word, shell).at(-1) ?? [];
}
function expandWord(word, shell) {
  return readingsOf(word, shell).flatMap((pieces) => fieldsOf(pieces, shell.scope));
}
function expandValue(word, shell) {
  return readingsOf(word, shell).map(wholeOf);
}
function expandHereDoc(parts, shell) {
  return wholeOf(parts.flatMap((part) => readingsOfPart(part, shell, true).at(-1) ?? []));
}

// src/shell/conditions.ts
var not = (outcome) => outcome === void 0 ? void 0 : !outcome;
function negated2(output) {
  return amended(output, { succeeds: not(output.succeeds), likelySucceeds: not(output.likelySucceeds) });
}
function outcomeOfTest(args, pathOf2) {
  const [first, second, third] = args;
  if (first?.text === "!") return negated2(outcomeOfTest(args.slice(1), pathOf2));
  if (!first || !second || args.length > 3 || args.some(({ known, predicted, via, carries }) => !known || predicted || via || carries))
    return SILENCE;
  if (third) {
    const isComparison = /^[=!]?=$/.test(second.text) && !hasWildcard(third.text);
    return isComparison ? { text: "", succeeds: first.text === third.text === (second.text !== "!=") } : SILENCE;
  }
  if (/^-[zn]$/.test(first.text)) return { text: "", succeeds: second.text === "" === (first.text === "-z") };
  const path = /^-[efr]$/.test(first.text) && pathOf2(second);
  return path ? { text: "", likelySucceeds: statOf(path) !== void 0 } : SILENCE;
}
function outcomeOfExpression(expression, shell) {
  if (expression.type === "TestNot" && expression.negations.length === 1) {
    return negated2(outcomeOfExpression(expression.operand, shell));
  }
  const pathOf2 = (arg) => shell.analysis.pathOf(arg, shell.scope);
  if (expression.type === "TestUnary") {
    const values = expandValue(expression.operand, shell);
    return values.length === 1 ? outcomeOfTest([literal(expression.operator), ...values], pathOf2) : SILENCE;
  }
  if (expression.type === "TestBinary") {
    const [left, right] = [expandValue(expression.left, shell), expandValue(expression.right, shell)];
    return outcomeOfTest([...left, literal(expression.operator), ...right], pathOf2);
  }
  walkSubstitutions(expression, shell);
  return SILENCE;
}

// src/shell/branches.ts
var Branches = class {
  constructor(shell) {
    this.shell = shell;
  }
  shell;
  scopes = [];
  outputs = [];
  walk(nodes, stdin, changes = {}) {
    const { analysis, scope } = this.shell;
    const branch2 = scope.subshell({ certain: false, ...changes });
    this.scopes.push(branch2);
    for (const node of nodes) this.outputs.push(analysis.steps.walk(node, { analysis, scope: branch2 }, stdin));
  }
  isEmpty() {
    return this.scopes.length === 0;
  }
  close(exhaustive = false) {
    this.shell.scope.merge(this.scopes, exhaustive);
    return this.outputs.length > 0 ? { carries: carriedBy(this.outputs) } : SILENCE;
  }
};
var settled = ({ succeeds }, { scope }) => scope.now.repeats ? void 0 : succeeds;
var unlikelyAfter = (condition, { scope }) => scope.now.unlikely || condition.likelySucceeds === false;
function perhaps({ scope }, changes, work) {
  const { now: now2, hasExited } = scope;
  scope.now = { ...now2, ...changes };
  const result = work();
  Object.assign(scope, { now: now2, hasExited });
  return result;
}
function heeding({ scope }, heeded, work) {
  const { unheeded } = scope.now;
  scope.now = { ...scope.now, unheeded: !heeded };
  const result = work();
  scope.now = { ...scope.now, unheeded };
  return result;
}
function walkAndOr({ commands: commands2, operators }, shell, stdin) {
  const outputs = [];
  let last = {};
  let cutShort;
  commands2.forEach((command, index) => {
    const isFallback = operators[index - 1] === "||";
    const condition = isFallback ? negated2(last) : last;
    if (settled(condition, shell) === false) return;
    const unlikely = unlikelyAfter(condition, shell);
    if (isFallback && settled(condition, shell) === void 0) {
      const fallback = new Branches(shell);
      fallback.walk([command], stdin, { unlikely });
      const { carries } = fallback.close();
      outputs.push(deferred(() => index === 1 && outputs[0]?.text ? "" : void 0, { carries }));
      last = {};
      return;
    }
    const isReached = index === 0 || settled(condition, shell);
    if (!isReached) cutShort ??= shell.scope.checkpoint();
    const heeded = index < commands2.length - 1 || !shell.scope.now.unheeded;
    const walk2 = () => heeding(shell, heeded, () => shell.analysis.steps.walk(command, shell, stdin));
    const output = isReached ? walk2() : perhaps(shell, { unlikely }, walk2);
    outputs.push(output);
    last = isReached ? output : { likelySucceeds: unlikely ? false : void 0 };
  });
  cutShort?.();
  return amended(joinedOutputs(outputs), { succeeds: last.succeeds, likelySucceeds: last.likelySucceeds });
}
function walkIf(node, shell, stdin) {
  const branches = new Branches(shell);
  const clauses = [];
  let { unlikely } = shell.scope.now;
  let last = node.else;
  for (const { clause, then } of [node, ...node.elif]) {
    const condition = heeding(shell, true, () => shell.analysis.steps.walk(clause, shell, stdin));
    clauses.push(condition);
    if (settled(condition, shell)) {
      last = then;
      break;
    }
    if (settled(condition, shell) === false) continue;
    branches.walk([then], stdin, { unlikely: unlikely || unlikelyAfter(condition, shell) });
    unlikely ||= condition.likelySucceeds === true;
  }
  if (last) branches.walk([last], stdin, { unlikely, certain: shell.scope.now.certain && branches.isEmpty() });
  return joinedOutputs([...clauses, branches.close(last !== void 0)]);
}
function walkCase({ word, items }, shell, stdin) {
  const subjects = expandValue(word, shell);
  const subject = subjects.length === 1 && subjects[0]?.known && !subjects[0].predicted && !shell.scope.now.repeats ? subjects[0].text : void 0;
  const fallsThrough = items.some(({ terminator }) => terminator && terminator !== ";;");
  const branches = new Branches(shell);
  for (const { pattern: pattern2, body } of items) {
    const patterns = pattern2.map((each) => piecesOf(each, shell));
    const isPlain = patterns.every((pieces) => wholeOf(pieces).known && !/\(|\[:/.test(patternOf(pieces)));
    const isSettled = subject !== void 0 && isPlain && !fallsThrough;
    if (isSettled && !patterns.some((pieces) => wildcard(patternOf(pieces)).test(subject))) continue;
    branches.walk([body], stdin);
    if (isSettled) return branches.close(true);
  }
  return branches.close();
}

// src/shell/assign.ts
function assigned({ name, value, append, index }, shell) {
  const old = append ? shell.scope.get(name)?.values ?? [] : [];
  if (value.type === "ArrayValue") {
    return { values: [...old, ...value.elements.flatMap((word) => expandWord(word, shell))], isArray: true };
  }
  const values = expandValue(value, shell);
  if (index) walkSubstitutions(index, shell);
  if (index || values.length > 8) return { values: [unknown(`$${name}`, carriedBy(values))] };
  return { values: values.map((added) => wholeOf([old.at(-1) ?? literal(""), added])) };
}

// src/shell/builtins/control.ts
var import_node_path28 = require("node:path");

// src/shell/options.ts
var namesIn2 = (names2 = "") => names2.split(/\s+/).filter(Boolean);
function spelledOut(name, known) {
  const candidates = known.includes(name) ? [] : known.filter((candidate) => candidate.startsWith(name));
  return candidates.length === 1 && candidates[0] || name;
}
function parseOptions(args, syntax = {}) {
  const [takesValue, attached] = [namesIn2(syntax.values), namesIn2(syntax.attached)];
  const abbreviable = syntax.flags === void 0 ? [] : [...takesValue, ...attached, ...namesIn2(syntax.flags)];
  const options = [];
  let operands = [];
  let dashesAt;
  let next = 0;
  const readLong = (arg) => {
    const equals = arg.text.indexOf("=");
    const name = spelledOut(equals < 0 ? arg.text : arg.text.slice(0, equals), abbreviable);
    if (equals >= 0) options.push({ name, value: sliceOf(arg, equals + 1) });
    else options.push({ name, value: takesValue.includes(name) ? args[next++] : void 0 });
  };
  const readCluster = (arg) => {
    for (let at = 1; at < arg.text.length; at++) {
      const name = `-${arg.text[at]}`;
      const hasRest = at + 1 < arg.text.length;
      if (hasRest && (takesValue.includes(name) || attached.includes(name))) {
        options.push({ name, value: sliceOf(arg, at + 1) });
        return;
      }
      options.push({ name, value: takesValue.includes(name) ? args[next++] : void 0 });
    }
  };
  for (let arg = args[next++]; arg; arg = args[next++]) {
    const isOperand = !arg.text.startsWith("-") || arg.text === "-";
    if (arg.text === "--" || isOperand && syntax.stopAtOperand) {
      if (!isOperand) dashesAt = operands.length;
      operands = operands.concat(args.slice(isOperand ? next - 1 : next));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.text.startsWith("--") || syntax.singleDash) readLong(arg);
    else readCluster(arg);
  }
  const named3 = (names2) => {
    const wanted = namesIn2(names2);
    return options.filter(({ name }) => wanted.includes(name));
  };
  const values = (names2) => named3(names2).flatMap(({ value }) => value ?? []);
  const has = (names2) => named3(names2).length > 0;
  return { options, operands, dashesAt, has, values, value: (names2) => values(names2).at(-1) };
}

// src/shell/builtins/control.ts
var evaluate = (args, shell, stdin) => {
  const source2 = joinedArgs(args);
  deliver(source2, "executed");
  shell.scope.load(source2.carries);
  if (!source2.known && args.every(({ prefix }) => prefix === "")) return {};
  const { analysis, scope } = shell;
  const { now: now2 } = scope;
  scope.now = { ...now2, isDraft: !source2.known };
  const output = analysis.deeper("scripts", () => analysis.steps.read(source2.text, shell, stdin));
  scope.now = now2;
  return output;
};
var source = ([file, ...args], shell, stdin) => {
  const { analysis, scope } = shell;
  const path = file && analysis.pathOf(file, scope);
  if (!path || analysis.running.has(path)) return {};
  const content = path === "/dev/stdin" ? stdin : analysis.contentOf(path, scope);
  const loaded = { kind: "read", path, to: "used" };
  analysis.emit(loaded, scope);
  deliver(content, "executed");
  if (scope.traces) deliver({ carries: [loaded] }, "shown");
  const real = realPath(path);
  const isLocal = path.startsWith("/dev/") || isInProject(real, analysis.place) || isTemporary(real, analysis.place);
  const text = isLocal && !isEnvFileName((0, import_node_path28.basename)(real)) ? content.text : void 0;
  const isScript = text !== void 0 || /(?:\.\w*sh|rc|profile|activate|\/env)$/.test(real);
  scope.load(carriedBy([content, { carries: isEnvFileName((0, import_node_path28.basename)(real)) || !isScript ? [loaded] : [] }]));
  if (text === void 0) return {};
  const { positional: positional2, name } = scope;
  Object.assign(scope, { name: path, positional: args.length > 0 ? args : positional2 });
  analysis.running.set(path, scope.now.forks);
  const output = analysis.deeper("scripts", () => analysis.steps.read(text, shell, {}));
  analysis.running.delete(path);
  Object.assign(scope, { name, positional: positional2, hasExited: false });
  return output;
};
var jump = (_, { analysis }) => void analysis.jumps++;
var controlBuiltins = {
  source,
  ".": source,
  eval: evaluate,
  exit: (_, { scope }) => void Object.assign(scope, { hasExited: true }),
  return: jump,
  break: jump,
  continue: jump,
  trap(args, shell) {
    const [action] = parseOptions(args).operands;
    if (action)
      shell.analysis.traps.push(() => evaluate([action], { ...shell, scope: shell.scope.subshell() }, {}) ?? SILENCE);
    return void 0;
  }
};

// src/shell/builtins/folders.ts
function moveTo(folder, { scope }) {
  scope.set("OLDPWD", { values: [scope.cwd === void 0 ? unknown("$OLDPWD") : literal(scope.cwd)] });
  scope.cwd = folder;
}
var cd = (args, shell) => {
  const [typed2] = parseOptions(args).operands;
  if (typed2?.text === "") return void 0;
  const target = typed2 && typed2.text !== "-" ? typed2 : valuesOf2(typed2 ? "OLDPWD" : "HOME", shell)[0];
  return moveTo(target && shell.analysis.pathOf(target, shell.scope), shell);
};
var pushd = (args, shell, stdin) => {
  shell.scope.folderStack = [...shell.scope.folderStack, shell.scope.cwd];
  return args.length > 0 ? cd(args, shell, stdin) : moveTo(void 0, shell);
};
var popd = (_, shell) => {
  const { folderStack } = shell.scope;
  shell.scope.folderStack = folderStack.slice(0, -1);
  return folderStack.length > 0 ? moveTo(folderStack.at(-1), shell) : void 0;
};
var folderBuiltins = { cd, pushd, popd };

// src/effects/names-only.ts
var import_node_path29 = require("node:path");
function hasOneLineValues(path) {
  if (!isEnvFileName((0, import_node_path29.basename)(realPath(path)))) return false;
  const text = textIfOpen(path) ?? "";
  const isPlain = (line) => /^(?:#|$|(?:export +)?[\w.-]+ *=)/.test(line.trim());
  const spansLines = (value) => value.includes("\n") && text.replaceAll("\r", "").includes(value);
  return text.split("\n").every(isPlain) && ![...parseEnvFile(text).values()].some(spansLines);
}
function cutToNames({ carries }) {
  return { carries: carries?.filter((content) => content.kind !== "read" || !hasOneLineValues(content.path)) };
}

// src/shell/builtins/variables.ts
function declare(exports2) {
  return (args, shell) => {
    const { operands, has } = parseOptions(args);
    if (operands.length === 0) return has("-f -F") ? {} : { carries: secretsIn(void 0, shell) };
    if (has("-p")) return { carries: operands.flatMap(({ text }) => secretsIn(text, shell)) };
    for (const operand of operands) {
      const [, name, equals] = /^(\w+)(=|$)/.exec(operand.text) ?? [];
      if (!name) shell.scope.load(operand.carries);
      if (name && equals) shell.scope.set(name, { values: [sliceOf(operand, name.length + 1)] });
      if (name && (exports2 || has("-x"))) shell.scope.export(name);
    }
    return void 0;
  };
}
var set = (args, shell) => {
  if (args.length === 0) return { carries: secretsIn(void 0, shell) };
  const { operands, dashesAt, has, value } = parseOptions(args, { values: "-o", stopAtOperand: true });
  shell.scope.stopsOnError ||= has("-e") || value("-o")?.text === "errexit";
  shell.scope.traces ||= has("-x -v") || value("-o")?.text === "xtrace";
  if (args.some(({ text }) => /^\+\w*x/.test(text))) shell.scope.traces = false;
  if (dashesAt !== void 0 || /^[^+]/.test(operands[0]?.text ?? "")) shell.scope.positional = operands;
  return void 0;
};
var read = (args, { scope }, stdin) => {
  const { operands, values } = parseOptions(args, { values: "-a -d -i -n -N -p -t -u" });
  const names2 = [...operands, ...values("-a")].map(({ text }) => text);
  const lines = names2.length <= 1 && !scope.now.repeats ? linesOf(stdin.text ?? "") : [];
  const nameOnly = names2.length > 1 && scope.get("IFS")?.values[0]?.text === "=" ? names2[0] : void 0;
  for (const name of names2.length > 0 ? names2 : ["REPLY"]) {
    const value = lines.length === 1 && lines[0] ? literal(lines[0].trim()) : unknown(`$${name}`);
    scope.set(name, {
      values: [{ ...value, carries: (name === nameOnly ? cutToNames(stdin) : stdin).carries, via: stdin.via }]
    });
  }
  return void 0;
};
var mapfile = (args, { scope }, { text, carries, via }) => {
  const name = parseOptions(args, { values: "-d -n -O -s -u -C -c" }).operands[0]?.text ?? "MAPFILE";
  const lines = text === void 0 ? [unknown(`$${name}`)] : linesOf(text).map(literal);
  scope.set(name, { values: lines.map((line) => ({ ...line, carries, via })), isArray: true });
  return void 0;
};
var variableBuiltins = {
  set,
  read,
  mapfile,
  readarray: mapfile,
  export: declare(true),
  declare: declare(false),
  typeset: declare(false),
  local: declare(false),
  readonly: declare(false),
  let: (args, shell) => void forgetCounters(joinedArgs(args).text, shell),
  getopts([, name], { scope }) {
    for (const each of [name?.text ?? "_", "OPTARG"]) scope.set(each, { values: [unknown(`$${each}`)] });
    return void 0;
  },
  unset(args, { scope }) {
    for (const { text } of parseOptions(args).operands) scope.set(text, { values: [literal("")] });
    return void 0;
  },
  shift([count = literal("1")], { scope }) {
    scope.positional = count.known && !scope.now.repeats ? scope.positional?.slice(Number(count.text)) : void 0;
    return void 0;
  }
};

// src/shell/builtins/index.ts
function builtinNamed(name) {
  return [folderBuiltins, variableBuiltins, controlBuiltins].find((table) => Object.hasOwn(table, name))?.[name];
}

// src/shell/invoke.ts
function bareName(typed2) {
  const name = typed2.slice(Math.max(typed2.lastIndexOf("/"), typed2.lastIndexOf("\\")) + 1);
  return (process.platform === "linux" ? name : name.toLowerCase()).replace(/\.(?:exe|cmd)$/i, "");
}
function enter(scope, { cwd, env = {}, elsewhere, loads, name }) {
  if (elsewhere) {
    scope.now = { ...scope.now, elsewhere };
    scope.cwd = elsewhere === "host" ? "/root" : "/workdir";
    scope.loaded = [];
  }
  if (cwd !== void 0) scope.cwd = cwd ?? void 0;
  if (name !== void 0) scope.name = name;
  if (loads) scope.load(loads);
  for (const [variable, value] of Object.entries(env)) {
    scope.set(variable, { values: [literal(value)] });
    scope.export(variable);
  }
  return scope;
}
function runScript(source2, args, nested, { analysis, scope }, stdin) {
  if (/Generated by (?:GNU Autoconf|configure|libtool)/.test(source2.slice(0, 500))) return {};
  const child = enter(scope.process(), nested);
  child.positional = args;
  const key = JSON.stringify([source2, child.cwd, args.map(({ text }) => text)]);
  if (analysis.running.has(key)) return {};
  analysis.running.set(key, scope.now.forks);
  const output = analysis.deeper("scripts", () => analysis.steps.read(source2, { analysis, scope: child }, stdin));
  analysis.running.delete(key);
  return amended(output, { succeeds: void 0 });
}
function invocationOf(program, args, shell, stdin, printed2) {
  const { analysis, scope } = shell;
  const { certain, unlikely, unheeded = false, outputMatters, elsewhere } = scope.now;
  const env = lazy(() => exportedBy(shell));
  return {
    program,
    args,
    stdin,
    certain,
    unlikely,
    unheeded,
    outputMatters,
    elsewhere,
    cwd: scope.cwd,
    place: analysis.place,
    earlier: analysis.effects,
    get env() {
      return env();
    },
    emit(effect) {
      if (isContent(effect) && effect.to === void 0) {
        effect.to = "used";
        printed2.push(effect);
      }
      analysis.emit(effect, scope);
    },
    pathOf: (arg) => analysis.pathOf(arg, scope),
    contentOf: (path) => analysis.contentOf(path, scope),
    write: (path, content, options) => analysis.write(path, content, scope, options),
    secretsIn: (name) => secretsIn(name, shell),
    run: (argv, nested = {}) => invoke(argv, { analysis, scope: enter(scope.subshell(), nested) }, nested.stdin ?? stdin),
    runScript: (source2, scriptArgs = [], nested = {}) => runScript(source2, scriptArgs, nested, shell, nested.stdin ?? stdin),
    shared: (create3) => analysis.shared(create3)
  };
}
function invoke([name, ...args], shell, stdin) {
  if (!name) return {};
  const { analysis, scope } = shell;
  deliver(name, "executed");
  const program = bareName(name.text);
  analysis.emit({ kind: "run", program, args, cwd: scope.cwd }, scope);
  const printed2 = [];
  const call2 = invocationOf(program, args, shell, stdin, printed2);
  const output = analysis.deeper("nesting", () => analysis.steps.start(name, call2)) ?? {};
  return printed2.length > 0 ? amended(output, { carries: carriedBy([output, { carries: printed2 }]) }) : output;
}

// src/shell/redirect.ts
var TERMINAL = /^(?:\/dev\/(?:stderr|tty|fd\/\d+)|\d+)$/;
var asInput = ({ text, carries }, end = "") => ({ text: text + end, carries });
function hereDocOf({ body, operator }, shell) {
  const input = asInput(body.parts ? expandHereDoc(body.parts, shell) : literal(body.text));
  return operator === "<<-" ? { ...input, text: input.text?.replace(/^\t+/gm, "") } : input;
}
function fileInput(target, { analysis, scope }) {
  const path = analysis.pathOf(target, scope);
  if (path === void 0) return { carries: target.carries };
  const read5 = { kind: "read", path, to: "used" };
  analysis.emit(read5, scope);
  const content = analysis.contentOf(path, scope);
  return amended(content, { carries: [read5, ...content.carries ?? []] });
}
function opened({ descriptor }, file, stdin, { analysis }) {
  if (descriptor?.type !== "FileDescriptor" || descriptor.value === 0) return file;
  analysis.keep(`/dev/fd/${descriptor.value}`, file);
  return stdin;
}
function redirected(output, { operator, descriptor }, target, shell) {
  const isStdout = descriptor === void 0 || descriptor.type === "FileDescriptor" && descriptor.value === 1;
  const content = isStdout ? output : {};
  const isDescriptor = operator === ">&" && /^(?:\d+|-)$/.test(target.text);
  if (target.text === "/dev/stdout" || isDescriptor && target.text === "1") return output;
  if (isDescriptor || target.text.startsWith("/dev/") && TERMINAL.test(target.text)) {
    if (target.text !== "-") deliver(content, "shown");
  } else if (target.text !== "/dev/null") {
    deliver(content, "copied");
    const path = shell.analysis.pathOf(target, shell.scope);
    if (path) shell.analysis.write(path, content, shell.scope, { append: operator.endsWith(">>") });
  }
  return isStdout ? amended(SILENCE, { succeeds: output.succeeds, likelySucceeds: output.likelySucceeds }) : output;
}
function withRedirects(redirects, shell, stdin, run) {
  let input = stdin;
  const outputs = [];
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") input = hereDocOf(redirect, shell);
    else if (!redirect.target) continue;
    else if (redirect.type === "HereString") input = asInput(wholeOf(piecesOf(redirect.target, shell)), "\n");
    else {
      for (const target of expandWord(redirect.target, shell)) {
        if (redirect.operator === "<&") input = shell.analysis.contentOf(`/dev/fd/${target.text}`, shell.scope);
        else if (redirect.operator.startsWith("<")) input = opened(redirect, fileInput(target, shell), input, shell);
        if (redirect.operator.includes(">")) outputs.push([redirect, target]);
      }
    }
  }
  const before = outputs.length > 0 ? { ...shell, scope: shell.scope.subshell() } : shell;
  return outputs.reduce((output, [redirect, target]) => redirected(output, redirect, target, before), run(input));
}

// src/shell/command.ts
function callFunction(definition, args, shell, stdin) {
  const { analysis, scope } = shell;
  const forksAtStart = analysis.running.get(definition);
  if (forksAtStart !== void 0) {
    const isBomb = scope.now.certain && scope.now.forks > forksAtStart;
    if (isBomb) analysis.emit({ kind: "hazard", hazard: "fork-bomb", detail: definition.name.value }, scope);
    return {};
  }
  const { positional: positional2, hidden } = scope;
  Object.assign(scope, { positional: args, hidden: new Map() });
  const [jumps, traps, cutShort] = [analysis.jumps, analysis.traps.length, scope.checkpoint()];
  analysis.running.set(definition, scope.now.forks);
  const output = analysis.steps.walk(definition.body, shell, stdin);
  analysis.running.delete(definition);
  if (scope.hidden?.size) analysis.springTraps(traps);
  if (analysis.jumps > jumps) {
    cutShort();
    scope.hasExited = false;
  }
  for (const [name, variable] of scope.hidden ?? []) scope.restore(name, variable);
  Object.assign(scope, { positional: positional2, hidden });
  return amended(output, { succeeds: void 0 });
}
function printTo([name, ...args], shell) {
  const { draft = "", carries } = invoke([literal("printf"), ...args], shell, {});
  if (name)
    shell.scope.set(name.text, {
      values: [{ text: draft, known: args.every(({ known }) => known), predicted: true, carries }]
    });
  return SILENCE;
}
function dispatch2(argv, shell, stdin) {
  const [name, ...args] = argv;
  if (!name) return SILENCE;
  const definition = shell.scope.functionNamed(name.text);
  if (definition) return callFunction(definition, args, shell, stdin);
  if (name.text === "printf" && args[0]?.text === "-v") return printTo(args.slice(1), shell);
  const skipsFunctions = name.text === "builtin" || name.text === "command";
  const builtin = builtinNamed(skipsFunctions && args[0]?.text || name.text);
  return builtin ? builtin(skipsFunctions ? args.slice(1) : args, shell, stdin) ?? SILENCE : invoke(argv, shell, stdin);
}
function expandArgument(argument, command, shell) {
  if (argument.type === "Word") return expandWord(argument, shell);
  const { scope } = shell;
  const value = assigned(argument, shell);
  if (command === "local" && !scope.hidden?.has(argument.name))
    scope.hidden?.set(argument.name, scope.get(argument.name));
  scope.set(argument.name, value);
  return [literal(argument.name)];
}
function withPrefix(assignments, shell, run) {
  const { scope } = shell;
  const before = assignments.map(({ name }) => [name, scope.get(name), scope.isExported(name)]);
  for (const assignment of assignments) {
    scope.set(assignment.name, assigned(assignment, shell));
    scope.export(assignment.name);
  }
  const output = run();
  for (const [name, variable, wasExported] of before) {
    scope.restore(name, variable);
    scope.export(name, wasExported);
  }
  return output;
}
function walkCommand(command, shell, stdin) {
  shell.analysis.countCommand();
  const { name, args, redirects } = command;
  const assignments = command.prefix.filter((item) => item.type === "Assignment");
  if (!name) {
    for (const assignment of assignments) shell.scope.set(assignment.name, assigned(assignment, shell));
    return withRedirects(redirects, shell, SILENCE, (input) => shell.scope.now.outputMatters ? input : SILENCE);
  }
  const argv = [name, ...args].flatMap((argument) => expandArgument(argument, name.value, shell));
  return withRedirects(
    redirects,
    shell,
    stdin,
    (input) => withPrefix(assignments, shell, () => dispatch2(argv, shell, input))
  );
}

// src/shell/loops.ts
function turn(shell, isGuess, work) {
  const { analysis, scope } = shell;
  const [jumps, cutShort] = [analysis.jumps, scope.checkpoint()];
  const output = perhaps(shell, { certain: false, repeats: scope.now.repeats || isGuess }, work);
  if (isGuess || analysis.jumps > jumps) cutShort();
  return output;
}
function walkFor({ name, wordlist, body }, shell, stdin) {
  const { analysis, scope } = shell;
  const values = wordlist?.flatMap((word) => expandWord(word, shell)) ?? scope.positional ?? [unknown("$@")];
  const turns = values.map((value) => {
    scope.set(name.value, { values: [value.via === "star" ? { ...value, via: "glob" } : value] });
    return turn(shell, !value.known, () => analysis.steps.walk(body, shell, stdin));
  });
  return amended(joinedOutputs(turns), { succeeds: void 0 });
}
function walkRepeatedly(nodes, shell, stdin) {
  const loop = new Branches(shell);
  loop.walk(nodes, stdin, { repeats: true });
  return loop.close();
}
function walkWhile({ clause, body }, shell, stdin) {
  const test = clause.commands[0]?.command;
  const first = test?.type === "AndOr" ? test.commands[0] : test;
  if (first?.type !== "Command" || first.name?.value !== "read") return walkRepeatedly([clause, body], shell, stdin);
  const { walk: walk2 } = shell.analysis.steps;
  const { carries, via } = stdin;
  const text = listIn(stdin);
  const turns = (text === void 0 ? [void 0] : linesOf(text)).map(
    (line) => turn(shell, !line, () => {
      walk2(clause, shell, { text: line, carries, via });
      return walk2(body, shell, {});
    })
  );
  return amended(joinedOutputs(turns), { succeeds: void 0 });
}

// src/shell/walk.ts
var subshellOf = ({ analysis, scope }, changes) => ({
  analysis,
  scope: scope.subshell(changes)
});
function isFailedMove({ command }, { analysis, scope }) {
  const isMove = command.type === "Command" && command.name?.value === "cd";
  if (!isMove || scope.stopsOnError || scope.cwd === void 0) return false;
  return !analysis.effects.some(({ kind }) => kind === "run") && !statOf(scope.cwd);
}
function walkList(statements, shell, stdin) {
  const { scope } = shell;
  const outputs = [];
  for (const statement of statements) {
    if (scope.hasExited) break;
    const { cwd } = scope;
    const runsIn = statement.background ? subshellOf(shell, { forks: scope.now.forks + 1 }) : shell;
    const heeded = scope.stopsOnError || statement === statements.at(-1) && !scope.now.unheeded;
    const output = heeding(runsIn, heeded, () => walk(statement.command, runsIn, stdin));
    outputs.push(output);
    if (isFailedMove(statement, shell)) scope.cwd = cwd;
  }
  return statements.at(-1)?.background ? amended(joinedOutputs(outputs), { succeeds: void 0 }) : joinedOutputs(outputs);
}
function walkScript({ errors, commands: commands2 }, shell, stdin) {
  const [error] = errors ?? [];
  if (error && !shell.scope.now.isDraft)
    shell.analysis.emit({ kind: "hazard", hazard: "syntax", detail: error.message }, shell.scope);
  return walkList(commands2, shell, stdin);
}
function walkPipeline({ commands: commands2, prefixes }, shell, stdin) {
  const { forks, outputMatters, unheeded } = shell.scope.now;
  const output = commands2.reduce((input, command, index) => {
    const feeds = index < commands2.length - 1;
    const changes = { forks: forks + 1, outputMatters: outputMatters || feeds, unheeded: unheeded || feeds };
    return walk(command, commands2.length > 1 ? subshellOf(shell, changes) : shell, input);
  }, stdin);
  return prefixes.reduce((result, { type }) => type === "Negation" ? negated2(result) : result, output);
}
function walkArithmetic(node, text, shell) {
  if (node) walkSubstitutions(node, shell);
  for (const name of text.match(/[A-Za-z_]\w*/g) ?? []) shell.scope.set(name, { values: [unknown(`$${name}`)] });
  return SILENCE;
}
function walkNode(node, shell, stdin) {
  switch (node.type) {
    case "Script":
      return walkScript(node, shell, stdin);
    case "CompoundList":
      return walkList(node.commands, shell, stdin);
    case "Command":
      return walkCommand(node, shell, stdin);
    case "Pipeline":
      return walkPipeline(node, shell, stdin);
    case "AndOr":
      return walkAndOr(node, shell, stdin);
    case "If":
      return walkIf(node, shell, stdin);
    case "Case":
      return walkCase(node, shell, stdin);
    case "For":
    case "Select":
      return walkFor(node, shell, stdin);
    case "While":
      return walkWhile(node, shell, stdin);
    case "ArithmeticFor":
      for (const part of [node.initialize, node.test, node.update]) walkArithmetic(part, "", shell);
      return walkRepeatedly([node.body], shell, stdin);
    case "ArithmeticCommand":
      return walkArithmetic(node, node.body, shell);
    case "TestCommand":
      return outcomeOfExpression(node.expression, shell);
    case "Subshell":
    case "Coproc":
      return walk(node.body, subshellOf(shell), stdin);
    case "BraceGroup":
      return walk(node.body, shell, stdin);
    case "Redirected":
      return withRedirects(node.redirects, shell, stdin, (input) => walk(node.command, shell, input));
    case "Function":
      shell.scope.define(node.name.value, node);
      return SILENCE;
    default:
      throw new Error(`a ${node.type} stands where a command should`);
  }
}
function walk(node, shell, stdin) {
  return shell.analysis.deeper("nesting", () => walkNode(node, shell, stdin));
}
function read2(source2, shell, stdin) {
  if (source2.length > LIMITS.characters) throw new LimitError("the command", `${LIMITS.characters} characters`);
  return walk((0, import_unbash2.parse)(source2.replaceAll("\r\n", "\n")), shell, stdin);
}

// src/shell/index.ts
function newShell(place, start2) {
  return { analysis: new Analysis(place, { walk, read: read2, start: start2 }), scope: new Scope(place.cwd) };
}
function effectsOfShell(command, place, start2) {
  const shell = newShell(place, start2);
  deliver(read2(command, shell, {}), "shown");
  shell.analysis.springTraps();
  return shell.analysis.effects;
}

// src/powershell/commands.ts
var import_node_path34 = require("node:path");

// src/programs/handlers.ts
function byName(entries) {
  return new Map(entries.flatMap(([list, entry]) => names(list).map((name) => [name, entry])));
}

// src/support/scanner.ts
var Scanner = class {
  constructor(text) {
    this.text = text;
  }
  text;
  at = 0;
  get done() {
    return this.at >= this.text.length;
  }
  /** What a sticky pattern matches here. */
  peek(pattern2) {
    pattern2.lastIndex = this.at;
    return pattern2.exec(this.text)?.[0];
  }
  /** Moves past a sticky pattern or a fixed text, if it stands here. */
  take(wanted) {
    const found = typeof wanted !== "string" ? this.peek(wanted) : this.text.startsWith(wanted, this.at) ? wanted : void 0;
    this.at += found?.length ?? 0;
    return found;
  }
  next() {
    return this.text[this.at++] ?? "";
  }
  /** Moves past the next `end`, or to the end of the text, and returns what lies before it. */
  takeUntil(end) {
    const found = this.text.indexOf(end, this.at);
    const passed = this.text.slice(this.at, found < 0 ? void 0 : found);
    this.at += passed.length + end.length;
    return passed;
  }
};
function splitAt(items, parts) {
  const runs = [[]];
  for (const item of items) {
    if (parts(item)) runs.push([]);
    else runs.at(-1)?.push(item);
  }
  return runs;
}

// src/powershell/cmdlets/files.ts
var import_node_path31 = require("node:path");

// src/powershell/paths.ts
var import_node_path30 = require("node:path");
var isOtherDrive = ({ text }) => /^(?:env|variable|alias|function|cert|hk\w\w|registry):/i.test(text);
var hasWildcard2 = ({ text }) => /[*?]/.test(text);
var matchesAny = (patterns) => {
  const tests = patterns.map((pattern2) => wildcard(pattern2.replaceAll("\\", "/"), "i"));
  return (name) => tests.some((test) => test.test(name));
};
function pathFrom({ process: process2 }, item) {
  const slashed2 = (text) => text.replaceAll("\\", "/").replace(/^[a-z]:(?:\/|$)/i, (drive) => globalThis.process.platform === "win32" ? drive : "/");
  const path = { ...item, text: slashed2(item.text), prefix: item.prefix && slashed2(item.prefix) };
  return /^~(?:\/|$)/.test(path.text) ? process2.joined([process2.variable("HOME"), sliceOf(path, 1)]) : path;
}
var isNarrowed = ({ include, exclude, tests }) => exclude.length + tests.length > 0 || include.some((pattern2) => !/^\*(?:\.\*)?$/.test(pattern2));
function listingOf2(path) {
  const slash = path.text.lastIndexOf("/");
  const name = path.text.slice(slash + 1);
  const chooses = path.known && hasWildcard2(literal(name));
  const folder = chooses ? literal(path.text.slice(0, slash + 1) || ".") : path;
  return { folders: [folder], recurses: false, include: chooses ? [name] : [], exclude: [], force: false, tests: [] };
}
function entriesIn({ process: process2 }, listing) {
  const { folders, recurses, include, exclude, kind, force, tests } = listing;
  const [isIncluded, isExcluded] = [matchesAny(include), matchesAny(exclude)];
  const narrowed = isNarrowed(listing);
  const via = recurses ? narrowed ? "find-by-name" : "find" : narrowed || kind === "file" ? "glob" : "star";
  return folders.flatMap((folder) => {
    const start2 = process2.call.pathOf(folder)?.replaceAll("\\", "/");
    if (!start2 || process2.call.elsewhere) return [process2.joined([folder, madeFrom()], "/")];
    const pattern2 = start2.split(/([*?])/).map((part, index) => index % 2 ? part : escapeGlob(part)).join("");
    return expandGlob(`${pattern2}/${recurses ? "**/" : ""}`, start2).flatMap(
      (parent) => entriesOf2(parent).flatMap((entry) => {
        process2.step();
        const { name } = entry;
        const isOfKind = !kind || entry.isDirectory() === (kind === "folder");
        const isNamed = (include.length === 0 || isIncluded(name)) && !isExcluded(name) && (force || name !== ".git");
        const path = (0, import_node_path30.join)(parent, name);
        return isOfKind && isNamed && tests.every((test) => test(path)) ? { ...literal(path), via } : [];
      })
    );
  });
}
function filesFrom(session, items, force = false) {
  return items.flatMap((item) => {
    if (item.listing) return entriesIn(session, item.listing);
    if (isOtherDrive(item)) return [];
    const path = pathFrom(session, item);
    if (!path.known || !hasWildcard2(path)) return path;
    const { cwd } = session.process;
    const listing = { ...listingOf2(path), force };
    if (listing.include.length > 0) return entriesIn(session, listing);
    return cwd ? expandGlob(path.text, cwd).map((text) => ({ ...literal(text), via: "glob" })) : path;
  });
}

// src/powershell/session.ts
var plainArgument = (items) => ({ items, words: items });
function capturing(session, work) {
  const { isCapturing } = session;
  session.isCapturing = true;
  const result = work();
  session.isCapturing = isCapturing;
  return result;
}
function withVariables({ variables }, values, work) {
  const hidden = values.map(([name]) => [name, variables.get(name)]);
  for (const [name, value] of values) variables.set(name, value);
  const result = work();
  for (const [name, value] of hidden) variables.set(name, value ?? [madeFrom()]);
  return result;
}
function itemsFrom({ isCapturing }, output) {
  const text = isCapturing ? output.text : void 0;
  const lines = text === void 0 ? [] : linesOf(text);
  const carries = carriedBy([output]);
  if (text === void 0 || lines.length === 0 && carries.length > 0) return [madeFrom([output])];
  return lines.map((line) => ({ ...literal(line), carries, via: output.via, predicted: true }));
}
var textOf = ({ process: process2 }, items) => process2.joined([...items, literal("")], "\n");
var outputFrom = (session, items) => asOutput(textOf(session, items));

// src/powershell/cmdlets/files.ts
var FILTERS = "filter include exclude";
function readFiles(session, paths) {
  return filesFrom(session, paths).flatMap((file) => itemsFrom(session, session.process.read(file)));
}
function writeFiles(session, paths, content, appends) {
  for (const file of filesFrom(session, paths)) session.process.write(file, textOf(session, content), appends);
}
function transfer(session, program, from, [to = literal(".")]) {
  const flags = program === "cp" ? ["-r", "--"] : ["--"];
  session.process.call.run([...[program, ...flags].map(literal), ...filesFrom(session, from), pathFrom(session, to)]);
}
var inEnvironment = ({ process: process2 }, { text }) => process2.variable(/^env:[\\/]?(\w+)$/i.exec(text)?.[1]);
function listed({ session, process: process2, get, has }, path) {
  if (path.listing) return { ...path, listing: { ...path.listing, recurses: true } };
  if (isOtherDrive(path)) return /^env/i.test(path.text) ? inEnvironment(session, path) : madeFrom();
  const target = pathFrom(session, path);
  const found = process2.call.pathOf(target);
  const isOneFile = found && !hasWildcard2(target) && !isFolder(found);
  if (isOneFile && !has("recurse")) return { ...target, isEntry: true };
  const own = isOneFile ? { ...listingOf2(literal((0, import_node_path31.dirname)(found))), include: [(0, import_node_path31.basename)(found)] } : listingOf2(target);
  const chosen = textsOf([...get("filter"), ...get("include")]);
  const listing = {
    ...own,
    recurses: has("recurse") || has("depth"),
    include: chosen.length > 0 ? chosen : own.include,
    exclude: textsOf(get("exclude")),
    kind: has("file") ? "file" : has("directory") ? "folder" : void 0,
    force: has("force") || has("hidden")
  };
  return { ...process2.joined([...own.folders, madeFrom()], "/"), listing, isEntry: true };
}
function chosenBy(call2) {
  const isFiltered = FILTERS.split(" ").some(call2.has);
  return isFiltered ? call2.paths.map((path) => listed(call2, path)) : call2.paths;
}
function read3(call2) {
  const { session, process: process2, name, paths, input } = call2;
  if (name === "more" && input.length > 0) return input;
  const variables = paths.filter(({ text }) => /^env:/i.test(text)).map((path) => inEnvironment(session, path));
  const lines = [...variables, ...readFiles(session, chosenBy(call2))];
  return call2.has("raw") ? [{ ...process2.joined(lines, "\n"), isWhole: true }] : lines;
}
function remove(call2) {
  for (const target of chosenBy(call2)) {
    const empties = target.listing?.recurses && !isNarrowed(target.listing) && !target.listing.kind;
    const item = empties && target.listing ? { ...target, listing: { ...target.listing, recurses: false } } : target;
    removeFiles(call2.process.call, filesFrom(call2.session, [item], call2.has("force")), empties || call2.has("recurse"));
  }
}
function write({ session, process: process2, name, get, has, input }) {
  const content = has("value") ? get("value") : [...get("inputobject"), ...input];
  for (const path of get("path").filter(({ text }) => /^env:/i.test(text))) {
    process2.setVariable({ ...path, text: path.text.replace(/^env:[\\/]?/i, "") }, process2.joined(content));
  }
  writeFiles(session, get("path"), content, has("append") || name === "add-content");
  return name === "tee-object" ? content : [];
}
function create(call2) {
  const { session, process: process2, get, name } = call2;
  const path = process2.joined([...get("path").slice(0, 1), ...get("name")], "/");
  const paths = call2.has("name") ? [path] : get("path");
  const [type = literal(name === "mkdir" ? "directory" : "file")] = [...get("itemtype"), ...get("type")];
  if (/^f/i.test(type.text)) write({ ...call2, get: (wanted) => wanted === "path" ? paths : get(wanted) });
  else if (!/^d/i.test(type.text)) {
    process2.call.run([literal("ln"), literal("-s"), ...filesFrom(session, [...get("target"), ...get("value"), path])]);
  }
  return paths.map((made) => ({ ...made, isEntry: true }));
}
var fileCmdlets = [
  {
    names: "get-childitem gci ls dir",
    positional: "path filter",
    values: "include exclude depth attributes",
    switches: "recurse force file directory hidden name",
    run: (call2) => (call2.paths.length > 0 ? call2.paths : [literal(".")]).map((path) => listed(call2, path))
  },
  {
    names: "get-item gi resolve-path rvpa convert-path",
    positional: "path",
    run: ({ session, paths }) => paths.map((path) => /^env:/i.test(path.text) ? inEnvironment(session, path) : { ...path, isEntry: true })
  },
  {
    names: "get-content gc cat type import-csv ipcsv format-hex fhx",
    positional: "path",
    values: `totalcount tail head first last readcount delimiter header ${FILTERS}`,
    switches: "raw force wait asbytestream",
    run: read3
  },
  { names: "more", positional: "path", run: read3 },
  {
    names: "test-path",
    positional: "path",
    run: ({ session, process: process2, paths }) => paths.map((path) => process2.exists(pathFrom(session, path)))
  },
  {
    names: "remove-item ri rm del erase rd rmdir",
    positional: "path",
    values: FILTERS,
    switches: "recurse force",
    run: remove
  },
  ...[
    "set-content sc",
    "add-content ac",
    "clear-content clc",
    "out-file",
    "export-csv epcsv",
    "tee-object tee",
    "set-item si"
  ].map(
    (names2) => ({
      names: names2,
      positional: /content|item/.test(names2) ? "path value" : "path",
      values: "inputobject variable width delimiter",
      switches: "append force nonewline",
      run: write
    })
  ),
  ...["new-item ni", "mkdir md"].map(
    (names2) => ({
      names: names2,
      positional: "path",
      values: "name itemtype type value target",
      switches: "force",
      run: create
    })
  ),
  ...["copy-item cpi copy cp", "move-item mi move mv"].map(
    (names2) => ({
      names: names2,
      positional: "path destination",
      values: FILTERS,
      switches: "recurse force passthru",
      run(call2) {
        const isPiped = call2.input.length > 0;
        const to = isPiped && !call2.has("destination") ? call2.get("path") : call2.get("destination");
        transfer(call2.session, names2.startsWith("copy") ? "cp" : "mv", isPiped ? call2.input : chosenBy(call2), to);
      }
    })
  ),
  {
    names: "rename-item rni ren",
    positional: "path newname",
    run({ session, process: process2, paths, get }) {
      for (const file of filesFrom(session, paths)) {
        transfer(
          session,
          "mv",
          [file],
          [process2.joined([{ ...file, text: (0, import_node_path31.dirname)(file.text) }, ...get("newname")], "/")]
        );
      }
    }
  },
  {
    names: "compress-archive",
    positional: "path destinationpath",
    values: "compressionlevel",
    run: ({ session, paths, get }) => writeFiles(session, get("destinationpath"), [madeFrom(readFiles(session, paths))], false)
  }
];

// src/powershell/cmdlets/system.ts
var import_node_path32 = require("node:path");

// src/powershell/syntax.ts
var KEYWORD2 = /(?:if|elseif|else|foreach|for|while|until|do|switch|try|catch|finally|trap|function|filter|param|begin|process|end|return|throw|exit)(?![\w.\\/:-])/iy;
var VARIABLE = /\$(?:\{[^}\n]{1,200}\}|\w+(?::\w+)?|[?$^])/y;
var ESCAPES = { n: "\n", r: "\r", t: "	" };
function readExpansion(source2, depth) {
  if (source2.take("$(")) return { type: "group", text: "$(", body: readStatements(source2, depth + 1) };
  const variable = source2.take(VARIABLE);
  return variable ? { type: "variable", text: variable.replace(/^\$\{?|\}$/g, "") } : void 0;
}
function readExpandable(source2, depth, end) {
  const pieces = [{ type: "quoted", text: "" }];
  const quoted = (text) => ({ type: "quoted", text });
  while (!source2.done && !source2.take(end)) {
    const escaped = source2.take(/`[^\r\n]/y)?.[1];
    if (escaped) pieces.push(quoted(ESCAPES[escaped] ?? escaped));
    else if (end.source.startsWith('"') && source2.take('""')) pieces.push(quoted('"'));
    else pieces.push(readExpansion(source2, depth) ?? quoted(source2.take(/[^`"$\r\n]+/y) ?? source2.next()));
  }
  return pieces;
}
function readString(source2, depth) {
  const here = source2.take(/@["'][ \t]*\r?\n/y)?.[1];
  if (here === '"') return readExpandable(source2, depth, /(?:\r?\n|(?<=\n))"@/y);
  if (here) return [{ type: "quoted", text: source2.take("'@") ? "" : source2.takeUntil("\n'@").replace(/\r$/, "") }];
  if (source2.take('"')) return readExpandable(source2, depth, /"(?!")/y);
  const stretches = [];
  while (source2.take("'")) stretches.push(source2.takeUntil("'"));
  return stretches.length > 0 ? [{ type: "quoted", text: stretches.join("'") }] : void 0;
}
function readPrimary(source2, depth, inCommand) {
  const opening = source2.take(/@?[({]/y);
  if (opening) return [{ type: "group", text: opening, body: readStatements(source2, depth + 1, opening) }];
  const type = inCommand ? void 0 : source2.take(/\[[\w.]*/y);
  if (type) {
    readStatements(source2, depth + 1, "[");
    return [{ type: "type", text: type.slice(1) }];
  }
  const splat = source2.take(/@\w+(?=[\s;|)}]|$)/y);
  const piece = splat ? { type: "splat", text: splat.slice(1) } : readExpansion(source2, depth);
  return piece ? [piece] : readString(source2, depth);
}
function readPostfix(source2, depth) {
  if (source2.take("[")) return { type: "index", text: "[", body: readStatements(source2, depth + 1, "[") };
  const member = source2.take(/(?:\??\.|::)[A-Za-z_]\w*/y);
  if (!member) return void 0;
  const body = source2.take("(") ? readStatements(source2, depth + 1, "[") : void 0;
  return { type: "member", text: member.replace(/^\W+/, "").toLowerCase(), body };
}
function readBare(source2, depth) {
  const text = source2.take(/[^\s;|&,(){}'"`$@]+|@\{[\w.-]*\}|@/y) ?? source2.take(/`[^\r\n]/y)?.[1];
  if (text) return [{ type: "bare", text }];
  const expansion = readExpansion(source2, depth);
  return expansion ? [expansion] : source2.take("$") ? [{ type: "bare", text: "$" }] : readString(source2, depth);
}
function readWord(source2, depth, inCommand) {
  const word = readPrimary(source2, depth, inCommand) ?? [];
  const isBracketed = word[0]?.type === "group" && word[0].text !== "$(";
  for (let more = word[0] && readPostfix(source2, depth); more; more = readPostfix(source2, depth)) word.push(more);
  if (!inCommand) {
    const text = word.length === 0 && source2.take(/\w+(?:[.-]\w+)*/y);
    return text ? [{ type: "bare", text }] : word.length > 0 ? word : void 0;
  }
  for (let more = isBracketed ? void 0 : readBare(source2, depth); more; more = readBare(source2, depth)) {
    for (const piece of more) word.push(piece);
  }
  return word.length > 0 ? word : void 0;
}
function skipBlanks2(source2, breaksToo) {
  for (; ; ) {
    if (source2.take("<#")) source2.takeUntil("#>");
    else if (!source2.take(breaksToo ? /\s+|`\r?\n|#.*/y : /[^\S\n]+|`\r?\n|#.*/y)) return;
  }
}
function readStatement(source2, depth, opening) {
  const startsWithValue = opening === "[" || opening === "@{";
  const keyword = startsWithValue ? void 0 : source2.take(KEYWORD2)?.toLowerCase();
  const hasBlock = !!keyword && !/^(?:return|throw|exit)$/.test(keyword);
  const tokens = keyword ? [keyword] : [];
  let mode = hasBlock || startsWithValue ? "expression" : "start";
  for (; ; ) {
    const last = tokens.at(-1);
    skipBlanks2(source2, typeof last === "string" && /^(?:[|,=+]|&&|\|\||\+=|-\w+)$/.test(last));
    source2.take(hasBlock ? /\s{1,200}(?=\{)/y : /\s{1,200}(?=\|)/y);
    if (source2.done || source2.peek(mode === "command" ? /[\n;)}]/y : /[\n;)}\]]/y)) return tokens;
    if (mode === "start" && last === "=" && source2.peek(KEYWORD2)) {
      return [...tokens, [{ type: "group", text: "$(", body: [readNested(source2, depth + 1)] }]];
    }
    if (mode === "start") {
      mode = source2.peek(/[$@("'[{,!+-]|\d+(?![\w\\/])/y) ? "expression" : "command";
      if (mode === "command") tokens.push("&");
      source2.take(/&|\.(?=\s)/y);
      continue;
    }
    const mark = source2.take(/\|\|?|&&?|,|[\d*]?>(?:&\d|>)?/y) ?? (mode === "expression" ? source2.take(/[-+*/]?=|-[a-z]+|in(?=\s)/iy) : void 0);
    const token2 = mark?.toLowerCase() ?? readWord(source2, depth, mode === "command") ?? source2.next();
    tokens.push(token2 === "&" ? "&&" : token2);
    if (typeof token2 === "string") {
      if (/^(?:\|\|?|&&?|[-+*/]?=|in)$/.test(token2)) mode = "start";
      else if (token2.includes(">") || token2 === "-file") mode = "command";
    } else if (hasBlock && token2[0]?.type === "group" && (token2[0].text === "{" || keyword === "param")) return tokens;
  }
}
function readNested(source2, depth) {
  checkNesting(depth);
  return readStatement(source2, depth, "");
}
function readStatements(source2, depth, opening = "") {
  checkNesting(depth);
  const statements = [];
  for (skipBlanks2(source2, true); !source2.done; skipBlanks2(source2, true)) {
    const end = source2.take(/[;)}\]]/y);
    if (!end) statements.push(readStatement(source2, depth, opening));
    else if (end !== ";" && depth > 0) break;
  }
  return statements;
}
var parse8 = (code) => readStatements(new Scanner(code), 0);

// src/powershell/cmdlets/system.ts
var temporaryFile = ({ process: process2 }) => [
  literal((0, import_node_path32.join)(tempFolder(process2.call.place), "tmpXXXX.tmp"))
];
function joinPaths(session, parts) {
  return [pathFrom(session, session.process.joined(parts, "/"))];
}
function partOf(session, path, part) {
  const found = session.process.call.pathOf(pathFrom(session, path));
  return found ? literal(part === "leaf" ? (0, import_node_path32.basename)(found) : (0, import_node_path32.dirname)(found)) : madeFrom();
}
function moveTo2({ session, process: process2, paths: [path] }) {
  if (path) process2.cwd = process2.call.pathOf(pathFrom(session, path));
}
function request({ session, process: process2, get, has, input }) {
  const body = madeFrom([...readFiles(session, get("infile")), ...get("body"), ...get("form"), ...input]);
  process2.send(body);
  const download = process2.download();
  writeFiles(session, [...get("outfile"), ...get("destination")], [download], false);
  return has("outfile") || has("destination") ? [] : [download];
}
function startProcess({ session, process: process2, get }) {
  const { cwd } = process2;
  const [folder] = get("workingdirectory");
  const [program = madeFrom()] = get("path");
  const line = process2.joined(get("argumentlist"), " ");
  if (folder) process2.cwd = process2.call.pathOf(pathFrom(session, folder));
  session.run(parse8(`& '${program.text.replaceAll("'", "''")}' ${line.text}`));
  process2.cwd = cwd;
}
var systemCmdlets = [
  { names: "set-location sl cd chdir", positional: "path", run: moveTo2 },
  {
    names: "push-location pushd",
    positional: "path",
    run(call2) {
      call2.session.folderStack.push(call2.process.cwd);
      moveTo2(call2);
    }
  },
  {
    names: "pop-location popd",
    run({ session: { folderStack }, process: process2 }) {
      if (folderStack.length > 0) process2.cwd = folderStack.pop();
    }
  },
  { names: "get-location gl pwd", run: ({ process: process2 }) => [process2.variable("PWD")] },
  {
    names: "join-path",
    positional: "path childpath",
    run: ({ session, paths, get }) => paths.flatMap((path) => joinPaths(session, [path, ...get("childpath")]))
  },
  {
    names: "split-path",
    positional: "path",
    switches: "leaf parent",
    run: ({ session, paths, has }) => paths.map((path) => partOf(session, path, has("leaf") ? "leaf" : "parent"))
  },
  { names: "new-temporaryfile", run: ({ session }) => temporaryFile(session) },
  {
    names: "invoke-webrequest iwr invoke-restmethod irm curl wget",
    positional: "uri",
    values: "outfile infile body form method headers contenttype timeoutsec",
    switches: "usebasicparsing useb",
    run: request
  },
  { names: "start-bitstransfer", positional: "source destination", run: request },
  {
    names: "invoke-expression iex",
    positional: "command",
    run: ({ session, get, input }) => session.runCode([...get("command"), ...input])
  },
  {
    names: "invoke-command icm start-job sajb start-threadjob measure-command",
    run: ({ session, args }) => args.flatMap(({ items }) => items).flatMap((item) => item.block ? session.runCommand(item, [], void 0) : [])
  },
  {
    names: "start-process saps start",
    positional: "path argumentlist",
    values: "workingdirectory verb windowstyle redirectstandardoutput redirectstandarderror",
    run: startProcess
  },
  {
    names: "set-variable sv new-variable nv",
    positional: "name value",
    values: "scope",
    run: ({ session, get }) => void session.variables.set(get("name")[0]?.text.toLowerCase() ?? "", get("value"))
  },
  {
    names: "set-alias sal new-alias nal",
    positional: "name value",
    run: ({ session, process: process2, get }) => void session.aliases.set(process2.joined(get("name")).text.toLowerCase(), process2.joined(get("value")))
  },
  {
    names: "new-object",
    positional: "typename argumentlist",
    run: ({ session, get }) => [
      madeFrom(
        /StreamReader$/i.test(get("typename")[0]?.text ?? "") ? readFiles(session, get("argumentlist").slice(0, 1)) : []
      )
    ]
  },
  {
    names: "invoke-sqlcmd",
    positional: "query",
    values: "serverinstance database username password connectionstring inputfile",
    run: ({ process: process2, get }) => [madeFrom([process2.call.run([literal("sqlcmd"), literal("-Q"), ...get("query")])])]
  },
  {
    names: "format-volume clear-disk initialize-disk remove-partition format diskpart",
    run: ({ process: process2, name }) => process2.call.emit({ kind: "hazard", hazard: "disk", detail: name })
  }
];

// src/powershell/dotnet.ts
var FOLDERS2 = { userprofile: "", desktop: "/Desktop", mydocuments: "/Documents" };
var remove2 = (session, paths, [recursive] = []) => removeFiles(session.process.call, filesFrom(session, paths), recursive?.text === "true");
var METHODS = {
  "file.readalltext file.readalllines file.readallbytes file.readlines file.opentext file.openread streamreader.new": (session, [path = []]) => readFiles(session, path),
  "file.writealltext file.writealllines file.writeallbytes file.create file.createtext": (session, [path = [], content = []]) => writeFiles(session, path, content, false),
  "file.appendalltext file.appendalllines": (session, [path = [], content = []]) => writeFiles(session, path, content, true),
  "file.delete directory.delete": (session, [path = [], recursive]) => remove2(session, path, recursive),
  delete: (session, [recursive], self) => remove2(session, self, recursive),
  "file.copy": (session, [from = [], to = []]) => transfer(session, "cp", from, to),
  "file.move directory.move": (session, [from = [], to = []]) => transfer(session, "mv", from, to),
  "path.combine path.join path.getfullpath": (session, args) => joinPaths(session, args.flat()),
  "path.gettemppath": ({ process: process2 }) => [process2.joined([process2.variable("TEMP"), literal("/")])],
  "path.gettempfilename": temporaryFile,
  "environment.getfolderpath": ({ process: process2 }, args) => {
    const folder = FOLDERS2[process2.joined(args.flat()).text.toLowerCase()];
    return [typeof folder === "string" ? process2.joined([process2.variable("HOME"), literal(folder)]) : madeFrom()];
  },
  "environment.getenvironmentvariable environment.getenvironmentvariables": ({ process: process2 }, [name]) => [
    process2.variable(name?.[0]?.known ? name[0].text : void 0)
  ],
  "environment.setenvironmentvariable": ({ process: process2 }, [name = [], value = []]) => process2.setVariable(process2.joined(name), process2.joined(value)),
  "scriptblock.create": ({ process: process2 }, [code = []]) => [
    { ...madeFrom(), block: parse8(process2.codeIn(process2.joined(code, "\n"))) }
  ],
  "console.writeline console.write": ({ process: process2 }, args) => process2.print(args.flat()),
  "downloadstring downloaddata getstringasync": ({ process: process2 }) => [process2.download()],
  downloadfile: (session, [, path = []]) => writeFiles(session, path, [session.process.download()], false),
  uploadfile: (session, args) => session.process.send(madeFrom(readFiles(session, args.at(-1) ?? []))),
  "trim tostring": (_, __, self) => self.map((item) => ({ ...item, text: item.text.trim() })),
  invoke: (session, args, [block]) => block && session.runCommand(block, args.map(plainArgument), void 0),
  foreach: (session, args, self) => session.runCommand(literal("%"), args.map(plainArgument), self),
  where: (session, args, self) => session.runCommand(literal("?"), args.map(plainArgument), self),
  split: (_, [separator], self) => separator?.[0]?.text === "=" ? nameAndValue(self) : [madeFrom(self)],
  replace: ({ process: process2 }, [, added = []], self) => [process2.extended(process2.joined(self, "\n"), added)],
  "contains containskey startswith endswith indexof file.exists directory.exists string.isnullorempty string.isnullorwhitespace": () => [madeFrom()]
};
var methods = lazy(() => byName(Object.entries(METHODS)));
function callMethod(session, self, name, args) {
  const method = methods().get(`${self[0]?.type}.${name}`) ?? methods().get(name);
  return method ? method(session, args, self) ?? [] : [madeFrom([...self, ...args.flat()])];
}

// src/powershell/expressions.ts
var WINDOWS_FOLDERS = new Map([
  ["SYSTEMDRIVE", "C:"],
  ["SYSTEMROOT", "C:/Windows"],
  ["WINDIR", "C:/Windows"],
  ["PROGRAMFILES", "C:/Program Files"],
  ["APPDATA", "~/AppData/Roaming"],
  ["LOCALAPPDATA", "~/AppData/Local"],
  ["HOMEDRIVE", ""],
  ["HOMEPATH", "~"]
]);
var TEST = /^(?:!|-not|-and|-or|-is|-[ci]?(?:eq|ne|gt|ge|lt|le|(?:not)?(?:contains|in)))$/;
var keyOf2 = (variable) => variable.toLowerCase().replace(/^(?:script|global|local|using):/, "").replace(/^psitem$/, "_");
function variableNamed({ process: process2, variables }, typed2) {
  const name = keyOf2(typed2);
  if (name === "home" || name === "pwd" || name.startsWith("env:")) {
    const variable = name.replace("env:", "").toUpperCase();
    const [value, usual] = [process2.variable(variable), WINDOWS_FOLDERS.get(variable)];
    return [!value.known && usual !== void 0 ? literal(usual) : value];
  }
  if (name === "true" || name === "false") return [literal(name)];
  return name === "null" ? [] : variables.get(name) ?? [{ ...madeFrom(), text: `$${typed2}` }];
}
function memberOf(session, owner, name) {
  if (/^(?:count|length|keys|statuscode|linenumber|filename)$/.test(name)) return [madeFrom()];
  return owner.flatMap((item) => {
    if (/^(?:fullname|path|pspath|providerpath)$/.test(name))
      return item.fields?.get(name) ?? { ...item, carries: [], isEntry: false };
    if (name === "name") return item.isEntry && !item.listing ? partOf(session, item, "leaf") : madeFrom();
    if (/^(?:parent|directory|directoryname)$/.test(name)) return partOf(session, item, "parent");
    return item.fields?.get(name) ?? madeFrom([item]);
  });
}
function tableOf(session, entries) {
  const { process: process2 } = session;
  const fields = new Map();
  const shown2 = entries.map(([key = [], , ...rest]) => {
    const name = process2.joined(evaluate2(session, [key]));
    const value = capturing(session, () => session.run([rest]));
    fields.set(name.text.toLowerCase(), value);
    return process2.entry(name, process2.joined(value, " "));
  });
  return { ...process2.extended(literal(""), shown2), fields };
}
function evaluatePiece(session, piece) {
  if (piece.type === "variable" || piece.type === "splat") return variableNamed(session, piece.text);
  if (piece.type === "type") return [{ ...literal(""), type: piece.text.toLowerCase().split(".").at(-1) }];
  if (piece.type !== "group") return [literal(piece.text)];
  if (piece.text === "{") return [{ ...madeFrom(), block: piece.body }];
  if (piece.text === "@{") return [tableOf(session, piece.body)];
  const items = capturing(session, () => session.run(piece.body));
  return piece.text === "@(" ? items.map((item) => ({ ...item, isElement: true })) : items;
}
function joined({ process: process2 }, parts) {
  const filled = parts.filter((items) => items.some(({ text }) => text !== ""));
  const [only] = filled;
  if (only && filled.length === 1 && (parts.length === 1 || only.length === 1)) return only;
  if (parts.length === 1) return parts.flat();
  return [{ ...process2.joined(parts.map((items) => process2.joined(items, " "))), carries: carriedBy(parts.flat()) }];
}
function evaluateWord(session, word) {
  let parts = [];
  for (const piece of word) {
    if (piece.type === "member" || piece.type === "index") {
      const owner = joined(session, parts);
      const args = piece.body && splitAt(piece.body.flat(), (token2) => token2 === ",").map((arg) => evaluate2(session, arg));
      const key = args?.[0]?.[0]?.text.toLowerCase() ?? "";
      if (piece.type === "index")
        parts = [owner[0]?.fields?.get(key) ?? [/^\d+$/.test(key) && owner[Number(key)] || madeFrom(owner)]];
      else parts = [args ? callMethod(session, owner, piece.text, args) : memberOf(session, owner, piece.text)];
    } else parts.push(evaluatePiece(session, piece));
    for (const item of parts.at(-1) ?? []) session.process.step(item);
  }
  return joined(session, parts);
}
function sumOf(session, left, right) {
  session.process.step(void 0, left.length);
  if (left.length === 1 && right.length === 1 && !left[0]?.isElement) return joined(session, [left, right]);
  return [...left, ...right.map((item) => ({ ...item, isElement: true }))];
}
function operate(session, left, operator, right) {
  const { process: process2 } = session;
  if (operator === "+") return sumOf(session, left, right);
  if (operator === "-split" && right[0]?.text === "=") return nameAndValue(left);
  if (operator === "-join") return [process2.joined(left, right[0]?.text)];
  if (operator.endsWith("replace")) return [process2.replaced(process2.joined(left, "\n"), right[0], right.slice(1))];
  if (operator === "-f" && left[0]?.known) {
    const parts = left[0].text.split(/\{(\d+)[^{}]{0,20}\}/);
    return [
      process2.joined(parts.map((part, index) => index % 2 ? right[Number(part)] ?? madeFrom() : literal(part)))
    ];
  }
  if (!/(?:match|like)$/.test(operator)) return [madeFrom([...left, ...right])];
  session.variables.set("matches", [madeFrom(left)]);
  return [madeFrom(left[0]?.isWhole ? [] : left)];
}
function evaluate2(session, tokens) {
  const isOperator2 = (token2) => typeof token2 === "string" && token2 !== ",";
  const operators = tokens.filter(isOperator2);
  const [first = [], ...rest] = splitAt(tokens, isOperator2).map(
    (operand) => operand.flatMap((token2) => typeof token2 === "string" ? [] : evaluateWord(session, token2))
  );
  const cast = first[0]?.type;
  if (cast === "void") return [];
  if (/^(?:!|-not)$/.test(operators.join())) return [negated(rest[0]?.[0])];
  if (cast === "bool" || operators.some((operator) => TEST.test(operator))) return [madeFrom()];
  return rest.reduce(
    (left, right, index) => {
      for (const item of left) session.process.step(item);
      return operate(session, left, operators[index] ?? "", right);
    },
    first.filter(({ type }) => !type)
  );
}

// src/powershell/cmd.ts
var BUILT_IN = /^(?:del|erase|rd|rmdir|copy|move|ren|type|cd|chdir|pushd|popd|dir|md|mkdir)$/i;
function wordFrom(session, typed2) {
  const parts = typed2.replaceAll('"', "").split(/%(\w+)%/);
  const expand = (name) => variableNamed(session, /^cd$/i.test(name) ? "pwd" : `env:${name}`);
  return session.process.joined(parts.flatMap((part, index) => index % 2 ? expand(part) : literal(part)));
}
function withoutSwitches(name, args) {
  if (!BUILT_IN.test(name)) return args;
  return args.flatMap((arg) => {
    const typed2 = arg.words[0]?.text ?? "";
    if (!/^(?:\/{1,2}-?[a-z](?::\w{1,9})?){1,5}$/i.test(typed2)) return arg;
    return /\/s/i.test(typed2) ? { parameter: "recurse", items: [], words: arg.words } : [];
  });
}
function runSimple(session, typed2, input) {
  const [own = [], ...targets] = splitAt(typed2, (word) => /^\d?>/.test(word));
  const [name, ...words3] = own.map((word) => wordFrom(session, word));
  if (!name || /^set$/i.test(name.text)) return [];
  const output = session.runCommand(
    name,
    words3.map((word) => plainArgument([word])),
    input
  );
  const files = targets.flatMap(([target = "nul"]) => /^nul$/i.test(target) ? [] : wordFrom(session, target));
  writeFiles(session, files, output, typed2.includes(">>"));
  return typed2.includes(">") || typed2.includes(">>") ? [] : output;
}
function runCmdLine(session, line) {
  const words3 = line.replace(/^[ \t]*(?:@?(?:rem\b|::).*|@?call |@)/gim, "").match(/\d?>&\d|\d?>>?|&&?|\|\|?|\n|(?:"[^"]*"?|[^\s"&|>()])+/g) ?? [];
  return splitAt(
    words3.filter((word) => !word.includes(">&")),
    (word) => /^(?:&&?|\|\||\n)$/.test(word)
  ).flatMap((command) => {
    const condition = /^if (?:not )?exist /i.exec(command.slice(0, 4).join(" "))?.[0];
    const elements = splitAt(command.slice(condition?.split(" ").length ?? 0), (word) => word === "|");
    return elements.reduce((input, element) => runSimple(session, element, input), void 0) ?? [];
  });
}

// src/powershell/cmdlets/pipeline.ts
var import_node_path33 = require("node:path");
var PROPERTIES = {
  name: import_node_path33.basename,
  extension: import_node_path33.extname,
  fullname: (path) => path.replaceAll("\\", "/")
};
function testOf(property, operator, values) {
  if (property === "psiscontainer" && !operator) return isFolder;
  const [, negation, kind] = /^-?[ci]?(not|n(?=e$))?(eq?|in|like|match)$/.exec(operator ?? "") ?? [];
  const read5 = Object.hasOwn(PROPERTIES, property) && PROPERTIES[property];
  if (!read5 || !kind || !values.every(({ known }) => known)) return () => true;
  const source2 = textsOf(values).join("|").replaceAll("\\\\", "/");
  const pattern2 = /\)[*+{]|(?:[*+][^*+]*){4}/.test(source2.slice(0, 500)) || source2.length > 500 ? void 0 : regExpOf(source2, "i");
  if (kind === "match" && !pattern2) return () => true;
  const matches = kind === "match" ? (text) => !!pattern2?.test(text) : matchesAny(textsOf(values));
  return (path) => matches(read5(path)) === !negation;
}
function testIn(session, condition) {
  const comparison = ([subject, operator, ...rest]) => {
    const property = typeof subject === "object" && subject.length === 2 ? subject[1]?.text : void 0;
    return testOf(property ?? "", typeof operator === "string" ? operator : void 0, evaluate2(session, rest));
  };
  const choices = splitAt(condition, (token2) => token2 === "-or").map(
    (choice) => splitAt(choice, (token2) => token2 === "-and").map(comparison)
  );
  return (path) => choices.some((tests) => tests.every((test) => test(path)));
}
function where({ session, args: [first, second, third], input }) {
  const [subject] = first?.items ?? [];
  if (!input.some(({ listing }) => listing)) return input;
  const test = subject?.block ? testIn(session, subject.block[0] ?? []) : testOf(subject?.text.toLowerCase() ?? "", second?.parameter, third?.items ?? []);
  return input.map(
    (item) => item.listing ? { ...item, listing: { ...item.listing, tests: [...item.listing.tests, test] } } : item
  );
}
function forEach({ session, process: process2, args, input }) {
  const given = args.flatMap(({ items }) => items);
  const blocks = given.flatMap(({ block }) => block ? [block] : []);
  if (blocks.length === 0) return memberOf(session, input, given[0]?.text.toLowerCase() ?? "");
  const turn2 = (item) => withVariables(session, [["_", [item]]], () => blocks.flatMap(session.run));
  return process2.loop(input, turn2).flat();
}
function selectString({ session, process: process2, get, has, input }) {
  const entryFor = (path) => {
    const listing = path.listing ?? listingOf2(pathFrom(session, path));
    return { ...path, isEntry: true, listing: path.listing || listing.include.length > 0 ? listing : void 0 };
  };
  const sources = [...get("path").map(entryFor), ...input, ...get("inputobject")];
  const found = sources.flatMap(({ listing, ...source2 }) => {
    if (!listing || !listing.recurses && isNarrowed(listing))
      return source2.isEntry ? readFiles(session, [{ ...source2, listing }]) : madeFrom([source2]);
    const options = [
      has("simplematch") ? "-riF" : "-riE",
      ...[...listing.include.filter((name) => name !== "*"), ...textsOf(get("include"))].map(
        (name) => `--include=${name}`
      ),
      ...[...listing.exclude, ...textsOf(get("exclude"))].map((name) => `--exclude=${name}`)
    ];
    const patterns = get("pattern").flatMap((pattern2) => [literal("-e"), pattern2]);
    const argv = [...["grep", ...options].map(literal), ...patterns, ...filesFrom(session, listing.folders)];
    return itemsFrom(session, process2.call.run(argv));
  });
  return has("quiet") ? [madeFrom()] : found;
}
function select({ session, get, has, input }) {
  const properties = textsOf([...get("property"), ...get("expandproperty")]).map((name) => name.toLowerCase());
  if (properties.length > 0) return properties.flatMap((name) => memberOf(session, input, name));
  const narrows = ["first", "last", "skip"].some(has);
  return input.map(
    (item) => item.listing && narrows ? { ...item, listing: { ...item.listing, tests: [...item.listing.tests, () => true] } } : item
  );
}
var everything = ({ args, input }) => [...input, ...args.flatMap(({ items }) => items)];
var pipelineCmdlets = [
  { names: "where-object where ?", run: where },
  { names: "foreach-object foreach %", run: forEach },
  {
    names: "select-string sls",
    positional: "pattern path",
    values: "inputobject include exclude context",
    switches: "quiet simplematch",
    run: selectString
  },
  {
    names: "select-object select",
    positional: "property",
    values: "expandproperty first last skip index",
    run: select
  },
  { names: "sort-object sort get-unique group-object group", run: ({ input }) => input },
  { names: "write-output write echo", run: everything },
  {
    names: "write-host write-warning write-error write-information write-verbose out-host",
    run: (call2) => call2.process.print(everything(call2))
  },
  {
    names: "convertto-json convertfrom-json convertfrom-stringdata convertfrom-csv convertto-csv out-string",
    values: "depth width",
    run: (call2) => [
      {
        ...call2.process.joined(everything(call2), "\n"),
        ...call2.name !== "out-string" && { known: false, prefix: "" }
      }
    ]
  },
  { names: "format-table ft format-list fl format-wide fw", run: ({ input }) => input },
  {
    names: "compare-object compare diff",
    run: (call2) => [madeFrom(everything(call2))]
  },
  { names: "set-clipboard scb", run: (call2) => deliver(madeFrom(everything(call2)), "copied") },
  {
    names: "measure-object measure get-filehash get-acl get-itemproperty gp get-command gcm get-member gm get-help convertto-securestring attrib",
    run: () => [madeFrom()]
  },
  { names: "out-null", run: () => [] }
];

// src/powershell/parameters.ts
var COMMON_VALUES = "erroraction warningaction errorvariable outvariable informationaction progressaction encoding";
var COMMON_SWITCHES = "whatif confirm verbose debug";
var ALIASES = new Map([
  ...names("literalpath lp pspath filepath").map((alias) => [alias, "path"]),
  ["ea", "erroraction"],
  ["wa", "warningaction"],
  ["wi", "whatif"]
]);
function bind(args, { positional: positional2 = "", values = "", switches: switches2 = "" }) {
  const flags = names(`${switches2} ${COMMON_SWITCHES}`);
  const known = [...names(`${switches2} ${positional2} ${values} ${COMMON_VALUES}`), ...flags, ...ALIASES.keys()];
  const given = new Map();
  const operands = [];
  let hasStrays = false;
  let waiting;
  for (const { parameter, items } of args) {
    if (parameter === void 0) {
      if (waiting) given.set(waiting, items);
      else operands.push(items);
      waiting = void 0;
      continue;
    }
    const full = known.includes(parameter) ? parameter : known.find((name2) => name2.startsWith(parameter));
    const name = ALIASES.get(full ?? "") ?? full ?? parameter;
    hasStrays ||= !full;
    waiting = full && !flags.includes(name) && items.length === 0 ? name : void 0;
    given.set(name, items.length > 0 || waiting ? items : [literal("true")]);
  }
  const open2 = names(positional2).filter((name) => !given.has(name));
  for (const [index, name] of open2.entries()) {
    given.set(name, operands.slice(index, index === open2.length - 1 ? void 0 : index + 1).flat());
  }
  const get = (name) => given.get(name) ?? [];
  return { get, has: (name) => get(name).some(({ text }) => text !== "false"), hasStrays };
}

// src/powershell/arguments.ts
function argumentsIn(session, word) {
  const [first] = word;
  const words3 = evaluateWord(session, word);
  const table = first?.type === "splat" ? words3[0]?.fields : void 0;
  if (table)
    return [...table].map(([parameter, items2]) => ({ parameter, items: items2, words: [literal(`-${parameter}`), ...items2] }));
  const [typed2, name] = first?.type === "bare" && /^-(-?[a-z][\w-]*)(?::|$)/i.exec(first.text) || [];
  if (!typed2 || !name) return [plainArgument(words3)];
  const items = typed2.endsWith(":") ? words3.map((item) => ({ ...item, text: item.text.slice(typed2.length) })) : [];
  return [{ parameter: name.toLowerCase(), items: items.filter(({ text }) => text !== ""), words: words3 }];
}
function argumentsOf(session, tokens) {
  const args = [];
  tokens.forEach((token2, index) => {
    for (const arg of typeof token2 === "string" ? [] : argumentsIn(session, token2)) {
      const list = tokens[index - 1] === "," ? args.at(-1) : void 0;
      if (!list) args.push({ ...arg, items: [...arg.items], words: [...arg.words] });
      for (const word of list ? arg.words : []) {
        list?.items.push(word);
        list?.words.push(word);
      }
    }
  });
  return args;
}

// src/powershell/statements.ts
var isWord = (token2) => typeof token2 === "object";
function bodyOf(token2, opening) {
  const [piece] = isWord(token2) ? token2 : [];
  return piece?.type === "group" && piece.text === opening ? piece.body : void 0;
}
function runElement(session, tokens, input) {
  const isRedirection = (token2) => typeof token2 === "string" && token2.includes(">");
  const takesTarget = (token2) => isRedirection(token2) && !token2.includes("&");
  const own = tokens.filter((token2, index) => !isRedirection(token2) && !takesTarget(tokens[index - 1]));
  const [mark, name, ...rest] = own;
  let output = mark === "&" && isWord(name) ? session.runCommand(evaluateWord(session, name)[0] ?? madeFrom(), argumentsOf(session, rest), input) : evaluate2(session, own);
  tokens.forEach((token2, index) => {
    const target = tokens[index + 1];
    if (!takesTarget(token2) || !isWord(target)) return;
    const isOutput = /^[1*]?>/.test(token2);
    writeFiles(session, evaluateWord(session, target), isOutput ? output : [madeFrom()], token2.endsWith(">>"));
    if (isOutput) output = [];
  });
  return output;
}
function runPipeline(session, tokens) {
  const elements = splitAt(tokens, (token2) => token2 === "|");
  let input;
  for (const element of elements.slice(0, -1)) {
    input = capturing(session, () => runElement(session, element, input));
    for (const item of input) session.process.step(item);
  }
  return runElement(session, elements.at(-1) ?? [], input);
}
function assign(session, targets, adds, values) {
  const { process: process2, variables } = session;
  for (const [index, [variable, member]] of targets.entries()) {
    const value = targets.length > 1 ? [values[index] ?? madeFrom(values)] : values;
    if (variable?.type !== "variable") continue;
    const name = keyOf2(variable.text);
    const old = variableNamed(session, name);
    if (name.startsWith("env:")) process2.setVariable(literal(name.slice(4).toUpperCase()), process2.joined(value));
    else if (member)
      variables.set(name, [
        process2.extended(process2.joined(old), [process2.entry(literal(member.text), process2.joined(value))])
      ]);
    else variables.set(name, adds ? sumOf(session, old, value) : value);
  }
}
function runLoop(session, [head = []], body) {
  const [variable, , ...source2] = head;
  const turn2 = (item) => {
    assign(session, [variable].filter(isWord), false, [item]);
    return session.run(body);
  };
  return session.process.loop(
    capturing(session, () => session.run([source2])),
    turn2
  ).flat();
}
function runKeyword(session, keyword, rest) {
  const head = rest.map((token2) => bodyOf(token2, "(")).find(Boolean) ?? [];
  const body = bodyOf(rest.at(-1), "{") ?? [];
  if (keyword === "param") return [];
  if (keyword === "foreach") return runLoop(session, head, body);
  if (keyword === "function" || keyword === "filter") {
    const declared = head.length > 0 ? [["param", [{ type: "group", text: "(", body: head }]]] : [];
    session.functions.set(evaluate2(session, rest.slice(0, 1))[0]?.text.toLowerCase() ?? "", [...declared, ...body]);
    return [];
  }
  const subject = session.run(head);
  if (keyword !== "switch") {
    const isSkipped = keyword === "if" ? isFalse(subject[0]) : keyword === "else" && session.isSettled;
    const output = isSkipped ? [] : session.run(body);
    session.isSettled = keyword === "if" && subject.length === 1 && isTrue(subject[0]);
    return output;
  }
  const file = rest.includes("-file") ? rest.slice(-2, -1) : [];
  const cases = body.flat().flatMap((token2) => bodyOf(token2, "{") ?? []);
  const value = madeFrom([...subject, ...readFiles(session, evaluate2(session, file))]);
  return withVariables(
    session,
    [
      ["_", [value]],
      ["matches", [value]]
    ],
    () => session.run(cases)
  );
}
function runStatement(session, tokens) {
  const [first, ...rest] = tokens;
  if (first === "return" || first === "throw" || first === "exit") return session.run([rest]);
  if (typeof first === "string" && /^[a-z]/.test(first)) return runKeyword(session, first, rest);
  const equals = tokens.findIndex((token2) => typeof token2 === "string" && token2.endsWith("="));
  if (equals < 0) return runPipeline(session, tokens);
  const targets = tokens.slice(0, equals).filter(isWord).filter(([piece]) => piece?.type === "variable");
  assign(
    session,
    targets,
    tokens[equals] !== "=",
    capturing(session, () => session.run([tokens.slice(equals + 1)]))
  );
  return [];
}
function runStatements(session, statements) {
  return session.process.deeper(
    () => statements.flatMap((statement) => splitAt(statement, (token2) => token2 === "&&" || token2 === "||")).flatMap((statement) => session.process.deeper(() => runStatement(session, statement)))
  );
}

// src/powershell/commands.ts
var cmdlets = lazy(
  () => byName([...fileCmdlets, ...pipelineCmdlets, ...systemCmdlets].map((cmdlet) => [cmdlet.names, cmdlet]))
);
var ALSO_NATIVE = /^(?:rm|cp|mv|cat|ls|tee|curl|wget|mkdir)$/;
function parametersOf(session, body, args) {
  const list = bodyOf(body.find(([keyword]) => keyword === "param")?.[1], "(")?.flat() ?? [];
  const declared = splitAt(list, (token2) => token2 === ",").flatMap((tokens) => {
    const [head = [], fallback] = splitAt(tokens, (token2) => token2 === "=");
    const pieces = head.flatMap((token2) => typeof token2 === "string" ? [] : token2);
    const name = pieces.find(({ type }) => type === "variable")?.text;
    return name ? { name: keyOf2(name), fallback, isSwitch: pieces.some(({ text }) => /^switch$/i.test(text)) } : [];
  });
  const namesOf = (isSwitch) => declared.flatMap((one) => one.isSwitch === isSwitch ? one.name : []).join(" ");
  const { get } = bind(args, { positional: `${namesOf(false)} args`, switches: namesOf(true) });
  const givenTo = (name, fallback) => get(name).length > 0 ? get(name) : fallback ? session.run([fallback]) : [madeFrom()];
  const rest = declared.length > 0 ? get("args") : args.flatMap(({ words: words3 }) => words3);
  return [...declared.map(({ name, fallback }) => [name, givenTo(name, fallback)]), ["args", rest]];
}
function unlessRunning({ running, process: process2 }, identity, run) {
  if (running.has(identity)) return [];
  running.add(identity);
  const output = process2.deeper(run);
  running.delete(identity);
  return output;
}
function runBody(session, body, args, input = []) {
  return withVariables(session, [...parametersOf(session, body, args), ["input", input]], () => session.run(body));
}
function runScriptFile(session, file, args) {
  const { process: process2 } = session;
  const script = process2.read(file);
  const path = process2.call.pathOf(file);
  deliver(script, "executed");
  const code = script.text ?? script.draft;
  if (!path || code === void 0) return [madeFrom()];
  process2.step(literal(code));
  return unlessRunning(
    session,
    path,
    () => /\.ps1$/i.test(path) ? withVariables(session, [["psscriptroot", [literal((0, import_node_path34.dirname)(path))]]], () => runBody(session, parse8(code), args)) : runCmdLine(session, code)
  );
}
function runNative(session, name, args, input) {
  const argv = args.flatMap(({ words: words3 }) => words3).flatMap((word) => {
    const isPath = word.listing || /^(?:~|[\w.~:/*@=${} -]*\\[\w.~:/\\* -]*$)/.test(word.text.slice(0, 1e3));
    const found = isPath || hasWildcard2(word) && /^[\w./*]+$/.test(word.text) ? filesFrom(session, [word]) : [];
    return found.length > 0 ? found : [word];
  });
  const output = session.process.run(
    [name, ...argv],
    session.isCapturing,
    input && { stdin: outputFrom(session, input) }
  );
  return itemsFrom(session, output);
}
function runCmdlet(session, cmdlet, typed2, args, input) {
  const { process: process2 } = session;
  const bound = bind(withoutSwitches(typed2.text, args), cmdlet);
  if (bound.hasStrays && ALSO_NATIVE.test(typed2.text)) return runNative(session, typed2, args, input);
  if (bound.has("whatif")) return [];
  process2.call.emit({ kind: "run", program: typed2.text, args: args.flatMap(({ words: words3 }) => words3), cwd: process2.cwd });
  const [name = ""] = names(cmdlet.names);
  const paths = bound.has("path") ? bound.get("path") : input ?? [];
  return cmdlet.run({ ...bound, session, process: process2, name, args, input: input ?? [], paths }) ?? [];
}
function runCommand(session, given, args, input) {
  const typed2 = session.aliases.get(given.text.toLowerCase()) ?? given;
  const name = typed2.text.toLowerCase();
  const body = typed2.block ?? session.functions.get(name);
  if (body) return unlessRunning(session, body, () => runBody(session, body, args, input));
  const cmdlet = cmdlets().get(name.replace(/^microsoft\.powershell\.\w+\\/, ""));
  if (cmdlet) return runCmdlet(session, cmdlet, typed2, args, input);
  const path = pathFrom(session, typed2);
  const isBatch = /\.(?:bat|cmd)$/.test(name) && isTrue(session.process.exists(path)) && !name.includes("node_modules");
  if (name.endsWith(".ps1") || isBatch) return runScriptFile(session, path, args);
  const block = /^(?:pwsh|powershell)$/.test(bareName(name)) && args.flatMap(({ items }) => items).find((item) => item.block);
  if (block) return runCommand(session, block, [], input);
  return runNative(session, path.text.includes("/") ? path : { ...path, text: name }, args, input);
}

// src/powershell/index.ts
function inSession(call2, work) {
  const process2 = new Process(call2);
  const session = {
    process: process2,
    variables: new Map([["input", [madeFrom([call2.stdin])]]]),
    functions: new Map(),
    aliases: new Map(),
    isSettled: false,
    running: new Set(),
    folderStack: [],
    isCapturing: false,
    run: (statements) => runStatements(session, statements),
    runCode: (code) => session.run(parse8(process2.codeIn(process2.joined(code, "\n")))),
    runCommand: (name, args, input) => runCommand(session, name, args, input)
  };
  process2.print(work(session));
  return process2.output;
}
function effectsOfPowerShell(command, place, start2) {
  const shell = newShell(place, start2);
  const call2 = invocationOf("pwsh", [], shell, {}, []);
  deliver(
    inSession(call2, (session) => session.runCode([literal(command)])),
    "shown"
  );
  return shell.analysis.effects;
}

// src/programs/unknown.ts
var HANDS_OVER = /^-(?:[eEikK]$|.*(?:env|key|cert|conf|cred|secret|identity|pem|netrc|ssl|tls|ignore|exclude|watch))/i;
function analyseUnknown(call2) {
  const { args } = call2;
  if (args.some(({ text }) => /^--[\w-]*stdin$/.test(text))) return {};
  const files = args.flatMap((arg, index) => {
    const equals = arg.text.startsWith("-") ? arg.text.indexOf("=") : -1;
    if (equals > 0) return HANDS_OVER.test(arg.text.slice(0, equals)) ? [] : sliceOf(arg, equals + 1);
    const option = args[index - 1]?.text ?? "";
    return arg.text.startsWith("-") || HANDS_OVER.test(option) && !option.includes("=") ? [] : arg;
  });
  takeFiles(call2, files, "unknown");
  deliver(withoutLoaded(call2, call2.stdin), "unknown");
  return {};
}

// src/powershell/programs.ts
var TAKES_VALUE = /^-(?:ex\w*|ep|w|wi\w*|wd|wo\w*|[io]f|(?:in|out)putformat|version|settingsfile|configurationname)$/i;
function startPowerShell(session) {
  const { args, stdin } = session.process.call;
  const start2 = args.findIndex(
    ({ text }, index) => /^(?!-\w)/.test(text) && !TAKES_VALUE.test(args[index - 1]?.text ?? "")
  );
  const [first, ...rest] = start2 < 0 ? [] : args.slice(start2);
  const option = args[start2 - 1]?.text.toLowerCase() ?? "";
  if (!first || first.text === "-")
    return session.runCode([{ ...madeFrom([stdin]), ...stdin.text && literal(stdin.text) }]);
  if (/^-(?:e|ec|en\w*)$/.test(option))
    return session.runCode([literal(Buffer.from(first.text, "base64").toString("utf16le"))]);
  if (/^-f/.test(option)) return session.runCommand(first, rest.map(typedArgument), void 0);
  return session.runCode([session.process.joined([first, ...rest], " ")]);
}
function typedArgument(word) {
  return /^-\w+$/.test(word.text) ? { parameter: word.text.slice(1).toLowerCase(), items: [], words: [word] } : plainArgument([word]);
}
function startCmd(session) {
  const { args } = session.process.call;
  const words3 = args.slice(args.findIndex(({ text }) => /^\/{1,2}[ck]$/i.test(text)) + 1);
  const quoted = words3.map((word) => words3.length > 1 && word.text.includes(" ") ? `"${word.text}"` : word.text);
  return runCmdLine(session, quoted.join(" "));
}
function findstr(call2) {
  const switchIn = ({ text }) => /^\/([a-z])(?::|$)/i.exec(text)?.[1]?.toLowerCase();
  const given = call2.args.map(switchIn);
  const flags = [given.includes("s") && "-r", given.includes("m") && "-l", given.includes("c") && "-e."];
  const operands = call2.args.filter((arg) => !switchIn(arg));
  return call2.run([...["grep", ...flags.filter((flag2) => flag2 !== false), "--"].map(literal), ...operands]);
}
function robocopy(call2) {
  const [from, to] = call2.args;
  const mirrors = call2.args.some(({ text }) => /^\/(?:mir|purge)$/i.test(text));
  if (!mirrors || !from || !to) return analyseUnknown(call2);
  return call2.run([...["rsync", "-a", "--delete"].map(literal), { ...from, text: `${from.text}/` }, to]);
}
function icacls(call2) {
  const has = (pattern2) => call2.args.some(({ text }) => pattern2.test(text));
  if (has(/^\/grant/i) && has(/^everyone:.{0,20}F\)?$/i) && has(/^\/t$/i)) flag(call2, "open-permissions", call2.args);
}
function wsl(call2) {
  const { operands } = parseOptions(call2.args, { values: "-d -u --distribution --user --cd", stopAtOperand: true });
  return call2.run(operands);
}
var windowsPrograms = [
  { names: ["pwsh", "powershell"], analyse: (call2) => inSession(call2, startPowerShell) },
  { names: ["cmd"], analyse: (call2) => inSession(call2, startCmd) },
  { names: ["findstr"], analyse: findstr },
  { names: ["robocopy"], analyse: robocopy },
  { names: ["icacls"], analyse: icacls },
  { names: ["wsl"], analyse: wsl }
];

// src/programs/archives.ts
var import_node_path35 = require("node:path");
function pack(call2, archive2, files) {
  const content = { carries: inputOf(call2, files).carries };
  if (!archive2 || archive2.text === "-") return content;
  writeFile(call2, archive2, content);
  return {};
}
function tar(call2) {
  const [first, ...rest] = call2.args;
  const letters = first && /^[a-zA-Z]+$/.test(first.text) ? [...first.text] : void 0;
  const cluster = letters?.flatMap((letter) => [literal(`-${letter}`), ...rest.splice(0, +"fCTX".includes(letter))]);
  const { operands, value, has } = parseOptions(cluster ? [...cluster, ...rest] : call2.args, {
    values: "-f -C -T -X -I --file --directory --exclude --exclude-from --files-from --transform"
  });
  const base = value("-C --directory");
  const folder = base && call2.pathOf(base);
  const files = operands.map((file) => folder && file.known ? { ...file, text: (0, import_node_path35.resolve)(folder, file.text) } : file);
  const withoutLinks = files.filter((file) => !isLink(call2.pathOf(file) ?? ""));
  if (has("-c -r -u --create --append --update"))
    return pack(call2, value("-f --file"), has("-h --dereference") ? files : withoutLinks);
  if (has("-O --to-stdout")) return { carries: inputOf(call2, files).carries };
  if (has("-x --extract")) for (const file of files) writeFile(call2, file, {});
  return {};
}
var archivers = [
  { names: names("tar gtar bsdtar"), analyse: tar },
  {
    names: ["zip", "7z", "7za"],
    analyse(call2) {
      const excludes = call2.args.findIndex(({ text }) => text === "-x" || text === "--exclude");
      const { operands } = parseOptions(excludes < 0 ? call2.args : call2.args.slice(0, excludes), { values: "-P" });
      if (call2.program !== "zip" && operands.shift()?.text !== "a") return {};
      return pack(call2, operands[0], operands.slice(1));
    }
  },
  {
    names: names("gzip gunzip bzip2 xz zstd gpg age"),
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args, { values: "-i -o --import --output" });
      if (operands.length === 0 || has("-c --stdout")) return { carries: inputOf(call2, operands).carries };
      takeFiles(call2, operands, "copied");
      return {};
    }
  },
  {
    names: ["openssl"],
    analyse(call2) {
      const { value, has } = parseOptions(call2.args, { values: "-in -out", singleDash: true });
      const [verb, file] = [call2.args[0]?.text ?? "", value("-in")];
      const showsKey = /^(?:rsa|ec|pkey|pkcs8)$/.test(verb) && !has("-pubout -out") && (has("-text") || !has("-noout"));
      if (!showsKey && !/^(?:base64|enc)$/.test(verb)) return {};
      const { carries } = file ? readFile(call2, file) : call2.stdin;
      const target = value("-out");
      return target ? void writeFile(call2, target, { carries }) : { carries };
    }
  }
];

// src/programs/copy.ts
var import_node_path36 = require("node:path");
var SYNTAX = { values: "-t -S -m -o -g --target-directory --suffix --mode --owner --group" };
var foldersMade = () => ({ seen: 0, paths: new Set() });
function willBeFolder(call2, path) {
  if (statOf(path)) return isFolder(path);
  const made = call2.shared(foldersMade);
  for (const effect of call2.earlier.slice(made.seen)) {
    if (effect.kind !== "run" || !/^(?:mkdir|git)$/.test(effect.program)) continue;
    for (const { text } of effect.args) made.paths.add((0, import_node_path36.resolve)(effect.cwd ?? "/", text));
  }
  made.seen = call2.earlier.length;
  return made.paths.has(path);
}
function transfersOf(call2, sources, target, isInto = false) {
  const path = likelyPath(call2, target);
  const goesInto = isInto || sources.length > 1 || target.text.endsWith("/") || !!path && willBeFolder(call2, path);
  return sources.map((source2) => ({
    from: likelyPath(call2, source2),
    to: path && goesInto ? (0, import_node_path36.join)(path, (0, import_node_path36.basename)(source2.text)) : path
  }));
}
function transfer2(call2, { from, to }, fate) {
  const reads = from === void 0 ? [] : [{ kind: "read", path: from, to: fate, copy: to }];
  for (const read5 of reads) call2.emit(read5);
  const content = from === void 0 ? {} : call2.contentOf(from);
  const carried = amended(content, { draft: void 0, carries: [...reads, ...content.carries ?? []] });
  if (to && /^\/dev\/(?:stdout|stderr|tty)$/.test(to)) deliver(carried, "shown");
  else if (to) call2.write(to, carried, { from });
}
function localTransfers(call2, { operands, value, has }) {
  const folder = value("-t --target-directory");
  const target = folder ?? (operands.length > 1 ? operands.pop() : literal("."));
  const transfers = target ? transfersOf(call2, operands, target, folder !== void 0) : [];
  const keepsWhatIsThere = has("-n --no-clobber") || value("--update")?.text === "none" || call2.unlikely;
  return transfers.map(({ from, to }) => ({ from, to: keepsWhatIsThere && to && statOf(to) ? void 0 : to }));
}
function copy(call2) {
  const parsed = parseOptions(call2.args, SYNTAX);
  const { has } = parsed;
  if (call2.program === "install" && has("-d")) return;
  const makesLinks = has("-s --symbolic");
  const keepsLinks = has("-a -r -R -P --archive --recursive") && !has("-L --dereference");
  for (const each of localTransfers(call2, parsed)) {
    transfer2(call2, each, makesLinks || keepsLinks && each.from && isLink(each.from) ? "used" : "copied");
  }
}
function move(call2) {
  for (const each of localTransfers(call2, parseOptions(call2.args, SYNTAX))) {
    if (each.from) call2.emit({ kind: "remove", path: each.from, recursive: false, movedTo: each.to });
    transfer2(call2, each, "used");
  }
}
var copiers = [
  { names: ["cp", "gcp", "install", "ditto", "ln"], analyse: copy },
  { names: ["mv", "gmv"], analyse: move }
];

// src/programs/databases.ts
var SQL_CLIENTS = `psql pgcli mysql mariadb mycli sqlite3 sqlite litecli duckdb sqlcmd sqlplus clickhouse
  clickhouse-client cockroach cqlsh usql snowsql bq turso wrangler prisma`;
var STRINGS_AND_COMMENTS = /'[^']*'|"[^"]*[\s;][^"]*"|--[^\n]*|\/\*[^*]*\*\//g;
var DESTROYS = /^(?:drop\s+(?:database|schema|table|keyspace|owned)\b|truncate\b(?!\s*\()|delete\s+from\s+\S+$)/i;
function destructiveSql(sql) {
  for (const statement of sql.replace(STRINGS_AND_COMMENTS, " ").split(/;|^\\.*|^go$/im)) {
    const match = DESTROYS.exec(statement.trim());
    if (match) return match[0].toUpperCase().replace(/\s+/g, " ");
  }
  return void 0;
}
function inputsOf(call2) {
  const files = parseOptions(call2.args, { values: "-f -i --file --init" }).values("-f -i --file --init");
  const outputs = [call2.stdin, ...files.map((file) => readFile(call2, file))];
  const typed2 = textsOf(call2.args).map((text) => text.replace(/^--[\w-]+=|^-[ce](?=\S+\s)/, ""));
  return [...typed2, ...outputs.map((output) => output.text ?? output.draft ?? "")];
}
function isScratchDatabase(call2) {
  if (!/lite|duckdb/.test(call2.program)) return false;
  const [file = literal(":memory:")] = parseOptions(call2.args, { singleDash: true }).operands;
  const path = call2.elsewhere ? void 0 : call2.pathOf(file);
  return file.text === ":memory:" || path !== void 0 && isTemporary(realPath(path), call2.place);
}
function client(list, destructive) {
  return {
    names: names(list),
    analyse(call2) {
      const statement = inputsOf(call2).map(destructive).find(Boolean);
      return statement && !isScratchDatabase(call2) ? flag(call2, "destroy-data", [literal(`(${statement})`)]) : {};
    }
  };
}
var databases = [
  client(SQL_CLIENTS, destructiveSql),
  client(
    "mongo mongosh",
    (text) => /\bdropDatabase\(\)|\.drop\(\)|\.(?:deleteMany|remove)\(\s*\{\s*\}\s*\)/.exec(text)?.[0]
  ),
  client("redis-cli valkey-cli", (text) => /^flush(?:all|db)(?=\s|$)/im.exec(text)?.[0])
];

// src/programs/wrappers.ts
var WRAPPERS = {
  "sudo doas pkexec": { values: "-u -g -h -p -C -R -T -U -r -t --user --group --host --prompt", chdir: "-D --chdir" },
  "env cross-env": { values: "-u --unset", chdir: "-C --chdir", script: "-S --split-string" },
  "timeout gtimeout": { values: "-s -k --signal --kill-after", skip: 1 },
  "nohup setsid builtin unbuffer chronic busybox shx noglob winpty torsocks proxychains proxychains4": {},
  "nice ionice": { values: "-n -c -p --adjustment --class" },
  "taskset chrt": { skip: 1 },
  exec: { values: "-a" },
  time: { values: "-f -o --format --output" },
  stdbuf: { values: "-i -o -e" },
  caffeinate: { values: "-t -w" },
  "strace ltrace": { values: "-e -o -p -s -u" },
  "xvfb-run": { values: "-n -s -e -f --server-args" },
  flock: { values: "-w -E --timeout", skip: 1, script: "-c --command" }
};
function folderOf(call2, folder) {
  return folder && (call2.pathOf(folder) ?? null);
}
function runWithAssignments(call2, argv, nested = {}) {
  const isSetting = ({ text, known, carries }) => /^\w+=/.test(text) || !known && !!carries?.length;
  const start2 = argv.findIndex((arg) => !isSetting(arg));
  const settings = start2 < 0 ? argv : argv.slice(0, start2);
  const loads = carriedBy([...settings, { carries: nested.loads }]);
  if (start2 < 0) return call2.program === "env" ? { carries: [...call2.secretsIn(), ...loads] } : {};
  const pairs = settings.filter(({ known }) => known).map(({ text }) => text.split(/=(.*)/s, 2));
  return call2.run(argv.slice(start2), { ...nested, env: Object.fromEntries(pairs), loads });
}
function unwrap(call2, { values = "", skip = 0, chdir = "", script = "" }) {
  const syntax = { values: `${values} ${chdir} ${script}`, stopAtOperand: true };
  const own = parseOptions(call2.args, syntax);
  const rest = skip > 0 ? parseOptions(own.operands.slice(skip), syntax) : own;
  const nested = { cwd: folderOf(call2, own.value(chdir)) };
  const source2 = rest.value(script);
  if (source2) return call2.runScript(joinedArgs([source2, ...rest.operands]).text, [], nested);
  const opensShell = call2.program === "sudo" && own.has("-s -i --shell --login") && rest.operands.length === 0;
  return runWithAssignments(call2, opensShell ? [literal("sh")] : rest.operands, nested);
}
var wrappers = [
  ...Object.entries(WRAPPERS).map(
    ([list, wrapper]) => ({ names: names(list), analyse: (call2) => unwrap(call2, wrapper) })
  ),
  {
    names: ["command", "which"],
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args, { stopAtOperand: true });
      return call2.program === "which" || has("-v -V") ? { text: printedLines(textsOf(operands)), predicted: true } : call2.run(operands);
    }
  },
  {
    names: ["su", "runuser", "script", "nix-shell"],
    analyse(call2) {
      const { value, operands, dashesAt } = parseOptions(call2.args, { values: "-c --command --run -u -s" });
      const source2 = value("-c --command --run");
      if (source2) return call2.runScript(source2.text);
      return call2.run(dashesAt === void 0 ? [literal("sh")] : operands.slice(dashesAt));
    }
  },
  {
    names: ["watch", "cross-env-shell"],
    analyse(call2) {
      const { operands } = parseOptions(call2.args, { values: "-n --interval", stopAtOperand: true });
      return call2.run([literal("sh"), literal("-c"), joinedArgs(operands)]);
    }
  }
];

// src/programs/runners.ts
var VALUES = "-n -p -w -C --name --prefix --with --python --project --directory --package --extra --group --env-file";
var loadsOf = (call2, files) => carriedBy(files.map((file) => readFile(call2, file)));
function runInEnvironment(call2) {
  const [verb, ...rest] = call2.args;
  if (verb?.text === "venv") return {};
  if (verb?.text !== "run" && verb?.text !== "exec") return analyseUnknown(call2);
  const { operands, value, values } = parseOptions(rest, { values: VALUES, stopAtOperand: true });
  const dashes = call2.program === "mise" ? operands.findIndex(({ text }) => text === "--") : -1;
  const nested = { cwd: folderOf(call2, value("-C --directory")), loads: loadsOf(call2, values("--env-file")) };
  return call2.run(operands.slice(dashes + 1), nested);
}
function dotenv(call2) {
  const syntax = { values: "-e -f -c -v -p --file --env-file", stopAtOperand: true };
  const own = parseOptions(call2.args, syntax);
  const verb = own.dashesAt === void 0 ? own.operands[0]?.text : void 0;
  const isVerb = /^(?:run|get|list|set|unset)$/.test(verb ?? "");
  const rest = isVerb ? parseOptions(own.operands.slice(1), syntax) : own;
  const given = [own, rest].flatMap(({ values }) => values("-e -f --file --env-file"));
  const files = given.length > 0 ? given : [literal(".env")];
  if (verb === "set" || verb === "unset") return void writeFile(call2, files[0] ?? literal(".env"), {});
  const loads = loadsOf(call2, files);
  const prints = verb === "get" || verb === "list" || own.has("-p");
  return prints ? { carries: loads } : runWithAssignments(call2, rest.operands, { loads });
}
function direnv(call2) {
  const [verb, folder, ...command] = call2.args;
  const loaded = () => loadsOf(call2, [literal(`${verb?.text === "exec" ? folder?.text : "."}/.envrc`)]);
  if (verb?.text === "exec") return call2.run(command, { loads: loaded() });
  return verb?.text === "export" ? { carries: loaded() } : {};
}
var runners = [
  { names: ["direnv"], analyse: direnv },
  {
    names: names("uv poetry pipenv pdm hatch pipx rye conda mamba micromamba pixi bundle mise"),
    analyse: runInEnvironment
  },
  { names: names("dotenv dotenv-cli dotenvx env-cmd"), analyse: dotenv }
];

// src/programs/sync.ts
var import_node_path37 = require("node:path");
var SCP = { values: "-i -P -o -F -J -l -c -S" };
var RSYNC = { values: "-e -f --rsh --filter --exclude --include --exclude-from --include-from --files-from --chmod" };
var CLOUD = { values: "--profile --region --endpoint-url --exclude --include --acl --content-type --project" };
var isRemote = ({ text }) => /^[^/\\:]{2,}:/.test(text);
function fetchFile(call2, { text }) {
  const path = (0, import_node_path37.resolve)("/", text.slice(text.indexOf(":") + 1));
  call2.emit({ kind: "elsewhere", where: "host", effect: { kind: "read", path, to: "copied" } });
}
function upload(call2, source2, exclude) {
  const path = call2.pathOf(source2);
  sendContent(call2, readFile(call2, source2));
  if (!path || !isFolder(path)) return;
  call2.emit({ kind: "search", path, pattern: void 0, include: [], exclude, hidden: true, to: "sent" });
}
function copyBetween(call2, operands, exclude = []) {
  const [target, sources] = [operands.at(-1), operands.slice(0, -1)];
  if (!target) return;
  const [remote2, local] = [sources.filter(isRemote), sources.filter((source2) => !isRemote(source2))];
  for (const source2 of remote2) fetchFile(call2, source2);
  if (isRemote(target) || target.text === "-") {
    for (const source2 of local) upload(call2, source2, exclude);
    return;
  }
  for (const each of transfersOf(call2, local, target)) transfer2(call2, each, "copied");
  for (const { to } of transfersOf(call2, remote2, target)) transfer2(call2, { from: void 0, to }, "copied");
}
function prune(call2, source2, target) {
  const [from, folder] = [call2.pathOf(source2), call2.pathOf(target)];
  const path = folder && (source2.text.endsWith("/") ? folder : (0, import_node_path37.join)(folder, (0, import_node_path37.basename)(source2.text)));
  if (!path || isRemote(target) || !isFolder(path)) return;
  const isEmpty2 = from !== void 0 && !isRemote(source2) && entriesOf2(from).length === 0;
  call2.emit({ kind: "remove", path, recursive: true, partial: true, empties: isEmpty2 ? path : void 0 });
}
function rsync(call2) {
  const { operands, options, has, values } = parseOptions(call2.args, RSYNC);
  const target = operands.at(-1);
  if (!target || has("-n --dry-run")) return;
  const prunes = options.some(({ name }) => name.startsWith("--del"));
  for (const source2 of prunes ? operands.slice(0, -1) : []) prune(call2, source2, target);
  const hasRules = has("-f -F --filter --exclude-from --files-from");
  copyBetween(call2, operands, hasRules ? ["*"] : textsOf(values("--exclude")));
}
var syncers = [
  { names: ["scp"], analyse: (call2) => copyBetween(call2, parseOptions(call2.args, SCP).operands) },
  { names: ["rsync"], analyse: rsync },
  {
    names: names("aws gcloud gsutil rclone"),
    analyse(call2) {
      const { operands, values } = parseOptions(call2.args, CLOUD);
      const verb = operands.slice(0, 2).findIndex(({ text }) => /^(?:cp|mv|sync|rsync|scp|copy|copyto)$/.test(text));
      return verb < 0 ? analyseUnknown(call2) : copyBetween(call2, operands.slice(verb + 1), textsOf(values("--exclude")));
    }
  }
];

// src/programs/docker.ts
var GLOBAL = {
  values: "-H -c -f -p -l --host --context --config --file --project-name --project-directory --profile --env-file",
  stopAtOperand: true
};
var RUN = {
  values: `-e -u -w -v -p -h -l -m --env --env-file --user --workdir --volume --mount --publish --name --network --net
    --entrypoint --platform --hostname --label --memory --cpus --restart --add-host --cap-add --gpus --index --pull`,
  stopAtOperand: true
};
function runInside(call2, args) {
  const { operands, value, values } = parseOptions(args, RUN);
  const argv = [...values("--entrypoint"), ...operands.slice(1)];
  const loads = loadsOf(call2, values("--env-file"));
  return call2.run(argv, { elsewhere: "container", cwd: value("-w --workdir")?.text, loads });
}
function analyse(call2) {
  let words3 = parseOptions(call2.args, GLOBAL).operands;
  const isCompose = call2.program.endsWith("compose") || words3[0]?.text === "compose";
  if (/^(?:compose|container)$/.test(words3[0]?.text ?? "")) words3 = parseOptions(words3.slice(1), GLOBAL).operands;
  const [verb, ...rest] = words3;
  if (verb?.text === "exec" || verb?.text === "run") return runInside(call2, rest);
  const { operands, has } = parseOptions(rest);
  if (verb?.text === "cp") return copyBetween(call2, operands);
  if (!verb || call2.args.some(({ text }) => text === "--help" || text === "--dry-run")) return {};
  const command = `${verb.text} ${operands[0]?.text}`;
  if (/^volume (?:prune|rm|remove)$/.test(command)) return flag(call2, "destroy-data", [literal(command)]);
  const takesVolumes = (command === "system prune" || isCompose && verb.text === "down") && has("-v --volumes");
  return takesVolumes ? flag(call2, "destroy-data", [verb, ...operands.slice(0, 1), literal("--volumes")]) : {};
}
var docker = { names: names("docker podman nerdctl docker-compose podman-compose"), analyse };

// src/programs/editors.ts
var SED_DROPS_VALUES = /^s([/|#])(?:[\\()^*+]|\[[^\]]*\])*=(?:\\?\))?\.\\?[*+]\$?\1[^&]*\1[gp]*$/;
var SED_DELETES_LINES = /^\/.*\/!?d$/;
var AWK_COUNTS = /^\s*END\s*\{\s*print\s+NR\s*\}\s*$/;
var AWK_PRINTS_FIRST = /^[^{}]*\{\s*print\s+\$1\s*(?:"[^"]*"\s*)?;?\s*\}\s*$/;
function sedHidesValues(steps) {
  const first = steps.find((step) => !SED_DELETES_LINES.test(step));
  return SED_DROPS_VALUES.test(first ?? "");
}
function edit(call2, script, files, inPlace) {
  if (!inPlace) return { carries: inputOf(call2, files).carries };
  for (const file of files) writeFile(call2, file, { draft: script });
  return SILENCE;
}
function sed(call2) {
  const { operands, values, has } = parseOptions(call2.args, {
    values: "-e -f -l --expression --file",
    attached: "-i -I"
  });
  const rest = operands.filter(({ text }) => text !== "" || !has("-i -I"));
  const scripts = has("-e -f --expression --file") ? values("-e --expression") : rest.splice(0, 1);
  const script = joinedArgs(scripts, "\n").text;
  const steps = script.split(/[;\n]/).map((step) => step.trim());
  const pulledIn = steps.flatMap((step) => /^[\d$]*r +(.+)/.exec(step)?.[1] ?? []).map((file) => readFile(call2, literal(file)));
  const output = edit(call2, script, rest, has("-i -I --in-place"));
  if (has("-n") && script === "$=") return {};
  if (pulledIn.length > 0) return { carries: carriedBy([output, ...pulledIn]) };
  return sedHidesValues(steps) ? cutToNames(output) : output;
}
function awk(call2) {
  const { operands, value, has } = parseOptions(call2.args, { values: "-F -v -f -i --file", stopAtOperand: true });
  const script = has("-f --file") ? "" : operands.shift()?.text ?? "";
  const files = operands.filter(({ text }) => !/^\w+=/.test(text));
  const output = edit(call2, script, files, value("-i")?.text === "inplace");
  for (const [, command] of script.matchAll(/\bsystem\(\s*"([^"\\]*)"\s*\)/g)) call2.runScript(command ?? "");
  for (const [, file] of script.matchAll(/\bprintf?\b[^;{}>]{0,200}>>?\s*"([^"]+)"/g))
    writeFile(call2, literal(file ?? ""), output);
  if (AWK_COUNTS.test(script)) return {};
  return value("-F")?.text === "=" && AWK_PRINTS_FIRST.test(script) ? cutToNames(output) : output;
}
function jq(call2) {
  const isPair = (arg) => /^--(?:arg|argjson|rawfile|slurpfile)$/.test(arg?.text ?? "");
  const args = call2.args.filter((_, index) => !isPair(call2.args[index - 1]) && !isPair(call2.args[index - 2]));
  const slurped = call2.args.filter((_, index) => /^--(?:raw|slurp)file$/.test(call2.args[index - 2]?.text ?? ""));
  const { operands, has } = parseOptions(args, { values: "--indent -o -p --output-format --input-format" });
  if (/^(?:e|eval|ea|eval-all)$/.test(operands[0]?.text ?? "")) operands.shift();
  const isLoneFile = call2.program === "yq" && operands.length === 1 && /[\w/]\/|\.ya?ml$/.test(operands[0]?.text ?? "");
  const [filter = literal(".")] = isLoneFile ? [] : operands.splice(0, 1);
  const output = edit(call2, filter.text, [...operands, ...slurped], has("-i --inplace --in-place"));
  if (/^\s*(?:keys|length|empty|type)\s*$/.test(filter.text)) return {};
  return /^(?:env|\$ENV)\b/.test(filter.text) ? { carries: call2.secretsIn() } : output;
}
var editors = [
  { names: ["sed", "gsed"], analyse: sed },
  { names: names("awk gawk mawk nawk"), analyse: awk },
  { names: names("jq yq gojq jaq"), analyse: jq },
  {
    names: ["sd"],
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args, { values: "-f -n" });
      const files = operands.slice(2);
      return edit(call2, operands[1]?.text ?? "", files, files.length > 0 && !has("-p --preview"));
    }
  }
];

// src/programs/files.ts
var filePrograms = [
  {
    names: ["tee", "sponge"],
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args);
      for (const file of operands) writeFile(call2, file, call2.stdin, has("-a --append"));
      return call2.program === "tee" ? call2.stdin : SILENCE;
    }
  },
  {
    names: names("rm grm unlink srm"),
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args, { flags: "--recursive --force --help --version" });
      return has("--help --version") ? {} : removeFiles(call2, operands, has("-r -R --recursive"));
    }
  },
  {
    names: names("rimraf del-cli del premove trash trash-put"),
    analyse: (call2) => removeFiles(call2, parseOptions(call2.args).operands, true)
  },
  {
    names: ["touch", "truncate"],
    analyse(call2) {
      for (const file of parseOptions(call2.args, { values: "-d -r -s -t --date --size --reference" }).operands) {
        const path = likelyPath(call2, file);
        if (path) call2.write(path, SILENCE, { append: call2.program === "touch" });
      }
      return SILENCE;
    }
  }
];

// src/programs/find.ts
var import_node_path38 = require("node:path");

// src/programs/find-expression.ts
var TAKES_VALUE2 = /^-(?:[acm](?:time|min)|newer\w*|size|perm|user|group|[ug]id|links|inum|regextype|fstype|i?lname)$/;
var not2 = (test) => (entry) => {
  const outcome = test(entry);
  return outcome === void 0 ? void 0 : !outcome;
};
var until = (decisive, tests) => (entry) => {
  let outcome = !decisive;
  for (const test of tests) {
    const result = test(entry);
    if (result === decisive) return decisive;
    if (result === void 0) outcome = void 0;
  }
  return outcome;
};
var Expression = class {
  constructor(args) {
    this.args = args;
    const test = this.alternatives();
    this.test = this.actions.length > 0 ? test : until(false, [test, this.action("-print")]);
  }
  args;
  actions = [];
  depth = { min: 0, max: Number.POSITIVE_INFINITY };
  /** Whether it asks for certain names, and whether anything but type and depth narrows it. */
  seeksNames = false;
  isNarrowed = false;
  picksType = false;
  test;
  at = 0;
  negations = 0;
  takes(...words3) {
    const isNext = words3.includes(this.args[this.at]?.text ?? "");
    if (isNext) this.at++;
    return isNext;
  }
  alternatives() {
    const alternatives = [[]];
    while (this.at < this.args.length && !this.takes(")")) {
      if (this.takes("-o", "-or", ",")) alternatives.push([]);
      else if (!this.takes("-a", "-and")) alternatives.at(-1)?.push(this.term());
    }
    return until(
      true,
      alternatives.map((tests) => until(false, tests))
    );
  }
  term() {
    if (this.takes("(")) return this.alternatives();
    if (!this.takes("!", "-not")) return this.primary(this.args[this.at++]?.text ?? "");
    this.negations++;
    const test = not2(this.term());
    this.negations--;
    return test;
  }
  action(name, command = []) {
    const action = { name, command, entries: [] };
    this.actions.push(action);
    return (entry) => action.entries.push(entry) > 0 && command.length === 0 || void 0;
  }
  nameTest(word) {
    const value = this.args[this.at++];
    const flags = word.startsWith("-i") ? "i" : "";
    const isName = word.endsWith("name") && !word.endsWith("wholename");
    this.isNarrowed ||= value?.text !== "*";
    this.seeksNames ||= this.negations === 0 && value?.text !== "*" && this.args[this.at]?.text !== "-prune";
    if (!value?.known) return () => void 0;
    const pattern2 = word.endsWith("regex") ? regExpOf(`^(?:${value.text.replace(/\\([()|])/g, "$1")})$`, flags) : wildcard(value.text, flags);
    return (entry) => pattern2?.test(isName ? entry.name : entry.shown);
  }
  primary(word) {
    if (/^-i?(?:name|path|wholename|regex)$/.test(word)) return this.nameTest(word);
    if (/^-(?:exec|ok)(?:dir)?$/.test(word)) {
      const start2 = this.at;
      while (this.at < this.args.length && !this.takes(";", "+")) this.at++;
      return this.action(word, this.args.slice(start2, this.at - 1));
    }
    if (/^-(?:delete|print0?|ls)$/.test(word)) return this.action(word);
    if (word === "-prune") return (entry) => Reflect.set(entry, "pruned", true);
    if (/^-(?:depth|xdev|mount|follow|true)$/.test(word)) return () => true;
    const value = /^-(?:type|m..depth|printf)$/.test(word) || TAKES_VALUE2.test(word) ? this.args[this.at++]?.text : "";
    if (word === "-printf") return this.action(word);
    if (word === "-type") {
      this.picksType = true;
      this.isNarrowed ||= !/[fd]/.test(value ?? "");
      return ({ type }) => value?.includes(type.isDirectory() ? "d" : type.isSymbolicLink() ? "l" : "f");
    }
    if (word.endsWith("depth")) {
      this.depth[word === "-maxdepth" ? "max" : "min"] = Number(value);
      return () => true;
    }
    this.isNarrowed = true;
    if (word !== "-empty") return () => void 0;
    return ({ type, path }) => type.isDirectory() ? entriesOf2(path).length === 0 : statOf(path)?.size === 0;
  }
};

// src/programs/xargs.ts
var VALUES2 = "-a -d -E -I -J -L -n -P -s -j --arg-file --delimiter --max-args --max-procs --max-lines --jobs";
function runForEach(call2, command, marker, items) {
  const nested = { stdin: {} };
  const marked = command.filter(({ text }) => text.includes(marker));
  if (marked.length === 1 && command.at(-1)?.text === marker && !/^(?:.*sh|cp|mv)$/.test(command[0]?.text ?? "")) {
    return items.length > 0 ? call2.run([...command.slice(0, -1), ...items], nested) : {};
  }
  const filled = (arg, item) => {
    const [first = "", ...rest] = arg.text.split(marker);
    const typed2 = (text) => ({ ...arg, text });
    return rest.length > 0 ? wholeOf([typed2(first), ...rest.flatMap((text) => [item, typed2(text)])]) : arg;
  };
  return {
    carries: carriedBy(
      items.map(
        (item) => call2.run(
          command.map((arg) => filled(arg, item)),
          nested
        )
      )
    )
  };
}
function analyse2(call2) {
  const { operands, value, has } = parseOptions(call2.args, { values: VALUES2, attached: "-i", stopAtOperand: true });
  const list = value("-a --arg-file");
  const input = list ? readFile(call2, list) : call2.stdin;
  const [text, { carries, via }] = [listIn(input), input];
  const inline = operands.findIndex((arg) => arg.text === ":::");
  const given = inline < 0 ? void 0 : operands.splice(inline).slice(1);
  const isMarked = has("-i --replace") || call2.program === "parallel" && operands.some((arg) => arg.text.includes("{}"));
  const marker = value("-I -J -i --replace")?.text ?? (isMarked ? "{}" : void 0);
  const lines = text === void 0 ? void 0 : linesOf(text);
  const words3 = marker || has("-0 -d --null --delimiter") ? lines : lines?.flatMap((line) => line.match(/\S+/g) ?? []);
  const items = given ?? words3?.map((word) => ({ ...literal(word), carries, via })) ?? [unknown("$INPUT", carries)];
  const command = operands.length > 0 ? operands : [literal("echo")];
  return marker ? runForEach(call2, command, marker, items) : call2.run([...command, ...items], { stdin: {} });
}
var xargs = { names: ["xargs", "gxargs", "parallel"], analyse: analyse2 };

// src/programs/find.ts
var MAX_ENTRIES_OUTSIDE = 2e4;
function walkFrom(start2, expression, call2) {
  const path = call2.elsewhere ? void 0 : call2.pathOf(start2);
  const type = path && statOf(path);
  if (!path || !type) return path !== void 0;
  const isOwn = isOwnFolder(path, call2);
  let seen = 0;
  const visit3 = (entry, depth) => {
    if (++seen > LIMITS.entries) throw new LimitError(`find in ${start2.text}`, `${LIMITS.entries} files`);
    if (depth >= expression.depth.min) expression.test(entry);
    if (entry.pruned || depth >= expression.depth.max || !entry.type.isDirectory()) return true;
    const [shown2, folder] = [
      entry.shown.replace(/\/?$/, "/"),
      entry.path.endsWith(import_node_path38.sep) ? entry.path : entry.path + import_node_path38.sep
    ];
    const childOf = (child) => ({
      shown: shown2 + child.name,
      path: folder + child.name,
      name: child.name,
      type: child
    });
    return (isOwn || seen < MAX_ENTRIES_OUTSIDE) && entriesOf2(folder).every((child) => visit3(childOf(child), depth + 1));
  };
  return visit3({ shown: start2.text, path, name: (0, import_node_path38.basename)(start2.text), type }, 0);
}
function isOwnFolder(path, { place }) {
  const real = realPath(path);
  return isInProject(real, place) || isTemporary(real, place);
}
var deletes = ({ name, command }) => name === "-delete" || command[0]?.text === "rm";
function deleteWholesale(start2, expression, call2) {
  const path = call2.pathOf(start2);
  if (path === void 0) return false;
  const { isNarrowed: isNarrowed2, picksType, depth, actions } = expression;
  const removesFolders = !picksType && actions.some(({ command }) => command.some(({ text }) => /^-\w*r/i.test(text)));
  const empties = !isNarrowed2 && (depth.max === Number.POSITIVE_INFINITY || removesFolders);
  if (!empties && isOwnFolder(path, call2) && !call2.elsewhere) return false;
  call2.emit({ kind: "remove", path, recursive: true, partial: true, empties: empties ? path : void 0 });
  return true;
}
function analyse3(call2) {
  const args = call2.args.filter(({ text }) => !/^-[HLPE]$/.test(text));
  const end = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const typed2 = end < 0 ? args : args.slice(0, end);
  const expression = new Expression(args.slice(typed2.length));
  const { actions } = expression;
  const via = expression.seeksNames ? "find-by-name" : "find";
  const starts = (typed2.length > 0 ? typed2 : [literal(".")]).filter(
    (start2) => !(actions.some(deletes) && deleteWholesale(start2, expression, call2))
  );
  const unseen = lazy(
    () => starts.filter((start2) => !walkFrom(start2, expression, call2)).map((start2) => ({ ...unknown(`${start2.text}/\u2026`), prefix: start2.known ? `${start2.text}/` : start2.prefix }))
  );
  const argsOf = (entries) => entries.map(({ shown: shown2 }) => ({ ...literal(shown2), via }));
  const foundBy = ({ entries }) => [...unseen(), ...argsOf(entries)];
  const outputs = actions.map((action) => {
    if (action.name !== "-delete")
      return action.command.length > 0 ? runForEach(call2, action.command, "{}", foundBy(action)) : {};
    removeFiles(call2, unseen(), true);
    removeFiles(call2, argsOf(action.entries.filter(({ type }) => !type.isDirectory())), false);
    return {};
  });
  const [only] = actions;
  if (actions.length > 1 || !only?.name.startsWith("-print") || only.name === "-printf")
    return { carries: carriedBy(outputs) };
  return deferred(() => unseen().length > 0 ? void 0 : printedLines(only.entries.map(({ shown: shown2 }) => shown2)), {
    via
  });
}
var find = { names: ["find", "gfind"], analyse: analyse3 };

// src/git/names.ts
function unknownName(typed2) {
  return `\u2039${typed2.replace(/\W+/g, " ").trim()}\u203A`;
}
function isKnown(name) {
  return !name.includes("\u2039");
}
var HEADS = "refs/heads/";
var TAGS = "refs/tags/";
var REMOTES = "refs/remotes/";
function branchIn(ref) {
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : void 0;
}
function fullNames(name) {
  return [name, `refs/${name}`, TAGS + name, HEADS + name, REMOTES + name, `${REMOTES}${name}/HEAD`];
}

// src/programs/git/arguments.ts
var EXPANSION = /\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\$\{[^}]*\}|`[^`]*`|\$(?:\w+|[@*#?$!])/g;
function nameOf({ text, known }) {
  if (known) return text;
  const marked = text.replace(EXPANSION, unknownName);
  return marked === text ? unknownName(text) : marked;
}
function isOn({ options }, names2) {
  const positive = names2.split(" ");
  const negative = positive.map(
    (name) => name.startsWith("--no-") ? name.replace("no-", "") : name.replace("--", "--no-")
  );
  const last = options.findLast(({ name }) => positive.includes(name) || negative.includes(name));
  return last !== void 0 && positive.includes(last.name);
}
function pathOperands(parsed, from = 0) {
  return [...parsed.operands.slice(from), ...parsed.values("--pathspec-from-file").map(({ text }) => unknown(text))];
}

// src/programs/git/create.ts
var import_node_path40 = require("node:path");

// src/git/replay-refs.ts
var import_node_path39 = require("node:path");

// src/git/tips.ts
var NOTHING2 = { revisions: [], planned: [] };
function joined2(tips) {
  return {
    revisions: [...new Set(tips.flatMap((tip) => tip.revisions))],
    planned: [...new Set(tips.flatMap((tip) => tip.planned))]
  };
}
function ancestorOf({ revisions, planned }, generations) {
  const beyond = generations - planned.length;
  if (beyond <= 0) return { revisions, planned: planned.slice(0, -beyond) };
  return { revisions: revisions.slice(0, 1).map((revision) => `${revision}~${beyond}`), planned: [] };
}

// src/git/stored-refs.ts
function storedRefs(repo) {
  return repo.lines(["for-each-ref", "--format=%(refname)%09%(objectname)%09%(symref)%09%(HEAD)"]).map((line) => {
    const [name = "", id = "", target = "", mark] = line.split("	");
    return { name, id, target, isCurrent: mark === "*" };
  });
}
function storedHead(repo) {
  return storedRefs(repo).find((ref) => ref.isCurrent)?.name ?? repo.lines(["symbolic-ref", "-q", "HEAD"])[0];
}
function storedTip(repo, revision) {
  const [id = ""] = isKnown(revision) ? repo.lines(["rev-parse", "-q", "--verify", "--end-of-options", revision]) : [];
  return /^[\da-f]+$/.test(id) ? { revisions: [id], planned: [] } : NOTHING2;
}

// src/git/refs.ts
var Refs = class _Refs {
  constructor(tips, upstreams = new Map(), created = new Set(), heads = new Map()) {
    this.tips = tips;
    this.upstreams = upstreams;
    this.created = created;
    this.heads = heads;
  }
  tips;
  upstreams;
  created;
  heads;
  static storedIn(repo) {
    const direct = storedRefs(repo).filter(({ target }) => !target);
    return new _Refs(new Map(direct.map(({ name, id }) => [name, { revisions: [id], planned: [] }])));
  }
  copy() {
    return new _Refs(new Map(this.tips), new Map(this.upstreams), new Set(this.created), new Map(this.heads));
  }
  headOf(repo) {
    const known = this.heads.get(repo);
    if (known) return known;
    const stored = repo.madeBy ? void 0 : storedHead(repo);
    const head = { ref: stored ?? this.detach(repo, repo.madeBy ? NOTHING2 : storedTip(repo, "HEAD")), otherwise: [] };
    this.heads.set(repo, head);
    return head;
  }
  branchOf(repo) {
    return branchIn(this.headOf(repo).ref);
  }
  /** Gives a worktree's detached HEAD a tip, and returns the name that it is kept under. */
  detach(repo, tip) {
    const name = `HEAD of ${repo.root}`;
    this.tips.set(name, tip);
    return name;
  }
  /** The full name of the ref that a name stands for. */
  find(name, repo) {
    if (name === "HEAD" || name === "@") return this.headOf(repo).ref;
    if (name !== "-" && name !== "@{-1}") return fullNames(name).find((full) => this.tips.has(full));
    return this.headOf(repo).previous ?? repo.lines(["rev-parse", "--symbolic-full-name", "@{-1}"])[0];
  }
  /** A remote's branch of this name, from which `git switch` would make a local one. */
  findOnRemote(branch2) {
    return this.namesUnder(REMOTES).find((name) => name.split("/").slice(3).join("/") === branch2);
  }
  namesUnder(prefix) {
    return [...this.tips.keys()].filter((name) => name.startsWith(prefix));
  }
  tipOf(revision, repo) {
    const [steps = "", count] = /~(\d*)$|\^$/.exec(revision) ?? [];
    if (steps) return ancestorOf(this.tipOf(revision.slice(0, -steps.length), repo), Number(count || 1));
    const ref = this.find(revision, repo);
    if (ref) return this.tips.get(ref) ?? NOTHING2;
    const ofBranch = /^(?:HEAD)?(@\{(?:u|upstream|push)\})$/.exec(revision)?.[1];
    return storedTip(repo, ofBranch ? `${this.branchOf(repo)}${ofBranch}` : revision);
  }
  /** All that the refs with a prefix reach. */
  reach(prefix = "") {
    return joined2(this.namesUnder(prefix).map((name) => this.tips.get(name) ?? NOTHING2));
  }
  hasBranch(branch2) {
    return this.tips.has(HEADS + branch2);
  }
};

// src/git/site.ts
function stepsBefore(site) {
  return site.earlier().filter((step) => "site" in step && step.site.repo.commonDir === site.repo.commonDir);
}
function configAt(site) {
  let config2 = site.repo.config();
  for (const step of stepsBefore(site)) {
    if (step.kind !== "configure") continue;
    if (!step.adds) config2 = config2.without(step.key);
    if (step.value !== void 0) config2 = config2.with([[step.key, step.value]]);
  }
  return config2.with(site.settings);
}

// src/git/replay-refs.ts
function upstreamOf(branch2, refs, site) {
  if (refs.upstreams.has(branch2)) return refs.upstreams.get(branch2);
  const config2 = configAt(site);
  const [remote2, ref] = [config2.get(`branch.${branch2}.remote`), config2.get(`branch.${branch2}.merge`)];
  return remote2 && ref ? { remote: remote2, ref: ref.startsWith("refs/") ? ref : HEADS + ref } : void 0;
}
function following(ref) {
  if (!ref?.startsWith(REMOTES)) return ref?.startsWith(HEADS) ? { remote: ".", ref } : void 0;
  const [remote2 = "", ...branch2] = ref.slice(REMOTES.length).split("/");
  return { remote: remote2, ref: HEADS + branch2.join("/") };
}
function upstreamOfNew(branch2, start2, step, refs) {
  const upstream = following(start2);
  if (step.tracks !== void 0) return step.tracks ? upstream : void 0;
  const config2 = configAt(step.site);
  const mode = config2.get("branch.autoSetupMerge");
  if (mode === "always") return upstream;
  if (mode === "inherit") return upstreamOf(branchIn(start2) ?? "", refs, step.site);
  if (mode === "simple" && upstream?.ref !== HEADS + branch2) return void 0;
  return upstream?.remote === "." || config2.flag("branch.autoSetupMerge") === false ? void 0 : upstream;
}
function setRef(step, refs) {
  const { repo } = step.site;
  const ref = step.ref === "HEAD" ? refs.headOf(repo).ref : step.ref;
  if (step.to === void 0) {
    refs.tips.delete(ref);
    return;
  }
  const branch2 = branchIn(step.ref);
  const upstream = branch2 && upstreamOfNew(branch2, refs.find(step.to, repo), step, refs);
  if (branch2 && upstream) refs.upstreams.set(branch2, upstream);
  if (!refs.tips.has(ref)) refs.created.add(ref);
  if (isKnown(step.to) || step.abandons || !refs.tips.has(ref)) refs.tips.set(ref, refs.tipOf(step.to, repo));
}
var isRevision = (name) => /[~^]|@\{|^[\da-f]{7,64}$|^[A-Z]+_HEAD$|^origin\//.test(name);
function targetOf({ to, detach, site }, refs) {
  const { repo, cwd = repo.root } = site;
  if (!detach && refs.hasBranch(to)) return HEADS + to;
  const found = refs.find(to, repo);
  if (!detach && found && (branchIn(found) || to === "HEAD")) return found;
  if (detach || found !== void 0 || isRevision(to)) return refs.detach(repo, refs.tipOf(to, repo));
  const start2 = refs.findOnRemote(to);
  if (!start2 && !repo.madeBy && repo.ask(["ls-files", "--", (0, import_node_path39.join)(cwd, to)])) return refs.headOf(repo).ref;
  refs.tips.set(HEADS + to, refs.tips.get(start2 ?? "") ?? NOTHING2);
  refs.upstreams.set(to, following(start2));
  return HEADS + to;
}
function mayFail({ to, creates, site }, refs) {
  if (creates) return !refs.created.has(HEADS + to);
  return isKnown(to) && !isRevision(to) && !refs.find(to, site.repo) && !refs.findOnRemote(to);
}
function switchHead(step, refs) {
  const isSure = step.site.certain && !(step.unheeded && mayFail(step, refs));
  const head = refs.headOf(step.site.repo);
  const ref = targetOf(step, refs);
  if (ref === head.ref) {
    refs.heads.set(step.site.repo, { ...head, otherwise: [] });
    return;
  }
  if (!branchIn(head.ref)) refs.tips.delete(head.ref);
  const otherwise = isSure ? [] : unique([head.ref, ...head.otherwise]);
  refs.heads.set(step.site.repo, { ref, previous: head.ref, otherwise });
}
function renameBranch({ from, to, keepsOld, site }, refs) {
  const head = refs.headOf(site.repo);
  const old = from === void 0 ? head.ref : HEADS + from;
  const tip = refs.tips.get(old);
  if (!tip && old !== head.ref) return;
  refs.upstreams.set(to, upstreamOf(branchIn(old) ?? "", refs, site));
  if (!keepsOld) refs.tips.delete(old);
  refs.tips.set(HEADS + to, tip ?? NOTHING2);
  if (!keepsOld && head.ref === old) refs.heads.set(site.repo, { ...head, ref: HEADS + to });
}
function track({ branch: branch2, upstream, site: { repo } }, refs) {
  const followed = upstream && (refs.find(upstream, repo) ?? REMOTES + upstream);
  refs.upstreams.set(branch2 ?? refs.branchOf(repo) ?? "", following(followed));
}
function advance(step, refs) {
  const { repo } = step.site;
  const parents = step.kind === "merge" ? ["HEAD", ...step.revisions] : [step.amend ? "HEAD~" : "HEAD"];
  const made = step.kind === "commit" ? { revisions: [], planned: [step] } : NOTHING2;
  refs.tips.set(refs.headOf(repo).ref, joined2([...parents.map((parent) => refs.tipOf(parent, repo)), made]));
}
function applyToRefs(step, refs) {
  if (step.kind === "set-ref") setRef(step, refs);
  else if (step.kind === "switch") switchHead(step, refs);
  else if (step.kind === "rename-branch") renameBranch(step, refs);
  else if (step.kind === "track") track(step, refs);
  else if (step.kind === "commit" || step.kind === "merge") advance(step, refs);
}
var replayed = new WeakMap();
function refsAt(site) {
  const steps = stepsBefore(site);
  const last = replayed.get(site.repo);
  const start2 = last && last.steps <= steps.length ? last : { refs: Refs.storedIn(site.repo), steps: 0 };
  for (const step of steps.slice(start2.steps)) applyToRefs(step, start2.refs);
  replayed.set(site.repo, { refs: start2.refs, steps: steps.length });
  return start2.refs.copy();
}

// src/programs/git/answers.ts
var MOST_LINES = 1e3;
function answer(git2, compute, via) {
  const attempt = () => {
    try {
      return compute();
    } catch {
      return void 0;
    }
  };
  return git2.cwd && git2.call.outputMatters ? deferred(attempt, { via }) : {};
}
function relayed(git2, command, harmless, via) {
  const isSafe = git2.args.every(
    ({ text, known }) => known && (!text.startsWith("-") || text === "--" || harmless.test(text))
  );
  const { cwd } = git2;
  if (!isSafe || !cwd) return {};
  const site = git2.site();
  const ask = () => {
    const text = stepsBefore(site).length > 0 ? void 0 : askGit({ ...site.repo.folder, cwd }, [command, ...textsOf(git2.args)]);
    return text !== void 0 && linesOf(text).length <= MOST_LINES ? text : void 0;
  };
  return answer(git2, ask, via);
}
function currentBranch(git2, print2) {
  const site = git2.site();
  git2.line.checksBranch ||= git2.call.outputMatters;
  return answer(git2, () => {
    const refs = refsAt(site);
    const isUnsure = site.certain && refs.headOf(site.repo).otherwise.length > 0;
    const text = isUnsure ? void 0 : print2(refs.branchOf(site.repo));
    const isUsable = text && (isKnown(text) || refs.created.has(refs.headOf(site.repo).ref));
    return isUsable ? `${text}
` : void 0;
  });
}
var typed = (git2) => textsOf(git2.args).filter((text) => !/^(-q|--quiet)$/.test(text)).join(" ");
var revParse = (git2) => {
  if (typed(git2) === "--show-toplevel") return answer(git2, () => `${git2.repo.root}
`);
  if (/^--abbrev-ref (HEAD|@)$/.test(typed(git2))) return currentBranch(git2, (branch2) => branch2 ?? "HEAD");
  return relayed(
    git2,
    "rev-parse",
    /^--(abbrev-ref|symbolic-full-name|show-cdup|show-prefix|(absolute-)?git-(common-)?dir)$/
  );
};
var symbolicRef = (git2) => {
  if (typed(git2) === "HEAD") return currentBranch(git2, (branch2) => branch2 && HEADS + branch2);
  if (/^(--short HEAD|HEAD --short)$/.test(typed(git2))) return currentBranch(git2, (branch2) => branch2);
  const [, moved] = /^HEAD refs\/heads\/(\S+)$/.exec(typed(git2)) ?? [];
  if (moved) return git2.emit({ kind: "switch", to: moved });
  return /^(--short )?\S+( --short)?$/.test(typed(git2)) ? relayed(git2, "symbolic-ref", /^(-q|--quiet|--short)$/) : {};
};
var LISTING = /^(-[arl]|--(list|all|remotes|no-color|(no-)?(merged|contains)(=.*)?|format=%\(refname(:short)?\)))$/;
var listBranches = (git2) => relayed(git2, "branch", LISTING);
var forEachRef = (git2) => relayed(git2, "for-each-ref", LISTING);
var listRemotes = (git2) => relayed(git2, "remote", /^-v$/);
var describe = (git2) => relayed(git2, "describe", /^--(tags|always|exact-match|abbrev=\d+)$/);
var lsFiles = (git2) => relayed(
  git2,
  "ls-files",
  /^(-[cdmoiz]+|--(cached|deleted|modified|others|ignored|directory|exclude-standard))$/,
  "find"
);

// src/programs/git/branch.ts
var FILTERS2 = "--contains --no-contains --merged --no-merged --points-at";
function tracksOf({ has }) {
  return has("--no-track") ? false : has("-t --track") || void 0;
}
var branch = (git2) => {
  const flags = "--delete --move --copy --force --remotes --all --list --show-current --track --no-track --unset-upstream";
  const parsed = parseOptions(git2.args, { values: `-u --set-upstream-to --sort --format ${FILTERS2}`, flags });
  const { has } = parsed;
  const names2 = parsed.operands.map(nameOf);
  const [first, second] = names2;
  const abandons = has("-D -f --force");
  if (has("--show-current")) return currentBranch(git2, (name) => name ?? "");
  if (has("-d -D --delete")) {
    const prefix = has("-r --remotes") ? REMOTES : HEADS;
    for (const name of names2) git2.emit({ kind: "set-ref", ref: prefix + name, to: void 0, abandons });
  } else if (has("-u --set-upstream-to --unset-upstream")) {
    const upstream = parsed.value("-u --set-upstream-to");
    git2.emit({ kind: "track", branch: first, upstream: upstream && nameOf(upstream) });
  } else if (!first || has(`-l --list -a --all -r --remotes --edit-description ${FILTERS2}`)) {
    return listBranches(git2);
  } else if (has("-m -M --move -c -C --copy")) {
    git2.emit({ kind: "rename-branch", from: second && first, to: second ?? first, keepsOld: has("-c -C --copy") });
  } else {
    git2.emit({ kind: "set-ref", ref: HEADS + first, to: second ?? "HEAD", abandons, tracks: tracksOf(parsed) });
  }
};
var tag = (git2) => {
  const { operands, has } = parseOptions(git2.args, {
    values: `-m --message -F --file -u --local-user --sort --format ${FILTERS2}`
  });
  const [name, to = "HEAD"] = operands.map(nameOf);
  if (!name || has(`-l --list -n -v --verify -d --delete ${FILTERS2}`)) return;
  git2.emit({ kind: "set-ref", ref: TAGS + name, to, abandons: false });
};
var updateRef = (git2) => {
  const { operands, has } = parseOptions(git2.args, { values: "-m" });
  const [ref, to] = operands.map(nameOf);
  if (ref) git2.emit({ kind: "set-ref", ref, to: has("-d") ? void 0 : to, abandons: ref !== "HEAD" });
};
var reflog = (git2) => {
  const { operands, values, has } = parseOptions(git2.args, { values: "--expire --expire-unreachable" });
  const isTotal = values("--expire --expire-unreachable").some(({ text }) => /^(now|all|0)$/.test(text));
  if (operands[0]?.text === "expire" && isTotal && !has("-n --dry-run")) git2.emit({ kind: "expire-reflog" });
};

// src/programs/git/create.ts
function create2(git2, root, madeBy, branch2) {
  git2.repositories.create(realPath(root), madeBy);
  git2.in(root).emit({ kind: "switch", to: branch2 ? nameOf(branch2) : "main" });
}
var init = (git2) => {
  const { operands, value } = parseOptions(git2.args, { values: "-b --initial-branch --template --separate-git-dir" });
  const root = git2.pathOf(operands[0] ?? literal("."));
  if (root && !statOf((0, import_node_path40.join)(root, ".git"))) create2(git2, root, "init", value("-b --initial-branch"));
};
var clone = (git2) => {
  const values = `-b --branch -o --origin -c --config -j --jobs -u --upload-pack --depth --filter --reference --template
    --separate-git-dir --shallow-since --shallow-exclude`;
  const {
    operands: [url, folder],
    value
  } = parseOptions(git2.args, { values });
  const root = url && git2.pathOf(folder ?? literal(url.text.replace(/(\/?\.git)?\/?$/, "").replace(/.*[/:]/, "")));
  if (root) create2(git2, root, "checkout", value("-b --branch"));
};
function addWorktree(git2, parsed, root, start2) {
  const [named3, detach] = [parsed.value("-b -B"), parsed.has("-d --detach")];
  const branch2 = named3 ? nameOf(named3) : void 0;
  if (branch2)
    git2.emit({
      kind: "set-ref",
      ref: HEADS + branch2,
      to: start2 ?? "HEAD",
      abandons: parsed.has("-B"),
      tracks: tracksOf(parsed)
    });
  git2.repositories.addWorktree(realPath(root), git2.repo);
  git2.in(root).emit({ kind: "switch", to: branch2 ?? start2 ?? (0, import_node_path40.basename)(root), detach });
}
function worktreesNamed(git2, arg) {
  const path = git2.pathOf(arg);
  if (!path) return void 0;
  const folders = git2.repo.lines(["worktree", "list", "--porcelain"]).flatMap((line) => /^worktree (.*)/.exec(line)?.[1] ?? []);
  return [folders.slice(1).find((folder) => folder.endsWith(`/${arg.text}`)) ?? path];
}
var worktree = (git2) => {
  const parsed = parseOptions(git2.args, { values: "-b -B --reason", flags: "--force --detach" });
  const [verb, target, start2] = parsed.operands;
  if (!target) return;
  const root = git2.pathOf(target);
  if (verb?.text === "add" && root) addWorktree(git2, parsed, root, start2 && nameOf(start2));
  if (verb?.text === "remove" && parsed.has("-f --force"))
    git2.emit({ kind: "drop-checkout", paths: () => worktreesNamed(git2, target) });
};

// src/programs/git/git-call.ts
var import_node_path44 = require("node:path");

// src/git/pathspec.ts
var import_node_path41 = require("node:path");
var import_minimatch4 = __toESM(require_minimatch(), 1);
var everything2 = () => true;
function pathIn(root, path) {
  return (0, import_node_path41.relative)(root, path).replaceAll(import_node_path41.sep, "/");
}
function isUnder(path, folder) {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}
function splitMagic(typed2) {
  const [prefix = "", long, short = ""] = /^:(?:\(([^)]*)\)|([/!^]*):?)/.exec(typed2) ?? [];
  const magic = long?.split(",") ?? [...short].map((sign) => sign === "/" ? "top" : "exclude");
  return { magic, pattern: typed2.slice(prefix.length) };
}
function matcherOf2(pattern2, magic) {
  const fold = (text) => magic.includes("icase") ? text.toLowerCase() : text;
  const literally = (path) => isUnder(fold(path), fold(pattern2));
  if (magic.includes("literal") || !/[*?[]/.test(pattern2)) return literally;
  const options = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };
  const glob = lazy(() => wildcard(fold(pattern2)));
  return (path) => literally(path) || (magic.includes("glob") ? (0, import_minimatch4.minimatch)(fold(path), fold(pattern2), options) : glob().test(fold(path)));
}
function pathspecOf(typed2, cwd, root) {
  const included = [];
  const excluded = [];
  for (const { magic, pattern: pattern2 } of typed2.map(splitMagic)) {
    const fromTop = pathIn(root, (0, import_node_path41.resolve)(magic.includes("top") ? root : cwd, pattern2));
    (magic.includes("exclude") ? excluded : included).push(matcherOf2(fromTop, magic));
  }
  return (path) => (included.length === 0 || included.some((matches) => matches(path))) && !excluded.some((matches) => matches(path));
}

// src/git/repositories.ts
var import_node_path42 = require("node:path");

// src/git/repository.ts
var Repository = class {
  root;
  commonDir;
  madeBy;
  folder;
  config = lazy(() => configIn(this.folder));
  answers = new Map();
  constructor(layout, folder) {
    this.root = layout.root;
    this.commonDir = layout.commonDir;
    this.madeBy = layout.madeBy;
    this.folder = { ...folder, config: this.config };
  }
  ask(args, question) {
    const key = JSON.stringify([args, question]);
    if (!this.answers.has(key)) this.answers.set(key, askGit(this.folder, args, question));
    return this.answers.get(key);
  }
  /** The lines of an answer; none when git has no answer. */
  lines(args, question) {
    return (this.ask(args, question) ?? "").split("\n").filter(Boolean);
  }
  /** For a question whose failure must not be taken for an empty answer. */
  demand(args, question) {
    const answer2 = this.ask(args, question);
    if (answer2 === void 0) throw new Error(`git ${args[0]} failed in ${this.root}`);
    return answer2;
  }
};

// src/git/repositories.ts
var Repositories = class {
  constructor(env) {
    this.env = env;
  }
  env;
  known = new Map();
  /** The one that git would find from a folder. Outside any, it is an empty one at `top`, for which git has no answers. */
  around(folder, top = folder) {
    const checkout2 = checkoutOf(folder);
    for (const above of upwardFrom(folder)) {
      const found = this.known.get(above);
      if (found && (found.madeBy || above === checkout2?.root)) return found;
      if (above === checkout2?.root) break;
    }
    const { root, commonDir } = checkout2 ?? { root: top, commonDir: top };
    return this.known.get(root) ?? this.keep(new Repository({ root, commonDir }, this.folderAt(root)));
  }
  /** The one that `--git-dir` and `--work-tree` name. */
  named(gitDir, root) {
    if ((0, import_node_path42.basename)(gitDir) === ".git" && isInside(root, (0, import_node_path42.dirname)(gitDir))) return this.around((0, import_node_path42.dirname)(gitDir));
    const key = `${gitDir}\0${root}`;
    const folder = this.folderAt(root, { GIT_DIR: gitDir, GIT_WORK_TREE: root });
    return this.known.get(key) ?? this.keep(new Repository({ root, commonDir: gitDir }, folder), key);
  }
  /** One that `git init` or `git clone` would make. */
  create(root, madeBy) {
    const commonDir = (0, import_node_path42.join)(root, ".git", "unborn");
    return this.keep(new Repository({ root, commonDir, madeBy }, this.folderAt(root, { GIT_DIR: commonDir })));
  }
  /** One that `git worktree add` would make. */
  addWorktree(root, { commonDir, folder }) {
    return this.keep(new Repository({ root, commonDir, madeBy: "checkout" }, folder));
  }
  keep(repository2, key = repository2.root) {
    this.known.set(key, repository2);
    return repository2;
  }
  folderAt(root, env) {
    const cwd = [...upwardFrom(root)].find((folder) => statOf(folder)?.isDirectory()) ?? root;
    return { cwd, env: { ...this.env, ...env } };
  }
};

// src/git/status.ts
var import_node_path43 = require("node:path");
function literalPathspecs(paths) {
  return paths.length > 100 || paths.includes("") ? [] : paths.map((path) => `:(top,literal)${path}`);
}
function beforeInit(repo, reach) {
  if (reach === "tracked" || !statOf(repo.root)) return [];
  const listing = repo.ask(["grep", "--no-index", "--exclude-standard", "--no-color", "-lzI", "-e", ""]);
  return itemsOf(listing).map((path) => ({ path, code: "??" }));
}
function statusOf(repo, reach, under2 = []) {
  if (repo.madeBy) return repo.madeBy === "init" ? beforeInit(repo, reach) : [];
  const listing = repo.ask([
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
    `--untracked-files=${reach === "tracked" ? "no" : "all"}`,
    `--ignored=${reach === "ignored" ? "matching" : "no"}`,
    "--",
    ...literalPathspecs(under2)
  ]);
  if (listing === void 0) return void 0;
  return itemsOf(listing).map((item) => ({ code: item.slice(0, 2), path: item.slice(3) }));
}
function submodulesOf(repo) {
  const file = (0, import_node_path43.join)(repo.root, ".gitmodules");
  if (!statOf(file)?.isFile()) return [];
  const entries = itemsOf(repo.ask(["config", "-z", "--file", file, "--get-regexp", "^submodule\\..*\\.path$"]));
  return entries.map((entry) => entry.slice(entry.indexOf("\n") + 1)).filter((path) => statOf((0, import_node_path43.join)(repo.root, path, ".git")) && (0, import_node_path43.resolve)(repo.root, path) !== repo.root);
}

// src/programs/git/git-call.ts
var newLine = () => ({});
var GitCall = class _GitCall {
  constructor(call2, args = [], globals = { cwd: call2.cwd, settings: [] }) {
    this.call = call2;
    this.args = args;
    this.globals = globals;
    this.cwd = globals.cwd && realPath(globals.cwd, call2.place);
  }
  call;
  args;
  globals;
  cwd;
  get line() {
    return this.call.shared(newLine);
  }
  get repositories() {
    this.line.repositories ??= new Repositories(this.call.place.env);
    return this.line.repositories;
  }
  get repo() {
    const { gitDir, workTree } = this.globals;
    const cwd = this.cwd ?? this.call.place.cwd;
    return gitDir ? this.repositories.named(gitDir, workTree ?? cwd) : this.repositories.around(cwd);
  }
  /** This point of the line. */
  site() {
    const { earlier } = this.call;
    const certain = this.call.certain || this.line.checksBranch === true;
    const count = earlier.length;
    const steps = lazy(
      () => earlier.slice(0, count).filter((effect) => "site" in effect || effect.kind === "write" || effect.kind === "remove")
    );
    return { repo: this.repo, cwd: this.cwd, settings: this.globals.settings, certain, earlier: steps };
  }
  emit(...actions) {
    for (const action of actions) this.call.emit({ ...action, site: this.site() });
  }
  /** The same command, as if it ran in another folder. */
  in(cwd) {
    return new _GitCall(this.call, this.args, { cwd, settings: [] });
  }
  /** Runs shell source as git does: from the top of the working tree, and handing its `-c` settings on. */
  runScript(source2, args = []) {
    const variables = this.globals.settings.flatMap(([key, value], number) => [
      [`GIT_CONFIG_KEY_${number}`, key],
      [`GIT_CONFIG_VALUE_${number}`, value]
    ]);
    const nested = { cwd: this.cwd ? this.repo.root : null, env: Object.fromEntries(variables) };
    return this.call.runScript(args.length > 0 ? `${source2} "$@"` : source2, args, nested);
  }
  pathOf(arg) {
    const from = (0, import_node_path44.isAbsolute)(arg.text) ? arg.text : this.cwd;
    return arg.known && from ? absolutePath(arg.text, from) : void 0;
  }
  /** An argument that names the same file for the shell, whatever `-C` said. */
  file(arg) {
    const path = arg.text === "-" ? void 0 : this.pathOf(arg);
    return path ? { ...arg, ...literal(path) } : arg;
  }
  /** The folders of the submodules that are checked out, and that the pathspecs name. */
  submodules(named3 = []) {
    const { repo } = this;
    return submodulesOf(repo).filter(this.paths(named3)).map((path) => (0, import_node_path44.join)(repo.root, path));
  }
  /** Adds the files that pathspecs name to the index; with none, all files. */
  stage(args, how) {
    const { root } = this.repo;
    const bound = (arg) => pathIn(root, !/^:|[*?[]/.test(arg.text) && this.pathOf(arg) || root);
    const within = args.length > 0 ? args.map(bound).filter((path) => !isUnder(path, "..")) : [""];
    this.emit({ kind: "stage", paths: this.paths(args), within, ...how });
  }
  /** A pathspec that could not be worked out may name any file. */
  paths(args) {
    const { cwd } = this;
    return cwd && args.every(({ known }) => known) ? pathspecOf(textsOf(args), cwd, this.repo.root) : everything2;
  }
};

// src/programs/git/gh-api.ts
var VALUES3 = `-X --method -f --raw-field -F --field -H --header -q --jq -t --template -p --preview --input --hostname --cache`;
var MERGING = /\b(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch)\s*\(/;
var MOVING = /\b(?:updateRefs?|deleteRef|createCommitOnBranch)\s*\(/;
function updateBy(method, route, field) {
  const [, moved] = /^git\/refs\/heads\/(.+)/.exec(route) ?? /^branches\/(.+)\/rename$/.exec(route) ?? [];
  if (moved) return { branch: moved, verb: method === "DELETE" ? "delete" : "move" };
  if (/^pulls\/[^/]+\/merge$/.test(route)) return { branch: void 0, verb: "merge a pull request into" };
  if (route === "merges") return { branch: field("base"), verb: "merge into" };
  if (route === "merge-upstream") return { branch: field("branch"), verb: "merge into" };
  if (route.startsWith("contents/")) return { branch: field("branch"), verb: "commit to" };
  if (route.startsWith("git/refs/") && !isKnown(route) && !route.startsWith("git/refs/tags/"))
    return { branch: void 0, verb: "move" };
  const created = route === "git/refs" ? branchIn(field("ref")) : void 0;
  return created ? { branch: created, verb: "create" } : void 0;
}
function ghApi(call2, args) {
  const { operands, has, value, values } = parseOptions(args, { values: VALUES3 });
  const fields = values("-f --raw-field -F --field");
  const attached = values("-F --field").filter(({ text }) => /^[^=]*=@/.test(text)).map((arg) => sliceOf(arg, arg.text.indexOf("=@") + 2));
  const files = [...attached, ...values("--input")].map((file) => readFile(call2, file));
  for (const content of [...fields, ...files]) sendContent(call2, content, true);
  const git2 = new GitCall(call2);
  const body = () => [...fields, ...files].map((content) => content.text ?? "").join("\n");
  const field = (name) => fields.map(nameOf).findLast((text) => text.startsWith(`${name}=`))?.slice(name.length + 1) ?? new RegExp(`"${name}"\\s*:\\s*"([^"]*)"`).exec(body())?.[1];
  const method = value("-X --method")?.text.toUpperCase() ?? (fields.length > 0 || has("--input") ? "POST" : "GET");
  const endpoint = nameOf(operands[0] ?? literal("")).replace(/\?.*/, "").replace(/%2f/gi, "/");
  if (method === "GET" || method === "HEAD") return;
  if (/(^|\/)graphql$/.test(endpoint)) {
    const verb = MERGING.test(body()) ? "merge into" : MOVING.test(body()) && "move";
    return verb ? git2.emit({ kind: "host-update", branch: void 0, verb }) : void 0;
  }
  if (method === "DELETE" && /(^|\/)repos\/[^/]+\/[^/]+\/?$/.test(endpoint))
    return flag(call2, "destroy-data", call2.args);
  const [, route = ""] = /(?:^|\/)repos\/(?:[^/]+\/){1,2}?((?:git|branches|pulls|contents)\/.*|merges|merge-upstream)$/.exec(endpoint) ?? [];
  const update = updateBy(method, route.replace("{branch}", unknownName("current branch")), field);
  if (update) git2.emit({ kind: "host-update", ...update });
}

// src/programs/git/gh.ts
var TEXTS = "-b --body -t --title -n --notes";
var TEXT_FILES = "-F --body-file --notes-file --attach";
function publish(call2, files) {
  for (const file of files) sendContent(call2, readFile(call2, file), true);
}
function publishTexts(call2, args) {
  const parsed = parseOptions(args, { values: `${TEXTS} ${TEXT_FILES} -R --repo --target --notes-start-tag` });
  for (const text of parsed.values(TEXTS)) sendContent(call2, text, true);
  publish(call2, parsed.values(TEXT_FILES));
  return parsed;
}
function gist(call2, verb, args) {
  const { operands, values } = parseOptions(args, { values: "-d --desc -f --filename -a --add -r --remove" });
  if (verb === "create" || verb === "new") sendContent(call2, inputOf(call2, operands), true);
  if (verb === "edit") publish(call2, [...operands.slice(1), ...values("-a --add")]);
}
function release(call2, verb, args) {
  const assets = publishTexts(call2, args).operands.slice(1);
  if (/^(create|new|upload)$/.test(verb))
    publish(
      call2,
      assets.map((asset) => ({ ...asset, text: asset.text.replace(/#.*/, "") }))
    );
}
function pullRequest(call2, verb, args) {
  const { has, value } = publishTexts(call2, args);
  const git2 = new GitCall(call2);
  if (verb === "merge" && !has("--disable-auto"))
    git2.emit({ kind: "host-update", branch: void 0, verb: "merge a pull request into" });
  if (verb !== "checkout" && verb !== "co") return;
  const named3 = value("-b --branch");
  const to = named3 ? nameOf(named3) : unknownName("pull request");
  git2.emit({ kind: "set-ref", ref: HEADS + to, to: "HEAD", abandons: false }, { kind: "switch", to });
}
function repository(call2, verb, args) {
  const { operands, has, value } = parseOptions(args, {
    values: "-b --branch -s --source -r --remote -d --description"
  });
  const git2 = new GitCall(
    call2,
    args.filter(({ text }) => text !== "--")
  );
  const [branch2, source2] = [value("-b --branch"), value("-s --source")];
  if (verb === "delete") flag(call2, "destroy-data", call2.args.slice(0, 2));
  if (verb === "clone") clone(git2);
  if (verb === "sync" && operands.length > 0)
    git2.emit({ kind: "host-update", branch: branch2 && nameOf(branch2), verb: "move" });
  if (verb === "create" && source2 && has("--push")) {
    git2.in(git2.pathOf(source2)).emit({ kind: "push", remote: "the new repository", refspecs: ["HEAD"], force: false, prune: false });
  }
}
function printsToken(words3) {
  const line = words3.join(" ");
  return /^auth (token|git-credential get|status .*(?<!\S)(-t|--show-token)(?!\S))|^config get .*oauth_token/.test(
    line
  );
}
var gh = {
  names: ["gh"],
  analyse(call2) {
    if (call2.args.some(({ text }) => text === "--help") || call2.args.at(-1)?.text === "-h") return;
    const next = (args2) => parseOptions(args2, { values: "-R --repo", stopAtOperand: true }).operands;
    const [noun, ...rest] = next(call2.args);
    const [{ text: verb } = { text: "" }, ...args] = next(rest);
    if (printsToken(textsOf(call2.args))) call2.emit({ kind: "credential", command: `gh ${noun?.text} ${verb}` });
    else if (noun?.text === "api") ghApi(call2, rest);
    else if (noun?.text === "pr") pullRequest(call2, verb, args);
    else if (noun?.text === "issue") publishTexts(call2, args);
    else if (noun?.text === "gist") gist(call2, verb, args);
    else if (noun?.text === "release") release(call2, verb, args);
    else if (noun?.text === "repo") repository(call2, verb, args);
    return void 0;
  }
};

// src/programs/git/stage.ts
var import_node_path45 = require("node:path");
function overwrite(git2, files) {
  for (const path of files.flatMap((file) => git2.pathOf(file) ?? [])) {
    if (isEnvFileName((0, import_node_path45.basename)(path)) || /[\\/]\.claude[\\/](?!worktrees)/.test(path))
      git2.call.emit({ kind: "write", path, how: "other" });
  }
}
function copyIn(git2, files) {
  const named3 = files.filter(({ text }) => !text.startsWith(":")).map((file) => git2.file(file));
  takeFiles(
    git2.call,
    named3.filter(({ text }) => !isFolder(text)),
    "copied"
  );
}
function ignoredAmong(git2, paths) {
  const entries = statusOf(git2.repo, "ignored") ?? [];
  return entries.filter(({ code, path }) => code === "!!" && paths(path)).map(({ path }) => literal((0, import_node_path45.join)(git2.repo.root, path)));
}
var add = (git2) => {
  const flags = "--dry-run --force --update --intent-to-add --all --patch --interactive";
  const parsed = parseOptions(git2.args, { values: "--chmod --pathspec-from-file", flags });
  const named3 = pathOperands(parsed);
  const isTrackedOnly = parsed.has("-u --update -p --patch --renormalize");
  if (isOn(parsed, "-n --dry-run") || named3.length === 0 && !isTrackedOnly && !parsed.has("-A --all")) return;
  const takes = isTrackedOnly ? "tracked" : isOn(parsed, "-f --force") ? "ignored" : "untracked";
  const sweeps = named3.length === 0 || named3.some((arg) => arg.known && !statOf(git2.file(arg).text)?.isFile());
  copyIn(git2, [...parsed.operands, ...takes === "ignored" && sweeps ? ignoredAmong(git2, git2.paths(named3)) : []]);
  git2.stage(named3, { takes, intentOnly: parsed.has("-N --intent-to-add") });
};
var updateIndex = (git2) => {
  const { operands, has } = parseOptions(git2.args, { values: "--chmod --cacheinfo" });
  if (!has("--add") || operands.length === 0) return;
  copyIn(git2, operands);
  git2.stage(operands, { takes: "ignored" });
};
var hashObject = (git2) => {
  const { operands, has } = parseOptions(git2.args, { values: "-t --path" });
  return has("-w") ? copyIn(git2, operands) : void 0;
};
var rm = (git2) => {
  const parsed = parseOptions(git2.args, { values: "--pathspec-from-file", flags: "--cached --dry-run --force" });
  const named3 = pathOperands(parsed);
  if (parsed.has("-n --dry-run") || named3.length === 0) return;
  const deletes2 = !parsed.has("--cached");
  if (deletes2)
    removeFiles(
      git2.call,
      parsed.operands.map((file) => git2.file(file)),
      false
    );
  const discards = deletes2 && parsed.has("-r") && parsed.has("-f --force");
  git2.emit({ kind: "restore", paths: git2.paths(named3), from: "commit", to: discards ? "both" : "index" });
};
var mv = (git2) => {
  const { operands, has } = parseOptions(git2.args);
  const target = operands.at(-1);
  if (!target || has("-n --dry-run")) return;
  for (const path of operands.slice(0, -1).flatMap((source2) => git2.pathOf(source2) ?? [])) {
    git2.call.emit({ kind: "remove", path, recursive: false, movedTo: git2.pathOf(target) });
  }
  overwrite(git2, [target]);
};
var apply = (git2) => {
  const { operands, has } = parseOptions(git2.args, { values: "-p -C --directory --include --exclude" });
  if (has("--check --stat --numstat --summary")) return;
  const files = operands.flatMap((file) => file.text === "-" ? [] : git2.pathOf(file) ?? []);
  for (const { text } of files.length > 0 ? files.map((file) => git2.call.contentOf(file)) : [git2.call.stdin]) {
    overwrite(
      git2,
      [...(text ?? "").matchAll(/^\+\+\+ b\/([^\t\r\n]+)/gm)].map(([, path = ""]) => literal(path))
    );
  }
};

// src/programs/git/discard.ts
var DISCARD_ALL = { kind: "restore", paths: everything2, from: "commit", to: "both", whole: true };
function discardAll(git2, parsed) {
  const submodules = isOn(parsed, "--recurse-submodules") ? git2.submodules() : [];
  for (const each of [git2, ...submodules.map((folder) => git2.in(folder))]) each.emit(DISCARD_ALL);
}
function namesFiles(git2, arg) {
  if (!arg.known) return false;
  if (/^[.:]|[*?[]/.test(arg.text)) return true;
  return statOf(git2.file(arg).text) !== void 0 && refsAt(git2.site()).find(arg.text, git2.repo) === void 0;
}
function restoreFiles(git2, files, from, to) {
  if (to !== "index") overwrite(git2, files);
  if (files.length > 0) git2.emit({ kind: "restore", paths: git2.paths(files), from, to });
}
var restore = (git2) => {
  const parsed = parseOptions(git2.args, {
    values: "-s --source --conflict --pathspec-from-file",
    flags: "--staged --worktree --patch"
  });
  if (parsed.has("-p --patch")) return;
  const staged = isOn(parsed, "-S --staged");
  const to = !staged ? "tree" : isOn(parsed, "-W --worktree") ? "both" : "index";
  restoreFiles(git2, pathOperands(parsed), staged || parsed.has("-s --source") ? "commit" : "index", to);
};
var reset = (git2) => {
  const parsed = parseOptions(git2.args, {
    values: "--pathspec-from-file",
    flags: "--soft --mixed --hard --merge --keep --patch --help"
  });
  if (parsed.has("-p --patch")) return;
  const mode = parsed.options.findLast(({ name }) => /^--(soft|mixed|hard|merge|keep)$/.test(name))?.name ?? "--mixed";
  const [first] = parsed.operands;
  const revision = first && parsed.dashesAt !== 0 && !(mode === "--mixed" && namesFiles(git2, first)) ? nameOf(first) : void 0;
  const files = pathOperands(parsed, revision ? 1 : 0);
  if (files.length > 0) return restoreFiles(git2, files, "commit", "index");
  if (mode === "--hard") discardAll(git2, parsed);
  const abandons = mode !== "--soft" && mode !== "--mixed";
  if (revision && revision !== "HEAD") git2.emit({ kind: "set-ref", ref: "HEAD", to: revision, abandons });
  if (mode === "--mixed") git2.emit({ ...DISCARD_ALL, to: "index" });
};
var clean = (git2) => {
  const parsed = parseOptions(git2.args, { values: "-e --exclude", flags: "--dry-run --force --interactive --quiet" });
  if (isOn(parsed, "-n --dry-run") || parsed.has("-i --interactive")) return;
  const flags = parsed.options.map(({ name }) => name).filter((name) => /^(-[dxXf]|--force)$/.test(name));
  const excluded = textsOf(parsed.values("-e --exclude")).map((pattern2) => `--exclude=${pattern2}`);
  const named3 = parsed.operands.length > 0 && parsed.operands.every(({ known }) => known) ? parsed.operands : [literal(".")];
  const selection = [...flags, ...excluded, "--", ...textsOf(named3)];
  if (parsed.has("-x -X")) overwrite(git2, parsed.operands);
  git2.emit({ kind: "clean", selection, paths: git2.paths(named3), forced: parsed.has("-f --force") });
};
var checkoutIndex = (git2) => {
  const { operands, has } = parseOptions(git2.args, { values: "--prefix --stage" });
  if (!has("-f --force") || has("--prefix --temp")) return;
  git2.emit({ kind: "restore", paths: git2.paths(operands), from: "index", to: "tree" });
};
var readTree = (git2) => {
  const { has } = parseOptions(git2.args);
  return has("--reset") && has("-u") && !has("-n --dry-run") ? git2.emit(DISCARD_ALL) : void 0;
};

// src/programs/git/checkout.ts
var SHARED_FLAGS = "--force --detach --track --no-track --merge --patch --ours --theirs";
function switchTo(git2, parsed, target, creates, resets) {
  if (isOn(parsed, "-f --force --discard-changes")) discardAll(git2, parsed);
  const start2 = target && nameOf(target);
  const [named3, orphan] = [parsed.value(`${creates} ${resets}`), parsed.value("--orphan")];
  const branch2 = named3 ? nameOf(named3) : parsed.has("-t --track") ? start2?.replace(/^(refs\/)?(remotes\/)?[^/]+\//, "") : void 0;
  if (branch2)
    git2.emit({
      kind: "set-ref",
      ref: HEADS + branch2,
      to: start2 ?? "HEAD",
      abandons: parsed.has(resets),
      tracks: tracksOf(parsed)
    });
  const detach = parsed.has("-d --detach");
  const to = branch2 ?? (orphan && nameOf(orphan)) ?? start2 ?? (detach ? "HEAD" : void 0);
  if (to) git2.emit({ kind: "switch", to, detach, creates: parsed.has(creates), unheeded: git2.call.unheeded });
}
var checkout = (git2) => {
  const parsed = parseOptions(git2.args, {
    values: "-b -B --orphan --conflict --pathspec-from-file",
    flags: SHARED_FLAGS
  });
  if (parsed.has("-p --patch")) return;
  const [first] = parsed.operands;
  const isFile = (arg) => parsed.has("-2 --ours -3 --theirs") || namesFiles(git2, arg);
  const revisions = parsed.dashesAt ?? (first && !isFile(first) ? 1 : 0);
  const files = pathOperands(parsed, revisions);
  if (files.length === 0) return switchTo(git2, parsed, first, "-b", "-B");
  return revisions > 0 ? restoreFiles(git2, files, "commit", "both") : restoreFiles(git2, files, "index", "tree");
};
var gitSwitch = (git2) => {
  const values = "-c --create -C --force-create --orphan --conflict";
  const parsed = parseOptions(git2.args, { values, flags: `${SHARED_FLAGS} --discard-changes` });
  return switchTo(git2, parsed, parsed.operands[0], "-c --create", "-C --force-create");
};

// src/programs/git/run-hooks.ts
var SWITCHES = /^(?:HUSKY=0|HUSKY_SKIP_HOOKS=1|LEFTHOOK=(?:0|false)|OVERCOMMIT_DISABLE=1|SKIP_SIMPLE_GIT_HOOKS=1)$/;
function runHooks2(git2, parsed, hooks, flags = "--no-verify") {
  const variables = Object.entries(git2.call.env).map(([name, { text }]) => `${name}=${text}`);
  const skippedBy = isOn(parsed, flags) ? "--no-verify" : variables.find((variable) => SWITCHES.test(variable));
  git2.emit({ kind: "run-hooks", hooks: hooks.split(" "), skippedBy });
}

// src/programs/git/commit.ts
var SYNTAX2 = {
  values: `-m --message -F --file -c --reedit-message -C --reuse-message -t --template --author --date --fixup --squash
    --trailer --cleanup --pathspec-from-file`,
  attached: "-S --gpg-sign -u --untracked-files",
  flags: "--all --allow-empty --amend --include --interactive --only --no-verify --verify --verbose --dry-run --no-edit"
};
var commit = (git2) => {
  const parsed = parseOptions(git2.args, SYNTAX2);
  if (parsed.has("--dry-run --short --porcelain --long")) return;
  const files = parsed.values("-F --file").map((file) => readFile(git2.call, git2.file(file)));
  for (const message of [...files, ...parsed.values("-m --message")]) sendContent(git2.call, message, true);
  const named3 = pathOperands(parsed);
  const paths = named3.length > 0 ? git2.paths(named3) : void 0;
  if (paths || parsed.has("-a --all -p --patch")) git2.stage(named3, { takes: "tracked" });
  runHooks2(git2, parsed, "pre-commit commit-msg", "-n --no-verify");
  git2.emit({ kind: "commit", only: parsed.has("-i --include") ? void 0 : paths, amend: isOn(parsed, "--amend") });
};

// src/programs/git/config.ts
var config = (git2) => {
  const {
    operands,
    has,
    value: given
  } = parseOptions(git2.args, { values: "-f --file --blob -t --type --default --comment --value" });
  const file = given("-f --file");
  if (file) return { carries: readFile(git2.call, git2.file(file)).carries };
  const words3 = operands.map(
    (arg) => operands.some(({ text }) => text.startsWith("alias.")) ? arg.text : nameOf(arg)
  );
  const verb = words3[0]?.includes(".") ? void 0 : words3.shift();
  const [key, value] = words3;
  if (!key || has("--get --get-all --get-regexp --get-urlmatch --rename-section")) return;
  if (verb === "unset" || has("--unset --unset-all")) git2.emit({ kind: "configure", key, value: void 0 });
  else if (value !== void 0 && (verb ?? "set") === "set")
    git2.emit({ kind: "configure", key, value, adds: has("--add --append") });
};
var remote = (git2) => {
  const { operands, value } = parseOptions(git2.args, { values: "-t --track -m --master" });
  const [verb, name, url] = operands.map(nameOf);
  if (!verb) return listRemotes(git2);
  if (verb !== "add") return;
  git2.emit({ kind: "configure", key: `remote.${name}.url`, value: url });
  if (value("--mirror")?.text === "push") git2.emit({ kind: "configure", key: `remote.${name}.mirror`, value: "true" });
};

// src/programs/git/merge.ts
var STRATEGY = "-s --strategy -X --strategy-option";
var MERGE_HOOKS = "pre-merge-commit commit-msg";
var merge = (git2) => {
  const parsed = parseOptions(git2.args, { values: `${STRATEGY} -m --message -F --file --into-name`, attached: "-S" });
  if (parsed.has("--abort --quit")) return;
  runHooks2(git2, parsed, MERGE_HOOKS);
  git2.emit({ kind: "merge", revisions: parsed.operands.map(nameOf) });
};
var cherryPick = (git2) => {
  const { operands } = parseOptions(git2.args, { values: "--strategy -X --strategy-option -m --mainline" });
  git2.emit({ kind: "cherry-pick", revisions: operands.map(nameOf) });
};
var pull = (git2) => runHooks2(git2, parseOptions(git2.args, { values: STRATEGY }), MERGE_HOOKS);
var am = (git2) => runHooks2(git2, parseOptions(git2.args), "applypatch-msg pre-applypatch", "-n --no-verify");
var rebase = (git2) => {
  const parsed = parseOptions(git2.args, { values: `${STRATEGY} -x --exec --onto -C`, attached: "-S" });
  if (parsed.has("--abort --quit --continue --skip")) return;
  const [upstream, branch2] = parsed.operands.map(nameOf);
  const onto = parsed.value("--onto");
  const base = onto ? nameOf(onto) : upstream;
  runHooks2(git2, parsed, "pre-rebase");
  if (branch2) git2.emit({ kind: "switch", to: branch2 });
  if (base) git2.emit({ kind: "merge", revisions: [base] });
  for (const { text } of parsed.values("-x --exec")) git2.runScript(text);
};

// src/programs/git/nested.ts
function forEach2(git2, args) {
  const [command, ...rest] = parseOptions(args, { stopAtOperand: true }).operands;
  if (!command) return {};
  const folders = git2.submodules();
  const places = folders.length > 0 ? folders : [void 0];
  return joinedOutputs(places.map((folder) => git2.in(folder).runScript(command.text, rest)));
}
var submodule = (git2) => {
  const [verb, ...args] = parseOptions(git2.args, { stopAtOperand: true }).operands;
  if (verb?.text === "foreach") return forEach2(git2, args);
  const { operands, has } = parseOptions(args, { values: "-j --jobs --depth --reference" });
  if (!has("-f --force")) return;
  if (verb?.text === "deinit") git2.emit({ kind: "drop-checkout", paths: () => git2.submodules(operands) });
  if (verb?.text === "update") for (const folder of git2.submodules(operands)) git2.in(folder).emit(DISCARD_ALL);
};
var bisect = ({ args: [verb, ...argv], call: call2, cwd }) => verb?.text === "run" ? call2.run(argv, { cwd: cwd ?? null }) : void 0;

// src/programs/git/push.ts
var SYNTAX3 = {
  values: "-o --push-option --repo --receive-pack --exec --recurse-submodules",
  flags: `--all --branches --mirror --delete --tags --dry-run --no-dry-run --porcelain --force --no-force --prune
    --force-with-lease --force-if-includes --set-upstream --progress --verify --no-verify --verbose --follow-tags --atomic`
};
function refspecsOf(words3, deletes2) {
  return words3.flatMap((word, place) => words3[place - 1] === "tag" ? TAGS + word : word === "tag" ? [] : word).map((refspec) => deletes2 ? `:${refspec}` : refspec);
}
var push = (git2) => {
  const parsed = parseOptions(git2.args, SYNTAX3);
  if (isOn(parsed, "-n --dry-run") || parsed.has("-h --help")) return;
  const [remote2 = parsed.value("--repo")?.text, ...words3] = parsed.operands.map(nameOf);
  if (remote2 && !isKnown(remote2) && words3.length === 0 && !/remote|origin|url|[:@]/i.test(remote2)) words3.push(remote2);
  const tags = isOn(parsed, "--tags") ? [`${TAGS}*`] : [];
  runHooks2(git2, parsed, "pre-push");
  git2.emit({
    kind: "push",
    remote: remote2,
    refspecs: [...refspecsOf(words3, isOn(parsed, "-d --delete")), ...tags],
    every: isOn(parsed, "--mirror") ? "ref" : isOn(parsed, "--all --branches") ? "branch" : void 0,
    force: isOn(parsed, "-f --force"),
    prune: isOn(parsed, "--prune")
  });
};
var subtree = (git2) => {
  const { operands } = parseOptions(git2.args, { values: "-P --prefix -m --message -b --branch --annotate --onto" });
  const [verb, remote2, refspec] = operands.map(nameOf);
  if (verb !== "push" || !refspec) return;
  const refspecs = [refspec.includes(":") ? refspec.replace(/^\+/, "") : `HEAD:${refspec}`];
  git2.emit({ kind: "push", remote: remote2, refspecs, force: false, prune: false });
};

// src/programs/git/show.ts
var import_node_path46 = require("node:path");
var HISTORY = {
  values: "-S -G -L -n -O --grep --author --committer --since --until --after --before",
  attached: "-U -M -C -B"
};
var PATCHES = "-p -u --patch -U --unified --cc --word-diff --patch-with-stat";
var SUMMARIES = "--stat --numstat --shortstat --name-only --name-status --summary --raw --quiet -s --no-patch";
function fileIn(git2, arg) {
  if (/^:[!^(]/.test(arg.text)) return [];
  const start2 = /^(?::\d:|(?:[^:{]|\{[^}]*\})*:\/?)/.exec(arg.text)?.[0].length ?? 0;
  if (start2 === 0 || /^[a-z]:[\\/]/i.test(arg.text)) return [git2.file(arg)];
  const path = arg.text.slice(start2);
  return [/^\.\.?\//.test(path) ? git2.file(sliceOf(arg, start2)) : literal((0, import_node_path46.join)(git2.repo.root, path))];
}
function shown(git2, operands) {
  return { carries: carriedBy(operands.flatMap((arg) => fileIn(git2, arg)).map((file) => readFile(git2.call, file))) };
}
var showsPatch = ({ has }) => has(PATCHES) || !has(SUMMARIES);
var show = (git2) => {
  const parsed = parseOptions(git2.args, HISTORY);
  return shown(git2, showsPatch(parsed) ? parsed.operands : parsed.operands.filter(({ text }) => /.:/.test(text)));
};
var diff = (git2) => git2.args.some(({ text }) => text === "--name-only") ? relayed(git2, "diff", /^(-z|--(name-only|cached|staged|relative|diff-filter=\w+))$/, "find") : show(git2);
var log = (git2) => {
  const { operands, has, values } = parseOptions(git2.args, HISTORY);
  const traced = values("-L").map((range) => sliceOf(range, range.text.lastIndexOf(":") + 1));
  return shown(git2, [...traced, ...has(PATCHES) ? operands : []]);
};
var blame = (git2) => {
  const { operands, values } = parseOptions(git2.args, {
    values: "-L -S --contents --ignore-rev --ignore-revs-file --date"
  });
  return shown(git2, [...operands, ...values("--contents")]);
};
var catFile = (git2) => {
  const { operands, has } = parseOptions(git2.args);
  return has("-e -t -s") ? void 0 : shown(git2, operands);
};
var archive = (git2) => {
  const { operands, values } = parseOptions(git2.args, { values: "-o --output --format --prefix --remote --add-file" });
  return shown(git2, [...operands.slice(1), ...values("--add-file")]);
};
var grep = (git2) => {
  const { operands, has, values } = parseOptions(git2.args, {
    values: "-e -f -A -B -C -m --max-count --max-depth --threads"
  });
  if (has("-l -L -c -q --name-only --files-with-matches --files-without-match --count --quiet")) return;
  const patterns = has("-e -f") ? values("-e") : operands.slice(0, 1);
  const targets = operands.slice(has("-e -f") ? 0 : 1);
  if (has("--no-exclude-standard") || has("--no-index") && !has("--exclude-standard")) {
    const pattern2 = regExpOf(patterns.map(({ text }) => text.replaceAll("\\|", "|")).join("|"), "i");
    const folders = (targets.length > 0 ? targets : [literal(".")]).flatMap((arg) => git2.pathOf(arg) ?? []).filter(isFolder);
    for (const path of folders)
      git2.call.emit({ kind: "search", path, pattern: pattern2, include: [], exclude: [], hidden: true });
  }
  return shown(git2, targets);
};
var credential = ({ args, call: call2 }) => {
  if (args[0]?.text === "fill") call2.emit({ kind: "credential", command: "git credential fill" });
  return void 0;
};

// src/programs/git/stash.ts
function entryOf(arg) {
  const place = arg ? /^(?:(?:refs\/)?stash@\{)?(\d{1,4})\}?$/.exec(arg.text)?.[1] : "0";
  return place === void 0 ? "all" : Number(place);
}
var stash = (git2) => {
  const isBare = git2.args[0]?.text.startsWith("-") ?? true;
  const verb = isBare ? "push" : git2.args[0]?.text;
  const parsed = parseOptions(git2.args.slice(isBare ? 0 : 1), {
    values: "-m --message --pathspec-from-file",
    flags: "--include-untracked --all"
  });
  const [first, second] = parsed.operands;
  if (verb === "push" || verb === "save") {
    if (parsed.has("-p --patch -S --staged")) return;
    const takes = parsed.has("-a --all") ? "ignored" : parsed.has("-u --include-untracked") ? "untracked" : "tracked";
    git2.emit({
      kind: "stash",
      paths: git2.paths(verb === "push" ? pathOperands(parsed) : []),
      takes,
      keepsIndex: isOn(parsed, "-k --keep-index")
    });
  } else if (verb === "pop" || verb === "apply" || verb === "drop") {
    git2.emit({ kind: "unstash", entry: entryOf(first), applies: verb !== "drop", drops: verb !== "apply" });
  } else if (verb === "clear") {
    git2.emit({ kind: "unstash", entry: "all", applies: false, drops: true });
  } else if (verb === "branch" && first) {
    git2.emit(
      { kind: "set-ref", ref: HEADS + nameOf(first), to: "HEAD", abandons: false },
      { kind: "switch", to: nameOf(first) },
      { kind: "unstash", entry: entryOf(second), applies: true, drops: true }
    );
  }
};

// src/programs/git/commands.ts
var WITHOUT_EFFECTS = `bundle check-attr check-ignore check-ref-format cherry commit-tree
  count-objects fetch filter-branch format-patch fsck gc help lfs ls-remote ls-tree maintenance merge-base
  merge-tree mergetool name-rev notes prune range-diff repack rerere rev-list revert shortlog show-branch show-ref
  sparse-checkout status var verify-commit verify-tag version write-tree`;
var commands = lazy(() => {
  const table = {
    ...{
      add,
      am,
      apply,
      archive,
      bisect,
      blame,
      branch,
      checkout,
      clean,
      clone,
      commit,
      config,
      credential,
      describe,
      diff
    },
    ...{ grep, init, log, merge, mv, pull, push, rebase, reflog, remote, reset, restore, rm, stash, submodule },
    ...{ subtree, tag, worktree },
    annotate: blame,
    "cat-file": catFile,
    "checkout-index": checkoutIndex,
    "cherry-pick": cherryPick,
    "for-each-ref": forEachRef,
    "hash-object": hashObject,
    "ls-files": lsFiles,
    "read-tree": readTree,
    "rev-parse": revParse,
    "send-pack": push,
    show,
    stage: add,
    switch: gitSwitch,
    "symbolic-ref": symbolicRef,
    "update-index": updateIndex,
    "update-ref": updateRef,
    whatchanged: log
  };
  const nothing = () => void 0;
  return new Map([...Object.entries(table), ...names(WITHOUT_EFFECTS).map((name) => [name, nothing])]);
});
function commandNamed(name) {
  return commands().get(name);
}

// src/programs/git/git.ts
function entryOf2(setting) {
  const [key = "", ...value] = nameOf(setting).split("=");
  return [key, value.length > 0 ? value.join("=") : "true"];
}
function fromVariables(call2) {
  const { env } = call2;
  const numbers = Object.keys(env).flatMap((name) => /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1] ?? []);
  const settings = numbers.map((number) => {
    const value = env[`GIT_CONFIG_VALUE_${number}`];
    return [env[`GIT_CONFIG_KEY_${number}`]?.text ?? "", value ? nameOf(value) : ""];
  });
  const [gitDir, workTree] = [env.GIT_DIR, env.GIT_WORK_TREE].map((value) => value && call2.pathOf(value));
  return { cwd: env.GIT_DIR && !gitDir ? void 0 : call2.cwd, settings, gitDir, workTree };
}
function withOption(globals, name, value, call2) {
  const path = () => new GitCall(call2, [], globals).pathOf(value);
  if (name === "-C") return { ...globals, cwd: path() };
  if (name === "-c") return { ...globals, settings: [...globals.settings, entryOf2(value)] };
  if (name === "--git-dir") return path() ? { ...globals, gitDir: path() } : { ...globals, cwd: void 0 };
  return name === "--work-tree" ? { ...globals, workTree: path() } : globals;
}
function wordsOf2(alias) {
  const words3 = alias.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words3.map((word) => literal(word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")));
}
function runGit(call2, argv, outer, aliases) {
  const values = "-C -c --git-dir --work-tree --namespace --config-env --attr-source --super-prefix";
  const { options, operands, has } = parseOptions(argv, { values, stopAtOperand: true });
  const [name, ...args] = operands;
  if (!name?.known || has("-h --help -v --version") || args[0]?.text === "--help") return;
  let globals = outer;
  for (const option of options) if (option.value) globals = withOption(globals, option.name, option.value, call2);
  const git2 = new GitCall(call2, args, globals);
  const command = commandNamed(name.text);
  if (command) return args.length === 1 && args[0]?.text === "-h" ? void 0 : command(git2);
  const alias = aliases.includes(name.text) ? void 0 : configAt(git2.site()).get(`alias.${name.text}`);
  if (alias?.startsWith("!")) return git2.runScript(alias.slice(1), args);
  return alias ? runGit(call2, [...wordsOf2(alias), ...args], globals, [...aliases, name.text]) : void 0;
}
var git = {
  names: ["git"],
  analyse: (call2) => runGit(call2, call2.args, fromVariables(call2), [])
};

// src/programs/git/index.ts
var gitPrograms = [git, gh];

// src/effects/tools/fields.ts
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

// src/effects/tools/grep.ts
function searchFilters(globs) {
  return {
    include: globs.filter((glob) => !glob.startsWith("!")),
    exclude: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))
  };
}
function effectsOfGrep(input, place) {
  const path = toolPath(optionalText(input, "path") ?? ".", place);
  const pattern2 = regExpOf(requiredText(input, "pattern"), input["-i"] === true ? "im" : "m");
  const globs = (optionalText(input, "glob") ?? "").match(/(?:[^\s,{]|\{[^{}]*\})+/g) ?? [];
  const type = optionalText(input, "type");
  if (optionalText(input, "output_mode") !== "content") return [];
  if (!isFolder(path)) return [{ kind: "read", path, to: "shown" }];
  const filters = searchFilters(type ? [...globs, `*.${type}`] : globs);
  return [{ kind: "search", path, pattern: pattern2, ...filters, hidden: true, to: "shown" }];
}

// src/programs/grep.ts
var COMMON = "-e -f -m -A -B -C --regexp --file --max-count --context --after-context --before-context";
var GREP = { values: `${COMMON} -d -D --include --exclude --exclude-dir --exclude-from --directories` };
var RIPGREP = {
  values: `${COMMON} -g -t -T -r -j -M -E -d -G --glob --iglob --type --type-not --type-add --replace --max-depth --color
    --colors --sort --sortr --max-columns --max-filesize --threads --encoding --ignore-file --engine`
};
var NO_CONTENT = "-q -c -l --quiet --silent --count --count-matches --files-with-matches --files-without-match --files";
var NAMES_ONLY = /^\^(?:\[\^#?=#?\]|\[[\w-]+\]|\[\[:\w+:\]_?\]|\\w|[\w*+]|\\\+)+=?$/;
function patternOf2(program, patterns, { has }) {
  if (has("-f --file") || patterns.some(({ known, text }) => !known || /\[:|\\[<>]/.test(text))) return void 0;
  const isBasic = program === "grep" && !has("-E -P --extended-regexp --perl-regexp");
  const sourceOf = (text) => {
    if (program === "fgrep" || has("-F --fixed-strings")) return escapeRegExp(text);
    return isBasic ? text.replace(/(\\?)([|(){}+?])/g, (_, slash, sign) => slash ? sign : `\\${sign}`) : text;
  };
  const source2 = textsOf(patterns).map(sourceOf).join("|");
  const bounded = has("-x") ? `^(?:${source2})$` : has("-w") ? `\\b(?:${source2})\\b` : source2;
  return regExpOf(bounded, has("-i -S --ignore-case --smart-case") ? "im" : "m");
}
function filtersOf({ values, has }, isGrep) {
  const texts = (options) => textsOf(values(options));
  if (isGrep) return { include: texts("--include"), exclude: texts("--exclude --exclude-dir"), hidden: true };
  const filters = searchFilters([...texts("-g --glob --iglob"), ...texts("-t --type").map((type) => `*.${type}`)]);
  return { ...filters, hidden: has("-. -u --hidden --unrestricted") };
}
function analyse4(call2) {
  const isGrep = call2.program.endsWith("grep");
  const parsed = parseOptions(call2.args, isGrep ? GREP : RIPGREP);
  const { operands, has } = parsed;
  const patterns = has("-e -f --regexp --file") ? parsed.values("-e --regexp") : operands.splice(0, 1);
  if (has(NO_CONTENT) || isGrep && has("-L")) return {};
  const printsNames = has("-o --only-matching") && patterns.every(({ text }) => NAMES_ONLY.test(text));
  if (printsNames) return cutToNames(inputOf(call2, operands));
  const pattern2 = patternOf2(call2.program, patterns, parsed);
  const inverts = has("-v --invert-match");
  const recurses = !isGrep || has("-r -R --recursive --dereference-recursive");
  const readsInput = !recurses || !isGrep && Object.getOwnPropertyNames(call2.stdin).length > 0;
  const files = [];
  for (const operand of operands.length > 0 || readsInput ? operands : [literal(".")]) {
    const path = call2.pathOf(operand);
    const isSwept = operand.via === "find" || operand.via === "star";
    if (path && (isSwept || recurses && !call2.elsewhere && isFolder(path))) {
      call2.emit({ kind: "search", path, pattern: inverts ? void 0 : pattern2, ...filtersOf(parsed, isGrep) });
    } else files.push(operand);
  }
  const input = files.length > 0 || readsInput ? inputOf(call2, files) : {};
  const { via } = input;
  if (!via || !pattern2 || has("-o -n")) return { carries: carriedBy([input]) };
  const kept = (text) => printedLines(linesOf(text).filter((line) => pattern2.test(line) !== inverts));
  return deferred(() => input.text && kept(input.text), { via: via === "find" && !inverts ? "find-by-name" : via });
}
var grep2 = { names: names("grep egrep fgrep ggrep zgrep rg ag ack"), analyse: analyse4 };

// src/programs/inline/tokens.ts
var ESCAPES2 = { n: "\n", t: "	", r: "\r", "\n": "" };
var token = (type, text, inner = []) => ({ type, text, inner });
var wordOf = (item) => item?.type === "name" || item?.type === "mark" ? item.text : "";
var isGroup = (item, brackets) => item?.type === "group" && brackets.includes(item.text);
var indexOfWord = (tokens, word) => tokens.findIndex((item) => wordOf(item) === word);
var partedBy = (tokens, word) => splitAt(tokens, (item) => wordOf(item) === word).filter((run) => run.length > 0);
function interpolationIn(language, prefix, quote) {
  if (language === "python") return /f/i.test(prefix) ? "{" : void 0;
  if (language === "javascript") return quote === "`" ? "${" : void 0;
  return quote === "'" ? void 0 : language === "ruby" ? "#{" : "$";
}
function readString2(source2, opening, language, depth) {
  const quote = opening.replace(/^\w+/, "");
  const prefix = opening.slice(0, -quote.length);
  const opener = interpolationIn(language, prefix, quote);
  const endsWithLine = quote.length === 1 && quote !== "`";
  const inner = [];
  let text = "";
  while (!source2.done && !source2.take(quote) && !(endsWithLine && source2.peek(/\n/y))) {
    if (source2.take("\\")) {
      const letter = source2.next();
      const isKept = /r/i.test(prefix) || language === "python" && !/['"\\ntr\n]/.test(letter);
      text += isKept ? `\\${letter}` : ESCAPES2[letter] ?? letter;
    } else if (opener === "{" && source2.peek(/\{\{|\}\}/y)) text += source2.take(/../y)?.[0];
    else if (opener && source2.take(opener)) {
      const code = opener === "$" ? source2.take(/\w+(?:\{\w+\})?/y) ?? "" : void 0;
      const tokens = readTokens(
        code === void 0 ? source2 : new Scanner(`$${code}`),
        language,
        depth + 1,
        opener === "{"
      );
      inner.push(token("text", text), token("group", "(", tokens));
      text = "";
    } else text += source2.take(/[^\\'"`{}$#\n]+/y) ?? source2.next();
  }
  inner.push(token("text", text));
  return token(quote === "`" && language !== "javascript" ? "command" : "string", "", inner);
}
function readRegex(source2, last) {
  const mayStart = !last || last.type === "mark" || /^(?:return|case|typeof|if|unless)$/.test(wordOf(last));
  return mayStart ? source2.take(/\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/[a-z]*/y) : void 0;
}
function readToken(source2, last, language, depth) {
  const opening = source2.take(language === "python" ? /[rbfu]{0,2}(?:"""|'''|["'])/iy : /["'`]/y);
  if (opening) return readString2(source2, opening, language, depth);
  const bracket = source2.take(/[([{]/y);
  if (bracket) return token("group", bracket, readTokens(source2, language, depth + 1));
  const name = source2.take(/[A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*/y);
  if (name) return token("name", name);
  const data = source2.take(/\d[\w.]*/y) ?? (language === "python" ? void 0 : readRegex(source2, last));
  if (data) return token("data", data);
  if (source2.take(/\?\.(?!\d)|::|->/y)) return token("mark", ".");
  return token("mark", source2.take(/\n[ \t]*|\.\.\.|=>|[=!]==?|[-+*/<>:|]=|&&|\|\||\?\?/y) ?? source2.next());
}
function readTokens(source2, language, depth = 0, inFString = false) {
  checkNesting(depth);
  const tokens = [];
  while (!source2.done) {
    if (source2.take(/[ \t\r\ufeff]+|\\\r?\n/y) || source2.take(language === "javascript" ? /(?:\/\/|^#!).*/y : /#.*/y))
      continue;
    if (inFString && source2.take(/(?:![rsa]|:)[^{}\n]{0,40}(?=\})/y)) continue;
    if (language === "javascript" && source2.take("/*")) source2.takeUntil("*/");
    else if (!source2.take(/[)\]}]/y)) tokens.push(readToken(source2, tokens.at(-1), language, depth));
    else if (depth > 0) break;
  }
  return tokens;
}

// src/programs/inline/layout.ts
var COMPOUND = /^(?:if|elif|else|for|while|with|try|except|finally|def|class|async)$/;
var isBreak = (item) => wordOf(item).startsWith("\n");
var withInner = (item, change) => item.inner.length > 0 ? { ...item, inner: change(item.inner) } : item;
var withoutBreaks = (tokens) => tokens.filter((item) => !isBreak(item)).map((item) => withInner(item, withoutBreaks));
function byIndentation(tokens) {
  const top = [];
  const open2 = [];
  const lines = [{ indent: 1, line: [] }];
  for (const item of tokens) {
    if (isBreak(item)) lines.push({ indent: item.text.length, line: [] });
    else lines.at(-1)?.line.push(withInner(item, withoutBreaks));
  }
  for (const { indent, line } of lines.filter(({ line: line2 }) => line2.length > 0)) {
    while (indent <= (open2.at(-1)?.indent ?? 0)) open2.pop();
    const body = open2.at(-1)?.body ?? top;
    const colon = COMPOUND.test(wordOf(line[0])) ? indexOfWord(line, ":") : -1;
    const block = token("group", ":", line.slice(colon + 1));
    for (const item of colon < 0 ? line : [...line.slice(0, colon), block]) body.push(item);
    body.push(token("mark", ";"));
    if (colon === line.length - 1) checkNesting(open2.push({ indent, body: block.inner }));
  }
  return top;
}
function goesOnAfterBreak(statement, next) {
  const last = statement.at(-1);
  const isHead = /^(?:for|function)$/.test(wordOf(statement[0])) && isGroup(last, "(");
  return isHead || last?.type === "mark" || isBreak(next) || /^(?:[.?:+,]|&&|\|\||\?\?)$/.test(wordOf(next));
}
function endsByItself(statement, next) {
  const [first, last] = [wordOf(statement[0]), statement.at(-1)];
  if (!next || /^[,:=]$/.test(wordOf(next))) return false;
  if (isGroup(last, "{")) return statement.length === 1 || /^(?:for|function|async|class)$/.test(first);
  if (statement.length === 1) return /^(?:else|try|finally|do)$/.test(first);
  return statement.length === 2 && /^(?:if|while|catch|switch)$/.test(first);
}
function byLines(tokens) {
  const statements = [];
  let statement = [];
  for (const [index, item] of tokens.entries()) {
    const next = tokens[index + 1];
    const isEnd = wordOf(item) === ";";
    if (!isEnd && !isBreak(item)) statement.push(withInner(item, byLines));
    if (isEnd || (isBreak(item) ? !goesOnAfterBreak(statement, next) : endsByItself(statement, next))) {
      statements.push(statement);
      statement = [];
    }
  }
  const filled = [...statements, statement].filter(({ length }) => length > 0);
  return filled.flatMap((one, index) => index > 0 ? [token("mark", ";"), ...one] : one);
}
function parse9(code, language) {
  const tokens = readTokens(new Scanner(code), language);
  return language === "python" ? byIndentation(tokens) : byLines(tokens);
}

// src/programs/inline/library.ts
var import_node_path48 = require("node:path");

// src/programs/inline/value.ts
var named2 = (name) => ({ ...madeFrom(), name });
var listOf = (items) => ({ ...madeFrom(items), items });
var itemsOf2 = (value) => value.items ?? [madeFrom([value])];
var isOn2 = (value) => !!value && !/^(?:false|none|0)$/.test(value.text);
function joinedPath(process2, parts) {
  const root = parts.findLastIndex(({ text }) => text.startsWith("/"));
  const whole = parts.length > 0 ? process2.joined(parts.slice(Math.max(root, 0)), "/") : literal(".");
  return { ...whole, via: parts.find(({ via }) => via)?.via };
}
var asPath = (value) => ({ ...value, isPath: true });

// src/programs/inline/files.ts
function expanded({ cwd, call: call2 }, path, via) {
  if (!path.via || !path.known || cwd === void 0 || call2.elsewhere) return [path];
  return expandGlob(path.text, cwd).map((text) => ({ ...literal(text), via }));
}
function filesOf(process2, path) {
  if (path.via && path.text.endsWith("**/*")) return [];
  return expanded(process2, path.via ? { ...path, text: path.text.replaceAll("**/", "") } : path, "glob");
}
function targetsOf(process2, path) {
  const { text, known, via } = path;
  const dollar = known ? text.indexOf("$") : -1;
  if (dollar >= 0) return [{ text, known: false, prefix: text.slice(0, dollar) }];
  if (!known) return [via ? { ...path, prefix: path.prefix?.split("*")[0] } : path];
  const takesAll = /(?:^|\/)\*$/.test(text);
  if (text.includes("**")) return expanded(process2, path, takesAll ? "find" : "find-by-name");
  return expanded(process2, path, takesAll ? "star" : "glob");
}
function read4(process2, path) {
  return madeFrom(path.text === "0" ? [process2.call.stdin] : filesOf(process2, path).map((file) => process2.read(file)));
}
function write2(process2, path, content, appends = false) {
  for (const file of filesOf(process2, path)) process2.write(file, content, appends);
}
function remove3(process2, path, recursive) {
  removeFiles(
    process2.call,
    (path.items ?? [path]).flatMap((item) => targetsOf(process2, item)),
    recursive
  );
}
function open({ machine, process: process2, option }, path, givenMode) {
  const mode = (option("mode") ?? option("flags") ?? givenMode)?.text ?? "r";
  if (!/^[rbt]*[wax+][bt+x]*$/.test(mode)) return read4(process2, path);
  const file = { path, appends: !mode.includes("w") };
  machine.untouched.add(file);
  return { ...mode.includes("+") ? read4(process2, path) : madeFrom(), file };
}
function writeTo({ machine, process: process2 }, stream, content) {
  if (!stream?.file) {
    process2.print([content]);
    return;
  }
  write2(process2, stream.file.path, content, stream.file.appends);
  stream.file.appends = true;
  machine.untouched.delete(stream.file);
}
function runAs(process2, command, from, to) {
  process2.call.run([...command.split(" ").map(literal), ...filesOf(process2, from), ...to ? [to] : []]);
}
function openInPerl({ process: process2, args }) {
  const { text, known } = process2.joined(args.slice(1));
  const path = { text: text.replace(/^[<>]*\s*/, ""), known };
  if (text.startsWith(">")) write2(process2, path, madeFrom(), text.startsWith(">>"));
  else process2.print([read4(process2, path)]);
}
var fileFunctions = {
  open: (use) => use.machine.language === "perl" ? void openInPerl(use) : open(use, use.option("file") ?? use.first, use.args[1]),
  readfile: ({ process: process2, first }) => process2.print([read4(process2, first)]),
  "io.open codecs.open fs.open File.open": (use) => open(use, use.option("file") ?? use.first, use.args[1]),
  "fs.createWriteStream": (use) => open(use, use.first, literal("w")),
  "fs.readFile fs.readTextFile fs.readJson fs.createReadStream Bun.file File.read File.readlines IO.read file_get_contents fileinput.input": (use) => read4(use.process, use.first),
  "fs.writeFile fs.writeTextFile fs.outputFile fs.writeJson Bun.write File.write file_put_contents": ({
    process: process2,
    first,
    second,
    option
  }) => write2(process2, first, second, option("flag")?.text === "a"),
  "fs.appendFile": ({ process: process2, first, second }) => write2(process2, first, second, true),
  "fs.truncate os.truncate": ({ process: process2, first }) => write2(process2, first, literal("")),
  "os.remove os.unlink fs.unlink File.delete FileUtils.rm FileUtils.rm_f unlink": ({ process: process2, first }) => remove3(process2, first, false),
  "fs.rm fs.rmdir": ({ process: process2, first, option }) => remove3(process2, first, isOn2(option("recursive"))),
  "shutil.rmtree fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf FileUtils.rm_rf FileUtils.rm_r FileUtils.remove_dir rmtree remove_tree": ({ process: process2, first, option }) => remove3(process2, option("path") ?? first, true),
  "shutil.copy shutil.copy2 shutil.copyfile shutil.copytree fs.copyFile fs.cp fs.copy FileUtils.cp FileUtils.cp_r": (use) => runAs(use.process, "cp -r --", use.option("src") ?? use.first, use.option("dst") ?? use.second),
  "shutil.move os.rename os.replace fs.rename fs.move FileUtils.mv File.rename rename": (use) => runAs(use.process, "mv --", use.option("src") ?? use.first, use.option("dst") ?? use.second),
  "zipfile.ZipFile tarfile.open": () => named2("archive"),
  "archive.write archive.add": ({ process: process2, first }) => deliver(read4(process2, first), "copied"),
  "shutil.copyfileobj": (use) => writeTo(use, use.second, use.first),
  "json.dump yaml.dump yaml.safe_dump": (use) => use.args[1] ? writeTo(use, use.second, use.first) : use.first,
  "dotenv.set_key dotenv.unset_key": ({ process: process2, first }) => write2(process2, first, madeFrom(), true),
  "urllib.request.urlretrieve": ({ process: process2, second }) => write2(process2, second, process2.download())
};
var fileMethods = {
  "read_text read_bytes": ({ process: process2, self }) => read4(process2, self),
  "write_text write_bytes": ({ process: process2, self, first }) => write2(process2, self, first),
  open: (use) => use.self.isPath ? open(use, use.self, use.args[0]) : void 0,
  touch: ({ process: process2, self }) => write2(process2, self, literal(""), true),
  unlink: ({ process: process2, self }) => remove3(process2, self, false),
  rename: ({ process: process2, self, first }) => runAs(process2, "mv --", self, first),
  "write writelines end": (use) => writeTo(use, use.self, use.process.joined(use.first.items ?? use.args.slice(0, 1))),
  pipe: (use) => writeTo(use, use.first, use.self)
};

// src/programs/inline/commands.ts
function start(use, command, isCaptured = false) {
  const { process: process2, option } = use;
  const input = option("input") ?? option("stdin");
  const nested = { cwd: folderOf(process2.call, option("cwd")), ...input && { stdin: asOutput(input) } };
  const argv = Array.isArray(command) ? command : ["sh", "-c", process2.codeIn(command)].map(literal);
  const output = process2.run(argv, isCaptured, nested);
  if (!isCaptured) writeTo(use, option("stdout"), madeFrom([output]));
  if (isCaptured && output.text !== void 0)
    return { ...literal(output.text), carries: output.carries, predicted: true };
  return madeFrom(isCaptured ? [output] : []);
}
function runInPython(use) {
  const command = use.option("args") ?? use.first;
  const isCaptured = /output$|^popen$/.test(use.name) || isOn2(use.option("capture_output")) || /PIPE|DEVNULL/.test(use.option("stdout")?.name ?? "");
  return start(use, command.items ?? command, isCaptured);
}
function runInNode(use) {
  const { process: process2, name, first, second, option } = use;
  const argv = first.items ?? [first, ...second.items ?? []];
  const hasShell = /^exec(?:Sync)?$/.test(name) || isOn2(option("shell"));
  return start(use, hasShell ? process2.joined(argv, " ") : argv, option("stdio")?.text !== "inherit");
}
function evaluateCode({ machine, process: process2, first }) {
  return machine.run(process2.codeIn(first));
}
var commandFunctions = {
  "os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput": runInPython,
  "child_process.exec child_process.execFile child_process.spawn Bun.spawn execa execa.execa": runInNode,
  "os.fork": ({ machine, process: process2 }) => machine.isEndless ? flag(process2.call, "fork-bomb") : void 0,
  "os.execv os.execvp": (use) => start(use, itemsOf2(use.second)),
  "system shell_exec passthru": (use) => start(use, use.args.length > 1 ? use.args : use.first),
  "eval Function vm.runInThisContext vm.runInNewContext": evaluateCode,
  exec: (use) => use.machine.language === "python" ? evaluateCode(use) : runInNode(use),
  "fetch http.get https.get axios.get axios.post urllib.request.urlopen urllib.request.Request requests.get requests.post requests.put httpx.get httpx.post URI.open Net.HTTP.get": ({ process: process2, second, option }) => {
    process2.send(
      option("body") ?? option("data") ?? option("files") ?? option("json") ?? (second.fields ? {} : second)
    );
    return process2.download();
  }
};

// src/programs/inline/operators.ts
var TEST2 = /^(?:[=!]==?|[<>]=?|!|not|in|is|typeof|instanceof)$/;
function filledIn(process2, template, gap, values) {
  if (!template.known) return madeFrom([template, ...values]);
  const stretches = template.text.split(gap).map(literal);
  return process2.joined(
    stretches.flatMap((text, index) => index > 0 ? [values[index - 1] ?? madeFrom(values), text] : text)
  );
}
function combined(process2, left, operator, right) {
  if (operator === "/" && (left.isPath || right.isPath)) return asPath(joinedPath(process2, [left, right]));
  if (operator === "%") return filledIn(process2, left, /%[sdr]/, right.items ?? [right]);
  if (/^(?:or|\|\||\?\?)$/.test(operator) && left.known) return left.text ? left : right;
  if (operator === "and" || operator === "&&") return right;
  if (!/^[+.]?$/.test(operator)) return madeFrom([left, right]);
  if (!left.items) return process2.joined([left, right]);
  return listOf([...left.items, ...right.items ?? [madeFrom([right])]].map((item) => process2.joined([item])));
}
function folded2(process2, terms) {
  const [first, second] = terms;
  if (terms.length === 2 && (first === "not" || first === "!") && typeof second === "object") return negated(second);
  if (terms.some((term) => typeof term === "string" && TEST2.test(term))) return madeFrom();
  let result;
  let operator = "";
  for (const term of terms) {
    if (typeof term === "string") operator = term;
    else [result, operator] = [result ? combined(process2, result, operator, term) : term, ""];
  }
  return result ?? madeFrom();
}
function operate2(process2, terms) {
  const outcomes = splitAt(terms, (term) => term === "else" || term === ":").map((branch2) => {
    const [chosen = []] = splitAt(branch2.slice(branch2.lastIndexOf("?") + 1), (term) => term === "if");
    return folded2(process2, chosen);
  });
  return outcomes.length === 1 && outcomes[0] || madeFrom(outcomes);
}

// src/programs/inline/data.ts
function loadEnvFile(process2, file = literal(".env")) {
  const content = process2.read(file.known ? file : literal(".env"));
  process2.load([content]);
  return madeFrom([content]);
}
var envFileOf = ({ process: process2, args, option }) => loadEnvFile(process2, option("dotenv_path") ?? option("path") ?? args[0]);
function words2({ text, known, carries }) {
  const found = text.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  return listOf(
    found.map((word) => ({
      text: word.replace(/^(["'])(.*)\1$/s, "$2"),
      known: known || !word.includes("${"),
      carries
    }))
  );
}
function addTo({ process: process2, self, name, all }) {
  const added = name === "extend" ? all.flatMap(itemsOf2) : all;
  for (const item of added) self.items?.push(item);
  Object.assign(self, process2.extended(self, added));
}
var dataFunctions = {
  "print pprint pprint.pprint pprint.pp rich.print puts p say echo console.log console.info console.error console.warn console.dir console.table sys.exit": (use) => writeTo(use, use.option("file"), use.process.joined([...use.args, literal("\n")], " ")),
  "os.getenv os.environ.get os.environ.fetch": ({ process: process2, first }) => process2.variable(first.known ? first.text : void 0),
  "os.putenv os.environ.setdefault": ({ process: process2, first, second }) => process2.setVariable(first, second),
  "os.environ.update": ({ process: process2, all }) => process2.load(all),
  "dotenv.load_dotenv process.loadEnvFile Dotenv.load": (use) => void envFileOf(use),
  "dotenv.config dotenv.dotenv_values dotenv.get_key": envFileOf,
  "str String shlex.quote textwrap.dedent json.dumps JSON.stringify sorted list tuple set reversed Array.from": (use) => ({
    ...use.first,
    isPath: false
  }),
  "repr dict bytes next iter zip enumerate compile json.load json.loads JSON.parse yaml.safe_load dotenv.parse Object.entries Object.values Object.fromEntries Object.assign Buffer.from Buffer.concat btoa base64.b64encode base64.b64decode util.inspect re.findall re.search re.match re.finditer re.split": ({ all }) => madeFrom(all),
  "len bool Boolean any all sum type Object.keys hashlib.sha256 hashlib.md5": () => void 0,
  "map filter": ({ second }) => listOf(itemsOf2(second)),
  "shlex.split": ({ first }) => words2(first),
  "re.sub re.subn": ({ process: process2, first, second, args }) => process2.replaced(args[2] ?? madeFrom(), first, [second]),
  input: ({ process: process2 }) => madeFrom([process2.call.stdin])
};
var dataMethods = {
  read({ process: process2, self, first }) {
    if (first.known && !/^\d/.test(first.text)) Object.assign(self, madeFrom([self, process2.read(first)]));
    return self;
  },
  "toString decode encode then forEach map flatMap filter sort copy": ({ self }) => self,
  "strip rstrip trim trimEnd": ({ self }) => ({ ...self, text: self.text.trim() }),
  "split partition": ({ self, args, first }) => {
    if (first.text === "=") return listOf(nameAndValue([self]));
    return self.known && (args.length === 0 || first.text === " ") ? words2(self) : madeFrom([self]);
  },
  join: ({ process: process2, self, first }) => self.items ? process2.joined(self.items, first.text) : process2.joined(itemsOf2(first).concat(self.known ? [] : self), self.text),
  format: ({ process: process2, self, all }) => filledIn(process2, self, /\{\w*\}/, all),
  "replace replaceAll": ({ process: process2, self, args, first, second }) => {
    if (!self.isPath || args.length > 1) return process2.extended(self, [second]);
    process2.call.run([literal("mv"), literal("--"), self, first]);
    return first;
  },
  "log debug info warn warning error": ({ process: process2, all }) => process2.print(all),
  "append extend push insert unshift splice add update": addTo,
  setdefault: (use) => addTo({ ...use, all: [use.process.entry(use.first, use.second)] }),
  "items entries": ({ self }) => self.fields?.size ? listOf([...self.fields].map(([key, value]) => listOf([literal(key), value]))) : madeFrom([self]),
  "keys count includes startswith startsWith endswith endsWith test some every indexOf close": () => void 0
};

// src/programs/inline/paths.ts
var import_node_path47 = require("node:path");
function withHome(process2, path) {
  if (!/^~(?:\/|$)/.test(path.text)) return path;
  const rest = { ...path, text: path.text.slice(1), prefix: path.prefix?.slice(1) };
  return process2.joined([process2.variable("HOME"), rest]);
}
var matchesOf = (pattern2) => listOf([{ ...pattern2, via: "glob", isEntry: /(?:^|\/)\*$/.test(pattern2.text) }]);
var entriesOf3 = (entry = madeFrom()) => listOf([{ ...entry, isEntry: true }]);
function matchesIn({ process: process2, self, name, first }) {
  const folder = { ...self, text: escapeGlob(self.text) };
  return matchesOf(asPath(joinedPath(process2, name === "rglob" ? [folder, literal("**"), first] : [folder, first])));
}
var changed = (path, change) => path.known && !path.via ? literal(change(path.text)) : madeFrom();
var pathFunctions = {
  "path.resolve File.join": ({ process: process2, args }) => joinedPath(process2, args),
  "path.join": ({ process: process2, machine, args }) => machine.language === "python" ? joinedPath(process2, args) : process2.joined(args, "/"),
  Path: ({ process: process2, args }) => asPath(joinedPath(process2, args)),
  "path.abspath path.realpath path.normpath path.normalize fs.realpath os.fspath URL url.fileURLToPath": ({ first }) => first,
  "path.dirname": ({ process: process2, first }) => changed(first, (text) => (0, import_node_path47.dirname)(process2.call.pathOf(first) ?? text)),
  "path.basename": ({ first }) => changed(first, import_node_path47.basename),
  "path.expanduser File.expand_path": ({ process: process2, first }) => withHome(process2, first),
  "path.expandvars": ({ process: process2, first }) => process2.joined(
    first.text.split(/\$\{?(\w+)\}?/).map((part, index) => index % 2 ? process2.variable(part) : literal(part))
  ),
  "Path.home os.homedir": ({ process: process2 }) => asPath(process2.variable("HOME")),
  "Path.cwd os.getcwd process.cwd fs.cwd": ({ process: process2 }) => asPath(process2.variable("PWD")),
  "os.chdir process.chdir fs.chdir Dir.chdir chdir": ({ process: process2, first }) => {
    process2.cwd = process2.call.pathOf(first);
  },
  "os.tmpdir tempfile.gettempdir": ({ process: process2 }) => process2.variable("TMPDIR"),
  "tempfile.mkdtemp tempfile.TemporaryDirectory fs.makeTempDir Dir.mktmpdir": ({ process: process2 }) => literal((0, import_node_path47.join)(tempFolder(process2.call.place), "tmpXXXXXX")),
  "fs.mkdtemp": ({ process: process2, first }) => process2.joined([first, literal("XXXXXX")]),
  "glob.glob glob.iglob glob.sync fs.glob Dir.glob glob": ({ first }) => matchesOf(first),
  "os.listdir fs.readdir": () => entriesOf3(),
  "os.walk": ({ process: process2, first }) => listOf([listOf([{ ...joinedPath(process2, [first, literal("**")]), via: "glob" }, entriesOf3(), entriesOf3()])]),
  "path.exists path.isfile path.isdir fs.exists": ({ process: process2, first }) => process2.exists(first)
};
var pathMethods = {
  expanduser: ({ process: process2, self }) => asPath(withHome(process2, self)),
  "resolve absolute as_posix": ({ self }) => self,
  joinpath: ({ process: process2, self, args }) => asPath(joinedPath(process2, [self, ...args])),
  with_name: ({ process: process2, self, first }) => asPath(joinedPath(process2, [changed(self, import_node_path47.dirname), first])),
  "glob rglob": matchesIn,
  iterdir: ({ process: process2, self }) => entriesOf3(asPath(joinedPath(process2, [self, madeFrom()]))),
  "exists is_file is_dir": ({ process: process2, self }) => process2.exists(self)
};

// src/programs/inline/library.ts
var ENVIRONMENT = "os.environ";
var functions = lazy(
  () => byName([commandFunctions, dataFunctions, fileFunctions, pathFunctions].flatMap((library) => Object.entries(library)))
);
var methods2 = lazy(
  () => byName([dataMethods, fileMethods, pathMethods].flatMap((library) => Object.entries(library)))
);
function canonical2(name) {
  return name.replace(/^(?:node:|globalThis\.|builtins\.)|Sync$|\.default$/g, "").replace(/^(?:fs[./]promises|fs-extra|graceful-fs|Deno)\b/, "fs").replace(/^(?:os\.path|posixpath|path\.posix)\b/, "path").replace(/^pathlib\.(?:Pure|Posix)*/, "").replace(/^(?:process\.env|Bun\.env|fs\.env|\$?ENV)$/, ENVIRONMENT);
}
function globalNamed({ process: process2 }, typed2) {
  const name = canonical2(typed2);
  if (/^(?:true|false|True|False|None)$/.test(name)) return literal(name.toLowerCase());
  if (name === "__dirname") return literal(".");
  if (name === "Dir.home") return process2.variable("HOME");
  if (name === ENVIRONMENT) return { ...process2.variable(), name };
  if (/^(?:(?:sys|process|Bun)\.stdin|STDIN)$/.test(name)) return madeFrom([process2.call.stdin]);
  if (/^(?:sys|process)\.argv$/.test(name)) return listOf([madeFrom(), ...process2.call.args]);
  return name.length > 100 ? madeFrom() : named2(name);
}
function imported(machine, module2) {
  if (/^dotenv\/(?:config|load)$/.test(module2)) loadEnvFile(machine.process);
  return globalNamed(machine, module2);
}
function memberOf2(machine, owner, key) {
  const { process: process2 } = machine;
  if (owner.name === ENVIRONMENT) return process2.variable(key.known ? key.text : void 0);
  if (owner.name && key.known) return globalNamed(machine, `${owner.name}.${key.text}`);
  if (owner.isPath && owner.known && key.text === "parent")
    return asPath(literal((0, import_node_path48.dirname)(process2.call.pathOf(owner) ?? owner.text)));
  if (owner.isPath && owner.known && key.text === "name") return literal((0, import_node_path48.basename)(owner.text));
  if (owner.file && key.text === "name") return owner.file.path;
  if (/^(?:length|size|returncode|status|status_code|ok|error)$/.test(key.text)) return madeFrom();
  if (key.text === "stdout" || key.text === "name")
    return owner.fields?.get(key.text) ?? { ...owner, fields: void 0 };
  return owner.fields?.get(key.text) ?? owner.items?.[Number(key.text)] ?? madeFrom([owner]);
}
function setMember({ process: process2 }, owner, key, value) {
  if (owner.name === ENVIRONMENT) process2.setVariable(key, value);
  else Object.assign(owner, process2.extended(owner, [process2.entry(key, value)]));
  owner.fields?.set(key.text, value);
}
var USES_SECRET = /sign|verify|server|connect|client|agent|context|credential|key|cert|auth|login|jwt/i;
function callUnknown({ machine, process: process2, self, name, args, first, all }) {
  const ownMethod = machine.language === "python" && !self.name && machine.variables.get(name)?.apply;
  if (ownMethod) return ownMethod([self, ...args]);
  const opensFile = /^(?:read|load)(?:_|[A-Z]|$)/.test(name) && first.known;
  const given = opensFile ? [process2.read(first)] : all;
  const files = USES_SECRET.test(`${self.name}.${name}`) ? {} : process2.filesIn(given);
  deliver(files, "unknown");
  return madeFrom([self, files, { carries: carriedBy(given).filter(({ kind }) => kind === "download") }]);
}
function callOf(machine, callee, method, args, options = new Map()) {
  const { process: process2 } = machine;
  const own = (method ? callee.fields?.get(method) : callee)?.apply;
  if (own) return own(args, options);
  const [first = madeFrom(), second = madeFrom()] = args;
  const fullName = callee.name ? canonical2(method ? `${callee.name}.${method}` : callee.name) : "";
  if (/^(?:require|import|__import__|importlib\.import_module)$/.test(fullName)) return imported(machine, first.text);
  if (fullName === "util.promisify") return first;
  const all = [...args, ...options.values()];
  const option = (name2) => options.get(name2) ?? args.findLast(({ fields }) => fields?.has(name2))?.fields?.get(name2);
  const name = method ?? fullName.slice(fullName.lastIndexOf(".") + 1);
  const use = { machine, process: process2, name, self: callee, args, first, second, all, option };
  const act = functions().get(fullName) ?? methods2().get(method ?? "") ?? callUnknown;
  const result = act(use) ?? madeFrom();
  process2.step(result, 1 + (result.items?.length ?? 0));
  const isCallback = (arg) => !!arg.apply || /^(?:eval|print|console\.log|shutil\.\w+)$/.test(arg.name ?? "");
  const narrow = args[0]?.narrow;
  if (name === "filter" && narrow && result.items) return listOf(result.items.flatMap(narrow));
  const callbacks = all.filter(isCallback);
  if (callbacks.length === 0) return result;
  const answer2 = (given) => callbacks.map((callback) => callOf(machine, callback, void 0, [given, given]));
  if (result.items)
    return /^(?:filter|sort|sorted|find)$/.test(name) ? result : listOf(process2.loop(result.items, answer2).flat());
  const [answered = result] = answer2(result);
  return name === "then" ? answered : madeFrom([result, answered]);
}

// src/programs/inline/narrowing.ts
var TESTS = [
  [/^(?:\. name )?(?:===?|in)$/, (text) => text],
  [/^\. suffix (?:==|in)$|^(?:\. name )?\. endswith$/i, (text) => `*${text}`],
  [/^(?:\. name )?\. startswith$/i, (text) => `${text}*`]
];
function stringsIn(item) {
  if (item.type === "group") return item.inner.flatMap(stringsIn);
  return item.type === "string" && item.inner.length === 1 ? item.inner.map(({ text }) => text) : [];
}
function narrowedBy(condition, variables) {
  if (condition.some((item) => /^(?:or|\|\|)$/.test(wordOf(item)))) return void 0;
  for (const [subject, ...rest] of partedBy(condition, "and")) {
    const value = variables.get(wordOf(subject));
    const texts = rest.slice(-1).flatMap(stringsIn);
    const form = rest.slice(0, -1).map(wordOf).join(" ");
    const wildcardFor = TESTS.find(([test]) => test.test(form))?.[1];
    if (!value?.isEntry || !wildcardFor || texts.length === 0) continue;
    const folder = value.text.slice(0, value.text.lastIndexOf("/") + 1);
    if (!value.known && value.prefix !== folder) continue;
    const choice = (text) => ({
      ...literal(folder + wildcardFor(text)),
      via: "glob",
      isPath: value.isPath
    });
    return [wordOf(subject), texts.map(choice)];
  }
  return void 0;
}

// src/programs/inline/expressions.ts
var OPERATOR = /^(?:and|or|not|in|is|if|else|unless|typeof|instanceof|new|await|async|void|throw|raise)$/;
var isOperator = (item) => item?.type === "mark" || OPERATOR.test(wordOf(item));
function assign2(walker, target, value) {
  const [first, second] = target;
  const last = target.at(-1);
  const parts = partedBy(isGroup(first, "([{") && !second ? first.inner : target, ",");
  if (isGroup(first, "{")) {
    for (const [key, colon, alias] of parts) {
      const name = wordOf(wordOf(colon) === ":" ? alias : key);
      walker.variables.set(name, memberOf2(walker, value, literal(wordOf(key))));
    }
  } else if (parts.length > 1 || isGroup(first, "([") && !second) {
    for (const [index, part] of parts.entries()) assign2(walker, part, value.items?.[index] ?? madeFrom([value]));
  } else if (!second || wordOf(second) === ":") walker.variables.set(wordOf(first), value);
  else if (isGroup(last, "["))
    setMember(walker, evaluate3(walker, target.slice(0, -1)), evaluate3(walker, last.inner), value);
  else setMember(walker, evaluate3(walker, target.slice(0, -2)), literal(wordOf(last)), value);
}
function functionOf(walker, parameters, body) {
  let isRunning = false;
  const apply2 = (args, byName2) => {
    if (isRunning) return madeFrom(args);
    const { variables, returned } = walker;
    const declared = partedBy(parameters, ",").map((parameter) => partedBy(parameter, "="));
    const hidden = declared.map(([target]) => wordOf(target?.[0])).map((name) => [name, variables.get(name)]);
    declared.forEach(([target = [], fallback = []], index) => {
      const isRest = /^(?:\*|\.\.\.)$/.test(wordOf(target[0]));
      const given = isRest ? listOf(args.slice(index)) : args[index] ?? byName2?.get(wordOf(target[0]));
      assign2(walker, target.slice(isRest ? -1 : 0), given ?? evaluate3(walker, fallback));
    });
    [isRunning, walker.returned] = [true, []];
    const last = walker.runBlock(body);
    const results = walker.returned.length > 0 ? walker.returned : [last];
    [isRunning, walker.returned] = [false, returned];
    for (const [name, value] of hidden) if (value) variables.set(name, value);
    return results.length === 1 && results[0] || madeFrom(results);
  };
  const narrow = (entry) => narrowedBy(body, new Map([[wordOf(parameters[0]), entry]]))?.[1] ?? [entry];
  return { ...madeFrom(), apply: apply2, narrow };
}
function evaluateEach(walker, entries) {
  return entries.flatMap((entry) => {
    if (!/^(?:\*|\.\.\.)$/.test(wordOf(entry[0]))) return evaluate3(walker, entry);
    const items = itemsOf2(evaluate3(walker, entry.slice(1)));
    walker.process.step(void 0, items.length);
    return items;
  });
}
function under({ process: process2, variables }, condition, work) {
  const [name = "", choices] = narrowedBy(condition, variables) ?? [];
  const before = variables.get(name);
  if (!before || !choices) return [work()];
  const results = process2.loop(choices, (choice) => {
    variables.set(name, choice);
    return work();
  });
  variables.set(name, before);
  return results;
}
function comprehension(walker, tokens) {
  const [element = [], ...clauses] = partedBy(tokens, "for");
  const from = (index) => {
    const clause = clauses[index];
    if (!clause) return [evaluate3(walker, element)];
    const at = indexOfWord(clause, "in");
    const [source2 = [], condition = []] = partedBy(clause.slice(at + 1), "if");
    const turns = walker.process.loop(itemsOf2(evaluate3(walker, source2)), (item) => {
      assign2(walker, clause.slice(0, at), item);
      return under(walker, condition, () => walker.process.deeper(() => from(index + 1))).flat();
    });
    return turns.flat();
  };
  return listOf(from(0));
}
var isComprehension = (walker, tokens) => walker.language === "python" && indexOfWord(tokens, "for") > 0;
function objectOf(walker, entries) {
  const { process: process2 } = walker;
  const fields = new Map();
  const shown2 = entries.map((entry) => {
    const hasKey = wordOf(entry[1]) === ":";
    const key = entry[0]?.type === "name" ? literal(entry[0].text) : evaluate3(walker, entry.slice(0, hasKey ? 1 : 0));
    const value = evaluate3(walker, entry.slice(hasKey ? 2 : 0));
    fields.set(key.text, value);
    return process2.entry(key, value);
  });
  return { ...process2.extended(literal(""), shown2), fields };
}
function evaluateGroup(walker, { text, inner }) {
  if (text === ":") return walker.runBlock(inner);
  if (isComprehension(walker, inner)) return comprehension(walker, inner);
  if (text === "(") return evaluate3(walker, inner);
  const entries = partedBy(inner, ",");
  if (text === "[") return listOf(evaluateEach(walker, entries));
  const isObject = inner.length < 2 || /^[:,]$/.test(wordOf(inner[1])) || /^(?:\*|\.\.\.)$/.test(wordOf(inner[0]));
  return isObject && !isGroup(inner[0], "{") ? objectOf(walker, entries) : walker.runBlock(inner);
}
function primary(walker, item) {
  if (item.type === "name") return walker.variables.get(item.text) ?? globalNamed(walker, item.text);
  if (item.type === "group") return evaluateGroup(walker, item);
  if (item.type !== "string" && item.type !== "command") return literal(item.text);
  const text = walker.process.joined(item.inner.map((part) => primary(walker, part)));
  return item.type === "string" ? text : callOf(walker, named2("os"), "popen", [text]);
}
function call(walker, callee, method, list) {
  if (isComprehension(walker, list)) return callOf(walker, callee, method, [comprehension(walker, list)]);
  const entries = partedBy(list, ",");
  const isNamed = (entry) => /^[=:]$/.test(wordOf(entry[1]));
  const args = evaluateEach(
    walker,
    entries.filter((entry) => !isNamed(entry))
  );
  const byName2 = entries.filter(isNamed).map((entry) => [wordOf(entry[0]), evaluate3(walker, entry.slice(2))]);
  return callOf(walker, callee, method, args, new Map(byName2));
}
function chain(walker, tokens, start2, first) {
  const takesBareArguments = walker.language === "ruby" || walker.language === "perl";
  let value = primary(walker, first);
  let at = start2 + 1;
  for (let item = tokens[at]; item; item = tokens[at]) {
    walker.process.step();
    const next = tokens[at + 1];
    const method = wordOf(item) === "." && next?.type === "name" ? next.text : void 0;
    const list = method ? tokens[at + 2] : item;
    if (isGroup(list, "(")) value = call(walker, value, method, list.inner);
    else if (method) value = memberOf2(walker, value, literal(method));
    else if (isGroup(item, takesBareArguments ? "[{" : "[")) {
      value = memberOf2(
        walker,
        value,
        item.text === "{" ? literal(wordOf(item.inner[0])) : evaluate3(walker, item.inner)
      );
    } else if (item.type === "string" && value.name?.endsWith("$"))
      value = call(walker, named2("child_process"), "exec", [item]);
    else if (takesBareArguments && value.name && !isOperator(item)) {
      return [call(walker, value, void 0, tokens.slice(at)), tokens.length];
    } else break;
    at += method ? isGroup(list, "(") ? 3 : 2 : 1;
  }
  return [value, at];
}
function operation(walker, tokens) {
  const terms = [];
  for (let at = 0, item = tokens[0]; item; item = tokens[at]) {
    const settles = /^(?:\|\||or)$/.test(wordOf(item)) ? isTrue : /^(?:&&|and)$/.test(wordOf(item)) && isFalse;
    if (settles && terms.length < 3 && settles(operate2(walker.process, terms))) return madeFrom();
    const [term, end] = isOperator(item) ? [item.text, at + 1] : chain(walker, tokens, at, item);
    walker.process.step();
    terms.push(term);
    at = end;
  }
  return operate2(walker.process, terms);
}
function functionIn(walker, tokens) {
  const [first, second, ...rest] = wordOf(tokens[0]) === "async" ? tokens.slice(1) : tokens;
  if (first && wordOf(second) === "=>") return functionOf(walker, isGroup(first, "(") ? first.inner : [first], rest);
  if (wordOf(first) === "function") return functionOf(walker, tokens.at(-2)?.inner ?? [], tokens.slice(-1));
  const colon = wordOf(first) === "lambda" ? indexOfWord(tokens, ":") : -1;
  return colon < 0 ? void 0 : functionOf(walker, tokens.slice(1, colon), tokens.slice(colon + 1));
}
function evaluateForm(walker, tokens) {
  const defined = functionIn(walker, tokens);
  if (defined) return defined;
  const equals = tokens.findIndex((item) => /^[+:]?=$/.test(wordOf(item)));
  const entries = partedBy(tokens, ",");
  const isTuple = equals < 0 || walker.language === "javascript";
  if (entries.length > 1 && isTuple) return listOf(evaluateEach(walker, entries));
  const alias = equals < 0 && wordOf(tokens.at(-2)) === "as";
  if (equals < 0 && !alias) return operation(walker, tokens);
  const [target, source2] = alias ? [tokens.slice(-1), tokens.slice(0, -2)] : [tokens.slice(0, equals), tokens.slice(equals + 1)];
  const adds = wordOf(tokens[equals]) === "+=";
  const value = evaluate3(walker, adds ? [...target, token("mark", "+"), token("group", "(", source2)] : source2);
  assign2(walker, target, value);
  return value;
}
function evaluate3(walker, tokens) {
  return walker.process.deeper(() => evaluateForm(walker, tokens));
}

// src/programs/inline/statements.ts
var PREFIX = /^(?:const|let|var|my|export|async|await|if|elif|else|while|with|try|except|assert|class)$/;
var spelled = (tokens) => tokens.map(({ text, inner }) => inner[0]?.text ?? text).join("");
function bindImports(walker, list, find2) {
  for (const entry of partedBy(list, ",")) {
    const [path = [], alias] = partedBy(entry, "as");
    walker.variables.set(spelled(alias ?? path), find2(spelled(path)));
  }
}
function runImport(walker, [keyword, ...rest]) {
  const isFrom = wordOf(keyword) === "from";
  const [before = [], after] = partedBy(rest, isFrom ? "import" : "from");
  if (!after) {
    bindImports(walker, before, (name) => imported(walker, name));
    return;
  }
  const module2 = imported(walker, spelled(isFrom ? before : after));
  const member = (name) => memberOf2(walker, module2, literal(name));
  const list = isFrom ? after : before;
  const bare = list.filter(({ type }) => type !== "group");
  bindImports(walker, bare, isFrom ? member : () => module2);
  bindImports(walker, list.find(({ type }) => type === "group")?.inner ?? [], member);
}
function runLoop2(walker, tokens) {
  const isIndented = walker.language === "python";
  const headAt = tokens.findIndex((item) => isGroup(item, "("));
  const head = isIndented ? tokens.slice(1, -1) : tokens[headAt]?.inner ?? [];
  const body = isIndented ? tokens.slice(-1) : tokens.slice(Math.max(headAt, 0) + 1);
  const at = indexOfWord(head, isIndented ? "in" : "of");
  const source2 = runBlock(walker, head.slice(at + 1));
  walker.process.loop(at < 0 ? [madeFrom()] : itemsOf2(source2), (item) => {
    assign2(walker, withoutPrefix(head.slice(0, Math.max(at, 0))), item);
    runBlock(walker, body);
  });
}
function withoutPrefix(tokens) {
  const start2 = tokens.findIndex((item) => !PREFIX.test(wordOf(item)));
  return start2 < 0 ? [] : tokens.slice(start2);
}
function define2(walker, [keyword, name, parameters, ...rest]) {
  if (!/^(?:def|function)$/.test(wordOf(keyword)) || !isGroup(parameters, "(")) return false;
  walker.variables.set(wordOf(name), functionOf(walker, parameters.inner, rest.slice(-1)));
  return true;
}
function runCompound(walker, keyword, head, body) {
  const condition = keyword === "class" ? madeFrom() : evaluate3(walker, head);
  const { isEndless } = walker;
  const hasWayOut = body.some((item) => /^(?:if|break|return|try)$/.test(wordOf(item)));
  walker.isEndless = keyword === "while" && condition.known && !hasWayOut;
  if (!isFalse(condition)) under(walker, head, () => runBlock(walker, body));
  walker.isEndless = isEndless;
  return condition;
}
function runStatement2(walker, statement) {
  const tokens = withoutPrefix(statement);
  const [keyword, block] = [wordOf(tokens[0]), tokens.at(-1)];
  if (keyword === "from" || keyword === "import" && !isGroup(tokens[1], "(")) runImport(walker, tokens);
  else if (keyword === "for") runLoop2(walker, tokens);
  else if (keyword === "return" || keyword === "yield") walker.returned.push(evaluate3(walker, tokens.slice(1)));
  else if (define2(walker, tokens)) return madeFrom();
  else if (isGroup(block, ":")) return runCompound(walker, wordOf(statement[0]), tokens.slice(0, -1), block.inner);
  else return evaluate3(walker, tokens);
  return madeFrom();
}
function runBlock(walker, tokens) {
  return walker.process.deeper(() => {
    const statements = partedBy(tokens, ";");
    for (const statement of statements) define2(walker, withoutPrefix(statement));
    let [last, condition, previous] = [madeFrom(), madeFrom(), ""];
    for (const statement of statements) {
      const keyword = wordOf(statement[0]);
      const branch2 = walker.language === "python" ? keyword.replace(/^if$/, "") : previous;
      const isSkipped = branch2 === "if" ? isFalse(condition) : branch2 === "else" && isTrue(condition);
      last = isSkipped ? madeFrom() : runStatement2(walker, statement);
      if (/^(?:if|try|for|while)$/.test(keyword)) condition = keyword === "if" ? last : madeFrom();
      previous = keyword;
    }
    return last;
  });
}

// src/programs/inline/index.ts
function runInline(call2, { language, code, envFiles, prints }) {
  const process2 = new Process(call2);
  const walker = {
    process: process2,
    language,
    variables: new Map(),
    untouched: new Set(),
    returned: [],
    isEndless: false,
    runBlock: (tokens) => runBlock(walker, tokens),
    run: (source2) => runBlock(walker, parse9(source2, language))
  };
  process2.load(envFiles.map((file) => process2.read(file)));
  const last = walker.run(code);
  if (prints) process2.print([last]);
  for (const { path, appends } of walker.untouched) process2.write(path, literal(""), appends);
  return process2.output;
}

// src/programs/package-scripts.ts
var import_node_path49 = require("node:path");
function packageIn(folder, call2) {
  const { text } = call2.contentOf((0, import_node_path49.join)(folder, "package.json"));
  if (text === void 0) return void 0;
  try {
    const manifest = JSON.parse(text);
    return { folder, manifest: isFields(manifest) ? manifest : {} };
  } catch {
    return { folder, manifest: {} };
  }
}
function packageAround(start2, call2) {
  for (const folder of upwardFrom(start2)) {
    const found = packageIn(folder, call2);
    if (found) return found;
  }
  return void 0;
}
function workspacesOf({ folder, manifest }, filters, call2) {
  const declared = isFields(manifest.workspaces) ? manifest.workspaces.packages : manifest.workspaces;
  const pnpm = call2.contentOf((0, import_node_path49.join)(folder, "pnpm-workspace.yaml")).text ?? "";
  const globs = Array.isArray(declared) ? declared : pnpm.match(/(?<=^ *- +['"]?)[\w.*][^\s'"]*/gm) ?? [];
  const patterns = filters.map((filter) => wildcard(filter.replace(/^\.\/|\.\.\.$/g, "")));
  return globs.flatMap((glob) => expandGlob(`${String(glob).replace(/^\.\//, "").replace("**", "*")}/package.json`, folder)).flatMap((file) => {
    const found = packageIn((0, import_node_path49.join)(folder, (0, import_node_path49.dirname)(file)), call2);
    const name = String(found?.manifest.name);
    const aliases = [(0, import_node_path49.dirname)(file), name, name.replace(/^@.*\//, "")];
    const isChosen = patterns.length === 0 || patterns.some((pattern2) => aliases.some((each) => pattern2.test(each)));
    return found && isChosen ? found : [];
  });
}
function scriptsOf({ manifest }) {
  const entries = Object.entries(isFields(manifest.scripts) ? manifest.scripts : {});
  return Object.fromEntries(entries.filter((entry) => typeof entry[1] === "string"));
}
function runPackageScript(call2, found, name, args = []) {
  const scripts = scriptsOf(found);
  const env = { npm_package_name: String(found.manifest.name), npm_package_version: String(found.manifest.version) };
  const steps = [`pre${name}`, name, `post${name}`].filter((step) => Object.hasOwn(scripts, step));
  return joinedOutputs(
    steps.map((step) => {
      const tail = step === name && args.length > 0 ? ' "$@"' : "";
      return call2.runScript(`${scripts[step]}${tail}`, tail ? args : [], { cwd: found.folder, env });
    })
  );
}

// src/programs/interpreters.ts
var LANGUAGES = {
  "python pypy py": { code: "-c", values: "-m -W -X" },
  "node nodejs tsx ts-node deno": {
    code: "-e -p --eval --print",
    values: "-r -C --require --import --loader --input-type --env-file --env-file-if-exists --run"
  },
  "perl ruby": { code: "-e -E", values: "-I -r", attached: "-i -M -m -F" },
  php: { code: "-r", values: "-d -c -S" },
  "lua Rscript osascript": { code: "-e" },
  "fish csh tcsh": { code: "-c" }
};
function languageOf(program) {
  if (program.startsWith("py")) return "python";
  if (/^(?:node|ts|deno)/.test(program)) return "javascript";
  return /^(?:perl|php)/.test(program) ? "perl" : program.startsWith("ruby") ? "ruby" : void 0;
}
function runCode(call2, source2, { operands, has, values }) {
  deliver(source2, "executed");
  const code = source2.text ?? source2.draft;
  const language = languageOf(call2.program);
  if (/^(?:perl|ruby)$/.test(call2.program) && has("-n -p")) return edit(call2, code ?? "", operands, has("-i"));
  const stdin = source2 === call2.stdin ? {} : call2.stdin;
  const unknown2 = analyseUnknown({ ...call2, args: operands, stdin });
  if (!language || code === void 0) return unknown2;
  const preloadsDotenv = values("-r --require --import").some(({ text }) => text.startsWith("dotenv/"));
  const envFiles = preloadsDotenv ? [literal(".env")] : values("--env-file --env-file-if-exists");
  return runInline({ ...call2, args: operands, stdin }, { language, code, envFiles, prints: has("-p --print") });
}
function runFile(call2, script, parsed) {
  const args = parsed.operands;
  const content = readFile(call2, script);
  deliver(content, "executed");
  const isNamedAsBelay = /(?:^|[\\/])(?:dist[\\/]cli\.cjs|bin[\\/]belay)$/.test(script.text);
  if (isNamedAsBelay && /belay/i.test(content.text ?? "belay")) return call2.run([literal("belay"), ...args]);
  if (/(?:^|[\\/])(?:manage\.py|artisan|console|rails)$/.test(script.text)) {
    return call2.run([literal(script.text.replace(/.*[\\/]/, "")), ...args]);
  }
  const path = call2.pathOf(script);
  const isFresh = call2.earlier.some((effect) => effect.kind === "write" && effect.path === path);
  return isFresh ? runCode(call2, content, parsed) : analyseUnknown({ ...call2, args });
}
function asNodeArguments({ program, args }) {
  const [verb, ...rest] = args;
  if (program === "deno" && verb?.text === "run") return rest;
  if (program === "deno" && verb?.text === "eval") return [...rest.slice(0, -1), literal("-e"), ...rest.slice(-1)];
  return args.map((arg) => arg.text === "-pe" ? literal("-p") : arg);
}
function interpret(call2, { code, values = "", attached }) {
  const args = code.includes("-p") ? asNodeArguments(call2) : call2.args;
  const module2 = call2.program.startsWith("py") ? args.findIndex(({ text }) => text === "-m") : -1;
  const parsed = parseOptions(module2 < 0 ? args : args.slice(0, module2 + 2), {
    values: `${code} ${values}`,
    attached,
    stopAtOperand: true
  });
  const [script, ...rest] = parsed.operands;
  if (parsed.has(code)) return runCode(call2, joinedArgs(parsed.values(code), "\n"), parsed);
  if (module2 >= 0 && !script) return call2.run(args.slice(module2 + 1));
  const task = parsed.value("--run");
  const root = task && call2.cwd ? packageAround(call2.cwd, call2) : void 0;
  if (task && root) return runPackageScript(call2, root, task.text, parsed.operands);
  if (script && script.text !== "-") return runFile(call2, script, { ...parsed, operands: rest });
  return parsed.has("-v -V --version") ? {} : runCode(call2, call2.stdin, { ...parsed, operands: rest });
}
var interpreters = Object.entries(LANGUAGES).map(([list, language]) => ({
  names: names(list),
  analyse: (call2) => interpret(call2, language)
}));

// src/programs/listing.ts
function ls(call2) {
  const { operands, options, has } = parseOptions(call2.args);
  if (call2.elsewhere || options.some(({ name }) => !/^-[1aAdtr]$/.test(name))) return {};
  const targets = operands.length > 0 ? operands : [literal(".")];
  const listed2 = () => {
    const paths = targets.flatMap((target) => call2.pathOf(target) ?? []);
    if (paths.length < targets.length) return void 0;
    if (has("-d") || !paths.some(isFolder)) return printedLines(textsOf(targets));
    const names2 = paths.flatMap(entriesOf2).map(({ name }) => name);
    return printedLines(names2.filter((name) => has("-a -A") || !name.startsWith(".")));
  };
  return deferred(listed2, { via: "glob" });
}
function fd(call2) {
  const exec = call2.args.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
  const { operands, values, has } = parseOptions(exec < 0 ? call2.args : call2.args.slice(0, exec), {
    values: "-e -t -d -E -S --extension --type --max-depth --exclude --size --changed-within --changed-before"
  });
  const [pattern2, ...starts] = operands;
  const regex = pattern2?.text.replace(/^\^?/, (start2) => start2 ? ".*/" : ".*").replace(/\$?$/, (end) => end ? "" : "[^/]*");
  const tests = [
    ...has("-H -u --hidden") ? [] : ["-name", ".?*", "-prune", "-o"],
    ...pattern2 ? has("-g --glob") ? ["-name", pattern2.text] : ["-iregex", regex ?? ""] : [],
    ...textsOf(values("-t --type")).flatMap((type) => ["-type", type.charAt(0)]),
    ...textsOf(values("-e --extension").slice(0, 1)).flatMap((extension) => ["-name", `*.${extension}`])
  ];
  const command = call2.args.slice(exec + 1);
  const marker = command.some(({ text }) => text.includes("{}")) ? [] : [literal("{}")];
  const action = exec < 0 ? [literal("-print")] : [literal("-exec"), ...command, ...marker, literal(";")];
  return call2.run([literal("find"), ...starts, ...["-mindepth", "1", ...tests].map(literal), ...action]);
}
var listers = [
  { names: ["ls"], analyse: ls },
  { names: ["fd", "fdfind"], analyse: fd }
];

// src/programs/make.ts
var import_node_path50 = require("node:path");
var MAX_EXPANSIONS = 8;
function parseMakefile(text) {
  const makefile = {
    variables: new Map([
      ["MAKE", "make"],
      ["RM", "rm -f"]
    ]),
    targets: new Map()
  };
  let recipe = [];
  let conditions = 0;
  for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    const [, name, value] = /^(\w+) *[:?]{0,2}=(.*)/.exec(line) ?? [];
    const [, targets, needs] = /^([^\s:=#][^:=#]*):(?!=)([^#]*)/.exec(line) ?? [];
    conditions += /^ *if(?:n?eq|n?def)\b/.test(line) ? 1 : /^ *endif\b/.test(line) ? -1 : 0;
    if (line.startsWith("	") && conditions === 0) recipe.push(line.replace(/^[\s@+-]+/, ""));
    else if (/^(?:export )?define\b/.test(line)) recipe = [];
    else if (name) makefile.variables.set(name, value?.replace(/#.*/, "").trim() ?? "");
    else if (targets) {
      recipe = [];
      for (const target of targets.match(/\S+/g) ?? [])
        makefile.targets.set(target, { needs: needs?.match(/\S+/g) ?? [], recipe });
    }
  }
  return makefile;
}
function expanded2(line, variables) {
  let text = line.replaceAll("$$", "\0");
  for (let round = 0; round < MAX_EXPANSIONS && text.length < 1e5; round++) {
    text = text.replace(/\$[({](\w+)[)}]/g, (whole, name) => variables.get(name)?.replaceAll("$$", "\0") ?? whole);
  }
  return text.includes("$") ? void 0 : text.replaceAll("\0", "$");
}
function analyse5(call2) {
  const { operands, value, has } = parseOptions(call2.args, { values: "-C -f --directory --file", attached: "-j" });
  const cwd = call2.pathOf(value("-C --directory") ?? literal("."));
  if (!cwd || has("-n -q --dry-run --just-print --version")) return {};
  const files = [value("-f --file")?.text ?? ["GNUmakefile", "makefile", "Makefile"]].flat();
  const text = files.map((file) => call2.contentOf((0, import_node_path50.join)(cwd, file)).text).find(Boolean);
  const { variables, targets } = parseMakefile(text ?? "");
  variables.set("CURDIR", cwd);
  const goals = new Set();
  for (const word of textsOf(operands)) {
    const [name = "", given] = word.split(/=(.*)/s);
    if (given !== void 0) variables.set(name, given);
    else if (!/^\d+$/.test(name)) goals.add(name);
  }
  if (goals.size === 0) goals.add([...targets.keys()].find((name) => !name.startsWith(".")) ?? "");
  for (const goal of goals) for (const need of targets.get(goal)?.needs ?? []) goals.add(need);
  const recipes = [...goals].reverse().map((goal) => targets.get(goal)?.recipe ?? []);
  const lines = targets.has(".ONESHELL") ? recipes.map((recipe) => recipe.join("\n")) : recipes.flat();
  return { carries: carriedBy(lines.map((line) => call2.runScript(expanded2(line, variables) ?? "", [], { cwd }))) };
}
var make = { names: ["make", "gmake"], analyse: analyse5 };

// src/programs/network.ts
var import_node_path51 = require("node:path");
var CURL_DATA = "-d -F --data --data-ascii --data-binary --data-urlencode --json --form";
var CURL = {
  values: `${CURL_DATA} -T --upload-file -o --output -H --header -u --user -X --request -A -b -c -D -e -E -K -m -w -x
    --data-raw --form-string --key --cert --cacert --netrc-file --config --retry --max-time --connect-timeout --proto`
};
var WGET = { values: "-O -o -P -T -t -U --output-document --post-file --body-file --post-data --header" };
function receive(call2, target) {
  const download = { kind: "download", to: "used" };
  call2.emit(download);
  const content = { carries: [download] };
  if (!target || target.text === "-" || target.text === "/dev/stdout") return content;
  writeFile(call2, target, content);
  return {};
}
function remoteName(operands) {
  const url = operands.find(({ text }) => text.includes("://")) ?? operands[0];
  return url && literal((0, import_node_path51.basename)(url.text.replace(/[?#].*/s, "")));
}
function attachedFile(data) {
  const start2 = /^(?:[\w.[\]-]*:?=?)[@<]/.exec(data.text)?.[0].length;
  const file = start2 ? sliceOf(data, start2) : void 0;
  return file ? [{ ...file, text: file.text.replace(/;.*/s, "") }] : [];
}
function upload2(call2, files, bodies) {
  for (const file of files) sendContent(call2, readFile(call2, file));
  const wholeFiles = bodies.filter(({ text }) => !/\b(?:grep|rg|sed|awk|cut|jq|yq)\b/.test(text));
  for (const body of wholeFiles) sendContent(call2, withoutLoaded(call2, body));
}
var network = [
  {
    names: ["curl"],
    analyse(call2) {
      const { operands, values, value, has } = parseOptions(call2.args, CURL);
      const bodies = [...values(`${CURL_DATA} --data-raw`), ...operands];
      upload2(call2, [...values(CURL_DATA).flatMap(attachedFile), ...values("-T --upload-file")], bodies);
      const local = operands.find(({ text }) => text.startsWith("file://"));
      if (local) return readFile(call2, sliceOf(local, "file://".length));
      return receive(call2, has("-O --remote-name") ? remoteName(operands) : value("-o --output"));
    }
  },
  {
    names: ["wget"],
    analyse(call2) {
      const { operands, values, value } = parseOptions(call2.args, WGET);
      upload2(call2, values("--post-file --body-file"), values("--post-data"));
      return receive(call2, value("-O --output-document") ?? remoteName(operands));
    }
  },
  {
    names: names("http https xh"),
    analyse(call2) {
      const { operands, value } = parseOptions(call2.args, { values: "-o -a --output --auth --cert --cert-key" });
      upload2(call2, [literal("-"), ...operands.flatMap(attachedFile)], operands);
      return receive(call2, value("-o --output"));
    }
  },
  {
    names: names("nc ncat netcat socat telnet sendmail"),
    analyse(call2) {
      sendContent(call2, call2.stdin);
      return receive(call2, void 0);
    }
  },
  {
    names: names("mail mailx mutt"),
    analyse(call2) {
      const attachments = parseOptions(call2.args, { values: "-a -A -s" }).values("-a -A");
      return void sendContent(call2, inputOf(call2, [literal("-"), ...attachments]));
    }
  }
];

// src/programs/packages.ts
var import_node_path52 = require("node:path");
var FOLDER = "-C --dir --prefix --cwd";
var FILTER = "-F --filter --workspace";
var NPM_SHORTHANDS = {
  t: "test",
  test: "test",
  start: "start",
  stop: "stop",
  restart: "restart"
};
var OWN_COMMANDS = names(
  "install i ci add remove rm uninstall update up upgrade link unlink why list ls info view init create config"
);
function execute(call2, args, nested = {}) {
  const { operands, value } = parseOptions(args, {
    values: "-p -c -w --package --call --workspace",
    stopAtOperand: true
  });
  const [name, ...rest] = operands;
  const source2 = value("-c --call");
  if (source2) return call2.runScript(joinedArgs([source2, ...operands]).text, [], nested);
  return name ? call2.run([{ ...name, text: name.text.replace(/(?<=.)@[^/]*$/, "") }, ...rest], nested) : {};
}
function manage(call2) {
  const isNpm = call2.program === "npm";
  const filter = isNpm ? `${FILTER} -w` : FILTER;
  const values = `${FOLDER} ${filter} --loglevel --reporter`;
  const leading = parseOptions(call2.args, { values, stopAtOperand: true });
  const { value, values: all, has, operands } = isNpm ? parseOptions(call2.args, { values }) : leading;
  const filters = textsOf(all(filter));
  if (operands[0]?.text === "workspace") filters.push(...textsOf(operands.splice(0, 2).slice(1)));
  const cwd = folderOf(call2, value(FOLDER));
  const [verb = "install"] = textsOf(operands);
  if (/^(?:exec|x|dlx)$/.test(verb)) return execute(call2, (isNpm ? leading.operands : operands).slice(1), { cwd });
  const start2 = cwd === void 0 ? call2.cwd : cwd;
  const root = start2 ? packageAround(start2, call2) : void 0;
  const isRun = /^run(?:-script)?$/.test(verb);
  const [name, ...rest] = isRun ? parseOptions(operands.slice(1), { stopAtOperand: true }).operands : operands;
  const script = isNpm && !isRun ? NPM_SHORTHANDS[verb] : name?.text;
  const spreads = filters.length > 0 || has("-r --recursive --workspaces");
  const packages = root ? spreads ? workspacesOf(root, filters, call2) : [root] : [];
  if (verb === "root" && root && !has("-g --global")) return { text: (0, import_node_path52.join)(root.folder, "node_modules") };
  if (!script || OWN_COMMANDS.includes(verb)) return {};
  const args = rest[0]?.text === "--" ? rest.slice(1) : rest;
  const outputs = packages.map((each) => runPackageScript(call2, each, script, args));
  const isScript = packages.some((each) => Object.hasOwn(scriptsOf(each), script));
  if (isScript || isNpm || !name) return { carries: carriedBy(outputs) };
  return call2.run(call2.program === "bun" ? [literal("node"), ...call2.args.slice(+isRun)] : [name, ...args], { cwd });
}
function runScriptsNamed(call2, globs) {
  const root = call2.cwd ? packageAround(call2.cwd, call2) : void 0;
  if (!root) return {};
  const chosen = Object.keys(scriptsOf(root)).filter((name) => globs.some((glob) => wildcard(glob).test(name)));
  return { carries: carriedBy(chosen.map((name) => runPackageScript(call2, root, name))) };
}
var packageManagers = [
  { names: names("npm pnpm yarn bun"), analyse: manage },
  { names: names("npx pnpx bunx uvx corepack"), analyse: (call2) => execute(call2, call2.args) },
  {
    names: names("npm-run-all run-s run-p"),
    analyse: (call2) => runScriptsNamed(call2, textsOf(parseOptions(call2.args).operands))
  },
  {
    names: ["concurrently"],
    analyse(call2) {
      const { operands } = parseOptions(call2.args, { values: "-n -c -p -s --names --prefix --prefix-colors" });
      return { carries: carriedBy(operands.map(({ text }) => call2.runScript(text.replace(/^(\w+):/, "$1 run ")))) };
    }
  }
];

// src/programs/printing.ts
var import_node_path53 = require("node:path");
var ESCAPES3 = { n: "\n", t: "	", r: "\r", 0: "\0", "\\": "\\" };
var unescaped = (text) => text.replace(/\\(.)/g, (whole, letter) => ESCAPES3[letter] ?? whole);
function printed(call2, text) {
  const isUsable = !call2.outputMatters || call2.args.every(({ known }) => known);
  return { text: isUsable ? text : void 0, draft: text, carries: carriedBy(call2.args) };
}
function formatted(format3, values) {
  let text = "";
  let next = 0;
  do {
    text += unescaped(format3).replace(/%[-+ #\d.]{0,20}([a-zA-Z%])/g, (_, type) => {
      const value = type === "%" ? "%" : values[next++] ?? "";
      return type === "b" ? unescaped(value) : value;
    });
  } while (next > 0 && next < values.length);
  return text;
}
function printEach(operands, change) {
  const lines = operands.map((arg) => arg.known ? change(arg) : void 0);
  return lines.every((line) => line !== void 0) ? { text: printedLines(lines) } : {};
}
var tempFiles = () => ({ made: 0 });
var printers = [
  {
    names: ["echo"],
    analyse(call2) {
      const flags = /^-[neE]+$/.exec(call2.args[0]?.text ?? "")?.[0] ?? "";
      const { text } = joinedArgs(call2.args.slice(flags ? 1 : 0));
      return printed(call2, (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n"));
    }
  },
  {
    names: ["printf"],
    analyse(call2) {
      const [format3 = "", ...values] = textsOf(call2.args[0]?.text === "--" ? call2.args.slice(1) : call2.args);
      return printed(call2, formatted(format3, values));
    }
  },
  { names: ["pwd"], analyse: ({ cwd }) => ({ text: cwd && `${cwd}
` }) },
  { names: ["dirname"], analyse: ({ args }) => printEach(parseOptions(args).operands, ({ text }) => (0, import_node_path53.dirname)(text)) },
  {
    names: ["basename"],
    analyse({ args }) {
      const { operands, options } = parseOptions(args);
      return options.length > 0 ? {} : printEach(operands.slice(0, 1), ({ text }) => (0, import_node_path53.basename)(text, operands[1]?.text));
    }
  },
  {
    names: ["realpath", "readlink"],
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args);
      return call2.program === "realpath" || has("-f -e -m") ? printEach(operands, call2.pathOf) : {};
    }
  },
  {
    names: ["mktemp"],
    analyse(call2) {
      const { operands, value, has } = parseOptions(call2.args, { values: "-p --suffix" });
      const [template] = operands;
      const given = value("-p --tmpdir");
      const isInTemp = !template || has("-t --tmpdir");
      const folder = given ? call2.pathOf(given) : isInTemp ? tempFolder(call2.place) : "";
      const name = `${template?.text ?? "tmp.XXXXXX"}${call2.shared(tempFiles).made++}`;
      return folder === void 0 || template?.prefix === "" ? {} : { text: `${(0, import_node_path53.join)(folder, name)}
` };
    }
  },
  {
    names: ["printenv"],
    analyse({ args, secretsIn: secretsIn2 }) {
      const { operands } = parseOptions(args);
      return { carries: operands.length > 0 ? operands.flatMap(({ text }) => secretsIn2(text)) : secretsIn2() };
    }
  },
  {
    names: ["test", "["],
    analyse: ({ program, args, pathOf: pathOf2 }) => outcomeOfTest(program === "[" ? args.slice(0, -1) : args, pathOf2)
  },
  { names: ["true", "false", ":", "sleep", "mkdir", "wait"], analyse: () => SILENCE }
];

// src/programs/readers.ts
var VIEWERS = `less more most bat batcat view vi vim nvim nano emacs ed ex pygmentize highlight glow pv look nl rev od
  xxd hexdump hd strings base64 base32 basenc uuencode fold fmt pr expand unexpand col column paste join comm diff sdiff
  colordiff diff3 delta iconv zcat zless bzcat xzcat gzcat csvlook split json.tool`;
var DISCREET = `stat wc file du df tree exa eza lsd chattr lsattr getfacl setfacl xattr lsof fuser cmp rmdir
  md5 md5sum shasum sha1sum sha256sum sha512sum b2sum cksum ssh-add ssh-copy-id ssh-keygen keytool virtualenv venv
  inotifywait fswatch type man locate whereis mdfind`;
var contentOnly = ({ carries }) => ({ carries });
var keepsNames = ({ value, has }) => value("-d --delimiter")?.text === "=" && value("-f --fields")?.text === "1" && !has("--complement");
function selectLines(call2) {
  const { operands, value } = parseOptions(call2.args, { values: call2.program === "sort" ? "-k -t -o --output" : "" });
  const input = inputOf(
    call2,
    operands.filter(({ text }) => !/^\+?\d+$/.test(text))
  );
  const target = value("-o --output");
  if (target) return void writeFile(call2, target, contentOnly(input));
  return input.via ? input : contentOnly(input);
}
var readers = [
  { names: ["cat", "gcat"], analyse: (call2) => inputOf(call2, parseOptions(call2.args).operands) },
  {
    names: names(VIEWERS),
    analyse(call2) {
      const { operands, has } = parseOptions(call2.args);
      const input = inputOf(call2, operands);
      return call2.program.endsWith("diff") && has("-q --brief") ? {} : contentOnly(input);
    }
  },
  { names: names("head tail sort uniq tac shuf"), analyse: selectLines },
  {
    names: ["cut"],
    analyse(call2) {
      const parsed = parseOptions(call2.args, { values: "-b -c -d -f --delimiter --fields" });
      const input = inputOf(call2, parsed.operands);
      return keepsNames(parsed) ? cutToNames(input) : contentOnly(input);
    }
  },
  { names: ["tr"], analyse: ({ stdin }) => contentOnly(stdin) },
  { names: ["envsubst"], analyse: (call2) => ({ carries: carriedBy([call2.stdin, { carries: call2.secretsIn() }]) }) },
  {
    names: names("pbcopy xclip xsel wl-copy clip"),
    analyse: (call2) => void deliver(inputOf(call2, parseOptions(call2.args, { values: "-s" }).operands), "copied")
  },
  {
    names: ["dd"],
    analyse(call2) {
      const operand = (key) => call2.args.filter(({ text }) => text.startsWith(key)).map((arg) => sliceOf(arg, 3));
      const [target] = operand("of=");
      const input = contentOnly(inputOf(call2, operand("if=")));
      if (!target) return input;
      if (target.prefix === "/dev/") flag(call2, "disk", [target]);
      writeFile(call2, target, input);
      return {};
    }
  },
  { names: names(DISCREET), analyse: () => ({}) }
];

// src/programs/remote.ts
var SSH = { values: "-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w", stopAtOperand: true };
var KUBECTL = {
  values: "-n -c -l -f -o -s --namespace --container --selector --filename --output --context --kubeconfig --cluster --as"
};
var HOLDS_DATA = /^(?:ns|namespaces?|pvc?|persistentvolume(?:claim)?s?|crds?|customresourcedefinitions?)(?:\/|$)/i;
function ssh(call2) {
  const command = parseOptions(parseOptions(call2.args, SSH).operands.slice(1), SSH).operands;
  const argv = command.length > 0 ? [literal("sh"), literal("-c"), joinedArgs(command)] : [literal("sh")];
  sendContent(call2, withoutLoaded(call2, call2.stdin));
  return call2.run(argv, { elsewhere: "host" });
}
function kubectl(call2) {
  const { operands, dashesAt, has, value } = parseOptions(call2.args, KUBECTL);
  const [verb, subject, ...rest] = operands;
  const kinds = subject?.text.split(",") ?? [];
  if (!verb || !subject || has("-h --help")) return {};
  if (verb.text === "exec") return call2.run(operands.slice(dashesAt ?? 2), { elsewhere: "container" });
  if (verb.text === "cp") return copyBetween(call2, [subject, ...rest]);
  const isDry = has("--dry-run") && value("--dry-run")?.text !== "none";
  const takesAll = has("-A --all-namespaces") || has("--all") && !/^(?:po|pods?|jobs?)$/.test(subject.text);
  if (verb.text === "delete" && !isDry && (takesAll || kinds.some((kind) => HOLDS_DATA.test(kind)))) {
    flag(call2, "destroy-data", [verb, subject]);
  }
  const format3 = value("-o --output")?.text ?? "name";
  const showsSecret = verb.text === "get" && /^secrets?(?:\/|$)/.test(subject.text) && /^(?:yaml|json)$|\.data/.test(format3);
  if (showsSecret || verb.text === "config" && subject.text === "view" && has("--raw --flatten")) {
    call2.emit({ kind: "credential", command: `${call2.program} ${verb.text} ${subject.text}` });
  }
  return {};
}
var remotes = [
  { names: ["ssh"], analyse: ssh },
  { names: names("kubectl oc"), analyse: kubectl }
];

// src/programs/shells.ts
var SHELLS = names("sh bash zsh dash ksh ash mksh");
function runSource(call2, source2, args, name) {
  deliver(source2, "executed");
  const text = source2.text ?? source2.draft;
  return text === void 0 ? {} : call2.runScript(text, args, { name, stdin: source2 === call2.stdin ? SILENCE : void 0 });
}
var shells = {
  names: SHELLS,
  analyse(call2) {
    const args = call2.args.map(
      (arg) => /^\+[a-zA-Z]+$/.test(arg.text) ? literal(arg.text.replace(/[n+]/g, "-")) : arg
    );
    const { operands, has } = parseOptions(args, { values: "-o -O --rcfile --init-file", stopAtOperand: true });
    const [first, ...rest] = operands;
    if (has("-n --version --help")) return {};
    if (has("-c") && first) {
      const source2 = first.known || first.prefix !== "" ? first : { carries: first.carries };
      return runSource(call2, source2, rest.slice(1), rest[0]?.text);
    }
    if (has("-s") || !first) return runSource(call2, call2.stdin, operands);
    call2.emit({ kind: "run", program: bareName(first.text), args: rest, cwd: call2.cwd });
    const script = readFile(call2, first);
    if (has("-x -v")) deliver(script, "shown");
    return runSource(call2, script, rest, first.text);
  }
};
function runLocalScript(name, call2) {
  const path = name.text.includes("/") ? call2.pathOf(name) : void 0;
  if (!path || /^\/(?:usr\/(?:local\/)?)?s?bin\/|[\\/](?:node_modules|\.?venv)[\\/]/.test(path)) return void 0;
  const content = call2.contentOf(path);
  if (path.endsWith(".sh")) deliver(content, "executed");
  const { text } = content;
  if (text === void 0 || text.slice(0, 1e3).includes("\0")) return void 0;
  const interpreter = /^#!\s*(?:\S*\/)?(?:env\s+(?:-\S+\s+)*)?([\w.-]+)/.exec(text.slice(0, 200))?.[1] ?? "sh";
  return SHELLS.includes(interpreter) ? call2.runScript(text, call2.args, { name: name.text }) : void 0;
}

// src/programs/subcommands.ts
var DESTROY_DATA = {
  "terraform tofu terragrunt": "destroy, apply -destroy, apply --destroy, run-all destroy",
  "pulumi cdk cdktf": "destroy, down, stack rm",
  "serverless sls sst": "remove",
  sam: "delete",
  helm: "uninstall, delete",
  eksctl: "delete cluster",
  vagrant: "destroy",
  aws: `s3 rm --recursive, s3 rb, s3api delete-bucket, rds delete-db-*, dynamodb delete-table, ec2 terminate-instances,
    ec2 delete-volume, cloudformation delete-stack, eks delete-cluster, efs delete-file-system, redshift delete-cluster`,
  gcloud: `projects delete, sql instances delete, sql databases delete, storage rm -r, storage rm --recursive,
    storage buckets delete, container clusters delete, compute instances delete, compute disks delete`,
  gsutil: "rm -r, rm -R, rb",
  az: "group delete, storage account delete, storage container delete, storage blob delete-batch, sql db delete, vm delete",
  rclone: "purge",
  bq: "rm",
  heroku: "pg:reset, apps:destroy, destroy, addons:destroy",
  "fly flyctl": "destroy, apps destroy, volumes destroy",
  firebase: "firestore:delete, database:remove",
  wrangler: "d1 delete, r2 bucket delete, kv namespace delete",
  glab: "repo delete",
  turso: "db destroy",
  dropdb: "*",
  mysqladmin: "drop",
  prisma: "migrate reset, db push --force-reset, db push --accept-data-loss",
  supabase: "db reset, projects delete, stop --no-backup",
  "rails rake": "db:drop*, db:reset, db:purge*, db:migrate:reset, db:schema:load, db:truncate_all, db:seed:replant",
  "manage.py django-admin django": "flush, reset_db, migrate * zero",
  artisan: "migrate:fresh, migrate:reset, migrate:refresh, db:wipe",
  console: "doctrine:database:drop, doctrine:schema:drop",
  "sequelize sequelize-cli": "db:drop, db:migrate:undo:all",
  "typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm": "schema:drop",
  "mikro-orm": "schema:drop, schema:fresh, migration:fresh",
  knex: "migrate:rollback --all",
  "drizzle-kit": "push --force",
  alembic: "downgrade base",
  mix: "ecto.drop, ecto.reset",
  dotnet: "ef database drop",
  "diesel sqlx": "database reset, database drop",
  flyway: "clean",
  liquibase: "dropAll, drop-all",
  dbmate: "drop"
};
var PRINT_CREDENTIALS = {
  gcloud: `auth print-*-token, auth application-default print-access-token, secrets versions access`,
  aws: `configure get *secret*, configure get *token, configure export-credentials, sts get-session-token, sts assume-role,
    ecr get-login-password, secretsmanager get-secret-value, ssm get-parameter* --with-decryption, iam create-access-key,
    eks get-token, codeartifact get-authorization-token`,
  az: "account get-access-token, keyvault secret show, storage account keys list",
  heroku: "auth:token",
  "fly flyctl": "auth token",
  glab: "auth status -t, auth status --show-token",
  vault: "kv get, read, print token",
  op: "read, item get --reveal",
  bw: "get password",
  pass: "show",
  doppler: "secrets get, secrets download",
  security: "find-*-password -w, find-*-password -g",
  "secret-tool": "lookup",
  gpg: "--export-secret-keys",
  "npm pnpm yarn": "config get *_authToken"
};
var DOWNLOAD = {
  gh: "api, gist view",
  glab: "api",
  aws: "s3 cp",
  gsutil: "cat",
  gcloud: "storage cat"
};
var byProgram = (table) => lazy(() => new Map(Object.entries(table).flatMap(([list, commands2]) => names(list).map((name) => [name, commands2]))));
var destroyers = byProgram(DESTROY_DATA);
var downloaders = byProgram(DOWNLOAD);
var credentialPrinters = byProgram(PRINT_CREDENTIALS);
var isOption = (text) => text.startsWith("-");
function isSubcommand(args, command) {
  const texts = args.map(({ text }) => text);
  const [options, words3] = [names(command).filter(isOption), names(command).filter((word) => !isOption(word))];
  const isGiven = (option) => texts.some((text) => text === option || text === `${option}=true`);
  if (!options.every(isGiven)) return false;
  const patterns = words3.map((word) => wildcard(word));
  for (const [index, text] of texts.entries()) {
    if (isOption(text)) continue;
    if (patterns.every((pattern2, offset) => pattern2.test(texts[index + offset] ?? ""))) return true;
    if (!/^-[^=]*$/.test(texts[index - 1] ?? "")) break;
  }
  return words3.length === 0;
}
function subcommandIn(commands2, { args }) {
  if (!commands2 || args.some(({ text }) => /^(?:-{0,2}help|--dry-?run|--preview-only)$/.test(text))) return void 0;
  return commands2.split(/,\s+/).find((command) => isSubcommand(args, command));
}
function noteSubcommands(call2) {
  const destroys = subcommandIn(destroyers().get(call2.program), call2);
  if (destroys) flag(call2, "destroy-data", destroys === "*" ? [] : [literal(destroys)]);
  if (subcommandIn(downloaders().get(call2.program), call2)) call2.emit({ kind: "download" });
  const prints = subcommandIn(credentialPrinters().get(call2.program), call2);
  if (prints) call2.emit({ kind: "credential", command: `${call2.program} ${prints}` });
}

// src/programs/switches.ts
function belay(call2) {
  const { operands, has } = parseOptions(call2.args);
  const loosens2 = /^(?:off|allow|trust|init|new|budget reset)(?: |$)/.exec(textsOf(operands).join(" "))?.[0];
  if (has("-h --help") || !loosens2 && operands[0]?.known !== false) return void 0;
  return flag(call2, "loosen-guards", [literal(loosens2?.trim() ?? "\u2026")]);
}
function claude(call2) {
  const { operands, has } = parseOptions(call2.args, { values: "-s --scope" });
  const command = textsOf(operands).join(" ");
  const [, verb, plugin] = /^(plugins? (?:marketplace )?(?:disable|uninstall|remove|rm))(?: (.*))?$/.exec(command) ?? [];
  const isOurs = !plugin || /belay/i.test(plugin) || operands.some(({ known }) => !known);
  if (has("-h --help")) return void 0;
  if (verb && isOurs) return flag(call2, "loosen-guards", [literal(verb)]);
  const setting = call2.args.some(({ text }) => /^disableAllHooks$|"disableAllHooks"\s*:\s*true/.test(text));
  return setting && !/^config get/.test(command) ? flag(call2, "loosen-guards", [literal("with disableAllHooks")]) : void 0;
}
var switches = [
  { names: ["belay", "belay-hooks"], analyse: belay },
  { names: ["claude", "claude-code"], analyse: claude }
];

// src/effects/system.ts
var import_node_path54 = require("node:path");
var SYSTEM_FOLDERS = [
  /^(?:\/private)?\/(?:s?bin|boot|dev|etc|home|lib(?:32|64)?|media|mnt|nix|opt|proc|root|run|snap|srv|sys|tmp|usr|var)$/,
  /^\/(?:usr\/(?:s?bin|lib(?:32|64)?|local|local\/(?:bin|lib)|share|include)|var\/(?:lib|log|db)|etc\/(?:ssh|systemd))$/,
  /^\/(?:Applications|Library|System(?:\/Library)?|Users|Volumes|private|mnt\/[a-z])$/i,
  /^(?:[a-z]:|\/mnt\/[a-z]|\/[a-z])?\/(?:Windows(?:\/System32)?|Program Files(?: \(x86\))?|ProgramData|Users)$/i
];
function isSystemFolder(path) {
  return (0, import_node_path54.dirname)(path) === path || SYSTEM_FOLDERS.some((folder) => folder.test(path.replaceAll("\\", "/")));
}
function isDisk(path) {
  return /^\/dev\/(?:[shv]d[a-z]|xvd|nvme\d|mmcblk|r?disk|md\d|dm-|mapper\/)|^\\\\\.\\PhysicalDrive/i.test(path);
}

// src/programs/system.ts
var OPEN_TO_ALL = /^[0-7]?777$|^(?:a|ugo)?[+=]rwx$|^u=rwx,g=rwx,o=rwx$/i;
var DISK_TOOLS = {
  "mkfs mke2fs mkswap mkntfs mkdosfs newfs blkdiscard": "",
  "fdisk gdisk sfdisk cfdisk sgdisk parted": "-l -d -p --list --dump --print"
};
var disksIn = (args) => args.filter(({ text, prefix }) => isDisk(text) || prefix?.startsWith("/dev/"));
function touchDisks(call2, harmless = "") {
  const { operands, has } = parseOptions(call2.args);
  const disks = disksIn(operands);
  const isHarmless = has(harmless) || operands.at(-1)?.text === "print";
  return disks.length > 0 && !isHarmless ? flag(call2, "disk", disks) : void 0;
}
function changeAccess(call2) {
  const { operands, has } = parseOptions(call2.args, { flags: "--recursive" });
  const disables = call2.program === "chmod" && call2.args.some(({ text }) => /^(?:[ua]?-[rx]{1,2}|000+)$/.test(text));
  for (const path of disables ? operands.flatMap((file) => call2.pathOf(file) ?? []) : []) {
    if (statOf(path)?.isFile()) call2.emit({ kind: "write", path, how: "other" });
  }
  const [mode, ...targets] = operands;
  if (!mode || !(has("-R --recursive") || targets.some(({ via }) => via === "find"))) return void 0;
  const isSystem = (target) => /^\/[^/]*$/.test(call2.pathOf(target) ?? "") && isSystemFolder(call2.pathOf(target) ?? "");
  const isReckless = call2.program === "chmod" && OPEN_TO_ALL.test(mode.text) || targets.some(isSystem);
  return isReckless ? flag(call2, "open-permissions", [mode, ...targets.slice(0, 1)]) : void 0;
}
var systemTools = [
  ...Object.entries(DISK_TOOLS).map(
    ([list, harmless]) => ({ names: names(list), analyse: (call2) => touchDisks(call2, harmless) })
  ),
  {
    names: ["wipefs"],
    analyse: (call2) => parseOptions(call2.args).has("-a -o --all --offset") ? touchDisks(call2, "-n --no-act") : void 0
  },
  {
    names: ["cryptsetup"],
    analyse: (call2) => call2.args.some(({ text }) => /^(?:luksFormat|(?:luks)?erase)$/i.test(text)) ? touchDisks(call2) : void 0
  },
  {
    names: ["shred"],
    analyse: (call2) => touchDisks(call2) ?? removeFiles(call2, parseOptions(call2.args, { values: "-n -s" }).operands, false)
  },
  {
    names: ["diskutil"],
    analyse(call2) {
      const erases = /^(?:erase\w+|(?:zero|random|partition)Disk|secureErase|reformat|delete(?:Container|Volume))$/i;
      const verbs = call2.args.slice(0, 2).filter(({ text }) => erases.test(text));
      return verbs.length > 0 ? flag(call2, "disk", verbs) : void 0;
    }
  },
  { names: names("chmod chown chgrp"), analyse: changeAccess }
];

// src/programs/index.ts
var onlyHere = ({ names: names2, analyse: analyse6 }) => ({
  names: names2,
  analyse: (call2) => call2.elsewhere ? {} : analyse6(call2)
});
var programs = lazy(() => {
  const all = [
    [wrappers, shells, windowsPrograms, interpreters, runners, packageManagers, make, xargs],
    [printers, readers, editors, grep2, find, listers],
    [filePrograms, copiers, archivers, systemTools, switches],
    [network, remotes, docker, syncers, databases],
    gitPrograms.map(onlyHere)
  ].flat(2);
  return new Map(all.flatMap((program) => program.names.map((name) => [name, program])));
});
var familyOf = (name) => /^(?:python|pypy|perl|ruby|php)(?=[\d.]+$)|^mkfs|^newfs/.exec(name)?.[0] ?? name;
var startProgram = (name, call2) => {
  noteSubcommands(call2);
  const program = programs().get(familyOf(call2.program));
  const asScript = call2.program === "belay" ? void 0 : runLocalScript(name, call2);
  return asScript ?? (program?.analyse ?? analyseUnknown)(call2);
};

// src/effects/tools/files.ts
var fileOf = (input, place) => toolPath(requiredText(input, "file_path"), place);
function replacementOf(edit2) {
  if (!isFields(edit2)) throw new TypeError("one of the call's edits is not an object");
  const [old, added] = [requiredText(edit2, "old_string"), requiredText(edit2, "new_string")];
  return { old, new: added, everywhere: edit2.replace_all === true };
}
function replaced(text, edit2) {
  if (edit2.old === "") return text ? void 0 : edit2.new;
  const source2 = text?.includes(edit2.old) ? text : text?.replaceAll("\r\n", "\n");
  if (!source2?.includes(edit2.old)) return void 0;
  return source2[edit2.everywhere ? "replaceAll" : "replace"](edit2.old, () => edit2.new);
}
function editEffect(path, edits) {
  const after = lazy(() => edits.reduce(replaced, readText(path)));
  return { kind: "write", path, how: "text", added: edits.map((edit2) => edit2.new).join("\n"), after };
}
function effectsOfRead(input, place) {
  return [{ kind: "read", path: fileOf(input, place), to: "shown" }];
}
function effectsOfWrite(input, place) {
  const content = requiredText(input, "content");
  return [{ kind: "write", path: fileOf(input, place), how: "text", added: content, after: () => content }];
}
function effectsOfEdit(input, place) {
  return [editEffect(fileOf(input, place), [replacementOf(input)])];
}
function effectsOfMultiEdit(input, place) {
  if (!Array.isArray(input.edits)) throw new TypeError("the call's edits is not a list");
  return [editEffect(fileOf(input, place), input.edits.map(replacementOf))];
}
function effectsOfNotebookEdit(input, place) {
  const path = toolPath(requiredText(input, "notebook_path"), place);
  const added = input.edit_mode === "delete" ? "" : requiredText(input, "new_source");
  return [{ kind: "write", path, how: "text", added }];
}

// src/effects/tools/mcp.ts
var PATH_FIELD = /(?:^|_)(?:paths?|files?|file_?names?|file_?paths?|uri|dir|directory)$/;
var END_FIELD = /^(?:source|src|from|destination|dest|target|to)$/;
var DESTINATION_FIELD = /dest|target|new|output|^to(?:_|$)/;
var REPOSITORY_FIELDS = ["owner", "repo", "project_id", "bucket"];
var VERBS = {
  remove: /\b(?:delete|remove|rm|unlink|trash)\b/,
  move: /\b(?:move|rename|mv)\b/,
  copy: /\b(?:copy|cp)\b/,
  write: /\b(?:write|edit|create|append|update|replace|insert|patch|save|put)\b/,
  send: /\b(?:upload|attach|send|share)\b/,
  look: /\b(?:list|ls|info|stat|exists|tree|metadata|glob|search files|find files?)\b/
};
var snakeCase = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();
var decoded2 = (text) => new URLSearchParams(`_=${text.replace(/[+&]/g, encodeURIComponent)}`).get("_") ?? "";
function stringsIn2(input) {
  const strings = [];
  const waiting = Object.entries(input);
  for (const [name, value] of waiting) {
    if (typeof value === "string") strings.push([name, value]);
    else if (Array.isArray(value)) for (const item of value) waiting.push([name, item]);
    else if (isFields(value)) for (const entry of Object.entries(value)) waiting.push(entry);
  }
  return strings;
}
function writeOf(path, input, typed2) {
  const { content, edits } = input;
  if (typeof content === "string") {
    return { kind: "write", path, how: "text", added: content, after: input.mode ? void 0 : () => content };
  }
  if (!Array.isArray(edits)) return { kind: "write", path, how: "text", added: typed2 };
  const replacements = edits.filter(isFields).map(({ oldText, newText }) => ({
    old: String(oldText),
    new: String(newText),
    everywhere: false
  }));
  return editEffect(path, replacements);
}
function fileEffects(action, field, path, input, typed2) {
  const [moves, copies] = [VERBS.move.test(action), VERBS.copy.test(action)];
  if ((moves || copies) && DESTINATION_FIELD.test(field)) return [{ kind: "write", path, how: "other" }];
  if (moves) return [{ kind: "remove", path, recursive: false }];
  if (copies) return [{ kind: "read", path, to: "copied" }];
  if (VERBS.remove.test(action)) return [{ kind: "remove", path, recursive: isFolder(path) }];
  if (VERBS.send.test(action)) return [{ kind: "send", path, publishes: false }];
  if (VERBS.write.test(action)) return /\b(?:directory|folder)\b/.test(action) ? [] : [writeOf(path, input, typed2)];
  return VERBS.look.test(action) ? [] : [{ kind: "read", path, to: "shown" }];
}
function effectsOfMcp(tool, input, place) {
  const action = snakeCase(tool.slice(tool.lastIndexOf("__") + 2)).replaceAll("_", " ");
  const strings = stringsIn2(input);
  const text = strings.map(([, value]) => value).join("\n");
  const effects = strings.flatMap(([name, value]) => {
    const field = snakeCase(name);
    const isNamedSo = PATH_FIELD.test(field) || END_FIELD.test(field) && /move|rename|copy|file/.test(action);
    const isPath = isNamedSo && !/^$|[\n\0]|^(?!file:\/\/\/)\w+:\/\//.test(value) && value.length < 4096;
    if (!isPath) return [];
    const path = toolPath(
      value.startsWith("file:///") ? decoded2(value.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, "")) : value,
      place
    );
    return fileEffects(action, field, path, input, text);
  });
  const isRemote2 = REPOSITORY_FIELDS.some((name) => name in input);
  return [
    // With their names, by which a password that has no prefix is known.
    { kind: "typed", text: strings.map(([name, value]) => `${name}: ${value}`).join("\n"), into: "request" },
    ...effects.map((effect) => isRemote2 ? { kind: "elsewhere", where: "host", effect } : effect)
  ];
}

// src/effects/of-tool.ts
function effectsOfCommand(command, place, effectsOf = effectsOfShell) {
  return [{ kind: "typed", text: command, into: "command" }, ...effectsOf(command, place, startProgram)];
}
function effectsOfMcpCommand(tool, { command }, place) {
  if (typeof command !== "string" || !/process|shell|terminal|bash|(?:run|exec\w*)_command/i.test(tool)) return [];
  const effects = effectsOfShell(command, place, startProgram);
  return effects.filter((effect) => effect.kind !== "hazard" || effect.hazard !== "syntax");
}
var ADAPTERS = {
  Bash: (input, place) => effectsOfCommand(requiredText(input, "command"), place),
  // A monitor may watch a socket instead.
  Monitor: (input, place) => effectsOfCommand(optionalText(input, "command") ?? "", place),
  PowerShell: (input, place) => effectsOfCommand(requiredText(input, "command"), place, effectsOfPowerShell),
  Read: effectsOfRead,
  Write: effectsOfWrite,
  Edit: effectsOfEdit,
  MultiEdit: effectsOfMultiEdit,
  NotebookEdit: effectsOfNotebookEdit,
  Grep: effectsOfGrep,
  WebFetch: (input) => [{ kind: "typed", text: requiredText(input, "url"), into: "request" }]
};
function effectsOfTool(tool, input, place) {
  if (tool.startsWith("mcp__"))
    return [...effectsOfMcp(tool, input, place), ...effectsOfMcpCommand(tool, input, place)];
  return Object.hasOwn(ADAPTERS, tool) && ADAPTERS[tool]?.(input, place) || [];
}

// src/runtime/wire/frames.ts
var HAND_OVER = "BELAY_WORKER";
var PIECE_LENGTH = 1024 * 1024;

// src/runtime/wire/events.ts
var textOf2 = (value) => typeof value === "string" ? value : "";
function toolCall(tool, input, place, more = {}) {
  return { id: "", tool, input, effects: lazy(() => effectsOfTool(tool, input, place)), retried: false, ...more };
}
function workerIsGone(env) {
  return env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`) ?? false;
}
function callOf2(event, place, origin) {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== "string" || !isFields(input)) throw new Error("the event has no tool_name and tool_input");
  return toolCall(tool, input, place, { id: textOf2(event.tool_use_id), origin, retried: workerIsGone(place.env) });
}
function attention(reason, message) {
  return reason && { name: "attention", event: { reason, message: textOf2(message) } };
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
    decode: (input) => ({ name: "start", event: { source: textOf2(input.source) } })
  },
  UserPromptSubmit: {
    serves: ["prompt"],
    timeout: 30,
    relayed: true,
    decode: (input) => ({
      name: "prompt",
      event: { text: textOf2(input.prompt), canRewrite: input.belay_can_rewrite === true }
    })
  },
  PreToolUse: {
    serves: ["call", "edits"],
    timeout: 90,
    guarded: true,
    relayed: true,
    decode: (input, place) => ({
      name: "call",
      event: callOf2(input, place, input.belay_mention === true ? { kind: "mention" } : void 0)
    })
  },
  PreSkillShellCommand: {
    serves: ["call"],
    moduleOnly: true,
    timeout: 90,
    guarded: true,
    decode: (input, place) => ({
      name: "call",
      event: callOf2(input, place, {
        kind: "skill",
        name: textOf2(input.command_name),
        byUser: input.invoked_by === "user"
      })
    })
  },
  PostToolUse: {
    serves: ["output", "edits"],
    timeout: 30,
    relayed: true,
    decode: (input, place) => input.belay_row === true ? { name: "output", event: { value: input.tool_response } } : { name: "ended", call: callOf2(input, place), output: { value: input.tool_response } }
  },
  // A command that fails may have written files first.
  PostToolUseFailure: {
    serves: ["edits"],
    timeout: 30,
    relayed: true,
    decode: (input, place) => ({ name: "ended", call: callOf2(input, place) })
  },
  PostToolBatch: {
    serves: ["edits"],
    timeout: 600,
    relayed: true,
    onlyForEdits: true,
    decode: ({ tool_calls: calls }, place) => ({
      name: "batch",
      calls: Array.isArray(calls) ? calls.map((call2) => callOf2(call2, place)) : []
    })
  },
  Stop: {
    serves: ["stop", "edits"],
    timeout: 1800,
    decode: (input) => ({
      name: "stop",
      event: {
        lastMessage: textOf2(input.last_assistant_message),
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

// src/runtime/wire/reply.ts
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
  if (event === "Stop" && outcome.toAgent) return { ...reply, decision: "block", reason: outcome.toAgent };
  return isEmpty(reply) ? void 0 : reply;
}

// src/runtime/respond.ts
var MARGIN_SECONDS = 5;
var EVENT_MEGABYTES = 64;
var eventTooLarge = () => new LimitError("the event", `${EVENT_MEGABYTES} MB`);
function parseEvent(read5) {
  const text = read5();
  let event;
  try {
    event = JSON.parse(text);
  } catch {
    throw new Error(text.trim() ? "the event is cut off or is not JSON" : "the event is empty");
  }
  if (!isFields(event) || typeof event.hook_event_name !== "string")
    throw new Error("the event has no hook_event_name");
  if (typeof (event.cwd ?? "") !== "string") throw new Error("the event's cwd is not a path");
  return event;
}
async function respond({ hooks, read: read5, wiredTo, env, road }) {
  let input = {};
  let fault;
  try {
    input = parseEvent(read5);
  } catch (error) {
    fault = error;
  }
  const event = String(input.hook_event_name ?? wiredTo ?? "PreToolUse");
  const wire = wireEventOf(event);
  if (!wire) return { event: input, reply: void 0, finish: () => {
  } };
  const setup = readSetup(hooks, placeOf((0, import_node_path55.resolve)(String(input.cwd ?? env.CLAUDE_PROJECT_DIR ?? ".")), env));
  const session = typeof input.session_id === "string" ? input.session_id : "unknown";
  const agent = typeof input.agent_id === "string" ? input.agent_id : void 0;
  const occasion = new Occasion(setup, { event, road, session, agent, seconds: wire.timeout - MARGIN_SECONDS });
  let outcome = {};
  try {
    if (fault) throw fault;
    const happening = wire.decode(input, setup.place);
    if (happening) outcome = await dispatch(happening, occasion);
  } catch (error) {
    const stops = wire.guarded && setup.hooks.some((hook) => hook.rules);
    occasion.verdicts.push({ hook: setup.hooks[0]?.name ?? "", ...stops ? undecided(error) : failureOf2(error) });
    outcome = outcomeOf(occasion, [], false);
  }
  return {
    event: input,
    reply: replyOf(event, outcome),
    editsWait: occasion.editsWait,
    finish: () => setup.hooks.length > 0 && keepBooks(occasion)
  };
}

// src/runtime/script.ts
function patiently(transfer3) {
  for (; ; ) {
    try {
      return transfer3();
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
    const count = patiently(() => (0, import_node_fs10.readSync)(0, buffer));
    if (count === 0) return new TextDecoder().decode(Buffer.concat(pieces));
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  throw eventTooLarge();
}
function print(descriptor, text) {
  const bytes = Buffer.from(`${text}
`);
  for (let sent = 0; sent < bytes.length; ) sent += patiently(() => (0, import_node_fs10.writeSync)(descriptor, bytes, sent));
}
async function runScript2(hooks, onEvent) {
  const wiredTo = wireEventOf(process.argv[2]) && process.argv[2];
  try {
    const { event, reply, finish } = await respond({
      hooks,
      read: readEvent,
      wiredTo,
      env: process.env,
      road: "script"
    });
    if (reply) print(1, JSON.stringify(reply));
    finish();
    onEvent?.(event);
    process.exit(0);
  } catch (error) {
    const stops = wireEventOf(wiredTo ?? "PreToolUse")?.guarded && hooks.some((hook) => hook.rules);
    print(2, `Belay failed: ${messageOf(error)}. The user can run /belay:doctor.`);
    process.exit(stops ? 2 : 1);
  }
}

// .generated/summary.entry.js
runScript2([{ ...summary_default, name: "summary" }]);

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

---

unbash 6.0.6

ISC License

Copyright (c) Lars Kappert

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR
OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.
*/
