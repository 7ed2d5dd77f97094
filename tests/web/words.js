// What the page says, and what it may not do.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, flipscreen, folder, publish, visit, visitorTest } from "./visitor.js";

const AWKWARD = {
    title: `</title></script><script>alert(1)</script> {{goal}} 'x'`,
    author: `<img src=x onerror="alert(2)"> &amp; Zoë 山田 <!--`,
    licence: `\`\${alert(3)}\` \\ %s%n @script@ ]]> ${"W".repeat(60)}`,
    goal: `"><meta http-equiv="refresh" content="0;x"> </style> {{module}} &#60;`,
};

await visitorTest(
    "a world's words stay text, and within a phone's width",
    async (page) => {
        flipscreen("new", "alien8", "awkward");
        const path = join(folder, "awkward", "world.yaml");
        const rest = readFileSync(path, "utf8").replace(
            /^(title|author|licence|goal):.*\n( .*\n)*/gm,
            "",
        );
        const words = Object.entries(AWKWARD).map(
            ([key, text]) => `${key}: ${JSON.stringify(text)}\n`,
        );
        writeFileSync(path, words.join("") + rest);

        await visit(page, publish("awkward"));
        for (const [key, text] of Object.entries(AWKWARD))
            assert.equal(await page.textContent(`#${key}`), text);
        assert.equal(await page.title(), AWKWARD.title);
        assert.equal(await page.getAttribute("meta[name=description]", "content"), AWKWARD.goal);
        assert.ok(
            await page.locator("aside").evaluate((panel) => panel.scrollWidth <= panel.clientWidth),
        );
    },
    PHONE,
);

await visitorTest("the start shows the goal, the keys, the credits and the GPL", async (page) => {
    await visit(page, publish("derelict"));
    const shown = await page.innerText("aside");
    const about = flipscreen("info", "derelict").matchAll(
        /^(?:title|author|licence|goal):? +(.*)$/gm,
    );
    const facts = Array.from(about, (line) => line[1]);
    assert.equal(facts.length, 4);
    for (const words of [...facts, "Jump", "Space", "GNU General Public License"]) {
        assert.ok(shown.includes(words), words);
    }
});

await visitorTest(
    "the page's policy forbids requests, and any script but its own",
    async (page) => {
        const address = publish("belfry");
        await visit(page, address);
        page.context().removeAllListeners("console");
        const outcome = await page.evaluate(async (own) => {
            document.body.append(
                Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
            );
            return [
                document.title,
                await fetch(own).then(
                    () => "fetched",
                    () => "refused",
                ),
            ];
        }, address);
        assert.deepEqual(outcome, ["Belfry", "refused"]);
    },
);
