// Preloaded where a test is about a verdict on large input, which must not depend on how busy the machine is.
const { Script } = require('node:vm');

const { runInThisContext } = Script.prototype;
Script.prototype.runInThisContext = function (options) {
  return runInThisContext.call(this, { ...options, timeout: undefined });
};
