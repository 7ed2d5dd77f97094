// A maker at the editor in the whole player, who works it by its targets' labels, mouse and keys.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzip } from "./site.js";
import { choose, downloaded, middleOf, pass, targetsOf, visit, wordsOf } from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * A target's label, or a point of the viewport.
 * @typedef {string | {x: number, y: number}} Spot
 */

/** One pixel to each of the editor's dots. */
export const DESK = { viewport: { width: 640, height: 400 } };

/** Longer than a double click. */
const BETWEEN_CLICKS = 0.5;

/**
 * Opens the whole player, and the editor on a new world.
 * @param {Page} page
 * @param {string} address
 * @param {string} game the title of the one that it is like
 */
export async function makeWorld(page, address, game) {
    await visit(page, address);
    await choose(page, "Make a world", `Like ${game}`);
}

/**
 * Of several targets with one label it is the last, which is on top.
 * @param {Page} page
 * @param {Spot} spot
 */
export async function pointOf(page, spot) {
    if (typeof spot !== "string") return spot;
    const target = (await targetsOf(page)).reverse().find(({ label }) => label === spot);
    return middleOf(target ?? assert.fail(`no ${spot}. The screen:\n${await wordsOf(page)}`));
}

/**
 * @param {Page} page
 * @param {Spot} spot
 */
export async function hover(page, spot) {
    const { x, y } = await pointOf(page, spot);
    await page.mouse.move(x, y);
}

/**
 * Each in turn.
 * @param {Page} page
 * @param {Spot[]} spots
 */
export async function click(page, ...spots) {
    for (const spot of spots) await drag(page, spot);
}

/**
 * @param {Page} page
 * @param {Spot} from
 * @param {Spot} [to]
 */
export async function drag(page, from, to) {
    await pass(page, BETWEEN_CLICKS);
    await hover(page, from);
    await page.mouse.down();
    if (to) await hover(page, to);
    await page.mouse.up();
}

/**
 * @param {Page} page
 * @param {Spot} spot
 */
export async function rightClick(page, spot) {
    const { x, y } = await pointOf(page, spot);
    await page.mouse.click(x, y, { button: "right" });
}

/**
 * Each in turn, as Playwright names them: "Control+z".
 * @param {Page} page
 * @param {string[]} keys
 */
export async function strike(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}

/**
 * Clicks a text or a choice, types, and presses Enter.
 * @param {Page} page
 * @param {string} label
 * @param {string} text
 */
export async function fill(page, label, text) {
    await click(page, label);
    await page.keyboard.type(text);
    await strike(page, "Enter");
}

/**
 * Returns the path of the download.
 * @param {Page} page
 * @param {"Zip" | "Page"} button
 */
export const exported = (page, button) => downloaded(page, () => click(page, button));

/**
 * One of the world's files, as its zip has it.
 * @param {Page} page
 */
export const textOf = async (page, name = "world.yaml") =>
    readFileSync(join(unzip(await exported(page, "Zip")), name), "utf8");
