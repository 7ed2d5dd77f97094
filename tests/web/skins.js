// Skins in both kinds of page: those that come with it, and those that are dropped on it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flipscreen, inFolder, publish, zip } from "./site.js";
import { awaitWords, drop, playFor, savedAt, visit, visitorTest } from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const LIME = [0x80, 0xf0, 0x00];
const LIME_PIXEL =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12No+MAAAANkAXE0Xt2LAAAAAElFTkSuQmCC";

/**
 * It fills all round the rooms with lime.
 * @param {string} name
 */
function writeSkin(name) {
    const folder = inFolder(name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "skin.yaml"), "skin: 1\nbackdrop: lime\n");
    writeFileSync(join(folder, "lime.png"), LIME_PIXEL, "base64");
    return folder;
}

/** @param {Page} page */
async function showsLime(page) {
    const screenshot = [...(await page.screenshot())];
    return page.evaluate(
        async ([png, colour]) => {
            const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas?.drawImage(image, 0, 0);
            const pixels = canvas?.getImageData(0, 0, image.width, image.height).data;
            return pixels?.some((_, at) => colour.every((level, i) => pixels[at + i] === level));
        },
        [screenshot, LIME],
    );
}

flipscreen("new", "alien8", "bare-ship");
flipscreen("new", "alien8", "lime-ship");
writeSkin("lime-ship/skin");
const lime = writeSkin("lime");

for (const words of [["lime-ship"], ["bare-ship", "--skin", "lime"]]) {
    await visitorTest(`a page of ${words.join(" ")} has its skin`, async (page) => {
        await visit(page, publish(...words));
        await playFor(page, 8);
        assert.ok(await showsLime(page));
    });
}

await visitorTest("a page of one world keeps a skin's folder, and explains a zip", async (page) => {
    const address = publish("bare-ship");
    await visit(page, address);
    await playFor(page, 8);
    assert.ok(!(await showsLime(page)));
    await drop(page, zip("lime.zip", lime));
    await awaitWords(page, /unpack it/);
    await drop(page, lime);
    await awaitWords(page, /now has the skin "lime"/);
    await playFor(page, 1);
    await savedAt(page, address);
    await playFor(page, 1);
    assert.ok(await showsLime(page));
});

/** @type {Record<string, () => string[]>} */
const DROPS = {
    zip: () => [zip("lime.zip", lime)],
    "loose files": () => [join(lime, "skin.yaml"), join(lime, "lime.png")],
};

for (const [form, files] of Object.entries(DROPS)) {
    await visitorTest(`the whole player takes a skin's ${form}`, async (page) => {
        await visit(page, publish());
        await drop(page, inFolder("bare-ship"));
        await awaitWords(page, /among your games/);
        await playFor(page, 8);
        await drop(page, ...files());
        await awaitWords(page, /My Ship now has the skin/);
        assert.ok(await showsLime(page));
    });
}

await visitorTest("a world that is dropped brings its own skin", async (page) => {
    await visit(page, publish());
    await drop(page, zip("ship.zip", inFolder("lime-ship")));
    await awaitWords(page, /among your games/);
    await playFor(page, 8);
    assert.ok(await showsLime(page));
});
