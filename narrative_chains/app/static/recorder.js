// Recording a retelling. It goes to the workspace every few seconds, so a crash loses only those.

import { byId, complain, formOf, insist, send } from "./server.js";

const MILLISECONDS_IN_A_PART = 3000;
const button = byId("record");
let recorder = null;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

async function record() {
  const { checklist, date } = byId("assessment").elements;
  if (!date.reportValidity()) return;
  // The browser's filters are made for calls, and cut off quiet and halting speech.
  const audio = { noiseSuppression: false, echoCancellation: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error) => {
    throw new Error(`The microphone cannot be used (${error.message}). Allow it in the browser.`);
  });
  const stop = () => stream.getTracks().forEach((track) => track.stop());
  const starting = new MediaRecorder(stream);
  const name = `recording.${MediaRecorder.isTypeSupported("audio/webm") ? "webm" : "m4a"}`;
  const fields = { checklist: checklist.value, date: date.value, file: new File([], name) };
  const { go: path } = await send("POST", `${button.dataset.to}?is_first_part=true`, formOf(fields)).catch((error) => {
    stop();
    throw error;
  });

  recorder = starting;
  const began = performance.now();
  let uploads = Promise.resolve();
  let parts = 0;
  recorder.ondataavailable = ({ data }) => {
    const [number, seconds] = [++parts, (performance.now() - began) / 1000];
    uploads = uploads.then(async () => {
      await insist("POST", `${path}/parts/${number}`, formOf({ file: new File([data], name) }));
      byId("recorded").textContent = `Saved up to ${clock(seconds)}`;
    });
    uploads.catch(() => starting.stop());
    if (seconds > 60 * button.dataset.minutes - 10) starting.stop();
  };
  recorder.onstop = async () => {
    stop();
    button.disabled = true;
    try {
      await uploads;
      await insist("POST", `${path}/transcribe`);
      recorder = null;
      location.assign(path);
    } catch (error) {
      complain(error.message);
    }
  };
  recorder.start(MILLISECONDS_IN_A_PART);
  button.textContent = "Stop and transcribe";
  button.classList.add("recording");
  byId("recorded").textContent = "Recording";
}

button.onclick = async () => {
  if (recorder) return recorder.stop();
  button.disabled = true;
  await record().catch((error) => complain(error.message));
  button.disabled = false;
  button.focus();
};
addEventListener("beforeunload", (event) => recorder && event.preventDefault());
