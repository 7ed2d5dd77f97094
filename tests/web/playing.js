// The game in the page: that it is the same game, and that keys, a pad and the mouse play it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { flipscreen, natively, publish } from "./site.js";
import {
    OPENING_SECONDS,
    awaitWords,
    choose,
    controlsUsed,
    downloadSave,
    downloaded,
    holdKey,
    labelsOf,
    pass,
    play,
    playFor,
    recordingOf,
    stateOf,
    visit,
    visitorTest,
    waitUntil,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const belfry = publish("belfry", "--seed", "7");
flipscreen("new", "knightlore", "garden");

for (const world of ["derelict", "belfry", "garden"]) {
    await visitorTest(`a page's recording of ${world} ends as it does natively`, async (page) => {
        const replay = "random.replay";
        flipscreen("run", world, "--random", "--steps", "1000", "--record", replay);
        await visit(page, publish(world, "--replay", replay));
        await choose(page, "Options", "Watch");
        await page.keyboard.down("f");
        for (let i = 0; i < 100 && !/The end/.test(await wordsOf(page)); i++) await pass(page, 20);
        assert.deepEqual(await stateOf(page), natively(world, "--replay", replay));
    });

    await visitorTest(
        `${world} played with keys replays natively to the same state`,
        async (page) => {
            await visit(page, publish(world, "--seed", "1"));
            await play(page);
            await pass(page, OPENING_SECONDS);
            for (const key of ["ArrowLeft", "d", "ArrowUp", "s", "Space", "e"])
                await holdKey(page, key, 0.5);
            await page.keyboard.press("Escape");
            assert.deepEqual(await controlsUsed(page), ["l", "r", "u", "d", "f", "t"]);
            assert.deepEqual(
                await stateOf(page),
                natively(world, "--replay", await downloadSave(page)),
            );
        },
    );
}

for (const world of ["belfry", "derelict"]) {
    await visitorTest(`three presses of H play a room of ${world}`, async (page) => {
        await visit(page, publish(world, "--seed", "1"));
        await play(page);
        await pass(page, OPENING_SECONDS);
        for (const offer of [/Show me/, /Do it for me/, /Do it too/]) {
            await page.keyboard.press("h");
            const isOffered = async () => (await pass(page, 2), offer.test(await wordsOf(page)));
            await waitUntil(page, isOffered, `${offer}`);
        }
        for (let press = 0; press < 2; press++) await page.keyboard.press("Escape");
        assert.ok((await controlsUsed(page)).length);
        const save = await downloadSave(page);
        assert.deepEqual(await stateOf(page), natively(world, "--replay", save));
    });
}

await visitorTest("a pause takes no steps, and rewinding reaches the first", async (page) => {
    await visit(page, belfry);
    const paused = await playFor(page, 4);
    await holdKey(page, "ArrowUp", 2);
    assert.deepEqual(await stateOf(page), paused);
    await holdKey(page, "r", 4);
    assert.deepEqual(await stateOf(page), natively("belfry", "--seed", "7", "--steps", "1"));
});

await visitorTest("the hero is chosen with the arrows or in the menu", async (page) => {
    await visit(page, belfry);
    await page.keyboard.press("ArrowRight");
    await choose(page, "Options", "Hero");
    await playFor(page, 1);
    assert.match(await recordingOf(page), /^hero poacher$/m);
});

await visitorTest("the map, an assist and a new key work in a page of one world", async (page) => {
    await visit(page, belfry);
    await choose(page, "Options", /lives/i, "Controls", /^(Fire|Jump)/);
    await page.keyboard.press("k");
    await page.keyboard.press("Escape");
    await visit(page, belfry);
    await choose(page, "Options", /lives/i);
    await playFor(page, OPENING_SECONDS, "k");
    assert.match(await recordingOf(page), /^assists? .*lives/m);
    assert.deepEqual(new Set(await controlsUsed(page)), new Set("f"));
    await choose(page, "Map");
    assert.ok(!(await labelsOf(page)).includes("Play on"));
    assert.ok((await countColours(page)) > 2);
    await choose(page, "Back");
    assert.ok((await labelsOf(page)).includes("Play on"));
});

/** @param {Page} page */
async function countColours(page) {
    await pass(page, 0.1);
    return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ screen) => {
        const { width, height } = screen;
        const image = screen.getContext("2d")?.getImageData(0, height / 8, width, height * 0.75);
        return new Set(new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0))).size;
    });
}

await visitorTest(
    "the other look has only a Spectrum's colours, and is remembered",
    async (page) => {
        const address = publish("derelict", "--seed", "1");
        await visit(page, address);
        await play(page);
        await pass(page, OPENING_SECONDS + 2);
        const enhanced = await countColours(page);
        await page.keyboard.press("Tab");
        const classic = await countColours(page);
        assert.ok(classic > 2 && classic <= 15 && enhanced > classic, `${classic} and ${enhanced}`);
        await visit(page, address);
        await choose(page, "Settings");
        await awaitWords(page, /classic/);
    },
);

await visitorTest(
    "a wish for less motion reduces the flashing, until the player says otherwise",
    async (page) => {
        await visit(page, belfry);
        await choose(page, "Options", "Settings");
        assert.match(await wordsOf(page), /^Flashing\n.*reduced/m);
        await choose(page, "Flashing");
        await visit(page, belfry);
        await choose(page, "Options", "Settings");
        assert.match(await wordsOf(page), /^Flashing\n.*full/m);
    },
    { viewport: { width: 320, height: 213 }, reducedMotion: "reduce" },
);

