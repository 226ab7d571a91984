// Node loads this before a script, which runs in a copy of its folders. A data file that the
// script reads and that is not there is the input, however its name was put together.
const fs = require("fs");
const net = require("net");
const path = require("path");
const { fileURLToPath } = require("url");

const { AOC_SCRIPT_ROOT: root, AOC_SCRIPT_SCRATCH: scratch } = process.env;
const [suffixes, samples, others] = JSON.parse(process.env.AOC_SCRIPT_NAMES);
const { existsSync, realpathSync, statSync } = fs;

// The copy only links to the other folders of the workspace.
function isPlayers(file) {
  const there = [file, path.dirname(file)].find(existsSync);
  return there && (realpathSync(there) + path.sep).startsWith(root + path.sep);
}

function toRead(file) {
  const [name, folder] = file.toLowerCase().split(path.sep).reverse();
  const mayBeInput =
    suffixes.includes(path.extname(name)) &&
    (path.extname(name) || /input|\d/.test(name)) &&
    !samples.some((sample) => name.includes(sample) || folder.startsWith(sample)) &&
    !name.split(/[^a-z]+/).some((word) => others.includes(word));
  const isMissing = () => !existsSync(file) || statSync(file).isDirectory();
  const isInput = mayBeInput && (isMissing() || (/input/.test(folder + name) && isPlayers(file)));
  return isInput && path.join(scratch, "input.txt");
}

function toWrite(file) {
  return isPlayers(file) && path.join(scratch, "wrote");
}

function redirect(owner, names, choose) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (file, ...rest) => {
      const given = file instanceof URL ? fileURLToPath(file) : file;
      const isOwn = typeof given === "string" && !given.includes("node_modules");
      return real((isOwn && choose(path.resolve(given))) || file, ...rest);
    };
  }
}

redirect(fs, ["readFileSync", "readFile", "createReadStream", "existsSync"], toRead);
redirect(fs.promises, ["readFile", "open"], toRead);
redirect(fs, ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"], toWrite);
redirect(fs.promises, ["writeFile", "appendFile"], toWrite);
net.Socket.prototype.connect = () => {
  throw new Error("a script has no network under aoc, which gives it the input");
};
require("module").syncBuiltinESMExports();
