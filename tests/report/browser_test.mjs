// Grades a small class, and uses its pages from the disk as a student and an instructor would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "hanoi-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** @param {string[]} call */
const grader = (...call) => execFileSync(process.env.HANOI_GRADER ?? "", call, { cwd: folder, encoding: "utf8", stdio: "pipe" });
/** @param {string} pairs */
const log = (pairs) => pairs.replace(/(\w)(\w) ?/g, "$1 -> $2\n");

/** @type {(name: string, content: string) => void} */
function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

const hostile = "<img src=x onerror=alert(1)>";
const tasks = [
  "{name: small, spec: hanoi, n: [3], points: 10}",
  "{name: large, spec: hanoi, n: [9], points: 10}",
  "{name: colours, spec: exhanoi_2, n: [1], points: 10}",
  "{name: essay, manual: true, points: 10}",
];
write("course.yaml", `title: Towers\ntasks: [${tasks}]\n`);
const shortest = grader("solve", "hanoi", "-n", "9").split(/(?<=\n)/);
const undone = shortest[200].replace(/(\w) -> (\w)/, "$2 -> $1");
write("class/sample-1/small.txt", log("AC AB CB AC BA BC AC"));
write("class/sample-1/large.txt", [...shortest.slice(0, 201), undone, ...shortest.slice(200)].join(""));
write("class/sample-2/small.txt", log("AC AB BA AB AB"));
write("class/sample-2/colours.txt", log("AB"));
write("class/sample-10/small.txt", log("AC AB BA AB AB"));
write(`class/${hostile}/small.txt`, log("BA"));
write(`class/${hostile}/essay.html`, `<script>alert(2)</script>${hostile}`);
grader("grade", "course.yaml", "class", "--out", "out");

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "google-chrome", "chromium-browser"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((place) => join(place, name))).find(existsSync);
  assert.ok(found, "Chromium is not on the PATH; install it, or name it in CHROMIUM");
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium() });

/**
 * Fails on any error or dialog in the page, and on any request that is not for a file.
 * @param {string} path
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function visit(path, use, options = {}) {
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("dialog", (dialog) => dialog.dismiss().then(() => problems.push("a dialog opened")));
  page.on("request", (request) => request.url().startsWith("file:") || problems.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "out", path)).href);
  await use(page);
  await page.close();
  assert.deepEqual(problems, []);
}

/** @type {(page: Page, task: number) => Promise<string>} */
const caption = (page, task) => page.innerText(`#task-${task} .caption`);
/** @param {Page} page */
const shownStudents = (page) => page.locator("#students tbody tr:visible th a").allInnerTexts();

await test("a replay opens at the fault, and follows its buttons, slider and keys", () =>
  visit("feedback/sample-2.html", async (page) => {
    const player = page.locator("#task-1 .replay");
    assert.match(await caption(page, 1), /^Move 5 is illegal: disk 3 cannot go on disk 2/);
    await player.getByRole("button", { name: "First wasted move" }).click();
    assert.equal(await caption(page, 1), "Move 3: disk 2 from B to A. This is the first wasted move.");
    assert.match((await player.getByRole("img").getAttribute("aria-label")) ?? "", /A: disk 3, disk 2; B: empty; C: disk 1$/);
    await player.getByRole("button", { name: "Previous move" }).click();
    assert.match(await caption(page, 1), /^Move 2:/);
    await player.press("Home");
    await player.press("ArrowRight");
    assert.match(await caption(page, 1), /^Move 1:/);
    await player.getByRole("slider").press("ArrowRight");
    assert.match(await caption(page, 1), /^Move 2:/);
    await player.getByRole("slider").fill("4");
    assert.match(await caption(page, 1), /^Move 4:/);
    await player.getByRole("button", { name: "Illegal move" }).click();
    assert.equal(await player.locator(".refused").innerText(), "3");
    assert.deepEqual(await page.locator("#task-3 .disk").allInnerTexts(), ["1w", "1g"]);
  }));

