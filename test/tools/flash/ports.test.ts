import { basename } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { expect, it } from "vitest";
import { choosePort, findPorts, requirePorts } from "../../../tools/flash/ports";
import { folderOf } from "../../support/boards";

const typing = (keys: string) => Object.assign(Readable.from([keys]), { isTTY: true });

it("only USB serial devices count as ports", () => {
  const ports = [
    "cu.SLAB_USBtoUART",
    "cu.usbserial-0001",
    "cu.wchusbserial110",
    "ttyACM1",
    "ttyCH341USB1",
    "ttyCH343USB0",
    "ttyUSB0",
  ];
  const others = ["ttyS0", "tty.usbserial-0001", "cu.Bluetooth-Incoming-Port"];
  const devices = folderOf(Object.fromEntries([...ports, ...others].map((name) => [name, ""])));
  expect(findPorts(devices).map((it) => basename(it))).toEqual(ports);
});

it("with no port, the advice is about the cable", () => {
  expect(() => requirePorts([])).toThrow("cable that carries data");
});

it("the only port is taken without a question", async () => {
  const output = new PassThrough();
  expect(await choosePort(["a"], typing(""), output)).toBe("a");
  expect(output.read()).toBeNull();
});

it("of several, the user is asked until they pick one", async () => {
  const output = new PassThrough();
  expect(await choosePort(["a", "b"], typing("\n7\n2\n"), output)).toBe("b");
  expect(String(output.read()).match(/Which/g)).toHaveLength(3);
});

it("with nobody to answer, it lists them and does not guess", async () => {
  for (const input of [Readable.from(["1\n"]), typing("")])
    await expect(choosePort(["a", "b"], input, new PassThrough())).rejects.toThrow("--port: a, b");
});
