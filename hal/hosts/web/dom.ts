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

/** Takes the focus from whatever has it. A field in `area` keeps it, and with it what has been typed. */
export function dropFocus(area = document.body): void {
  const focused = document.activeElement as HTMLElement | null;
  if (!area.contains(focused) || !focused?.matches("input:read-write")) focused?.blur();
}

/** A button that kept the focus after a click would take the next Space or Enter for another click. */
export function keepClicksFromFocusing(area: HTMLElement): void {
  area.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    dropFocus(area);
  });
}

/** A browser makes no click of a tap while another finger is down, as a player's thumb often is. This makes one. */
export function clickWhileThumbsAreDown(): void {
  let severalFingers = false;
  const tappable = (target: EventTarget | null): HTMLElement | null | undefined =>
    (target as Element | null)?.closest("button:not(.switch)");
  addEventListener("pointerdown", ({ isPrimary }) => (severalFingers = !isPrimary));
  addEventListener("pointerup", ({ target, clientX, clientY }) => {
    const under = tappable(document.elementFromPoint(clientX, clientY));
    if (severalFingers && under === tappable(target)) under?.click();
  });
  // In case some browser makes its own click as well.
  addEventListener("touchend", (event) => severalFingers && tappable(event.target) && event.preventDefault());
}

/**
 * Runs a script that sets `document.currentScript.data`, and gives that. A page that is opened from a disk may load a
 * script, where it may not fetch a file. Rejects with a sentence that names it.
 */
export function loadData<Data>(name: string, release: string): Promise<Data> {
  const script: HTMLScriptElement & { data?: Data } = Object.assign(element("script", ""), {
    src: `${name}?${release}`,
  });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      // Some hosts answer for a missing file with a page, which loads but sets nothing.
      if (script.data) resolve(script.data);
      else reject(new Error(`${name} did not load. Check your connection, and that the site's whole folder is there.`));
    };
    document.head.append(script);
  });
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** Has the browser save some text as a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(element("a", ""), { download: fileName, href }).click();
}
