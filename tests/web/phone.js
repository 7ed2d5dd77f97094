// The page under fingers, with the phone held either way.
import assert from "node:assert/strict";
import { publish } from "./site.js";
import {
    SIDEWAYS,
    UPRIGHT,
    OPENING_SECONDS,
    awaitWords,
    choose,
    controlsUsed,
    labelsOf,
    middleOf,
    pass,
    play,
    press,
    recordingOf,
    stateOf,
    targetNamed,
    targetsOf,
    visit,
    visitorTest,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */

const FINGER = 44;

const whole = publish();
const belfry = publish("belfry", "--seed", "1");

/**
 * Returns a function that puts the fingers where it is told, and lets half a second pass.
 * @param {Page} page
 */
async function fingersOn(page) {
    const screen = await page.context().newCDPSession(page);
    let down = 0;
    /** @param {Point[]} points */
    return async (...points) => {
        const type = !points.length
            ? "touchEnd"
            : points.length > down
              ? "touchStart"
              : "touchMove";
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        down = points.length;
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        // The browser holds a move back until its own next frame, which a screenshot waits for.
        if (type === "touchMove") await screen.send("Page.captureScreenshot");
        await pass(page, 0.5);
    };
}

/** @type {(page: Page, name: string | RegExp) => Promise<Point>} */
const pointAt = async (page, name) => middleOf(await targetNamed(page, name));

/**
 * Checks the targets on every page of the screen's list.
 * @param {Page} page
 */
async function checkTargets(page) {
    const { width, height } = page.viewportSize() ?? assert.fail("no viewport");
    for (const seen = new Set(); ;) {
        const targets = await targetsOf(page);
        const labels = targets.map(({ label }) => label).join();
        if (seen.has(labels)) return;
        seen.add(labels);
        assert.ok(targets.length, `nothing to touch in:\n${await wordsOf(page)}`);
        for (const target of targets) {
            const place = JSON.stringify(target);
            assert.ok(target.width >= FINGER && target.height >= FINGER, `too small: ${place}`);
            assert.ok(target.x >= 0 && target.x + target.width <= width + 1, `outside: ${place}`);
            assert.ok(target.y >= 0 && target.y + target.height <= height + 1, `outside: ${place}`);
        }
        if (labels.includes("More")) await choose(page, "More");
    }
}

for (const [way, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    await visitorTest(
        `every menu of a phone held ${way} is entered and left by targets of ${FINGER} pixels`,
        async (page) => {
            await visit(page, whole);
            await checkTargets(page);
            /** @type {[string, RegExp][]} */
            const tour = [
                ["Settings", /Volume|Look/],
                ["Controls", /Controls/],
                ["Back", /Settings/],
                ["Back", /Flipscreen/],
                ["Derelict", /Derelict/],
                ["play", /Move/],
                ["Skip", /Map/],
                ["Map", /Back/],
                ["Back", /Move/],
                ["Menu", /Play on/],
                ["Assists", /Assists/],
                ["Back", /Play on/],
                ["Manual", /The goal/],
                ["Back", /Play on/],
                ["Save", /Save/],
                ["Save", /Play on/],
                ["Saved games", /1 of 2/],
                ["Back", /Play on/],
                ["Watch it again", /Watching|The end/],
                ["Menu", /Watch on/],
                ["Back to my game", /Move/],
                ["Menu", /Play on/],
                ["New game", /Start/],
            ];
            for (const [name, words] of tour) {
                await (name === "play" ? play(page) : choose(page, name));
                await awaitWords(page, words);
                await checkTargets(page);
            }
        },
        device,
    );

    await visitorTest(
        `the text below a phone held ${way} is reached and left, even by a double tap`,
        async (page) => {
            await visit(page, belfry);
            await choose(page, "Options");
            const about = await targetNamed(page, "About");
            const scrolled = () => page.evaluate(() => scrollY);
            await press(page, about);
            await page.tap("#back");
            assert.equal(await scrolled(), page.viewportSize()?.height);
            await pass(page, 1);
            assert.ok(((await page.locator("#back").boundingBox())?.height ?? 0) >= FINGER);
            await page.tap("#back");
            assert.equal(await scrolled(), 0);
        },
        device,
    );

    for (const [world, upAndRight] of [
        ["belfry", "ru"],
        ["derelict", "u"],
    ]) {
        await visitorTest(
            `two thumbs play ${world} on a phone held ${way}, and rewind it in a pause`,
            async (page) => {
                await visit(page, publish(world, "--seed", "1"));
                const touch = await fingersOn(page);
                await play(page);
                await pass(page, OPENING_SECONDS);
                const { x, y } = await pointAt(page, "Move");
                await touch({ x: x + 35, y: y - 35 });
                await touch({ x: x + 35, y: y - 35 }, await pointAt(page, /^(Throw|Jump)$/));
                await touch();
                await touch(await pointAt(page, "Take"));
                await touch();
                await choose(page, "Pause");
                const paused = await stateOf(page);
                await pass(page, 1);
                assert.deepEqual(await stateOf(page), paused);
                await touch(await pointAt(page, "Rewind"));
                await touch();
                assert.ok((await stateOf(page)).steps < paused.steps);
                await choose(page, "Menu");
                assert.deepEqual(await controlsUsed(page), [upAndRight, `${upAndRight}f`, "t"]);
            },
            device,
        );
    }

    await visitorTest(
        `a thumb slides onto the pad and between the buttons of a phone held ${way}`,
        async (page) => {
            await visit(page, belfry);
            const touch = await fingersOn(page);
            await play(page);
            await pass(page, OPENING_SECONDS);
            const pad = await pointAt(page, "Move");
            await touch({ x: (page.viewportSize()?.width ?? 0) / 2, y: 150 });
            await touch({ x: pad.x + 45, y: pad.y });
            await touch({ x: pad.x, y: pad.y - 45 });
            await touch();
            await touch(await pointAt(page, "Throw"));
            await touch(await pointAt(page, "Take"));
            await touch();
            await choose(page, "Menu");
            assert.deepEqual(await controlsUsed(page), ["r", "u", "f", "t"]);
        },
        device,
    );

    await visitorTest(
        `a double tap on a phone held ${way} does only what one tap does`,
        async (page) => {
            const taps = [
                "Options",
                "Settings",
                "Back",
                "Start a new game",
                "Menu",
                "Saved games",
                "Back",
                "New game",
            ];
            /** @param {number} times */
            const screensAfter = async (times) => {
                const screens = [];
                await visit(page, belfry);
                for (const name of taps) {
                    const target = await targetNamed(page, name);
                    const { x, y } = middleOf(target);
                    await press(page, target);
                    await pass(page, 0.2);
                    if (times === 2) await page.touchscreen.tap(x, y);
                    screens.push((await labelsOf(page)).join());
                }
                return screens;
            };
            const once = await screensAfter(1);
            const session = await page.context().newCDPSession(page);
            await page.goto("about:blank");
            const origin = new URL(belfry).origin;
            await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
            assert.deepEqual(await screensAfter(2), once);
        },
        device,
    );

    await visitorTest(
        `tapping a hero on a phone held ${way} chooses that hero`,
        async (page) => {
            await visit(page, belfry);
            await choose(page, "poacher");
            await play(page);
            await pass(page, 2);
            await choose(page, "Menu");
            assert.match(await recordingOf(page), /^hero poacher$/m);
        },
        device,
    );
}

await visitorTest(
    "a phone's keyboard, which has no keys but rewrites words, names a save",
    async (page) => {
        await visit(page, belfry);
        await play(page);
        await choose(page, "Menu", "Save");
        assert.equal(await page.getAttribute(":focus", "id"), "typing");
        const keyboard = await page.context().newCDPSession(page);
        for (const text of ["B", "Bek", "Bel"]) {
            const end = text.length;
            await keyboard.send("Input.imeSetComposition", {
                text,
                selectionStart: end,
                selectionEnd: end,
            });
        }
        await keyboard.send("Input.insertText", { text: "Bells" });
        await choose(page, "Save");
        await visit(page, belfry);
        await choose(page, "Saved games");
        assert.ok((await labelsOf(page)).includes("Bells"));
    },
    UPRIGHT,
);
