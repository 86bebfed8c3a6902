// Takes a worker's own names away from the global object, and keeps the few that the stand-in needs. A script then
// finds `name` and `origin` free and `fetch` missing, as under Node.js. The confinement itself is in make_run.js.

/** @type {any} */
const scope = globalThis;

/** @type {Record<string, Function>} */
export const browser = Object.fromEntries(
  ["postMessage", "importScripts", "addEventListener", "reportError", "setTimeout", "clearTimeout"].map((name) => [
    name,
    scope[name].bind(scope),
  ]),
);
/** @type {(code: string) => any} Runs at the top level, and sees what scripts have declared there. */
export const evaluate = (code) => globalEval(code);
const globalEval = scope.eval;
const { Blob, URL } = scope;

/** @param {string} code */
export const urlOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** As a declaration would, even where the name had only a getter. @param {Record<string, unknown>} values */
export function defineGlobals(values) {
  for (const [name, value] of Object.entries(values)) {
    if (scope[name] !== value) Reflect.defineProperty(scope, name, { value, writable: true, configurable: true });
  }
}

export function removeBrowserNames() {
  const alsoInNode = new Set(["queueMicrotask", "structuredClone", "performance", "atob", "btoa"]);
  const ownInterfaces = ["XMLHttpRequest", "WebSocket", "EventSource", "WebTransport", "Worker", "BroadcastChannel"];
  for (const name of ownInterfaces) delete scope[name];
  for (let holder = scope; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.keys(holder)) if (!alsoInNode.has(name)) delete holder[name];
  }
}
