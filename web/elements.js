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

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
    find(id, HTMLElement).textContent = text;
}

/** What the page's writer says of the world, in the attributes of the body. */
export const facts = document.body.dataset;
