// Loaded with `node --require`. FS_FAULT is `kill:N` or `full:N`: at its Nth change to a file the process is killed, or
// the disk is full from then on. A write that fails leaves half of its bytes.
const fs = require('node:fs');

const [fault, at] = process.env.FS_FAULT.split(':');
const NEEDS_SPACE = ['writeFileSync', 'appendFileSync', 'symlinkSync'];
let count = 0;
let isNested = false;

for (const name of [...NEEDS_SPACE, 'renameSync', 'unlinkSync', 'chmodSync', 'rmdirSync']) {
  const real = fs[name];
  fs[name] = (path, data, ...rest) => {
    if (isNested || typeof path !== 'string') return real(path, data, ...rest);
    isNested = true;
    try {
      if (++count < Number(at) || (fault === 'full' && !NEEDS_SPACE.includes(name))) return real(path, data, ...rest);
      if (name.endsWith('FileSync')) real(path, data.slice(0, data.length >> 1), ...rest);
      if (fault === 'kill') process.kill(process.pid, 'SIGKILL');
      throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
    } finally {
      isNested = false;
    }
  };
}
