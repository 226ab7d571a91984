// Node loads this before a script, which runs in a copy of its folders. A data file that the
// script reads and that is not there is the input, however its name was put together.
const fs = require("fs");
const net = require("net");
const path = require("path");
const { fileURLToPath } = require("url");

const input = path.join(process.env.AOC_SCRIPT_SCRATCH, "input.txt");
const [suffixes, samples, others] = JSON.parse(process.env.AOC_SCRIPT_NAMES);
const { existsSync } = fs;

function redirect(file) {
  const given = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof given !== "string" || given.includes("node_modules")) return file;
  const [name, folder] = path.resolve(given).toLowerCase().split(path.sep).reverse();
  const words = name.split(/[^a-z]+/);
  const mayBeInput =
    suffixes.includes(path.extname(name)) &&
    (path.extname(name) || /input|\d/.test(name)) &&
    !samples.some((sample) => name.includes(sample) || folder.startsWith(sample)) &&
    !others.some((word) => words.includes(word));
  // The copy holds our input in place of the player's, except in the folders that it only links to.
  const isPlayers = () =>
    /input/.test(folder + name) &&
    fs.statSync(given).isFile() &&
    !fs.realpathSync(given).startsWith(path.dirname(input));
  return mayBeInput && (!existsSync(given) || isPlayers()) ? input : file;
}

for (const [owner, names] of [
  [fs, ["readFileSync", "readFile", "createReadStream", "existsSync"]],
  [fs.promises, ["readFile", "open"]],
]) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (file, ...rest) => real(redirect(file), ...rest);
  }
}
net.Socket.prototype.connect = () => {
  throw new Error("a script has no network under aoc, which gives it the input");
};
require("module").syncBuiltinESMExports();
