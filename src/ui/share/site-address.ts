/** The folder that an address names, ending in a slash. Absent unless it is a whole web address. */
export function siteAt(typed: string): string | undefined {
  if (!/^https?:\/\//i.test(typed.trim()) || !URL.canParse(typed)) return undefined;
  const { origin, pathname } = new URL(typed);
  return origin + pathname.replace(/\/([^/]*\.html?)?$/, "").concat("/");
}

/** Whether only this computer can reach a site. */
export function isLocal(site: string): boolean {
  return /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(new URL(site).hostname);
}
