// node call_function.cjs FILE CALL MOST_MOVES
// Loads a script as a page would, and makes the call. Standard input and output are as grader/source/caller.hpp says.
// Standard error takes what went wrong, or with status 0, remarks for the student. The statuses are those in
// program_end.cpp.
// These scripts keep to the syntax of Node.js 12, which is what Ubuntu 22.04 has.
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { CallArguments } = require("./call_arguments.cjs");
const { makeNode } = require("./stand_in_node.cjs");
const { makePage } = require("./stand_in_page.cjs");

const CRASH = 1;
const MISSING_FUNCTION = 3;
const SYNTAX_ERROR = 4;
// Millions of pairs, each an array of its own, would not fit in memory: from here on, equal moves share one.
const SHARE_PAIRS_FROM = 1e6;

const [file, call, mostMovesText] = process.argv.slice(2);
const mostMoves = Number(mostMovesText);
// Before 14.6, node ignores `microtaskMode`, and a script's promises wait in node's own queue.
const [major, minor] = process.versions.node.split(".").map(Number);
const sharesPromiseQueue = major < 14 || (major === 14 && minor < 6);
const page = makePage();
const given = new CallArguments(fs.readFileSync(0, "utf8"), lookUp, (text) => put(`\x02${text}\n`));
const only = given.setting("only");
// Whether the call was worked out from the source, and not written in the assignment.
const wasFound = Boolean(given.setting("found"));
let heard = false;
let pushedAny = false;
let unwritten = "";
const context = vm.createContext(page.window, { microtaskMode: "afterEvaluate" });

/** @typedef {{name: string, text: string, firstLine: number}} Source */

/**
 * The grader sends SIGINT at a limit. That stops the script, and the moves so far are still printed.
 * @param {string} code
 * @returns {any}
 */
function evaluate(code) {
  const value = vm.runInContext(code, context, { breakOnSigint: true, filename: __filename, displayErrors: false });
  if (sharesPromiseQueue) /** @type {any} */ (process)._tickCallback();
  return value;
}

/**
 * @param {string} code
 * @returns {any} undefined where it fails
 */
function lookUp(code) {
  try {
    return evaluate(`(${code}\n)`);
  } catch {
    return undefined;
  }
}

/**
 * @param {number} descriptor
 * @param {string} text
 */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(descriptor, bytes, done);
}

/** @param {string} text */
function put(text) {
  unwritten += text;
  if (unwritten.length < 1 << 16) return;
  write(1, unwritten);
  unwritten = "";
}

/** @param {string} text what the script prints; only a traced copy's records matter once that cannot be the answer */
function print(text) {
  const mayBeMoves = !pushedAny && (!only || only === "printed");
  if (heard && (mayBeMoves || text.includes("\x1e"))) put(text);
}

/**
 * @param {number} status
 * @param {string} message
 * @returns {never}
 */
function end(status, message) {
  write(1, unwritten);
  write(2, message);
  return process.exit(status);
}

/**
 * A page's own scripts, in order, as far as they were handed in.
 * @param {string} name
 * @returns {Source[]}
 */
