// The keys to rooms, in the browser's own storage. They are never in the page or its address.

const PREFIX = "langid.key.";

// A private link ends in #key=…, a part that browsers do not send to servers or proxies.
function takeKeyFromLink() {
  const [, key] = location.hash.match(/^#key=([\w-]+)/) ?? [];
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  localStorage.setItem(`${PREFIX}teacher.${key}`, key);
}

function storedKeys() {
  const entries = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
  return Object.fromEntries(entries.map(([name, key]) => [name.slice(PREFIX.length), key]));
}

// Pasted over the page's own address, a private link loads nothing by itself.
function onHashChange() {
  if (location.hash.startsWith("#key=")) location.reload();
}

export default function ({ data, setTriggerValue }) {
  addEventListener("hashchange", onHashChange);
  let answer = { keys: {}, canKeep: false };
  try {
    takeKeyFromLink();
    for (const [name, key] of Object.entries(data.changes)) {
      if (key) localStorage.setItem(PREFIX + name, key);
      else localStorage.removeItem(PREFIX + name);
    }
    answer = { keys: storedKeys(), canKeep: true };
  } catch {
    // The browser blocks storage, and the page says so.
  }
  if (data.asking) setTriggerValue("answer", answer);
}
