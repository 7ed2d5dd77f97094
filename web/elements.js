/**
 * An element that page.html is sure to have.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has lost its ${id}`);
    return found;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
}

/** Fills the viewport, and has the focus while the keys are the game's. */
export const stage = find("stage", HTMLElement);

/** The shell's Display: all of the stage that no notch or rounded corner hides. */
export const display = find("display", HTMLElement);

/** Has the focus instead while letters are wanted, which brings up a phone's keyboard. */
export const typingField = find("typing", HTMLInputElement);

/** What the page's writer says of the page, in the attributes of the body. */
export const facts = document.body.dataset;
