// The picture's words and targets as unseen elements over it, for screen readers.
import { find, setText, stage } from "./elements.js";
import { textAt } from "./memory.js";
import { clickOn } from "./pointer.js";
import { place } from "./screen.js";

const wordList = find("words", HTMLElement);
const targetList = find("targets", HTMLElement);
let mirroredWords = "";

/**
 * A line that stays keeps its element, so that only new ones are read out.
 * @param {string} words
 */
function mirrorWords(words) {
    const lines = words.split("\n").filter((line) => line);
    const spare = [...wordList.children];
    const elements = lines.map((line) => {
        const at = spare.findIndex((element) => element.textContent === line);
        if (at >= 0) return spare.splice(at, 1)[0];
        return Object.assign(document.createElement("p"), { textContent: line });
    });
    for (const element of spare) element.remove();
    elements.forEach((element, i) => {
        if (wordList.children[i] !== element)
            wordList.insertBefore(element, wordList.children[i] ?? null);
    });
}

function addTarget() {
    const target = targetList.appendChild(document.createElement("div"));
    target.id = `target-${targetList.childElementCount}`;
    target.setAttribute("role", "button");
    target.onclick = () => clickOn(target);
}

const chosenId = () => stage.getAttribute("aria-activedescendant");

export const MIRROR_IMPORTS = {
    /** @type {(words: number, targets: number) => void} */
    browser_mirror(words, targets) {
        const text = textAt(words);
        if (text !== mirroredWords) mirrorWords(text);
        mirroredWords = text;
        while (targetList.childElementCount < targets) addTarget();
        for (const target of [...targetList.children].slice(targets)) {
            if (chosenId() === target.id) stage.removeAttribute("aria-activedescendant");
            target.remove();
        }
    },
    /** @type {(number: number, label: number, chosen: number, ...box: number[]) => void} */
    browser_mirror_target(number, label, chosen, ...box) {
        const target = /** @type {HTMLElement} */ (targetList.children[number]);
        setText(target, textAt(label));
        place(target, box);
        if (!chosen === (chosenId() !== target.id)) return;
        if (chosen) stage.setAttribute("aria-activedescendant", target.id);
        else stage.removeAttribute("aria-activedescendant");
    },
};
