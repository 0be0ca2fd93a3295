import type { Locator, Page } from "@playwright/test";
import { editor, expect, linkedCode, settled } from "./test";

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });
export const number = (page: Page, name: string): Locator =>
  page.getByRole("spinbutton", { name, exact: true });
export const radio = (page: Page, name: string): Locator => page.getByRole("radio", { name, exact: true });
export const select = (page: Page, name: string): Locator =>
  page.getByRole("combobox", { name, exact: true });

/** Waits for CodeMirror to take over from the plain text box. */
export async function fullEditor(page: Page): Promise<Locator> {
  await expect(editor(page)).toHaveClass(/cm-content/);
  return editor(page);
}

export async function replaceCode(page: Page, code: string) {
  await (await fullEditor(page)).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await expectCode(page, code);
}

async function shownCode(page: Page): Promise<string> {
  const lines = await (await fullEditor(page))
    .locator(".cm-line:not(:has(.cm-placeholder))")
    .allTextContents();
  return lines.join("\n");
}

/** The editor and the address both hold this text, and the engine has answered for it. */
export async function expectCode(page: Page, code: string) {
  await expect.poll(() => shownCode(page)).toBe(code);
  await expect.poll(() => linkedCode(page)).toBe(code);
  await settled(page);
}

/** Types a number key by key. In Firefox, Playwright's `fill` sets the value in a way that React does not see. */
export async function typeNumber(page: Page, name: string, value: number): Promise<void> {
  await number(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(String(value));
}
