/** A guess at a text's width, from those of a Latin letter and of a Chinese character. */
export function textWidth(text: string, latin: number, chinese: number): number {
  return [...text].reduce((width, character) => width + (character > "\u2e7f" ? chinese : latin), 0);
}
