/** Keeps the projector and the speaker view's copy of the deck in step. */

import { isCurrentFrame } from "./situation";

interface Message {
  live: string;
  value?: unknown;
}

const listeners = new Map<string, (value: never) => void>();
const states = new Map<string, unknown>();
let peer: Window | null = isCurrentFrame ? window.parent.opener : null;

const send = (message: Message) => peer?.postMessage(message, "/");

/** A channel to the other window. A `lasting` value is sent again when the speaker view opens. */
export function link<Value>(
  name: string,
  receive: (value: Value) => void,
  lasting = true,
): (value: Value) => void {
  listeners.set(name, (value: Value) => {
    if (lasting) states.set(name, value);
    receive(value);
  });
  return (value) => {
    if (lasting) states.set(name, value);
    send({ live: name, value });
  };
}

addEventListener("message", ({ data, origin, source }: MessageEvent<Message | null>) => {
  if (origin !== location.origin || typeof data?.live !== "string") return;
  if (data.live !== "hello") listeners.get(data.live)?.(data.value as never);
  else if (peer !== source) {
    peer = source as Window;
    for (const [live, value] of states) send({ live, value });
  }
});

if (isCurrentFrame) {
  // Repeated, because a projector window that reloads forgets us.
  const greet = () => send({ live: "hello" });
  setTimeout(greet);
  setInterval(greet, 1000);
}
