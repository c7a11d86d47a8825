// Keeps the site for use offline, and says when there is a new version.

import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { offline as phrases } from "./phrases.js";

const ROOT = new URL("../..", import.meta.url);

/** @param {MessageEvent} event It names the version that has just been kept. */
function announce({ data: version }) {
  const { button, element } = partsOf(document.body);
  if (import.meta.url.includes(`/${version}/`) || element("notice").hasChildNodes()) return;
  element("notice").append(
    make("span", {}, phrases.newVersion),
    button({ class: "small" }, () => location.reload(), phrases.reload),
  );
}

async function keep() {
  navigator.serviceWorker.onmessage = announce;
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
  // An app on a home screen is seldom loaded afresh.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

// Without TLS, or with storage blocked, the site still works while it is online.
addEventListener("load", () => setTimeout(() => keep().catch(() => {}), 1000));
