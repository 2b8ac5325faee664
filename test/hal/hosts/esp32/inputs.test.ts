import { describe, expect, test } from "vitest";
import { FIRE, HYPERSPACE, LEFT, RIGHT, START1, THRUST } from "../../../../hal/ports";
import { boardNames } from "../../../../tools/board/load";
import { changed } from "../../../support/boards";
import { FakeEsp32 } from "./support/fake-esp32";

const withChip = (chip) => {
  const narrow = { coin: { expanderPin: 7 }, service: null, slam: null };
  return changed("cyd", { expander: { chip }, switches: ["mcp23008", "pcf8574"].includes(chip) ? narrow : {} });
};
const EXPANDERS = ["mcp23017", "mcp23008", "pcf8574", "pcf8575"];

/** Boots the board with a stand-in for the cabinet, which keeps what each tick is given. */
function booted(board, prepare = () => {}) {
  const esp32 = new FakeEsp32(EXPANDERS.includes(board) ? withChip(board) : board);
  prepare(esp32);
  const { firmware } = esp32.boot();
  const ticks = [];
  firmware.frame = (due) => {
    while (due--) ticks.push({ ...firmware.switches.read() });
    esp32.ms += esp32.stallMs;
    esp32.stallMs = 0;
  };
  return Object.assign(esp32, {
    stallMs: 0,
    ticks,
    port: firmware.switches.port,
    last: () => ticks.at(-1),
    total: (field) => ticks.reduce((sum, it) => sum + it[field], 0),
    presses: (control) => ticks.filter((it) => it.pressed & control).length,
    problems: () => [...firmware.cabinet.parts.host.system.problems],
  }).run(200);
}

function fail(esp32, fault, ms) {
  const until = esp32.ms + ms;
  esp32.probes.i2cFault = () => (esp32.ms < until ? fault : undefined);
}

test.each([...boardNames(), ...EXPANDERS])("on %s each switch, and no other, is closed while it is", (name) => {
  const esp32 = booted(name);
  for (const { name, mask } of esp32.port.switches) {
    expect(esp32.run(50).last().closed).toBe(0);
    esp32.closed.add(name);
    expect(esp32.run(50).last().closed).toBe(mask);
    esp32.closed.delete(name);
  }
  expect(esp32.problems()).toEqual([]);
});

test("switches to 3.3 V and switches with resistors of their own work on both banks and on an expander", () => {
  const switches = {
    left: { expanderPin: 0, to: "3v3", pull: "external" },
    extra1: { pin: 16, to: "3v3", controls: ["fire"] },
    extra2: { pin: 35, pull: "external", controls: ["fire"] },
    extra3: { pin: 32, controls: ["fire"] },
  };
  const { port, closed } = booted(changed("cyd", { switches }));
  for (const name of Object.keys(switches)) {
    expect(port.read()).toBe(0);
    closed.add(name);
    expect(port.read()).toBe(port.switches.find((it) => it.name === name).mask);
    closed.clear();
  }
});

test.each([
  ["devkit-ili9341", "start1", START1],
  ["mcp23017", "start1", START1],
  ["pcf8574", "start1", START1],
  ["odroid-go", "down", HYPERSPACE],
  ["galagino-cyd", "z", FIRE],
  ["galagino-cyd", "c", START1],
])("on %s a press of %s for 10 ms counts once, at every phase", (board, name, control) => {
  const esp32 = booted(board);
  for (let phase = 0; phase < 100; phase++) esp32.closed.plan(name, 10 + phase * 50.5, 10);
  expect(esp32.run(5200).presses(control)).toBe(100);
});

test.each([
  ["devkit-ili9341", "fire", FIRE],
  ["mcp23017", "fire", FIRE],
  ["pcf8574", "fire", FIRE],
  ["odroid-go", "left", LEFT],
  ["galagino-cyd", "z", FIRE],
])("on %s, %s is down in the first tick if it is held at power-on", (board, name, control) => {
  expect(booted(board, (it) => it.closed.add(name)).ticks[0].held).toBe(control);
});

describe.each(["devkit-ili9341", "mcp23017", "mcp23008"])("the latch of %s", (board) => {
  test("keeps a coin that falls within a stall, and makes none of a stall that follows a coin or an old spike", () => {
    const esp32 = booted(board);
    const stall = () => Object.assign(esp32, { stallMs: 200 }).run(1000);
    esp32.closed.plan("coin", 80, 40);
    expect(stall().total("coins")).toBe(1);
    esp32.closed.plan("coin", 10, 0.1);
    esp32.run(1000);
    expect(stall().total("coins")).toBe(1);
    esp32.press("coin");
    expect(stall().total("coins")).toBe(2);
  });

  test("tells the shortest coin from spikes that keep step with the looks", () => {
    const esp32 = booted(board);
    for (let phase = 0; phase < 50; phase++) {
      for (let spike = 0; spike < 6; spike++) esp32.closed.plan("coin", 10 + phase * 101 + spike * 4, 1);
    }
    expect(esp32.run(5200).total("coins")).toBe(0);
    // 14 ms is what 30 leaves between two spells of chatter.
    for (let phase = 0; phase < 50; phase++) esp32.closed.plan("coin", 10 + phase * 101, 14);
    expect(esp32.run(5200).total("coins")).toBe(50);
  });
});

