// What the page says, and what it may not do.
import assert from "node:assert/strict";
import { editWorld, flipscreen, inFolder, publish } from "./site.js";
import { UPRIGHT, awaitWords, choose, drop, playFor, visit, visitorTest } from "./visitor.js";

const AWKWARD = {
    title: `</title></script><script>alert(1)</script> {{goal}} 'x'`,
    author: `<img src=x onerror="alert(2)"> &amp; Zoë 山田 <!--`,
    licence: `\`\${alert(3)}\` \\ %s%n @style@ ]]> ${"W".repeat(60)}`,
    goal: `"><meta http-equiv="refresh" content="0;x"> </style> {{module}} &#60;`,
};
flipscreen("new", "alien8", "awkward");
editWorld("awkward", AWKWARD);

/** @param {import("playwright-core").Page} page */
async function checkAwkwardWords(page) {
    for (const [key, text] of Object.entries(AWKWARD))
        assert.equal(await page.textContent(`#${key}`), text);
    assert.equal(await page.title(), AWKWARD.title);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, page.viewportSize()?.width);
}

await visitorTest(
    "a world's words are text in its page without any script, and within a phone's width",
    async (page) => {
        await page.goto(publish("awkward"));
        await checkAwkwardWords(page);
        assert.equal(await page.getAttribute("meta[name=description]", "content"), AWKWARD.goal);
    },
    { ...UPRIGHT, javaScriptEnabled: false },
);

await visitorTest(
    "a dropped world's words stay text too",
    async (page) => {
        await visit(page, publish());
        await drop(page, inFolder("awkward"));
        await awaitWords(page, /now among your games/);
        await checkAwkwardWords(page);
    },
    UPRIGHT,
);

await visitorTest("below the game are its goal and credits, and the notices", async (page) => {
    const about = flipscreen("info", "belfry").matchAll(
        /^(?:title|author|licence|goal):? +(.*)$/gm,
    );
    const facts = Array.from(about, (line) => line[1]);
    assert.equal(facts.length, 4);
    for (const [address, library] of [
        [publish("belfry"), "libyaml"],
        [publish(), "z80ex"],
    ]) {
        await visit(page, address);
        await playFor(page, 1);
        await choose(page, "About");
        assert.equal(await page.evaluate(() => scrollY), page.viewportSize()?.height);
        await page.locator("summary").press("Enter");
        const shown = await page.innerText("#about");
        for (const words of [...facts, "GNU General Public License", library, "wasi-libc"])
            assert.ok(shown.includes(words), words);
        await page.keyboard.press("Escape");
        assert.equal(await page.evaluate(() => scrollY), 0);
    }
});

await visitorTest("a page's policy forbids requests, and any script but its own", async (page) => {
    page.context().removeAllListeners("console");
    for (const address of [publish("belfry"), publish()]) {
        await visit(page, address);
        const outcome = await page.evaluate(async (own) => {
            document.body.append(
                Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
            );
            return [
                document.title === "ran",
                await fetch(own).then(
                    () => "fetched",
                    () => "refused",
                ),
            ];
        }, address);
        assert.deepEqual(outcome, [false, "refused"]);
    }
});
