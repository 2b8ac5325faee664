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

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** A button that kept the focus after a click would take the next Space or Enter for another click. */
export function keepClicksFromFocusing(area: HTMLElement): void {
  area.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button, [type=checkbox]")) return;
    event.preventDefault();
    dropFocus();
  });
}

/** A browser makes no click of a tap while another finger is down, as a player's thumb often is. This makes one. */
export function clickWhileThumbsAreDown(): void {
  let severalFingers = false;
  const tappable = (target: EventTarget | null): HTMLElement | null | undefined =>
    (target as Element | null)?.closest("button:not(.switch), [type=checkbox]");
  addEventListener("pointerdown", ({ isPrimary }) => (severalFingers = !isPrimary));
  addEventListener("pointerup", ({ target, clientX, clientY }) => {
    const under = tappable(document.elementFromPoint(clientX, clientY));
    if (severalFingers && under === tappable(target)) under?.click();
  });
  // In case some browser makes its own click as well.
  addEventListener("touchend", (event) => severalFingers && tappable(event.target) && event.preventDefault());
}

/** Has the browser save some text as a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(element("a", ""), { download: fileName, href }).click();
}