test.each(["devkit-ili9341", ...EXPANDERS])(
  "on %s, a run of 20 ms pulses is counted and saved on the slowest flash",
  (board) => {
    const esp32 = new FakeEsp32(EXPANDERS.includes(board) ? withChip(board) : board).boot().run(500);
    for (let pulse = 0; pulse < 60; pulse++) esp32.closed.plan("coin", 10 + 43 * pulse, 20);
    esp32.closed.plan("start1", 1000, 80);
    const { polledAt } = esp32.run(10 + 43 * 59 + 20 + 100);
    const gaps = polledAt.filter((ms) => ms > 2500).map((ms, at, all) => ms - (all[at - 1] ?? ms));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(7);
    expect(esp32.boot().firmware.cabinet.status.credits).toBe(59);
  },
);

describe.each(EXPANDERS)("an %s", (chip) => {
  test.each(["nack", "timeout"])("loses no press or coin to a lone %s, whenever it comes", (fault) => {
    const esp32 = booted(chip);
    let transfers = 0;
    esp32.probes.i2cFault = () => (++transfers % 7 === 0 ? fault : undefined);
    esp32.closed.add("thrust");
    for (let phase = 0; phase < 50; phase++) {
      esp32.closed.plan("start1", 10 + phase * 101, 10);
      esp32.closed.plan("coin", 10 + phase * 101, 20);
    }
    esp32.run(5200);
    expect([esp32.presses(START1), esp32.total("coins"), esp32.presses(THRUST)]).toEqual([50, 50, 1]);
  });

  test.each(["nack", "timeout"])(
    "keeps a button held and a coin begun through 400 ms of %ss, and reports nothing",
    (fault) => {
      const esp32 = booted(chip);
      esp32.closed.add("thrust");
      esp32.run(50).ticks.length = 0;
      esp32.closed.plan("coin", 390, 50);
      fail(esp32, fault, 400);
      expect(esp32.run(390).problems()).toEqual([]);
      expect(esp32.run(200).total("coins")).toBe(1);
      expect(esp32.ticks.every((it) => it.held & THRUST)).toBe(true);
    },
  );

  test("is reported when it stays away, lets go of its switches, and works again once it has power", () => {
    const esp32 = booted(chip);
    esp32.closed.add("thrust");
    esp32.run(50).broken.expander = true;
    expect([esp32.run(600).last().held, esp32.problems()]).toEqual([0, ["SWITCH EXPANDER NOT FOUND"]]);
    esp32.broken.expander = false;
    expect([esp32.run(300).last().held, esp32.problems(), esp32.total("coins")]).toEqual([THRUST, [], 0]);
  });
});

describe("an MCP23017", () => {
  test.each(["nack", "timeout"])("keeps a coin and a press that come and go during a run of %ss", (fault) => {
    const esp32 = booted("cyd");
    esp32.closed.plan("coin", 100, 50);
    esp32.closed.plan("start1", 200, 50);
    fail(esp32, fault, 400);
    expect([esp32.run(600).total("coins"), esp32.presses(START1)]).toEqual([1, 1]);
  });

  test.each([0x00, 0xff])("presses nothing when every byte reads %i", (byte) => {
    const esp32 = booted("cyd");
    fail(esp32, byte, 100);
    expect([esp32.run(300).total("pressed"), esp32.total("coins")]).toEqual([0, 0]);
  });

  test("presses nothing when it loses its pull-ups between two looks", () => {
    const esp32 = booted("cyd");
    esp32.chips.expander.losePower();
    expect(esp32.run(1000).total("pressed")).toBe(0);
    expect(esp32.press("fire").presses(FIRE)).toBe(1);
  });

  test("on a shorted bus takes a quarter of the time at most, and no tick", () => {
    const esp32 = booted("cyd");
    let busyNs = (esp32.ticks.length = 0);
    esp32.probes.onI2c = (ns) => (busyNs += ns);
    fail(esp32, "timeout", 500);
    esp32.run(500);
    expect(busyNs / 1e6).toBeLessThan(125);
    expect(esp32.ticks.length).toBeGreaterThanOrEqual(29);
  });

  test("that is missing at power-on leaves a normally closed acceptor at rest", () => {
    const board = changed("cyd", { switches: { coin: { expanderPin: 8, normallyClosed: true } } });
    const esp32 = booted(board, (it) => (it.broken.expander = true)).run(2000);
    expect([esp32.problems(), esp32.total("closed")]).toEqual([["SWITCH EXPANDER NOT FOUND"], 0]);
    esp32.broken.expander = false;
    esp32.closed.plan("coin", 400, 50);
    expect(esp32.run(600).total("coins")).toBe(1);
  });
});

