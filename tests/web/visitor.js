// Pages written by the real program, served on loopback and visited in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @param {string} name */
const setting = (name) =>
    process.env[name] ?? assert.fail(`${name} is not set; run this through ctest`);

export const folder = mkdtempSync(join(tmpdir(), "flipscreen-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** @param {string[]} words */
export const flipscreen = (...words) =>
    execFileSync(setting("FLIPSCREEN"), words, {
        cwd: folder,
        env: { ...process.env, XDG_DATA_HOME: folder },
        encoding: "utf8",
    });

const server = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(join(folder, basename(request.url ?? ""))));
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

let pages = 0;

/**
 * Returns the page's address.
 * @param {string[]} words the game, and any options
 */
export function publish(...words) {
    const name = `page-${++pages}.html`;
    flipscreen("web", ...words, "-o", name);
    return `http://127.0.0.1:${port}/${name}`;
}

const browser = await chromium.launch({
    executablePath: setting("CHROMIUM"),
    args: ["--disable-quic"],
});
export const closeBrowser = () => browser.close();

/** Runs in the page. Frames come only when a test asks, so a busy machine changes no result. */
function takeOverFrames() {
    /** @type {FrameRequestCallback} */
    let next;
    let now = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => ((next = callback), 0);
    /** @type {(count: number, milliseconds: number) => void} */
    const runFrames = (count, milliseconds) => {
        for (let i = 0; i < count; i++) next((now += milliseconds));
    };
    Object.assign(window, { runFrames });
}

/**
 * @param {Page} page
 * @param {number} seconds
 */
export const pass = (page, seconds) => page.evaluate(`runFrames(${Math.round(seconds * 10)}, 100)`);

/**
 * @param {Page} page
 * @param {string} address
 */
export async function visit(page, address) {
    await page.goto(address);
    await page.waitForSelector("body[data-phase=title]");
}

/**
 * A test with a visitor of its own. It fails on any error in a page, or any request that one makes.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {Device} [device]
 */
export function visitorTest(name, body, device = { viewport: { width: 1000, height: 700 } }) {
    return test(name, async () => {
        const context = await browser.newContext(device);
        /** @type {string[]} */
        const troubles = [];
        context.on("weberror", (error) => troubles.push(error.error().message));
        context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
        context.on(
            "request",
            (request) => request.isNavigationRequest() || troubles.push(request.url()),
        );
        await context.addInitScript(takeOverFrames);
        try {
            await body(await context.newPage());
        } finally {
            await context.close();
        }
        assert.deepEqual(troubles, []);
    });
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {number} seconds
 */
export async function holdKey(page, key, seconds) {
    await page.keyboard.down(key);
    await pass(page, seconds);
    await page.keyboard.up(key);
}

/** @param {Page} page */
export const phaseOf = (page) => page.getAttribute("body", "data-phase");

/**
 * As the panel shows it outside play.
 * @param {Page} page
 */
export async function stateOf(page) {
    const found = (await page.textContent("#state"))?.match(/^Step (\d+), state (\w{16})$/);
    assert.ok(found, "the panel shows no state");
    return { steps: Number(found[1]), hash: found[2] };
}

/**
 * Returns the file's path.
 * @param {Page} page
 */
export async function downloadSave(page) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
}

/**
 * The text with which a save ends.
 * @param {Page} page
 */
export async function recordingOf(page) {
    const save = readFileSync(await downloadSave(page), "latin1");
    return save.slice(save.indexOf("flipscreen recording"));
}
