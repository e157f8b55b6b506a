// `firefox.mjs FIREFOX SITE FILE` opens the file on the site and prints what the page then shows.
// Playwright drives only its own build of Firefox; Puppeteer drives the one that users have.

import { launch } from "puppeteer-core";

const [executablePath, site = "", file = ""] = process.argv.slice(2);
const defaultViewport = { width: 1280, height: 800 };
const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.goto(site);
  await (await page.waitForSelector("input[type=file]"))?.uploadFile(file);
  await page.waitForSelector("[role=tree][aria-busy=false]");
  await page.waitForSelector("table[aria-label='Confusion matrix']");
  const nodes = await page.$$eval("[role=treeitem]", (all) => all.map((node) => node.textContent));
  console.log(JSON.stringify({ nodes, errors }));
} finally {
  await browser.close();
}