describe("an analogue pin", () => {
  const stick = () => changed("odroid-go", { switches: { left: { range: [0, 30] }, right: { range: [70, 100] } } });
  const heldAt = (esp32, pin, levels) =>
    levels.map((level) => {
      esp32.analogLevels[pin] = level;
      return esp32.run(50).last().held;
    });

  test("has a dead zone, and a switch opens only 3% outside its range", () => {
    const levels = [50, 31, 29, 32, 34, 31, 69, 71, 68, 66, 100, 0];
    expect(heldAt(booted(stick()), 34, levels)).toEqual([0, 0, LEFT, LEFT, 0, 0, 0, RIGHT, RIGHT, 0, RIGHT, LEFT]);
  });

  test("on a ladder presses no button whose level it only passes through", () => {
    const esp32 = booted("odroid-go");
    for (let phase = 0; phase < 50; phase++) {
      for (const [level, ms] of [
        [45, 1],
        [100, 49],
        [45, 1],
        [0, 50],
      ]) {
        esp32.analogLevels[35] = level;
        esp32.run(ms);
      }
    }
    expect([esp32.presses(THRUST), esp32.presses(HYPERSPACE)]).toEqual([50, 0]);
  });

  test("stays as it was while conversions fail, and shows its level in the switch test", () => {
    const esp32 = booted(stick());
    heldAt(esp32, 34, [100]);
    esp32.broken.adc = true;
    expect(heldAt(esp32, 34, [50])).toEqual([RIGHT]);
    expect(esp32.port.readings().map((it) => `${it.label} ${it.value}`)).toEqual([
      "GPIO 34 LEVEL 100%",
      "GPIO 35 LEVEL 0%",
    ]);
  });
});

describe("a Nunchuk", () => {
  test("has a dead zone and hysteresis, and shows its stick in the switch test", () => {
    const esp32 = booted("galagino-cyd");
    const held = [128, 85, 80, 86, 90, 175].map((x) => {
      esp32.chips.nunchuk.stick = [x, 140];
      return esp32.run(50).last().held;
    });
    expect(held).toEqual([0, 0, LEFT, LEFT, 0, RIGHT]);
    expect(esp32.port.readings()[0].value).toBe("175 140");
  });

  test("may be plugged in late, pulled out and plugged in again, while the board's own button works", () => {
    const esp32 = booted("galagino-cyd", (it) => (it.broken.nunchuk = true));
    esp32.closed.add("left");
    for (let round = 0; round < 2; round++) {
      expect([esp32.run(600).last().held, esp32.problems()]).toEqual([0, ["NUNCHUK NOT FOUND"]]);
      expect(esp32.port.readings()[0].value).toBe("NOT FOUND");
      esp32.broken.nunchuk = false;
      expect([esp32.run(400).last().held, esp32.problems()]).toEqual([LEFT, []]);
      esp32.broken.nunchuk = true;
    }
    expect(esp32.press("boot").ticks.filter((it) => it.pressed).length).toBe(3);
  });

  test.each([0x00, 0xff, "nack", "timeout", "no power"])(
    "holds its stick through a moment of %s, and presses nothing",
    (fault) => {
      const esp32 = booted("galagino-cyd");
      esp32.closed.add("left");
      esp32.run(50).ticks.length = 0;
      if (fault === "no power") esp32.chips.nunchuk.losePower();
      else fail(esp32, fault, 100);
      expect(new Set(esp32.run(700).ticks.map((it) => it.held))).toEqual(new Set([LEFT]));
      expect(esp32.press("z").presses(FIRE)).toBe(1);
    },
  );

  test("is not taken for found when a Classic Controller is in its socket", () => {
    const esp32 = booted("galagino-cyd", (it) => it.chips.nunchuk.identity.splice(4, 2, 1, 1));
    esp32.closed.add("z");
    expect([esp32.run(1500).total("held"), esp32.problems()]).toEqual([0, ["NUNCHUK NOT FOUND"]]);
  });
});

test("a spinner gives each count to one tick, in either direction and through a stall", () => {
  const esp32 = booted("bartop-spinner");
  for (const counts of [5, -300, 20_000, 20_000]) {
    esp32.switches.spun += counts;
    Object.assign(esp32, { stallMs: 200 }).run(300);
  }
  expect(esp32.ticks.map((it) => it.spin).filter(Boolean)).toEqual([5, -300, 20_000, 20_000]);
  expect(esp32.port.countsPerTurn).toBe(2400);
});
