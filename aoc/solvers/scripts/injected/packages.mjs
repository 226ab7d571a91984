// Let `import` find the player's packages. The copy of the workspace has no node_modules, so when
// an import fails, this hook tries it again from the original of the importing file.
import { pathToFileURL } from "node:url";

const copy = pathToFileURL(process.env.AOC_SCRIPT_COPY).href;
const workspace = pathToFileURL(process.env.AOC_SCRIPT_WORKSPACE).href;

export async function resolve(specifier, context, nextResolve) {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    if (specifier.startsWith(".") || !context.parentURL?.startsWith(copy)) throw error;
    const parentURL = workspace + context.parentURL.slice(copy.length);
    const found = await nextResolve(specifier, { ...context, parentURL });
    // The package may be a link to the player's own code, which must run from the copy.
    const isOwn = found.url.startsWith(`${workspace}/`) && !found.url.includes("node_modules");
    return isOwn ? { ...found, url: copy + found.url.slice(workspace.length) } : found;
  }
}
