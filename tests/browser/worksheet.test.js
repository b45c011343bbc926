import assert from "node:assert/strict";
import { SKY_AND_SUN } from "../course.js";
import { pageTest } from "./page.js";

async function visit(user) {
  await user.page.evaluate(() => {
    location.hash = "#/worksheet";
  });
  await user.page.getByRole("region", { name: "Worksheet" }).waitFor();
  await user.idle();
}

const show = (user, part) => user.page.getByRole("radio", { name: part }).check({ force: true });

pageTest("the course's numbers are in the key, and not on the worksheet", async (user) => {
  await visit(user);
  await show(user, "Both");
  const [sheet, key] = await user.page.locator(".paper").allTextContents();
  for (const number of [...SKY_AND_SUN.weights[3].filter(Boolean), SKY_AND_SUN.cosinesOfCounts[3]]) {
    assert.ok(key.includes(number.toFixed(3)), `the key has ${number}`);
  }
  assert.doesNotMatch(sheet, /\d\.\d{3}/);
  const counts = (paper) => user.page.locator(`${paper} table`).first().locator("tbody td").allTextContents();
  assert.deepEqual(await counts(".solved"), SKY_AND_SUN.counts.flat().map(String));
  assert.deepEqual(await counts(".paper:not(.solved)"), Array(20).fill(""));
  // "sky" to "sun": only the first row and column are given.
  assert.equal((await user.texts(".paper:not(.solved) .squares tbody td")).join(""), "0123123");
  assert.equal((await user.texts(".solved .squares tbody td")).join(""), "0123101221123222");
  assert.match(key, /A \(a tie\)/);
  assert.equal(await user.page.locator(".paper button").count(), 0);
});

pageTest(
  "only the sheets are printed, black on white even in dark mode",
  async (user) => {
    await visit(user);
    await show(user, "Both");
    const printed = user.page.waitForEvent("console", (message) => message.text() === "printing");
    await user.page.evaluate(() => {
      window.print = () => console.log("printing");
    });
    await user.click("Print");
    await printed;

    await user.page.emulateMedia({ media: "print" });
    const words = (text) => text.replace(/\s/g, "");
    assert.equal(words(await user.text("body")), words((await user.texts(".paper")).join("")));
    const styles = await user.page.locator(".solved").evaluate((key) => {
      const [own, body] = [getComputedStyle(key), getComputedStyle(document.body)];
      return [own.color, own.breakBefore, body.backgroundColor, body.colorScheme];
    });
    assert.deepEqual(styles, ["rgb(0, 0, 0)", "page", "rgba(0, 0, 0, 0)", "light"]);
  },
  { colorScheme: "dark" },
);

pageTest("text that makes no worksheet gets a plain message", async (user) => {
  await visit(user);
  await user.type("Only one sentence.");
  assert.match(await user.text(".picture"), /at least two documents/);
  await user.type(["tea milk", "red wine"]);
  assert.match(await user.text(".picture"), /share no counted word/);
  assert.ok(await user.page.getByRole("button", { name: "Print" }).isDisabled());

  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const bag = [file("vocab.tea.txt", "tea\nmilk\n"), file("docword.tea.txt", "2\n2\n3\n1 1 1\n2 1 1\n2 2 1\n")];
  await user.field("Open file").setInputFiles(bag);
  await user.page.getByText("This needs running text").waitFor();
});