await test("a replay plays, pauses and stops at its end", () =>
  visit("feedback/sample-1.html", async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator("#task-1 summary").press("Enter");
    const play = page.locator("#task-1 .play");
    await play.click();
    await page.clock.runFor(1400);
    await play.click();
    await page.clock.runFor(5000);
    assert.match(await caption(page, 1), /^Move 3 of 7:/);
    await page.locator("#task-1 .replay").press(" ");
    await page.clock.runFor(60_000);
    assert.match(await caption(page, 1), /^Move 7 of 7: .* Solved\.$/);
    assert.equal(await play.innerText(), "Play");
  }));

await test("a long replay opens at the first wasted move, and says what it leaves out", () =>
  visit("feedback/sample-1.html", async (page) => {
    assert.match(await caption(page, 2), /^Move 202 of 513: .* first wasted move/);
    await page.locator("#task-2 input").fill("32");
    assert.equal(await caption(page, 2), "Moves 32 to 181 are legal, and left out here.");
  }));

await test("without scripts, a fault still has its picture", () =>
  visit("feedback/sample-2.html", async (page) => assert.match(await page.innerText("#task-1 .replay"), /\[==3==\]/), {
    javaScriptEnabled: false,
  }));

await test("in print, failures are unfolded and the controls are gone", () =>
  visit("feedback/sample-2.html", async (page) => {
    await page.click("#task-1 summary");
    await page.pdf();
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.isVisible("#task-1 .board"));
    assert.ok(await page.isHidden("#task-1 .controls"));
  }));

await test("the index puts reviews first, and sorts and searches its students", () =>
  visit("index.html", async (page) => {
    assert.equal(await page.locator("h2").first().innerText(), "Needs review");
    await page.getByRole("button", { name: "Student" }).press("Enter");
    assert.deepEqual(await shownStudents(page), [hostile, "sample-1", "sample-2", "sample-10"]);
    await page.getByRole("button", { name: "Score" }).dblclick();
    assert.deepEqual(await shownStudents(page), ["sample-1", "sample-2", "sample-10", hostile]);
    await page.fill("#search", "SAMPLE larger_on_smaller");
    assert.deepEqual(await shownStudents(page), ["sample-2", "sample-10"]);
    assert.equal(await page.innerText("#shown"), "2 of 4 students");
  }));

await test("the index links a student's files, which stay text", () =>
  visit("index.html", async (page) => {
    await page.locator("tr", { hasText: hostile }).getByRole("link", { name: "2 files" }).click();
    assert.equal(await page.locator("pre").first().innerText(), `<script>alert(2)</script>${hostile}`);
    await page.getByRole("link", { name: "Feedback" }).click();
    assert.equal(await page.innerText("h1"), hostile);
  }));

await test("a group's rows carry one comment to all its students", () =>
  visit("index.html", async (page) => {
    const comment = 'Trace "move 5", by hand $&';
    const group = page.locator(".group", { hasText: "illegal move" });
    await group.locator("summary").click();
    await group.getByLabel("Comment for them all").fill(comment);
    write("adjust.csv", await group.locator("textarea").inputValue());
    grader("grade", "course.yaml", "class", "--out", "again", "--adjust", "adjust.csv");
    /** @param {string} student */
    const hasComment = (student) => readFileSync(join(folder, `again/feedback/${student}.txt`), "utf8").includes(comment);
    assert.deepEqual(["sample-1", "sample-2", "sample-10"].map(hasComment), [false, true, true]);
  }));

for (const path of ["index.html", "feedback/sample-2.html", "work/sample-2.html"]) {
  await test(`${path} is valid, fits a phone, and passes axe in light and dark`, async () => {
    const report = await new HtmlValidate({ extends: ["html-validate:standard"] }).validateFile(join(folder, "out", path));
    assert.deepEqual(report.results.flatMap((result) => result.messages), []);
    const check = async (/** @type {Page} */ page) => {
      await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
      assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), 360);
      await page.evaluate(axe.source);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      }
    };
    await visit(path, check, { viewport: { width: 360, height: 740 } });
  });
}

await browser.close();
