// The same game in Chromium and Firefox as natively. Neither is driven: a page of ours frames the
// whole player, drops files on it, and reports what it shows.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { addressOf, inFolder, port, publish, recordings, server, setting, zip } from "./site.js";
import { browser } from "./visitor.js";

/** @typedef {{name: string, bytes: string}} Carried a file in base64 */

/**
 * Runs in the framing page.
 * @param {string} player its address
 * @param {{game?: Carried, recording: Carried}[]} plays
 */
async function playAll(player, plays) {
    /** @type {(isDone: () => unknown) => Promise<void>} */
    const until = async (isDone) => {
        for (let tries = 0; !isDone(); tries++) {
            if (tries === 3000) throw new Error(`stuck at ${isDone}: ${text("words")}`);
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
    };
    const frame = document.body.appendChild(document.createElement("iframe"));
    const view = () => /** @type {Window & typeof globalThis} */ (frame.contentWindow);
    /** @param {string} id */
    const text = (id) => view().document.getElementById(id)?.textContent ?? "";
    /** @type {FrameRequestCallback | undefined} */
    let next;
    let now = 0;
    /** @param {number} milliseconds */
    const runFrame = (milliseconds) => (next?.((now += milliseconds)), true);
    const open = async () => {
        next = undefined;
        await new Promise((onload) => Object.assign(frame, { onload, src: player }));
        view().requestAnimationFrame = (callback) => ((next = callback), 0);
        await until(() => next);
    };
    /** @param {Carried} file */
    const drop = ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
            new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name),
        );
        view().dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    const hashes = [];
    for (const { game, recording } of plays) {
        // The game has to come back from the browser's storage.
        if (game) {
            await open();
            drop(game);
            await until(() => runFrame(0) && text("title") !== "Flipscreen");
        }
        await open();
        drop(recording);
        await until(() => runFrame(0) && text("words").includes("Watching"));
        const stage = view().document.getElementById("stage");
        // Seeking takes every step too, and paints few of them.
        for (let frames = 0; frames < 5000 && !text("words").includes("The end"); frames++) {
            for (const type of ["keydown", "keyup"])
                stage?.dispatchEvent(new KeyboardEvent(type, { code: "ArrowRight" }));
            runFrame(100);
        }
        hashes.push(text("state").slice(-16));
    }
    return hashes;
}

/** @param {string} path */
const carried = (path) => ({ name: basename(path), bytes: readFileSync(path, "base64") });

const listed = recordings();
const plays = listed.map(({ game, recording }, i) => ({
    game: existsSync(game)
        ? carried(statSync(game).isDirectory() ? zip(`world-${i}.zip`, game) : game)
        : undefined,
    recording: carried(recording),
}));
writeFileSync(
    inFolder("framing.html"),
    `<!doctype html><link rel="icon" href="data:,"><body><script>
    (${playAll})(${JSON.stringify(publish())}, ${JSON.stringify(plays)})
        .catch((error) => [String(error)])
        .then((report) => fetch("/report?" + encodeURIComponent(JSON.stringify(report))));
    </script>`,
);

async function checkReport() {
    for (;;) {
        const [{ url }] = await once(server, "request", { signal: AbortSignal.timeout(300000) });
        if (!url.startsWith("/report?")) continue;
        const report = JSON.parse(decodeURIComponent(url.slice("/report?".length)));
        return assert.deepEqual(
            report,
            listed.map(({ hash }) => hash),
        );
    }
}

await test("each game's recording gives the native hash in Chromium", async () => {
    const page = await browser.newPage();
    await Promise.all([checkReport(), page.goto(addressOf("framing.html"))]);
    await page.close();
});

/** What Firefox would fetch for itself goes to the tests' own server, which has none of it. */
const OFFLINE = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    "browser.aboutwelcome.enabled": false,
};

const firefoxPath = setting("FIREFOX");
const skip = !existsSync(firefoxPath) && "Firefox is not installed";
await test("each game's recording gives the native hash in Firefox", { skip }, async () => {
    const profile = inFolder("firefox");
    const lines = Object.entries(OFFLINE).map(
        (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`,
    );
    mkdirSync(profile);
    writeFileSync(`${profile}/user.js`, lines.join(""));
    const firefox = spawn(
        firefoxPath,
        ["--headless", "--no-remote", "--profile", profile, addressOf("framing.html")],
        { stdio: "ignore", env: { PATH: process.env.PATH, HOME: profile } },
    );
    const ended = once(firefox, "exit");
    try {
        await checkReport();
    } finally {
        firefox.kill();
        await ended;
    }
});
