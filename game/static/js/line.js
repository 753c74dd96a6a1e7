// The page's downloads come first: the offline copy waits for them, between one file and the next.
const LOCK = "parlor-line";
const LONGEST_WAIT_MILLISECONDS = 30_000;

export function usingLine(download) {
  navigator.locks?.request(LOCK, { mode: "shared" }, () => download).catch(() => {});
  return download;
}

export const lineIsFree = () => navigator.locks?.request(LOCK, { signal: AbortSignal.timeout(LONGEST_WAIT_MILLISECONDS) }, () => {}).catch(() => {});
