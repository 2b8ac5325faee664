import { expect, test } from "vitest";
import { SimulatedLcd } from "../../../../hal/hosts/simulator/lcd";

/** Sends a picture a row at a time to a 3 x 2 window, and returns the window's rows. */
function shown(picture, { rotation = 0, ...settings }) {
  const rows = [[], []];
  let area;
  const window = {
    width: 3,
    height: 2,
    begin: (x, y, width) => (area = { x, y, width }),
    send(buffer, offset, count) {
      new Uint16Array(buffer, offset, count / 2).forEach((pixel, index) => {
        rows[area.y + Math.floor(index / area.width)][area.x + (index % area.width)] = pixel;
      });
    },
  };
  const lcd = Object.assign(new SimulatedLcd(window, () => {}), { rotation });
  lcd.correct(settings);
  expect([lcd.width, lcd.height]).toEqual([picture[0].length, picture.length]);
  const { buffer } = Uint16Array.from(picture.flat());
  lcd.begin(0, 0, lcd.width);
  for (let row = 0; row < lcd.height; row++) lcd.send(buffer, 2 * row * lcd.width, 2 * lcd.width);
  return rows.map((row) => row.map((pixel) => pixel.toString(16)).join(" "));
}

// prettier-ignore
const [WIDE, TALL] = [[[1, 2, 3], [4, 5, 6]], [[1, 2], [3, 4], [5, 6]]];

test("the picture turns clockwise", () => {
  expect(shown(WIDE, {})).toEqual(["1 2 3", "4 5 6"]);
  expect(shown(TALL, { rotation: 90 })).toEqual(["5 3 1", "6 4 2"]);
  expect(shown(WIDE, { rotation: 180 })).toEqual(["6 5 4", "3 2 1"]);
  expect(shown(TALL, { rotation: 270 })).toEqual(["2 4 6", "1 3 5"]);
});

test("the mirror swaps the picture's own left and right", () => {
  expect(shown(WIDE, { mirror: true })).toEqual(["3 2 1", "6 5 4"]);
  expect(shown(TALL, { rotation: 90, mirror: true })).toEqual(["6 4 2", "5 3 1"]);
});

test("colour order swaps red with blue, and inversion makes a negative", () => {
  const colours = [0xf800, 0x07e0, 0x001f];
  expect(shown([colours, colours], { swapRedBlue: true })[0]).toBe("1f 7e0 f800");
  expect(shown([colours, colours], { invert: true })[0]).toBe("7ff f81f ffe0");
});
