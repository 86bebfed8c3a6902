// Node.js's `vm`, as far as the caller of a page's script uses it. A worker has one global object, so the context's
// names are moved there, and the context mirrors them and whatever a script declares.
import { compiled, fileOfUrl, likeNode } from "./errors.js";
import { browser, defineGlobals, evaluate, urlOf } from "./realm.js";

/** @typedef {Record<string, unknown>} Context */

/** @type {Context} */
const scope = globalThis;

/** @type {(context: Context, names: string[]) => void} */
function mirror(context, names) {
  for (const name of names) {
    const access = { get: () => scope[name], set: (/** @type {unknown} */ value) => void (scope[name] = value) };
    Object.defineProperty(context, name, { ...access, enumerable: true, configurable: true });
  }
}

/** @type {(context: Context, run: () => unknown) => unknown} */
function inContext(context, run) {
  defineGlobals(context);
  mirror(context, Object.keys(context));
  try {
    return run();
  } catch (error) {
    throw likeNode(error);
  } finally {
    mirror(context, Object.keys(scope));
  }
}

class Script {
  /**
   * @param {string} text
   * @param {{filename?: string, lineOffset?: number}} [options]
   */
  constructor(text, { filename = "script", lineOffset = 0 } = {}) {
    const placed = "\n".repeat(lineOffset) + text;
    compiled(placed, filename);
    this.url = urlOf(placed);
    fileOfUrl.set(this.url, filename);
  }

  /** Unlike eval, this keeps a top-level `let` or `const` for later scripts. @param {Context} context */
  runInContext(context) {
    return inContext(context, () => browser.importScripts(this.url));
  }
}

export const vm = {
  Script,
  /** @param {Context} context */
  createContext(context = {}) {
    for (const name of ["process", "Buffer", "global", "setImmediate", "clearImmediate"]) delete scope[name];
    return context;
  },
  /** @type {(code: string, context: Context) => unknown} */
  runInContext: (code, context) => inContext(context, () => evaluate(code)),
};
