import { Socket } from "socket";

const CONNECTED = 1;
const READABLE = 2;

/** Follows the deck that `rubble sim` serves. A line a change gives the switches worked and the counts spun. */
export function followRemote(port: number, onChange: (mask: number, spin: number) => void): void {
  const socket = new Socket({ host: "127.0.0.1", port });
  let unread = "";
  socket.callback = (message) => {
    if (message === CONNECTED) socket.write("GET /switches HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n");
    else if (message === READABLE) {
      const lines = (unread + socket.read(String)).split("\n");
      unread = lines.pop() ?? "";
      // The response's headers are no numbers, or blank.
      for (const [mask, spin] of lines.map((line) => line.split(" "))) onChange(Number(mask) | 0, Number(spin) | 0);
    } else if (message < 0) onChange(0, 0);
  };
}
