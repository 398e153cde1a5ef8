export const sheetNameKey = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
