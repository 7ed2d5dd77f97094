// Pages written by the real program, in a folder of their own that is served on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} name */
export const setting = (name) =>
    process.env[name] ?? assert.fail(`${name} is not set; run this through ctest`);

/** @param {string} path from the folder of the tests */
export const testFile = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "flipscreen-web-"));
process.on("exit", () => rmSync(folder, { recursive: true, maxRetries: 10 }));

/** @param {string} name */
export const inFolder = (name) => join(folder, name);

const WITHOUT_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

/** @param {string[]} words */
export const flipscreen = (...words) =>
    execFileSync(setting("FLIPSCREEN"), words, {
        cwd: folder,
        env: { ...process.env, ...WITHOUT_DISPLAY, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
        stdio: "pipe",
        encoding: "utf8",
    });

/**
 * Where `flipscreen run` ends.
 * @param {string[]} words
 */
export function natively(...words) {
    const results = JSON.parse(flipscreen("run", ...words, "--json"));
    return { steps: results.steps, hash: results.state_hash };
}

/**
 * Sets one of the first lines of a world's world.yaml.
 * @param {string} world its folder
 * @param {Record<string, string>} words
 */
export function editWorld(world, words) {
    const path = join(folder, world, "world.yaml");
    let yaml = readFileSync(path, "utf8");
    for (const [key, text] of Object.entries(words))
        yaml = `${key}: ${JSON.stringify(text)}\n${yaml.replace(RegExp(`^${key}:.*\n( .*\n)*`, "m"), "")}`;
    writeFileSync(path, yaml);
}

/** What every host must play alike. The originals among them are the tester's own, if any. */
export const recordings = () =>
    execFileSync(testFile("hosts/list_recordings.sh"), [setting("FLIPSCREEN")], {
        encoding: "utf8",
    })
        .trim()
        .split("\n")
        .map((line) => line.split("\t"))
        .map(([game, recording, hash, kind]) => ({ game, recording, hash, kind }));

export const server = createServer((request, response) => {
    const name = /^\/([\w.-]+\.html)$/.exec(request.url ?? "")?.[1];
    response.writeHead(name ? 200 : 404, { "Content-Type": "text/html" });
    response.end(name && readFileSync(inFolder(name)));
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
export const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** @param {string} name */
export const addressOf = (name) => `http://127.0.0.1:${port}/${name}`;

let pages = 0;

/**
 * Returns the page's address.
 * @param {string[]} words the game and any options; none for the whole player
 */
export function publish(...words) {
    const name = `page-${++pages}.html`;
    flipscreen("web", ...words, "-o", name);
    return addressOf(name);
}

/**
 * Returns the zip's path.
 * @param {string} name
 * @param {string} path of the file or folder to put in it
 */
export function zip(name, path) {
    const words = ["-E", "tar", "cf", inFolder(name), "--format=zip", basename(path)];
    execFileSync(setting("CMAKE"), words, { cwd: dirname(path) });
    return inFolder(name);
}

/**
 * Belfry at random, with the assists that keep it from ending.
 * @param {number} hours
 */
export function longRecording(hours) {
    const path = inFolder("long.replay");
    flipscreen("run", "belfry", "--steps", "1", "--record", path);
    const [head] = readFileSync(path, "utf8").split("\n\n");
    const held = ["l", "r", "u", "d", "lu", "rd", "lf", "rf", "-"];
    const runs = [];
    for (let steps = 0, chance = 1; steps < hours * 3600 * 50; steps += 1 + (chance % 30)) {
        chance = (chance * 48271) % 2147483647;
        runs.push(`${1 + (chance % 30)} ${held[(chance >> 8) % held.length]}\n`);
    }
    writeFileSync(path, `${head}\nassist endless-lives\n\n${runs.join("")}end\n`);
    return path;
}

/**
 * Returns the path of the one folder that was in it.
 * @param {string} path
 */
export function unzip(path) {
    const place = mkdtempSync(inFolder("unzipped-"));
    execFileSync(setting("CMAKE"), ["-E", "tar", "xf", path], { cwd: place });
    return join(place, readdirSync(place)[0]);
}
