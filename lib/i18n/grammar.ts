// Nothing here uses Intl, whose locale data would slow every start of `taizhang score`.

/** 1,250, for a whole number. */
export function groupDigits(whole: number): string {
  return `${whole}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 hand" or "1,250 hands", in English. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}
