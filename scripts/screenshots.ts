// Retakes the README's two pictures of the page: `npm run build && npx tsx scripts/screenshots.ts`.
import { fileURLToPath } from "node:url";
import { launch, PAGE_FILE } from "../test/web/chromium.ts";

const image = (name: string): string => fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url));

const browser = await launch();
try {
  const viewport = { width: 390, height: 822 };
  const phone = await browser.newPage({ viewport, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true });
  await phone.goto(PAGE_FILE.href);
  for (const name of ["19", "6"]) await phone.getByRole("button", { name, exact: true }).tap();
  await phone.getByText("Gnoll 1 falls").first().waitFor();
  await phone.screenshot({ path: image("page-table.png"), animations: "disabled" });

  const laptop = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await laptop.goto(`${PAGE_FILE.href}#lab`);
  await laptop.locator(".findings[aria-busy=false] .chart svg").first().waitFor();
  await laptop.screenshot({ path: image("page-lab.png"), fullPage: true, animations: "disabled" });
} finally {
  await browser.close();
}
