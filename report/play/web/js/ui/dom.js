// Finds and makes elements. Text only ever enters the page as text nodes, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} id of a button
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || action());
}

/**
 * @param {string} id of a form
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  find(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Greys buttons out by aria-disabled, since a truly disabled button would drop the keyboard's focus.
 * @param {Record<string, boolean>} usable by id
 */
export function enable(usable) {
  for (const [id, can] of Object.entries(usable)) find(id, HTMLElement).setAttribute("aria-disabled", String(!can));
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = find(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}
