// The steps of the Tokens view, and the dictionaries that they fetch.
import assert from "node:assert/strict";
import { pageTest } from "./page.js";

function watchDictionaries({ page }) {
  const fetched = [];
  page
    .context()
    .on("request", (request) => fetched.push(...(/(?<=dictionaries\/)[a-z-]+(?=-\d)/.exec(request.url()) ?? [])));
  return fetched;
}

async function settled(user) {
  await user.page.locator(".provisional").first().waitFor({ state: "detached" });
  await user.idle();
}

async function terms(user) {
  await user.go("matrix");
  const { head } = await user.table();
  await user.go("tokens");
  return head;
}

const rows = async (user) => (await user.texts(".word-table tbody tr")).map((row) => row.replace(/\s+/g, " "));

pageTest("English text and the built-in examples fetch no dictionary", async (user) => {
  const fetched = watchDictionaries(user);
  await user.type(["The cats are running.", "A cat runs."]);
  for (const step of ["Clean", "Sentences", "Cut", "Filter", "Encode", "Terms"]) await user.click(step, "radio");
  for (const group of ["한국어", "日本語"]) {
    for (const option of await user.page.locator(`.examples optgroup[label=${group}] option`).all()) {
      await user.field("Examples").selectOption(await option.getAttribute("value"));
      await user.idle();
      assert.match(await user.field("Words").inputValue(), /^morphemes/);
      for (const step of ["Cut", "Tag", "Stem", "Terms"]) await user.click(step, "radio");
      for (const view of ["similarity", "clusters", "tokens"]) await user.go(view);
    }
  }
  assert.deepEqual(fetched, []);
});

pageTest("Korean is provisional until its dictionary comes, goes on if that fails, and keeps it", async (user) => {
  const [fetched, context] = [watchDictionaries(user), user.page.context()];
  await context.route("**/dictionaries/*", (route) => route.fulfill({ body: "<html>Please log in</html>" }));
  const korean = ["공을 잡았다. 친구를 도와요.", "산에 올라요. 선을 그어서 표시했다."];
  await user.type(korean);
  await user.page.getByText("Could not fetch the Korean dictionary").waitFor();
  assert.equal(await user.field("Words").inputValue(), "morphemes-ko");
  assert.ok((await terms(user)).includes("도와요"));

  const { promise: released, resolve: release } = deferred();
  await context.route("**/dictionaries/*", (route) => released.then(() => route.continue()));
  await user.click("Try again");
  await user.page.getByRole("progressbar", { name: "Loading the Korean dictionary." }).waitFor();
  release();
  await settled(user);
  assert.deepEqual(await terms(user), ["공", "긋다", "돕다", "산", "선", "오르다", "잡다", "친구", "표시"]);
  await user.click("Stem", "radio");
  assert.deepEqual(await user.texts(".word-table .hue-0"), ["잡", "돕", "오르", "긋", "하"]);
  assert.equal((await rows(user))[0], "잡았다 잡 + 았 + 다 잡다");

  await user.reload();
  await user.type(["아버지가 방에"]);
  await settled(user);
  await user.click("Tag", "radio");
  assert.deepEqual(await user.texts(".tagged code"), ["NNG", "JKS", "NNG", "JKB"]);
  assert.equal((await user.texts(".tagged > small"))[1], "subject particle");
  assert.deepEqual(fetched, ["korean", "korean"]);
});

function deferred() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

pageTest("Japanese is cut into morphemes, and a tag can be switched back on", async (user) => {
  await user.type(["関連のある文書を見つける"]);
  await user.page.locator(".provisional").waitFor();
  await settled(user);
  await user.click("Cut", "radio");
  assert.deepEqual(await user.texts(".cuts > div:has(:checked) .chip"), "関連 の ある 文書 を 見つける".split(" "));
  await user.click("Tag", "radio");
  await user.click("Verbs", "checkbox");
  assert.deepEqual(await terms(user), ["文書", "関連"]);
});

pageTest("cleaning and the stop list feed the later views", async (user) => {
  await user.type(["<p>The US sails</p>", "Tell us about the USA at https://a.example"]);
  await user.click("Clean", "radio");
  await user.click("HTML", "switch");
  await user.click("Addresses", "switch");
  await user.fill("Count as the same", "US = USA");
  assert.deepEqual(await user.texts(".tokenized s"), ["<p>", "</p>", "https://a.example"]);
  await user.click("Filter", "radio");
  await user.click("Tell");
  await user.click("about");
  assert.deepEqual(await terms(user), ["about", "sails", "us", "usa"]);
  await user.click("Terms", "radio");
  await user.click("sails");
  await user.go("edit-distance");
  assert.doesNotMatch(await user.text(".side"), /stop list/);
  await user.go("tokens");
  await user.click("Add “sails” to the stop list");
  assert.equal(await user.status(), "2 documents, 3 terms");
});

pageTest("a paste in two languages gets both stop lists", async (user) => {
  await user.type(["The cat is on the sofa.", "It is in the sun.", "O gato está no sofá da sala."]);
  assert.deepEqual(await terms(user), ["cat", "gato", "sala", "sofa", "sofá", "sun"]);
  assert.match(await user.text(".documents"), /English and Portuguese lists/);
});

pageTest("a passage becomes one document for each sentence", async (user) => {
  await user.type("Dr. Lee paid $3.50. She left. It rained.");
  await user.click("Sentences", "radio");
  assert.deepEqual(await user.texts(".false-stops dt"), ["Dr.", "$3.50."]);
  await user.click("Make each sentence a document", "switch");
  assert.match(await user.status(), /^3 documents/);
});

pageTest("stemmers and lemmas stand side by side, and a stem keeps a real word beside it", async (user) => {
  await user.type(["batteries and batteries", "a battery"]);
  await user.click("Stem", "radio");
  await user.fill("Try", "I am going, having");
  await user.page.getByRole("cell", { name: /^be/ }).waitFor();
  await settled(user);
  const [, am, going, having] = await rows(user);
  assert.match(am, /^am am am am be/);
  assert.match(going, /^going go going go go ?as a verb; as a noun, going/);
  assert.match(having, /^having have hav have have/);
  await user.choose("Stemmer", "Porter (English)");
  await user.go("matrix");
  assert.deepEqual((await user.table()).head, ["batteri (batteries)"]);
  await user.page.locator("table .value").first().click();
  await user.idle();
  assert.deepEqual(await user.texts(".evidence mark"), ["batteries", "batteries"]);
});

pageTest("ids, a cap, and one-hot vectors", async (user) => {
  await user.type(["milk tea lemon", "sugar tea lemon tea"]);
  await user.click("Encode", "radio");
  await user.fill("Vocabulary cap", "3");
  assert.equal((await user.texts(".tagged.id strong")).join(" "), "4 2 3 1 2 3 2");
  assert.deepEqual(await rows(user), ["milk 0 0 0 0 1", "tea 0 0 1 0 0", "lemon 0 0 0 1 0"]);
  assert.match(await user.text(".one-hot"), /their cosine is 0\./);
});
