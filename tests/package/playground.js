import assert from "node:assert/strict";

/** The page at `address` computes, and finds its own Korean and Japanese dictionaries and its licences. */
export async function worksAt(first, address) {
  const user = await first.tab(address);
  assert.equal(await user.status(), "4 documents, 5 terms");
  // Only a dictionary knows these forms.
  for (const [text, base] of [
    ["친구를 도와요.", "돕다"],
    ["パンを食べた。", "食べる"],
  ]) {
    await user.type(text);
    await user.page.getByText(base).first().waitFor({ timeout: 120_000 });
  }
  const notices = await (await fetch(`${address}third-party-notices.txt`)).text();
  for (const credit of [
    /^- preact \d.*: text \d/m,
    /^- workbox-core \d/m,
    /^- ndarray \d.*: text \d/m,
    /Martin Porter/,
  ])
    assert.match(notices, credit);
  assert.match(await (await fetch(`${address}dictionaries/korean-licence.txt`)).text(), /Apache License/);
}

/** Each test starts its own server on this computer. */
export const LOCAL = { origins: "http://127.0.0.1:" };
