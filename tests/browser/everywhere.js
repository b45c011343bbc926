// A walk through the whole page.

const VIEWS =
  "tokens matrix similarity clusters edit-distance subwords language-model topics word-vectors worksheet".split(" ");

/** Calls `visit` in each mode of each view. A mode is a choice in any of the view's rows of choices. */
export async function everywhere(user, visit) {
  const { page } = user;
  for (const view of VIEWS) {
    await user.visit(`${user.address}#/${view}`);
    const seen = new Set();
    for (;;) {
      const radios = await page
        .locator("main .segmented input")
        .evaluateAll((all) => all.map((it) => [it.parentElement.firstChild.nextSibling.textContent, it.checked]));
      for (const [name, checked] of radios) if (checked) seen.add(name);
      await visit(`${view}: ${radios.filter(([, checked]) => checked).map(([name]) => name)}`);
      const next = radios.findLastIndex(([name]) => !seen.has(name));
      if (next < 0) break;
      seen.add(radios[next][0]);
      await page.locator("main .segmented input").nth(next).click();
      await user.idle();
    }
  }
}
