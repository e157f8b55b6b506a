// Keeps the address bar, the browser's history and the saved work in step with the page.
//
// The address shows only the public part of the work. The whole of it is in the history entry, so
// a reload or Back finds it, while an address that was typed or clicked has only itself to go by.

import { signal } from "@preact/signals";
import { messageOf } from "../engine";
import { close, fault } from "../state";
import { follow, presentLink } from "./following";
import { BLANK, type Link, readLink, VERSION, writeLink } from "./link";
import { publicPart } from "./privacy";
import { clearStorage, keepLink, latestLink } from "./storage";

/** Safari refuses more than a hundred changes of address in ten seconds. */
const PAUSE_MS = 120;
/** Changes of one control within this time, as in typing or dragging, are one step of history. */
const ONE_GESTURE_MS = 700;

let following: AbortController | null = null;
/** True until the first address is followed, so that no other screen flashes up before it. */
export const arriving = signal(true);

let updateDue = false;
let last = { link: BLANK, step: "", time: Number.NEGATIVE_INFINITY };

/** Resolves once the first address has been followed. */
export async function keepHistory(): Promise<void> {
  addEventListener("popstate", () => void arrive(null));
  const arrival = arrive(latestLink());
  presentLink.subscribe(() => {
    if (!updateDue) setTimeout(update, last.time + PAUSE_MS - performance.now());
    updateDue = true;
  });
  await arrival;
  arriving.value = false;
}

/** Closes the work, and removes it and all earlier work from this device. */
export async function forgetWork(): Promise<void> {
  close();
  await follow(BLANK, new AbortController().signal);
  record("replaceState");
  await clearStorage();
}

export const publicAddress = () => addressOf(presentLink.value);

/** Also after a damaged link, which stays in the address bar until the work changes. */
export const showAddress = () => following || record("replaceState");

async function arrive(fallback: string | null): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment && document.getElementById(fragment)) return void showAddress(); // a jump in the page
  following?.abort();
  const mine = new AbortController();
  following = mine;
  let arrived = false;
  try {
    const text = history.state?.link ?? (fragment || fallback) ?? "";
    fault.value = null;
    arrived = await follow(readLink(text), mine.signal);
  } catch (error) {
    if (!mine.signal.aborted) fault.value = messageOf(error);
  }
  if (mine.signal.aborted) return;
  following = null;
  if (arrived) record("replaceState");
  else last = { ...last, link: presentLink.peek(), step: "" };
}

function update(): void {
  updateDue = false;
  const link = presentLink.peek();
  if (following || writeLink(link) === writeLink(last.link)) return;
  const step = stepBetween(last.link, link);
  const continued = step === last.step && performance.now() - last.time < ONE_GESTURE_MS;
  record(!step || continued ? "replaceState" : "pushState", step);
}

/** Names what changed, or is empty if that is too slight to go back to. */
function stepBetween(before: Link, after: Link): string {
  const fields = (link: Link) => writeLink({ ...link, work: null, extras: {} }).split("&");
  const [old, now] = [fields(before), fields(after)];
  const changed = [...old, ...now].filter((field) => old.includes(field) !== now.includes(field));
  // A control that takes numbers is named without them, so that its changes look alike.
  return [...new Set(changed.map((field) => field.replace(/=[\d.]*$/, "")))].join();
}

function record(how: "pushState" | "replaceState", step = ""): void {
  const link = presentLink.peek();
  const text = versioned(link);
  history[how]({ link: text }, "", addressOf(link));
  keepLink(text);
  last = { link, step, time: performance.now() };
}

function versioned(link: Link): string {
  const fields = writeLink(link);
  // The plainest addresses stay short. They name an example, and show what today's defaults find.
  return /^((example|lesson)=[^&]*)?$/.test(fields) ? fields : `v=${VERSION}&${fields}`;
}

function addressOf(link: Link): string {
  const url = new URL(location.href);
  url.hash = versioned(publicPart(link));
  return url.href;
}