await visitorTest("the tune is heard after a first key, unless the volume is off", async (page) => {
    await page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
            if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.02))
                document.title = "heard";
            start.call(this, when);
        };
    });
    await visit(page, belfry);
    await page.keyboard.press("q");
    const isHeard = async () => (await pass(page, 0.1), (await page.title()) === "heard");
    await waitUntil(page, isHeard, "a sound");
    await choose(page, "Options", "Settings");
    for (let less = 0; less < 10; less++) await choose(page, /^.+ Volume$/);
    await choose(page, "Back");
    await page.evaluate(() => (document.title = "silent"));
    await playFor(page, OPENING_SECONDS);
    assert.equal(await page.title(), "silent");
});

/** @type {(page: Page, mapping: string) => (buttons: number[], axes?: number[]) => Promise<unknown>} */
const padIn =
    (page, mapping) =>
    (held, axes = [0, 0]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: held.includes(i) }));
        const pad = JSON.stringify({ index: 1, id: "A pad", mapping, axes, buttons });
        return page.evaluate(`navigator.getGamepads = () => [null, ${pad}]; runFrames(5, 100)`);
    };

await visitorTest(
    "a pad starts, moves, fires, rewinds, and pauses if it is unplugged",
    async (page) => {
        const holdPad = padIn(page, "standard");
        await visit(page, belfry);
        await holdPad([0]);
        await pass(page, OPENING_SECONDS);
        await holdPad([], [0.2, -0.2]);
        await holdPad([14]);
        await holdPad([], [0.7, -0.7]);
        await holdPad([0]);
        await holdPad([]);
        await page.evaluate("navigator.getGamepads = () => []");
        await awaitWords(page, /Paused/);
        const { steps } = await stateOf(page);
        await holdPad([6]);
        await holdPad([9]);
        assert.ok((await stateOf(page)).steps < steps);
        assert.deepEqual(await controlsUsed(page), ["l", "ru", "f"]);
    },
);

await visitorTest("a joystick that the browser does not know starts and moves", async (page) => {
    const holdStick = padIn(page, "");
    await visit(page, belfry);
    await holdStick([0], [0, 0, -1]);
    await holdStick([], [0, 0, -1]);
    await pass(page, OPENING_SECONDS);
    await holdStick([], [0, 1, -1]);
    await page.keyboard.press("Escape");
    assert.deepEqual(await controlsUsed(page), ["d"]);
});

await visitorTest("the browser keeps its shortcuts, and Tab leaves a menu", async (page) => {
    await visit(page, belfry);
    await play(page);
    /** @param {{code: string, key: string}} key */
    const isTaken = (key) =>
        page.evaluate((init) => {
            const event = new KeyboardEvent("keydown", { ...init, cancelable: true });
            const taken = !document.getElementById("stage")?.dispatchEvent(event);
            document.getElementById("stage")?.dispatchEvent(new KeyboardEvent("keyup", init));
            return taken;
        }, key);
    assert.equal(await isTaken({ code: "Space", key: " " }), true);
    for (const key of [
        { code: "KeyR", key: "r", ctrlKey: true },
        { code: "KeyW", key: "w", metaKey: true },
        { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
        { code: "F5", key: "F5" },
        { code: "F12", key: "F12" },
    ])
        assert.equal(await isTaken(key), false, key.code);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.textContent(":focus"), "Back to the game");
    await page.keyboard.press("Enter");
    assert.equal(await page.getAttribute(":focus", "id"), "stage");
});

await visitorTest("a screen reader is told the chosen row, and can press any", async (page) => {
    await visit(page, belfry);
    await playFor(page, 1);
    await page.keyboard.press("ArrowDown");
    const second = (await labelsOf(page))[1];
    const chosen = await page.getAttribute("#stage", "aria-activedescendant");
    assert.equal(await page.textContent(`#${chosen}`), second);
    await pass(page, 1);
    await page.getByRole("button", { name: "Saved games" }).dispatchEvent("click");
    await awaitWords(page, /1 of 1/);
});

await visitorTest("a save is named by typing, and a GIF is a download", async (page) => {
    await visit(page, belfry);
    await playFor(page, 1);
    await choose(page, "Save");
    await page.keyboard.type("Wax, a sxx");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await page.keyboard.insertText("é");
    await page.keyboard.press("Enter");
    await awaitWords(page, /Saved/);
    await visit(page, belfry);
    await choose(page, "Saved games");
    assert.ok((await labelsOf(page)).includes("Wax, a sé"));

    await visit(page, publish());
    await play(page);
    await page.keyboard.press("F9");
    await pass(page, 1);
    const film = await downloaded(page, () => page.keyboard.press("F9"));
    assert.equal(readFileSync(film, "latin1").slice(0, 6), "GIF89a");
});

await visitorTest(
    "the full screen is granted, and leaving it changes the setting",
    async (page) => {
        const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
        await visit(page, belfry);
        await choose(page, "Options", "Settings", "Full screen");
        await waitUntil(page, isFull, "the full screen");
        // A frame comes between the leaving and the page's hearing of it.
        await page.evaluate(`addEventListener("fullscreenchange", () => runFrames(1, 0), true)`);
        await page.evaluate(() => document.exitFullscreen());
        await awaitWords(page, /Full screen \S* ?off/);
        await page.keyboard.press("ArrowUp");
        assert.equal(await isFull(), false);
    },
);
