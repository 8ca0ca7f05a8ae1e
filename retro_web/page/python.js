// The page's end of the worker.
import { Mailbox } from "./mailbox.js";

const HAS_JSPI = "Suspending" in WebAssembly;

export function canBlock() {
  return HAS_JSPI || (self.crossOriginIsolated && "SharedArrayBuffer" in self);
}

export class Python {
  /** @param {(message: any) => void} onMessage */
  constructor(onMessage) {
    this.mailbox = HAS_JSPI ? null : new Mailbox();
    /** @type {string[]} */
    this.waiting = [];
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "read") this.mailbox?.write(this.waiting);
      else onMessage(message);
    };
    // A script that could not be fetched gives an event without a message.
    this.worker.onerror = ({ message }) => {
      onMessage(message ? { type: "crashed", text: message } : { type: "undownloaded" });
    };
    this.worker.postMessage({ memory: this.mailbox?.memory });
  }

  /** @param {object} message */
  send(message) {
    if (this.mailbox) {
      this.waiting.push(JSON.stringify(message));
      this.mailbox.write(this.waiting);
    } else {
      this.worker.postMessage(JSON.stringify(message));
    }
  }

  stop() {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}
