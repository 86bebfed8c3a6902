// Loads CommonJS and ES modules from the run's files.
import { Buffer } from "buffer";
import path from "path-browserify";

import { compiled, fileOfUrl } from "./errors.js";
import { files, library } from "./library.js";
import { console, process, timerFunctions } from "./process.js";
import { defineGlobals, urlOf } from "./realm.js";

/** @typedef {{id: string, filename: string, exports: any}} Module */

const moduleNames = ["exports", "require", "module", "__filename", "__dirname"];
export const nodeGlobals = { process, console, Buffer, global: globalThis, ...timerFunctions };

/** @type {Record<string, Module>} */
const cache = Object.create(null);
/** @type {Module | undefined} */
let mainModule;

/** @type {(request: string, from: string) => string} a name in `library`, or a path in `files` */
function resolve(request, from) {
  const builtIn = request.replace(/^node:/, "");
  if (builtIn in library) return builtIn;
  const stem = path.resolve(path.dirname(from), request);
  const found = ["", ".js", ".json", "/index.js"].map((ending) => stem + ending).find((name) => name in files);
  if (/^[./]/.test(request) && found) return found;
  const remark = /^[./]/.test(request) ? "" : `. The checker page has only ${Object.keys(library).join(", ")}`;
  throw Object.assign(new Error(`Cannot find module '${request}'${remark}`), { code: "MODULE_NOT_FOUND" });
}

/** @param {string} file */
function isEsModule(file) {
  if (!file.endsWith(".js")) return file.endsWith(".mjs");
  let folder = path.dirname(file);
  while (folder !== "/" && !(`${folder}/package.json` in files)) folder = path.dirname(folder);
  return /"type"\s*:\s*"module"/.test(files[`${folder}/package.json`] ?? "");
}

/** @param {string} name as resolve() gives it */
function load(name) {
  if (name in library) return library[name];
  if (name in cache) return cache[name].exports;
  const module = (cache[name] = { id: name, filename: name, exports: {} });
  mainModule ??= module;
  if (name.endsWith(".json")) return (module.exports = JSON.parse(files[name]));
  const require = Object.assign((/** @type {string} */ request) => load(resolve(request, name)), {
    main: mainModule,
    cache,
    resolve: (/** @type {string} */ request) => resolve(request, name),
  });
  // The grader's own scripts keep Node.js's names, though a page's context replaces the global ones.
  const kept = name.startsWith("/source/") ? {} : nodeGlobals;
  const body = compiled(files[name], name, [...moduleNames, ...Object.keys(kept)]);
  body.call(module.exports, module.exports, require, module, name, path.dirname(name), ...Object.values(kept));
  return module.exports;
}

/** @type {Map<string, string>} */
const moduleUrls = new Map();

/** The browser loads an ES module, once each of its imports has become a URL. @type {(name: string) => string} */
function moduleUrl(name) {
  if (moduleUrls.get(name) === "") throw new Error(`The checker page cannot load ${name}, which imports itself in a circle`);
  const known = moduleUrls.get(name);
  if (known) return known;
  moduleUrls.set(name, "");
  const imports = /(\b(?:import|export)\b[\w\s{},*$]*?\bfrom\s*|\bimport\s*\(?\s*)(["'])([^"'\n]+)\2/g;
  const text = isEsModule(name)
    ? files[name].replace(imports, (_, before, _quote, request) => `${before}"${moduleUrl(resolve(request, name))}"`)
    : `const all = hanoiLoad(${JSON.stringify(name)}); export default all;
       export const {${Object.keys(load(name)).filter((key) => /^(?!default$)[a-z_$][\w$]*$/i.test(key))}} = all;`;
  const url = urlOf(text);
  moduleUrls.set(name, url);
  fileOfUrl.set(url, name);
  return url;
}

/** @param {string} file */
export function checkSyntax(file) {
  if (!isEsModule(file)) compiled(files[file], file, moduleNames);
}

/**
 * @param {string} file
 * @param {() => void} started called once the script has begun, which for an ES module is later
 */
export async function runMain(file, started) {
  if (!isEsModule(file)) {
    started();
    load(file);
    return;
  }
  defineGlobals({ hanoiLoad: load, hanoiStarted: started });
  await import(urlOf(`import "${urlOf("hanoiStarted()")}"; import "${moduleUrl(file)}";`));
}
