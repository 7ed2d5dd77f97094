// The text below the game, and the ways there and back.
import { find, setText, stage } from "./elements.js";
import { textAt } from "./memory.js";

const DOUBLE_TAP_MILLISECONDS = 500;

const about = find("about", HTMLElement);
const stateLine = find("state", HTMLElement);
let shownAt = -Infinity;

export const isGameOutOfView = () => scrollY > stage.clientHeight / 2;

export function returnToGame() {
    scrollTo(0, 0);
    if (!stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
}

export function showAbout() {
    shownAt = performance.now();
    about.focus({ preventScroll: true });
    about.scrollIntoView();
}

export function listenToAbout() {
    find("back", HTMLButtonElement).onclick = returnToGame;
    about.onkeydown = ({ key }) => void (key === "Escape" && returnToGame());
    /** @param {MouseEvent} event */
    const ignoreSecondTap = (event) => {
        if (!event.detail || performance.now() - shownAt > DOUBLE_TAP_MILLISECONDS) return;
        event.preventDefault();
        event.stopPropagation();
    };
    about.addEventListener("click", ignoreSecondTap, { capture: true });
}

export const ABOUT_IMPORTS = {
    /** @param {number[]} pointers */
    browser_describe(...pointers) {
        const [title, author, goal, licence] = pointers.map(textAt);
        document.title = title || "Flipscreen";
        for (const [id, text] of Object.entries({ title: document.title, author, goal, licence }))
            setText(find(id, HTMLElement), text);
    },
    /** @type {(steps: number, hash: bigint) => void} */
    browser_show_state(steps, hash) {
        const digits = BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
        setText(stateLine, steps ? `Step ${steps}, state ${digits}` : "");
    },
};