function scriptsOfPage(name) {
  const html = fs.readFileSync(name, "utf8").replace(/<!--[^]*?-->/g, (comment) => comment.replace(/[^\n]/g, ""));
  return [...html.matchAll(/<script\b([^>]*)>([^]*?)<\/script/gi)].flatMap((match) => {
    if (/\btype\s*=\s*["']?(?!["']|module|\w+\/javascript)/i.test(match[1])) return [];
    const link = /\bsrc\s*=\s*["']?([^"'?>]+)/i.exec(match[1]);
    if (!link) return [{ name, text: match[2], firstLine: html.slice(0, match.index).split("\n").length - 1 }];
    const linked = path.join(path.dirname(name), link[1].trim());
    return fs.existsSync(linked) ? [sourceAt(linked)] : [];
  });
}

/**
 * @param {string} name
 * @returns {Source}
 */
function sourceAt(name) {
  return { name, text: fs.readFileSync(name, "utf8"), firstLine: 0 };
}

/** @returns {Source[]} the file, with the other scripts of a page beside it or above it that loads it */
function sourcesToLoad() {
  const isPage = (/** @type {string} */ name) => /\.html?$/i.test(name);
  if (isPage(file)) return scriptsOfPage(file);
  const top = path.join(path.dirname(__dirname), "source");
  for (let folder = path.dirname(file); folder.startsWith(top); folder = path.dirname(folder)) {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const scripts = entry.isFile() && isPage(entry.name) ? scriptsOfPage(path.join(folder, entry.name)) : [];
      if (scripts.some((script) => script.name === file)) return scripts;
    }
  }
  return [sourceAt(file)];
}

/**
 * @param {any} error
 * @returns {string}
 */
function describe(error) {
  return `${(error && error.stack) || `Uncaught ${String(error)}`}\n`;
}

/**
 * As in a browser, an error ends one script and leaves what it had defined.
 * @returns {string} the errors
 */
function load() {
  let errors = "";
  const log = (/** @type {unknown[]} */ ...parts) => print(`${util.format(...parts)}\n`);
  Object.assign(page.window.console, { log, info: log });
  page.window.hanoiCaller = { watch: () => given.watch() };
  if (only !== "pushed" || wasFound) {
    Object.assign(page.window, makeNode(given.setting("size"), (text) => print(String(text))));
    page.window.document.write = page.window.document.writeln = (/** @type {unknown} */ text) => log(String(text).replace(/<br *\/?>/gi, "\n"));
  }
  if (wasFound) page.window.prompt = () => given.setting("size");
  evaluate("globalThis.window = globalThis.self = globalThis; globalThis.moves = [];");
  for (const { name, text, firstLine } of sourcesToLoad()) {
    let script;
    try {
      const plain = text.replace(/^export\s*\{[^}]*\};?|^export (default )?/gm, "");
      script = new vm.Script(plain, { filename: name, lineOffset: firstLine });
      script.runInContext(context, { breakOnSigint: true, displayErrors: false });
    } catch (error) {
      if (!script && name === file) end(SYNTAX_ERROR, describe(error));
      if (wasInterrupted(error)) end(CRASH, "");
      errors += `While the page loaded: ${describe(error)}`;
    }
  }
  for (const listener of [...page.onLoad, page.window.onload]) {
    try {
      if (listener) listener({});
    } catch {
      // These set up the real page's elements, which the stand-in may lack; the call does not depend on them.
    }
  }
  return errors;
}

/** @param {any} error */
function wasInterrupted(error) {
  return Boolean(error) && error.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
}

/**
 * Without line ends and arrows, so that no value can pass for several moves.
 * @param {unknown} rod
 * @returns {string}
 */
function rodName(rod) {
  if (typeof rod === "object" && rod !== null) return "object";
  return String(rod).replace(/[\p{C}>]/gu, "?").slice(0, 40) || "nothing";
}

/** @type {Map<unknown, Map<unknown, {pair: unknown[], line: string}>>} */
const knownMoves = new Map();

/** @param {any} move */
function knownMove(move) {
  const { 0: from, 1: to } = Object(move);
  const targets = knownMoves.get(from) || new Map();
  if (targets.size === 0) knownMoves.set(from, targets);
  if (!targets.has(to)) targets.set(to, { pair: [from, to], line: `${rodName(from)} -> ${rodName(to)}\n` });
  return targets.get(to);
}

/** @param {any} move */
function isPair(move) {
  if (Array.isArray(move)) return move.length < 3 || (typeof move[0] === "string" && typeof move[1] === "string" && !wasFound);
  return typeof move === "string" && move.length === 2;
}

/** @param {any} move */
function moveLine(move) {
  if (isPair(move)) return knownMove(move).line;
  return `${typeof move === "object" ? JSON.stringify(move) : String(move)}\n`;
}

/**
 * Prints one move past the limit, by which the grader sees that it was passed.
 * @param {"pushed" | "returned" | "gathered"} kind
 * @param {unknown} moves
 * @returns {boolean} whether that looks like a list of moves, and so was printed
 */
function printMoves(kind, moves) {
  if (!Array.isArray(moves) || moves.length === 0 || (only && only !== (kind === "gathered" ? "pushed" : kind))) return false;
  const asOnPage = kind === "pushed" && !wasFound && moves.every(isPair);
  if (typeof moves[0] === "number" || given.isStack(moves) || given.isStack(moves[0])) return false;
  put(`\x02${asOnPage ? "pairs" : kind}\n`);
  for (let index = 0; index < Math.min(moves.length, mostMoves + 1); index++) put(moveLine(moves[index]));
  return true;
}

/** @param {unknown[]} moves */
function watchPushes(moves) {
  const push = (/** @type {any[]} */ ...added) => {
    for (const move of added) {
      const shared = moves.length >= SHARE_PAIRS_FROM && move && move.length === 2;
      moves[moves.length] = shared ? knownMove(move).pair : move;
    }
    pushedAny = !only || only === "pushed";
    if (moves.length <= mostMoves) return moves.length;
    printMoves("pushed", moves);
    return end(0, "");
  };
  Object.defineProperty(moves, "push", { value: push, configurable: true, writable: true });
}

/**
 * An asynchronous function's timers are run, at once, until it is done. A generator is run to its end.
 * @param {string} code
 * @param {unknown[]} returned takes what the call returns
 */
async function makeCall(code, returned) {
  const outcome = evaluate(`globalThis.outcomeOfCall = { value: (${code}\n), done: true }`);
  if (outcome.value && typeof outcome.value.then === "function") {
    outcome.done = false;
    evaluate(`outcomeOfCall.value.then((value) => Object.assign(outcomeOfCall, { value, done: true }),
                                       (error) => Object.assign(outcomeOfCall, { error, done: true }))`);
    while (!outcome.done) {
      // Where promises cannot be run at once, as in a browser.
      if (page.timers.length === 0) await new Promise(setImmediate);
      if (outcome.done || page.timers.length === 0) break;
      outcome.timer = page.timers.shift();
      evaluate("outcomeOfCall.timer()");
    }
    if ("error" in outcome) throw outcome.error;
  }
  const { value } = outcome;
  if (typeof value === "number" || typeof value === "bigint") put(`\x02value ${value}\n`);
  if (!value || typeof value[Symbol.iterator] !== "function" || given.isStack(value)) return;
  if (only === "pushed" && !Array.isArray(value)) return;
  Object.assign(outcome, { items: typeof value === "string" ? value.split("\n") : value, returned });
  evaluate(`for (const move of outcomeOfCall.items) if (outcomeOfCall.returned.push(move) > ${mostMoves}) break;`);
}

/** @param {string} name */
function requireFunction(name) {
  try {
    if (evaluate(`typeof ${name}`) === "function") return "";
  } catch {
    // Declared, but loading stopped before it got its value.
  }
  const squeezed = (/** @type {string} */ word) => word.toLowerCase().replace(/_/g, "");
  const near = Object.keys(page.window).find((own) => own !== name && squeezed(own) === squeezed(name));
  const hint = near && typeof page.window[near] === "function" ? ` It has ${near}, but the name must be exact.` : "";
  return `The script has no function ${name} at its top level.${hint}\n`;
}

/**
 * @param {string} name
 * @param {unknown[]} returned
 */
function whyNoMoves(name, returned) {
  const opening = only === "pushed" ? `${name} pushed nothing on \`moves\`` : `${name} made no move`;
  if (returned.length > 0 && only === "pushed") return `${opening}. It returns a list, which the page does not read.\n`;
  if (page.alerts.length > 0) return `${opening} and looks unfinished. It alerted: ${page.alerts[0]}\n`;
  return only === "pushed" ? `${opening}. It is empty, or returns before its first move.\n` : "";
}

/** @returns {{name: string, code: string, variable: (name: string) => any}} what to call, how, and what it sees */
function prepareCall() {
  const { hanoiCaller } = page.window;
  const name = given.setting("function");
  const kinds = given.values("argument").map((line) => line.split(" ")[0]);
  const asWritten = !wasFound && !kinds.includes("stack") && (only === "pushed" || !given.setting("owner") || kinds.includes("expression"));
  if (asWritten) return { name: call.slice(0, call.indexOf("(")).trim().replace(/^new /, ""), code: call, variable: lookUp };
  const owner = (hanoiCaller.owner = given.owner());
  const values = (hanoiCaller.values = given.values("argument").map((line) => given.valueOf(line)));
  const parameters = given.setting("parameters").split(" ");
  const variable = (/** @type {string} */ wanted) => {
    if (parameters.includes(wanted)) return values[parameters.indexOf(wanted)];
    return owner && wanted in owner ? owner[wanted] : lookUp(wanted);
  };
  if (given.setting("shared")) given.share(variable(given.setting("shared")));
  const whole = owner ? `hanoiCaller.owner.${name}` : name;
  return { name: whole, code: `${whole}(...hanoiCaller.values)`, variable };
}

async function main() {
  const loadErrors = load();
  const { name, code, variable } = prepareCall();
  const missing = requireFunction(name);
  if (missing) end(loadErrors ? CRASH : MISSING_FUNCTION, loadErrors + missing);
  const lists = given.setting("lists").split(" ").filter(Boolean);
  const earlier = new Map(lists.map(variable).filter(Array.isArray).map((list) => [list, list.length]));
  /** @type {unknown[]} */
  const returned = [];
  let errors = "";
  let remarks = "";
  page.alerts.length = page.timers.length = 0;
  try {
    const moves = variable("moves");
    if (Array.isArray(moves)) {
      if (moves.length > 0) remarks += "The script pushes moves as it loads. Those were set aside before the call.\n";
      moves.length = 0;
      earlier.delete(moves);
      watchPushes(moves);
    }
    heard = true;
    await makeCall(code, returned);
  } catch (error) {
    errors += wasInterrupted(error) ? "Stopped.\n" : describe(error);
  }
  given.watch();
  if (only === "pushed" && !wasFound && !Array.isArray(variable("moves"))) errors += "`moves` is not a list after the call.\n";
  const gathered = only === "pushed" && !wasFound ? [] : lists.map(variable).filter(Array.isArray);
  const listed =
    printMoves("pushed", variable("moves")) ||
    printMoves("returned", returned) ||
    gathered.some((list) => !given.isStack(list) && printMoves("gathered", list.slice(earlier.get(list))));
  if (errors || (loadErrors && !wasFound)) end(CRASH, loadErrors + errors);
  end(0, listed ? remarks : whyNoMoves(name, returned));
}

main();
