// Runs the subjects that are named, or else all. The tests share one browser, and take turns.
import { browser } from "./visitor.js";

const SUBJECTS = [
    "playing",
    "phone",
    "dropping",
    "skins",
    "saving",
    "editing",
    "five_rooms",
    "released",
    "words",
    "hashes",
];

try {
    const named = process.argv.slice(2);
    for (const subject of named.length ? named : SUBJECTS) await import(`./${subject}.js`);
} finally {
    await browser.close();
}
