// The work on this page, kept in the browser so that it outlasts the tab.

const STORAGE_PREFIX = "narrative-chains ";
const STORAGE_KEY = STORAGE_PREFIX + data.id;
// The page's own transcripts are in its file, so the browser holds only their places.
const ownTranscripts = data.scores.map(({ utterances }) => JSON.stringify(utterances));

/** Return what `use` makes of the storage, or undefined if that is full or switched off. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Store the state and what Undo needs, and return whether that worked. */
function keepWork() {
  const asText = (steps) => JSON.stringify({ state, histories: steps }, (key, value) => {
    const isTranscript = key === "utterances" && typeof value[0] === "string";
    const place = isTranscript ? ownTranscripts.indexOf(JSON.stringify(value)) : -1;
    return place < 0 ? value : { place };
  });
  // Where room is short, the steps that are on screen are the last to go.
  const onScreen = [...histories].filter(([part]) => part === CHECKLIST || part === state.selected);
  const isKept = [[...histories], onScreen, [[CHECKLIST, []]]].some((steps) =>
    withStorage((storage) => storage.setItem(STORAGE_KEY, asText(steps)) ?? true));
  if (!isKept) eraseWork([STORAGE_KEY]); // An older state must not come back.
  return isKept;
}

/** Take up the stored work, and return whether there is any. */
function restoreWork() {
  const work = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY), (key, value) =>
    (key === "utterances" && "place" in value ? data.scores[value.place].utterances : value)));
  state = work?.state ?? stateFrom(data.checklist.concepts, data.scores);
  histories = new Map(work?.histories);
  fieldBeingTyped = null;
  return Boolean(work);
}

const keysOfOtherPages = () =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(STORAGE_PREFIX) && key !== STORAGE_KEY);

const eraseWork = (keys) => withStorage((storage) => keys.forEach((key) => storage.removeItem(key)));
