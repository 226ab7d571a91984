// A hook for `import`. The copy of the workspace has no node_modules, so a package that is not
// found from there is looked for from the same place in the workspace itself.
import { pathToFileURL } from "node:url";

const copy = pathToFileURL(process.env.AOC_SCRIPT_COPY).href;
const workspace = pathToFileURL(process.env.AOC_SCRIPT_WORKSPACE).href;

export async function resolve(specifier, context, nextResolve) {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    if (specifier.startsWith(".") || !context.parentURL?.startsWith(copy)) throw error;
    const parentURL = workspace + context.parentURL.slice(copy.length);
    return nextResolve(specifier, { ...context, parentURL });
  }
}
