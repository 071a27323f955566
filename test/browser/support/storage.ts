import { expect } from "@playwright/test";

/** Reads or writes the page's database from outside the product's own code. */
function transact(page, storeName, records) {
  return page.evaluate(
    ([name, toPut]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("openhand");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, "readwrite");
          for (const record of toPut) transaction.objectStore(name).put(record);
          const all = transaction.objectStore(name).getAll();
          transaction.oncomplete = () => {
            opening.result.close();
            resolve(all.result);
          };
        };
      }),
    [storeName, records],
  );
}

export const stored = (page, storeName = "attempts") => transact(page, storeName, []);

export const store = (page, records) => transact(page, "attempts", records);

export async function openStats(page) {
  await page.goto("stats/");
  await page.getByRole("heading", { name: "History" }).waitFor();
}

/** Opens the statistics with these records in the database. */
export async function plant(page, records) {
  await openStats(page);
  await store(page, records);
  await openStats(page);
}

export async function importFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "export.json", mimeType: "application/json", buffer });
}

export function expectTotal(page, game, label, value) {
  const figure = page.locator(`[data-totals=${game}] dl div`, {
    has: page.getByText(label, { exact: true }),
  });
  return expect(figure.locator("dd")).toHaveText(value);
}
