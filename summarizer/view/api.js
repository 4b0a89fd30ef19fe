// Requests to the service, and the wording of what goes wrong.

import { $, fromTemplate } from "./dom.js";

const PATIENCE = 60_000; // Milliseconds.
// For answers without a code, which come from a proxy.
const BY_STATUS = { 408: "offline", 413: "body_too_large", 502: "offline", 503: "overloaded", 504: "offline" };

export class Fault extends Error {
  constructor(code, { field, limit } = {}) {
    super(code);
    Object.assign(this, { code, field, limit });
  }
}

/** The text of the answer. The path is relative, so that a proxy may add a prefix. */
export async function post(path, body, key, signal) {
  // A header holds bytes, and the service compares them with its key in UTF-8.
  const bytes = String.fromCharCode(...new TextEncoder().encode(key.trim()));
  let response, text;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-API-Key": bytes },
      body: JSON.stringify(body),
      signal: AbortSignal.any?.([signal, AbortSignal.timeout(PATIENCE)]) ?? signal,
    });
    text = await response.text();
  } catch {
    throw new Fault("offline");
  }
  if (response.ok) return text;
  const problem = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : {};
  throw new Fault(problem.code ?? BY_STATUS[response.status], problem);
}

/** A message in the page's languages. */
export function worded({ code, field, limit }) {
  const fields = $("#request").elements;
  if (code === "too_long" && !limit) code = "body_too_large";
  if (code === "body_too_slow") code = "offline";
  const values = { field: fields.namedItem(field) ?? fields.text, limit };
  return fromTemplate(`fault-${code}`, values) ?? fromTemplate("fault-internal");
}
