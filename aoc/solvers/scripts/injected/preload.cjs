// Node loads this file before a script, which runs in a copy of the workspace. This file logs
// the files that the script opens or fails to find, finds its packages, and blocks the network.
const fs = require("fs");
const modules = require("module");
const net = require("net");
const path = require("path");
const { fileURLToPath, pathToFileURL } = require("url");
const { isMainThread } = require("worker_threads");

const scratch = process.env.AOC_SCRIPT_SCRATCH;
const outsideInputs = process.env.AOC_SCRIPT_OUTSIDE_INPUTS.split("\n");
const { appendFileSync, existsSync } = fs;

// Log that the script wants a file, and return the path to use for it.
function logged(file, event) {
  const name = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof name !== "string" || name.includes("node_modules")) return file;
  const wanted = path.resolve(name);
  const used = outsideInputs.includes(wanted) ? path.join(scratch, "input.txt") : wanted;
  const line = `${existsSync(used) ? event : "missed"} ${used}\n`;
  appendFileSync(path.join(scratch, "files.log"), line);
  return used === wanted ? file : used;
}

function wrap(owner, names, event) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (file, ...rest) => real(logged(file, event), ...rest);
  }
}

wrap(fs, ["readFileSync", "readFile", "createReadStream"], "opened");
wrap(fs.promises, ["readFile", "open"], "opened");
wrap(fs, ["existsSync"], "found");
net.Socket.prototype.connect = () => {
  throw new Error("a script has no network under aoc, which gives it the input");
};
modules.syncBuiltinESMExports();

// A package in node_modules may be a link to the player's own code, which must run from the copy.
const workspace = process.env.AOC_SCRIPT_WORKSPACE + path.sep;
const copy = process.env.AOC_SCRIPT_COPY + path.sep;
const resolveFilename = modules._resolveFilename;
modules._resolveFilename = (...request) => {
  const file = resolveFilename.apply(modules, request);
  const isOwn = file.startsWith(workspace) && !file.includes("node_modules");
  return isOwn && !file.startsWith(__dirname) ? copy + file.slice(workspace.length) : file;
};

// `require` finds the workspace's packages through NODE_PATH, but `import` needs a hook.
if (process.env.NODE_PATH && isMainThread) {
  modules.register?.("./packages.mjs", pathToFileURL(__filename));
}
