// The loudspeaker. A browser keeps it silent until the visitor has touched something.

const HEADER = 44, MOST_BACKLOG = 6, REST_AFTER_MS = 3000;

/** @type {AudioContext | null} */
let audio = null;
/** What is sounding or waiting on each channel. @type {{source: AudioScheduledSourceNode, end: number}[][]} */
const channels = [[], [], []];

let restTimer = 0;

/** A loudspeaker that is on costs some of a core even in silence, so it is put to rest. */
function wake() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    if (channels.flat().some(({ end }) => end > (audio?.currentTime ?? 0))) wake();
    else audio?.suspend();
  }, REST_AFTER_MS);
}

for (const gesture of ["keydown", "click"]) {
  addEventListener(gesture, () => {
    if (!self.AudioContext) return;
    audio ??= new AudioContext();
    wake();
  }, { capture: true });
}

/** A WAV file as the engine writes them: 16 bits, one channel. @param {{channel: number, wav: string}} sound */
export function play({ channel, wav }) {
  if (!audio) return;
  wake();
  const now = audio.currentTime;
  const queue = (channels[channel] = channels[channel].filter(({ end }) => end > now));
  if (queue.length > MOST_BACKLOG) return;
  const file = new DataView(Uint8Array.from(atob(wav), (c) => c.charCodeAt(0)).buffer);
  const buffer = audio.createBuffer(1, (file.byteLength - HEADER) / 2, file.getUint32(24, true));
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = file.getInt16(HEADER + 2 * i, true) / 32768;
  const source = new AudioBufferSourceNode(audio, { buffer }), start = queue.at(-1)?.end ?? now;
  source.connect(audio.destination);
  source.start(start);
  queue.push({ source, end: start + buffer.duration });
}

/** @param {number} channel */
export function hush(channel) {
  for (const { source } of channels[channel].splice(0)) source.disconnect();
}
