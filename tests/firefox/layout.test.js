// Firefox sets MathML with an engine of its own.

import assert from "node:assert/strict";
import { pageTest } from "../browser/page.js";

pageTest("a fraction's numbers stand clear of one another", async (user) => {
  await user.go("similarity");
  await user.page.locator("main .value").first().click();
  await user.idle();
  const box = (kind) => user.page.locator(`.working mfrac [data-kind="${kind}"]`).first().boundingBox();
  const [above, below] = [await box("product"), await box("length")];
  assert.ok(above.y + above.height <= below.y, JSON.stringify({ above, below }));
});
