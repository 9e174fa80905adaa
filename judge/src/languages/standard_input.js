// Runs before a JavaScript solution, so that it finds its input as it would on a judge.
// Only Linux can be relied on to have /dev/stdin. File descriptor 0 is the same everywhere.
const fs = require("fs");
const { readFile, readFileSync, createReadStream } = fs;
// Many Baekjoon solutions write ./dev/stdin or dev/stdin.
const isInput = (path) => typeof path === "string" && /^[./]*dev\/stdin$/.test(path);
const redirected = (path) => (isInput(path) ? 0 : path);
fs.readFile = (path, ...rest) => readFile(redirected(path), ...rest);
fs.readFileSync = (path, ...rest) => readFileSync(redirected(path), ...rest);
fs.createReadStream = (path, options) => {
  const settings = typeof options === "string" ? { encoding: options } : options;
  return createReadStream(path, isInput(path) ? { ...settings, fd: 0 } : options);
};

// Many solutions read a file of their own unless they are on Linux, as a judge is.
Object.defineProperty(process, "platform", { value: "linux" });
