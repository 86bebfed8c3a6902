// node call_function.cjs FILE CALL MOST_MOVES
// Loads a page's script, makes the call, and prints `moves` as "A -> C" lines. Standard error takes what went wrong,
// or with status 0, remarks for the student. The statuses are those in program.hpp.
// These scripts keep to the syntax of Node.js 12, which is what Ubuntu 22.04 has.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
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
 * @param {number} descriptor
 * @param {string} text
 */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(descriptor, bytes, done);
}

/**
 * @param {number} status
 * @param {string} message
 * @returns {never}
 */
function end(status, message) {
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

/** @param {unknown[]} moves prints one past the limit, by which the grader sees that it was passed */
function printMoves(moves) {
  const count = Math.min(moves.length, mostMoves + 1);
  for (let start = 0; start < count; start += 8192) {
    let text = "";
    for (let index = start; index < Math.min(count, start + 8192); index++) text += knownMove(moves[index]).line;
    write(1, text);
  }
}

/** @param {unknown[]} moves */
function watchPushes(moves) {
  const push = (/** @type {any[]} */ ...added) => {
    for (const move of added) {
      const shared = moves.length >= SHARE_PAIRS_FROM && move && move.length === 2;
      moves[moves.length] = shared ? knownMove(move).pair : move;
    }
    if (moves.length <= mostMoves) return moves.length;
    printMoves(moves);
    return end(0, "");
  };
  Object.defineProperty(moves, "push", { value: push, configurable: true, writable: true });
}

/** @returns {unknown} the call's value; an asynchronous function's timers are run, at once, until it is done */
function makeCall() {
  const outcome = evaluate(`globalThis.outcomeOfCall = { value: (${call}\n), done: true }`);
  if (!outcome.value || typeof outcome.value.then !== "function") return outcome.value;
  outcome.done = false;
  evaluate(`outcomeOfCall.value.then((value) => Object.assign(outcomeOfCall, { value, done: true }),
                                     (error) => Object.assign(outcomeOfCall, { error, done: true }))`);
  while (!outcome.done && page.timers.length > 0) {
    outcome.timer = page.timers.shift();
    evaluate("outcomeOfCall.timer()");
  }
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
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
 * @param {unknown} value what the function returned
 */
function whyNoMoves(name, value) {
  const opening = `${name} pushed nothing on \`moves\``;
  if (Array.isArray(value) && value.length > 0) return `${opening}. It returns a list, which the page does not read.\n`;
  if (page.alerts.length > 0) return `${opening} and looks unfinished. It alerted: ${page.alerts[0]}\n`;
  return `${opening}. It is empty, or returns before its first move.\n`;
}

function main() {
  const name = call.slice(0, call.indexOf("(")).trim();
  let errors = load();
  const missing = requireFunction(name);
  if (missing) end(errors ? CRASH : MISSING_FUNCTION, errors + missing);
  let remarks = "";
  let value;
  page.alerts.length = page.timers.length = 0;
  try {
    const moves = evaluate("moves");
    if (Array.isArray(moves)) {
      if (moves.length > 0) remarks += "The script pushes moves as it loads. Those were set aside before the call.\n";
      moves.length = 0;
      watchPushes(moves);
    }
    value = makeCall();
  } catch (error) {
    errors += wasInterrupted(error) ? "Stopped.\n" : describe(error);
  }
  let moves;
  try {
    moves = evaluate("moves");
  } catch {
    end(CRASH, errors);
  }
  if (!Array.isArray(moves)) end(CRASH, `${errors}\`moves\` is not a list after the call.\n`);
  printMoves(moves);
  if (errors) end(CRASH, errors);
  end(0, moves.length === 0 ? whyNoMoves(name, value) : remarks);
}

main();
