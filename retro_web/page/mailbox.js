// Text from the page to a worker that never returns to its event loop, through shared memory.
// The box holds one piece at a time: its length, whether it ends a message, then its characters.

const FULL = 0, LENGTH = 1, LAST = 2;
const ROOM = 1 << 18;

export class Mailbox {
  /** @param {SharedArrayBuffer} memory */
  constructor(memory = new SharedArrayBuffer(12 + 2 * ROOM)) {
    this.memory = memory;
    this.head = new Int32Array(memory, 0, 3);
    this.body = new Uint16Array(memory, 12);
    this.text = ""; // what is still to be written, or what has been read so far
  }

  /** In the page: write the next piece, if the box is empty. @param {string[]} waiting */
  write(waiting) {
    if (Atomics.load(this.head, FULL)) return;
    if (!this.text && waiting.length) this.text = `[${waiting.splice(0).join()}]`;
    if (!this.text) return;
    const length = Math.min(ROOM, this.text.length);
    for (let i = 0; i < length; i++) this.body[i] = this.text.charCodeAt(i);
    this.text = this.text.slice(length);
    this.head[LENGTH] = length;
    this.head[LAST] = this.text ? 0 : 1;
    Atomics.store(this.head, FULL, 1);
    Atomics.notify(this.head, FULL);
  }

  /**
   * In the worker: wait for a list of messages.
   * @param {number} ms @param {() => void} askForMore
   */
  read(ms, askForMore) {
    for (;;) {
      Atomics.wait(this.head, FULL, 0, this.text ? Infinity : ms);
      if (!Atomics.load(this.head, FULL)) return "[]";
      const length = this.head[LENGTH], last = this.head[LAST];
      for (let at = 0; at < length; at += 8192) {
        this.text += String.fromCharCode(...this.body.subarray(at, Math.min(length, at + 8192)));
      }
      Atomics.store(this.head, FULL, 0);
      askForMore();
      if (last) break;
    }
    const whole = this.text;
    this.text = "";
    return whole;
  }
}
