/** Makes an element. A child that is a string stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** One of the page's own elements. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function button(text: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(element("button", "", text), { onclick });
}

/** A click leaves the focus where it was. On a button, it would make the next Space or Enter another click. */
export function keepClicksFromFocusing(): void {
  addEventListener("mousedown", (event) => {
    if ((event.target as Element).closest("button, input")) event.preventDefault();
  });
}
