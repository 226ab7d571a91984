// Call the function that the `call` of a script's table names. We add a line to the copy of the
// script that imports this module and passes it `lookUp`. That function evaluates a name inside
// the script, so the function to call need not be exported.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const scratch = process.env.AOC_SCRIPT_SCRATCH;
const input = join(scratch, "input.txt");
const request = JSON.parse(process.env.AOC_SCRIPT_CALL); // see languages/_calls.py
const readInput = () => readFileSync(input, "utf8").replace(/[\r\n]+$/, "");

async function find(pattern, lookUp) {
  const exported = await import(pathToFileURL(request.path));
  const known = { ...exported.default, ...exported };
  const words = readFileSync(request.path, "utf8").match(/\w+/g);
  for (const name of new Set([...Object.keys(known), ...words])) {
    if (!new RegExp(`^(?:${pattern})$`, "i").test(name)) continue;
    try {
      const found = known[name] ?? lookUp(name);
      if (typeof found === "function") return found;
    } catch {
      // the word is not a name at the top of the script
    }
  }
}

async function argumentsOfCall(lookUp) {
  if (request.argument === "none") return [];
  let value = request.argument === "path" ? input : readInput();
  if (request.argument === "lines") value = value.split(/\r?\n/);
  return [request.parse ? await (await find(request.parse, lookUp))(value) : value];
}

export async function call(lookUp) {
  const solve = await find(request.names.at(-1), lookUp);
  if (!solve && request.part !== 2) {
    console.error(`ReferenceError: the script has no function like ${request.call}; correct \`call\``);
    process.exit(1);
  }
  // Without a function, part 2 is just not solved yet.
  const result = solve ? await solve(...(await argumentsOfCall(lookUp))) : null;
  const both = !request.part && typeof result === "object" && Object.values(result ?? {});
  const answers = both && both.length <= 2 ? both : [result];
  answers.forEach((answer, index) => {
    const text = String(answer);
    const line = `Part ${request.part ?? index + 1}:${text.includes("\n") ? "\n" : " "}${text}\n`;
    appendFileSync(join(scratch, "submitted"), line);
  });
}
