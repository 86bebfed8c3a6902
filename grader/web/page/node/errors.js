// Errors in the words and the layout of Node.js, whichever browser made them. The core reads causes and lines from them.
import { browser, evaluate } from "./realm.js";

/** @type {Map<string, string>} The file that each script's URL stands for. */
export const fileOfUrl = new Map();
const reworded = new WeakSet();

/**
 * Chromium writes "at f (file:1:2)", Firefox and Safari "f@file:1:2". Only the student's own frames are kept.
 * @param {string} stack
 */
function framesIn(stack) {
  const named = stack.replace(/(blob|compiled):[^\s:)]+/g, (url) => fileOfUrl.get(url) ?? url);
  const frames = [...named.matchAll(/^(?:\s+at (?:(.*?) \()?|(.*?)@)(\/source\/.*?:\d+:\d+)\)?$/gm)];
  return frames.slice(0, 10).map(([, first, second, place]) => {
    const name = first ?? second;
    return name && name !== "eval" ? `    at ${name} (${place})` : `    at ${place}`;
  });
}

/** @template Thrown @param {Thrown} error */
export function likeNode(error) {
  if (!(error instanceof Error) || reworded.has(error)) return error;
  const title = error.message === "too much recursion" ? "RangeError: Maximum call stack size exceeded" : String(error);
  return withStack(error, [title, ...framesIn(error.stack ?? "")].join("\n"));
}

/** @type {<Thrown extends Error>(error: Thrown, stack: string) => Thrown} */
function withStack(error, stack) {
  reworded.add(error);
  return Object.defineProperty(error, "stack", { value: stack, configurable: true, writable: true });
}

/** @type {(file: string, text: string, line: number, column?: number) => string} */
function quotedLine(file, text, line, column) {
  const quoted = text.split("\n")[line - 1] ?? "";
  const caret = column && column <= quoted.length + 1 ? `${quoted.slice(0, column - 1).replace(/[^\t]/g, " ")}^\n` : "";
  return `${file}:${line}\n${quoted}\n${caret}\n`;
}

/**
 * What Node.js prints before it gives up.
 * @type {(thrown: unknown, files: Record<string, string>) => string}
 */
export function uncaughtText(thrown, files) {
  const error = likeNode(thrown);
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  const [, file, line, column] = /^ {4}at (?:.*? \()?(\/source\/.*?):(\d+):(\d+)/m.exec(error.stack ?? "") ?? [];
  return `${file in files ? quotedLine(file, files[file], Number(line), Number(column)) : ""}${error.stack}\n`;
}

/**
 * A browser tells where a syntax error lies only as it reports one.
 * @param {unknown} error
 * @returns {{lineno: number, colno: number}}
 */
function placeOf(error) {
  let place = { lineno: 0, colno: 0 };
  placeListener = (event) => (place = event);
  browser.reportError(error);
  placeListener = undefined;
  return place;
}

/** @type {((event: ErrorEvent) => void) | undefined} */
let placeListener;

/** @param {(thrown: unknown) => void} listener */
export function onUncaught(listener) {
  browser.addEventListener("error", (/** @type {ErrorEvent} */ event) => {
    event.preventDefault();
    if (placeListener) placeListener(event);
    else listener(event.error);
  });
  browser.addEventListener("unhandledrejection", (/** @type {PromiseRejectionEvent} */ event) => {
    event.preventDefault();
    listener(event.reason);
  });
}

/**
 * Runs nothing of `text`. Throws a SyntaxError that quotes its line.
 * @param {string} text
 * @param {string} file
 * @param {string[]} parameters
 * @returns {Function}
 */
export function compiled(text, file, parameters = []) {
  const opening = `(function (${parameters}) {`;
  const sourceName = `compiled:${fileOfUrl.size}`;
  fileOfUrl.set(sourceName, file);
  try {
    // Alone first, so that a brace too many cannot close the function early.
    Function(...parameters, text.replace(/^#!/, "//"));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Function() puts two lines before the text.
    const { lineno, colno } = placeOf(error);
    const line = Math.min(lineno - 2, text.trimEnd().split("\n").length);
    throw withStack(error, `${line > 0 ? quotedLine(file, text, line, colno) : `${file}\n`}${error}`);
  }
  return evaluate(`${opening}${text.replace(/^#!/, "//")}\n})\n//# sourceURL=${sourceName}`);
}
