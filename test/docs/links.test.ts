import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../tools/paths";

const read = (file) => readFileSync(packagePath(file), "utf8");
const filesIn = (folders, pattern) =>
  folders
    .flatMap((folder) => readdirSync(packagePath(folder), { recursive: true }).map((it) => join(folder, it)))
    .filter((it) => pattern.test(it));

function lands(link) {
  const [file, anchor] = link.split("#");
  if (!existsSync(packagePath(file))) return false;
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  return (
    !anchor ||
    read(file)
      .match(/^#+ .*/gm)
      .map(anchorOf)
      .includes(anchor)
  );
}

it("every link in the manual lands", () => {
  const links = ["README.md", "CHANGELOG.md", ...filesIn(["docs", "examples"], /\.md$/)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(#[^)]*)?\)/g)].map(([, file, anchor = ""]) => [
      page,
      (file ? join(dirname(page), file) : page) + anchor,
    ]),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(([, link]) => !lands(link))).toEqual([]);
});

it("every page of the manual that the source names is there", () => {
  const links = filesIn(["src", "hal", "tools", "boards", "examples"], /\.(ts|m?js|json|html|[ch]|txt)$/).flatMap(
    (file) => [...read(file).matchAll(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g)].map(([link]) => [file, link]),
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter(([, link]) => !lands(link))).toEqual([]);
});
