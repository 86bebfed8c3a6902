// Every test of the checker page, in one browser.
import { browser } from "./helpers.mjs";

for (const part of ["same_results", "check", "run", "play", "write", "handout"]) await import(`./${part}.mjs`);
await browser.close();
